"""The "AI state": what each player of a team is worth in each role against each defence.

The team is first solved against a copy of itself under the default orders. Every other figure is
a difference from that, in points a possession: exact for role and defence, and to first order for
ratings, tiredness and the remaining orders.
"""

from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from game.ai.chain import DEFENSIVE_FOULS, Chain
from game.engine.log import SEATS
from game.engine.records import Doubles, Floats, Record
from game.engine.tables import RATINGS, Situation
from game.mods.schema.tactics import MOST_OPTIONS

POOLS = 4  # the three busiest picks are shared out one by one, and the others together
ROUNDS = 14  # each follows the ball through one more pair of hands
REGULARS = 9

Single = Annotated[float, np.float32]


class Touches(Record):
    """A player's part in each pool of picks. Summed over a five, `gain / claim` is its gain."""

    claim: Annotated[Floats, POOLS]
    gain: Annotated[Floats, POOLS]
    finishes: Annotated[Floats, POOLS]


class Report(Record):
    """One player, in one role, against one defence."""

    touches: Touches
    versus_marker: Annotated[Floats, RATINGS]  # per point of his marker's ratings
    versus_all: Annotated[Floats, RATINGS]  # per point of all five defenders' ratings
    attacking: Annotated[Floats, MOST_OPTIONS]  # under each of his own team's orders
    defending: Annotated[Floats, MOST_OPTIONS]  # and each of theirs
    tired: Single
    marker_tired: Single


class Summary(Record):
    """The team as a whole."""

    par: float  # points a possession against itself
    plays: float  # finished in a possession
    overuse: float
    fouled_at_once: float  # what the other team gives away by that order
    average: Annotated[Floats, RATINGS]
    helps: Annotated[Doubles, SEATS]  # a player's part in the five's averages, in attack
    quality: Annotated[Doubles, SEATS]  # all that he adds at both ends
    tiring: Annotated[Doubles, SEATS]  # what he loses at both ends with no energy left
    claims: Annotated[Floats, MOST_OPTIONS + 1, POOLS]  # each order's factor on `claim`
    fouling: Annotated[Doubles, MOST_OPTIONS]  # the share of extra fouls under each order


def _times(a: Doubles, b: Doubles) -> Doubles:
    """A matrix product on this thread. At these sizes BLAS spends longer waking its own."""
    return np.asarray(np.einsum("ij,kj->ik", a, np.ascontiguousarray(b.T, float)))


class Shares:
    """Who gets the ball, and how often. Takes a squad's ratings, as points above 10."""

    busy: Doubles  # how often each pick is made in a possession

    def __init__(self, chain: Chain, ratings: Doubles) -> None:
        self.chain, self.ratings = chain, ratings
        regular = np.argsort(-ratings[:, :RATINGS].sum(axis=1), kind="stable")[:REGULARS]
        self.minutes = np.bincount(regular, minlength=len(ratings)) / len(regular)
        self.average = self.minutes @ ratings
        claims = np.exp((ratings @ chain.machine.pick_pushes.T).clip(-30, 30))
        self.claims = claims / (self.minutes @ claims)  # by player and pick; 1 is average

    def use(self, claims: Doubles) -> Doubles:
        """The share of the touches that these claims win against four average team-mates."""
        return np.asarray(claims / (claims + 4) @ self.busy / self.busy.sum())

    def pools(self) -> Doubles:
        """Which pool each pick is in, as a matrix of picks by pools."""
        rank = np.argsort(np.argsort(-self.busy, kind="stable"))
        return np.eye(POOLS)[np.minimum(rank, POOLS - 1)]

    def pool_average(self) -> Doubles:
        weighed = self.pools() * (self.busy[:, None] + 1e-12)
        return np.asarray(weighed / (weighed.sum(axis=0) + 1e-30))


class Scout(Shares):
    def __init__(self, chain: Chain, ratings: Doubles) -> None:
        super().__init__(chain, ratings)
        machine = chain.machine
        t, count = machine.tables, len(machine.keys)
        options: Any = np.asarray(t.options)
        self.attack, self.defence = options["attack"][:, :count], options["defence"][:, :count]
        self.situation = machine.situations
        pushes = machine.pushes
        around = (pushes["defender"] + pushes["attackers"] + pushes["defenders"]) @ self.average
        tired = self.situation[:, Situation.TIRED] + self.situation[:, Situation.DEFENDER_TIRED]
        around += tired * chain.judgement.usual_tiredness
        own = np.exp(np.clip(ratings @ pushes["attacker"].T + around, -24, 24))
        self.weights: Doubles = own * t.weight[:count].astype(float)
        self._solve(self.minutes[:, None] * self.claims)
        self.busy = self.touches.sum(axis=1)
        self._rate()

    def _solve(self, shares: Doubles) -> None:
        """Finds what the ball is worth in the team's hands, and where it goes."""
        chain, passes = self.chain, self.chain.handovers
        shape = shares.shape[1], len(chain.nodes)
        receiver = chain.machine.tables.duties.receiver
        self.touches = np.zeros(shape)  # in a possession, by pick and node
        self.touches[receiver, chain.backcourt] = 1
        starts, theirs = self.touches.copy(), passes["theirs"]
        self.handed_on = np.zeros(len(chain.edges))
        self.par = 0.0
        for _ in range(ROUNDS):
            solved = chain.appraise(self.weights, self.handed_on, shares @ self.touches)
            self.value = shares.T @ solved.value
            self.par = float((starts * self.value).sum())
            worth = self.value[passes["pick"], passes["node"]]
            # Losing the ball costs what their start is worth beyond the usual.
            worth = passes["chance"] * np.where(theirs, self.par - worth, worth)
            self.handed_on = np.bincount(passes["edge"], worth, len(chain.edges)).astype(float)
            flow = solved.flow.sum(axis=0)[passes["edge"]] * passes["chance"]
            place = np.ravel_multi_index((passes["pick"], passes["node"]), shape)
            arrivals = np.bincount(place, flow, starts.size).reshape(shape)
            restarts = np.bincount(place, flow * theirs, starts.size).reshape(shape)
            self.touches = starts + arrivals - restarts
            starts = restarts / restarts.sum() if restarts.sum() > 1e-9 else starts
        self.solved = solved
        self.plays = max(float((self.touches * (shares.T @ solved.finishes)).sum()), 1e-6)

    def _rate(self) -> None:
        pushes, gradient = self.chain.machine.pushes, self.solved.gradient.sum(axis=0)
        above = self.ratings - self.average
        share = self.claims / (self.claims + 4)
        gain = self.solved.value @ self.touches.T - (self.touches * self.value).sum(axis=1)
        self.helps = above @ (gradient @ pushes["attackers"]) / 5
        self.threat: Doubles = (share * gain).sum(axis=1)
        conceded = above @ (gradient @ (pushes["defender"] + pushes["defenders"])) / 5
        self.quality: Doubles = self.threat + self.helps - conceded

    def _frequencies(self) -> tuple[Doubles, Doubles]:
        """How often each outcome comes in a possession, and its chance within its state."""
        machine = self.chain.machine
        often = np.bincount(self.chain.edges["outcome"], self.solved.flow.sum(0), len(machine.keys))
        sizes = [len(state.outcomes) for state in machine.config.states.values()]
        state = np.repeat(range(len(sizes)), sizes)
        return often.astype(float), often / (np.bincount(state, often)[state] + 1e-12)

    def summary(self, seats: list[int]) -> Summary:
        """`seats` lists the rows of the ratings in the order of the team sheet."""
        chain, summary, dressed = self.chain, Summary.blank(), len(seats)
        gradient = self.solved.gradient.sum(axis=0) @ self.situation
        summary.par, summary.plays = self.par, self.plays
        summary.overuse = gradient[Situation.OVERUSE]
        at_the_line = float(
            self.value[chain.machine.tables.duties.safe_hands, chain.deliberate_foul]
        )
        summary.fouled_at_once = at_the_line - self.par
        summary.average[:] = self.average[:RATINGS]
        summary.helps[:dressed], summary.quality[:dressed] = self.helps[seats], self.quality[seats]
        use = self.use(self.claims)
        tiring = gradient[Situation.DEFENDER_TIRED] / 5 - gradient[Situation.TIRED] * use
        summary.tiring[:dressed] = tiring[seats]
        summary.claims[:] = chain.pick_factors @ self.pool_average()
        fouls = self._frequencies()[0] * [
            o.effect in DEFENSIVE_FOULS for o in chain.machine.outcomes
        ]
        summary.fouling[:] = ((self.defence - 1) @ fouls / (fouls.sum() + 1e-12))[:MOST_OPTIONS]
        return summary

    def reports(self, seats: list[int]) -> NDArray[Any]:
        """An array of `Report` by seat, role and defence."""
        machine = self.chain.machine
        roles, defences = self.chain.roles, self.chain.defences
        shape = len(seats), len(roles), len(defences)
        weights = (
            self.weights[seats, None, None] * self.attack[roles, None] * self.defence[defences]
        )
        claims = self.claims[seats, None, None] * self.chain.pick_factors[roles, None]
        claims = np.broadcast_to(claims, (*shape, claims.shape[-1])).reshape(-1, claims.shape[-1])
        touches = _times(claims / (claims + 4), self.touches)
        solved = self.chain.appraise(weights.reshape(len(claims), -1), self.handed_on, touches)
        gain = _times(solved.value, self.touches.T) - (self.touches * self.value).sum(axis=1)
        rows = Report.array(len(claims))
        rows["touches"]["claim"] = claims @ self.pool_average() + 1e-9
        rows["touches"]["gain"] = claims * gain @ self.pools()
        rows["touches"]["finishes"] = (
            claims * _times(solved.finishes, self.touches.T) @ self.pools()
        )
        rows["versus_marker"] = _times(solved.gradient, machine.pushes["defender"][:, :RATINGS])
        rows["versus_all"] = _times(solved.gradient, machine.pushes["defenders"][:, :RATINGS])
        rows["versus_all"] += rows["versus_marker"]
        chance = self._frequencies()[1]
        for field, factors in (("attacking", self.attack), ("defending", self.defence)):
            extra = factors[:MOST_OPTIONS] - 1.0
            rows[field] = _times(solved.gradient, (extra / np.maximum(1 + chance * extra, 1e-3)).T)
        rows["tired"] = solved.gradient @ self.situation[:, Situation.TIRED]
        rows["marker_tired"] = solved.gradient @ self.situation[:, Situation.DEFENDER_TIRED]
        reports = Report.array(SEATS * len(roles) * len(defences)).reshape(SEATS, *shape[1:])
        reports["touches"]["claim"] = 1e-9
        reports[: len(seats)] = rows.reshape(shape)
        return reports

"""The state machine as a Markov chain, so that the coach can value play without naming a state.

A node is a state together with how open the ball handler is, whether the attack is rushed, and
what a shot from there counts. An edge is one outcome of a node.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.build import Machine
from game.engine.jit import entry
from game.engine.records import Doubles, Ints, Record
from game.engine.tables import Situation
from game.mods.schema.states import POINT, Outcome
from game.mods.schema.vocabulary import SHOTS, Effect, Phase

SWEEPS = 2  # the nodes are nearly in order, so this many settle the few loops
LEVELS = 3  # of being open, besides not at all
DEFENSIVE_FOULS = (
    Effect.AND_ONE, Effect.SHOOTING_FOUL, Effect.FOUL, Effect.DELIBERATE_FOUL, Effect.TAKE_FOUL,
    Effect.CLEAR_PATH_FOUL, Effect.FLAGRANT_FOUL, Effect.DISQUALIFYING_FOUL,
    Effect.REBOUND_FOUL_ON_DEFENCE,
)  # fmt: skip
_OFFENSIVE_FOULS = (Effect.OFFENSIVE_FOUL, Effect.REBOUND_FOUL_ON_ATTACK)
_LOSES_THE_BALL = (Effect.STEAL, Effect.TURNOVER, Effect.OFFENSIVE_FOUL)


class Node(NamedTuple):
    state: str
    open: float = 0.0
    rushed: bool = False
    worth: float = 0.0


@dataclass(frozen=True)
class Exit:
    """With this chance, play goes on at `node` in the hands of whoever `pick` chooses."""

    node: Node
    chance: float
    pick: str | None = None  # None: the same player
    theirs: bool = False


class Edge(Record):
    outcome: int
    factor: float  # what the node's situation does to the weight
    points: float
    free_throws: float
    finishes: float  # 1 if it uses up the play
    first: int  # the nodes where the same player goes on, and their chances
    second: int
    first_chance: float
    second_chance: float


class Chain:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.judgement = machine, machine.config.coach.judgement
        restarts = machine.config.match.restarts
        self.roots = [Node(restarts.free_throw), Node(restarts.backcourt)]
        self.roots.append(Node(restarts.deliberate_foul))
        self._rows: dict[Node, list[tuple[int, Outcome, list[Exit]]]] = {}
        self.nodes = self._in_order()
        self.free_throw, self.backcourt, self.deliberate_foul = (self.nodes[n] for n in self.roots)
        self._lay_out()
        options: Any = np.asarray(machine.tables.options)
        self.pick_factors: Doubles = options["picks"][:, : len(machine.picks)].astype(float)
        self.roles, self.defences = (
            [machine.options[f"{group}.{name}"] for name in machine.config.tactics.group(group)]
            for group in ("role", "defence")
        )

    def _expand(self, node: Node) -> Iterator[Node]:
        """Records a node's edges, and gives the nodes where the same player goes on."""
        first = int(self.machine.tables.states[self.machine.states[node.state]].first)
        outcomes = self.machine.config.states[node.state].outcomes.values()
        rows = [(first + k, o, list(self._exits(node, o))) for k, o in enumerate(outcomes)]
        self._rows[node] = rows
        return (way.node for _, _, ways in rows for way in ways if way.pick is None)

    def _in_order(self) -> dict[Node, int]:
        """Numbers the nodes so that, loops aside, a player's later nodes come first."""
        order: dict[Node, int] = {}
        waiting = list(self.roots)
        for root in waiting:
            path = [] if root in self._rows else [(root, self._expand(root))]
            while path:
                node, onward = path[-1]
                if (unseen := next((n for n in onward if n not in self._rows), None)) is None:
                    order[node] = len(order)
                    waiting += [way.node for _, _, ways in self._rows[node] for way in ways]
                    path.pop()
                else:
                    path.append((unseen, self._expand(unseen)))
        return order

    def _worth(self, to: str | None, otherwise: float) -> float:
        spot = self.machine.config.spots.get(to or "")
        if spot is None:
            return otherwise
        court = self.machine.rules.court
        near, far = sorted(d + court.arc * (spot.measured_from == "arc") for d in spot.distance)
        lines = [line for line in (court.arc, court.four_point_arc) if line]
        return 2 + sum(min(max((far - line) / (far - near + 1e-9), 0), 1) for line in lines)

    def _exits(self, node: Node, outcome: Outcome) -> Iterator[Exit]:
        settings, effect = self.machine.config.match, outcome.effect
        receiver = settings.duties.receiver
        if effect.phase == Phase.FREE_THROW:
            return
        if outcome.next is None:
            kept = self._keeps_ball(effect)
            yield Exit(Node(settings.restarts.frontcourt), kept, receiver)
            yield Exit(Node(settings.restarts.backcourt), 1 - kept, receiver, theirs=True)
            return
        state = self.machine.config.states[outcome.next]
        if state.phase == Phase.LOOSE:
            yield Exit(Node(outcome.next), 1)
            return
        moves = effect in (Effect.MOVE, Effect.SCREEN)
        room = outcome.open if outcome.open is not None else node.open * moves
        shoots = any(o.effect in SHOTS for o in state.outcomes.values())
        onward = Node(
            outcome.next, round(room * LEVELS) / LEVELS, False, self._worth(outcome.to, 2) * shoots
        )
        if effect in (Effect.STEAL, Effect.DEFENSIVE_REBOUND):
            yield Exit(onward, 1, outcome.who or settings.duties.opponent, theirs=True)
            return
        same = moves or effect == Effect.LOOSE_BALL
        pick = None if same else outcome.who or settings.duties.teammate
        spot = self.machine.config.spots.get(outcome.to or "")
        early = outcome.to == POINT or outcome.on_break or effect == Effect.OFFENSIVE_REBOUND
        early |= spot is not None and spot.measured_from == "own_basket"
        in_time = 1 if early else exp(-self.judgement.late_clock * sum(outcome.seconds) / 2)
        if not node.rushed:
            yield Exit(onward, in_time, pick)
        # A rushed attack that dawdles again runs out of time.
        yield Exit(onward._replace(rushed=True), in_time if node.rushed else 1 - in_time, pick)

    def _keeps_ball(self, effect: Effect) -> float:
        """The chance that the attackers throw it in again after a dead ball."""
        if effect in (Effect.FOUL, Effect.REBOUND_FOUL_ON_DEFENCE):
            return 1 - self.judgement.penalty_share
        if effect == Effect.HELD_BALL:
            return 0.5
        lost = (*SHOTS, *_LOSES_THE_BALL, *_OFFENSIVE_FOULS, Effect.OUT_OFF_ATTACK)
        return float(effect not in (*lost, Effect.DELIBERATE_FOUL))

    def _rewards(self, effect: Effect, worth: float) -> tuple[float, float]:
        """Points, the later cost of fouls included, and free throws."""
        penalty = 2 * self.judgement.penalty_share
        free_throws = {
            Effect.AND_ONE: 1, Effect.SHOOTING_FOUL: worth, Effect.FOUL: penalty,
            Effect.REBOUND_FOUL_ON_DEFENCE: penalty, Effect.DELIBERATE_FOUL: 2,
            Effect.TAKE_FOUL: self.machine.rules.fouls.take_foul_shots, Effect.FLAGRANT_FOUL: 2,
            Effect.TECHNICAL_ON_DEFENCE: 1, Effect.DEFENSIVE_THREE_SECONDS: 1,
            Effect.TECHNICAL_ON_ATTACK: -1, Effect.CLEAR_PATH_FOUL: 2, Effect.DISQUALIFYING_FOUL: 2,
        }.get(effect, 0)  # fmt: skip
        points = worth * (effect in (Effect.SCORE, Effect.AND_ONE))
        points += effect == Effect.FREE_THROW_MADE
        fouls = (effect in DEFENSIVE_FOULS) - (effect in _OFFENSIVE_FOULS)
        return points + self.judgement.foul_cost * fouls, free_throws

    def _lay_out(self) -> None:
        pushes = self.machine.situations
        edges: list[tuple[float, ...]] = []
        handovers, starts = [], [0]
        for node in self.nodes:
            for index, outcome, ways in self._rows[node]:
                push = pushes[index, Situation.OPEN] * node.open
                push += pushes[index, Situation.RUSHED] * node.rushed * self.judgement.late_rush
                kept = [(self.nodes[way.node], way.chance) for way in ways if way.pick is None]
                (first, first_chance), (second, second_chance) = [*kept, (0, 0), (0, 0)][:2]
                handovers += [
                    (len(edges), self.machine.picks[w.pick], self.nodes[w.node], w.theirs, w.chance)
                    for w in ways
                    if w.pick is not None and w.chance > 0
                ]
                rewards = self._rewards(outcome.effect, self._worth(outcome.to, node.worth or 2))
                finishes = outcome.effect in (*SHOTS, *_LOSES_THE_BALL)
                onward = first, second, first_chance, second_chance
                edges.append((index, exp(push), *rewards, finishes, *onward))
            starts.append(len(edges))
        self.edges, self.starts = np.array(edges, Edge.DTYPE), np.array(starts, np.int64)
        columns = [("edge", int), ("pick", int), ("node", int), ("theirs", bool), ("chance", float)]
        self.handovers = np.array(handovers, columns)

    def appraise(self, weights: Doubles, handed_on: Doubles, touches: Doubles) -> "Appraisal":
        """For each row of outcome weights (a player under some orders), his play from each node.

        `handed_on` is what each edge is worth once the ball has left him; `touches` says how
        often, in a possession, he gets it at each node.
        """
        rows, nodes, edges = len(weights), len(self.nodes), len(self.edges)
        result = Appraisal(*(np.zeros((rows, n)) for n in (nodes, nodes, edges, weights.shape[1])))
        inputs = (np.ascontiguousarray(array, float) for array in (weights, handed_on, touches))
        work = np.zeros((2, edges))
        _appraise(self.edges, self.starts, self.free_throw, *inputs, *result, work)  # type: ignore[call-arg]
        return result


class Appraisal(NamedTuple):
    value: Doubles  # expected points, by node
    finishes: Doubles  # the chance that he finishes the play himself, by node
    flow: Doubles  # how often each edge is taken, in a possession
    gradient: Doubles  # points a possession per unit on the log of each outcome's weight


@entry
def _appraise(
    edges: NDArray[Any],
    starts: Ints,
    free_throw: int,
    weights: Doubles,
    handed_on: Doubles,
    touches: Doubles,
    value: Doubles,
    finishes: Doubles,
    flow: Doubles,
    gradient: Doubles,
    work: Doubles,
) -> None:
    nodes = len(starts) - 1
    for row in range(len(weights)):
        for node in range(nodes):
            total = 1e-300
            for e in range(starts[node], starts[node + 1]):
                work[0, e] = weights[row, edges[e].outcome] * edges[e].factor
                total += work[0, e]
            for e in range(starts[node], starts[node + 1]):
                work[0, e] /= total
        for _ in range(SWEEPS):
            for node in range(nodes):
                points = done = 0.0
                for e in range(starts[node], starts[node + 1]):
                    edge = edges[e]
                    worth = edge.points + handed_on[e] + edge.free_throws * value[row, free_throw]
                    worth += edge.first_chance * value[row, edge.first]
                    worth += edge.second_chance * value[row, edge.second]
                    later = edge.first_chance * finishes[row, edge.first]
                    later += edge.second_chance * finishes[row, edge.second]
                    work[1, e] = worth
                    points += work[0, e] * worth
                    done += work[0, e] * max(edge.finishes, later)
                value[row, node], finishes[row, node] = points, done
        for _ in range(SWEEPS):  # each sweep sends on the visits that loops have brought back
            for node in range(nodes - 1, -1, -1):
                visits, touches[row, node] = touches[row, node], 0.0
                if visits == 0:
                    continue
                for e in range(starts[node], starts[node + 1]):
                    edge, taken = edges[e], visits * work[0, e]
                    flow[row, e] += taken
                    gradient[row, edge.outcome] += taken * (work[1, e] - value[row, node])
                    touches[row, edge.first] += taken * edge.first_chance
                    touches[row, edge.second] += taken * edge.second_chance
                    touches[row, free_throw] += taken * max(edge.free_throws, 0.0)

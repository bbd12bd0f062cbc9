"""What the computer wants for a squad: the league's usual one, as good as its budget allows."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter, mul

from game.career.career import Career
from game.career.club import prices, squads, standards
from game.career.club.standards import level
from game.mods.schema.vocabulary import Rating
from game.world.people import POSITIONS, Club, Player

# The most that one signing makes up for the rest of the squad being better, or worse, than wished.
MOST_LOWERED, MOST_RAISED = 1.5, 0.2
AGE_DEVIATION = 4


class Needs:
    """Of a club, if `squad` were all it had."""

    def __init__(self, career: Career, club: Club, squad: Sequence[Player]) -> None:
        self.career, self.club, self.squad = career, club, squad
        self.standard = standards.of(career, club)
        usual, lean = self.standard.level, career.config.career.recruiting.top_heavy
        mean = usual + standards.standing(career, club)
        self.wished = [mean + lean * (points - usual) for points in self.standard.chart]

    @cached_property
    def places(self) -> list[float]:
        """The levels wanted for the empty places, highest first."""
        have = sorted(level(self.career, player) for player in self.squad)
        empty, lead = len(self.wished) - len(have), 0.0
        places: list[float] = []
        for wish, below in zip(self.wished, [*self.wished[1:], 0], strict=True):
            if have and (len(places) >= empty or have[-1] >= (wish + below) / 2):
                lead += have.pop() - wish
            else:
                places.append(wish)
        shift = max(-MOST_RAISED, min(MOST_LOWERED, lead / max(empty, 1)))
        return [max(wish - shift, self.wished[-1] - MOST_LOWERED) for wish in places]

    def spare(self, room: int) -> float:
        """What the first place may cost, if the others are to be filled at all."""
        last = prices.going_wage(self.career, self.standard, self.wished[-1])
        return room - last * max(len(self.places) - 1, 0)

    def affordable(self, room: int) -> float:
        """The level for the first place, with the money shared among all of them."""
        costs = [prices.going_wage(self.career, self.standard, points) for points in self.places]
        bought = prices.level_for(self.career, self.standard, room * costs[0] / sum(costs))
        return min(self.places[0], max(bought, self.standard.chart[-1]))

    @cached_property
    def _skills(self) -> list[Rating]:
        return list(self.career.config.career.development.gains)

    @cached_property
    def lacks(self) -> list[float]:
        """For each skill and for height: the points short of the league's habit, per variance."""
        standard, count = self.standard, len(self.squad)
        rated = itemgetter(*self._skills)
        rows = [(*rated(player.ratings), player.height) for player in self.squad]
        names = [*self._skills, Rating.HEIGHT]
        totals = [sum(column) for column in zip(*rows, strict=True)] or [0] * len(names)
        short = [count * standard.means[n] - total for n, total in zip(names, totals, strict=True)]
        # Being weak all round is a matter of level, not of kind.
        all_round = sum(short[:-1]) / len(self._skills)
        short = [*(points - all_round for points in short[:-1]), short[-1]]
        return [s / max(standard.deviations[n], 1) ** 2 for s, n in zip(short, names, strict=True)]

    @cached_property
    def _years_over(self) -> float:
        return sum(player.age - self.standard.age for player in self.squad) / AGE_DEVIATION**2

    @cached_property
    def positions(self) -> Counter[str]:
        return Counter(player.position for player in self.squad)

    def liking(self, player: Player) -> float:
        """In points, apart from how good he is. Only the order among players means anything."""
        plan = self.career.config.career.recruiting
        skills = itemgetter(*self._skills)(player.ratings)
        all_round = sum(skills) / len(skills)
        fit: float = sum(map(mul, self.lacks, [*(s - all_round for s in skills), player.height]))
        return (
            plan.fit * fit
            + plan.position * (len(self.wished) / len(POSITIONS) - self.positions[player.position])
            - plan.age * self._years_over * player.age
            + plan.promise * standards.promise(self.career, player)
            + plan.home_grown * (not squads.is_foreign(player, self.club))
        )

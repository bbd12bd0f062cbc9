"""One figure, from 1 to 20, for how good a player, a team or a manager is."""

from collections.abc import Iterable
from operator import itemgetter, mul

from game.mods.schema.vocabulary import Rating
from game.world.people import POSITIONS, Manager, Player

# Per cent. They follow what a rating is worth in the engine: `python -m benchmarks.world overall`.
# Worlds store the figure, so a change here needs a migration that works it out again.
WEIGHTS = {
    Rating.THREE_POINT: 11, Rating.TWO_POINT: 4, Rating.INSIDE: 6, Rating.DRIVE: 5,
    Rating.FREE_THROW: 2, Rating.PASSING: 8, Rating.BALL_HANDLING: 7,
    Rating.OFFENSIVE_REBOUNDING: 6, Rating.DEFENSIVE_REBOUNDING: 7, Rating.MARKING: 11,
    Rating.STEALING: 5, Rating.BLOCKING: 7, Rating.JUMP: 4, Rating.SPEED: 5, Rating.QUICKNESS: 5,
    Rating.POWER: 5, Rating.STAMINA: 2,
}  # fmt: skip
MINUTES = (32, 30, 28, 25, 22, 19, 16, 13, 9, 6)  # of a team's players, from the best down
NATIONAL_SQUAD = 12

_counted, _weights = itemgetter(*WEIGHTS), tuple(WEIGHTS.values())


def overall(player: Player) -> float:
    """His lasting ability: form, morale and potential are left out."""
    return weighed(player.ratings)


def weighed(ratings: dict[Rating, int]) -> float:
    points: int = sum(map(mul, _counted(ratings), _weights))
    return points / 100


def team_overall(players: Iterable[Player]) -> float:
    """0 with no players."""
    return by_minutes(map(overall, players))


def by_minutes(overalls: Iterable[float]) -> float:
    best = sorted(overalls, reverse=True)[: len(MINUTES)]
    return sum(map(mul, best, MINUTES)) / sum(MINUTES[: len(best)]) if best else 0.0


def manager_overall(manager: Manager) -> float:
    rest = 2 * manager.psychology + 2 * manager.training + manager.youth_development
    return (5 * manager.coaching + rest) / 10


def national_squad(eligible: Iterable[Player]) -> tuple[Player, ...]:
    """The best two at each position and the best of the rest, best first."""
    ranked = sorted(eligible, key=overall, reverse=True)
    sure = [p.id for spot in POSITIONS for p in [p for p in ranked if p.position == spot][:2]]
    picked = sorted(ranked, key=lambda player: player.id not in sure)[:NATIONAL_SQUAD]
    return tuple(sorted(picked, key=overall, reverse=True))

"""Who meets whom in a round robin, and at whose court."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, cycle, islice, zip_longest
from typing import TypeVar

from game.career.competitions.records import Divisions

T = TypeVar("T")
Pair = tuple[str, str]  # home, away
Rounds = list[list[Pair]]


def rounds(
    teams: Sequence[str], meetings: int, games: int = 0, divisions: Divisions | None = None
) -> Rounds:
    """Nobody plays twice in a round. `games` for each team overrides `meetings`."""
    opponents = len(teams) - 1
    if opponents < 1:
        return []
    games = games or meetings * opponents
    if len(teams) % 2 == 0 and not (divisions and games > meetings * opponents):
        return list(islice(_endless(teams), games))
    whole = min(games // opponents, meetings if divisions else games)
    regular = list(islice(_endless(teams), whole * (opponents + len(teams) % 2)))
    laps = (games - whole * opponents) // 2 or int(not whole)
    extra = _packed(pair for ring in _rings(teams, divisions) for pair in _laps(*ring, laps))
    return _interleaved(regular, extra)


def count_rounds(teams: int, meetings: int, games: int = 0) -> int:
    """About as many as `rounds` gives."""
    return games or meetings * (teams - 1 + teams % 2)


def snake(teams: Sequence[T], groups: int) -> list[list[T]]:
    """Deals forth and back, so that the groups are about as strong as each other."""
    dealt: list[list[T]] = [[] for _group in range(groups)]
    for team, group in zip(teams, snake_turns(groups), strict=False):
        dealt[group].append(team)
    return dealt


def snake_turns(groups: int) -> Iterator[int]:
    return cycle([*range(groups), *reversed(range(groups))])


def by_turns(lists: Iterable[Sequence[T]]) -> list[T]:
    """The first of each, then the second of each..."""
    return [item for tier in zip_longest(*lists) for item in tier if item is not None]


def by_conference(teams: Iterable[str], divisions: Divisions) -> dict[str, list[str]]:
    """In the order given. Without conferences, all are in one with no name."""
    found: dict[str, list[str]] = {}
    for team in teams:
        found.setdefault(divisions[team][0] if divisions else "", []).append(team)
    return found


def _endless(teams: Sequence[str]) -> Iterator[list[Pair]]:
    """The circle method, turned so that home and away alternate as well as they can."""
    turning = len(teams) - 1 + len(teams) % 2
    for number in count():
        meeting, day = divmod(number, turning)
        pairs = [
            (teams[(day + step) % turning], teams[(day - step) % turning])[:: 1 if step % 2 else -1]
            for step in range(1, (turning + 1) // 2)
        ]
        if turning < len(teams):
            pairs.append((teams[day], teams[-1]) if day % 2 else (teams[-1], teams[day]))
        yield [(b, a) if meeting % 2 else (a, b) for a, b in pairs]


def _rings(teams: Sequence[str], divisions: Divisions | None) -> Iterator[tuple[list[str], int]]:
    """Each conference, seated so that a division takes every nth seat, and that n."""
    for members in by_conference(teams, divisions or {}).values():
        parts: dict[str, list[str]] = {}
        for team in members:
            parts.setdefault(divisions[team][1] if divisions else "", []).append(team)
        yield by_turns(parts.values()), len(parts)


def _laps(ring: list[str], parts: int, laps: int) -> Iterator[Pair]:
    """A lap gives everyone a home and an away game, against those so many seats away."""
    steps = range(1, len(ring) // 2 + 1)
    near = [step for step in steps if step % parts == 0]
    far = [step for step in steps if step % parts]
    turns = [way * step for group in (near, far) for way in (1, -1) for step in group]
    for step in islice(cycle(turns), laps):
        yield from ((team, ring[(seat + step) % len(ring)]) for seat, team in enumerate(ring))


def _packed(pairs: Iterable[Pair]) -> Rounds:
    packed: Rounds = []
    busy: dict[str, set[int]] = {}
    for pair in pairs:
        home, away = (busy.setdefault(team, set()) for team in pair)
        number = next(n for n in count() if n not in home and n not in away)
        if number == len(packed):
            packed.append([])
        packed[number].append(pair)
        home.add(number)
        away.add(number)
    return packed


def _interleaved(*parts: Rounds) -> Rounds:
    timed = [((n + 0.5) / len(part), pairs) for part in parts for n, pairs in enumerate(part)]
    return [pairs for _when, pairs in sorted(timed, key=lambda entry: entry[0])]

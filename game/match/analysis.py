"""The story of a match so far: runs, score flow, line-ups and tactical changes.

`reached` is how many events to read; None means all of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from game.engine.log import AWAY, HOME, SEATS, TICKS, Changed, Kind
from game.match.box import count_box
from game.match.events import Event, Script
from game.match.stats import rating, seconds_played

RUN_POINTS = 8  # a run is worth the name from this many points,
RUN_RATIO = 3  # and while it holds this many for each one conceded


@dataclass(frozen=True)
class Run:
    side: int
    scored: int
    conceded: int
    first: int  # the indexes in `events` of its first and last basket
    last: int


@dataclass(frozen=True)
class Spell:
    """Some part of a match, from one side's point of view."""

    seconds: float = 0.0
    scored: int = 0
    conceded: int = 0
    attacks: int = 0
    defences: int = 0

    def __add__(self, other: "Spell") -> "Spell":
        return Spell(
            *(a + b for a, b in zip(vars(self).values(), vars(other).values(), strict=True))
        )

    def __sub__(self, other: "Spell") -> "Spell":
        return self + Spell(*(-value for value in vars(other).values()))

    @property
    def margin(self) -> int:
        return self.scored - self.conceded

    @property
    def offensive_rating(self) -> float:
        return rating(self.scored, self.attacks)

    @property
    def defensive_rating(self) -> float:
        return rating(self.conceded, self.defences)

    @property
    def net_rating(self) -> float:
        return self.offensive_rating - self.defensive_rating


@dataclass(frozen=True)
class Change:
    index: int  # of the `orders` event
    event: Event
    changed: tuple[Changed, ...]
    before: Spell  # since the side's previous change
    after: Spell  # until its next one


def _baskets(script: Script, reached: int | None) -> list[tuple[int, int, int]]:
    """Index, side and points of every score, free throws too."""
    log = script.log[:reached]
    shots = log["kind"] == Kind.SHOT
    (at,) = ((shots | (log["kind"] == Kind.FREE_THROW)) & (log["made"] == 1)).nonzero()
    points = (log["value"][at] - 1) * shots[at] + 1
    return list(zip(at.tolist(), log["side"][at].tolist(), points.tolist(), strict=True))


def score_flow(script: Script, reached: int | None = None) -> list[tuple[float, int]]:
    """Seconds played and the home side's lead, at the tip and after every score."""
    clock = script.sheet.rules.clock
    scores = (script.events[index] for index, _, _ in _baskets(script, reached))
    flow = [(seconds_played(clock, e.period, e.clock), e.score[0] - e.score[1]) for e in scores]
    return [(0.0, 0), *flow]


def _run_ending(baskets: list[tuple[int, int, int]], count: int) -> Run | None:
    """Of the runs that end with basket number `count`, the one that gained most."""
    last, side, _ = baskets[count - 1]
    best, points = None, [0, 0]
    for first, scorer, value in reversed(baskets[:count]):
        points[scorer] += value
        scored, conceded = points[side], points[1 - side]
        if conceded > RUN_POINTS:
            break
        holds = scorer == side and scored >= max(RUN_POINTS, RUN_RATIO * conceded)
        if holds and (best is None or scored - conceded > best.scored - best.conceded):
            best = Run(side, scored, conceded, first, last)
    return best


def current_run(script: Script, reached: int | None = None) -> Run | None:
    """The run that the latest score belongs to, if there is one."""
    baskets = _baskets(script, reached)
    return _run_ending(baskets, len(baskets)) if baskets else None


def runs(script: Script, reached: int | None = None) -> list[Run]:
    """In order of time. Of runs that overlap, only the one that gained most."""
    baskets = _baskets(script, reached)
    found = filter(None, (_run_ending(baskets, count + 1) for count in range(len(baskets))))
    kept: list[Run] = []
    for run in sorted(found, key=lambda run: run.conceded - run.scored):
        if all(run.last < other.first or other.last < run.first for other in kept):
            kept.append(run)
    return sorted(kept, key=lambda run: run.first)


def _spells(script: Script, side: int, cuts: list[int]) -> Iterator[tuple[Spell, tuple[int, ...]]]:
    """What happened between each cut and the next, and whom the side had on court."""
    log, so_far = script.log, []
    for cut in cuts:
        box = count_box(log[:cut], script.sheet.rules)[0]
        order = [HOME, AWAY] if side == HOME else [AWAY, HOME]
        points, possessions = (
            box["teams"][name][order].tolist() for name in ("pts", "possessions")
        )
        on_court = box["players"]["on_court"].nonzero()[0].tolist()
        five = tuple(player for player in on_court if player // SEATS == side)
        so_far.append((Spell(int(box["ticks"]) / TICKS, *points, *possessions), five))
    return ((later - earlier, five) for (earlier, five), (later, _) in pairwise(so_far))


def line_ups(script: Script, side: int, reached: int | None = None) -> dict[tuple[int, ...], Spell]:
    """Each five that has played together, longest first."""
    log = script.log[:reached]
    moves = ((log["kind"] == Kind.ON) | (log["kind"] == Kind.OFF)) & (log["side"] == side)
    totals: dict[tuple[int, ...], Spell] = {}
    for spell, five in _spells(script, side, [*(moves.nonzero()[0] + 1).tolist(), len(log)]):
        if spell != Spell():
            totals[five] = totals.get(five, Spell()) + spell
    return dict(sorted(totals.items(), key=lambda item: -item[1].seconds))


def tactical_changes(script: Script, side: int, reached: int | None = None) -> list[Change]:
    """Each change of the side's orders since the tip, with the play before and after it."""
    log = script.log[:reached]
    started = (log["kind"] == Kind.JUMP_BALL).cumsum() > 0
    at = (started & (log["kind"] == Kind.ORDERS) & (log["side"] == side)).nonzero()[0].tolist()
    spells = [spell for spell, _ in _spells(script, side, [0, *(i + 1 for i in at), len(log)])]
    return [
        Change(index, event, tuple(c for c in Changed if event.value >> c & 1), before, after)
        for index, (before, after) in zip(at, pairwise(spells), strict=True)
        for event in [script.events[index]]
    ]

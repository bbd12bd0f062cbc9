"""Finding places in a match: the next highlight, a reading of the clock, the start of a play."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from game.engine.log import Kind
from game.match.events import Event, Script
from game.match.stats import seconds_played
from game.mods.schema.viewing import Feature, Viewing
from game.mods.schema.vocabulary import Shown

_BUZZER_SECONDS = 2


def find(script: Script, start: int, wanted: Callable[[int], object]) -> int:
    """The first event from `start` on that is wanted, or the match's last. Plays on to find it."""
    index = min(start, len(script.events) - script.events[-1].ends_match)
    while True:
        if index >= len(script.events):
            script.look_ahead(index)
        if script.events[index].ends_match or wanted(index):
            return index
        index += 1


def index_at(script: Script, seconds: float) -> int:
    """How many of the events so far come before this many seconds of play."""
    clock = script.sheet.rules.clock
    return bisect_left(
        script.events, seconds, key=lambda e: seconds_played(clock, e.period, e.clock)
    )


def lead_in(script: Script, index: int, seconds: float) -> int:
    """Where to start showing from, to see about this much of the play before an event."""
    event, clock = script.events[index], script.sheet.rules.clock
    earlier = min(event.clock + seconds, seconds_played(clock, event.period, 0))
    start = index_at(script, seconds_played(clock, event.period, earlier))
    while start < index and script.events[start].period < event.period:
        start += 1
    return min(start, index)


def is_closing(script: Script, event: Event) -> bool:
    clock = script.sheet.rules.clock
    return event.period >= clock.periods and event.clock <= clock.closing_seconds


def is_clutch(script: Script, event: Event, tables: Viewing) -> bool:
    return is_closing(script, event) and abs(event.score[0] - event.score[1]) <= tables.close_margin


def _features(event: Event) -> Iterator[Feature]:
    if event.kind == Kind.SHOT and event.made and event.side is not None:
        lead = event.score[event.side] - event.score[1 - event.side]
        found: dict[Feature, bool] = {
            "basket": True,
            "three": event.value >= 3,
            "dunk": event.shown == Shown.DUNK,
            "fast_break": event.on_break,
            "lead_change": 0 < lead < event.value,
            "buzzer": event.clock <= _BUZZER_SECONDS,
        }
        yield from (feature for feature, present in found.items() if present)
    elif event.kind == Kind.SHOT and event.other is not None:
        yield "block"
    elif event.kind == Kind.TURNOVER and event.other is not None:
        yield "steal"
    elif event.kind == Kind.INJURY:
        yield "injury"


def interest(event: Event, tables: Viewing) -> float:
    return sum(tables.interest.get(feature, 0) for feature in _features(event))

"""Starting from any moment of a match, with nothing but its events."""

from collections.abc import Callable

from game.engine.log import Kind
from game.floor.agenda import next_play, place
from game.floor.director import Director
from game.floor.lineups import line_up
from game.floor.state import Floor, Phase
from game.match.events import Event, Script
from game.mods.schema.vocabulary import Shown

_RUN_UP = 2.0  # seconds of clock played unseen, so that people are moving when the picture opens


def _holder_after(event: Event) -> int | None:
    if event.kind is Kind.PASS:
        return event.other
    dead = event.shown in (Shown.TAKE_OUT, Shown.DEFLECTION)
    return event.player if event.kind in (Kind.ACTION, Kind.REBOUND) and not dead else None


def _restarts(event: Event) -> bool:
    return event.shown is Shown.TAKE_OUT or event.kind in (Kind.FREE_THROW, Kind.JUMP_BALL)


def starting_point(script: Script, index: int) -> int:
    """The latest event, a little before `index`, at which the scene is simple to set."""
    events = script.events
    for at in range(min(index, len(events) - 1), 0, -1):
        before = events[at - 1]
        if _restarts(next_play(script, at) or before):
            return at
        if _holder_after(before) is not None and before.clock - events[index - 1].clock >= _RUN_UP:
            return at
    return 0


def set_scene(director: Director, index: int, review: Callable[[], None]) -> None:
    """Put everyone where the managers would want them just before event `index`."""
    floor, events = director.floor, director.floor.script.events
    event, before = events[index], events[max(index - 1, 0)]
    floor.index, floor.event, floor.period = index, event, event.period
    holder = _holder_after(before) if index else None
    play = next_play(floor.script, index) or event
    live = holder is not None and not _restarts(play)
    floor.clock = before.clock if live else event.clock
    floor.give_ball_to(floor.person(holder).side if live else event.attack)
    floor.random.seed(f"floor {floor.script.sheet.seed} {index}")
    line_up(floor, index)
    at = place(before if live else play)
    for number, who in enumerate(floor.playing):
        who.put(at + complex(number % 5 - 2, number // 5 * 2 - 1))
    carrier = floor.person(holder) if live else floor.referees[0]
    carrier.put(at)
    floor.ball.give(carrier)
    floor.ball.pos = at
    floor.ball_is_dead = not live
    floor.over_half = at.real * floor.end > 0
    floor.enter(Phase.LIVE if live else Phase.HUDDLE)
    director.begin()
    _settle(floor, review, carrier if live else None)
    floor.runs_to = floor.clock


def _settle(floor: Floor, review: Callable[[], None], fixed: object) -> None:
    everyone = [*floor.people.values(), *floor.referees]
    for _ in range(4):
        review()
        for who in everyone:
            if who.task:
                who.task.think()
            if who is not fixed:
                who.put(who.goal)
            if who.look is not None and who.look != who.pos:
                who.heading = (who.look - who.pos) / abs(who.look - who.pos)
            who.limbs.stand()
        if holder := floor.ball.holder:
            floor.ball.pos, floor.ball.z = holder.pos + holder.heading * 0.3, 1.2

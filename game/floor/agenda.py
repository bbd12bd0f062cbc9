"""Who must be where, and when: the coming events read as cues for the players."""

from cmath import rect
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import takewhile
from typing import TYPE_CHECKING

from game.engine.log import Detail, Kind
from game.floor.geometry import Lines, clamp, cross, dot, limit, side_of, toward, unit
from game.floor.person import Person
from game.match.events import Event, Script
from game.mods.schema.vocabulary import Shown

if TYPE_CHECKING:
    from game.floor.state import Floor

HORIZON = 13.0  # seconds of clock that the floor looks ahead
OFF_THE_SCREEN = 1.4  # seconds from leaving a screen's set-up place to the end of the move
ROLLS_OUT = 0.5  # seconds from a deflection to the whistle
SHOTS = {
    Shown.JUMP_SHOT, Shown.FLOATER, Shown.HOOK, Shown.LAY_UP, Shown.DUNK, Shown.TIP_IN, Shown.HEAVE,
}  # fmt: skip
BREAKS = (Kind.TIMEOUT, Kind.PERIOD_END)
PAPERWORK = {Kind.ON, Kind.OFF, Kind.ORDERS, Kind.PERIOD_START}
_ON_THE_RUN = {Shown.LAY_UP: 1.6, Shown.DUNK: 1.6, Shown.FLOATER: 1.3, Shown.HEAVE: 2.5}  # m/s
_BREAK_SHOWS = 8.0  # seconds before its first event that a break is in the making
_MOST_EVENTS = 60


class Role(StrEnum):
    CARRY = auto()  # take the ball there
    PASS = auto()
    CATCH = auto()
    SCREEN = auto()
    COLLECT = auto()  # a rebound, an interception, the ball out of the net
    CHALLENGE = auto()  # get to `other`: a block, a strip, a foul


@dataclass(slots=True)
class Cue:
    index: int
    event: Event
    role: Role
    who: Person
    spot: complex
    clock: float
    shown: Shown = Shown.PLAIN
    other: Person | None = None
    via: complex | None = None  # where he sets his man up before using a screen
    onward: complex = 0j  # his velocity as he gets there
    then: "Cue | None" = None  # his next


def place(event: Event) -> complex:
    return complex(event.x, event.y)


def is_shot(event: Event) -> bool:
    """A foul with a single free throw follows a basket; with more, it stands for the miss."""
    missed = event.kind is Kind.FOUL and event.shown in SHOTS and event.value > 1
    return missed or event.kind is Kind.SHOT


def stops_play(event: Event) -> bool:
    if event.kind is Kind.TURNOVER:
        return event.other is None and event.detail is not Detail.HELD_BALL
    stoppages = (*BREAKS, Kind.FOUL, Kind.INJURY, Kind.JUMP_BALL)
    return event.kind in stoppages or event.shown is Shown.DEFLECTION


def flight_seconds(metres: float) -> float:
    """Of a shot. The engine leaves this long before the next event."""
    return min(0.45 + 0.11 * metres, 2.2)


def coming(script: Script, index: int) -> Iterator[tuple[int, Event]]:
    """The events from `index` on, the same however far the engine happens to have run."""
    events = script.events
    for at in range(index, index + _MOST_EVENTS):
        if at >= len(events):
            script.look_ahead(at - 1)
        if at >= len(events):
            return
        yield at, events[at]
        if events[at].kind in BREAKS:
            return


def next_play(script: Script, index: int) -> Event | None:
    """The first event from `index` on that is more than paperwork."""
    return next((e for _, e in coming(script, index) if e.kind not in PAPERWORK), None)


def breaking_side(floor: "Floor") -> int | None:
    soon = takewhile(
        lambda pair: floor.left(pair[1]) < _BREAK_SHOWS, coming(floor.script, floor.index)
    )
    events = [floor.event, *(event for _, event in soon)]
    return next((event.attack for event in events if event.on_break), None)


def release_spot(lines: Lines, event: Event, end: int) -> complex:
    """The logged spot, eased a little off the three-point line so that feet and ball are clear."""
    spot = place(event)
    beyond = lines.beyond_arc(spot, end)
    wanted = max(beyond, 0.36) if beyond > 0 else min(beyond, -0.2)
    # He holds the ball a little in front of him.
    back = clamp(wanted - beyond + 0.1 * (abs(beyond) > 0.36), -0.1, 0.28)
    return lines.inside(spot + unit(spot - lines.hoop(end)) * back, 0.3)


def read_cues(floor: "Floor") -> dict[Person, Cue]:
    """Each player's next cue, with the rest of his chained behind it."""
    firsts: dict[Person, Cue] = {}
    lasts: dict[Person, Cue] = {}
    for cue in _Reader(floor).cues():
        if last := lasts.get(cue.who):
            last.then = cue
        lasts[cue.who] = cue
        firsts.setdefault(cue.who, cue)
    for who, cue in firsts.items():
        firsts[who] = _flow(cue, floor)
    return firsts


def _flow(cue: Cue, floor: "Floor") -> Cue:
    """Join a player's cues into one movement, instead of a stop at each."""
    then = cue.then
    while then and cue.role is then.role is Role.CARRY and _runs_into(cue, then):
        then.shown = cue.shown if cue.shown is not Shown.PLAIN else then.shown
        then.via = cue.via
        cue, then = then, then.then
    start = cue.who.pos if cue.via is None else cue.via
    arriving = (cue.spot - start) / max(floor.due(cue) if cue.via is None else 1.2, 0.5)
    if is_shot(cue.event) and cue.role is Role.CARRY:
        cue.onward = limit(arriving * 0.6, _ON_THE_RUN.get(cue.event.shown, 0.0))
    elif cue.role is Role.CATCH and cue.shown is Shown.HAND_OFF:
        # He takes it on the run, round the outside of the giver.
        across = unit(cue.spot - floor.hoop) * 1j
        cue.onward = across * side_of(dot(across, arriving)) * 1.8
    elif then and then.role is Role.CARRY and cue.role is not Role.PASS:
        seconds = cue.clock - then.clock
        leaving = (then.spot - cue.spot) / max(seconds, 0.4)
        both = limit((arriving + leaving) / 2, min(1.2 * abs(leaving), abs(arriving) + 1.2))
        cue.onward = both * (0.3 if cue.event.kind is Kind.REBOUND else 1)
    elif then and then.role is Role.PASS and cue.role is Role.CARRY:
        cue.onward = limit(arriving * 0.5, 1.6)
    if cue.role is Role.CATCH and cue.other and not (then and is_shot(then.event)):
        cue.onward += (
            unit(cue.other.pos - cue.spot) * 0.6 * (abs(cue.onward) < 1)
        )  # he meets the pass
    # No faster than he can stop from before the line.
    ahead = cue.spot + cue.onward * 0.5
    cue.onward = (floor.lines.inside(ahead, 0.3) - cue.spot) * 2 if cue.onward else 0j
    return cue


def _runs_into(cue: Cue, then: Cue) -> bool:
    return cue.event.kind is Kind.ACTION and cue.clock - then.clock < 0.25


class _Reader:
    """Walks the coming events, keeping track of who has the ball and where."""

    def __init__(self, floor: "Floor") -> None:
        self.floor = floor
        self.holder = floor.handler
        self.at = floor.ball.bound_for
        self.index, self.event = floor.index, floor.event

    def cues(self) -> Iterator[Cue]:
        floor = self.floor
        for self.index, self.event in coming(floor.script, floor.index):
            event = self.event
            if event.kind in PAPERWORK:
                continue
            if event.shown is Shown.TAKE_OUT and floor.restart is not event:
                return
            yield from self._read(event)
            scored = event.made and event.kind in (Kind.SHOT, Kind.FREE_THROW)
            if scored or stops_play(event) or floor.left(event) > HORIZON:
                return

    def _cue(self, role: Role, number: int | None, spot: complex, other: int | None = None) -> Cue:
        people, event = self.floor.people, self.event
        partner = None if other is None else people[other]
        who = self.floor.person(number)
        if role in (Role.CARRY, Role.CATCH, Role.COLLECT):
            self.holder, self.at = who, spot
        return Cue(self.index, event, role, who, spot, event.clock, event.shown, partner)

    def _read(self, event: Event) -> Iterator[Cue]:
        spot = self.floor.lines.inside(place(event), 0.45)
        if is_shot(event):
            yield from self._shot(event)
        elif event.shown is Shown.TAKE_OUT:
            self.holder, self.at = self.floor.person(event.player), place(event)
        elif event.kind is Kind.ACTION:
            yield from self._action(event, spot)
        elif event.kind is Kind.PASS:
            yield from self._pass(event, spot)
        elif event.kind is Kind.REBOUND and event.player is not None:
            yield self._cue(Role.COLLECT, event.player, spot)
        elif event.kind in (Kind.REBOUND, Kind.JUMP_BALL):
            self.holder = None
        elif event.kind is Kind.TURNOVER and event.player is not None:
            yield from self._turnover(event, spot)
        elif event.kind is Kind.FOUL and event.player is not None and event.other is not None:
            yield from self._foul(event, spot)

    def _action(self, event: Event, spot: complex) -> Iterator[Cue]:
        start = self.at
        if event.shown is Shown.DEFLECTION:
            tip = self._cue(Role.CHALLENGE, event.other, start, event.player)
            tip.clock += ROLLS_OUT
            yield tip
            return
        carry = self._cue(Role.CARRY, event.player, spot)
        yield carry
        if event.other is None:
            return
        if event.shown is Shown.LOOSE_BALL:
            poke = self._cue(Role.CHALLENGE, event.other, start, event.player)
            poke.clock += OFF_THE_SCREEN
            yield poke
        elif event.shown is not Shown.BALL_SCREEN:  # a held ball
            yield self._cue(Role.CHALLENGE, event.other, spot, event.player)
        else:
            outward = unit(spot - self.floor.hoop)
            along = outward * 1j * side_of(cross(outward, start - spot) or -spot.imag)
            via = self.floor.lines.inside(spot + along * 3.2 + outward * 0.5, 0.9)
            carry.via, carry.other = via, self.floor.person(event.other)
            post = toward(toward(via, spot, 1.15), self.floor.hoop, 0.85)
            screen = self._cue(Role.SCREEN, event.other, post, event.player)
            screen.clock += OFF_THE_SCREEN - 0.15
            yield screen

    def _pass(self, event: Event, spot: complex) -> Iterator[Cue]:
        start = self.at
        yield self._cue(Role.PASS, event.player, spot, event.other)
        catch = self._cue(Role.CATCH, event.other, spot, event.player)
        if event.shown is Shown.OFF_SCREEN:
            hoop = self.floor.hoop
            down = rect(0.5, 0.55 * side_of(cross(-hoop, spot - hoop)))
            catch.via = self.floor.lines.inside(hoop + (spot - hoop) * down, 1.0)
        elif event.shown is Shown.HAND_OFF and abs(spot - start) < 0.8:
            catch.spot = self.floor.lines.inside(toward(start, self.floor.hoop, -0.8))
        yield catch

    def _shot(self, event: Event) -> Iterator[Cue]:
        floor = self.floor
        fouled = event.kind is Kind.FOUL
        shooter = event.other if fouled else event.player
        spot = release_spot(
            floor.lines, event, floor.end if floor.attack == event.attack else -floor.end
        )
        yield self._cue(Role.CARRY, shooter, spot)
        if (challenger := challenger_of(floor.script, self.index)) is not None:
            yield self._cue(Role.CHALLENGE, challenger, spot, shooter)
        after = next_play(floor.script, self.index + 1)
        if event.made and after and after.shown is Shown.TAKE_OUT:
            under = self._cue(Role.COLLECT, after.player, toward(floor.hoop, place(after), 0.6))
            under.clock -= flight_seconds(abs(spot - floor.hoop)) + 0.9
            yield under
        self.holder = None

    def _turnover(self, event: Event, spot: complex) -> Iterator[Cue]:
        if event.detail is Detail.BAD_PASS:
            yield self._cue(Role.PASS, event.player, spot, event.other)
            if event.other is not None:
                yield self._cue(Role.COLLECT, event.other, spot)
        elif event.other is not None:
            near = spot + limit(self.at - spot, 0.9)
            yield self._cue(Role.CARRY, event.player, near)
            yield self._cue(Role.CHALLENGE, event.other, near, event.player)
            self.holder, self.at = self.floor.person(event.other), spot
        elif event.detail is not Detail.OUT_OF_BOUNDS and self.holder is self.floor.person(
            event.player
        ):
            yield self._cue(Role.CARRY, event.player, spot)

    def _foul(self, event: Event, spot: complex) -> Iterator[Cue]:
        if event.detail in (Detail.TECHNICAL, Detail.SHOOTING):
            return
        comes, stays = event.player, event.other
        holder = self.holder.number if self.holder else None
        if comes == holder:
            comes, stays = stays, comes
        if stays == holder:
            yield self._cue(Role.CARRY, stays, spot)
        elif holder is None:
            yield self._cue(Role.COLLECT, stays, spot)
        yield self._cue(Role.CHALLENGE, comes, spot, stays)


def challenger_of(script: Script, index: int) -> int | None:
    """Who blocks or fouls the shot that is event `index`."""
    event = script.events[index]
    if event.kind is Kind.FOUL:
        return event.player
    if not event.made:
        return event.other
    after = next_play(script, index + 1)
    and_one = after and after.kind is Kind.FOUL and after.shown in SHOTS
    return after.player if after and and_one else None

"""Dribbles and passes, and the ways in which they go wrong."""

from game.engine.log import Detail, Kind
from game.floor.acts.common import (
    CHEST,
    Act,
    deliver,
    is_screened,
    on_time,
    pass_seconds,
    throw,
    until,
    whistle,
    wind_up,
)  # fmt: skip
from game.floor.agenda import OFF_THE_SCREEN, ROLLS_OUT, is_shot, next_play, place
from game.floor.ball import RADIUS, Leg
from game.floor.geometry import DT, limit, unit
from game.floor.machine import Job, Message
from game.floor.person import Person
from game.floor.state import Floor, Phase
from game.floor.tasks.ball import Fetch
from game.match.events import Event
from game.mods.schema.vocabulary import Shown

TOUCHING = 1.15  # metres between two players when one can reach the other or his ball
_CATCHABLE = 0.55
_INTO_TRAFFIC = {Shown.POST_ENTRY, Shown.CUT, Shown.ROLL}


def dribble(floor: Floor, event: Event) -> Act:
    """It ends early if the shot that follows needs the time, so that he rises out of the move."""
    yield from deliver(floor, floor.person(event.player))
    after = next_play(floor.script, floor.index + 1)
    early = 0.0
    if after and is_shot(after):
        early = floor.reels[after.shown].wind_up - (event.clock - after.clock)
    yield from on_time(floor, event, max(early, 0.0))


def make_pass(floor: Floor, event: Event) -> Act:
    passer, receiver = floor.person(event.player), floor.person(event.other)
    yield from _pass_to(floor, event, passer, receiver)
    floor.ball_is_dead = False
    floor.enter(Phase.LIVE)


def _pass_to(floor: Floor, event: Event, passer: Person, receiver: Person) -> Act:
    yield from deliver(floor, passer)
    cue = floor.cues.get(receiver)
    spot, onward = (
        (cue.spot, cue.onward) if cue and cue.index == floor.index else (place(event), 0j)
    )

    def needed() -> float:
        return max(pass_seconds(floor, abs(spot - passer.pos) - 0.6), 0.16) * (1 + 0.5 * lob)

    lob = event.shown is Shown.LOB
    while floor.left(event) > needed() + 0.3:
        yield
    clip = _choose_pass(floor, event, passer, spot)
    before = floor.reels[clip].wind_up
    yield from on_time(floor, event, needed() + before)

    def flight_time() -> float | None:
        """Short of time he throws it harder, unless the receiver needs the time too."""
        for seconds in (max(floor.left(event) - before, needed() * 0.8), needed() * 1.15):
            if abs(receiver.forecast(spot, before + seconds, onward) - spot) < _CATCHABLE:
                return seconds
        return None

    yield from until(flight_time)
    flight = flight_time() or needed()
    floor.committed = True
    floor.allow(before + flight)
    passer.look, passer.squared = spot, True
    yield from wind_up(floor, passer, clip)
    throw(floor, clip, receiver.forecast(spot, flight, onward), flight, receiver)
    floor.dismiss(passer)
    floor.cues.pop(passer, None)
    floor.tell(Message.PASS)
    yield from deliver(floor, receiver)
    yield from on_time(floor, event, DT)


def _choose_pass(floor: Floor, event: Event, passer: Person, spot: complex) -> str:
    distance = abs(spot - passer.pos)
    if distance < 2:
        return "hand_off"
    if event.shown is Shown.LOB or distance > 12:
        return "lob_pass"
    if event.shown in _INTO_TRAFFIC and distance < 8 and floor.random.random() < 0.65:
        return "bounce_pass"
    if is_screened(floor, passer, spot):
        return "bounce_pass" if distance < 6 and floor.random.random() < 0.5 else "lob_pass"
    return "chest_pass"


def _poke(floor: Floor, event: Event, early: float) -> Act:
    """`other` gets a hand to the ball, `early` seconds before the event."""
    handler, thief = floor.person(event.player), floor.person(event.other)
    yield from deliver(floor, handler)
    yield from on_time(floor, event, early + floor.reels["swipe"].wind_up)
    yield from until(lambda: abs(thief.pos - handler.pos) < TOUCHING + 0.2)
    floor.committed = True
    yield from wind_up(floor, thief, "swipe")


def _knock_to(floor: Floor, spot: complex, seconds: float, who: Person) -> Act:
    ball = floor.ball
    seconds = max(seconds, who.seconds_to(spot), abs(spot - ball.pos) / 7, 0.3)
    floor.allow(seconds)
    halfway = ball.pos + (spot - ball.pos) * 0.55
    ball.throw(
        Leg(halfway, RADIUS, seconds / 2, "bounce"), Leg(spot, 0.8, seconds / 2), receiver=who
    )
    floor.send(Job("loose ball", Fetch, who=who))
    yield from deliver(floor, who)
    floor.dismiss(who)


def _knock_out(floor: Floor, event: Event) -> Act:
    """The ball runs over the line nearest to the event."""
    ball = floor.ball
    way = floor.lines.over_nearest_line(place(event), 0.5) - ball.pos
    ball.knock(unit(way) * min(abs(way) * 1.3 + 2.5, 11), 1.5)
    floor.changed = True
    yield from _goes_out(floor, event)


def _goes_out(floor: Floor, event: Event) -> Act:
    yield from until(lambda: not floor.lines.is_inside(floor.ball.pos))
    yield from on_time(floor, event)
    whistle(floor)


def _seconds_to_roll_out(floor: Floor, event: Event) -> float:
    return min(abs(floor.lines.over_nearest_line(place(event), 0) - floor.ball.pos) / 7 + 0.1, 1.2)


def loose_ball(floor: Floor, event: Event) -> Act:
    yield from _poke(floor, event, OFF_THE_SCREEN - 0.15)
    floor.cues.pop(floor.person(event.other), None)
    spot = floor.lines.inside(place(event))
    yield from _knock_to(floor, spot, floor.left(event), floor.person(event.player))
    yield from on_time(floor, event)


def deflection(floor: Floor, event: Event) -> Act:
    yield from _poke(floor, event, ROLLS_OUT)
    yield from _knock_out(floor, event)


def turnover(floor: Floor, event: Event) -> Act:
    if event.other is not None:
        yield from _steal(floor, event)
    elif floor.script.events[floor.index - 1].kind is Kind.JUMP_BALL:
        return  # the jump showed it
    elif floor.ball_is_dead or event.player is None:
        yield from on_time(floor, event)
        if event.detail is Detail.SHOT_CLOCK:
            floor.sounds.append("buzzer")
        whistle(floor)
    elif event.detail is Detail.BAD_PASS:
        yield from _throw_away(floor, event)
    elif event.detail in (Detail.LOST_BALL, Detail.OUT_OF_BOUNDS):
        yield from deliver(floor, floor.person(event.player))
        while floor.left(event) > _seconds_to_roll_out(floor, event):
            yield
        yield from _knock_out(floor, event)
    else:
        yield from on_time(floor, event)
        whistle(floor)


def _steal(floor: Floor, event: Event) -> Act:
    loser, thief = floor.person(event.player), floor.person(event.other)
    if event.detail is Detail.BAD_PASS:
        yield from _pass_to(floor, event, loser, thief)
    else:
        yield from _poke(floor, event, 0.3)
        near = thief.pos + thief.vel * 0.3
        spot = floor.lines.inside(near + limit(place(event) - near, 0.7))
        yield from _knock_to(floor, spot, 0.3, thief)
        yield from on_time(floor, event)
    floor.give_ball_to(thief.side)


def _throw_away(floor: Floor, event: Event) -> Act:
    passer = floor.person(event.player)
    yield from deliver(floor, passer)
    spot = floor.lines.over_nearest_line(place(event), 0.3)
    flight = pass_seconds(floor, abs(spot - passer.pos))
    yield from on_time(floor, event, flight + floor.reels["chest_pass"].wind_up)
    floor.committed = True
    yield from wind_up(floor, passer, "chest_pass")
    floor.ball.throw(Leg(spot, CHEST, flight))
    floor.tell(Message.PASS)
    yield from _goes_out(floor, event)

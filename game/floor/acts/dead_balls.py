"""Whistles, and everything between one and the restart."""

from itertools import takewhile

from game.engine.log import Detail, Kind, attack_sign
from game.floor.acts.common import (
    Act,
    deliver,
    official,
    on_time,
    pause,
    stop,
    until,
    whistle,
    wind_up,
)
from game.floor.acts.passing import TOUCHING
from game.floor.agenda import PAPERWORK, Role, coming, next_play, place
from game.floor.ball import Leg
from game.floor.geometry import toward
from game.floor.lineups import change
from game.floor.machine import Job
from game.floor.managers.manager import holds
from game.floor.person import Person
from game.floor.state import Floor, Phase
from game.floor.tasks.places import Stand, ThrowIn
from game.match.events import Event
from game.mods.schema.vocabulary import Shown

_HAND_SLAP = 1.5  # metres
_TAPPED_BACK = 3.8


def is_set(floor: Floor, within: float) -> bool:
    return all(abs(who.goal - who.pos) < within for who in floor.playing)


def foul(floor: Floor, event: Event) -> Act:
    contact = event.detail is not Detail.TECHNICAL and not floor.ball_is_dead
    if event.player is None or event.other is None or not contact:
        yield from on_time(floor, event)
        whistle(floor)
        return
    fouler, victim = floor.person(event.player), floor.person(event.other)
    yield from on_time(floor, event, floor.reels["swipe"].wind_up)
    yield from until(lambda: abs(fouler.pos - victim.pos) < TOUCHING + 0.2)
    floor.committed = True
    if fouler is not floor.ball.holder:
        yield from wind_up(floor, fouler, "swipe")
    yield from until(lambda: abs(fouler.pos - victim.pos) < TOUCHING, 1)
    yield from on_time(floor, event)
    if event.detail in (Detail.OFFENSIVE, Detail.FLAGRANT):
        floor.gesture(victim, "fall")
    whistle(floor)


def injury(floor: Floor, event: Event) -> Act:
    yield from on_time(floor, event)
    floor.gesture(floor.person(event.player), "fall")
    whistle(floor)


def timeout(floor: Floor, event: Event) -> Act:
    yield from on_time(floor, event)
    whistle(floor)


def period_end(floor: Floor, event: Event) -> Act:
    yield from on_time(floor, event)
    stop(floor)
    if event.detail is Detail.FINAL:
        for who in floor.people.values():
            if event.score[who.side] > event.score[1 - who.side]:
                floor.gesture(who, "celebration")


def huddle(floor: Floor) -> Act:
    waits = floor.plan.dead_balls
    floor.enter(Phase.HUDDLE)
    yield
    yield from deliver(floor, official(floor))
    yield from until(lambda: is_set(floor, 1.2), waits.longest_wait)
    yield from pause(waits.huddle)


def substitute(floor: Floor, event: Event) -> Act:
    """All the changes of one dead ball at once: each pair meets, then they swap."""
    yield from on_time(floor, event)
    batch = takewhile(lambda pair: pair[1].kind in PAPERWORK, coming(floor.script, floor.index))
    playing = floor.playing
    pairs = [
        (floor.person(e.player), floor.person(e.other))
        for _, e in batch
        if e.kind is Kind.ON and e.other is not None and floor.person(e.player) not in playing
    ]
    apart = [(on, off) for on, off in pairs if abs(on.pos - off.pos) > _HAND_SLAP]
    if apart and not any(holds(on, "check in") for on, _ in pairs):
        whistle(floor)
        floor.allow(2 * floor.plan.dead_balls.longest_wait)
        for on, off in apart:
            middle = floor.lines.inside((on.pos + off.pos) / 2)
            floor.send(Job("check in", Stand, toward(middle, off.pos, 0.3) + 0.4, on))
            floor.send(Job("go off", Stand, toward(middle, on.pos, 0.3) - 0.4, off))
        yield
        yield from deliver(floor, official(floor))
        yield from until(
            lambda: all(abs(on.pos - off.pos) < _HAND_SLAP for on, off in apart),
            floor.plan.dead_balls.longest_wait,
        )
    change(floor, event)
    floor.dismiss(floor.person(event.player))


def take_out(floor: Floor, event: Event) -> Act:
    taker, spot, jog = floor.person(event.player), place(event), floor.plan.paces.jog
    if floor.lines.is_inside(spot, -0.25):
        spot = floor.lines.over_nearest_line(spot, 0.4)
    floor.send(Job("throw in", ThrowIn, spot, taker))
    for _ in _take_out(floor, taker, spot):
        # The others time their runs by this.
        seconds = taker.seconds_to(spot, jog) + (floor.ball.holder is not taker)
        floor.allow(max(seconds, _receiver_needs(floor)) + 1.2 if floor.ball_is_dead else seconds)
        yield
    yield from on_time(floor, event)


def _take_out(floor: Floor, taker: Person, spot: complex) -> Act:
    yield from deliver(floor, taker, lambda: abs(taker.pos - spot) < 2.5)
    floor.committed = not floor.ball_is_dead
    yield from until(
        lambda: abs(taker.pos - spot) < 0.5 and not floor.lines.is_inside(taker.pos), 10
    )
    if floor.ball_is_dead:
        longest = floor.plan.dead_balls.longest_wait
        yield from until(lambda: _receiver_needs(floor) < 1, longest)
        # In the back court nobody waits for those who are running up the floor.
        yield from until(lambda: is_set(floor, 3), longest * (0.6 if floor.over_half else 0.1))


def _receiver_needs(floor: Floor) -> float:
    """Seconds for the man who takes the throw-in to come within a few steps of it."""
    cues = [cue for cue in floor.cues.values() if cue.shown is Shown.THROW_IN]
    catch = next((cue for cue in cues if cue.role is Role.CATCH), None)
    return abs(catch.spot - catch.who.pos) / floor.plan.paces.run - 0.5 if catch else 0.0


def jump_ball(floor: Floor, event: Event) -> Act:
    winner, loser = floor.person(event.player), floor.person(event.other)
    centre, ball = place(event), floor.ball
    if not floor.ball_is_dead:
        yield from on_time(floor, event)
        whistle(floor)
        yield from pause(floor.plan.dead_balls.whistle)
    floor.restart = event
    floor.enter(Phase.JUMP_BALL)
    for who in (winner, loser):
        end = attack_sign(who.side, event.period, floor.rules.clock.periods)
        floor.send(Job("jump", Stand, centre - 0.42 * end, who, facing=centre))
    mate = floor.people.get(event.value, winner)
    if mate is not winner:
        back = centre - _TAPPED_BACK * attack_sign(
            mate.side, event.period, floor.rules.clock.periods
        )
        floor.send(Job("take the tip", Stand, floor.lines.inside(back + 1.2j, 1.5), mate))
    yield
    referee = official(floor)
    yield from deliver(floor, referee)
    yield from until(lambda: is_set(floor, 0.4) and abs(referee.pos - centre) < 1.1, 10)
    floor.committed = True
    ball.throw(Leg(centre, 3.25, 1.0))
    floor.send(Job("step back", Stand, centre + 3.2j, referee, pace=2, facing=centre))
    yield from until(lambda: ball.seconds_left <= floor.reels["tip"].wind_up)
    floor.gesture(winner, "tip")
    floor.gesture(loser, "tip")
    yield from until(lambda: not ball.legs)
    floor.errands.clear()
    floor.send(Job("take the tip", Stand, mate.pos, mate))
    ball.throw(Leg(mate.pos, 1.8, 0.7), receiver=mate)
    floor.ball_is_dead = False
    floor.give_ball_to(mate.side)
    floor.enter(Phase.LIVE)
    after = next_play(floor.script, floor.index + 1)
    floor.runs_to = after.clock if after else floor.clock
    yield from deliver(floor, mate)
    floor.dismiss(mate)

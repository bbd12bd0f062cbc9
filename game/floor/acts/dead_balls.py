"""Whistles, and everything between one and the restart."""

from itertools import takewhile

from game.engine.log import Detail, Kind, attack_sign
from game.floor.acts.common import Act, deliver, on_time, pause, stop, until, whistle, wind_up
from game.floor.acts.passing import TOUCHING
from game.floor.agenda import PAPERWORK, coming, next_play, place
from game.floor.ball import Leg
from game.floor.geometry import toward
from game.floor.lineups import change
from game.floor.machine import Job
from game.floor.managers.manager import holds
from game.floor.managers.sidelines import ADMINISTER
from game.floor.state import Floor, Phase
from game.floor.tasks.places import Stand, ThrowIn
from game.match.events import Event

_HAND_SLAP = 1.5  # metres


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
    floor.sounds.append("buzzer")
    stop(floor)


def huddle(floor: Floor) -> Act:
    waits = floor.plan.dead_balls
    floor.enter(Phase.HUDDLE)
    yield
    yield from deliver(floor, min(floor.referees, key=lambda who: abs(who.pos - floor.ball.pos)))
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
        for on, off in apart:
            middle = floor.lines.inside((on.pos + off.pos) / 2)
            floor.send(Job("check in", Stand, toward(middle, off.pos, 0.3) + 0.4, on))
            floor.send(Job("go off", Stand, toward(middle, on.pos, 0.3) - 0.4, off))
        yield from until(
            lambda: all(abs(on.pos - off.pos) < _HAND_SLAP for on, off in apart),
            floor.plan.dead_balls.longest_wait,
        )
    change(floor, event)
    floor.dismiss(floor.person(event.player))


def take_out(floor: Floor, event: Event) -> Act:
    taker, spot = floor.person(event.player), place(event)
    if floor.lines.is_inside(spot, -0.25):
        spot = floor.lines.over_nearest_line(spot, 0.4)
    floor.send(Job("throw in", ThrowIn, spot, taker))
    for _ in deliver(floor, taker, lambda: abs(taker.pos - spot) < 2.5):
        floor.allow(taker.seconds_to(spot, floor.plan.paces.jog) + 1.0 + floor.ball_is_dead)
        yield
    floor.committed = not floor.ball_is_dead
    for _ in until(
        lambda: abs(taker.pos - spot) < 0.5 and not floor.lines.is_inside(taker.pos), 10
    ):
        floor.allow(taker.seconds_to(spot, floor.plan.paces.jog) + 1.5 * floor.ball_is_dead)
        yield
    if floor.ball_is_dead:
        # In the back court nobody waits for those who are running up the floor.
        wait = floor.plan.dead_balls.longest_wait * (1 if floor.over_half else 0.2)
        for _ in until(lambda: is_set(floor, 3), wait):
            floor.allow(1.5)
            yield
        floor.allow(1.5)
        yield from pause(0.5)
    yield from on_time(floor, event)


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
    yield
    yield
    official = next((who for who in floor.referees if holds(who, ADMINISTER)), floor.referees[0])
    yield from deliver(floor, official)
    yield from until(lambda: is_set(floor, 0.4) and abs(official.pos - centre) < 1.1, 10)
    floor.committed = True
    ball.throw(Leg(centre, 3.25, 1.0))
    floor.send(Job("step back", Stand, centre + 3.2j, official, pace=2, facing=centre))
    yield from until(lambda: ball.seconds_left <= floor.reels["tip"].wind_up)
    floor.gesture(winner, "tip")
    floor.gesture(loser, "tip")
    yield from until(lambda: not ball.legs)
    mate = floor.people.get(event.value, winner)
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

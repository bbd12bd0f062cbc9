"""Shots, free throws, and what the ball does afterwards."""

from cmath import rect

from game.engine.log import Detail, Kind
from game.floor.acts.common import Act, deliver, on_time, until, whistle, wind_up
from game.floor.acts.dead_balls import is_set
from game.floor.agenda import challenger_of, flight_seconds, next_play, place, release_spot
from game.floor.ball import RADIUS, Leg
from game.floor.geometry import DT, RIM_HEIGHT, RIM_RADIUS, clamp, limit, toward, unit
from game.floor.machine import Job, Message
from game.floor.person import Person
from game.floor.state import Floor, Phase
from game.floor.tasks.places import Stand
from game.match.events import Event
from game.mods.schema.vocabulary import Shown

_ON_THE_SPOT = 0.47  # metres from where a shot was logged
_CONTESTING = 1.3
_CLEAR_OF_RIM = RIM_HEIGHT + RADIUS


def shoot(floor: Floor, event: Event) -> Act:
    fouled = event.kind is Kind.FOUL
    shooter = floor.person(event.other if fouled else event.player)
    number = challenger_of(floor.script, floor.index)
    challenger = None if number is None else floor.person(number)
    blocked = challenger if not (fouled or event.made) else None
    yield from deliver(floor, shooter)
    yield from _rise(floor, event, shooter, challenger, "block" if blocked else "contest")
    after = next_play(floor.script, floor.index + 1)
    floor.runs_to = after.clock if after else floor.clock
    floor.cues.pop(shooter, None)
    if challenger:
        floor.cues.pop(challenger, None)
    floor.enter(Phase.SHOT)
    floor.tell(Message.SHOT)
    if blocked:
        yield from _block(floor, blocked)
        return
    if challenger:
        whistle(floor)
        if floor.random.random() < 0.3:
            floor.gesture(shooter, "fall")
    yield from _fly(floor, event, after)
    if event.made and (event.shown is Shown.DUNK or event.value > 2 or challenger):
        _celebrate(floor, shooter)


def _rise(floor: Floor, event: Event, shooter: Person, rival: Person | None, clip: str) -> Act:
    shown = event.shown if event.shown in floor.reels else Shown.JUMP_SHOT
    spot, seconds = release_spot(floor.lines, event, floor.end), floor.reels[shown].wind_up
    lines, limbs = floor.lines, shooter.limbs

    def in_reach() -> bool:
        late = rival.seconds_to(spot + limit(rival.pos - spot, _CONTESTING - 0.3)) if rival else 0
        cue = floor.cues.get(shooter)
        lands = shooter.forecast(spot, seconds, cue.onward if cue else 0j)
        return abs(lands - spot) < _ON_THE_SPOT * 0.7 and late < seconds + 0.08

    def there() -> bool:
        sides = {lines.beyond_arc(at, floor.end) > 0 for at in (place(event), shooter.pos)}
        met = not rival or abs(rival.pos - shooter.pos) < _CONTESTING
        places = (shooter.pos, floor.ball.pos)
        off = max(abs(at + step - place(event)) for at in places for step in (0, shooter.vel * DT))
        return off < _ON_THE_SPOT and len(sides) == 1 and met

    yield from on_time(floor, event, seconds)
    yield from until(in_reach)
    floor.committed = True
    floor.allow(seconds)
    limbs.left_handed &= shown in (Shown.LAY_UP, Shown.HOOK)
    floor.gesture(shooter, shown)
    limbs.waiting = True
    yield from until(lambda: limbs.to_mark <= floor.reels[clip].wind_up - 0.04)
    if rival:
        floor.gesture(rival, clip)
    yield from until(lambda: limbs.to_mark < 1.5 * DT)
    yield from on_time(floor, event, 2 * DT)
    yield from until(there, 1.5)
    yield
    limbs.waiting = False


def _block(floor: Floor, blocker: Person) -> Act:
    ball = floor.ball
    hand = ball.pos + limit(blocker.pos + blocker.vel * 0.1 - ball.pos, 0.7) * 0.8
    ball.throw(Leg(hand, min(ball.z + 0.15, 3.0), 0.1, "block"))
    yield from until(lambda: not ball.legs)
    ball.knock(unit(ball.pos - floor.hoop) * 3, -1)


def _fly(floor: Floor, event: Event, after: Event | None) -> Act:
    """From the hand to the ring. A miss strikes the side of it that the rebound comes off."""
    ball, hoop, random = floor.ball, floor.hoop, floor.random
    distance = abs(ball.pos - hoop)
    seconds = (flight_seconds(distance) * 0.8 + 0.15) * random.uniform(0.95, 1.04)
    if event.shown is Shown.DUNK:
        seconds = 0.08 + distance / 8
    comes_off = place(after) if after and after.kind is Kind.REBOUND else ball.pos
    rim = hoop + unit(comes_off - hoop) * rect(RIM_RADIUS, random.gauss(0, 0.3))
    end = Leg(hoop, RIM_HEIGHT + 0.06, seconds, "dunk" if event.shown is Shown.DUNK else "swish")
    if not event.made:
        end = Leg(rim, _CLEAR_OF_RIM, seconds, "rim")
    angled = abs(ball.pos.imag) > 0.45 * distance and abs(ball.pos.real) < floor.lines.hoop_x + 0.1
    if angled and event.shown in (Shown.LAY_UP, Shown.HOOK):
        glass = _board(floor) + 1j * clamp(ball.pos.imag * 0.4, -0.35, 0.35)
        ball.throw(Leg(glass, 3.45, seconds * 0.75, "board"), end._replace(seconds=0.24))
    elif event.made and event.shown is not Shown.DUNK and random.random() < 0.25:
        ball.throw(Leg(rim, _CLEAR_OF_RIM, seconds, "rim"), end._replace(seconds=0.32))
    else:
        ball.throw(end)
    yield from until(lambda: not ball.legs, 6)
    if event.made:
        ball.knock(rect(0.35, random.uniform(0, 6.3)), -0.3)  # the net takes its speed
    else:
        ball.knock(unit(rim - hoop) * 1.6, 2.2)


def _board(floor: Floor) -> complex:
    lines = floor.lines
    return complex(floor.end * (lines.half_length - lines.court.board_from_baseline - RADIUS), 0)


def _celebrate(floor: Floor, scorer: Person) -> None:
    playing = floor.playing
    for who in floor.people.values():
        benched = who.side == scorer.side and who not in playing
        if (benched and floor.random.random() < 0.5) or (who is scorer and not who.limbs.gesture):
            floor.gesture(who, "celebration")


def free_throw(floor: Floor, event: Event) -> Act:
    shooter = floor.person(event.player)
    spot = floor.lines.free_throw_line(floor.end) - 0.25 * floor.end
    floor.send(Job("free throw", Stand, spot, shooter, facing=floor.hoop))
    yield from on_time(floor, event)
    yield from deliver(floor, shooter, lambda: abs(shooter.pos - spot) < 1)
    yield from until(lambda: abs(shooter.pos - spot) < 0.2, 8)
    yield from until(lambda: is_set(floor, 0.6), floor.plan.dead_balls.longest_wait)
    floor.committed = True
    shooter.limbs.left_handed = False
    yield from wind_up(floor, shooter, "free_throw")
    after = next_play(floor.script, floor.index + 1)
    if after and after.kind is Kind.REBOUND and after.player is not None:
        floor.allow(flight_seconds(4.2))
        floor.ball_is_dead = False
        floor.dismiss(shooter)
        floor.enter(Phase.SHOT)
    yield from _fly(floor, event, after)
    if not event.value:
        floor.dismiss(shooter)
        floor.ball_is_dead = event.detail is Detail.TECHNICAL


def rebound(floor: Floor, event: Event) -> Act:
    ball = floor.ball
    floor.committed = True
    if event.player is None:
        yield from _nobodys(floor, event)
        return
    who = floor.person(event.player)
    floor.ball_is_dead = False
    floor.enter(Phase.SHOT)
    spot = floor.lines.inside(place(event), 0.45)
    seconds = max(floor.left(event), who.seconds_to(spot) - 0.1, abs(spot - ball.pos) / 7, 0.4)
    floor.allow(seconds)
    legs = _carom(floor, toward(spot, ball.pos, 0.25), seconds)
    ball.throw(*legs, receiver=who)
    if legs[-1].z > 2:
        yield from until(lambda: ball.seconds_left <= floor.reels["rebound"].wind_up)
        for man in floor.playing:
            if man is who or (abs(man.pos - spot) < 1.3 and not man.limbs.gesture):
                floor.gesture(man, "rebound" if man is who else "contest")
    yield from deliver(floor, who)
    yield from on_time(floor, event, 0.04)
    floor.give_ball_to(who.side)
    floor.enter(Phase.LIVE)


def _carom(floor: Floor, spot: complex, seconds: float) -> list[Leg]:
    """A way from the rim, or the blocker's hand, to `spot` that takes `seconds`."""
    ball, hoop = floor.ball, floor.hoop
    at_rim = abs(ball.pos - hoop) < 0.5 and ball.z > RIM_HEIGHT
    legs = []
    if at_rim and seconds > 1.15 and abs(spot - hoop) < 3.5:
        rattle = min(seconds - 0.75, 0.6)
        glass = Leg(_board(floor) + 0.3j * unit(spot - hoop).imag, 3.4, rattle, "board")
        again = Leg(toward(hoop, spot, RIM_RADIUS * 0.6), _CLEAR_OF_RIM, rattle, "rim")
        legs.append(glass if floor.random.random() < 0.4 else again)
        seconds -= rattle
    if at_rim and seconds <= 1.15:
        return [*legs, Leg(spot, 2.6, seconds)]
    bounce = ball.pos + (spot - ball.pos) * 0.72
    return [*legs, Leg(bounce, RADIUS, seconds * 0.7, "bounce"), Leg(spot, 1.1, seconds * 0.3)]


def _nobodys(floor: Floor, event: Event) -> Act:
    """Out of bounds, unless a foul comes first."""
    after = next_play(floor.script, floor.index + 1)
    fouled = after and after.kind is Kind.FOUL and after.clock == event.clock
    if floor.ball_is_dead or not floor.ball.loose or event.clock == 0:
        yield from on_time(floor, event)
        return
    spot = place(event) if fouled else floor.lines.over_nearest_line(place(event), 0.2)
    seconds = max(floor.left(event), abs(spot - floor.ball.pos) / 7, 0.5)
    floor.ball.throw(*_carom(floor, spot, seconds))
    yield from until(lambda: not floor.ball.legs)
    yield from on_time(floor, event)
    if not fouled:
        whistle(floor)

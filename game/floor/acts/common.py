"""What acts share: waiting, throwing, and getting the ball to whoever needs it."""

from collections.abc import Callable, Iterator

from game.floor.ball import RADIUS, Leg
from game.floor.geometry import DT, cross, dot, limit, unit
from game.floor.machine import Job, Message
from game.floor.managers.manager import holds
from game.floor.managers.sidelines import ADMINISTER
from game.floor.person import Person
from game.floor.state import Floor, Phase
from game.floor.tasks.ball import Fetch
from game.match.events import Event

Act = Iterator[None]

PATIENCE = 3.0  # seconds that the clock waits for a late player
CHEST = 1.35
_PICK_UP = 0.8  # metres
_LONGEST_FETCH = 15.0


def until(done: Callable[[], object], most: float = PATIENCE) -> Act:
    """Every wait has an end, so that the floor cannot stall a match."""
    for _ in range(round(most / DT)):
        if done():
            return
        yield


def pause(seconds: float) -> Act:
    yield from until(lambda: False, seconds)


def on_time(floor: Floor, event: Event, early: float = 0.0) -> Act:
    """Let the clock run until it is `early` seconds short of the event."""
    while floor.left(event) > early + DT / 2:
        yield


def wind_up(floor: Floor, who: Person, clip: str) -> Act:
    floor.gesture(who, clip)
    yield from until(lambda: not who.limbs.to_mark)


def whistle(floor: Floor) -> None:
    if floor.ball_is_dead:
        return
    floor.sounds.append("whistle")
    floor.gesture(official(floor), "signal")
    stop(floor)


def stop(floor: Floor) -> None:
    floor.ball_is_dead = True
    floor.errands.clear()
    floor.enter(Phase.STOPPED)
    floor.tell(Message.WHISTLE)


def official(floor: Floor) -> Person:
    """The referee who looks after a dead ball."""
    return min(
        floor.referees, key=lambda who: abs(who.pos - floor.ball.pos) - 99 * holds(who, ADMINISTER)
    )


def pass_seconds(floor: Floor, metres: float) -> float:
    tuning = floor.plan.ball
    return metres / min(
        tuning.pass_speed + tuning.pass_speed_per_metre * metres, tuning.fastest_pass
    )


def is_screened(floor: Floor, passer: Person, spot: complex) -> bool:
    """Whether an opponent stands in the line of a pass."""
    way, length = unit(spot - passer.pos), abs(spot - passer.pos)
    return any(
        abs(cross(way, man.pos - passer.pos)) < 0.55 and 0 < dot(way, man.pos - passer.pos) < length
        for man in floor.teams[1 - passer.side]
    )


def throw(floor: Floor, clip: str, spot: complex, seconds: float, to: Person | None) -> None:
    ball = floor.ball
    hands = spot + limit(ball.pos - spot, 0.3)
    if clip == "bounce_pass":
        floor_at = ball.pos + (hands - ball.pos) * 0.64
        legs = [Leg(floor_at, RADIUS, seconds * 0.56, "bounce"), Leg(hands, 0.95, seconds * 0.44)]
    else:
        legs = [Leg(hands, 2.0 if clip == "lob_pass" else CHEST, seconds)]
    ball.throw(*legs, receiver=to)
    floor.changed = True


def deliver(floor: Floor, to: Person, ready: Callable[[], object] = lambda: True) -> Act:
    """Get the ball into `to`'s hands, wherever it is. A referee keeps it until `ready`."""
    ball, deadline = floor.ball, floor.t + _LONGEST_FETCH
    while ball.holder is not to:
        if floor.t > deadline:
            ball.give(to)
        elif ball.legs:
            yield
        elif ball.holder is None:
            yield from _fetch(floor, to)
        else:
            yield from _hand_on(floor, ball.holder, to, ready)
    floor.changed = True


def _fetch(floor: Floor, to: Person) -> Act:
    ball, who = floor.ball, to
    if floor.ball_is_dead:
        helpers = [to, *floor.referees, *floor.playing]
        who = min(helpers, key=lambda man: abs(man.pos - ball.pos) + 2.5 * (man.number is not None))
    errand = floor.errands.get(who)
    floor.send(Job("fetch the ball", Fetch, who=who))
    yield from until(lambda: abs(ball.pos - who.pos) < _PICK_UP and ball.z < 1.3, 4)
    floor.dismiss(who)
    if errand:
        floor.send(errand)
    if abs(ball.pos - who.pos) < 2 * _PICK_UP:
        ball.give(who)


def _hand_on(floor: Floor, holder: Person, to: Person, ready: Callable[[], object]) -> Act:
    if holder.number is None:
        yield from until(ready, floor.plan.dead_balls.longest_wait)
    elif floor.ball_is_dead and not ready():
        to = official(floor)
    holder.look, holder.squared = to.pos, True
    clip = "bounce_pass" if 2.5 < abs(to.pos - holder.pos) < 7 else "chest_pass"
    yield from wind_up(floor, holder, clip)
    holder.squared = False
    seconds = max(pass_seconds(floor, abs(to.pos - holder.pos)) * 1.15, 0.3)
    ahead = limit(to.vel * seconds, abs(to.goal - to.pos))
    throw(floor, clip, floor.lines.inside(to.pos + ahead, -1.2), seconds, to)
    yield

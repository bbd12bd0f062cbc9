"""A body and its steering: from where it means to be to the push that its legs give."""

from cmath import phase, rect
from collections.abc import Sequence
from copy import copy
from math import copysign, sqrt

from game.floor.geometry import DT, clamp, cross, dot, limit, unit
from game.mods.schema.floor import Bodies

_LAST_STRIDES = 0.9  # seconds over which a timed run bends into its arrival
_EASY_RUN = 3.9  # m/s on average; up to this a run can swell and fade, beyond it is flat out
_SOONEST = 0.26  # a timed run never plans for less, or it would shake
_NOTICE = 2.4  # metres within which others are avoided
_CLEARANCE = 0.72
_ELBOW_ROOM = 2.2
_RUNS_FORWARD = 3.1  # m/s; nobody slides or back-pedals faster


class Body:
    def __init__(self, tuning: Bodies, pos: complex) -> None:
        self.tuning = tuning
        self.pos = pos
        self.vel = 0j
        self.push = 0j  # the acceleration his legs give
        self.heading = 1j  # a unit vector
        self.mass = 90.0
        self.top_speed = tuning.top_speed[0]
        self.top_push = tuning.acceleration[0]
        self.braced = False  # set, or driving through: hard to move
        self.unseen = False  # a screener, whom opponents do not step round
        self.leaning_on: Body | None = None  # the one he does not avoid
        self.keeps_off: Sequence[Body] = ()  # team-mates to whom he leaves room
        self.look: complex | None = None  # None: where he is going
        self.squared = False  # keeps looking there even at a run
        self.goal = pos
        self._goal_vel = 0j
        self._pace = 0.0
        self._most = self.top_push  # the acceleration that he is willing to use
        self._gain = 1.0  # speed for each metre left, near the goal
        self._response, self._fastest_turn = tuning.response, tuning.turn
        self._due: float | None = None
        self._dodge = 0j
        self._spin = 0.0

    def go(self, goal: complex, pace: float, effort: float = 0.45, moving: complex = 0j) -> None:
        """Head for `goal`, itself `moving`, using a share `effort` of his acceleration."""
        self.goal, self._goal_vel, self._due = goal, moving, None
        self._pace, self._most, self._gain = pace, self.top_push * effort, 1.1 + effort

    def meet(self, goal: complex, seconds: float, onward: complex = 0j) -> None:
        """Be at `goal` in `seconds`, moving at `onward`."""
        self.goal, self._goal_vel, self._due = goal, onward, seconds
        self._most = self.top_push

    def coast(self) -> None:
        self.go(self.pos + self.vel * (0.3 + 0.12 * abs(self.vel)), abs(self.vel) + 0.3, 0.4)

    def put(self, pos: complex) -> None:
        """Only for setting a scene, never during play."""
        self.pos = self.goal = pos
        self.vel = self.push = 0j

    def seconds_to(self, spot: complex, pace: float | None = None) -> float:
        """How long he needs at `pace`, or flat out, given how he is moving now."""
        gap = spot - self.pos
        distance = abs(gap)
        if distance < 0.05:
            return 0.0
        speed = min(pace or self.top_speed, self.top_speed, sqrt(self.top_push * distance) + 1)
        short = max(speed - dot(self.vel, gap) / distance, 0.0)
        return distance / speed + short * short / (2 * self.top_push * speed)

    def forecast(self, goal: complex, seconds: float, onward: complex = 0j) -> complex:
        """Where he would really be, if he had `seconds` to meet `goal` and nobody in his way."""
        double = copy(self)
        double.meet(goal, seconds, onward)
        for _ in range(round(seconds / DT)):
            double.steer()
            double.glide()
        return double.pos

    def avoid(self, others: Sequence["Body"]) -> None:
        """Step aside from those he is about to run into."""
        dodge, pos, vel = 0j, self.pos, self.vel
        for other in others:
            distance = abs(other.pos - pos)
            if not 0 < distance < _NOTICE or other is self.leaning_on:
                continue
            if other.unseen and distance > _CLEARANCE:
                continue
            gap = other.pos - pos
            closing = vel - other.vel
            approach = dot(closing, gap)
            if distance < _CLEARANCE and not self.braced:
                dodge -= gap / distance * (_CLEARANCE - distance) * 2
            if approach <= 0.05:
                continue
            speed = abs(closing)
            seconds, miss = approach / (speed * speed), cross(closing, gap) / speed
            if seconds < 0.9 and abs(miss) < _CLEARANCE:
                aside = closing / speed * (-1j if miss > 0 else 1j)
                dodge += aside * (_CLEARANCE - abs(miss)) / (seconds + 0.25)
        for mate in self.keeps_off:
            if 0 < (distance := abs(pos - mate.pos)) < _ELBOW_ROOM:
                dodge += (pos - mate.pos) * (_ELBOW_ROOM / distance - 1)
        self._dodge = limit(dodge, 0.8 + 0.3 * abs(vel))

    def steer(self) -> None:
        vel, due = self.vel, self._due
        wanted = self._follow() if due is None else self._keep_time(due)
        speed = abs(vel)
        if speed > 3:
            # The faster he runs the less he can add, though he can still brake and turn.
            spare = self.top_push * 1.6 * (1 - speed / self.top_speed)
            excess = dot(wanted, vel) / speed - spare
            if excess > 0:
                wanted -= vel * (excess / speed)
        if (size := abs(wanted)) > self._most:
            wanted *= self._most / size
        self.push += (wanted - self.push) * (0.4 if due is None else 0.6)
        self._turn(speed)

    def keep_within(self, low: complex, high: complex) -> None:
        """Brake in time for the lines of a box with these corners."""
        stop = self.pos + self.vel * (0.12 + abs(self.vel) / (1.5 * self.top_push))
        x, y = stop.real, stop.imag
        if not (low.real < x < high.real and low.imag < y < high.imag):
            back = unit(
                complex(clamp(x, low.real, high.real), clamp(y, low.imag, high.imag)) - stop
            )
            wanted = self.top_push * clamp(0.3 - dot(self.vel, back) / 2, 0, 1)
            self.push += back * max(wanted - dot(self.push, back), 0) * 0.6

    def glide(self) -> None:
        """Move without contact, as referees and substitutes do."""
        self.vel += self.push * DT
        self.pos += self.vel * DT

    def _follow(self) -> complex:
        # This and _turn run for everyone in every frame, so they call as little as they can.
        wanted = self._goal_vel
        self.goal += wanted * DT
        gap = self.goal - self.pos
        braking = sqrt(1.2 * self._most / (abs(gap) + 1e-9))
        wanted += gap * (braking if braking < self._gain else self._gain)
        if (speed := abs(wanted)) > self._pace:
            wanted *= self._pace / speed
        return (wanted + self._dodge - self.vel) / self._response

    def _keep_time(self, due: float) -> complex:
        self._due = due - DT
        gap = self.goal - self.pos - self.vel * DT
        distance, onward = abs(gap), self._goal_vel
        if due > _LAST_STRIDES and distance > due * _EASY_RUN:
            cruise = (gap - onward * (_LAST_STRIDES / 2)) / (due - _LAST_STRIDES / 2)
            return (cruise + self._dodge - self.vel) / 0.25
        if distance > 0.8 and distance > due * self.top_speed * 0.7:
            late = min(self.top_speed, sqrt(abs(onward) ** 2 + 1.3 * self.top_push * distance))
            return (gap * (late / distance) + self._dodge - self.vel) / 0.15
        if due < -0.1:
            onward = 0j  # the moment has passed: he settles on the spot
        if due < _SOONEST:
            gap += onward * (_SOONEST - max(due, 0.0))
            due = _SOONEST
        # The push that gets him there with the least effort: it makes a smooth curve.
        curve = 6 * gap / (due * due) - (4 * self.vel + 2 * onward) / due
        return curve + self._dodge * (3 if due > _LAST_STRIDES else 0)

    def _turn(self, speed: float) -> None:
        if self.look is not None and (self.squared or speed < _RUNS_FORWARD):
            spin = phase((self.look - self.pos) / self.heading) * (10 if self.squared else 6)
        else:
            spin = phase(self.vel / self.heading) * 6 if speed > 0.4 else 0.0
        if not -self._fastest_turn < spin < self._fastest_turn:
            spin = copysign(self._fastest_turn, spin)
        self._spin += (spin - self._spin) * 0.55
        self.heading *= rect(1, self._spin * DT)

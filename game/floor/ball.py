"""The ball in three dimensions: in someone's hands, thrown, or bouncing free."""

from collections import deque
from math import ceil
from typing import NamedTuple

from game.floor.geometry import APRON, DT, Lines, limit
from game.floor.person import Person
from game.mods.schema.floor import BallPlay

GRAVITY = 9.81
RADIUS = 0.12
_FASTEST = 18.0  # m/s along the floor
_GATHER = 0.62  # what is left, after a frame, of the gap between the ball and his grip


class Leg(NamedTuple):
    """One parabola, ending at a place and height."""

    to: complex
    z: float
    seconds: float
    sound: str = ""


class Ball:
    def __init__(self, lines: Lines, tuning: BallPlay, sounds: list[str]) -> None:
        self._lines, self._tuning, self._sounds = lines, tuning, sounds
        self.pos, self.z = 0j, RADIUS
        self.vel, self._rise = 0j, 0.0
        self.holder: Person | None = None
        self.receiver: Person | None = None  # whom it is flying to
        self.legs: deque[Leg] = deque()
        self._frames = 0  # left of the first leg
        self._slip, self._slip_z = 0j, 0.0
        self._grip: object = None

    @property
    def loose(self) -> bool:
        return self.holder is None and not self.legs

    @property
    def bound_for(self) -> complex:
        return self.legs[-1].to if self.legs else self.pos

    @property
    def seconds_left(self) -> float:
        return self._frames * DT + sum(leg.seconds for leg in list(self.legs)[1:])

    def give(self, person: Person) -> None:
        self.holder, self.receiver, self._grip = person, None, None
        self.legs.clear()

    def throw(self, *legs: Leg, receiver: Person | None = None) -> None:
        """Once thrown it flies true: nothing steers it to the receiver."""
        self.holder, self.receiver, self.legs = None, receiver, deque(legs)
        self._launch()

    def knock(self, vel: complex, rise: float) -> None:
        self.holder = self.receiver = None
        self.legs.clear()
        self.vel, self._rise = vel, rise

    def step(self) -> None:
        if self.holder:
            self._carry(self.holder)
            return
        self.pos += self.vel * DT
        self.z += (self._rise - GRAVITY * DT / 2) * DT
        self._rise -= GRAVITY * DT
        if not self.legs:
            self._bounce()
            return
        self._frames -= 1
        if not self._frames:
            self._land()

    def _launch(self) -> None:
        leg = self.legs[0]
        self._frames = max(round(leg.seconds / DT), ceil(abs(leg.to - self.pos) / _FASTEST / DT), 2)
        seconds = self._frames * DT
        self.vel = (leg.to - self.pos) / seconds
        self._rise = (leg.z - self.z) / seconds + GRAVITY * seconds / 2

    def _land(self) -> None:
        if sound := self.legs.popleft().sound:
            self._sounds.append(sound)
        if self.legs:
            self._launch()
        elif (man := self.receiver) and abs(man.pos - self.pos) < self._tuning.reach:
            self._sounds.append("catch")
            self.give(man)
        elif man:
            # Off his fingertips. The events say that he has it, so it dies inside the lines.
            rests = self._lines.inside(self.pos + self.vel * 0.25, 0.8)
            self.knock((rests - self.pos) * 0.55, 1.0)

    def _bounce(self) -> None:
        if self.z < RADIUS:
            if self._rise < -1.5:
                self._sounds.append("bounce")
            self.z, self._rise = RADIUS, abs(self._rise) * self._tuning.bounce
            self.vel *= 0.75
        kept = self._lines.inside(self.pos, -APRON)
        if kept != self.pos:
            self.pos, self.vel = kept, self.vel * -0.15

    def _carry(self, holder: Person) -> None:
        limbs = holder.limbs
        offset = limbs.pose.ball * holder.heading
        z = RADIUS + (limbs.pose.ball_z - RADIUS) * (0.5 + holder.height / 4) + limbs.lift
        grip = (limbs.gesture or limbs.stance).name, limbs.left_handed
        if grip != self._grip:
            self._grip = grip
            self._slip = self.pos + holder.vel * DT - holder.pos - offset
            self._slip_z = self.z - z
        self._slip -= limit(self._slip * (1 - _GATHER), 0.25)
        self._slip_z -= max(min(self._slip_z * (1 - _GATHER), 0.25), -0.25)
        at = holder.pos + offset + self._slip
        if self._lines.is_inside(holder.pos, RADIUS):
            at = self._lines.inside(at, RADIUS)
        self.pos += limit(at - self.pos, 14 * DT)
        self.z = max(z + self._slip_z, RADIUS)
        self.vel = holder.vel
        if limbs.at_mark and self.z < 0.4:
            self._sounds.append("bounce")

"""Hands and feet: a looping stance, a gesture over it, and a stride that follows the motion."""

from cmath import phase

from game.floor.body import Body
from game.floor.clips import Pose, Reel
from game.floor.frame import Figure
from game.floor.geometry import DT

_FEET_APART = 0.15j
_EASE = 0.4  # the share of the way to the pose that a hand moves in a frame


class Limbs:
    def __init__(self, body: Body, stance: Reel, spring: float) -> None:
        self._body = body
        self._spring = spring  # how high he jumps, beside an average player
        self.stance = stance
        self.gesture: Reel | None = None
        self.frame = 0  # of the gesture
        self.waiting = False  # holds the gesture at its mark
        self.left_handed = False
        self.pose: Pose = stance.poses[0]
        self.lift = 0.0
        self.at_mark = False
        self._loop = 0
        self._left, self._right = self.pose.left, self.pose.right
        self._stride = 0.0
        self._feet = [0j, 0j]
        self.stand()

    def stand(self) -> None:
        body = self._body
        self._feet = [body.pos + body.heading * side for side in (_FEET_APART, -_FEET_APART)]

    def take(self, stance: Reel) -> None:
        if stance is not self.stance:
            # From one dribble to another the ball stays at the same point of its bounce.
            alike = stance.mark and self.stance.mark
            self._loop = self._loop * len(stance.poses) // len(self.stance.poses) if alike else 0
            self.stance = stance

    def play(self, gesture: Reel) -> None:
        self.gesture, self.frame, self.waiting = gesture, 0, False

    @property
    def to_mark(self) -> float:
        """Seconds until the gesture's mark."""
        return max(self.gesture.mark - self.frame, 0) * DT if self.gesture else 0.0

    def advance(self) -> None:
        reel = self.gesture
        if reel and not (self.waiting and self.frame >= reel.mark):
            self.frame += 1
        if reel and self.frame < len(reel.poses):
            frame = self.frame
        else:
            reel, self.gesture = self.stance, None
            frame = self._loop = (self._loop + 1) % len(reel.poses)
        self.at_mark = frame == reel.mark > 0
        self.pose = pose = (reel.mirrored if self.left_handed else reel.poses)[frame]
        self.lift = max(pose.lift * self._spring, self.lift - 3 * DT)
        if pose.fallen:
            self._body.vel *= 1 - 0.8 * pose.fallen  # a man on the floor goes nowhere
        self._left += (pose.left - self._left) * _EASE
        self._right += (pose.right - self._right) * _EASE
        self._step()

    def _step(self) -> None:
        """A foot on the floor stays where it is; the other swings to where it will be needed."""
        body, feet = self._body, self._feet
        pos, aside, speed = body.pos, body.heading * _FEET_APART, abs(body.vel)
        if self.lift > 0.05:
            feet[0] += body.vel * DT + (pos + aside - feet[0]) * 0.3
            feet[1] += body.vel * DT + (pos - aside - feet[1]) * 0.3
            return
        if speed < 0.15 and abs(feet[0] - pos - aside) + abs(feet[1] - pos + aside) < 0.2:
            return
        cadence = 1.0 + 0.2 * speed
        planted = min(0.55, 0.75 * cadence / (speed + 0.01))
        self._stride = (self._stride + cadence * DT) % 1
        for foot, home in enumerate((pos + aside, pos - aside)):
            part = (self._stride + 0.5 * foot) % 1
            if part > planted:
                to_go = (1 - part) / cadence
                landing = home + body.vel * (to_go + planted / cadence / 2)
                feet[foot] += (landing - feet[foot]) * (DT / (to_go + DT))

    def figure(self, number: int | None) -> Figure:
        body = self._body
        pos, back = body.pos, body.heading.conjugate()
        one, two = (self._feet[0] - pos) * back, (self._feet[1] - pos) * back
        left, right = self._left, self._right
        # Free arms swing against the legs.
        swing = (two.real - one.real) * 0.3 if self.stance.name == "run" else 0.0
        return Figure(
            number,
            pos.real,
            pos.imag,
            self.lift,
            phase(body.heading),
            ((left.real + swing, left.imag), (right.real - swing, right.imag)),
            ((one.real, one.imag), (two.real, two.imag)),
            self.pose.fallen,
        )

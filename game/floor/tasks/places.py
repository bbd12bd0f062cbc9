"""Tasks that come down to being somewhere."""

from game.floor.geometry import limit, ramp, side_of, toward
from game.floor.machine import Message, Task


class Stand(Task):
    """Goes to a place, on or off the court, and waits there facing `facing` or the ball."""

    def start(self) -> None:
        self._keen = self.floor.random.uniform(0.88, 1.1)
        self.enter(self.walk)

    def hears(self, message: Message) -> bool:
        return True

    def _head_there(self) -> float:
        me, job, ball = self.me, self.job, self.floor.ball
        distance = abs(job.spot - me.pos)
        top = job.pace or self.paces.run
        pace = min(top, self.paces.jog) + max(top - self.paces.jog, 0) * ramp(distance, 2, 7)
        me.go(job.spot, pace * self._keen, 0.5)
        facing = ball.pos if job.facing is None else job.facing
        me.look = facing if distance < 2.5 or top < self.paces.jog else None
        self.stance("hold" if ball.holder is me else "run")
        return distance

    def walk(self) -> None:
        if self._head_there() < 0.3:
            self.enter(self.wait)

    def wait(self) -> None:
        if self._head_there() > 0.8:
            self.enter(self.walk)


class Patrol(Stand):
    """A referee keeps to the lines, and goes round the corner rather than across it."""

    def _head_there(self) -> float:
        me, spot, lines = self.me, self.job.spot, self.floor.lines
        distance = super()._head_there()
        ahead = me.pos + limit(spot - me.pos, 2.5)
        if lines.is_inside(ahead, -0.2) and distance > 2.5:
            along = complex(ahead.real, side_of(spot.imag) * (lines.half_width + 0.45))
            on_baseline = abs(me.pos.real) > lines.half_length - 0.5
            corner = complex(me.pos.real, along.imag)
            aim = corner if on_baseline and abs(corner - me.pos) > 1.2 else along
            me.go(toward(me.pos, aim, distance), self.job.pace, 0.55)
        return distance


class ThrowIn(Stand):
    """Stands out of bounds with the ball over his head."""

    def wait(self) -> None:
        self.me.go(self.job.spot, self.paces.walk, 0.6)
        cue = self.floor.cues.get(self.me)
        self.me.look = cue.spot if cue else 0j
        self.me.squared = True
        self.stance("overhead" if self.floor.ball.holder is self.me else "call_for_ball")

"""Tasks that come down to being somewhere."""

from game.floor.geometry import ramp
from game.floor.machine import Message, Task


class Stand(Task):
    """Goes to a place, on or off the court, and waits there facing `facing` or the ball."""

    name = "stand"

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


class ThrowIn(Stand):
    """Stands out of bounds with the ball over his head."""

    name = "throw in"

    def wait(self) -> None:
        self.me.go(self.job.spot, self.paces.walk, 0.6)
        cue = self.floor.cues.get(self.me)
        self.me.look = cue.spot if cue else 0j
        self.me.squared = True
        self.stance("overhead" if self.floor.ball.holder is self.me else "call_for_ball")

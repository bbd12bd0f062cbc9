"""What every task shares: states, messages, timers, and the responses it falls back on."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TYPE_CHECKING, ClassVar

from game.floor.geometry import limit, ramp
from game.floor.person import Person
from game.mods.schema.floor import Look

if TYPE_CHECKING:
    from game.floor.agenda import Cue
    from game.floor.state import Floor

THINKS_EVERY = 4  # frames


class Message(StrEnum):
    # To everyone
    WHISTLE = auto()
    SHOT = auto()
    PASS = auto()
    DRIVE = auto()
    # From one player to another
    SCREEN_SET = auto()
    SCREEN_USED = auto()
    SWITCH = auto()
    # From a player's own timer
    RESTLESS = auto()


@dataclass(slots=True)
class Job:
    """A line on a manager's list. Whoever held the same `key` before is favoured to keep it."""

    key: str
    task: type["Task"]
    spot: complex = 0j
    who: Person | None = None  # None: whoever can be there soonest
    man: Person | None = None  # whom it is about
    pace: float = 0.0
    urgency: float = 0.0  # 0 to 1, for a defender
    size: float | None = None  # the size of player that it suits
    facing: complex | None = None
    route: tuple[complex, ...] = ()
    leash: float = 0.0
    look: Look | None = None
    cue: "Cue | None" = None


class Task:
    """A small state machine that any player can run. Each state is a method."""

    spreads_out: ClassVar[bool] = False

    def __init__(self, floor: "Floor", me: Person, job: Job) -> None:
        self.floor, self.me, self.job = floor, me, job
        self.paces = floor.plan.paces
        self.done = False
        self.state: Callable[[], None] = self.start
        self.since = floor.t
        self._timers: dict[Message, float] = {}
        self._next_stretch = self._bend = self._surge = 0.0
        me.braced = me.unseen = me.squared = False
        me.leaning_on = None
        me.keeps_off = floor.teams[me.side] if self.spreads_out else ()
        floor.trace.note(floor.t, me, "task", job.key)

    def start(self) -> None:
        raise NotImplementedError

    def hears(self, message: Message) -> bool:
        """React to a message; False leaves it to the responses that all tasks share."""
        return False

    def think(self) -> None:
        for message, due in list(self._timers.items()):
            if due <= self.floor.t:
                del self._timers[message]
                self.receive(message)
        self.state()

    def enter(self, state: Callable[[], None]) -> None:
        if state != self.state:
            self.state, self.since = state, self.floor.t
            self.floor.trace.note(self.since, self.me, "state", state.__name__)
            state()

    def after(self, seconds: float, message: Message) -> None:
        self._timers[message] = self.floor.t + seconds

    def send(self, to: Person | None, message: Message) -> None:
        if to and to.task:
            to.task.receive(message)

    def receive(self, message: Message) -> None:
        self.floor.trace.note(self.floor.t, self.me, "message", message)
        if self.hears(message):
            return
        if message is Message.WHISTLE:
            self.enter(self.pull_up)
        elif message is Message.SHOT:
            self.me.look = self.floor.hoop

    def pull_up(self) -> None:
        if self.elapsed == 0:
            self.me.coast()
            self.me.braced = self.me.squared = False
            self.stance("hold" if self.floor.ball.holder is self.me else "run")
        self.done = self.elapsed > self.floor.plan.dead_balls.whistle

    @property
    def elapsed(self) -> float:
        """Seconds in this state."""
        return self.floor.t - self.since

    @property
    def man(self) -> Person:
        assert self.job.man
        return self.job.man

    @property
    def cue(self) -> "Cue":
        assert self.job.cue
        return self.job.cue

    def stance(self, name: str) -> None:
        self.me.limbs.take(self.floor.reels[name])

    def go(self, goal: complex, pace: float, effort: float = 0.4, moving: complex = 0j) -> None:
        """Like Body.go, but never off the court, and a long way is run in curves and surges."""
        floor, way = self.floor, goal - self.me.pos
        if (far := ramp(abs(way), 2.5, 6)) > 0:
            if floor.t > self._next_stretch:
                self._next_stretch = floor.t + floor.random.uniform(0.7, 1.5)
                self._bend, self._surge = floor.random.gauss(0, 0.2), floor.random.gauss(0, 0.1)
            goal += limit(way * 1j * self._bend * far, 3)
            pace *= 1 + self._surge * far
        inside = floor.lines.inside(goal)
        self.me.go(inside, pace, effort, moving if inside == goal else 0j)

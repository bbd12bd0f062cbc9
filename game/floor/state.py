"""Everything on the floor at this moment: what tasks, managers and acts all look at."""

from enum import StrEnum, auto
from random import Random

from game.engine.log import attack_sign
from game.floor.agenda import Cue
from game.floor.ball import Ball
from game.floor.clips import make_reels
from game.floor.geometry import Lines
from game.floor.inspection import Trace
from game.floor.looks import Looks
from game.floor.machine import Job, Message
from game.floor.person import Person
from game.match.events import Event, Script
from game.match.orders import Orders
from game.mods.config import Config

FIVE = 5


class Phase(StrEnum):
    LIVE = auto()
    SHOT = auto()  # in the air, or coming off the rim
    STOPPED = auto()
    THROW_IN = auto()
    FREE_THROW = auto()
    JUMP_BALL = auto()
    HUDDLE = auto()


class Floor:
    def __init__(self, script: Script, config: Config) -> None:
        self.script, self.rules = script, script.sheet.rules
        self.plan = config.floor
        self.looks = Looks(config)
        self.reels = make_reels(config.clips)
        self.lines = Lines(self.rules.court)
        self.trace = Trace()
        self.t = 0.0
        self.sounds: list[str] = []
        self.random = Random(0)
        self.clear()

    def clear(self) -> None:
        """Everything that a cut to another moment of the match starts afresh."""
        bodies, stance = self.plan.bodies, self.reels["run"]
        self.people = {
            number: Person(bodies, stance, number, player)
            for number, player in self.script.sheet.players.items()
        }
        self.referees = [Person(bodies, stance, None, None) for _ in range(3)]
        self.slots: list[Person] = []  # home, then away; a man sent off keeps his until replaced
        self.teams: tuple[list[Person], list[Person]] = ([], [])  # those really playing
        self.ball = Ball(self.lines, self.plan.ball, self.sounds)
        self.index = 0  # of the event being acted out
        self.event: Event = self.script.events[0]
        self.committed = False  # that event can no longer be taken back unseen
        self.period, self.clock = self.event.period, self.event.clock
        self.runs_to = self.clock  # the reading at which the clock will wait
        self.delay = 0.0  # how long it is expected to wait there
        self.phase = Phase.STOPPED
        self.ball_is_dead = True  # from a whistle; after a basket play goes on without the referees
        self.restart: Event | None = None  # what a dead ball is waiting for
        self.cues: dict[Person, Cue] = {}
        self.errands: dict[Person, Job] = {}  # an act's own jobs, above any manager's
        self.changed = True  # the managers should look again
        self.possessions = 0
        self.over_half = False
        self.breaking: int | None = None  # the side that is on a fast break, or about to be
        self.attack, self.end, self.hoop = 0, 1, 0j
        self.give_ball_to(self.event.attack)

    def give_ball_to(self, side: int) -> None:
        end = attack_sign(side, self.period, self.rules.clock.periods)
        if (side, end) != (self.attack, self.end):
            self.possessions += 1
            self.over_half, self.changed = False, True
            self.random.seed(f"floor {self.script.sheet.seed} {self.index}")
        self.attack, self.end, self.hoop = side, end, self.lines.hoop(end)

    def enter(self, phase: Phase) -> None:
        self.changed |= phase is not self.phase
        self.phase = phase

    def orders(self, side: int) -> Orders:
        return self.event.view.teams[side].orders

    def person(self, number: int | None) -> Person:
        assert number is not None
        return self.people[number]

    @property
    def playing(self) -> list[Person]:
        return self.teams[0] + self.teams[1]

    @property
    def handler(self) -> Person | None:
        """The attacker who has the ball, or is about to."""
        man = self.ball.holder or self.ball.receiver
        return man if man and man.side == self.attack else None

    def left(self, event: Event) -> float:
        """Seconds of clock before `event`."""
        return self.clock - event.clock

    def due(self, cue: Cue) -> float:
        """Seconds of picture before `cue`."""
        return self.clock - cue.clock + self.delay

    def allow(self, seconds: float) -> None:
        """The event being acted out will happen in `seconds`, even if the clock must wait."""
        self.delay = max(seconds - self.left(self.event), 0.0)

    def send(self, job: Job) -> None:
        assert job.who
        self.errands[job.who] = job
        self.changed = True

    def dismiss(self, who: Person) -> None:
        self.changed |= self.errands.pop(who, None) is not None

    def tell(self, message: Message) -> None:
        self.changed = True
        for player in self.playing:
            if player.task:
                player.task.receive(message)

    def gesture(self, who: Person, name: str) -> None:
        who.still = None
        who.limbs.play(self.reels[name])

    def between(self, span: tuple[float, float]) -> float:
        return self.random.uniform(*span)

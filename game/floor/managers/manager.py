"""How a list of jobs is handed out."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from game.floor.geometry import cross, dot, ramp, unit
from game.floor.machine import Job
from game.floor.person import Person
from game.floor.state import Floor, Phase

_LOYALTY = 0.9  # seconds of advantage for whoever has the job already, so that it does not flicker
_MISFIT = 3.2  # seconds of handicap for the smallest man in the biggest man's place
_IN_THE_WAY = 1.5  # seconds of handicap for running through the play
_PACE = 3.5


class Roster:
    """One round of handing out: jobs come in order of priority, and take a player each."""

    def __init__(self, floor: Floor, crew: Iterable[Person]) -> None:
        self.floor = floor
        self.free = list(crew)
        for who, job in floor.errands.items():
            if who in self.free:
                self.give(job)

    def give(self, job: Job, among: Sequence[Person] | None = None) -> Person | None:
        """To the job's own player if he is free; otherwise to whoever can do it soonest."""
        if job.who:
            who = job.who if job.who in self.free else None
        else:
            able = self.free if among is None else among
            who = min(able, key=lambda man: self.cost(man, job), default=None)
        if who:
            self._appoint(who, job)
        return who

    def share(self, jobs: Sequence[Job]) -> None:
        """Jobs of equal priority, so that all are done soonest."""
        jobs = jobs[: len(self.free)]
        costs = {who: [self.cost(who, job) for job in jobs] for who in self.free}
        best = min(
            permutations(self.free, len(jobs)),
            key=lambda order: sum([costs[who][at] for at, who in enumerate(order)]),
        )
        for who, job in zip(best, jobs, strict=True):
            self._appoint(who, job)

    def cost(self, who: Person, job: Job) -> float:
        seconds = abs(job.spot - who.pos - who.vel * 0.4) / _PACE
        if job.size is not None:
            seconds += _MISFIT * abs(job.size - who.size)
        if who.side != self.floor.attack or self.floor.phase not in (Phase.LIVE, Phase.THROW_IN):
            return seconds - _LOYALTY * holds(who, job.key)
        way, ball = job.spot - who.pos, self.floor.ball.pos - who.pos
        if 1 < dot(ball, unit(way)) < abs(way) and abs(cross(unit(way), ball)) < 2.5:
            seconds += _IN_THE_WAY
        if cue := self.floor.cues.get(who):
            # Better to wait near where he is wanted next.
            wanted = cue.spot if cue.via is None else cue.via
            seconds += (
                abs(job.spot - wanted) / _PACE * (0.9 + 0.7 * ramp(self.floor.due(cue), 6, 2))
            )
        return seconds - _LOYALTY * holds(who, job.key)

    def _appoint(self, who: Person, job: Job) -> None:
        self.free.remove(who)
        task = who.task
        if task and task.job.key == job.key and type(task) is job.task and not task.done:
            task.job = job
        else:
            who.task = job.task(self.floor, who, job)
            who.task.think()


def holds(who: Person, key: str) -> bool:
    return who.task is not None and who.task.job.key == key

"""Many matches, on as many threads as asked. The results do not depend on how many."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from threading import local

import numpy as np

from game.engine.build import Machine
from game.engine.chance import Stream, branch
from game.match.box import blank_boxes
from game.match.competition import Competition, Venue
from game.match.contest import Array, Job, Task
from game.match.sheet import Fixture, Sheet
from game.mods.config import Config

BATCH = 100  # compiled code cannot be interrupted, so a batch stays well under a second
USUAL_EVENTS = 3000


@dataclass(frozen=True)
class Batch:
    first: int  # the number, from 0, of its first match
    sheets: list[Sheet]
    boxes: Array  # of box.Box
    visits: Array  # how often each outcome was drawn, in the order of `outcome_keys`
    logs: list[Array]  # of log.Entry; empty unless asked for


def match_seeds(seed: int, first: int, count: int, stream: Stream = Stream.MATCHES) -> Array:
    indexes = np.arange(first, first + count, dtype=np.uint64)
    with np.errstate(over="ignore"):
        return np.asarray(branch(seed % 2**63, stream, indexes))


class Series:
    """Match `i` is `fixtures[i % len(fixtures)]`, all under the first one's league."""

    def __init__(self, config: Config, fixtures: Sequence[Fixture], seed: int, keep: bool) -> None:
        self.seed, self.keep = seed, keep
        self.competition = competition = Competition(config, fixtures[0].league)
        places = [[competition.enter(fixture, side) for side in range(2)] for fixture in fixtures]
        self.sheets = [competition.sheet(f, seed, p) for f, p in zip(fixtures, places, strict=True)]
        self.jobs = Job.array(len(fixtures))
        self.jobs["task"], self.jobs["neutral"] = Task.PLAY, [f.neutral for f in fixtures]
        self.jobs["home"], self.jobs["away"] = np.transpose(places)
        self.clubs = competition.line_up(any(entrant.genetic for entrant in competition.entrants))
        self.thread = local()

    def play(self, first: int, count: int) -> Batch:
        if not hasattr(self.thread, "venue"):
            self.thread.venue = self.competition.venue(
                *self.clubs, BATCH * USUAL_EVENTS * self.keep
            )
        venue: Venue = self.thread.venue
        which = np.arange(first, first + count) % len(self.jobs)
        jobs, boxes = self.jobs[which], blank_boxes(self.competition.machine.rules, count)
        jobs["seed"] = match_seeds(self.seed, first, count)
        venue.visits[:] = done = 0
        logs: list[Array] = []
        while done < count:
            venue.boxes = boxes[done:]
            played = venue.run(jobs[done:], self.keep)
            if self.keep:
                ends = jobs["events"][done : done + played]
                logs += np.split(venue.log[: ends[-1]].copy(), ends[:-1])
            done += played
        visits = venue.visits[: len(self.competition.machine.keys)].copy()
        return Batch(first, [self.sheets[index] for index in which], boxes, visits, logs)

    def batches(self, matches: int, jobs: int) -> Iterator[Batch]:
        size = min(BATCH, -(-matches // jobs) or 1)
        pool = ThreadPoolExecutor(jobs)
        waiting: deque[Future[Batch]] = deque()
        try:
            for first in range(0, matches, size):
                waiting.append(pool.submit(self.play, first, min(size, matches - first)))
                if len(waiting) > 2 * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            pool.shutdown(cancel_futures=True)

    def retune(self, config: Config) -> None:
        """New weights and timings for the same outcomes. What the coaches scouted stays."""
        league = self.sheets[0].fixture.league
        self.competition.machine = Machine(config, league.rules, league.own_style or league.style)
        self.thread = local()


def play_many(
    config: Config,
    fixtures: Sequence[Fixture],
    seed: int,
    matches: int,
    jobs: int = 1,
    keep_events: bool = False,
) -> Iterator[Batch]:
    """Batches in order. Match 0 is the one that `LiveMatch(config, fixtures[0], seed)` shows."""
    return Series(config, fixtures[: max(matches, 1)], seed, keep_events).batches(matches, jobs)

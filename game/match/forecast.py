"""Plays the rest of a match many times, off the window's thread and without touching the match."""

from bisect import insort
from collections import deque
from dataclasses import dataclass, replace
from threading import Condition, Thread

import numpy as np

from game.engine.chance import Stream
from game.engine.log import Entry
from game.engine.state import MOST_EVENTS
from game.match.bulk import match_seeds
from game.match.contest import Array, Contest, Job, Position, Task
from game.match.live import LiveMatch, Setup
from game.match.orders import Orders

FOR_A_WIN_CHANCE = 300
FOR_A_COMPARISON = 4000
ROUND = 100  # matches each way between two updates of a comparison
SURE = 1.96  # standard errors, for 95%


class Futures:
    """The ends of a match from one position, with both sides' orders held as they are.

    Rotation and the plain rules go on. The luck is the forecast's own, never the match's, and the
    same for every position, so that two forecasts differ by little more than their positions do.
    """

    def __init__(self, setup: Setup, contest: Contest) -> None:
        self.setup, self.origin = setup, Position.clone(contest.position)
        for bench in self.origin.benches:
            bench.interval = 0
        self.jobs = Job.array(0)

    def play(self, matches: int, log: Array | None = None) -> None:
        """Until there are this many."""
        jobs = Job.array(max(matches - len(self.jobs), 0))
        jobs["task"] = Task.REPLAY
        jobs["seed"] = match_seeds(
            self.setup.sheet.seed, len(self.jobs), len(jobs), Stream.FORECASTS
        )
        venue = self.setup.venue
        log = Entry.array(MOST_EVENTS) if log is None else log
        own = {"contest": Contest.blank(), "log": log, "visits": venue.visits.copy()}
        replace(venue, origin=self.origin, **own).run(jobs)  # type: ignore[arg-type]
        self.jobs = np.concatenate([self.jobs, jobs]).astype(Job.DTYPE)

    def margins(self, side: int, matches: int | None = None) -> Array:
        score = self.jobs["score"][:matches]
        return np.asarray(score[:, side] - score[:, 1 - side])

    def wins(self, side: int, matches: int | None = None) -> Array:
        return np.asarray((np.sign(self.margins(side, matches)) + 1) / 2)

    def outlook(self, side: int, matches: int) -> "Prospects":
        jobs, sides = self.jobs[:matches], self.origin.match.sides
        attack, defence = (
            100
            * (jobs["score"][:, s] - sides[s].score).sum()
            / max((jobs["attacks"][:, s] - sides[s].attacks).sum(), 1)
            for s in (side, 1 - side)
        )
        chance, margin = self.wins(side, matches).mean(), self.margins(side, matches).mean()
        return Prospects(float(chance), float(margin), float(attack), float(defence))


@dataclass(frozen=True)
class Prospects:
    win_chance: float
    margin: float  # at the end of the match
    attack: float  # points scored per 100 possessions from now on
    defence: float  # and conceded


@dataclass(frozen=True)
class Comparison:
    before: Prospects
    after: Prospects
    error: float  # of the change in win chance, at 95%
    margin_error: float  # of the change in margin
    matches: int  # played each way so far

    @property
    def is_noise(self) -> bool:
        return (
            abs(self.after.margin - self.before.margin) <= self.margin_error
            and abs(self.after.win_chance - self.before.win_chance) <= self.error
        )


def compare(before: Futures, after: Futures, side: int, matches: int) -> Comparison:
    gaps = (
        after.wins(side, matches) - before.wins(side, matches),
        after.margins(side, matches) - before.margins(side, matches),
    )
    error, margin_error = (float(SURE * gap.std() / np.sqrt(matches)) for gap in gaps)
    old, new = before.outlook(side, matches), after.outlook(side, matches)
    return Comparison(old, new, error, margin_error, matches)


class Forecaster:
    """Takes requests on the caller's thread and works on one of its own; comparisons go first."""

    def __init__(self, live: LiveMatch) -> None:
        self.live = live
        self.history: list[tuple[float, float]] = []  # (seconds played, the home team's chance)
        self.comparison: Comparison | None = None
        self._baseline: tuple[Contest, Futures] | None = None
        self._comparing: tuple[Futures, Futures, int] | None = None
        self._chances: deque[Futures] = deque()
        self._closed = False
        self._news = Condition()
        self._thread = Thread(target=self._work, name="forecast", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return bool(self._chances) or self._comparing is not None

    def win_chance(self, shown: int) -> None:
        """Asks for a point of `history`, at this or any earlier moment."""
        futures = Futures(*self.live.moment(shown))
        with self._news:
            self._chances.append(futures)
            self._news.notify()

    def compare(self, side: int, orders: Orders, shown: int) -> None:
        """Asks what these orders would change, in place of the last such question."""
        setup, contest = self.live.moment(shown)
        if self._baseline is None or self._baseline[0] is not contest:
            self._baseline = contest, Futures(setup, contest)
        after = Futures(*self.live.with_orders(side, orders, shown))
        with self._news:
            self._comparing, self.comparison = (self._baseline[1], after, side), None
            self._news.notify()

    def stop_comparing(self) -> None:
        with self._news:
            self._comparing = None

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify()
        self._thread.join()

    def _work(self) -> None:
        log = Entry.array(MOST_EVENTS)
        while True:
            with self._news:
                self._news.wait_for(lambda: self.busy or self._closed)
                if self._closed:
                    return
                request = self._comparing
            if request is None:
                self._next_chance(log)
            else:
                self._refine(request, log)

    def _next_chance(self, log: Array) -> None:
        futures = self._chances[0]
        futures.play(min(len(futures.jobs) + ROUND, FOR_A_WIN_CHANCE), log)
        if len(futures.jobs) == FOR_A_WIN_CHANCE:
            insort(self.history, (float(futures.origin.match.now), float(futures.wins(0).mean())))
            self._chances.popleft()

    def _refine(self, request: tuple[Futures, Futures, int], log: Array) -> None:
        before, after, side = request
        matches = len(after.jobs) + ROUND
        before.play(matches, log)
        after.play(matches, log)
        comparison = compare(before, after, side, matches)
        with self._news:
            if self._comparing is request:
                self.comparison = comparison
                self._comparing = request if matches < FOR_A_COMPARISON else None

"""Matches between ever-changing squads, as a season brings them: one at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from threading import local

import numpy as np

from game.ai.almanac import WIDTH, Almanac, Estimate, Notes
from game.ai.scouting import Report
from game.engine.log import SEATS
from game.match.box import Box, blank_boxes
from game.match.competition import Competition, Venue
from game.match.contest import Array, Club, Task
from game.match.sheet import Fixture
from game.world.people import Player

_spare: list[Array] = []  # blank pairs of clubs: fresh memory takes longer to touch than to fill


@dataclass(frozen=True)
class Ready:
    players: dict[int, Player]
    clubs: Array
    notes: list[Notes]
    neutral: bool


@dataclass(frozen=True)
class Played:
    players: dict[int, Player]  # those dressed, by their number in the match
    box: Array  # of one box.Box


def boxes_of(played: Sequence[Played]) -> Array:
    """`np.concatenate` would compare every nested field of every one."""
    return np.frombuffer(b"".join(each.box.tobytes() for each in played), Box.DTYPE)


def learn(competition: Competition, squads: Iterable[Sequence[Player]]) -> Almanac:
    rated = competition.machine.ratings
    samples = [rated((player.ratings, player.height) for player in squad) for squad in squads]
    return Almanac.compile(competition.chain, samples)


class Circuit:
    def __init__(self, competition: Competition, almanac: Almanac) -> None:
        self.competition, self.almanac = competition, almanac
        self._blank = blank_boxes(competition.machine.rules, 1)
        self._thread = local()

    def _venue(self) -> Venue:
        if not hasattr(self._thread, "venue"):
            shape = 2, SEATS, *self.almanac.reports.shape[:2]
            reports = Report.array(int(np.prod(shape))).reshape(shape)
            reports["touches"]["claim"] = 1e-9
            self._thread.venue = self.competition.venue(Club.array(2), reports)
        venue: Venue = self._thread.venue
        return venue

    def prepare(self, fixture: Fixture) -> Ready:
        """Mostly Python, so it gains nothing from threads."""
        clubs = _spare.pop() if _spare else Club.array(2)
        competition, ready = self.competition, Ready({}, clubs, [], fixture.neutral)
        for side, team in enumerate(fixture.teams):
            scout = Estimate(competition.chain, competition.ratings(team), self.almanac)
            rows = competition.prepare(ready.clubs[side], fixture, side, scout)
            ready.notes.append(scout.notes(rows))
            ready.players.update(enumerate([team.players[row] for row in rows], side * SEATS))
        ready.clubs["bench"]["reports"] = 0, 1
        return ready

    def play(self, ready: Ready, seed: int) -> Played:
        """Uses `ready` up. It is compiled, so threads do it side by side."""
        venue = self._venue()
        singles = venue.reports.view(np.float32).reshape(*venue.reports.shape, WIDTH)
        for notes, reports in zip(ready.notes, singles, strict=True):
            notes.write(reports)
        venue.clubs, venue.boxes = ready.clubs, self._blank.copy()
        venue.do(Task.PLAY, home=0, away=1, neutral=ready.neutral, seed=seed)
        ready.clubs.view(np.uint8).fill(0)
        _spare.append(ready.clubs)
        return Played(ready.players, venue.boxes)

"""Matches between ever-changing squads, as a season brings them: one at a time, on any thread."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from threading import local

import numpy as np

from game.ai.almanac import WIDTH, Almanac, Estimate
from game.ai.scouting import Report
from game.engine.log import SEATS
from game.match.box import blank_boxes
from game.match.competition import Competition, Venue
from game.match.contest import Array, Club, Task
from game.match.sheet import Fixture
from game.world.people import Player


@dataclass(frozen=True)
class Played:
    players: dict[int, Player]  # those dressed, by their number in the match
    box: Array  # of one box.Box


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

    def play(self, fixture: Fixture, seed: int) -> Played:
        competition, venue = self.competition, self._venue()
        players: dict[int, Player] = {}
        venue.clubs.view(np.uint8).fill(0)
        singles = venue.reports.view(np.float32).reshape(*venue.reports.shape, WIDTH)
        for side, team in enumerate(fixture.teams):
            scout = Estimate(competition.chain, competition.ratings(team), self.almanac)
            rows = competition.prepare(venue.clubs[side], fixture, side, scout)
            scout.write(rows, singles[side])
            players |= {side * SEATS + seat: team.players[row] for seat, row in enumerate(rows)}
        venue.clubs["bench"]["reports"] = 0, 1
        venue.boxes = self._blank.copy()
        venue.do(Task.PLAY, home=0, away=1, neutral=fixture.neutral, seed=seed)
        return Played(players, venue.boxes)

"""Many matches boiled down to sums, so that any number of them fits in a little memory."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.log import AWAY, HOME, SEATS, Detail
from game.match.box import wins
from game.match.bulk import Batch, Series
from game.match.sheet import Fixture
from game.match.stats import COUNTS
from game.mods.config import Config
from game.world.people import Team

Sums = dict[str, Any]
Progress = Callable[[int], None]  # told how many more matches are done

# Matches are dealt into this many piles, whose differences give the error bars. A prime, so that
# the piles do not fall into step with the cycle of pairings.
PILES = 37
RANKS = 12
MARGINS = {"1_to_3": 3, "4_to_6": 6, "7_to_10": 10, "11_to_15": 15, "16_to_20": 20, "21_plus": 9999}
TEAM_SUMS = (
    "team_orb", "team_drb", "team_tov", "possessions", "paint_pts", "turnover_pts", "break_pts",
    "second_chance_pts", "bench_pts", "assisted_threes", "and_ones", "passes", "substitutions",
    "timeouts", "order_changes", "injuries", "foul_outs", "zone_fga", "zone_fgm",
)  # fmt: skip


class Sample:
    """`piles[name]` holds a row for each pile. Unless a name says whose, both sides are added."""

    def __init__(self, fixtures: Sequence[Fixture]) -> None:
        self.matches = 0
        self.visits = np.zeros(0, np.int64)  # by `outcome_keys`
        self.piles: Sums = {}
        self.teams: dict[str, Team] = {t.id: t for fixture in fixtures for t in fixture.teams}
        self._columns = {team: column for column, team in enumerate(self.teams)}

    def add(self, batch: Batch) -> None:
        count, start = len(batch.boxes), batch.first % PILES
        teams = np.array([[self._columns[t.id] for t in sheet.teams] for sheet in batch.sheets])
        counts = _counts(batch.boxes) | _team_counts(batch.boxes, teams, len(self.teams))
        for name, values in counts.items():
            dealt = np.zeros((-(-(start + count) // PILES) * PILES, *values.shape[1:]), np.int64)
            dealt[start : start + count] = values
            sums = dealt.reshape(-1, PILES, *values.shape[1:]).sum(axis=0)
            self.piles[name] = self.piles.get(name, 0) + sums
        self.visits = self.visits + batch.visits if self.matches else batch.visits.astype(np.int64)
        self.matches += count

    def sums(self) -> Sums:
        return {name: piles.sum(axis=0).tolist() for name, piles in self.piles.items()}

    def sums_less_each_pile(self) -> Iterator[Sums]:
        rest = {name: (piles.sum(axis=0) - piles).tolist() for name, piles in self.piles.items()}
        for pile in range(min(PILES, self.matches)):
            yield {name: rows[pile] for name, rows in rest.items()}


def measure(
    config: Config,
    fixtures: Sequence[Fixture],
    seed: int,
    matches: int,
    jobs: int = 1,
    progress: Progress = lambda done: None,
) -> Sample:
    """To stop early, raise from `progress`."""
    return sample_of(Series(config, fixtures[:matches], seed, False), matches, jobs, progress)


def sample_of(series: Series, matches: int, jobs: int, progress: Progress) -> Sample:
    sample = Sample([sheet.fixture for sheet in series.sheets])
    for batch in series.batches(matches, jobs):
        sample.add(batch)
        progress(len(batch.boxes))
    return sample


def _counts(boxes: NDArray[Any]) -> dict[str, NDArray[Any]]:
    lines, teams = boxes["players"].reshape(-1, 2, SEATS), boxes["teams"]
    home, away = teams["pts"].astype(np.int64).T
    bucket = np.searchsorted(list(MARGINS.values()), abs(home - away))
    return {
        "matches": np.ones(len(boxes), np.int64),
        **{name: boxes["players"][name].sum(axis=1) for name in COUNTS},
        **{name: teams[name].sum(axis=1) for name in TEAM_SUMS},
        **{name: boxes[name] for name in ("ticks", "lead_changes", "ties")},
        "home_pts": home,
        "away_pts": away,
        "home_squares": home * home,
        "away_squares": away * away,
        "products": home * away,
        "home_wins": wins(boxes)[:, HOME],
        "overtimes": boxes["periods"] > boxes["markings"]["periods"],
        "margins": bucket[:, None] == np.arange(len(MARGINS)),
        "largest_lead": teams["largest_lead"].max(axis=1),
        "ticks_by_rank": np.sort(lines["ticks"])[:, :, : -RANKS - 1 : -1].sum(axis=1),
        "players_used": boxes["players"]["played"].sum(axis=1),
        "top_scorer_pts": lines["pts"].max(axis=2).sum(axis=1),
        "shooting_fouls": teams["fouls"][:, :, Detail.SHOOTING].sum(axis=1),
        "offensive_fouls": teams["fouls"][:, :, Detail.OFFENSIVE].sum(axis=1),
    }


def _team_counts(boxes: NDArray[Any], teams: NDArray[Any], size: int) -> dict[str, NDArray[Any]]:
    scored = boxes["teams"]["pts"].astype(np.int64)
    conceded = scored[:, [AWAY, HOME]]
    whose = teams[:, :, None] == np.arange(size)
    values = {
        "played_by_team": np.ones_like(scored),
        "won_by_team": wins(boxes),
        "scored_by_team": scored,
        "conceded_by_team": conceded,
        "margin_squares_by_team": (scored - conceded) ** 2,
    }
    return {name: (whose * value[:, :, None]).sum(axis=1) for name, value in values.items()}

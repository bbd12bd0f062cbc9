"""Scouting for a whole world, where every squad has changed by its next match.

A `Scout` takes 20 ms a team, ten times as long as the match. The almanac has him report on a few
dozen sample squads, learns how his figures follow from the ratings, and gives those for any other.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from game.ai.chain import Chain
from game.ai.scouting import POOLS, Report, Scout, Shares, Summary, Touches
from game.engine.jit import entry
from game.engine.records import Doubles, Floats
from game.engine.tables import RATINGS

RIDGE = 0.5  # keeps a rating that hardly varies in the sample from seeming to matter
WIDTH = Report.LAYOUT.itemsize // 4  # a report is all singles, its `Touches` first
TOUCHES = Touches.LAYOUT.itemsize // 4
_OF_THE_TEAM = ("par", "plays", "overuse", "fouled_at_once", "claims", "fouling")


def _regress(features: Doubles, figures: Doubles) -> Doubles:
    """The first feature is the constant, which is not held back."""
    held = RIDGE * np.diag(np.arange(features.shape[1]) > 0)
    # einsum keeps to this thread, so the rounding does not depend on the number of cores.
    weights = np.linalg.inv(np.einsum("ni,nj->ij", features, features) + held)
    return np.asarray(np.einsum("in,nk->ik", np.einsum("ij,nj->in", weights, features), figures))


def _features(squad: Shares) -> Doubles:
    """For each player: a constant, his team's usual ratings, and how far he is above them."""
    count = len(squad.average)
    features = np.ones((len(squad.ratings), 1 + 2 * count))
    features[:, 1 : 1 + count] = squad.average
    features[:, 1 + count :] = squad.ratings - squad.average
    return features


def _scales(squad: Shares, pooling: Doubles, seats: list[int]) -> Doubles:
    """By seat and role: his claim on each pool, and his share of the ball.

    A report grows in proportion to these, and the rest of it nearly in line with the ratings.
    """
    claims = squad.claims[seats, None] * squad.chain.pick_factors[squad.chain.roles]
    return np.concatenate([claims @ pooling, squad.use(claims)[..., None]], axis=2) + 1e-9


@dataclass(frozen=True)
class Almanac:
    busy: Doubles
    pooling: Doubles
    # These have a row for each feature.
    team: Doubles
    players: Doubles
    reports: Floats  # by role and defence first

    @classmethod
    def compile(cls, chain: Chain, squads: Sequence[Doubles]) -> "Almanac":
        scouts = [Scout(chain, ratings) for ratings in squads]
        busy = np.mean([scout.busy for scout in scouts], axis=0)
        teams, players, reports = [], [], []
        for scout in scouts:
            scout.busy, seats = busy, list(range(len(scout.ratings)))  # the same pools for all
            summary: Any = scout.summary(seats)
            teams.append(np.concatenate([np.ravel(summary[name]) for name in _OF_THE_TEAM]))
            threat, use = scout.threat, scout.use(scout.claims)
            columns = threat / use, scout.quality - threat, scout.helps, summary.tiring[seats]
            players.append(np.column_stack(columns))
            rows = structured_to_unstructured(scout.reports(seats)[seats], float)
            scales = _scales(scout, scout.pool_average(), seats)[:, :, None]
            rows[..., :TOUCHES] /= np.tile(scales[..., :POOLS], TOUCHES // POOLS)
            rows[..., TOUCHES:] /= scales[..., POOLS:]
            reports.append(rows.reshape(len(seats), -1))
        known = np.concatenate([_features(scout) for scout in scouts])
        by_feature = _regress(known, np.concatenate(reports)).reshape(-1, *rows.shape[1:])
        return cls(
            busy,
            scouts[0].pool_average(),
            _regress(np.array([[1, *scout.average] for scout in scouts]), np.array(teams)),
            _regress(known, np.concatenate(players)),
            np.ascontiguousarray(by_feature.transpose(1, 2, 0, 3), np.float32),
        )


class Estimate(Shares):
    """Stands in for a `Scout`."""

    def __init__(self, chain: Chain, ratings: Doubles, almanac: Almanac) -> None:
        super().__init__(chain, ratings)
        self.almanac, self.busy, self.features = almanac, almanac.busy, _features(self)
        a_touch, off_the_ball, self.helps, self.tiring = (self.features @ almanac.players).T
        touches = self.minutes * (self.claims @ self.busy)
        # A gain is counted from the team's own usual possession, so gains add up to nothing.
        self.threat = (a_touch - a_touch @ touches / touches.sum()) * self.use(self.claims)
        self.quality = self.threat + off_the_ball

    def summary(self, seats: list[int]) -> Summary:
        summary: Any = np.zeros(1, Summary.LAYOUT)
        figures, at = self.features[0, : len(self.almanac.team)] @ self.almanac.team, 0
        for name in _OF_THE_TEAM:
            field = summary[name]
            field.flat, at = figures[at : at + field.size], at + field.size
        summary["average"] = self.average[:RATINGS]
        for name in ("helps", "quality", "tiring"):
            summary[name][0, : len(seats)] = getattr(self, name)[seats]
        whole: Summary = summary[0]
        return whole

    def write(self, seats: list[int], reports: Floats) -> None:
        """Fills those seats of an array of `Report` by seat, role and defence, seen as singles."""
        scales = _scales(self, self.almanac.pooling, seats).astype(np.float32)
        _write(self.almanac.reports, self.features[seats].astype(np.float32), scales, reports)


@entry
def _write(weights: Floats, features: Floats, scales: Floats, reports: Floats) -> None:
    seats, count = features.shape
    shared = count // 2 + 1
    for case in range(weights.shape[0] * weights.shape[1]):
        role, defence = divmod(case, weights.shape[1])
        first, rows = reports[0, role, defence], weights[role, defence]
        for k in range(WIDTH):
            first[k] = 0
        for feature in range(shared):
            row, value = rows[feature], features[0, feature]
            for k in range(WIDTH):
                first[k] += row[k] * value
        for seat in range(seats - 1, -1, -1):  # the first holds the team's part until last
            report, use = reports[seat, role, defence], scales[seat, role, POOLS]
            for k in range(WIDTH * (seat > 0)):
                report[k] = first[k]
            for feature in range(shared, count):
                row, value = rows[feature], features[seat, feature]
                for k in range(WIDTH * (value != 0)):
                    report[k] += row[k] * value
            for k in range(TOUCHES):
                report[k] *= scales[seat, role, k % POOLS]
            for k in range(TOUCHES, WIDTH):
                report[k] *= use

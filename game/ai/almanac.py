"""Scouting for a whole world, where every squad has changed by its next match.

A `Scout` takes 20 ms a team, ten times as long as the match. The almanac has him report on a few
dozen sample squads, learns how his figures follow from the ratings, and gives those for any other.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from game.ai.chain import Chain
from game.ai.scouting import POOLS, Report, Scout, Shares, Summary, Touches
from game.engine.jit import compiled, entry
from game.engine.records import Doubles, Floats, Ints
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


def _features(squad: Shares, telling: Ints) -> Doubles:
    """For each player: a constant, his team's usual ratings, and how far he is above them."""
    count, average = len(telling), squad.average[telling]
    features = np.ones((len(squad.ratings), 1 + 2 * count))
    features[:, 1 : 1 + count] = average
    features[:, 1 + count :] = squad.ratings.take(telling, axis=1) - average
    return features


def _scales(squad: Shares, pooling: Doubles, seats: list[int]) -> Doubles:
    """By seat and role: his claim on each pool, and his share of the ball.

    A report grows in proportion to these, and the rest of it nearly in line with the ratings.
    """
    claims = squad.claims[seats, None] * squad.chain.pick_factors[squad.chain.roles]
    return np.concatenate([claims @ pooling, squad.use(claims)[..., None]], axis=2) + 1e-9


def _findings(scout: Scout) -> tuple[Doubles, Doubles, Doubles]:
    """On the team, on each player, and his reports without their scale."""
    seats = list(range(len(scout.ratings)))
    summary: Any = scout.summary(seats)
    threat, use = scout.threat, scout.use(scout.claims)
    columns = threat / use, scout.quality - threat, scout.helps, summary.tiring[seats]
    rows = structured_to_unstructured(scout.reports(seats)[seats], float)
    scales = _scales(scout, scout.pool_average(), seats)[:, :, None]
    rows[..., :TOUCHES] /= np.tile(scales[..., :POOLS], TOUCHES // POOLS)
    rows[..., TOUCHES:] /= scales[..., POOLS:]
    team = np.concatenate([np.ravel(summary[name]) for name in _OF_THE_TEAM])
    return team, np.column_stack(columns), rows


@dataclass(frozen=True)
class Almanac:
    telling: Ints  # the ratings that push anything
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
        for scout in scouts:
            scout.busy = busy  # the same pools for all
        with ThreadPoolExecutor(2) as pool:  # about half of it is compiled
            teams, players, reports = zip(*pool.map(_findings, scouts), strict=True)
        pushes = np.concatenate([*chain.machine.pushes.values(), chain.machine.pick_pushes])
        telling = np.flatnonzero(pushes.any(axis=0) & np.concatenate(squads).any(axis=0))
        known = np.concatenate([_features(scout, telling) for scout in scouts])
        rows = np.concatenate(reports)
        by_feature = _regress(known, rows.reshape(len(rows), -1)).reshape(-1, *rows.shape[1:])
        return cls(
            telling,
            busy,
            scouts[0].pool_average(),
            _regress(np.array([[1, *s.average[telling]] for s in scouts]), np.array(teams)),
            _regress(known, np.concatenate(players)),
            np.ascontiguousarray(by_feature.transpose(1, 2, 0, 3), np.float32),
        )


class Estimate(Shares):
    """Stands in for a `Scout`."""

    def __init__(self, chain: Chain, ratings: Doubles, almanac: Almanac) -> None:
        super().__init__(chain, ratings)
        self.almanac, self.busy = almanac, almanac.busy
        self.features = _features(self, almanac.telling)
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

    def notes(self, seats: list[int]) -> "Notes":
        scales = _scales(self, self.almanac.pooling, seats).astype(np.float32)
        return Notes(self.almanac.reports, self.features[seats].astype(np.float32), scales)


class Notes(NamedTuple):
    """All that a team's reports follow from, in a hundredth of their size."""

    weights: Floats
    features: Floats
    scales: Floats

    def write(self, reports: Floats) -> None:
        """Fills an array of `Report` by seat, role and defence, seen as singles."""
        _write(self.weights, self.features, self.scales, reports)


@compiled
def _add(into: Floats, rows: Floats, values: Floats, first: int, last: int) -> None:
    """Four features at a time, because the loads and stores take longer than the sums."""
    for at in range(first, last - 3, 4):
        a, b, c, d = values[at], values[at + 1], values[at + 2], values[at + 3]
        one, two, three, four = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for k in range(WIDTH):
            into[k] += one[k] * a + two[k] * b + (three[k] * c + four[k] * d)
    for at in range(last - (last - first) % 4, last):
        a, one = values[at], rows[at]
        for k in range(WIDTH):
            into[k] += one[k] * a


@entry
def _write(weights: Floats, features: Floats, scales: Floats, reports: Floats) -> None:
    seats, count = features.shape
    shared = count // 2 + 1
    for case in range(weights.shape[0] * weights.shape[1]):
        role, defence = divmod(case, weights.shape[1])
        first, rows = reports[0, role, defence], weights[role, defence]
        for k in range(WIDTH):
            first[k] = 0
        _add(first, rows, features[0], 0, shared)
        for seat in range(seats - 1, -1, -1):  # the first holds the team's part until last
            report, use = reports[seat, role, defence], scales[seat, role, POOLS]
            for k in range(WIDTH * (seat > 0)):
                report[k] = first[k]
            _add(report, rows, features[seat], shared, count)
            for k in range(TOUCHES):
                report[k] *= scales[seat, role, k % POOLS]
            for k in range(TOUCHES, WIDTH):
                report[k] *= use

"""Chance for generating a world, the same in every release."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from statistics import NormalDist
from typing import TypeVar

T = TypeVar("T")
_BELL = NormalDist()


def rating(points: float) -> int:
    return 1 if points < 1 else 20 if points > 20 else round(points)


class Dice:
    """Built on `random()` alone, the one method whose sequence Python promises to keep."""

    def __init__(self, seed: str) -> None:
        self.share = Random(seed).random

    def bell(self, mean: float, deviation: float) -> float:
        """Cut at 2.5 deviations, so that nobody is a freak."""
        return mean + deviation * _BELL.inv_cdf(0.006 + 0.988 * self.share())

    def level(self, mean: float, deviation: float) -> int:
        return rating(self.bell(mean, deviation))

    def between(self, low: int, high: int) -> int:
        return low + int(self.share() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.share() * len(options))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect_left(totals, self.share() * totals[-1])]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.share())

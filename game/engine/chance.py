"""Random numbers and weights, in arithmetic that gives the same bits on every machine."""

from enum import IntEnum
from typing import Annotated, Any

import numpy as np

from game.engine.jit import compiled
from game.engine.records import Doubles, Record

# The constants of SplitMix64 (Steele, Lea and Flood, 2014; mixer by Stafford).
_STRIDE = np.uint64(0x9E3779B97F4A7C15)
_MIX_1 = np.uint64(0xBF58476D1CE4E5B9)
_MIX_2 = np.uint64(0x94D049BB133111EB)


class Stream(IntEnum):
    """Each draws apart from the others, so that looking at something never changes it."""

    MATCHES = 0
    CONDITIONS = 1
    POSSESSIONS = 2
    COACHES = 3
    FORECASTS = 4


class Dice(Record):
    counter: Annotated[int, np.uint64]


@compiled
def _mix(x: Any) -> Any:
    x = (x ^ (x >> np.uint64(30))) * _MIX_1
    x = (x ^ (x >> np.uint64(27))) * _MIX_2
    return x ^ (x >> np.uint64(31))


@compiled
def branch(seed: int, stream: int, index: Any) -> Any:
    """A new seed, unrelated to `seed` and to its other branches; or an array of them."""
    mixed = _mix(np.uint64(seed) + _STRIDE * np.uint64(stream + 1))
    return np.int64(_mix(mixed + _STRIDE * np.uint64(index + 1)) >> np.uint64(1))


@compiled
def bits(dice: Dice) -> int:
    """63 random bits."""
    counter: Any = dice.counter + _STRIDE
    dice.counter = counter
    return int(np.int64(_mix(counter) >> np.uint64(1)))


@compiled
def roll(dice: Dice) -> float:
    """From 0 up to, but never, 1."""
    return (bits(dice) >> 10) * 2.0**-53


@compiled
def below(dice: Dice, count: int) -> int:
    return int(roll(dice) * count)


@compiled
def bell(dice: Dice) -> float:
    """Mean 0, standard deviation 1, and never beyond 3."""
    return 2.0 * (roll(dice) + roll(dice) + roll(dice) - 1.5)


@compiled
def choose(dice: Dice, totals: Doubles, count: int) -> int:
    """An index, by running totals of weights."""
    mark = roll(dice) * totals[count - 1]
    index = 0
    for k in range(count - 1):
        index += totals[k] <= mark
    return index


@compiled
def lift(push: np.float32) -> np.float32:
    """e to the `push`, within 0.2% from -2 to 2, and several times quicker."""
    x = min(max(push, np.float32(-24)), np.float32(24)) * np.float32(1 / 32)
    x = np.float32(1) + x + np.float32(0.5) * x * x
    x *= x
    x *= x
    x *= x
    x *= x
    return x * x

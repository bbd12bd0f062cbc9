"""Positions, heights, first ratings and rotations from a season's numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from game.mods.config import Config
from game.mods.schema.imports import MEASURES, Measure, Trait
from game.mods.schema.vocabulary import Rating
from game.world.dice import rating
from game.world.newcomers import ORDINARY
from game.world.people import POSITIONS, Position
from game.world.rosters.measures import Rate, of_players
from game.world.rosters.totals import Column, Totals

K = TypeVar("K")

# What marks a big man in a box score, in standard deviations of each.
BIGNESS: dict[Measure, float] = {
    "offensive_rebounds": 1, "defensive_rebounds": 0.8, "blocks": 0.7, "assists": -1.1,
    "steals": -0.25, "threes": -0.3,
}  # fmt: skip
FARTHEST = 3.5  # standard deviations that a trait counts for
HEIGHT_BY_PLAY = 4.0  # centimetres for playing one deviation bigger than his position does
POSITION_DOUBT = 5  # a position's mean takes this many times the evidence that a player's does
FULL_SEASON = 0.6  # of the games: with fewer, his minutes count for less in the rotation
RARE = 1e-3


@dataclass(frozen=True)
class Scouted:
    """A row for each player of the table."""

    positions: list[Position]
    heights: list[int]
    ratings: list[dict[Rating, int]]
    measures: dict[Measure, Column]  # logs, with small samples pulled toward the mean


def scout(
    config: Config,
    totals: Totals,
    level: float,
    ages: Sequence[int],
    allowed: Sequence[tuple[Position, ...]],
    heights: Sequence[int | None],
) -> Scouted:
    """`allowed` has the positions that the table leaves open for each; a height may be unknown."""
    minutes, games = totals["minutes"], totals["games"]
    traits: dict[Trait, Column] = {
        "minutes": _standardised(minutes / (games + 1), minutes),
        "games": _standardised(games, minutes).clip(-2),
        "age": _standardised(np.array(ages, float), minutes),
        "level": np.full(len(minutes), level - 10),
    }
    plain = _believed(config, totals, traits, np.zeros(len(minutes)))
    build = [weight * _standardised(plain[name], minutes) for name, weight in BIGNESS.items()]
    bigness = _standardised(np.sum(build, axis=0), minutes)
    places = _places(bigness, minutes, allowed)
    tall = _heights(config, places, bigness, heights)
    traits["size"] = _standardised(tall, minutes)
    measures = _believed(config, totals, traits, places)
    traits |= {name: _standardised(values, minutes) for name, values in measures.items()}
    ratings = [
        rated(config.imports.from_statistics, dict(zip(traits, row, strict=True)))
        for row in np.column_stack(list(traits.values())).tolist()
    ]
    positions = [POSITIONS[int(place)] for place in places]
    return Scouted(positions, [round(height) for height in tall], ratings, measures)


def rated(
    table: Mapping[Rating, Mapping[K, float]], traits: Mapping[K, float]
) -> dict[Rating, int]:
    return ORDINARY | {
        name: rating(10 + sum(weight * traits[trait] for trait, weight in weights.items()))
        for name, weights in table.items()
        if name in ORDINARY
    }


def _standardised(values: Column, minutes: Column) -> Column:
    off = values - np.average(values, weights=minutes)
    deviation = max(np.sqrt(np.average(off**2, weights=minutes)), RARE)
    return np.asarray((off / deviation).clip(-FARTHEST, FARTHEST))


def _believed(
    config: Config, totals: Totals, known: Mapping[Trait, Column], groups: Column
) -> dict[Measure, Column]:
    """Each rate's log, between the player's own and what his group and his other traits suggest."""
    traits, rates = dict(known), of_players(totals)
    believed: dict[Measure, Column] = {}
    for name in MEASURES:
        evidence, (count, base) = config.imports.measures[name], rates[name]
        lean = sum(
            (slope * traits[trait] for trait, slope in evidence.leans.items() if trait in traits),
            np.zeros(len(count)),
        )
        factor = np.exp(lean.clip(-5, 5))
        usual = factor * _group_rates((count, base * factor), groups, evidence.doubt)
        believed[name] = np.log((count + evidence.doubt * usual) / (base + evidence.doubt))
        traits[name] = _standardised(believed[name], totals["minutes"])
    return believed


def _group_rates(rate: Rate, groups: Column, doubt: float) -> Column:
    (count, base), index, doubt = rate, groups.astype(int), POSITION_DOUBT * doubt
    league = max(count.sum() / max(base.sum(), 1), RARE)
    means = (np.bincount(index, count) + doubt * league) / (np.bincount(index, base) + doubt)
    return np.asarray(means[index])


def _places(bigness: Column, minutes: Column, allowed: Sequence[tuple[Position, ...]]) -> Column:
    """From 0 for a point guard. Each position has a fifth of the minutes, unless the table says."""
    order = np.argsort(bigness, kind="stable")
    share = np.zeros(len(order))
    share[order] = (np.cumsum(minutes[order]) - minutes[order] / 2) / minutes.sum()
    ends = np.array([[POSITIONS.index(spots[0]), POSITIONS.index(spots[-1])] for spots in allowed])
    return np.asarray(np.floor(5 * share).clip(*ends.T))


def _heights(
    config: Config, places: Column, bigness: Column, given: Sequence[int | None]
) -> Column:
    index = places.astype(int)
    usual = np.array([config.world.positions[position].height for position in POSITIONS])
    fellows = np.bincount(index, bigness) / np.maximum(np.bincount(index), 1)
    guessed = usual[index] + HEIGHT_BY_PLAY * (bigness - fellows[index])
    return np.array([height or guess for height, guess in zip(given, guessed, strict=True)], float)


def claims(totals: Totals) -> Column:
    """Each player's minutes a match, marked down if he played in few."""
    games = totals["games"]
    available = np.minimum(games / max(FULL_SEASON * np.quantile(games, 0.95), 1), 1)
    return np.asarray(totals["minutes"] / np.maximum(games, 1) * np.sqrt(available))


def rotation(claimed: Column, match_minutes: float) -> list[int]:
    """With everybody fit the claims add up to more than a match holds: reserves give way first."""
    minutes = claimed * min(1, 0.9 * match_minutes / max(claimed.max(), 1))
    cuts = np.linspace(0, 4, 200)[:, None] * (1.05 * minutes.max() - minutes)
    plans = np.maximum(np.round(minutes - cuts), 1)
    best: list[int] = (
        plans[abs(plans.sum(axis=1) - 5 * match_minutes).argmin()].astype(int).tolist()
    )
    return best

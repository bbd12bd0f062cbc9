"""config/imports.yaml: how real statistics and Basketball GM's ratings become ours."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, get_args

from pydantic import Field

from game.mods.language import _
from game.mods.problems import Fault, unknown
from game.mods.schema.base import Table
from game.mods.schema.lab import Matches
from game.mods.schema.vocabulary import Rating
from game.mods.schema.world import Level, Points

if TYPE_CHECKING:
    from game.mods.config import Config

Measure = Literal[
    "shots", "threes", "free_throws", "three_pct", "two_pct", "free_throw_pct", "assists",
    "turnovers", "offensive_rebounds", "defensive_rebounds", "steals", "blocks", "fouls",
]  # fmt: skip
Trait = Measure | Literal["minutes", "games", "size", "age", "level"]
GmRating = Literal[
    "hgt", "stre", "spd", "jmp", "endu", "ins", "dnk", "ft", "fg", "tp", "oiq", "diq", "drb", "pss",
    "reb", "blk", "stl",
]  # fmt: skip
LeagueMeasure = Literal[
    "pace", "threes", "three_point_shooting", "two_point_shooting", "free_throw_shooting",
    "shooting_fouls", "other_fouls", "steals", "other_turnovers", "blocks", "offensive_rebounds",
    "team_rebounds", "assists",
]  # fmt: skip
Slope = Annotated[float, Field(ge=-10, le=10)]
MEASURES: tuple[Measure, ...] = get_args(Measure)


class Standard(Table):
    style: str
    """The file in styles/ that the fit starts from."""
    seasons: Annotated[dict[int, str], Field(min_length=1)]
    """Those of real.yaml, by year. The nearest stands in for figures that a file lacks."""
    level: Level
    """The mean rating of the players on court."""
    budget: Annotated[int, Field(ge=1, le=10**12)]
    """An average club's, in dollars, if the file has no wages."""
    country: str = ""


class Lever(Table):
    turns: dict[Rating, Slope] = {}
    """The points by which one step of the fit moves these ratings."""
    slope: Slope = 0
    """What that step does to the log of the measure."""


class Evidence(Lever):
    doubt: Annotated[float, Field(gt=0, le=10_000)]
    """With this much of the measure's base (minutes, shots, misses) he is half believed."""
    leans: dict[Trait, Slope] = {}
    """What is expected of him beforehand, on the log, per standard deviation of these."""


class Imports(Table):
    standards: Annotated[dict[str, Standard], Field(min_length=1)]
    """By rule book. The first is for any other."""
    depth: Annotated[list[Points], Field(min_length=10, max_length=15)]
    """A made-up squad's overall ratings, above the level."""
    measures: dict[Measure, Evidence]
    from_statistics: dict[Rating, dict[Trait, Points]]
    """Points above 10 per standard deviation of each trait."""
    from_gm: dict[Rating, dict[GmRating, Points]]
    """Points above 10 per ten above 50."""
    knobs: dict[LeagueMeasure, Slope]
    """What a notch of each of lab.yaml's knobs does to the log of the league's figure."""
    follows: dict[str, dict[LeagueMeasure, Slope]] = {}
    """Other knobs of lab.yaml, turned by so much for each notch of those."""
    defence: Lever
    """For a whole team. Its measure is the team's points over its opponents'."""
    quick_rounds: list[Matches]
    """Matches before each rough correction, under the `balanced` preset."""
    rounds: Annotated[list[Matches], Field(min_length=1)]
    """And before each fine one, under the teams' own coaches."""


def faults(config: "Config") -> Iterator[Fault]:
    tables = config.imports
    for rules, standard in tables.standards.items():
        path = ("imports", "standards", rules)
        yield from unknown((*path, "style"), standard.style, config.styles)
        for name in standard.seasons.values():
            yield from unknown((*path, "seasons"), name, config.real)
    for measure in MEASURES:
        if measure not in tables.measures:
            yield Fault(("imports", "measures", measure), _("This key is missing. Add it."))

"""config/world.yaml, clubs.yaml and names.yaml: what the built-in world is generated from."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.mods.schema.base import Share, Table
from game.mods.schema.vocabulary import Rating

Position = Literal["PG", "SG", "SF", "PF", "C"]
POSITIONS: tuple[Position, ...] = ("PG", "SG", "SF", "PF", "C")

Points = Annotated[float, Field(ge=-20, le=20)]
Level = Annotated[float, Field(ge=1, le=20)]
Spread = Annotated[float, Field(ge=0, le=20)]
Chance = Annotated[float, Field(gt=0, le=1000)]
SquadSize = Annotated[int, Field(ge=5, le=20)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Words = Annotated[str, Field(min_length=1, max_length=40)]
NameList = Annotated[str, Field(pattern=r"^[^,]*[^,\s]")]


class LeaguePlan(Table):
    name: Words
    rules: str
    """A file in rules/."""
    style: str
    """A file in styles/."""
    level: Level
    """The rating of a starter of no special talent."""
    spread: Spread
    """Rating points between an average club and one whose `strength` is 1."""
    squad: tuple[SquadSize, SquadSize]
    """The fewest and the most players at a club."""
    depth: Annotated[list[Points], Field(min_length=1)]
    """Rating points above `level`, from a club's best player down."""
    home_grown: Share
    """The share of players from the club's own country."""
    imports: Annotated[dict[str, Chance], Field(min_length=1)]
    """Where the others come from, by weight."""
    fans: Level
    """The mean of the clubs' fan base and fan aggression."""
    budget: Annotated[int, Field(ge=1, le=10**12)]
    """An average club's, for a season, in dollars."""
    foreigners_allowed: Annotated[int, Field(ge=0, le=20)] | None = None


class Build(Table):
    height: Annotated[float, Field(ge=160, le=230)]
    """Centimetres."""
    ratings: dict[Rating, Points]
    """Points above the player's own level."""


class Archetype(Table):
    positions: Annotated[list[Position], Field(min_length=1)]
    star: Chance
    """His weight in the draw for a club's two best players."""
    other: Chance
    """The same for the rest of the squad."""
    height: Points = 0
    """Centimetres above his position's mean."""
    ratings: dict[Rating, Points]
    """Added to those of his position."""


class WorldPlan(Table):
    leagues: Annotated[dict[str, LeaguePlan], Field(min_length=1)]
    talent: dict[Rating, Points]
    """How much of a player's place in the depth chart shows in each rating. Left out: none."""
    quirks: Spread
    """The standard deviation of one rating around what the player's type predicts."""
    positions: dict[Position, Build]
    archetypes: dict[str, Archetype]

    @model_validator(mode="after")
    def _every_position_is_filled(self) -> Self:
        for position in POSITIONS:
            played = any(position in kind.positions for kind in self.archetypes.values())
            if not played or position not in self.positions:
                raise ValueError(f"{position} needs an entry in positions and an archetype")
        return self


class Club(Table):
    city: Words
    nickname: Words
    code: Annotated[str, Field(min_length=2, max_length=4)]
    country: str
    """A key of names.yaml."""
    colours: tuple[Colour, Colour]
    strength: Annotated[float, Field(ge=-10, le=10)] = 0
    """In standard deviations; the league's `spread` turns it into rating points."""
    enemy: str = ""


class Names(Table):
    first: NameList
    """Separated by commas."""
    last: NameList

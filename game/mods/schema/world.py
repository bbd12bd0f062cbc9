"""config/world.yaml, clubs.yaml, countries.yaml and names.yaml: what makes the built-in world."""

from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from game.mods.language import _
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
Depth = Annotated[list[Points], Field(min_length=1)]
Origins = Annotated[dict[str, Chance], Field(min_length=1)]

Region = Literal[
    "africa", "asia", "europe", "north_america", "central_america", "south_america", "oceania"
]
REGIONS: tuple[Region, ...] = get_args(Region)
MOST_TOWNS = 64


def listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]


def _towns(names: str) -> str:
    towns = listed(names)
    if len(towns) > MOST_TOWNS or any(len(town) > 40 for town in towns):
        cause = _("Write up to {limit} towns of up to 40 letters, with commas between them.")
        raise ValueError(cause.format(limit=MOST_TOWNS))
    return names


class Habits(Table):
    rules: str
    """A file in rules/."""
    style: str
    """A file in styles/."""
    spread: Spread
    """Rating points between an average club and one whose `strength` is 1."""
    squad: tuple[SquadSize, SquadSize]
    """The fewest and the most players at a club."""
    depth: Depth
    """Rating points above `level`, from a club's best player down."""
    home_grown: Share
    """The share of players from the club's own country."""
    imports: Origins
    """Where the others come from: countries or regions, by weight."""


class LeaguePlan(Table):
    """It may also set any key of `usual`."""

    name: Words
    country: str = ""
    """Left out for a league that crosses borders."""
    level: Level
    """The rating of a starter of no special talent."""
    fans: Level
    """The mean of the clubs' fan base and fan aggression."""
    budget: Annotated[int, Field(ge=1, le=10**12)]
    """An average club's, for a season, in dollars."""
    foreigners_allowed: Annotated[int, Field(ge=0, le=20)] | None = None
    towns: Annotated[str, AfterValidator(_towns)] = ""
    """Separated by commas. Each gets a club, beside those in clubs.yaml."""
    rules: str | None = None
    style: str | None = None
    spread: Spread | None = None
    squad: tuple[SquadSize, SquadSize] | None = None
    depth: Depth | None = None
    home_grown: Share | None = None
    imports: Origins | None = None

    def habits(self, usual: Habits) -> Habits:
        own = {key: value for key, value in self if key in Habits.model_fields}
        return usual.model_copy(update={k: v for k, v in own.items() if v is not None})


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
    usual: Habits
    """For a league that does not say."""
    national_squad: Annotated[int, Field(ge=5, le=40)]
    """Free agents are added until every country has so many players."""
    free_agents: Annotated[int, Field(ge=0, le=100)]
    """For each league, on top of those."""
    unemployed_managers: Annotated[int, Field(ge=0, le=100)]
    """For each league."""
    colours: Annotated[dict[str, Colour], Field(min_length=2)]
    """For national teams and the clubs of `towns`."""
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
    """A key of countries.yaml or names.yaml."""
    colours: tuple[Colour, Colour]
    strength: Annotated[float, Field(ge=-10, le=10)] = 0
    """In standard deviations; the league's `spread` turns it into rating points."""
    enemy: str = ""


class Names(Table):
    first: NameList
    """Separated by commas."""
    last: NameList
    clubs: str = ""
    """Nicknames for the clubs of a league's `towns`."""


class Country(Table):
    region: Region
    level: Level
    """The rating of its best players who have no club. Strong countries send more abroad."""
    kit: Annotated[str, Field(pattern=r"^\S{2,4} \S+ \S+$")]
    """The national team's code on a scoreboard, then two of world.yaml's `colours`."""
    names: str = ""
    """Keys of names.yaml, separated by spaces, if it has no entry of its own there."""

"""Every table under config/, by the name of its file or folder."""

from typing import Annotated

from pydantic import Field

from game.mods.schema.base import Table
from game.mods.schema.boards import Boards
from game.mods.schema.career import ClubLife
from game.mods.schema.clips import Clips
from game.mods.schema.coach import Coach
from game.mods.schema.commentary import Commentary
from game.mods.schema.competitions import Competitions
from game.mods.schema.floor import FloorPlan
from game.mods.schema.imports import Imports
from game.mods.schema.lab import Lab, Season
from game.mods.schema.match import MatchSettings
from game.mods.schema.rules import Rules
from game.mods.schema.sets import Sets
from game.mods.schema.states import Pick, Spot, State
from game.mods.schema.style import Style
from game.mods.schema.tactics import Tactics
from game.mods.schema.viewing import Viewing
from game.mods.schema.world import Club, Country, Names, WorldPlan


class Config(Table):
    states: dict[str, State]
    picks: dict[str, Pick]
    spots: dict[str, Spot]
    tactics: Tactics
    match: MatchSettings
    coach: Coach
    styles: dict[str, Style]
    rules: dict[str, Rules]
    commentary: Commentary
    viewing: Viewing
    world: WorldPlan
    clubs: dict[str, dict[str, Club]]
    countries: Annotated[dict[str, Country], Field(min_length=1)]
    names: dict[str, Names]
    competitions: Competitions
    boards: Boards
    career: ClubLife
    floor: FloorPlan
    sets: Sets
    clips: Clips
    lab: Lab
    imports: Imports
    real: dict[str, Season]

"""Every table under config/, by the name of its file or folder."""

from game.mods.schema.base import Table
from game.mods.schema.rules import Rules
from game.mods.schema.world import Club, Names, WorldPlan


class Config(Table):
    rules: dict[str, Rules]
    world: WorldPlan
    clubs: dict[str, dict[str, Club]]
    names: dict[str, Names]

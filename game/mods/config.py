"""Every table under config/, by the name of its file or folder."""

from game.mods.schema.base import Table
from game.mods.schema.rules import Rules


class Config(Table):
    rules: dict[str, Rules]

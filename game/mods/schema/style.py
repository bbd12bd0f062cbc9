"""config/styles/*.yaml: how one league plays. A style scales the tables, so mods work in all."""

from typing import Annotated

from pydantic import Field

from game.mods.schema.base import Factor, Table

Scale = Annotated[float, Field(ge=0.2, le=5)]


class Style(Table):
    weights: dict[str, Factor] = {}
    """Factors on the weight of `state.outcome`; `*` stands for any text."""
    seconds: Scale = 1
    """A factor on how long actions take."""
    assists: Scale = 1
    """How freely the scorers give assists."""
    home: Annotated[float, Field(ge=0, le=10)] = 1
    """A factor on the home crowd's push."""
    easing: Annotated[float, Field(ge=0, le=10)] = 1
    """A factor on what a lead does to both teams."""
    tempo: Annotated[float, Field(ge=0, le=4)] = 1
    """A factor on how much the pace varies from one match to the next."""
    minutes: Annotated[list[Annotated[float, Field(ge=0, le=100)]], Field(max_length=15)] = []
    """How coaches share out playing time, best player first. Only the proportions count."""

"""config/sets.yaml: where the attack stands, and what it runs away from the ball."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from game.mods.problems import Fault, unknown
from game.mods.schema.base import Table
from game.mods.schema.floor import Place, Station

if TYPE_CHECKING:
    from game.mods.config import Config


class Move(Table):
    """Run when the men at these spots have nothing to do with the ball for a while."""

    cutter: str
    to: str
    through: Annotated[list[Place], Field(max_length=6)] = []
    screener: str | None = None
    """The spot whose man screens for the cutter first."""
    weight: Annotated[float, Field(gt=0, le=1000)] = 1


class SetPlay(Table):
    spots: Annotated[dict[str, Station], Field(min_length=5, max_length=12)]
    """The first five are the set; the rest are spares, for when the ball crowds one."""
    moves: Annotated[dict[str, Move], Field(max_length=30)] = {}


Sets = Annotated[dict[str, SetPlay], Field(min_length=1)]


def faults(config: "Config") -> Iterator[Fault]:
    for name, play in config.sets.items():
        for title, move in play.moves.items():
            for field in ("cutter", "to", "screener"):
                if (spot := getattr(move, field)) is not None:
                    yield from unknown(("sets", name, "moves", title, field), spot, play.spots)

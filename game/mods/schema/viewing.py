"""config/viewing.yaml: what counts as a highlight, and when the picture stops."""

from typing import Annotated, Literal

from pydantic import Field

from game.mods.schema.base import Table, Weight

Span = Annotated[float, Field(ge=0.5, le=30)]
Feature = Literal[
    "basket", "three", "dunk", "fast_break", "lead_change", "buzzer", "block", "steal", "injury"
]


class Viewing(Table):
    interest: dict[Feature, Weight]
    """What each feature of a play adds to its interest."""
    extended: Weight
    """The least interest that extended highlights show."""
    key: Weight
    """The same for key highlights."""
    lead_in: Span
    """Seconds shown before a highlight or a replayed play."""
    linger: Span
    """Seconds shown after it."""
    close_margin: Annotated[int, Field(ge=0, le=200)]
    """Within this many points, a match's closing seconds are all shown."""
    text_speed: Annotated[float, Field(ge=0.1, le=20)]
    """Seconds of play to a real second, in text only at 1x."""

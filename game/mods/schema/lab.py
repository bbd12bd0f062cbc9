"""config/lab.yaml and real.yaml: what a fit may turn, and the real seasons to compare with."""

from typing import Annotated, Literal

from pydantic import Field

from game.mods.schema.base import Push, Table

Figure = Annotated[float, Field(ge=-1e6, le=1e6)]
Matches = Annotated[int, Field(ge=10, le=100_000)]


class Knob(Table):
    weights: dict[str, Push] = {}
    """The `state.outcome` weights it scales, each with its share of the turn."""
    setting: Literal["seconds", "assists", "home", "easing", "tempo"] | None = None
    """A key of the style that it scales."""
    step: Annotated[float, Field(ge=0.01, le=2)] = 0.4
    """One notch: on the log of the factor, but added to `home`, `easing` and `tempo`."""
    needs: str = "*"
    """It is left alone unless a target has this name; `*` stands for any text."""


class Lab(Table):
    knobs: Annotated[dict[str, Knob], Field(max_length=60)]
    notches: Annotated[float, Field(ge=1, le=12)]
    """How far any knob may turn either way."""
    stiffness: Annotated[float, Field(ge=0.01, le=100)]
    """A notch is turned only to mend a miss of this many tolerances."""
    tolerances: dict[str, Annotated[float, Field(ge=1e-4, le=10)]]
    """The figures that a fit aims at, with the relative miss that counts as one unit."""
    probes: Annotated[list[Matches], Field(min_length=1)]
    """Each time the knobs are tried out, the matches of one trial. `quick_rounds` follow."""
    quick_rounds: list[Matches]
    """Matches played before each rough correction, under the `balanced` preset."""
    rounds: list[Matches]
    """The same for the fine corrections, under the teams' own coaches."""
    check: Matches
    """Fresh matches that measure the result."""


class Season(Table):
    label: str
    source: str
    style: str = ""
    """The style that `sideline lab` sets beside this season."""
    figures: dict[str, Figure]
    """By the names that `sideline lab` prints."""
    ranges: dict[str, tuple[Figure, Figure]] = {}
    """For figures that vary from season to season: what counts as lifelike."""

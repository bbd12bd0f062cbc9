"""assets/clips.yaml: keyframed poses, and clips put together from other clips."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import Field, model_validator

from game.mods.language import _
from game.mods.problems import Fault, unknown
from game.mods.schema.base import Share, Table

if TYPE_CHECKING:
    from game.mods.config import Config

LONGEST = 10.0
# The floor asks for these by name.
NEEDED = (
    *("run", "guard", "deny", "hands_up", "screen", "box_out", "call_for_ball", "hold"),
    *("overhead", "dribble", "low_dribble", "speed_dribble", "chest_pass", "bounce_pass"),
    *("lob_pass", "hand_off", "jump_shot", "free_throw", "floater", "hook", "lay_up", "dunk"),
    *("tip_in", "heave", "contest", "block", "swipe", "rebound", "tip", "fall", "celebration"),
    "signal",
)

Moment = Annotated[float, Field(ge=0, le=LONGEST)]
Reach = Annotated[float, Field(ge=-1.2, le=1.2)]


class Key(Table):
    """A pose. What it leaves out is filled in from the keys before and after it."""

    at: Moment
    """Seconds into the clip."""
    left: tuple[Reach, Reach] | None = None
    """The left hand, in metres: forward, to his left."""
    right: tuple[Reach, Reach] | None = None
    ball: tuple[Reach, Reach, Annotated[float, Field(ge=0.1, le=3)]] | None = None
    """Forward, to his left and above his feet, if he has it."""
    lift: Annotated[float, Field(ge=0, le=1.2)] | None = None
    """How high an average jumper's feet are."""
    fallen: Share | None = None


class Clip(Table):
    """Made of `keys`, a `chain` or a `blend`; then cut, sped up and mirrored, in that order."""

    keys: Annotated[list[Key], Field(max_length=100)] = []
    chain: Annotated[list[str], Field(max_length=20)] = []
    """Other clips, one after another."""
    blend: Annotated[dict[str, Annotated[float, Field(gt=0, le=100)]], Field(max_length=20)] = {}
    """Other clips at once, each with its weight, stretched to the first one's length."""
    cut: tuple[Moment, Moment] | None = None
    """Keep only this stretch, in seconds."""
    speed: Annotated[float, Field(ge=0.1, le=10)] = 1
    mirror: bool = False
    """Swap left and right."""
    mark: Annotated[float, Field(ge=0, le=2)] | None = None
    """When the ball leaves, lands or is met, in the finished clip. Left out, it is inherited."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if sum(map(bool, (self.keys, self.chain, self.blend))) != 1:
            raise ValueError("give exactly one of keys, chain and blend")
        if any(a.at >= b.at for a, b in zip(self.keys, self.keys[1:], strict=False)):
            raise ValueError("each key must come later than the one before it")
        if self.cut and self.cut[0] >= self.cut[1]:
            raise ValueError("a cut must end after it starts")
        return self

    @property
    def parts(self) -> list[str]:
        return [*self.chain, *self.blend]


Clips = Annotated[dict[str, Clip], Field(max_length=500)]


def in_order(clips: dict[str, Clip]) -> list[str]:
    """Every clip after those it is made from."""
    return list(TopologicalSorter({n: clip.parts for n, clip in clips.items()}).static_order())


def faults(config: "Config") -> Iterator[Fault]:
    for name in NEEDED:
        if name not in config.clips:
            yield Fault(("clips",), _("The floor needs a clip called '{name}'.").format(name=name))
    for name, clip in config.clips.items():
        for part in clip.parts:
            yield from unknown(
                ("clips", name, "chain" if clip.chain else "blend"), part, config.clips
            )
    try:
        in_order(config.clips)
    except CycleError as error:
        loop = error.args[1]
        cause = _("A clip is made from itself: {loop}").format(loop=" > ".join(loop))
        yield Fault(("clips", loop[0]), cause)

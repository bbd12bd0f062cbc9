"""config/states.yaml, picks.yaml and spots.yaml: the state machine, and who and where."""

from fnmatch import fnmatchcase
from typing import Annotated, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from game.mods.schema.base import Factor, Push, Share, Span, Table, Weight
from game.mods.schema.vocabulary import SHOTS, Effect, Phase, Rating, Shown, Situation

# The compiled engine's tables have a fixed size, so that a mod never causes a recompile.
MOST_STATES = 64
MOST_OUTCOMES = 320
MOST_OUTCOMES_OF_A_STATE = 24
MOST_PICKS = 24
MOST_SPOTS = 48

# Places for `to` that are not in spots.yaml: his own spot in the set; the set's first spot;
# beside the ball handler.
OWN_SPOT, POINT, BALL = BUILT_IN_PLACES = ("spot", "point", "ball")

# What the floor can act out for each effect. The other effects have one look of their own.
SHOWN_AS: dict[str, tuple[Shown, ...]] = {
    Effect.MOVE: (
        Shown.PLAIN, Shown.SIZE_UP, Shown.WALK_UP, Shown.PUSH, Shown.DRIVE, Shown.RETREAT,
        Shown.PULL_UP, Shown.RISE_TO_SHOOT, Shown.POST_UP,
    ),
    Effect.SCREEN: (Shown.BALL_SCREEN,),
    Effect.LOOSE_BALL: (Shown.LOOSE_BALL,),
    Effect.PASS: (
        Shown.SWING, Shown.HAND_OFF, Shown.OFF_SCREEN, Shown.KICK_OUT, Shown.POST_ENTRY, Shown.CUT,
        Shown.ROLL, Shown.POP, Shown.LOB, Shown.OUTLET, Shown.PASS_AHEAD,
    ),
    **dict.fromkeys(SHOTS, (
        Shown.JUMP_SHOT, Shown.FLOATER, Shown.HOOK, Shown.LAY_UP, Shown.DUNK, Shown.TIP_IN,
        Shown.HEAVE,
    )),
}  # fmt: skip

Pushes = dict[Rating, Push]


class Outcome(Table):
    weight: Weight
    """Its odds against the state's other outcomes, for players rated 10."""
    effect: Effect = Effect.MOVE
    attacker: Pushes = {}
    """The ball handler's ratings: per point above 10, on the log of the weight."""
    defender: Pushes = {}
    """His marker's; in a zone, the average of the five."""
    attackers: Pushes = {}
    """The average of the attacking five."""
    defenders: Pushes = {}
    """The average of the defending five."""
    situation: dict[Situation, Push] = {}
    """Per unit of each, on the log of the weight."""
    orders: dict[str, Factor] = {}
    """Factors on the weight under an order of tactics.yaml, such as `role.three`."""
    seconds: Span = (0, 0)
    """The least and most it takes. Never less than the players need to get there."""
    speed: Annotated[float, Field(ge=1, le=9)] | None = None
    """The most metres a second at which he takes the ball there, if not the usual."""
    to: str | None = None
    """Where the ball ends up: a name from spots.yaml, or spot, point or ball."""
    who: str | None = None
    """The rule of picks.yaml that chooses the other player: receiver, rebounder, fouler..."""
    how: Literal[
        "bad_pass", "lost_ball", "travel", "out_of_bounds", "three_seconds", "backcourt"
    ] = "lost_ball"
    """For a steal or a turnover."""
    open: Share | None = None
    """The room it leaves the ball handler. Left out: a move keeps what he had, the rest give 0."""
    on_break: bool = False
    """Starts a fast break, which lasts until the attack settles or the ball is loose."""
    shown_as: Annotated[Shown, Field(validate_default=True)] = Shown.PLAIN
    """The floor action that acts it out. Left out: the plainest that fits the effect."""
    next: str | None = None
    """The state that follows, unless the effect makes the ball dead."""

    @field_validator("shown_as")
    @classmethod
    def _fits_the_effect(cls, shown: Shown, info: ValidationInfo) -> Shown:
        effect = info.data.get("effect", "")
        if not (fitting := SHOWN_AS.get(effect)) or shown in fitting:
            return shown
        if shown is Shown.PLAIN:
            return fitting[0]
        raise ValueError(f"`{effect}` can't be shown as {shown}. Choose from: {', '.join(fitting)}")

    @model_validator(mode="after")
    def _goes_on(self) -> Self:
        if self.effect.leads_to and self.next is None:
            raise ValueError(f"play goes on after `{self.effect}`, so name the `next` state")
        if self.next and not self.effect.leads_to:
            raise ValueError(f"the ball is dead after `{self.effect}`, so it has no `next`")
        return self


class State(Table):
    settled: bool = False
    """Nothing is under way here, so a team may run the clock down or foul on purpose."""
    outcomes: Annotated[dict[str, Outcome], Field(max_length=MOST_OUTCOMES_OF_A_STATE)]

    @property
    def phase(self) -> Phase:
        return next(iter(self.outcomes.values())).effect.phase

    @model_validator(mode="after")
    def _one_phase(self) -> Self:
        if not self.outcomes:
            raise ValueError("there is no way out of this state: give it an outcome")
        if len({outcome.effect.phase for outcome in self.outcomes.values()}) > 1:
            raise ValueError("rebounds, free throws and other play each need a state of their own")
        return self


class Pick(Table):
    ratings: Pushes = {}
    """Per point above 10, on the log of a player's chance of being the one."""
    marker: Factor = 1
    """Among defenders: the factor for the ball handler's own marker."""
    in_trouble: Factor = 1
    """Among defenders: the factor for one whom another foul would put in foul trouble."""
    nearby: bool = False
    """Among attackers: favour those at an easy passing distance."""


Metres = Annotated[float, Field(ge=0, le=20)]
Degrees = Annotated[float, Field(ge=0, le=110)]


class Spot(Table):
    distance: tuple[Metres, Metres]
    """The least and most metres from what `measured_from` names."""
    measured_from: Literal["basket", "arc", "own_basket"] = "basket"
    angle: tuple[Degrees, Degrees] | None = None
    """Degrees from the long axis, on his side of it. Left out: in line with where he is."""
    veer: Annotated[float, Field(ge=0, le=2)] = 0
    """With no angle: how far he may turn off that line, in radians or near enough."""
    stay: bool = False
    """If he is already that near the basket, or that far beyond the arc, he does not move."""


def outcome_keys(states: dict[str, State]) -> list[str]:
    """Every `state.outcome`, in the order of the engine's tables."""
    return [f"{name}.{outcome}" for name, state in states.items() for outcome in state.outcomes]


def matching(pattern: str, keys: list[str]) -> list[int]:
    """Positions of the outcomes that `state.outcome` names; `*` stands for any text."""
    if "*" not in pattern:
        return [keys.index(pattern)] if pattern in keys else []
    return [index for index, key in enumerate(keys) if fnmatchcase(key, pattern)]

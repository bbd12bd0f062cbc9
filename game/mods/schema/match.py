"""config/match.yaml: how the rules hand over to the state machine; legs, clocks and crowd."""

from typing import Annotated

from pydantic import Field

from game.mods.schema.base import Factor, Push, Seconds, Share, Table

Positive = Annotated[float, Field(ge=0.1, le=3600)]
Rate = Annotated[float, Field(ge=0, le=0.05)]


class Restarts(Table):
    """The states in which play resumes."""

    backcourt: str
    frontcourt: str
    free_throw: str
    deliberate_miss: str
    deliberate_foul: str
    heave: str


class Duties(Table):
    """The rules of picks.yaml for jobs that no state hands out."""

    inbounder: str
    receiver: str
    safe_hands: str
    """The receiver when the other team is about to foul."""
    jumper: str
    free_throw_shooter: str
    teammate: str
    """Where an outcome that needs an attacker names no `who`."""
    opponent: str
    """The same for a defender."""


class Catches(Table):
    """The spots where a throw-in is caught."""

    baseline: str
    frontcourt: str


class Timing(Table):
    run_speed: Annotated[float, Field(ge=2, le=9)]
    dribble_speed: Annotated[float, Field(ge=2, le=9)]
    first_step: Annotated[float, Field(ge=0, le=2)]
    pass_speed: Annotated[float, Field(ge=4, le=20)]
    pass_release: Positive
    flight: Positive
    flight_per_metre: Share
    take_out: Positive
    throw_in: Positive
    tip: Positive
    dribble_out: Positive
    rushed_from: Positive
    too_late: Share
    tempo: Annotated[float, Field(ge=0, le=0.2)]
    assist_window: Positive
    assist_chance: Factor


class Spacing(Table):
    pass_shortest: Positive
    pass_longest: Positive
    exchange: Share
    usual_three: Annotated[float, Field(ge=0, le=5)]
    heave_from: Positive
    heave_chance: Share
    margin: Annotated[float, Field(ge=0.1, le=0.6)]


class Legs(Table):
    drain: Rate
    per_stamina: Annotated[float, Field(ge=0, le=0.09)]
    recovery: Rate
    recovery_on_court: Rate
    wear: Share
    timeout_rest: Seconds
    break_rest: Seconds
    half_time_rest: Seconds


class Minds(Table):
    form: Push
    morale: Push
    crowd: Annotated[float, Field(ge=0, le=0.1)]
    clutch_seconds: Seconds
    clutch_margin: Factor
    biggest_lead: Factor
    load_memory: Share
    trouble_at_tip: Factor
    trouble_at_end: Factor


class Height(Table):
    average: Annotated[float, Field(ge=150, le=230)]
    per_point: Positive


class MatchSettings(Table):
    restarts: Restarts
    duties: Duties
    catches: Catches
    timing: Timing
    spacing: Spacing
    legs: Legs
    minds: Minds
    height: Height

"""config/coach.yaml: the genetic coach, the rotation, and the plain rules that override both."""

from typing import Annotated, Literal

from pydantic import Field

from game.mods.schema.base import Factor, Seconds, Share, Table

MOST_GENES = 200
MOST_RULES = 32
MOST_CASES = 64  # over all rules

Number = Annotated[float, Field(ge=-100_000, le=100_000)]
Between = tuple[Number, Number]
ANY: Between = (-100_000, 100_000)
Interval = Annotated[float, Field(ge=1, le=100_000)]
Deed = Literal[
    "rotate", "sit_foul_trouble", "rest_starters", "play_the_best", "call_timeout",
    "advance_the_ball", "miss_free_throw", "defend_with_care", "target_best_free_thrower",
    "run_out_the_clock", "name_the_shooter", "foul_worst_free_thrower",
]  # fmt: skip


class Mutation(Table):
    """The chance of each change to a new gene."""

    player: Share
    role: Share
    defence: Share
    leaders: Share
    pace: Share
    boards: Share
    fouls: Share
    match_ups: Share
    intensity: Share


class Search(Table):
    genes: Annotated[int, Field(ge=2, le=MOST_GENES)]
    children: Annotated[int, Field(ge=1, le=200)]
    best_as_parent: Share
    tournament: Annotated[int, Field(ge=1, le=20)]
    rests: bool
    patience: Annotated[int, Field(ge=1, le=10_000)]
    progress: Factor
    routine: Interval
    slowest_review: Interval
    fastest_review: Interval
    worth_changing: Factor


class Judgement(Table):
    late_clock: Annotated[float, Field(ge=0, le=0.2)]
    late_rush: Share
    usual_tiredness: Share
    penalty_share: Share
    foul_cost: Factor
    trouble_cost: Factor
    fouling_cost: Factor
    fatigue_horizon: Seconds
    urgency: Factor
    per_minute_owed: Factor
    planned_quality: Share


class Rotation(Table):
    """In seconds of playing time that a player is owed."""

    look_ahead: Seconds
    stay: Seconds
    shortest_stint: Seconds
    tired: Seconds
    unplanned: Seconds
    misfit: Seconds
    second_half_start: Seconds
    closing: Seconds
    sit: Seconds
    play_off: Annotated[float, Field(ge=1, le=3)]


class Case(Table):
    """Holds when all of its conditions do."""

    margin: Between = ANY
    """Our lead, least and most."""
    seconds_left: Between = ANY
    """In the match, or in an overtime."""
    clock: Between = ANY
    """Seconds left in the period."""
    shot_clock_off: bool | None = None
    ball: Literal["ours", "theirs"] | None = None
    in_penalty: bool | None = None
    last_free_throw: bool | None = None
    """We are about to take the last of a trip."""
    run_against: Annotated[int, Field(ge=0, le=1000)] = 0
    """At least this many unanswered points since the last timeout."""
    their_worst_free_throw: Annotated[int, Field(ge=0, le=99)] = 99
    """One of their five has a free-throw rating this low."""
    spare_timeouts: Annotated[int, Field(ge=0, le=99)] = 0
    """We have at least this many."""


class Rule(Table):
    label: str
    about: str = ""
    when: Annotated[list[Case], Field(min_length=1, max_length=MOST_CASES)]
    """It applies while any one of these holds."""
    orders: dict[str, str] = {}
    """Group to option, as in tactics.yaml."""
    do: list[Deed] = []


class Coach(Table):
    search: Search
    mutation: str
    """Which of `mutations` is in use."""
    mutations: dict[str, Mutation]
    judgement: Judgement
    rotation: Rotation
    rules: Annotated[dict[str, Rule], Field(max_length=MOST_RULES)]

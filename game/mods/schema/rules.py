"""config/rules/*.yaml: one rule book each."""

from typing import Annotated, Literal

from pydantic import Field

from game.mods.schema.base import Seconds, Table

Count = Annotated[int, Field(ge=0, le=99)]
Metres = Annotated[float, Field(gt=0, le=15)]
TieBreak = Literal[
    "head_to_head", "division_leader", "division_record", "conference_record",
    "record_against_play_off_teams", "record_among_tied", "difference_among_tied",
    "points_among_tied", "point_difference", "points_scored",
]  # fmt: skip


class Court(Table):
    """In metres."""

    length: Annotated[float, Field(ge=24, le=36)]
    width: Annotated[float, Field(ge=14, le=20)]
    hoop_from_baseline: Annotated[float, Field(ge=1, le=2.5)]
    """To the centre of the ring."""
    board_from_baseline: Metres
    free_throw_from_baseline: Annotated[float, Field(ge=4, le=8)]
    lane_width: Metres
    circle_radius: Metres
    restricted_radius: Metres
    arc: Annotated[float, Field(ge=5.5, le=9)]
    """The three-point line, from the centre of the ring."""
    corner: Annotated[float, Field(ge=5.5, le=9)]
    """The straight part of that line, from the court's long axis."""
    four_point_arc: Annotated[float, Field(ge=0, le=14)] = 0
    """A shot from beyond this counts four. 0: no such line."""

    @property
    def hoop_x(self) -> float:
        return self.length / 2 - self.hoop_from_baseline


class Clock(Table):
    periods: Annotated[int, Field(ge=1, le=8)]
    period_seconds: Annotated[float, Field(ge=30, le=1500)]
    overtime_seconds: Annotated[float, Field(ge=30, le=600)]
    shot_clock: Annotated[float, Field(ge=10, le=60)]
    shot_clock_reset: Annotated[float, Field(ge=5, le=60)]
    """After an offensive rebound off the rim, and at least this after a front-court foul."""
    held_ball_reset: Annotated[float, Field(ge=0, le=60)]
    """At least this when the attackers win the jump for a held ball."""
    backcourt_seconds: Annotated[float, Field(ge=5, le=60)]
    basket_stops_early: Seconds
    """A basket stops the clock in this many last seconds of the earlier periods."""
    basket_stops_late: Seconds
    """The same for the last period and overtime."""
    closing_seconds: Seconds
    """The "last two minutes" that several rules refer to."""


class Fouls(Table):
    foul_out: Annotated[int, Field(ge=1, le=99)]
    technicals_count: bool
    """Whether a technical counts toward fouling out and as a team foul."""
    technicals_to_eject: Annotated[int, Field(ge=1, le=99)]
    flagrants_to_eject: Annotated[int, Field(ge=1, le=99)]
    team_limit: Count
    """Team fouls in a period before the penalty."""
    overtime_limit: Count
    overtime_carries_on: bool
    """Whether overtime keeps the last period's count of team fouls."""
    closing_limit: Count
    """Team fouls allowed in a period's closing seconds when under the limit. 99: no such rule."""
    offensive_is_team_foul: bool
    away_from_play_shots: Annotated[int, Field(ge=0, le=3)]
    """Shots, by any player and with the ball, for a foul away from the play at the close."""
    take_foul_shots: Annotated[int, Field(ge=0, le=3)]
    """Shots, with the ball, for a foul that stops a break."""
    take_foul_any_shooter: bool
    defensive_three_seconds: bool
    fouled_out_may_stay: bool
    """With nobody to replace him he stays, for a technical. Otherwise the team plays short."""


class Timeouts(Table):
    first_half: Count
    second_half: Count
    """Added at half-time."""
    carry_over: bool
    """Whether those unused at half-time are kept."""
    last_period_limit: Count
    late_seconds: Seconds
    late_limit: Count
    """At most this many in the match's last `late_seconds`."""
    overtime: Count
    mandatory_at: Annotated[list[Seconds], Field(max_length=4)]
    """Clock readings by which a period must have had its first, second... timeout."""
    with_live_ball: bool
    """Whether the team in control may stop play."""
    advance_caps_shot_clock: bool
    """Whether advancing the ball after a late timeout leaves at most `shot_clock_reset`."""


class Standings(Table):
    order: Literal["win_percentage", "points"]
    points: tuple[Count, Count, Count]
    """For a win, a loss and a forfeit."""
    tie_breaks: list[TieBreak]
    """Tried in turn, and from the first again whenever one parts the teams."""
    first_among_three: list[TieBreak] = []
    """Tried before those when three or more are level."""


class Rules(Table):
    name: str
    edition: str
    court: Court
    clock: Clock
    fouls: Fouls
    timeouts: Timeouts
    possession_arrow: bool
    """Held balls and later periods follow the arrow, rather than a jump or the opening tip."""
    substitute_after_late_basket: bool
    """Whether the team that concedes in the closing seconds may substitute."""
    substitute_after_free_throw: bool
    """Whether both teams may once the last one is made."""
    dressed: Annotated[int, Field(ge=5, le=15)]
    standings: Standings

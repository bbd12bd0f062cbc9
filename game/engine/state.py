"""Everything that changes during a match, in one record that can be copied.

Places are in the attackers' frame: `u` metres from their basket toward their own, `v` across.
A slot is one of a team's five places on court; a player is his number in the match.
"""

from enum import IntEnum
from typing import Annotated

from game.engine.chance import Dice
from game.engine.log import SEATS, Entry
from game.engine.records import Byte, Doubles, Flags, Floats, Ints, Record, Small, Smalls
from game.engine.tables import CHANGING, GROUPS, LASTING, ByOutcome
from game.mods.schema.states import MOST_OUTCOMES_OF_A_STATE, MOST_PICKS

PLAYERS = 2 * SEATS
MOST_EVENTS_OF_A_STEP = 48
# No table that plays basketball comes near these. They make sure that every match ends.
MOST_OVERTIMES = 12
MOST_IN_A_PERIOD = 12_000  # steps and events together
MOST_EVENTS = (8 + MOST_OVERTIMES) * (MOST_IN_A_PERIOD + 2 * MOST_EVENTS_OF_A_STEP)


class Stage(IntEnum):
    BREAK = 0  # before a period
    LIVE = 1
    DEAD = 2  # timeouts and substitutions come next, then the restart
    FREE_THROWS = 3
    OVER = 4


class Restart(IntEnum):
    SPOT = 0  # a throw-in near where the ball is
    BASELINE = 1
    TIP_OFF = 2
    JUMP = 3  # for a held ball


class Duty(Record):
    player: Small
    role: Small  # positions in Tables.options
    intensity: Small
    marks: Small
    leader: Small


class OrderSet(Record):
    team: Annotated[Smalls, GROUPS]
    five: Annotated[list[Duty], 5]
    target: Byte  # these three are players, or NOBODY
    shooter: Byte
    foul: Byte
    miss: bool
    careful: bool
    run_out: bool


class Side(Record):
    orders: OrderSet  # in force
    wanted: OrderSet  # as last given
    unread: bool  # `wanted` is new
    announce: bool
    subs_waiting: bool
    may_substitute: bool
    wants_timeout: bool
    advance: bool
    had_timeout: bool  # in this stoppage
    score: int
    team_fouls: int
    closing_fouls: int
    timeouts: int
    late_timeouts: int
    period_timeouts: int
    technical_shots: int  # still to take
    attacks: int  # possessions ended
    deliberate_fouls: int
    free_throw_trips: int
    line_ups: int  # counts changes of the five
    changes: int  # counts changes of any order
    # Worked out from both teams' orders by `matchups.refresh`.
    weight: ByOutcome
    push: ByOutcome
    lasting_push: ByOutcome
    zone_push: ByOutcome
    zone_weight: ByOutcome
    picks: Annotated[Floats, 5, MOST_PICKS]
    marker: Annotated[Smalls, 5]  # the opponent's slot that marks each of ours
    marked: Annotated[Flags, 5]  # False: he faces the zone
    size_rank: Annotated[Ints, 5]
    target_slot: int  # our slot that their attention is on
    shooter_slot: int
    seconds: float
    hold_until: float
    fouling: bool


class Match(Record):
    dice: Dice
    seed: int
    stage: int
    state: Small
    outcome: int  # the one drawn in the last step, or -1
    period: int
    clock: float
    shot_clock: float
    now: float  # seconds played
    work: int  # steps and events in this period
    news: bool  # the ball has changed hands or gone dead
    stale: bool  # orders or line-ups have changed
    sides: Annotated[list[Side], 2]
    lasting: Annotated[Doubles, LASTING]
    run_side: int
    run_points: int
    arrow: int  # who gets the next alternating possession
    # The possession
    attack: Small
    handler: Small  # slots
    passer: int
    partner: int
    partner_pick: int
    caught_at: float
    open: float
    on_break: bool
    moving: bool
    hit_rim: bool
    backcourt: float  # seconds spent there
    flank: float
    ball_u: float
    ball_v: float
    u: Annotated[Doubles, 5]  # where each attacker was last placed, and when
    v: Annotated[Doubles, 5]
    placed_at: Annotated[Doubles, 5]
    spot: Annotated[Ints, 5]  # his place in the set's formation
    # The dead ball
    restart: int
    clock_runs: bool
    free_throws: int
    keeps_ball: bool  # after them
    tied_with: int  # the defender's slot in a held ball
    # The players
    energy: Annotated[Floats, PLAYERS]
    ceiling: Annotated[Floats, PLAYERS]
    drain: Annotated[Floats, PLAYERS]
    recovery: Annotated[Floats, PLAYERS]
    on: Annotated[Floats, PLAYERS]  # 1 or 0
    played: Annotated[Floats, PLAYERS]
    tired_at: float
    bearable_fouls: float  # more is foul trouble
    load: Annotated[Doubles, PLAYERS]
    swapped_at: Annotated[Doubles, PLAYERS]
    fouls: Annotated[Ints, PLAYERS]
    technicals: Annotated[Ints, PLAYERS]
    flagrants: Annotated[Ints, PLAYERS]
    out: Annotated[Ints, PLAYERS]  # a Detail
    own: Annotated[list[Duty], PLAYERS]  # the orders he last had, which he brings back on
    # Room to work in
    situation: Annotated[Floats, CHANGING]
    pushes: Annotated[Floats, MOST_OUTCOMES_OF_A_STATE]
    odds: Annotated[Doubles, MOST_OUTCOMES_OF_A_STATE]  # running totals
    seated: OrderSet
    event_count: int
    events: Annotated[list[Entry], MOST_EVENTS_OF_A_STEP]

"""The event log as the compiled engine writes it."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from game.engine.jit import compiled
from game.engine.records import Byte, Record

HOME, AWAY = 0, 1
NOBODY = -1
SEATS = 16  # player numbers in a match: the home team has 0 to 15, the away team 16 to 31
TICKS = 10  # the engine counts time in tenths of a second


class Kind(IntEnum):
    """`side` is always `player`'s team, or the team itself where there is no player."""

    ACTION = 0  # the ball handler moves; for the floor, and left out of events.csv
    PERIOD_START = 1
    PERIOD_END = 2
    JUMP_BALL = 3  # `player` beats `other` at (x, y); `value` is the team-mate who collects it
    INJURY = 4
    ON = 5  # `value` is the slot, 0 to 4; `other` is whom he replaces
    OFF = 6
    PASS = 7
    SHOT = 8  # logged at the release; `other` assisted or blocked
    FREE_THROW = 9  # `value` is how many of the trip's shots are still to come
    REBOUND = 10
    TURNOVER = 11  # `other` stole it, and has the ball at (x, y)
    FOUL = 12  # `value` is the free throws awarded
    TIMEOUT = 13
    ORDERS = 14  # `value` has a bit for each Changed


class Detail(IntEnum):
    NONE = 0
    # Rebounds
    OFFENSIVE = 1  # also a foul
    DEFENSIVE = 2
    # Fouls
    SHOOTING = 3
    PERSONAL = 4
    LOOSE_BALL = 5
    INTENTIONAL = 6
    FLAGRANT = 7
    TECHNICAL = 8  # also a free throw with nobody lined up
    # Turnovers
    BAD_PASS = 9
    LOST_BALL = 10
    OFFENSIVE_FOUL = 11
    TRAVEL = 12
    OUT_OF_BOUNDS = 13
    THREE_SECONDS = 14
    BACKCOURT = 15
    SHOT_CLOCK = 16
    HELD_BALL = 17
    # Leaving the court
    FOULED_OUT = 18
    EJECTED = 19
    INJURED = 20
    # Timeouts
    MANDATORY = 21
    # Periods
    FINAL = 22
    FORFEIT = 23  # `side` has too few players left


class Changed(IntEnum):
    """Bit numbers in an `orders` event's value."""

    PACE = 0
    BOARDS = 1
    DEFENCE = 2
    FOULS = 3
    SET = 4
    ATTENTION = 5
    ROLES = 6
    MATCH_UPS = 7
    LEADERS = 8
    INTENSITY = 9
    PLAY = 10


class Entry(Record):
    kind: Byte
    detail: Byte
    shown: Byte  # position in vocabulary.Shown
    side: Byte
    player: Byte
    other: Byte
    made: Byte
    period: Byte
    attack: Byte  # the side whose possession it was
    on_break: Byte  # 1 during a fast break
    value: Annotated[int, np.int16]
    clock: Annotated[int, np.int16]  # ticks left in the period
    shot_clock: Annotated[int, np.int16]  # ticks
    x: Annotated[float, np.float32]  # metres from centre court
    y: Annotated[float, np.float32]


@compiled
def attack_sign(side: int, period: int, periods: int) -> int:
    """+1 if `side` attacks the basket at positive x. Teams change ends at half-time."""
    second_half = period > (periods + 1) // 2
    return 1 if (side == HOME) != second_half else -1

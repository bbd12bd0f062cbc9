"""The words that tables may use and code must understand."""

from enum import StrEnum, auto


class Rating(StrEnum):
    """What a player brings to a match, from 1 to 20. Height is put on the same scale."""

    BLOCKING = auto()
    DEFENSIVE_REBOUNDING = auto()
    MARKING = auto()
    STEALING = auto()
    BALL_HANDLING = auto()
    DRIVE = auto()
    OFFENSIVE_REBOUNDING = auto()
    PASSING = auto()
    FREE_THROW = auto()
    TWO_POINT = auto()
    INSIDE = auto()
    THREE_POINT = auto()
    JUMP = auto()
    SPEED = auto()
    QUICKNESS = auto()
    POWER = auto()
    STAMINA = auto()
    INJURY_RISK = auto()
    FORM = auto()
    EXPERIENCE = auto()
    MORALE = auto()
    CLUTCH = auto()
    TEMPERAMENT = auto()
    """High is calm."""
    HEIGHT = auto()


class Shown(StrEnum):
    """How the floor acts out the lead-up to an event."""

    PLAIN = auto()
    """Nothing beyond what the event's kind says."""

    # `action` events: `player` has the ball throughout and is at (x, y) at the event's clock.
    TAKE_OUT = auto()
    """He fetches the ball and stands out of bounds; a `throw_in` pass follows."""
    WALK_UP = auto()
    PUSH = auto()
    """He brings it up at a run."""
    SIZE_UP = auto()
    """He holds or dribbles it, near where he is."""
    RISE_TO_SHOOT = auto()
    PULL_UP = auto()
    """He dribbles to his spot for a jumper."""
    DRIVE = auto()
    RETREAT = auto()
    """Cut off, he dribbles back out."""
    BALL_SCREEN = auto()
    """He comes off a screen set by `other`."""
    POST_UP = auto()
    """He backs his man down."""
    DEFLECTION = auto()
    """`other` knocks the ball out of bounds near (x, y); his team keeps it."""
    LOOSE_BALL = auto()
    """`other` pokes the ball away and he gets it back at (x, y)."""

    # `pass` events: `other` catches it at (x, y) at the event's clock.
    THROW_IN = auto()
    OUTLET = auto()
    PASS_AHEAD = auto()
    SWING = auto()
    HAND_OFF = auto()
    OFF_SCREEN = auto()
    """The receiver comes off a team-mate's screen."""
    KICK_OUT = auto()
    POST_ENTRY = auto()
    CUT = auto()
    ROLL = auto()
    POP = auto()
    LOB = auto()

    # `shot` events, and `foul` events on a shooter who missed.
    JUMP_SHOT = auto()
    FLOATER = auto()
    HOOK = auto()
    LAY_UP = auto()
    DUNK = auto()
    TIP_IN = auto()
    HEAVE = auto()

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
    # Habits: what he likes to do, not how well. At 10 he does as his skills suggest.
    USAGE = auto()
    """How much he looks for his own shot."""
    PLAYMAKING = auto()
    """How much the attack runs through his hands."""
    THREE_POINT_HABIT = auto()
    """How many of his shots are threes."""
    DRAWING_FOULS = auto()


HABITS = (Rating.USAGE, Rating.PLAYMAKING, Rating.THREE_POINT_HABIT, Rating.DRAWING_FOULS)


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


class Situation(StrEnum):
    """What else can push a weight. Each is 0 in an ordinary moment."""

    # These change from step to step.
    OPEN = auto()
    """How much room the last action made for the ball handler, 0 to 1."""
    RUSHED = auto()
    """Rises from 0 to 1 over the last seconds of the shot clock or the period."""
    TIRED = auto()
    """1 minus the ball handler's energy."""
    DEFENDER_TIRED = auto()
    OVERUSE = auto()
    """1 for each tenth of his team's recent plays that he has finished beyond a fifth."""
    CLUTCH = auto()
    """His clutch rating above 10, when the match is late and close."""
    CAREFUL = auto()
    """1 when his defender is in foul trouble or told not to foul."""
    LEAD = auto()
    """The attackers' lead, in tens of points."""
    DEPTH = auto()
    """How many metres farther out he is than the usual three."""
    # These hold for a whole match.
    HOME = auto()
    """1 for the home team before an ordinary crowd, -1 for the visitors."""
    COHESION = auto()
    """The attackers' cohesion less the defenders'."""
    PSYCHOLOGY = auto()
    """The same for the two managers' psychology."""
    TEMPO = auto()
    """How open the match is, in standard deviations. Both teams share it."""
    WHISTLE = auto()
    """How strict the referees are, in standard deviations."""


class Phase(StrEnum):
    """Where the ball is. All the outcomes of a state belong to one phase."""

    HELD = auto()
    LOOSE = auto()
    FREE_THROW = auto()


class Effect(StrEnum):
    """What an outcome does to the match."""

    MOVE = auto()
    SCREEN = auto()
    PASS = auto()
    LOOSE_BALL = auto()
    SCORE = auto()
    AND_ONE = auto()
    MISS = auto()
    BLOCK = auto()
    SHOOTING_FOUL = auto()
    STEAL = auto()
    TURNOVER = auto()
    OFFENSIVE_FOUL = auto()
    FOUL = auto()
    DELIBERATE_FOUL = auto()
    TAKE_FOUL = auto()
    CLEAR_PATH_FOUL = auto()
    FLAGRANT_FOUL = auto()
    DISQUALIFYING_FOUL = auto()
    TECHNICAL_ON_DEFENCE = auto()
    TECHNICAL_ON_ATTACK = auto()
    DEFENSIVE_THREE_SECONDS = auto()
    DEFLECTION = auto()
    HELD_BALL = auto()
    INJURY_ON_ATTACK = auto()
    INJURY_ON_DEFENCE = auto()
    OFFENSIVE_REBOUND = auto()
    DEFENSIVE_REBOUND = auto()
    OUT_OFF_DEFENCE = auto()
    OUT_OFF_ATTACK = auto()
    REBOUND_FOUL_ON_DEFENCE = auto()
    REBOUND_FOUL_ON_ATTACK = auto()
    FREE_THROW_MADE = auto()
    FREE_THROW_MISSED = auto()

    @property
    def phase(self) -> Phase:
        if "free_throw" in self.value:
            return Phase.FREE_THROW
        return Phase.LOOSE if "rebound" in self.value or "out_off" in self.value else Phase.HELD

    @property
    def leads_to(self) -> Phase | None:
        """The phase of its `next` state. None: the ball is dead, and the rules say what is next."""
        if self in (Effect.MISS, Effect.BLOCK, Effect.FREE_THROW_MISSED):
            return Phase.LOOSE
        return Phase.HELD if self in _KEEP_PLAYING else None


_KEEP_PLAYING = (
    Effect.MOVE, Effect.SCREEN, Effect.PASS, Effect.LOOSE_BALL, Effect.STEAL,
    Effect.OFFENSIVE_REBOUND, Effect.DEFENSIVE_REBOUND,
)  # fmt: skip
SHOTS = (Effect.SCORE, Effect.AND_ONE, Effect.MISS, Effect.BLOCK, Effect.SHOOTING_FOUL)

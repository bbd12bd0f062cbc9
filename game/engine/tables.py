"""What holds for a whole match, as the compiled engine reads it. `build.py` fills it in."""

from typing import Annotated

import numpy as np

from game.engine.log import SEATS
from game.engine.records import Doubles, Floats, Index, Ints, Record, numbered
from game.mods.schema import match, vocabulary
from game.mods.schema.rules import Rules
from game.mods.schema.states import MOST_OUTCOMES, MOST_PICKS, MOST_SPOTS, MOST_STATES
from game.mods.schema.tactics import MOST_OPTIONS, TEAM_GROUPS

Effect = numbered("Effect", vocabulary.Effect)
Phase = numbered("Phase", vocabulary.Phase)
Shown = numbered("Shown", vocabulary.Shown)
Situation = numbered("Situation", vocabulary.Situation)
Group = numbered("Group", TEAM_GROUPS)
Marking = numbered("Marking", ("man", "zone", "target"))
Origin = numbered("Origin", ("basket", "arc", "own_basket"))

AVERAGE = 10  # the rating that pushes nothing
RATINGS = len(vocabulary.Rating) - len(vocabulary.HABITS)  # habits come last and win no match-up
CHANGING = int(Situation.HOME)  # how many situations change from step to step
LASTING = len(Situation) - CHANGING
GROUPS = len(TEAM_GROUPS)
NO_OPTION = MOST_OPTIONS  # an option that does nothing

# An outcome's `to`, where it is not a spot.
NOWHERE, OWN_SPOT, POINT, BALL = -1, -2, -3, -4

# Each side's last seat is never dressed. It fills a slot when the team plays short.
EMPTY_SEAT = SEATS - 1

ByOutcome = Annotated[Floats, MOST_OUTCOMES]


class Outcome(Record):
    needs: float  # seconds from here to a shot
    least: float
    most: float
    speed: float
    open: float  # below 0: as it was
    effect: int
    detail: int
    shown: int
    to: int
    who: int
    next: int
    on_break: bool


class Term(Record):
    """One changing situation's push on one outcome. Most outcomes have few."""

    outcome: Index  # within its state
    situation: Index
    push: Annotated[float, np.float32]


class State(Record):
    first: Index
    count: Index
    first_term: Index
    last_term: Index
    phase: int
    needs: float  # the least that any outcome needs
    settled: bool
    shooting: bool


class Pick(Record):
    marker: float
    in_trouble: float
    nearby: bool


class Spot(Record):
    near: float
    far: float
    origin: int
    angled: bool
    stay: bool
    veer: float
    edges: Annotated[Doubles, 2, 2]  # unit vectors of the least and greatest angle
    u: float  # its middle
    v: float


class Option(Record):
    attack: ByOutcome  # for attention: while a team-mate of the target has the ball
    defence: ByOutcome
    picks: Annotated[Floats, MOST_PICKS]
    seconds: float
    effort: float
    hold_until: float
    marking: int
    foul_at_once: bool
    changes_attack: bool
    changes_defence: bool
    formation: Annotated[Ints, 5]
    flanks: Annotated[Doubles, 5]


class Player(Record):
    """His ratings, already multiplied into every outcome's and pick's coefficients."""

    attack: ByOutcome
    defence: ByOutcome
    attack_five: ByOutcome  # his fifth of the team's push
    defence_five: ByOutcome
    picks: Annotated[Floats, MOST_PICKS]
    ratings: Annotated[Floats, RATINGS]  # above 10
    clutch: float
    drain: float
    stature: float  # 0 for a point guard to 4 for a centre, shaded by height
    threat: float  # what his attack is worth beside his team-mates'
    dressed: bool


class Squad(Record):
    players: Annotated[list[Player], SEATS]
    cohesion: float
    psychology: float
    crowd: float


class Restarts(Record):
    backcourt: int
    frontcourt: int
    free_throw: int
    deliberate_miss: int
    deliberate_foul: int
    heave: int


class Duties(Record):
    inbounder: int
    receiver: int
    safe_hands: int
    jumper: int
    free_throw_shooter: int
    teammate: int
    opponent: int


class Catches(Record):
    baseline: int
    frontcourt: int


class Tables(Record):
    outcome_count: int
    pick_count: int
    states: Annotated[list[State], MOST_STATES]
    outcomes: Annotated[list[Outcome], MOST_OUTCOMES]
    terms: Annotated[list[Term], MOST_OUTCOMES * CHANGING]
    weight: ByOutcome
    lasting: Annotated[Floats, LASTING, MOST_OUTCOMES]
    picks: Annotated[list[Pick], MOST_PICKS]
    spots: Annotated[list[Spot], MOST_SPOTS]
    options: Annotated[list[Option], MOST_OPTIONS + 1]
    defaults: Annotated[Ints, GROUPS]
    default_role: int
    default_intensity: int
    leader: int
    shooter: int
    decoy: int
    restarts: Restarts
    duties: Duties
    catches: Catches
    rules: Rules
    mandatory_at: Annotated[Doubles, 5]  # ends with -1
    hoop_x: float
    timing: match.Timing
    spacing: match.Spacing
    legs: match.Legs
    minds: match.Minds
    seconds: float  # the style's factor
    # The two teams, set for each match.
    players: Annotated[list[Player], 2 * SEATS]
    edge: Annotated[Doubles, LASTING]  # the home team's crowd, cohesion and psychology

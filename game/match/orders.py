"""What a coach decides. Names are keys of tactics.yaml; players are their numbers in the match."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class PlayerOrders:
    player: int
    role: str
    marks: int  # the slot, 0 to 4, of the opponent he marks
    leader: bool
    intensity: str


@dataclass(frozen=True)
class Play:
    """Drawn up for one possession: the team's next attack, or next defence for `foul`."""

    shooter: int | None = None
    shot: str = "any"
    timing: str = "any"
    foul: int | None = None  # the opponent to foul at once
    miss: bool = False  # the next last free throw, on purpose


@dataclass(frozen=True)
class Orders:
    pace: str
    boards: str  # what to do after a shot
    defence: str
    fouls: str
    set: str
    attention: str  # what the defence does about `target`: none, sag, deny or double
    target: int | None  # an opponent, also the box-and-one's man; None: their main threat
    five: tuple[PlayerOrders, ...]  # by slot; NOBODY fills a slot when the team plays short
    play: Play = Play()


@dataclass(frozen=True)
class Plan:
    """Made before the match. Players are ids, so that it carries over; blanks are filled in."""

    dressed: tuple[str, ...] = ()
    starters: tuple[str, ...] = ()
    minutes: dict[str, float] = field(default_factory=dict)
    preset: str = "balanced"
    switched_off: frozenset[str] = frozenset()  # names of automatic rules in coach.yaml

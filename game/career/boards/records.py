"""What a career keeps of boards and jobs."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from game.mods.language import N_, _


@dataclass(frozen=True)
class Board:
    id: str  # the team's
    confidence: int  # in its manager, from 0 to 100
    stature: float  # the squad's rating when the aim was set
    since: date  # when the manager came
    counted: date  # the games up to this day are in `won` and `lost`, and in his score
    place: int = 0  # that it expects in its league; 0 for a team that has none
    won: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Reputation:
    id: str  # the manager's
    level: float  # the stature of team that he is thought fit for
    approached: date  # when he last had an offer, or changed jobs
    points: int = 0  # toward his world rank, from past seasons


@dataclass(frozen=True)
class Vacancy:
    id: str  # the team's
    since: date
    until: date
    applicants: tuple[str, ...] = ()
    ruled_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class JobOffer:
    id: str
    manager: str
    team: str
    until: date


class Ending(StrEnum):
    SACKED = auto()
    RESIGNED = auto()
    MOVED = auto()
    REPLACED = auto()
    RETIRED = auto()

    @property
    def label(self) -> str:
        return _(LABELS[self])


LABELS = {
    Ending.SACKED: N_("Sacked"),
    Ending.RESIGNED: N_("Resigned"),
    Ending.MOVED: N_("Moved on"),
    Ending.REPLACED: N_("Replaced"),
    Ending.RETIRED: N_("Retired"),
}


@dataclass(frozen=True)
class Spell:
    """One manager's time with one team."""

    manager: str
    name: str
    team: str
    start: date
    won: int
    lost: int
    end: date | None = None
    ending: Ending | None = None

"""The records that every part of a career shares.

Saves store records by class and field name. A new field needs a default.
"""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto

from game.match.orders import Plan


@dataclass(frozen=True)
class Clock:
    id: str
    seed: int
    today: date
    season: int  # the year in which it began
    first_season: int
    league: str = ""  # the one league that hosts the career; empty for the whole world
    serial: int = 0  # the last number given to a new record


@dataclass(frozen=True)
class Game:
    """A match on the calendar."""

    id: str
    day: date
    competition: str
    stage: str
    home: str
    away: str
    round: int = 0  # from 1, within the stage
    group: str = ""  # its group, or its tie in a knock-out
    neutral: bool = False
    play_off: bool = False
    score: tuple[int, int] | None = None  # never level
    overtimes: int = 0
    forfeit: bool = False  # by the loser

    @property
    def teams(self) -> tuple[str, str]:
        return self.home, self.away

    @property
    def winner(self) -> str:
        return self.teams[self.score[1] > self.score[0]] if self.score else ""

    @property
    def loser(self) -> str:
        return self.teams[self.score[1] < self.score[0]] if self.score else ""


@dataclass(frozen=True)
class Outing:
    """What a match of today leaves for the clubs to deal with. It is not stored."""

    game: Game
    minutes: dict[str, float]  # by player, for those who played
    marks: dict[str, float]  # his game score
    hurt: tuple[str, ...]


@dataclass(frozen=True)
class Injury:
    id: str  # the player's
    kind: str
    back: date


class Chore(StrEnum):
    """What the assistant can take over."""

    MATCHES = auto()
    CONTRACTS = auto()
    TRANSFERS = auto()
    TRAINING = auto()
    DRAFT = auto()
    CALL_UPS = auto()
    JOBS = auto()


@dataclass(frozen=True)
class Human:
    id: str  # the manager's
    delegated: frozenset[Chore] = frozenset()


@dataclass(frozen=True)
class TeamPlan:
    id: str  # the team's
    plan: Plan


@dataclass(frozen=True)
class Letter:
    """`subject` and `body` are English, and are translated and filled in when read."""

    id: str
    to: str  # a human manager
    day: date
    subject: str
    body: str
    values: dict[str, str | int] = field(default_factory=dict)
    sums: dict[str, int] = field(default_factory=dict)  # dollars
    days: dict[str, date] = field(default_factory=dict)
    about: str = ""  # the page it leads to, such as "player:ID", "team:ID" or "draft:"
    read: bool = False
    nations: dict[str, str] = field(default_factory=dict)  # values that name a country: its code


@dataclass(frozen=True)
class Decision:
    """Continue stops for it. Whoever raised it drops it, once answered or out of date."""

    id: str
    to: str
    chore: Chore
    kind: str
    subject: str = ""  # the id of what it is about

"""What a career keeps of its competitions."""

from dataclasses import dataclass, field
from datetime import date

from game.mods.schema.competitions import Competition

Divisions = dict[str, tuple[str, str]]  # each team's conference and division


@dataclass(frozen=True)
class Charter:
    """A competition that this career holds, with its stages spelt out."""

    id: str
    definition: Competition


@dataclass(frozen=True)
class Row:
    team: str
    won: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    points: int = 0
    form: str = ""  # the last five, such as "WWLWL", with the latest last
    division: str = ""

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    @property
    def share(self) -> float:
        return self.won / self.played if self.played else 0.0


@dataclass(frozen=True)
class Tie:
    id: str  # the `group` of its games
    teams: tuple[str, str]  # the first has the home advantage
    slots: tuple[int, int]  # the winner's and the loser's
    # These two are filled in when the whole round is over.
    score: tuple[int, int] | None = None
    winner: str = ""


@dataclass(frozen=True)
class Phase:
    """One stage of one edition."""

    stage: str
    teams: tuple[str, ...]  # by seed
    dates: tuple[date, date]
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    tables: dict[str, tuple[Row, ...]] = field(default_factory=dict)  # once they are final
    slots: tuple[str, ...] = ()  # the bracket as it stands
    rounds: tuple[tuple[Tie, ...], ...] = ()


@dataclass(frozen=True)
class Edition:
    """The latest one of a competition. Once it has ended it is in the history too."""

    id: str  # the competition's
    season: int
    entrants: tuple[str, ...]  # by seed
    awaits: tuple[str, ...] = ()  # competitions of this season that will send more
    order: tuple[str, ...] = ()  # as the finished stages have left it
    left: int = 0  # how many of those are still in it
    divisions: Divisions = field(default_factory=dict)
    phases: tuple[Phase, ...] = ()
    ended: date | None = None
    champion: str = ""  # a qualifying competition has none


@dataclass(frozen=True)
class Honour:
    competition: str
    season: int
    champion: str
    runner_up: str
    manager: str
    manager_name: str


@dataclass(frozen=True)
class Finish:
    competition: str
    season: int
    team: str
    place: int
    of: int

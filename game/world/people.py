"""Players, teams and managers. Ratings and levels run from 1 to 20; money is in dollars.

Fields with a default are those that a roster may come without.
"""

from dataclasses import dataclass, field, fields, replace
from itertools import count
from operator import attrgetter
from typing import Any, Literal

from game.mods.schema.style import Style
from game.mods.schema.vocabulary import Rating
from game.mods.schema.world import POSITIONS, Position

__all__ = ["POSITIONS", "Club", "League", "Manager", "Person", "Player", "Position", "Team"]

FinancialStatus = Literal["poor", "stable", "rich"]


@dataclass(frozen=True)
class Person:
    id: str
    first_name: str
    last_name: str

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


@dataclass(frozen=True)
class Player(Person):
    number: int
    position: Position
    height: int  # centimetres
    ratings: dict[Rating, int]  # all but height; a habit that is left out is 10
    team: str = ""  # its id; empty for a free agent
    nationality: str = ""  # ISO 3166 code of the country he may play for
    citizenship: str = ""  # the passport that limits on foreigners go by
    age: int = 25
    potential: int = 10
    previous_teams: tuple[str, ...] = ()
    national_appearances: int = 0
    new_player: bool = False  # still settling in
    contract_years: int = 1
    club_fee: int = 0
    wage: int = 0  # a season
    minutes: int = 0  # planned for him in a match; 0 leaves it to the coach


@dataclass(frozen=True)
class Manager(Person):
    coaching: int
    psychology: int
    training: int = 10
    youth_development: int = 10
    nationality: str = ""
    age: int = 50
    team: str = ""
    national_team: str = ""
    seasons_at_club: int = 0
    seasons_with_national_team: int = 0
    world_rank: int = 0  # 0: not ranked
    season_score: int = 0
    career_score: int = 0


@dataclass(frozen=True)
class Club:
    """A club or a national team, without its people."""

    id: str
    city: str
    nickname: str
    primary_colour: str  # "#rrggbb"
    secondary_colour: str
    cohesion: int
    fan_base: int
    fan_aggression: int
    code: str = ""  # three letters for a scoreboard; read it through `short_name`
    country: str = ""
    stadium: str = ""
    enemy_team: str = ""  # its id
    owner: str = ""
    established: int = 0
    worth: int = 0
    season_budget: int = 0
    starting_balance: int = 0
    financial_status: FinancialStatus = "stable"
    performance: int = 10
    foreigners_allowed: int | None = None  # None: no limit
    facilities: int = 10
    academy: int = 10
    medical_staff: int = 10
    finance_staff: int = 10
    league: str = ""  # its id; empty for a club outside any league, and for a national team
    national: bool = False  # the team of `country`

    @property
    def name(self) -> str:
        return f"{self.city} {self.nickname}".strip()

    @property
    def short_name(self) -> str:
        return self.code or self.name[:3].upper()

    def alone(self) -> "Club":
        return Club(*_OF_A_CLUB(self))

    def staffed(self, manager: Manager, players: tuple[Player, ...]) -> "Team":
        players = _in_own_shirts(players) if self.national else players
        return Team(*_OF_A_CLUB(self), manager=manager, players=players)


_OF_A_CLUB = attrgetter(*(each.name for each in fields(Club)))


def _in_own_shirts(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Men from different clubs may wear one number. The first keeps it."""
    wearers = {player.number: player for player in reversed(players)}
    free = (number for number in count(4) if number not in wearers)
    return tuple(p if wearers[p.number] is p else replace(p, number=next(free)) for p in players)


@dataclass(frozen=True, kw_only=True)
class Team(Club):
    manager: Manager
    players: tuple[Player, ...]


@dataclass(frozen=True)
class League:
    id: str
    name: str
    rules: str  # a file in config/rules/
    style: str  # a file in config/styles/
    teams: tuple[Team, ...]
    country: str = ""  # empty for one that crosses borders
    own_style: Style | None = None  # fitted on import; it stands in for `style`


@dataclass(frozen=True)
class OwnCompetition:
    """A world's own definition, laid over those in config/competitions/."""

    id: str
    definition: dict[str, Any] | None  # as in the YAML; None: this world does not hold it


Record = Player | Manager | Club | League | OwnCompetition


@dataclass
class Records:
    """A world, or a part of one. The leagues' `teams` are empty: see `Club.league`."""

    leagues: list[League] = field(default_factory=list)
    clubs: list[Club] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    managers: list[Manager] = field(default_factory=list)

    def add(self, team: Team) -> None:
        self.clubs.append(team.alone())
        self.players += team.players
        if team.manager.team == team.id:  # a caretaker is not stored
            self.managers.append(team.manager)

    def flat(self) -> list[Record]:
        return [*self.leagues, *self.clubs, *self.players, *self.managers]

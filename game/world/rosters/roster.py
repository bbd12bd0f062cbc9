"""A league as a file gives it, before the gaps are filled and the fit is made."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError, suggest
from game.mods.schema.imports import Measure, Standard
from game.world.people import Club, Player
from game.world.rosters.report import Report, note
from game.world.rosters.totals import COUNTED
from game.world.spelling import slug, unused

MOST_CLUBS = 400
LARGEST_SQUAD = 18
LONG_MATCH = 44  # minutes: between FIBA's and the NBA's
OVERTIME = 1.006  # how much longer than its periods the average match lasts
LONGEST_SLUG = 30
NO_NUMBER = -1


@dataclass(frozen=True)
class Request:
    league: str  # its id
    name: str
    rules: str = ""  # empty: judge by the file
    season: str = ""  # empty: the file's latest
    code_page: str = ""  # empty: judge by the names


@dataclass(frozen=True)
class NamePool:
    """For made-up players, where a file brings its own names."""

    share: float
    first: list[str]
    last: list[str]


@dataclass
class Roster:
    """In its records 0 stands for a wage, contract or potential that the file does not give."""

    request: Request
    report: Report
    rules: str = ""
    country: str = ""
    clubs: dict[str, Club] = field(default_factory=dict)
    players: dict[str, Player] = field(default_factory=dict)
    conferences: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # and divisions
    budget: int = 0  # a club's, if the file says
    names: dict[str, NamePool] = field(default_factory=dict)  # by country
    shorter: int = 0  # centimetres off a made-up player's height
    # What the fit aims at.
    rates: dict[str, float] = field(default_factory=dict)  # for a minute of one player
    measures: dict[str, dict[Measure, float]] = field(default_factory=dict)  # logs, by player
    edges: dict[str, float] = field(default_factory=dict)  # by club: see measures.edges

    def new_id(self, name: str, taken: Container[str]) -> str:
        """The same at every import, so that the next one updates him."""
        return unused(f"{self.request.league}.{slug(name)[:LONGEST_SLUG] or 'x'}", taken)

    def add_club(self, city: str, nickname: str = "", code: str = "") -> Club:
        key = self.new_id(f"{city} {nickname}", self.clubs)
        self.clubs[key] = Club(
            key, city, nickname, "", "", cohesion=10, fan_base=10, fan_aggression=10,
            code=code if code.isalnum() and 2 <= len(code) <= 4 else "", league=self.request.league,
        )  # fmt: skip
        return self.clubs[key]

    def squad(self, club: str) -> list[Player]:
        return [player for player in self.players.values() if player.team == club]

    def note_size(self) -> None:
        line = _("Players: {players}. Teams: {teams}.")
        self.report.read.insert(0, line.format(players=len(self.players), teams=len(self.clubs)))

    def release(self, spare: list[Player]) -> None:
        for player in spare:
            past = (*player.previous_teams, player.team)
            self.players[player.id] = replace(player, team="", previous_teams=past)
        cause = _("A squad holds 18, so the least used are free agents ({count}): {list}.")
        note(self.report.assumed, cause, (player.name for player in spare))

    def choose_rules(self, config: Config, likely: str) -> None:
        self.rules = self.request.rules or likely
        if self.rules not in config.rules:
            cause = _("There is no {kind} called '{name}'.")
            cause = cause.format(kind=_("rule book"), name=self.rules)
            raise BadInputError(f"{cause} {suggest(self.rules, config.rules)}")
        if not self.request.rules:
            cause = _("The rule book is {rules}, going by the length of the matches.")
            self.report.assumed.append(cause.format(rules=self.rules.upper()))


def standard(config: Config, rules: str) -> Standard:
    standards = config.imports.standards
    return standards.get(rules) or next(iter(standards.values()))


def match_minutes(config: Config, rules: str) -> float:
    clock = config.rules[rules].clock
    return clock.periods * clock.period_seconds / 60


def usual_rates(config: Config, rules: str, year: int = 9999) -> tuple[str, dict[str, float]]:
    """The nearest real season's name, and its figures for a minute of one player."""
    seasons = standard(config, rules).seasons
    season = config.real[seasons[min(seasons, key=lambda known: abs(known - year))]]
    minutes = 5 * OVERTIME * match_minutes(config, rules)
    return season.label, {name: season.figures.get(name, 1) / minutes for name in COUNTED}

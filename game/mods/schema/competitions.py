"""config/competitions/: who plays whom, when, and what for."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import TYPE_CHECKING, Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.mods.language import _
from game.mods.problems import Fault, Key, unknown
from game.mods.schema.base import Table
from game.mods.schema.world import Region

if TYPE_CHECKING:
    from game.mods.config import Config

StageKind = Literal["round_robin", "groups", "knock_out", "series", "play_in"]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
FIRST_MONTH = 7  # of a season


def in_season(day: str, season: int = 2001) -> date:
    """The date of "10-21" in the season that began in that year."""
    month, number = map(int, day.split("-"))
    return date(season + (month < FIRST_MONTH), month, number)


def season_of(day: date) -> int:
    return day.year - (day.month < FIRST_MONTH)


def _day(text: str) -> str:
    try:
        if re.fullmatch(r"\d\d?-\d\d?", text):
            return in_season(text).strftime("%m-%d")
    except ValueError:
        pass
    raise ValueError(_("Write a day of every year as month-day, such as 10-21 for 21 October."))


def _in_order(dates: tuple[str, str]) -> tuple[str, str]:
    if in_season(dates[0]) > in_season(dates[1]):
        raise ValueError(_("Write the first day first. A season runs from 07-01 to 06-30."))
    return dates


def _odd(games: int) -> int:
    if games % 2 == 0:
        raise ValueError(_("A series needs an odd number of games."))
    return games


Day = Annotated[str, AfterValidator(_day)]
Dates = Annotated[tuple[Day, Day], AfterValidator(_in_order)]
Number = Annotated[int, Field(ge=0, le=1000)]
Places = Annotated[int, Field(ge=1, le=1000)] | Literal["all"]
BestOf = Annotated[int, Field(ge=1, le=9), AfterValidator(_odd)]
Id = Annotated[str, Field(pattern=r"^[^;]+$")]
Name = Annotated[str, Field(max_length=80)]


class Stage(Table):
    """It takes the best teams so far, and puts them in a new order."""

    kind: StageKind
    name: Name = ""
    """Default: that of its kind."""
    teams: Number = 0
    """How many take part. 0: all who are left."""
    dates: Dates | None = None
    """First and last day. Default: its share of the competition's."""
    meetings: Annotated[int, Field(ge=1, le=8)] = 2
    """round_robin, groups: how often two teams meet."""
    games: Annotated[int, Field(ge=0, le=200)] = 0
    """round_robin: games a team. Those beyond `meetings` stay in its division and conference."""
    group_size: Annotated[int, Field(ge=2, le=100)] = 4
    """groups: the most teams in one."""
    legs: Annotated[int, Field(ge=1, le=2)] = 1
    """knock_out: 2 is home and away, on aggregate."""
    best_of: Annotated[tuple[BestOf, ...], Field(min_length=1, max_length=10)] = (3,)
    """series: by round, ending with the last. Earlier rounds are like the first."""
    leaves: Annotated[int, Field(ge=1, le=500)] = 1
    """knock_out, series: it stops when this many are left."""
    open_draw: bool = False
    """knock_out, series: ties are drawn by lot, not by seed."""
    third_place: bool = False
    """knock_out, series: the beaten semi-finalists meet."""
    by_conference: bool = False
    """Each conference sends its share of `teams`, and they keep apart for as long as they can."""
    neutral: bool = False
    """Nobody is at home."""


Stages = Annotated[dict[str, Stage], Field(max_length=12)]


class Competition(Table):
    """With the id of a league, it is that league's championship and needs no entrants."""

    name: Annotated[str, Field(min_length=1, max_length=80)]
    format: str = ""
    """One of formats.yaml, in place of `stages`."""
    stages: Stages = {}
    dates: Dates = ("10-01", "06-10")
    """First and last day, as month-day."""
    days: Annotated[tuple[Weekday, ...], Field(max_length=7)] = ()
    """The days of the week that it prefers. Default: any."""
    national: bool = False
    """For national teams."""
    entrants: Annotated[dict[str, Places], Field(max_length=200)] = {}
    """How many of the best come from each league or competition."""
    regions: dict[Region, Places] = {}
    """How many of the strongest national teams come from each."""
    teams: Annotated[tuple[str, ...], Field(max_length=1000)] = ()
    """The ids of teams that are always invited."""
    not_in: Annotated[tuple[str, ...], Field(max_length=20)] = ()
    """Teams that are in one of these this season are passed over."""
    every: Annotated[int, Field(ge=1, le=10)] = 1
    """Seasons from one edition to the next."""
    year: Annotated[int, Field(ge=0, le=9999)] = 0
    """A year in which one of those seasons begins."""
    conferences: Annotated[dict[Name, dict[Name, str]], Field(max_length=8)] = {}
    """Their divisions, each with its clubs' ids between commas. Other clubs fill the smallest."""
    relegates_to: str = ""
    """The league below."""
    relegated: Number = 2
    """How many clubs change places with the best of that league."""
    prestige: Annotated[int, Field(ge=1, le=100)] = 10
    """What doing well in it adds to a manager's score."""
    rules: str = ""
    """Default: that of its league, or else the calendar's."""
    style: str = ""

    @model_validator(mode="after")
    def _has_stages(self) -> Self:
        if not self.format and not self.stages:
            raise ValueError(_("A competition needs a `format` or its own `stages`."))
        return self

    def is_held(self, season: int) -> bool:
        return (season - self.year) % self.every == 0


class Calendar(Table):
    windows: Annotated[tuple[Dates, ...], Field(min_length=1, max_length=12)]
    """National teams play on these days only, and clubs on the others."""
    rules: str
    """For competitions that cross leagues."""
    style: str
    other_leagues: dict[str, Competition]
    """For a league with no competition of its own, by its rule book. The first is for any other."""
    fewest_players: Annotated[int, Field(ge=5, le=15)]
    """A country with fewer enters no team."""

    def championship(self, rules: str) -> Competition:
        return self.other_leagues.get(rules) or next(iter(self.other_leagues.values()))


class Competitions(Table):
    calendar: Calendar
    formats: dict[str, Annotated[Stages, Field(min_length=1)]]
    leagues: dict[Id, Competition]
    cups: dict[Id, Competition]
    international: dict[Id, Competition]
    nations: dict[Id, Competition]

    @property
    def files(self) -> dict[str, dict[str, Competition]]:
        names = ("leagues", "cups", "international", "nations")
        return {name: getattr(self, name) for name in names}

    @property
    def all(self) -> dict[str, Competition]:
        return {key: one for file in self.files.values() for key, one in file.items()}

    def spelt_out(self, competition: Competition) -> Competition:
        """With stages of its own in place of a format."""
        stages = competition.stages or self.formats[competition.format]
        return competition.model_copy(update={"stages": stages, "format": ""})


def faults(config: "Config") -> Iterator[Fault]:
    tables = config.competitions
    calendar, known = tables.calendar, tables.all
    path: Key = ("competitions", "calendar")
    yield from unknown((*path, "rules"), calendar.rules, config.rules)
    yield from unknown((*path, "style"), calendar.style, config.styles)
    if not calendar.other_leagues:
        yield Fault((*path, "other_leagues"), _("Too few entries: write at least 1."))
    for key, competition in calendar.other_leagues.items():
        yield from faults_of(competition, key, config, known, (*path, "other_leagues", key))
    for file, competitions in tables.files.items():
        for key, competition in competitions.items():
            path = ("competitions", file, key)
            if known[key] is not competition:
                yield Fault(path, _("Another file has a competition with this id. Keep one."))
            yield from faults_of(competition, key, config, known, path)


def faults_of(
    competition: Competition,
    key: str,
    config: "Config",
    known: Mapping[str, Competition | None],
    path: Key = (),
) -> Iterator[Fault]:
    """`known` has every competition by id, and None for a league that has no definition."""
    known = dict.fromkeys(config.world.leagues) | dict(known)
    for field, valid in (
        ("format", config.competitions.formats), ("relegates_to", known),
        ("rules", config.rules), ("style", config.styles),
    ):  # fmt: skip
        if name := getattr(competition, field):
            yield from unknown((*path, field), name, valid)
    for index, other in enumerate(competition.not_in):
        yield from unknown((*path, "not_in", index), other, known)
    for source in competition.entrants:
        yield from unknown((*path, "entrants", source), source, known)
        if source in known and getattr(known[source], "national", False) != competition.national:
            cause = _("Clubs and national teams can't meet. Check `national` in both competitions.")
            yield Fault((*path, "entrants", source), cause)
    if competition.regions and not competition.national:
        yield Fault((*path, "regions"), _("Regions send national teams. Add `national: true`."))
    if competition.relegates_to == key:
        yield Fault((*path, "relegates_to"), _("A league can't be the one below itself."))
    yield from _date_faults(competition, config.competitions, path)


def _date_faults(competition: Competition, tables: Competitions, path: Key) -> Iterator[Fault]:
    first, last = map(in_season, competition.dates)
    windows = [(in_season(start), in_season(end)) for start, end in tables.calendar.windows]
    listed = ", ".join(" – ".join(window) for window in tables.calendar.windows)
    if competition.national and not any(start <= last and first <= end for start, end in windows):
        cause = _("National teams play only on these days: {windows}.")
        yield Fault((*path, "dates"), cause.format(windows=listed))
    for key, stage in (competition.stages or tables.formats.get(competition.format, {})).items():
        if stage.dates:
            start, end = map(in_season, stage.dates)
            if start < first or end > last:
                cause = _("Stage '{stage}' must lie within the dates, after the stage before it.")
                place = ("stages", key, "dates") if competition.stages else ("dates",)
                yield Fault((*path, *place), cause.format(stage=key))
            first = end

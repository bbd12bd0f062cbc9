"""Every attribute that can be edited: its label, its limits, and how typed text becomes a value."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, TypeVar, get_args

from game.mods.language import N_, _
from game.mods.problems import BadInputError, suggest
from game.world.newcomers import ORDINARY
from game.world.people import POSITIONS, Club, FinancialStatus, League, Manager, Player
from game.world.rows import SEPARATOR
from game.world.spelling import plain, tidied
from game.world.tables import to_number

R = TypeVar("R", Player, Club, Manager, League)
Sort = Literal["text", "number", "money", "flag", "choice", "country", "colour", "link", "list"]

MOST_MONEY = 10**12
MOST_ITEMS = 40  # of a list
ID_LENGTH = 80
# As people write them, and as spreadsheets in the game's languages do.
YES = {"yes", "y", "1", "x", "true", "wahr", "vrai", "vero", "verdadero", "verdadeiro", "prawda"}
NO = {"", "no", "n", "0", "false", "falsch", "faux", "falso", "falsz"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Attribute:
    name: str
    label: str
    sort: Sort = "number"
    low: int = 1
    high: int = 20  # of a text: its length
    choices: tuple[str, ...] = ()  # none: the tables have them
    links_to: type | None = None
    optional: bool = False  # a number that may be None, or a text that may be empty
    group: str = ""

    def of(self, record: Any) -> Any:
        if self.name in ORDINARY:
            return record.ratings.get(self.name, 10)
        return getattr(record, self.name)

    def read(self, typed: str) -> Any:
        """Raises BadInputError, like `checked`."""
        value: Any = typed.strip()
        match self.sort:
            case "number" | "money":
                value = None if self.optional and not value else _whole_number(value)
            case "flag" if plain(value) in YES or plain(value) in NO:
                value = plain(value) in YES
            case "choice":
                value = next((c for c in self.choices if plain(c) == plain(value)), value)
            case "country":
                value = value.upper() if len(value) == 2 else _codes().get(plain(value), value)
            case "colour":
                value = "#" + value.removeprefix("#")
            case "list":
                value = tuple(item for item in value.split(SEPARATOR) if item.strip())
        return self.checked(value)

    def checked(self, value: Any) -> Any:
        """The value as it is stored. Raises BadInputError with the cause alone."""
        match self.sort:
            case "number" | "money":
                return self._in_range(value)
            case "flag":
                _require(isinstance(value, bool), _("Write yes or no, not '{value}'."), value)
            case "choice" if self.choices:
                if value not in self.choices:
                    cause = _("Nothing is called '{name}'.").format(name=str(value)[:40])
                    raise BadInputError(f"{cause} {suggest(value, self.choices)}")
            case "country":
                cause = _("'{value}' is not a country. Write its ISO code, such as ES for Spain.")
                _require(value == "" or value in countries(), cause, value)
            case "colour":
                cause = _("'{value}' is not a colour. Write one like #1d3f8f.")
                _require(re.fullmatch("#[0-9a-fA-F]{6}", str(value)), cause, value)
            case "list":
                cause = _("The list is too long: the limit is {value} entries.")
                _require(len(value) <= MOST_ITEMS, cause, MOST_ITEMS)
                return tuple(ID.checked(item) for item in value)
            case _:
                return self._text(value)
        return value

    def _in_range(self, value: Any) -> int | None:
        if value is None and self.optional:
            return None
        if isinstance(value, int) and self.low <= value <= self.high:
            return value
        cause = _("{value} is not a whole number from {least:,} to {most:,}.")
        raise BadInputError(cause.format(value=str(value)[:40], least=self.low, most=self.high))

    def _text(self, value: str) -> str:
        text = tidied(value).replace("\xa0", " ")
        _require(text or self.optional, _("It can't be left empty."))
        cause = _("The text is too long: the limit is {value} characters.")
        _require(len(text) <= self.high, cause, self.high)
        _require(not _CONTROL.search(text), _("It has a line break or another control character."))
        _require(self is not ID or SEPARATOR not in text, _("An id can't hold a semicolon."))
        return text


def _require(condition: object, cause: str, value: object = "") -> None:
    if not condition:
        raise BadInputError(cause.format(value=str(value)[:40]))


def _whole_number(text: str) -> int | float:
    _require(text, _("It can't be left empty."))
    number = to_number(unicodedata.normalize("NFKC", text).replace("$", ""), whole=True)
    if number is None:
        raise BadInputError(_("'{value}' is not a number.").format(value=text[:40]))
    return int(number) if number.is_integer() else number


@cache
def countries() -> dict[str, str]:
    """Every ISO 3166 code, also of places with no national team, and its English name."""
    from babel import Locale

    return {code: name for code, name in Locale("en").territories.items() if code.isalpha()}


@cache
def _codes() -> dict[str, str]:
    return {plain(name): code for code, name in countries().items()} | {"usa": "US"}


def _words(name: str, label: str, length: int = 60) -> Attribute:
    return Attribute(name, label, "text", 0, length, optional=True)


def _span(name: str, label: str, low: int, high: int) -> Attribute:
    return Attribute(name, label, "number", low, high)


def _money(name: str, label: str, low: int = 0) -> Attribute:
    return Attribute(name, label, "money", low, MOST_MONEY)


def _link(name: str, label: str, kind: type) -> Attribute:
    return Attribute(name, label, "link", 0, ID_LENGTH, links_to=kind, optional=True)


def _country(name: str, label: str) -> Attribute:
    return Attribute(name, label, "country", optional=True)


def _levels(**labels: str) -> list[Attribute]:
    return [Attribute(name, label) for name, label in labels.items()]


def _group(title: str, *attributes: Attribute) -> dict[str, Attribute]:
    return {one.name: replace(one, group=title) for one in attributes}


ID = Attribute("id", "id", "text", 1, ID_LENGTH)
_PERSON = (
    _words("first_name", N_("First name")),
    _words("last_name", N_("Last name")),
    _link("team", N_("Team"), Club),
    _country("nationality", N_("Nationality")),
)
# fmt: off
ATTRIBUTES: dict[type, dict[str, Attribute]] = {
    Player: {
        **_group(
            N_("Player"), *_PERSON,
            _country("citizenship", N_("Citizenship")),
            _span("age", N_("Age"), 14, 60),
            Attribute("position", N_("Position"), "choice", choices=POSITIONS),
            _span("height", N_("Height"), 140, 250),
            _span("number", N_("Shirt number"), 0, 99),
        ),
        **_group(
            N_("Career"),
            Attribute("previous_teams", N_("Previous teams"), "list", links_to=Club, optional=True),
            _span("national_appearances", N_("National team appearances"), 0, 999),
            Attribute("new_player", N_("New player"), "flag"),
            _span("contract_years", N_("Contract duration"), 0, 10),
            _money("club_fee", N_("Club fee")),
            _money("wage", N_("Wage")),
            _span("minutes", N_("Planned minutes"), 0, 60),
        ),
        **_group(N_("Mind"), *_levels(
            potential=N_("Potential"), form=N_("Current form"), experience=N_("Experience"),
            morale=N_("Morale"), clutch=N_("Clutch"), temperament=N_("Temperament"),
        )),
        **_group(N_("Defence"), *_levels(
            blocking=N_("Blocking"), defensive_rebounding=N_("Defensive rebounding"),
            marking=N_("Marking"), stealing=N_("Stealing"),
        )),
        **_group(N_("Attack"), *_levels(
            ball_handling=N_("Ball handling"), drive=N_("Drive scoring"),
            offensive_rebounding=N_("Offensive rebounding"), passing=N_("Passing"),
            free_throw=N_("Free throws"), two_point=N_("Two-point shot"),
            inside=N_("Inside shot"), three_point=N_("Three-point shot"),
        )),
        **_group(N_("Body"), *_levels(
            jump=N_("Jump"), speed=N_("Speed"), quickness=N_("Quickness"), power=N_("Power"),
            stamina=N_("Stamina"), injury_risk=N_("Injury risk"),
        )),
        **_group(N_("Habits"), *_levels(
            usage=N_("Usage"), playmaking=N_("Playmaking"),
            three_point_habit=N_("Three-point habit"), drawing_fouls=N_("Drawing fouls"),
        )),
    },
    Club: {
        **_group(
            N_("Team"),
            _words("city", N_("City")),
            _words("nickname", N_("Nickname")),
            _words("code", N_("Code"), 5),
            _country("country", N_("Country")),
            _link("league", N_("League"), League),
            Attribute("national", N_("National team"), "flag"),
            _words("stadium", N_("Stadium")),
            _link("enemy_team", N_("Enemy team"), Club),
            _words("owner", N_("Owner")),
            _span("established", N_("Year established"), 0, 9999),
            Attribute("primary_colour", N_("Primary colour"), "colour"),
            Attribute("secondary_colour", N_("Secondary colour"), "colour"),
        ),
        **_group(
            N_("Money"),
            _money("worth", N_("Worth")),
            _money("season_budget", N_("Season budget")),
            _money("starting_balance", N_("Starting balance"), -MOST_MONEY),
            Attribute("financial_status", N_("Financial status"), "choice",
                      choices=get_args(FinancialStatus)),
        ),
        **_group(
            N_("Squad and fans"),
            *_levels(cohesion=N_("Cohesion"), performance=N_("Performance"),
                     fan_aggression=N_("Fan aggression"), fan_base=N_("Fan base")),
            Attribute("foreigners_allowed", N_("Foreigners allowed"), low=0, optional=True),
        ),
        **_group(N_("Staff"), *_levels(
            facilities=N_("Facilities"), academy=N_("Academy"),
            medical_staff=N_("Medical staff"), finance_staff=N_("Finance staff"),
        )),
    },
    Manager: {
        **_group(
            N_("Manager"), *_PERSON,
            _link("national_team", N_("National team"), Club),
            _span("age", N_("Age"), 18, 100),
        ),
        **_group(
            N_("Career"),
            _span("seasons_at_club", N_("Seasons at the club"), 0, 80),
            _span("seasons_with_national_team", N_("Seasons with the national team"), 0, 80),
            _span("world_rank", N_("World rank"), 0, 10**6),
            _span("season_score", N_("Season score"), -(10**9), 10**9),
            _span("career_score", N_("Career score"), -(10**9), 10**9),
        ),
        **_group(N_("Abilities"), *_levels(
            coaching=N_("Coaching"), psychology=N_("Psychology"), training=N_("Training"),
            youth_development=N_("Youth development"),
        )),
    },
    League: _group(
        N_("League"),
        Attribute("name", N_("Name"), "text", 1, ID_LENGTH),
        _country("country", N_("Country")),
        Attribute("rules", N_("Rules"), "choice", high=ID_LENGTH),
        Attribute("style", N_("Style"), "choice", high=ID_LENGTH),
    ),
}
# fmt: on


def changed(record: R, /, **values: Any) -> R:
    """Like `replace`, but a player's ratings count as attributes too."""
    if isinstance(record, Player):
        ratings = {name: values.pop(name) for name in ORDINARY if name in values}
        values["ratings"] = record.ratings | ratings
    return replace(record, **values)


def blank(kind: type[R], id: str) -> R:
    """A nameless record with ordinary values."""
    blanks: dict[type, Any] = {
        Player: Player(id, "", "", 0, "SF", 200, dict(ORDINARY)),
        Club: Club(id, "", "", "#1f4fa3", "#f4f4f0", 10, 10, 10),
        Manager: Manager(id, "", "", 10, 10),
        League: League(id, "", "fiba", "european", ()),
    }
    record: R = blanks[kind]
    return record

"""Which competitions a career holds: the shipped ones, under the world's own, where teams exist."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal

from pydantic import ValidationError

from game.career.career import Career
from game.career.competitions.records import Charter, Edition
from game.career.competitions.shapes import Shape, shapes
from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.mods.schema.competitions import Competition, faults_of
from game.mods.schema.rules import Standings
from game.world.people import League

Kind = Literal["league", "cup", "international", "nations"]
OwnDefinitions = Mapping[str, Mapping[str, Any] | None]  # None removes a shipped one


def definition(career: Career, competition: str) -> Competition:
    return career.table(Charter)[competition].definition


def shapes_of(career: Career, edition: Edition) -> list[Shape]:
    return shapes(definition(career, edition.id), len(edition.entrants), edition.divisions)


def host(career: Career, competition: str) -> League:
    """The league under whose rules and style it is played."""
    own, calendar = definition(career, competition), career.config.competitions.calendar
    league = home_league(competition, own, career.leagues)
    if league and not (own.rules or own.style):
        return league
    rules = own.rules or (league.rules if league else calendar.rules)
    style = own.style or (league.style if league else calendar.style)
    fitted = league.own_style if league and not own.style else None
    return League(competition, own.name, rules, style, (), league.country if league else "", fitted)


def table_rules(career: Career, competition: str) -> Standings:
    return career.config.rules[host(career, competition).rules].standings


def grant(career: Career, own: OwnDefinitions, file: str = "") -> None:
    known = defined(career.config, career.leagues, own, file)
    sizes = {key: len(career.clubs.where("league", key)) for key in career.leagues}
    has_nations = bool(career.clubs.where("national", True))
    held = possible(known, sizes, has_nations, career.clubs.__contains__)
    for key in _by_precedence(held):
        career.table(Charter).put(Charter(key, career.config.competitions.spelt_out(held[key])))


def defined(
    config: Config, leagues: Mapping[str, League], own: OwnDefinitions, file: str = ""
) -> dict[str, Competition]:
    """With one for every league. `file` is the world's, for a message about its definitions."""
    known = {key: one for key, one in config.competitions.all.items() if key not in own}
    for key, league in leagues.items():
        known[key] = _championship(config, league, known.get(key))
    for key, raw in own.items():
        if raw is not None:
            one = _read(config, key, raw, file)
            known[key] = one.model_copy(update={"national": False}) if key in leagues else one
    return known


def _championship(config: Config, league: League, shipped: Competition | None) -> Competition:
    # An imported league may happen to have the id of a cup.
    if not shipped or shipped.national or shipped.entrants:
        shipped = config.competitions.calendar.championship(league.rules)
    return shipped.model_copy(update={"name": league.name[:80] or league.id, "national": False})


def _read(config: Config, key: str, raw: Mapping[str, Any], file: str) -> Competition:
    try:
        competition = Competition.model_validate(raw)
    except ValidationError as error:
        cause = _("This competition is damaged. Mend it or delete it in the editor.")
        place = ".".join(map(str, (key, *error.errors()[0]["loc"])))
        raise BadInputError(Problem(cause, file, key=place)) from None
    for fault in faults_of(competition, key, config, {}):
        if fault.path[0] in ("format", "rules", "style"):  # missing entrants are only left out
            raise BadInputError(Problem(fault.cause, file, key=f"{key}.{fault.path[0]}"))
    return competition


def possible(
    known: Mapping[str, Competition],
    clubs_by_league: Mapping[str, int],
    has_nations: bool,
    has_team: Callable[[str], bool],
) -> dict[str, Competition]:
    """A competition needs half of the places that it takes its entrants from."""
    held = {key: one for key, one in known.items() if has_nations or not one.national}

    def supplied(key: str, one: Competition) -> bool:
        if key in clubs_by_league:
            return clubs_by_league[key] >= 2
        present = sum(source in held for source in one.entrants)
        invited = any(map(has_team, one.teams))
        return invited or bool(one.regions) or 0 < len(one.entrants) <= 2 * present

    while lacking := [key for key, one in held.items() if not supplied(key, one)]:
        for key in lacking:
            del held[key]
    return held


def home_league(key: str, one: Competition, leagues: Mapping[str, League]) -> League | None:
    """Its own, or for a cup the first of one country's leagues."""
    sources = [leagues[source] for source in one.entrants if source in leagues]
    whole = all(places == "all" for places in one.entrants.values())
    one_country = len({source.country for source in sources}) == 1
    is_cup = one_country and (whole or len(sources) == len(one.entrants))
    return leagues.get(key) or (sources[0] if is_cup else None)


def kind_of(key: str, one: Competition, leagues: Mapping[str, League]) -> Kind:
    if one.national:
        return "nations"
    if key in leagues:
        return "league"
    return "cup" if home_league(key, one, leagues) else "international"


def _by_precedence(held: dict[str, Competition]) -> Iterator[str]:
    """Each comes after those that have first call on its teams."""
    waiting = dict(held)
    while waiting:
        free = (key for key, one in waiting.items() if not waiting.keys() & set(one.not_in))
        key = next(free, next(iter(waiting)))
        del waiting[key]
        yield key

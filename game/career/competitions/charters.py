"""Which competitions a career holds: the shipped ones, under the world's own, where teams exist."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError

from game.career.career import Career
from game.career.competitions.records import Charter, Edition
from game.career.competitions.shapes import Shape, shapes
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.mods.schema.competitions import Competition, faults_of
from game.mods.schema.rules import Standings
from game.world.people import League

OwnDefinitions = Mapping[str, Mapping[str, Any] | None]  # None removes a shipped one


def definition(career: Career, competition: str) -> Competition:
    return career.table(Charter)[competition].definition


def shapes_of(career: Career, edition: Edition) -> list[Shape]:
    return shapes(definition(career, edition.id), len(edition.entrants), edition.divisions)


def host(career: Career, competition: str) -> League:
    """The league under whose rules and style it is played."""
    own, calendar = definition(career, competition), career.config.competitions.calendar
    sources = [career.leagues.get(source) for source in own.entrants]
    league = career.leagues.get(competition)
    if not league and len({source.country for source in sources if source}) == 1:
        league = next(source for source in sources if source) if all(sources) else None
    if league and not (own.rules or own.style):
        return league
    rules = own.rules or (league.rules if league else calendar.rules)
    style = own.style or (league.style if league else calendar.style)
    fitted = league.own_style if league and not own.style else None
    return League(competition, own.name, rules, style, (), league.country if league else "", fitted)


def table_rules(career: Career, competition: str) -> Standings:
    return career.config.rules[host(career, competition).rules].standings


def grant(career: Career, own: OwnDefinitions, file: str = "") -> None:
    """`file` is the world's, for a message about its definitions."""
    tables = career.config.competitions
    known = {key: one for key, one in tables.all.items() if key not in own}
    for key, league in career.leagues.items():
        known[key] = _championship(career, league, known.get(key))
    known |= {key: _read(career, key, raw, file) for key, raw in own.items() if raw is not None}
    for key in career.leagues.keys() & known.keys():
        known[key] = known[key].model_copy(update={"national": False})
    held = _possible(career, known)
    for key in _by_precedence(held):
        career.table(Charter).put(Charter(key, tables.spelt_out(held[key])))


def _championship(career: Career, league: League, shipped: Competition | None) -> Competition:
    # An imported league may happen to have the id of a cup.
    if not shipped or shipped.national or shipped.entrants:
        others = career.config.competitions.calendar.other_leagues
        shipped = others.get(league.rules) or next(iter(others.values()))
    return shipped.model_copy(update={"name": league.name[:80] or league.id})


def _read(career: Career, key: str, raw: Mapping[str, Any], file: str) -> Competition:
    try:
        competition = Competition.model_validate(raw)
    except ValidationError as error:
        cause = _("This competition is damaged. Mend it or delete it in the editor.")
        place = ".".join(map(str, (key, *error.errors()[0]["loc"])))
        raise BadInputError(Problem(cause, file, key=place)) from None
    for fault in faults_of(competition, key, career.config, {}):
        if fault.path[0] in ("format", "rules", "style"):  # missing entrants are only left out
            raise BadInputError(Problem(fault.cause, file, key=f"{key}.{fault.path[0]}"))
    return competition


def _possible(career: Career, known: dict[str, Competition]) -> dict[str, Competition]:
    """A competition needs half of the places that it takes its entrants from."""
    has_nations = bool(career.clubs.where("national", True))
    held = {key: one for key, one in known.items() if has_nations or not one.national}

    def supplied(key: str, one: Competition) -> bool:
        if key in career.leagues:
            return len(career.clubs.where("league", key)) >= 2
        present = sum(source in held for source in one.entrants)
        invited = any(team in career.clubs for team in one.teams)
        return invited or bool(one.regions) or 0 < len(one.entrants) <= 2 * present

    while lacking := [key for key, one in held.items() if not supplied(key, one)]:
        for key in lacking:
            del held[key]
    return held


def _by_precedence(held: dict[str, Competition]) -> Iterator[str]:
    """Each comes after those that have first call on its teams."""
    waiting = dict(held)
    while waiting:
        free = (key for key, one in waiting.items() if not waiting.keys() & set(one.not_in))
        key = next(free, next(iter(waiting)))
        del waiting[key]
        yield key

"""What must hold of records before they are written. The editor and the imports both come here."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.mods import limits
from game.mods.language import _
from game.mods.problems import BadInputError, Problem, suggest
from game.world.attributes import ATTRIBUTES, ID, Attribute, changed
from game.world.people import Club, League, Manager, OwnCompetition, Player, Record
from game.world.world import World

POSTS = ("team", "national_team")
HINTS = 20  # looking for the nearest name is slow


class Flaw(NamedTuple):
    record: Record
    attribute: str
    cause: str

    def problem(self) -> Problem:
        attribute = ATTRIBUTES.get(type(self.record), {}).get(self.attribute, ID)
        name = getattr(self.record, "name", "") or self.record.id
        return Problem(self.cause, key=f"{name[:80]}, {_(attribute.label)}")


class FlawedError(BadInputError):
    def __init__(self, flaws: list[Flaw]) -> None:
        self.flaws = flaws[: limits.PROBLEMS]
        super().__init__(*(flaw.problem() for flaw in self.flaws))


def checked(world: World, pairs: list[tuple[Any, Any]]) -> list[Record]:
    """Takes each record as it is, or None, and as it should be. Gives them as they are stored."""
    flaws: list[Flaw] = []
    records = [_tidy(old, new, flaws) for old, new in pairs]
    if flaws := flaws or list(_Links(world, records).flaws()):
        raise FlawedError(flaws)
    return records


def _tidy(old: Any, new: Any, flaws: list[Flaw]) -> Any:
    """Only what has changed is looked at, so that a value from a mod does not block an edit."""
    values: dict[str, Any] = {}
    for attribute in (ID, *ATTRIBUTES.get(type(new), {}).values()):
        value = attribute.of(new)
        try:
            if old is None or value != attribute.of(old):
                tidied = attribute.checked(value)
                values |= {} if tidied == value else {attribute.name: tidied}
        except BadInputError as error:
            flaws.append(Flaw(new, attribute.name, str(error)))
    if "id" in values:
        flaws.append(Flaw(new, "id", _("An id can't begin or end with a space.")))
    new = changed(new, **values) if values else new
    if not isinstance(new, League | OwnCompetition) and not new.name:
        part = "city" if isinstance(new, Club) else "last_name"
        flaws.append(Flaw(new, part, _("It can't be left empty.")))
    return replace(new, teams=()) if isinstance(new, League) else new


class _Links:
    """The ties between records, as they will be once these are written."""

    def __init__(self, world: World, records: list[Record]) -> None:
        self.world, self.records, self.hints = world, records, HINTS
        self.leagues = {*world.ids(League), *(r.id for r in records if isinstance(r, League))}
        rows = world.store.rows("SELECT id, national, country FROM teams")
        self.was_national = {team: bool(national) for team, national, _country in rows}
        rows += [(r.id, r.national, r.country) for r in records if isinstance(r, Club)]
        self.teams = {team: (bool(national), country) for team, national, country in rows}
        self.written = {(type(record), record.id) for record in records}
        self.holders: dict[tuple[str, str], Record] = {}

    def flaws(self) -> Iterator[Flaw]:
        for record in self.records:
            for attribute in ATTRIBUTES.get(type(record), {}).values():
                if attribute.sort == "link" and (cause := self._bad_link(record, attribute)):
                    yield Flaw(record, attribute.name, cause)
            if isinstance(record, Manager):
                yield from self._posts(record)
            if isinstance(record, Club):
                yield from self._club(record)

    def _bad_link(self, record: Record, attribute: Attribute) -> str:
        if not (target := attribute.of(record)):
            return ""
        if attribute.links_to is League:
            cause = _("There is no league called '{name}'.")
            return "" if target in self.leagues else self._missing(cause, target, self.leagues)
        if target not in self.teams:
            return self._missing(_("There is no team called '{name}'."), target, self.teams)
        national = self.teams[target][0]
        if attribute.name == "team" and national:
            return _("'{name}' is a national team, and a club is needed.").format(name=target)
        if attribute.name == "national_team" and not national:
            return _("'{name}' is a club, and a national team is needed.").format(name=target)
        if attribute.name == "enemy_team" and target == record.id:
            return _("A team can't be its own enemy.")
        return ""

    def _missing(self, cause: str, name: str, known: set[str] | Mapping[str, object]) -> str:
        self.hints -= 1
        hint = suggest(name, sorted(known)) if self.hints >= 0 else ""
        return f"{cause.format(name=name)} {hint}".strip()

    def _posts(self, manager: Manager) -> Iterator[Flaw]:
        for post in POSTS:
            team = getattr(manager, post)
            if team and (first := self.holders.setdefault((post, team), manager)) is not manager:
                cause = _("A team has one manager, and '{other}' is given the same team.")
                yield Flaw(manager, post, cause.format(other=first.id))

    def _club(self, club: Club) -> Iterator[Flaw]:
        if self.was_national.get(club.id, club.national) != club.national and self._staffed(club):
            yield Flaw(club, "national", _("Move its players and its manager away first."))
        if not club.national:
            return
        if club.league:
            yield Flaw(club, "league", _("A national team can't play in a league."))
        others = [key for key, kind in self.teams.items() if kind == (True, club.country)]
        if not club.country:
            yield Flaw(club, "country", _("A national team needs a country."))
        elif other := next((key for key in others if key != club.id), None):
            cause = _("This country has a national team already: '{other}'.")
            yield Flaw(club, "country", cause.format(other=other))

    def _staffed(self, club: Club) -> bool:
        people = [*self.world.all(Player, team=club.id), *self.world.all(Manager, team=club.id)]
        people += self.world.all(Manager, national_team=club.id)
        return any((type(person), person.id) not in self.written for person in people)

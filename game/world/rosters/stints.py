"""Tells which rows of a season table are one player's, and which teams he played them for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from game.mods.language import _
from game.mods.problems import BadInputError
from game.world.rosters.cells import LONGEST_NAME, Name, to_name
from game.world.rosters.listing import Entry
from game.world.rosters.report import Report, note
from game.world.rosters.totals import Column, Totals
from game.world.tables import to_number

SPARE_GAMES = 1.1  # a traded player can play a few more than any team does

_ALL_TEAMS = re.compile(r"tot(al)?|\dtm", re.IGNORECASE)


@dataclass
class Person:
    name: Name
    stints: dict[str, int] = field(default_factory=dict)  # his row for each team
    total: int | None = None  # the row that sums them, if there is one

    @property
    def counted(self) -> list[int]:
        """The rows that make up his season."""
        return list(self.stints.values()) if self.total is None else [self.total]


def name_in(entry: Entry) -> Name:
    name = to_name(entry.player.partition("\\")[0])  # once written as Name\id
    if not name.last:
        raise BadInputError(entry.problem("name", _("The player has no name.")))
    if max(map(len, name)) > LONGEST_NAME:
        cause = _("The name is too long: the limit is {limit} characters.")
        raise BadInputError(entry.problem("name", cause.format(limit=LONGEST_NAME)))
    return name


def people(entries: list[Entry], teams: list[str], totals: Totals, report: Report) -> list[Person]:
    """`teams` has each row's team."""
    namesakes: dict[tuple[object, ...], list[int]] = {}
    for at, entry in enumerate(entries):
        known_as = entry["id"] or entry.player.partition("\\")[2]
        key = name_in(entry), known_as or int(to_number(entry["age"]) or 0)
        namesakes.setdefault(key, []).append(at)
    # Where traded players have a row of totals, two rows without one are two players.
    several = sum(len(rows) > 1 for rows in namesakes.values())
    has_totals = sum(bool(_ALL_TEAMS.fullmatch(team)) for team in teams) >= several / 2
    most_games = SPARE_GAMES * totals["games"].max()
    found: list[Person] = []
    repeats: list[int] = []
    for rows in namesakes.values():
        person = _person(name_in(entries[rows[0]]), rows, teams, totals["games"])
        used = (*person.stints.values(), person.total)
        repeats += [entries[at].row.line for at in rows if at not in used]
        doubtful = person.total is None and not entries[rows[0]]["id"]
        two = doubtful and (has_totals or totals["games"][person.counted].sum() > most_games)
        found += _one_a_row(person) if two else [person]
    if len(repeats) > 2 * len(found):
        cause = _("This looks like a row for each match. A season table has one for each player.")
        raise BadInputError(entries[0].table.sheet.problem(entries[0].table.header, "", cause))
    note(
        report.skipped,
        _("Lines that repeat a player and his team ({count}): {list}."),
        sorted(repeats),
    )
    return found


def _person(name: Name, rows: list[int], teams: list[str], games: Column) -> Person:
    """Of two rows for one team, the one with more games is the regular season."""
    person = Person(name)
    for at in rows:
        if _ALL_TEAMS.fullmatch(teams[at]):
            person.total = at if person.total is None else person.total
        else:
            person.stints[teams[at]] = max(person.stints.get(teams[at], at), at, key=games.item)
    return person


def _one_a_row(person: Person) -> Iterator[Person]:
    return (Person(person.name, {team: at}) for team, at in person.stints.items())


def summed(totals: Totals, groups: list[list[int]]) -> Totals:
    return {
        name: np.array([sum(column[rows]) for rows in groups]) for name, column in totals.items()
    }

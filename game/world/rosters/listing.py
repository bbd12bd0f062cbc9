"""Finds the player rows of one season in a file that may hold much else."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.mods.language import _
from game.mods.problems import BadInputError, Problem, suggest
from game.world.rosters.cells import first_year, tidy
from game.world.rosters.columns import columns_of, is_heading
from game.world.rosters.report import Report, note
from game.world.tables import Row, Sheet, to_number

FEWEST_HEADINGS = 3
MOST_ROWS = 5000  # of one season
SHOOTING = ("fgm", "fga", "fg2m", "fg2a")  # of several tables, those with these columns come first

_SUMMARY = re.compile(
    r"(league|team|opponents?)?\s*(average|total)s?:?|team|opponents?|sum|mean", re.IGNORECASE
)
_PLAY_OFFS = re.compile(
    r"play.?(off|in)|post|final|pre.?season|all.?star|^(po|pi|ff)$", re.IGNORECASE
)
_YES = ("1", "true", "yes", "y", "t")


@dataclass(frozen=True, eq=False)
class Table:
    """The rows under one header."""

    sheet: Sheet
    header: Row
    columns: dict[str, int]
    entries: list["Entry"] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Entry:
    table: Table
    row: Row

    def __getitem__(self, name: str) -> str:
        return self.row.at(self.table.columns[name]) if name in self.table.columns else ""

    @property
    def player(self) -> str:
        return self["name"] or f"{self['first_name']} {self['last_name']}".strip()

    @property
    def team(self) -> str:
        return tidy(self["team"] or self["code"])

    def heading(self, name: str) -> str:
        columns = self.table.columns
        return tidy(self.table.header.at(columns[name])) if name in columns else ""

    def problem(self, name: str, cause: str) -> Problem:
        return self.table.sheet.problem(self.row, self.heading(name), cause)


def season_entries(sheets: list[Sheet], season: str, report: Report) -> list[Entry]:
    """Of the season asked for, or else the latest; without play-offs if it has anything else."""
    tables = [table for sheet in sheets for table in _tables(sheet, len(sheets) == 1, report)]
    tables.sort(key=lambda table: not table.columns.keys() & SHOOTING)
    if not any(table.entries for table in tables):
        cause = _(
            "No players were found. A season table has a header such as "
            "Player, Team, G, MP, FG, FGA, and under it a row for each player."
        )
        raise BadInputError(Problem(cause, sheets[0].file))
    entries = _one_season([entry for table in tables for entry in table.entries], season, report)
    entries = _first_tables(_regular_season(entries, report), report)
    if len(entries) > MOST_ROWS:
        cause = _("The season has too many rows: the limit is {limit:,}.").format(limit=MOST_ROWS)
        raise BadInputError(entries[MOST_ROWS].problem("", cause))
    return entries


def _tables(sheet: Sheet, alone: bool, report: Report) -> Iterator[Table]:
    """A repeated header starts a new table only if it differs, or the ranks start again."""
    found = sheet.headed(is_heading, FEWEST_HEADINGS)
    named = found and columns_of(found[0].cells).keys() & {"name", "last_name"}
    if found and alone and not named:
        cause = _("No column holds the players' names. Head it Player.")
        raise BadInputError(sheet.problem(found[0], "", cause))
    if not (found and named):
        report.skipped.append(_("Sheet {name} has no players.").format(name=sheet.name))
        return
    header, rows = found
    table, repeats, others = Table(sheet, header, columns_of(header.cells)), [], []
    for row in rows:
        entry = Entry(table, row)
        if is_heading(entry["name"] or entry["last_name"]) and _is_header(row):
            repeats.append(row.line)
            header = row
        elif _is_player(entry):
            if header is not table.header and _starts_anew(entry, header):
                yield table
                table = Table(sheet, header, columns_of(header.cells))
            header = table.header
            table.entries.append(Entry(table, row))
        else:
            others.append(row.line)
    yield table
    note(report.skipped, _("Lines that repeat the header ({count}): {list}."), repeats)
    note(report.skipped, _("Lines of totals, averages or notes ({count}): {list}."), others)


def _is_header(row: Row) -> bool:
    return sum(map(is_heading, row.cells)) >= FEWEST_HEADINGS


def _starts_anew(entry: Entry, header: Row) -> bool:
    return to_number(entry["rank"]) == 1 or columns_of(header.cells) != entry.table.columns


def _is_player(entry: Entry) -> bool:
    cells = [cell for cell in entry.row.cells if cell]
    if _SUMMARY.fullmatch(entry.player or cells[0]):
        return False
    if not entry.player and (to_number(entry["rank"]) or to_number(entry["age"]) or entry.team):
        if len(cells) > FEWEST_HEADINGS and not _SUMMARY.fullmatch(entry.team):
            raise BadInputError(entry.problem("name", _("The player has no name.")))
        return False
    numbers = any(to_number(cell) is not None for cell in cells)
    return bool(entry.player) and len(cells) > 1 and (numbers or bool(entry["position"]))


def _one_season(entries: list[Entry], wanted: str, report: Report) -> list[Entry]:
    years = {label: first_year(label) for label in dict.fromkeys(e["season"] for e in entries)}
    labels = {year: label for label, year in years.items() if year}
    chosen = first_year(wanted) if wanted else max(labels, default=0)
    if wanted and chosen not in labels:
        cause = _("The file has no season '{name}'.").format(name=wanted)
        cause = f"{cause} {suggest('', labels.values())}".strip()
        raise BadInputError(Problem(cause, entries[0].table.sheet.file))
    if len(labels) > 1 and not wanted:
        cause = _("The file has several seasons. The latest, {season}, was taken.")
        report.assumed.append(cause.format(season=labels[chosen]))
    others = [label for year, label in labels.items() if year != chosen]
    note(report.skipped, _("Other seasons ({count}): {list}."), others)
    return [entry for entry in entries if years[entry["season"]] in (chosen, 0)]


def _regular_season(entries: list[Entry], report: Report) -> list[Entry]:
    """A column may mark the other matches, or a sheet's name. If all are marked, all are kept."""
    kept = [
        entry
        for entry in entries
        if not _PLAY_OFFS.search(entry["phase"]) and entry["play_offs"].casefold() not in _YES
    ] or entries
    kept = [entry for entry in kept if not _PLAY_OFFS.search(entry.table.sheet.name)] or kept
    lines = sorted(entry.row.line for entry in set(entries) - set(kept))
    note(report.skipped, _("Lines from outside the regular season ({count}): {list}."), lines)
    return kept


def _first_tables(entries: list[Entry], report: Report) -> list[Entry]:
    """A later table may bring other teams. One with the same players is of other matches."""
    tables: dict[Table, list[Entry]] = {}
    for entry in entries:
        tables.setdefault(entry.table, []).append(entry)
    kept: list[Entry] = []
    seen: set[str] = set()
    for table, rows in tables.items():
        known = Counter((entry.team or entry.player) in seen for entry in rows)
        if known[True] > known[False]:
            cause = _("The table from line {line} of {name} has the same teams as an earlier one.")
            report.skipped.append(cause.format(line=table.header.line, name=table.sheet.name))
        else:
            kept += rows
            seen |= {entry.team or entry.player for entry in rows}
    return kept

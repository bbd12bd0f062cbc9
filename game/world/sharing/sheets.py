"""Finds the tables of an export in what a user hands in, and turns their cells into values."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any

from game.mods.language import _
from game.mods.problems import BadInputError, Problem, suggest
from game.mods.schema.competitions import Competition
from game.mods.schema.style import Style
from game.world.attributes import ATTRIBUTES, ID, Attribute
from game.world.sharing.columns import TABLES, column_called, columns, heading
from game.world.sharing.definitions import from_cell
from game.world.spelling import unguarded
from game.world.tables import Row, Sheet

YAML = (".yaml", ".yml")
SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", *YAML)
MOST_FILES = 200  # in a folder
SURELY_OURS = 12  # columns; with fewer, two in three of all must be ours

_WHOLE_NAME = Attribute("name", "", "text", 0, 121, optional=True)
_UNSAID = object()  # an empty cell that can't stand for a value


@dataclass
class Line:
    """A row, with its values by attribute."""

    table: "Table"
    row: Row
    values: dict[str, Any] = field(default_factory=dict)

    def problem(self, attribute: str, cause: str) -> Problem:
        table = self.table
        at = table.columns.get(attribute)
        typed = table.header.cells[at] if at is not None else attribute and heading(attribute)
        return table.sheet.problem(self.row, typed, cause)


@dataclass
class Table:
    kind: type
    sheet: Sheet
    header: Row
    body: list[Row]
    columns: dict[str, int]  # where each attribute is

    def skipped(self) -> Iterator[str]:
        known = [heading(column) for column in columns(self.kind)]
        for typed in self.header.cells[:200]:
            if typed and not column_called(self.kind, typed):
                cause = _("The column '{name}' is not known, and was skipped.")
                hint = suggest(typed, known) if len(typed) > 5 else ""
                yield str(
                    Problem(f"{cause.format(name=typed[:40])} {hint}".strip(), self.sheet.file)
                )

    def lines(self, problems: list[Problem]) -> Iterator[Line]:
        """Adds what is wrong to `problems`, and goes on."""
        for at, typed in enumerate(self.header.cells):
            if self.columns.get(column_called(self.kind, typed) or "", at) != at:
                cause = _("The column is there twice. Keep one of the two.")
                problems.append(self.sheet.problem(self.header, typed, cause))
        readers = {name: cache(_reader(self.kind, name)) for name in self.columns}
        for row in self.body:
            if row.cells == self.header.cells:  # where two files were pasted together
                continue
            line = Line(self, row)
            if cause := self._misfit(row):
                problems.append(line.problem("", cause))
                continue
            for name, at in self.columns.items():
                try:
                    value = readers[name](unguarded(row.at(at)))
                    if value is not _UNSAID and at < len(row.cells):
                        line.values[name] = value
                except BadInputError as error:
                    problems.append(line.problem(name, str(error)))
            yield line

    def _misfit(self, row: Row) -> str:
        width = len(self.header.cells)
        if any(row.cells[width:]):
            return _("The row has more cells than the header. Put quotes around text with a comma.")
        # Excel may leave out the separators of empty cells at the end of a row.
        lacking = (name for name, at in self.columns.items() if at >= len(row.cells))
        if any(_reader(self.kind, name)("") is _UNSAID for name in lacking):
            return _("The row has fewer cells than the header. Is the file cut short?")
        return ""


def _reader(kind: type, name: str) -> Callable[[str], Any]:
    if name in ("own_style", "definition"):
        return partial(from_cell, model=Style if name == "own_style" else Competition)
    attribute = ID if name == "id" else ATTRIBUTES[kind].get(name, _WHOLE_NAME)
    return lambda cell: attribute.read(cell) if cell or attribute.optional else _UNSAID


def recognised(sheet: Sheet) -> Table | None:
    """By its columns, so that it may have any name. A season's statistics are not taken for one."""
    found = []
    for kind in TABLES:
        if headed := sheet.headed(partial(_is_column, kind)):
            header, body = headed
            named = [
                (column_called(kind, cell), at) for at, cell in enumerate(header.cells) if cell
            ]
            known = {name: at for name, at in reversed(named) if name}
            ours = len(known) >= SURELY_OURS or 3 * len(known) >= 2 * len(named)
            keyed = known.keys() & {"id", "last_name", "city", "stadium"}
            if keyed and ours:
                found.append(Table(kind, sheet, header, body, dict(reversed(known.items()))))
    # Where the columns fit several kinds, the name decides; else teams and players come first.
    return max(
        found,
        key=lambda t: (len(t.columns), is_named(sheet.name) is t.kind, TABLES[t.kind] != "leagues"),
        default=None,
    )


def _is_column(kind: type, cell: str) -> bool:
    return column_called(kind, cell) is not None


def is_named(name: str) -> type | None:
    """The kind that a file or sheet is called after."""
    return next((kind for kind, table in TABLES.items() if table in name.casefold()), None)


def files_in(path: Path) -> list[Path]:
    """Without the hidden and lock files that spreadsheets leave."""
    if not path.is_dir():
        return [path]
    try:
        files = [file for file in path.iterdir() if file.suffix.lower() in SUFFIXES]
    except OSError as error:
        raise BadInputError(Problem.from_os_error(error)) from None
    if len(files) > MOST_FILES:
        cause = _("The folder has too many tables: the limit is {limit}.")
        raise BadInputError(Problem(cause.format(limit=MOST_FILES), str(path)))
    return sorted(
        file for file in files if file.is_file() and not file.name.startswith((".", "~$"))
    )

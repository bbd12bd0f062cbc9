"""Writes a world as a folder of CSV files, or as one workbook."""

import csv
import io
from collections.abc import Callable, Mapping
from datetime import datetime
from operator import attrgetter
from pathlib import Path
from typing import Any

from game.mods.config import Config
from game.mods.files import write_atomically
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.mods.schema.competitions import Competition
from game.world.attributes import ATTRIBUTES
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.rows import SEPARATOR
from game.world.sharing.columns import TABLES, columns, heading
from game.world.sharing.definitions import as_cell, definitions_of, write_definitions, written
from game.world.spelling import guarded
from game.world.world import World

Cells = list[list[str | int]]  # the header first

CELL_LENGTH = 32_767  # the most that a workbook's cell holds
MADE = datetime(2000, 1, 1)  # a workbook carries a date; a fixed one keeps exports alike


def export_world(world: World, config: Config, out: Path) -> list[Path]:
    """To a workbook if `out` ends in .xlsx. Files of an earlier export are replaced."""
    tables = {
        TABLES[kind]: _cells(kind, world.all(kind)) for kind in (Player, Club, Manager, League)
    }
    definitions = definitions_of(world, config)
    if out.suffix.lower() == ".xlsx":
        own = [OwnCompetition(*item) for item in definitions.items()]
        tables[TABLES[OwnCompetition]] = _cells(OwnCompetition, own)
        write_atomically(out, _workbook(tables, out))
        return [out]
    files = {out / f"{name}.csv": _csv(cells) for name, cells in tables.items()}
    for path, data in files.items():
        write_atomically(path, data)
    write_definitions(definitions, yaml := out / f"{TABLES[OwnCompetition]}.yaml")
    return [*files, yaml]


def write_competitions(definitions: Mapping[str, Competition], path: Path) -> None:
    write_definitions({key: written(one) for key, one in definitions.items()}, path)


def _cells(kind: type, records: list[Any]) -> Cells:
    readers = [_reader(kind, column) for column in columns(kind)]
    header: list[str | int] = [heading(column) for column in columns(kind)]
    return [header, *([read(record) for read in readers] for record in records)]


def _reader(kind: type, column: str) -> Callable[[Any], Any]:
    attribute = ATTRIBUTES.get(kind, {}).get(column)
    value = attribute.of if attribute else attrgetter(column)
    match attribute.sort if attribute else column:
        case "own_style":
            return lambda league: as_cell(league.own_style and written(league.own_style))
        case "definition":
            return lambda own: as_cell(own.definition)
        case "flag":  # spreadsheets would translate TRUE
            return lambda record: "yes" if value(record) else "no"
        case "list":
            return lambda record: f"{SEPARATOR} ".join(value(record))
        case "number" if attribute and attribute.optional:
            return lambda record: "" if value(record) is None else value(record)
    return value


def _csv(cells: Cells) -> bytes:
    text = io.StringIO()
    rows = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in cells)
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def _workbook(tables: dict[str, Cells], path: Path) -> bytes:
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        book.set_properties({"created": MADE})
        bold = book.add_format({"bold": True})
        text = book.add_format({"num_format": "@"})  # what is typed there stays text
        for name, (header, *rows) in tables.items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, header, bold)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(rows), len(header) - 1)
            for at, column in enumerate(zip(header, *rows[:500], strict=True)):
                sheet.set_column(at, at, min(40, max(len(str(cell)) for cell in column) + 3))
            for line, row in enumerate(rows, 1):
                for at, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(line, at, cell)
                    elif len(cell) > CELL_LENGTH:
                        cause = _("'{name}' is too long for a workbook. Export to a folder.")
                        raise BadInputError(Problem(cause.format(name=row[0]), str(path)))
                    elif cell:
                        sheet.write_string(
                            line, at, guarded(cell) if cell[0] == "'" else cell, text
                        )
    return data.getvalue()

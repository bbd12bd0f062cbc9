"""CSV files and workbooks as rows of text, however a spreadsheet saved them."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import isfinite
from pathlib import Path
from typing import NamedTuple

from game.mods.files import read_bytes
from game.mods.language import _
from game.mods.parse import ENCODINGS
from game.mods.problems import BadInputError, Problem
from game.world.letters import mended, names_to_text
from game.world.web_tables import LONGEST_PAGE, is_page, tables_in

MOST_BYTES = 64_000_000
MOST_UNPACKED = 500_000_000  # bytes of a workbook's XML
MOST_CELLS = 12_000_000  # of a sheet
TITLE_ROWS = 30  # the header is looked for this far down
SEPARATORS = ",;\t|"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods, and .xls, begin

_GROUPING = re.compile(r"[\s'\u2019]")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}(\1[0-9]{3})*")
_EXTENT = re.compile(rb'<dimension ref="[A-Z0-9]+:([A-Z]{1,3})([0-9]{1,7})"')


class Row(NamedTuple):
    line: int  # as an editor or a spreadsheet numbers it
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Sheet:
    name: str
    file: str  # for messages
    rows: list[Row]  # without the blank ones
    code_page: bool = False  # it has accents and is not Unicode, so they are a guess

    def headed(
        self, recognise: Callable[[str], bool], least: int = 2
    ) -> tuple[Row, list[Row]] | None:
        """The header and the rows below it. Above it there may be a title or notes."""
        known = [sum(map(recognise, row.cells)) for row in self.rows[:TITLE_ROWS]]
        if max(known, default=0) < least:
            return None
        place = known.index(max(known))
        return self.rows[place], self.rows[place + 1 :]

    def problem(self, row: Row, column: str, cause: str) -> Problem:
        place = _("column {name}").format(name=column) if column else ""
        return Problem(cause, self.file, row.line, place)


def read_limited(path: Path, limit: int = MOST_BYTES) -> bytes:
    data = read_bytes(path, limit)
    if len(data) > limit:
        raise too_large(str(path), limit)
    return data


def too_large(file: str, limit: int) -> BadInputError:
    cause = _("The file is too large: the limit is {limit:,} bytes.")
    return BadInputError(Problem(cause.format(limit=limit), file))


def read_sheets(path: Path, encodings: tuple[str, ...] = ENCODINGS) -> list[Sheet]:
    """A text file's one table, or those of a workbook or web page that have anything in them."""
    data = read_limited(path)
    if data.startswith(WORKBOOKS):
        sheets = list(_workbook(data, str(path)))
    else:
        text = names_to_text(data, encodings)
        code_page = len(text) == len(data) and not data.isascii()
        sheets = [replace(sheet, code_page=code_page) for sheet in _text_sheets(text, path)]
    if not (filled := [_spread_out(sheet) for sheet in sheets if sheet.rows]):
        raise BadInputError(Problem(_("The file is empty."), str(path)))
    return filled


def to_number(text: str, whole: bool = False) -> float | None:
    """A lone comma is a decimal one, unless the number must be `whole`: then 1,234 is 1234."""
    text = _GROUPING.sub("", text).replace("\u2212", "-").strip("%")
    if THOUSANDS.fullmatch(text) and (whole or text.count(",") + text.count(".") > 1):
        text = text.replace(",", "").replace(".", "")
    elif "," in text and "." in text:
        text = text.replace(min(",.", key=text.rindex), "")
    text = text.replace(",", ".")
    return number if _NUMBER.fullmatch(text) and isfinite(number := float(text)) else None


def _rows(numbered: Iterable[tuple[int, Iterable[str]]], file: str) -> list[Row]:
    rows, size = [], 0
    for line, raw in numbered:
        cells = tuple(raw)
        if (size := size + len(cells) + 1) > MOST_CELLS:
            raise _too_many_cells(file)
        if any(cells):
            rows.append(Row(line, cells))
    right = mended(cell for row in rows for cell in row.cells if not cell.isascii())
    trimmed = (Row(line, tuple(right.get(c, c).strip() for c in cells)) for line, cells in rows)
    return [row for row in trimmed if any(row.cells)]


def _too_many_cells(file: str) -> BadInputError:
    cause = _("The table is too large: the limit is {limit:,} cells.")
    return BadInputError(Problem(cause.format(limit=MOST_CELLS), file))


def _text_sheets(text: str, path: Path) -> list[Sheet]:
    file = str(path)
    if not is_page(text):
        return [Sheet(path.stem, file, _text_rows(text, file))]
    if len(text) > LONGEST_PAGE:
        raise too_large(file, LONGEST_PAGE)
    if not (tables := tables_in(text)):
        raise _not_a_table(file)
    return [Sheet(name, file, _rows(enumerate(cells, start=1), file)) for name, cells in tables]


def _not_a_table(file: str, line: int = 0) -> BadInputError:
    cause = _("This is not a table. Save it as CSV or as an Excel workbook.")
    return BadInputError(Problem(cause, file, line))


def _text_rows(text: str, file: str) -> list[Row]:
    if "\0" in text:
        raise _not_a_table(file)
    text = text.rstrip("\x1a")
    if stated := re.match(r'\ufeff?"?sep=(.)"?[^\r\n]*', text):  # a hint that only Excel reads
        return _rows(_records(text[stated.end() :], stated[1], file), file)
    return _rows(_records(text, _separator(text), file), file)


def _separator(text: str) -> str:
    """The one that cuts the most rows into the same, large number of cells."""
    start = text[:100_000].splitlines()[: 2 * TITLE_ROWS]

    def regularity(separator: str) -> int:
        widths = Counter(map(len, csv.reader(start, delimiter=separator)))
        return max(((width - 1) * rows for width, rows in widths.items()), default=0)

    return max(SEPARATORS, key=regularity)


def _records(text: str, separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:  # also a cell past the module's limit, as an unclosed quotation mark makes
        if '"' not in text:
            raise _not_a_table(file, line) from None
        cause = _("A quotation mark in this row is out of place or never closed.")
        raise BadInputError(Problem(cause, file, line)) from None


def _spread_out(sheet: Sheet) -> Sheet:
    """CSV pasted into a spreadsheet, or opened with another separator, lands in one column."""
    if any(any(row.cells[1:]) for row in sheet.rows):
        return sheet
    separator = _separator("\n".join(row.cells[0] for row in sheet.rows[: 2 * TITLE_ROWS]))
    split = (
        (
            row.line,
            next(csv.reader([row.cells[0][:100_000].replace("\n", " ")], delimiter=separator)),
        )
        for row in sheet.rows
    )
    return replace(sheet, rows=_rows(split, sheet.file))


def _workbook(data: bytes, file: str) -> Iterator[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(WORKBOOKS[0]):
            _check_size(zipfile.ZipFile(io.BytesIO(data)), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            values = sheet.to_python(skip_empty_area=False)
            place = f"{file} ({name})" if len(book.sheet_names) > 1 else file
            cells = (map(_as_text, row) for row in values)
            yield Sheet(name, place, _rows(enumerate(cells, start=1), place))
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, OSError):
        cause = _("The workbook cannot be opened: it is damaged, or has a password.")
        raise BadInputError(Problem(cause, file)) from None


def _check_size(archive: zipfile.ZipFile, file: str) -> None:
    """A sheet is read as a whole rectangle, so one far-off cell could fill the memory."""
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise too_large(file, MOST_UNPACKED)
    for part in archive.infolist():
        with archive.open(part) as xml:
            if extent := _EXTENT.search(xml.read(4096)):
                columns = sum((c - 64) * 26**place for place, c in enumerate(extent[1][::-1]))
                if columns * int(extent[2]) > MOST_CELLS:
                    raise _too_many_cells(file)


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return value.isoformat(" ") if isinstance(value, datetime) else str(value)

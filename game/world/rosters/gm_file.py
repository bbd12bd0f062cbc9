"""The JSON of a Basketball GM league file, with the slips of hand editing put up with."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from game.mods.files import read_bytes
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.world.letters import mended, names_to_text
from game.world.rosters.cells import LONGEST_NAME, tidy
from game.world.tables import MOST_BYTES, read_limited, to_number, too_large

DEEPEST = 100
GZIP = b"\x1f\x8b"

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?'
_STRING_OR_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")


@dataclass(frozen=True)
class Part:
    """A value in the file, and the way to it. What is absent is a part that holds None."""

    value: object
    file: str
    path: str = ""

    def __getitem__(self, key: str) -> "Part":
        if self.value is not None and not isinstance(self.value, dict):
            raise self.refusal(_("Write this as an object, in curly brackets."))
        value = None if self.value is None else self.value.get(key)
        return Part(value, self.file, f"{self.path}.{key}".removeprefix("."))

    def __iter__(self) -> Iterator["Part"]:
        if self.value is not None and not isinstance(self.value, list):
            raise self.refusal(_("Write this as a list, between [ and ]."))
        for index, value in enumerate(self.value or ()):
            yield Part(value, self.file, f"{self.path}[{index}]")

    def __bool__(self) -> bool:
        return bool(self.value) and self.value not in ("false", "0")

    @property
    def text(self) -> str:
        text = str(self.value) if isinstance(self.value, str | int | float) else ""
        return tidy(mended([text]).get(text, text))

    @property
    def label(self) -> str:
        if len(self.text) > LONGEST_NAME:
            cause = _("The name is too long: the limit is {limit} characters.")
            raise self.refusal(cause.format(limit=LONGEST_NAME))
        return self.text

    @property
    def number(self) -> float | None:
        """None for anything that is not one, in quotes or not."""
        return to_number(self.text, whole=isinstance(self.value, str) and "," in self.value)

    def needed_number(self) -> float | None:
        """None only if it is absent or empty."""
        if (number := self.number) is None and self.value not in (None, ""):
            raise self.refusal(_("'{text}' is not a number.").format(text=self.text[:40]))
        return number

    def refusal(self, cause: str) -> BadInputError:
        return BadInputError(Problem(cause, self.file, key=self.path))


def latest(rows: Part) -> Part:
    """Of a list with a row for each season. A lone row may come without its list."""
    if isinstance(rows.value, dict):
        return rows
    return [replace(rows, value=None), *rows][-1]


def is_league_file(path: Path) -> bool:
    start = read_bytes(path, 1000)
    # Whatever the encoding, the first visible character is a brace.
    braced = start.lstrip(b"\xef\xbb\xbf\xfe\xff\0 \t\r\n").startswith(b"{")
    return braced or start.startswith(GZIP) or path.suffix.lower() == ".json"


def read_json(path: Path) -> Part:
    data, file = read_limited(path), str(path)
    text = names_to_text(_unpacked(data, file) if data.startswith(GZIP) else data).lstrip("\ufeff")
    _check_depth(text, file)
    if re.search(r",\s*+[\]}]", text):
        text = _STRING_OR_LAST_COMMA.sub(lambda found: found[1] or " ", text)
    try:
        return Part(json.loads(text, strict=False, parse_int=_whole), file)
    except json.JSONDecodeError as error:
        cause = _("The JSON breaks here: look for a missing comma, quotation mark or bracket.")
        if error.pos >= len(text.rstrip()) or "Unterminated" in error.msg:
            cause = _("The file ends too soon: a part of it is missing.")
        place = _("column {name}").format(name=error.colno)
        raise BadInputError(Problem(cause, file, error.lineno, place)) from None


def _whole(digits: str) -> int | float:
    return int(digits) if len(digits) < 20 else float(digits)


def _unpacked(data: bytes, file: str) -> bytes:
    try:
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise BadInputError(Problem(_("The gzip file is damaged."), file)) from None
    if len(data) > MOST_BYTES:
        raise too_large(file, MOST_BYTES)
    return data


def _check_depth(text: str, file: str) -> None:
    steps = np.zeros(256, np.int8)
    steps[list(b"[{")], steps[list(b"]}")] = 1, -1
    marks = steps[np.frombuffer(re.sub(_STRING, "", text).encode(errors="replace"), np.uint8)]
    if np.cumsum(marks[marks != 0], dtype=np.int32).max(initial=0) > DEEPEST:
        cause = _("Nested too deeply: the limit is {limit} levels.").format(limit=DEEPEST)
        raise BadInputError(Problem(cause, file))

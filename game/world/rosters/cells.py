"""Names, positions, heights, minutes and seasons, as sources write and spreadsheets bend them."""

import re
from typing import NamedTuple

from game.world.people import POSITIONS, Position
from game.world.tables import to_number

LONGEST_NAME = 60
INCH = 2.54
AGES = range(14, 61)
HEIGHTS = range(140, 251)

_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_MARKS = re.compile(r"\*+$|\s\((TW|HOF)\)$")  # the Hall of Fame, a two-way contract
_POSITIONS: dict[str, tuple[Position, ...]] = {
    **{position: (position,) for position in POSITIONS},
    **{str(number): (position,) for number, position in enumerate(POSITIONS, start=1)},
    "G": ("PG", "SG"), "F": ("SF", "PF"), "GF": ("SG", "SF"), "FG": ("SG", "SF"),
    "FC": ("PF", "C"), "CF": ("PF", "C"),
}  # fmt: skip
_POSITION_WORDS = {
    "POINT": "P", "SHOOTING": "S", "SMALL": "S", "POWER": "P", "GUARD": "G", "FORWARD": "F",
    "CENTER": "C", "CENTRE": "C",
}  # fmt: skip
_FEET = {"may": "5", "jun": "6", "jul": "7"}  # 6-9 is saved as the 9th of June
_CLOCK = re.compile(r"(?:1900-01-0(\d) )?(\d{1,5}):([0-5]\d)(?::([0-5]\d))?\s*([AP]M)?")


class Name(NamedTuple):
    first: str
    last: str

    def __str__(self) -> str:
        return f"{self.first} {self.last}".strip()


def tidy(text: str) -> str:
    """On one line."""
    text = text[: 10 * LONGEST_NAME]
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def to_name(text: str) -> Name:
    """From `First Last`, `LAST, FIRST` or `First Last*`. A lone name is a last name."""
    text = _MARKS.sub("", tidy(text)).strip()
    last, comma, first = (part.strip() for part in text.partition(","))
    if not comma or _SUFFIX.fullmatch(first):
        first, _, last = text.partition(" ")
    if text.isupper() and text[0].isalpha():
        first, last = _capitalised(first, initials=True), _capitalised(last, initials=False)
    return Name(first, last) if last else Name("", first)


def _capitalised(text: str, initials: bool) -> str:
    def word(found: re.Match[str]) -> str:
        letters = found[0]
        if letters in ("II", "III", "IV") or (
            initials and re.fullmatch("[A-Z]J|[^AEIOUY]{2}", letters)
        ):
            return letters
        small = letters[0] + letters[1:].replace("İ", "i").lower()
        return f"Mc{small[2:].capitalize()}" if small.startswith("Mc") else small

    return re.sub(r"(?:[^\W\d]|[?\ufffd])+", word, text)


def to_positions(text: str) -> tuple[Position, ...]:
    """Those that the text allows: one for `SF-PF`, two for `G`, all five if it says nothing."""
    words = [_POSITION_WORDS.get(word, word) for word in re.findall(r"[A-Z]+|\d", text.upper())]
    for reading in ("".join(words), "".join(words[:2]), "".join(words[:1])):
        if reading in _POSITIONS:
            return _POSITIONS[reading]
    return POSITIONS


def to_height(text: str) -> int | None:
    """Centimetres, from those or from metres, inches, 6-9, 6'9" or 6-9 turned into a date."""
    text = re.sub(r"^\d{4}-(?=\d\d-)| 00:00:00$|\s*c?m$", "", text.lower())
    text = re.sub(r"^(\d+)\W+([a-z]{3})$", r"\2-\1", text)
    text = _FEET.get(text[:3], text[:3]) + text[3:]
    if feet := re.fullmatch(r"0?([4-7])\s*(?:[-/'\u2019\u2032]|ft)\s*(\d\d?)(\D*|/\d{2,4})", text):
        size = (12 * int(feet[1]) + int(feet[2])) * INCH
    else:
        size = to_number(text) or 0
        size *= 100 if size < 3 else INCH if size < 100 else 1
    return round(size) if HEIGHTS.start <= size <= HEIGHTS[-1] else None


def has_seconds(text: str) -> bool:
    return bool((clock := _CLOCK.fullmatch(text)) and int(clock[4] or 0))


def to_minutes(text: str, with_hours: bool) -> float | None:
    """A spreadsheet takes 23:45 for a time of day, and saves 23:45:00 or 11:45 PM."""
    if not (clock := _CLOCK.fullmatch(text)):
        return None
    days, first, second, third = (int(part or 0) for part in clock.groups()[:4])
    first = first % 12 + 12 * (clock[5] == "PM") if clock[5] else first + 24 * days
    return 60 * first + second + third / 60 if with_hours else first + second / 60


def first_year(season: str) -> int:
    """Of 2023-24, E2023 or 23/24, and of May-04, which is what a spreadsheet makes of 2004-05."""
    if year := re.search(r"(19|20)\d\d(?!\d)", season) or re.match(r"(19|20)\d\d", season):
        return int(year[0])
    if not (short := re.findall(r"\d\d", season)):
        return 0
    digits = int(short[-1] if len(short) > 2 else short[0])
    return digits + (1900 if digits > 45 else 2000)

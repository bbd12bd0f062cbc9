"""Names as they are compared in a search, and as they go into an id or a spreadsheet."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

# Letters that Unicode does not take apart into a plain one and an accent.
WHOLE_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
_UNSEEN = re.compile("[\u200b\u200e\u200f\ufeff]")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
NOT_A_LETTER = re.compile(r"[\W_]+")


def tidied(text: str) -> str:
    """Composed, and without the unseen marks that copying from a web page brings."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text)).strip()


def plain(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    letters = text.casefold()
    if not letters.isascii():
        letters = unicodedata.normalize("NFKD", letters).translate(WHOLE_LETTERS)
    return letters if letters.isalnum() else NOT_A_LETTER.sub("", letters)


def slug(text: str) -> str:
    return "-".join(word for word in map(plain, re.split(r"[\s-]", text)) if word)


def unused(wanted: str, taken: Container[str]) -> str:
    """`wanted`, or the same with a number after it."""
    numbered = (f"{wanted}-{number}" for number in count(2))
    return next(name for name in numbered if name not in taken) if wanted in taken else wanted


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running it. `unguarded` gives any text back."""
    return "'" + text if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell

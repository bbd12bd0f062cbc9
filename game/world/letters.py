"""Names with their letters intact, from a file in a code page or after a spreadsheet misread it."""

import re
from collections.abc import Iterable

from game.mods.language import _, current
from game.mods.parse import ENCODINGS, to_text
from game.mods.problems import BadInputError, suggest
from game.world.spelling import tidied

CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "gb18030", "mac-roman")
# Western and Central European code pages agree on these, so they say nothing of which is meant.
AGREED = "šžŠŽáíéóúÁÍÉÓÚ"
LONGEST = 1000  # characters of a text worth mending

_AGREED_BYTES = AGREED.encode("cp1252")
_ACCENTED = re.compile(rb"(?<![ @-\xff])[ @-\x7f]*+[\x80-\xff][ @-\xff]*+")
# LibreOffice keeps bytes that a code page has no letter for as private characters.
_STRAY_BYTES = {0xF100 + byte: byte for byte in range(0x80, 0xA0)} | {0: ord(" ")}


def encodings_for(code_page: str) -> tuple[str, ...]:
    """Unicode and the one that the user names, or else all that we know."""
    if not code_page:  # Turkey's is the Western one but for six letters, so few names can tell
        return tuple(name for name in ENCODINGS if (name, current()) != ("cp1252", "tr"))
    if code_page not in CODE_PAGES:
        cause = _("Nothing is called '{name}'.").format(name=code_page)
        raise BadInputError(f"{cause} {suggest(code_page, CODE_PAGES)}")
    return (*(name for name in ENCODINGS if name not in CODE_PAGES), code_page)


def names_to_text(data: bytes, encodings: tuple[str, ...] = ENCODINGS) -> str:
    return to_text(data, encodings, _telling_names(data))


def _telling_names(data: bytes) -> bytes:
    """Each once. Among thousands of numbers and plain names, the detector would miss them."""
    if b"\0" in data[:100]:  # UTF-16, which can't be cut between any two bytes
        return data
    names = dict.fromkeys(name.lower() + b" " for name in _ACCENTED.findall(data))
    return b"".join(name for name in names if not name.translate(None, _AGREED_BYTES).isascii())


def is_doubtful(name: str) -> bool:
    """Whether another code page would have spelt it otherwise."""
    return any(not letter.isascii() and letter not in AGREED for letter in name)


def mended(texts: Iterable[str]) -> dict[str, str]:
    """Excel opens UTF-8 as a code page, and saves Ã© for é. Gives each accented text put right."""
    accented = [t for t in dict.fromkeys(texts) if len(t) <= LONGEST and not t.isascii()]
    if not accented:
        return {}
    from ftfy import fix_encoding

    # Together, as one name may be too short to show it; then alone, as good ones may be among them.
    whole = "\0".join(text.translate(_STRAY_BYTES) for text in accented)
    parts = fix_encoding(whole).split("\0")
    return {text: tidied(fix_encoding(part)) for text, part in zip(accented, parts, strict=True)}

"""Reads a language's `.po` files: the shipped one, and the user's corrections over it."""

import io
import re
from contextlib import suppress
from gettext import GNUTranslations, NullTranslations
from hashlib import sha256
from pathlib import Path
from struct import error as damaged
from typing import TYPE_CHECKING

from game.mods.language import ENGLISH, _
from game.mods.paths import shipped, user_cache, user_data
from game.mods.problems import BadInputError, Problem

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

ANNOUNCER = "announcer"  # the context of his lines
LARGEST = 8_000_000  # bytes

# Babel's own rules change between its releases, and the catalogues' forms must not.
_FEW = "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
_PLURALS = {
    "fr": "nplurals=2; plural=(n > 1);",
    "lt": "nplurals=3; plural=(n%10==0 || n%100>=11 && n%100<=19 ? 2 : n%10==1 ? 0 : 1);",
    "pl": f"nplurals=3; plural=(n==1 ? 0 : {_FEW});",
    "ru": f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_FEW});",
    "tr": "nplurals=1; plural=0;",
    "zh": "nplurals=1; plural=0;",
}
_FIELD = re.compile(r"\{[^{}]*\}")


def shipped_file(code: str) -> Path:
    return shipped("assets") / "languages" / f"{code}.po"


def corrections_file(code: str) -> Path:
    return user_data() / "languages" / f"{code}.po"


def translations(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    found = _compiled(shipped_file(code), code)
    if corrections_file(code).exists():
        found, below = _compiled(corrections_file(code), code), found
        found.add_fallback(below)
    return found


def _compiled(path: Path, code: str) -> GNUTranslations:
    """Parsing a whole catalogue would double the start-up, so its `.mo` is kept in the cache."""
    source = _source(path)
    kept = user_cache() / "languages" / f"{code}-{sha256(source).hexdigest()[:16]}.mo"
    with suppress(OSError, ValueError, damaged), kept.open("rb") as file:
        return GNUTranslations(file)

    from babel.messages.mofile import write_mo

    from game.mods.files import write_atomically

    catalogue = read_catalogue(path, code)
    if problems := [
        Problem(cause, str(path), message.lineno or 0)
        for message in catalogue
        if message.id and (cause := mismatch(message))
    ]:
        raise BadInputError(*problems)
    made = io.BytesIO()
    write_mo(made, catalogue)
    with suppress(BadInputError):  # without a cache it is only slower
        write_atomically(kept, made.getvalue())
    return GNUTranslations(io.BytesIO(made.getvalue()))


def _source(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(LARGEST + 1)
    except OSError as error:
        raise BadInputError(Problem.from_os_error(error)) from None
    if len(source) > LARGEST:
        cause = _("The file is too large: the limit is {limit:,} bytes.").format(limit=LARGEST)
        raise BadInputError(Problem(cause, str(path)))
    return source


def empty_catalogue(code: str) -> "Catalog":
    """It ignores a file's header, whose plural rule gettext would run as code."""
    from babel.messages import Catalog

    class Headless(Catalog):
        def __setitem__(self, key: "str | tuple[str, ...] | list[str]", message: "Message") -> None:
            if key:
                super().__setitem__(key, message)

    catalogue = Headless(locale=code, fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", _PLURALS.get(code, "nplurals=2; plural=(n != 1);"))]
    return catalogue


def read_catalogue(path: Path, code: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, PoFileParser

    catalogue = empty_catalogue(code)
    try:
        lines = io.StringIO(_source(path).decode("utf-8-sig"), newline=None)
        PoFileParser(catalogue, ignore_obsolete=True, abort_invalid=True).parse(lines)
    except UnicodeDecodeError:
        raise BadInputError(Problem(_("Save this file as UTF-8."), str(path))) from None
    except (PoFileError, ValueError, IndexError) as error:
        cause = _('This is not a catalogue\'s entry. Write msgid "…" and then msgstr "…".')
        raise BadInputError(Problem(cause, str(path), getattr(error, "lineno", -1) + 1)) from None
    return catalogue


def forms(text: "str | tuple[str, ...] | list[str] | None") -> list[str]:
    """A message or its translation, as one text or as its plural forms."""
    return [text or ""] if isinstance(text, str | None) else list(text)


def mismatch(message: "Message") -> str:
    """What is wrong with a translation's fields, if anything.

    They must be the original's, letter for letter, which also keeps a catalogue from reaching
    into the values that fill them. One plural form may leave a field out, as in "a week".
    """
    written = forms(message.string)
    if not any(written):
        return ""
    if not all(written):
        return _("Fill in every plural form, or none.")
    original, translation = " ".join(forms(message.id)), " ".join(written)
    wanted = set(_FIELD.findall(original))
    if message.context == ANNOUNCER:  # other languages write an ordinal round its number
        wanted = {field.replace("_th}", "}") for field in wanted}
    stray = any(_braces(text) != _braces(forms(message.id)[0]) for text in written)
    if set(_FIELD.findall(translation)) == wanted and not stray:
        return ""
    fields = " ".join(sorted(wanted)) or "–"
    return _("The translation must have these fields and no others: {fields}").format(fields=fields)


def _braces(text: str) -> list[str]:
    return re.findall("[{}]", _FIELD.sub("", text))

"""Brings the catalogues in step with the game's text, and says what is left to translate.

python -m tools.languages         update assets/languages/*.po, and count what is missing
python -m tools.languages de el   only these, and list what is missing
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from game.commentary.phrases import count_in
from game.mods.catalogues import (
    ANNOUNCER,
    empty_catalogue,
    forms,
    mismatch,
    read_catalogue,
    shipped_file,
)
from game.mods.config import Config
from game.mods.language import ENGLISH, LANGUAGES
from game.mods.load import load_config
from game.mods.paths import PACKAGE

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
# Where each function has its context, its message and its plural.
_MARKS = {
    "_": (None, 0, None),
    "N_": (None, 0, None),
    "pgettext": (0, 1, None),
    "ngettext": (None, 0, 1),
    "npgettext": (0, 1, 2),
}
# The values in config/ that players read, by their dotted paths, and the tables whose keys they do.
_SHOWN = re.compile(r".*\.(label|about|name)|career\..*\.note")
_SHOWN_KEYS = re.compile(r"competitions\..*\.conferences(\.[^.]+)?")


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _in_code(path: Path) -> Iterator[Message]:
    """Babel's own extractor misses a call inside an f-string on Python 3.11."""
    source = path.read_text(encoding="utf-8")
    if "language" not in source:
        return
    where = [(path.relative_to(PACKAGE.parent).as_posix(), 0)]
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if places := _MARKS.get(getattr(call.func, "id", getattr(call.func, "attr", ""))):
            context, texts, plural = ([] if n is None else _literals(call.args[n]) for n in places)
            for text in filter(None, texts):
                yield Message((text, *plural) if plural else text, "", where, context=_one(context))


def _one(texts: list[str]) -> str | None:
    return texts[0] if texts else None


def _in_table(value: Any, path: str) -> Iterator[Message]:
    where = [(f"config/{path.partition('.')[0]}", 0)]
    if isinstance(value, dict):
        for key, inner in value.items():
            if _SHOWN_KEYS.fullmatch(path):
                yield Message(key, "", where)
            yield from _in_table(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _in_table(inner, path)
    elif value and isinstance(value, str) and _SHOWN.fullmatch(path):
        yield Message(value, "", where)


def _announcer(config: Config) -> Iterator[Message]:
    groups = [("words", "caption", list(config.commentary.words.captions.values()))] + [
        (f"lines/{file}", name, [*group.say, *group.note])
        for file, named in config.commentary.lines.items()
        for name, group in named.items()
    ]
    for file, name, lines in groups:
        for line in lines:
            text = (line, line) if count_in(line) else line
            where = [(f"config/commentary/{file}.yaml", 0)]
            yield Message(text, "", where, auto_comments=[name], context=ANNOUNCER)


def extract(config: Config) -> Catalog:
    """Everything that players read, untranslated."""
    messages = list(_announcer(config))
    for name, table in config.model_dump(mode="json", exclude={"commentary"}).items():
        messages += _in_table(table, name)
    for path in sorted(PACKAGE.rglob("*.py")):
        messages += _in_code(path)
    template = Catalog()
    for message in messages:
        message.flags.clear()  # Babel takes "3P% from" for a %-format
        template[message.id] = message
    return template


def updated(template: Catalog, code: str) -> Catalog:
    """The shipped catalogue with today's messages, and no others."""
    path = shipped_file(code)
    old = read_catalogue(path, code) if path.exists() else empty_catalogue(code)
    new = empty_catalogue(code)
    for wanted in template:
        if wanted.id:
            message, known = wanted.clone(), old.get(wanted.id, wanted.context)
            message.flags.clear()
            message.string = ("",) * new.num_plurals if message.pluralizable else ""
            if known and forms(known.id) == forms(wanted.id):
                message.string, message.user_comments = known.string, known.user_comments
                message.flags |= known.flags & {"fuzzy"}
            new[message.id] = message
    return new


def missing(catalogue: Catalog) -> list[Message]:
    return [m for m in catalogue if m.id and (m.fuzzy or not all(forms(m.string)))]


def write(catalogue: Catalog) -> None:
    """With no dates and no line numbers, so that a file changes only when its text does."""
    code = str(catalogue.locale)
    header = (
        f"# Sideline in {LANGUAGES[code]}. Translated by a language model; docs/languages.md says\n"
        '# how to correct it.\nmsgid ""\nmsgstr ""\n'
        f'"Language: {code}\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'
    )
    body = io.BytesIO()
    write_po(body, catalogue, width=None, omit_header=True, include_lineno=False)
    shipped_file(code).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def main(codes: list[str]) -> int:
    if not set(codes) <= set(TRANSLATED):
        sys.exit(f"{__doc__}\nThe languages are {', '.join(TRANSLATED)}.")
    template, unfinished = extract(load_config()), False
    for code in codes or TRANSLATED:
        write(catalogue := updated(template, code))
        left, wrong = missing(catalogue), [m for m in catalogue if m.id and mismatch(m)]
        print(f"{code}: {len(catalogue)} messages, {len(left)} missing, {len(wrong)} mismatched")
        for message in wrong + (left if codes else []):
            print(f"  {forms(message.id)[0]!r} {mismatch(message)}".rstrip())
        unfinished |= bool(left or wrong)
    return int(unfinished)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

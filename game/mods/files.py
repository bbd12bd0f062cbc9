"""Reading and writing the user's files, most of them YAML: settings, presets, targets."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from game.mods import limits
from game.mods.language import _
from game.mods.parse import parse
from game.mods.problems import BadInputError, Problem
from game.mods.shapes import as_number
from game.mods.validate import M, validate

LONGEST_STEM = 60
DEVICES = re.compile(
    r"con|prn|aux|nul|(com|lpt)[\d¹²³]", re.IGNORECASE
)  # on Windows, with any suffix


def file_stem(typed: str, gap: str = " ") -> str:
    """A name that any system takes for a file. It is empty if nothing of `typed` would do."""
    stem = gap.join(re.findall(r"[\w-]+", typed))[:LONGEST_STEM].strip(gap)
    return f"{stem}_" if DEVICES.fullmatch(stem) else stem


def is_taken(path: Path) -> bool:
    """An empty file, such as `mktemp` leaves, may be written over."""
    return path.exists() and (path.is_dir() or path.stat().st_size > 0)


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    """One byte more than a file may hold is enough to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read((limit or limits.FILE_BYTES) + 1)
    except OSError as error:
        raise BadInputError(Problem.from_os_error(error)) from None


def read_file(path: Path, model: type[M]) -> M:
    """Raises BadInputError with every problem in the file."""
    parsed = parse(read_bytes(path), str(path))
    table, problems = validate(parsed.root, model), list(parsed.problems)
    if isinstance(table, list):
        problems += [parsed.root.problem(mistake.path, mistake.cause) for mistake in table]
    if problems or isinstance(table, list):
        raise BadInputError(*sorted(problems, key=lambda problem: problem.line))
    return table


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Quotes what our reader would take for a number or an instruction."""
        special = as_number(data) is not None or data == "remove"
        return self.represent_scalar("tag:yaml.org,2002:str", data, "'" if special else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def write_file(path: Path, data: BaseModel | dict[str, Any], comment: str = "") -> None:
    """`comment` heads the file."""
    heading = "".join(f"# {line}".rstrip() + "\n" for line in comment.splitlines())
    body = yaml.dump(
        to_jsonable_python(data),
        Dumper=_Dumper,
        allow_unicode=True,
        default_flow_style=False,
        sort_keys=False,
        width=100,
    )
    write_atomically(path, (heading + body).encode())


def write_atomically(path: Path, data: bytes) -> None:
    with draft_of(path) as draft:
        draft.write_bytes(data)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to write in a scratch folder. The old one stays whole until this replaces it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=path.parent) as scratch:
            draft = Path(scratch) / path.name
            yield draft
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        cause = _("The file could not be written: {reason}.").format(reason=error.strerror)
        raise BadInputError(Problem(cause, str(path))) from None

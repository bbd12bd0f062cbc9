"""What is wrong with a user's input, and where."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from game.mods.language import _

MOST_LISTED = 12

Key = tuple[str | int, ...]


@dataclass(frozen=True)
class Problem:
    cause: str
    file: str = ""
    line: int = 0
    key: str = ""

    @classmethod
    def from_os_error(cls, error: OSError) -> Self:
        return cls(error.strerror or str(error), str(error.filename or ""))

    def __str__(self) -> str:
        place = self.file
        if self.line:
            place = _("{file}, line {line}").format(file=self.file, line=self.line)
        return ": ".join(part for part in (place, self.key, self.cause) if part)


class BadInputError(Exception):
    """Shown to the user as it is, never as a traceback."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(p) if isinstance(p, str) else p for p in problems]
        super().__init__("\n".join(map(str, self.problems)))


def suggest(name: object, valid: Iterable[str]) -> str:
    """A sentence to end a message with: the nearest valid name, or the choice if it is short."""
    names = {str(known).casefold(): str(known) for known in valid}
    typed = str(name).casefold()[:100]
    short = len(names) <= MOST_LISTED
    if nearest := get_close_matches(typed, names, n=1, cutoff=0.6 if short else 0):
        return _("Did you mean '{name}'?").format(name=names[nearest[0]])
    return _("Choose from: {names}.").format(names=", ".join(names.values())) if names else ""


@dataclass(frozen=True)
class Fault:
    """A problem between tables, found by a `faults(config)` function in game/mods/schema/."""

    path: Key  # from the root of Config; the loader turns it into a file and a line
    cause: str
    missing: str = ""  # the name that was not found, if that is the fault


def unknown(path: Key, name: str, valid: Collection[str]) -> Iterator[Fault]:
    """A fault if `name`, written at `path`, is not one of `valid`."""
    if name not in valid:
        cause = _("Nothing is called '{name}'.").format(name=name)
        yield Fault(path, f"{cause} {suggest(name, valid)}".strip(), name)

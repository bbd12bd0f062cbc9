"""Notices that a table was saved, so that a running match can take it up."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.mods.layers import shipped_files
from game.mods.problems import BadInputError
from game.mods.sources import SUFFIXES, is_hidden, list_folder

EVERY = 0.06  # seconds between looks

Stamps = dict[Path, tuple[int, int, int]]


class Watcher:
    """Polled from the game's loop. A few dozen files take less to look at than a thread to tend."""

    def __init__(self, mods: Sequence[Path]) -> None:
        self.mods, self._shipped = list(mods), list(shipped_files().values())
        self._taken = self._seen = self._stamps()
        self._waited = 0.0

    def saved(self, seconds: float) -> bool:
        """True once for each save, when a second look shows that the editor has finished."""
        self._waited += seconds
        if self._waited < EVERY:
            return False
        self._waited = 0
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._taken:
            return False
        self._taken = self._seen
        return True

    def _stamps(self) -> Stamps:
        paths = list(self._shipped)
        for mod in self.mods:
            with suppress(BadInputError):  # loading will say what is wrong
                paths += [mod] if mod.is_file() else _tables(mod)
        stamps = {}
        for path in paths:
            with suppress(OSError):
                facts = path.stat()
                stamps[path] = facts.st_mtime_ns, facts.st_size, facts.st_ino
        return stamps


def _tables(mod: Path) -> list[Path]:
    found = (path for path in list_folder(mod) if path.suffix.lower() in (*SUFFIXES, ".zip"))
    return [mod / path for path in found if not is_hidden(path.name)]

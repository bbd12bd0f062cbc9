"""Tables that have passed every check, kept in the user's cache so that a start need not parse."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.mods.config import Config
from game.mods.files import write_atomically
from game.mods.layers import shipped_files
from game.mods.nodes import Node
from game.mods.paths import PACKAGE, user_cache
from game.mods.problems import BadInputError
from game.mods.shapes import shape_of
from game.mods.sources import yaml_files


class Checked:
    """There is room for the shipped tables and for one pile of mods, the latest."""

    def __init__(self, mods: Sequence[Path]) -> None:
        self._mods = mods
        self._path = user_cache() / "tables" / ("modded.json" if mods else "shipped.json")
        self._sources = self._digest()

    def recall(self) -> Config | None:
        """None unless every table, and the code that checks them, is byte for byte the same."""
        with suppress(OSError, ValueError):
            sources, _newline, tables = self._path.read_bytes().partition(b"\n")
            if sources == self._sources:
                return Config.model_validate(json.loads(tables))
        return None

    def keep(self, tree: Node) -> None:
        if self._sources and self._sources == self._digest():  # else a file was saved meanwhile
            tables = json.dumps(shape_of(Config).read(tree)).encode()
            with suppress(BadInputError):  # a cache that can't be written only costs time
                write_atomically(self._path, self._sources + b"\n" + tables)

    def _digest(self) -> bytes | None:
        ours = [*shipped_files().values(), *sorted((PACKAGE / "mods").rglob("*.py"))]
        try:
            layers = [[(str(path), path.read_bytes()) for path in ours]]
            for mod in self._mods:
                layers.append([(str(path), data) for path, data in yaml_files(mod).items()])
        except (BadInputError, OSError):  # loading will say what is wrong
            return None
        hashes = [[(name, sha256(data).digest()) for name, data in files] for files in layers]
        return sha256(ascii(hashes).encode()).hexdigest().encode()

"""The mods a user has, which of them are on, and where they clash."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from pydantic import BaseModel

from game.mods.files import read_file, write_file
from game.mods.language import _
from game.mods.layers import ADD, REPLACE, Layer
from game.mods.nodes import Node
from game.mods.paths import shipped, user_data
from game.mods.problems import BadInputError, Key, Problem, suggest
from game.mods.shapes import Shape
from game.mods.sources import is_hidden


class Choice(BaseModel):
    """Keys that a later release adds are passed over."""

    version: int = 1
    enabled: list[str] = []  # folder and zip names; the last one wins


def mods_folder() -> Path:
    return user_data() / "mods"


def installed() -> dict[str, Path]:
    """The user's mods and then the examples, by name."""
    found: dict[str, Path] = {}
    for folder in (mods_folder(), shipped("examples")):
        for path in sorted(folder.glob("*")):
            if not is_hidden(path.name) and (path.is_dir() or path.suffix.lower() == ".zip"):
                found.setdefault(path.name, path)
    return found


def find_mod(typed: Path | str) -> Path:
    """A path, or else the name of an installed mod."""
    path = Path(typed)
    if path.exists() or len(path.parts) != 1:
        return path
    mods = installed()
    if found := mods.get(path.name) or mods.get(f"{path.name}.zip"):
        return found
    cause = _("There is no such folder, zip or installed mod.")
    raise BadInputError(Problem(f"{cause} {suggest(path.name, mods)}".strip(), str(path)))


def _choice_file() -> Path:
    return user_data() / "mods.yaml"


def enabled_mods() -> list[Path]:
    """In the order they are laid on. One that has been deleted is left out."""
    if not _choice_file().exists():
        return []
    mods = installed()
    names = dict.fromkeys(read_file(_choice_file(), Choice).enabled)
    return [mods[name] for name in names if name in mods]


def enable_mods(mods: Sequence[Path]) -> None:
    choice = Choice(enabled=[mod.name for mod in mods])
    write_file(_choice_file(), choice, "The mods that are on. The last one wins.")


@dataclass(frozen=True)
class Conflict:
    key: Key
    loser: Layer
    winner: Layer


def conflicts(layers: Sequence[Layer]) -> list[Conflict]:
    """Where a later mod undoes what an earlier one sets."""
    return [
        Conflict(key, earlier, later)
        for earlier, later in combinations(layers, 2)
        for key in _clashes(earlier.tree, later.tree, ())
    ]


def _clashes(earlier: Node, later: Node, path: Key) -> list[Key]:
    if earlier.says("") or later.says("") or ADD in later.entries:
        return []
    if not (isinstance(earlier.value, dict) and isinstance(later.value, dict)):
        return [path] if _differ(earlier, later) else []
    if REPLACE in later.value:
        return [path]
    return [
        key
        for name, node in earlier.value.items()
        if name in later.value
        for key in _clashes(node, later.value[name], (*path, name))
    ]


@dataclass(frozen=True)
class Change:
    key: Key
    was: str  # "" for a new key
    now: str


def changes(layer: Node, below: Node) -> list[Change]:
    """What the layer writes that differs from what is below it, as the files spell it."""
    found = []
    for key, node in layer.leaves():
        old = below.at(key)
        if not node.says("") and (old is None or _differ(old, node)):
            found.append(Change(key, spelt(old) if old else "", spelt(node)))
    return found


def _differ(one: Node, other: Node) -> bool:
    """`7` and `7.0` are the same."""
    anything = Shape(())
    return bool(anything.read(one) != anything.read(other))


def spelt(node: Node) -> str:
    if isinstance(node.value, list):
        return f"[{', '.join(map(spelt, node.value))}]"
    return node.value if isinstance(node.value, str) else "{…}"

"""One folder or zip as a layer, and how a layer is laid over those below it."""

from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from operator import eq
from pathlib import Path, PurePosixPath

from game.mods import limits
from game.mods.config import Config
from game.mods.language import _
from game.mods.nodes import Node
from game.mods.parse import parse
from game.mods.paths import shipped
from game.mods.problems import BadInputError, Key, Problem, suggest
from game.mods.schema.base import Table
from game.mods.sources import SUFFIXES, yaml_files
from game.mods.validate import validate

REMOVE, REPLACE, ADD = "remove", "replace", "add"
MANIFEST = "mod"


class Manifest(Table):
    """mod.yaml, which a mod may leave out."""

    name: str = ""
    """Shown on the Mods screen. Default: the folder's name."""
    about: str = ""
    """A sentence or two on what the mod does."""


@dataclass
class Layer:
    path: Path
    name: str
    about: str = ""
    tree: Node = field(default_factory=lambda: Node({}))
    problems: list[Problem] = field(default_factory=list)
    whole: bool = True  # every file could be read


def shipped_files() -> dict[PurePosixPath, Path]:
    """Each shipped table by the path it has in a mod. Animation clips are among the assets."""
    found = {}
    for folder in (shipped("config"), shipped("assets")):
        for path in sorted(folder.rglob("[!.]*.yaml")):
            inside = PurePosixPath(*path.relative_to(folder).parts)
            if folder.name == "config" or table_of(inside)[0] in Config.model_fields:
                found[inside] = path
    return found


def shipped_layer() -> Layer:
    layer = Layer(shipped("config"), _("shipped"))
    for inside, path in shipped_files().items():
        _add_file(layer, table_of(inside), path.read_bytes(), str(path))
    return layer


def read_layer(mod: Path) -> Layer:
    """Never raises: what is wrong is in the layer's `problems`."""
    layer = Layer(mod, mod.stem if mod.suffix.lower() == ".zip" else mod.absolute().name)
    try:
        files = yaml_files(mod)
        if not files:
            raise BadInputError(Problem(_("There is no .yaml file in this mod."), str(mod)))
        wrapping, size = _wrapping(list(files)), 0
        for path, data in files.items():
            size += _add_file(layer, table_of(path)[wrapping:], data, str(mod / path))
            if size > limits.VALUES:
                raise BadInputError(Problem(limits.too_many_values(), str(mod / path)))
    except BadInputError as error:
        return Layer(mod, layer.name, problems=layer.problems + error.problems, whole=False)
    _take_manifest(layer)
    return layer


def table_of(path: PurePosixPath) -> tuple[str, ...]:
    """rules/nba.yaml holds what is under the keys `rules` and `nba`."""
    first, *rest = path.with_suffix("").parts
    return first.lower(), *rest


def _wrapping(paths: list[PurePosixPath]) -> int:
    """Zipping a folder, or unzipping it, often puts the files one folder down."""
    tops = {path.parts[0] for path in paths}
    top = tops.pop().lower()
    inner = {table_of(PurePosixPath(*p.parts[1:]))[0] for p in paths if len(p.parts) > 1}
    known = {*Config.model_fields, MANIFEST}
    return int(not tops and top not in known and not top.endswith(SUFFIXES) and bool(inner & known))


def _add_file(layer: Layer, table: tuple[str, ...], data: bytes, file: str) -> int:
    """Returns how many values it holds."""
    try:
        parsed = parse(data, file, len(table))
    except BadInputError as error:
        layer.problems += error.problems
        layer.whole = False
        return 0
    layer.problems += parsed.problems
    for depth in range(1, len(table) + 1):
        there = layer.tree.at(table[:depth])
        if there and (depth == len(table) or not isinstance(there.value, dict)):
            cause = _("{other} holds the same table. Keep one of the two.")
            layer.problems.append(Problem(cause.format(other=there.file), file))
            return 0
        if there is None:
            layer.tree = layer.tree.changed(table[:depth], Node({}, file, above=depth))
    layer.tree = layer.tree.changed(table, parsed.root)
    return parsed.size


def _take_manifest(layer: Layer) -> None:
    if node := layer.tree.child(MANIFEST):
        layer.tree = layer.tree.changed((MANIFEST,), None)
        manifest = validate(node, Manifest)
        if isinstance(manifest, list):
            layer.problems += [
                node.follow(m.path)[1].problem_here((MANIFEST, *m.path), m.cause) for m in manifest
            ]
        else:
            layer.name, layer.about = manifest.name or layer.name, manifest.about


class Pile:
    """Layers laid one on another: groups of keys merge, and anything else is replaced."""

    def __init__(self, bottom: Layer) -> None:
        self.tree = bottom.tree
        self.problems = list(bottom.problems)
        self.removed: dict[Key, Node] = {}  # with the line that removed it
        self._before_removal = Node({})

    def lay(self, layer: Layer) -> None:
        self.problems += layer.problems
        below, removals = self.tree, len(self.removed)
        self.tree = self._lay(below, layer.tree, ())
        if len(self.removed) > removals:
            self._before_removal = below

    def is_orphaned(self, path: Key) -> bool:
        """For a key that names nothing: whether a removal is the reason, and not a slip."""
        earlier = self._before_removal.at(path)
        if earlier is not None and earlier is self.tree.at(path):
            return True
        # Written by a later mod, which could not know. An outcome goes by `state.outcome`.
        parts = str(path[-1]).split(".")
        for gone in self.removed:
            names = [str(step) for step in gone[1:] if step != "outcomes"]
            same = fnmatchcase if gone[0] == "states" else eq
            if 0 < len(names) <= len(parts) and all(map(same, names, parts)):
                return True
        return False

    def _lay(self, below: Node | None, above: Node, path: Key) -> Node:
        if below and isinstance(below.value, dict) and above.says(""):
            return below  # a heading whose lines are all commented out
        if not isinstance(above.value, dict):
            return above
        if below and isinstance(below.value, list) and list(above.value) == [ADD]:
            more = above.value[ADD]
            items = more.value if isinstance(more.value, list) else [more]
            return replace(above, value=below.value + items)
        entries = dict(below.entries) if below else {}
        changes = dict(above.value)
        if (switch := changes.pop(REPLACE, None)) and self._replaces(switch, path):
            self.removed |= {(*path, name): switch for name in entries.keys() - changes.keys()}
            entries = {}
        for name, change in changes.items():
            if not change.says(REMOVE):
                entries[name] = self._lay(entries.get(name), change, (*path, name))
            elif entries.pop(name, None):
                self.removed[*path, name] = change
            elif (*path, name) not in self.removed:
                cause = _("There is no '{name}' to remove.").format(name=name)
                self._refuse(change, (*path, name), f"{cause} {suggest(name, entries)}".strip())
        return replace(above, value=entries)

    def _replaces(self, switch: Node, path: Key) -> bool:
        word = str(switch.value).lower()
        if word not in ("true", "yes", "false", "no"):
            self._refuse(switch, (*path, REPLACE), _("Write `replace: true`, or leave it out."))
        return word in ("true", "yes")

    def _refuse(self, node: Node, path: Key, cause: str) -> None:
        if len(self.problems) < 2 * limits.PROBLEMS:
            self.problems.append(node.problem_here(path, cause))

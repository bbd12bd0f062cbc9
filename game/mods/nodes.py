"""A YAML value that remembers where it was written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.mods.problems import Key, Problem


@dataclass(frozen=True, slots=True)
class Node:
    """A scalar stays text until its table says what it should be: `NO` may be Norway."""

    value: "str | list[Node] | dict[str, Node]"
    file: str = ""
    line: int = 0  # of its key, if it has one
    quoted: bool = False
    above: int = 0  # how many keys lead to the top of its file: 2 for rules/nba.yaml

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def says(self, word: str) -> bool:
        return self.value == word and not self.quoted

    def child(self, step: str | int) -> "Node | None":
        if isinstance(self.value, list):
            return self.value[step] if isinstance(step, int) and step < len(self.value) else None
        return self.entries.get(str(step))

    def at(self, path: Key) -> "Node | None":
        found, node = self.follow(path)
        return node if len(found) == len(path) else None

    def follow(self, path: Key) -> "tuple[Key, Node]":
        """As far along `path` as there are values."""
        node = self
        for depth, step in enumerate(path):
            child = node.child(step)
            if child is None:
                return path[:depth], node
            node = child
        return path, node

    def changed(self, path: Key, new: "Node | None") -> "Node":
        """A copy with `new` at `path`, or without what is there. `path` leads through mappings."""
        entries, name = dict(self.entries), str(path[0])
        if len(path) > 1:
            if name in entries and isinstance(entries[name].value, dict):
                entries[name] = entries[name].changed(path[1:], new)
        elif new is None:
            entries.pop(name, None)
        else:
            entries[name] = new
        return replace(self, value=entries)

    def leaves(self, path: Key = ()) -> "Iterator[tuple[Key, Node]]":
        """Every scalar and list, with the keys that lead to it."""
        if isinstance(self.value, dict):
            for name, child in self.value.items():
                yield from child.leaves((*path, name))
        else:
            yield path, self

    def problem(self, path: Key, cause: str) -> Problem:
        """Placed as near to `path` as the files go."""
        return self.follow(path)[1].problem_here(path, cause)

    def problem_here(self, path: Key, cause: str) -> Problem:
        return Problem(cause, self.file, self.line, dotted(path[self.above :]))


def dotted(path: Key) -> str:
    """Items of a list count from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    return "".join(steps).removeprefix(".")

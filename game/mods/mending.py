"""Works around mistakes of type, only so that the checks between tables can report at once too."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from game.mods.config import Config
from game.mods.nodes import Node
from game.mods.problems import Fault, Key
from game.mods.shapes import shape_of
from game.mods.validate import Mistake, validate

ROUNDS = 6
ANY_NUMBER = "1"


@dataclass(frozen=True)
class Mended:
    config: Config
    tree: Node
    lost: dict[Key, Node] = field(default_factory=dict)  # what had to be left out

    def explains(self, fault: Fault) -> bool:
        """Whether the fault may come only from what was left out."""
        if fault.missing:
            return any(path[-1] == fault.missing for path in self.lost)
        return any(
            path[:2] == fault.path[:2] or any(leaf.value in fault.path for _, leaf in node.leaves())
            for path, node in self.lost.items()
        )


def mend(tree: Node, shipped: Node, mistakes: list[Mistake]) -> Mended | None:
    lost: dict[Key, Node] = {}
    for _round in range(ROUNDS):
        for mistake in mistakes:
            path: Key = tuple(takewhile(lambda step: isinstance(step, str), mistake.path))
            found, node = tree.follow(path)
            stand_in = shipped.at(path)
            if not path or stand_in is node:
                return None
            is_number = bool(shape_of(Config).at(path).scalars & {int, float})
            if stand_in is None and is_number and node.value != ANY_NUMBER:
                stand_in = replace(node, value=ANY_NUMBER, quoted=False)
            if stand_in is None and mistake.kind == "missing":
                path = found
            if path and (stand_in is None or (isinstance(node.value, dict) and found == path)):
                lost[path] = node
            tree = tree.changed(path, stand_in) if path else tree
        result = validate(tree, Config)
        if not isinstance(result, list):
            return Mended(result, tree, lost)
        mistakes = result
    return None

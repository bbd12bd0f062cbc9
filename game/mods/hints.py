"""What a modder probably meant, judged by how the shipped tables are laid out."""

from difflib import get_close_matches

from game.mods.language import _
from game.mods.nodes import Node
from game.mods.problems import Key
from game.mods.validate import Mistake

INCOMPLETE = ("missing", "value_error")  # the mistakes that a new entry of a few keys makes
ALIKE = 0.8


def hint(mistake: Mistake, shipped: Node) -> str:
    """A slip in a shipped name starts a new entry, whose own problems would only mislead."""
    known, parent = shipped.follow(mistake.path)
    if len(known) == len(mistake.path) or not parent.entries:
        return ""
    name = str(mistake.path[len(known)])[:100]
    words = _misplaced(name, known, parent)
    if not words and mistake.kind in INCOMPLETE:
        for meant in get_close_matches(name.lower(), parent.entries, 1, ALIKE):
            words = _("'{name}' is a new name here. Did you mean '{meant}'?")
            return words.format(name=name, meant=meant)
    return words


def _misplaced(name: str, known: Key, parent: Node) -> str:
    if known[-1:] == (name,) and len(known) <= parent.above:
        return _("The file's name stands for `{name}:`. Leave that line out.").format(name=name)
    if "." in name and name.partition(".")[0] in parent.entries:
        return _("Write each part of a dotted key on a line of its own, indented under the last.")
    homes = [key for key, node in parent.entries.items() if name in node.entries]
    if len(homes) == 1 and len(parent.entries) < 4:
        return _("It belongs under `{key}:`, indented further.").format(key=homes[0])
    return ""

"""The shipped tables with mods laid over them, checked."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, islice
from pathlib import Path

from game.mods import limits, schema
from game.mods.checked import Checked
from game.mods.config import Config
from game.mods.hints import hint
from game.mods.language import _
from game.mods.layers import Layer, Pile, read_layer, shipped_layer
from game.mods.mending import Mended, mend
from game.mods.problems import BadInputError, Fault, Problem
from game.mods.validate import Mistake, validate


def load_config(mods: Sequence[Path] = ()) -> Config:
    """Later mods win. Raises BadInputError with every problem found."""
    mods = [Path(mod) for mod in mods]
    checked = Checked(mods)
    if config := checked.recall():
        return config
    mended = _check([shipped_layer(), *map(read_layer, mods)])
    checked.keep(mended.tree)
    return mended.config


def check_layers(layers: Sequence[Layer]) -> Config:
    return _check(layers).config


def _check(layers: Sequence[Layer]) -> Mended:
    pile = Pile(layers[0])
    for layer in layers[1:]:
        pile.lay(layer)
    if not layers[0].whole:
        raise _refusal(pile.problems)
    config = validate(pile.tree, Config)
    problems = pile.problems
    if isinstance(config, list):
        problems += [_place_mistake(mistake, pile, layers[0]) for mistake in config]
        mended = mend(pile.tree, layers[0].tree, config)
    else:
        mended = Mended(config, pile.tree)
    # With a file unread, the names that it defines would all seem unknown.
    if mended and all(layer.whole for layer in layers):
        mended, faults = _cross_check(mended, pile)
        problems += [_place_fault(fault, pile) for fault in faults if not mended.explains(fault)]
    if problems or not mended:
        raise _refusal(problems)
    return mended


@cache
def _checks() -> list[Callable[[Config], Iterable[Fault]]]:
    names = (f"{schema.__name__}.{module.name}" for module in pkgutil.iter_modules(schema.__path__))
    modules = map(importlib.import_module, names)
    return [module.faults for module in modules if hasattr(module, "faults")]


def faults_in(config: Config) -> list[Fault]:
    return list(islice(chain(*(check(config) for check in _checks())), 10 * limits.PROBLEMS))


def _cross_check(mended: Mended, pile: Pile) -> tuple[Mended, list[Fault]]:
    """A key that names something removed, such as a factor for a removed defence, goes with it."""
    faults = faults_in(mended.config)
    tree = mended.tree
    for fault in faults:
        if fault.path[-1] == fault.missing and pile.is_orphaned(fault.path):
            tree = tree.changed(fault.path, None)
    if tree is mended.tree or isinstance(config := validate(tree, Config), list):
        return mended, faults
    return Mended(config, tree, mended.lost), faults_in(config)


def _place_mistake(mistake: Mistake, pile: Pile, shipped: Layer) -> Problem:
    if mistake.kind == "missing" and (removal := pile.removed.get(mistake.path)):
        cause = _("The game needs '{name}', so a mod can't leave it out or remove it.")
        return removal.problem_here(mistake.path, cause.format(name=mistake.path[-1]))
    return pile.tree.problem(mistake.path, f"{mistake.cause} {hint(mistake, shipped.tree)}".strip())


def _place_fault(fault: Fault, pile: Pile) -> Problem:
    cause = fault.cause
    if removal := next((n for path, n in pile.removed.items() if path[-1] == fault.missing), None):
        cause = _("'{name}' is still used here, but {file} removes it on line {line}.")
        cause = cause.format(name=fault.missing, file=removal.file, line=removal.line)
        cause += " " + _("Change this key in the mod too.")
    return pile.tree.problem(fault.path, cause)


def _refusal(problems: list[Problem]) -> BadInputError:
    ordered = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
    if len(ordered) > limits.PROBLEMS:
        ordered[limits.PROBLEMS :] = [Problem(_("There are more problems. Mend these first."))]
    return BadInputError(*ordered)

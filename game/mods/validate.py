"""A tree of nodes to a typed table, with pydantic's errors put in a modder's words."""

import re
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.mods import limits
from game.mods.language import _
from game.mods.nodes import Node
from game.mods.parse import decimal_comma
from game.mods.problems import Key, suggest
from game.mods.shapes import Shape, shape_of

M = TypeVar("M", bound=BaseModel)

NOT_A_NUMBER = ("float_parsing", "float_type", "int_parsing", "int_type", "int_parsing_size")
NOT_A_GROUP = ("dict_type", "model_type", "model_attributes_type")
NOT_A_LIST = ("list_type", "tuple_type", "set_type", "frozen_set_type")


@dataclass(frozen=True)
class Mistake:
    path: Key
    cause: str
    kind: str  # pydantic's name for it


def validate(tree: Node, model: type[M]) -> M | list[Mistake]:
    shape = shape_of(model)
    try:
        return model.model_validate(shape.read(tree))
    except ValidationError as failure:
        errors = failure.errors(include_url=False)[: 2 * limits.PROBLEMS]
    # A value that fits no type of a union fails once for each: the deepest attempt says the most.
    placed = [(_path(tree, error), error) for error in errors]
    parents = {path[:depth] for path, _error in placed for depth in range(len(path))}
    mistakes: dict[Key, Mistake] = {}
    for path, error in placed:
        if path not in parents or error["type"] in ("too_long", "value_error"):
            mistake = Mistake(path, _cause(error, tree, shape, path), error["type"])
            mistakes.setdefault(path, mistake)
    return [m for m in mistakes.values() if not _is_misspelt(m, list(mistakes.values()))]


def _path(tree: Node, error: ErrorDetails) -> Key:
    """pydantic's path also names the members of unions, which are no keys of the file."""
    path: list[str | int] = []
    node = tree
    for step in error["loc"]:
        if child := node.child(step):
            path.append(step if isinstance(node.value, list) else str(step))
            node = child
    if error["type"] == "missing" and isinstance(node.value, dict):
        path.append(error["loc"][-1])
    return tuple(path)


def _is_misspelt(mistake: Mistake, others: list[Mistake]) -> bool:
    """`wieght` is one mistake, not an unknown key and a missing one."""
    return mistake.kind == "missing" and any(
        other.kind == "extra_forbidden"
        and other.path[:-1] == mistake.path[:-1]
        and f"'{mistake.path[-1]}'" in other.cause
        for other in others
    )


def _cause(error: ErrorDetails, tree: Node, shape: Shape, path: Key) -> str:
    kind, node = error["type"], tree.follow(path)[1]
    if kind == "extra_forbidden" or (error["loc"][-1:] == ("[key]",) and kind != "value_error"):
        return _unknown_key(
            str(path[-1]), shape.at(path[:-1]), len(path) <= node.above - tree.above
        )
    if kind in ("value_error", "assertion_error"):
        said = str(error.get("ctx", {}).get("error", error["msg"]))
        return said[:1].upper() + said[1:] + ("" if said.endswith((".", "?")) else ".")
    if kind == "missing" and isinstance(node.value, dict):
        return _("This key is missing. Add it.")
    if node.says(""):
        return _("The key has no value. Give it one, and put quotes around text that has a #.")
    written = _written(node)
    if choices := shape.at(path).choices:
        cause = _("{value} is not allowed here.").format(value=written)
        return f"{cause} {suggest(node.value, choices)}"
    if kind in NOT_A_NUMBER:
        return _not_a_number(node, whole=kind.startswith("int"))
    if kind in NOT_A_GROUP and re.search(r"\w:\S", str(node.value)) and written[0] == "'":
        return _("Write `key: value`, with a space after the colon.")
    if kind in NOT_A_GROUP and node.says("null"):
        return _("To delete this, write `remove` instead of `null`.")
    if kind in NOT_A_GROUP and path and (keys := shape.at(path).keys):
        cause = _("Expected keys such as `{key}: ...` indented under this one, not {value}.")
        return cause.format(key=keys[0], value=written)
    return _expectation(error, node).format(value=written, **error.get("ctx", {}))


def _unknown_key(name: str, parent: Shape, is_file: bool) -> str:
    if re.search(r"\w:\S", name):
        return _("Write `key: value`, with a space after the colon.")
    cause = _("The game has no table called '{name}'.") if is_file else _("Unknown key '{name}'.")
    return f"{cause.format(name=name[:60])} {suggest(name, parent.keys)}".strip()


def _written(node: Node) -> str:
    if isinstance(node.value, str):
        return f"'{node.value[:60]}'"
    return _("a list") if isinstance(node.value, list) else _("a group of keys")


def _not_a_number(node: Node, whole: bool) -> str:
    text = node.value if isinstance(node.value, str) else ""
    if re.fullmatch(r"[-+−]?[\d.]*\d,\d[\d.,]*", text):
        return decimal_comma(text)
    if re.fullmatch(r"[-+]?\.?(inf|infinity|nan)", text, re.IGNORECASE):
        cause = _("{value} is not finite. Write an ordinary number.")
    elif text.endswith("%"):
        cause = _("The percent sign in {value} is ambiguous. Write a plain number, such as 0.35.")
    elif re.fullmatch(r"\d+:\d\d", text):
        cause = _("Write {value} as a number of seconds, without a colon.")
    elif whole:
        cause = _("Expected a whole number, such as 3, not {value}.")
    else:
        cause = _("Expected a number, such as 18 or 0.35, not {value}.")
    return cause.format(value=_written(node))


def _expectation(error: ErrorDetails, node: Node) -> str:
    kind = error["type"]
    if kind in NOT_A_GROUP:
        return _("Expected `key: value` lines here, indented under their heading, not {value}.")
    if kind in NOT_A_LIST:
        return _("Expected a list in square brackets, such as [1, 2], not {value}.")
    if kind == "greater_than_equal" and error["ctx"]["ge"] == 0:
        return _("{value} is negative. Write 0 or more.")
    if kind == "too_long" and isinstance(node.value, list):
        return _("Too many items: at most {max_length} fit. Decimals take a point, not a comma.")
    return {
        "bool_parsing": _("Expected true or false, not {value}."),
        "bool_type": _("Expected true or false, not {value}."),
        "finite_number": _("{value} is not finite. Write an ordinary number."),
        "greater_than": _("{value} is too small. Write more than {gt:g}."),
        "greater_than_equal": _("{value} is too small. Write {ge:g} or more."),
        "int_from_float": _("Expected a whole number, such as 3, not {value}."),
        "less_than": _("{value} is too large. Write less than {lt:g}."),
        "less_than_equal": _("{value} is too large. Write {le:,.10g} or less."),
        "missing": _("The list is too short. Add the missing item."),
        "string_type": _("Expected text, not {value}. Put quotes around it."),
        "too_long": _("Too many entries: at most {max_length} fit. Remove some."),
        "too_short": _("Too few entries: write at least {min_length}."),
    }.get(kind) or error["msg"].replace("{", "{{").replace("}", "}}") + "."

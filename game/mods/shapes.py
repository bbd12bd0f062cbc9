"""What a table expects at each key, and so what each scalar means."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import cached_property, lru_cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, RootModel

from game.mods.nodes import Node
from game.mods.problems import Key

WHOLE = re.compile(r"[-+]?\d+(_\d+)*")
NUMBER = re.compile(r"[-+]?(\d+(_\d+)*\.?\d*|\.\d+)([eE][-+]?\d+)?")
NULLS = ("", "~", "null", "Null", "NULL")
TRUTHS = {"true": True, "false": False}


class Shape:
    """The types that may stand at one place."""

    def __init__(self, annotations: tuple[Any, ...]) -> None:
        self.types = [kind for annotation in annotations for kind in _alternatives(annotation)]
        self._children: dict[str | int | None, Shape] = {}

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The fixed keys, if a table stands here."""
        return {
            field.alias or name: field.annotation
            for kind in self.types
            if _is(kind, BaseModel)
            for name, field in kind.model_fields.items()
        }

    @cached_property
    def scalars(self) -> set[type]:
        found = {type(word) for k in self.types if get_origin(k) is Literal for word in get_args(k)}
        found |= {type(next(iter(kind)).value) for kind in self.types if _is(kind, Enum)}
        found |= {kind for kind in self.types if isinstance(kind, type)}
        return {bool if kind is bool else base for kind in found for base in _bases(kind)}

    @cached_property
    def choices(self) -> list[str]:
        """The only words allowed here, if there is such a list."""
        words = [word for k in self.types if get_origin(k) is Literal for word in get_args(k)]
        words += [word.value for kind in self.types if _is(kind, Enum) for word in kind]
        return [str(word) for word in words]

    @property
    def keys(self) -> list[str]:
        names = tuple(get_args(kind)[0] for kind in self.types if _is(get_origin(kind), Mapping))
        return [*self.fields, *Shape(names).choices]

    def child(self, step: str | int) -> "Shape":
        slot = min(step, 8) if isinstance(step, int) else step if step in self.fields else None
        if slot not in self._children:
            inner = [self.fields[slot]] if isinstance(slot, str) else []
            inner += [item for kind in self.types for item in _item(kind, step)]
            self._children[slot] = Shape(tuple(inner))
        return self._children[slot]

    def at(self, path: Key) -> "Shape":
        return self.child(path[0]).at(path[1:]) if path else self

    def read(self, node: Node) -> Any:
        """Plain data for pydantic."""
        if isinstance(node.value, dict):
            return {name: self.child(name).read(child) for name, child in node.value.items()}
        if isinstance(node.value, list):
            return [self.child(index).read(child) for index, child in enumerate(node.value)]
        return node.value if node.quoted else self._scalar(node.value)

    def _scalar(self, text: str) -> Any:
        if text in NULLS:
            return None
        if text.lower() in TRUTHS and (bool in self.scalars or not self.scalars):
            return TRUTHS[text.lower()]
        number = None if self.scalars == {str} else as_number(text)
        return text if number is None else number


def as_number(text: str) -> float | None:
    text = text.replace("−", "-").replace("–", "-")  # as word processors write a minus
    if WHOLE.fullmatch(text) and len(text) < 25:
        return int(text)
    return float(text) if NUMBER.fullmatch(text) else None


@lru_cache(maxsize=32)
def shape_of(model: type[BaseModel]) -> Shape:
    return Shape((model,))


def _is(kind: Any, base: type) -> bool:
    return isinstance(kind, type) and issubclass(kind, base)


def _bases(kind: type) -> list[type]:
    return [base for base in (str, int, float) if issubclass(kind, base)]


def _alternatives(annotation: Any) -> list[Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _alternatives(arguments[0])
    if origin in (Union, UnionType):
        return [kind for argument in arguments for kind in _alternatives(argument)]
    if _is(annotation, RootModel):
        return _alternatives(annotation.model_fields["root"].annotation)
    return [annotation]


def _item(kind: Any, step: str | int) -> tuple[Any, ...]:
    """What a mapping holds under a name, or a list at a position."""
    origin, arguments = get_origin(kind), get_args(kind)
    if _is(origin, Mapping):
        return arguments[1:] if isinstance(step, str) else ()
    if origin is Literal or not isinstance(step, int):
        return ()
    fixed_length = origin is tuple and Ellipsis not in arguments
    return arguments[step : step + 1] if fixed_length else arguments[:1]

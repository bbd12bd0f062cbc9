"""Fixed-size records, declared as classes so that one definition gives the layout and the types.

`int`, `float` and `bool` fields are 64-bit or a byte. `Annotated` adds a shape to an array or to
a list of records, or a narrower numpy type to a number. A field declared with the class of a
YAML table holds that table's numbers under the same names.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import Annotated, Any, ClassVar, Self, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

Byte = Annotated[int, np.int8]
# Unsigned, so that compiled code need not check for an index that counts from the end.
Index = Annotated[int, np.uint16]
Small = Annotated[int, np.uint8]
Smalls = NDArray[np.uint8]
Ints = NDArray[np.int64]
Wholes = NDArray[np.int32]
Bytes = NDArray[np.int8]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Flags = NDArray[np.uint8]  # numba cannot nest arrays of bool

_PLAIN: dict[Any, Any] = {
    int: np.int64, float: np.float64, bool: np.bool_, Ints: np.int64, Bytes: np.int8,
    Wholes: np.int32,
    Floats: np.float32, Doubles: np.float64, Flags: np.uint8,
}  # fmt: skip


def _numbers(model: type[BaseModel]) -> dict[str, Any]:
    """A table's numbers and sub-tables: the part of it that compiled code can read."""
    fields = {name: field.annotation for name, field in model.model_fields.items()}
    return {n: kind for n, kind in fields.items() if kind in (int, float, bool) or _is_table(kind)}


def _is_table(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, BaseModel)


def as_fields(table: BaseModel) -> Any:
    """What to assign to a field that is declared with a table's class."""
    values = (getattr(table, name) for name in _numbers(type(table)))
    return tuple(as_fields(value) if isinstance(value, BaseModel) else value for value in values)


def numbered(name: str, words: Iterable[str]) -> Any:
    """An IntEnum of the words' positions, for compiled code."""
    return cast(Any, IntEnum)(name, [word.upper() for word in words], start=0)


def _layout(hint: Any) -> Any:
    if _is_table(hint):
        return np.dtype([(n, _layout(kind)) for n, kind in _numbers(hint).items()], align=True)
    if get_origin(hint) is not Annotated:
        return _PLAIN.get(hint) or hint.LAYOUT
    inner, *extra = get_args(hint)
    if inner in (int, float):
        return extra[0]
    element = get_args(inner)[0] if get_origin(inner) is list else inner
    return _layout(element), tuple(extra)


class Record:
    """Never instantiated: its instances are numpy records, in compiled code and outside it."""

    LAYOUT: ClassVar[np.dtype[Any]]
    DTYPE: ClassVar[np.dtype[Any]]  # reads fields as attributes, but loses alignment when nested

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        fields = [(name, _layout(hint)) for name, hint in hints.items() if name.islower()]
        if hidden := [name for name, _ in fields if hasattr(np.record, name)]:
            raise TypeError(f"numpy's own attributes would hide the fields {hidden}")
        cls.LAYOUT = np.dtype(fields, align=True)
        cls.DTYPE = np.dtype((np.record, cls.LAYOUT))

    @classmethod
    def array(cls, length: int) -> NDArray[Any]:
        return np.zeros(length, cls.DTYPE)

    @classmethod
    def blank(cls) -> Self:
        return cast(Self, cls.array(1)[0])

    @classmethod
    def clone(cls, record: Self) -> Self:
        return cast(Self, np.frombuffer(bytearray(cast(Any, record).data), cls.DTYPE)[0])

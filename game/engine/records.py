"""Fixed-size records, declared as classes so that one definition gives the layout and the types.

`int`, `float` and `bool` fields are 64-bit or a byte. `Annotated` adds a shape to an array or to
a list of records, or a narrower numpy type to a number.
"""

from typing import Annotated, Any, ClassVar, Self, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bytes = NDArray[np.int8]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Flags = NDArray[np.bool_]
Streams = NDArray[np.uint64]

_PLAIN: dict[Any, Any] = {
    int: np.int64, float: np.float64, bool: np.bool_, Ints: np.int64, Bytes: np.int8,
    Floats: np.float32, Doubles: np.float64, Flags: np.bool_, Streams: np.uint64,
}  # fmt: skip


def _layout(hint: Any) -> Any:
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

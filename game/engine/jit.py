"""How the engine, the coach and the box score are compiled, and where the result is kept."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core.registry import CPUDispatcher

from game.mods.paths import PACKAGE, user_cache

F = TypeVar("F", bound=Callable[..., Any])

# Compiled code never allocates, so it needs no reference counts.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_WHOLE = types.integer_domain - {types.uint64}
_MARKS = (b"game.engine.jit", b"(Record)", b"class Record", b"IntEnum")


def cache_folder() -> Path:
    """numba misses edits to a callee in another file, so the folder is keyed on all of them."""
    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for package in ("engine", "ai", "match"):
        for path in sorted((PACKAGE / package).rglob("*.py")):
            source = path.read_bytes()
            if any(mark in source for mark in _MARKS):
                digest.update(source)
    for table in ("vocabulary", "states", "tactics", "rules", "match", "coach"):
        digest.update((PACKAGE / "mods" / "schema" / f"{table}.py").read_bytes())
    return user_cache() / "engine" / digest.hexdigest()[:16]


numba.config.CACHE_DIR = str(cache_folder())
# The compiler spells out every field of every nested record at each pass, for nobody to read.
types.Record.__repr__ = lambda record: f"Record({', '.join(record.fields)})"


class _Inner(CPUDispatcher):  # type: ignore[misc]
    """Takes every whole number as 64 bits. numba would compile a copy for each kind of them."""

    def get_call_template(self, args: tuple[Any, ...], kws: dict[str, Any]) -> Any:
        kinds = (types.unliteral(kind) for kind in args)
        wide = [types.int64 if _is_whole(kind) else kind for kind in kinds]
        return super().get_call_template(wide, kws)

    def __call__(self, *args: Any) -> Any:
        return self.py_func(*args)


def _is_whole(kind: Any) -> bool:
    return isinstance(kind, types.IntEnumMember) or kind in _WHOLE


def compiled(function: F) -> F:
    """For a function that compiled code calls. Called from Python, it runs uncompiled."""
    options = {"nopython": True, "no_cpython_wrapper": True, "no_rewrites": True, **_OPTIONS}
    return cast(F, _Inner(function, targetoptions=options))


def entry(function: F) -> F:
    """For a door from Python into compiled code. Each costs compile time: keep them few."""
    return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))

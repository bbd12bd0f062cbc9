"""How the engine, the coach and the box score are compiled, and where the result is kept."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from game.mods.paths import PACKAGE, user_cache

F = TypeVar("F", bound=Callable[..., Any])

# Compiled code never allocates, so it needs no reference counts.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_MARKS = (b"game.engine.jit", b"game.engine.records", b"IntEnum")


def cache_folder() -> Path:
    """numba misses edits to a callee in another file, so the folder is keyed on all of them."""
    digest = hashlib.sha256(os.environ.get("NUMBA_BOUNDSCHECK", "").encode())
    for package in ("engine", "ai", "match"):
        for path in sorted((PACKAGE / package).rglob("*.py")):
            source = path.read_bytes()
            if any(mark in source for mark in _MARKS):
                digest.update(source)
    digest.update((PACKAGE / "mods" / "schema" / "vocabulary.py").read_bytes())
    return user_cache() / "engine" / digest.hexdigest()[:16]


numba.config.CACHE_DIR = str(cache_folder())


def compiled(function: F) -> F:
    """For a function that compiled code calls. Called from Python, it runs uncompiled."""
    return cast(F, register_jitable(**_OPTIONS)(function))


def entry(function: F) -> F:
    """For a door from Python into compiled code. Each costs compile time: keep them few."""
    return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))

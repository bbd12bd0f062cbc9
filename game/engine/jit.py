"""How the engine, the coach and the box score are compiled, and where the result is kept.

To halve the compile this reaches below numba's public interface, so pyproject.toml pins numba.
"""

import hashlib
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from llvmlite.binding import get_host_cpu_name
from numba import types
from numba.core import compiler
from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.core.typing import templates
from numba.extending import lower_builtin

from game.mods.paths import PACKAGE, user_cache

F = TypeVar("F", bound=Callable[..., Any])

_WHOLE = types.integer_domain - {types.uint64}
_MARKS = (b"game.engine.jit", b"(Record)", b"class Record", b"IntEnum")


def cache_folder() -> Path:
    """numba misses edits to a callee in another file, so the folder is keyed on all of them.

    Whatever else makes numba compile again is in the key too, so that the wait is always foreseen.
    """
    tools = sys.version_info[:2], numba.__version__, get_host_cpu_name(), PACKAGE
    digest = hashlib.sha256(ascii((os.environ.get("NUMBA_BOUNDSCHECK", ""), tools)).encode())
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


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """Code that only an entry runs. numba would optimise and assemble it again in every caller."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def _widen(kind: Any) -> Any:
    """Or there would be a copy of a function for each size of integer that it is called with."""
    kind = types.unliteral(kind)
    return types.int64 if isinstance(kind, types.IntEnumMember) or kind in _WHOLE else kind


def compiled(function: F) -> F:
    """For a function that compiled code calls. Called from Python, it runs uncompiled."""

    @cache
    def build(args: tuple[Any, ...]) -> Any:
        flags = compiler.Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.no_rewrites, flags.enable_ssa, flags.nrt, flags.error_model = (
            True,
            True,
            False,
            "numpy",
        )
        contexts = cpu_target.typing_context, cpu_target.target_context
        part = _Part(contexts[1].codegen(), function.__qualname__)
        return compiler.compile_extra(*contexts, function, args, None, flags, {}, library=part)

    class Typing(templates.AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, args: tuple[Any, ...], _: object) -> Any:
            return build(tuple(map(_widen, args))).signature

    def call(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = build(tuple(signature.args))
        context.add_linking_libs([result.library])
        return context.call_internal(builder, result.fndesc, signature, args)

    templates.infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


class _Cache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        """numba would first set up its whole compiler, which takes half a second."""
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def entry(function: F) -> F:
    """For a door from Python into compiled code. Each costs compile time: keep them few."""
    # Compiled code never allocates, so it needs no reference counts.
    options = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
    door = numba.njit(nogil=True, **options)(function)
    door._cache = _Cache(function)
    return cast(F, door)

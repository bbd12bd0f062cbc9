"""The built-in world's file. It is kept in the cache under a key of all that it is made from."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from pydantic_core import to_json

from game.mods.config import Config
from game.mods.language import _
from game.mods.paths import user_cache
from game.mods.problems import BadInputError
from game.world.store import Placed, Store

KEPT = 6  # files, for as many sets of mods
MAKERS = (
    "dice",
    "generate",
    "newcomers",
    "overall",
    "rows",
    "schema",
    "spelling",
    "squads",
    "towns",
)


def tables_of(config: Config) -> tuple[object, ...]:
    """Those that the built-in world depends on."""
    return config.world, config.clubs, config.countries, config.names


class _Cached(Store):
    def damaged(self) -> BadInputError:
        self.close()
        with suppress(OSError):
            if self.path:
                self.path.unlink()
        return self.refusal(_("The built-in world was damaged. It is made anew at the next start."))


def open_built_in(config: Config) -> Store:
    path = user_cache() / "worlds" / f"{_key(config)}.world"
    try:
        store = _Cached(path)
    except BadInputError:
        return _make(config, path)
    with suppress(OSError):
        os.utime(path)  # those used last are kept
    return store


def _key(config: Config) -> str:
    digest = hashlib.sha256(to_json(tables_of(config)))
    for name in MAKERS:
        digest.update(Path(__file__).with_name(f"{name}.py").read_bytes())
    return digest.hexdigest()[:16]


def _make(config: Config, path: Path) -> Store:
    from game.world.generate import generate

    store = Store()
    store.swap([], [Placed(record) for record in generate(config).flat()])
    # With no cache to write to, the world is made at each start.
    with suppress(BadInputError, OSError):
        store.copy_to(path)
        by_use = sorted(path.parent.glob("*.world"), key=lambda file: file.stat().st_mtime)
        for stale in by_use[:-KEPT]:
            stale.unlink()
    return store

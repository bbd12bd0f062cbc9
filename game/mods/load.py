"""The shipped tables with mods laid over them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from game.mods.config import Config
from game.mods.paths import shipped


def _lay(base: dict[str, Any], layer: dict[str, Any]) -> None:
    for key, value in layer.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            _lay(base[key], value)
        else:
            base[key] = value


def load_config(mods: Sequence[Path] = ()) -> Config:
    tree: dict[str, Any] = {}
    for folder in (shipped("config"), *mods):
        for path in sorted(folder.rglob("*.yaml")):
            layer = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
            for part in reversed(path.relative_to(folder).with_suffix("").parts):
                layer = {part: layer}
            _lay(tree, layer)
    return Config.model_validate(tree)

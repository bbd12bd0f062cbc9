"""Where the shipped data and the user's own files are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

PACKAGE = Path(__file__).resolve().parent.parent


def shipped(folder: Literal["assets", "config", "examples"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def user_data() -> Path:
    """Settings, saves and mods."""
    return Path(os.environ.get("SIDELINE_HOME") or platformdirs.user_data_dir("sideline", False))


def user_cache() -> Path:
    """What can be made again, such as the compiled engine."""
    if cache := os.environ.get("SIDELINE_CACHE"):
        return Path(cache)
    if home := os.environ.get("SIDELINE_HOME"):
        return Path(home) / "cache"
    return platformdirs.user_cache_path("sideline", False)

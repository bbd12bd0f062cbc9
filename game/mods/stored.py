"""Tables that a saved match or a career took with it, perhaps from an earlier release."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from game.mods.config import Config
from game.mods.load import load_config


def stored_config(stored: dict[str, Any]) -> Config:
    """Keys dropped since are passed over, and new ones come from today's tables.

    So does any table that has changed past reading, unless it is the rules.
    """
    if stored.keys() >= Config.model_fields.keys():
        with suppress(ValidationError):
            return Config.model_validate_json(json.dumps(stored))
    today = load_config().model_dump(mode="json", by_alias=True)
    tables, unreadable = today | stored, set()
    try:
        return Config.model_validate_json(json.dumps(tables))
    except ValidationError as failure:
        for error in failure.errors():
            *parents, key = error["loc"]
            if error["type"] == "extra_forbidden":
                del _follow(tables, parents)[key]
            elif error["type"] == "missing" and isinstance(key, str):
                _follow(tables, parents)[key] = _follow(today, error["loc"])
            else:
                unreadable.add(str(error["loc"][0]))
    tables |= {name: today[name] for name in unreadable - {"rules"}}
    return Config.model_validate_json(json.dumps(tables))


def _follow(table: Any, path: Sequence[str | int]) -> Any:
    """An entry that a mod added borrows from the first shipped one beside it."""
    for key in path:
        known = not isinstance(table, dict) or key in table
        table = table[key] if known else next(iter(table.values()), None)
    return table

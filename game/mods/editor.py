"""JSON Schemas, made from the tables' own models, for completion in editors."""

import json
import operator
from functools import reduce
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import TypeAdapter

from game.mods.config import Config
from game.mods.files import write_atomically
from game.mods.layers import ADD, REMOVE, REPLACE, shipped_files, table_of
from game.mods.shapes import shape_of

FOLDER = ".schemas"


def schema_for(file: PurePosixPath) -> dict[str, Any]:
    """As a mod writes the file: any key may be left out or removed."""
    types = shape_of(Config).at(table_of(file)).types
    schema = TypeAdapter(reduce(operator.or_, types)).json_schema()
    for definition in (schema, *schema.get("$defs", {}).values()):
        _loosen(definition)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _loosen(schema: dict[str, Any]) -> None:
    for option in schema.get("anyOf", ()):
        _loosen(option)
    if schema.get("type") != "object":
        return
    for demand in ("required", "minProperties"):
        schema.pop(demand, None)
    for group in ("properties", "patternProperties"):
        schema[group] = {name: _changeable(part) for name, part in schema.get(group, {}).items()}
    if isinstance(schema.get("additionalProperties"), dict):
        schema["additionalProperties"] = _changeable(schema["additionalProperties"])
    if "propertyNames" in schema:
        schema["propertyNames"] = {"anyOf": [schema["propertyNames"], {"const": REPLACE}]}
    schema["properties"][REPLACE] = {
        "type": "boolean",
        "description": "true: keep only the keys written here, instead of merging.",
    }


def _changeable(schema: dict[str, Any]) -> dict[str, Any]:
    _loosen(schema)
    options = [schema, {"const": REMOVE}]
    if "items" in schema:
        adding = {ADD: {"type": "array", "items": schema["items"]}}
        options.append({"type": "object", "properties": adding, "additionalProperties": False})
    return {"anyOf": options} | {key: schema[key] for key in ("description",) if key in schema}


def write_schemas(mod: Path) -> list[Path]:
    """One for each shipped file, in the mod's hidden folder."""
    written = []
    for file in shipped_files():
        written.append(mod / FOLDER / file.with_suffix(".json"))
        write_atomically(written[-1], json.dumps(schema_for(file), indent=1).encode())
    return written


def schema_line(file: PurePosixPath) -> str:
    """The comment by which editors with the YAML language server find a file's schema."""
    up = "../" * (len(file.parts) - 1)
    return f"# yaml-language-server: $schema={up or './'}{FOLDER}/{file.with_suffix('.json')}\n"

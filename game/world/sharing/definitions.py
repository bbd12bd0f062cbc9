"""Competitions in an export: a YAML file, or a sheet with one in each row."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from game.mods.config import Config
from game.mods.files import read_bytes, read_file, write_file
from game.mods.parse import parse
from game.mods.problems import BadInputError, Key, Problem
from game.mods.schema.base import Table
from game.mods.schema.competitions import Competition, faults_of
from game.mods.validate import M, validate
from game.world.edits import Editor
from game.world.people import Club, League, OwnCompetition
from game.world.world import World

Definition = dict[str, Any] | None  # None: the world does not hold it
COMMENT = "Competitions of a Sideline world. `sideline import` reads them back."


class CompetitionsFile(Table):
    version: Literal["1"] = "1"
    competitions: dict[str, Competition] = {}
    removed: list[str] = []


@dataclass(frozen=True)
class Entry:
    id: str
    competition: Competition | None
    problem: Callable[[Key, str], Problem]  # places a cause at a key of the competition


def written(table: BaseModel) -> dict[str, Any]:
    return table.model_dump(mode="json", exclude_defaults=True)


def _shipped(world: World, config: Config) -> dict[str, Competition]:
    """None for a world that has none of their teams."""
    related = config.world.leagues.keys() & world.ids(League) or world.all(Club, national=True)
    return config.competitions.all if related else {}


def definitions_of(world: World, config: Config) -> dict[str, Definition]:
    return {key: written(one) for key, one in _shipped(world, config).items()} | world.competitions


def write_definitions(definitions: Mapping[str, Definition], path: Path) -> None:
    held = {key: one for key, one in definitions.items() if one is not None}
    removed = [key for key in definitions if key not in held]
    write_file(path, {"version": "1", "competitions": held, "removed": removed}, COMMENT)


def read_definitions(path: Path) -> list[Entry]:
    file, root = read_file(path, CompetitionsFile), parse(read_bytes(path), str(path)).root

    def within(*above: str | int) -> Callable[[Key, str], Problem]:
        return lambda path, cause: root.problem((*above, *path), cause)

    entries = [Entry(k, one, within("competitions", k)) for k, one in file.competitions.items()]
    return entries + [Entry(k, None, within("removed", at)) for at, k in enumerate(file.removed)]


def as_cell(table: Mapping[str, Any] | None) -> str:
    return "" if table is None else json.dumps(table, ensure_ascii=False)


def from_cell(cell: str, model: type[M]) -> M | None:
    """Raises BadInputError with the cause alone."""
    if not cell:
        return None
    try:
        table = validate(parse(cell.encode("utf-8-sig"), "").root, model)
    except BadInputError as error:
        raise BadInputError(error.problems[0].cause) from None
    if isinstance(table, list):
        raise BadInputError(f"{'.'.join(map(str, table[0].path))}: {table[0].cause}".lstrip(": "))
    return table


def problems_in(entries: list[Entry], config: Config) -> Iterator[Problem]:
    """A league or competition that the world lacks is no fault: it only sends no entrants."""
    for entry in entries:
        if entry.competition:
            for fault in faults_of(entry.competition, entry.id, config, {}):
                if fault.path[0] not in ("entrants", "not_in", "relegates_to"):
                    yield entry.problem(fault.path, fault.cause)


def store_definitions(editor: Editor, entries: list[Entry], config: Config) -> None:
    """One that is just as shipped is not stored, so that it follows mods and later releases."""
    shipped, own = _shipped(editor.world, config), editor.world.competitions
    for entry in entries:
        definition = written(entry.competition) if entry.competition else None
        if entry.id in own and own[entry.id] == definition:
            continue
        if entry.competition and entry.competition == shipped.get(entry.id):
            editor.delete(OwnCompetition, [entry.id])
        else:
            editor.put(OwnCompetition(entry.id, definition))

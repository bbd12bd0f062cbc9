"""A match in a file: its events, its people and the tables it was played with.

The file is a zip of two JSON documents, laid out in saved_format.py.
"""

import io
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from numpy.typing import NDArray
from pydantic import BaseModel, ValidationError

from game.engine.log import SEATS
from game.match.events import Event, Script
from game.match.saved_format import VERSION, Body, Heading, Stamp, log_of, pack, unpack
from game.match.sheet import Sheet
from game.mods.config import Config
from game.mods.files import read_bytes, write_atomically
from game.mods.language import _
from game.mods.load import faults_in
from game.mods.problems import BadInputError, Problem
from game.mods.stored import stored_config

__all__ = ["SUFFIX", "Heading", "SavedMatch", "load_match", "read_heading", "save_match"]

M = TypeVar("M", bound=BaseModel)

SUFFIX = ".sideline"
HEADING, BODY = "heading.json", "match.json"
MOST_BYTES = 20_000_000  # packed or unpacked; a match takes about one million
NOT_STORED = {
    "world",
    "clubs",
    "countries",
    "names",
    "lab",
    "imports",
    "real",
    "competitions",
    "boards",
    "career",
}


@dataclass
class SavedMatch:
    """A `Script`."""

    sheet: Sheet
    events: list[Event]
    log: NDArray[Any]
    config: Config
    chances: list[tuple[float, float]]  # seconds played, and the home side's chance of winning
    checkpoint: dict[str, Any] | None  # for `LiveMatch.resume`

    @property
    def finished(self) -> bool:
        return self.events[-1].ends_match

    def look_ahead(self, index: int) -> None:
        """Every event is here already."""


def save_match(
    path: Path,
    script: Script,
    config: Config,
    chances: Sequence[tuple[float, float]] = (),
    checkpoint: dict[str, Any] | None = None,
) -> None:
    """With a checkpoint, only the events that lead up to it are kept."""
    sheet, events = script.sheet, _events_kept(script, checkpoint)
    fixture, last = sheet.fixture, events[-1]
    heading = Heading(
        version=VERSION,
        teams=(fixture.teams[0].name, fixture.teams[1].name),
        score=last.score,
        league=fixture.league.name,
        saved=datetime.now(UTC).astimezone(),
        finished=events[-1].ends_match,
        period=last.period,
        clock=last.clock,
    )
    tables = config.model_dump(mode="json", by_alias=True, exclude=NOT_STORED)
    # The rules stay for a whole match, though the other tables may have been reloaded.
    tables["rules"][fixture.league.rules] = sheet.rules.model_dump(mode="json")
    body = body_of(script, tables, chances, checkpoint)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(HEADING, heading.model_dump_json())
        archive.writestr(BODY, body.model_dump_json())
    write_atomically(path, packed.getvalue())


def _events_kept(script: Script, checkpoint: dict[str, Any] | None) -> list[Event]:
    events = script.events[: checkpoint["events"] if checkpoint else None]
    return events or script.events[:1]  # a checkpoint from before the tip


def body_of(
    script: Script,
    tables: dict[str, Any],
    chances: Sequence[tuple[float, float]],
    checkpoint: dict[str, Any] | None,
) -> Body:
    sheet, fixture = script.sheet, script.sheet.fixture
    return Body(
        fixture=replace(fixture, league=replace(fixture.league, teams=())),
        seed=sheet.seed,
        dressed={number: player.id for number, player in sheet.players.items()},
        play=pack(_events_kept(script, checkpoint)),
        tables=tables,
        chances=list(chances),
        checkpoint=checkpoint,
    )


def from_body(body: Body, config: Config) -> SavedMatch:
    sheet = _sheet(body, config)
    events = unpack(body.play, sheet.players.keys())
    return SavedMatch(sheet, events, log_of(events), config, body.chances, body.checkpoint)


def read_heading(path: Path) -> Heading:
    """Enough for a list of matches, in a fraction of a millisecond."""
    if _read(path, HEADING, Stamp).version > VERSION:
        cause = _("This match was saved by a newer version of Sideline. Update the game to see it.")
        raise BadInputError(Problem(cause, str(path)))
    return _read(path, HEADING, Heading)


def load_match(path: Path) -> SavedMatch:
    read_heading(path)
    body = _read(path, BODY, Body)
    try:
        config = stored_config(body.tables)
        # Today's world may name a style that was not there when the match was saved.
        for fault in faults_in(config) if body.checkpoint is not None else ():
            if fault.path[0] not in NOT_STORED:
                raise ValueError(fault.cause)
        return from_body(body, config)
    except (ValueError, LookupError, TypeError) as error:
        raise _damaged(path, error) from None


def _read(path: Path, member: str, model: type[M]) -> M:
    data = read_bytes(path, MOST_BYTES)
    try:
        if len(data) <= MOST_BYTES:
            with ZipFile(io.BytesIO(data)) as archive, archive.open(member) as part:
                data = part.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            cause = _("The file is too large for a saved match: the limit is {limit:,} bytes.")
            raise BadInputError(Problem(cause.format(limit=MOST_BYTES), str(path)))
        return model.model_validate_json(data)
    except ValidationError as error:
        raise _damaged(path, error) from None
    except (BadZipFile, zlib.error, KeyError, ValueError, EOFError, OSError, RuntimeError):
        cause = _("This is not a saved match, or it has been damaged or cut short.")
        raise BadInputError(Problem(cause, str(path))) from None


def _damaged(path: Path, error: Exception) -> BadInputError:
    detail = str(error)
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        detail = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
    cause = _("This saved match is damaged ({detail}).").format(detail=detail[:200])
    return BadInputError(Problem(cause, str(path)))


def _sheet(body: Body, config: Config) -> Sheet:
    teams = body.fixture.teams
    squads = [{player.id: player for player in team.players} for team in teams]
    players = {number: squads[number // SEATS][player] for number, player in body.dressed.items()}
    fixture = replace(body.fixture, league=replace(body.fixture.league, teams=teams))
    return Sheet(fixture, config.rules[fixture.league.rules], body.seed, players)

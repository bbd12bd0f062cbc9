"""A match that someone has begun to watch. Once begun it is only ever finished, never replayed."""

import zlib
from collections.abc import Sequence

from game.career import matchday
from game.career.career import Career
from game.career.records import Game
from game.engine.log import Kind
from game.match.checkpoint import Checkpoint
from game.match.live import LiveMatch
from game.match.saved import SavedMatch, body_of, from_body
from game.match.saved_format import Body

_OUTCOMES = (Kind.SHOT, Kind.FREE_THROW, Kind.TURNOVER, Kind.FOUL, Kind.INJURY)


def _name(game: Game) -> str:
    return f"underway {game.id}"


def begun(career: Career, game: Game) -> bool:
    return career.save.fetch(_name(game)) is not None


def stopping_place(live: LiveMatch, shown: int) -> Checkpoint | None:
    """A dead ball from which no outcome that was seen can be undone. None: the final buzzer."""
    last = live.checkpoint(shown)
    if live.finished and last["events"] == len(live.events):
        return None
    seen = live.events[last["events"] : shown]
    return live.next_checkpoint(shown) if any(e.kind in _OUTCOMES for e in seen) else last


def keep(
    career: Career,
    game: Game,
    live: LiveMatch,
    checkpoint: Checkpoint,
    chances: Sequence[tuple[float, float]] = (),
) -> None:
    body = body_of(live, {}, chances, checkpoint)  # the career has the tables
    career.save.keep(_name(game), zlib.compress(body.model_dump_json().encode(), 1))


def resume(career: Career, game: Game) -> tuple[LiveMatch, SavedMatch]:
    try:
        body = Body.model_validate_json(zlib.decompress(career.save.fetch(_name(game)) or b""))
        saved = from_body(body, career.config)
    except (zlib.error, ValueError, LookupError, TypeError):
        raise career.save.damaged() from None
    return LiveMatch.resume(career.config, saved, saved.checkpoint or {}), saved


def finish(career: Career, game: Game, live: LiveMatch) -> None:
    """Plays whatever is left under the orders in force, and records the result."""
    live.finish()
    matchday.record(career, game, live)
    career.save.keep(_name(game), None)


def settle(career: Career, games: Sequence[Game] | None = None) -> None:
    """Finishes those of `games`, or of today's, that were left part-way."""
    for game in career.games.where("day", career.today) if games is None else games:
        if career.humans and game.score is None and begun(career, game):
            finish(career, game, resume(career, game)[0])

"""A world's SQLite file: opening it, and reading and writing its records."""

import json
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from game.mods.files import draft_of
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.world.overall import MINUTES, by_minutes
from game.world.people import Club, Player, Record
from game.world.rows import LAYOUTS
from game.world.schema import APPLICATION, MIGRATIONS

PATIENCE = 2  # seconds to wait for another program's lock
AMONG = "IN (SELECT value FROM json_each(?))"  # takes `among(values)`


def among(values: Iterable[object]) -> str:
    return json.dumps(list(values))


class Placed(NamedTuple):
    record: Record
    place: int | None = None


class Store:
    """With no path it is a new world, in memory. Any thread may use it."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self._lock, self._writes = path, threading.RLock(), 0
        address = f"{path.absolute().as_uri()}?mode=rw" if path else ":memory:"
        with self._explained():
            self._db = sqlite3.connect(
                address, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=True
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        if self.path and self.value("PRAGMA application_id") != APPLICATION:
            raise self._foreign()
        if self.value("PRAGMA user_version") > len(MIGRATIONS):
            raise self.refusal(_("This world was saved by a newer version of Sideline."))
        if self.value("PRAGMA user_version") < len(MIGRATIONS):
            with self.transaction():
                for step in MIGRATIONS[self.value("PRAGMA user_version") :]:
                    for statement in step:
                        self.rows(statement)
                self.rows(f"PRAGMA user_version = {len(MIGRATIONS)}")
                self.rows(f"PRAGMA application_id = {APPLICATION}")
        self.rows("PRAGMA foreign_keys = ON")
        self.rows("PRAGMA cache_size = -65536")  # up to 64 MB: searches walk whole tables

    def refusal(self, cause: str) -> BadInputError:
        return BadInputError(Problem(cause, str(self.path or "")))

    def damaged(self) -> BadInputError:
        return self.refusal(_("This world's file is damaged. It has been left as it is."))

    def _foreign(self) -> BadInputError:
        return self.refusal(
            _("This is not a Sideline world. `sideline import` makes one from other files.")
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            raise self._explanation(error) from None

    def _explanation(self, error: sqlite3.DatabaseError) -> BadInputError:
        match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                return self._foreign()
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                cause = _("Another program is using this world. Close it and try again.")
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                cause = _("The disk is full or failing. The world is as it was before.")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                cause = _("The world's file or its folder can't be opened or written to.")
            case sqlite3.SQLITE_CONSTRAINT:
                cause = _("The change does not fit the rest of the world: {reason}.")
            case _:
                return self.damaged()
        return self.refusal(cause.format(reason=error))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another is a part of it."""
        with self._explained():
            if self._db.in_transaction:
                yield
                return
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    yield
            finally:
                self._writes += 1

    @property
    def revision(self) -> int:
        """Rises with every change, also one by another program."""
        return self._writes + int(self.value("PRAGMA data_version"))

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    def value(self, query: str, *values: object) -> Any:
        return self.rows(query, *values)[0][0]

    def read(self, kind: type, where: str = "1", *values: object) -> dict[int, Any]:
        """Records by their place, in order."""
        layout = LAYOUTS[kind]
        rows = self.rows(f"{layout.select} WHERE {where} ORDER BY place", *values)
        try:
            return {row[-1]: layout.record(row) for row in rows}
        except (ValueError, TypeError):
            raise self.damaged() from None

    def swap(self, old: Sequence[Placed], new: Sequence[Placed]) -> None:
        """The one way to write. Links are checked when the transaction ends."""
        gone, come = defaultdict(list), defaultdict(list)
        for record, _place in old:
            gone[type(record)].append([record.id])
        for record, place in new:
            come[type(record)].append(LAYOUTS[type(record)].row(record, place))
        with self.transaction():
            for kind, layout in LAYOUTS.items():
                self._db.executemany(f"DELETE FROM {layout.table} WHERE id = ?", gone[kind])
                self._db.executemany(layout.insert, come[kind])
            self._rate_teams([record for record, _place in (*old, *new)])
            self._writes += 1

    def _rate_teams(self, changed: list[Record]) -> None:
        players = [record for record in changed if isinstance(record, Player)]
        ids = {p.team for p in players} | {c.id for c in changed if isinstance(c, Club)}
        touched = f"SELECT id, national, country FROM teams WHERE id {AMONG}"
        touched += f" OR national AND country {AMONG}"
        countries = {player.nationality for player in players}
        for team, national, country in self.rows(touched, among(ids), among(countries)):
            best = f"SELECT overall FROM players WHERE {'nationality' if national else 'team'} = ?"
            best += f" ORDER BY overall DESC LIMIT {len(MINUTES)}"
            level = by_minutes(
                row[0] for row in self._db.execute(best, [country if national else team])
            )
            self._db.execute("UPDATE teams SET overall = ? WHERE id = ?", [level, team])
        mean = "SELECT ifnull(avg(overall), 0) FROM teams WHERE league = leagues.id"
        self.rows(f"UPDATE leagues SET overall = ({mean})")

    def copy_to(self, path: Path) -> None:
        with draft_of(path) as draft, self._explained(), closing(sqlite3.connect(draft)) as copy:
            self._db.backup(copy)

    def close(self) -> None:
        self._db.close()

"""A career's SQLite file. Records are stored as JSON by name, so that later releases read them."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.career.register import Register
from game.mods.language import _
from game.mods.problems import BadInputError, Problem

T = TypeVar("T")

SUFFIX = ".career"
APPLICATION = 0x53444C43  # "SDLC"
# Step n takes a file from version n to n + 1. Only ever add to the end.
MIGRATIONS = [
    (
        """CREATE TABLE records (kind TEXT NOT NULL, place INTEGER NOT NULL, data TEXT NOT NULL,
           PRIMARY KEY (kind, place))""",
        """CREATE TABLE history (kind TEXT NOT NULL, season INTEGER NOT NULL,
           subject TEXT NOT NULL, other TEXT NOT NULL, data TEXT NOT NULL)""",
        "CREATE INDEX by_season ON history (kind, season)",
        "CREATE INDEX by_subject ON history (kind, subject, season)",
        "CREATE INDEX by_other ON history (kind, other, season) WHERE other != ''",
        "CREATE TABLE files (name TEXT PRIMARY KEY, data BLOB NOT NULL)",
    )
]


_codec: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _encode(record: object) -> str:
    return _codec(type(record)).dump_json(record).decode()


class Save:
    """With no path it lives in memory. The file stays locked until `close`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._history: list[tuple[Any, int, str, str]] = []
        self._files: dict[str, bytes | None] = {}
        with self._explained():
            self._db = sqlite3.connect(
                path or ":memory:", timeout=0.2, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _prepare(self) -> None:
        db = self._db
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        (tables,) = db.execute("SELECT count(*) FROM sqlite_schema").fetchone()
        if tables and application != APPLICATION:
            raise self.refusal(_("This is not a Sideline career."))
        if version > len(MIGRATIONS):
            raise self.refusal(_("This career was saved by a newer version of Sideline."))
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        with self._transaction():
            for done, step in enumerate(MIGRATIONS[version:], version + 1):
                for statement in step:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {done}")
                db.execute(f"PRAGMA application_id = {APPLICATION}")

    def refusal(self, cause: str) -> BadInputError:
        return BadInputError(Problem(cause, str(self.path or "")))

    def damaged(self) -> BadInputError:
        return self.refusal(_("This career's file is damaged. It has been left as it is."))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (ValidationError, UnicodeError):
            raise self.damaged() from None
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                cause = _("This career is open in another copy of Sideline. Close that first.")
            elif code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                cause = _("The disk is full or failing. The career is safe as it was last saved.")
            elif code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM):
                cause = _("The career's file or its folder can't be written to.")
            else:
                raise self.damaged() from None
            raise self.refusal(cause) from None

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._db:
            self._db.execute("BEGIN EXCLUSIVE")
            yield

    def read(self, kind: type[T]) -> list[tuple[int, T]]:
        query = "SELECT place, data FROM records WHERE kind = ? ORDER BY place"
        with self._explained():
            decode = _codec(kind).validator.validate_json
            return [(at, decode(data)) for at, data in self._db.execute(query, [kind.__name__])]

    def find(self, kind: type[T], key: str) -> T | None:
        """One record as last saved, without reading the rest into memory."""
        query = "SELECT data FROM records WHERE kind = ? AND json_extract(data, '$.id') = ?"
        with self._explained():
            row = self._db.execute(query, [kind.__name__, key]).fetchone()
            return _codec(kind).validate_json(row[0]) if row else None

    def archive(self, record: object, season: int, subject: str, other: str) -> None:
        self._history.append((record, season, subject, other))

    def history(self, kind: type[T], subject: str | None, season: int | None) -> list[T]:
        query = "SELECT rowid, data FROM history WHERE kind = :kind"
        query += "" if season is None else " AND season = :season"
        if subject is not None:
            by_other = f"{query} AND other = :subject AND other != ''"
            query = f"{query} AND subject = :subject UNION {by_other}"
        asked = {"kind": kind.__name__, "subject": subject, "season": season}
        with self._explained():
            rows = self._db.execute(f"{query} ORDER BY 1", asked)
            found = [_codec(kind).validate_json(data) for _row, data in rows]
        return found + [
            record
            for record, when, *subjects in self._history
            if type(record) is kind and season in (None, when) and subject in (None, *subjects)
        ]

    def keep(self, name: str, data: bytes | None) -> None:
        """Bytes that are no record, such as a day's box scores. None deletes them."""
        self._files[name] = data

    def fetch(self, name: str) -> bytes | None:
        if name in self._files:
            return self._files[name]
        with self._explained():
            row = self._db.execute("SELECT data FROM files WHERE name = ?", [name]).fetchone()
        return bytes(row[0]) if row else None

    def commit(self, registers: Mapping[type, Register[Any]]) -> None:
        db, files = self._db, defaultdict(list)
        for name, data in self._files.items():
            files[data is None].append((name,) if data is None else (name, data))
        with self._explained(), self._transaction():
            for kind, register in registers.items():
                name, places = kind.__name__, register.places
                db.executemany(
                    "DELETE FROM records WHERE kind = ? AND place = ?",
                    [(name, place) for place in register.dropped],
                )
                db.executemany(
                    "INSERT INTO records VALUES (?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET data = excluded.data",
                    sorted((name, places[key], _encode(register[key])) for key in register.unsaved),
                )
            db.executemany(
                "INSERT INTO history VALUES (?, ?, ?, ?, ?)",
                [(type(row[0]).__name__, *row[1:], _encode(row[0])) for row in self._history],
            )
            db.executemany("DELETE FROM files WHERE name = ?", files[True])
            db.executemany("INSERT OR REPLACE INTO files VALUES (?, ?)", files[False])
        for register in registers.values():
            register.unsaved.clear()
            register.dropped.clear()
        self._history.clear()
        self._files.clear()

    def copy_to(self, path: Path) -> None:
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def close(self) -> None:
        """What was not committed is dropped."""
        self._db.close()

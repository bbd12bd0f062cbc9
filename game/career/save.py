"""A career's SQLite file. Records are stored as JSON by name, so that later releases read them."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.career.register import Register
from game.mods.database import Database, Trouble
from game.mods.language import _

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


class Save(Database):
    """The file stays locked until `close`, which drops what was not committed."""

    application, migrations, patience = APPLICATION, MIGRATIONS, 0.2

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(path)
        self._history: list[tuple[Any, int, str, str]] = []
        self._files: dict[str, bytes | None] = {}

    def _prepare(self) -> None:
        self.rows("PRAGMA locking_mode = EXCLUSIVE")
        behind = self._is_behind(may_be_blank=True)
        self.rows("PRAGMA journal_mode = WAL")
        self.rows("PRAGMA synchronous = NORMAL")
        with self.transaction():  # even an empty one takes the lock
            if behind:
                self._migrate()

    @staticmethod
    def causes() -> dict[Trouble, str]:
        return {
            Trouble.FOREIGN: _("This is not a Sideline career."),
            Trouble.NEWER: _("This career was saved by a newer version of Sideline."),
            Trouble.DAMAGED: _("This career's file is damaged. It has been left as it is."),
            Trouble.BUSY: _("This career is open in another copy of Sideline. Close that first."),
            Trouble.FULL: _(
                "The disk is full or failing. The career is safe as it was last saved."
            ),
            Trouble.DENIED: _("The career's file or its folder can't be written to."),
        }

    def _decoded(self, kind: type[T], rows: list[Any]) -> list[T]:
        """From the last column."""
        decode = _codec(kind).validator.validate_json
        try:
            return [decode(row[-1]) for row in rows]
        except (ValidationError, UnicodeError):
            raise self.damaged() from None

    def read(self, kind: type[T]) -> list[tuple[int, T]]:
        query = "SELECT place, data FROM records WHERE kind = ? ORDER BY place"
        rows = self.rows(query, kind.__name__)
        return list(zip((row[0] for row in rows), self._decoded(kind, rows), strict=True))

    def find(self, kind: type[T], key: str) -> T | None:
        """One record as last saved, without reading the rest into memory."""
        query = "SELECT data FROM records WHERE kind = ? AND json_extract(data, '$.id') = ? LIMIT 1"
        return next(iter(self._decoded(kind, self.rows(query, kind.__name__, key))), None)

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
            rows = self._db.execute(f"{query} ORDER BY 1", asked).fetchall()
        return self._decoded(kind, rows) + [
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
        rows = self.rows("SELECT data FROM files WHERE name = ?", name)
        return bytes(rows[0][0]) if rows else None

    def commit(self, registers: Mapping[type, Register[Any]]) -> None:
        db, files = self._db, defaultdict(list)
        for name, data in self._files.items():
            files[data is None].append((name,) if data is None else (name, data))
        with self.transaction():
            for kind, register in registers.items():
                name, places = kind.__name__, register.places
                db.executemany(
                    "DELETE FROM records WHERE kind = ? AND place = ?",
                    [(name, place) for place in register.dropped],
                )
                db.executemany(
                    "INSERT INTO records VALUES (?, ?, ?)"
                    " ON CONFLICT (kind, place) DO UPDATE SET data = excluded.data",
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

"""What worlds and careers share as SQLite files: a mark, a version, and errors put into words."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar

from game.mods.problems import BadInputError, Problem


class Trouble(Enum):
    FOREIGN = auto()  # a database, but not of this kind
    NO_DATABASE = auto()
    NEWER = auto()
    DAMAGED = auto()
    BUSY = auto()
    FULL = auto()
    DENIED = auto()
    MISFIT = auto()  # a change that breaks a constraint


_TROUBLES = {
    sqlite3.SQLITE_NOTADB: Trouble.NO_DATABASE,
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    sqlite3.SQLITE_LOCKED: Trouble.BUSY,
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.FULL,
    sqlite3.SQLITE_CANTOPEN: Trouble.DENIED,
    sqlite3.SQLITE_READONLY: Trouble.DENIED,
    sqlite3.SQLITE_PERM: Trouble.DENIED,
    sqlite3.SQLITE_CONSTRAINT: Trouble.MISFIT,
}


def trouble_of(error: sqlite3.DatabaseError) -> Trouble:
    return _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, Trouble.DAMAGED)


class Database:
    """With no path it lives in memory. Any thread may use it."""

    application: ClassVar[int]  # the mark of this kind of file
    migrations: ClassVar[Sequence[Sequence[str]]]  # step n takes a file from version n to n + 1
    patience: ClassVar[float]  # seconds to wait for another program's lock

    def __init__(self, path: Path | None = None) -> None:
        self.path, self._lock, self._writes = path, threading.RLock(), 0
        with self._explained():
            self._db = sqlite3.connect(
                path or ":memory:",
                timeout=self.patience,
                isolation_level=None,
                check_same_thread=False,
            )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    @staticmethod
    def causes() -> dict[Trouble, str]:
        """What to tell the user. A trouble that is left out counts as damage."""
        raise NotImplementedError

    def _prepare(self) -> None:
        raise NotImplementedError

    def _is_behind(self, may_be_blank: bool) -> bool:
        """Whether it needs migrating. A file that is not ours, or is newer, is refused."""
        blank = may_be_blank and not self.value("SELECT count(*) FROM sqlite_master")
        if not blank and self.value("PRAGMA application_id") != self.application:
            raise self._told(Trouble.FOREIGN)
        version: int = self.value("PRAGMA user_version")
        if version > len(self.migrations):
            raise self._told(Trouble.NEWER)
        return version < len(self.migrations)

    def _migrate(self) -> None:
        with self.transaction():
            for step in self.migrations[self.value("PRAGMA user_version") :]:
                for statement in step:
                    self.rows(statement)
            self.rows(f"PRAGMA user_version = {len(self.migrations)}")
            self.rows(f"PRAGMA application_id = {self.application}")

    def refusal(self, cause: str) -> BadInputError:
        return BadInputError(Problem(cause, str(self.path or "")))

    def damaged(self) -> BadInputError:
        return self.refusal(self.causes()[Trouble.DAMAGED])

    def _told(self, trouble: Trouble, reason: object = "") -> BadInputError:
        cause = self.causes().get(trouble)
        if cause is None or trouble is Trouble.DAMAGED:
            return self.damaged()
        return self.refusal(cause.format(reason=reason))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            raise self._told(trouble_of(error), error) from None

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

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._explained():
                return self._db.execute(query, values).fetchall()
        except UnicodeDecodeError:  # SQLite's own message quotes the damaged bytes
            raise self.damaged() from None

    def value(self, query: str, *values: object) -> Any:
        return self.rows(query, *values)[0][0]

    def back_up(self, path: Path) -> None:
        with self._explained(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def close(self) -> None:
        self._db.close()

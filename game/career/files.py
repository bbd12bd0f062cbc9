"""The folder of the user's careers. The title screen imports this, so it stays light."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.career.save import SUFFIX, Save
from game.mods.database import Trouble, trouble_of
from game.mods.paths import user_data
from game.mods.problems import BadInputError, Problem


def careers_folder() -> Path:
    return user_data() / "careers"


def saved_careers() -> list[Path]:
    """The last played first."""
    paths = (path for path in careers_folder().glob(f"*{SUFFIX}") if path.is_file())
    return sorted(paths, key=last_played, reverse=True)


def journal(path: Path) -> Path:
    """It outlives a game that was killed, and holds the latest days."""
    return path.with_name(f"{path.name}-wal")


def last_played(path: Path) -> int:
    return max(each.stat().st_mtime_ns for each in (path, journal(path)) if each.exists())


def delete_career(path: Path) -> None:
    """A damaged one too, but not one that is being played."""
    try:
        with closing(sqlite3.connect(path, timeout=Save.patience)) as file:
            file.execute("PRAGMA user_version")
    except sqlite3.DatabaseError as error:
        if trouble_of(error) is Trouble.BUSY:
            raise BadInputError(Problem(Save.causes()[Trouble.BUSY], str(path))) from None
    for each in (path, journal(path)):
        each.unlink(missing_ok=True)

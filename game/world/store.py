"""A world's SQLite file: opening it, and reading and writing its records."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.mods.database import Database, Trouble
from game.mods.files import draft_of
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.world.overall import MINUTES, by_minutes
from game.world.people import Club, Player, Record
from game.world.rows import LAYOUTS
from game.world.schema import APPLICATION, MIGRATIONS

AMONG = "IN (SELECT value FROM json_each(?))"  # takes `among(values)`


def among(values: Iterable[object]) -> str:
    return json.dumps(list(values))


class Placed(NamedTuple):
    record: Record
    place: int | None = None


class Store(Database):
    """With no path it is a new world."""

    application, migrations, patience = APPLICATION, MIGRATIONS, 2

    def __init__(self, path: Path | None = None) -> None:
        if path and not os.path.isfile(path):  # noqa: PTH113 (or SQLite would make one)
            raise BadInputError(Problem(self.causes()[Trouble.DENIED], str(path)))
        super().__init__(path)

    def _prepare(self) -> None:
        if self._is_behind(may_be_blank=not self.path):
            self._migrate()
        self.rows("PRAGMA foreign_keys = ON")
        self.rows("PRAGMA cache_size = -65536")  # up to 64 MB: searches walk whole tables

    @staticmethod
    def causes() -> dict[Trouble, str]:
        foreign = _("This is not a Sideline world. `sideline import` makes one from other files.")
        return {
            Trouble.FOREIGN: foreign,
            Trouble.NO_DATABASE: foreign,
            Trouble.NEWER: _("This world was saved by a newer version of Sideline."),
            Trouble.DAMAGED: _("This world's file is damaged. It has been left as it is."),
            Trouble.BUSY: _("Another program is using this world. Close it and try again."),
            Trouble.FULL: _("The disk is full or failing. The world is as it was before."),
            Trouble.DENIED: _("The world's file or its folder can't be opened or written to."),
            Trouble.MISFIT: _("The change does not fit the rest of the world: {reason}."),
        }

    @property
    def revision(self) -> int:
        """Rises with every change, also one by another program."""
        return self._writes + int(self.value("PRAGMA data_version"))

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
        with draft_of(path) as draft:
            self.back_up(draft)

"""Records as rows of the tables, and back."""

import json
from collections.abc import Callable, Sequence
from dataclasses import fields
from operator import attrgetter, itemgetter
from typing import Any

from game.mods.schema.style import Style
from game.mods.schema.vocabulary import HABITS, Rating
from game.world.overall import manager_overall, overall
from game.world.people import Club, League, Manager, OwnCompetition, Person, Player, Record
from game.world.spelling import plain

RATINGS = tuple(rating for rating in Rating if rating != Rating.HEIGHT)
LINKS = ("team", "national_team", "enemy_team", "league")  # NULL in a table, "" in a record
SEPARATOR = ";"

Change = Callable[[Any], Any]
# To the table, and from it.
SPELLINGS: dict[str, tuple[Change, Change]] = {
    "previous_teams": (SEPARATOR.join, lambda text: tuple(text.split(SEPARATOR)) if text else ()),
    "new_player": (int, bool),
    "national": (int, bool),
    "own_style": (
        lambda style: style and style.model_dump_json(),
        lambda text: text and Style.model_validate_json(text),
    ),
    "definition": (
        lambda definition: None if definition is None else json.dumps(definition),
        lambda text: text and json.loads(text),
    ),
}
NO_HABITS = dict.fromkeys(HABITS, 10)
_ratings_of = itemgetter(*RATINGS)


class Layout:
    """One kind of record in its table."""

    def __init__(self, kind: type[Record], table: str) -> None:
        self.kind, self.table = kind, table
        every = [field.name for field in fields(kind)]
        # A player's ratings have a column each, after the others. A league's teams have none.
        self._gap = next((at for at, n in enumerate(every) if n in ("ratings", "teams")), None)
        self._own = [name for at, name in enumerate(every) if at != self._gap]
        self._values = attrgetter(*self._own)
        self._spelt = [(at, *SPELLINGS[n]) for at, n in enumerate(self._own) if n in SPELLINGS]
        self.columns = self._own + [str(rating) for rating in RATINGS if kind is Player]
        read = (f"ifnull({name}, '')" if name in LINKS else name for name in self.columns)
        self.select = f"SELECT {', '.join(read)}, place FROM {table}"
        marks = ", ".join("nullif(?, '')" if name in LINKS else "?" for name in self.columns)
        names = ", ".join([*self.columns, "plain", "overall", "place"])
        self.insert = f"INSERT INTO {table} ({names}) VALUES ({marks}, ?, ?, ?)"

    def row(self, record: Record, place: int | None) -> list[Any]:
        """With no place, it goes last."""
        row = list(self._values(record))
        for at, store, _load in self._spelt:
            row[at] = store(row[at])
        if isinstance(record, Player):
            ratings = _ratings_of(NO_HABITS | record.ratings)
            return [*row, *ratings, _searched(record), overall(record), place]
        level = manager_overall(record) if isinstance(record, Manager) else 0
        return [*row, _searched(record), level, place]

    def same(self, one: Record, other: Record) -> bool:
        """Whether they are stored alike."""
        return self.row(one, None) == self.row(other, None)

    def record(self, row: Sequence[Any]) -> Any:
        values = list(row[: len(self._own)])
        for at, _store, load in self._spelt:
            values[at] = load(values[at])
        if self._gap is not None:
            ratings = zip(RATINGS, row[len(values) :], strict=False)
            values.insert(self._gap, dict(ratings) if self.kind is Player else ())
        return self.kind(*values)


def _searched(record: Record) -> str:
    """People go by surname, so that this also sorts them."""
    if isinstance(record, Person):
        return f"{plain(record.last_name)} {plain(record.first_name)}".lstrip()
    if isinstance(record, Club):
        return f"{plain(record.name)} {plain(record.code)}"
    return plain(record.name if isinstance(record, League) else record.id)


LAYOUTS: dict[type, Layout] = {
    League: Layout(League, "leagues"),
    Club: Layout(Club, "teams"),
    Player: Layout(Player, "players"),
    Manager: Layout(Manager, "managers"),
    OwnCompetition: Layout(OwnCompetition, "competitions"),
}

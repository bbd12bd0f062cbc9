"""Searching, filtering and sorting a world of any size.

Each test and each order is asked of SQLite on its own, as one array of places, and kept until the
world changes. A new letter in the search box or a click on a heading then costs one short query.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from game.mods.language import _, country_name, current
from game.world.attributes import ATTRIBUTES, countries
from game.world.people import Club, League, Manager, Player
from game.world.rows import LAYOUTS, LINKS
from game.world.spelling import plain
from game.world.store import AMONG, among
from game.world.world import World

R = TypeVar("R", Player, Club, Manager, League)
Places = NDArray[np.int64]

KEPT = 48  # answers
PAGE = 64  # records
MOST_WORDS = 8
BREAK = "\x1f"  # between texts that come as one


class Listing(Sequence[R]):
    """What was found. Records are read a page at a time."""

    def __init__(self, world: World, kind: type[R], places: Places) -> None:
        self._world, self._places = world, places
        self._kind: type[R] = kind
        self._pages: dict[int, dict[int, R]] = {}

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, at: int) -> R: ...
    @overload
    def __getitem__(self, at: slice) -> list[R]: ...
    def __getitem__(self, at: int | slice) -> R | list[R]:
        if isinstance(at, slice):
            return [self[index] for index in range(len(self))[at]]
        page = range(len(self))[at] // PAGE
        if page not in self._pages:
            places = among(self._places[page * PAGE : (page + 1) * PAGE].tolist())
            _make_room(self._pages)
            self._pages[page] = self._world.store.read(self._kind, f"place {AMONG}", places)
        return self._pages[page][int(self._places[at])]

    def ids(self) -> list[str]:
        query = f"SELECT place, id FROM {LAYOUTS[self._kind].table} WHERE place {AMONG}"
        ids = dict(self._world.store.rows(query, among(self._places.tolist())))
        return [ids[place] for place in self._places.tolist() if place in ids]

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        """Of the record with that id."""
        query = f"SELECT max(place) FROM {LAYOUTS[self._kind].table} WHERE id = ?"
        found = np.flatnonzero(self._places == self._world.store.value(query, value))
        if not found.size:
            raise ValueError(value)
        return int(found[0])


class Finder:
    def __init__(self, world: World) -> None:
        self.world = world
        self._answers: dict[object, Places] = {}
        self._state: object = None

    def find(
        self,
        kind: type[R],
        text: str = "",
        sort: str = "name",
        descending: bool = False,
        **filters: Any,
    ) -> Listing[R]:
        """Every word of `text` must be in the name. A filter is a value, or a least and a most.

        Beside the attributes, `overall` sorts and filters, and so does `league` for people.
        """
        if self._state != (state := (self.world.revision, current())):
            self._state, self._answers = state, {}
        tests = [self._name_test(kind, word) for word in text.split()[:MOST_WORDS] if plain(word)]
        tests += [_filter(kind, name, value) for name, value in filters.items()]
        places = self._kept((kind, sort, descending), partial(self._order, kind, sort, descending))
        for test in tests:
            passing = self._kept((kind, test), partial(self._passing, kind, *test))
            places = places[np.isin(places, passing, kind="table")]
        return Listing(self.world, kind, places)

    def overall(self, kind: type, id: str) -> float:
        query = f"SELECT total(overall) FROM {LAYOUTS[kind].table} WHERE id = ?"
        return float(self.world.store.value(query, id))

    def _name_test(self, kind: type, typed: str) -> tuple[Any, ...]:
        """National teams and leagues also answer to their names in the player's language."""
        word = plain(typed)
        if kind is Club:
            named = among(code for code in countries() if word in plain(country_name(code)))
            return f"instr(plain, ?) OR national AND country {AMONG}", word, named
        if kind is League:
            leagues = self.world.store.rows("SELECT id, name FROM leagues")
            named = among(key for key, name in leagues if word in plain(_(name)))
            return f"instr(plain, ?) OR id {AMONG}", word, named
        return "instr(plain, ?)", word

    def _kept(self, question: object, ask: Callable[[], Places]) -> Places:
        answer = self._answers.pop(question) if question in self._answers else ask()
        _make_room(self._answers)
        self._answers[question] = answer
        return answer

    def _passing(self, kind: type, where: str, *values: object) -> Places:
        query = f"SELECT group_concat(place) FROM {LAYOUTS[kind].table} WHERE {where}"
        return _numbers(self.world.store.value(query, *values))

    def _by_name(self, kind: type) -> Places:
        ordered = f"SELECT place FROM {LAYOUTS[kind].table} ORDER BY plain, place"
        return _numbers(self.world.store.value(f"SELECT group_concat(place) FROM ({ordered})"))

    def _order(self, kind: type, sort: str, descending: bool) -> Places:
        """Equals stay in the order of their names."""
        by_name = self._kept(kind, partial(self._by_name, kind))
        if sort in ("name", "last_name") or not by_name.size:
            return by_name[::-1] if descending else by_name
        keys = self._kept((kind, sort), partial(self._keys, kind, sort))[by_name]
        keys = keys.max() - keys if descending else keys - keys.min()
        # numpy sorts 16-bit numbers several times faster.
        return by_name[np.argsort(keys.astype(np.min_scalar_type(keys.max())), kind="stable")]

    def _keys(self, kind: type, sort: str) -> Places:
        """By place, numbers that sort as the attribute does."""
        column = "team" if sort == "league" and kind is not Club else sort
        places = np.sort(self._kept(kind, partial(self._by_name, kind)))
        keys = np.zeros(places.max() + 1, np.int64)
        if sort == "overall":
            keys[places] = _numbers(self._column(kind, "CAST(overall * 100 + 0.5 AS INTEGER)"))
        elif ATTRIBUTES[kind][column].sort in ("number", "money", "flag"):
            keys[places] = _numbers(self._column(kind, f"ifnull({column}, 99)"))  # 99: no limit
        else:
            texts = self._column(kind, f"ifnull({column}, '')", BREAK).split(BREAK)
            in_order = sorted(dict.fromkeys(texts), key=self._spelling(kind, sort))
            ranks = {text: rank for rank, text in enumerate(in_order)}
            keys[places] = np.fromiter(map(ranks.__getitem__, texts), np.int64, len(texts))
        return keys

    def _column(self, kind: type, expression: str, between: str = ",") -> str:
        """In the order of places. One long text crosses from SQLite far faster than rows do."""
        query = f"SELECT group_concat({expression}, ?) FROM {LAYOUTS[kind].table} NOT INDEXED"
        return str(self.world.store.value(query, between))

    def _spelling(self, kind: type, sort: str) -> Callable[[str], Any]:
        """What a stored text sorts by: a team by its name, a position from guard to centre."""
        if sort == "league" and kind is not Club:
            return self._named(
                "teams.id, leagues.plain FROM teams JOIN leagues ON league = leagues.id"
            )
        attribute = ATTRIBUTES[kind][sort]
        if attribute.sort == "link" and attribute.links_to:
            return self._named(f"id, plain FROM {LAYOUTS[attribute.links_to].table}")
        if attribute.sort == "country":
            return lambda code: plain(country_name(code))
        if attribute.sort == "list":
            return str.casefold
        return attribute.choices.index if attribute.choices else plain

    def _named(self, ids_and_names: str) -> Callable[[str], str]:
        """Those with no team or league come last."""
        names = dict(self.world.store.rows(f"SELECT {ids_and_names}"))
        return lambda key: names.get(key, "\uffff")


def _filter(kind: type, name: str, value: Any) -> tuple[Any, ...]:
    if name == "league" and kind is not Club:
        return "team IN (SELECT id FROM teams WHERE league IS nullif(?, ''))", value
    if name != "overall" and name not in LAYOUTS[kind].columns:
        raise KeyError(name)
    if isinstance(value, tuple):
        return f"{name} BETWEEN ? AND ?", *value
    return f"{name} IS ?", None if name in LINKS and value == "" else value


def _numbers(listed: str | None) -> Places:
    return np.fromstring(listed or "", np.int64, sep=",")


def _make_room(kept: dict[Any, Any]) -> None:
    if len(kept) >= KEPT:
        del kept[next(iter(kept))]

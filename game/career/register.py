"""A career's records of one kind. They are frozen, so every change passes through here."""

from bisect import insort
from collections.abc import Hashable, Iterable, Iterator, Mapping, ValuesView
from typing import Any, Generic, Protocol, TypeVar


class Identified(Protocol):
    @property
    def id(self) -> str: ...


R = TypeVar("R", bound=Identified)


class Register(Mapping[str, R], Generic[R]):
    """By id, in the order first put. A reopened career gives every list in the same order."""

    def __init__(self, rows: Iterable[tuple[int, R]] = ()) -> None:
        self._records: dict[str, R] = {}
        self.places: dict[str, int] = {}
        for place, record in rows:
            self._records[record.id], self.places[record.id] = record, place
        self._next = max(self.places.values(), default=0) + 1
        self._indexes: dict[str, dict[Hashable, list[str]]] = {}
        self.unsaved: set[str] = set()
        self.dropped: list[int] = []

    def __getitem__(self, key: str) -> R:
        return self._records[key]

    def __contains__(self, key: object) -> bool:
        return key in self._records

    def __iter__(self) -> Iterator[str]:
        return iter(self._records)

    def __len__(self) -> int:
        return len(self._records)

    def values(self) -> ValuesView[R]:
        return self._records.values()

    def all(self) -> list[R]:
        """A copy, so the register may change during a loop over it."""
        return list(self._records.values())

    def where(self, field: str, value: Hashable) -> list[R]:
        """Through an index, made on first use."""
        if field not in self._indexes:
            index: dict[Hashable, list[str]] = {}
            for key, record in self._records.items():
                index.setdefault(getattr(record, field), []).append(key)
            self._indexes[field] = index
        return list(map(self._records.__getitem__, self._indexes[field].get(value, ())))

    def put(self, record: R) -> R:
        key = record.id
        old = self._records.get(key)
        if old is None:
            self.places[key] = self._next
            self._next += 1
        for field, index in self._indexes.items():
            value = getattr(record, field)
            if old is None or getattr(old, field) != value:
                if old is not None:
                    index[getattr(old, field)].remove(key)
                insort(index.setdefault(value, []), key, key=self.places.__getitem__)
        self._records[key] = record
        self.unsaved.add(key)
        return record

    def change(self, key: str, /, **fields: Any) -> R:
        """As `dataclasses.replace`, which is ten times slower."""
        old = self._records[key]
        if unknown := fields.keys() - vars(old).keys():
            raise TypeError(f"{type(old).__name__} has no {unknown}")
        new = object.__new__(type(old))
        vars(new).update(vars(old), **fields)
        return self.put(new)

    def drop(self, key: str) -> None:
        record = self._records.pop(key)
        for field, index in self._indexes.items():
            index[getattr(record, field)].remove(key)
        self.unsaved.discard(key)
        self.dropped.append(self.places.pop(key))

    def empty(self) -> None:
        """Places start again from 1."""
        self.dropped += self.places.values()
        for collection in (self._records, self.places, self._indexes, self.unsaved):
            collection.clear()
        self._next = 1

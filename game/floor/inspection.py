"""What each player is doing and why, for the inspector and for finding bugs."""

import csv
import io
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from game.floor.person import Person
from game.mods.files import write_atomically

_KEPT = 400  # lines a player: a few possessions
_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Insight:
    player: int
    task: str
    state: str
    target: tuple[float, float]
    messages: tuple[str, ...]  # the latest last


@dataclass(frozen=True, slots=True)
class Inspection:
    phase: str
    act: str  # the event being acted out
    players: tuple[Insight, ...]


class Trace:
    """Each person's latest tasks, changes of state and messages."""

    def __init__(self) -> None:
        self._lines: dict[int | None, deque[tuple[float, str, str]]] = {}

    def note(self, t: float, who: Person, kind: str, what: str) -> None:
        if who.number not in self._lines:
            self._lines[who.number] = deque(maxlen=_KEPT)
        self._lines[who.number].append((t, kind, what))

    def insight(self, who: Person) -> Insight:
        assert who.number is not None
        heard = [
            str(what) for _, kind, what in self._lines.get(who.number, ()) if kind == "message"
        ]
        task, state = (who.task.job.key, who.task.state.__name__) if who.task else ("", "")
        target = (who.goal.real, who.goal.imag)
        return Insight(who.number, task, state.replace("_", " "), target, tuple(heard[-_SHOWN:]))

    def write(self, path: Path) -> None:
        rows = [
            (round(t, 2), number, kind, what)
            for number, lines in self._lines.items()
            if number is not None
            for t, kind, what in lines
        ]
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerows([("t", "player", "kind", "what"), *sorted(rows, key=lambda row: row[0])])
        write_atomically(path, text.getvalue().encode())

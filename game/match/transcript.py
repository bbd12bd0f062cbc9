"""Reads the engine's log and glances into the events that everything above it sees."""

from typing import Any

from game.engine.build import Machine
from game.engine.log import NOBODY, TICKS, Detail, Entry, Kind
from game.engine.state import OrderSet
from game.match.contest import Array
from game.match.events import Event, TeamView, View
from game.match.instructions import read_orders, with_target
from game.match.orders import Orders
from game.mods.schema.vocabulary import Shown

_KINDS, _DETAILS, _SHOWN = list(Kind), list(Detail), list(Shown)
_FIELDS = Entry.LAYOUT.names or ()


def read_event(row: tuple[Any, ...], before: Event | None, step: int, view: View) -> Event:
    """`row` is an Entry as a tuple."""
    entry = dict(zip(_FIELDS, row, strict=True))
    kind, side = _KINDS[entry["kind"]], entry["side"]
    seq, score = (before.seq, before.score) if before else (0, (0, 0))
    if entry["made"]:
        points = entry["value"] if kind == Kind.SHOT else 1
        score = score[0] + points * (side == 0), score[1] + points * (side == 1)
    return Event(
        seq=seq + (kind != Kind.ACTION),
        step=step,
        kind=kind,
        detail=_DETAILS[entry["detail"]],
        shown=_SHOWN[entry["shown"]],
        period=entry["period"],
        clock=entry["clock"] / TICKS,
        shot_clock=entry["shot_clock"] / TICKS,
        side=None if side == NOBODY else side,
        attack=entry["attack"],
        on_break=bool(entry["on_break"]),
        player=None if entry["player"] == NOBODY else entry["player"],
        other=None if entry["other"] == NOBODY else entry["other"],
        value=entry["value"],
        made=bool(entry["made"]),
        x=entry["x"],
        y=entry["y"],
        score=score,
        view=view,
    )


class Viewer:
    """Makes views, sharing the parts that have not changed."""

    def __init__(self, machine: Machine) -> None:
        self.machine, self.states = machine, list(machine.states)
        self._orders: dict[tuple[bytes, int], Orders] = {}

    def _read(self, record: Any, target: int) -> Orders:
        key = record.tobytes(), target
        if key not in self._orders:
            orders = read_orders(self.machine, record.view(OrderSet.DTYPE))
            self._orders[key] = with_target(orders, target)
        return self._orders[key]

    def view(self, glances: Array, index: int) -> View:
        glance = glances[index]
        home, away = (
            TeamView(self._read(orders, target), fouls, bool(penalty), timeouts)
            for orders, target, fouls, penalty, timeouts in zip(
                glance["orders"],
                *(
                    glance[name].tolist()
                    for name in ("target", "team_fouls", "in_penalty", "timeouts")
                ),
                strict=True,
            )
        )
        return View(
            (home, away),
            tuple(glance["energy"].tolist()),
            tuple(glance["fouls"].tolist()),
            tuple(_DETAILS[out] for out in glance["out"].tolist()),
            self.states[glance["state"]],
        )

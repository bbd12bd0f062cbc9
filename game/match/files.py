"""teams.csv, players.csv and events.csv, written a batch of matches at a time."""

import csv
import io
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from game.engine.log import AWAY, HOME, NOBODY, SEATS, TICKS, Changed, Detail, Kind
from game.match.box import count_box
from game.match.events import Script
from game.match.sheet import Sheet
from game.match.stats import BOX
from game.mods.schema.vocabulary import Shown
from game.world.spelling import guarded

Column = NDArray[Any]

SIDES = ("home", "away")
TEAM_COUNTS = ("team_orb", "team_drb", "team_tov", "possessions", "paint_pts", "turnover_pts",
               "break_pts", "second_chance_pts", "bench_pts", "largest_lead")  # fmt: skip
HEADERS = {
    "teams.csv": ("match", "side", "team", "name", "periods", *BOX, *TEAM_COUNTS),
    "players.csv": ("match", "side", "team", "player", "name", "starter", "seconds", *BOX,
                    "plus_minus"),
    "events.csv": ("match", "seq", "period", "clock", "side", "kind", "player", "other", "value",
                   "made", "x", "y", "detail", "shot_clock", "shown_as", "fast_break"),
}  # fmt: skip
PLACED = (Kind.JUMP_BALL, Kind.PASS, Kind.SHOT, Kind.FREE_THROW, Kind.REBOUND, Kind.TURNOVER,
          Kind.FOUL)  # fmt: skip


@lru_cache(maxsize=20_000)
def text_cells(*texts: str) -> str:
    """Quoted for CSV. An apostrophe keeps a spreadsheet from running a name as a formula."""
    line = io.StringIO()
    csv.writer(line).writerow(map(guarded, texts))
    return line.getvalue().removesuffix("\r\n")


def _words(words: Iterable[str]) -> Column:
    return np.array(list(words), dtype=object)


@lru_cache(maxsize=64)
def _spellings(reach: int, scale: int) -> Column:
    return _words(f"{n / scale:.12g}" for n in (*range(reach), *range(-reach, 0)))


def _numbers(values: Column, scale: int = 1) -> Column:
    """`values / scale` as text. Looking numbers up is several times faster than printing them."""
    reach = 1 << max(8, int(np.abs(values).max(initial=0)).bit_length())
    spelt: Column = _spellings(reach, scale)[values]
    return spelt


def _rows(*columns: Column) -> str:
    cells = zip(*(column.ravel().tolist() for column in columns), strict=True)
    return "\n".join(map(",".join, cells)) + "\n"


class _Labels:
    """A sheet's text cells. The last of `ids` is blank, for NOBODY."""

    def __init__(self, sheet: Sheet) -> None:
        self.fixture = sheet.fixture
        self.teams = _words(
            text_cells(side, team.id, team.name)
            for side, team in zip(SIDES, sheet.teams, strict=True)
        )
        self.players, self.ids = _words([""] * 2 * SEATS), _words([""] * (2 * SEATS + 1))
        for number, player in sheet.players.items():
            side = number // SEATS
            team = sheet.teams[side]
            self.players[number] = text_cells(SIDES[side], team.id, player.id, player.name)
            self.ids[number] = text_cells(player.id)


def _team_rows(matches: Column, labels: list[_Labels], boxes: NDArray[Any]) -> str:
    lines = boxes["players"].reshape(-1, 2, SEATS)
    return _rows(
        matches.repeat(2),
        np.array([label.teams for label in labels]),
        _numbers(boxes["periods"].repeat(2)),
        *(_numbers(lines[name].sum(axis=2)) for name in BOX),
        *(_numbers(boxes["teams"][name]) for name in TEAM_COUNTS),
    )


def _player_rows(matches: Column, labels: list[_Labels], boxes: NDArray[Any]) -> str:
    lines = boxes["players"]
    played = lines["played"]
    return _rows(
        matches.repeat(played.sum(axis=1)),
        np.array([label.players for label in labels])[played],
        _numbers(lines["starter"][played].astype(int)),
        _numbers(lines["ticks"][played], TICKS),
        *(_numbers(lines[name][played]) for name in (*BOX, "plus_minus")),
    )


_SIDES = _words([SIDES[HOME], SIDES[AWAY], ""])
_KINDS = _words(kind.name.lower() for kind in Kind)
_DETAILS = _words("" if detail == Detail.NONE else detail.name.lower() for detail in Detail)
_SHOWN = _words("" if shown == Shown.PLAIN else shown.value for shown in Shown)
_CHANGES = _words(
    " ".join(part.name.lower() for part in Changed if bits >> part & 1)
    for bits in range(1 << len(Changed))
)


def _event_rows(match: str, labels: _Labels, log: NDArray[Any]) -> str:
    log = log[log["kind"] != Kind.ACTION]
    kind, value = log["kind"], log["value"]
    shots, throws, placed = kind == Kind.SHOT, kind == Kind.FREE_THROW, np.isin(kind, PLACED)
    detail, orders = _DETAILS[log["detail"]], kind == Kind.ORDERS
    detail[orders] = _CHANGES[value[orders]]
    periods = (kind == Kind.PERIOD_START) | (kind == Kind.PERIOD_END)
    x, y = (_numbers(np.rint(log[axis] * 100).astype(int), 100) for axis in "xy")
    return _rows(
        _words([match] * len(log)),
        _numbers(np.arange(1, len(log) + 1)),
        _numbers(log["period"]),
        _numbers(log["clock"], TICKS),
        _SIDES[np.where(periods & (log["detail"] != Detail.FORFEIT), NOBODY, log["side"])],
        _KINDS[kind],
        labels.ids[log["player"]],
        labels.ids[log["other"]],
        np.where(shots | throws, _numbers(np.where(throws, 1, value)), ""),
        np.where(shots | throws, _numbers(log["made"]), ""),
        np.where(placed, x, ""),
        np.where(placed, y, ""),
        detail,
        _numbers(log["shot_clock"], TICKS),
        _SHOWN[log["shown"]],
        _numbers(log["on_break"]),
    )


class MatchFiles:
    """However the run ends, the files hold the same whole matches.

    They replace those of an earlier run only at the end, and only if a match was written.
    """

    def __init__(self, folder: Path, events: bool) -> None:
        self.folder = folder
        self.names = [name for name in HEADERS if events or name != "events.csv"]
        self._labels: dict[int, _Labels] = {}
        self._whole: list[int] = []  # each file's length after the last whole batch

    def __enter__(self) -> Self:
        self.folder.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            self._files = []
            for name in self.names:
                stack.callback(self._draft(name).unlink, missing_ok=True)
                self._files.append(stack.enter_context(self._draft(name).open("wb")))
                self._files[-1].write(",".join(HEADERS[name]).encode() + b"\n")
            self._closing = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._closing:
            for name, file, length in zip(self.names, self._files, self._whole, strict=False):
                file.truncate(length)
                file.close()
                self._draft(name).replace(self.folder / name)

    def add(
        self, first: int, sheets: Sequence[Sheet], boxes: NDArray[Any], logs: Sequence[NDArray[Any]]
    ) -> None:
        """`first` counts from 0."""
        matches = _words(str(first + 1 + index) for index in range(len(boxes)))
        labels = [self._labels_of(sheet) for sheet in sheets]
        self._files[0].write(_team_rows(matches, labels, boxes).encode())
        self._files[1].write(_player_rows(matches, labels, boxes).encode())
        for file in self._files[2:]:
            for match, label, log in zip(matches, labels, logs, strict=True):
                file.write(_event_rows(match, label, log).encode())
        self._whole = [file.tell() for file in self._files]

    def _draft(self, name: str) -> Path:
        return self.folder / f"{name}.part"

    def _labels_of(self, sheet: Sheet) -> _Labels:
        if id(sheet.fixture) not in self._labels:
            self._labels[id(sheet.fixture)] = _Labels(sheet)
        return self._labels[id(sheet.fixture)]


def write_match(folder: Path, script: Script) -> None:
    """All three files, for one match."""
    with MatchFiles(folder, events=True) as files:
        files.add(0, [script.sheet], count_box(script.log, script.sheet.rules), [script.log])

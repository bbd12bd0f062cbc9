"""Animation clips, worked out into one pose a frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.floor.frame import FRAMES_PER_SECOND
from game.mods.schema.clips import LONGEST, Clip, Key, in_order

# The columns of a clip's table: each channel, and its value in a clip that never sets it.
_CHANNELS = {
    "left": (0.06, 0.32), "right": (0.06, -0.32), "ball": (0.33, 0.0, 1.2),
    "lift": (0.0,), "fallen": (0.0,),
}  # fmt: skip
_SWAPPED_HANDS = [2, 3, 0, 1, 4, 5, 6, 7, 8]
_FLIPPED = np.array([1, -1, 1, -1, 1, -1, 1, 1, 1])


class Pose(NamedTuple):
    """Places are complex numbers: forward, and to his left."""

    left: complex
    right: complex
    ball: complex
    ball_z: float
    lift: float
    fallen: float


@dataclass(frozen=True)
class Reel:
    name: str
    poses: tuple[Pose, ...]
    mirrored: tuple[Pose, ...]
    mark: int  # a frame

    @property
    def wind_up(self) -> float:
        return self.mark / FRAMES_PER_SECOND


@dataclass(frozen=True)
class _Take:
    rows: NDArray[np.float64]
    mark: float | None = None  # in frames


def make_reels(clips: dict[str, Clip]) -> dict[str, Reel]:
    takes: dict[str, _Take] = {}
    for name in in_order(clips):
        takes[name] = _edit(_join(clips[name], takes), clips[name])
    return {
        name: Reel(
            name,
            _poses(take.rows),
            _poses(_mirror(take.rows)),
            min(round(take.mark or 0), len(take.rows) - 1),
        )
        for name, take in takes.items()
    }


def _join(clip: Clip, takes: dict[str, _Take]) -> _Take:
    parts = [takes[name] for name in clip.parts]
    if clip.keys:
        return _Take(_between(clip.keys))
    if clip.blend:
        rows = [_stretch(part.rows, len(parts[0].rows)) for part in parts]
        return _Take(np.average(rows, axis=0, weights=list(clip.blend.values())), parts[0].mark)
    starts = np.cumsum([0, *(len(part.rows) for part in parts)])
    marks = [start + p.mark for start, p in zip(starts, parts, strict=False) if p.mark is not None]
    return _Take(np.concatenate([part.rows for part in parts]), marks[0] if marks else None)


def _edit(take: _Take, clip: Clip) -> _Take:
    rows, first = take.rows, 0
    if clip.cut:
        first, last = (min(round(at * FRAMES_PER_SECOND), len(rows) - 1) for at in clip.cut)
        rows = rows[first : last + 1]
    rows = _stretch(rows, round((len(rows) - 1) / clip.speed) + 1)
    rows = rows[: int(LONGEST * FRAMES_PER_SECOND)]
    edited = _Take(_mirror(rows) if clip.mirror else rows)
    if clip.mark is not None:
        return replace(edited, mark=clip.mark * FRAMES_PER_SECOND)
    if take.mark is not None:
        return replace(edited, mark=max(take.mark - first, 0) / clip.speed)
    return edited


def _between(keys: Sequence[Key]) -> NDArray[np.float64]:
    times = np.arange(round(keys[-1].at * FRAMES_PER_SECOND) + 1) / FRAMES_PER_SECOND
    columns = []
    for channel, rest in _CHANNELS.items():
        given = {key.at: value for key in keys if (value := getattr(key, channel)) is not None}
        values = np.array(list(given.values()) or [rest], float).reshape(-1, len(rest))
        columns += [np.interp(times, list(given) or [0], column) for column in values.T]
    return np.column_stack(columns)


def _stretch(rows: NDArray[np.float64], length: int) -> NDArray[np.float64]:
    if length == len(rows):
        return rows
    at = np.linspace(0, len(rows) - 1, length)
    return np.column_stack([np.interp(at, np.arange(len(rows)), column) for column in rows.T])


def _mirror(rows: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(rows[:, _SWAPPED_HANDS] * _FLIPPED)


def _poses(rows: NDArray[np.float64]) -> tuple[Pose, ...]:
    return tuple(
        Pose(complex(*row[0:2]), complex(*row[2:4]), complex(*row[4:6]), *row[6:])
        for row in rows.tolist()
    )

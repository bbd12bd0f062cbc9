"""The picture between two frames, for screens that refresh faster than the floor moves."""

from dataclasses import replace
from math import remainder, tau

from game.floor.frame import Figure, Frame

Pair = tuple[tuple[float, float], tuple[float, float]]


def _pair(old: Pair, new: Pair, share: float) -> Pair:
    (a, b), (c, d) = old
    (e, f), (g, h) = new
    return (a + (e - a) * share, b + (f - b) * share), (c + (g - c) * share, d + (h - d) * share)


def _figure(old: Figure, new: Figure, share: float) -> Figure:
    if old == new or old.player != new.player:
        return new
    return Figure(
        new.player,
        old.x + (new.x - old.x) * share,
        old.y + (new.y - old.y) * share,
        old.z + (new.z - old.z) * share,
        old.facing + remainder(new.facing - old.facing, tau) * share,
        _pair(old.hands, new.hands, share),
        _pair(old.feet, new.feet, share),
        old.fallen + (new.fallen - old.fallen) * share,
    )


def _figures(old: tuple[Figure, ...], new: tuple[Figure, ...], share: float) -> tuple[Figure, ...]:
    if len(old) != len(new):
        return new
    return tuple(_figure(before, after, share) for before, after in zip(old, new, strict=True))


def between(old: Frame, new: Frame, share: float) -> Frame:
    if share >= 1:
        return new
    x, y, z = (a + (b - a) * share for a, b in zip(old.ball, new.ball, strict=True))
    return replace(
        new,
        t=old.t + (new.t - old.t) * share,
        players=_figures(old.players, new.players, share),
        others=_figures(old.others, new.others, share),
        ball=(x, y, z),
    )

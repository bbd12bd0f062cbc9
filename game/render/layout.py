"""Dividing rectangles. A size of REST shares out whatever the others leave."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.render.theme import GAP

REST = 0


def _spans(
    start: float, length: float, sizes: Sequence[float], gap: float
) -> Iterator[tuple[float, float]]:
    spare = max(length - sum(sizes) - gap * (len(sizes) - 1), 0)
    share = spare / max(sizes.count(REST), 1)
    for size in sizes:
        yield start, size or share
        start += (size or share) + gap


def across(area: FRect, *widths: float, gap: float = GAP) -> list[FRect]:
    return [FRect(x, area.y, w, area.h) for x, w in _spans(area.x, area.w, widths, gap)]


def down(area: FRect, *heights: float, gap: float = GAP) -> list[FRect]:
    return [FRect(area.x, y, area.w, h) for y, h in _spans(area.y, area.h, heights, gap)]


def inset(area: FRect, x: float, y: float | None = None) -> FRect:
    return area.inflate(-2 * x, -2 * (x if y is None else y))


def centred(area: FRect, width: float, height: float) -> FRect:
    """A width or height of REST keeps the area's own."""
    return FRect(0, 0, width or area.w, height or area.h).move_to(center=area.center)

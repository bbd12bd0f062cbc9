"""Charts over the course of a match."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from pygame import FRect

from game.mods.language import figure
from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.layout import REST, across, centred, down
from game.render.theme import Colour

Span = tuple[str, float, float]  # a period: its name, and seconds played at its start and end
Pair = tuple[Colour, Colour]


def time_axis(
    canvas: Canvas, area: FRect, periods: Sequence[Span]
) -> tuple[FRect, Callable[[float], float]]:
    """Names the periods along the foot. Returns the plot above, and x for a time."""
    plot, foot = down(area, REST, 18, gap=4)

    def x(seconds: float) -> float:
        return plot.x + plot.w * seconds / periods[-1][2]

    for name, start, end in periods:
        label = FRect(x(start), foot.y, x(end) - x(start), foot.h)
        canvas.text(name, label, 12, theme.MUTED, align="centre")
        if start:
            canvas.box(FRect(x(start), plot.y, 1.3, plot.h), theme.ROW, 0)
    return plot, x


def _cut_at_zero(values: Sequence[Point]) -> list[Point]:
    cut = list(values[:1])
    for (t0, v0), (t1, v1) in pairwise(values):
        if v0 * v1 < 0:
            cut.append((t0 + (t1 - t0) * v0 / (v0 - v1), 0))
        cut.append((t1, v1))
    return cut


def swing_chart(
    canvas: Canvas,
    area: FRect,
    periods: Sequence[Span],
    values: Sequence[Point],
    colours: Pair,
    labels: tuple[str, str],
) -> None:
    """Each value is (seconds, -1 to 1): above the line the home team is ahead."""
    gutter, area = across(
        area, max(area.w / 16, *(canvas.measure(label, 12, True) for label in labels)), REST, gap=6
    )
    plot, x = time_axis(canvas, area, periods)
    canvas.box(FRect(plot.x, plot.centery, plot.w, 1.3), theme.RAISED, 0)
    points = [(x(t), plot.centery - value * plot.h / 2) for t, value in _cut_at_zero(values)]
    for below, run in groupby(pairwise(points), lambda p: p[0][1] + p[1][1] > 2 * plot.centery):
        steps = list(run)
        edge = [steps[0][0], *(end for _start, end in steps)]
        shape = [(edge[0][0], plot.centery), *edge, (edge[-1][0], plot.centery)]
        canvas.polygon(shape, theme.mix(theme.PANEL, colours[below], 0.55))
    canvas.line(points, theme.TEXT, 1.4)
    if points:
        canvas.disc(points[-1], 4, theme.AMBER)
    for label, colour, y in zip(labels, colours, (plot.top, plot.bottom - 16), strict=True):
        canvas.text(label, FRect(gutter.x, y, gutter.w, 16), 12, colour, bold=True)


def line_chart(
    canvas: Canvas,
    area: FRect,
    periods: Sequence[Span],
    lines: Sequence[tuple[str, Colour, Sequence[Point]]],
) -> None:
    """Named lines of (seconds, value), scaled together to fill the plot, under their key."""
    key, rest = down(area, 18, REST, gap=6)
    plot, x = time_axis(canvas, rest, periods)
    values = [value for _name, _colour, line in lines for _t, value in line] or [0]
    low, spread = min(values), (max(values) - min(values)) or 1
    for name, colour, line in lines:
        canvas.line(
            [(x(t), plot.bottom - plot.h * (v - low) / spread) for t, v in line], colour, 1.8
        )
        canvas.box(FRect(key.x, key.centery - 1.5, 14, 3), colour, 1)
        used = canvas.text(name, across(key, 20, REST, gap=0)[1], 12, theme.MUTED).w
        key = across(key, used + 36, REST, gap=0)[1]


def tug(
    canvas: Canvas,
    area: FRect,
    label: str,
    values: tuple[float, float],
    colours: Pair,
    digits: int = 0,
) -> None:
    """One figure for both teams, as a bar that they share."""
    words, home, bar, away = across(area, area.w * 0.33, 36, REST, 36, gap=8)
    canvas.text(label, words, theme.SMALL, theme.MUTED)
    canvas.text(figure(values[0], f".{digits}f"), home, 14, bold=True, align="right")
    canvas.text(figure(values[1], f".{digits}f"), away, 14, bold=True)
    bar = centred(bar, REST, 8)
    if min(values) < 0 or not sum(values):
        canvas.box(bar, theme.RAISED, 4)
        return
    split = bar.w * values[0] / sum(values)
    canvas.box(FRect(bar.x, bar.y, split - 1, bar.h), colours[0], 4)
    canvas.box(FRect(bar.x + split + 1, bar.y, bar.w - split - 1, bar.h), colours[1], 4)

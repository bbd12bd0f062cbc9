"""The strip under the court: the whole match from left to right, marked with what happened."""

import numpy as np
from pygame import FRect

from game.engine.log import Kind
from game.render import theme
from game.render.canvas import Canvas
from game.render.moment import Moment


def x_of(area: FRect, moment: Moment, seconds: float) -> float:
    return area.x + area.w * seconds / moment.periods[-1][2]


def seconds_at(area: FRect, moment: Moment, x: float) -> float:
    return (x - area.x) / area.w * moment.periods[-1][2]


def draw_marks(canvas: Canvas, area: FRect, played: Moment) -> None:
    """Home baskets stand above the line and away ones hang below; threes are longer."""
    for _name, start, end in played.periods:
        left, right = x_of(area, played, start), x_of(area, played, end)
        canvas.box(FRect(left + 2, area.centery - 2, right - left - 4, 4), theme.RAISED, 2)
    log, colours = played.script.log[: played.reached], played.colours
    baskets = (log["kind"] == Kind.SHOT) & (log["made"] == 1)
    for index in np.flatnonzero(baskets | (log["kind"] == Kind.TIMEOUT)).tolist():
        event = played.script.events[index]
        x = x_of(area, played, played.time_of(event))
        if event.kind == Kind.TIMEOUT:
            canvas.disc((x, area.centery), 3, theme.AMBER)
        else:
            length = 7 if event.value > 2 else 4
            top = area.centery + 3 if event.side else area.centery - 3 - length
            canvas.surface.fill(
                colours[event.side or 0], canvas.pixels(FRect(x - 1, top, 2, length))
            )

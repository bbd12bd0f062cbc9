"""The state machine as boxes and arrows. An arrow is as thick as it is busy."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt

from pygame import FRect, Vector2

from game.lab.flow import Link
from game.render import theme
from game.render.layout import across, inset
from game.render.theme import Colour
from game.render.ui import Control, Ui
from game.render.widgets import lit

BOX_HEIGHT, COLUMN = 28, 250
THICKEST = 6
CURVE_POINTS = 20


@dataclass
class StateGraph:
    rows: Sequence[Sequence[str]]
    visits: Mapping[str, float]  # a match; empty until measured
    traffic: Mapping[Link, float]
    marked: Collection[str]  # changed by the mods
    chosen: str
    choose: Callable[[str], object]

    def draw(self, ui: Ui, area: FRect) -> None:
        boxes = self._boxes(ui, area)
        busiest = max(self.traffic.values(), default=0) or 1
        for link in sorted(
            self.traffic, key=lambda link: (self.chosen in link, self.traffic[link])
        ):
            start, end = boxes[link[0]], boxes[link[1]]
            share = self.traffic[link] / busiest
            if self.chosen in link or end.y > start.y:  # the ways back up would hide the rest
                quiet = theme.mix(theme.RAISED, theme.LINE, min(2 * sqrt(share), 1))
                colour = {link[1]: theme.BLUE, link[0]: theme.AMBER}.get(self.chosen, quiet)
                _arrow(ui, _curve(start, end), colour, 1 + (THICKEST - 1) * sqrt(share))
        for name, box in boxes.items():
            self._state(ui, name, box)

    def _boxes(self, ui: Ui, area: FRect) -> dict[str, FRect]:
        step = (area.h - BOX_HEIGHT) / max(len(self.rows) - 1, 1)
        height, boxes = min(BOX_HEIGHT, 0.7 * step), {}
        for level, row in enumerate(self.rows):
            column = min(COLUMN, area.w / len(row))
            for place, name in enumerate(row):
                width = min(ui.measure(name, 13.5, True) + 58, column - 12)
                box = FRect(0, area.y + level * step, width, height)
                box.centerx = area.centerx + column * (place - (len(row) - 1) / 2)
                boxes[name] = box
        return boxes

    def _state(self, ui: Ui, name: str, box: FRect) -> None:
        hovered = ui.add(Control(f"state/{name}", box, partial(self.choose, name)))
        ground = theme.AMBER if name == self.chosen else theme.RAISED
        ui.box(box, lit(ground, hovered), 7)
        if name in self.marked:
            ui.box(box, theme.GREEN, 7, outline=2)
        visits = self.visits.get(name)
        count = "" if visits is None else f"{visits:.{0 if visits >= 10 else 1}f}"
        room = inset(box, 10, 0)
        words, figure = across(room, 0, ui.measure(count, theme.SMALL) + 1, gap=4)
        ink = theme.ink_on(ground)
        ui.text(name, words, 13.5, ink, bold=name == self.chosen)
        ui.text(count, figure, theme.SMALL, theme.mix(ink, ground, 0.35), align="right")


def _curve(start: FRect, end: FRect) -> list[Vector2]:
    """Down the page from foot to head; back up it round the side."""
    if end.y > start.y:
        lean = max(min((end.centerx - start.centerx) / 900, 0.36), -0.36)  # of a box's width
        a = Vector2(start.centerx + lean * start.w, start.bottom)
        d = Vector2(end.centerx - lean * end.w, end.top - 1)
        drop = Vector2(0, max((d.y - a.y) / 2, 22))
        b, c = a + drop, d - drop
    else:
        side = 1 if start.centerx >= end.centerx else -1
        out = Vector2(side * min(44 + (start.y - end.y) / 4, 110), 0)
        d = Vector2(end.centerx + side * (end.w / 2 + 1), end.centery - 5 * (start == end))
        if side * (start.centerx - d.x) > 20:  # well clear of it: straight up, then in
            a = Vector2(start.midtop)
            b, c = Vector2(a.x, d.y - 30 * (start.y == end.y)), d + out / 2
        else:
            a = Vector2(start.centerx + side * start.w / 2, start.centery + 7)
            b, c = a + out, d + out
    shares = (point / CURVE_POINTS for point in range(CURVE_POINTS + 1))
    return [
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        for t in shares
    ]


def _arrow(ui: Ui, points: list[Vector2], colour: Colour, width: float) -> None:
    tip, length = points[-1], 6 + width
    shaft = [point for point in points if point.distance_to(tip) > length] or points[:1]
    along = (tip - shaft[-1]).normalize() * length
    base, half = tip - along, along.rotate(90) * 0.55
    ui.line([(point.x, point.y) for point in (*shaft, base)], colour, width)
    ui.polygon([(point.x, point.y) for point in (tip, base + half, base - half)], colour)

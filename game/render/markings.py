"""The lines of a court, to scale from its rule book, and the lens that puts metres on pixels."""

from dataclasses import dataclass
from math import sqrt

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.typing import ColorLike

from game.mods.schema.rules import Court

LINE_WIDTH = 0.055  # metres
HASH_MARKS = (0.9, 1.8, 2.7, 3.65)  # along the lane, from the free-throw line


@dataclass(frozen=True, slots=True)
class Lens:
    """+y is up the screen; when `turned`, +x is."""

    scale: float  # pixels a metre
    origin: tuple[float, float]  # the pixel of centre court
    turned: bool = False

    def point(self, x: float, y: float) -> tuple[float, float]:
        if self.turned:
            x, y = -y, x
        return self.origin[0] + x * self.scale, self.origin[1] - y * self.scale

    def box(self, x0: float, y0: float, x1: float, y1: float) -> Rect:
        """The pixels between two opposite corners."""
        corners = zip(self.point(x0, y0), self.point(x1, y1), strict=True)
        (left, right), (top, bottom) = (sorted(map(_nearest, pair)) for pair in corners)
        return Rect(left, top, right - left, bottom - top)


def _nearest(pixel: float) -> int:
    # round() sends halves to even numbers, which would kink a line where two tiles meet.
    return int((pixel + 0.5) // 1)


@dataclass(frozen=True)
class _Pen:
    surface: Surface
    lens: Lens
    colour: ColorLike
    width: int

    def line(self, x0: float, y0: float, x1: float, y1: float) -> None:
        """Straight lines all run along an axis, so whole pixels keep them sharp."""
        box = self.lens.box(x0, y0, x1, y1).move(-(self.width // 2), -(self.width // 2))
        box.size = box.width + self.width, box.height + self.width
        self.surface.fill(self.colour, box.clip(self.surface.get_clip()))

    def arc(self, x: float, radius: float, within: tuple[float, float, float, float]) -> None:
        """The part of a circle on the long axis that lies within a box."""
        window = self.lens.box(*within).clip(self.surface.get_clip())
        # Centred where the straight lines are, so that the two meet.
        middle = np.add(self.lens.box(x, 0, x, 0).topleft, self.width % 2 / 2)
        across = (np.arange(window.left, window.right) + 0.5 - middle[0]).astype(np.float32) ** 2
        down = (np.arange(window.top, window.bottom) + 0.5 - middle[1]).astype(np.float32) ** 2
        radius, reach = radius * self.lens.scale, self.width / 2 + 0.5
        inner, outer = max(radius - reach, 0) ** 2, (radius + reach) ** 2
        if not window or across.max() + down.max() < inner or across.min() + down.min() > outer:
            return
        squares = across[:, None] + down
        on_line = np.nonzero((squares > inner) & (squares < outer))
        cover = (reach - abs(np.sqrt(squares[on_line]) - radius)).clip(0, 1)[:, None]
        pixels = pygame.surfarray.pixels3d(self.surface.subsurface(window))
        pixels[on_line] = pixels[on_line] * (1 - cover) + cover * pygame.Color(self.colour)[:3]


def draw_markings(
    surface: Surface, court: Court, lens: Lens, colour: ColorLike, least_width: int = 1
) -> None:
    pen = _Pen(surface, lens, colour, max(least_width, round(LINE_WIDTH * lens.scale)))
    end, side, around = court.length / 2, court.width / 2, court.circle_radius + 1
    for y in (-side, side):
        pen.line(-end, y, end, y)
    pen.arc(0, court.circle_radius, (-around, -around, around, around))
    for sign in (-1, 1):
        pen.line(sign * end, -side, sign * end, side)
        pen.line(0, sign * court.circle_radius, 0, sign * side)
        _lane(pen, court, sign)
        _arcs(pen, court, sign)


def _lane(pen: _Pen, court: Court, sign: int) -> None:
    end, half = court.length / 2, court.lane_width / 2
    stripe = end - court.free_throw_from_baseline
    pen.line(sign * stripe, -half, sign * stripe, half)
    around = court.circle_radius + 1
    top = (sign * stripe, -around, sign * (stripe - around), around)
    pen.arc(sign * stripe, court.circle_radius, top)
    hoop, restricted = court.hoop_x, court.restricted_radius
    around = restricted + 1
    pen.arc(sign * hoop, restricted, (sign * hoop, -around, sign * (hoop - around), around))
    for flank in (-1, 1):
        pen.line(sign * stripe, flank * half, sign * end, flank * half)
        board = end - court.board_from_baseline
        pen.line(sign * hoop, flank * restricted, sign * board, flank * restricted)
        for mark in HASH_MARKS:
            x = sign * (stripe + mark)
            pen.line(x, flank * half, x, flank * (half + 0.16))


def _arcs(pen: _Pen, court: Court, sign: int) -> None:
    end, side, hoop = court.length / 2, court.width / 2, court.hoop_x
    corner = min(court.corner, court.arc)
    bend = hoop - sqrt(court.arc**2 - corner**2)
    pen.arc(sign * hoop, court.arc, (sign * bend, -side, 0, side))
    if corner < side:
        for y in (-corner, corner):
            pen.line(sign * bend, y, sign * end, y)
    if court.four_point_arc:
        pen.arc(sign * hoop, court.four_point_arc, (sign * end, -side, 0, side))

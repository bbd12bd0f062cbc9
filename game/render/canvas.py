"""Smooth shapes and text, placed in layout units and drawn at the surface's own resolution."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np
import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.render import theme
from game.render.text import fitted, lettering, width_of, wrapped
from game.render.theme import Colour

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
LEADING = 1.4  # a line of a paragraph, as a multiple of its size


@lru_cache(maxsize=512)
def _disc(diameter: int, colour: Colour, thickness: float) -> Surface:
    """A disc, or a ring of that thickness. Its quarters are also the corners of boxes."""
    offsets = np.arange(diameter) - (diameter - 1) / 2
    depth = diameter / 2 - np.hypot(offsets[:, None], offsets)
    cover = np.clip(depth + 0.5, 0, 1)
    if thickness:
        cover *= np.clip(thickness - depth + 0.5, 0, 1)
    picture = Surface((diameter, diameter), pygame.SRCALPHA)
    picture.fill(colour)
    pygame.surfarray.pixels_alpha(picture)[:] = cover * pygame.Color(colour).a
    return picture


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.use(surface)

    def use(self, surface: Surface) -> None:
        self.surface = surface
        self.scale = min(surface.width / theme.WIDTH, surface.height / theme.HEIGHT)
        self.area = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, area: FRect) -> Rect:
        left, top = self.px(area.left), self.px(area.top)
        return Rect(left, top, self.px(area.right) - left, self.px(area.bottom) - top)

    def _fill(self, part: Rect, colour: Colour) -> None:
        part = part.clip(self.surface.get_rect())
        if len(colour) == 3:
            self.surface.fill(colour, part)
        elif part:
            film = Surface(part.size, pygame.SRCALPHA)
            film.fill(colour)
            self.surface.blit(film, part)

    def fill_around(self, area: FRect, hole: FRect, colour: Colour) -> None:
        """Saves painting what is about to be covered."""
        outer, inner = self.pixels(area), self.pixels(hole)
        self._fill(outer.move_to(h=inner.top - outer.top), colour)
        self._fill(outer.move_to(y=inner.bottom, h=outer.bottom - inner.bottom), colour)
        self._fill(inner.move_to(x=outer.left, w=inner.left - outer.left), colour)
        self._fill(inner.move_to(x=inner.right, w=outer.right - inner.right), colour)

    def box(
        self, area: FRect, colour: Colour, radius: float = theme.RADIUS, outline: float = 0
    ) -> None:
        """A rounded rectangle: filled, or only a line of width `outline` inside its edge."""
        x, y, w, h = self.pixels(area)
        if w <= 0 or h <= 0:
            return
        line = max(self.px(outline), 1) if outline else 0
        r = min(max(self.px(radius), line), w // 2, h // 2)
        if r:
            corners = _disc(2 * r, colour, line)
            for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
                place = x + right * (w - r), y + low * (h - r)
                self.surface.blit(corners, place, (right * r, low * r, r, r))
        edge = line or r
        self._fill(Rect(x + r, y, w - 2 * r, edge), colour)
        self._fill(Rect(x + r, y + h - edge, w - 2 * r, edge), colour)
        self._fill(Rect(x, y + r, line or w, h - 2 * r), colour)
        if line:
            self._fill(Rect(x + w - line, y + r, line, h - 2 * r), colour)

    def disc(self, centre: Point, radius: float, colour: Colour, outline: float = 0) -> None:
        picture = _disc(max(self.px(2 * radius), 1), colour, outline * self.scale)
        self.surface.blit(picture, (self.px(centre[0] - radius), self.px(centre[1] - radius)))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        pygame.draw.aalines(self.surface, colour, True, scaled)
        pygame.draw.polygon(self.surface, colour, scaled)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1.5) -> None:
        """Built from hairlines side by side, which keeps fractional widths smooth."""
        spread = max(width * self.scale - 1, 0)
        strands = int(spread / 0.7 + 0.999) + 1
        offsets = [spread * (i / max(strands - 1, 1) - 0.5) for i in range(strands)]
        for start, end in pairwise(Vector2(point) * self.scale for point in points):
            if start != end:
                normal = (end - start).normalize().rotate(90)
                for offset in offsets:
                    shift = normal * offset
                    pygame.draw.aaline(self.surface, colour, start + shift, end + shift)

    def measure(self, words: str, size: float = theme.BODY, bold: bool = False) -> float:
        return (width_of(words, self.px(size), bold) + 1) / self.scale

    def text(
        self,
        words: str,
        area: FRect,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> FRect:
        """One line, centred on the area's height and made to fit its width. Returns its place."""
        room = self.pixels(area)
        words, height = fitted(words, self.px(size), bold, room.w)
        picture = lettering(words, height, colour, bold)
        spare = room.w - picture.width
        x = room.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        self.surface.blit(picture, (x, round(room.y + room.h / 2 - height * 0.715)))
        return FRect(x / self.scale, area.y, picture.width / self.scale, area.h)

    def lines(
        self, words: str, width: float, size: float = theme.BODY, bold: bool = False
    ) -> tuple[str, ...]:
        return wrapped(words, self.px(size), bold, self.px(width) - 1)

    def paragraph(
        self,
        words: str,
        area: FRect,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        bold: bool = False,
        align: Align = "left",
    ) -> float:
        """Wrapped from the top of the area, and cut short at its foot. Returns the height used."""
        lines = list(self.lines(words, area.w, size, bold))
        step = size * LEADING
        room = max(int(area.h / step + 0.05), 1)
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        for row, line in enumerate(lines):
            self.text(
                line, FRect(area.x, area.y + row * step, area.w, step), size, colour, bold, align
            )
        return len(lines) * step

"""Small pictures that can be placed between pixels, so that slow movement does not judder."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

import numpy as np
import pygame
from pygame import Surface

from game.render.theme import Colour

Point = tuple[float, float]
OVER = pygame.BLEND_PREMULTIPLIED  # how every picture made here is laid on another


class Stamp:
    """Painted once, enlarged; then shrunk for each fraction of a pixel that it lands on.

    `paint` gets a clear surface, its centre, and how many of its pixels stand for `radius`.
    """

    def __init__(self, radius: float, paint: Callable[[Surface, Point, float], object]) -> None:
        self._fineness = fine = 3 if radius < 26 else 2 if radius < 70 else 1
        self._half = ceil(radius) + 2
        side = (2 * self._half + 1) * fine
        master = Surface((side, side), pygame.SRCALPHA)
        centre = (self._half + 1) * fine
        paint(master, (centre, centre), radius * fine)
        self._master = master.premul_alpha()
        self._phases: dict[tuple[int, int], Surface] = {}

    def put(self, surface: Surface, x: float, y: float) -> None:
        fine, half = self._fineness, self._half
        left, across = divmod(int(x * fine // 1), fine)
        top, down = divmod(int(y * fine // 1), fine)
        picture = self._phases.get((across, down))
        if picture is None:
            side = 2 * half
            window = self._master.subsurface(fine - across, fine - down, side * fine, side * fine)
            picture = pygame.transform.smoothscale(window, (side, side))
            self._phases[across, down] = picture
        surface.blit(picture, (left - half, top - half), special_flags=OVER)


@lru_cache(maxsize=48)
def dot(radius: float, colour: Colour, edge: Colour | None = None) -> Stamp:
    def paint(surface: Surface, centre: Point, size: float) -> None:
        pygame.draw.aacircle(surface, edge or colour, centre, size)
        pygame.draw.aacircle(surface, colour, centre, size * 0.78)

    return Stamp(radius, paint)


def _round_wash(
    surface: Surface, centre: Point, size: float, colour: Colour, *alpha: Point
) -> None:
    """Fill with `colour`, as opaque as `alpha` gives for each share of the radius."""
    across = (np.arange(surface.width) + 0.5 - centre[0]) / size
    surface.fill(colour)
    shares, levels = zip(*alpha, strict=True)
    opacity = np.interp(np.hypot(across[:, None], across), shares, levels)
    pygame.surfarray.pixels_alpha(surface)[:] = opacity


@lru_cache(maxsize=40)
def glow(radius: int, colour: Colour, opacity: int, core: float = 0.45) -> Stamp:
    """A soft blot: a shadow when dark."""
    fade = (core, opacity), ((1 + core) / 2, opacity * 0.4), (1, 0)
    return Stamp(radius, lambda surface, at, size: _round_wash(surface, at, size, colour, *fade))


@lru_cache(maxsize=64)
def ring(radius: int, colour: Colour, opacity: int, thickness: float = 0.13) -> Stamp:
    blur = 0.7 / max(radius, 1)
    inner = 1 - thickness
    band = (inner - 2 * blur, opacity / 7), (inner - blur, opacity), (1 - blur, opacity), (1, 0)
    return Stamp(radius, lambda surface, at, size: _round_wash(surface, at, size, colour, *band))


@lru_cache(maxsize=96)
def soft_dot(radius: int, colour: Colour, opacity: int) -> Surface:
    """A plain picture, for laying by the hundred where whole pixels will do."""
    picture = Surface((2 * radius + 2,) * 2, pygame.SRCALPHA)
    _round_wash(picture, (radius + 1,) * 2, radius + 1, colour, (0.5, opacity), (1, 0))
    return picture.premul_alpha()

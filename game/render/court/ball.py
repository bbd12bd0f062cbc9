"""The ball: larger as it rises, turning as it travels, with a shadow that tells its height."""

from functools import lru_cache
from math import cos, dist, exp, pi, sin

import numpy as np
import pygame
from pygame import Surface, Vector2

from game.floor.frame import Frame
from game.render.court.figures import LIGHT, SHADOW, TRUE_RADIUS, Body
from game.render.court.stamps import Point, Stamp, glow
from game.render.markings import Lens

LEATHER = (240, 122, 34)
SEAM = (58, 24, 8)
TURNS = 8  # pictures in half a revolution
SIZE = 0.42  # of a player's radius, on the floor
GROWTH = 0.15  # for each metre of height


class Ball:
    def __init__(self) -> None:
        self._last: Frame | None = None
        self._rolled = 0.0
        self.place, self._clearance = Vector2(), Vector2()
        self.height = 0.0

    def follow(self, frame: Frame, lens: Lens, holder: Body | None) -> None:
        """Bodies are enlarged and moved a little, so a held ball must move with the hands."""
        x, y, self.height = frame.ball
        place, wanted = Vector2(lens.point(x, y)), Vector2()
        if holder:
            true = Vector2(lens.point(holder.figure.x, holder.figure.y))
            spare = holder.radius - (TRUE_RADIUS - 0.05) * lens.scale
            outward = (place - true) / max(place.distance_to(true), 0.2 * lens.scale)
            wanted = (Vector2(holder.x, holder.y) - true + outward * spare) / lens.scale
        last, self._last = self._last, frame
        pull = 1 - exp(-max(frame.t - last.t, 0) / 0.07) if last else 1
        self._clearance = self._clearance.lerp(wanted, pull)
        self._rolled += dist(frame.ball, last.ball) if last else 0
        self.place = place + self._clearance * lens.scale

    def draw_shadow(self, surface: Surface, lens: Lens, body_radius: float) -> None:
        metres = min(max(round(self.height), 0), 7)
        blot = glow(round(body_radius * SIZE * (1.25 + 0.08 * metres)), SHADOW, 150 - 14 * metres)
        blot.put(surface, *(self.place + Vector2(LIGHT) * self.height * lens.scale))

    def draw(self, surface: Surface, body_radius: float) -> None:
        height = round(min(max(self.height, 0), 8) * 3) / 3
        radius = body_radius * SIZE * (1 + GROWTH * height)
        _picture(round(radius * 2) / 2, int(self._rolled * 5) % TURNS).put(surface, *self.place)


@lru_cache(maxsize=96)
def _picture(radius: float, turn: int) -> Stamp:
    def paint(surface: Surface, centre: Point, size: float) -> None:
        across = (np.arange(surface.width, dtype=np.float32) + 0.5 - centre[0]) / size
        x, y = across[:, None], across[None, :]
        rim = np.hypot(x, y)
        z = np.sqrt(np.clip(1 - rim**2, 0, 1))
        # The ball's own axes: the seams meet at the ends of `axis`.
        axis, level = 0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x
        angle = pi * turn / TURNS
        up, out = level * cos(angle) + z * sin(angle), z * cos(angle) - level * sin(angle)
        to_seam = np.minimum(np.minimum(abs(up), abs(axis)), abs(abs(out) - 0.74) * 1.3)
        dark = np.maximum((0.065 - to_seam) * size + 0.5, (rim - 0.9) * size).clip(0, 0.9)[
            ..., None
        ]
        lit = (0.8 + 0.28 * (0.75 * z - 0.4 * x - 0.5 * y).clip(-1, 1))[..., None]
        colour = (np.multiply(LEATHER, 1 - dark) + np.multiply(SEAM, dark)) * lit
        pygame.surfarray.pixels3d(surface)[:] = colour.clip(0, 255)
        pygame.surfarray.pixels_alpha(surface)[:] = ((1 - rim) * size + 0.5).clip(0, 1) * 255

    return Stamp(max(radius, 1), paint)

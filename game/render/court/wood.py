"""The maple floor, stained and painted for the home club."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from game.mods.schema.rules import Court
from game.render.markings import Lens
from game.render.theme import Colour

MAPLE = (229, 192, 143)
STAIN = (0.93, 0.885, 0.82)  # inside the arcs
PLANK_WIDTH = 0.19
PLANK_LENGTHS = (1.3, 3.4)
ALONG = 48  # texels a metre
ACROSS = 10  # texels a plank, and one more for the seam beside it


Field = NDArray[Any]  # a number for each texel


class Wood:
    def __init__(self, court: Court, paint: Colour, seed: int) -> None:
        self._court = court
        self._planks = int(court.width / PLANK_WIDTH) + 1
        x = (np.arange(int(court.length * ALONG) + 1) + 0.5)[:, None] / ALONG - court.length / 2
        within = np.append(np.arange(ACROSS) + 0.5, 0) / ACROSS
        colours = np.array([MAPLE, np.multiply(MAPLE, STAIN), paint])
        # Bare wood gets redder as it darkens; paint all but hides the grain.
        grain = np.array([(0.85, 1.05, 1.35), (0.85, 1.05, 1.35), (0.55, 0.55, 0.55)])
        rng, strips = np.random.default_rng(seed), []
        strip = Surface((len(x), ACROSS + 1), depth=32)
        for plank in range(self._planks):
            y = court.width / 2 - (plank + within) * PLANK_WIDTH
            shade, finish = _boards(rng, x - x[0]) * _lights(court, x, y), _finish(court, x, y)
            texels = colours[finish] * (1 + (shade[..., None] - 1) * grain[finish])
            pygame.surfarray.blit_array(strip, texels.clip(0, 255).astype(np.uint8))
            strips.append(pygame.surfarray.array2d(strip).T)
        self._texels = np.ascontiguousarray(np.concatenate(strips))

    def paint(self, surface: Surface, lens: Lens) -> None:
        end, side = self._court.length / 2, self._court.width / 2
        box = lens.box(-end, -side, end, side).clip(surface.get_rect())
        if not box:
            return
        left, top = lens.point(-end, side)
        along = (np.arange(box.left, box.right) + 0.5 - left) / lens.scale * ALONG
        columns = along.astype(int).clip(0, self._texels.shape[1] - 1)
        down = (np.arange(box.top - 1, box.bottom) + 0.5 - top) / lens.scale / PLANK_WIDTH
        plank, texel = np.divmod((down * ACROSS).astype(int), ACROSS)
        # A seam is one pixel wide at any zoom.
        texel = np.where(np.diff(plank) > 0, ACROSS, texel[1:])
        rows = plank[1:].clip(0, self._planks - 1) * (ACROSS + 1) + texel
        pixels = pygame.surfarray.pixels2d(surface)
        pixels[box.left : box.right, box.top : box.bottom] = self._texels[rows].take(columns, 1).T


def _boards(rng: np.random.Generator, x: Field) -> Field:
    """How light each texel of one row of boards is: a tone for each, its grain, and the joints."""
    joints = np.cumsum(rng.uniform(*PLANK_LENGTHS, 32)) - PLANK_LENGTHS[0]
    board = np.searchsorted(joints, x[:, 0])
    phases = rng.uniform(0, 7, (33, ACROSS + 1))[board]
    streaks = np.sin(x * rng.uniform(1, 5, ACROSS + 1) + phases)
    shade: Field = rng.normal(1, 0.026, 33)[board, None] + 0.011 * streaks
    shade[1:][np.diff(board) > 0] -= 0.06
    shade[:, ACROSS] -= 0.045
    return shade


def _lights(court: Court, x: Field, y: Field) -> Field:
    """Varnish under the roof lights: brightest around mid-court."""
    light: Field = 1.025 - 0.03 * (2 * x / court.length) ** 4 - 0.05 * (2 * y / court.width) ** 2
    return light


def _finish(court: Court, x: Field, y: Field) -> Field:
    """0 bare, 1 stained, 2 painted. The lines cover the edges."""
    to_hoop = np.minimum(np.abs(x) - court.hoop_x, 0)
    inside = (np.hypot(to_hoop, y) < court.arc) & (np.abs(y) < court.corner)
    stripe = court.length / 2 - court.free_throw_from_baseline
    lane = (np.abs(x) > stripe) & (np.abs(y) < court.lane_width / 2)
    finish: Field = np.where(lane | (np.hypot(x, y) < court.circle_radius), 2, inside)
    return finish

"""Fading streaks behind whoever is running, and behind a pass or a shot."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from pygame import Surface

from game.floor.frame import FRAMES_PER_SECOND
from game.render.court.stamps import OVER, Point, soft_dot
from game.render.theme import Colour

STRENGTHS = 12


def draw_trail(
    surface: Surface, path: Sequence[Point], colour: Colour, radius: float, least_speed: float
) -> None:
    """`path` has a point for each frame, newest first. Speeds are in pixels a second."""
    spacing = max(radius * 0.7, 1.5)
    least_step = least_speed / FRAMES_PER_SECOND
    dabs, ahead = [], 0.0
    for age, ((x, y), older) in enumerate(pairwise(path)):
        step = dist((x, y), older)
        strength = (1 - age / len(path)) * min(step / least_step - 1, 1)
        if strength * STRENGTHS < 1:
            continue
        dab = soft_dot(round(radius), colour, int(strength * STRENGTHS) * 9)
        across, down = (older[0] - x) / step, (older[1] - y) / step
        x, y = x - dab.width / 2 + 0.5, y - dab.height / 2 + 0.5
        while ahead < step:
            dabs.append((dab, (x + across * ahead, y + down * ahead)))
            ahead += spacing
        ahead -= step
    surface.fblits(dabs, OVER)

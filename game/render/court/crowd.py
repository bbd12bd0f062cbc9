"""The fans: painted into the stands while they sit, drawn afresh when they rise."""

from math import cos, pi, sin

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from game.render.court.mood import Mood
from game.render.markings import Lens
from game.render.theme import Colour, mix

STANDS: Colour = (29, 34, 45)
SKINS: tuple[Colour, ...] = ((236, 192, 158), (205, 152, 110), (158, 106, 70), (108, 70, 46))
HAIRS: tuple[Colour, ...] = ((176, 142, 88), (92, 64, 44), (52, 42, 38), (36, 32, 34))
STREET_CLOTHES: tuple[Colour, ...] = ((206, 208, 214), (84, 98, 128), (112, 112, 118))
ROWS = 9
ROW_DEPTH = 0.62
SEAT_WIDTH = 0.56
SEATS_IN_BLOCK = 13  # then an aisle
FAN_SIZE = 0.9  # the side of his picture, in metres
SEATED, CHEERING, CLAPPING = range(3)


class Crowd:
    def __init__(
        self,
        floor: tuple[float, float, float, float],
        colours: tuple[tuple[Colour, Colour], tuple[Colour, Colour]],
        home_share: float,
        turnout: float,
        seed: int,
    ) -> None:
        rng = np.random.default_rng(seed)
        seats = _seats(*floor)
        seats = seats[rng.random(len(seats)) < turnout + 0.1 - 0.02 * seats[:, 3]]
        count = len(seats)
        self._x, self._y = (seats[:, :2] + rng.normal(0, 0.025, (count, 2))).T
        # Visiting fans sit together at one end.
        self._side = (self._x - self._y > np.quantile(self._x - self._y, home_share)).astype(int)
        self._shirts = (*colours[0], *colours[1], *STREET_CLOTHES)
        in_colours = 2 * self._side + (rng.random(count) < 0.3)
        shirt = np.where(rng.random(count) < 0.66, in_colours, rng.integers(4, 7, count))
        looks = (shirt, rng.integers(0, len(SKINS), count), seats[:, 2], seats[:, 3] // 3)
        self._looks = np.column_stack(looks).astype(int)
        self._reserve = rng.uniform(0.1, 1.0, count)  # the joy it takes to lift him
        self._beat = rng.random(count)
        self._scale = 0.0
        self._pictures: dict[tuple[int, ...], Surface] = {}

    def paint_seated(self, surface: Surface, lens: Lens) -> None:
        self._draw(surface, lens, np.arange(len(self._x)), np.full(len(self._x), SEATED))

    def draw_risen(self, surface: Surface, lens: Lens, mood: Mood, t: float) -> None:
        joy = np.maximum(mood.joy, 0.4 * mood.tension)
        fans = np.flatnonzero(self._reserve < joy[self._side])
        if len(fans):
            self._draw(surface, lens, fans, CHEERING + (2.2 * t + self._beat[fans]) % 1 // 0.5)

    def _draw(
        self, surface: Surface, lens: Lens, fans: NDArray[np.intp], poses: NDArray[np.number]
    ) -> None:
        if lens.scale != self._scale:
            self._scale, self._pictures = lens.scale, {}
        size = round(FAN_SIZE * lens.scale)
        x, y = (-self._y[fans], self._x[fans]) if lens.turned else (self._x[fans], self._y[fans])
        left = np.floor(lens.origin[0] + x * lens.scale - size / 2)
        top = np.floor(lens.origin[1] - y * lens.scale - size / 2)
        view = surface.get_clip()
        seen = (left > view.left - size) & (left < view.right)
        seen &= (top > view.top - size) & (top < view.bottom)
        rows = np.column_stack((self._looks[fans], poses, left, top))[seen].astype(int)
        rows[:, 2] = (rows[:, 2] + lens.turned) % 4
        surface.fblits([(self._picture(size, *row[:5]), row[5:]) for row in rows.tolist()])

    def _picture(self, size: int, *look: int) -> Surface:
        if look not in self._pictures:
            shirt, skin, quarter, tier, pose = look
            shade = 0.14 * tier + (0.52 if pose == SEATED else 0.12)
            colours = self._shirts[shirt], SKINS[skin], HAIRS[skin]
            dimmed = [mix(colour, STANDS, shade) for colour in colours]
            self._pictures[look] = pygame.transform.rotate(_fan(size, pose, *dimmed), 90 * quarter)
        return self._pictures[look]


def _seats(left: float, bottom: float, right: float, top: float) -> NDArray[np.float64]:
    """Rows of x, y, quarter turns from facing +x, and the row's number."""
    seats = []
    for row in range(ROWS):
        back = 0.42 + row * ROW_DEPTH
        for place in range(-48, 49):
            along = place * SEAT_WIDTH
            if (place + SEATS_IN_BLOCK // 2 + 1) % (SEATS_IN_BLOCK + 1) == 0:
                continue
            if left - back + 0.3 < along < right + back - 0.3:
                seats += [(along, top + back, 3, row), (along, bottom - back, 1, row)]
            if bottom - back + 0.3 < along < top + back - 0.3:
                seats += [(left - back, along, 0, row), (right + back, along, 2, row)]
    return np.array(seats)


def _fan(size: int, pose: int, shirt: Colour, skin: Colour, hair: Colour) -> Surface:
    """From above, facing right."""
    picture = Surface((size, size), pygame.SRCALPHA)
    metre, middle = size / FAN_SIZE, size / 2
    if pose != SEATED:
        for flank in (-1, 1):
            angle = flank * pi * (0.27 if pose == CHEERING else 0.06)
            hand = middle + 0.36 * metre * cos(angle), middle + 0.36 * metre * sin(angle)
            shoulder = middle, middle + flank * 0.17 * metre
            pygame.draw.aaline(picture, skin, shoulder, hand, max(1, round(0.07 * metre)))
            pygame.draw.aacircle(picture, skin, hand, 0.055 * metre)
    torso = Rect(0, 0, 0.27 * metre, 0.24 * metre)
    torso.center = round(middle), round(middle)
    for y in (torso.top, torso.bottom):
        pygame.draw.aacircle(picture, shirt, (middle, y), torso.width / 2)
    picture.fill(shirt, torso)
    pygame.draw.aacircle(picture, skin, (middle + 0.07 * metre, middle), 0.1 * metre)
    pygame.draw.aacircle(picture, hair, (middle + 0.02 * metre, middle), 0.11 * metre)
    return picture

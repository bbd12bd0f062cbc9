"""The two baskets: boards, rings that shake, nets that ripple, and the flash of a score."""

from functools import lru_cache
from math import cos, exp, inf, sin, tau

import pygame
from pygame import FRect, Rect, Surface
from pygame.draw import aaline

from game.floor.frame import Frame
from game.mods.schema.rules import Court
from game.render.canvas import Canvas
from game.render.court.stamps import Point, Stamp, ring
from game.render.layout import inset
from game.render.markings import Lens
from game.render.theme import RED, WHITE, Colour, ink_on

RING_RADIUS = 0.3  # a little over life size, as the ball is
BOARD_HALF_WIDTH = 0.915
IRON: Colour = (255, 106, 32)
GLASS: Colour = (226, 238, 248)
FRAME: Colour = (40, 44, 54)
CORDS = 10
FLASH_SECONDS = 1.5
RINGING_SECONDS = 1.6


class Hoop:
    def __init__(self, court: Court, sign: int) -> None:
        self._sign = sign
        self._board = sign * (court.length / 2 - court.board_from_baseline)
        self.x = sign * court.hoop_x
        self.cut()

    def cut(self) -> None:
        self._heard = dict.fromkeys(("swish", "rim", "buzzer"), -inf)
        self._score: tuple[float, int, Colour] = (-inf, 0, WHITE)

    def hear(self, frame: Frame) -> None:
        for cue in frame.cues:
            if cue == "buzzer" or (cue in self._heard and frame.ball[0] * self._sign > 0):
                self._heard[cue] = frame.t

    def flash(self, t: float, points: int, colour: Colour) -> None:
        self._score = t, points, colour

    def outline(self, lens: Lens) -> Rect:
        front = self.x - self._sign * RING_RADIUS
        return lens.box(front, -BOARD_HALF_WIDTH, self._board, BOARD_HALF_WIDTH)

    def draw(self, surface: Surface, lens: Lens, t: float) -> None:
        metre, board = lens.scale, self._board
        back = board + self._sign * 0.08
        view = surface.get_clip()
        glass = lens.box(board, -BOARD_HALF_WIDTH, back, BOARD_HALF_WIDTH)
        surface.fill(FRAME, glass.inflate(2, 2).clip(view))
        surface.fill(RED if t - self._heard["buzzer"] < 1.5 else GLASS, glass.clip(view))
        neck = lens.box(board, -0.07, self.x + self._sign * RING_RADIUS * 0.85, 0.07)
        surface.fill(IRON, neck.clip(view))
        x, y = lens.point(self.x, 0)
        y += 0.04 * metre * _ringing(t - self._heard["rim"], 7, 42)
        radius, since = RING_RADIUS * metre, t - self._heard["swish"]
        if since < RINGING_SECONDS:
            _net(surface, (x, y), radius, since)
        else:
            _still_net(radius).put(surface, x, y)
        ring(round(radius), IRON, 255, 0.16).put(surface, x, y)

    def draw_flash(self, surface: Surface, lens: Lens, t: float, unit: float) -> None:
        """`unit` is the pixels in one unit of the screen's layout."""
        scored, points, colour = self._score
        age = max(t - scored, 0) / FLASH_SECONDS
        if age >= 1:
            return
        x, y = lens.point(self.x, 0)
        if age < 0.4:
            step = int(age / 0.4 * 12) / 12
            radius = round((14 + 36 * step**0.6) * unit)
            ring(radius, colour, round(235 * (1 - step)), 0.1).put(surface, x, y)
        # It drifts out over the baseline, away from the players under the basket.
        x, y = lens.point(self.x + self._sign * (0.9 + 0.9 * (1 - exp(-6 * age))), 0)
        badge = _badge(points, colour, round((19 + 2 * points) * unit))
        badge.set_alpha(round(255 * min(1, 4 * (1 - age))))
        surface.blit(badge, badge.get_rect(center=(x, y)).clamp(surface.get_clip()))


@lru_cache(maxsize=8)
def _badge(points: int, colour: Colour, size: int) -> Surface:
    canvas = Canvas(Surface((2.1 * size, 1.45 * size), pygame.SRCALPHA))
    canvas.scale, area = 1, FRect(canvas.surface.get_rect())
    canvas.box(area, WHITE, size * 0.5)
    canvas.box(inset(area, max(size // 12, 1)), colour, size * 0.4)
    canvas.text(f"+{points}", area, size, ink_on(colour), bold=True, align="centre")
    return canvas.surface


def _net(surface: Surface, centre: Point, radius: float, since: float = inf, cord: int = 1) -> None:
    x, y = centre
    mouth = radius * (0.42 + 0.4 * _ringing(since, 3.5, 17))
    sway = radius * 0.35 * _ringing(since, 2.8, 11)
    for knot in range(CORDS):
        top = tau * knot / CORDS
        start = x + 0.88 * radius * cos(top), y + 0.88 * radius * sin(top)
        for low in (top - tau / CORDS, top + tau / CORDS):
            aaline(surface, GLASS, start, (x + sway + mouth * cos(low), y + mouth * sin(low)), cord)


@lru_cache(maxsize=2)
def _still_net(radius: float) -> Stamp:
    return Stamp(
        radius, lambda surface, at, size: _net(surface, at, size, cord=round(size / radius))
    )


def _ringing(since: float, damping: float, rate: float) -> float:
    return exp(-damping * since) * sin(rate * since) if 0 < since < RINGING_SECONDS else 0

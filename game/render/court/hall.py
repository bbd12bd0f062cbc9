"""Everything that stays still, painted in tiles at whatever size the camera asks for."""

from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.floor.geometry import Lines
from game.match.sheet import Sheet
from game.mods.schema.rules import Court
from game.render.court.crowd import STANDS, Crowd
from game.render.court.wood import Wood
from game.render.kits import Kit, lightness, rgb, with_lightness
from game.render.markings import Lens, draw_markings
from game.render.text import lettering, width_of
from game.render.theme import Colour, mix

# The painted border around the court, in metres.
BEHIND_BASELINE, FAR_SIDE, BENCH_SIDE = 1.55, 0.95, 2.0
CHAIRS = 11
TILE = 256
SPARE_TILES = 12  # kept while out of view
LINES: Colour = (250, 250, 247)
BLACK: Colour = (0, 0, 0)

_wood = lru_cache(maxsize=1)(Wood)  # a clip is drawn on the floor of the match it comes from


def apron(court: Court) -> tuple[float, float, float, float]:
    """Left, bottom, right and top of the floor, where the stands begin."""
    end, side = court.length / 2 + BEHIND_BASELINE, court.width / 2
    return -end, -side - BENCH_SIDE, end, side + FAR_SIDE


class Hall:
    def __init__(self, sheet: Sheet, kits: tuple[Kit, Kit], home_share: float) -> None:
        self._court, self._kits = sheet.rules.court, kits
        home, away = sheet.teams
        neutral = sheet.fixture.neutral
        self._name = (sheet.fixture.league.name if neutral else home.name).upper()
        initials = "".join(word[0] for word in self._name.split()[:3])
        self._monogram = initials if neutral else home.short_name
        paint = _paint((58, 76, 112) if neutral else kits[0].shirt, rgb(home.secondary_colour))
        self._border = mix(paint, BLACK, 0.36)
        seed = sum(self._name.encode())
        self._wood = _wood(self._court, paint, seed)
        ours, theirs = ((rgb(t.primary_colour), rgb(t.secondary_colour)) for t in (home, away))
        turnout = 0.74 + home.fan_base / 80
        self.crowd = Crowd(apron(self._court), (ours, theirs), home_share, turnout, seed)
        self._zoom = (0.0, False)
        self._tiles: dict[tuple[int, int], Surface] = {}
        self._signs: list[tuple[Surface, float]] = []

    def draw(self, surface: Surface, lens: Lens) -> None:
        """Fill the surface's clip area. The lens's origin must be a whole pixel."""
        if (lens.scale, lens.turned) != self._zoom:
            self._zoom, self._tiles = (lens.scale, lens.turned), {}
            self._signs = self._letter_signs(lens.scale, lens.turned)
        x, y = map(int, lens.origin)
        view = surface.get_clip().move(-x, -y)
        wanted = [
            (column, row)
            for column in range(view.left // TILE, (view.right - 1) // TILE + 1)
            for row in range(view.top // TILE, (view.bottom - 1) // TILE + 1)
        ]
        for column, row in wanted:
            # Taken out and put back, so that the first in the dict was seen longest ago.
            tile = self._tiles.pop((column, row), None) or self._tile(column, row, lens)
            self._tiles[column, row] = tile
            surface.blit(tile, (x + column * TILE, y + row * TILE))
        while len(self._tiles) > len(wanted) + SPARE_TILES:
            del self._tiles[next(iter(self._tiles))]

    def _tile(self, column: int, row: int, lens: Lens) -> Surface:
        if lens.turned:
            upright = self._tile(-row - 1, column, replace(lens, turned=False))
            return pygame.transform.rotate(upright, 90)
        tile = Surface((TILE, TILE), depth=32)
        lens = Lens(lens.scale, (-column * TILE, -row * TILE))
        floor, area = lens.box(*apron(self._court)), tile.get_rect()
        if not floor.contains(area):
            tile.fill(STANDS)
            self.crowd.paint_seated(tile, lens)
        tile.fill(self._border, floor.clip(area))
        self._wood.paint(tile, lens)
        draw_markings(tile, self._court, lens, LINES, least_width=2)
        for sign, x in self._signs:
            tile.blit(sign, sign.get_rect(center=lens.box(x, 0, x, 0).topleft))
        if lens.point(0, -self._court.width / 2)[1] < TILE:
            self._furnish(tile, lens)
        return tile

    def _letter_signs(self, scale: float, turned: bool) -> list[tuple[Surface, float]]:
        """The monogram at centre court and the name along each baseline, each with its x."""
        court = self._court
        monogram = _sign(self._monogram, 1.25 * scale, 1.4 * court.circle_radius * scale, LINES)
        pale = mix(LINES, self._border, 0.3)
        name = _sign(self._name, 0.85 * scale, 0.88 * court.width * scale, pale)
        x = court.length / 2 + BEHIND_BASELINE * 0.56
        if turned:  # all three read upright once the tile is turned
            signs = ((monogram, 0), (name, -x), (name, x))
            return [(pygame.transform.rotate(sign, -90), at) for sign, at in signs]
        ends = [(pygame.transform.rotate(name, -90 * end), end * x) for end in (-1, 1)]
        return [(monogram, 0), *ends]

    def _furnish(self, tile: Surface, lens: Lens) -> None:
        """The two benches, and the scorer's table between them."""
        seat = Lines(self._court).seat
        y = seat(0, 0).imag
        dark, rounding = mix(self._border, BLACK, 0.45), round(0.1 * lens.scale)

        def block(colour: Colour, box: Rect) -> None:
            pygame.draw.rect(tile, colour, box, border_radius=rounding)

        for side in (0, 1):
            for chair in range(CHAIRS):
                x = seat(side, chair).real
                block(dark, lens.box(x - 0.3, y - 0.38, x + 0.3, y + 0.22))
        block(dark, lens.box(-2.2, y - 0.42, 2.2, y + 0.3))
        for x in (-1.5, -0.5, 0.5, 1.5):
            block(mix(dark, LINES, 0.2), lens.box(x - 0.2, y - 0.26, x + 0.2, y + 0.02))
        for sign, kit in zip((-1, 1), self._kits, strict=True):
            strip = lens.box(sign * 0.06, y + 0.16, sign * 2.05, y + 0.23)
            tile.fill(kit.accent, strip.clip(tile.get_rect()))


def _paint(shirt: Colour, second: Colour) -> Colour:
    """The club's colour, in a shade on which both white lines and its shirts stand out."""
    colour = second if lightness(shirt) > 56 and lightness(second) < 60 else shirt
    colour = mix(colour, (70, 74, 84), 0.16)
    if lightness(shirt) < 32:
        return with_lightness(colour, lightness(shirt) + 13, 50)
    return with_lightness(colour, 18, min(lightness(shirt) - 13, 38))


def _sign(words: str, size: float, room: float, colour: Colour) -> Surface:
    size *= min(1, room / max(width_of(words, round(size), True), 1))
    picture = lettering(words, round(size), colour, True)
    return picture.subsurface(picture.get_bounding_rect())

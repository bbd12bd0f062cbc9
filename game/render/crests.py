"""A club's crest and shirt, made from its two colours. Its id decides their cut."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import pygame
from pygame import FRect, Surface, Vector2

from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.kits import BLACK, WHITE, lightness, rgb
from game.render.layout import centred
from game.render.theme import Colour
from game.world.people import Club

Shape = list[Point]  # within a square from -1 to 1
_FINER = 3  # drawn this many times too large, then scaled down for smooth edges
_LETTERED = 44  # units; a smaller crest has no letters


def _arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Shape:
    turns = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + rx * math.cos(turn), y + ry * math.sin(turn)) for turn in turns]


def _mirrored(right: Shape) -> Shape:
    return right + [(-x, y) for x, y in reversed(right)]


def _band(left: float, top: float, right: float, bottom: float) -> Shape:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


_ROUNDEL = _mirrored(_arc(0, 0, 0.97, 0.97, -90, 90))
_SHIELD = _mirrored([(0, -1), (0.86, -0.8), *_arc(-0.4, -0.05, 1.26, 1.1, 0, 71.5)])
_OUTLINES = (
    _SHIELD,
    _ROUNDEL,
    _mirrored([(0, -1), (0.88, -0.5), (0.88, 0.5), (0, 1)]),
    _mirrored([(0.82, -0.94), *_arc(0, 0.16, 0.82, 0.82, 0, 90)]),
    _mirrored([(0.84, -0.94), (0.84, 0.5), (0, 1)]),
)
_PATTERNS = (
    [_band(0, -1, 1, 1)],
    [_band(-0.52, -1, -0.2, 1), _band(0.2, -1, 0.52, 1)],
    [[(-1, -0.6), (-0.6, -1), (1, 0.6), (0.6, 1)]],
    [_mirrored([(0, 0.42), (1, -0.3), (1, 0.12), (0, 0.84)])],
    [_band(-1, -1, 1, -0.42)],
    [_band(0, -1, 1, 0), _band(-1, 0, 0, 1)],
    [_band(-0.22, -1, 0.22, 1)],
)
_VEST = _mirrored(
    [*_arc(0, -0.98, 0.3, 0.42, 90, 0), *_arc(0.78, -0.94, 0.24, 0.7, 180, 100), (0.72, 0.98)]
)
_CUP = _mirrored(
    [(0.5, -0.86), *_arc(0, -0.5, 0.5, 0.72, 0, 78), (0.1, 0.5), (0.36, 0.66), (0.36, 0.72)]
)


def _filled(size: int, shape: Shape, colour: Colour, scale: float = 1) -> Surface:
    picture = Surface((size, size), pygame.SRCALPHA)
    points = [((x * scale + 1) * size / 2, (y * scale + 1) * size / 2) for x, y in shape]
    pygame.draw.polygon(picture, colour, points)
    return picture


def _rim(first: Colour, second: Colour) -> Colour:
    """Something that shows on the dark panels."""
    lighter = max(first, second, key=lightness)
    return lighter if lightness(lighter) > 45 else theme.MUTED


@lru_cache(maxsize=512)
def _crest(size: int, first: Colour, second: Colour, outline: int, pattern: int) -> Surface:
    large, shape = size * _FINER, _OUTLINES[outline]
    field = Surface((large, large), pygame.SRCALPHA)
    field.fill(first)
    for part in _PATTERNS[pattern]:
        field.blit(_filled(large, part, second))
    field.blit(_filled(large, shape, theme.WHITE, 0.84), special_flags=pygame.BLEND_RGBA_MULT)
    picture = _filled(large, shape, _rim(first, second))
    picture.blit(_filled(large, shape, BLACK, 0.91))
    picture.blit(field)
    return pygame.transform.smoothscale(picture, (size, size))


@lru_cache(maxsize=64)
def _shirt(size: int, first: Colour, second: Colour) -> Surface:
    large = size * _FINER
    picture = _filled(large, _VEST, first)
    edge = [((x + 1) * large / 2, (y + 1) * large / 2) for x, y in _VEST]
    trim = second if max(lightness(first), lightness(second)) > 25 else theme.MUTED
    for side in (-1, 1):
        picture.blit(_filled(large, _band(side * 0.6, -0.3, side, 1), second))
    for start, end in pairwise([*edge, edge[0]]):
        for step in range(int(math.dist(start, end) / _FINER) + 1):
            pygame.draw.circle(
                picture, trim, Vector2(start).move_towards(end, step * _FINER), large / 28
            )
    picture.blit(_filled(large, _VEST, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, (size, size))


@lru_cache(maxsize=8)
def _trophy(size: int) -> Surface:
    large, dull = size * _FINER, theme.mix(theme.AMBER, BLACK, 0.3)
    picture = _filled(large, _band(-0.48, 0.72, 0.48, 0.92), theme.LINE)
    for x in (0.24, 0.76):
        pygame.draw.circle(picture, dull, (x * large, 0.28 * large), 0.15 * large, large // 22)
    picture.blit(_filled(large, _CUP, theme.AMBER))
    picture.blit(_filled(large, [(x if x > 0 else 0, y) for x, y in _CUP], dull))
    return pygame.transform.smoothscale(picture, (size, size))


def _stamp(canvas: Canvas, area: FRect, make: Callable[[int], Surface]) -> FRect:
    square = centred(area, min(area.size), min(area.size))
    canvas.surface.blit(make(max(canvas.px(square.w), 1)), canvas.pixels(square))
    return square


def _colours(club: Club | None) -> tuple[Colour, Colour]:
    return (rgb(club.primary_colour), rgb(club.secondary_colour)) if club else (theme.LINE, WHITE)


def crest(canvas: Canvas, area: FRect, club: Club) -> None:
    """As large as fits, in the middle of the area."""
    pattern, outline = divmod(crc32(club.id.encode()), len(_OUTLINES))
    cut = 0 if club.national else outline, pattern % len(_PATTERNS)
    square = _stamp(canvas, area, lambda size: _crest(size, *_colours(club), *cut))
    if square.w >= _LETTERED:
        ribbon = centred(square, square.w * 0.66, square.h * 0.3).move(0, -square.h * 0.03)
        canvas.box(ribbon, BLACK, square.w / 18)
        canvas.text(club.short_name, ribbon.inflate(-4, 0), square.h * 0.22, WHITE, True, "centre")


def shirt(canvas: Canvas, area: FRect, club: Club | None, number: int) -> None:
    """A free agent's is grey."""
    first, second = _colours(club)
    square = _stamp(canvas, area, lambda size: _shirt(size, first, second))
    ink = second if abs(lightness(first) - lightness(second)) > 40 else theme.ink_on(first)
    back = centred(square, square.w * 0.56, square.h).move(0, square.h * 0.14)
    canvas.text(str(number), back, square.h * 0.42, ink, True, "centre")


def trophy(canvas: Canvas, area: FRect) -> None:
    """It stands for any league or competition."""
    _stamp(canvas, area, _trophy)

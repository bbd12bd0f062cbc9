"""What the two teams wear: their own colours, unless anyone would confuse them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from pygame import Color

from game.render.court.wood import MAPLE
from game.render.theme import Colour
from game.world.people import Team

WHITE: Colour = (244, 245, 248)
BLACK: Colour = (24, 27, 34)
SPARE_ACCENTS: tuple[Colour, ...] = (
    (92, 142, 244),
    (255, 138, 61),
    (236, 238, 243),
    (214, 96, 190),
)

# In CIELAB units. Shirts differ in lightness too, so that they part even in grey.
SHIRT_GAP = 45
SHIRT_LIGHTNESS_GAP = 28
WOOD_GAP = 14
ACCENT_GAP = 32
ACCENT_LIGHTNESS = 56  # the least that reads on the dark panels

# Linear RGB as seen with full colour vision, protanopia, deuteranopia and tritanopia
# (Machado, Oliveira and Fernandes, 2009).
_VISIONS = np.array(
    [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
)
_TO_XYZ_OVER_WHITE = np.array([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]])


@dataclass(frozen=True)
class Kit:
    shirt: Colour
    trim: Colour
    number: Colour
    accent: Colour  # stands for the team on the dark panels


def rgb(colour: str | Color) -> Colour:
    parsed = Color(colour)
    return parsed.r, parsed.g, parsed.b


@lru_cache(maxsize=1024)
def _as_seen(colour: Colour) -> NDArray[np.float64]:
    """CIELAB, one row for each kind of colour vision."""
    linear = (np.array(colour) / 255) ** 2.2
    xyz = np.clip(_VISIONS @ linear, 0, 1) @ _TO_XYZ_OVER_WHITE.T
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.column_stack((116 * y - 16, 500 * (x - y), 200 * (y - z)))


def lightness(colour: Colour) -> float:
    """0 for black to 100 for white."""
    return float(_as_seen(colour)[0, 0])


def gap(one: Colour, other: Colour) -> float:
    """How far apart two colours look to the viewer who finds them most alike."""
    return float(np.linalg.norm(_as_seen(one) - _as_seen(other), axis=1).min())


def with_lightness(colour: Colour, least: float, most: float) -> Colour:
    """The same hue, made just light or dark enough."""
    shade = Color(colour)
    hue, saturation, level, _ = shade.hsla
    while not least <= lightness(rgb(shade)) <= most and 0 <= level <= 100:
        level += 1 if lightness(rgb(shade)) < least else -1
        shade.hsla = (hue, min(saturation, 100), min(max(level, 0), 100), 100)
    return rgb(shade)


def _standing_out(choices: Iterable[Colour], ground: Colour, by: float) -> Colour:
    """The first choice far enough from `ground` in lightness, else white or black."""
    plain = WHITE if lightness(ground) < 60 else BLACK
    return next((c for c in choices if abs(lightness(c) - lightness(ground)) >= by), plain)


def _kit(shirt: Colour, colours: tuple[Colour, Colour], accent: Colour) -> Kit:
    return Kit(shirt, _standing_out(colours, shirt, 18), _standing_out(colours, shirt, 55), accent)


def _accents(colours: tuple[Colour, Colour]) -> list[Colour]:
    """A black first colour would come out grey, so the second goes before it."""
    ordered = sorted(colours, key=lambda colour: max(colour) < 64)
    return [with_lightness(colour, ACCENT_LIGHTNESS, 100) for colour in ordered]


def kits(home: Team, away: Team) -> tuple[Kit, Kit]:
    """The home team wears its first colour; the visitors change if they must."""
    ours = rgb(home.primary_colour), rgb(home.secondary_colour)
    theirs = rgb(away.primary_colour), rgb(away.secondary_colour)
    return _kits(ours, theirs)


@lru_cache(maxsize=64)
def _kits(ours: tuple[Colour, Colour], theirs: tuple[Colour, Colour]) -> tuple[Kit, Kit]:
    distinct = (c for c in theirs if gap(c, ours[0]) >= SHIRT_GAP and gap(c, MAPLE) >= WOOD_GAP)
    shirt = _standing_out(distinct, ours[0], SHIRT_LIGHTNESS_GAP)
    home_accent, accents = _accents(ours)[0], _accents(theirs)
    # Where no colour is distinct enough, the most distinct one.
    away_accent = max(
        (*accents, *SPARE_ACCENTS), key=lambda colour: min(gap(colour, home_accent), ACCENT_GAP)
    )
    return _kit(ours[0], ours, home_accent), _kit(shirt, theirs, away_accent)

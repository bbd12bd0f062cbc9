"""Words as pictures. Sizes here are in pixels."""

from bisect import bisect
from functools import lru_cache

import pygame

from game.mods.paths import shipped
from game.render.theme import Colour

_SMALL = 17
_LONGEST = 400  # characters on one line; more than any window can show


@lru_cache(maxsize=96)
def font(size: int, bold: bool = False) -> pygame.Font:
    pygame.font.init()
    face = "NotoSans-Bold.ttf" if bold else "NotoSans-Regular.ttf"
    return pygame.Font(shipped("assets") / "fonts" / face, max(size, 1))


def _one_line(words: str, size: int) -> str:
    line = words[:_LONGEST]
    if not line.isprintable():
        line = "".join(letter if letter.isprintable() else " " for letter in line)
    # At small sizes a space is rounded down until words run together: a hair space keeps it open.
    return line.replace(" ", " \u200a") if size < _SMALL else line


@lru_cache(maxsize=4096)
def width_of(words: str, size: int, bold: bool = False) -> int:
    return font(size, bold).size(_one_line(words, size))[0]


@lru_cache(maxsize=512)
def lettering(words: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """One line on a clear ground. The picture is shared: copy it before changing it."""
    line = _one_line(words, size) if width_of(words, size, bold) else " "
    return font(size, bold).render(line, True, colour)


def _letters_within(words: str, size: int, bold: bool, width: int, tail: str = "") -> int:
    counts = range(1, min(len(words), _LONGEST) + 1)
    return bisect(counts, width, key=lambda count: width_of(words[:count] + tail, size, bold))


@lru_cache(maxsize=2048)
def fitted(words: str, size: int, bold: bool, width: int) -> tuple[str, int]:
    """The words and size that fit `width`: a little smaller first, and only then cut short."""
    smaller = size
    for smaller in range(size, int(size * 0.82) - 1, -1):
        if width_of(words, smaller, bold) <= width:
            return words, smaller
    return words[: _letters_within(words, smaller, bold, width, "…")].rstrip() + "…", smaller


@lru_cache(maxsize=512)
def wrapped(words: str, size: int, bold: bool, width: int) -> tuple[str, ...]:
    """Breaks at spaces, and anywhere in a word (or a language) that has none."""
    lines = []
    for rest in words.splitlines():
        while width_of(rest, size, bold) > width:
            most = max(_letters_within(rest, size, bold, width), 1)
            space = rest.rfind(" ", 1, most + 1)
            cut = space if space > 0 else most
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)

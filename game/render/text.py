"""Words as pictures. Sizes here are in pixels."""

import re
from bisect import bisect
from functools import lru_cache

import pygame

from game.mods.paths import shipped
from game.render.theme import Colour

_SMALL = 17
_LONGEST = 400  # characters on one line; more than any window can show
_LEAST_CHINESE = 12  # smaller than this its strokes run together

# What Noto Sans lacks and Noto Sans SC has: arrows, shapes, and the scripts of China and Japan.
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_SECOND_FACE = re.compile(f"([\u2190-\u2199\u25a0-\u2606{_WIDE}]+)")
# A line may end at a space or beside a Chinese character, but punctuation stays with its words.
_BREAK = re.compile(
    f"(?= )|(?<![（《「“‘(])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?![，。、；：？！）》」”’…%,.:;?!)])"
)


@lru_cache(maxsize=96)
def font(size: int, bold: bool = False, family: str = "NotoSans") -> pygame.Font:
    pygame.font.init()
    face = f"{family}-{'Bold' if bold else 'Regular'}.ttf"
    return pygame.Font(shipped("assets") / "fonts" / face, max(size, 1))


def runs(line: str, size: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    """The line in pieces, each with the face that has its letters."""
    larger = max(size, min(size + 2, _LEAST_CHINESE))
    return [
        (font(larger, bold, "NotoSansSC") if place % 2 else font(size, bold), piece)
        for place, piece in enumerate(_SECOND_FACE.split(line))
        if piece
    ]


def _one_line(words: str, size: int) -> str:
    line = words[:_LONGEST]
    if not line.isprintable():  # which also draws a no-break space as a space
        line = "".join(letter if letter.isprintable() else " " for letter in line)
    # At small sizes a space is rounded down until words run together: a hair space keeps it open.
    return line.replace(" ", " \u200a") if size < _SMALL else line


@lru_cache(maxsize=4096)
def width_of(words: str, size: int, bold: bool = False) -> int:
    return sum(face.size(piece)[0] for face, piece in runs(_one_line(words, size), size, bold))


@lru_cache(maxsize=512)
def lettering(words: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    """One line on a clear ground. The picture is shared: copy it before changing it."""
    line = _one_line(words, size) if width_of(words, size, bold) else " "
    first = font(size, bold)
    if not _SECOND_FACE.search(line):
        return first.render(line, True, colour)
    picture = pygame.Surface((width_of(words, size, bold), first.get_height()), pygame.SRCALPHA)
    x = 0
    for face, piece in runs(line, size, bold):
        if width := face.size(piece)[0]:
            place = x, first.get_ascent() - face.get_ascent()
            picture.blit(face.render(piece, True, colour), place)
            x += width
    return picture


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
    """A word that is wider than the line is broken anywhere."""
    lines = []
    for rest in words.splitlines():
        while width_of(rest, size, bold) > width:
            most = max(_letters_within(rest, size, bold, width), 1)
            breaks = (found.start() for found in _BREAK.finditer(rest, 1, most + 1))
            cut = max((place for place in breaks if place <= most), default=most)
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)

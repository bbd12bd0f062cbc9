"""Name tags that keep off each other, and the caption that says what is being run."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.render.court.figures import Body
from game.render.court.stamps import Point
from game.render.text import fitted, lettering
from game.render.theme import TEXT, Colour

PILL: Colour = (16, 18, 24, 196)
SLOTS = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 0.8), (-0.7, 0.8), (0.7, -0.8), (-0.7, -0.8))
PATIENCE = 1.5  # seconds that a tag stays put before it looks for a better place


@lru_cache(maxsize=128)
def pill(words: str, size: int, room: int, icon: str = "", leading: float = 1.5) -> Surface:
    """Words on a dark rounded ground, with a `hot` or `tired` sign before them if asked."""
    height = round(size * leading)
    pad, lead = round(height * 0.42), round(size * 0.95) if icon else 0
    words, size = fitted(words, size, False, room)
    text = lettering(words, size, TEXT)
    width = text.width + 2 * pad + lead
    large = Surface((3 * width, 3 * height), pygame.SRCALPHA)
    large.fill((*PILL[:3], 0))
    pygame.draw.rect(large, PILL, large.get_rect(), border_radius=3 * height)
    if icon:
        for tint, shape in _ICONS[icon]:
            corners = [(3 * (pad + x * size), 3 * (height / 2 + y * size)) for x, y in shape]
            pygame.draw.polygon(large, tint, corners)
    picture = pygame.transform.smoothscale(large, (width, height))
    picture.blit(text, (pad + lead, round(height / 2 - size * 0.715)))
    return picture


def _bar(left: float, top: float, right: float, low: float) -> tuple[tuple[float, float], ...]:
    return (left, top), (right, top), (right, low), (left, low)


_FLAME = (0.3, -0.56), (0.62, -0.05), (0.66, 0.24), (0.46, 0.46), (0.14, 0.46), (-0.06, 0.24)
_ICONS: dict[str, tuple[tuple[Colour, tuple[tuple[float, float], ...]], ...]] = {
    "hot": (
        ((255, 118, 40), (*_FLAME, (-0.02, -0.2), (0.14, -0.06))),
        ((255, 222, 110), ((0.3, -0.04), (0.48, 0.28), (0.3, 0.46), (0.12, 0.28))),
    ),
    # A battery, nearly flat.
    "tired": (
        ((214, 220, 232), _bar(0.02, -0.36, 0.58, 0.46)),
        ((214, 220, 232), _bar(0.19, -0.48, 0.41, -0.36)),
        ((24, 27, 34), _bar(0.11, -0.27, 0.49, 0.37)),
        ((255, 107, 94), _bar(0.11, 0.15, 0.49, 0.37)),
    ),
}


class Labels:
    def __init__(self) -> None:
        self._slots: dict[int, tuple[Point, float]] = {}  # each player's slot, and since when

    def place(
        self,
        tags: Mapping[int, Surface],
        bodies: Sequence[Body],
        fixtures: list[Rect],
        view: Rect,
        t: float,
    ) -> list[tuple[Surface, Rect]]:
        """Earlier tags choose first. One with no free place beside its player is left out."""
        boxes = {
            body.figure.player: Rect(body.x, body.y, 0, 0).inflate((1.5 * body.radius,) * 2)
            for body in bodies
        }
        taken = [*boxes.values(), *fixtures]
        placed: list[tuple[Surface, Rect]] = []
        for player, tag in tags.items():
            if player not in boxes or not view.collidepoint(boxes[player].center):
                continue
            kept, since = self._slots.get(player, (SLOTS[0], t))
            for slot in (kept, *SLOTS) if t - since < PATIENCE else SLOTS:
                place = _beside(boxes[player], tag, slot)
                if view.contains(place) and place.collidelist(taken) < 0:
                    self._slots[player] = slot, since if slot == kept else t
                    placed.append((tag, place))
                    taken.append(place)
                    break
        return placed


def _beside(body: Rect, tag: Surface, slot: Point) -> Rect:
    gap = body.width * 1.02
    x = body.centerx + slot[0] * (gap + tag.width / 2)
    return tag.get_rect(center=(x, body.centery + slot[1] * (gap + tag.height / 2)))

"""Players and referees from above: a numbered torso, with shoulders, arms and shoes that move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from math import cos, hypot, log, pi, sin
from zlib import crc32

import numpy as np
import pygame
from pygame import Surface
from pygame.draw import aacircle, aaline

from game.engine.log import SEATS
from game.floor.frame import Figure
from game.match.sheet import Sheet
from game.render.court.crowd import SKINS
from game.render.court.stamps import Point, Stamp, dot, glow
from game.render.kits import BLACK, WHITE, Kit, lightness
from game.render.markings import Lens
from game.render.text import font
from game.render.theme import Colour, mix

TRUE_RADIUS = 0.25  # of a body; it is drawn larger, so that its number can be read
ELBOW_ROOM = 0.8  # of their two radii
SIZE_STEP = 1.05  # torsos come in these steps of size, which keeps their number small
GROWTH = 0.34  # for each metre of a jump
SHADOW: Colour = (20, 10, 0)
LIGHT = (0.3, 0.42)  # where a shadow falls on screen, for each metre of height
REFEREE = Kit((150, 153, 160), BLACK, BLACK, WHITE)


@dataclass(slots=True)
class Body:
    """A figure as it stands on screen."""

    figure: Figure
    x: float
    y: float
    radius: float
    seated: bool


@dataclass(frozen=True, slots=True)
class _Look:
    kit: Kit
    number: str
    build: float
    skin: Colour
    outline: Colour
    seam: Colour


class Figures:
    def __init__(self, sheet: Sheet, kits: tuple[Kit, Kit]) -> None:
        self._side = sheet.rules.court.width / 2
        self._looks: dict[int | None, _Look] = {None: _look(REFEREE, "", 0.74, 1)}
        for seat, player in sheet.players.items():
            build = min(max(1 + (player.height - 199) / 220, 0.9), 1.1)
            kit = kits[seat // SEATS]
            self._looks[seat] = _look(kit, str(player.number), build, crc32(player.id.encode()))
        self._scale = 0.0
        self._torsos: dict[tuple[int | None, float], Stamp] = {}

    def place(self, figure: Figure, lens: Lens, radius: float) -> Body:
        """`radius` is an average player's, in metres."""
        benched = min(max(-figure.y - self._side - 0.6, 0) / 0.6, 1)
        size = radius * self._looks[figure.player].build * (1 + GROWTH * figure.z)
        size *= 1 + (0.33 / radius - 1) * benched
        size = SIZE_STEP ** round(log(size * lens.scale, SIZE_STEP))
        return Body(figure, *lens.point(figure.x, figure.y), size, benched == 1)

    def draw_shadow(self, surface: Surface, body: Body, lens: Lens) -> None:
        z = body.figure.z
        drop = (0.3 + 1.2 * z) * lens.scale
        blot = glow(round(1.4 * body.radius / (1 + GROWTH * z)), SHADOW, 105)
        blot.put(surface, body.x + LIGHT[0] * drop, body.y + LIGHT[1] * drop)

    def draw(self, surface: Surface, body: Body, lens: Lens) -> None:
        if lens.scale != self._scale:
            self._scale, self._torsos = lens.scale, {}
        player = body.figure.player
        look = self._looks[player]
        if not body.seated or body.figure.z > 0.02:
            _limbs(surface, body, look, lens)
        torso = self._torsos.get((player, body.radius))
        if torso is None:
            torso = Stamp(body.radius, partial(_torso, look))
            self._torsos[player, body.radius] = torso
        torso.put(surface, body.x, body.y)


def spread(bodies: Sequence[Body]) -> None:
    """Enlarged bodies that touch would hide each other's numbers, so they give a little way."""
    moves: dict[int | None, Point] = {}
    for one, other in combinations(bodies, 2):
        room = (one.radius + other.radius) * ELBOW_ROOM
        across, down = one.x - other.x, one.y - other.y
        if abs(across) < room and 0 < (gap := hypot(across, down)) < room:
            push = min((room - gap) / gap / 2, 0.6)
            for body, share in ((one, push), (other, -push)):
                x, y = moves.get(body.figure.player, (0, 0))
                moves[body.figure.player] = x + across * share, y + down * share
    for body in bodies:
        x, y = moves.get(body.figure.player, (0, 0))
        body.x, body.y = body.x + x, body.y + y


def _look(kit: Kit, number: str, build: float, complexion: int) -> _Look:
    skin = SKINS[complexion % len(SKINS)]
    return _Look(kit, number, build, skin, mix(skin, SHADOW, 0.62), mix(kit.shirt, SHADOW, 0.7))


def _limbs(surface: Surface, body: Body, look: _Look, lens: Lens) -> None:
    figure, radius = body.figure, body.radius
    angle = figure.facing + (pi / 2 if lens.turned else 0)
    along, across = cos(angle), sin(angle)
    spare = radius - TRUE_RADIUS * lens.scale

    def at(forward: float, left: float) -> Point:
        return body.x + forward * along - left * across, body.y - forward * across - left * along

    stride = (lens.scale + 2.2 * spare) * (1 - figure.fallen)
    legs = figure.fallen * radius * 2.1  # he falls on his back
    shoe = dot(round(radius * 0.23, 1), WHITE if figure.player is not None else BLACK, BLACK)
    for flank, (forward, left) in zip((1, -1), figure.feet, strict=True):
        forward, left = forward * stride + legs, left * stride + flank * legs * 0.3
        if hypot(forward, left) < radius * 0.6:
            continue  # hidden under him
        heel = at(forward, left)
        aaline(surface, look.outline, at(0, flank * radius * 0.35), heel, round(radius * 0.34))
        shoe.put(surface, *heel)
        shoe.put(surface, *at(forward + radius * 0.2, left))
    if figure.fallen > 0.3:
        head = dot(round(radius * 0.5, 1), look.skin, look.outline)
        head.put(surface, *at(-radius * 1.3 * figure.fallen, 0))
    hand = dot(round(radius * 0.26, 1), look.skin, look.outline)
    sleeve = dot(round(radius * 0.36, 1), look.kit.shirt, look.seam)
    arm = max(round(radius * 0.24), 1)
    for flank, (forward, left) in zip((1, -1), figure.hands, strict=True):
        # Arms start at the enlarged body's edge and give back some of the extra length.
        reach = 0.8 * lens.scale + 1.45 * spare / max(hypot(forward, left), TRUE_RADIUS)
        shoulder, palm = at(0, flank * radius * 0.86), at(forward * reach, left * reach)
        aaline(surface, look.outline, shoulder, palm, arm + 2)
        aaline(surface, look.skin, shoulder, palm, arm)
        hand.put(surface, *palm)
        sleeve.put(surface, *shoulder)


def _torso(look: _Look, surface: Surface, centre: Point, radius: float) -> None:
    kit = look.kit
    aacircle(surface, look.seam, centre, radius)
    aacircle(surface, kit.trim, centre, radius * 0.94)
    aacircle(surface, kit.shirt, centre, radius * 0.81)
    pixels = pygame.surfarray.pixels3d(surface)
    x, y = ((np.arange(surface.width) - middle) / radius for middle in centre)
    if not look.number:
        pixels[:] = np.where((x + 0.18) % 0.72 < 0.36, BLACK[0], WHITE[0])[:, None, None]
    light = 1 - 0.09 * (0.6 * x[:, None] + y) - (0.03 if lightness(kit.shirt) > 85 else 0)
    pixels[:] = np.minimum(pixels * light[..., None], 255).clip(0)
    del pixels
    if look.number:
        digits = font(128, True).render(look.number, True, kit.number)
        digits = digits.subsurface(digits.get_bounding_rect())
        fit = radius * min(0.8 / digits.height, 1.22 / digits.width)
        digits = pygame.transform.smoothscale_by(digits, fit)
        surface.blit(digits, digits.get_rect(center=centre))

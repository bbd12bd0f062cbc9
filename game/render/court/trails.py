"""Fading streaks behind whoever is running, and behind a pass or a shot."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from math import hypot

from pygame import Surface

from game.engine.log import SEATS
from game.floor.frame import FRAMES_PER_SECOND, Frame
from game.render.court.stamps import OVER, Point, soft_dot
from game.render.kits import Kit, lightness, with_lightness
from game.render.markings import Lens
from game.render.theme import WHITE, Colour

FRAMES = 32  # how long a player's trail is
BALL_FRAMES = 8
RUNNING, FLYING = 1.9, 3.0  # metres a second from which a player or the ball leaves one
STRENGTHS = 12

Dab = tuple[Surface, Point]


class Trails:
    def __init__(self, kits: tuple[Kit, Kit]) -> None:
        # A pale shirt's trail would not show on the wood.
        inks = (kit.trim if lightness(kit.shirt) > 70 else kit.shirt for kit in kits)
        self._colours = [with_lightness(ink, 30, 55) for ink in inks]
        self._laid_for: object = None
        self._dabs: list[Dab] = []

    def draw(
        self,
        surface: Surface,
        past: Sequence[Frame],
        now: Frame,
        lens: Lens,
        radius: float,
        selected: int | None,
    ) -> None:
        """For the attack and the selected player. `past` is newest first; `radius` a body's."""
        if not past:
            return
        wanted = past[0].t, lens, selected
        if wanted != self._laid_for:
            self._laid_for, self._dabs = wanted, []
            for slot, figure in enumerate(past[0].players):
                player = figure.player
                if player is not None and (player // SEATS == now.attack or player == selected):
                    steps = [old.players[slot] for old in past if slot < len(old.players)]
                    path = [(step.x, step.y) for step in steps if step.player == player]
                    colour = self._colours[player // SEATS]
                    self._dabs += _dabs(path, lens, colour, radius * 0.2, RUNNING)
        surface.fblits(self._dabs, OVER)
        flight = takewhile(lambda frame: frame.holder is None, (now, *past[:BALL_FRAMES]))
        path = [frame.ball[:2] for frame in flight]
        surface.fblits(_dabs(path, lens, WHITE, radius * 0.26, FLYING), OVER)


def _dabs(
    path: Sequence[Point], lens: Lens, colour: Colour, radius: float, least_speed: float
) -> Iterator[Dab]:
    """`path` has a place on the court for each frame, newest first."""
    size, spacing = round(radius), max(radius * 0.8, 1.5)
    ahead = 0.0
    for age, (newer, older) in enumerate(pairwise(path)):
        metres = hypot(older[0] - newer[0], older[1] - newer[1])
        haste = metres * FRAMES_PER_SECOND / least_speed - 1
        strength = int((1 - age / len(path)) * min(haste, 1) * STRENGTHS)
        if strength < 1:
            continue
        dab, step = soft_dot(size, colour, strength * 8), metres * lens.scale
        (x, y), (to_x, to_y) = lens.point(*newer), lens.point(*older)
        across, down = (to_x - x) / step, (to_y - y) / step
        x, y = x - size - 0.5, y - size - 0.5
        while ahead < step:
            yield dab, (x + across * ahead, y + down * ahead)
            ahead += spacing
        ahead -= step

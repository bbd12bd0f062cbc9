"""The title screen's picture: a pick-and-roll, as a coach would draw it."""

import math

from pygame import FRect, Vector2

from game.mods.schema.rules import Rules
from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.markings import Lens, draw_markings
from game.render.theme import Colour

# Metres out from the baseline, and across.
_ATTACK = ((10.4, 1.6), (7.2, -5.9), (1.0, 7.0), (1.0, -7.0), (5.9, 2.7))
_DEFENCE = ((9.1, 1.5), (6.2, -4.7), (1.7, 5.2), (1.7, -5.2), (4.7, 2.0))
_DRIVE = ((10.4, 0.9), (10.2, -3.4), (5.0, -2.6))  # each a curve: start, pull, end
_SCREEN = ((6.4, 2.3), (7.3, 0.6), (8.9, 0.4))
_ROLL = ((8.1, 0.0), (5.6, -0.7), (3.2, 0.4))
_KICK_OUT = ((4.4, -2.9), (3.6, -5.4), (1.7, -6.6))
_STEPS = 48


def draw_tactics_board(canvas: Canvas, area: FRect, rules: Rules) -> None:
    court = rules.court
    metre = min(area.w / (court.width + 2), area.h / 14)
    board = FRect(0, 0, metre * (court.width + 2), area.h).move_to(center=area.center)
    canvas.box(board, theme.PANEL, 22)

    def place(spot: Point) -> Vector2:
        return Vector2(board.centerx + spot[1] * metre, board.y + (1 + spot[0]) * metre)

    centre_court = place((court.length / 2, 0)) * canvas.scale
    canvas.surface.set_clip(canvas.pixels(board))
    lens = Lens(metre * canvas.scale, (centre_court.x, centre_court.y), turned=True)
    draw_markings(canvas.surface, court, lens, theme.LINE)
    canvas.surface.set_clip(None)
    canvas.disc(_xy(place((court.hoop_from_baseline, 0))), metre * 0.25, theme.BALL, outline=3)
    for spot in _DEFENCE:
        for arm in (Vector2(12, 12), Vector2(12, -12)):
            canvas.line([_xy(place(spot) - arm), _xy(place(spot) + arm)], theme.BLUE, 4)
    for number, spot in enumerate(_ATTACK, 1):
        colour = theme.AMBER if number == 1 else theme.TEXT
        canvas.disc(_xy(place(spot)), 23, theme.PANEL)
        canvas.disc(_xy(place(spot)), 23, colour, outline=3.5)
        canvas.text(
            str(number), FRect(0, 0, 40, 40).move_to(center=place(spot)), 22, colour, True, "centre"
        )
    drive, screen, roll, kick_out = (
        _curve(*map(place, path)) for path in (_DRIVE, _SCREEN, _ROLL, _KICK_OUT)
    )
    _stroke(canvas, _wavy(drive), theme.AMBER, 150)
    _stroke(canvas, screen, theme.TEXT, 90)
    _stroke(canvas, roll, theme.GREEN, 150)
    for start in range(0, _STEPS - 8, 8):
        canvas.line([_xy(point) for point in kick_out[start : start + 5]], theme.AMBER, 3.5)
    _stroke(canvas, kick_out[-9:], theme.AMBER, 150)


def _xy(point: Vector2) -> Point:
    return point.x, point.y


def _curve(start: Vector2, pull: Vector2, end: Vector2) -> list[Vector2]:
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [start.lerp(pull, share).lerp(pull.lerp(end, share), share) for share in shares]


def _wavy(path: list[Vector2]) -> list[Vector2]:
    """A dribble. The last few points stay straight, for the arrowhead."""
    waved = [
        point + (path[i + 1] - point).normalize().rotate(90) * 7 * math.sin(i * math.pi / 2)
        for i, point in enumerate(path[:-4])
    ]
    return waved + path[-4:]


def _stroke(canvas: Canvas, path: list[Vector2], colour: Colour, barb: float) -> None:
    """Barbs at 150 degrees make an arrow, and at 90 the bar of a screen."""
    canvas.line([_xy(point) for point in path], colour, 3.5)
    heading = (path[-1] - path[-2]).normalize() * 18
    tip = [path[-1] + heading.rotate(barb), path[-1], path[-1] + heading.rotate(-barb)]
    canvas.line([_xy(point) for point in tip], colour, 3.5)

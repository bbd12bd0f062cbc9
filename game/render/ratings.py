"""Ratings from 1 to 20 as pictures: chips, dials, bars, and the chart of a player's profile."""

import math
from collections.abc import Sequence
from statistics import fmean

import pygame
from pygame import FRect, Surface

from game.mods.language import _, number, upper
from game.mods.schema.vocabulary import HABITS, Rating
from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.layout import REST, across, centred, down
from game.render.theme import Colour
from game.render.widgets import caption, meter
from game.world.attributes import ATTRIBUTES
from game.world.people import Player
from game.world.rows import NO_HABITS

BEST = 20
SERIES = (theme.AMBER, theme.BLUE, theme.GREEN, (214, 96, 190))  # of those being compared
_GRADES: tuple[tuple[float, Colour], ...] = (
    (15, theme.GREEN),
    (12, (164, 214, 106)),
    (9, (236, 208, 104)),
    (6, (232, 156, 92)),
)
_WORSE_WHEN_HIGH = (Rating.INJURY_RISK,)


def grade(value: float) -> Colour:
    shown = round(value, 1)  # figures that read alike must look alike
    return next((colour for least, colour in _GRADES if shown >= least), (226, 112, 104))


def merit(name: str, value: float) -> float:
    """The value, turned round where less is better."""
    return BEST + 1 - value if name in _WORSE_WHEN_HIGH else value


def colour_of(name: str, value: float) -> Colour:
    """A habit is neither good nor bad."""
    return theme.BLUE if name in HABITS else grade(merit(name, value))


def overall_chip(canvas: Canvas, area: FRect, value: float) -> None:
    """0 stands for no rating."""
    chip, colour = centred(area, 44, 22), grade(value) if value else theme.MUTED
    canvas.box(chip, theme.mix(theme.PANEL, colour, 0.16), 6)
    canvas.text(number(value, 1) if value else "–", chip, 13.5, colour, True, "centre")


def gauge(canvas: Canvas, area: FRect, label: str, value: float) -> None:
    dial, words = down(area, REST, 16, gap=0)
    radius = dial.h / 2 - 3

    def arc(share: float) -> list[Point]:
        turns = (math.radians(135 + 270 * share * step / 40) for step in range(41))
        x, y = dial.centerx, dial.centery + 3
        return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]

    for share, colour in ((1, theme.RAISED), (value / BEST, grade(value))):
        if share:
            points = arc(share)
            canvas.line(points, colour, 5)
            for end in (points[0], points[-1]):
                canvas.disc(end, 2.5, colour)
    figure = number(value, 1 if isinstance(value, float) else 0) if value else "–"
    canvas.text(figure, dial.move(0, 3), radius * 0.62, bold=True, align="centre")
    canvas.text(upper(label), words, 11.5, theme.MUTED, True, "centre")


def level(canvas: Canvas, line: FRect, label: str, value: float, name: str = "") -> None:
    words, bar, figure = across(line, REST, line.w * 0.3, 24, gap=8)
    colour = colour_of(name, value)
    canvas.text(label, words, 14.5)
    meter(canvas, bar, value / BEST, colour)
    canvas.text(str(round(value)), figure, 15, colour, True, "right")


def levels(
    canvas: Canvas, area: FRect, rows: Sequence[tuple[str, float]], most: float = 38
) -> None:
    step = min(area.h / max(len(rows), 1), most)
    for index, (label, value) in enumerate(rows):
        level(canvas, FRect(area.x, area.y + index * step, area.w, step), label, value)


def grouped_ratings() -> dict[str, list[str]]:
    """The names of a player's ratings, by their group's untranslated title."""
    groups: dict[str, list[str]] = {}
    for name, attribute in ATTRIBUTES[Player].items():
        if name in Rating.__members__.values() and name != Rating.HEIGHT:
            groups.setdefault(attribute.group, []).append(name)
    return groups


def in_two_columns(groups: dict[str, list[str]]) -> list[list[tuple[str, str]]]:
    """Lines of (title, "") and ("", name), the largest groups first and evenly shared."""
    columns: list[list[tuple[str, str]]] = [[], []]
    for title, names in sorted(groups.items(), key=lambda group: -len(group[1])):
        min(columns, key=len).extend([(title, ""), *(("", name) for name in names)])
    return columns


def rating_groups(canvas: Canvas, area: FRect, player: Player) -> None:
    groups = grouped_ratings()
    columns = in_two_columns({key: each for key, each in groups.items() if each[0] not in HABITS})
    step = min(area.h / max(map(len, columns)), 44)
    for half, lines in zip(across(area, REST, REST, gap=36), columns, strict=True):
        for index, (title, name) in enumerate(lines):
            line = FRect(half.x, half.y + index * step, half.w, step)
            if title:
                caption(canvas, _(title), line.move(0, step / 8 if index else 0))
            else:
                attribute = ATTRIBUTES[Player][name]
                level(canvas, line, _(attribute.label), attribute.of(player), name)


def has_habits(player: Player) -> bool:
    """Most have none but those that follow from their skills."""
    return any(player.ratings.get(name, usual) != usual for name, usual in NO_HABITS.items())


def habits(canvas: Canvas, area: FRect, player: Player) -> None:
    for line, name in zip(down(area, *[REST] * len(HABITS), gap=0), HABITS, strict=True):
        attribute = ATTRIBUTES[Player][name]
        level(canvas, line, _(attribute.label), attribute.of(player), name)


def profile(squad: Sequence[Player]) -> dict[str, float]:
    """The sides of a player's game, or the mean of several players'."""
    sides = {
        _("Shooting"): (Rating.THREE_POINT, Rating.TWO_POINT, Rating.FREE_THROW),
        _("Finishing"): (Rating.INSIDE, Rating.DRIVE),
        _("Playmaking"): (Rating.PASSING, Rating.BALL_HANDLING),
        _("Athleticism"): (Rating.SPEED, Rating.QUICKNESS, Rating.JUMP, Rating.STAMINA),
        _("Defence"): (Rating.MARKING, Rating.STEALING, Rating.BLOCKING),
        _("Rebounding"): (Rating.OFFENSIVE_REBOUNDING, Rating.DEFENSIVE_REBOUNDING),
    }
    return {
        side: fmean([player.ratings[rating] for player in squad for rating in ratings] or [0])
        for side, ratings in sides.items()
    }


def profile_chart(canvas: Canvas, area: FRect, compared: Sequence[Player]) -> None:
    web_chart(canvas, area, [profile([player]) for player in compared])


def web_chart(canvas: Canvas, area: FRect, profiles: Sequence[dict[str, float]]) -> None:
    """One shape for each, in the colours of SERIES."""
    sides = list(profiles[0])
    radius = max(min(area.w / 2 - 40, area.h / 2 - 44), 10)

    def corner(index: int, value: float) -> Point:
        turn, reach = math.tau * index / len(sides), radius * value / BEST
        return area.centerx + reach * math.sin(turn), area.centery - reach * math.cos(turn)

    for ring in range(BEST, 0, -5):
        points = [corner(index, ring) for index in range(len(sides))]
        canvas.polygon(points, theme.mix(theme.ROW, theme.PANEL, 0.7 * (ring % 10 > 0)))
        canvas.line([*points, points[0]], theme.RAISED, 1)
    for index, side in enumerate(sides):
        x, y = corner(index, BEST)
        canvas.line([area.center, (x, y)], theme.RAISED, 1)
        place = FRect(0, 0, 104, 18).move_to(center=(x, y + math.copysign(24, y - area.centery)))
        place = place.move(math.copysign(22, x - area.centerx) * (abs(x - area.centerx) > 1), 0)
        canvas.text(side, place.clamp(area.inflate(24, 0)), 13, theme.MUTED, align="centre")
    for values, colour in zip(profiles, SERIES, strict=False):
        points = [corner(index, value) for index, value in enumerate(values.values())]
        _tint(canvas, area, points, theme.faded(colour, 0.2 / len(profiles)))
        canvas.line([*points, points[0]], colour, 2)
        for point in points:
            canvas.disc(point, 3.5, colour)


def _tint(canvas: Canvas, area: FRect, points: Sequence[Point], colour: Colour) -> None:
    place = canvas.pixels(area)
    film = Surface(place.size, pygame.SRCALPHA)
    inside = [(canvas.px(x) - place.x, canvas.px(y) - place.y) for x, y in points]
    pygame.draw.polygon(film, colour, inside)
    canvas.surface.blit(film, place)

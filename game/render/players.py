"""Players in panels: the badge, the bars, the small card and the full one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import FRect

from game.engine.log import SEATS, Detail
from game.mods.language import _, nickname
from game.mods.schema.vocabulary import Rating
from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.kits import Kit
from game.render.layout import REST, across, down, inset
from game.render.moment import Moment, minutes_and_seconds
from game.render.table import Column
from game.render.theme import Colour
from game.render.widgets import caption, meter
from game.world.people import POSITIONS, Player

T = TypeVar("T")
CARD_SIZE = (400, 392)
_MOST_DOTS = 8


def skills() -> dict[Rating, tuple[str, str]]:
    """The ratings a coach looks at, each with its heading and its name."""
    return {
        Rating.THREE_POINT: (_("3PT"), _("Three-point shot")),
        Rating.TWO_POINT: (_("MID"), _("Two-point shot")),
        Rating.INSIDE: (_("INS"), _("Inside shot")),
        Rating.DRIVE: (_("DRV"), _("Drive")),
        Rating.FREE_THROW: (_("FT"), _("Free throws")),
        Rating.PASSING: (_("PAS"), _("Passing")),
        Rating.BALL_HANDLING: (_("BALL"), _("Ball handling")),
        Rating.OFFENSIVE_REBOUNDING: (_("OREB"), _("Offensive rebounding")),
        Rating.CLUTCH: (_("CLU"), _("Clutch")),
        Rating.MARKING: (_("DEF"), _("Marking")),
        Rating.STEALING: (_("STL"), _("Stealing")),
        Rating.BLOCKING: (_("BLK"), _("Blocking")),
        Rating.DEFENSIVE_REBOUNDING: (_("REB"), _("Defensive rebounding")),
        Rating.SPEED: (_("SPD"), _("Speed")),
        Rating.QUICKNESS: (_("QCK"), _("Quickness")),
        Rating.JUMP: (_("JMP"), _("Jump")),
        Rating.POWER: (_("POW"), _("Power")),
        Rating.STAMINA: (_("STA"), _("Stamina")),
    }


MAIN_SKILLS = (
    Rating.THREE_POINT,
    Rating.INSIDE,
    Rating.FREE_THROW,
    Rating.MARKING,
    Rating.DEFENSIVE_REBOUNDING,
)


MORE_SKILLS = (Rating.TWO_POINT, Rating.DRIVE, Rating.PASSING, Rating.BLOCKING)


def rating_colour(value: int) -> Colour:
    return theme.GREEN if value >= 15 else theme.TEXT if value >= 9 else theme.MUTED


def rating_column(skill: Rating, player_of: Callable[[T], Player], width: float = 30) -> Column[T]:
    def value(row: T) -> int:
        return player_of(row).ratings[skill]

    heading, name = skills()[skill]
    return Column(
        heading,
        width,
        lambda row: str(value(row)),
        "right",
        value,
        lambda row: rating_colour(value(row)),
        hint=name,
    )


def why_out(detail: Detail) -> str:
    reasons = {
        Detail.FOULED_OUT: _("Fouled out"),
        Detail.EJECTED: _("Ejected"),
        Detail.INJURED: _("Injured"),
    }
    return reasons.get(detail, "")


def badge(canvas: Canvas, centre: Point, radius: float, kit: Kit, label: str) -> None:
    canvas.disc(centre, radius, kit.accent)
    canvas.disc(centre, radius * 0.88, kit.shirt)
    room = FRect(0, 0, radius * 1.5, radius * 2).move_to(center=centre)
    canvas.text(label, room, radius * (0.95 if len(label) < 3 else 0.6), kit.number, True, "centre")


def energy_bar(canvas: Canvas, area: FRect, energy: float) -> None:
    colour = theme.GREEN if energy > 0.66 else theme.AMBER if energy > 0.45 else theme.RED
    meter(canvas, area, energy, colour)


def foul_dots(canvas: Canvas, area: FRect, moment: Moment, number: int) -> None:
    fouls, limit = moment.view.fouls[number], moment.script.sheet.rules.fouls.foul_out
    colour = theme.RED if fouls >= limit - 1 else theme.AMBER
    if limit > _MOST_DOTS:
        canvas.text(f"{fouls}/{limit}", area, 12, colour if fouls else theme.MUTED)
        return
    step = min(area.w / limit, 10)
    for dot in range(limit):
        centre = area.x + step * (dot + 0.5), area.centery
        canvas.disc(centre, step * 0.35, colour if dot < fouls else theme.RAISED)


def small_card(canvas: Canvas, area: FRect, moment: Moment, number: int, ground: Colour) -> None:
    canvas.box(area, ground)
    canvas.box(FRect(area.x, area.y + 10, 3, 22), moment.colours[number // SEATS], 1)
    name, line, energy = down(inset(area, 12, 9), 24, 22, REST, gap=0)
    canvas.text(moment.tag(number), name, 14.5, bold=True)
    words, dots = across(line, REST, 50, gap=2)
    position = moment.script.sheet.players[number].position
    points = _("{points} pts · {position}").format(
        points=moment.box.players[number].pts, position=position
    )
    canvas.text(points, words, theme.SMALL, theme.MUTED)
    foul_dots(canvas, dots, moment, number)
    energy_bar(canvas, energy, moment.view.energy[number])


def draw_identity(canvas: Canvas, area: FRect, moment: Moment, number: int) -> None:
    player = moment.script.sheet.players[number]
    shirt, words = across(area, area.h, REST)
    badge(canvas, shirt.center, area.h / 2, moment.kits[number // SEATS], str(player.number))
    name, facts = down(words, REST, 20, gap=0)
    canvas.text(player.name, name, theme.HEADING, bold=True)
    line = _("{position} · {height} cm · age {age} · {team}").format(
        position=player.position,
        height=player.height,
        age=player.age,
        team=nickname(moment.script.sheet.teams[number // SEATS]),
    )
    canvas.text(line, facts, theme.SMALL, theme.MUTED)


def draw_line(canvas: Canvas, area: FRect, moment: Moment, number: int) -> None:
    """His match so far, as a row of figures under their headings."""
    line = moment.box.players[number]
    figures = {
        _("MIN"): minutes_and_seconds(round(line.seconds)),
        _("PTS"): str(line.pts),
        _("REB"): str(line.reb),
        _("AST"): str(line.ast),
        _("FG"): f"{line.fgm}-{line.fga}",
        _("3P"): f"{line.fg3m}-{line.fg3a}",
        _("FT"): f"{line.ftm}-{line.fta}",
    }
    for cell, (heading, figure) in zip(
        across(area, *[REST] * len(figures), gap=2), figures.items(), strict=True
    ):
        top, bottom = down(cell, 16, REST, gap=0)
        canvas.text(heading, top, 11.5, theme.MUTED, True, "centre")
        canvas.text(figure, bottom, 16, bold=True, align="centre")


def full_card(canvas: Canvas, area: FRect, moment: Moment, number: int) -> None:
    identity, line, state, ratings = down(area, 48, 42, 20, REST)
    draw_identity(canvas, identity, moment, number)
    draw_line(canvas, line, moment, number)
    energy, fouls = (across(half, 62, REST, gap=4) for half in across(state, REST, REST, gap=24))
    caption(canvas, _("Energy"), energy[0])
    energy_bar(canvas, energy[1], moment.view.energy[number])
    if out := why_out(moment.view.out[number]):
        canvas.text(out, fouls[0].union(fouls[1]), 14, theme.RED, bold=True)
    else:
        caption(canvas, _("Fouls"), fouls[0])
        foul_dots(canvas, fouls[1], moment, number)
    cells = [
        cell
        for half in across(ratings, REST, REST, gap=24)
        for cell in down(half, *[REST] * 9, gap=0)
    ]
    for cell, (skill, (_heading, name)) in zip(cells, skills().items(), strict=True):
        value = moment.script.sheet.players[number].ratings[skill]
        words, figure = across(cell, REST, 22, gap=2)
        canvas.text(name, words, theme.SMALL, theme.MUTED)
        canvas.text(str(value), figure, 14, rating_colour(value), True, "right")


def squad_columns(shown: Sequence[Rating]) -> list[Column[Player]]:
    """For a list of players away from any match."""
    columns: list[Column[Player]] = [
        Column("", 22, lambda p: str(p.number), "right", colour=lambda _p: theme.MUTED),
        Column(_("Player"), REST, lambda p: p.name, order=lambda p: p.last_name),
        Column(_("Pos"), 30, lambda p: p.position, order=lambda p: POSITIONS.index(p.position)),
        Column(_("CM"), 32, lambda p: str(p.height), "right", lambda p: p.height, hint=_("Height")),
    ]
    return columns + [rating_column(skill, lambda player: player, 34) for skill in shown]

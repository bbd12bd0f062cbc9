"""The columns and small marks that many of a career's pages share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pygame import FRect

from game.career.career import Career
from game.career.club import injuries
from game.career.records import Game
from game.career.statistics import Line
from game.mods.language import _, day, figure, money, ngettext, number, pgettext, team_name
from game.mods.schema.vocabulary import Rating
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.crests import crest
from game.render.layout import REST, across, centred, down, inset
from game.render.profiles import country, overall_column
from game.render.ratings import grade
from game.render.table import Column
from game.render.theme import Colour
from game.render.widgets import caption, panel
from game.world.people import POSITIONS, Club, Player

T = TypeVar("T")


def season_name(season: int) -> str:
    return f"{season}–{(season + 1) % 100:02}"


def matches(count: int) -> str:
    return ngettext("{count} match", "{count} matches", count).format(count=count)


def opponent(game: Game, team: str) -> str:
    return game.home if team == game.away else game.away


def venue(game: Game, team: str) -> str:
    return _("Neutral court") if game.neutral else _("Home") if team == game.home else _("Away")


def score(game: Game) -> str:
    return f"{game.score[0]}–{game.score[1]}" if game.score else ""


def score_for(game: Game, team: str) -> str:
    """With a letter for the result, and the team's own points first."""
    if not game.score:
        return ""
    ours, theirs = game.score if team == game.home else reversed(game.score)
    return f"{result_letter(game.winner == team)} {ours}–{theirs}"


def result_letter(won: bool) -> str:
    return pgettext("won", "W") if won else pgettext("lost", "L")


def result_colour(game: Game, team: str) -> Colour:
    return theme.MUTED if not game.score else theme.GREEN if game.winner == team else theme.RED


def draw_form(canvas: Canvas, area: FRect, wins: Sequence[bool], size: float = 20) -> None:
    """A chip for each result, the latest last, in the middle of the area."""
    row = centred(area, max(len(wins) * (size + 3) - 3, 1), size)
    for place, won in zip(across(row, *[size] * len(wins), gap=3), wins, strict=True):
        colour = theme.GREEN if won else theme.RED
        canvas.box(place, theme.mix(theme.PANEL, colour, 0.24), 4)
        canvas.text(result_letter(won), place, size * 0.6, colour, True, "centre")


def draw_team(
    canvas: Canvas,
    area: FRect,
    club: Club,
    colour: Colour = theme.TEXT,
    bold: bool = False,
    align: Align = "left",
) -> None:
    picture, words = across(area, 22, REST, gap=8)
    if align == "right":
        words, picture = across(area, REST, 22, gap=8)
    crest(canvas, picture, club)
    if words.w:
        canvas.text(team_name(club), words, 14.5, colour, bold, align)


def list_panel(canvas: Canvas, area: FRect, title: str = "", note: str = "") -> FRect:
    """A panel for a table, whose rows reach a little beyond the heading."""
    return inset(panel(canvas, area, title, note), -8, 0)


def draw_figures(canvas: Canvas, area: FRect, figures: Sequence[tuple[str, str, Colour]]) -> None:
    """A row of tiles, each a large figure under its label."""
    for tile, (label, value, colour) in zip(
        across(area, *[REST] * len(figures)), figures, strict=True
    ):
        upper, lower = down(centred(panel(canvas, tile), REST, 52), 18, REST, gap=2)
        caption(canvas, label, upper)
        canvas.text(value, lower, 22, colour, bold=True)


def draw_nothing(canvas: Canvas, area: FRect, words: str) -> None:
    height = min(len(canvas.lines(words, area.w)) * 21, area.h)
    canvas.paragraph(words, centred(area, REST, height), colour=theme.MUTED, align="centre")


def muted(title: str, width: float, text: Callable[[T], str]) -> Column[T]:
    return Column(title, width, text, order=text if title else None, colour=lambda _r: theme.MUTED)


def count(title: str, width: float, value: Callable[[T], int], hint: str = "") -> Column[T]:
    return Column(title, width, lambda row: number(value(row)), "right", value, hint=hint)


def dollars(title: str, value: Callable[[T], int], width: float = 100) -> Column[T]:
    return Column(title, width, lambda r: money(value(r)) if value(r) else "–", "right", value)


def level(title: str, width: float, value: Callable[[T], int], hint: str = "") -> Column[T]:
    def colour(row: T) -> Colour:
        return grade(value(row))

    return Column(title, width, lambda row: str(value(row)), "right", value, colour, hint=hint)


def team_column(
    canvas: Canvas,
    career: Career,
    team: Callable[[T], str],
    width: float = REST,
    title: str | None = None,
    none: str = "",
) -> Column[T]:
    def name(row: T) -> str:
        return team_name(career.clubs[team(row)]) if team(row) in career.clubs else ""

    def paint(cell: FRect, row: T) -> None:
        if club := career.clubs.get(team(row)):
            draw_team(canvas, cell, club)
        else:
            canvas.text(none, cell, 14.5, theme.MUTED)

    title = _("Team") if title is None else title
    return Column(title, width, order=name if title else None, paint=paint)


def who(career: Career, nationality: bool = True) -> list[Column[Player]]:
    """The injured are in red."""

    def colour(player: Player) -> Colour:
        return theme.RED if player.id in career.injuries else theme.TEXT

    return [
        Column(_("Player"), REST, lambda p: p.name, order=lambda p: p.last_name, colour=colour),
        Column(_("Pos"), 36, lambda p: p.position, order=lambda p: POSITIONS.index(p.position)),
        *([muted(_("Nationality"), 130, _nationality)] if nationality else []),
        count(_("Age"), 40, lambda p: p.age),
    ]


def _nationality(player: Player) -> str:
    return country(player.nationality)


def rating(canvas: Canvas) -> Column[Player]:
    return replace(overall_column(lambda player: player, canvas), width=64)


def condition() -> list[Column[Player]]:
    return [
        level(pgettext("of a player", "Form"), 56, lambda player: player.ratings[Rating.FORM]),
        level(_("Morale"), 64, lambda player: player.ratings[Rating.MORALE]),
    ]


def spacer(width: float) -> Column[Any]:
    return Column("", width)


def potential() -> Column[Player]:
    return level(_("POT"), 40, lambda player: player.potential, _("Potential"))


def injury(career: Career, player: Player) -> str:
    if not (hurt := career.injuries.get(player.id)):
        return ""
    words = _("{injury}, until {day}")
    return words.format(injury=injuries.label(career, hurt), day=day(hurt.back, "MMMd"))


def averages(line_of: Callable[[T], Line | None], brief: bool = False) -> list[Column[T]]:
    """Per match. `brief` keeps matches, points, rebounds and assists."""

    def column(title: str, hint: str, width: float, name: str, spec: str = ".1f") -> Column[T]:
        def value(row: T) -> float:
            if not (line := line_of(row)):
                return -1
            if name == "games":
                return line.games
            return line.per_game(name) / (60 if name == "seconds" else 1)

        def text(row: T) -> str:
            shown = value(row) * (100 if name.endswith("_pct") else 1)
            return figure(shown, spec) if line_of(row) else "–"

        return Column(title, width, text, "right", value, hint=hint)

    main = [
        column(_("PTS"), _("Points"), 44, "pts"),
        column(_("REB"), _("Rebounds"), 44, "reb"),
        column(_("AST"), _("Assists"), 44, "ast"),
    ]
    games = column(_("GP"), _("Matches played"), 36, "games", ".0f")
    if brief:
        return [games, *main]
    return [
        games,
        column(_("MIN"), _("Minutes played"), 48, "seconds"),
        *main,
        column(_("STL"), _("Steals"), 44, "stl"),
        column(_("BLK"), _("Blocks"), 44, "blk"),
        column(_("TO"), _("Turnovers"), 44, "tov"),
        column(_("FG%"), _("Field goal %"), 52, "fg_pct"),
        column(_("3P%"), _("Three-point %"), 52, "fg3_pct"),
        column(_("FT%"), _("Free throw %"), 52, "ft_pct"),
    ]


def line_averages(brief: bool = False) -> list[Column[Line]]:
    def itself(line: Line) -> Line:
        return line

    return averages(itself, brief)

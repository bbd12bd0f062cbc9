"""A match that has been played, with its box score."""

from functools import partial

from pygame import FRect

from game.career import statistics
from game.career.statistics import Line
from game.mods.language import _, day, figure, team_name
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.moment import minutes_and_seconds
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, panel
from game.scenes.career import cells, games
from game.scenes.career.office import Office, Page


class ResultPage(Page):
    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.game = self.career.games[subject]

    def title(self) -> str:
        return _("Result")

    def note(self) -> str:
        return day(self.game.day, "yMMMMEEEEd")

    def buttons(self) -> list[Button]:
        name = games.competition_name(self.office, self.game.competition)
        visit = partial(self.office.visit, f"competition:{self.game.competition}")
        return [Button("competition", name, visit)]

    def draw(self, ui: Ui, area: FRect) -> None:
        game = self.game
        card, body = down(area, 172, REST)
        games.draw_card(ui, self.office, inset(panel(ui, card), -8, -2), game)
        boxes = self.office.known(("box", game.id), partial(statistics.box, self.career, game))
        for side, (half, lines) in enumerate(zip(across(body, REST, REST), boxes, strict=True)):
            total = statistics.summed(lines) if lines else None
            name = team_name(self.career.clubs[game.teams[side]])
            table = Table(f"box{side}", _columns(ui, name, total), lines, total=total, size=14)
            table.press = lambda line: self.office.visit_player(line.player)
            table.empty = _("The match was not played.")
            table.fill(ui, cells.list_panel(ui, half), 28, 38)


def _columns(ui: Ui, team: str, total: Line | None) -> list[Column[Line]]:
    def draw_name(cell: FRect, line: Line) -> None:
        ui.text(_("Team") if line is total else line.name, cell, 14, bold=bool(line.starts))

    def count(title: str, name: str) -> Column[Line]:
        def value(line: Line) -> int:
            return int(getattr(line, name))

        def ink(line: Line) -> theme.Colour:
            return theme.TEXT if value(line) else theme.MUTED

        return Column(title, 28, lambda line: str(value(line)), "right", value, ink)

    def shots(title: str, name: str) -> Column[Line]:
        def text(line: Line) -> str:
            return f"{getattr(line, name + 'm')}-{getattr(line, name + 'a')}"

        return Column(title, 44, text, "right", lambda line: getattr(line, name + "a"))

    def minutes(line: Line) -> str:
        return "" if line is total else minutes_and_seconds(round(line.seconds))

    def margin(line: Line) -> str:
        return "" if line is total else figure(line.plus_minus, "+d" if line.plus_minus else "d")

    return [
        Column(team, REST, paint=draw_name),
        Column(_("MIN"), 42, minutes, "right", lambda line: line.seconds),
        count(_("PTS"), "pts"),
        count(_("REB"), "reb"),
        count(_("AST"), "ast"),
        shots(_("FG"), "fg"),
        shots(_("3P"), "fg3"),
        shots(_("FT"), "ft"),
        count(_("STL"), "stl"),
        count(_("BLK"), "blk"),
        count(_("TO"), "tov"),
        Column("+/-", 30, margin, "right", lambda line: line.plus_minus),
    ]

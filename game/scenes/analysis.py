"""The box score and everything built on it, during a match or after it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.commentary.announcer import Announcer, Line
from game.mods.language import _, team_name
from game.render import match_panels, players, theme
from game.render.box_tables import advanced_table, full_table
from game.render.charts import tug
from game.render.layout import REST, across, centred, down, inset
from game.render.moment import SIDES
from game.render.scoreboard import HEIGHT, draw_scoreboard
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, panel, tabs
from game.scenes import analysis_pages
from game.scenes.outlook import Outlook
from game.scenes.page import FOOT, footer
from game.scenes.stage import Scene
from game.scenes.viewing import Viewing

_STRIP = 168


class AnalysisScene(Scene):
    def __init__(
        self,
        viewing: Viewing,
        announcer: Announcer,
        outlook: Outlook,
        ways_on: Sequence[Button] = (),
    ) -> None:
        super().__init__()
        self.viewing, self.announcer, self.outlook, self.ways_on = (
            viewing,
            announcer,
            outlook,
            ways_on,
        )
        self.moment = viewing.now
        self.tab = "box"
        self.ui.focus = ways_on[-1].name if ways_on else "tab/box"

    def update(self, seconds: float) -> bool:
        return self.outlook.follow(self.moment)

    def draw(self, ui: Ui) -> None:
        ui.box(ui.area, theme.BACKGROUND, 0)
        side = next(iter(self.viewing.humans), 0)
        draw_scoreboard(ui, self.moment, self.outlook.chance(self.moment), side)
        _board, head, body, _foot = down(
            inset(ui.area, theme.MARGIN, 0), HEIGHT, 56, REST, FOOT + theme.GAP, gap=0
        )
        pages = {
            "box": _("Box score"),
            "advanced": _("Advanced"),
            "story": _("Match story"),
            "shots": _("Shots"),
            "line_ups": _("Line-ups"),
            "tactics": _("Tactics"),
            "feed": _("Play-by-play"),
        }
        tabs(ui, "tab", centred(head, REST, 36), pages, self.tab, partial(setattr, self, "tab"))
        for number, name in enumerate(pages, 1):
            ui.hotkey(str(number), partial(setattr, self, "tab", name))
        self._draw_page(ui, body)
        advice = _("1–7 turn the page · Press a heading to sort by it · Seed {seed}")
        back = Button("back", _("Back to the court"), self.close, "escape")
        footer(ui, advice.format(seed=self.moment.script.sheet.seed), back, *self.ways_on)

    def _draw_page(self, ui: Ui, area: FRect) -> None:
        moment = self.moment
        if self.tab in ("box", "advanced"):
            tables, strip = down(area, REST, _STRIP)
            make = full_table if self.tab == "box" else advanced_table
            self._for_both(
                ui,
                tables,
                lambda inside, side: make(ui, moment, side).fill(ui, inset(inside, -8, -4), 24, 34),
            )
            self._draw_strip(ui, strip)
        elif self.tab == "story":
            self._draw_story(ui, area)
        elif self.tab == "feed":
            self._draw_feed(ui, panel(ui, area))
        else:
            pages: dict[str, Callable[..., None]] = {
                "shots": analysis_pages.draw_shots,
                "line_ups": analysis_pages.draw_line_ups,
                "tactics": partial(
                    analysis_pages.draw_tactics, tactics=self.viewing.config.tactics
                ),
            }
            self._for_both(ui, area, lambda inside, side: pages[self.tab](ui, inside, moment, side))

    def _for_both(self, ui: Ui, area: FRect, draw: Callable[[FRect, int], object]) -> None:
        for side, half in zip(SIDES, across(area, REST, REST), strict=True):
            inside = panel(ui, half, team_name(self.moment.script.sheet.teams[side]))
            ui.box(FRect(half.x, half.y + 13, 4, 22), self.moment.colours[side], 1)
            draw(inside, side)

    def _draw_strip(self, ui: Ui, area: FRect) -> None:
        best, periods, flow = across(area, 470, 470, REST)
        title = _("Player of the match") if self.moment.over else _("Best player so far")
        identity, line = down(panel(ui, best, title), 52, REST, gap=16)
        players.draw_identity(ui, identity, self.moment, self.moment.box.player_of_the_match)
        players.draw_line(ui, line, self.moment, self.moment.box.player_of_the_match)
        self._draw_periods(ui, panel(ui, periods, _("By period")))
        match_panels.draw_score_flow(ui, panel(ui, flow, _("Score flow")), self.moment)

    def _draw_periods(self, ui: Ui, area: FRect) -> None:
        moment, box = self.moment, self.moment.box
        names = [name for name, _start, _end in moment.periods][: len(box.teams[0].period_pts)]
        rows = [["", *names, ""]]
        for team, line in zip(moment.script.sheet.teams, box.teams, strict=True):
            rows.append([team.short_name, *map(str, line.period_pts), str(line.pts)])
        inks = theme.MUTED, *moment.colours
        for place, row, ink in zip(down(area, 26, REST, REST, gap=0), rows, inks, strict=True):
            first, *cells = across(place, 60, *[REST] * (len(row) - 1), gap=2)
            ui.text(row[0], first, 17, ink, bold=True)
            for cell, words in zip(cells, row[1:], strict=True):
                heading = row is rows[0]
                ui.text(
                    words,
                    cell,
                    12 if heading else 17,
                    ink if heading else theme.TEXT,
                    heading or cell is cells[-1],
                    "right",
                )

    def _draw_story(self, ui: Ui, area: FRect) -> None:
        moment, box = self.moment, self.moment.box
        graphs, figures = across(area, REST, 560)
        flow, chance = down(graphs, REST, REST)
        note = _("Lead changes: {changes} · Ties: {ties} · Pace: {pace:.1f}")
        note = note.format(changes=box.lead_changes, ties=box.ties, pace=box.pace)
        match_panels.draw_score_flow(ui, panel(ui, flow, _("Score flow"), note), moment)
        match_panels.draw_win_chance(
            ui, panel(ui, chance, _("Win chance")), moment, self.outlook.chances
        )
        factors, others = down(figures, 200, REST)
        match_panels.draw_four_factors(ui, panel(ui, factors, _("Four factors")), moment)
        counts = {
            "possessions": _("Possessions"),
            "paint_pts": _("Points in the paint"),
            "break_pts": _("On the break"),
            "second_chance_pts": _("From second chances"),
            "turnover_pts": _("Off turnovers"),
            "bench_pts": _("From the bench"),
            "reb": _("Rebounds"),
            "ast": _("Assists"),
            "largest_lead": _("Largest lead"),
            "best_run": _("Longest run"),
        }
        rating, *rows = down(
            panel(ui, others, _("Where it was won")), *[REST] * (len(counts) + 1), gap=0
        )
        ratings = box.offensive_rating(0), box.offensive_rating(1)
        tug(ui, rating, _("Points per 100 possessions"), ratings, moment.colours)
        for row, (field, label) in zip(rows, counts.items(), strict=True):
            tug(
                ui,
                row,
                label,
                (getattr(box.teams[0], field), getattr(box.teams[1], field)),
                moment.colours,
            )

    def _draw_feed(self, ui: Ui, area: FRect) -> None:
        moment = self.moment

        def stripe(cell: FRect, line: Line) -> None:
            ui.box(inset(cell, 0, 6), match_panels.line_colour(moment, line), 1)

        def watch(line: Line) -> None:
            self.close()
            self.viewing.watch_again(line.index)

        columns: list[Column[Line]] = [
            Column(
                "",
                76,
                lambda line: moment.when(line.period, line.clock),
                colour=lambda _line: theme.MUTED,
            ),
            Column("", 3, paint=stripe),
            Column("", REST, lambda line: line.headline),
            Column("", REST, lambda line: line.detail, colour=lambda _line: theme.MUTED),
        ]
        lines = self.announcer.lines(moment.reached)[::-1]
        table = Table(
            "feed",
            columns,
            lines,
            watch,
            hint=lambda _line: _("Press to watch this again."),
            row_height=30,
        )
        table.draw(ui, inset(area, -8, 0))

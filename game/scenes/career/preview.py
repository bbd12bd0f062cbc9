"""A match to come, with the scout's report on the opponent."""

from functools import partial

from pygame import FRect

from game.career import report
from game.career.report import OpponentReport
from game.mods.language import _, day, number, team_name
from game.render import players, theme
from game.render.layout import REST, across, down, inset
from game.render.ratings import SERIES, profile, web_chart
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, panel
from game.scenes.career import cells, games, match
from game.scenes.career.holiday import HolidayScene
from game.scenes.career.office import Office, Page

Figure = tuple[str, float, float]


class PreviewPage(Page):
    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.game = self.career.games[subject]
        self.ours = next((team for team in self.game.teams if team in office.teams), "")

    def title(self) -> str:
        return _("Match day") if self.game.day == self.career.today else _("Match preview")

    def buttons(self) -> list[Button]:
        office = self.office
        if any(wait.game == self.game for wait in office.own_waits):
            return []
        if self.game.day == self.career.today:
            if self.ours:  # the assistant's, but the manager may step in
                return match.ways_to_play(office, self.game)
            if not any(map(self.career.human_at, self.game.teams)):
                return [Button("watch", _("Watch"), partial(match.watch, office, self.game), "w")]
        buttons = [match.plan_button(office, self.ours)] if self.ours else []
        if self.game.day > self.career.today:
            away = HolidayScene(office, self.game.day)
            buttons.append(
                Button("until", _("Holiday until then"), partial(office.stage.push, away))
            )
        return buttons

    def _report_for(self, team: str) -> OpponentReport:
        scout = partial(report.scout, self.career, self.game, team)
        return self.office.known(("report", self.game.id, team), scout)

    def draw(self, ui: Ui, area: FRect) -> None:
        card, body = down(area, 172, REST)
        games.draw_card(ui, self.office, inset(panel(ui, card), -8, -2), self.game)
        if not self.ours:
            for half, team in zip(across(body, REST, REST), self.game.teams[::-1], strict=True):
                five, figures = down(half, 250, REST)
                self._draw_five(ui, five, self._report_for(team), f"five {team}")
                self._draw_figures(ui, figures, self._report_for(team), f"figures {team}")
            return
        scouted = self._report_for(self.ours)
        main, aside = across(body, REST, 420)
        five, lower = down(main, 250, REST)
        notes, meetings = across(lower, REST, 380)
        self._draw_five(ui, five, scouted, "five")
        self._draw_notes(ui, panel(ui, notes, _("The scout says")), scouted)
        if scouted.figures:
            self._draw_figures(ui, aside, scouted, "figures")
        else:
            self._draw_on_paper(ui, aside, self._report_for(scouted.team.id), scouted)
        table = games.own_games(
            ui, self.office, "meetings", scouted.meetings[::-1], [self.ours], False
        )
        venue = cells.muted("", REST, partial(cells.venue, team=self.ours))
        table.columns = [Column(_("Date"), 120, lambda g: day(g.day)), venue, table.columns[-1]]
        table.press, table.empty = None, _("You have not met yet.")
        table.fill(ui, cells.list_panel(ui, meetings, _("Last meetings")), 26, 32)

    def _draw_five(self, ui: Ui, area: FRect, scouted: OpponentReport, name: str) -> None:
        lines = {line.player: line for line in scouted.lines}
        skills = players.MAIN_SKILLS if area.w > 800 else ()
        columns = [
            *cells.who(self.career, nationality=False),
            cells.rating(ui),
            *(players.rating_column(skill, lambda player: player, 38) for skill in skills),
            cells.spacer(16),
            *cells.averages(lambda player: lines.get(player.id), brief=True),
        ]
        hurt = ", ".join(player.name for player in scouted.injured)
        title = _("Likely starters for {team}").format(team=team_name(scouted.team))
        inside = cells.list_panel(
            ui, area, title, hurt and _("Injured: {players}").format(players=hurt)
        )
        table = Table(name, columns, scouted.five, lambda p: self.office.visit_player(p.id))
        table.fill(ui, inside, 28, 34)

    def _draw_notes(self, ui: Ui, area: FRect, scouted: OpponentReport) -> None:
        if not scouted.notes:
            cells.draw_nothing(ui, area, _("Nothing about them stands out."))
        for note in scouted.notes:
            dot, words = across(area, 16, REST, gap=0)
            if len(ui.lines(note, words.w, 14.5)) * 20 > words.h:
                return
            ui.disc((dot.x + 4, dot.y + 10), 3, theme.AMBER)
            area = down(area, ui.paragraph(note, words, 14.5) + 6, REST, gap=0)[1]

    def _draw_on_paper(self, ui: Ui, area: FRect, *reports: OpponentReport) -> None:
        """Until they have played, the two likely fives are all there is to go by."""
        key, chart = down(panel(ui, area, _("The starters compared")), 48, REST)
        for line, each, colour in zip(down(key, REST, REST, gap=0), reports, SERIES, strict=False):
            ui.text(team_name(each.team), line, colour=colour, bold=True)
        web_chart(ui, chart, [profile(each.five) for each in reports])

    def _draw_figures(self, ui: Ui, area: FRect, scouted: OpponentReport, name: str) -> None:
        columns: list[Column[Figure]] = [
            Column(_("Per match"), REST, lambda row: row[0]),
            Column(scouted.team.short_name, 64, lambda row: number(row[1], 1), "right"),
            Column(
                _("Average"),
                84,
                lambda row: number(row[2], 1),
                "right",
                colour=lambda _r: theme.MUTED,
            ),
        ]
        table = Table(name, columns, scouted.figures, empty=_("They have not played this season."))
        table.fill(ui, cells.list_panel(ui, area, _("How they play")), 26, 40)

"""The column beside the court: play-by-play, box score, shots, and the other coach's mind."""

from functools import partial
from itertools import takewhile

from pygame import FRect

from game.commentary.announcer import Announcer
from game.match.advice import Report, coach_report
from game.mods.language import _, nickname
from game.render import match_panels, theme
from game.render.box_tables import brief_table
from game.render.charts import line_chart
from game.render.layout import REST, down, inset
from game.render.moment import SIDES, Moment
from game.render.shots import draw_shot_chart
from game.render.ui import Control, Ui
from game.render.widgets import Button, button_row, caption, panel, segments, tabs
from game.scenes.outlook import Outlook
from game.scenes.viewing import Viewing

_GRAPH, _FACTORS = 156, 146


class Sidebar:
    def __init__(self, viewing: Viewing, announcer: Announcer, outlook: Outlook) -> None:
        self.viewing, self.announcer, self.outlook = viewing, announcer, outlook
        self.tab = "feed"
        self._older = 0  # how far back the list of a coach's changes is turned
        self._seen = 0  # events shown when that list was last looked at
        self.coach = next((side for side in reversed(SIDES) if side not in viewing.humans), 1)

    def _tabs(self) -> dict[str, str]:
        return {
            "feed": _("Play-by-play") if self.viewing.frame.players else _("Score flow"),
            "box": _("Box score"),
            "shots": _("Shots"),
            "coach": _("Coach") + (" •" if self._coach_has_news() else ""),
        }

    def _coach_has_news(self) -> bool:
        lines = reversed(self.announcer.lines(self.viewing.moment.reached))
        unseen = takewhile(lambda line: line.index >= self._seen, lines)
        return self.tab != "coach" and any(
            new.tactical and new.side == self.coach for new in unseen
        )

    def next_tab(self) -> None:
        names = list(self._tabs())
        self.tab = names[(names.index(self.tab) + 1) % len(names)]

    def draw(self, ui: Ui, area: FRect) -> None:
        moment = self.viewing.moment
        if self.tab == "coach":
            self._seen = moment.reached
        if self.tab != "feed":
            ui.cached("tab", area, moment.counted, partial(self._draw_tab, ui, area, moment))
            return
        feed, graph, factors = down(area, REST, _GRAPH, _FACTORS)
        said = tuple(self.announcer.lines(moment.reached)[-4:])  # a line may gain its detail later
        ui.cached(
            "tab",
            feed,
            (said, not self.viewing.frame.players),
            partial(self._draw_tab, ui, feed, moment),
        )
        chances = self.outlook.chances
        state = (
            len(chances),
            moment is not self.viewing.now and moment.counted,
            self.outlook.chance(moment),
        )
        ui.cached(
            "graph",
            graph,
            state,
            lambda: match_panels.draw_win_chance(
                ui, panel(ui, graph, _("Win chance")), moment, chances
            ),
        )
        state_of_factors = tuple(moment.box.four_factors(side) for side in SIDES)
        ui.cached(
            "factors",
            factors,
            state_of_factors,
            lambda: match_panels.draw_four_factors(
                ui, panel(ui, factors, _("Four factors")), moment
            ),
        )

    def _draw_tab(self, ui: Ui, area: FRect, moment: Moment) -> None:
        head, body = down(inset(panel(ui, area), 0, -4), 32, REST)
        tabs(ui, "tab", inset(head, -10, 0), self._tabs(), self.tab, partial(setattr, self, "tab"))
        if (
            self.tab == "feed" and not self.viewing.frame.players
        ):  # the words fill the court's place
            match_panels.draw_score_flow(ui, body, moment)
        elif self.tab == "feed":
            match_panels.draw_feed(ui, body, moment, self.announcer.lines(moment.reached))
        elif self.tab == "coach":
            self._draw_coach(ui, body, moment)
        else:
            for side, half in zip(SIDES, down(body, REST, REST), strict=True):
                if self.tab == "box":
                    brief_table(ui, moment, side).fill(ui, inset(half, -8, 0), 20, 26)
                else:
                    self._draw_shots(ui, half, moment, side)

    def _draw_shots(self, ui: Ui, area: FRect, moment: Moment, side: int) -> None:
        head, chart = down(area, 20, REST, gap=6)
        line = moment.box.teams[side]
        words = _("{team}: {made} of {taken}, threes {threes} of {tried}").format(
            team=nickname(moment.script.sheet.teams[side]),
            made=line.fgm, taken=line.fga, threes=line.fg3m, tried=line.fg3a,
        )  # fmt: skip
        ui.text(words, head, 14, moment.colours[side], bold=True)
        draw_shot_chart(
            ui, chart, moment.script.sheet.rules, moment.shots(side), moment.colours[side]
        )

    def _draw_coach(self, ui: Ui, area: FRect, moment: Moment) -> None:
        sheet, side, live = moment.script.sheet, self.coach, self.viewing.live
        which, orders, changes, title, graph = down(area, 30, 40, REST, 16, 150, gap=8)
        names = {s: nickname(sheet.teams[s]) for s in SIDES}
        segments(ui, "coach", which, names, side, partial(setattr, self, "coach"))
        ui.paragraph(
            match_panels.orders_in_words(moment, side, self.viewing.config.tactics), orders, 14
        )
        if not live:
            ui.paragraph(
                _("A coach's reasons are not kept with a saved match."), changes, 14, theme.MUTED
            )
            return
        report = coach_report(live, side, moment.reached)
        self._draw_changes(ui, changes, moment, report)
        if report.fitness:
            caption(ui, _("How good his ideas are"), title)
            best = [(seconds, value) for seconds, value, _mean in report.fitness]
            mean = [(seconds, value) for seconds, _best, value in report.fitness]
            lines = [(_("Best plan"), theme.AMBER, best), (_("Average plan"), theme.MUTED, mean)]
            line_chart(ui, graph, moment.periods, lines)

    def _draw_changes(self, ui: Ui, area: FRect, moment: Moment, report: Report) -> None:
        def turn(by: int) -> None:
            self._older = max(min(self._older + by, len(report.changes) - 1), 0)

        turn(0)
        entries, foot = down(area, REST, 28, gap=4)
        left = report.changes[: len(report.changes) - self._older]
        count = match_panels.draw_changes(ui, entries, moment, left)
        ui.add(Control("changes", entries, wheel=lambda y: turn(-y), focusable=False))
        latest = Button("latest", _("Latest"), partial(turn, -self._older) if self._older else None)
        earlier = Button(
            "earlier", _("Earlier"), partial(turn, count) if count < len(left) else None
        )
        button_row(ui, foot, latest, earlier, right=True)

"""The manager's season by month or as a list, and any day's matches anywhere."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.career.career import FIRST_DAY
from game.career.records import Game
from game.mods.language import _, day, team_name
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, centred, down, inset
from game.render.ui import Action, Control, Ui
from game.render.widgets import Button, button, caption, lit, panel, tabs
from game.scenes.career import cells, games
from game.scenes.career.holiday import HolidayScene
from game.scenes.career.office import Office, Page

_WEEK = 7


class CalendarPage(Page):
    focus = "tab/month"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.tab, self.day = "month", self.career.today
        self.first = self.career.date_of(*FIRST_DAY)
        self.last = date(self.first.year + 1, *FIRST_DAY) - timedelta(1)

    def title(self) -> str:
        return _("Calendar")

    def advice(self) -> str:
        return _("Press a match for its preview or its box score")

    def buttons(self) -> list[Button]:
        if self.tab != "day" or self.day <= self.career.today:
            return []
        away = partial(self.office.stage.push, HolidayScene(self.office, self.day))
        return [Button("until", _("Holiday until then"), away)]

    def draw(self, ui: Ui, area: FRect) -> None:
        office = self.office
        head, body = down(inset(panel(ui, area), -8, -2), 36, REST, gap=10)
        views = {"month": _("Month"), "season": _("Season"), "day": _("All matches of a day")}
        spare = tabs(ui, "tab", head, views, self.tab, self.setter("tab"))
        season = office.games_of(*office.teams)
        if self.tab == "season":
            self.scroll_once(ui, "season", sum(bool(game.score) for game in season) - 8)
            table = games.own_games(ui, office, "season", season, office.teams, wide=True)
            table.chosen = lambda game: game == office.next_game
            table.draw(ui, body)
            return
        self._draw_turner(ui, across(spare, REST, 400)[1])
        if self.tab == "month":
            self._draw_month(ui, body, {game.day: game for game in season})
        else:
            listed = office.known(("day", self.day), self._games_of_the_day)
            self.scroll_once(ui, "day", 0, self.day)
            games.all_games(ui, office, "day", listed, one_day=True).draw(ui, body)

    def _games_of_the_day(self) -> list[Game]:
        """The manager's own competitions first."""
        own = {game.competition for game in self.office.games_of(*self.office.teams)}
        listed = self.career.games.where("day", self.day)
        return sorted(listed, key=lambda game: (game.competition not in own, game.competition))

    def _step(self, by: int) -> Action | None:
        wanted = self.day + timedelta(by)
        if self.tab == "month":
            wanted = (self.day.replace(day=15) + timedelta(30 * by)).replace(day=1)
        within = self.first <= wanted <= self.last
        return partial(setattr, self, "day", wanted) if within else None

    def _draw_turner(self, ui: Ui, area: FRect) -> None:
        earlier, words, later = across(area, 44, REST, 44)
        button(ui, earlier, Button("turn/earlier", "‹", self._step(-1)), theme.RAISED)
        button(ui, later, Button("turn/later", "›", self._step(1)), theme.RAISED)
        shown = day(self.day, "yMMMM" if self.tab == "month" else "yMMMMEEEEd")
        ui.text(shown, words, 17, bold=True, align="centre")

    def _draw_month(self, ui: Ui, area: FRect, own: dict[date, Game]) -> None:
        first = self.day.replace(day=1)
        monday = first - timedelta(first.weekday())
        weeks = [
            w for w in range(6) if not w or (monday + timedelta(_WEEK * w)).month == first.month
        ]
        names, *rows = down(area, 18, *[REST] * len(weeks), gap=6)
        for offset, place in enumerate(across(names, *[REST] * _WEEK, gap=6)):
            caption(ui, day(monday + timedelta(offset), "E"), inset(place, 10, 0))
        places = (place for row in rows for place in across(row, *[REST] * _WEEK, gap=6))
        for offset, place in enumerate(places):
            if (when := monday + timedelta(offset)).month == first.month:
                self._draw_day(ui, place, when, own.get(when))

    def _open_day(self, when: date) -> None:
        self.tab, self.day = "day", when

    def _draw_day(self, ui: Ui, area: FRect, when: date, game: Game | None) -> None:
        today = when == self.career.today
        press = partial(self.office.visit_game, game) if game else partial(self._open_day, when)
        hovered = ui.add(Control(f"date/{when}", area, press))
        ground = theme.RAISED if game else theme.ROW
        ui.box(area, lit(theme.mix(ground, theme.PANEL, 0.5 * (when < self.career.today)), hovered))
        if today:
            ui.box(area, theme.AMBER, outline=1.5)
        top, middle, foot = down(inset(area, 10, 6), 22, REST, 18, gap=0)
        ui.text(str(when.day), top, 14, theme.AMBER if today else theme.MUTED, True)
        if not game:
            if others := len(self.career.games.where("day", when)):
                ui.text(cells.matches(others), foot, 12, theme.mix(theme.ROW, theme.MUTED, 0.7))
            return
        ours = game.home if game.home in self.office.teams else game.away
        opponent = self.career.clubs[cells.opponent(game, ours)]
        result = cells.score_for(game, ours) or cells.venue(game, ours)
        ui.text(result, top, 14, cells.result_colour(game, ours), bool(game.score), "right")
        picture, name = across(middle, 34, REST, gap=8)
        crest(ui, picture, opponent)
        lines = min(len(ui.lines(team_name(opponent), name.w, 14, True)), 2)
        ui.paragraph(team_name(opponent), centred(name, REST, 20 * lines), 14, bold=True)
        ui.text(games.competition_name(self.office, game.competition), foot, 12, theme.MUTED)

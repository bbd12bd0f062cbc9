"""Any club or national team: its squad, its season and its past."""

from functools import partial

from pygame import FRect

from game.career import nations
from game.career.competitions import views
from game.career.competitions.records import Finish
from game.mods.language import _, team_name
from game.render.layout import REST, across, down
from game.render.profiles import HEAD, team_head, team_page
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, tabs
from game.scenes.career import cells, games
from game.scenes.career.board import level_of
from game.scenes.career.managers import draw_titles
from game.scenes.career.office import Office, Page
from game.scenes.career.squad import season_lines
from game.world.overall import team_overall
from game.world.people import Player


def finish_in_words(finish: Finish) -> str:
    return _("{count} of {limit}").format(count=finish.place, limit=finish.of)


class TeamPage(Page):
    focus = "tab/squad"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.tab = "squad"

    def title(self) -> str:
        return _("Team")

    def buttons(self) -> list[Button]:
        manager = self.career.manager_of(self.subject)
        visit = partial(self.office.visit, f"manager:{manager.id}") if manager else None
        return [Button("manager", _("Manager"), visit)]

    def _squad(self) -> list[Player]:
        if self.career.clubs[self.subject].national:
            return nations.called_up(self.career, self.subject)
        return self.career.squad(self.subject)

    def draw(self, ui: Ui, area: FRect) -> None:
        career, office, club = self.career, self.office, self.career.clubs[self.subject]
        head, body = down(area, 34, REST, gap=8)
        pages = {
            "squad": _("Squad"),
            "statistics": _("Statistics"),
            "games": _("Matches"),
            "history": _("History"),
        }
        tabs(ui, "tab", head, pages, self.tab, self.setter("tab"))
        squad = office.known(("squad", club.id), self._squad)
        league = "" if club.national else level_of(career, club)
        if self.tab == "squad":
            rival, manager = career.clubs.get(club.enemy_team), career.manager_of(club.id)
            more = [(_("Enemy team"), team_name(rival))] if rival else []
            team_page(
                ui, body, club, squad, manager, lambda p: office.visit_player(p.id), league, more
            )
            return
        top, lower = down(body, HEAD, REST)
        team_head(ui, top, club, league, team_overall(squad) if squad else 0)
        if self.tab == "games":
            season = office.games_of(club.id)
            self.scroll_once(ui, "season", sum(bool(game.score) for game in season) - 6)
            table = games.own_games(ui, office, "season", season, [club.id], wide=True)
            table.draw(ui, cells.list_panel(ui, lower))
        elif self.tab == "statistics":
            self._draw_statistics(ui, cells.list_panel(ui, lower), squad)
        else:
            self._draw_history(ui, lower)

    def _draw_statistics(self, ui: Ui, area: FRect, squad: list[Player]) -> None:
        lines = season_lines(self.office, self.subject)
        columns = [*cells.who(self.career), *cells.averages(lambda p: lines.get(p.id))]
        rows = sorted(squad, key=lambda p: -lines[p.id].per_game("pts") if p.id in lines else 1)
        table = Table("figures", columns, rows, lambda p: self.office.visit_player(p.id))
        table.fill(ui, area, 28, 38)

    def _draw_history(self, ui: Ui, area: FRect) -> None:
        office, team = self.office, self.subject
        left, right = across(area, REST, 440)
        finishes = office.known(("finishes", team), partial(views.finishes, self.career, team))
        columns: list[Column[Finish]] = [
            Column(_("Season"), 90, lambda finish: cells.season_name(finish.season)),
            Column(
                _("Competition"), REST, lambda it: games.competition_name(office, it.competition)
            ),
            Column(_("Finish"), 120, finish_in_words, "right"),
        ]
        table = Table("finishes", columns, finishes[::-1], empty=_("None yet."))
        table.press = lambda finish: office.visit(
            f"competition:{finish.competition};{finish.season}"
        )
        table.draw(ui, cells.list_panel(ui, left))
        titles = office.known(("titles", team), partial(views.honours, self.career, team=team))
        draw_titles(ui, office, right, titles[::-1])

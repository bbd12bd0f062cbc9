"""The world ranking of managers, and one manager's record."""

from functools import partial

from pygame import FRect

from game.career.boards import scores
from game.career.boards.records import Spell
from game.career.competitions import views
from game.career.competitions.records import Honour
from game.mods.language import _, day, number
from game.render import theme
from game.render.fields import search_field
from game.render.layout import REST, across, down
from game.render.profiles import country, manager_page
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import switch
from game.scenes.career import cells, games
from game.scenes.career.office import Office, Page
from game.world.people import Manager
from game.world.spelling import plain


def matching(office: Office, managers: list[Manager], words: str) -> list[Manager]:
    """By his name or his teams'."""
    wanted, clubs = list(map(plain, words.split())), office.career.clubs

    def fits(manager: Manager) -> bool:
        names = plain(" ".join((manager.name, *(clubs[t].name for t in scores.teams_of(manager)))))
        return all(word in names for word in wanted)

    return list(filter(fits, managers)) if wanted else managers


def team_columns(ui: Ui, office: Office) -> list[Column[Manager]]:
    career = office.career
    columns: list[Column[Manager]] = [
        cells.team_column(ui, career, lambda m: m.team, 260, _("Club"), "–")
    ]
    if not career.clock.league:
        title = _("National team")
        columns.append(cells.team_column(ui, career, lambda m: m.national_team, 190, title))
    return columns


class RankingPage(Page):
    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.words, self.humans_only = "", False

    def title(self) -> str:
        return _("World ranking")

    def advice(self) -> str:
        return _("Wins and high finishes score points, the more so in the great competitions.")

    def _find(self) -> list[Manager]:
        ranked = scores.ranking(self.career)
        ranked = [m for m in ranked if m.id in self.career.humans] if self.humans_only else ranked
        return matching(self.office, ranked, self.words)

    def draw(self, ui: Ui, area: FRect) -> None:
        office = self.office
        head, body = down(cells.list_panel(ui, area), 36, REST, gap=8)
        field, only, _rest = across(head, 340, 260, REST)
        search_field(ui, "text", field, self.words, self.setter("words"))
        switch(
            ui, "humans", only, _("Human managers"), self.humans_only, self.setter("humans_only")
        )
        rows = office.known(("ranking", self.words, self.humans_only), self._find)
        columns: list[Column[Manager]] = [
            Column("", 48, lambda m: number(m.world_rank) if m.world_rank else "–", "right"),
            Column(
                _("Manager"),
                REST,
                lambda manager: manager.name,
                order=lambda manager: manager.last_name,
                colour=lambda m: theme.AMBER if m.id in self.career.humans else theme.TEXT,
            ),
            cells.muted(_("Nationality"), 150, lambda manager: country(manager.nationality)),
            *team_columns(ui, office),
            cells.count(_("Season score"), 120, lambda manager: manager.season_score),
            cells.count(_("Career score"), 120, lambda manager: manager.career_score),
        ]
        own = next((n for n, manager in enumerate(rows) if manager.id == office.human), 0)
        own = own if office.manager.world_rank else 0
        self.scroll_once(ui, "ranking", own - 9, (self.words, self.humans_only))
        table = Table("ranking", columns, rows, lambda m: office.visit(f"manager:{m.id}"))
        table.chosen, table.empty = lambda m: m.id == office.human, _("Nothing found.")
        table.draw(ui, body)


class ManagerPage(Page):
    def title(self) -> str:
        return _("Manager")

    def _titles(self, spells: list[Spell]) -> list[Honour]:
        teams = dict.fromkeys(spell.team for spell in spells)
        won = (honour for team in teams for honour in views.honours(self.career, team=team))
        return sorted((h for h in won if h.manager == self.subject), key=lambda h: -h.season)

    def draw(self, ui: Ui, area: FRect) -> None:
        career, office = self.career, self.office
        manager, club = career.managers[self.subject], career.clubs.get
        rest = manager_page(ui, area, manager, club(manager.team), club(manager.national_team))
        left, right = across(rest, REST, (rest.w - 2 * theme.GAP) / 3)
        spells = office.known(("spells", manager.id), partial(scores.spells, career, manager.id))
        columns: list[Column[Spell]] = [
            cells.team_column(ui, career, lambda spell: spell.team),
            Column(_("Arrived"), 110, lambda spell: day(spell.start)),
            Column(_("Departed"), 110, lambda spell: day(spell.end) if spell.end else "–"),
            cells.muted("", 110, lambda spell: spell.ending.label if spell.ending else ""),
            cells.count(cells.result_letter(True), 44, lambda spell: spell.won),
            cells.count(cells.result_letter(False), 44, lambda spell: spell.lost),
        ]
        table = Table("spells", columns, spells[::-1], lambda spell: office.visit_team(spell.team))
        table.draw(ui, cells.list_panel(ui, left, _("Jobs")))
        titles = office.known(("titles", manager.id), partial(self._titles, spells))
        draw_titles(ui, office, right, titles)


def draw_titles(ui: Ui, office: Office, area: FRect, titles: list[Honour]) -> None:
    columns: list[Column[Honour]] = [
        cells.muted("", 72, lambda honour: cells.season_name(honour.season)),
        Column("", REST, lambda honour: games.competition_name(office, honour.competition)),
    ]
    table = Table("titles", columns, titles, empty=_("None yet."))
    table.draw(ui, cells.list_panel(ui, area, _("Titles")))

"""Any competition: its tables and brackets, matches, leaders, awards and champions."""

from functools import partial

from pygame import FRect

from game.career import awards, statistics
from game.career.awards import Award
from game.career.competitions import views
from game.career.competitions.records import Honour
from game.career.statistics import Line
from game.mods.language import _, country_name, figure, number
from game.render.crests import crest
from game.render.fields import picker
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table, dropdown
from game.render.ui import Ui
from game.render.widgets import panel, tabs
from game.scenes.career import cells, games, stages
from game.scenes.career.office import Office, Page

_LEADERS = 8


def awards_table(ui: Ui, office: Office, won: list[Award], wide: bool = True) -> Table[Award]:
    columns: list[Column[Award]] = [
        cells.muted("", 260 if wide else 190, lambda award: award.label),
        Column("", REST, lambda award: award.name),
        cells.team_column(ui, office.career, lambda award: award.team, REST if wide else 22, ""),
    ]
    if wide:
        columns.append(Column("", 60, lambda award: number(award.value, 1), "right"))
    table = Table("awards", columns, won, lambda award: office.visit_player(award.player))
    table.chosen = lambda award: award.team in office.teams
    table.empty = _("Awards are given when the season ends.")
    return table


class CompetitionPage(Page):
    """Its subject is a competition's id, which ";" and a season may follow."""

    focus = "competition"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.listed = {listed.id: listed for listed in views.listing(self.career)}
        self.own = [key for team in office.teams for key in views.of_team(self.career, team)]
        key, _semicolon, season = subject.partition(";")
        self.tab, self.season = "stages", self.career.season
        self._zoned = False  # a table with coloured places is on show
        self._choose(key or next(iter([*self.own, *self.listed])))
        self.season = int(season) if season else self.season

    def _choose(self, competition: str) -> None:
        self.competition, self.stage, self.sheet = competition, "", 0
        edition = views.edition_of(self.career, competition)
        self.season = edition.season if edition else self.career.season

    def title(self) -> str:
        return _("Competitions")

    def advice(self) -> str:
        if self._zoned:
            return _(
                "Green places go through · Blue places get another chance · Red places go down"
            )
        return ""

    def _names(self) -> dict[str, str]:
        others = sorted(self.listed, key=lambda key: self.listed[key].name)
        return {key: self.listed[key].name for key in (*self.own, *others)}

    def _notes(self) -> dict[str, str]:
        def note(listed: views.Listing) -> str:
            if listed.kind == "nations":
                return _("National teams")
            abroad = listed.kind == "international" or not listed.country
            return _("International") if abroad else country_name(listed.country)

        return {key: note(listed) for key, listed in self.listed.items()}

    def draw(self, ui: Ui, area: FRect) -> None:
        top, body = down(area, 60, REST)
        which, year, pages = across(centred(inset(panel(ui, top), -8, 0), REST, 38), 360, 130, REST)
        self._draw_choice(ui, which, year)
        drawn = {
            "stages": (_("Standings"), self._draw_stages),
            "games": (_("Matches"), self._draw_games),
            "leaders": (_("Leaders"), self._draw_leaders),
            "players": (_("Players"), self._draw_players),
            "awards": (_("Awards"), self._draw_awards),
            "history": (_("History"), self._draw_history),
        }
        labels = {key: label for key, (label, _draw) in drawn.items()}
        tabs(ui, "tab", pages, labels, self.tab, self.setter("tab"))
        self._zoned = False
        if self.season != self.career.season and self.tab == "games":
            cells.draw_nothing(ui, panel(ui, body), _("This is kept for the current season only."))
        else:
            drawn[self.tab][1](ui, body)

    def _draw_choice(self, ui: Ui, which: FRect, year: FRect) -> None:
        key, label = self.competition, self.listed[self.competition].name
        picker(ui, "competition", which, self._names, key, self._choose, self._notes, label=label)
        years = range(self.career.season, self.career.clock.first_season - 1, -1)
        seasons = {season: cells.season_name(season) for season in years}
        dropdown(ui, "season", year, seasons, self.season, self.setter("season"))

    def _draw_stages(self, ui: Ui, area: FRect) -> None:
        find = partial(views.stages, self.career, self.competition, self.season)
        found = stages.merged(self.office.known(("stages", self.competition, self.season), find))
        inside = cells.list_panel(ui, area)
        if not found:
            cells.draw_nothing(ui, inside, _("It has not been drawn for this season."))
            return
        stage = next((stage for stage in found if stage.id == self.stage), found[-1])
        sheets, self._zoned = stages.sheets(stage), bool(stage.tables)
        if len(found) > 1 or len(sheets) > 1:
            head, inside = down(inset(inside, 0, -4), 34, REST, gap=6)
            names = {each.id: each.name for each in found}
            spare = tabs(ui, "stage", head, names, stage.id, self.setter("stage"))
            if len(sheets) > 1:
                menu = across(spare, REST, 300)[1]
                labels = {number: name for number, (name, _part) in enumerate(sheets)}
                dropdown(ui, "sheet", menu, labels, self.sheet % len(sheets), self.setter("sheet"))
        stages.draw(ui, self.office, inside, sheets[self.sheet % len(sheets)][1])

    def _draw_games(self, ui: Ui, area: FRect) -> None:
        listed = self.office.known(
            ("fixtures", self.competition),
            lambda: sorted(
                self.career.games.where("competition", self.competition), key=lambda g: g.day
            ),
        )
        played = sum(game.score is not None for game in listed)
        self.scroll_once(ui, "fixtures", played - 9, self.competition)
        games.all_games(ui, self.office, "fixtures", listed).draw(ui, cells.list_panel(ui, area))

    def _draw_leaders(self, ui: Ui, area: FRect) -> None:
        figures = {
            "pts": _("Points"),
            "reb": _("Rebounds"),
            "ast": _("Assists"),
            "stl": _("Steals"),
            "blk": _("Blocks"),
            "fg3_pct": _("Three-point %"),
        }
        places = (
            place for row in down(area, REST, REST) for place in across(row, REST, REST, REST)
        )
        for place, (name, title) in zip(places, figures.items(), strict=True):
            self._draw_best(ui, cells.list_panel(ui, place, title), name)

    def _draw_best(self, ui: Ui, area: FRect, name: str) -> None:
        career, office = self.career, self.office
        find = partial(statistics.leaders, career, self.competition, name, _LEADERS, self.season)
        lines = office.known(("leaders", self.competition, self.season, name), find)
        spec = ".1%" if name.endswith("_pct") else ".1f"
        columns: list[Column[Line]] = [
            Column("", 22, paint=lambda cell, line: crest(ui, cell, career.clubs[line.team])),
            Column("", REST, lambda line: line.name),
            cells.muted("", 48, lambda line: career.clubs[line.team].short_name),
            Column("", 60, lambda line: figure(line.per_game(name), spec), "right"),
        ]
        table = Table(f"best {name}", columns, lines, lambda line: office.visit_player(line.player))
        table.chosen, table.empty = lambda line: line.team in office.teams, _("None yet.")
        table.row_height = min(area.h / _LEADERS, 40)
        table.draw(ui, area)

    def _draw_players(self, ui: Ui, area: FRect) -> None:
        def find() -> list[Line]:
            lines = statistics.totals(self.career, self.competition, season=self.season)
            return sorted(statistics.by_player(lines), key=lambda line: -line.per_game("pts"))

        columns: list[Column[Line]] = [
            Column(_("Player"), REST, lambda line: line.name, order=lambda line: line.name),
            cells.team_column(ui, self.career, lambda line: line.team),
            *cells.line_averages(),
        ]
        lines = self.office.known(("players", self.competition, self.season), find)
        table = Table("players", columns, lines, lambda line: self.office.visit_player(line.player))
        table.chosen, table.empty = lambda line: line.team in self.office.teams, _("None yet.")
        table.draw(ui, cells.list_panel(ui, area))

    def _draw_awards(self, ui: Ui, area: FRect) -> None:
        find = partial(awards.of, self.career, self.competition, self.season)
        won = self.office.known(("awards", self.competition, self.season), find)
        awards_table(ui, self.office, won).fill(ui, cells.list_panel(ui, area), 32, 48)

    def _draw_history(self, ui: Ui, area: FRect) -> None:
        def show(honour: Honour) -> None:
            self.season, self.tab, self.stage = honour.season, "stages", ""

        career = self.career
        find = partial(views.honours, career, self.competition)
        columns: list[Column[Honour]] = [
            Column(_("Season"), 100, lambda honour: cells.season_name(honour.season)),
            cells.team_column(ui, career, lambda honour: honour.champion, title=_("Champion")),
            cells.muted(_("Manager"), REST, lambda honour: honour.manager_name),
            cells.team_column(ui, career, lambda honour: honour.runner_up, title=_("Runner-up")),
        ]
        honours = self.office.known(("honours", self.competition), find)[::-1]
        table = Table("honours", columns, honours, show, row_height=36, empty=_("None yet."))
        table.draw(ui, cells.list_panel(ui, area))

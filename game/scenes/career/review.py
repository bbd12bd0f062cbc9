"""A season that has ended: how the manager's teams did, and who won what."""

from datetime import date
from functools import partial

from pygame import FRect

from game.career import awards, statistics
from game.career.boards import scores
from game.career.career import FIRST_DAY
from game.career.club.records import Books
from game.career.competitions import views
from game.career.competitions.records import Finish, Honour
from game.career.records import Game
from game.career.statistics import Line
from game.mods.language import _, money, pgettext, team_name
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, down
from game.render.profiles import head, manager_facts
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import panel
from game.scenes.career import cells, games
from game.scenes.career.competition import awards_table
from game.scenes.career.office import Office, Page
from game.scenes.career.team import finish_in_words


class ReviewPage(Page):
    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        career, self.season = self.career, int(subject)
        start, end = (date(self.season + later, *FIRST_DAY) for later in (0, 1))
        spells = scores.spells(career, office.human)
        held = [spell.team for spell in spells if spell.start < end and (spell.end or end) > start]
        self.teams = sorted(dict.fromkeys(reversed(held)), key=lambda t: career.clubs[t].national)
        finishes = (finish for team in self.teams for finish in views.finishes(career, team))
        self.finishes = sorted(
            (finish for finish in finishes if finish.season == self.season),
            key=lambda it: (self.teams.index(it.team), it.competition not in career.leagues),
        )
        order = [listed.id for listed in views.listing(career)]
        honours = career.history(Honour, season=self.season)
        self.honours = sorted(honours, key=lambda honour: order.index(honour.competition))
        self.main = next((finish.competition for finish in self.finishes), order[0])

    def title(self) -> str:
        return _("Season review")

    def note(self) -> str:
        return cells.season_name(self.season)

    def advice(self) -> str:
        return _("The new season has begun. Look over your squad, and press Continue.")

    def draw(self, ui: Ui, area: FRect) -> None:
        office = self.office
        top, figures, body = down(area, 120, 76, REST)
        self._draw_head(ui, top)
        cells.draw_figures(ui, figures, office.known(("review", self.season), self._figures))
        left, middle, right = across(body, REST, REST, REST)
        name = games.competition_name(office, self.main)
        team = next(iter(self.teams), "")
        if standings := games.own_standings(office, team, self.main, self.season):
            games.draw_excerpt(ui, office, cells.list_panel(ui, left, name), standings, team)
        else:
            cells.draw_nothing(ui, panel(ui, left, name), _("You were in no table."))
        find = partial(awards.of, self.career, self.main, self.season)
        won = awards_table(
            ui, office, office.known(("awards", self.main, self.season), find), False
        )
        won.fill(ui, cells.list_panel(ui, middle, _("Awards")), 28, 40)
        ours, rest = down(right, 56 + 32 * min(max(len(self.finishes), 1), 4), REST)
        self._draw_finishes(ui, cells.list_panel(ui, ours, _("Where you finished")))
        if len(self.honours) > 1:
            rest, champions = down(rest, REST, min(56 + 32 * len(self.honours), rest.h - 158))
            self._draw_champions(ui, cells.list_panel(ui, champions, _("Champions")))
        self._draw_best(ui, cells.list_panel(ui, rest, _("Best players")), team)

    def _draw_best(self, ui: Ui, area: FRect, team: str) -> None:
        def find() -> list[Line]:
            lines = statistics.totals(self.career, team=team, season=self.season) if team else []
            return sorted(statistics.by_player(lines), key=lambda line: -line.game_score)

        columns: list[Column[Line]] = [
            Column(_("Player"), REST, lambda line: line.name),
            *cells.line_averages(brief=True)[1:],
        ]
        lines = self.office.known(("best", self.season), find)
        Table("best", columns, lines, lambda it: self.office.visit_player(it.player)).draw(ui, area)

    def _draw_head(self, ui: Ui, area: FRect) -> None:
        clubs = self.career.clubs
        ours = [honour for honour in self.honours if honour.manager == self.office.human]
        title = next(iter(ours or [h for h in self.honours if h.competition == self.main]), None)
        if not title:
            cells.draw_nothing(ui, panel(ui, area), _("The season is over."))
            return
        champion = clubs[title.champion]
        words = _("You are the champions!") if ours else _("{team} are the champions")
        notes = games.competition_name(self.office, title.competition), title.manager_name
        emblem = partial(crest, ui, club=champion)
        head(ui, area, emblem, words.format(team=team_name(champion)), notes, [])

    def _figures(self) -> list[tuple[str, str, theme.Colour]]:
        career, figures = self.career, []
        standing = manager_facts(self.office.manager)[::2]  # his rank and career score
        for team in self.teams[:1]:
            played = career.history(Game, team, self.season)
            won = sum(game.winner == team for game in played)
            record = _("Won {won}, lost {lost}").format(won=won, lost=len(played) - won)
            figures.append((team_name(career.clubs[team]), record, theme.TEXT))
            for books in career.history(Books, team, self.season):
                profit = books.income - books.spending
                label = _("Profit") if profit >= 0 else pgettext("money", "Loss")
                figures.append(
                    (label, money(abs(profit)), theme.RED if profit < 0 else theme.GREEN)
                )
        return figures + [(label, value, theme.TEXT) for label, value in standing]

    def _visit(self, result: Finish | Honour) -> None:
        self.office.visit(f"competition:{result.competition};{self.season}")

    def _draw_finishes(self, ui: Ui, area: FRect) -> None:
        columns: list[Column[Finish]] = [
            cells.team_column(ui, self.career, lambda finish: finish.team, 22, ""),
            Column("", REST, lambda it: games.competition_name(self.office, it.competition)),
            Column(
                "",
                90,
                finish_in_words,
                "right",
                colour=lambda it: theme.AMBER if it.place == 1 else theme.TEXT,
            ),
        ]
        Table("finishes", columns, self.finishes, self._visit).draw(ui, area)

    def _draw_champions(self, ui: Ui, area: FRect) -> None:
        columns: list[Column[Honour]] = [
            cells.muted("", 170, lambda it: games.competition_name(self.office, it.competition)),
            cells.team_column(ui, self.career, lambda honour: honour.champion, title=""),
        ]
        table = Table("champions", columns, self.honours, self._visit, empty=_("None yet."))
        table.chosen = lambda honour: honour.champion in self.teams
        table.draw(ui, area)

"""The first page: the next match, what needs doing, and how things stand."""

from functools import partial

from pygame import FRect

from game.career import inbox, matchday
from game.career.boards import confidence
from game.career.club import contracts, money, squads, transfers
from game.career.competitions import views
from game.mods.language import _, day, ngettext, pgettext
from game.mods.language import money as dollars
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.profiles import facts
from game.render.table import Column, Table
from game.render.ui import Control, Ui
from game.render.widgets import lit, panel
from game.scenes.career import cells, decisions, games, match
from game.scenes.career.board import draw_confidence
from game.scenes.career.inbox import letters_table
from game.scenes.career.office import Page

_MISSED = 8  # a player among the club's best so many is pointed out if he does not dress
Note = tuple[str, str, bool]  # what it says, its link, and whether Continue waits for it


class HomePage(Page):
    def title(self) -> str:
        return pgettext("page", "Overview")

    def note(self) -> str:
        return _("Season {season}").format(season=cells.season_name(self.career.season))

    def advice(self) -> str:
        return _("Continue leads to your next match or decision. Everything else is up to you.")

    def draw(self, ui: Ui, area: FRect) -> None:
        main, aside = across(area, REST, 400)
        upper, lower = down(main, 196, REST)
        table, right = across(lower, REST, REST)
        results, letters = down(right, 274, REST)
        notes, board, cash = down(aside, REST, 196, 208)
        self._draw_next(ui, upper)
        self._draw_notes(ui, notes)
        self._draw_table(ui, table)
        self._draw_results(ui, results)
        self._draw_letters(ui, letters)
        self._draw_board(ui, board)
        self._draw_money(ui, cash)

    def _link(self, ui: Ui, name: str, area: FRect, link: str, title: str, note: str = "") -> FRect:
        """A panel that leads to its page."""
        hovered = ui.add(Control(name, area, partial(self.office.visit, link)))
        inside = panel(ui, area, title, note)
        if hovered:
            ui.box(area, lit(theme.LINE, True), 10, outline=1)
        return inside

    def _draw_next(self, ui: Ui, area: FRect) -> None:
        if game := self.office.next_game:
            inside = self._link(ui, "next", area, f"preview:{game.id}", "")
            games.draw_card(ui, self.office, inset(inside, 0, 4), game, links=False)
        elif self.office.teams:
            cells.draw_nothing(ui, panel(ui, area), _("No match is arranged for now."))
        else:
            words = _("You are out of work. Apply for a job, or press Continue and wait for one.")
            cells.draw_nothing(ui, self._link(ui, "next", area, "jobs:", ""), words)

    def _notes(self) -> list[Note]:
        matters = map(decisions.matter, self.office.own_waits)
        notes = list(dict.fromkeys((matter.words, matter.link, True) for matter in matters))
        if club := self.office.club:
            notes += [(words, link, False) for words, link in self._about_the_club(club.id)]
        if self.career.season > self.career.clock.first_season:
            notes.append(
                (_("Look back at last season."), f"review:{self.career.season - 1}", False)
            )
        return notes

    def _about_the_club(self, club: str) -> list[tuple[str, str]]:
        career, notes = self.career, []
        squad, window = career.squad(club), transfers.window(career)
        if hurt := sum(player.id in career.injuries for player in squad):
            words = ngettext("{count} player is injured.", "{count} players are injured.", hurt)
            notes.append((words.format(count=hurt), "squad:"))
        side = matchday.team(career, club)
        if dressed := matchday.plan(career, side).dressed:
            words = _("Your match plan leaves out {player}.")
            missed = [player for player in side.players[:_MISSED] if player.id not in dressed]
            notes += [(words.format(player=player.name), "plan:") for player in missed[:1]]
        if ending := len(contracts.expiring(career, club)):
            words = ngettext(
                "{count} contract ends this season.", "{count} contracts end this season.", ending
            )
            notes.append((words.format(count=ending), "contracts:"))
        if (room := squads.sizes(career, club)[1] - len(squad)) > 0:
            words = ngettext(
                "There is room for {count} more player.",
                "There is room for {count} more players.",
                room,
            )
            notes.append((words.format(count=room), "market:"))
        if window.open:
            words = _("Transfers are open until {day}.")
            notes.append((words.format(day=day(window.until, "MMMd")), "market:"))
        return notes

    def _follow(self, note: Note) -> None:
        if note[1] == "plan:":
            match.open_plan(self.office, self.office.manager.team)
        else:
            self.office.visit(note[1])

    def _draw_notes(self, ui: Ui, area: FRect) -> None:
        def paint(cell: FRect, note: Note) -> None:
            dot, words = across(cell, 10, REST, gap=8)
            ui.disc(dot.center, 4, theme.AMBER if note[2] else theme.LINE)
            ui.text(note[0], words, 14.5, theme.AMBER if note[2] else theme.TEXT, note[2])

        notes = self.office.known("notes", self._notes)
        table = Table("notes", [Column("", REST, paint=paint)], notes, row_height=36)
        table.press, table.empty = self._follow, _("Nothing for now.")
        table.draw(ui, cells.list_panel(ui, area, _("On your desk")))

    def _entries(self) -> list[tuple[str, str]]:
        """His teams and their competitions, with that of the next match first."""
        game = self.office.next_game
        found = [
            (team, key) for team in self.office.teams for key in views.of_team(self.career, team)
        ]
        return sorted(found, key=lambda entry: not game or entry[1] != game.competition)

    def _draw_table(self, ui: Ui, area: FRect) -> None:
        for team, competition in self.office.known("entries", self._entries):
            if standings := games.own_standings(self.office, team, competition):
                inside = cells.list_panel(ui, area, views.name(self.career, competition))
                games.draw_excerpt(ui, self.office, inside, standings, team)
                return
        cells.draw_nothing(ui, panel(ui, area), _("You are in no table just now."))

    def _draw_results(self, ui: Ui, area: FRect) -> None:
        teams = self.office.teams
        season = self.office.games_of(*teams)
        played = sum(game.score is not None for game in season)
        first = max(min(played - 4, len(season) - 6), 0)
        table = games.own_games(ui, self.office, "games", season[first : first + 6], teams, False)
        won = sum(game.winner in teams for game in season)
        record = _("Won {won}, lost {lost}").format(won=won, lost=played - won)
        table.draw(ui, cells.list_panel(ui, area, _("Matches"), record if played else ""))

    def _draw_letters(self, ui: Ui, area: FRect) -> None:
        inside = cells.list_panel(ui, area, _("Inbox"))
        letters = inbox.letters(self.career, self.office.human)[: int(inside.h / 34)]
        table = letters_table(ui, letters, lambda letter: self.office.visit(f"inbox:{letter.id}"))
        table.row_height = 34
        table.draw(ui, inside)

    def _draw_board(self, ui: Ui, area: FRect) -> None:
        inside = self._link(ui, "board", area, "board:", _("The board"))
        if teams := self.office.teams:
            mood, aim = down(inside, 52, REST)
            draw_confidence(ui, mood, self.career, teams[0])
            ui.paragraph(confidence.expectation(self.career, teams[0]), aim, 14, theme.MUTED)
        else:
            cells.draw_nothing(ui, inside, _("Out of work"))

    def _draw_money(self, ui: Ui, area: FRect) -> None:
        if not (club := self.office.club):
            cells.draw_nothing(ui, panel(ui, area, _("Finances")), _("You have no club."))
            return
        rows = [
            (_("Balance"), money.books(self.career, club.id).balance),
            (_("Wage bill"), money.wage_bill(self.career, club.id)),
            (_("Left for wages"), money.wage_room(self.career, club.id)),
            (_("Left for fees"), money.funds(self.career, club.id)),
        ]
        inside = self._link(ui, "money", area, "money:", _("Finances"))
        facts(ui, inside, [(label, dollars(amount)) for label, amount in rows])

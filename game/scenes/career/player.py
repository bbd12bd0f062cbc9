"""One player: his ratings, his seasons, and what the manager can do about him."""

from functools import partial

from pygame import FRect

from game.career import awards, statistics
from game.career.awards import Award
from game.career.club import contracts, development, draft, offers, prices
from game.career.club.records import Farewell, Retired
from game.career.statistics import Line
from game.mods.language import _, figure, money, pgettext, team_name
from game.mods.problems import BadInputError
from game.render.layout import REST, down
from game.render.profiles import HEAD, player_head, player_page
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, tabs
from game.scenes.career import cells, games
from game.scenes.career.office import Office, Page
from game.scenes.career.talks import RenewalScene, SigningScene, ask_to_draft
from game.world.people import Player


class PlayerPage(Page):
    focus = "deal"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.retired = None
        if subject not in self.career.players:
            gone = (farewell.player for farewell in self.career.history(Retired, subject))
            self.retired = next((player for player in gone if player.id == subject), None)
            if not self.retired:
                raise BadInputError(_("He has left the game."))
        self.tab = "record" if self.retired else "profile"

    @property
    def player(self) -> Player:
        return self.retired or self.career.players[self.subject]

    def title(self) -> str:
        return _("Player")

    def note(self) -> str:
        if self.retired:
            return _("He has retired.")
        if self.subject in self.career.table(Farewell):
            return _("{name} is retiring at the end of the season.").format(name=self.player.name)
        return cells.injury(self.career, self.player)

    def buttons(self) -> list[Button]:
        office, player, club = self.office, self.player, self.office.club
        visit = [Button("club", _("His club"), partial(office.visit_team, player.team))]
        if self.retired or not club:
            return visit if player.team else []
        if player.team == club.id:
            return self._for_our_own()
        if player in office.known("prospects", partial(draft.prospects, self.career)):
            pick = partial(ask_to_draft, office, player)
            return [Button("deal", _("Draft him"), pick, primary=True)]
        label = _("Make an offer") if player.team else _("Offer a contract")
        talk = Button(
            "deal", label, lambda: office.stage.push(SigningScene(office, player)), primary=True
        )
        return [*visit, talk] if player.team else [talk]

    def _for_our_own(self) -> list[Button]:
        office, player = self.office, self.player
        listed = offers.is_listed(self.career, player.id)
        relist = partial(office.act, partial(offers.put_up, self.career, player.id, not listed))
        about = _("Clubs are likelier to bid for a player who is for sale.")
        return [
            Button("release", _("Release"), self._ask_to_release),
            Button("list", _("Keep him") if listed else _("Put up for sale"), relist, hint=about),
            Button(
                "deal", _("New contract"), lambda: office.stage.push(RenewalScene(office, player))
            ),
        ]

    def _ask_to_release(self) -> None:
        player, terms = self.player, contracts.severance(self.career, self.subject)
        if terms.refusal:
            raise BadInputError(terms.refusal)
        self.office.ask(
            _("Release {player}?").format(player=player.name),
            _("Paying off his contract costs {fee}.").format(fee=money(terms.fee)),
            _("Release"),
            partial(contracts.release, self.career, player.id),
        )

    def draw(self, ui: Ui, area: FRect) -> None:
        player, club = self.player, self.career.clubs.get(self.player.team)
        head, body = down(area, 34, REST, gap=8)
        views = {"profile": _("Profile"), "record": _("Statistics")}
        tabs(ui, "tab", head, views, self.tab, self.setter("tab"))
        if self.tab == "profile":
            player_page(ui, body, player, club, self._more())
            return
        top, lower = down(body, HEAD, REST)
        player_head(ui, top, player, club)
        honours = self.office.known(
            ("awards", player.id), lambda: awards.of(self.career, player=player.id)[::-1]
        )
        record, won = (
            down(lower, REST, min(len(honours), 4) * 32 + 56) if honours else (lower, None)
        )
        self._draw_seasons(ui, cells.list_panel(ui, record))
        if won:
            self._draw_awards(ui, cells.list_panel(ui, won, _("Awards")), honours)

    def _lines(self) -> list[Line]:
        find = partial(statistics.of_player, self.career, self.subject)
        return self.office.known(("seasons", self.subject), find)

    def _more(self) -> list[tuple[str, str]]:
        career, player, rows = self.career, self.player, []
        if player.team and not self.retired:
            rows.append((_("Value"), money(prices.value(career, player))))
            if gained := round(development.progress(career, player), 1):
                rows.append((_("Progress this season"), figure(gained, "+.1f")))
        if now := [line for line in self._lines() if line.season == career.season]:
            line = statistics.summed(now)
            rows.append((_("Points per match"), figure(line.per_game("pts"), ".1f")))
        if last := next(filter(None, map(career.clubs.get, player.previous_teams[::-1])), None):
            rows.append((_("Previous team"), team_name(last)))
        return rows

    def _draw_seasons(self, ui: Ui, area: FRect) -> None:
        lines = self._lines()
        total = statistics.summed(lines) if len(lines) > 1 else None

        def season(line: Line) -> str:
            return pgettext("totals", "Career") if line is total else cells.season_name(line.season)

        def competition(line: Line) -> str:
            return "" if line is total else games.competition_name(self.office, line.competition)

        columns: list[Column[Line]] = [
            Column(_("Season"), 80, season, order=lambda line: line.season),
            cells.team_column(ui, self.career, lambda line: "" if line is total else line.team),
            cells.muted(_("Competition"), 220, competition),
            *cells.line_averages(),
        ]
        table = Table("seasons", columns, lines[::-1], total=total, row_height=34)
        table.empty = _("He has not played yet.")
        table.draw(ui, area)

    def _draw_awards(self, ui: Ui, area: FRect, honours: list[Award]) -> None:
        columns: list[Column[Award]] = [
            Column("", 80, lambda award: cells.season_name(award.season)),
            Column("", 320, lambda award: award.label),
            cells.muted("", REST, lambda it: games.competition_name(self.office, it.competition)),
        ]
        Table("awards", columns, honours).draw(ui, area)

"""The club's players: their condition, ratings, figures and contracts."""

from functools import partial

from pygame import FRect

from game.career import statistics
from game.career.club import money, offers, prices, squads
from game.career.club.records import Farewell
from game.career.statistics import Line
from game.mods.language import _
from game.mods.language import money as dollars
from game.render import players, theme
from game.render.layout import REST, down, inset
from game.render.profiles import seasons
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, tabs
from game.scenes.career import cells
from game.scenes.career.office import Office, TeamsPage
from game.scenes.career.talks import RenewalScene
from game.world.overall import overall
from game.world.people import Player


def season_lines(office: Office, team: str) -> dict[str, Line]:
    """By player, over all of the team's competitions."""

    def add_up() -> dict[str, Line]:
        lines = statistics.by_player(statistics.totals(office.career, team=team))
        return {line.player: line for line in lines}

    return office.known(("lines", team), add_up)


class SquadPage(TeamsPage):
    focus = "squad/0"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.tab = subject or "condition"

    def title(self) -> str:
        return _("Squad")

    def advice(self) -> str:
        if self.tab == "contracts":
            return _("Press a player to talk about a new contract")
        return _("Press a player for his page · Press a heading to sort by it")

    def buttons(self) -> list[Button]:
        club = partial(self.office.visit_team, self.team)
        return [Button("club", _("The club"), club)]

    def draw(self, ui: Ui, area: FRect) -> None:
        squad = sorted(self.career.squad(self.team), key=overall, reverse=True)
        top, body = down(area, 76, REST)
        self._draw_totals(ui, top, squad)
        head, rows = down(inset(cells.list_panel(ui, body), 0, -4), 34, REST, gap=6)
        views = {
            "condition": _("Condition"),
            "ratings": _("Ratings"),
            "statistics": _("Statistics"),
            "contracts": _("Contracts"),
        }
        tabs(ui, "tab", head, views, self.tab, self.setter("tab"))
        columns = [
            Column("", 24, lambda p: str(p.number), "centre", colour=lambda _p: theme.MUTED),
            *cells.who(self.career, nationality=self.tab in ("condition", "contracts")),
            cells.rating(ui),
            *self._columns(),
        ]
        Table("squad", columns, squad, self._press).fill(ui, rows, 28, 42)

    def _press(self, player: Player) -> None:
        if self.tab == "contracts":
            self.office.stage.push(RenewalScene(self.office, player))
        else:
            self.office.visit_player(player.id)

    def _draw_totals(self, ui: Ui, area: FRect, squad: list[Player]) -> None:
        career, club = self.career, self.career.clubs[self.team]
        share, limit = _("{count} of {limit}"), club.foreigners_allowed
        most, foreign = squads.sizes(career, club.id)[1], len(squads.foreigners(career, club.id))
        foreigners = str(foreign) if limit is None else share.format(count=foreign, limit=limit)
        room = money.wage_room(career, club.id)
        figures = [
            (_("Players"), share.format(count=len(squad), limit=most), theme.TEXT),
            (_("Foreigners"), foreigners, theme.TEXT),
            (_("Cohesion"), share.format(count=club.cohesion, limit=20), theme.TEXT),
            (_("Wage bill"), dollars(money.wage_bill(career, club.id)), theme.TEXT),
            (_("Left for wages"), dollars(room), theme.GREEN if room > 0 else theme.RED),
        ]
        cells.draw_figures(ui, area, figures)

    def _columns(self) -> list[Column[Player]]:
        career, lines = self.career, season_lines(self.office, self.team)
        if self.tab == "ratings":
            return [players.rating_column(it, lambda p: p, 42) for it in players.skills()]
        if self.tab == "statistics":
            return cells.averages(lambda player: lines.get(player.id))
        if self.tab == "contracts":
            return [
                cells.potential(),
                cells.dollars(_("Wage"), lambda player: player.wage, 110),
                cells.dollars(_("Value"), partial(prices.value, career), 110),
                Column(
                    _("Contract"),
                    150,
                    self._contract,
                    "right",
                    lambda p: p.contract_years,
                    lambda p: theme.TEXT if p.contract_years > 1 else theme.AMBER,
                ),
            ]
        return [
            cells.potential(),
            *cells.condition(),
            *cells.averages(lambda player: lines.get(player.id), brief=True),
            cells.spacer(14),
            Column("", 270, self._standing, colour=self._standing_colour),
        ]

    def _contract(self, player: Player) -> str:
        if player.id in self.career.table(Farewell):
            return _("Retiring")
        return seasons(player.contract_years) if player.contract_years > 1 else _("Ends in June")

    def _standing(self, player: Player) -> str:
        career = self.career
        fit = self.office.known("eligible", lambda: squads.eligible(career, self.team))
        if player not in fit:
            return cells.injury(career, player) or _("Over the limit on foreigners")
        if player.id in career.table(Farewell):
            return _("Retiring")
        if offers.is_listed(career, player.id):
            return _("For sale")
        return _("Still settling in") if player.new_player else ""

    def _standing_colour(self, player: Player) -> theme.Colour:
        return theme.RED if player.id in self.career.injuries else theme.MUTED

"""Looking for players."""

from dataclasses import astuple, dataclass
from functools import partial

from pygame import FRect

from game.career.club import contracts, market, money, transfers
from game.career.club.records import Terms
from game.mods.language import _, day
from game.mods.language import money as dollars
from game.render import players
from game.render.fields import search_field
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Table, dropdown
from game.render.ui import Ui
from game.render.widgets import panel, segments, switch
from game.scenes.career import cells
from game.scenes.career.office import Office, TeamsPage
from game.world.people import POSITIONS, Player

_AGES = {"any": None, "young": (0, 22), "prime": (23, 29), "old": (30, 99)}


@dataclass
class Search:
    text: str = ""
    position: str = ""
    status: str = "any"
    age: str = "any"
    within_means: bool = True
    home_grown: bool = False


class MarketPage(TeamsPage):
    focus = "found/0"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.search = office.scene.ui.remember("market", Search)  # from one visit to the next

    def _narrow(self, name: str, value: object) -> None:
        setattr(self.search, name, value)
        Table.to_top(self.office.scene.ui, "found")

    def title(self) -> str:
        return _("Market")

    def note(self) -> str:
        window = transfers.window(self.career)
        words = _("Transfers are open until {day}.")
        if not window.open:
            words = _("Transfers open on {day}. Free agents can sign at any time.")
        return words.format(day=day(window.until, "MMMd"))

    def advice(self) -> str:
        return _("You have {wages} left for wages, and {fees} for fees").format(
            wages=dollars(money.wage_room(self.career, self.team)),
            fees=dollars(money.funds(self.career, self.team)),
        )

    def _find(self) -> list[Player]:
        search = self.search
        return market.search(
            self.career,
            self.team,
            search.text,
            next((position for position in POSITIONS if position == search.position), None),
            {"any": None, "free": True, "signed": False}[search.status],
            _AGES[search.age],
            search.within_means,
            search.home_grown,
        )

    def _quote(self, player: Player) -> Terms:
        years = min(market.USUAL_YEARS, contracts.longest(self.career, player))
        ask = partial(transfers.quote, self.career, self.team, player.id, years)
        return self.office.known(("quote", player.id), ask)

    def draw(self, ui: Ui, area: FRect) -> None:
        filters, body = down(area, 60, REST)
        self._draw_filters(ui, centred(inset(panel(ui, filters), -8, 0), REST, 36))
        columns = [
            *cells.who(self.career),
            cells.spacer(8),
            cells.team_column(ui, self.career, lambda p: p.team, 220, none=_("Free agent")),
            cells.rating(ui),
            cells.potential(),
            *(players.rating_column(skill, lambda p: p, 36) for skill in players.MAIN_SKILLS),
            cells.dollars(_("Fee"), lambda player: self._quote(player).fee),
            cells.dollars(_("Wage"), lambda player: self._quote(player).wage),
        ]
        found = self.office.known(("market", *astuple(self.search)), self._find)
        table = Table("found", columns, found, lambda player: self.office.visit_player(player.id))
        table.hint = lambda player: self._quote(player).refusal
        table.empty, table.row_height = _("Nothing found."), 34
        if self.search.within_means:
            table.empty = _("Nobody like that is within our means. Selling a player makes room.")
        table.draw(ui, cells.list_panel(ui, body))

    def _draw_filters(self, ui: Ui, area: FRect) -> None:
        search = self.search
        text, position, status, age, means, home = across(
            area, REST, 260, 170, 130, 220, 200, gap=10
        )
        search_field(ui, "text", text, search.text, partial(self._narrow, "text"))
        positions = {"": _("All")} | {name: name for name in POSITIONS}
        segments(
            ui, "position", position, positions, search.position, partial(self._narrow, "position")
        )
        statuses = {
            "any": _("All players"),
            "free": _("Free agents"),
            "signed": _("Under contract"),
        }
        dropdown(ui, "status", status, statuses, search.status, partial(self._narrow, "status"))
        ages = {"any": _("Any age"), "young": "14–22", "prime": "23–29", "old": "30+"}
        dropdown(ui, "age", age, ages, search.age, partial(self._narrow, "age"))
        turn, about = partial(self._narrow, "within_means"), _("Only those you could sign today.")
        switch(ui, "means", means, _("Within our means"), search.within_means, turn, about)
        turn, about = partial(self._narrow, "home_grown"), _("They don't count as foreigners.")
        switch(ui, "home_grown", home, _("Home players"), search.home_grown, turn, about)

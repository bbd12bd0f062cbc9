"""Looking for players, and answering the bids that come for ours."""

from dataclasses import astuple, dataclass, replace
from functools import partial

from pygame import FRect

from game.career.club import contracts, market, money, offers, prices, transfers
from game.career.club.records import Bid, Terms
from game.mods.language import _, day, team_name
from game.mods.language import money as dollars
from game.render import players, theme
from game.render.crests import crest
from game.render.fields import search_field
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table, dropdown
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, segments, switch, switch_knob
from game.scenes.career import cells
from game.scenes.career.office import TeamsPage
from game.world.overall import overall
from game.world.people import POSITIONS, Player

_AGES = {"any": None, "young": (0, 22), "prime": (23, 29), "old": (30, 99)}
_BID = 84  # the height of one


@dataclass(frozen=True)
class Search:
    text: str = ""
    position: str = ""
    status: str = "any"
    age: str = "any"
    within_means: bool = True
    home_grown: bool = False


class MarketPage(TeamsPage):
    focus = "found/0"

    @property
    def search(self) -> Search:
        """It is kept from one visit to the next."""
        return self.office.scene.ui.remember("market", lambda: [Search()])[0]

    def _narrow(self, name: str, value: object) -> None:
        kept = self.office.scene.ui.remember("market", lambda: [Search()])
        kept[0] = replace(kept[0], **{name: value})  # type: ignore[arg-type]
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


class OffersPage(TeamsPage):
    def title(self) -> str:
        return _("Offers")

    def advice(self) -> str:
        return _("Clubs are likelier to bid for a player who is for sale.")

    def draw(self, ui: Ui, area: FRect) -> None:
        left, right = across(area, REST, 560)
        inside, bids = (
            panel(ui, left, _("Bids for your players")),
            offers.received(self.career, self.team),
        )
        if not bids:
            cells.draw_nothing(ui, inside, _("There are no bids."))
        room = int((inside.h + 8) / (_BID + 8))
        for place, bid in zip(down(inside, *[_BID] * room, gap=8), bids, strict=False):
            self._draw_bid(ui, place, bid)
        self._draw_list(ui, cells.list_panel(ui, right, _("For sale")))

    def _draw_bid(self, ui: Ui, area: FRect, bid: Bid) -> None:
        career, office = self.career, self.office
        player, buyer = career.players[bid.player], career.clubs[bid.buyer]
        ui.box(area, theme.ROW)
        picture, rest = across(inset(area, 12, 8), 48, REST)
        crest(ui, picture, buyer)
        refusal = offers.verdict(career, bid.id).refusal
        done = _("{player} has been sold.").format(player=player.name)
        accept = partial(office.act, partial(offers.accept, career, bid.id), done)
        decline = partial(office.act, partial(offers.decline, career, bid.id))
        spare = button_row(
            ui,
            centred(rest, REST, 36),
            Button(f"decline/{bid.id}", _("Decline"), decline),
            Button(f"accept/{bid.id}", _("Accept"), None if refusal else accept, primary=True),
            right=True,
        )
        title, buyers, worth = down(spare.move_to(y=rest.y, h=rest.h), 26, 21, 21, gap=0)
        words = _("{fee} and {other} for {player}") if bid.giving else _("{fee} for {player}")
        other = career.players[bid.giving].name if bid.giving in career.players else ""
        ui.text(
            words.format(fee=dollars(bid.fee), other=other, player=player.name),
            title,
            16,
            bold=True,
        )
        ui.text(team_name(buyer), buyers, 14)
        words = _("He is worth about {value}. The bid stands until {day}.").format(
            value=dollars(prices.value(career, player)), day=day(bid.until, "MMMd")
        )
        ui.text(refusal or words, worth, theme.SMALL, theme.RED if refusal else theme.MUTED)

    def _draw_list(self, ui: Ui, area: FRect) -> None:
        career = self.career

        def listed(player: Player) -> bool:
            return offers.is_listed(career, player.id)

        def turn(player: Player) -> None:
            self.office.act(partial(offers.put_up, career, player.id, not listed(player)))

        columns = [
            *cells.who(career, nationality=False),
            cells.rating(ui),
            cells.dollars(_("Value"), partial(prices.value, career)),
            Column("", 52, paint=lambda cell, player: switch_knob(ui, cell, listed(player))),
        ]
        squad = sorted(career.squad(self.team), key=overall, reverse=True)
        Table("listed", columns, squad, turn).fill(ui, area, 28, 40)

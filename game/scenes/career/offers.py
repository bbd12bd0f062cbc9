"""The bids that have come for the club's players, and who is for sale."""

from functools import partial

from pygame import FRect

from game.career.club import offers, prices
from game.career.club.records import Bid
from game.mods.language import _, day, team_name
from game.mods.language import money as dollars
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, down, inset
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, switch_knob
from game.scenes.career import cells
from game.scenes.career.office import TeamsPage
from game.world.overall import overall
from game.world.people import Player

_BID = 104  # the height of one


class OffersPage(TeamsPage):
    def title(self) -> str:
        return _("Offers")

    def advice(self) -> str:
        return _("Clubs are likelier to bid for a player who is for sale.")

    def draw(self, ui: Ui, area: FRect) -> None:
        left, right = across(area, REST, 560)
        inside = panel(ui, left, _("Bids for your players"))
        bids = offers.received(self.career, self.team)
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
        look = partial(office.visit_player, bid.giving)
        title, middle, worth = down(rest, 28, 34, REST, gap=2)
        buyers = button_row(
            ui,
            middle,
            *([Button(f"look/{bid.id}", _("Take a look"), look)] if bid.giving else []),
            Button(f"decline/{bid.id}", _("Decline"), decline),
            Button(f"accept/{bid.id}", _("Accept"), None if refusal else accept, primary=True),
            right=True,
        )
        words = _("{fee} and {other} for {player}") if bid.giving else _("{fee} for {player}")
        other = career.players[bid.giving].name if bid.giving in career.players else ""
        words = words.format(fee=dollars(bid.fee), other=other, player=player.name)
        ui.text(words, title, 16, bold=True)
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

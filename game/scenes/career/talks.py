"""Contract talks. The terms are named before anything is signed."""

from functools import partial

from pygame import FRect

from game.career.club import contracts, draft, market, money, transfers
from game.career.club.records import Terms
from game.career.records import Chore
from game.mods.language import _, ngettext, number, team_name
from game.mods.language import money as dollars
from game.mods.problems import BadInputError
from game.render import theme
from game.render.crests import shirt
from game.render.layout import REST, across, centred, down
from game.render.profiles import facts, position_name, seasons
from game.render.ratings import overall_chip
from game.render.table import dropdown
from game.render.ui import Ui
from game.render.widgets import Button, button_row, caption, segments
from game.scenes.career.office import Office
from game.scenes.page import dialogue
from game.scenes.stage import Scene
from game.world.overall import overall
from game.world.people import Player


class TalksScene(Scene):
    overlay = True

    def __init__(self, office: Office, player: Player) -> None:
        super().__init__()
        self.office, self.career, self.player = office, office.career, player
        self.club = office.manager.team
        self.lengths = range(1, max(contracts.longest(self.career, player), 1) + 1)
        liked = sorted(self.lengths, key=lambda years: abs(years - market.USUAL_YEARS))
        self.years = next((years for years in liked if not self.terms(years).refusal), liked[0])
        self.ui.focus = "back" if self.terms(self.years).refusal else "confirm"

    def title(self) -> str:
        raise NotImplementedError

    def terms(self, years: int) -> Terms:
        raise NotImplementedError

    def figures(self, terms: Terms) -> list[tuple[str, str]]:
        raise NotImplementedError

    def sign(self) -> None:
        raise NotImplementedError

    def draw_choices(self, ui: Ui, area: FRect) -> None:
        label, choice = down(area, 18, REST, gap=2)
        caption(ui, _("Length of the contract"), label)
        lengths = {years: seasons(years) for years in self.lengths}
        if choice.w < 400:
            lengths = {years: str(years) for years in self.lengths}
        segments(ui, "years", choice, lengths, self.years, partial(setattr, self, "years"))

    def _agree(self) -> None:
        self.close()
        self.sign()

    def draw(self, ui: Ui) -> None:
        terms = self.terms(self.years)
        rows = self.figures(terms)
        body = dialogue(ui, 720, 362 + 34 * len(rows), self.title())
        who, choices, figures, verdict, foot = down(body, 64, 58, REST, 44, 38)
        self._draw_player(ui, who)
        self.draw_choices(ui, choices)
        facts(ui, figures, rows)
        self._draw_verdict(ui, verdict, terms)
        agree = Button("confirm", _("Agree"), None if terms.refusal else self._agree, primary=True)
        button_row(ui, foot, Button("back", _("Cancel"), self.close, "escape"), agree, right=True)

    def _draw_verdict(self, ui: Ui, area: FRect, terms: Terms) -> None:
        debt = terms.fee - money.books(self.career, self.club).balance
        if terms.refusal:
            ui.paragraph(terms.refusal, area, colour=theme.RED)
        elif terms.fee > 0 and debt > 0:
            words = _("These terms would be accepted, but the fee leaves the club {debt} in debt.")
            ui.paragraph(words.format(debt=dollars(debt)), area, colour=theme.AMBER)
        else:
            ui.paragraph(_("These terms would be accepted."), area, colour=theme.GREEN)

    def _draw_player(self, ui: Ui, area: FRect) -> None:
        player, club = self.player, self.career.clubs.get(self.player.team)
        picture, words, chip = across(area, 64, REST, 50)
        shirt(ui, picture, club, player.number)
        name, about = down(centred(words, REST, 50), 28, 22, gap=0)
        ui.text(player.name, name, theme.HEADING, bold=True)
        notes = (
            position_name(player.position),
            _("Age {age}").format(age=player.age),
            team_name(club) if club else _("Free agent"),
        )
        ui.text(" · ".join(notes), about, 14, theme.MUTED)
        overall_chip(ui, chip, overall(player))


class RenewalScene(TalksScene):
    def title(self) -> str:
        return _("New contract")

    def terms(self, years: int) -> Terms:
        return contracts.renewal(self.career, self.player.id, years)

    def figures(self, terms: Terms) -> list[tuple[str, str]]:
        return [
            (_("His wage now"), dollars(self.player.wage)),
            (_("The wage he asks"), dollars(terms.wage) if terms.wage else "–"),
            (_("Left for wages"), dollars(money.wage_room(self.career, self.club, True))),
        ]

    def sign(self) -> None:
        done = _("{player} has signed.").format(player=self.player.name)
        self.office.act(partial(contracts.renew, self.career, self.player.id, self.years), done)


class SigningScene(TalksScene):
    giving = ""  # a player of ours, in part exchange

    def title(self) -> str:
        return _("Make an offer") if self.player.team else _("Offer a contract")

    def terms(self, years: int) -> Terms:
        return transfers.quote(self.career, self.club, self.player.id, years, self.giving)

    def figures(self, terms: Terms) -> list[tuple[str, str]]:
        rows = [
            (_("The wage he asks"), dollars(terms.wage) if terms.wage else "–"),
            (_("Left for wages"), dollars(money.wage_room(self.career, self.club))),
        ]
        if self.player.team:
            label = _("They would pay you") if terms.fee < 0 else _("The fee his club asks")
            rows += [
                (label, dollars(abs(terms.fee)) if terms.fee else "–"),
                (_("Left for fees"), dollars(money.funds(self.career, self.club))),
            ]
        return rows

    def draw_choices(self, ui: Ui, area: FRect) -> None:
        if self.player.team:
            area, exchange = across(area, 260, REST)
            label, menu = down(exchange, 18, REST, gap=2)
            caption(ui, _("In part exchange"), label)
            squad = sorted(self.career.squad(self.club), key=overall, reverse=True)
            options = {"": _("Nobody")} | {
                p.id: f"{p.name} · {p.position} · {number(overall(p), 1)} · {dollars(p.wage)}"
                for p in squad
            }
            dropdown(ui, "giving", menu, options, self.giving, partial(setattr, self, "giving"))
        super().draw_choices(ui, area)

    def sign(self) -> None:
        words = _("{player} has signed.")
        if self.player.team and self.career.decides(self.player.team, Chore.TRANSFERS):
            words = _("Your bid for {player} has gone to his manager.")
        sign = partial(
            transfers.sign, self.career, self.club, self.player.id, self.years, self.giving
        )
        self.office.act(sign, words.format(player=self.player.name))


def ask_to_draft(office: Office, player: Player) -> None:
    career, club = office.career, office.manager.team
    if (terms := draft.quote(career, club, player.id)).refusal:
        raise BadInputError(terms.refusal)

    def choose() -> None:
        draft.choose(career, club, player.id)
        office.turn_to("draft:")

    words = _("He would join your academy's prospects, whom only you may sign.")
    if terms.years:
        words = ngettext(
            "He would sign for {count} season, at {wage}.",
            "He would sign for {count} seasons, at {wage} each.",
            terms.years,
        ).format(count=terms.years, wage=dollars(terms.wage))
    office.ask(_("Draft {player}?").format(player=player.name), words, _("Draft him"), choose)

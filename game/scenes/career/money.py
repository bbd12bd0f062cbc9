"""The club's books, and what it can build."""

from functools import partial

from pygame import FRect

from game.career.club import building, money
from game.career.club.records import Books
from game.career.club.standards import DEPARTMENTS
from game.mods.language import _, number
from game.mods.language import money as dollars
from game.render import theme
from game.render.layout import REST, across, centred, down
from game.render.profiles import financial_status
from game.render.ratings import grade
from game.render.table import Column, Table
from game.render.theme import Colour
from game.render.ui import Ui
from game.render.widgets import Button, button, meter, panel
from game.scenes.career import cells
from game.scenes.career.office import TeamsPage
from game.world.attributes import ATTRIBUTES
from game.world.people import Club


def _uses() -> dict[str, str]:
    return {
        "facilities": _("Players grow faster in training."),
        "academy": _("Better prospects come through each year."),
        "medical_staff": _("The injured are back sooner."),
        "finance_staff": _("Sponsors pay more, and players ask for less."),
    }


class MoneyPage(TeamsPage):
    def title(self) -> str:
        return _("Finances")

    def advice(self) -> str:
        if money.books(self.career, self.team).balance < 0:
            return _("The bank covers the debt for now. Each home match brings in gate money.")
        return _("The owner sets next season's budget from what the club earns and saves.")

    def draw(self, ui: Ui, area: FRect) -> None:
        career, club = self.career, self.career.clubs[self.team]
        books = money.books(career, club.id)
        top, middle, lower = down(area, 76, 264, REST)
        figures = [
            (
                _("Balance"),
                dollars(books.balance),
                theme.GREEN if books.balance >= 0 else theme.RED,
            ),
            (_("Season budget"), dollars(club.season_budget), theme.TEXT),
            (_("Wage bill"), dollars(money.wage_bill(career, club.id)), theme.TEXT),
            (_("Wage limit"), dollars(money.wage_limit(career, club.id)), theme.TEXT),
            (_("Financial status"), financial_status(club.financial_status), theme.TEXT),
            (_("Last crowd"), number(books.crowd) if books.crowd else "–", theme.TEXT),
        ]
        cells.draw_figures(ui, top, figures)
        self._draw_books(ui, middle, books)
        departments, past = across(lower, REST, REST)
        inside = panel(ui, departments, _("Facilities and staff"))
        rows = down(inside, *[REST] * len(DEPARTMENTS), gap=4)
        for row, department in zip(rows, DEPARTMENTS, strict=True):
            self._draw_department(ui, centred(row, REST, 48), department)
        self._draw_past(ui, cells.list_panel(ui, past, _("Past seasons")))

    def _draw_books(self, ui: Ui, area: FRect, books: Books) -> None:
        income = {
            _("Gate money"): books.gate,
            _("Sponsors"): books.sponsors,
            _("Prize money"): books.prizes,
            _("Players sold"): books.sales,
        }
        spending = {
            _("Wages"): books.wages,
            _("Fees"): books.fees,
            _("Upkeep"): books.upkeep,
            _("Building"): books.building,
        }
        most = max(*income.values(), *spending.values(), 1)
        left, right = across(area, REST, REST)
        inside = panel(ui, left, _("Income this season"), dollars(books.income))
        _draw_sums(ui, inside, income, most, theme.GREEN)
        inside = panel(ui, right, _("Spending this season"), dollars(books.spending))
        _draw_sums(ui, inside, spending, most, theme.RED)

    def _draw_department(self, ui: Ui, area: FRect, department: str) -> None:
        level = getattr(self.career.clubs[self.team], department)
        name = _(ATTRIBUTES[Club][department].label)
        terms = building.quote(self.career, self.team, department)
        words, buy = across(area, REST, 190, gap=20)
        top, use = down(words, 26, 22, gap=0)
        title, bar, figure = across(top, REST, 130, 24)
        ui.text(name, title, bold=True)
        ink = theme.AMBER if terms.refusal else theme.MUTED
        ui.text(terms.refusal or _uses()[department], use, 14, ink)
        meter(ui, bar, level / building.HIGHEST, grade(level))
        ui.text(str(level), figure, colour=grade(level), bold=True, align="right")
        label = _("Improve for {fee}").format(fee=dollars(terms.fee)) if terms.fee else _("Improve")
        upgrade = partial(building.upgrade, self.career, self.team, department)
        ask = partial(self.office.ask, name, _uses()[department], label, upgrade)
        spec = Button(f"improve/{department}", label, None if terms.refusal else ask)
        button(ui, centred(buy, REST, 36), spec, theme.RAISED)

    def _draw_past(self, ui: Ui, area: FRect) -> None:
        past = self.office.known("books", lambda: self.career.history(Books, self.team)[::-1])
        columns: list[Column[Books]] = [
            Column(_("Season"), REST, lambda books: cells.season_name(books.season)),
            cells.dollars(_("Income"), lambda books: books.income, 110),
            cells.dollars(_("Spending"), lambda books: books.spending, 110),
            cells.dollars(_("Owner"), lambda books: books.owner, 110),
            cells.dollars(_("Balance"), lambda books: books.balance, 110),
        ]
        Table("past", columns, past, empty=_("This is the first season.")).draw(ui, area)


def _draw_sums(ui: Ui, area: FRect, sums: dict[str, int], most: int, colour: Colour) -> None:
    for row, (label, amount) in zip(
        down(area, *[REST] * len(sums), gap=0), sums.items(), strict=True
    ):
        words, bar, figure = across(row, 170, REST, 110)
        ui.text(label, words)
        meter(ui, bar, amount / most, colour)
        ui.text(dollars(amount), figure, bold=True, align="right")

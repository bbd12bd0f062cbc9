"""A team's box score as a table. A row is a player's number, or TEAM for the totals."""

from collections.abc import Callable

from pygame import FRect

from game.match.stats import Line
from game.mods import language
from game.mods.language import _, nickname
from game.render import theme
from game.render.layout import REST
from game.render.moment import Moment, minutes_and_seconds
from game.render.table import Column, Table
from game.render.theme import Colour
from game.render.ui import Ui

TEAM = -1


class _Columns:
    def __init__(self, ui: Ui, moment: Moment, side: int) -> None:
        self.ui, self.moment, self.side, self.box = ui, moment, side, moment.box

    def line(self, row: int) -> Line:
        return self.box.teams[self.side] if row == TEAM else self.box.players[row]

    def figure(
        self,
        title: str,
        hint: str,
        width: float,
        value: Callable[[int], float],
        text: Callable[[int], str],
    ) -> Column[int]:
        def shown(row: int) -> str:
            return text(row) if row == TEAM or self.box.players[row].played else ""

        def colour(row: int) -> Colour:
            return theme.TEXT if value(row) else theme.MUTED

        return Column(title, width, shown, "right", value, colour, hint=hint)

    def count(
        self, title: str, hint: str, field: str, width: float = 30, spec: str = "d"
    ) -> Column[int]:
        def value(row: int) -> float:
            figure: float = getattr(self.line(row), field)
            return figure

        return self.figure(title, hint, width, value, lambda row: language.figure(value(row), spec))

    def shooting(self, title: str, hint: str, field: str) -> Column[int]:
        def text(row: int) -> str:
            return f"{getattr(self.line(row), field + 'm')}-{getattr(self.line(row), field + 'a')}"

        return self.figure(title, hint, 50, lambda row: getattr(self.line(row), field + "a"), text)

    def minutes(self) -> Column[int]:
        def text(row: int) -> str:
            return "" if row == TEAM else minutes_and_seconds(round(self.line(row).seconds))

        return self.figure(
            _("MIN"), _("Minutes played"), 44, lambda row: self.line(row).seconds, text
        )

    def plus_minus(self) -> Column[int]:
        def text(row: int) -> str:
            return "" if row == TEAM else f"{self.line(row).plus_minus:+d}".replace("+0", "0")

        hint = _("The change in the score while he was on court")
        return self.figure("+/-", hint, 32, lambda row: self.line(row).plus_minus, text)

    def name(self, title: str = "") -> Column[int]:
        def paint(cell: FRect, row: int) -> None:
            if row == TEAM:
                self.ui.text(_("Team"), cell, 14, bold=True)
                return
            line = self.box.players[row]
            self.ui.text(
                self.moment.tag(row),
                cell,
                14,
                theme.TEXT if line.played else theme.MUTED,
                line.starter,
            )
            if line.on_court and not self.moment.over:
                self.ui.disc((cell.x - 6, cell.centery), 2.5, self.moment.colours[self.side])

        players = self.moment.script.sheet.players
        hint = _("Starters are in bold, and those on court have a dot")
        return Column(title, REST, order=lambda row: players[row].last_name, paint=paint, hint=hint)

    def table(self, name: str, *columns: Column[int]) -> Table[int]:
        rows = list(self.box.squad(self.side))
        return Table(f"{name}{self.side}", columns, rows, total=TEAM, size=14)


def brief_table(ui: Ui, moment: Moment, side: int) -> Table[int]:
    make = _Columns(ui, moment, side)
    return make.table(
        "brief",
        make.name(nickname(moment.script.sheet.teams[side])),
        make.count(_("PTS"), _("Points"), "pts", 28),
        make.shooting(_("FG"), _("Field goals"), "fg"),
        make.count(_("REB"), _("Rebounds"), "reb", 28),
        make.count(_("AST"), _("Assists"), "ast", 28),
        make.count(_("PF"), _("Fouls"), "pf", 22),
        make.plus_minus(),
    )


def full_table(ui: Ui, moment: Moment, side: int) -> Table[int]:
    make = _Columns(ui, moment, side)
    return make.table(
        "box",
        make.name(_("Player")),
        make.minutes(),
        make.count(_("PTS"), _("Points"), "pts", 34),
        make.shooting(_("FG"), _("Field goals, made and attempted"), "fg"),
        make.shooting(_("3P"), _("Three-pointers, made and attempted"), "fg3"),
        make.shooting(_("FT"), _("Free throws, made and attempted"), "ft"),
        make.count(_("OR"), _("Offensive rebounds"), "orb"),
        make.count(_("DR"), _("Defensive rebounds"), "drb"),
        make.count(_("AST"), _("Assists"), "ast"),
        make.count(_("STL"), _("Steals"), "stl"),
        make.count(_("BLK"), _("Blocks"), "blk"),
        make.count(_("TO"), _("Turnovers"), "tov"),
        make.count(_("PF"), _("Fouls"), "pf"),
        make.plus_minus(),
    )


def advanced_table(ui: Ui, moment: Moment, side: int) -> Table[int]:
    make = _Columns(ui, moment, side)

    def usage(row: int) -> float:
        return 100 * (1 if row == TEAM else moment.box.usage(row))

    def share(title: str, hint: str, field: str, of: str = "fga") -> Column[int]:
        def value(row: int) -> float:
            return 100 * float(getattr(make.line(row), field))

        def text(row: int) -> str:
            return language.figure(value(row), ".1f") if getattr(make.line(row), of) else "–"

        return make.figure(title, hint, 52, value, text)

    return make.table(
        "advanced",
        make.name(_("Player")),
        make.minutes(),
        share(_("FG%"), _("Field goals made, in a hundred"), "fg_pct"),
        share(_("3P%"), _("Three-pointers made, in a hundred"), "fg3_pct", "fg3a"),
        share(_("eFG%"), _("Effective field goals: a three counts one and a half"), "efg_pct"),
        share(_("TS%"), _("True shooting: free throws count too"), "ts_pct", "attempts"),
        make.figure(
            _("USG%"),
            _("The share of plays he ended while on court"),
            52,
            usage,
            lambda row: language.figure(usage(row), ".1f"),
        ),
        make.count(_("Drawn"), _("Fouls drawn"), "fouls_drawn", 52),
        make.count(_("PIR"), _("Performance index rating"), "pir", 40),
        make.count(
            _("Score"),
            _("Game score: ten is an ordinary night, forty a great one"),
            "game_score",
            52,
            ".1f",
        ),
    )

"""The pages of the analysis screen that show one team."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.log import Changed
from game.match.analysis import Change, Spell, line_ups, tactical_changes
from game.match.box import Zone
from game.mods.language import _
from game.mods.schema.tactics import Tactics
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.moment import Moment, minutes_and_seconds
from game.render.shots import draw_shot_chart
from game.render.table import Column, Table
from game.render.theme import Colour
from game.render.ui import Ui
from game.scenes.orders_team import group_names

LineUp = tuple[tuple[int, ...], Spell]


def _sign_colour(value: float) -> Colour:
    return theme.GREEN if value > 0 else theme.RED if value < 0 else theme.MUTED


def draw_shots(ui: Ui, area: FRect, moment: Moment, side: int) -> None:
    chosen = ui.remember(f"shooter{side}", lambda: [-1])
    shots, line = moment.shots(side), moment.box.teams[side]
    upper, zones = down(area, REST, 56)
    names, chart = across(upper, 206, REST, gap=20)

    def taken_by(row: int) -> list[bool]:
        return [shot.made for shot in shots if row in (-1, shot.player)]

    columns: list[Column[int]] = [
        Column("", REST, lambda row: _("Whole team") if row < 0 else moment.tag(row)),
        Column("", 48, lambda row: f"{sum(taken_by(row))}-{len(taken_by(row))}", "right"),
    ]
    rows = [-1, *(number for number in moment.box.squad(side) if taken_by(number))]
    table = Table(
        f"shooters{side}", columns, rows, partial(chosen.__setitem__, 0), chosen.__contains__
    )
    table.draw(ui, names.move(-8, 0))
    own = [shot for shot in shots if chosen[0] in (-1, shot.player)]
    draw_shot_chart(ui, chart, moment.script.sheet.rules, own, moment.colours[side])
    labels = {
        Zone.RESTRICTED_AREA: _("At the rim"),
        Zone.OTHER_PAINT: _("Rest of the paint"),
        Zone.MID_RANGE: _("Mid-range"),
        Zone.CORNER_3: _("Corner threes"),
        Zone.ABOVE_BREAK_3: _("Other threes"),
    }
    for cell, (zone, label) in zip(
        across(zones, *[REST] * len(labels), gap=8), labels.items(), strict=True
    ):
        ui.box(cell, theme.ROW)
        title, figure = down(inset(cell, 6), 18, REST, gap=0)
        ui.text(label, title, theme.SMALL, theme.MUTED, align="centre")
        ui.text("{}-{}".format(*line.zones[zone]), figure, 16, bold=True, align="centre")


def draw_line_ups(ui: Ui, area: FRect, moment: Moment, side: int) -> None:
    players = moment.script.sheet.players

    def figure(title: str, hint: str, value: Callable[[Spell], float], spec: str) -> Column[LineUp]:
        return Column(
            title,
            44,
            lambda row: format(value(row[1]), spec),
            "right",
            lambda row: value(row[1]),
            (lambda row: _sign_colour(value(row[1]))) if "+" in spec else None,
            hint=hint,
        )

    columns: list[Column[LineUp]] = [
        Column(_("Five"), REST, lambda row: ", ".join(players[n].last_name for n in row[0])),
        Column(
            _("MIN"),
            44,
            lambda row: minutes_and_seconds(row[1].seconds),
            "right",
            lambda row: row[1].seconds,
        ),
        figure("+/-", _("The change in the score"), lambda spell: spell.margin, "+d"),
        figure(
            _("ATT"),
            _("Points scored in a hundred possessions"),
            lambda spell: spell.offensive_rating,
            ".0f",
        ),
        figure(
            _("DEF"),
            _("Points conceded in a hundred possessions"),
            lambda spell: spell.defensive_rating,
            ".0f",
        ),
    ]
    rows = list(line_ups(moment.script, side, moment.reached).items())
    Table(f"line_ups{side}", columns, rows, row_height=30, size=14).draw(ui, inset(area, -8, 0))


def _what_changed(change: Change, side: int, tactics: Tactics) -> str:
    orders, groups = change.event.view.teams[side].orders, group_names()
    others = {
        Changed.ROLES: _("scoring roles"),
        Changed.MATCH_UPS: _("match-ups"),
        Changed.LEADERS: _("leaders"),
        Changed.INTENSITY: _("intensity"),
        Changed.PLAY: _("a drawn-up play"),
    }

    def words(changed: Changed) -> str:
        if changed in others:
            return others[changed]
        group = changed.name.lower()
        option = tactics.group(group).get(name := getattr(orders, group))
        return f"{groups[group]}: {_(option.label) if option else name}"

    said = ", ".join(map(words, change.changed))
    return said[:1].title() + said[1:]


def _lasting(changes: list[Change]) -> list[Change]:
    """A play drawn up for one possession does not end the spell of the orders around it."""
    kept: list[Change] = []
    since = Spell()
    for change in changes:
        since += change.before
        if set(change.changed) - {Changed.PLAY}:
            kept.append(replace(change, before=since))
            since = Spell()
        elif kept:
            kept[-1] = replace(kept[-1], after=kept[-1].after + change.after)
    return kept


def draw_tactics(ui: Ui, area: FRect, moment: Moment, side: int, tactics: Tactics) -> None:
    def score(spell: Spell) -> str:
        return f"{spell.scored}-{spell.conceded}"

    what = partial(_what_changed, side=side, tactics=tactics)
    columns: list[Column[Change]] = [
        Column(
            _("When"),
            72,
            lambda c: moment.when(c.event.period, c.event.clock),
            order=lambda c: c.index,
            colour=lambda _c: theme.MUTED,
        ),
        Column(_("Change"), REST, what),
        Column(
            _("Before"),
            56,
            lambda c: score(c.before),
            "right",
            colour=lambda c: _sign_colour(c.before.margin),
            hint=_("The score since the change before"),
        ),
        Column(
            _("After"),
            56,
            lambda c: score(c.after),
            "right",
            lambda c: c.after.margin,
            lambda c: _sign_colour(c.after.margin),
            hint=_("The score until the next change"),
        ),
        Column(
            _("MIN"),
            44,
            lambda c: minutes_and_seconds(c.after.seconds),
            "right",
            lambda c: c.after.seconds,
        ),
    ]
    changes = _lasting(tactical_changes(moment.script, side, moment.reached))
    Table(f"changes{side}", columns, changes, hint=what, row_height=30, size=14).draw(
        ui, inset(area, -8, 0)
    )
    if not changes:
        ui.text(_("No changes of orders."), area, colour=theme.MUTED, align="centre")

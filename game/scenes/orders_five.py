"""The orders screen's rows for the five on court, and its bench and opponents tables."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.log import NOBODY, SEATS
from game.mods.language import _
from game.mods.schema.tactics import Option
from game.mods.schema.vocabulary import Rating
from game.render import players, theme
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table, choice, dropdown, open_menu
from game.render.theme import Colour
from game.render.ui import Control, Ui
from game.render.widgets import caption, key_cap, tick
from game.scenes.draft import Draft


def labels(options: Mapping[str, Option]) -> dict[str, str]:
    return {name: _(option.label) for name, option in options.items()}


def hints(options: Mapping[str, Option]) -> dict[str, str]:
    return {
        name: f"{_(option.label)}: {_(option.about)}"
        for name, option in options.items()
        if option.about
    }


def ink(changed: bool) -> Colour:
    return theme.AMBER if changed else theme.TEXT


def fill(changed: bool) -> Colour:
    return theme.AMBER if changed else theme.CHOSEN


def _cells(row: FRect) -> list[FRect]:
    return across(inset(row, 10, 0), 20, REST, 56, 54, 146, 164, 184, 48, gap=10)


def _facts(draft: Draft, number: int) -> str:
    player, line = draft.moment.script.sheet.players[number], draft.moment.box.players[number]
    facts = _(
        "{position} · {height} cm · FT {free_throws} · {minutes} min · "
        "{pts} pts · {reb} reb · {ast} ast"
    )
    return facts.format(
        position=player.position,
        height=player.height,
        free_throws=player.ratings[Rating.FREE_THROW],
        minutes=round(line.seconds / 60),
        pts=line.pts,
        reb=line.reb,
        ast=line.ast,
    )


def draw_five(ui: Ui, area: FRect, draft: Draft) -> None:
    ui.box(area, theme.PANEL, 10)
    head, *rows = down(inset(area, 10), 24, *[REST] * 5, gap=6)
    key, who, *others = _cells(head)
    caption(ui, _("On court"), key.union(who))
    titles = _("Energy"), _("Fouls"), _("Scoring role"), _("Marks"), _("Defence"), _("Leader")
    for cell, title in zip(others, titles, strict=True):
        caption(ui, title, cell)
    for slot, row in enumerate(rows):
        ui.box(row, theme.ROW)
        ui.add(Control(f"row{slot}", row, drop=partial(_drop, draft, slot), focusable=False))
        key_cap(ui, str(slot + 1), _cells(row)[0].midleft)
        ui.hotkey(str(slot + 1), partial(setattr, ui, "focus", f"player{slot}"))
        _draw_player(ui, _cells(row), draft, slot)
        if draft.five[slot] != NOBODY:
            _draw_orders(ui, _cells(row), draft, slot)


def _drop(draft: Draft, slot: int, number: int) -> None:
    """A reserve comes on, a team-mate swaps men with him, and an opponent becomes his man."""
    theirs = [each.player for each in draft.moment.view.teams[1 - draft.side].orders.five]
    if number in theirs:
        draft.mark(slot, theirs.index(number))
    elif number in draft.five:
        draft.mark(slot, draft.orders.five[draft.five.index(number)].marks)
    else:
        draft.substitute(slot, number)


def offer_bench(ui: Ui, anchor: FRect, draft: Draft, slot: int) -> None:
    moment = draft.moment
    words = _("{player} · {position} · energy {energy}%")
    options = {
        n: words.format(
            player=moment.tag(n),
            position=moment.script.sheet.players[n].position,
            energy=round(100 * moment.view.energy[n]),
        )
        for n in filter(draft.may_play, draft.bench)
    }
    open_menu(
        ui,
        anchor,
        options,
        None,
        partial(draft.substitute, slot),
        {n: _facts(draft, n) for n in options},
    )


def _draw_player(ui: Ui, cells: list[FRect], draft: Draft, slot: int) -> None:
    moment, number, area = draft.moment, draft.five[slot], inset(cells[1], -4, 4)
    control = Control(f"player{slot}", area, partial(offer_bench, ui, area, draft, slot))
    control.hint = _("Press to choose who comes on for him, or drag a reserve here.")
    if number == NOBODY:
        ui.text(_("Playing a man short"), cells[1], colour=theme.MUTED)
        return
    control.drag = moment.tag(number), number
    if ui.add(control):
        ui.box(area, theme.RAISED)
    player = moment.script.sheet.players[number]
    shirt, words = across(cells[1], 32, REST, gap=10)
    players.badge(ui, shirt.center, 16, moment.kits[draft.side], str(player.number))
    name, facts = down(centred(words, REST, 40), 22, 18, gap=0)
    leaving = draft.replaces(number)
    called = player.name if leaving is None else player.last_name
    used = ui.text(called, name, 15.5, ink(leaving is not None), bold=True).w
    if leaving is not None:
        note = _("for {player}").format(player=moment.script.sheet.players[leaving].last_name)
        ui.text(note, across(name, used, REST, gap=8)[1], theme.SMALL, theme.AMBER)
    ui.text(_facts(draft, number), facts, theme.SMALL, theme.MUTED)
    players.energy_bar(ui, cells[2], moment.view.energy[number])
    players.foul_dots(ui, cells[3], moment, number)


def _draw_orders(ui: Ui, cells: list[FRect], draft: Draft, slot: int) -> None:
    role, marks, intensity, leader = (centred(cell, REST, 32) for cell in cells[4:])
    now, before, tactics = draft.orders.five[slot], draft.before.five[slot], draft.tactics
    pick = partial(draft.set_player, slot, "role")
    dropdown(
        ui,
        f"role{slot}",
        role,
        labels(tactics.role),
        now.role,
        pick,
        hints(tactics.role),
        ink(now.role != before.role),
    )
    theirs = [each.player for each in draft.moment.view.teams[1 - draft.side].orders.five]
    men = {s: draft.moment.tag(n) for s, n in enumerate(theirs)}
    about = {s: f"{men[s]} · {_facts(draft, n)}" for s, n in enumerate(theirs) if n != NOBODY}
    dropdown(
        ui,
        f"marks{slot}",
        marks,
        men,
        now.marks,
        partial(draft.mark, slot),
        about,
        ink(now.marks != before.marks),
    )
    pick = partial(draft.set_player, slot, "intensity")
    colour = fill(now.intensity != before.intensity)
    choice(
        ui,
        f"intensity{slot}",
        intensity,
        labels(tactics.intensity),
        now.intensity,
        pick,
        hints(tactics.intensity),
        colour,
    )
    hint = f"{_(tactics.leader.label)}: {_(tactics.leader.about)}"
    hovered = ui.add(
        Control(f"leader{slot}", centred(leader, 32, 32), partial(draft.toggle_leader, slot), hint)
    )
    tick(ui, leader.center, now.leader, hovered, fill(now.leader != before.leader))


def _roster(ui: Ui, name: str, draft: Draft, rows: list[int]) -> Table[int]:
    moment, squad = draft.moment, draft.moment.script.sheet.players
    playing = moment.five(0) + moment.five(1)

    def condition(cell: FRect, number: int) -> None:
        if out := players.why_out(moment.view.out[number]):
            ui.text(out, cell, 12, theme.RED)
        else:
            players.energy_bar(ui, cell, moment.view.energy[number])

    def name_ink(number: int) -> Colour:
        if number // SEATS == draft.side:
            return ink(number in playing) if draft.may_play(number) else theme.MUTED
        return theme.TEXT if number in playing else theme.MUTED

    def figure(title: str, value: Any, hint: str) -> Column[int]:
        return Column(title, 32, lambda n: str(value(n)), "right", value, hint=hint)

    columns: list[Column[int]] = [
        Column("", REST, moment.tag, colour=name_ink),
        Column("", 24, lambda n: squad[n].position, colour=lambda _n: theme.MUTED),
        Column(_("Energy"), 58, order=lambda n: -moment.view.energy[n], paint=condition),
        figure(_("PF"), lambda n: moment.view.fouls[n], _("Fouls")),
        figure(_("MIN"), lambda n: round(moment.box.players[n].seconds / 60), _("Minutes played")),
        figure(_("CM"), lambda n: squad[n].height, _("Height")),
        *(players.rating_column(skill, squad.__getitem__, 28) for skill in players.MAIN_SKILLS),
    ]
    return Table(
        name,
        columns,
        rows,
        hint=lambda n: f"{squad[n].name} · {_facts(draft, n)}",
        size=14,
    )


def draw_bench(ui: Ui, area: FRect, draft: Draft) -> None:
    def offer_slots(number: int) -> None:
        if draft.may_play(number) and (row := ui.find(ui.focus)):
            words = _("In for {player}")
            slots = {s: words.format(player=draft.moment.tag(n)) for s, n in enumerate(draft.five)}
            open_menu(
                ui, row.area.move_to(w=200), slots, None, lambda s: draft.substitute(s, number)
            )

    def take_off(reserve: int, number: int) -> None:
        if number in draft.five:
            draft.substitute(draft.five.index(number), reserve)

    table = _roster(ui, "bench", draft, draft.bench)
    table.press, table.drop = offer_slots, take_off
    table.drag = lambda n: (draft.moment.tag(n), n) if draft.may_play(n) else None
    table.fill(ui, area, 25, 34)


def draw_opponents(ui: Ui, area: FRect, draft: Draft) -> None:
    five = draft.moment.five(1 - draft.side)
    rest = [n for n in draft.moment.squad(1 - draft.side) if n not in five]
    table = _roster(ui, "opponents", draft, five + rest)
    table.drag = lambda n: (draft.moment.tag(n), n) if n in five else None
    table.fill(ui, area, 25, 34)

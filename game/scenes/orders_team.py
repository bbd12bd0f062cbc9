"""The orders screen's pages for the team: its orders, a drawn-up play, the automatic rules."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.engine.log import NOBODY
from game.mods.config import Config
from game.mods.language import _
from game.mods.schema.vocabulary import Rating
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.table import Column, Table, choice, dropdown
from game.render.ui import Ui
from game.render.widgets import key_cap, switch, switch_knob
from game.scenes.draft import Draft
from game.scenes.orders_five import fill, hints, ink, labels

KEYS = {"pace": "p", "defence": "d", "boards": "o", "fouls": "f", "set": "s", "attention": "n"}


def group_names() -> dict[str, str]:
    return {
        "pace": _("Pace"),
        "defence": _("Defence"),
        "boards": _("After a shot"),
        "fouls": _("Foul orders"),
        "set": _("Set"),
        "attention": _("Their star"),
    }


def cycle(draft: Draft, group: str) -> None:
    names = list(draft.tactics.group(group))
    after = names.index(getattr(draft.orders, group)) + 1
    draft.set_team(group, names[after % len(names)])


def _rows(area: FRect) -> list[FRect]:
    return down(area, *[32] * 7, gap=(area.h - 7 * 32) / 6)


def _labelled(ui: Ui, row: FRect, label: str, key: str = "") -> FRect:
    words, place = across(row, 122, REST, gap=6)
    if key:
        words = across(words, key_cap(ui, key, row.midleft).w, REST, gap=9)[1]
    ui.text(label, words, 14.5)
    return place


def _players(draft: Draft, numbers: list[int], nobody: str) -> dict[int | None, str]:
    squad, words = draft.moment.script.sheet.players, _("{player} · 3PT {three} · FT {free_throws}")
    named: dict[int | None, str] = {
        n: words.format(
            player=draft.moment.tag(n), three=squad[n].ratings[Rating.THREE_POINT],
            free_throws=squad[n].ratings[Rating.FREE_THROW],
        )
        for n in numbers if n != NOBODY
    }  # fmt: skip
    return {None: nobody, **named}


def draw_team_orders(ui: Ui, area: FRect, draft: Draft) -> None:
    *rows, last = _rows(area)
    for row, (group, label) in zip(rows, group_names().items(), strict=True):
        options, now = draft.tactics.group(group), getattr(draft.orders, group)
        place, colour = (
            _labelled(ui, row, label, KEYS[group]),
            fill(now != getattr(draft.before, group)),
        )
        choice(
            ui,
            group,
            place,
            labels(options),
            now,
            partial(draft.set_team, group),
            hints(options),
            colour,
        )
    men = _players(draft, draft.moment.five(1 - draft.side), _("Their main threat"))
    about = dict.fromkeys(
        men, _("The man to sag off, deny or double, and to chase in a box-and-one.")
    )
    target, place = draft.orders.target, _labelled(ui, last, _("Who that is"))
    pick = partial(draft.set_team, "target")
    away = "" if target is None else draft.moment.tag(target)  # he may be on their bench
    dropdown(
        ui, "target", place, men, target, pick, about, ink(target != draft.before.target), away
    )


def draw_play(ui: Ui, area: FRect, draft: Draft) -> None:
    rows, play, before = _rows(area), draft.orders.play, draft.before.play

    def part(
        row: FRect, name: str, label: str, options: Mapping[Any, str], about: Mapping[Any, str]
    ) -> None:
        now, place = getattr(play, name), _labelled(ui, row, label)
        choice(
            ui,
            name,
            place,
            options,
            now,
            partial(draft.set_play, name),
            about,
            fill(now != getattr(before, name)),
        )

    shooters = _players(draft, draft.five, _("Whoever is open"))
    about = dict.fromkeys(shooters, _("The others look for him, but the defence expects it."))
    part(rows[0], "shooter", _("Shooter"), shooters, about)
    part(rows[1], "shot", _("Shot"), labels(draft.tactics.shot), hints(draft.tactics.shot))
    part(rows[2], "timing", _("When"), labels(draft.tactics.timing), hints(draft.tactics.timing))
    men = _players(draft, draft.moment.five(1 - draft.side), _("Nobody"))
    about = dict.fromkeys(
        men, _("Stops the clock, and sends him to the line if you are in the penalty.")
    )
    part(rows[3], "foul", _("Foul at once"), men, about)
    hint = _("Gives up a point for the chance of the rebound and a basket.")
    label = _("Miss our next last free throw on purpose")
    switch(
        ui, "miss", inset(rows[4], -8, 0), label, play.miss, partial(draft.set_play, "miss"), hint
    )
    note = _("For one possession: your next attack, or for the foul your next defence.")
    ui.paragraph(note, rows[5].union(rows[6]).move(0, 8), theme.SMALL, theme.MUTED)


def draw_rules(
    ui: Ui, area: FRect, config: Config, off: Collection[str], turn: Callable[[str, bool], object]
) -> None:
    rules = config.coach.rules
    columns: list[Column[str]] = [
        Column("", REST, lambda name: _(rules[name].label)),
        Column("", 40, paint=lambda cell, name: switch_knob(ui, cell, name not in off)),
    ]
    table = Table(
        "rules", columns, list(rules), lambda name: turn(name, name in off), row_height=30
    )
    table.hint = lambda name: (
        _(rules[name].about) or _("Your own orders always come before this rule.")
    )
    table.draw(ui, inset(area, -8, 0))

"""Fields for numbers and searches, and a drop-down list that is searched as you type."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.layout import REST, across, down, inset
from game.render.table import MENU_ROW, Column, Table, closed_menu, menu_box
from game.render.theme import Colour
from game.render.ui import Action, Control, Ui
from game.render.widgets import lit, text_field
from game.world.spelling import plain

T = TypeVar("T")
_PICKER_ROWS = 13


def search_field(
    ui: Ui,
    name: str,
    area: FRect,
    words: str,
    change: Callable[[str], object],
    placeholder: str = "",
    onward: Mapping[str, Action] | None = None,
) -> None:
    """`onward` says what keys such as "down" and "return" do with the things found."""
    control = text_field(ui, name, area, words, change, placeholder or _("Search"), indent=38)
    editing = control.keys

    def keys(key: str) -> bool:
        if onward and key in onward:
            onward[key]()
            return True
        return bool(editing and editing(key))

    control.keys = keys
    x, y = area.x + 18, area.centery - 1
    ui.disc((x, y), 6.5, theme.MUTED, outline=1.7)
    ui.line([(x + 4, y + 4), (x + 9, y + 9)], theme.MUTED, 1.8)
    if words:
        place = FRect(area.right - 30, area.y, 30, area.h)
        hovered = ui.add(Control(f"{name}.clear", place, partial(change, ""), focusable=False))
        cross(ui, place.center, theme.TEXT if hovered else theme.MUTED)


def cross(canvas: Canvas, centre: Point, colour: Colour = theme.MUTED) -> None:
    x, y = centre
    for slope in (-4, 4):
        canvas.line([(x - 4, y - slope), (x + 4, y + slope)], colour, 1.6)


@dataclass
class _Digits:
    typed: str = ""  # since the field took the focus


def number_field(
    ui: Ui,
    name: str,
    area: FRect,
    value: int,
    change: Callable[[int], object],
    low: int,
    high: int,
    step: int = 1,
    show: Callable[[int], str] = str,
    hint: str = "",
    ink: Colour = theme.TEXT,
) -> None:
    """Typed, or stepped with Left, Right, the wheel and its own two buttons.

    A `step` of 0 grows with the value, as suits money.
    """
    digits = ui.remember(f"{name}.digits", _Digits)

    def within(wanted: int) -> int:
        return min(max(wanted, low), high)

    def meant(typed: str) -> int:
        return within(int(typed) if typed.strip("-") else 0)

    def retype(typed: str) -> None:
        digits.typed = typed[: len(str(max(high, -low))) + typed.startswith("-")]
        change(meant(digits.typed))

    def take(more: str) -> None:
        if more == "-" and low < 0:
            retype("-")
        elif figures := "".join(filter(str.isdecimal, more)):
            full = len(digits.typed.strip("-")) >= len(str(max(high, -low)))
            retype(figures if full else digits.typed + figures)

    def move(by: int) -> None:
        digits.typed = ""
        size = step or 10 ** max(len(str(abs(value + min(by, 0)))) - 2, 3)
        change(within(value + by * size))

    def keys(key: str) -> bool:
        if by := {"left": -1, "right": 1, "pagedown": -5, "pageup": 5}.get(key):
            move(by)
        elif key in ("backspace", "delete"):
            retype((digits.typed or str(value))[:-1] if key == "backspace" else "")
        return bool(by) or key in ("backspace", "delete") or len(key) == 1

    if ui.focus != name or meant(digits.typed) != value:
        digits.typed = ""
    ui.add(Control(name, area, None, hint, keys, take, move))
    ui.box(area, theme.BACKGROUND)
    less, figure, more = across(area, 28, REST, 28, gap=0)
    _stepper(ui, f"{name}.less", less, partial(move, -1) if value > low else None, "–")
    _stepper(ui, f"{name}.more", more, partial(move, 1) if value < high else None, "+")
    words, ink = (digits.typed, theme.AMBER) if digits.typed else (show(value), ink)
    ui.text(words, figure, colour=ink, bold=True, align="centre")


def _stepper(ui: Ui, name: str, area: FRect, press: Callable[[], object] | None, sign: str) -> None:
    if press and ui.add(Control(name, area, press, focusable=False)):
        ui.box(inset(area, 2), lit(theme.BACKGROUND, True), 6)
    ink = theme.MUTED if press else theme.RAISED
    ui.text(sign, area.move(0, -1), 19, ink, align="centre")


class _Picker(Generic[T]):
    def __init__(
        self,
        ui: Ui,
        anchor: FRect,
        options: Mapping[T, str],
        chosen: T | None,
        pick: Callable[[T], object],
        notes: Mapping[T, str],
    ) -> None:
        self.ui, self.anchor, self.options, self.notes = ui, anchor, options, notes
        self.chosen, self.pick = chosen, pick
        self.words = ""
        self.rows = list(options)
        # What Enter picks.
        self.best = next((i for i, option in enumerate(self.rows) if option == chosen), 0)
        self._plain: dict[T, tuple[str, str]] = {}
        Table.to_top(ui, "menu", self.best - _PICKER_ROWS // 2)

    def _search(self, words: str) -> None:
        """Names that begin with the words come first, and those found by their note last."""
        if not (words := words.lstrip()) and not self.words:
            return  # the space that opened the list
        self._plain = self._plain or {
            option: (plain(label), plain(self.notes.get(option, "")))
            for option, label in self.options.items()
        }
        parts, whole = [plain(word) for word in words.split()], plain(words)
        ranks = {
            option: (not label.startswith(whole), whole not in label)
            for option, (label, note) in self._plain.items()
            if all(part in label or part in note for part in parts)
        }
        self.words, self.rows, self.best = words, sorted(ranks, key=ranks.__getitem__), 0
        self.ui.focus = "menu.search"
        Table.to_top(self.ui, "menu")

    def _choose(self, option: T) -> None:
        self.ui.close()
        self.pick(option)

    def _row_keys(self, _option: T, key: str) -> bool:
        if key == "backspace":
            self._search(self.words[:-1])
        return key == "backspace"

    def draw(self) -> None:
        ui, shown = self.ui, min(max(len(self.options), 2), _PICKER_ROWS)
        box = menu_box(ui, self.anchor, 520 if self.notes else 340, shown * MENU_ROW + 56)
        field, rows = down(inset(box, 8), 34, REST, gap=6)
        onward: dict[str, Action] = {
            "down": partial(setattr, ui, "focus", f"menu/{self.best}"),
            "return": lambda: self._choose(self.rows[self.best]),
        }
        search_field(
            ui, "menu.search", field, self.words, self._search, "", onward if self.rows else {}
        )
        columns = [Column[T]("", REST, self.options.__getitem__)]
        if self.notes:
            columns.append(Column("", 190, paint=self._draw_note))
        Table(
            "menu",
            columns,
            self.rows,
            self._choose,
            chosen=lambda option: option == (self.rows[0] if self.words else self.chosen),
            row_height=MENU_ROW,
            keys=self._row_keys,
            typed=lambda more: self._search(self.words + more),
            empty=_("Nothing found."),
        ).draw(ui, FRect(rows.x, rows.y, rows.w - 6, rows.h))

    def _draw_note(self, area: FRect, option: T) -> None:
        self.ui.text(self.notes.get(option, ""), area, theme.SMALL, theme.MUTED, align="right")


def open_picker(
    ui: Ui,
    anchor: FRect,
    options: Mapping[T, str],
    chosen: T | None,
    pick: Callable[[T], object],
    notes: Mapping[T, str] | None = None,
) -> None:
    """Its rows are named "menu/0"... A note stands beside its option, and is searched too."""
    ui.open(_Picker(ui, anchor, options, chosen, pick, notes or {}).draw, "menu.search")


def picker(
    ui: Ui,
    name: str,
    area: FRect,
    options: Mapping[T, str] | Callable[[], Mapping[T, str]],
    chosen: T,
    pick: Callable[[T], object],
    notes: Mapping[T, str] | Callable[[], Mapping[T, str]] | None = None,
    placeholder: str = "",
    size: float = 14.5,
    label: str = "",
    ink: Colour = theme.TEXT,
    hint: str = "",
) -> None:
    """A drop-down for long lists. Those given as functions are made only when it opens."""

    def press() -> None:
        listed = options() if callable(options) else options
        open_picker(ui, area, listed, chosen, pick, notes() if callable(notes) else notes)

    label = label or ("" if callable(options) else options.get(chosen, ""))
    control = Control(name, area, press, hint)
    closed_menu(ui, control, label or placeholder, ink if label else theme.MUTED, size=size)

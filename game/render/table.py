"""Tables that sort and scroll, drawing only the rows in view, and drop-down lists made of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.mods.language import upper
from game.render import theme
from game.render.canvas import Align
from game.render.layout import REST, across, centred, down, inset
from game.render.theme import Colour
from game.render.ui import Control, Ui
from game.render.widgets import chevron, lit, segments

T = TypeVar("T")
_HEAD = 26
MENU_ROW, MENU_ROWS = 32, 16
_LONG = 200  # rows; a list longer than this is not sorted again for every drawing


@dataclass(frozen=True)
class Sort:
    """The order of rows that their source has sorted."""

    key: str
    falling: bool = False


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    width: float  # or REST
    text: Callable[[T], str] | None = None
    align: Align = "left"
    order: Callable[[T], Any] | None = None  # given this, the heading sorts by it
    colour: Callable[[T], Colour] | None = None
    paint: Callable[[FRect, T], object] | None = None  # draws the cell instead of `text`
    hint: str = ""
    key: str = ""  # given this, the heading asks the rows' source to sort by it


@dataclass
class _View:
    top: int = 0
    sorted_by: int | None = None
    falling: bool = False
    followed: str = ""  # the focus that was last scrolled into view
    last_sort: tuple[object, list[Any]] = field(default=(None, []), repr=False)


@dataclass
class Table(Generic[T]):
    """Rows are named "name/0", "name/1"... as sorted.

    Only those in view are asked for, so `rows` may fetch them lazily. Such a source sorts itself:
    give the columns a `key` and no `order`.
    """

    name: str
    columns: Sequence[Column[T]]
    rows: Sequence[T]
    press: Callable[[T], object] | None = None
    chosen: Callable[[T], bool] | None = None
    hint: Callable[[T], str] | None = None
    drag: Callable[[T], tuple[str, Any] | None] | None = None
    drop: Callable[[T, Any], object] | None = None
    initial: Callable[[T], str] | None = None  # given this, a letter jumps to the next such row
    total: T | None = None  # a last row that neither sorts nor scrolls
    rows_take_focus: bool = True  # False where the cells hold controls of their own
    row_height: float = 32
    size: float = 14.5
    sort: Sort | None = None
    resort: Callable[[Sort], object] | None = None
    keys: Callable[[T, str], bool] | None = None  # on the focused row; True if it used the key
    typed: Callable[[str], object] | None = None
    empty: str = ""  # shown in place of no rows

    @staticmethod
    def to_top(ui: Ui, name: str, row: int = 0) -> None:
        """Scrolls the table of that name until `row` is its first in view."""
        view = ui.remember(name, _View)
        view.top, view.followed = max(row, 0), ""

    def draw(self, ui: Ui, area: FRect) -> None:
        view = ui.remember(self.name, _View)
        body = area
        if any(column.title for column in self.columns):
            head, body = down(area, _HEAD, REST, gap=0)
            self._headings(ui, head, view)
        room = max(int(body.h / self.row_height + 0.01) - (self.total is not None), 1)
        rows = self._sorted(view)
        self._scroll(ui, body, view, room)
        line = FRect(body.x, body.y, body.w, self.row_height)
        if self.empty and not rows:
            ui.text(self.empty, line.move(0, 12), colour=theme.MUTED, align="centre")
        keys = partial(self._key, ui, rows, room)
        for index in range(view.top, min(view.top + room, len(rows))):
            self._row(ui, line, index, rows[index], keys)
            line = line.move(0, self.row_height)
        if self.total is not None:
            ui.box(FRect(line.x, line.y, line.w, 1), theme.LINE, 0)
            self._cells(ui, line, self.total, bold=True)

    def fill(self, ui: Ui, area: FRect, least: float, most: float) -> None:
        """Draws it with rows of whatever height, within these limits, uses the area."""
        count = len(self.rows) + (self.total is not None)
        self.row_height = min(max((area.h - _HEAD) / max(count, 1), least), most)
        self.draw(ui, area)

    def _places(self, line: FRect) -> list[FRect]:
        return across(inset(line, 8, 0), *(column.width for column in self.columns), gap=6)

    def _sorted(self, view: _View) -> Sequence[T]:
        if view.sorted_by is None or view.sorted_by >= len(self.columns):
            return self.rows
        column = self.columns[view.sorted_by]
        if not column.order:
            return self.rows
        asked = view.sorted_by, column.title, view.falling, list(self.rows)
        if len(self.rows) <= _LONG or view.last_sort[0] != asked:
            view.last_sort = asked, sorted(self.rows, key=column.order, reverse=view.falling)
        return view.last_sort[1]

    def _is_sorted_by(self, view: _View, index: int) -> tuple[bool, bool]:
        """Whether it is, and whether falling."""
        column = self.columns[index]
        if column.key and self.sort:
            return column.key == self.sort.key, self.sort.falling
        return bool(column.order) and view.sorted_by == index, view.falling

    def _headings(self, ui: Ui, head: FRect, view: _View) -> None:
        def sort(index: int) -> None:
            column, (on, falling) = self.columns[index], self._is_sorted_by(view, index)
            view.falling = not falling if on else column.align != "left"
            view.sorted_by, view.top = index, 0
            if column.key and self.resort:
                self.resort(Sort(column.key, view.falling))

        for index, (column, place) in enumerate(zip(self.columns, self._places(head), strict=True)):
            name = f"{self.name}.sort/{index}"
            on, falling = self._is_sorted_by(view, index)
            press = partial(sort, index) if column.order or (column.key and self.resort) else None
            control = Control(name, place.inflate(6, -4), press, column.hint, focusable=bool(press))
            hovered = ui.add(control) and press
            ink = theme.AMBER if on else theme.TEXT if hovered else theme.MUTED
            words = ui.text(upper(column.title), place, 11.5, ink, True, column.align)
            if on:
                y = place.bottom - 4 if falling else place.top + 2
                ui.box(FRect(words.x, y, words.w, 2), theme.AMBER, 0)

    def _scroll(self, ui: Ui, body: FRect, view: _View, room: int) -> None:
        def move(top: float) -> None:
            view.top = max(min(round(top), len(self.rows) - room), 0)

        group, _, member = ui.focus.partition("/")
        if group == self.name and ui.focus != view.followed:
            move(min(max(view.top, int(member) - room + 1), int(member)))
        view.followed = ui.focus
        move(view.top)
        if len(self.rows) <= room:
            return
        ui.add(
            Control(
                f"{self.name}.wheel", body, wheel=lambda y: move(view.top - 3 * y), focusable=False
            )
        )
        if not self.rows_take_focus:
            ui.hotkey("pageup", lambda: move(view.top - room))
            ui.hotkey("pagedown", lambda: move(view.top + room))
        track = FRect(body.right + 1, body.y, 12, room * self.row_height)

        def point(place: tuple[float, float]) -> None:
            move((place[1] - track.y) / track.h * len(self.rows) - room / 2)

        hovered = ui.add(Control(f"{self.name}.bar", track, point=point, focusable=False))
        length = max(track.h * room / len(self.rows), 20)
        y = track.y + (track.h - length) * view.top / (len(self.rows) - room)
        ui.box(FRect(track.x + 4, y, 4, length), lit(theme.LINE, hovered), 2)

    def _key(self, ui: Ui, rows: Sequence[T], room: int, key: str) -> bool:
        index, count = int(ui.focus.partition("/")[2]), len(rows)
        if self.keys and index < count and self.keys(rows[index], key):
            return True
        moves = {
            "up": -1,
            "down": 1,
            "pageup": -room,
            "pagedown": room,
            "home": -count,
            "end": count,
        }
        wanted = min(max(index + moves.get(key, 0), 0), count - 1)
        if self.initial and len(key) == 1:
            onward = [*range(index + 1, count), *range(index)]
            wanted = next((i for i in onward if self.initial(rows[i]).lower()[:1] == key), index)
        ui.focus = f"{self.name}/{wanted}"
        return wanted != index

    def _row(self, ui: Ui, line: FRect, index: int, row: T, keys: Callable[[str], bool]) -> None:
        control = Control(
            f"{self.name}/{index}", inset(line, 0, 1), keys=keys, focusable=self.rows_take_focus
        )
        control.typed = self.typed
        control.press = partial(self.press, row) if self.press else None
        control.drop = partial(self.drop, row) if self.drop else None
        control.drag = self.drag(row) if self.drag else None
        control.hint = self.hint(row) if self.hint else ""
        hovered = ui.add(control)
        chosen = bool(self.chosen and self.chosen(row))
        if chosen or hovered:
            ui.box(control.area, lit(theme.RAISED, hovered) if chosen else theme.ROW, 6)
        self._cells(ui, line, row, bold=False)

    def _cells(self, ui: Ui, line: FRect, row: T, bold: bool) -> None:
        for column, place in zip(self.columns, self._places(line), strict=True):
            if column.paint:
                column.paint(place, row)
            elif column.text:
                ink = column.colour(row) if column.colour else theme.TEXT
                ui.text(column.text(row), place, self.size, ink, bold, column.align)


def menu_box(ui: Ui, anchor: FRect, width: float, height: float) -> FRect:
    """The ground of a pop-up, under `anchor` or wherever it fits."""
    box = FRect(anchor.x, anchor.bottom + 4, max(width, anchor.w), height)
    if box.bottom > ui.area.bottom - 8:
        box.bottom = anchor.top - 4
    box.clamp_ip(inset(ui.area, 8))
    ui.box(box.inflate(8, 8), theme.faded(theme.BACKGROUND, 0.55), 12)
    ui.box(box, theme.PANEL)
    ui.box(box, theme.LINE, outline=1)
    return box


def open_menu(
    ui: Ui,
    anchor: FRect,
    options: Mapping[T, str],
    chosen: T | None,
    pick: Callable[[T], object],
    hints: Mapping[T, str] | None = None,
) -> None:
    """A list under `anchor`, or wherever it fits. Its rows are named "menu/0"..."""

    def choose(option: T) -> None:
        ui.close()
        pick(option)

    def draw() -> None:
        width = min(max(ui.measure(label) for label in options.values()) + 48, 560)
        box = menu_box(ui, anchor, width, min(len(options), MENU_ROWS) * MENU_ROW + 12)
        scrolls = len(options) > MENU_ROWS
        menu.draw(ui, FRect(box.x + 6, box.y + 6, box.w - (20 if scrolls else 12), box.h - 12))

    rows = list(options)
    menu = Table("menu", [Column("", REST, options.__getitem__)], rows, choose, row_height=MENU_ROW)
    menu.chosen = lambda option: option == chosen
    menu.hint = lambda option: hints.get(option, "") if hints else ""
    menu.initial = options.__getitem__
    if rows:
        ui.remember("menu", _View).followed = ""
        ui.open(draw, f"menu/{rows.index(chosen) if chosen in rows else 0}")


def open_actions(ui: Ui, actions: Mapping[str, Callable[[], object]]) -> None:
    """A menu of things to do, by their labels, under the control in hand."""
    if control := ui.find(ui.focus):
        labels = {label: label for label in actions}
        open_menu(ui, control.area.move_to(w=200), labels, None, lambda label: actions[label]())


def dropdown(
    ui: Ui,
    name: str,
    area: FRect,
    options: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
    hints: Mapping[T, str] | None = None,
    ink: Colour = theme.TEXT,
    placeholder: str = "",
    ground: Colour = theme.BACKGROUND,
    size: float = 14.5,
) -> None:
    press = partial(open_menu, ui, area, options, chosen, pick, hints)
    control = Control(name, area, press, hints.get(chosen, "") if hints else "")
    closed_menu(ui, control, options.get(chosen, placeholder), ink, ground, size)


def closed_menu(
    ui: Ui,
    control: Control,
    label: str,
    ink: Colour = theme.TEXT,
    ground: Colour = theme.BACKGROUND,
    size: float = 14.5,
) -> None:
    ui.box(control.area, lit(ground, ui.add(control)))
    words, arrow = across(inset(control.area, 12, 0), REST, 12, gap=4)
    ui.text(label, words, size, ink)
    chevron(ui, centred(arrow, 1, 1).center)


def choice(
    ui: Ui,
    name: str,
    area: FRect,
    options: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
    hints: Mapping[T, str] | None = None,
    colour: Colour = theme.CHOSEN,
) -> None:
    """Side by side if they fit, else a drop-down list: mods and translations change what fits."""
    if sum(ui.measure(label, 14, True) + 10 for label in options.values()) <= area.w:
        segments(ui, name, area, options, chosen, pick, hints, colour)
    else:
        ink = theme.TEXT if colour == theme.CHOSEN else colour
        dropdown(ui, f"{name}/{chosen}", area, options, chosen, pick, hints, ink)

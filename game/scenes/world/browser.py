"""The World screen: search, filter and sort everything in a world, and start any edit."""

from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.mods.language import _, number
from game.render import theme
from game.render.fields import search_field
from game.render.layout import REST, across, down, inset
from game.render.table import Column, Table
from game.render.ui import Control, Ui
from game.render.widgets import Button, button, button_row, panel, tabs, tick
from game.scenes.desk import Desk
from game.scenes.page import footer, page
from game.scenes.stage import Scene
from game.scenes.world.competitions import Competitions, Entry, preview_competition
from game.scenes.world.directory import counted
from game.scenes.world.exports import choose_export
from game.scenes.world.imports import choose_import
from game.scenes.world.pages import actions_on, open_page
from game.scenes.world.previews import preview
from game.scenes.world.shelf import Shelf
from game.scenes.world.shelves import Leagues, Managers, Players, Teams
from game.scenes.world.workshop import Workshop
from game.scenes.world.worlds import WorldsScene

_NEIGHBOURS = 200  # rows either side that a page can be turned to


class BrowserScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.shop = desk, Workshop(desk)
        self.tab = "players"
        kinds = Players, Teams, Managers, Leagues, Competitions
        self.shelves: dict[str, Shelf[Any]] = {k.__name__.lower(): k(self.shop) for k in kinds}
        self._shown: object = None
        self.ui.focus = "search"

    @property
    def shelf(self) -> Shelf[Any]:
        return self.shelves[self.tab]

    # What the user does

    def _search(self, words: str) -> None:
        self.shelf.text, self.ui.focus = words, "search"

    def _type_on(self, more: str) -> None:
        """Typing anywhere carries on the search, but a space presses or ticks."""
        if more.strip():
            self._search(self.shelf.text + more)

    def _press(self, _record: Any) -> None:
        """The first click shows it at the side, and the second opens it."""
        place = int(self.ui.focus.partition("/")[2])
        if pygame.key.get_mods() & (pygame.KMOD_SHIFT | pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._tick(place)
        elif place == self.shelf.place:
            self._open()
        self.shelf.place = place

    def _open(self) -> None:
        shelf = self.shelf
        if record := shelf.current:
            near = shelf.rows[max(shelf.place - _NEIGHBOURS, 0) : shelf.place + _NEIGHBOURS]
            open_page(self.stage, self.shop, shelf.kind, record.id, [row.id for row in near])

    def _tick(self, place: int) -> None:
        """With Shift, every row from the one ticked last."""
        shelf = self.shelf
        key = shelf.rows[place].id
        if pygame.key.get_mods() & pygame.KMOD_SHIFT:
            first, last = sorted((shelf.last_ticked, place))
            shelf.ticked |= dict.fromkeys(shelf.found_ids()[first : last + 1])
        elif key in shelf.ticked:
            del shelf.ticked[key]
        else:
            shelf.ticked[key] = None
        shelf.place = shelf.last_ticked = place
        self.ui.focus = f"list/{place}"

    def _tick_all(self) -> None:
        self.shelf.ticked = dict.fromkeys(self.shelf.found_ids())

    def _row_keys(self, _record: Any, key: str) -> bool:
        shelf = self.shelf
        if key == "space":
            self._tick(shelf.place)
        elif key == "backspace":
            self._search(shelf.text[:-1])
        elif key == "down" and shelf.place == len(shelf.rows) - 1:
            self.ui.focus = "new"  # not the nearest button, which is Delete
        else:
            return False
        return True

    def _follow(self, ui: Ui) -> None:
        """Keeps the list, its focus and its ticks in step with the search and the world."""
        shelf = self.shelf
        shelf.forget_the_deleted()
        if self._shown != (asked := (self.tab, shelf.question)):
            self._shown, shelf.place, shelf.last_ticked = asked, 0, 0
            Table.to_top(ui, "list")
        group, _slash, member = ui.focus.partition("/")
        if group == "list" and not ui.by_mouse:
            shelf.place = max(min(int(member), len(shelf.rows) - 1), 0)

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._follow(ui)
        body = page(ui, _("World"), self.desk.world.name)
        self._draw_files(ui, FRect(body.centerx, 16, body.w / 2 + 8, 36).move(-8, 0))
        bar, filters, lists = down(body, 36, 56 + 46 * bool(self.shelf.ranges), REST, gap=10)
        names = {
            "players": _("Players"),
            "teams": _("Teams"),
            "managers": _("Managers"),
            "leagues": _("Leagues"),
            "competitions": _("Competitions"),
        }
        tabs(ui, "tab", bar, names, self.tab, partial(setattr, self, "tab"))
        self._draw_filters(ui, filters)
        rows, side = across(lists, REST, 360)
        self._draw_list(ui, panel(ui, rows))
        self._draw_side(ui, panel(ui, side))
        for control in ui.controls:
            control.typed = control.typed or self._type_on
        ui.hotkey("ctrl+f", partial(setattr, ui, "focus", "search"))
        footer(
            ui,
            _("Type to search · Enter opens · Space ticks · Drop a file here to import it"),
            *self.shop.history(self.stage),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _draw_files(self, ui: Ui, area: FRect) -> None:
        button_row(
            ui,
            area,
            Button(
                "worlds",
                _("Worlds"),
                lambda: self.stage.push(WorldsScene(self.desk)),
                hint=_("Choose, copy or start a world."),
            ),
            Button(
                "import",
                _("Import"),
                partial(choose_import, self.stage, self.desk),
                hint=_("Read a season's statistics, a Basketball GM league or an exported world."),
            ),
            Button(
                "export",
                _("Export"),
                partial(choose_export, self.stage, self.desk, across(area, REST, 240)[1]),
                hint=_("Write this world as tables for a spreadsheet."),
            ),
            right=True,
            ground=theme.RAISED,
        )

    def _draw_filters(self, ui: Ui, area: FRect) -> None:
        ui.box(area, theme.PANEL, 10)
        first, second = down(inset(area, 10), 36, 36, gap=10)
        search, filters = across(first, 340, REST, gap=8)
        shelf = self.shelf
        to_list = partial(setattr, ui, "focus", f"list/{shelf.place}")
        onward = dict.fromkeys(("down", "return") if shelf.rows else (), to_list)
        search_field(ui, "search", search, shelf.text, self._search, _("Search by name"), onward)
        shelf.draw_filters(ui, filters)
        if shelf.ranges:
            shelf.draw_ranges(ui, second)

    def _draw_list(self, ui: Ui, area: FRect) -> None:
        shelf, (top, rows, foot) = self.shelf, down(area, 32, REST, 36, gap=8)
        found, views = across(top, REST, 480)
        self._draw_count(ui, found)
        shelf.draw_views(ui, views)
        current = shelf.current
        Table(
            "list",
            [Column("", 26, paint=partial(self._draw_tick, ui)), *shelf.columns(ui)],
            shelf.rows,
            self._press,
            chosen=lambda row: current is not None and row.id == current.id,
            row_height=31,
            sort=shelf.sort,
            resort=partial(setattr, shelf, "sort"),
            keys=self._row_keys,
            empty=_("Nothing found."),
        ).draw(ui, FRect(rows.x - 8, rows.y, rows.w + 12, rows.h))
        ids = list(shelf.ticked) or ([current.id] if current else [])
        actions = actions_on(self, self.shop, shelf.kind, ids)
        specs = actions.buttons(foot, new=shelf.filters)
        spare = button_row(ui, foot, *specs)
        if shelf.ticked:
            words = _("Ticked: {count}").format(count=number(len(shelf.ticked)))
            ui.text(words, spare, 14.5, theme.AMBER, True, "right")

    def _draw_count(self, ui: Ui, area: FRect) -> None:
        shelf, count = self.shelf, len(self.shelf.rows)
        words = counted(shelf.kind, count)
        used = max(ui.text(words, area, bold=True).w, 130)
        narrowed = shelf.text or shelf.filters or shelf.ranges
        button_row(
            ui,
            across(area, used, REST)[1],
            Button("all", _("Tick all found"), self._tick_all if count else None, "ctrl+a"),
            Button("none", _("Untick all"), shelf.ticked.clear if shelf.ticked else None),
            Button("clear", _("Clear the filters"), shelf.clear if narrowed else None),
            ground=theme.PANEL,
        )

    def _draw_tick(self, ui: Ui, area: FRect, record: Any) -> None:
        place = int(ui.controls[-1].name.partition("/")[2])  # the row that the cell is in
        control = Control(f"tick/{place}", area, partial(self._tick, place), focusable=False)
        tick(ui, area.center, record.id in self.shelf.ticked, ui.add(control))

    def _draw_side(self, ui: Ui, area: FRect) -> None:
        if not (record := self.shelf.current):
            return
        body, foot = down(area, REST, 36)
        if isinstance(record, Entry):
            preview_competition(ui, body, self.shop, record)
        else:
            preview(ui, body, self.shop, record)
        button(ui, foot, Button("open", _("Open the page"), self._open))

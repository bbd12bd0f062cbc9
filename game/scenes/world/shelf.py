"""One tab of the browser: what is searched for, what was found, and which rows are ticked."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.fields import cross, number_field, open_picker, picker
from game.render.layout import REST, across, inset
from game.render.table import Column, Sort
from game.render.ui import Control, Ui
from game.render.widgets import Button, button
from game.scenes.world.values import number_format
from game.scenes.world.workshop import Workshop
from game.world.attributes import ATTRIBUTES
from game.world.search import Listing

MOST_RANGES = 3


class Named(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=Named)


class Shelf(Generic[T]):
    kind: type[Any]
    sort = Sort("overall", falling=True)

    def __init__(self, shop: Workshop) -> None:
        self.shop = shop
        self.text = ""
        self.filters: dict[str, Any] = {}
        self.ranges: dict[str, tuple[int, int]] = {}
        self.ticked: dict[str, None] = {}  # ids, in the order of ticking
        self.place = 0  # the row that the side panel shows
        self.last_ticked = 0
        self._asked: Hashable = None
        self._ticked_in: Hashable = None
        self._rows: Sequence[T] = ()

    # What each tab supplies

    def columns(self, ui: Ui) -> list[Column[T]]:
        raise NotImplementedError

    def draw_filters(self, ui: Ui, area: FRect) -> None:
        raise NotImplementedError

    def draw_views(self, ui: Ui, area: FRect) -> None:
        """A choice of columns, if it has one."""

    # Finding

    @property
    def question(self) -> Hashable:
        return self.text, self.sort, tuple(self.filters.items()), tuple(self.ranges.items())

    @property
    def rows(self) -> Sequence[T]:
        if self._asked != (asked := (self.question, self.shop.state)):
            self._rows, self._asked = self._find(), asked
            self.place = max(min(self.place, len(self._rows) - 1), 0)
        return self._rows

    @property
    def current(self) -> T | None:
        return self.rows[self.place] if self.rows else None

    def _listing(self) -> Listing[Any]:
        wanted = self.filters | self.ranges
        if "overall" in self.ranges:  # 14 to 15 takes in all that is shown as 14.0 to 15.9
            low, high = self.ranges["overall"]
            wanted["overall"] = low - 0.05, high + 0.95
        find = self.shop.finder.find
        return find(self.kind, self.text, self.sort.key, self.sort.falling, **wanted)

    def _find(self) -> Sequence[T]:
        return self._listing()

    def found_ids(self) -> list[str]:
        return self._listing().ids()

    def existing_ids(self) -> list[str]:
        return self.shop.world.ids(self.kind)

    def forget_the_deleted(self) -> None:
        if self.ticked and self._ticked_in != self.shop.state:
            existing = set(self.existing_ids())
            self.ticked = {key: None for key in self.ticked if key in existing}
        self._ticked_in = self.shop.state

    def set_filter(self, name: str, value: Any) -> None:
        """None takes the filter off."""
        self.filters = {k: v for k, v in (self.filters | {name: value}).items() if v is not None}

    def clear(self) -> None:
        self.text, self.filters, self.ranges = "", {}, {}

    # Filters

    def filter_picker(
        self, ui: Ui, area: FRect, name: str, anything: str, options: dict[Any, str]
    ) -> None:
        chosen = self.filters.get(name)
        pick = partial(self.set_filter, name)
        label = anything if chosen is None else options.get(chosen, str(chosen))
        ink = theme.MUTED if chosen is None else theme.AMBER
        listed = {None: anything} | options
        picker(ui, f"filter.{name}", area, listed, chosen, pick, label=label, ink=ink)

    def _measures(self) -> dict[str, tuple[str, int, int]]:
        """What a range can be set on: its label and limits."""
        numbers = {
            name: (_(attribute.label), attribute.low, attribute.high)
            for name, attribute in ATTRIBUTES[self.kind].items()
            if attribute.sort in ("number", "money")
        }
        return {"overall": (_("Overall rating"), 1, 20)} | numbers

    def draw_more(self, ui: Ui, area: FRect) -> None:
        measures = self._measures()

        def add(name: str) -> None:
            self.ranges[name] = measures[name][1:]
            ui.focus = f"from.{name}"

        options = {name: label for name, (label, *_limits) in measures.items()}
        press = partial(open_picker, ui, area, options, None, add)
        spec = Button(
            "more",
            _("Add a filter"),
            press if len(self.ranges) < MOST_RANGES else None,
            hint=_("Set a least and a most for any rating or figure."),
        )
        button(ui, area, spec, theme.RAISED)

    def draw_ranges(self, ui: Ui, area: FRect) -> None:
        places = across(area, *[REST] * MOST_RANGES)
        for place, name in zip(places, list(self.ranges), strict=False):
            self._draw_range(ui, place, name)

    def _draw_range(self, ui: Ui, area: FRect, name: str) -> None:
        (label, least, most), (low, high) = self._measures()[name], self.ranges[name]
        ui.box(area, theme.ROW)
        words, start, dash, end, remove = across(inset(area, 3), REST, 132, 12, 132, 30, gap=4)
        ui.text(label, inset(words, 9, 0), 14, theme.AMBER)
        ui.text("–", dash, colour=theme.MUTED, align="centre")
        step, show = number_format(ATTRIBUTES[self.kind].get(name))
        field = partial(number_field, ui, low=least, high=most, step=step, show=show)
        put = partial(self.ranges.__setitem__, name)
        field(f"from.{name}", start, low, lambda value: put((value, high)))
        field(f"to.{name}", end, high, lambda value: put((low, value)))
        drop = partial(self.ranges.pop, name)
        hovered = ui.add(Control(f"drop.{name}", remove, drop, _("Remove this filter.")))
        cross(ui, remove.center, theme.TEXT if hovered else theme.MUTED)

"""Players, teams or managers side by side."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.mods.language import _, number
from game.render import theme
from game.render.crests import crest, shirt
from game.render.fields import cross, search_field
from game.render.layout import REST, across, centred, down, inset
from game.render.profiles import NONE, country, manager_levels, portrait
from game.render.ratings import BEST, SERIES, merit, overall_chip, profile, web_chart
from game.render.table import Column, Table
from game.render.ui import Control, Ui
from game.render.widgets import Button, meter, panel
from game.scenes.page import footer, page
from game.scenes.stage import Scene
from game.scenes.world.directory import name_of
from game.scenes.world.values import written
from game.scenes.world.workshop import Workshop
from game.world.attributes import ATTRIBUTES, Attribute
from game.world.people import Club, League, Manager, Player

MOST_COMPARED = len(SERIES)
_LABELS = 190
_ROTATION = 8  # a team's profile is that of its best players
_FIRST = ("age", "height")
_LEFT_OUT = ("number", "established", "foreigners_allowed")  # more is not better, nor worse


@dataclass(frozen=True)
class Measure:
    label: str
    values: Sequence[float]
    words: Sequence[str]
    name: str = ""
    rated: bool = True  # from 1 to 20


class CompareScene(Scene):
    def __init__(self, shop: Workshop, kind: type[Any], ids: Sequence[str]) -> None:
        super().__init__()
        self.shop, self.kind, self.text = shop, kind, ""
        self.records: list[Any] = [shop.get(kind, key) for key in ids]
        self.ui.focus = "search"

    def _search(self, words: str) -> None:
        self.text = words
        Table.to_top(self.ui, "found")

    def _toggle(self, record: Any) -> None:
        """With every place taken, it takes the last."""
        others = [other for other in self.records if other.id != record.id]
        self.records = others if record in self.records else [*others[: MOST_COMPARED - 1], record]

    def _measure(self, attribute: Attribute) -> Measure:
        values = [attribute.of(record) for record in self.records]
        words = [written(self.shop, attribute, value) for value in values]
        rated = (attribute.low, attribute.high) == (1, BEST)
        return Measure(_(attribute.label), values, words, attribute.name, rated)

    def _measures(self) -> list[Measure]:
        overalls = [self.shop.overall(record) for record in self.records]
        measures = [
            self._measure(attribute)
            for name, attribute in ATTRIBUTES[self.kind].items()
            if attribute.sort in ("number", "money") and name not in _LEFT_OUT
        ]
        overall = Measure(_("Overall"), overalls, [number(value, 1) for value in overalls])
        return [overall, *sorted(measures, key=lambda m: (m.name not in _FIRST, not m.rated))]

    def _profile(self, record: Any) -> dict[str, float]:
        if isinstance(record, Manager):
            return dict(manager_levels(record))
        return profile(self.shop.squad(record)[:_ROTATION] if self.kind is Club else [record])

    def draw(self, ui: Ui) -> None:
        left, middle = across(page(ui, _("Compare")), 390, REST)
        search, chart = down(left, REST, 370)
        self._draw_search(ui, panel(ui, search))
        room = panel(ui, chart, _("Profile"))
        inside = panel(ui, middle)
        if self.records:
            web_chart(ui, room, [self._profile(record) for record in self.records])
            self._draw_table(ui, inside)
        footer(
            ui,
            _("Press a name in the list to add it or take it out"),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _draw_search(self, ui: Ui, area: FRect) -> None:
        field, rows = down(inset(area, -8, 0), 36, REST, gap=8)
        columns = [
            Column[Any]("", REST, name_of),
            Column("", 46, paint=lambda at, row: overall_chip(ui, at, self.shop.overall(row))),
        ]
        find = partial(self.shop.finder.find, self.kind, self.text, "overall", True)
        found = self.shop.known(("found", self.kind, self.text), find)
        onward = {"return": lambda: self._toggle(found[0])} if found else {}
        search_field(ui, "search", field, self.text, self._search, _("Search by name"), onward)
        chosen = self.records.__contains__
        Table("found", columns, found, self._toggle, chosen, empty=_("Nothing found.")).draw(
            ui, rows
        )

    def _draw_table(self, ui: Ui, area: FRect) -> None:
        top, rows = down(area, 68, REST, gap=4)
        count = max(len(self.records), 2)
        _labels, *places = across(top, _LABELS, *[REST] * count, gap=6)
        for place, record, colour in zip(places, self.records, SERIES, strict=False):
            self._draw_head(ui, inset(place, 10, 0), record, colour)
        columns = [
            Column[Measure]("", _LABELS, lambda row: row.label, colour=lambda _row: theme.MUTED),
            *(Column("", REST, paint=partial(self._draw_cell, ui, i)) for i in range(count)),
        ]
        measures = self._measures()
        height = min(max(rows.h / len(measures), 26), 44)
        Table("measures", columns, measures, row_height=height).draw(ui, rows.inflate(16, 0))

    def _draw_head(self, ui: Ui, area: FRect, record: Any, colour: theme.Colour) -> None:
        picture, words, remove = across(inset(area, 0, 6), 48, REST, 22, gap=6)
        emblem, note = self._identity(ui, record)
        emblem(picture)
        name, line = down(centred(words, REST, 44), 24, 20, gap=0)
        ui.text(name_of(record), name, 16, bold=True)
        ui.text(note or NONE, line, theme.SMALL, theme.MUTED)
        ui.box(FRect(area.x, area.bottom - 3, area.w, 3), colour, 1)
        place, drop = centred(remove, 22, 26), partial(self._toggle, record)
        hovered = ui.add(Control(f"drop/{record.id}", place, drop))
        cross(ui, place.center, theme.TEXT if hovered else theme.MUTED)

    def _identity(self, ui: Ui, record: Any) -> tuple[Callable[[FRect], None], str]:
        shop = self.shop
        if isinstance(record, Player):
            club = shop.get(Club, record.team)
            note = f"{record.position} · {name_of(club) if club else _('Free agent')}"
            return partial(shirt, ui, club=club, number=record.number), note
        if isinstance(record, Club):
            note = shop.name(League, record.league) or country(record.country)
            return partial(crest, ui, club=record), note
        return partial(portrait, ui, manager=record), shop.name(Club, record.team)

    def _draw_cell(self, ui: Ui, index: int, area: FRect, measure: Measure) -> None:
        if index >= len(self.records):
            return
        merits = [merit(measure.name, value) for value in measure.values]
        best = measure.rated and merits[index] == max(merits)
        colour, place = SERIES[index], inset(area, 10, 0)
        if measure.rated:
            place, bar = across(place, 36, REST, gap=8)
            shade = colour if best else theme.mix(theme.PANEL, colour, 0.4)
            meter(ui, bar, measure.values[index] / BEST, shade)
        ink = theme.TEXT if best or not measure.rated else theme.MUTED
        ui.text(measure.words[index], place, 14.5, ink, best)

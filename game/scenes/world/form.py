"""The form for every attribute of a player, team, manager or league, or of many at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import theme
from game.render.crests import crest, shirt
from game.render.fields import number_field
from game.render.layout import REST, across, centred, down, inset
from game.render.profiles import HEAD
from game.render.ui import Ui
from game.render.widgets import Button, panel, segments
from game.scenes.page import footer, page
from game.scenes.stage import Scene
from game.scenes.world.directory import Record, name_of
from game.scenes.world.heads import draw_head
from game.scenes.world.previews import preview
from game.scenes.world.rows import ROW, labelled, leave_form, lines
from game.scenes.world.values import TYPED, Field, number_format, written
from game.scenes.world.workshop import Workshop
from game.world.attributes import ATTRIBUTES, Attribute, changed
from game.world.edits import Editor
from game.world.people import Club, League, Manager, Player

_LOOKED_AT = 300  # with more records than this, every value is taken to differ
_PANEL_ROWS = 1.7  # what a panel's title and edges take, in rows


class FormScene(Scene):
    holds_work = True

    def __init__(
        self,
        shop: Workshop,
        kind: type[Any],
        ids: list[str],
        new: Record | None = None,
        show: Callable[[str], object] | None = None,
    ) -> None:
        """Edits the records with these ids, or makes one from `new` and gives `show` its id."""
        super().__init__()
        self.shop, self.kind, self.ids, self.show = shop, kind, ids, show
        self._added = ""
        self.attributes = ATTRIBUTES[kind]
        records = [new] if new else shop.world.all(kind, id=ids[:_LOOKED_AT])
        self.first: Any = records[0]
        self.mixed = {
            name
            for name, attribute in self.attributes.items()
            if len(ids) > _LOOKED_AT or len(set(map(attribute.of, records))) > 1
        }
        if any(getattr(record, "own_style", None) for record in records):
            self.mixed.add("style")
        self.relative = False  # numbers are added to each record's own
        self.ui.focus = "manner/False" if len(ids) > 1 else next(iter(self.attributes))
        self._reset()

    def _reset(self) -> None:
        self.changes: dict[str, Any] = {}
        self.steps: dict[str, int] = {}
        self.typed: dict[str, str] = {}
        self.faults: dict[str, str] = {}

    @property
    def unsaved(self) -> bool:
        return bool(self.changes or self.faults or any(self.steps.values()))

    # What the user does

    def _change(self, attribute: Attribute, value: Any) -> None:
        name = attribute.name
        self.steps.pop(name, None)
        if attribute.sort in TYPED:
            self.typed[name] = value
            self.faults.pop(name, None)
            if not value and name in self.mixed:  # a slip must not wipe out every one's own
                self.changes.pop(name, None)
                return
            try:
                value = attribute.read(value)
            except BadInputError as error:
                self.faults[name] = error.problems[0].cause
                return
        self.changes[name] = value
        if value == attribute.of(self.first) and name not in self.mixed:
            del self.changes[name]

    def _step(self, name: str, by: int) -> None:
        self.changes.pop(name, None)
        self.steps[name] = by

    def _save(self) -> None:
        if self.ids:
            label = _("Changed {name}").format(name=self.shop.subject(self.kind, self.ids))
            change: Callable[[Editor], None] = partial(
                self._apply, ids=self.ids, changes=self.changes
            )
        else:
            label = _("Added {name}").format(name=name_of(changed(self.first, **self.changes)))
            change = self._add
        self.shop.edit(self.stage, label, change, len(self.ids), self._saved)

    def _saved(self) -> None:
        self.close()
        if self.show:
            self.show(self._added)

    def _add(self, editor: Editor) -> None:
        record = changed(self.first, **self.changes)
        self._added = editor.new_id(self.kind, record.name)
        record = changed(record, id=self._added)
        if isinstance(record, Player | Manager):
            editor.put(replace(record, team=""))
            self._apply(editor, [record.id], self.changes | {"team": record.team})
        else:
            editor.put(record)

    def _apply(self, editor: Editor, ids: list[str], changes: dict[str, Any]) -> None:
        if "team" in changes:  # moving also finds a free shirt
            editor.move(self.kind, ids, changes["team"])
        if "style" in changes:  # or one that was fitted would go on standing in for it
            changes = changes | {"own_style": None}
        editor.change(self.kind, ids, **changes)
        if any(self.steps.values()):
            editor.put(*map(self._stepped, editor.world.all(self.kind, id=ids)))

    def _stepped(self, record: Any) -> Any:
        values = {}
        for name, by in self.steps.items():
            attribute = self.attributes[name]
            if (value := attribute.of(record)) is not None:
                values[name] = min(max(value + by, attribute.low), attribute.high)
        return changed(record, **values)

    # Drawing

    def _title(self) -> str:
        if self.ids:
            return _("Edit")
        titles = {
            Player: _("New player"),
            Club: _("New team"),
            Manager: _("New manager"),
            League: _("New league"),
        }
        return titles[self.kind]

    def draw(self, ui: Ui) -> None:
        many = len(self.ids) > 1
        note = self.shop.subject(self.kind, self.ids) if many else ""
        top, body = down(page(ui, self._title(), note), 60 if many else HEAD, REST)
        if many:
            self._draw_manner(ui, centred(panel(ui, top), REST, 36))
        else:
            draw_head(ui, top, self.shop, changed(self.first, **self.changes))
        columns = self._columns()
        body = body if many else self._draw_look(ui, body)
        step = min(body.h / max(map(_height, columns)), ROW + 4)
        for place, groups in zip(across(body, *[REST] * len(columns)), columns, strict=True):
            heights = [(len(group) + _PANEL_ROWS) * step - theme.GAP for group in groups[:-1]]
            for box, group in zip(down(place, *heights, REST), groups, strict=True):
                inside = panel(ui, box, _(group[0].group))
                for line, attribute in zip(lines(inside, step), group, strict=False):
                    self._draw_line(ui, line, attribute)
        fault = next(iter(self.faults.values()), "")
        save = self._save if not fault and (self.unsaved or not self.ids) else None
        footer(
            ui,
            fault or _("Type a value, or step it with Left and Right · Tab goes to the next"),
            Button("reset", _("Reset"), self._reset if self.unsaved else None),
            Button("back", _("Cancel"), lambda: leave_form(self, self.unsaved), "escape"),
            Button("save", _("Save"), save, "ctrl+s", primary=True),
        )

    def _draw_look(self, ui: Ui, area: FRect) -> FRect:
        """Shows a team's colours or a league's teams at the side. Returns the room for the rest."""
        if self.kind not in (Club, League):
            return area
        form, side = across(area, REST, 360 if self.kind is Club else area.w / 2)
        record, inside = changed(self.first, **self.changes), panel(ui, side)
        if self.kind is Club:
            above, below = down(inside, REST, REST)
            crest(ui, inset(above, 40), record)
            shirt(ui, inset(below, 30), record, 23)
        else:
            preview(ui, inside, self.shop, record)
        return form

    def _columns(self) -> list[list[list[Attribute]]]:
        """Groups in their order, each in the column that is shortest so far."""
        groups: dict[str, list[Attribute]] = {}
        for attribute in self.attributes.values():
            groups.setdefault(attribute.group, []).append(attribute)
        columns: list[list[list[Attribute]]] = [
            [] for _column in range(4 if self.kind is Player else 3)
        ]
        for group in groups.values():
            min(columns, key=_height).append(group)
        return [column for column in columns if column]

    def _draw_manner(self, ui: Ui, area: FRect) -> None:
        choice, words = across(area, 460, REST, gap=20)
        manners = {False: _("Set to a value"), True: _("Raise or lower")}
        segments(ui, "manner", choice, manners, self.relative, partial(setattr, self, "relative"))
        ui.text(_("Only what you change here changes, in all of them."), words, colour=theme.MUTED)

    def _draw_line(self, ui: Ui, line: FRect, attribute: Attribute) -> None:
        name = attribute.name
        touched = name in self.changes or name in self.faults
        place = labelled(ui, line, _(attribute.label), touched or bool(self.steps.get(name)))
        if self.steps.get(name) or (self.relative and attribute.sort in ("number", "money")):
            self._draw_step(ui, place, attribute)
            return
        value = self.changes.get(name, attribute.of(self.first))
        if attribute.sort in TYPED:
            value = self.typed.get(name, written(self.shop, attribute, value))
        change = partial(self._change, attribute)
        instead = _("Mixed") if name in self.mixed and not touched else ""
        if instead and name == "style" and len(self.ids) == 1:
            instead = _("Fitted on import")
        field = Field(self.shop, attribute, value, change, instead, self.faults.get(name, ""))
        field.draw(ui, name, place)
        if name in self.faults:
            ui.box(place, theme.RED, outline=1.5)

    def _draw_step(self, ui: Ui, place: FRect, attribute: Attribute) -> None:
        name, (step, show) = attribute.name, number_format(attribute)
        by, span = self.steps.get(name, 0), attribute.high - attribute.low
        words = ("+" if by > 0 else "−" if by else "±") + show(abs(by))
        ink = theme.GREEN if by > 0 else theme.RED if by else theme.MUTED
        change = partial(self._step, name)
        number_field(ui, name, place, by, change, -span, span, step, lambda _by: words, ink=ink)


def _height(groups: list[list[Attribute]]) -> float:
    return sum(len(group) + _PANEL_ROWS for group in groups)

"""New, Edit, Move, Compare and Delete, for one record or for many."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.mods.language import _
from game.render.fields import open_picker
from game.render.widgets import Button
from game.scenes.page import Message
from game.scenes.stage import Scene
from game.scenes.world import competition_draft
from game.scenes.world.compare import MOST_COMPARED, CompareScene
from game.scenes.world.competition_form import CompetitionForm
from game.scenes.world.competitions import Entry
from game.scenes.world.exports import export_competitions
from game.scenes.world.form import FormScene
from game.scenes.world.newcomers import newcomer
from game.scenes.world.workshop import Workshop
from game.world.edits import Editor
from game.world.people import Club, League, Manager, Player

_SQUAD = 15  # about how many records a change to a club or a league reaches


@dataclass(frozen=True)
class Actions:
    scene: Scene
    shop: Workshop
    kind: type[Any]
    ids: list[str]
    show: Callable[[str], object]  # opens the page of a record that was made

    def buttons(self, anchor: FRect, new: Mapping[str, Any] | None = None) -> list[Button]:
        """Given `new`, the values that a new record starts from, there is a button to make one."""
        kind, some = self.kind, bool(self.ids)
        editable = some and (kind is not Entry or len(self.ids) == 1)
        specs = [Button("edit", _("Edit"), self._edit if editable else None, "ctrl+e")]
        if new is not None:
            specs.insert(0, Button("new", _("New"), partial(self.new, new), "ctrl+n"))
        if kind in (Player, Club, Manager):
            move = partial(self._ask_where, anchor) if some else None
            where = _("To another league.") if kind is Club else _("To another team, or to none.")
            few = self._compare if 0 < len(self.ids) <= MOST_COMPARED else None
            side_by_side = _("Up to {count} side by side.").format(count=MOST_COMPARED)
            specs.append(Button("move", _("Move"), move, "ctrl+t", hint=where))
            specs.append(Button("compare", _("Compare"), few, "ctrl+k", hint=side_by_side))
        if kind is Entry:
            share = partial(export_competitions, self.scene.stage, self.shop, self.ids)
            specs.append(Button("copy", _("Copy"), self._copy if editable else None))
            specs.append(Button("share", _("Export"), share if some else None))
        delete = self._ask_to_delete if some else None
        return [*specs, Button("delete", _("Delete"), delete, "delete")]

    @property
    def _subject(self) -> str:
        if self.kind is Entry and len(self.ids) == 1:
            return _(self.shop.competitions()[self.ids[0]].name)
        return self.shop.subject(self.kind, self.ids)

    def new(self, values: Mapping[str, Any]) -> None:
        if self.kind is Entry:
            self.scene.stage.push(
                CompetitionForm(self.shop, "", competition_draft.starter(), self.show)
            )
        else:
            record = newcomer(self.shop, self.kind, values)
            self.scene.stage.push(FormScene(self.shop, self.kind, [], record, self.show))

    def _edit(self) -> None:
        if self.kind is Entry:
            key = self.ids[0]
            self.scene.stage.push(CompetitionForm(self.shop, key, self.shop.competitions()[key]))
        else:
            self.scene.stage.push(FormScene(self.shop, self.kind, self.ids))

    def _copy(self) -> None:
        copy = competition_draft.copy_of(self.shop, self.ids[0])
        self.scene.stage.push(CompetitionForm(self.shop, "", copy, self.show))

    def _compare(self) -> None:
        self.scene.stage.push(CompareScene(self.shop, self.kind, self.ids))

    def _edit_all(self, label: str, change: Callable[[Editor], object]) -> None:
        touched = len(self.ids) * (_SQUAD if self.kind in (Club, League) else 1)
        self.shop.edit(self.scene.stage, label, change, touched)

    def _ask_where(self, anchor: FRect) -> None:
        if self.kind is Club:
            places, notes = {"": _("No league")} | self.shop.leagues(), None
        else:
            nowhere = _("Free agents") if self.kind is Player else _("Without a club")
            places, notes = {"": nowhere} | self.shop.teams(False), self.shop.team_notes()

        def move(place: str) -> None:
            label = _("Moved {name} to {place}").format(name=self._subject, place=places[place])
            self._edit_all(label, lambda editor: editor.move(self.kind, self.ids, place))

        button = self.scene.ui.find("move")
        open_picker(self.scene.ui, button.area if button else anchor, places, None, move, notes)

    def _ask_to_delete(self) -> None:
        effects = {
            Club: _("Their players and managers stay in the world, without a team."),
            League: _("Their clubs stay in the world, without a league."),
        }
        words = filter(None, (self._subject, effects.get(self.kind), _("Undo brings it back.")))
        question = Message(
            _("Delete from this world?"), "\n".join(words), (_("Delete"), self._delete)
        )
        self.scene.stage.push(question)

    def _delete(self) -> None:
        label = _("Deleted {name}").format(name=self._subject)
        if self.kind is Entry:
            self._edit_all(label, lambda editor: competition_draft.remove(editor, self.ids))
        else:
            self._edit_all(label, lambda editor: editor.delete(self.kind, self.ids))

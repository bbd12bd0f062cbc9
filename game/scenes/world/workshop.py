"""Changing the chosen world, with a way back."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import ValidationError

from game.career.competitions import charters
from game.mods.language import _
from game.mods.schema.competitions import Competition
from game.mods.schema.competitions import Stage as CompetitionStage
from game.render.widgets import Button
from game.scenes.stage import Stage
from game.scenes.world.directory import Directory, counted
from game.scenes.world.worlds import free_path
from game.world.edits import Editor


def blank_competition(name: str) -> Competition:
    return Competition(name=name[:80], stages={"rounds": CompetitionStage(kind="knock_out")})


def _readable(key: str, raw: dict[str, Any]) -> Competition:
    """A damaged one is still listed, so that it can be made anew or deleted."""
    try:
        return Competition.model_validate(raw)
    except ValidationError:
        return blank_competition(key)


class Workshop(Directory):
    def competitions(self) -> dict[str, Competition]:
        """Those that a career would hold, and the world's own even if it would not."""
        return self.known("competitions", self._competitions)

    def _competitions(self) -> dict[str, Competition]:
        own, leagues, clubs = self.world.competitions, self.headings(), self.clubs()
        known = charters.defined(self.desk.config, leagues, dict.fromkeys(own))
        known |= {key: _readable(key, raw) for key, raw in own.items() if raw is not None}
        sizes = dict.fromkeys(leagues, 0) | Counter(club.league for club in clubs if club.league)
        nations, ids = any(club.national for club in clubs), {club.id for club in clubs}
        shown = {*charters.possible(known, sizes, nations, ids.__contains__), *own, *leagues}
        return {key: one for key, one in known.items() if key in shown}

    def subject(self, kind: type[Any], ids: Sequence[str]) -> str:
        """The name of one, or the count of many."""
        return self.name(kind, ids[0]) if len(ids) == 1 else counted(kind, len(ids))

    def edit(self, stage: Stage, label: str, change: Callable[[Editor], object]) -> None:
        """One step for Undo, under that label. The built-in world is copied first."""
        said = label
        if self.world.built_in:
            self.world.copy_to(path := free_path(_("My world"))).close()
            self.desk.choose_world(path)
            words = _("The built-in world stays as it is. You are now working in a copy: {name}")
            said += "\n" + words.format(name=self.world.name)
        with self.desk.editor.action(label):
            change(self.desk.editor)
        stage.notify(said)

    def history(self, stage: Stage) -> tuple[Button, Button]:
        def undo() -> None:
            stage.notify(_("Undone: {change}").format(change=self.desk.editor.undo()))

        def redo() -> None:
            stage.notify(_("Redone: {change}").format(change=self.desk.editor.redo()))

        editor = None if self.world.built_in else self.desk.editor
        return (
            Button("undo", _("Undo"), undo if editor and editor.can_undo else None, "ctrl+z"),
            Button("redo", _("Redo"), redo if editor and editor.can_redo else None, "ctrl+y"),
        )

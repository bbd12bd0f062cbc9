"""Changing the chosen world, with a way back."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError

from game.career.competitions import charters
from game.mods.language import _
from game.mods.problems import BadInputError
from game.mods.schema.competitions import Competition
from game.mods.schema.competitions import Stage as CompetitionStage
from game.render.ui import Action
from game.render.widgets import Button
from game.scenes.page import Message
from game.scenes.stage import Stage
from game.scenes.world.directory import Directory, counted
from game.scenes.world.job import JobScene, Progress
from game.scenes.world.worlds import free_path
from game.world.edits import Editor
from game.world.world import open_world

T = TypeVar("T")
_MANY = 500  # records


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

    def edit(
        self,
        stage: Stage,
        label: str,
        change: Callable[[Editor], object],
        records: int = 1,
        then: Action = lambda: None,
    ) -> None:
        """One step for Undo, under that label. The built-in world is copied first."""
        desk, said, copy = self.desk, label, None
        if self.world.built_in:
            self.world.copy_to(copy := free_path(_("My world"))).close()
            words = _("The built-in world stays as it is. You are now working in a copy: {name}")
            said += "\n" + words.format(name=copy.stem)
        editor = Editor(open_world(copy, desk.config)) if copy else desk.editor

        def work(report: Progress) -> None:
            try:
                with editor.action(label):
                    change(editor)
                    report(1)  # the last chance to cancel
            except Exception:
                if copy:
                    editor.world.close()
                    copy.unlink()
                raise

        def done(_nothing: None) -> None:
            if copy:
                desk.adopt(editor)
            stage.notify(said)
            then()

        _run(stage, records, work, done)

    def history(self, stage: Stage) -> tuple[Button, Button]:
        editor = self.desk.editor

        def replay(step: Callable[[], str], records: int, words: str) -> None:
            _run(
                stage,
                records,
                lambda _report: step(),
                lambda was: stage.notify(words.format(change=was)),
            )

        undo = partial(replay, editor.undo, editor.undo_size, _("Undone: {change}"))
        redo = partial(replay, editor.redo, editor.redo_size, _("Redone: {change}"))
        return (
            Button("undo", _("Undo"), undo if editor.can_undo else None, "ctrl+z"),
            Button("redo", _("Redo"), redo if editor.can_redo else None, "ctrl+y"),
        )


def _run(
    stage: Stage, records: int, work: Callable[[Progress], T], then: Callable[[T], object]
) -> None:
    """At once if it is quick, and otherwise under a progress bar."""
    refusal = _("This can't be saved")
    if records > _MANY:
        stage.push(JobScene(_("Saving"), refusal, work, then))
        return
    try:
        result = work(lambda _share: None)
    except BadInputError as error:
        stage.push(Message(refusal, str(error)))
    else:
        then(result)

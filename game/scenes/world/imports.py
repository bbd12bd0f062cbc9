"""Importing a file: where it should go, the work under a progress bar, and the report."""

import os
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from pygame import FRect

from game.lab import importing
from game.mods.files import draft_of
from game.mods.language import _
from game.render import theme
from game.render.layout import REST, down
from game.render.table import choice
from game.render.ui import Ui
from game.render.widgets import Button, button_row, segments, text_field
from game.scenes.desk import Desk
from game.scenes.page import Message, dialogue
from game.scenes.preparing import when_ready
from game.scenes.set_up import SetUpScene
from game.scenes.stage import Scene, Stage
from game.scenes.world.chooser import ChooserScene, usual_folder
from game.scenes.world.job import JobScene, Progress, ReportScene
from game.scenes.world.rows import labelled, lines
from game.scenes.world.worlds import free_path
from game.world.edits import Editor, editing
from game.world.people import League
from game.world.sharing import reading
from game.world.spelling import slug
from game.world.world import SUFFIX

T = TypeVar("T")
_FIELD = 0.76  # of a line
READ = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".json", ".gz", ".yaml", SUFFIX)


def choose_import(stage: Stage, desk: Desk) -> None:
    folder = usual_folder(desk.settings.folder)
    stage.push(ChooserScene(_("Import"), folder, READ, partial(begin_import, stage, desk)))


def begin_import(stage: Stage, desk: Desk, path: Path) -> None:
    """Finds out what kind of file it is, and asks where it should go."""
    desk.settings.folder = str(path.parent)
    if path.suffix.lower() == SUFFIX:
        words = _("Matches, the Lab and new careers now use this world: {name}")
        desk.choose_world(path)
        stage.notify(words.format(name=desk.world.name))
        return

    def ask(is_export: bool) -> None:
        stage.push(ImportScene(desk, path, is_export))

    stage.push(
        JobScene(path.name, _("Nothing was imported"), lambda _p: reading.is_export(path), ask)
    )


class ImportScene(Scene):
    overlay = holds_work = True

    def __init__(self, desk: Desk, path: Path, is_export: bool) -> None:
        """An export holds records as they are. Any other file holds a league to work out."""
        super().__init__()
        self.desk, self.path, self.is_export = desk, path, is_export
        self.apart = False  # into a new world of its own
        self.league = "" if is_export else importing.suggested_id(path)
        self.season = self.rules = ""
        self.ui.focus = "start"

    def draw(self, ui: Ui) -> None:
        height = 290 if self.is_export else 434
        name, rows, note, foot = down(dialogue(ui, 780, height, _("Import")), 24, REST, 44, 36)
        ui.text(self.path.name, name, 16, theme.AMBER, bold=True)
        first, *others = islice(lines(rows, 48), 4)
        world = self.desk.world
        here = _("A copy of the built-in world") if world.built_in else world.name
        targets = {False: here, True: _("A new world of its own")}
        into = labelled(ui, first, _("Into"), share=_FIELD)
        segments(ui, "into", into, targets, self.apart, partial(setattr, self, "apart"))
        if self.is_export:
            advice = _("Records that the world already has are updated, and the others are added.")
        else:
            advice = _(
                "Ratings are worked out from the file, and the league's style is fitted to it."
            )
            self._draw_league(ui, others)
        ui.paragraph(advice, note, 14, theme.MUTED)
        start = self._ask if self.league_id else None
        button_row(
            ui,
            foot,
            Button("back", _("Cancel"), self.close, "escape"),
            Button(
                "start", _("Import"), self._read_export if self.is_export else start, primary=True
            ),
            right=True,
        )

    def _draw_league(self, ui: Ui, rows: list[FRect]) -> None:
        labels = _("League"), _("Season"), _("Rules")
        league, season, rules = map(partial(labelled, ui, share=_FIELD), rows, labels)
        rename, date = partial(setattr, self, "league"), partial(setattr, self, "season")
        text_field(
            ui, "league", league, self.league, rename, limit=importing.LONGEST_ID, select=True
        )
        text_field(ui, "season", season, self.season, date, _("The file's latest"))
        books = {key: _(book.name) for key, book in self.desk.config.rules.items()}
        books = {"": _("As the file suggests")} | books
        choice(ui, "rules", rules, books, self.rules, partial(setattr, self, "rules"))

    @property
    def league_id(self) -> str:
        return slug(self.league)[: importing.LONGEST_ID]

    def _read_export(self) -> None:
        self._write(lambda editor: reading.read_into(editor, self.path, self.desk.config).lines())

    def _job(self, work: Callable[[Progress], T], then: Callable[[T], object]) -> None:
        title = _("Importing {name}").format(name=self.path.name)
        self.stage.push(JobScene(title, _("Nothing was imported"), work, then))

    def _ask(self) -> None:
        """A league is never written over unasked."""
        start = partial(when_ready, self, self.desk.compiler, self._work_out)
        if self.apart or not (old := self.desk.world.get(League, self.league_id)):
            start()
            return
        words = _(
            "{name} is already in this world. It will have the teams and players of the file."
        )
        confirm = _("Replace"), start
        self.stage.push(Message(_("Replace this league?"), words.format(name=_(old.name)), confirm))

    def _work_out(self) -> None:
        def work(report: Progress) -> importing.Imported:
            config, rules, season = self.desk.config, self.rules or None, self.season.strip()
            name = "" if self.league == self.league_id else self.league
            roster, league = importing.read(config, self.path, self.league_id, rules, season, name)
            return importing.fit(config, roster, league, report, os.cpu_count() or 1)

        self._job(work, lambda imported: self._write(partial(_store, imported), self.league_id))

    def _write(self, put: Callable[[Editor], list[str]], league: str = "") -> None:
        """A world that the import makes is kept only if all goes well."""
        desk, label = self.desk, _("Imported {name}").format(name=self.path.name)
        fresh = self.apart or desk.world.built_in
        path = free_path(self.path.stem if self.apart else _("My world"))

        def change(editor: Editor, report: Progress) -> list[str]:
            with editor.action(label):
                said = put(editor)
                report(1)  # the last chance to cancel
                return said

        def work(report: Progress) -> list[str]:
            if not fresh:
                return change(desk.editor, report)
            with draft_of(path) as draft:
                if not self.apart:
                    desk.world.copy_to(draft).close()
                with editing(draft) as editor:
                    return change(editor, report)

        def done(said: list[str]) -> None:
            if fresh:
                desk.choose_world(path)
            self._report(label, said, league)

        self._job(work, done)

    def _report(self, title: str, said: list[str], league: str) -> None:
        desk, stage = self.desk, self.stage

        def play() -> None:
            desk.settings.set_up.league, desk.settings.set_up.teams = league, []
            stage.push(SetUpScene(desk))

        self.close()
        words = _("Matches, the Lab and new careers now use this world: {name}")
        buttons = [Button("play", _("New match"), play, primary=True)] if league else []
        stage.push(ReportScene(title, [*said, "", words.format(name=desk.world.name)], *buttons))


def _store(imported: importing.Imported, editor: Editor) -> list[str]:
    """As an update if it is one, which keeps what the user has changed in its clubs."""
    try:
        importing.store_in(editor, imported)
    except importing.AlreadyThere:
        importing.store_in(editor, imported, replace=True)
    return imported.report.lines()

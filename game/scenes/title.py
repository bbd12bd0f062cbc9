"""The first screen."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.career.files import last_played, saved_careers
from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, centred, down
from game.render.tactics_board import draw_tactics_board
from game.render.ui import Ui
from game.render.widgets import Button, button, meter
from game.scenes.desk import Desk, saved_matches
from game.scenes.help import HelpScene
from game.scenes.keys import key_for
from game.scenes.lab import LabScene
from game.scenes.mods import ModsScene
from game.scenes.saved import SavedScene, heading_of, open_saved, score_line
from game.scenes.set_up import SetUpScene
from game.scenes.settings import SettingsScene
from game.scenes.stage import Scene

_ROW = 46


class TitleScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._carry_on: Button | None = None
        self._progress = 0

    def enter(self) -> None:
        self._carry_on = self._last_played()
        if problems := self.desk.take_problems():
            self.stage.notify(problems, problem=True)

    def update(self, seconds: float) -> bool:
        before, self._progress = self._progress, round(100 * self.desk.compiler.progress)
        return before != self._progress

    def _open_world(self) -> None:
        from game.scenes.world.browser import BrowserScene

        self.stage.push(BrowserScene(self.desk))

    def take_file(self, path: Path) -> None:
        from game.scenes.world.imports import begin_import

        begin_import(self.stage, self.desk, path)

    def _new_career(self) -> None:
        from game.scenes.career.new import NewCareerScene

        self.stage.push(NewCareerScene(self.desk))

    def _list_careers(self) -> None:
        from game.scenes.career.saved import CareersScene

        self.stage.push(CareersScene(self.desk))

    def _open_career(self, path: Path) -> None:
        from game.scenes.career.saved import open_career

        open_career(self, self.desk, path)

    def _last_played(self) -> Button | None:
        """The unfinished match or the career, whichever is the later."""
        found = {}
        for path in saved_matches()[:1]:
            if (heading := heading_of(path)) and not heading.finished:
                press = partial(open_saved, self, self.desk, path, True)
                spec = Button("continue", _("Continue"), press, hint=score_line(heading))
                found[path.stat().st_mtime_ns] = spec
        for path in saved_careers()[:1]:
            press = partial(self._open_career, path)
            spec = Button("continue", _("Continue the career"), press, hint=path.stem)
            found[last_played(path)] = spec
        return found[max(found)] if found else None

    def _entries(self) -> list[Button]:
        desk, push = self.desk, self.stage.push
        entries = [
            *filter(None, [self._carry_on]),
            Button("new", _("New match"), lambda: push(SetUpScene(desk))),
            Button("career", _("New career"), self._new_career),
            Button("saved", _("Saved matches"), lambda: push(SavedScene(desk))),
            Button("careers", _("Saved careers"), self._list_careers),
            Button("world", _("World"), self._open_world),
            Button("mods", _("Mods"), lambda: push(ModsScene(desk))),
            Button("lab", _("Lab"), lambda: push(LabScene(desk))),
            Button("settings", _("Settings"), lambda: push(SettingsScene(desk.settings))),
            Button("quit", _("Quit"), self.stage.quit),
        ]
        return [replace(entries[0], primary=True), *entries[1:]]

    def draw(self, ui: Ui) -> None:
        ui.box(ui.area, theme.BACKGROUND, 0)
        _margin, column, board, _edge = across(
            centred(ui.area, theme.WIDTH, theme.HEIGHT), 90, 400, REST, 20, gap=50
        )
        rules = next(iter(self.desk.config.rules.values()))
        ui.cached(
            "board", board, None, lambda: draw_tactics_board(ui, centred(board, REST, 760), rules)
        )
        entries = self._entries()
        height = 200 + len(entries) * (_ROW + 10) + 70
        name, motto, _gap, *rows, note = down(
            centred(column, REST, height), 100, 32, 24, *[_ROW] * len(entries), REST, gap=10
        )
        word = ui.text("Sideline", name.move(-5, 0), 84, bold=True)
        ui.disc((word.right + 16, word.centery + 23), 10, theme.BALL)
        ui.paragraph(_("Out-think a coach who adapts."), motto, 19, theme.MUTED)
        for row, entry in zip(rows, entries, strict=True):
            button(ui, row, entry, theme.ROW)
        self._draw_note(ui, note)
        ui.hotkey(
            key_for(self.desk.settings, "help"),
            lambda: self.stage.push(HelpScene(self.desk.settings)),
        )

    def _draw_note(self, ui: Ui, area: FRect) -> None:
        hint, words, bar = down(area, 26, 22, 10, gap=4)
        ui.text(ui.hint, hint, 14, theme.MUTED, align="centre")
        compiler = self.desk.compiler
        if compiler.compiling and not (compiler.ready or compiler.failure):
            ui.text(
                _("Preparing the match engine, this once"),
                words,
                theme.SMALL,
                theme.MUTED,
                align="centre",
            )
            meter(ui, bar, compiler.progress, theme.AMBER)

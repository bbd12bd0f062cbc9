"""The wait for the engine: half a minute the first time, and a moment after that."""

import math

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.layout import REST, centred, down
from game.render.ui import Action, Ui
from game.render.widgets import Button, meter
from game.scenes.compiler import Compiler
from game.scenes.page import footer
from game.scenes.stage import Scene

_BOUNCE_SECONDS = 0.7
_FRAME_SECONDS = 1 / 30  # leaves the cores to the compiler


class PreparingScene(Scene):
    def __init__(self, compiler: Compiler, then: Action) -> None:
        super().__init__()
        self.compiler, self.then = compiler, then
        self.seconds = 0.0
        compiler.start()

    def update(self, seconds: float) -> bool:
        if self.compiler.ready:
            self.close()
            self.then()
        before, self.seconds = self.seconds, self.seconds + seconds
        return before // _FRAME_SECONDS != self.seconds // _FRAME_SECONDS

    def draw(self, ui: Ui) -> None:
        ui.box(ui.area, theme.BACKGROUND, 0)
        ball, title, bar, words = down(centred(ui.area, 640, 400), 150, 44, 20, REST, gap=16)
        if self.compiler.failure:
            heading, note = _("The engine could not start"), self.compiler.failure
        else:
            heading, note = _("Warming up"), ""
            self._bounce(ui, ball)
        if self.compiler.compiling and not note:
            meter(ui, bar, self.compiler.progress, theme.AMBER)
            note = _("The match engine is being compiled for this computer. This happens once.")
        ui.text(heading, title, theme.TITLE, bold=True, align="centre")
        ui.paragraph(note, words, colour=theme.MUTED, align="centre")
        footer(ui, "", Button("back", _("Back"), self.close, "escape"))

    def _bounce(self, ui: Ui, area: FRect) -> None:
        phase = self.seconds / _BOUNCE_SECONDS % 1
        height = 4 * phase * (1 - phase)
        x, y, radius = area.centerx, area.bottom - 28 - 90 * height, 24
        shadow = FRect(0, 0, 52 - 24 * height, 6).move_to(center=(x, area.bottom - 2))
        ui.box(shadow, theme.RAISED, 3)
        ui.disc((x, y), radius, theme.BALL)
        for turn in (self.seconds * 2, self.seconds * 2 + math.pi / 2):
            dx, dy = radius * math.cos(turn), radius * math.sin(turn)
            ui.line([(x - dx, y - dy), (x + dx, y + dy)], theme.BACKGROUND, 2)


def when_ready(scene: Scene, compiler: Compiler, then: Action) -> None:
    """Does `then` at once, or after showing the wait over `scene`."""
    if compiler.ready:
        then()
    else:
        scene.stage.push(PreparingScene(compiler, then))

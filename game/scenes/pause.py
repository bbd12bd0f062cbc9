"""The menu over a paused match."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.mods.language import _
from game.render import theme
from game.render.layout import down
from game.render.ui import Action, Ui
from game.render.widgets import Button, button, key_cap, key_width
from game.scenes.page import dialogue
from game.scenes.stage import Scene

_ROW, _GAP = 42, 8


class PauseScene(Scene):
    overlay = True

    def __init__(self, entries: Sequence[Button]) -> None:
        """Each entry closes the menu and then does its work."""
        super().__init__()
        resume = Button("resume", _("Back to the match"), self.close, "escape", primary=True)
        self.entries = [resume]
        self.entries += [
            replace(e, press=e.press and partial(self._choose, e.press)) for e in entries
        ]

    def _choose(self, action: Action) -> None:
        self.close()
        action()

    def draw(self, ui: Ui) -> None:
        body = dialogue(ui, 460, len(self.entries) * (_ROW + _GAP) + 88, _("Paused"))
        for row, entry in zip(
            down(body, *[_ROW] * len(self.entries), gap=_GAP), self.entries, strict=True
        ):
            button(ui, row, replace(entry, key=""), theme.ROW)
            if entry.key and entry.press:
                key_cap(ui, entry.key, (row.right - 12 - key_width(ui, entry.key), row.centery))
                ui.hotkey(entry.key, entry.press)

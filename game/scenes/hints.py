"""A few hints for a first match, one at a time."""

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, inset
from game.render.ui import Ui
from game.render.widgets import Button, button, key_label
from game.scenes.keys import key_for
from game.scenes.remembered import Settings

_SHOWN_SECONDS, _BETWEEN_SECONDS = 12, 6


class Hints:
    def __init__(self, settings: Settings, coaching: bool) -> None:
        self.settings = settings
        self._words = {
            "timeout": _(
                "You are the coach. {key} calls a timeout, where you can change anything."
            ),
            "orders": _("{key} gives orders and sends on substitutes without using a timeout."),
            "pace": _(
                "Short of time? {key} shows only highlights. The speeds are at the bottom right."
            ),
            "replay": _("{key} shows the last play again. Click a player for his card."),
            "help": _("{key} lists every key, and lets you change them."),
        }
        if not coaching:
            del self._words["timeout"], self._words["orders"]
        self._seconds = -2.0

    def _next(self) -> str:
        return next((name for name in self._words if name not in self.settings.hints_seen), "")

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._seconds > _SHOWN_SECONDS:
            self._dismiss()

    def _dismiss(self) -> None:
        if name := self._next():
            self.settings.hints_seen.append(name)
        self._seconds = -_BETWEEN_SECONDS

    def draw(self, ui: Ui, court: FRect) -> None:
        if self._seconds < 0 or not (name := self._next()):
            return
        words = self._words[name].format(key=key_label(key_for(self.settings, name)))
        box = FRect(0, 0, min(ui.measure(words) + 140, court.w - 40), 46).move_to(
            midtop=(court.centerx, court.y + 44)
        )
        ui.box(box, theme.PANEL)
        ui.box(box, theme.AMBER, outline=1.5)
        text, dismiss = across(inset(box, 8, 7), REST, 92)
        ui.text(words, text.move(10, 0))
        button(ui, dismiss, Button("hint", _("Got it"), self._dismiss), theme.RAISED)

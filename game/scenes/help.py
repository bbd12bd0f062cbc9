"""F1: the list of keys, where they are also changed."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.ui import Action, Control, Ui
from game.render.widgets import Button, button_row, caption, key_cap
from game.scenes import keys
from game.scenes.page import dialogue
from game.scenes.remembered import Settings
from game.scenes.stage import Scene

_ROW, _ROWS = 36, 12
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "capslock", "numlock", "altgr")


class HelpScene(Scene):
    """Given `actions`, a click on a description also does it, for those with only a mouse."""

    overlay = True

    def __init__(self, settings: Settings, actions: Mapping[str, Action] | None = None) -> None:
        super().__init__()
        self.settings, self.actions = settings, actions or {}
        self.waiting = ""  # the action whose new key is about to be pressed

    def draw(self, ui: Ui) -> None:
        head, body, foot = down(dialogue(ui, 1320, 650, _("Keys")), 20, REST, 36)
        match_one, match_two, fixed = across(body, REST, REST, 360, gap=28)
        caption(ui, _("In a match"), head)
        caption(ui, _("Everywhere"), head.move_to(x=fixed.x, w=fixed.w))
        places = [
            row for half in (match_one, match_two) for row in down(half, *[_ROW] * _ROWS, gap=2)
        ]
        for place, (action, label) in zip(places, keys.labels().items(), strict=False):
            self._binding(ui, place, action, label)
        for place, (key, label) in zip(
            down(fixed, *[_ROW] * _ROWS, gap=2), _fixed().items(), strict=False
        ):
            cap, words = across(place, 70, REST)
            key_cap(ui, key, cap.midleft)
            ui.text(label, words, 14.5, theme.MUTED)
        reset = Button(
            "reset", _("Usual keys"), self.settings.keys.clear if self.settings.keys else None
        )
        spare = button_row(
            ui, foot, reset, Button("back", _("Close"), self.close, "escape"), right=True
        )
        ui.hotkey(keys.key_for(self.settings, "help"), self.close)
        if self.waiting and ui.focus == f"key/{self.waiting}":
            ui.text(_("Press the new key, or Esc to keep the old one."), spare, 14, theme.AMBER)
        else:
            self.waiting = ""
            ui.text(ui.hint, spare, 14, theme.MUTED)

    def _binding(self, ui: Ui, row: FRect, action: str, label: str) -> None:
        cap, words = across(row, 84, REST, gap=4)
        choose = partial(setattr, self, "waiting", action)
        hint = _("Press this to give it another key.")
        hovered = ui.add(Control(f"key/{action}", cap, choose, hint, self._take_key))
        if hovered or self.waiting == action:
            ui.box(cap, theme.AMBER if self.waiting == action else theme.ROW)
        key_cap(ui, keys.key_for(self.settings, action), (cap.x + 8, cap.centery))
        if action in self.actions:
            press = partial(self._do, action)
            if ui.add(Control(f"do/{action}", words, press, _("Press this to do it now."))):
                ui.box(words, theme.ROW)
        ui.text(label, inset(words, 8, 0), 14.5)

    def _do(self, action: str) -> None:
        self.close()
        self.actions[action]()

    def _take_key(self, key: str) -> bool:
        if not self.waiting:
            return False
        if key == "escape":
            self.waiting = ""
        elif key in keys.RESERVED:
            self.stage.notify(_("That key is needed on every screen. Choose another."), True)
        elif key and not key.endswith(("+", *_MODIFIERS)):
            keys.bind(self.settings, self.waiting, key)
            self.waiting = ""
        return True


def _fixed() -> dict[str, str]:
    return {
        _("Arrows"): _("Move to the next control that way"),
        "tab": _("Move to the next group of controls"),
        "return": _("Press the control in the white ring"),
        "space": _("The same, except in a match"),
        "escape": _("Go back, or open the menu"),
        "f11": _("Full screen"),
    }

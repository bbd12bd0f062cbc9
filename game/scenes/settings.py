"""The settings screen. Every change takes effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from pygame import FRect

from game.mods import language
from game.mods.language import _
from game.mods.preference import system_language
from game.render import theme
from game.render.camera import CameraMode
from game.render.fields import picker
from game.render.layout import REST, across, centred, down, inset
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, segments, slider, switch
from game.scenes.help import HelpScene
from game.scenes.page import footer, page
from game.scenes.remembered import Pace, Settings, Speed
from game.scenes.stage import Scene

SPEEDS: dict[Speed, str] = {speed: f"{speed}×" for speed in get_args(Speed)}
_ROW = 40


def paces() -> dict[Pace, str]:
    return {
        "whole": _("Whole match"),
        "extended": _("Extended highlights"),
        "key": _("Key highlights"),
        "text": _("Text only"),
    }


class SettingsScene(Scene):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings

    def draw(self, ui: Ui) -> None:
        body = page(ui, _("Settings"), _("Remembered from one match to the next"))
        left, right = across(body, REST, REST)
        watching, picture = down(left, REST, REST)
        stopping, sound = down(right, REST, REST)
        self._watching(self._rows(watching, _("Watching")))
        self._picture(self._rows(picture, _("Picture and language")))
        self._stopping(self._rows(stopping, _("Stopping play")))
        self._sound_and_help(self._rows(sound, _("Sound and help")))
        footer(
            ui, _("Arrows move · Space changes"), Button("back", _("Back"), self.close, "escape")
        )

    def _rows(self, area: FRect, title: str) -> list[FRect]:
        inside = panel(self.ui, area, title)
        return down(inset(inside, -8, 10), *[_ROW] * 6, gap=9)

    def _labelled(self, row: FRect, label: str) -> FRect:
        words, place = across(inset(row, 8, 0), 190, REST)
        self.ui.text(label, words)
        return centred(place, REST, 34)

    def _choice(
        self, row: FRect, field: str, label: str, options: Mapping[Any, str], hint: str = ""
    ) -> None:
        chosen, pick = getattr(self.settings, field), partial(setattr, self.settings, field)
        place = self._labelled(row, label)
        segments(self.ui, field, place, options, chosen, pick, dict.fromkeys(options, hint))

    def _switch(self, row: FRect, field: str, label: str, hint: str = "") -> None:
        turn = partial(setattr, self.settings, field)
        switch(self.ui, field, row, label, getattr(self.settings, field), turn, hint)

    def _watching(self, rows: list[FRect]) -> None:
        self._choice(rows[0], "pace", _("Show"), paces())
        self._choice(rows[1], "speed", _("Speed"), SPEEDS)
        hint = _("Throw-ins, free throws and substitutions are shown at least this fast.")
        self._choice(rows[2], "dead_time", _("Dead time"), SPEEDS, hint)
        self._choice(rows[3], "camera", _("Camera"), {m.value: m.label for m in CameraMode})

    def _picture(self, rows: list[FRect]) -> None:
        names = {"none": _("Nobody"), "attack": _("The attack"), "all": _("Everyone")}
        self._choice(rows[0], "labels", _("Names on court"), names)
        self._switch(rows[1], "trails", _("Trails behind running players"))
        self._switch(rows[2], "full_screen", _("Full screen"), _("F11 does this on any screen."))
        spoken = {"": _("The system's language")} | language.LANGUAGES
        follows_system = not self.settings.language and language.current() == system_language()
        place = self._labelled(rows[3], _("Language"))
        chosen = "" if follows_system else language.current()
        picker(self.ui, "language", place, spoken, chosen, self._speak)

    def _speak(self, code: str) -> None:
        language.use(code or system_language())
        self.settings.language = code

    def _stopping(self, rows: list[FRect]) -> None:
        breaks = _("Open my orders at breaks and at the other side's timeouts")
        self._switch(rows[0], "open_at_breaks", breaks)
        self._switch(rows[1], "pause_on_injury", _("Pause on an injury"))
        self._switch(rows[2], "pause_on_foul_out", _("Pause when a player fouls out"))
        self._switch(rows[3], "pause_on_run", _("Pause on a scoring run"))
        late = _("Late in a close match, pause whenever I may call a timeout")
        self._switch(rows[4], "pause_late", late)
        advance = _("My timeouts in the last two minutes advance the ball")
        cost = _("The throw-in moves to the front court. FIBA's rules then leave at most 14 s.")
        self._switch(rows[5], "advance_ball", advance, cost)

    def _sound_and_help(self, rows: list[FRect]) -> None:
        place = self._labelled(rows[0], _("Volume"))
        slider(
            self.ui,
            "volume",
            place,
            self.settings.volume,
            partial(setattr, self.settings, "volume"),
        )
        self._switch(rows[1], "muted", _("Mute"))
        again = self.settings.hints_seen.clear if self.settings.hints_seen else None
        button_row(
            self.ui,
            inset(rows[2], 8, 2),
            Button("keys", _("Change the keys"), lambda: self.stage.push(HelpScene(self.settings))),
            Button("hints", _("Show the first-match hints again"), again),
            ground=theme.RAISED,
        )

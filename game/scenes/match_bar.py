"""The match screen's buttons, and the banner that says why play is not going on as usual."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.mods.language import _, pgettext
from game.render import theme
from game.render.layout import REST, across, inset
from game.render.ui import Ui
from game.render.widgets import Button, button_row, segments
from game.scenes.keys import key_for
from game.scenes.settings import SPEEDS, paces

if TYPE_CHECKING:
    from game.scenes.match import MatchScene

REPLAY_SPEEDS = {0.25: "¼×", 0.5: "½×", 1: "1×", 2: "2×", 4: "4×"}


def _buttons(scene: "MatchScene") -> list[Button]:
    viewing, available = scene.viewing, scene.available()

    def entry(name: str, label: str, primary: bool = False) -> Button:
        return Button(name, label, available.get(name), key_for(scene.settings, name), primary)

    pause = entry("pause", pgettext("start the picture", "Play") if scene.paused else _("Pause"))
    camera = entry("camera", scene.courtside.arena.camera.mode.label)
    if viewing.replay:
        live = Button("live", _("Back to the match"), viewing.end_replay, "escape", primary=True)
        return [
            live,
            pause,
            entry("replay", _("Again")),
            camera,
            entry("clip", _("Save as a clip")),
        ]
    coaching = []
    for prefix, side in zip(("", "second_"), viewing.humans, strict=False):
        timeout, orders = _("Timeout"), _("Substitute")
        if len(viewing.humans) > 1:
            team = viewing.script.sheet.teams[side].short_name
            timeout, orders = (
                _("{team} timeout").format(team=team),
                _("{team} orders").format(team=team),
            )
        coaching += [entry(f"{prefix}timeout", timeout, True), entry(f"{prefix}orders", orders)]
    watching = [
        pause,
        entry("replay", _("Replay")),
        camera,
        entry("pace", paces()[scene.settings.pace]),
    ]
    # With two coaches there is no room for these, and the menu has them.
    more = [
        entry("analysis", _("Analysis")),
        entry("to_end", _("Sim to end")),
        entry("help", _("Help")),
    ]
    menu = Button("menu", _("Menu"), scene.open_menu, "escape")
    return [*coaching, *watching, *(more if len(viewing.humans) < 2 else ()), menu]


def draw(ui: Ui, area: FRect, scene: "MatchScene") -> None:
    viewing, settings = scene.viewing, scene.settings

    def paint() -> None:
        ui.box(area, theme.PANEL, 0)
        buttons, speeds = across(inset(area, theme.MARGIN, 9), REST, 230, gap=4)
        button_row(ui, buttons, *_buttons(scene))
        if viewing.replay:
            pick = partial(setattr, viewing, "replay_speed")
            segments(
                ui, "speed", speeds, REPLAY_SPEEDS, viewing.replay_speed, pick, colour=theme.LINE
            )
        else:
            pick = partial(setattr, settings, "speed")
            segments(ui, "speed", speeds, SPEEDS, settings.speed, pick, colour=theme.LINE)

    state = scene.paused, bool(viewing.replay), viewing.now.over, scene.courtside.arena.camera.mode
    ui.cached("bar", area, state, paint)


def draw_banner(ui: Ui, court: FRect, scene: "MatchScene") -> None:
    viewing = scene.viewing
    if scene.paused and not viewing.now.over:
        words = scene.reason or _("Paused")
    elif viewing.replay:
        words = _("Replay")
    elif viewing.waiting:
        words = _("Timeout at the next chance")
    else:
        return
    pill = FRect(0, 0, min(ui.measure(words, 16, True) + 40, court.w), 34)
    pill.topright = court.right - 12, court.y + 8
    ui.box(pill, theme.AMBER, 17)
    ui.text(words, inset(pill, 12, 0), 16, theme.BACKGROUND, True, "centre")

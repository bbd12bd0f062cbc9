"""The rows of a form, and the question that guards its unsaved changes."""

from collections.abc import Iterator
from itertools import count

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, centred
from game.render.ui import Action, Control, Ui
from game.render.widgets import switch_knob
from game.scenes.page import Message
from game.scenes.stage import Scene

ROW = 40


def lines(area: FRect, step: float = ROW) -> Iterator[FRect]:
    """Down from the top of the area, for as long as they are asked for."""
    return (FRect(area.x, area.y + index * step, area.w, step - 6) for index in count())


def labelled(ui: Ui, line: FRect, label: str, changed: bool = False, share: float = 0.54) -> FRect:
    """Returns the place for its field, which takes `share` of the line."""
    words, field = across(line, REST, line.w * share, gap=8)
    ink = theme.AMBER if changed else theme.MUTED
    if ui.measure(label, 13) > words.w and len(ui.lines(label, words.w, 12)) > 1:
        ui.paragraph(label, centred(words, REST, 34), 12, ink)
    else:
        ui.text(label, words, 14, ink)
    return field


def toggle(ui: Ui, name: str, area: FRect, on: bool, turn: Action, hint: str = "") -> None:
    hovered = ui.add(Control(name, area, turn, hint))
    switch_knob(ui, across(area, REST, 46)[1], on, hovered)


def leave_form(form: Scene, unsaved: bool) -> None:
    if unsaved:
        words = _("What you changed here has not been saved.")
        form.stage.push(Message(_("Discard the changes?"), words, (_("Discard"), form.close)))
    else:
        form.close()

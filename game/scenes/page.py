"""The frame that most screens share, and the small dialogues that open over them."""

from collections.abc import Callable

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.canvas import LEADING
from game.render.layout import REST, across, centred, down, inset
from game.render.ui import Action, Ui
from game.render.widgets import Button, button_row, text_field
from game.scenes.stage import Scene

FOOT = 52


def heading(ui: Ui, area: FRect, title: str, note: str = "") -> None:
    used = ui.text(title, area, theme.TITLE, bold=True).w
    ui.text(note, across(area, used + 4, REST)[1].move(0, 4), 14, theme.MUTED)


def footer(ui: Ui, advice: str, *buttons: Button) -> None:
    """The bar along the bottom. What the control in hand does takes the place of `advice`."""
    bar = FRect(0, ui.area.h - FOOT, ui.area.w, FOOT)
    ui.box(bar, theme.PANEL, 0)
    spare = button_row(ui, inset(bar, theme.MARGIN, 9), *buttons, right=True)
    ui.text(ui.hint or advice, spare, 14, theme.TEXT if ui.hint else theme.MUTED)


def page(ui: Ui, title: str, note: str = "") -> FRect:
    """Clears the screen and heads it. Returns the room above the footer."""
    ui.box(ui.area, theme.BACKGROUND, 0)
    head, body, _foot = down(inset(ui.area, theme.MARGIN, 0), 68, REST, FOOT + theme.GAP, gap=0)
    heading(ui, head, title, note)
    return body


def dialogue(ui: Ui, width: float, height: float, title: str) -> FRect:
    """A box in the middle of an overlay. Returns the room inside it."""
    box = centred(ui.area, width, height)
    ui.box(box, theme.PANEL, 14)
    ui.box(box, theme.RAISED, 14, outline=1)
    head, body = down(inset(box, 28, 22), 36, REST)
    ui.text(title, head, 22, bold=True)
    return body


class Message(Scene):
    """Something to read. Given `confirm`, a label and an action, it is a question."""

    overlay = True

    def __init__(self, title: str, words: str, confirm: tuple[str, Action] | None = None) -> None:
        super().__init__()
        self.title, self.words, self.confirm = title, words, confirm

    def draw(self, ui: Ui) -> None:
        width = 900 if len(self.words) > 240 else 600
        height = min(len(ui.lines(self.words, width - 56)), 26) * theme.BODY * LEADING
        words, foot = down(dialogue(ui, width, height + 152, self.title), REST, 36)
        ui.paragraph(self.words, words)
        buttons = [
            Button("back", _("Cancel") if self.confirm else _("Close"), self.close, "escape")
        ]
        if self.confirm:
            buttons.append(Button("confirm", self.confirm[0], self._agree, primary=True))
        button_row(ui, foot, *buttons, right=True)

    def _agree(self) -> None:
        self.close()
        if self.confirm:
            self.confirm[1]()


class Prompt(Scene):
    """Asks for a name. It comes filled in, so that the mouse alone can accept it."""

    overlay = True

    def __init__(self, title: str, words: str, accept: Callable[[str], object]) -> None:
        super().__init__()
        self.title, self.words, self.accept = title, words, accept

    def draw(self, ui: Ui) -> None:
        field, _gap, foot = down(dialogue(ui, 560, 196, self.title), 40, REST, 36)
        text_field(ui, "name", field, self.words, lambda words: setattr(self, "words", words))
        save = self._accept if self.words.strip() else None
        cancel = Button("back", _("Cancel"), self.close, "escape")
        button_row(ui, foot, cancel, Button("save", _("Save"), save, "return", True), right=True)

    def _accept(self) -> None:
        self.close()
        self.accept(self.words.strip())

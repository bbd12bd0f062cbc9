"""The manager's letters."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.career import inbox
from game.career.records import Letter
from game.mods.language import _, day
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel
from game.scenes.career import cells
from game.scenes.career.office import Office, Page


def letters_table(
    ui: Ui, letters: Sequence[Letter], press: Callable[[Letter], object]
) -> Table[Letter]:
    def paint(cell: FRect, letter: Letter) -> None:
        dot, words = across(cell, 10, REST, gap=8)
        if not letter.read:
            ui.disc(dot.center, 4, theme.AMBER)
        ink = theme.MUTED if letter.read else theme.TEXT
        ui.text(inbox.read(letter)[0], words, 14.5, ink, not letter.read)

    columns: list[Column[Letter]] = [
        Column("", REST, paint=paint),
        Column("", 64, lambda it: day(it.day, "MMMd"), "right", colour=lambda _it: theme.MUTED),
    ]
    return Table("letters", columns, letters, press, row_height=38, empty=_("No letters."))


class InboxPage(Page):
    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.letters = self.career.table(Letter)
        keys = [letter.id for letter in inbox.letters(self.career, office.human)]
        self.open = subject if subject in keys else next(iter(keys), "")
        if self.open:
            self.focus = f"letters/{keys.index(self.open)}"
            self._read(self.letters[self.open])

    def title(self) -> str:
        return _("Inbox")

    def _read(self, letter: Letter) -> None:
        self.open = letter.id
        if not letter.read:
            self.office.act(partial(self.letters.change, letter.id, read=True))

    def _read_all(self) -> None:
        for letter in inbox.letters(self.career, self.office.human):
            if not letter.read:
                self.letters.change(letter.id, read=True)

    def buttons(self) -> list[Button]:
        unread = any(not it.read for it in inbox.letters(self.career, self.office.human))
        read_all = partial(self.office.act, self._read_all) if unread else None
        return [Button("read_all", _("Mark all as read"), read_all)]

    def draw(self, ui: Ui, area: FRect) -> None:
        listed, sheet = across(area, 520, REST)
        letters = inbox.letters(self.career, self.office.human)

        def keys(letter: Letter, key: str) -> bool:
            """The letter follows the focus."""
            after = letters.index(letter) + {"up": -1, "down": 1}.get(key, 0)
            if letters[after % len(letters)] != letter and 0 <= after < len(letters):
                self._read(letters[after])
            return False

        table = letters_table(ui, letters, self._read)
        table.chosen, table.keys = lambda letter: letter.id == self.open, keys
        table.draw(ui, cells.list_panel(ui, listed))
        inside = inset(panel(ui, sheet), 20, 20)
        if letter := self.letters.get(self.open):
            self._draw_letter(ui, inside, letter)

    def _draw_letter(self, ui: Ui, area: FRect, letter: Letter) -> None:
        subject, body = inbox.read(letter)
        when, title, rule, words = down(area, 22, 40, 1.3, REST, gap=10)
        ui.text(day(letter.day, "yMMMMEEEEd"), when, 14, theme.MUTED)
        ui.text(subject, title, theme.TITLE, bold=True)
        ui.box(rule, theme.RAISED, 0)
        used = ui.paragraph(body, words.move(0, 12), 17)
        if letter.about.partition(":")[0] in self.office.routes:
            spec = Button("follow", _("Take a look"), partial(self.office.visit, letter.about))
            button_row(
                ui, FRect(words.x, words.y + used + 40, words.w, 38), spec, ground=theme.RAISED
            )

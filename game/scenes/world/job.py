"""Long work on a thread, under a progress bar, while the window goes on answering."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise
from typing import Generic, TypeVar

from pygame import FRect

from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.render import theme
from game.render.layout import REST, centred, down
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button_row, meter
from game.scenes.page import dialogue
from game.scenes.stage import Scene

T = TypeVar("T")
Progress = Callable[[float], None]  # takes the share of the work that is done
_FRAME_SECONDS = 1 / 20  # leaves the cores to the work


class _StoppedError(Exception):
    pass


class JobScene(Scene, Generic[T]):
    """Work that reports its progress can be cancelled at each report."""

    overlay = holds_work = True

    def __init__(
        self, title: str, refusal: str, work: Callable[[Progress], T], then: Callable[[T], object]
    ) -> None:
        """`refusal` heads the message if the work raises BadInputError."""
        super().__init__()
        self.title, self.refusal, self.then = title, refusal, then
        self.share = self.seconds = 0.0
        self._stopping = False
        self._pool = ThreadPoolExecutor(1)
        self._work, self._turns = work, 0
        self._outcome: Future[T] | None = None

    def _report(self, share: float) -> None:
        if self._stopping:
            raise _StoppedError
        self.share = share

    def leave(self) -> None:
        self._stopping = True
        self._pool.shutdown()

    def update(self, seconds: float) -> bool:
        # Not at the first turn: the screen below must be drawn before the work locks its world.
        self._turns += 1
        if self._turns == 2:
            self._outcome = self._pool.submit(self._work, self._report)
        elif self._outcome and self._outcome.done():
            self.close()
            self._finish(self._outcome)
        before, self.seconds = self.seconds, self.seconds + seconds
        return before // _FRAME_SECONDS != self.seconds // _FRAME_SECONDS

    def _finish(self, outcome: Future[T]) -> None:
        try:
            result = outcome.result()
        except _StoppedError:
            self.stage.notify(_("Cancelled. Nothing was changed."))
        except (BadInputError, OSError) as error:
            cause = Problem.from_os_error(error) if isinstance(error, OSError) else error
            self.stage.push(ReportScene(self.refusal, str(cause).splitlines()))
        else:
            self.then(result)

    def draw(self, ui: Ui) -> None:
        bar, foot = down(dialogue(ui, 640, 190, self.title), REST, 36)
        meter(ui, bar, self.share, theme.AMBER)
        if not self.share:
            sweep = abs(self.seconds * 0.8 % 2 - 1) * (bar.w - 120)
            ui.box(centred(FRect(bar.x + sweep, bar.y, 120, bar.h), REST, 6), theme.AMBER, 3)
        stop = None if self._stopping else lambda: setattr(self, "_stopping", True)
        button_row(ui, foot, Button("back", _("Cancel"), stop, "escape"), right=True)


class ReportScene(Scene):
    """More to read than a Message holds. It scrolls. `buttons` close it before they act."""

    overlay = True
    _WIDTH, _LINE, _MOST_LINES = 1000, 26, 22

    def __init__(self, title: str, lines: Sequence[str], *buttons: Button) -> None:
        super().__init__()
        self.title, self.lines, self.buttons = title, lines, buttons
        self.ui.focus = buttons[-1].name if buttons else "back"

    def _rows(self, ui: Ui) -> list[tuple[str, float, bool]]:
        """Words, indent, and whether it heads the indented lines after it."""
        rows = []
        for line, after in pairwise([*self.lines, ""]):
            indent = 18 * line.startswith(" ")
            heads = not indent and after.startswith(" ")
            parts = ui.lines(line.strip(), self._WIDTH - 80 - indent, bold=heads) or [""]
            rows += [(part, float(indent), heads) for part in parts]
        return rows

    def draw(self, ui: Ui) -> None:
        def paint(area: FRect, row: tuple[str, float, bool]) -> None:
            words, indent, heads = row
            ink = theme.AMBER if heads else theme.TEXT
            ui.text(words, FRect(area.x + indent, area.y, area.w - indent, area.h), 15, ink, heads)

        rows = self._rows(ui)
        height = min(len(rows), self._MOST_LINES) * self._LINE
        words, foot = down(dialogue(ui, self._WIDTH, height + 152, self.title), REST, 36)
        table = Table("report", [Column("", REST, paint=paint)], rows, row_height=self._LINE)
        table.rows_take_focus = len(rows) > self._MOST_LINES
        table.draw(ui, words.inflate(16, 0))
        close = Button("back", _("Close"), self.close, "escape")
        button_row(ui, foot, close, *map(self._closing, self.buttons), right=True)

    def _closing(self, spec: Button) -> Button:
        def press() -> None:
            self.close()
            if spec.press:
                spec.press()

        return Button(spec.name, spec.label, press, primary=spec.primary)

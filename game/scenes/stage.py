"""The stack of screens. It needs no window: it takes events and draws on any surface."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Event, FRect, Surface

from game.mods.error_log import explain, log_error
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import theme
from game.render.canvas import LEADING
from game.render.layout import inset
from game.render.ui import Ui

_NOTICE_SECONDS = 3.0
_READING_SPEED = 20  # characters a second


class Scene:
    """One screen. `draw` lays it out and says what its controls do; it is called on any change."""

    overlay = False  # drawn over a dimmed picture of the screen below
    holds_work = False  # while it is open, a file dropped on the window is not taken
    stage: "Stage"

    def __init__(self) -> None:
        self.ui = Ui()

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Called on the top screen at every step. Returns whether it needs drawing again."""
        return False

    def tend(self, seconds: float) -> None:
        """Called at every step on every screen of the stack, before the top one's `update`."""

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def leave(self) -> None:
        """It has left the stack for good, or the window is closing."""

    def take_file(self, path: Path) -> None:
        """A file was dropped on the window. The lowest screen is the one that is asked."""

    def rescue(self) -> str:
        """Takes the place of `leave` after an unexpected error. Returns a word on what is safe."""
        self.leave()
        return ""

    def close(self) -> None:
        self.stage.remove(self)

    def render(self, surface: Surface, show_focus: bool = True) -> None:
        self.ui.begin(surface)
        self.draw(self.ui)
        self.ui.end(show_focus)


class Stage:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.stale = True  # the picture no longer shows the state
        self._backdrop: Surface | None = None
        self._notice = "", theme.TEXT
        self._notice_left = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        scene.stage = self
        self.scenes.append(scene)
        self._changed()

    def remove(self, scene: Scene) -> None:
        """Takes it off, with everything above it."""
        try:
            self._unwind(self.scenes.index(scene))
        finally:
            self._changed()

    def replace(self, old: Scene, new: Scene) -> None:
        self._unwind(self.scenes.index(old))
        self.push(new)

    def quit(self) -> None:
        self._unwind(0)

    def _unwind(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.scenes.pop().leave()

    def rescue(self, depth: int) -> list[str]:
        """Takes off all but `depth` screens after an unexpected error. Returns what they say."""
        said = []
        while len(self.scenes) > depth:
            try:
                said.append(self.scenes.pop().rescue())
            except Exception as error:  # it may be the very one that broke
                log_error(error)
        return [words for words in dict.fromkeys(said) if words]

    def _changed(self) -> None:
        self.stale, self._backdrop = True, None
        if self.scenes:
            self.top.ui.forget_pictures()
            self.top.ui.hover = ""
            self.top.enter()

    def notify(self, words: str, problem: bool = False) -> None:
        """A few words over whatever is on screen, for as long as they take to read."""
        self._notice = words, theme.RED if problem else theme.GREEN
        self._notice_left = min(_NOTICE_SECONDS + len(words) / _READING_SPEED, 20)
        self.stale = True

    def dismiss_notice(self) -> None:
        self._notice_left, self.stale = 0, True

    def handle(self, event: Event) -> None:
        ui = self.top.ui
        hover = ui.hover
        with self._reporting():
            ui.handle(event)
        if event.type != pygame.MOUSEMOTION or ui.hover != hover or event.buttons[0]:
            self.stale = True

    def drop(self, path: Path) -> None:
        if any(scene.holds_work for scene in self.scenes):
            self.notify(_("Go back to a menu, and drop the file again."), problem=True)
            return
        with self._reporting():
            self.scenes[0].take_file(path)

    def update(self, seconds: float) -> None:
        if self._notice_left > 0:
            self._notice_left -= seconds
            self.stale |= self._notice_left <= 0
        with self._reporting():
            for scene in self.scenes:
                scene.tend(seconds)
            if self.top.update(seconds):
                self.stale = True

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """A file that can't be read or written must not close the window."""
        try:
            yield
        except (BadInputError, OSError) as error:
            self.notify(explain(error), problem=True)

    def draw(self, surface: Surface) -> None:
        if self.top.overlay:
            self._draw_backdrop(surface)
        self.top.render(surface)
        if self._notice_left > 0:
            self._draw_notice(self.top.ui)
        self.stale = False

    def _draw_backdrop(self, surface: Surface) -> None:
        if not self._backdrop or self._backdrop.size != surface.size:
            below = next(scene for scene in reversed(self.scenes) if not scene.overlay)
            below.render(surface, show_focus=False)
            below.ui.box(below.ui.area, theme.SHADE, 0)
            self._backdrop = surface.copy()
        surface.blit(self._backdrop)

    def _draw_notice(self, ui: Ui) -> None:
        words, colour = self._notice
        lines = ui.lines(words, 860)[:8]
        width = max(map(ui.measure, lines), default=0) + 44
        box = FRect(0, 0, width, len(lines) * theme.BODY * LEADING + 24)
        box.midtop = ui.area.centerx, 100
        ui.box(box, theme.ROW)
        ui.box(box, colour, outline=1.5)
        ui.paragraph(words, inset(box, 20, 12))

"""The window and its loop."""

import gc
import os
import threading
import time
from pathlib import Path

import pygame

from game.mods.error_log import explain
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import theme
from game.render.canvas import Canvas
from game.render.ui import key_name
from game.scenes.page import Message
from game.scenes.remembered import Settings
from game.scenes.stage import Scene, Stage

SMALLEST = (1024, 576)
FRAMES_PER_SECOND = 60
LONGEST_STEP = 0.1  # seconds; after a stall the match carries on rather than leaping ahead
IDLE_TURNS_PER_SECOND = 20
IDLE_AFTER = 1.0  # seconds with nothing new to draw

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_REDRAW = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)
_REPEATING = ("left", "right", "up", "down", "pageup", "pagedown", "tab", "backspace", ".")
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def start_display() -> None:
    """With no display SDL quietly falls back on a driver that shows nothing."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver == "x11":  # or SDL loads all of OpenGL, just to copy a finished picture
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if driver not in _UNSEEN_DRIVERS or driver == os.environ.get("SDL_VIDEODRIVER"):
            return
    except pygame.error:
        pass
    raise BadInputError(
        _(
            "There is no display to open a window on. Without one, `sideline sim` plays matches "
            "and `sideline record` makes pictures and videos of them."
        )
    )


def _first_size(settings: Settings) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if settings.window:
        return min(settings.window[0], width), min(settings.window[1], height)
    fit = min(width / theme.WIDTH, height / theme.HEIGHT) * 5 / 6
    return max(round(theme.WIDTH * fit), SMALLEST[0]), max(round(theme.HEIGHT * fit), SMALLEST[1])


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.aacircle(icon, theme.BALL, (32, 32), 30)
    for seam in ((31, 2, 3, 60), (2, 31, 60, 3)):
        icon.fill(theme.BACKGROUND, seam)
    return icon


class App:
    def __init__(self, settings: Settings) -> None:
        start_display()
        self.settings = settings
        self.stage = Stage()
        self.window = pygame.Window(
            "Sideline", _first_size(settings), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST
        self.window.set_icon(_icon())
        self._full_screen = False
        self._top: Scene | None = None
        self._apology: Scene | None = None
        self._from_threads: list[threading.ExceptHookArgs] = []  # errors that nobody caught
        self._held: set[int] = set()
        self._follow_settings()
        pygame.key.set_repeat(400, 50)
        self._splash()

    def _splash(self) -> None:
        """Something to see while the tables load."""
        pygame.event.pump()
        canvas = Canvas(self.window.get_surface())
        canvas.box(canvas.area, theme.BACKGROUND, 0)
        canvas.text("Sideline", canvas.area, 64, theme.RAISED, bold=True, align="centre")
        self.window.flip()

    def run(self) -> None:
        """Returns when no screen is left on the stage."""
        usual, threading.excepthook = threading.excepthook, self._from_threads.append
        try:
            while self.stage.scenes:
                try:
                    self._loop()
                except Exception as error:
                    if not self.stage.scenes or self._apology in self.stage.scenes:
                        raise  # the window is closing, or can't even show a message
                    self._recover(error)
        finally:
            self.stage.rescue(0)
            threading.excepthook = usual
            self.window.destroy()

    def _recover(self, error: Exception) -> None:
        """Saves what can be saved, and goes back to the first screen to say so."""
        cause = explain(error)
        words = "\n\n".join([*self.stage.rescue(1), cause])
        self._apology = Message(_("Something went wrong"), words)
        self.stage.push(self._apology)

    def _loop(self) -> None:
        clock = pygame.Clock()
        stepped = drawn = time.perf_counter()
        while self.stage.scenes:
            if self._from_threads and (error := self._from_threads.pop().exc_value):
                raise error
            now = time.perf_counter()
            if self.step(pygame.event.get(), min(now - stepped, LONGEST_STEP)):
                drawn = now
            stepped = now
            clock.tick(IDLE_TURNS_PER_SECOND if now - drawn > IDLE_AFTER else FRAMES_PER_SECOND)

    def step(self, events: list[pygame.Event], seconds: float) -> bool:
        """One turn of the loop. Returns whether anything was drawn."""
        opened = False  # the letter of a key must not be typed into the screen that it opened
        for event in events:
            stray = opened and event.type == pygame.TEXTINPUT
            if self.stage.scenes and not stray and not self._is_unwanted_repeat(event):
                depth = len(self.stage.scenes)
                self._handle(event)
                opened = event.type == pygame.KEYDOWN and len(self.stage.scenes) != depth
        if self.stage.scenes:
            self._follow_settings()
            self.stage.update(seconds)
        if not (self.stage.scenes and self.stage.stale):
            return False
        self.stage.draw(self.window.get_surface())
        self.window.flip()
        # Frames kept for replays are freed as fast as they are made, so Python sees no reason to
        # collect, and later walks them all at once. A little every frame drops none.
        # The old are looked at on a change of screen, which may have left a whole match behind.
        same_screen, self._top = self.stage.top is self._top, self.stage.top
        gc.collect(1 if same_screen else 2)
        return True

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """A key held a moment too long must not also act on the screen that it opened."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            if event.key in self._held:
                return key_name(event) not in _REPEATING
            self._held.add(event.key)
        return False

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stage.quit()
        elif event.type == pygame.DROPFILE:
            self.stage.drop(Path(event.file))
        elif event.type in _REDRAW:
            self.stage.stale = True
            if not self._full_screen:
                self.settings.window = self.window.size
        elif event.type == pygame.KEYDOWN and key_name(event) in ("f11", "alt+return"):
            self.settings.full_screen = not self.settings.full_screen
        elif event.type in (*_PRESSES, pygame.MOUSEMOTION, pygame.MOUSEWHEEL):
            surface = self.window.get_surface()
            # Input goes to the controls last drawn, so those must not be out of date.
            if self.stage.stale and event.type in _PRESSES:
                self.stage.draw(surface)
            if hasattr(event, "pos"):  # in points, of which a dense display has fewer than pixels
                density = surface.width / self.window.size[0]
                event.pos = event.pos[0] * density, event.pos[1] * density
            self.stage.handle(event)

    def _follow_settings(self) -> None:
        if self._full_screen != self.settings.full_screen:
            self._full_screen = self.settings.full_screen
            self.window.set_fullscreen(True) if self._full_screen else self.window.set_windowed()
            self.stage.stale = True

"""The focus layer: one place that turns keys and clicks into a screen's actions.

A screen keeps no widgets. Each time it is drawn it adds a Control for everything that can be
used, and input goes to the controls of the last drawing. So whatever is on screen can be reached
with the mouse, with the arrows and with Tab, and no screen has to see to that.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import pygame
from pygame import Event, FRect, Surface, Vector2

from game.mods import language
from game.render import theme
from game.render.canvas import Canvas, Point

T = TypeVar("T")
Action = Callable[[], object]

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_KEYPAD = {"enter": "return"} | {f"[{key}]": key for key in "0123456789+-"}
_DRAG_AFTER = 8  # units


@dataclass(slots=True)
class Control:
    name: str  # the same from one drawing to the next; "group/member" shares one Tab stop
    area: FRect
    press: Action | None = None
    hint: str = ""
    keys: Callable[[str], bool] | None = None  # while focused; True if it used the key
    typed: Callable[[str], object] | None = None
    wheel: Callable[[int], object] | None = None
    point: Callable[[Point], object] | None = None  # the button is down here, or dragged here
    drag: tuple[str, Any] | None = None  # what to show under the pointer, and what it carries
    drop: Callable[[Any], object] | None = None
    focusable: bool = True

    @property
    def group(self) -> str:
        return self.name.partition("/")[0]


@dataclass(slots=True)
class _Kept:
    state: Hashable
    picture: Surface
    controls: list[Control]
    hotkeys: dict[str, Action]


def key_name(event: Event) -> str:
    """Such as "t", "space", "ctrl+z" or "shift+tab". Command on a Mac counts as Ctrl."""
    name = pygame.key.name(event.key).replace(" ", "")
    if not name and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + event.scancode - pygame.KSCAN_A)  # a Greek or Cyrillic layout
    name = _KEYPAD.get(name, name)
    if event.mod & pygame.KMOD_SHIFT and name == "tab":
        name = "shift+tab"
    if event.mod & pygame.KMOD_LALT:
        name = f"alt+{name}"
    return f"ctrl+{name}" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else name


class Ui(Canvas):
    def __init__(self) -> None:
        super().__init__(Surface((16, 9)))
        self.controls: list[Control] = []
        self.hotkeys: dict[str, Action] = {}
        self.focus = ""
        self.hover = ""
        self.hint = ""  # of the control that the user last pointed at or moved to
        self.pointer: Point = (-1, -1)
        self.by_mouse = False
        self.dragged: tuple[str, Any] | None = None
        self._held: tuple[Control, Point] | None = None
        self._popup: tuple[Action, str] | None = None
        self._last_place = FRect()
        self._memory: dict[str, Any] = {}
        self._kept: dict[str, _Kept] = {}

    # Drawing

    def begin(self, surface: Surface) -> None:
        self.use(surface)
        current = self.find(self.hover if self.by_mouse and self.hover else self.focus)
        self.hint = current.hint if current else ""
        self.controls, self.hotkeys = [], {}

    def end(self, show_focus: bool = True) -> None:
        if self._popup:
            self.controls = [Control("outside", self.area, self.close, focusable=False)]
            self.hotkeys = {"escape": self.close}
            self._popup[0]()
        focused = self.find(self.focus) or self._nearest()
        if focused:
            self.focus, self._last_place = focused.name, focused.area
        if self.dragged:
            self._draw_drag(self.dragged[0])
        elif focused and show_focus:
            self.box(focused.area.inflate(6, 6), theme.WHITE, theme.RADIUS + 2, outline=2)

    def _draw_drag(self, label: str) -> None:
        if target := self._under(lambda control: control.drop):
            self.box(target.area, theme.AMBER, outline=2)
        tag = FRect(0, 0, self.measure(label, bold=True) + 28, 32).move_to(midleft=self.pointer)
        self.box(tag, theme.AMBER, 16)
        self.text(label, tag, colour=theme.BACKGROUND, bold=True, align="centre")

    def add(self, control: Control) -> bool:
        """Returns whether the pointer is over it."""
        self.controls.append(control)
        return self.hover == control.name

    def hotkey(self, key: str, action: Action) -> None:
        self.hotkeys[key] = action

    def remember(self, name: str, make: Callable[[], T]) -> T:
        """A widget's own state, such as how far a table is scrolled."""
        if name not in self._memory:
            self._memory[name] = make()
        return cast(T, self._memory[name])

    def cached(self, name: str, area: FRect, state: Hashable, draw: Action) -> None:
        """Calls `draw` only if `state`, or something the user did, may have changed the area."""
        place = self.pixels(area).clip(self.surface.get_rect())
        hover = self.hover if area.collidepoint(self.pointer) else ""
        state = state, tuple(place), hover, language.current()
        kept = self._kept.get(name)
        if kept and kept.state == state:
            self.surface.blit(kept.picture, place)
            self.controls += kept.controls
        else:
            first, others, self.hotkeys = len(self.controls), self.hotkeys, {}
            draw()
            picture = self.surface.subsurface(place).copy()
            kept = self._kept[name] = _Kept(state, picture, self.controls[first:], self.hotkeys)
            self.hotkeys = others
        self.hotkeys |= kept.hotkeys

    def forget_pictures(self) -> None:
        self._kept.clear()

    def open(self, popup: Action, focus: str) -> None:
        """Draws `popup` over the screen, and gives it all input until it is closed."""
        self._popup, self.focus = (popup, self.focus), focus

    def close(self) -> None:
        if self._popup:
            self.focus, self._popup = self._popup[1], None

    # Input

    def find(self, name: str) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def handle(self, event: Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._move_pointer((event.pos[0] / self.scale, event.pos[1] / self.scale))
            if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
                return
            self._button_down() if event.type == pygame.MOUSEBUTTONDOWN else self._button_up()
        elif event.type == pygame.MOUSEWHEEL:
            if (target := self._under(lambda control: control.wheel)) and target.wheel:
                target.wheel(event.y)
        elif event.type == pygame.KEYDOWN:
            self._key(key_name(event))
        elif event.type == pygame.TEXTINPUT and (field := self.find(self.focus)) and field.typed:
            field.typed(event.text)
        else:
            return
        self.forget_pictures()

    def _under(self, wanted: Callable[[Control], object]) -> Control | None:
        hits = (c for c in reversed(self.controls) if c.area.collidepoint(self.pointer))
        return next(filter(wanted, hits), None)

    def _move_pointer(self, place: Point) -> None:
        self.pointer, self.by_mouse = place, True
        under = self._under(bool)
        self.hover = under.name if under else ""
        if self._held:
            held, start = self._held
            if held.point:
                held.point(place)
                self.forget_pictures()
            elif Vector2(place).distance_to(start) > _DRAG_AFTER:
                self.dragged = held.drag

    def _button_down(self) -> None:
        if control := self._under(bool):
            self._held = control, self.pointer
            if control.focusable:
                self.focus = control.name
            if control.point:
                control.point(self.pointer)

    def _button_up(self) -> None:
        held, dragged = self._held, self.dragged
        self._held = self.dragged = None
        if dragged:
            if (target := self._under(lambda control: control.drop)) and target.drop:
                target.drop(dragged[1])
        elif held and (control := self.find(held[0].name)) and control.name == self.hover:  # noqa: SIM102
            if control.press:
                control.press()

    def _key(self, key: str) -> None:
        self.by_mouse = False
        focused = self.find(self.focus)
        if focused and focused.keys and focused.keys(key):
            return
        if key in self.hotkeys:
            self.hotkeys[key]()
        elif not focused:
            return
        elif key in ("space", "return") and focused.press:
            focused.press()
        elif key in _ARROWS:
            self._step(focused, *_ARROWS[key])
        elif key in ("tab", "shift+tab"):
            stops = {c.group: c.name for c in reversed(self._focusable())}
            groups = list(reversed(stops))
            after = groups.index(focused.group) + (1 if key == "tab" else -1)
            self.focus = stops[groups[after % len(groups)]]

    def _focusable(self) -> list[Control]:
        return [control for control in self.controls if control.focusable]

    def _nearest(self) -> Control | None:
        """Where the focus goes when its control has gone."""
        if not self._last_place:
            return next(iter(self._focusable()), None)
        centre = Vector2(self._last_place.center)
        return min(self._focusable(), key=lambda c: centre.distance_to(c.area.center), default=None)

    def _step(self, focused: Control, dx: int, dy: int) -> None:
        """To the nearest control in that direction, preferring one in line with this."""
        here = focused.area

        def gaps(there: FRect) -> tuple[float, float]:
            x = max(there.left - here.right, here.left - there.right)
            y = max(there.top - here.bottom, here.top - there.bottom)
            return (x, y) if dx else (y, x)

        def cost(control: Control) -> float:
            ahead, aside = gaps(control.area)
            off_centre = Vector2(control.area.center).distance_to(here.center)
            return ahead + (4 * aside + 60 if aside > -1 else 0) + off_centre / 100

        def beyond(there: FRect) -> bool:
            forward = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
            return forward > 0 and gaps(there)[0] > -2

        candidates = [control for control in self._focusable() if beyond(control.area)]
        self.focus = min(candidates, key=cost, default=focused).name

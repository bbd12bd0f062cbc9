"""Buttons, choices and panels. Each draws itself and tells the focus layer what it does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.mods.language import _, upper
from game.render import theme
from game.render.canvas import Canvas, Point
from game.render.layout import REST, across, centred, inset
from game.render.line import Line
from game.render.theme import Colour
from game.render.ui import Action, Control, Ui

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    name: str
    label: str
    press: Action | None  # None: greyed out
    key: str = ""
    primary: bool = False
    hint: str = ""


def lit(colour: Colour, hovered: bool) -> Colour:
    return theme.mix(colour, theme.WHITE, 0.1) if hovered else colour


def panel(canvas: Canvas, area: FRect, title: str = "", note: str = "") -> FRect:
    """Returns the room inside it."""
    canvas.box(area, theme.PANEL, 10)
    inside = inset(area, theme.PAD, 12)
    if not title:
        return inside
    head = FRect(inside.x, inside.y, inside.w, 24)
    used = canvas.text(title, head, bold=True).w + theme.GAP
    if note:
        canvas.text(
            note, across(head, used, REST, gap=0)[1], theme.SMALL, theme.MUTED, align="right"
        )
    return FRect(inside.x, inside.y + 32, inside.w, inside.h - 32)


def caption(canvas: Canvas, words: str, area: FRect) -> None:
    canvas.text(upper(words), area, 11.5, theme.MUTED, bold=True)


def meter(canvas: Canvas, area: FRect, share: float, colour: Colour) -> None:
    track = centred(area, REST, 6)
    canvas.box(track, theme.RAISED, 3)
    canvas.box(FRect(track.topleft, (track.w * min(max(share, 0), 1), track.h)), colour, 3)


def key_label(key: str) -> str:
    names = {"return": _("Enter"), "escape": _("Esc"), "space": _("Space"), "ctrl": _("Ctrl")}
    names["delete"] = _("Del")
    parts = key.split("+") if len(key) > 1 else [key]
    return "+".join(names.get(part, part.title()) for part in parts)


def key_width(canvas: Canvas, key: str) -> float:
    return max(canvas.measure(key_label(key), 11.5, True) + 14, 20)


def key_cap(canvas: Canvas, key: str, place: Point) -> FRect:
    """`place` is the middle of its left edge."""
    cap = FRect(0, 0, key_width(canvas, key), 20).move_to(midleft=place)
    canvas.box(cap, theme.RAISED, 4)
    canvas.text(key_label(key), cap, 11.5, bold=True, align="centre")
    return cap


def button(ui: Ui, area: FRect, spec: Button, ground: Colour = theme.BACKGROUND) -> None:
    hovered = bool(spec.press) and ui.add(Control(spec.name, area, spec.press, spec.hint))
    primary = spec.primary and spec.press is not None
    ui.box(area, lit(theme.AMBER if primary else ground, hovered))
    ink = (
        theme.BACKGROUND
        if primary
        else theme.TEXT
        if spec.press
        else theme.mix(ground, theme.MUTED, 0.45)
    )
    room = inset(area, 8, 0)
    if spec.key:
        cap = key_cap(ui, spec.key, (area.x + 9, area.centery))
        room = across(room, cap.w + 2, REST, gap=8)[1]
        if spec.press:
            ui.hotkey(spec.key, spec.press)
    ui.text(spec.label, room, colour=ink, bold=spec.primary, align="left" if spec.key else "centre")


def button_row(
    ui: Ui, area: FRect, *specs: Button, right: bool = False, ground: Colour = theme.BACKGROUND
) -> FRect:
    """Each as wide as its label, from the left or up to the right. Returns the room left over."""
    gap = 8
    widths = [
        ui.measure(spec.label, bold=spec.primary)
        + 32
        + (key_width(ui, spec.key) if spec.key else 0)
        for spec in specs
    ]
    squeeze = min((area.w - gap * len(specs)) / sum(widths), 1)
    widths = [width * squeeze for width in widths]
    places = across(area, *([REST, *widths] if right else [*widths, REST]), gap=gap)
    spare = places.pop(0 if right else -1)
    for place, spec in zip(places, specs, strict=True):
        button(ui, place, spec, ground)
    return spare


def segments(
    ui: Ui,
    name: str,
    area: FRect,
    options: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
    hints: Mapping[T, str] | None = None,
    colour: Colour = theme.CHOSEN,
) -> None:
    """One of a few, side by side. Each is named "name/option"."""
    ui.box(area, theme.BACKGROUND)
    inside = inset(area, 2)
    needs = [ui.measure(label, 14, True) + 12 for label in options.values()]
    even = max(needs) * len(needs) <= inside.w
    widths = [REST if even else need * inside.w / sum(needs) for need in needs]
    for place, (option, label) in zip(across(inside, *widths, gap=0), options.items(), strict=True):
        hint = hints.get(option, "") if hints else ""
        hovered = ui.add(Control(f"{name}/{option}", place, partial(pick, option), hint))
        on = option == chosen
        if on or hovered:
            ui.box(place, lit(colour if on else theme.BACKGROUND, hovered), 6)
        ink = theme.ink_on(colour) if on else theme.MUTED
        ui.text(label, inset(place, 3, 0), 14, ink, on, "centre")


def tabs(
    ui: Ui, name: str, area: FRect, options: Mapping[T, str], chosen: T, pick: Callable[[T], object]
) -> FRect:
    """Returns the room left over."""
    needs = [ui.measure(label, 14.5, True) + 20 for label in options.values()]
    squeeze = min(area.w / sum(needs), 1)
    *places, spare = across(area, *(need * squeeze for need in needs), REST, gap=0)
    for place, (option, label) in zip(places, options.items(), strict=True):
        hovered = ui.add(Control(f"{name}/{option}", place, partial(pick, option)))
        on = option == chosen
        ink = theme.TEXT if on or hovered else theme.MUTED
        words = ui.text(label, inset(place, 4, 0), 14.5, ink, on, "centre")
        if on:
            ui.box(FRect(words.x, place.bottom - 3, words.w, 3), theme.AMBER, 1)
    return spare


def switch(
    ui: Ui,
    name: str,
    area: FRect,
    label: str,
    on: bool,
    turn: Callable[[bool], object],
    hint: str = "",
) -> None:
    hovered = ui.add(Control(name, area, partial(turn, not on), hint))
    words, place = across(inset(area, 8, 0), REST, 40)
    ui.text(label, words)
    switch_knob(ui, place, on, hovered)


def switch_knob(canvas: Canvas, area: FRect, on: bool, hovered: bool = False) -> None:
    track = centred(area, 38, 20)
    canvas.box(track, lit(theme.CHOSEN if on else theme.RAISED, hovered), 10)
    knob = track.right - 10 if on else track.left + 10
    canvas.disc((knob, track.centery), 7, theme.WHITE if on else theme.MUTED)


def slider(
    ui: Ui,
    name: str,
    area: FRect,
    share: float,
    move: Callable[[float], object],
    steps: int = 20,
    hint: str = "",
) -> None:
    """From 0 to 1. Left and Right move it a step."""
    track = inset(area, 10, 0)

    def settle(wanted: float) -> None:
        move(min(max(round(wanted * steps), 0), steps) / steps)

    def keys(key: str) -> bool:
        if step := {"left": -1, "right": 1}.get(key):
            settle(share + step / steps)
        return bool(step)

    ui.add(
        Control(name, area, None, hint, keys, point=lambda p: settle((p[0] - track.x) / track.w))
    )
    meter(ui, track, share, theme.CHOSEN)
    ui.disc((track.x + track.w * share, track.centery), 8, theme.TEXT)


def text_field(
    ui: Ui,
    name: str,
    area: FRect,
    words: str,
    change: Callable[[str], object],
    placeholder: str = "",
    limit: int = 40,
    hint: str = "",
    indent: float = 12,
    select: bool = False,
) -> Control:
    """With `select`, what is typed on arriving by keyboard replaces the words."""
    line = ui.remember(f"{name}.line", Line)
    line.follow(words, ui.focus == name, select and not ui.by_mouse)
    room = FRect(area.x + indent, area.y, area.w - indent - 12, area.h)
    start, end = line.in_view(lambda part: ui.measure(part) <= room.w)

    def x_of(caret: int) -> float:
        return room.x + ui.measure(words[start:caret]) - 1

    def point(place: Point) -> None:
        line.place(min(range(start, end + 1), key=lambda caret: abs(x_of(caret) - place[0])))

    control = Control(name, area, None, hint, partial(line.key, change, limit), point=point)
    control.typed = partial(line.insert, change, limit)
    ui.add(control)
    ui.box(area, theme.BACKGROUND)
    if line.all_chosen and words:
        ui.box(FRect(room.x - 2, area.centery - 11, x_of(end) - room.x + 4, 22), theme.LINE, 3)
    ui.text(words[start:end] or placeholder, room, colour=theme.TEXT if words else theme.MUTED)
    if ui.focus == name:
        caret = x_of(line.caret) if words else room.x - 3
        ui.box(FRect(caret, area.centery - 9, 2, 18), theme.AMBER, 0)
    return control


def chevron(canvas: Canvas, centre: Point, colour: Colour = theme.MUTED, up: bool = False) -> None:
    (x, y), rise = centre, -2.5 if up else 2.5
    canvas.line([(x - 5, y - rise), (x, y + rise), (x + 5, y - rise)], colour, 1.8)


def tick(
    canvas: Canvas, centre: Point, on: bool, hovered: bool, colour: Colour = theme.CHOSEN
) -> None:
    canvas.disc(centre, 11, lit(colour if on else theme.BACKGROUND, hovered))
    canvas.disc(
        centre, 11, theme.LINE if colour == theme.CHOSEN and not on else colour, outline=1.4
    )
    if on:
        x, y = centre
        canvas.line([(x - 5.5, y), (x - 2, y + 3.5), (x + 4.5, y - 4)], theme.ink_on(colour), 2)

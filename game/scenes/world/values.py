"""An attribute's value as words, and the field that changes it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Color, FRect

from game.mods.language import _, money, number, pgettext
from game.render import theme
from game.render.fields import number_field, picker
from game.render.kits import rgb
from game.render.layout import REST, across, down, inset
from game.render.profiles import NONE, country, financial_status, position_name
from game.render.ratings import BEST, colour_of
from game.render.table import dropdown, menu_box
from game.render.ui import Control, Ui
from game.render.widgets import segments, text_field
from game.scenes.world.workshop import Workshop
from game.world.attributes import Attribute
from game.world.people import Club, League

TYPED = ("text", "colour")  # sorts that are typed, and may be wrong on the way
_HUES = (0, 20, 35, 50, 90, 140, 170, 195, 215, 240, 275, 325)
_SHADES = ((85, 25), (90, 48), (85, 72), (70, 92), (42, 96))  # saturation and value
_LONGEST = 400  # letters; the attribute itself says what is too long


def number_format(attribute: Attribute | None) -> tuple[int, Callable[[int], str]]:
    """The step of its field, and how it is written."""
    if attribute and attribute.sort == "money":
        return 0, money
    return 1, number if attribute and attribute.high > 9999 else str


def choices(shop: Workshop, attribute: Attribute) -> dict[str, str]:
    config = shop.desk.config
    if attribute.name == "rules":
        return {key: _(rules.name) for key, rules in config.rules.items()}
    if attribute.name == "style":
        return {key: style_name(key) for key in config.styles}
    names = {"position": position_name, "financial_status": financial_status}
    return {key: names.get(attribute.name, str)(key) for key in attribute.choices}


def style_name(key: str) -> str:
    names = {
        "usa": pgettext("style", "American"),
        "european": pgettext("style", "European"),
        "grinding": pgettext("style", "Slow and hard"),
        "inside": pgettext("style", "Inside game"),
        "running": pgettext("style", "Running game"),
        "shooting": pgettext("style", "Shooting game"),
    }
    return names.get(key, key)


def written(shop: Workshop, attribute: Attribute, value: Any) -> str:
    match attribute.sort:
        case "number" | "money":
            return _("No limit") if value is None else number_format(attribute)[1](value)
        case "flag":
            return _("Yes") if value else _("No")
        case "choice":
            return choices(shop, attribute).get(value, str(value))
        case "country":
            return country(value)
        case "link":
            kind: Any = attribute.links_to
            return shop.name(kind, value) or NONE
        case "list":
            return ", ".join(shop.name(Club, team) for team in value) or NONE
    return str(value)


@dataclass(frozen=True)
class Field:
    """`instead` is shown in place of `value`, such as when the records being edited differ."""

    shop: Workshop
    attribute: Attribute
    value: Any
    change: Callable[[Any], object]
    instead: str = ""
    hint: str = ""

    def draw(self, ui: Ui, name: str, area: FRect) -> None:
        sort = self.attribute.sort
        if sort in ("number", "money"):
            self._number(ui, name, area)
        elif sort in TYPED:
            self._text(ui, name, area)
        elif sort == "list":
            self._list(ui, name, area)
        elif sort == "flag":
            options = {False: _("No"), True: _("Yes")}
            chosen: Any = None if self.instead else self.value
            segments(ui, self.attribute.name, area, options, chosen, self.change)
        elif sort == "choice":
            labels, chosen = choices(self.shop, self.attribute), "" if self.instead else self.value
            placeholder = self.instead or self.value
            dropdown(ui, name, area, labels, chosen, self.change, placeholder=placeholder)
        else:
            label = self.instead or written(self.shop, self.attribute, self.value)
            ink = theme.MUTED if self.instead else theme.TEXT
            teams = sort == "link" and self.attribute.links_to is not League
            notes = self.shop.team_notes if teams else None
            picker(
                ui, name, area, self._listed, self.value, self.change, notes, label=label, ink=ink
            )

    def _listed(self) -> dict[str, str]:
        if self.attribute.sort == "country":
            return {"": NONE} | self.shop.countries()
        if self.attribute.links_to is League:
            return {"": NONE} | self.shop.leagues()
        national = {"team": False, "national_team": True}.get(self.attribute.name)
        return {"": NONE} | self.shop.teams(national)

    def _list(self, ui: Ui, name: str, area: FRect) -> None:
        """Picking a team adds it, and picking it again takes it out."""
        shop, held = self.shop, () if self.instead else self.value

        def listed() -> dict[str, str]:
            return {team: shop.name(Club, team) for team in held} | shop.teams(national=False)

        def notes() -> dict[str, str]:
            return shop.team_notes() | dict.fromkeys(held, _("Remove"))

        def pick(team: str) -> None:
            self.change(tuple(t for t in held if t != team) if team in held else (*held, team))

        label = self.instead or written(shop, self.attribute, held)
        picker(ui, name, area, listed, "", pick, notes, label=label, hint=label)

    def _number(self, ui: Ui, name: str, area: FRect) -> None:
        """One step below the least stands for no value, where there may be none."""
        attribute, value = self.attribute, self.value
        low, high = attribute.low - attribute.optional, attribute.high
        words = self.instead or written(self.shop, attribute, value)
        is_rating = (low, high) == (1, BEST)
        ink = colour_of(attribute.name, value) if is_rating else theme.TEXT
        number_field(
            ui,
            name,
            area,
            low if value is None else value,
            lambda new: self.change(None if new < attribute.low else new),
            low,
            high,
            number_format(attribute)[0],
            lambda _value: words,
            self.hint
            or _("From {least} to {most}.").format(least=attribute.low, most=number(high)),
            theme.MUTED if self.instead else ink,
        )

    def _text(self, ui: Ui, name: str, area: FRect) -> None:
        words, placeholder = "" if self.instead else self.value, self.instead
        if self.attribute.sort == "colour":
            area, swatch = across(area, REST, 44, gap=6)
            press = partial(_open_palette, ui, swatch, self.change)
            ui.add(Control(f"{name}.palette", swatch, press, _("Pick a colour.")))
            ui.box(swatch, colour_or_grey(words))
            ui.box(swatch, theme.LINE, outline=1)
        text_field(
            ui, name, area, words, self.change, placeholder, _LONGEST, self.hint, select=True
        )


def colour_or_grey(words: str) -> theme.Colour:
    try:
        return rgb(words)
    except ValueError:
        return theme.RAISED


def _palette() -> list[list[str]]:
    def colour(hue: float, saturation: float, value: float) -> str:
        return "#" + bytes(rgb(Color.from_hsva(hue, saturation, value, 100))).hex()

    greys = [colour(0, 0, 100 * step / (len(_HUES) - 1)) for step in range(len(_HUES))]
    return [*([colour(hue, *shade) for hue in _HUES] for shade in _SHADES), greys]


def _open_palette(ui: Ui, anchor: FRect, pick: Callable[[str], object]) -> None:
    palette = _palette()

    def choose(colour: str) -> None:
        ui.close()
        pick(colour)

    def draw() -> None:
        box = inset(menu_box(ui, anchor, 34 * len(_HUES) + 18, 34 * len(palette) + 18), 12)
        for line, colours in zip(down(box, *[REST] * len(palette), gap=6), palette, strict=True):
            for cell, colour in zip(
                across(line, *[REST] * len(_HUES), gap=6), colours, strict=True
            ):
                hovered = ui.add(Control(f"palette/{colour}", cell, partial(choose, colour)))
                ui.box(cell.inflate(4 * hovered, 4 * hovered), rgb(colour), 5)

    ui.open(draw, f"palette/{palette[0][0]}")

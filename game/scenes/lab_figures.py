"""The lab's chart: each figure with and without the mods, beside the real league's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.lab.experiment import Findings
from game.lab.figures import Estimate
from game.lab.labels import Label, labels
from game.mods import language
from game.mods.language import _
from game.mods.schema.lab import Season
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.table import Column, Table
from game.render.theme import Colour
from game.render.ui import Ui
from game.render.widgets import panel

REAL, PLAIN, MODDED = theme.TEXT, theme.BLUE, theme.AMBER
REACHES = (0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 1.0)  # how far the axis may go either way
FIGURE = 96


@dataclass(frozen=True)
class Row:
    label: Label
    real: float | None
    plain: Estimate | None
    modded: Estimate | None
    change: Estimate | None

    @property
    def is_clear(self) -> bool:
        return self.change is not None and not self.change.is_noise

    def off(self, value: float) -> float:
        """As a share of the first of our own figures, which stands in the middle of the chart."""
        middle = next(estimate.value for estimate in (self.plain, self.modded) if estimate)
        return (value - middle) / max(abs(middle), 1e-9)

    @property
    def reach(self) -> float:
        ours = [e.value + way * e.margin for e in (self.plain, self.modded) if e for way in (-1, 1)]
        return max(abs(self.off(value)) for value in (*ours, self.real) if value is not None)


def _groups(findings: Findings, real: Mapping[str, float]) -> dict[str, list[Row]]:
    plain, modded = (side.figures if side else {} for side in (findings.plain, findings.modded))
    rows = [
        Row(label, real.get(name), plain.get(name), modded.get(name), findings.changes.get(name))
        for name, label in labels().items()
        if name in plain or name in modded
    ]
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(row.label.group, []).append(row)
    if findings.changes:
        clear = [(abs(r.change.value) / (r.change.error + 1e-9), r) for r in rows if r.change]
        clear.sort(key=lambda pair: -pair[0])
        return {_("Clear effects"): [row for _size, row in clear if row.is_clear]} | groups
    return groups


class FiguresTab:
    def __init__(self) -> None:
        self.group = ""

    def draw(self, ui: Ui, area: FRect, findings: Findings | None, real: Season | None) -> None:
        side, main = across(area, 280, REST)
        names, inside = panel(ui, side), panel(ui, main)
        if findings is None:
            ui.text(_("The matches are being played."), inside, colour=theme.MUTED, align="centre")
            return
        groups = _groups(findings, real.figures if real else {})
        group = self.group if self.group in groups else next(iter(groups))
        names, legend = down(names, REST, 180)
        Table[str](
            "groups",
            [
                Column("", REST, str),
                Column(
                    "",
                    28,
                    lambda name: str(sum(row.is_clear for row in groups[name]) or ""),
                    "right",
                    colour=lambda name: MODDED,
                ),
            ],
            list(groups),
            press=partial(setattr, self, "group"),
            chosen=group.__eq__,
            row_height=38,
        ).draw(ui, names.inflate(20, 0))
        _draw_legend(ui, legend, findings, real)
        if groups[group]:
            _draw_chart(ui, inside, groups[group], findings)
        else:
            words = _("Nothing moved by more than chance could. More matches show smaller effects.")
            ui.text(words, inside, colour=theme.MUTED, align="centre")


def _draw_legend(ui: Ui, area: FRect, findings: Findings, real: Season | None) -> None:
    *lines, note = down(area, 26, 26, 26, REST, gap=2)
    marks = (
        (real, REAL, _(real.label) if real else ""),
        (findings.plain, PLAIN, _("Shipped tables")),
        (findings.modded, MODDED, _("With the mods")),
    )
    for line, (_there, colour, words) in zip(lines, (m for m in marks if m[0]), strict=False):
        sign, place = across(line, 28, REST, gap=8)
        if colour == REAL:
            _tick(ui, sign.centerx, inset(sign, 0, 3))
        else:
            _dot(ui, sign.left, sign.centerx, sign.right, sign.centery, colour)
        ui.text(words, place, 14)
    words = _(
        "A bar is the margin of error: the true figure lies within it 19 times in 20. "
        "A change that chance alone could have made is marked as noise."
    )
    ui.paragraph(words, note.move(0, 10), theme.SMALL, theme.MUTED)


def _draw_chart(ui: Ui, area: FRect, rows: list[Row], findings: Findings) -> None:
    widest = max(row.reach for row in rows)
    reach = next((reach for reach in REACHES if reach >= widest), REACHES[-1])

    def figure(title: str, value: Callable[[Row], float | None], ink: Colour) -> Column[Row]:
        def text(row: Row) -> str:
            return "" if (number := value(row)) is None else row.label.write(number)

        return Column(title, FIGURE, text, "right", colour=lambda row: ink)

    columns = [Column[Row](_("Figure"), 230, lambda row: row.label.words)]
    columns.append(figure(_("Real"), lambda row: row.real, REAL))
    if findings.plain:
        columns.append(figure(_("Shipped"), lambda r: r.plain.value if r.plain else None, PLAIN))
    if findings.modded:
        columns.append(figure(_("Modded"), lambda r: r.modded.value if r.modded else None, MODDED))
    if findings.changes:
        columns.append(Column(_("Change"), 200, _change, "right", colour=_change_colour))
    columns.append(Column("", REST, paint=partial(_draw_marks, ui, reach)))
    height = min(max((area.h - 26) // len(rows), 27), 40)
    Table("figures", columns, rows, row_height=height).draw(ui, area.inflate(16, 0))
    left = area.x + sum(column.width + 6 for column in columns[:-1])
    _draw_axis(ui, _track(FRect(left, area.y, area.right - left, 26)), reach)


def _change(row: Row) -> str:
    if not row.change:
        return ""
    change = row.label.number(row.change.value, signed=True), row.label.number(row.change.margin)
    words = "{change} ± {margin}" if row.is_clear else _("may be noise  {change} ± {margin}")
    return words.format(change=change[0], margin=change[1])


def _change_colour(row: Row) -> Colour:
    return theme.TEXT if row.is_clear else theme.mix(theme.MUTED, theme.PANEL, 0.25)


def _track(cell: FRect) -> FRect:
    return inset(cell, 36, 0).move(8, 0)


def _draw_axis(ui: Ui, track: FRect, reach: float) -> None:
    for way in (-1, -0.5, 0, 0.5, 1):
        place = FRect(0, track.y, 64, track.h).move_to(centerx=track.centerx + way * track.w / 2)
        words = language.figure(100 * way * reach, "+g") + "%" if way else "0"
        ui.text(words, place, 11.5, theme.MUTED, True, "centre")


def _draw_marks(ui: Ui, reach: float, cell: FRect, row: Row) -> None:
    track = _track(cell)

    def x(value: float) -> float:
        return track.centerx + track.w / 2 * min(max(row.off(value) / reach, -1), 1)

    for way in (-1, -0.5, 0, 0.5, 1):
        upright(ui, track.centerx + way * track.w / 2, cell, theme.RAISED if way else theme.LINE)
    if row.real is not None:
        _tick(ui, x(row.real), inset(cell, 0, cell.h / 2 - 10))
    apart = 4 if row.plain and row.modded else 0
    for estimate, colour, shift in ((row.plain, PLAIN, -apart), (row.modded, MODDED, apart)):
        if estimate:
            low, middle, high = (x(estimate.value + way * estimate.margin) for way in (-1, 0, 1))
            y = cell.centery + shift
            if abs(off := row.off(estimate.value)) > reach:  # off the chart
                tip = middle + (12 if off > 0 else -12)
                ui.polygon([(middle, y - 5), (tip, y), (middle, y + 5)], colour)
            else:
                _dot(ui, low, middle, high, y, colour)


def upright(ui: Ui, x: float, area: FRect, colour: Colour, width: float = 1) -> None:
    """A line down the area, a whole number of pixels wide wherever it falls."""
    pixels = max(ui.px(width), 1)
    left = round(x * ui.scale - pixels / 2) / ui.scale
    ui.box(FRect(left, area.y, pixels / ui.scale, area.h), colour, 0)


def _tick(ui: Ui, x: float, line: FRect) -> None:
    upright(ui, x, line, REAL, 2)


def _dot(ui: Ui, low: float, middle: float, high: float, y: float, colour: Colour) -> None:
    ui.box(FRect(low, y - 1, high - low, 2), colour, 0)
    for end in (low, high):
        upright(ui, end, FRect(0, y - 4, 0, 8), colour)
    ui.disc((middle, y), 4, colour)

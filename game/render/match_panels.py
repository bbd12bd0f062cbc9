"""Panels that the match screen and the analysis both show."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.commentary.announcer import Line
from game.match.analysis import score_flow
from game.match.events import Event
from game.mods.language import _
from game.mods.schema.tactics import Tactics
from game.render import theme
from game.render.canvas import LEADING, Canvas, Point
from game.render.charts import swing_chart, tug
from game.render.layout import REST, across, down
from game.render.moment import SIDES, Moment, minutes_and_seconds

_MOST_POINTS = 160  # on a graph; more would cost time and show nothing


def line_colour(moment: Moment, line: Line) -> theme.Colour:
    if line.tactical:
        return theme.AMBER
    return theme.LINE if line.side is None else moment.colours[line.side]


def draw_feed(
    canvas: Canvas, area: FRect, moment: Moment, lines: Sequence[Line], size: float = 14.5
) -> None:
    """Newest first, as many as fit."""
    clock, stripe, words = across(area, size * 2.5, 3, REST, gap=size * 0.6)
    step, y = size * LEADING, area.y
    for line in reversed(lines):
        rows = len(canvas.lines(line.headline, words.w, size, line.big))
        height = step * (rows + 0.88 * len(canvas.lines(line.detail, words.w, size * 0.88)))
        if y + height > area.bottom:
            break
        time = minutes_and_seconds(ceil(line.clock))
        canvas.text(time, FRect(clock.x, y, clock.w, step), size * 0.86, theme.MUTED, align="right")
        canvas.box(FRect(stripe.x, y + 2, 3, height - 3), line_colour(moment, line), 1)
        canvas.paragraph(
            line.headline, FRect(words.x, y, words.w, step * rows), size, bold=line.big
        )
        detail = FRect(words.x, y + step * rows, words.w, height - step * rows)
        canvas.paragraph(line.detail, detail, size * 0.88, theme.MUTED)
        y += height + size * 0.7


def draw_win_chance(canvas: Canvas, area: FRect, moment: Moment, chances: Sequence[Point]) -> None:
    so_far = [(t, 2 * chance - 1) for t, chance in chances if t <= moment.seconds]
    thinned = [*so_far[: -1 : len(so_far) // _MOST_POINTS + 1], *so_far[-1:]]
    home, away = moment.script.sheet.teams
    swing_chart(
        canvas, area, moment.periods, thinned, moment.colours, (home.short_name, away.short_name)
    )


def draw_score_flow(canvas: Canvas, area: FRect, moment: Moment) -> None:
    flow = score_flow(moment.script, moment.reached)
    most = max(10, *(abs(lead) for _t, lead in flow))
    until = [t for t, _lead in flow[1:]] + [moment.seconds]
    steps = [
        (t, lead / most)
        for (start, lead), end in zip(flow, until, strict=True)
        for t in (start, end)
    ]
    home, away = (
        f"{team.short_name} +{line.largest_lead}" if line.largest_lead else team.short_name
        for team, line in zip(moment.script.sheet.teams, moment.box.teams, strict=True)
    )
    swing_chart(canvas, area, moment.periods, steps, moment.colours, (home, away))


def draw_four_factors(canvas: Canvas, area: FRect, moment: Moment) -> None:
    labels = {
        "shooting": _("Shooting (eFG%)"),
        "turnovers": _("Turnovers %"),
        "rebounding": _("Off. rebounds %"),
        "free_throws": _("Free-throw rate"),
    }
    home, away = (moment.box.four_factors(side) for side in SIDES)
    for row, (factor, label) in zip(down(area, *[REST] * 4, gap=0), labels.items(), strict=True):
        tug(
            canvas,
            row,
            label,
            (100 * getattr(home, factor), 100 * getattr(away, factor)),
            moment.colours,
        )


def orders_in_words(moment: Moment, side: int, tactics: Tactics) -> str:
    orders = moment.view.teams[side].orders
    names = {group: getattr(orders, group) for group in ("defence", "pace", "set", "boards")}
    options = {group: tactics.group(group).get(name) for group, name in names.items()}
    labels = {
        group: _(option.label) if option else names[group] for group, option in options.items()
    }
    return _("Defence: {defence} · Pace: {pace} · Set: {set} · {boards}").format(**labels)


def draw_changes(
    canvas: Canvas, area: FRect, moment: Moment, changes: Sequence[tuple[Event, str, str]]
) -> int:
    """A coach's changes and his reasons, newest first. Returns how many there was room for."""
    if not changes:
        canvas.paragraph(_("No changes yet."), area, 14, theme.MUTED)
    for count, (event, what, why) in enumerate(reversed(changes)):
        time, words = across(area, 62, REST, gap=6)
        rows = len(canvas.lines(what, words.w, 14)) + len(canvas.lines(why, words.w, theme.SMALL))
        if count and rows * 14 * LEADING > area.h:
            return count
        canvas.text(moment.when(event.period, event.clock), time.move_to(h=20), 12.5, theme.MUTED)
        used = canvas.paragraph(what, words, 14)
        used += canvas.paragraph(why, down(words, used, REST, gap=0)[1], theme.SMALL, theme.MUTED)
        area = down(area, used + 9, REST, gap=0)[1]
    return len(changes)

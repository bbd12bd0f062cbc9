"""The inspector: what each player is doing and where he is going, and the engine's next odds."""

from collections.abc import Sequence

from pygame import FRect, Surface
from pygame.draw import aaline

from game.engine.log import SEATS
from game.floor.inspection import Insight, Inspection
from game.mods import language
from game.mods.language import _
from game.render import theme
from game.render.canvas import Canvas
from game.render.court.figures import Body
from game.render.court.stamps import dot
from game.render.kits import Kit
from game.render.layout import REST, across, down
from game.render.markings import Lens
from game.render.moment import Moment
from game.render.widgets import panel

ODDS_ROW = 19
MOST_ODDS = 8


def draw_targets(
    surface: Surface,
    inspection: Inspection,
    bodies: Sequence[Body],
    lens: Lens,
    kits: tuple[Kit, Kit],
) -> None:
    """A line on the court from each player to the spot he is making for."""
    places = {body.figure.player: body for body in bodies}
    for insight in inspection.players:
        if body := places.get(insight.player):
            kit, target = kits[insight.player // SEATS], lens.point(*insight.target)
            width = max(round(body.radius / 10), 1)
            aaline(surface, kit.trim, (body.x, body.y), target, width + 2)
            aaline(surface, kit.shirt, (body.x, body.y), target, width)
            dot(round(lens.scale * 0.14), kit.shirt, kit.trim).put(surface, *target)


def split(area: FRect) -> list[FRect]:
    """The places of the two panels."""
    return down(area, REST, 56 + MOST_ODDS * ODDS_ROW)


def draw_tasks(canvas: Canvas, area: FRect, inspection: Inspection, moment: Moment) -> None:
    """Each player's task and its state, over the messages he last heard, newest first."""
    inside = panel(canvas, area, _("Floor"), f"{inspection.phase} · {inspection.act}")
    rows = down(inside, *[REST] * 10, gap=0)
    for insight, row in zip(inspection.players, rows, strict=False):
        _draw_task(canvas, row, insight, moment)


def _draw_task(canvas: Canvas, row: FRect, insight: Insight, moment: Moment) -> None:
    colour = moment.colours[insight.player // SEATS]
    canvas.box(FRect(row.x, row.y + 2, 3, min(row.h - 6, 32)), colour, 1)
    name, task = across(FRect(row.x + 10, row.y, row.w - 10, 18), 112, REST, gap=6)
    canvas.text(moment.tag(insight.player), name, theme.SMALL, bold=True)
    canvas.text(insight.task, task, theme.SMALL)
    canvas.text(insight.state, name.move(0, 17), 12, theme.AMBER)
    canvas.text(" · ".join(reversed(insight.messages)), task.move(0, 17), 12, theme.MUTED)


def draw_odds(canvas: Canvas, area: FRect, state: str, odds: Sequence[tuple[str, float]]) -> None:
    """The likeliest outcomes of the state that the engine enters next."""
    inside = panel(canvas, area, _("Engine"), state)
    if not odds:
        canvas.text(_("No odds to show just now."), inside, colour=theme.MUTED, align="centre")
    likeliest = sorted(odds, key=lambda outcome: -outcome[1])[:MOST_ODDS]
    for place, (outcome, chance) in enumerate(likeliest):
        row = FRect(inside.x, inside.y + place * ODDS_ROW, inside.w, ODDS_ROW)
        name, bar, share = across(row, 140, REST, 52, gap=6)
        canvas.text(outcome, name, theme.SMALL)
        canvas.box(FRect(bar.x, bar.y + 6, max(bar.w * chance, 2), 7), theme.BLUE, 3)
        canvas.text(language.figure(chance, ".1%"), share, theme.SMALL, align="right")

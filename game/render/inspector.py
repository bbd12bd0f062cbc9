"""The inspector: what each player is doing and where he is going, and the engine's next odds."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.engine.log import SEATS
from game.floor.inspection import Insight, Inspection
from game.match.sheet import Sheet
from game.mods.language import _
from game.render import theme
from game.render.canvas import Canvas
from game.render.court.figures import Body
from game.render.court.stamps import dot
from game.render.kits import Kit
from game.render.markings import Lens

# The floor's view, the engine's next state, and that state's outcomes with their chances.
Readings = tuple[Inspection, str, Sequence[tuple[str, float]]]

WIDTH, PAD, ROW, ODDS_ROW, HEADING = 470, 14, 33, 19, 30
MOST_ODDS = 8


class Inspector:
    def __init__(self, sheet: Sheet, kits: tuple[Kit, Kit]) -> None:
        self._sheet, self._kits = sheet, kits
        self._on_left = True
        self._written: object = None
        self._panel = Surface((0, 0))

    def draw_targets(
        self, surface: Surface, inspection: Inspection, bodies: Sequence[Body], lens: Lens
    ) -> None:
        places = {body.figure.player: body for body in bodies}
        for insight in inspection.players:
            if body := places.get(insight.player):
                kit, target = self._kits[insight.player // SEATS], lens.point(*insight.target)
                width = max(round(body.radius / 10), 1)
                if Vector2(target).distance_to((body.x, body.y)) > body.radius:
                    pygame.draw.aaline(surface, kit.trim, (body.x, body.y), target, width + 2)
                    pygame.draw.aaline(surface, kit.shirt, (body.x, body.y), target, width)
                dot(round(lens.scale * 0.14), kit.shirt, kit.trim).put(surface, *target)

    def draw_panel(
        self, surface: Surface, rect: Rect, unit: float, readings: Readings, ball_x: float
    ) -> None:
        """At the end where the ball, at pixel `ball_x`, is not."""
        inspection, state, odds = readings
        said = [replace(insight, target=(0, 0)) for insight in inspection.players]
        content = inspection.phase, inspection.act, said, state, odds, unit
        if content != self._written:
            self._written, self._panel = content, self._write(readings, unit)
        if abs(ball_x - rect.centerx) > rect.width * 0.08:
            self._on_left = ball_x > rect.centerx
        room = rect.inflate(-20 * unit, -20 * unit)
        left = room.left if self._on_left else room.right - self._panel.width
        surface.blit(self._panel, (left, room.top))

    def _write(self, readings: Readings, unit: float) -> Surface:
        inspection, state, odds = readings
        likeliest = sorted(odds, key=lambda outcome: -outcome[1])[:MOST_ODDS]
        height = 2 * (PAD + HEADING) + len(inspection.players) * ROW + len(likeliest) * ODDS_ROW
        canvas = Canvas(Surface((WIDTH * unit, height * unit), pygame.SRCALPHA))
        canvas.scale = unit
        canvas.box(FRect(0, 0, WIDTH, height), theme.faded(theme.BACKGROUND, 0.93))
        row = FRect(PAD, PAD - 4, WIDTH - 2 * PAD, HEADING)
        floor = _("Floor: {phase}, acting out {act}").format(
            phase=inspection.phase, act=inspection.act
        )
        canvas.text(floor, row, 14, theme.AMBER, bold=True)
        for insight in inspection.players:
            row = FRect(row.x, row.bottom, row.w, ROW)
            self._write_player(canvas, row, insight)
        row = FRect(row.x, row.bottom + 4, row.w, HEADING)
        engine = (
            _("Engine: next comes {state}").format(state=state) if state else _("Engine: dead ball")
        )
        canvas.text(engine, row, 14, theme.AMBER, bold=True)
        for name, chance in likeliest:
            row = FRect(row.x, row.bottom, row.w, ODDS_ROW)
            canvas.text(name, FRect(row.x, row.y, 170, row.h), theme.SMALL)
            canvas.box(FRect(row.x + 176, row.y + 6, max(205 * chance, 2), 7), theme.BLUE, 3)
            canvas.text(f"{chance:.1%}", row, theme.SMALL, align="right")
        return canvas.surface

    def _write_player(self, canvas: Canvas, row: FRect, insight: Insight) -> None:
        player, kit = self._sheet.players[insight.player], self._kits[insight.player // SEATS]
        canvas.box(FRect(row.x, row.y + 3, 3, row.h - 6), kit.accent, 1)
        name = FRect(row.x + 10, row.y, 124, 18)
        canvas.text(f"{player.number} {player.last_name}", name, theme.SMALL, bold=True)
        doing = FRect(name.right + 6, row.y, row.right - name.right - 6, 18)
        canvas.text(" › ".join(filter(None, (insight.task, insight.state))), doing, theme.SMALL)
        heard = FRect(name.x, row.y + 16, row.right - name.x, 15)
        canvas.text(" · ".join(reversed(insight.messages)), heard, 11.5, theme.MUTED)

"""The shot chart: half a court, basket at the top, with discs for makes and crosses for misses."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.engine.log import attack_sign
from game.match.events import Event
from game.mods.schema.rules import Court, Rules
from game.render import theme
from game.render.canvas import Canvas
from game.render.markings import Lens, draw_markings

DEPTH = 11.5  # metres from the baseline; longer shots are drawn on the edge
BORDER = 0.1


def draw_shot_chart(
    canvas: Canvas,
    area: FRect,
    rules: Rules,
    shots: Sequence[Event],
    colour: theme.Colour,
    ground: theme.Colour = theme.PANEL,
) -> None:
    """Fitted in `area`, in layout units. Shots at either basket are turned to this one."""
    court = rules.court
    metre = min(area.w / (court.width + 2 * BORDER), area.h / (DEPTH + BORDER))
    if metre * canvas.scale < 1:
        return
    lines = _half_court(court, metre * canvas.scale, ground)
    top = area.centery - (DEPTH + BORDER) * metre / 2
    canvas.surface.blit(lines, (canvas.px(area.centerx) - lines.width // 2, canvas.px(top)))
    lens = Lens(metre, (area.centerx, top + (court.length / 2 + BORDER) * metre), turned=True)
    canvas.disc(lens.point(court.hoop_x, 0), 0.25 * metre, theme.MUTED, outline=1.2)
    size = 2.2 + 0.08 * metre
    for shot in sorted(shots, key=lambda shot: shot.made):
        sign = attack_sign(shot.attack, shot.period, rules.clock.periods)
        x, y = lens.point(max(shot.x * sign, court.length / 2 - DEPTH + 0.3), shot.y * sign)
        if shot.made:
            canvas.disc((x, y), size + 1.6, ground)
            canvas.disc((x, y), size + 0.6, colour)
        else:
            arm = size * 0.85
            for lean in (-arm, arm):
                canvas.line([(x - arm, y - lean), (x + arm, y + lean)], theme.MUTED)


@lru_cache(maxsize=4)
def _half_court(court: Court, scale: float, ground: theme.Colour) -> Surface:
    picture = Surface(((court.width + 2 * BORDER) * scale + 2, (DEPTH + BORDER) * scale), depth=32)
    picture.fill(ground)
    lens = Lens(scale, (picture.width // 2, (court.length / 2 + BORDER) * scale), turned=True)
    end, lane = court.length / 2, court.lane_width / 2
    stripe, board = end - court.free_throw_from_baseline, end - court.board_from_baseline
    picture.fill(theme.mix(ground, theme.LINE, 0.18), lens.box(stripe, -lane, end, lane))
    draw_markings(picture, court, lens, theme.LINE)
    pygame.draw.line(picture, theme.MUTED, lens.point(board, -0.9), lens.point(board, 0.9), 2)
    return picture

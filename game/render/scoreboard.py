"""The bar across the top of the match, timeout and analysis screens."""

from math import ceil

from pygame import FRect

from game.engine.log import Detail
from game.mods.language import _, nickname, pgettext, team_name
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.layout import REST, across, centred, down, inset
from game.render.moment import SIDES, Moment, clock_reading, period_name
from game.render.ui import Ui

HEIGHT = 76
Reading = tuple[int, float, float]  # period, game clock, shot clock


def percent(share: float) -> str:
    """Of a chance: nothing is certain before the buzzer."""
    points = round(100 * share)
    beyond = "<" if points < 1 else ">" if points > 99 else ""
    return beyond + _("{number}%").format(number=min(max(points, 1), 99))


def draw_scoreboard(
    ui: Ui, moment: Moment, chance: float | None, side: int, reading: Reading | None = None
) -> None:
    """`chance` is the home team's; it is shown as `side` sees it."""
    bar = FRect(0, 0, ui.area.w, HEIGHT)
    teams = [(team.team_fouls, team.in_penalty, team.timeouts) for team in moment.view.teams]
    odds = "" if chance is None or moment.over else percent(1 - chance if side else chance)
    state = moment.event.score, *teams, odds, side, moment.over
    ui.cached("scoreboard", bar, state, lambda: _draw_teams(ui, bar, moment, odds, side))
    event = moment.event
    _draw_clocks(
        ui, centred(bar, 204, 56), moment, reading or (event.period, event.clock, event.shot_clock)
    )


def _two_lines(area: FRect, first: float) -> list[FRect]:
    return down(centred(area, REST, first + 20), first, 20, gap=0)


def _draw_teams(canvas: Canvas, bar: FRect, moment: Moment, odds: str, viewer: int) -> None:
    canvas.box(bar, theme.PANEL, 0)
    sheet = moment.script.sheet
    league, home, _clocks, away, forecast = across(inset(bar, 20, 0), REST, 400, 204, 400, REST)
    name, rules = _two_lines(league, 22)
    canvas.text(_(sheet.fixture.league.name), name, 14, bold=True)
    venue = _("Neutral court") if sheet.fixture.neutral else sheet.teams[0].stadium
    parts = venue, _("{name} rules").format(name=_(sheet.rules.name))
    canvas.text(" · ".join(filter(None, parts)), rules, theme.SMALL, theme.MUTED)
    for side, area in zip(SIDES, (home, away), strict=True):
        _draw_team(canvas, area, moment, side)
    if odds:
        label, figure = down(centred(forecast, REST, 44), 18, 26, gap=0)
        words = _("{team} win chance").format(team=nickname(sheet.teams[viewer]))
        canvas.text(words, label, theme.SMALL, theme.MUTED, align="right")
        canvas.text(odds, figure, 21, bold=True, align="right")


def _draw_team(canvas: Canvas, area: FRect, moment: Moment, side: int) -> None:
    mirror = -1 if side else 1
    stripe, words, score = across(area, *(6, REST, 88)[::mirror], gap=14)[::mirror]
    align: Align = "right" if side else "left"
    canvas.box(centred(stripe, REST, 48), moment.colours[side], 3)
    name, standing = _two_lines(words, 28)
    canvas.text(team_name(moment.script.sheet.teams[side]), name, 21, bold=True, align=align)
    canvas.text(str(moment.event.score[side]), score, 44, bold=True, align="centre")
    team = moment.view.teams[side]
    if moment.over:
        words_below = _("Away") if side else _("Home")
        if moment.event.detail == Detail.FORFEIT and moment.event.side == side:
            words_below = _("Forfeit: too few players left")
        canvas.text(words_below, standing, theme.SMALL, theme.MUTED, align=align)
        return
    line = _("Fouls {fouls} · Timeouts {timeouts}")
    if team.in_penalty:
        line = _("Fouls {fouls} · Timeouts {timeouts} · PENALTY")
    line = line.format(fouls=team.team_fouls, timeouts=team.timeouts)
    canvas.text(
        line, standing, theme.SMALL, theme.AMBER if team.in_penalty else theme.MUTED, align=align
    )


def _draw_clocks(canvas: Canvas, area: FRect, moment: Moment, reading: Reading) -> None:
    period, clock, shot_clock = reading
    rules = moment.script.sheet.rules.clock
    canvas.box(area, theme.BACKGROUND)
    if moment.over:
        final = _("Final · {overtime}") if period > rules.periods else pgettext("score", "Final")
        canvas.text(
            final.format(overtime=period_name(rules, period)), area, 26, bold=True, align="centre"
        )
        return
    name, time, shot = across(inset(area, 10), 38, REST, 40, gap=4)
    canvas.text(period_name(rules, period), name, 15, theme.MUTED, True, "centre")
    canvas.text(clock_reading(clock), time, 31, bold=True, align="centre")
    colour = theme.RED if shot_clock <= 5 else theme.AMBER
    running = clock > 0 and clock >= shot_clock
    canvas.box(shot, theme.mix(theme.BACKGROUND, colour, 0.18) if running else theme.PANEL, 6)
    if running:
        canvas.text(str(ceil(shot_clock - 0.01)), shot, 21, colour, True, "centre")

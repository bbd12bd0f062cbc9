"""What a change of orders is expected to do."""

from pygame import FRect

from game.match.forecast import Comparison
from game.mods.language import _
from game.render import theme
from game.render.canvas import Canvas
from game.render.layout import REST, across, down
from game.render.scoreboard import percent


def draw_comparison(
    canvas: Canvas, area: FRect, comparison: Comparison | None, changed: bool
) -> None:
    figures, margin, ratings, method = down(area, REST, 22, 22, 20, gap=1)
    if not comparison:
        canvas.text(_("Playing the rest of the match…"), figures, colour=theme.MUTED)
        return
    before, after = comparison.before, comparison.after
    if changed:
        old = canvas.text(percent(before.win_chance), figures, 30, theme.MUTED, bold=True)
        x, y = old.right + 14, old.centery + 1
        canvas.line([(x, y), (x + 30, y)], theme.MUTED, 2.4)
        canvas.line([(x + 22, y - 8), (x + 31, y), (x + 22, y + 8)], theme.MUTED, 2.4)
        figures = across(figures, old.w + 58, REST, gap=0)[1]
    better = theme.GREEN if after.margin > before.margin else theme.RED
    colour = better if changed and not comparison.is_noise else theme.TEXT
    new = canvas.text(percent(after.win_chance), figures, 38, colour, bold=True)
    error = _("win chance, ±{error:.1f}").format(error=100 * comparison.error)
    label = error if changed else _("win chance")
    canvas.text(label, across(figures, new.w, REST)[1].move(0, 7), theme.SMALL, theme.MUTED)

    if changed:
        words = _("Final margin {before:+.1f} to {after:+.1f}, ±{error:.1f}")
        per_100 = _("Points per 100: scored {scored:+.1f}, conceded {conceded:+.1f}")
        per_100 = per_100.format(
            scored=after.attack - before.attack, conceded=after.defence - before.defence
        )
    else:
        words = _("Final margin {before:+.1f}")
        per_100 = _("Points per 100: scored {scored:.1f}, conceded {conceded:.1f}")
        per_100 = per_100.format(scored=before.attack, conceded=before.defence)
    canvas.text(
        words.format(before=before.margin, after=after.margin, error=comparison.margin_error),
        margin,
        14,
    )
    canvas.text(per_100, ratings, 14)
    noise = changed and comparison.is_noise
    note = _("The rest of the match, played {count:,} times")
    if changed:
        note = _("The rest of the match, played {count:,} times each way")
    if noise:
        note = _("After {count:,} matches each way, this is only noise")
    canvas.text(
        note.format(count=comparison.matches),
        method,
        theme.SMALL,
        theme.AMBER if noise else theme.MUTED,
    )

"""What the squad works on and how hard, and what has come of it."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.career.club import development, training
from game.mods.language import _, figure
from game.render import theme
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table
from game.render.ui import Control, Ui
from game.render.widgets import panel, tick
from game.scenes.career import cells
from game.scenes.career.office import TeamsPage
from game.world.overall import overall
from game.world.people import Player


class TrainingPage(TeamsPage):
    def title(self) -> str:
        return _("Training")

    def advice(self) -> str:
        return _("The young grow toward their potential, faster if they play.")

    def _choose(self, focus: str, load: str) -> None:
        self.office.act(partial(training.choose, self.career, self.team, focus, load))

    def draw(self, ui: Ui, area: FRect) -> None:
        tables, now = self.career.config.career.training, training.regime(self.career, self.team)
        focuses = {key: (it.label, it.note) for key, it in tables.focuses.items()}
        loads = {key: (it.label, it.note) for key, it in tables.loads.items()}
        left, right = across(area, 560, REST)
        row = (left.h - 2 * 56 - theme.GAP) / (len(focuses) + len(loads))
        upper, lower = down(left, 56 + row * len(focuses), REST)
        inside, pick = panel(ui, upper, _("What to work on")), partial(self._choose, load=now.load)
        _draw_options(ui, "focus", inside, focuses, now.focus, pick)
        inside, pick = panel(ui, lower, _("How hard")), partial(self._choose, now.focus)
        _draw_options(ui, "load", inside, loads, now.load, pick)
        self._draw_progress(ui, cells.list_panel(ui, right, _("Progress this season")))

    def _draw_progress(self, ui: Ui, area: FRect) -> None:
        def gained(player: Player) -> float:
            return round(development.progress(self.career, player), 1)

        def colour(player: Player) -> theme.Colour:
            return (
                theme.GREEN if gained(player) > 0 else theme.RED if gained(player) else theme.MUTED
            )

        def text(player: Player) -> str:
            return figure(gained(player), "+.1f") if gained(player) else "–"

        columns = [
            *cells.who(self.career, nationality=False),
            *cells.condition(),
            cells.potential(),
            cells.rating(ui),
            Column("+/-", 48, text, "right", gained, colour),
        ]
        squad = sorted(self.career.squad(self.team), key=overall, reverse=True)
        table = Table("progress", columns, squad, lambda p: self.office.visit_player(p.id))
        table.fill(ui, area, 28, 42)


def _draw_options(
    ui: Ui,
    name: str,
    area: FRect,
    options: Mapping[str, tuple[str, str]],
    chosen: str,
    pick: Callable[[str], object],
) -> None:
    rows = down(inset(area, -8, 0), *[REST] * len(options), gap=2)
    for row, (key, (label, note)) in zip(rows, options.items(), strict=True):
        hovered = ui.add(Control(f"{name}/{key}", row, partial(pick, key)))
        if hovered or key == chosen:
            ui.box(row, theme.ROW)
        mark, words = across(inset(row, 8, 0), 28, REST)
        tick(ui, mark.center, key == chosen, hovered)
        title, about = down(centred(words, REST, 42), 22, 20, gap=0)
        ui.text(_(label), title, bold=True)
        ui.text(_(note), about, theme.SMALL, theme.MUTED)

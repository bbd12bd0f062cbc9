"""The lab's page on the state machine: its graph, and how often each outcome came up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.lab import flow
from game.lab.experiment import Findings, Measured
from game.mods import language
from game.mods.config import Config
from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.state_graph import StateGraph
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import panel
from game.scenes.lab_figures import MODDED, PLAIN


@dataclass
class Selection:
    """Shared by the graph and the page of odds."""

    state: str = ""
    outcome: str = ""

    def keep_within(self, config: Config) -> None:
        if self.state not in config.states:
            self.state = next(iter(config.states))
        if self.outcome not in config.states[self.state].outcomes:
            self.outcome = next(iter(config.states[self.state].outcomes))


def draw_states(
    ui: Ui,
    area: FRect,
    plain: Config,
    config: Config,
    findings: Findings | None,
    selection: Selection,
    explain: Callable[[str], object],
) -> None:
    graph, side = across(area, REST, 500)
    measured = findings and (findings.modded or findings.plain)
    counts, states = measured.visits if measured else {}, config.states
    visits = {name: _visits(measured, name) for name in states} if measured else {}
    note = _("Visits a match. Amber leads out, blue leads in; a green edge marks a modded state.")
    StateGraph(
        flow.rows(states, config.match.restarts.backcourt),
        visits,
        flow.traffic(states, counts),
        [name for name, state in states.items() if state != plain.states.get(name)],
        selection.state,
        partial(setattr, selection, "state"),
    ).draw(ui, inset(panel(ui, graph, _("The state machine"), note), 0, 8))
    _draw_outcomes(ui, side, config, findings, selection.state, explain)


def _visits(measured: Measured, state: str) -> float:
    return sum(count for key, count in measured.visits.items() if key.startswith(f"{state}."))


def _draw_outcomes(
    ui: Ui,
    area: FRect,
    config: Config,
    findings: Findings | None,
    state: str,
    explain: Callable[[str], object],
) -> None:
    outcomes = config.states[state].outcomes

    def share(measured: Measured, name: str) -> str:
        count, total = measured.visits.get(f"{state}.{name}"), _visits(measured, state)
        return language.figure(count / total, ".1%") if count is not None and total else "–"

    def paint(place: FRect, name: str) -> None:
        outcome = outcomes[name]
        first, second = down(inset(place, 0, 4), 20, 18, gap=0)
        ui.text(name, first, bold=True)
        words = _("{effect}, then {state}") if outcome.next else _("{effect}, then a dead ball")
        words = words.format(effect=outcome.effect, state=outcome.next)
        ui.text(words, second, theme.SMALL, theme.MUTED)

    columns = [Column[str](_("Outcome"), REST, paint=paint)]
    for measured, title, ink in (
        (findings and findings.plain, _("Shipped"), PLAIN),
        (findings and findings.modded, _("Modded"), MODDED),
    ):
        if measured:
            colour = partial(lambda ink, _name: ink, ink)
            columns.append(Column(title, 70, partial(share, measured), "right", colour=colour))
    table = Table("outcomes", columns, list(outcomes), explain, row_height=46)
    table.hint = lambda name: _("Shows the odds of {outcome}, factor by factor.").format(
        outcome=name
    )
    table.draw(ui, panel(ui, area, state, _("As played")).inflate(16, 0))

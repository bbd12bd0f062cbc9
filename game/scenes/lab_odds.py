"""The lab's page of odds: one outcome, for chosen players and orders, factor by factor."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from math import log
from operator import mul

from pygame import FRect

from game.engine.build import Machine
from game.lab.odds import Factor, Five, Moment, Odds, conditions, line_up
from game.mods import language
from game.mods.config import Config
from game.mods.language import _
from game.mods.schema.vocabulary import Situation
from game.render import theme
from game.render.layout import REST, across, down, inset
from game.render.table import Column, Table, dropdown
from game.render.ui import Ui
from game.render.widgets import caption, meter, panel, slider
from game.scenes.lab_figures import upright
from game.scenes.lab_states import Selection
from game.scenes.orders_team import group_names
from game.world.people import League, Player, Team

ATTACK_ORDERS = ("role", "pace", "set", "boards")
DEFENCE_ORDERS = ("defence", "intensity", "attention", "boards")
DIALS = (Situation.OPEN, Situation.RUSHED, Situation.TIRED, Situation.DEFENDER_TIRED)
LINE = 34
FULL_BAR = log(2)


@dataclass
class Side:
    """Ids and names, so that the choices outlast a reload."""

    team: str = ""
    player: str = ""
    orders: dict[str, str] = field(default_factory=dict)

    def find(self, league: League, usual: int) -> tuple[Team, Player]:
        teams = league.teams
        team = next((t for t in teams if t.id == self.team), teams[usual % len(teams)])
        return team, next((p for p in team.players if p.id == self.player), team.players[0])

    def five(self, config: Config, team: Team, player: Player) -> Five:
        known = {g: name for g, name in self.orders.items() if name in config.tactics.group(g)}
        return Five(line_up(team, player), config.tactics.defaults | known)


class OddsTab:
    def __init__(self, selection: Selection) -> None:
        self.selection = selection
        self.attack, self.defence = Side(), Side()
        self.dials = dict.fromkeys(DIALS, 0.0)
        self._machine: Machine | None = None

    def _machine_for(self, config: Config, league: League) -> Machine:
        kept, style = self._machine, league.own_style or config.styles[league.style]
        wanted = config.rules[league.rules], style
        if not (kept and kept.config is config and (kept.rules, kept.style) == wanted):
            kept = self._machine = Machine(config, league.rules, style)
        return kept

    def draw(self, ui: Ui, area: FRect, config: Config, league: League) -> None:
        choices, outcomes, factors = across(area, 400, 400, REST)
        ours, theirs = self.attack.find(league, 0), self.defence.find(league, 1)
        attack, defence = self.attack.five(config, *ours), self.defence.five(config, *theirs)
        situation = conditions(ours[0], theirs[0]) | self.dials
        odds = Odds(self._machine_for(config, league), Moment(attack, defence, situation=situation))
        lines = iter(down(panel(ui, choices), *[REST] * 19, gap=2))
        names = group_names() | {"role": _("Scoring role"), "intensity": _("Intensity")}
        for name, title, side, found, five, groups in (
            ("attack", _("With the ball"), self.attack, ours, attack, ATTACK_ORDERS),
            ("defence", _("Marking him"), self.defence, theirs, defence, DEFENCE_ORDERS),
        ):
            caption(ui, title, next(lines))
            choose = partial(_choice, ui, name, lines)
            teams = {team.id: team.name for team in league.teams}
            choose("team", _("Team"), teams, found[0].id, partial(setattr, side, "team"))
            players = {p.id: f"{p.name}, {p.position}" for p in found[0].players}
            choose("player", _("Player"), players, found[1].id, partial(setattr, side, "player"))
            for group in groups:
                options = {key: _(o.label) for key, o in config.tactics.group(group).items()}
                pick = partial(side.orders.__setitem__, group)
                choose(group, names[group], options, five.orders[group], pick)
        self._draw_dials(ui, lines)
        self._draw_outcomes(ui, outcomes, config, odds)
        self._draw_factors(ui, factors, config, odds)

    def _draw_dials(self, ui: Ui, lines: Iterator[FRect]) -> None:
        caption(ui, _("Situation"), next(lines))
        for dial, share in self.dials.items():
            words, place, figure = across(next(lines), 120, REST, 32, gap=4)
            ui.text(dial, words, 14, theme.MUTED)
            slider(ui, f"dial.{dial}", place, share, partial(self.dials.__setitem__, dial), 10)
            ui.text(language.figure(share, ".1f"), figure, 14, align="right")

    def _draw_outcomes(self, ui: Ui, area: FRect, config: Config, odds: Odds) -> None:
        selection = self.selection
        state, rows = down(panel(ui, area, _("State")), LINE, REST)
        states = {name: name for name in config.states}
        dropdown(ui, "state", state, states, selection.state, partial(setattr, selection, "state"))
        chances = odds.chances(selection.state)
        Table[str](
            "chances",
            [
                Column(_("Outcome"), REST, str),
                Column("", 100, paint=lambda place, o: meter(ui, place, chances[o], theme.AMBER)),
                Column(
                    _("Chance"), 62, lambda name: language.figure(chances[name], ".1%"), "right"
                ),
            ],
            list(chances),
            press=partial(setattr, selection, "outcome"),
            chosen=selection.outcome.__eq__,
            row_height=36,
        ).draw(ui, rows.inflate(16, 0))

    def _draw_factors(self, ui: Ui, area: FRect, config: Config, odds: Odds) -> None:
        state, name = self.selection.state, self.selection.outcome
        rows, foot = down(panel(ui, area, f"{state}.{name}", _("Factor by factor")), REST, 70)
        weight = config.states[state].outcomes[name].weight
        factors = odds.factors(state, name)
        running = list(accumulate((factor.value for factor in factors), mul, initial=weight))
        steps: list[tuple[Factor | None, float]] = list(zip([None, *factors], running, strict=True))
        Table[tuple[Factor | None, float]](
            "factors",
            [
                Column(
                    _("What"), REST, lambda s: s[0].words if s[0] else _("The weight as written")
                ),
                Column("", 220, paint=lambda place, step: _draw_push(ui, place, step[0])),
                Column(
                    _("Factor"),
                    70,
                    lambda s: f"× {language.figure(s[0].value, '.2f')}" if s[0] else "",
                    "right",
                ),
                Column(_("Weight"), 70, lambda step: language.figure(step[1], ".2f"), "right"),
            ],
            steps,
            row_height=36,
        ).draw(ui, rows.inflate(16, 0))
        total = sum(odds.weights(state).values())
        words, figure = across(foot, REST, 150)
        summary = _("{weight:.2f} out of {total:.2f} for all the state's outcomes")
        ui.box(FRect(foot.x, foot.y, foot.w, 1), theme.LINE, 0)
        ui.text(summary.format(weight=running[-1], total=total), words, colour=theme.MUTED)
        ui.text(
            language.figure(odds.chances(state)[name], ".1%"),
            figure,
            34,
            theme.AMBER,
            True,
            "right",
        )


def _choice(
    ui: Ui,
    side: str,
    lines: Iterator[FRect],
    name: str,
    label: str,
    options: Mapping[str, str],
    chosen: str,
    pick: Callable[[str], object],
) -> None:
    words, place = across(next(lines), 110, REST, gap=4)
    ui.text(label, words, 14, theme.MUTED)
    dropdown(ui, f"{side}.{name}", inset(place, 0, 1), options, chosen, pick)


def _draw_push(ui: Ui, place: FRect, factor: Factor | None) -> None:
    """Right for likelier, left for less likely; doubling and halving are equally long."""
    upright(ui, place.centerx, place, theme.LINE)
    if factor:
        length = place.w / 2 * min(max(log(max(factor.value, 1e-9)) / FULL_BAR, -1), 1)
        bar = FRect(min(place.centerx, place.centerx + length), place.centery - 6, abs(length), 12)
        ui.box(bar, theme.GREEN if length > 0 else theme.RED, 2)

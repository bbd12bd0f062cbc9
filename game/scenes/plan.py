"""The match plan: who dresses, who starts and who plays how long. It carries over."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.match.competition import Competition
from game.match.orders import Plan
from game.match.sheet import HUMAN, Fixture
from game.mods.config import Config
from game.mods.language import _, nickname
from game.render import players, theme
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table, dropdown, open_menu
from game.render.ui import Control, Ui
from game.render.widgets import Button, button, panel, switch_knob, tick
from game.scenes.desk import Desk
from game.scenes.orders_team import draw_rules
from game.scenes.page import footer, page
from game.scenes.remembered import StoredPlan, store
from game.scenes.stage import Scene
from game.world.people import League, Player, Team

_STEP = 2  # minutes


class Planner:
    """A team's stored plan, read against today's squad and tables."""

    def __init__(self, desk: Desk, league: League, team: Team) -> None:
        self.desk, self.league, self.team = desk, league, team
        self.rules = self.config.rules[league.rules]

    @property
    def config(self) -> Config:
        return self.desk.config

    @property
    def competition(self) -> Competition:
        return self.desk.competition(self.league)

    @property
    def stored(self) -> StoredPlan:
        return self.desk.plans.teams.get(self.team.id, StoredPlan())

    def keep(self, plan: StoredPlan) -> None:
        self.desk.plans.teams[self.team.id] = plan
        store(self.desk.plans, _("Your match plans, by team."))

    @property
    def plan(self) -> Plan:
        plan, config = self.stored.plan(), self.config
        preset = plan.preset if plan.preset in config.tactics.presets else Plan.preset
        return replace(
            plan, preset=preset, switched_off=plan.switched_off & set(config.coach.rules)
        )

    def filled_in(self, plan: Plan) -> Plan:
        """What the plan's blanks will come to in the match."""
        competition = self.competition
        fixture = Fixture(self.league, (self.team, self.team), (HUMAN, HUMAN), (plan, plan))
        entrant = competition.entrants[competition.enter(fixture, 0)]
        ids = tuple(player.id for player in entrant.players)
        minutes = dict(zip(ids, (entrant.club.bench.shares * self.length).tolist(), strict=False))
        return replace(plan, dressed=ids, starters=ids[:5], minutes=minutes)

    @property
    def length(self) -> float:
        """Of a match, in minutes."""
        return self.rules.clock.periods * self.rules.clock.period_seconds / 60

    def change(self, **changes: object) -> None:
        self.keep(self.stored.model_copy(update=changes))

    def columns(self, ui: Ui) -> list[Column[Player]]:
        return players.squad_columns(players.MAIN_SKILLS + players.MORE_SKILLS)

    def draw_presets(self, ui: Ui, name: str, area: FRect) -> None:
        presets = self.config.tactics.presets
        labels = {key: _(preset.label) for key, preset in presets.items()}
        hints = {key: _(preset.about) for key, preset in presets.items()}
        dropdown(
            ui, name, area, labels, self.plan.preset, lambda key: self.change(preset=key), hints
        )


class PlanScene(Scene):
    def __init__(self, planner: Planner) -> None:
        super().__init__()
        self.planner = planner
        self.plan = planner.filled_in(planner.plan)
        self.ui.focus = "back"

    def _change(self, **changes: object) -> None:
        self.planner.change(**changes)
        self.plan = self.planner.filled_in(self.planner.plan)

    def _dress(self, player: Player) -> None:
        dressed, limit = list(self.plan.dressed), self.planner.rules.dressed
        if player.id in self.plan.starters:
            self.stage.notify(_("A starter has to dress. Start someone else first."), True)
        elif player.id in dressed:
            self._change(dressed=[each for each in dressed if each != player.id])
        elif len(dressed) < limit:
            self._change(dressed=[*dressed, player.id])
        else:
            self.stage.notify(
                _("Only {count} may dress. Leave someone out first.").format(count=limit), True
            )

    def _offer_start(self, area: FRect, player: Player) -> None:
        """Five always start, so one comes in only for another."""
        starting = player.id in self.plan.starters
        words = _("Start {player} instead") if starting else _("In place of {player}")
        others = (
            p
            for p in self.planner.team.players
            if p.id in self.plan.dressed and (p.id in self.plan.starters) != starting
        )
        options = {p.id: words.format(player=f"{p.name}, {p.position}") for p in others}
        open_menu(self.ui, area, options, None, partial(self._swap_starter, player.id))

    def _swap_starter(self, one: str, other: str) -> None:
        swap = {one: other, other: one}
        self._change(starters=[swap.get(each, each) for each in self.plan.starters])

    def _add_minutes(self, player: Player, more: int) -> None:
        wanted = round(self.plan.minutes.get(player.id, 0)) + more
        minutes = min(max(wanted, 0), self.planner.length)
        self._change(minutes=self.planner.plan.minutes | {player.id: minutes})

    def _turn_rule(self, name: str, on: bool) -> None:
        off = self.plan.switched_off
        self._change(switched_off=sorted(off - {name} if on else off | {name}))

    def _reset(self) -> None:
        self._change(**StoredPlan().model_dump())

    def draw(self, ui: Ui) -> None:
        planner = self.planner
        note = _("{team}: kept for their next match, and followed when you skip ahead")
        squad, aside = across(
            page(ui, _("Match plan"), note.format(team=nickname(planner.team))), REST, 400
        )
        count = _("{count} dressed of {limit} allowed").format(
            count=len(self.plan.dressed), limit=planner.rules.dressed
        )
        columns: list[Column[Player]] = [
            *planner.columns(ui),
            Column(_("Dresses"), 90, align="centre", paint=self._draw_dressed),
            Column(_("Starts"), 70, align="centre", paint=self._draw_starts),
            Column(_("Minutes"), 120, align="centre", paint=self._draw_minutes),
        ]
        table = Table(
            "squad", columns, planner.team.players, row_height=44, size=15, rows_take_focus=False
        )
        table.draw(ui, inset(panel(ui, squad, _("Squad"), count), -8, 0))
        orders, rules = down(aside, 100, REST)
        planner.draw_presets(ui, "orders", panel(ui, orders, _("Opening orders")).move_to(h=36))
        draw_rules(
            ui,
            panel(ui, rules, _("Automatic rules")),
            planner.config,
            self.plan.switched_off,
            self._turn_rule,
        )
        footer(
            ui,
            _("Minutes that you set are in amber; the rest are shared out for you"),
            Button("reset", _("Leave it all to the staff"), self._reset),
            Button("back", _("Done"), self.close, "escape", primary=True),
        )

    def _draw_dressed(self, cell: FRect, player: Player) -> None:
        hovered = self.ui.add(
            Control(f"dress/{player.id}", centred(cell, 52, 32), partial(self._dress, player))
        )
        switch_knob(self.ui, cell, player.id in self.plan.dressed, hovered)

    def _draw_starts(self, cell: FRect, player: Player) -> None:
        if player.id in self.plan.dressed:
            area = centred(cell, 32, 32)
            hovered = self.ui.add(
                Control(f"start/{player.id}", area, partial(self._offer_start, area, player))
            )
            tick(self.ui, area.center, player.id in self.plan.starters, hovered)

    def _draw_minutes(self, cell: FRect, player: Player) -> None:
        if player.id in self.plan.dressed:
            less, figure, more = across(centred(cell, REST, 32), 32, REST, 32, gap=0)
            button(
                self.ui,
                less,
                Button(f"less/{player.id}", "–", partial(self._add_minutes, player, -_STEP)),
            )
            button(
                self.ui,
                more,
                Button(f"more/{player.id}", "+", partial(self._add_minutes, player, _STEP)),
            )
            ink = theme.AMBER if player.id in self.planner.plan.minutes else theme.TEXT
            self.ui.text(
                f"{self.plan.minutes.get(player.id, 0):.0f}",
                figure,
                colour=ink,
                bold=True,
                align="centre",
            )

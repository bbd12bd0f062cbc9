"""Choosing a match: the league, the two teams and who coaches them."""

import random
import secrets
from functools import partial

from pygame import FRect

from game.match.orders import Plan
from game.match.sheet import HUMAN, Fixture
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import players, theme
from game.render.fields import picker
from game.render.kits import kits
from game.render.layout import REST, across, centred, down, inset
from game.render.moment import SIDES
from game.render.ratings import gauge
from game.render.table import Column, Table, dropdown
from game.render.ui import Ui
from game.render.widgets import Button, button, caption, panel, switch, text_field
from game.scenes import begin
from game.scenes.desk import Desk
from game.scenes.page import Message, footer, page
from game.scenes.plan import Planner, PlanScene
from game.scenes.preparing import when_ready
from game.scenes.stage import Scene
from game.scenes.world.directory import Directory, name_of
from game.world.overall import team_overall
from game.world.people import POSITIONS, Club, League, Player, Team
from game.world.world import FRIENDLY, lacking

MANAGER = "manager"
_ABILITIES = range(1, 21)


class SetUpScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.chosen = desk, desk.settings.set_up
        self.directory = Directory(desk)
        self.seed = ""
        self.ui.focus = "start"
        self._engine_ready = desk.compiler.ready

    def update(self, seconds: float) -> bool:
        before, self._engine_ready = self._engine_ready, self.desk.compiler.ready
        return before != self._engine_ready

    @property
    def league(self) -> League:
        """Whose rules and style the match is played under."""

        def find() -> League:
            leagues = self.desk.world.leagues
            return leagues.get(self.chosen.league) or next(iter(leagues.values()), FRIENDLY)

        return self.directory.known(("league", self.chosen.league), find)

    @property
    def teams(self) -> tuple[Team, Team]:
        """Those chosen last time if they still exist, and otherwise the league's first."""
        directory, ids = self.directory, [*self.chosen.teams, "", ""]

        def find(side: int) -> Team:
            spare = self.league.teams or directory.clubs()
            club = directory.get(Club, ids[side]) or spare[side % len(spare)]
            return directory.known(("team", club.id), lambda: self.desk.world.staffed([club])[0])

        return find(0), find(1)

    def _trouble(self, side: int) -> str:
        if missing := lacking(self.league, self.desk.config):
            return missing
        if len(self.teams[side].players) < len(POSITIONS):
            return _("This team has fewer than five players. Add some on the World screen.")
        return ""

    def coach(self, side: int) -> str:
        name = [*self.chosen.coaches, MANAGER, MANAGER][side]
        return name if name in self._coaches(side) else MANAGER

    def _coaches(self, side: int) -> dict[str, str]:
        manager = self.teams[side].manager
        own = _("{manager}, their manager (ability {ability})").format(
            manager=manager.name, ability=manager.coaching
        )
        presets = self.desk.config.tactics.presets
        return {
            HUMAN: _("You"),
            MANAGER: own,
            **{
                str(n): _("A coach of ability {ability}").format(ability=n)
                for n in reversed(_ABILITIES)
            },
            **{
                name: _("Fixed orders: {preset}").format(preset=_(preset.label))
                for name, preset in presets.items()
            },
        }

    def _choose_league(self, league_id: str) -> None:
        """The old league's own teams give way to the new one's. Guests stay."""
        self.chosen.teams = ["" if t.league == self.league.id else t.id for t in self.teams]
        self.chosen.league = league_id

    def _team_names(self) -> dict[str, str]:
        """The league's own come first."""
        everyone, own = self.directory.teams(), {team.id for team in self.league.teams}
        return {key: name for key, name in everyone.items() if key in own} | everyone

    def _choose_team(self, side: int, team_id: str) -> None:
        self.chosen.teams = [team_id if s == side else self.teams[s].id for s in SIDES]

    def _choose_coach(self, side: int, name: str) -> None:
        self.chosen.coaches = [name if s == side else self.coach(s) for s in SIDES]

    def _swap(self) -> None:
        self.chosen.teams, self.chosen.coaches = (
            [team.id for team in reversed(self.teams)],
            [self.coach(side) for side in reversed(SIDES)],
        )

    def _surprise(self) -> None:
        teams = self.league.teams or self.teams
        self.chosen.teams = [team.id for team in random.sample(teams, min(len(teams), 2))]

    def _planner(self, side: int) -> Planner:
        return Planner(self.desk, self.league, self.teams[side])

    def _open_plan(self, planner: Planner) -> None:
        when_ready(self, self.desk.compiler, lambda: self.stage.push(PlanScene(planner)))

    def fixture(self) -> Fixture:
        def coach(name: str) -> int | str | None:
            return None if name == MANAGER else int(name) if name in map(str, _ABILITIES) else name

        home, away = (self._planner(s).plan if self.coach(s) == HUMAN else Plan() for s in SIDES)
        coaches = coach(self.coach(0)), coach(self.coach(1))
        return Fixture(self.league, self.teams, coaches, (home, away), self.chosen.neutral)

    def _tip_off(self) -> None:
        try:
            self.desk.load_config()
            seed = int(self.seed) if self.seed else secrets.randbelow(1_000_000)
            match = begin.new_match(self.desk, self.fixture(), seed)
        except BadInputError as error:
            self.stage.push(Message(_("The tables have a problem"), str(error)))
            return
        self.stage.push(match)
        if problems := self.desk.take_problems():
            self.stage.notify(problems, problem=True)

    def draw(self, ui: Ui) -> None:
        back = Button("back", _("Back"), self.close, "escape")
        rules = self.desk.config.rules.get(self.league.rules)
        note = _("{name} rules").format(name=_(rules.name) if rules else self.league.rules)
        body = page(ui, _("New match"), f"{note} · {self.desk.world.name}")
        if not (self.league.teams or self.directory.clubs()):
            words = _("This world has no teams. Import or make some on the World screen.")
            ui.text(words, panel(ui, body), colour=theme.MUTED, align="centre")
            footer(ui, "", back)
            return
        options, sides = down(body, 60, REST)
        self._draw_options(ui, centred(panel(ui, options), REST, 36))
        for side, half in zip(SIDES, across(sides, REST, REST), strict=True):
            self._draw_side(ui, inset(panel(ui, half), 0, 8), side)
        ready = not any(map(self._trouble, SIDES))
        start = partial(when_ready, self, self.desk.compiler, self._tip_off) if ready else None
        watching = HUMAN not in map(self.coach, SIDES)
        footer(
            ui,
            _("Coach one side, both or neither · Arrows move · Enter presses"),
            back,
            Button("start", _("Watch") if watching else _("Tip off"), start, "t", primary=True),
        )

    def _draw_options(self, ui: Ui, area: FRect) -> None:
        league, neutral, seed, _gap, surprise, swap = across(
            area, 300, 190, 190, REST, 170, 210, gap=16
        )
        picker(
            ui,
            "league",
            league,
            self.directory.leagues,
            self.league.id,
            self._choose_league,
            label=name_of(self.league),
            hint=_("Its rules and its style of play. Any two teams can meet under them."),
        )
        turn = partial(setattr, self.chosen, "neutral")
        switch(
            ui,
            "neutral",
            neutral,
            _("Neutral court"),
            self.chosen.neutral,
            turn,
            _("No home advantage."),
        )

        def type_seed(words: str) -> None:
            self.seed = "".join(digit for digit in words if digit in "0123456789")

        text_field(ui, "seed", seed, self.seed, type_seed, _("Seed: any"), limit=15)
        button(ui, surprise, Button("surprise", _("Random teams"), self._surprise), theme.RAISED)
        button(ui, swap, Button("swap", _("Swap home and away"), self._swap), theme.RAISED)

    def _draw_side(self, ui: Ui, area: FRect, side: int) -> None:
        team, human = self.teams[side], self.coach(side) == HUMAN
        head, coaching, squad = down(area, 76, 56, REST)
        crest, words, rating = across(head, 76, REST, 76, gap=18)
        gauge(ui, rating.inflate(0, 8), _("Overall"), team_overall(team.players))
        players.badge(ui, crest.center, 38, kits(*self.teams)[side], team.short_name)
        label, menu = down(words, 22, 44, gap=4)
        name = name_of(team)
        venue = _("Away") if side else _("Home · {stadium}").format(stadium=team.stadium or name)
        caption(ui, venue, label)
        pick, notes = partial(self._choose_team, side), self.directory.team_notes
        picker(ui, f"team{side}", menu, self._team_names, team.id, pick, notes, size=20, label=name)
        coach, orders, plan = (down(c, 18, REST, gap=2) for c in across(coaching, REST, 200, 140))
        caption(ui, _("Coach"), coach[0])
        place = coach[1] if human else coach[1].union(plan[1])
        dropdown(
            ui,
            f"coach{side}",
            place,
            self._coaches(side),
            self.coach(side),
            partial(self._choose_coach, side),
        )
        if trouble := self._trouble(side):
            ui.text(trouble, squad, colour=theme.RED, align="centre")
            return
        planner = self._planner(side)
        if human:
            caption(ui, _("Opening orders"), orders[0])
            planner.draw_presets(ui, f"orders{side}", orders[1])
            about = _("Starters, minutes, who dresses, and the automatic rules.")
            spec = Button(
                f"plan{side}",
                _("Match plan"),
                partial(self._open_plan, planner),
                hint=about,
            )
            button(ui, plan[1], spec, theme.RAISED)
        # Picking starters takes compiled code, and this screen must not wait for that.
        plan_of = planner.plan if human else Plan()
        starters = planner.filled_in(plan_of).starters if self._engine_ready else ()
        rows = sorted(team.players, key=lambda player: player.id not in starters)
        columns: list[Column[Player]] = [
            *players.squad_columns(players.MAIN_SKILLS + players.MORE_SKILLS),
        ]
        columns.insert(
            2,
            Column(
                "",
                56,
                lambda p: _("Starts") if p.id in starters else "",
                colour=lambda _p: theme.AMBER,
            ),
        )
        Table(f"squad{side}", columns, rows).fill(ui, inset(squad, -8, 0), 28, 38)

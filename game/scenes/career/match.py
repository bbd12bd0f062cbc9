"""A career's own match: its plan, the three ways to play it, and its way back into the save."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, partial

from game.career import matchday, underway
from game.career.competitions import views
from game.career.records import Chore, Game, TeamPlan
from game.match.competition import Competition
from game.match.live import LiveMatch
from game.match.saved import save_match
from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import players
from game.render.moment import Moment
from game.render.table import Column
from game.render.ui import Ui
from game.render.widgets import Button
from game.scenes.career import cells
from game.scenes.career.office import Office
from game.scenes.match import MatchScene
from game.scenes.outlook import Outlook
from game.scenes.plan import Planner, PlanScene
from game.scenes.presets import with_own_presets
from game.scenes.remembered import StoredPlan
from game.scenes.viewing import Viewing
from game.world.people import Player


class CareerPlanner(Planner):
    """The plan is kept in the career, and read against those who are fit to play."""

    def __init__(self, office: Office, team: str, game: Game | None) -> None:
        self.office = office
        career = office.career
        league = career.leagues.get(career.clubs[team].league) or career.leagues.all()[0]
        league = matchday.fixture(career, game).league if game else league
        super().__init__(office.desk, league, matchday.team(career, team))

    @property
    def config(self) -> Config:
        return self.office.career.config

    @cached_property
    def competition(self) -> Competition:
        return Competition(self.config, self.league)

    @property
    def stored(self) -> StoredPlan:
        return StoredPlan.model_validate(vars(matchday.plan(self.office.career, self.team)))

    def columns(self, ui: Ui) -> list[Column[Player]]:
        return [*players.squad_columns(players.MAIN_SKILLS), *cells.condition(), cells.rating(ui)]

    def keep(self, plan: StoredPlan) -> None:
        plans = self.office.career.table(TeamPlan)
        self.office.act(partial(plans.put, TeamPlan(self.team.id, plan.plan())))


def open_plan(office: Office, team: str) -> None:
    game = next((game for game in office.games_of(team) if not game.score), None)
    office.stage.push(PlanScene(CareerPlanner(office, team, game)))


def plan_button(office: Office, team: str) -> Button:
    about = _("Starters, minutes, who dresses, and the automatic rules.")
    return Button("plan", _("Match plan"), partial(open_plan, office, team), "p", hint=about)


class CareerMatchScene(MatchScene):
    """It is played under the career's tables, so a mod saved meanwhile does not reach it."""

    def __init__(self, office: Office, game: Game, viewing: Viewing, outlook: Outlook) -> None:
        super().__init__(viewing, office.desk, outlook)
        self.office, self.game, self.reloading = office, game, None
        self._kept: object = None  # what the save holds
        self._chapter: object = None
        self._whole = True  # the career holds no half-recorded result

    @property
    def _recorded(self) -> bool:
        return self.office.career.games[self.game.id].score is not None

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        # The result counts at the buzzer, and a power cut costs no more than a period.
        if (chapter := (self.viewing.now.over, self.viewing.now.event.period)) != self._chapter:
            self._chapter = chapter
            self.save()
        return changed

    def save(self, leaving: bool = False) -> None:
        office, viewing, live = self.office, self.viewing, self.viewing.live
        if not live or self._recorded:
            return
        checkpoint = None if viewing.now.over else underway.stopping_place(live, viewing.shown)
        if not checkpoint and not (leaving or viewing.now.over):
            checkpoint = live.checkpoint(viewing.shown)  # the last play is still his to coach
        if not checkpoint:
            self._whole = False
            underway.finish(office.career, self.game, live)
            self._whole = True
        elif (state := (checkpoint["step"], live.revision)) != self._kept:
            until = Moment(live, checkpoint["events"]).seconds
            chances = [point for point in self.outlook.chances if point[0] <= until]
            underway.keep(office.career, self.game, live, checkpoint, chances)
            self._kept = state
        office.changed()
        if not office.try_to_save():
            self.stage.notify(office.failure, problem=True)

    def leave(self) -> None:
        self.save(leaving=True)
        super().leave()
        if self._recorded and self.viewing.live:
            self.office.turn_to(f"result:{self.game.id}")
            try:  # to watch again, among the saved matches
                save_match(
                    self.path, self.viewing.live, self.viewing.live.config, self.outlook.chances
                )
            except BadInputError as error:
                self.stage.notify(str(error), problem=True)

    def rescue(self) -> str:
        self.outlook.close()
        if self._whole:
            self.save(leaving=True)
        return ""


def _open(office: Office, game: Game, coached: Collection[str]) -> None:
    career, shown = office.career, 0
    if underway.begun(career, game):
        live, saved = underway.resume(career, game)
        shown = (saved.checkpoint or {})["events"]
        outlook = Outlook(live, saved.chances, shown)
    else:
        fixture = matchday.fixture(career, game, coached)
        if any(len(team.players) < 5 for team in fixture.teams):
            return skip(office, game)
        league = replace(fixture.league, name=views.name(career, game.competition))
        live = LiveMatch(
            career.config, replace(fixture, league=league), matchday.seed(career, game)
        )
        outlook = Outlook(live)
    try:
        config = with_own_presets(career.config)
    except BadInputError:  # the title screen has told of it
        config = career.config
    scene = CareerMatchScene(office, game, Viewing(live, config, office.desk.settings), outlook)
    if shown:
        scene.viewing.cut_to(shown)
        scene.pause(scene.viewing.stop is None)
    office.stage.push(scene)
    return scene.save()


def _coaches(office: Office, game: Game) -> list[str]:
    """The teams whose human managers coach their own matches."""
    return [team for team in game.teams if office.career.decides(team, Chore.MATCHES)]


def coach(office: Office, game: Game) -> None:
    _open(office, game, {*_coaches(office, game), *office.teams})


def watch(office: Office, game: Game) -> None:
    _open(office, game, ())


def skip(office: Office, game: Game) -> None:
    def play() -> None:
        if underway.begun(office.career, game):
            underway.settle(office.career, [game])
        else:
            matchday.play(office.career, [game])
        office.turn_to(f"result:{game.id}")

    office.act(play)
    office.scene.ui.focus = "continue"


def ways_to_play(office: Office, game: Game) -> list[Button]:
    career = office.career
    to_result = partial(skip, office, game)
    if underway.begun(career, game):
        return [
            Button("skip", _("Sim to end"), to_result, "e"),
            Button("coach", _("Resume"), partial(coach, office, game), primary=True),
        ]
    (ours,) = (team for team in game.teams if team in office.teams)
    theirs = [team for team in _coaches(office, game) if team != ours]
    plan = plan_button(office, ours)
    if theirs and (rival := career.human_at(theirs[0])):
        name = career.managers[rival.id].name

        def hand_over() -> None:
            office.hand_over(rival.id)
            office.turn_to(f"preview:{game.id}")

        about = _("Both managers must be ready: let {manager} make a plan.").format(manager=name)
        return [
            plan,
            Button("rival", _("Pass to {manager}").format(manager=name), hand_over, hint=about),
            Button("watch", _("Both watch"), partial(watch, office, game), "w"),
            Button("skip", _("Result only"), to_result, "e"),
            Button("alone", _("Coach alone"), partial(_open, office, game, [ours])),
            Button("coach", _("Both coach"), partial(coach, office, game), primary=True),
        ]
    about = _("The assistant coaches, and follows your match plan.")
    return [
        plan,
        Button("watch", _("Watch"), partial(watch, office, game), "w", hint=about),
        Button("skip", _("Result only"), to_result, "e", hint=about),
        Button("coach", _("Coach the match"), partial(coach, office, game), primary=True),
    ]

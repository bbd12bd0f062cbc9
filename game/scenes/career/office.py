"""What the pages of a career share: whose turn it is, where he has been, and the saving."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar, cast

from pygame import FRect

from game.career import days
from game.career.career import Career
from game.career.days import Wait
from game.career.records import Game
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render.table import Table
from game.render.ui import Action, Ui
from game.render.widgets import Button
from game.scenes.desk import Desk
from game.scenes.page import Message
from game.scenes.stage import Scene, Stage
from game.world.people import Club, Manager

T = TypeVar("T")
_TRAIL = 40  # pages that Back remembers


class Page:
    """One page of the office, reached by a link such as "player:ID": its kind and its subject."""

    focus = ""  # the control to start on, when a link on another page leads here

    def __init__(self, office: "Office", subject: str) -> None:
        self.office, self.career, self.subject = office, office.career, subject
        self.kind = ""
        self._scrolled: dict[str, object] = {}

    def title(self) -> str:
        raise NotImplementedError

    def note(self) -> str:
        return ""

    def advice(self) -> str:
        return ""

    def buttons(self) -> list[Button]:
        """For the foot of the screen."""
        return []

    def draw(self, ui: Ui, area: FRect) -> None:
        raise NotImplementedError

    def scroll_once(self, ui: Ui, table: str, row: int, showing: object = None) -> None:
        """Brings a row to the top when the page opens, and when `showing` changes."""
        if table not in self._scrolled or self._scrolled[table] != showing:
            self._scrolled[table] = showing
            Table.to_top(ui, table, row)

    def setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: setattr(self, name, value)


class TeamsPage(Page):
    """A page about the manager's own club, or his national team. An old letter may lead here."""

    national = False

    def __init__(self, office: "Office", subject: str) -> None:
        super().__init__(office, subject)
        if not (team := office.nation if self.national else office.club):
            raise BadInputError(_("You don't manage this team."))
        self.team = team.id


Routes = Mapping[str, Callable[["Office", str], Page]]


class Office:
    def __init__(self, scene: Scene, desk: Desk, career: Career, routes: Routes) -> None:
        self.scene, self.desk, self.career, self.routes = scene, desk, career, routes
        self.failure = ""  # why the last changes are not on disk
        self.closed = False
        self.arriving = False  # the focus is meant for a page that has not been drawn yet
        self._known: dict[Hashable, Any] = {}
        self.trail: list[Page] = []
        self.human = next((wait.human for wait in self.waits), next(iter(career.humans), ""))

    @property
    def stage(self) -> Stage:
        return self.scene.stage

    # Whose turn it is

    @property
    def manager(self) -> Manager:
        return self.career.managers[self.human]

    @property
    def club(self) -> Club | None:
        return self.career.clubs.get(self.manager.team)

    @property
    def nation(self) -> Club | None:
        return self.career.clubs.get(self.manager.national_team)

    @property
    def teams(self) -> list[str]:
        return [team.id for team in (self.club, self.nation) if team]

    @property
    def waits(self) -> list[Wait]:
        """Everybody's."""
        return self.known("waits", lambda: days.waiting(self.career))

    @property
    def own_waits(self) -> list[Wait]:
        return [wait for wait in self.waits if wait.human == self.human]

    def games_of(self, *teams: str) -> list[Game]:
        """This season's, by day."""

        def find() -> list[Game]:
            found = (game for team in teams for game in self.career.games_of(team))
            return sorted(found, key=lambda game: game.day)

        return self.known(("games", *teams), find)

    @property
    def next_game(self) -> Game | None:
        return next((game for game in self.games_of(*self.teams) if not game.score), None)

    def hand_over(self, human: str) -> None:
        self.human = human
        self._known.clear()
        self.turn_to("home:")
        self.stage.notify(_("It is {manager}'s turn.").format(manager=self.manager.name))

    # Moving about

    @property
    def page(self) -> Page:
        return self.trail[-1]

    def _page(self, link: str) -> Page:
        kind, _colon, subject = link.partition(":")
        page = self.routes[kind](self, subject)
        page.kind = kind
        return page

    def turn_to(self, link: str) -> None:
        """Starts afresh: Back leads home."""
        self.trail = [self._page(each) for each in dict.fromkeys(("home:", link))]

    def visit(self, link: str) -> None:
        """Back returns to the control that led here."""
        self.page.focus = self.scene.ui.focus
        self.trail.append(self._page(link))
        del self.trail[1:-_TRAIL]
        self.arrive("back")

    def arrive(self, otherwise: str) -> None:
        self.scene.ui.focus, self.arriving = self.page.focus or otherwise, True

    def visit_player(self, player: str) -> None:
        self.visit(f"player:{player}")

    def visit_team(self, team: str) -> None:
        self.visit(f"team:{team}")

    def visit_game(self, game: Game) -> None:
        if game.score:
            self.visit(f"result:{game.id}")
        else:
            self.visit(f"preview:{game.id}")

    def back(self) -> None:
        self.trail.pop()
        self.arrive("continue")

    # Reading and changing the career

    def known(self, key: Hashable, find: Callable[[], T]) -> T:
        """Pages are drawn at every move of the pointer, so what they look up is kept."""
        if key not in self._known:
            self._known[key] = find()
        return cast(T, self._known[key])

    def changed(self) -> None:
        self._known.clear()

    def act(self, action: Action, done: str = "") -> None:
        """Every change goes through here, and is saved at once."""
        try:
            action()
        finally:
            self.changed()
        if self.save() and done:
            self.stage.notify(done)

    def ask(self, title: str, words: str, verb: str, action: Action, done: str = "") -> None:
        self.stage.push(Message(title, words, (verb, lambda: self.act(action, done))))

    def try_to_save(self) -> bool:
        try:
            self.career.commit()
            self.failure = ""
        except BadInputError as error:
            self.failure = str(error)
        return not self.failure

    def save(self) -> bool:
        if not self.try_to_save():
            self.offer_to_save()
        return not self.failure

    def offer_to_save(self) -> None:
        def again() -> None:
            if self.save():
                self.stage.notify(_("The career is saved."))

        advice = _("Nothing is lost while the game stays open. Make room and try again.")
        words = f"{self.failure}\n\n{advice}"
        self.stage.push(Message(_("The career could not be saved"), words, (_("Try again"), again)))

    def shut(self) -> None:
        """Lets go of the file without saving."""
        self.closed = True
        self.career.save.close()

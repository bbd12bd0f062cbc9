"""More human managers: one at a club of his choosing, or hundreds at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.career import matchday
from game.career.career import Career
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import theme
from game.render.fields import number_field
from game.render.layout import REST, down
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, switch
from game.scenes.career.choosing import (
    ChoosingScene,
    Entrant,
    enrol,
    field,
    numbered,
    three_columns,
)
from game.scenes.career.office import Office
from game.scenes.page import dialogue, footer, page
from game.scenes.stage import Scene
from game.world.people import Club, Team


class JoinScene(ChoosingScene):
    def __init__(self, career: Career, league: str, join: Callable[[Entrant], object]) -> None:
        self.career, self.join = career, join
        nations = career.clubs.where("national", True)
        super().__init__(career.config, career.leagues.all(), nations, league)

    def teams_in(self, league: str) -> Sequence[Team]:
        career = self.career
        return [
            club.staffed(matchday.CARETAKER, tuple(career.squad(club.id)))
            for club in career.clubs.where("league", league)
        ]

    def taken_by(self, team: str) -> str:
        human = self.career.human_at(team)
        return self.career.managers[human.id].name if human else ""

    @property
    def number(self) -> int:
        return len(self.career.humans) + 1

    def draw(self, ui: Ui) -> None:
        you, clubs, club = three_columns(page(ui, _("Add a manager")))
        self.draw_you(ui, panel(ui, you, _("Manager")))
        self.draw_clubs(ui, clubs)
        self.draw_club(ui, club)
        join = partial(self.join, self.entrant) if self.entrant else None
        footer(
            ui,
            _("The club's own manager makes way at once"),
            Button("back", _("Cancel"), self.close, "escape"),
            Button("start", _("Take the job"), join, "ctrl+return", primary=True),
        )


class ManyScene(Scene):
    """They are numbered, and fill the free clubs league by league, beginning with `league`."""

    overlay = True

    def __init__(
        self, free: Iterable[Club], league: str, first: int, add: Callable[[list[Entrant]], object]
    ) -> None:
        super().__init__()
        self.free = sorted((club for club in free if club.league), key=lambda c: c.league != league)
        if not self.free:
            raise BadInputError(_("Every club has a human manager."))
        self.first, self.add = first, add
        self.count, self.delegates = min(len(self.free), 3), False

    def _add(self) -> None:
        clubs = enumerate(self.free[: self.count], self.first)
        self.close()
        self.add(
            [Entrant(numbered(n), c.country, c.id, "", self.delegates, True) for n, c in clubs]
        )

    def draw(self, ui: Ui) -> None:
        about, count, away, _gap, foot = down(
            dialogue(ui, 640, 368, _("Add many")), 66, 60, 40, REST, 36
        )
        words = _("Each gets a free club, in your league first, and a name that can be changed.")
        ui.paragraph(words, about, colour=theme.MUTED)
        place = field(ui, count, _("How many, up to {limit}").format(limit=len(self.free)))
        number_field(
            ui, "count", place, self.count, partial(setattr, self, "count"), 1, len(self.free)
        )
        turn = partial(setattr, self, "delegates")
        switch(
            ui, "delegates", away, _("They begin by delegating everything"), self.delegates, turn
        )
        cancel = Button("back", _("Cancel"), self.close, "escape")
        button_row(
            ui, foot, cancel, Button("confirm", _("Add"), self._add, "return", True), right=True
        )


def add_one(office: Office) -> None:
    def join(entrant: Entrant) -> None:
        office.stage.top.close()
        office.act(lambda: office.hand_over(enrol(office.career, entrant)))

    office.stage.push(JoinScene(office.career, office.club.league if office.club else "", join))


def add_many(office: Office) -> None:
    career = office.career

    def add(entrants: list[Entrant]) -> None:
        office.act(lambda: [enrol(career, entrant) for entrant in entrants])

    free = (club for club in career.clubs.values() if not career.human_at(club.id))
    league = office.club.league if office.club else ""
    office.stage.push(ManyScene(free, league, len(career.humans) + 1, add))

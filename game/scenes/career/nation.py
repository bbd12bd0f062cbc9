"""The national team: who is called up, and when it plays."""

from functools import partial

from pygame import FRect

from game.career import nations
from game.mods.language import _, team_name
from game.mods.problems import BadInputError
from game.render.layout import REST, across, down
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, panel, tick
from game.scenes.career import cells, games, match
from game.scenes.career.board import draw_confidence
from game.scenes.career.office import TeamsPage
from game.world.people import Player


class NationPage(TeamsPage):
    national = True
    focus = "eligible/0"

    def title(self) -> str:
        return team_name(self.career.clubs[self.team])

    def note(self) -> str:
        return _("National team")

    def advice(self) -> str:
        return _("Press a player to call him up or leave him out")

    def buttons(self) -> list[Button]:
        def suggest() -> None:
            self._name([player.id for player in nations.suggested(self.career, self.team)])

        return [
            Button("suggest", _("The assistant's choice"), suggest),
            match.plan_button(self.office, self.team),
        ]

    def _name(self, squad: list[str]) -> None:
        def name() -> None:
            """A change is not yet the last word: the question stays until he says that it is."""
            asked = self.career.decisions.where("subject", self.team)
            nations.call_up(self.career, self.team, squad)
            for decision in asked:
                self.career.decisions.put(decision)

        self.office.act(name)

    @property
    def _called(self) -> list[str]:
        find = partial(nations.called_up, self.career, self.team)
        return [player.id for player in self.office.known("called", find)]

    def _turn(self, player: Player) -> None:
        called, most = self._called, nations.limits(self.career)[1]
        if player.id in called:
            self._name([each for each in called if each != player.id])
        elif len(called) < most:
            self._name([*called, player.id])
        else:
            raise BadInputError(_("The squad is full. Leave someone out first."))

    def draw(self, ui: Ui, area: FRect) -> None:
        career, called = self.career, self._called
        left, right = across(area, REST, 420)
        columns = [
            Column("", 28, paint=lambda cell, p: tick(ui, cell.center, p.id in called, False)),
            *cells.who(career, nationality=False),
            cells.spacer(8),
            cells.team_column(ui, career, lambda p: p.team, 210, _("Club"), _("Free agent")),
            cells.count(
                _("Caps"), 48, lambda p: p.national_appearances, _("National team appearances")
            ),
            *cells.condition(),
            cells.rating(ui),
        ]
        eligible = self.office.known("pool", partial(nations.eligible, career, self.team))
        table = Table("eligible", columns, eligible, self._turn, row_height=34)
        table.hint = partial(cells.injury, career)
        count = _("{count} of {limit}").format(count=len(called), limit=nations.limits(career)[1])
        table.draw(ui, cells.list_panel(ui, left, _("Call-ups"), count))
        board, fixtures = down(right, 116, REST)
        draw_confidence(ui, panel(ui, board, _("The board")), career, self.team)
        season = self.office.games_of(self.team)
        played = games.own_games(ui, self.office, "games", season, [self.team], wide=False)
        played.draw(ui, cells.list_panel(ui, fixtures, _("Matches")))

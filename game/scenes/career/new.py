"""Starting a career."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.career import start
from game.career.career import Career
from game.career.files import careers_folder
from game.career.save import SUFFIX
from game.mods.config import Config
from game.mods.files import file_stem
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render import theme
from game.render.fields import cross
from game.render.layout import REST, down, inset
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, segments
from game.scenes.career import cells
from game.scenes.career.choosing import ChoosingScene, Entrant, enrol, three_columns
from game.scenes.career.frame import OfficeScene
from game.scenes.career.joining import ManyScene
from game.scenes.desk import Desk
from game.scenes.page import footer, page
from game.scenes.preparing import when_ready
from game.scenes.world.job import JobScene, Progress
from game.world.people import Club, League, Team


def _free_path(name: str) -> Path:
    stem = file_stem(name, "-")
    paths = (careers_folder() / f"{stem}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not path.exists())


class NewCareerScene(ChoosingScene):
    holds_work = True

    def __init__(self, desk: Desk) -> None:
        self.desk, self.world = desk, desk.world
        self.others: list[Entrant] = []  # those who have chosen already
        self.scope = "world"
        self.clubs = {club.id: club for club in self.world.all(Club)}
        nations = [club for club in self.clubs.values() if club.national]
        super().__init__(desk.config, self.world.all(League), nations, desk.settings.set_up.league)
        self._all_nations = self.nations
        self.ui.focus = "name"

    def teams_in(self, league: str) -> Sequence[Team]:
        return self.world.leagues[league].teams if league else ()

    def taken_by(self, team: str) -> str:
        return next((it.name for it in self.others if team in (it.club, it.nation)), "")

    @property
    def number(self) -> int:
        return len(self.others) + 1

    def _choose_scope(self, scope: str) -> None:
        self.scope, self.nations = scope, self._all_nations if scope == "world" else {}

    def _keep(self) -> None:
        """The form is cleared for the next manager."""
        if self.entrant:
            self.others.append(self.entrant)
            self.name = self.nationality = self.nation = ""
            self.choose_league(self.league)
            self.ui.focus = "name"

    def _add_many(self) -> None:
        taken = {it.club for it in (*self.others, self.entrant) if it}
        within = (self.league,) if self.scope == "league" else self.leagues
        free = (c for c in self.clubs.values() if c.league in within and c.id not in taken)
        self.stage.push(ManyScene(free, self.league, self.number + 1, self._take_many))

    def _take_many(self, entrants: list[Entrant]) -> None:
        if self.entrant:  # he stays in the form, under the name that he has now
            self.name = self.entrant.name
        self.others += entrants

    def _start(self) -> None:
        entrants = [*self.others, *filter(None, [self.entrant])]
        entrants.sort(key=lambda entrant: entrant.one_of_many)
        league = self.league if self.scope == "league" else ""
        if league:
            entrants = [replace(entrant, nation="") for entrant in entrants]
            if any(self.clubs[entrant.club].league != league for entrant in entrants):
                raise BadInputError(_("In a career of one league, every club must be in it."))
        found = partial(self._found, self.desk.load_config(), entrants, league)
        refusal = _("The career could not be started")
        self.stage.push(JobScene(_("New career"), refusal, found, self._enter))

    def _found(
        self, config: Config, entrants: list[Entrant], league: str, progress: Progress
    ) -> Career:
        path = _free_path(self.clubs[entrants[0].club].name)
        career = start.new_career(config, self.world, path, secrets.randbelow(10**9), league)
        try:
            for entrant in entrants:
                enrol(career, entrant)
            career.commit()
            progress(1)
        except BaseException:  # cancelled, too
            career.save.close()
            path.unlink(missing_ok=True)
            raise
        return career

    def _enter(self, career: Career) -> None:
        scene = OfficeScene(self.desk, career)
        self.stage.replace(self, scene)

    def draw(self, ui: Ui) -> None:
        left, clubs, club = three_columns(page(ui, _("New career"), self.world.name))
        scope, you, others = down(left, 164, 266 if self.nations else 196, REST)
        self.draw_you(ui, panel(ui, you, _("Manager")))
        self._draw_scope(ui, panel(ui, scope, _("What is played")))
        self.draw_clubs(ui, clubs)
        self.draw_club(ui, club)
        self._draw_others(ui, others)
        begin = partial(when_ready, self, self.desk.compiler, self._start)
        footer(
            ui,
            _("Choose a club. The stronger it is, the more its board expects."),
            Button("back", _("Back"), self.close, "escape"),
            Button(
                "start",
                _("Start the career"),
                begin if self.club or self.others else None,
                "ctrl+return",
                primary=True,
            ),
        )

    def _draw_scope(self, ui: Ui, area: FRect) -> None:
        choice, about = down(area, 38, REST, gap=10)
        scopes = {"world": _("The whole world"), "league": _("One league")}
        segments(ui, "scope", choice, scopes, self.scope, self._choose_scope)
        words = _("Every league, cup and national team, with transfers and jobs between them.")
        if self.scope == "league":
            words = _("Only the league that you choose. The days pass much more quickly.")
        ui.paragraph(words, about, 14, theme.MUTED)

    def _draw_others(self, ui: Ui, area: FRect) -> None:
        note = str(len(self.others)) if self.others else ""
        rows, foot = down(panel(ui, area, _("Others at this computer"), note), REST, 36, gap=8)
        if not self.others:
            cells.draw_nothing(ui, rows, _("Friends can take turns with you, from now or later."))
        columns: list[Column[Entrant]] = [
            Column("", 120, lambda entrant: entrant.name),
            Column("", REST, paint=lambda cell, it: cells.draw_team(ui, cell, self.clubs[it.club])),
            Column("", 16, paint=lambda cell, _entrant: cross(ui, cell.center)),
        ]
        table = Table("others", columns, self.others, self.others.remove)
        table.hint = lambda entrant: _("Remove {manager}").format(manager=entrant.name)
        table.draw(ui, inset(rows, -8, 0))
        about = _("Keeps this manager, and clears the form for the next.")
        button_row(
            ui,
            foot,
            Button("another", _("Add another"), self._keep if self.club else None, hint=about),
            Button("many", _("Add many"), self._add_many),
            ground=theme.RAISED,
        )

"""Dividing a league's clubs into conferences and divisions."""

from functools import partial

from pygame import FRect

from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, down
from game.render.profiles import NONE
from game.render.table import Column, Table, open_menu
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel
from game.scenes.page import Prompt, footer, page
from game.scenes.stage import Scene
from game.scenes.world.competition_draft import Draft
from game.scenes.world.directory import name_of
from game.scenes.world.shelves import draw_team
from game.world.people import Club, League

Division = tuple[str, str]  # its conference's name, and its own


class ConferencesScene(Scene):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft = draft
        league = draft.shop.get(League, draft.key)
        self.clubs = sorted(draft.shop.members(league) if league else [], key=name_of)
        self.divisions: dict[Division, list[str]] = {
            (conference, division): [key.strip() for key in keys.split(",") if key.strip()]
            for conference, divisions in draft.now.conferences.items()
            for division, keys in divisions.items()
        }
        self.chosen = next(iter(self.divisions), None)

    def _keep(self) -> None:
        conferences: dict[str, dict[str, str]] = {}
        for (conference, division), keys in self.divisions.items():
            conferences.setdefault(conference, {})[division] = ", ".join(keys)
        self.draft.set("conferences", conferences)

    def _add(self, conference: str, division: str) -> None:
        self.chosen = conference, division
        self.divisions.setdefault(self.chosen, [])
        self._keep()

    def _ask_conference(self) -> None:
        name = _("Conference {number}").format(number=len(self.draft.now.conferences) + 1)
        self.stage.push(Prompt(_("New conference"), name, self._ask_division))

    def _ask_division(self, conference: str) -> None:
        name = _("Division {number}").format(number=len(self.divisions) + 1)
        self.stage.push(Prompt(_("New division"), name, partial(self._add, conference)))

    def _remove(self, division: Division) -> None:
        del self.divisions[division]
        self.chosen = next(iter(self.divisions), None)
        self._keep()

    def _division_of(self, club: Club) -> Division | None:
        return next((key for key, keys in self.divisions.items() if club.id in keys), None)

    def _place(self, club: Club, division: Division | None) -> None:
        for key, keys in self.divisions.items():
            keys[:] = [other for other in keys if other != club.id] + [club.id] * (key == division)
        self._keep()

    def _ask_place(self, club: Club) -> None:
        options = {key: _label(key) for key in (None, *self.divisions)}
        if row := self.ui.find(self.ui.focus):
            anchor = across(row.area, REST, 400)[1]
            open_menu(self.ui, anchor, options, self._division_of(club), partial(self._place, club))

    def draw(self, ui: Ui) -> None:
        left, right = across(page(ui, _("Conferences"), _(self.draft.now.name)), 640, REST)
        self._draw_divisions(ui, panel(ui, left, _("Divisions")))
        columns = [
            Column[Club]("", REST, paint=partial(draw_team, ui)),
            Column("", 400, lambda c: _label(self._division_of(c)), colour=lambda _c: theme.MUTED),
        ]
        Table(
            "clubs", columns, self.clubs, self._ask_place, drag=lambda club: (name_of(club), club)
        ).draw(ui, panel(ui, right, _("Clubs")).inflate(16, 0))
        footer(
            ui,
            _("Press a club or drag it to a division. Clubs in none fill the smallest."),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _draw_divisions(self, ui: Ui, area: FRect) -> None:
        rows, foot = down(area, REST, 36)
        chosen = self.chosen
        Table[Division](
            "divisions",
            [
                Column("", REST, _label),
                Column("", 40, lambda d: str(len(self.divisions[d])), "right"),
            ],
            list(self.divisions),
            partial(setattr, self, "chosen"),
            chosen=lambda division: division == chosen,
            drop=lambda division, club: self._place(club, division),
            row_height=38,
            empty=_("All clubs are in one table."),
        ).draw(ui, rows.inflate(16, 0))
        button_row(
            ui,
            foot,
            Button("conference", _("New conference"), self._ask_conference),
            Button(
                "division", _("New division"), chosen and partial(self._ask_division, chosen[0])
            ),
            Button("remove", _("Remove"), chosen and partial(self._remove, chosen)),
        )


def _label(division: Division | None) -> str:
    return " · ".join(map(_, division)) if division else NONE

"""Who a new human manager is, and which teams he takes: for a new career or one under way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from game.career.boards import jobs
from game.career.career import Career
from game.career.records import Chore
from game.mods.config import Config
from game.mods.language import _, country_name, team_name
from game.render import theme
from game.render.crests import crest
from game.render.fields import picker
from game.render.layout import REST, across, centred, down, inset
from game.render.profiles import club_facts, facts
from game.render.ratings import overall_chip
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import caption, panel, text_field
from game.scenes.career import cells
from game.scenes.stage import Scene
from game.world.overall import overall, team_overall
from game.world.people import Club, League, Player, Team


@dataclass(frozen=True)
class Entrant:
    name: str
    nationality: str
    club: str
    nation: str = ""
    delegates: bool = False
    one_of_many: bool = False  # his turn comes after those who chose for themselves


def split_name(name: str) -> tuple[str, str]:
    """The commentary calls him by his last name, which can't be only a number."""
    first, _space, last = name.strip().rpartition(" ")
    return ("", name.strip()) if last.isdigit() else (first.strip(), last)


def numbered(number: int) -> str:
    return _("Manager {number}").format(number=number)


def enrol(career: Career, entrant: Entrant) -> str:
    """Returns the new manager's id."""
    teams = entrant.club, entrant.nation
    manager = jobs.add_human(career, *split_name(entrant.name), entrant.nationality, *teams)
    if entrant.delegates:
        career.humans.change(manager.id, delegated=frozenset(Chore))
    return manager.id


def field(ui: Ui, area: FRect, label: str) -> FRect:
    """Labels it, and returns the room for the control."""
    words, control = down(area, 18, REST, gap=2)
    caption(ui, label, words)
    return control


class ChoosingScene(Scene):
    def __init__(
        self, config: Config, leagues: Sequence[League], nations: Sequence[Club], league: str
    ) -> None:
        super().__init__()
        self.config, self.leagues = config, {each.id: each for each in leagues}
        self.nations = {club.id: club for club in sorted(nations, key=team_name)}
        self.name, self.nationality, self.nation = "", "", ""
        self.teams: list[Team] = []
        self.club: Team | None = None
        self.choose_league(league if league in self.leagues else next(iter(self.leagues), ""))

    def teams_in(self, league: str) -> Sequence[Team]:
        raise NotImplementedError

    def taken_by(self, team: str) -> str:
        """The name of the human who has it, if one does."""
        raise NotImplementedError

    @property
    def number(self) -> int:
        """Of this manager, among the career's humans."""
        raise NotImplementedError

    @property
    def entrant(self) -> Entrant | None:
        if not self.club:
            return None
        nationality = self.nationality or self.club.country
        name = self.name.strip() or numbered(self.number)
        return Entrant(name, nationality, self.club.id, self.nation if self.nations else "")

    def choose_league(self, league: str) -> None:
        self.league = league
        self.teams = sorted(self.teams_in(league), key=lambda team: -_rating(team))
        self.club = next((team for team in self.teams if not self.taken_by(team.id)), None)
        Table.to_top(self.ui, "clubs")

    def _choose_club(self, team: Team) -> None:
        if name := self.taken_by(team.id):
            words = _("{manager} already manages {team}.").format(manager=name, team=team.name)
            self.stage.notify(words, problem=True)
        else:
            self.club = team

    def draw_you(self, ui: Ui, area: FRect) -> None:
        name, nationality, nation = down(area, 58, 58, 58)
        rename = partial(setattr, self, "name")
        place = field(ui, name, _("Your name"))
        text_field(ui, "name", place, self.name, rename, numbered(self.number), jobs.LONGEST_NAME)
        code = entrant.nationality if (entrant := self.entrant) else self.nationality
        picker(
            ui,
            "nationality",
            field(ui, nationality, _("Nationality")),
            lambda: {
                key: country_name(key) for key in sorted(self.config.countries, key=country_name)
            },
            code,
            partial(setattr, self, "nationality"),
            label=country_name(code) if code else "–",
        )
        if self.nations:
            free = {
                key: team_name(it) for key, it in self.nations.items() if not self.taken_by(key)
            }
            place, options = field(ui, nation, _("National team")), {"": _("None")} | free
            about = _("You may manage a national team as well as a club.")
            picker(
                ui,
                "nation",
                place,
                options,
                self.nation,
                partial(setattr, self, "nation"),
                hint=about,
            )

    def draw_clubs(self, ui: Ui, area: FRect) -> None:
        menu, rows = down(inset(panel(ui, area), 0, 4), 40, REST)
        names = {key: _(league.name) for key, league in self.leagues.items()}
        names = dict(sorted(names.items(), key=lambda item: item[1]))
        notes = {key: country_name(it.country) for key, it in self.leagues.items() if it.country}
        picker(ui, "league", menu, names, self.league, self.choose_league, notes, size=18)

        def draw_name(cell: FRect, team: Team) -> None:
            cells.draw_team(ui, cell, team, theme.MUTED if self.taken_by(team.id) else theme.TEXT)

        columns: list[Column[Team]] = [
            Column(_("Club"), REST, order=lambda team: team.name, paint=draw_name),
            Column("", 130, lambda team: self.taken_by(team.id), colour=lambda _team: theme.AMBER),
            cells.dollars(_("Budget"), lambda team: team.season_budget, 110),
            Column(
                _("OVR"),
                52,
                None,
                "centre",
                _rating,
                paint=lambda c, t: overall_chip(ui, c, _rating(t)),
            ),
        ]
        table = Table(
            "clubs", columns, self.teams, self._choose_club, lambda team: team == self.club
        )
        table.empty = _("This league has no clubs.")
        table.fill(ui, inset(rows, -8, 0), 32, 40)

    def draw_club(self, ui: Ui, area: FRect) -> None:
        inside = inset(panel(ui, area), 0, 8)
        if not (club := self.club):
            cells.draw_nothing(ui, inside, _("No club of this league is free."))
            return
        picture, name, rank, details, best = down(inside, 120, 34, 22, 252, REST, gap=8)
        crest(ui, picture, club)
        ui.text(club.name, name, 24, bold=True, align="centre")
        words = _("Rated number {place} of {count} in the league")
        place = words.format(place=self.teams.index(club) + 1, count=len(self.teams))
        ui.text(place, rank, 14, theme.MUTED, align="centre")
        facts(ui, centred(details, REST, details.h - 12), club_facts(club))
        columns: list[Column[Player]] = [
            Column(_("Best players"), REST, lambda player: player.name),
            cells.muted("", 36, lambda player: player.position),
            replace(cells.rating(ui), order=None),
        ]
        stars = sorted(club.players, key=overall, reverse=True)[: int((best.h - 26) / 32)]
        Table("stars", columns, stars, rows_take_focus=False).draw(ui, inset(best, -8, 0))


def _rating(team: Team) -> float:
    return team_overall(team.players) if team.players else 0


def three_columns(area: FRect) -> list[FRect]:
    return across(area, 400, REST, 480)

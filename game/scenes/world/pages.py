"""The page of a player, team, manager, league or competition, with links to the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.mods.language import _
from game.render import profiles, theme
from game.render.layout import REST, across, down
from game.render.profiles import HEAD, facts, overall_column
from game.render.ratings import overall_chip
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel
from game.scenes.page import footer, page
from game.scenes.stage import Scene, Stage
from game.scenes.world.actions import Actions
from game.scenes.world.competitions import Entry, draw_competition
from game.scenes.world.directory import name_of
from game.scenes.world.heads import draw_head
from game.scenes.world.newcomers import FULL_SQUAD, fill_squad
from game.scenes.world.previews import league_facts
from game.scenes.world.shelves import column, draw_team
from game.scenes.world.workshop import Workshop
from game.world.people import Club, League, Manager, Player

_BEST_PLAYERS = 50


def open_page(
    stage: Stage, shop: Workshop, kind: type[Any], key: str, neighbours: Sequence[str] = ()
) -> None:
    """`neighbours` are the ids of the list that it was opened from."""
    stage.push(PageScene(shop, kind, key, neighbours))


def actions_on(scene: Scene, shop: Workshop, kind: type[Any], ids: list[str]) -> Actions:
    return Actions(scene, shop, kind, ids, partial(open_page, scene.stage, shop, kind))


class PageScene(Scene):
    def __init__(
        self, shop: Workshop, kind: type[Any], key: str, neighbours: Sequence[str]
    ) -> None:
        super().__init__()
        self.shop, self.kind, self.key, self.neighbours = shop, kind, key, neighbours
        self.ui.focus = "back"

    @property
    def record(self) -> Any:
        return self._find(self.key)

    def _find(self, key: str) -> Any:
        if self.kind is not Entry:
            return self.shop.get(self.kind, key)
        found = self.shop.competitions().get(key)
        return found and Entry(key, found)

    def update(self, seconds: float) -> bool:
        if not self.record:  # deleted, or its making was undone
            self.close()
        return False

    def _turn(self, by: int) -> Callable[[], None] | None:
        order = self.neighbours[::by]
        onward = order[order.index(self.key) + 1 :] if self.key in order else ()
        key = next(filter(self._find, onward), None)
        return partial(setattr, self, "key", key) if key else None

    def _opener(self, kind: type[Any], rows: Sequence[Any] = ()) -> Callable[[Any], None]:
        return lambda row: open_page(self.stage, self.shop, kind, row.id, [r.id for r in rows])

    def _link(self, name: str, label: str, target: Any) -> list[Button]:
        if not target:
            return []
        return [Button(f"to.{name}", label, partial(self._opener(type(target)), target))]

    def draw(self, ui: Ui) -> None:
        titles = {
            Player: _("Player"),
            Club: _("Team"),
            Manager: _("Manager"),
            League: _("League"),
            Entry: _("Competition"),
        }
        body = page(ui, titles[self.kind])
        bar = FRect(body.x + 260, 16, body.w - 252, 36)
        links = self._draw_record(ui, body, self.record) if self.record else []
        turns = [
            Button("previous", _("Previous"), self._turn(-1), "p"),
            Button("next", _("Next"), self._turn(1), "n"),
        ]
        if specs := [*links, *(turns if len(self.neighbours) > 1 else ())]:
            button_row(ui, bar.move(-8, 0), *specs, right=True, ground=theme.PANEL)
        actions = actions_on(self, self.shop, self.kind, [self.key] if self.record else [])
        footer(
            ui,
            "",
            *actions.buttons(bar),
            *self.shop.history(self.stage),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _draw_record(self, ui: Ui, area: FRect, record: Any) -> list[Button]:
        """Returns the buttons that lead on from it."""
        match record:
            case Player():
                return self._draw_player(ui, area, record)
            case Club():
                return self._draw_team(ui, area, record)
            case Manager():
                return self._draw_manager(ui, area, record)
            case League():
                return self._draw_league(ui, area, record)
        draw_competition(ui, area, self.shop, record, partial(open_page, self.stage, self.shop))
        return self._link("league", _("League"), self.shop.get(League, record.id))

    def _draw_player(self, ui: Ui, area: FRect, player: Player) -> list[Button]:
        shop, club = self.shop, self.shop.get(Club, player.team)
        earlier = [
            (_("Previous teams") if index == 0 else "", shop.name(Club, team))
            for index, team in enumerate(player.previous_teams[:8])
        ]
        league = [(_("League"), shop.name(League, club.league))] if club and club.league else []
        profiles.player_page(ui, area, player, club, league + earlier)
        return self._link("team", _("Team"), club)

    def _draw_team(self, ui: Ui, area: FRect, club: Club) -> list[Button]:
        shop, squad, manager = self.shop, self.shop.squad(club), self.shop.manager(club)
        league, enemy = shop.get(League, club.league), shop.get(Club, club.enemy_team)
        rival = [(_("Enemy team"), name_of(enemy))] if enemy else []
        note = name_of(league) if league else ""
        profiles.team_page(ui, area, club, squad, manager, self._opener(Player, squad), note, rival)
        start = {"nationality": club.country} | ({} if club.national else {"team": club.id})
        add = partial(actions_on(self, shop, Player, []).new, start)
        label = _("Changed {name}").format(name=name_of(club))
        fill = partial(shop.edit, self.stage, label, partial(fill_squad, shop, club))
        short = not club.national and len(squad) < FULL_SQUAD
        return [
            *([Button("fill", _("Fill the squad"), fill, primary=not squad)] if short else []),
            Button("new", _("New player"), add, "ctrl+n"),
            *self._link("manager", _("Manager"), manager),
            *self._link("league", _("League"), league),
            *self._link("enemy", _("Enemy team"), enemy),
        ]

    def _draw_manager(self, ui: Ui, area: FRect, manager: Manager) -> list[Button]:
        shop = self.shop
        club, nation = shop.get(Club, manager.team), shop.get(Club, manager.national_team)
        rest = profiles.manager_page(ui, area, manager, club, nation)
        team = club or nation
        squad = shop.squad(team) if team else []
        inside = panel(ui, rest, _("Squad"), name_of(team) if team else "")
        columns, press = profiles.roster_columns(ui), self._opener(Player, squad)
        Table("squad", columns, squad, press, empty=_("No players.")).fill(
            ui, inside.inflate(16, 0), 27, 38
        )
        return [
            *self._link("team", _("Club"), club),
            *self._link("nation", _("National team"), nation),
        ]

    def _draw_league(self, ui: Ui, area: FRect, league: League) -> list[Button]:
        shop, clubs = self.shop, self.shop.members(league)
        top, body = down(area, HEAD, REST)
        draw_head(ui, top, shop, league)
        left, right = across(body, REST, 600)
        columns = [
            Column[Club](_("Name"), REST, paint=partial(draw_team, ui), order=name_of),
            column(shop, Club, "stadium", 260),
            column(shop, Club, "season_budget", 120),
            Column(_("OVR"), 60, None, "centre", shop.overall, None, partial(self._chip, ui)),
        ]
        teams = Table("teams", columns, clubs, self._opener(Club, clubs), empty=_("No teams."))
        teams.fill(ui, panel(ui, left, _("Teams")).inflate(16, 0), 30, 38)
        details, players = down(right, 124, REST)
        facts(ui, panel(ui, details, _("Details")), league_facts(shop, league))
        self._draw_best(ui, panel(ui, players, _("Best players")), league)
        competition = shop.competitions().get(league.id)
        entry = competition and Entry(league.id, competition)
        start = {"league": league.id, "country": league.country}
        return [
            Button(
                "new", _("New team"), partial(actions_on(self, shop, Club, []).new, start), "ctrl+n"
            ),
            *self._link("competition", _("Competition"), entry),
        ]

    def _chip(self, ui: Ui, area: FRect, club: Club) -> None:
        overall_chip(ui, area, self.shop.overall(club))

    def _draw_best(self, ui: Ui, area: FRect, league: League) -> None:
        shop = self.shop
        find = partial(shop.finder.find, Player, "", "overall", True, league=league.id)
        best = shop.known(("best", league.id), lambda: list(find()[:_BEST_PLAYERS]))
        columns = [
            Column[Player](_("Player"), REST, lambda player: player.name),
            Column(_("Team"), 240, paint=lambda at, p: draw_team(ui, at, shop.get(Club, p.team))),
            overall_column(lambda player: player, ui),
        ]
        table = Table("best", columns, best, self._opener(Player, best), empty=_("No players."))
        table.draw(ui, area.inflate(16, 0))

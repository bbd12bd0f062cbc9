"""Lists of games, league tables, and the card that heads one game."""

from collections.abc import Sequence

from pygame import FRect

from game.career.competitions import views
from game.career.competitions.records import Row
from game.career.records import Game
from game.mods.language import _, day, figure, pgettext, team_name
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table
from game.render.theme import Colour
from game.render.ui import Control, Ui
from game.scenes.career import cells
from game.scenes.career.office import Office

Ranked = tuple[int, Row]


def occasion(office: Office, game: Game) -> str:
    return office.known(("occasion", game.id), lambda: views.occasion(office.career, game))


def competition_name(office: Office, competition: str) -> str:
    return views.name(office.career, competition)


def _date_column() -> Column[Game]:
    return Column(_("Date"), 100, lambda g: day(g.day, "MMMEd"), colour=lambda _g: theme.MUTED)


def own_games(
    ui: Ui, office: Office, name: str, games: Sequence[Game], teams: Sequence[str], wide: bool
) -> Table[Game]:
    """Each from the side of whichever of `teams` plays in it."""

    def ours(game: Game) -> str:
        return game.home if game.home in teams else game.away

    opponent: Column[Game] = cells.team_column(
        ui, office.career, lambda g: cells.opponent(g, ours(g))
    )
    columns: list[Column[Game]] = [
        _date_column(),
        Column(_("Opponent"), REST, paint=opponent.paint),
        Column(
            _("Result") if wide or all(game.score for game in games) else "",
            84,
            lambda g: cells.score_for(g, ours(g)) or ("" if wide else cells.venue(g, ours(g))),
            "right",
            colour=lambda g: cells.result_colour(g, ours(g)),
        ),
    ]
    if wide:
        columns[2:2] = [
            Column(_("Venue"), 110, lambda g: cells.venue(g, ours(g))),
            Column(_("Competition"), 200, lambda g: competition_name(office, g.competition)),
            cells.muted("", 300, lambda g: occasion(office, g)),
        ]
    return Table(name, columns, games, office.visit_game, empty=_("No matches."))


def all_games(
    ui: Ui, office: Office, name: str, games: Sequence[Game], one_day: bool = False
) -> Table[Game]:
    def side(cell: FRect, game: Game, team: str) -> None:
        ink = theme.MUTED if game.loser == team else theme.TEXT
        club, won = office.career.clubs[team], game.winner == team
        cells.draw_team(ui, cell, club, ink, won, "right" if team == game.home else "left")

    first = _date_column()
    if one_day:
        first = Column(_("Competition"), 220, lambda g: competition_name(office, g.competition))
    columns: list[Column[Game]] = [
        first,
        cells.muted("", 300, lambda game: occasion(office, game)),
        Column(
            _("Home"), REST, align="right", paint=lambda cell, game: side(cell, game, game.home)
        ),
        Column("", 96, lambda game: cells.score(game) or "–", "centre"),
        Column(_("Away"), REST, paint=lambda cell, game: side(cell, game, game.away)),
    ]
    table = Table(name, columns, games, office.visit_game, empty=_("No matches."))
    table.chosen = lambda game: any(team in office.teams for team in game.teams)
    return table


def zone(standings: views.Standings, place: int) -> Colour | None:
    """What a place in the table leads to."""
    if place <= standings.through:
        return theme.GREEN
    if place <= standings.through + standings.play_in:
        return theme.BLUE
    return theme.RED if place > len(standings.rows) - standings.relegated else None


def standings_table(
    ui: Ui, office: Office, name: str, standings: views.Standings, width: float
) -> Table[Ranked]:
    """With as many columns as the width has room for."""

    def draw_place(cell: FRect, ranked: Ranked) -> None:
        if colour := zone(standings, ranked[0]):
            ui.box(centred(FRect(cell.x - 3, cell.y, 3, cell.h), REST, 18), colour, 1)
        ui.text(str(ranked[0]), inset(cell, 3, 0), 14, theme.MUTED, align="right")

    def draw_form(cell: FRect, ranked: Ranked) -> None:
        cells.draw_form(ui, cell, [letter == "W" for letter in ranked[1].form], 18)

    def plain(title: str, size: float, name: str, spec: str = "d") -> Column[Ranked]:
        def text(ranked: Ranked) -> str:
            value = getattr(ranked[1], name)
            return figure(value, spec if value else spec.lstrip("+"))

        return Column(title, size * (1.5 if width > 900 else 1), text, "right")

    team: Column[Ranked] = cells.team_column(ui, office.career, lambda ranked: ranked[1].team)
    columns: list[Column[Ranked]] = [
        Column("", 28, paint=draw_place),
        Column(standings.name or _("Team"), REST, paint=team.paint),
        plain(cells.result_letter(True), 28, "won"),
        plain(cells.result_letter(False), 28, "lost"),
        plain(pgettext("table", "PTS"), 40, "points")
        if standings.by_points
        else plain("%", 52, "share", ".0%"),
    ]
    if width > 600:
        columns[4:4] = [plain("+/-", 52, "difference", "+d")]
        columns.append(Column(pgettext("results", "Form"), 150, align="centre", paint=draw_form))
    if width > 900:
        columns[4:4] = [plain(_("Scored"), 70, "scored"), plain(_("Conceded"), 70, "conceded")]
        columns[2:2] = [plain(_("GP"), 36, "played")]
    rows = list(enumerate(standings.rows, 1))
    table = Table(name, columns, rows, lambda ranked: office.visit_team(ranked[1].team))
    table.chosen = lambda ranked: ranked[1].team in office.teams
    return table


def own_standings(
    office: Office, team: str, competition: str, season: int | None = None
) -> views.Standings | None:
    """The latest table that the team is in."""

    def find() -> views.Standings | None:
        stages = views.stages(office.career, competition, season)
        tables = (table for stage in reversed(stages) for table in stage.tables)
        return next((t for t in tables if any(row.team == team for row in t.rows)), None)

    return office.known(("standings", team, competition, season), find)


def draw_excerpt(
    ui: Ui, office: Office, area: FRect, standings: views.Standings, team: str
) -> None:
    """As much of the table as fits, around the team."""
    table = standings_table(ui, office, "table", standings, area.w)
    room = int((area.h - 26) / 28)
    place = next(place for place, row in table.rows if row.team == team)
    first = max(min(place - 1 - room // 2, len(table.rows) - room), 0)
    table.rows = table.rows[first : first + room]
    table.fill(ui, area, 28, 34)


def form(office: Office, team: str, game: Game) -> list[bool]:
    """The last five results, up to and with the game."""
    earlier = [each for each in office.games_of(team) if each.score and each.day <= game.day]
    return [each.winner == team for each in earlier[-5:]]


def draw_card(ui: Ui, office: Office, area: FRect, game: Game, links: bool = True) -> None:
    """The two teams face to face, with the score or the date between them."""
    home, middle, away = across(area, REST, min(area.w * 0.3, 340), REST, gap=4)
    for place, team in ((home, game.home), (away, game.away)):
        if links:
            press = lambda team=team: office.visit_team(team)  # noqa: E731
            if ui.add(Control(f"side/{team}", place, press)):
                ui.box(place, theme.ROW)
        _draw_side(ui, office, inset(place, 10, 4), game, team)
    title, large, stage, where = down(centred(middle, REST, 116), 22, 50, 22, 22, gap=0)
    ui.text(competition_name(office, game.competition), title, 15, theme.AMBER, True, "centre")
    today = game.day == office.career.today
    words = cells.score(game) or (_("Today") if today else day(game.day, "MMMEd"))
    ui.text(words, large, 40 if game.score else 28, bold=True, align="centre")
    ui.text(occasion(office, game), stage, 14, theme.MUTED, align="centre")
    ui.text(_footnote(office, game), where, theme.SMALL, theme.MUTED, align="centre")


def _footnote(office: Office, game: Game) -> str:
    home, away = (office.career.clubs[team] for team in game.teams)
    parts = [
        office.known(("tie", game.id), lambda: views.state_of_tie(office.career, game)),
        _("Forfeit") if game.forfeit else "",
        _("After overtime") if game.overtimes else "",
        _("Derby") if home.id == away.enemy_team or away.id == home.enemy_team else "",
        _("Neutral court") if game.neutral else home.stadium,
    ]
    return " · ".join(filter(None, parts))


def _draw_side(ui: Ui, office: Office, area: FRect, game: Game, team: str) -> None:
    club = office.career.clubs[team]
    picture, name, recent = down(area, REST, 28, 20, gap=4)
    crest(ui, picture, club)
    ui.text(team_name(club), name, 19, bold=True, align="centre")
    if wins := form(office, team, game):
        cells.draw_form(ui, recent, wins)
    elif not game.neutral:
        ui.text(cells.venue(game, team), recent, theme.SMALL, theme.MUTED, align="centre")

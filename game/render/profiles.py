"""The pages of a player, a team and a manager, and the parts they are made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.mods.language import _, country_name, money, ngettext, number, pgettext, team_name, upper
from game.render import players, theme
from game.render.canvas import Canvas
from game.render.crests import crest, shirt
from game.render.layout import REST, across, centred, down, inset
from game.render.ratings import (
    gauge,
    habits,
    has_habits,
    levels,
    overall_chip,
    profile_chart,
    rating_groups,
)
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import caption, panel
from game.world.overall import manager_overall, overall, team_overall
from game.world.people import Club, Manager, Player

T = TypeVar("T")
Facts = Sequence[tuple[str, str]]
HEAD = 120
NONE = "–"


def country(code: str) -> str:
    return country_name(code) if code else NONE


def position_name(position: str) -> str:
    names = {
        "PG": _("Point guard"),
        "SG": _("Shooting guard"),
        "SF": _("Small forward"),
        "PF": _("Power forward"),
        "C": pgettext("position", "Centre"),
    }
    return names[position]


def facts(canvas: Canvas, area: FRect, rows: Facts, most: float = 36) -> None:
    """Labels on the left and their values on the right, no more than `most` apart."""
    step = min(area.h / max(len(rows), 1), most)
    for index, (label, value) in enumerate(rows):
        line = FRect(area.x, area.y + index * step, area.w, step)
        if index:
            canvas.box(FRect(line.x, line.y, line.w, 1), theme.ROW, 0)
        needed = min(canvas.measure(value, 14.5), line.w * 0.64)
        words, figure = across(line, REST, needed + 2, gap=8)
        canvas.text(label, words, 14, theme.MUTED)
        canvas.text(value, figure, 14.5, align="right")


def overall_column(player_of: Callable[[T], Player], canvas: Canvas) -> Column[T]:
    def value(row: T) -> float:
        return overall(player_of(row))

    return Column(
        _("OVR"),
        46,
        align="centre",
        order=value,
        paint=lambda area, row: overall_chip(canvas, area, value(row)),
        hint=_("Overall rating"),
    )


def head(
    canvas: Canvas,
    area: FRect,
    emblem: Callable[[FRect], object],
    name: str,
    notes: Sequence[str],
    gauges: Sequence[tuple[str, float]],
) -> FRect:
    """The band across the top of a page. Returns the free room in its middle."""
    canvas.box(area, theme.PANEL, 10)
    inside = inset(area, theme.PAD, 12)
    picture, words, *dials = across(inside, inside.h, REST, *[110] * len(gauges), gap=16)
    emblem(picture)
    title, line = down(centred(words, REST, 68), 42, 26, gap=0)
    used = canvas.text(name, title, 32, bold=True).w
    note = canvas.text(" · ".join(filter(None, notes)), line, 16, theme.MUTED)
    for place, (label, value) in zip(dials, gauges, strict=True):
        gauge(canvas, place, label, value)
    return across(words, max(used, note.w), REST, gap=24)[1]


def club_tag(canvas: Canvas, area: FRect, club: Club) -> None:
    """Its crest and name, up against the right edge."""
    width = min(canvas.measure(team_name(club), 17, True) + 2, area.w - 80)
    if width > 60:
        _gap, words, picture, _edge = across(area, REST, width, 56, 4)
        canvas.text(team_name(club), words, 17, bold=True, align="right")
        crest(canvas, picture, club)


def player_head(canvas: Canvas, area: FRect, player: Player, club: Club | None) -> None:
    notes = (
        position_name(player.position),
        country_name(player.nationality) if player.nationality else "",
        _("Age {age}").format(age=player.age),
        _("{height} cm").format(height=player.height),
        "" if club else _("Free agent"),
    )
    gauges = (_("Overall"), overall(player)), (_("Potential"), player.potential)
    emblem = partial(shirt, canvas, club=club, number=player.number)
    room = head(canvas, area, emblem, player.name, notes, gauges)
    if club:
        club_tag(canvas, room, club)


def seasons(count: int) -> str:
    return ngettext("{count} season", "{count} seasons", count).format(count=count)


def contract_facts(player: Player) -> list[tuple[str, str]]:
    return [
        (_("Contract"), seasons(player.contract_years) if player.team else NONE),
        (_("Wage"), money(player.wage)),
        (_("Club fee"), money(player.club_fee)),
        (_("Citizenship"), country(player.citizenship)),
        (_("National team appearances"), number(player.national_appearances)),
        (_("Still settling in"), _("Yes") if player.new_player else _("No")),
    ]


def player_page(ui: Ui, area: FRect, player: Player, club: Club | None, more: Facts = ()) -> None:
    """`more` is listed under his contract."""
    top, body = down(area, HEAD, REST)
    player_head(ui, top, player, club)
    ratings, chart, contract = across(body, REST, body.w * 0.28, body.w * 0.25)
    rating_groups(ui, panel(ui, ratings), player)
    if has_habits(player):
        chart, bars = down(chart, REST, min(chart.h * 0.34, 200))
        habits(ui, panel(ui, bars, _("Habits")), player)
    profile_chart(ui, panel(ui, chart, _("Profile")), [player])
    facts(ui, panel(ui, contract, _("Details")), [*contract_facts(player), *more])


def team_head(canvas: Canvas, area: FRect, club: Club, note: str, rating: float) -> FRect:
    """Returns the free room in its middle."""
    notes = note, _("National team") if club.national else club.country and country(club.country)
    emblem = partial(crest, canvas, club=club)
    return head(canvas, area, emblem, team_name(club), notes, [(_("Overall"), rating)])


def club_facts(club: Club) -> list[tuple[str, str]]:
    if club.national:
        return [(_("Stadium"), club.stadium or NONE)]
    limit = club.foreigners_allowed
    return [
        (_("Stadium"), club.stadium or NONE),
        (_("Owner"), club.owner or NONE),
        (_("Year established"), str(club.established or NONE)),
        (_("Worth"), money(club.worth)),
        (_("Season budget"), money(club.season_budget)),
        (_("Financial status"), financial_status(club.financial_status)),
        (_("Foreigners allowed"), _("No limit") if limit is None else str(limit)),
    ]


def financial_status(status: str) -> str:
    return {"poor": _("Poor"), "stable": _("Stable"), "rich": _("Rich")}[status]


def club_levels(club: Club) -> list[tuple[str, float]]:
    return [
        (_("Cohesion"), club.cohesion),
        (_("Performance"), club.performance),
        (_("Fan base"), club.fan_base),
        (_("Fan aggression"), club.fan_aggression),
        (_("Facilities"), club.facilities),
        (_("Academy"), club.academy),
        (_("Medical staff"), club.medical_staff),
        (_("Finance staff"), club.finance_staff),
    ]


def roster_columns(canvas: Canvas, wide: bool = True) -> list[Column[Player]]:
    columns = players.squad_columns(players.MAIN_SKILLS + players.MORE_SKILLS * wide)
    columns[3:3] = [
        Column(
            _("Nationality"),
            130,
            lambda p: country(p.nationality),
            order=lambda p: country(p.nationality),
            colour=lambda _p: theme.MUTED,
        ),
        Column(_("Age"), 36, lambda p: str(p.age), "right", lambda p: p.age),
    ]
    wage = Column[Player](_("Wage"), 100, lambda p: money(p.wage), "right", lambda p: p.wage)
    return [*columns, wage, overall_column(lambda player: player, canvas)]


def team_page(
    ui: Ui,
    area: FRect,
    club: Club,
    squad: Sequence[Player],
    manager: Manager | None,
    press: Callable[[Player], object] | None = None,
    note: str = "",
    more: Facts = (),
) -> None:
    """The squad's rows are named "squad/0"... `note` goes under the name, such as its league."""
    top, body = down(area, HEAD, REST)
    room = team_head(ui, top, club, note, team_overall(squad) if squad else 0)
    if manager and room.w > 200:
        label, name = down(centred(room, REST, 46), 20, 26, gap=0)
        ui.text(upper(_("Manager")), label, 11.5, theme.MUTED, True, "right")
        ui.text(manager.name, name, 17, bold=True, align="right")
    left, right = across(body, REST, body.w * 0.27)
    count = ngettext("{count} player", "{count} players", len(squad)).format(count=len(squad))
    best_first = sorted(squad, key=overall, reverse=True)
    table = Table(
        "squad", roster_columns(ui, left.w > 1050), best_first, press, empty=_("No players.")
    )
    table.fill(ui, panel(ui, left, _("Squad"), count).inflate(16, 0), 28, 38)
    listed, bars = [*club_facts(club), *more], club_levels(club)
    share = (right.h - 96) / (len(listed) + len(bars))
    above, below = down(right, min(share, 36) * len(listed) + 56, REST)
    facts(ui, panel(ui, above, _("Details")), listed)
    levels(ui, panel(ui, below), bars)


def manager_levels(manager: Manager) -> list[tuple[str, float]]:
    return [
        (_("Coaching"), manager.coaching),
        (_("Psychology"), manager.psychology),
        (_("Training"), manager.training),
        (_("Youth development"), manager.youth_development),
    ]


def manager_facts(manager: Manager) -> list[tuple[str, str]]:
    return [
        (_("World rank"), number(manager.world_rank) if manager.world_rank else NONE),
        (_("Season score"), number(manager.season_score)),
        (_("Career score"), number(manager.career_score)),
    ]


def portrait(canvas: Canvas, area: FRect, manager: Manager) -> None:
    radius = min(area.size) / 2
    canvas.disc(area.center, radius, theme.RAISED)
    initials = manager.first_name[:1] + manager.last_name[:1]
    canvas.text(upper(initials), area, radius * 0.72, theme.MUTED, True, "centre")


def manager_head(canvas: Canvas, area: FRect, manager: Manager) -> FRect:
    notes = (
        _("Manager"),
        country_name(manager.nationality) if manager.nationality else "",
        _("Age {age}").format(age=manager.age),
    )
    gauges = [(_("Overall"), manager_overall(manager))]
    emblem = partial(portrait, canvas, manager=manager)
    return head(canvas, area, emblem, manager.name, notes, gauges)


def manager_page(
    ui: Ui, area: FRect, manager: Manager, club: Club | None, nation: Club | None
) -> FRect:
    """Returns the room left under it."""
    top, body, rest = down(area, HEAD, 216, REST)
    manager_head(ui, top, manager)
    skills, jobs, standing = across(body, REST, REST, REST)
    levels(ui, panel(ui, skills, _("Ratings")), manager_levels(manager))
    above, below = down(inset(panel(ui, jobs), 0, 4), REST, REST)
    _draw_job(ui, above, _("Club"), club, manager.seasons_at_club)
    _draw_job(ui, below, _("National team"), nation, manager.seasons_with_national_team)
    facts(ui, panel(ui, standing, _("Reputation")), manager_facts(manager))
    return rest


def _draw_job(canvas: Canvas, area: FRect, label: str, club: Club | None, held: int) -> None:
    picture, words = across(area, 68, REST, gap=16)
    title, name, note = down(centred(words, REST, 68), 18, 28, 22, gap=0)
    caption(canvas, label, title)
    if club:
        crest(canvas, picture, club)
        canvas.text(team_name(club), name, theme.HEADING, bold=True)
        canvas.text(seasons(held), note, 14, theme.MUTED)
    else:
        canvas.disc(picture.center, 30, theme.ROW, outline=2)
        canvas.text(NONE, name, theme.HEADING, theme.MUTED)

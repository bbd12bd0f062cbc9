"""The side panel of the browser: the row in hand, at a glance."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.mods.language import _
from game.render import profiles, theme
from game.render.canvas import Canvas
from game.render.crests import crest, shirt, trophy
from game.render.layout import REST, across, centred, down
from game.render.profiles import NONE, country, facts, position_name
from game.render.ratings import levels, overall_chip, profile_chart
from game.render.widgets import caption
from game.scenes.world.directory import Record, name_of
from game.scenes.world.shelves import style_of
from game.scenes.world.workshop import Workshop
from game.world.overall import overall
from game.world.people import Club, League, Manager, Player


def draw_title(
    canvas: Canvas, area: FRect, emblem: Callable[[FRect], object], name: str, note: str
) -> FRect:
    """Returns the room below it."""
    top, rest = down(area, 84, REST, gap=8)
    picture, words = across(top, 72, REST, gap=14)
    emblem(picture)
    title, line = down(centred(words, REST, 52), 30, 22, gap=0)
    canvas.text(name, title, 21, bold=True)
    canvas.text(note, line, 14, theme.MUTED)
    return rest


def _ranking(canvas: Canvas, area: FRect, title: str, rows: Sequence[tuple[str, float]]) -> None:
    head, *places = down(area, 30, *[30] * max(int(area.h / 30) - 1, 0), gap=0)
    caption(canvas, title, head)
    for line, (name, rating) in zip(places, rows, strict=False):
        words, chip = across(line, REST, 44)
        canvas.text(name, words, 14.5)
        overall_chip(canvas, chip, rating)


def preview(canvas: Canvas, area: FRect, shop: Workshop, record: Record) -> None:
    match record:
        case Player():
            _player(canvas, area, shop, record)
        case Club():
            _team(canvas, area, shop, record)
        case Manager():
            _manager(canvas, area, shop, record)
        case League():
            _league(canvas, area, shop, record)


def _player(canvas: Canvas, area: FRect, shop: Workshop, player: Player) -> None:
    club = shop.get(Club, player.team)
    emblem = partial(shirt, canvas, club=club, number=player.number)
    rest = draw_title(canvas, area, emblem, player.name, position_name(player.position))
    chart, listed = down(rest, REST, 6 * 32)
    profile_chart(canvas, chart, [player])
    rows = [
        (_("Team"), name_of(club) if club else _("Free agent")),
        (_("Nationality"), country(player.nationality)),
        (_("Height"), _("{height} cm").format(height=player.height)),
    ]
    facts(canvas, listed, rows + profiles.contract_facts(player)[:3])


def _team(canvas: Canvas, area: FRect, shop: Workshop, club: Club) -> None:
    note = _("National team") if club.national else shop.name(League, club.league)
    rest = draw_title(canvas, area, partial(crest, canvas, club=club), name_of(club), note)
    manager = shop.manager(club)
    rows = [(_("Manager"), manager.name if manager else NONE), *profiles.club_facts(club)[:4]]
    listed, best = down(rest, 32 * len(rows), REST)
    facts(canvas, listed, rows)
    _ranking(canvas, best, _("Best players"), [(p.name, overall(p)) for p in shop.squad(club)])


def _manager(canvas: Canvas, area: FRect, shop: Workshop, manager: Manager) -> None:
    emblem = partial(profiles.portrait, canvas, manager=manager)
    rest = draw_title(canvas, area, emblem, manager.name, country(manager.nationality))
    bars, listed = down(rest, 4 * 34, REST)
    levels(canvas, bars, profiles.manager_levels(manager))
    rows = [
        (_("Club"), shop.name(Club, manager.team) or NONE),
        (_("National team"), shop.name(Club, manager.national_team) or NONE),
    ]
    facts(canvas, listed, rows + profiles.manager_facts(manager), 32)


def league_facts(shop: Workshop, league: League) -> list[tuple[str, str]]:
    rules = shop.desk.config.rules.get(league.rules)
    return [(_("Rules"), _(rules.name) if rules else league.rules), (_("Style"), style_of(league))]


def _league(canvas: Canvas, area: FRect, shop: Workshop, league: League) -> None:
    note = country(league.country) if league.country else ""
    rest = draw_title(canvas, area, partial(trophy, canvas), name_of(league), note)
    listed, best = down(rest, 64, REST)
    facts(canvas, listed, league_facts(shop, league))
    rows = [(name_of(club), shop.overall(club)) for club in shop.members(league)[:20]]
    _ranking(canvas, best, _("Best teams"), rows)

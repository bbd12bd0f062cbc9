"""The band across the top of any record's page or form."""

from functools import partial

from pygame import FRect

from game.mods.language import _
from game.render import profiles
from game.render.canvas import Canvas
from game.render.crests import trophy
from game.scenes.world.directory import Record, name_of
from game.scenes.world.workshop import Workshop
from game.world.people import Club, League, Manager, Player


def draw_head(canvas: Canvas, area: FRect, shop: Workshop, record: Record) -> None:
    match record:
        case Player():
            profiles.player_head(canvas, area, record, shop.get(Club, record.team))
        case Club():
            rating = shop.overall(record) if shop.get(Club, record.id) else 0
            profiles.team_head(canvas, area, record, shop.name(League, record.league), rating)
        case Manager():
            room = profiles.manager_head(canvas, area, record)
            if club := shop.get(Club, record.team or record.national_team):
                profiles.club_tag(canvas, room, club)
        case League():
            notes = _("League"), profiles.country(record.country) if record.country else ""
            gauges = [(_("Overall"), shop.overall(record))]
            profiles.head(canvas, area, partial(trophy, canvas), name_of(record), notes, gauges)

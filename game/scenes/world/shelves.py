"""The browser's tabs for players, teams, managers and leagues: their columns and filters."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.mods.language import _, money, team_name
from game.mods.schema.vocabulary import Rating
from game.render import players, theme
from game.render.canvas import Canvas
from game.render.crests import crest
from game.render.fields import picker
from game.render.layout import REST, across
from game.render.profiles import NONE, position_name
from game.render.ratings import BEST, colour_of, grouped_ratings, overall_chip
from game.render.table import Column, choice, dropdown
from game.render.ui import Ui
from game.scenes.world.directory import name_of
from game.scenes.world.shelf import Shelf
from game.scenes.world.values import style_name, written
from game.scenes.world.workshop import Workshop
from game.world.attributes import ATTRIBUTES
from game.world.overall import manager_overall, overall
from game.world.people import POSITIONS, Club, League, Manager, Player


def draw_team(canvas: Canvas, area: FRect, club: Club | None, otherwise: str = NONE) -> None:
    picture, words = across(area, 24, REST, gap=8)
    if club:
        crest(canvas, picture, club)
    ink = theme.TEXT if club else theme.MUTED
    canvas.text(team_name(club) if club else otherwise, words, 14.5, ink)


def column(
    shop: Workshop, kind: type[Any], name: str, width: float, title: str = ""
) -> Column[Any]:
    """Of any attribute."""
    attribute = ATTRIBUTES[kind][name]
    figure = attribute.sort in ("number", "money")

    def ink(record: Any) -> theme.Colour:
        if figure and (attribute.low, attribute.high) == (1, BEST):
            return colour_of(name, attribute.of(record))
        return theme.TEXT if figure else theme.MUTED

    return Column(
        title or _(attribute.label),
        width,
        lambda record: written(shop, attribute, attribute.of(record)),
        "right" if figure else "left",
        colour=ink,
        hint=_(attribute.label),
        key=name,
    )


def name_column() -> Column[Any]:
    return Column(_("Name"), REST, name_of, key="name")


def rating_column(
    canvas: Canvas, rating: Callable[[Any], float], key: str = "overall"
) -> Column[Any]:
    def paint(area: FRect, record: Any) -> None:
        overall_chip(canvas, area, rating(record))

    return Column(_("OVR"), 60, align="centre", paint=paint, hint=_("Overall rating"), key=key)


def team_column(
    shop: Workshop, canvas: Canvas, title: str, name: str, width: float, otherwise: str = NONE
) -> Column[Any]:
    def paint(area: FRect, person: Player | Manager) -> None:
        draw_team(canvas, area, shop.get(Club, getattr(person, name)), otherwise)

    return Column(title, width, paint=paint, key=name)


def _headings() -> dict[str, str]:
    return {str(rating): short for rating, (short, _name) in players.skills().items()} | {
        "potential": _("POT"),
        Rating.FORM: _("FRM"),
        Rating.EXPERIENCE: _("EXP"),
        Rating.MORALE: _("MOR"),
        Rating.TEMPERAMENT: _("TMP"),
        Rating.INJURY_RISK: _("INJ"),
    }


class Players(Shelf[Player]):
    kind = Player
    view = ""  # the group of ratings on show, if any

    def columns(self, ui: Ui) -> list[Column[Player]]:
        of = partial(column, self.shop, Player)
        if shown := grouped_ratings().get(self.view):
            headings = _headings()
            figures = [of(n, 46, headings[n]) if n in headings else of(n, 110) for n in shown]
        else:
            figures = [
                of("nationality", 150),
                of("height", 40, _("CM")),
                of("wage", 104),
                of("club_fee", 108),
                of("potential", 44, _("POT")),
            ]
        return [
            name_column(),
            team_column(self.shop, ui, _("Team"), "team", 230, _("Free agent")),
            of("age", 40),
            Column("", 6),
            Column(_("Pos"), 40, lambda player: player.position, key="position"),
            *figures,
            rating_column(ui, overall),
        ]

    def draw_views(self, ui: Ui, area: FRect) -> None:
        views = {"": _("Overview")} | {group: _(group) for group in grouped_ratings()}
        choice(ui, "view", area, views, self.view, partial(setattr, self, "view"))

    def draw_filters(self, ui: Ui, area: FRect) -> None:
        league, team, nation, position, more = across(area, REST, REST, REST, 170, 150, gap=8)
        self.filter_picker(ui, league, "league", _("Any league"), self.shop.leagues())
        draw_team_filter(self, ui, team, _("Free agents"))
        self.filter_picker(ui, nation, "nationality", _("Any country"), self.shop.countries())
        positions = {key: position_name(key) for key in POSITIONS}
        self.filter_picker(ui, position, "position", _("Any position"), positions)
        self.draw_more(ui, more)


def draw_team_filter(shelf: Shelf[Any], ui: Ui, area: FRect, without: str) -> None:
    """`without` names those who have no team."""
    shop, chosen = shelf.shop, shelf.filters.get("team")
    first: dict[Any, str] = {None: _("Any team"), "": without}
    picker(
        ui,
        "filter.team",
        area,
        lambda: first | shop.teams(national=False),
        chosen,
        partial(shelf.set_filter, "team"),
        lambda: dict[Any, str](shop.team_notes()),
        label=first.get(chosen) or shop.name(Club, str(chosen)),
        ink=theme.MUTED if chosen is None else theme.AMBER,
    )


class Teams(Shelf[Club]):
    kind = Club

    def columns(self, ui: Ui) -> list[Column[Club]]:
        of = partial(column, self.shop, Club)
        league = of("league", 210)

        def plays_in(club: Club) -> str:
            return _("National team") if club.national else self.shop.name(League, club.league)

        def budget(club: Club) -> str:
            return NONE if club.national else money(club.season_budget)

        return [
            Column(_("Name"), REST, paint=partial(draw_team, ui), key="name"),
            replace(league, text=plays_in),
            of("country", 150),
            replace(of("season_budget", 120), text=budget),
            of("fan_base", 84),
            of("facilities", 120),
            rating_column(ui, self.shop.overall),
        ]

    def draw_filters(self, ui: Ui, area: FRect) -> None:
        sort, league, country, more = across(area, REST, REST, REST, 150, gap=8)
        sorts = {None: _("Clubs and countries"), False: _("Clubs"), True: _("National teams")}
        chosen = self.filters.get("national")
        ink = theme.MUTED if chosen is None else theme.AMBER
        pick = partial(self.set_filter, "national")
        dropdown(ui, "filter.national", sort, sorts, chosen, pick, ink=ink)
        self.filter_picker(ui, league, "league", _("Any league"), self.shop.leagues())
        self.filter_picker(ui, country, "country", _("Any country"), self.shop.countries())
        self.draw_more(ui, more)


class Managers(Shelf[Manager]):
    kind = Manager

    def columns(self, ui: Ui) -> list[Column[Manager]]:
        of = partial(column, self.shop, Manager)
        return [
            name_column(),
            team_column(self.shop, ui, _("Club"), "team", 230),
            team_column(self.shop, ui, _("National team"), "national_team", 160),
            of("nationality", 130),
            of("age", 40),
            of("coaching", 104),
            of("career_score", 120),
            rating_column(ui, manager_overall),
        ]

    def draw_filters(self, ui: Ui, area: FRect) -> None:
        league, team, nation, more = across(area, REST, REST, REST, 150, gap=8)
        self.filter_picker(ui, league, "league", _("Any league"), self.shop.leagues())
        draw_team_filter(self, ui, team, _("Without a club"))
        self.filter_picker(ui, nation, "nationality", _("Any country"), self.shop.countries())
        self.draw_more(ui, more)


class Leagues(Shelf[League]):
    kind = League

    def columns(self, ui: Ui) -> list[Column[League]]:
        shop, of = self.shop, partial(column, self.shop, League)
        return [
            name_column(),
            of("country", 200),
            of("rules", 120),
            replace(of("style", 160), text=style_of),
            Column(_("Teams"), 60, lambda league: str(len(shop.members(league))), "right"),
            rating_column(ui, shop.overall),
        ]

    def draw_filters(self, ui: Ui, area: FRect) -> None:
        country, _rest = across(area, 300, REST)
        self.filter_picker(ui, country, "country", _("Any country"), self.shop.countries())


def style_of(league: League) -> str:
    return _("Fitted on import") if league.own_style else style_name(league.style)

"""A world's competitions: the browser's tab for them, and their page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from game.career.competitions import charters
from game.career.competitions.views import stage_name
from game.mods.language import N_, _, day, ngettext
from game.mods.schema.competitions import FIRST_MONTH, Competition, Stage, in_season
from game.render import theme
from game.render.canvas import Canvas
from game.render.crests import trophy
from game.render.layout import REST, across, centred, down, inset
from game.render.profiles import HEAD, NONE, facts, head
from game.render.table import Column, Sort, Table, dropdown
from game.render.ui import Ui
from game.render.widgets import caption, panel
from game.scenes.world.previews import draw_title
from game.scenes.world.shelf import Shelf
from game.scenes.world.values import style_name
from game.scenes.world.workshop import Workshop
from game.world.people import Club, League
from game.world.spelling import plain

KINDS = {
    "league": N_("League"),
    "cup": N_("Cup"),
    "international": N_("International"),
    "nations": N_("National teams"),
}
REGIONS = {
    "africa": N_("Africa"),
    "asia": N_("Asia"),
    "europe": N_("Europe"),
    "north_america": N_("North America"),
    "central_america": N_("Central America"),
    "south_america": N_("South America"),
    "oceania": N_("Oceania"),
}


@dataclass(frozen=True)
class Entry:
    id: str
    definition: Competition

    @property
    def name(self) -> str:
        return _(self.definition.name)


@dataclass(frozen=True)
class Source:
    """One line of who takes part. `field` is the part of the definition that it comes from."""

    field: str
    key: str
    name: str
    note: str


def kind_of(shop: Workshop, entry: Entry) -> str:
    return charters.kind_of(entry.id, entry.definition, shop.headings())


def stages_of(shop: Workshop, competition: Competition) -> dict[str, Stage]:
    return competition.stages or shop.desk.config.competitions.formats.get(competition.format, {})


def day_name(month_and_day: str) -> str:
    return day(in_season(month_and_day), "MMMd")


def span(dates: Sequence[str]) -> str:
    return " – ".join(map(day_name, dates))


def how_often(competition: Competition) -> str:
    count = competition.every
    if count == 1:
        return _("Every season")
    return ngettext("Every {count} season", "Every {count} seasons", count).format(count=count)


def places(count: int | str) -> str:
    if isinstance(count, str):
        return _("All teams")
    return ngettext("{count} team", "{count} teams", count).format(count=count)


def describe(stage: Stage) -> str:
    parts = [places(stage.teams or "all")]
    if stage.kind == "groups":
        parts.append(_("Groups of {count}").format(count=stage.group_size))
    if stage.kind == "round_robin" and stage.games:
        games = ngettext("{count} game each", "{count} games each", stage.games)
        parts.append(games.format(count=stage.games))
    elif stage.kind in ("round_robin", "groups"):
        meetings = ngettext("{count} meeting", "{count} meetings", stage.meetings)
        parts.append(meetings.format(count=stage.meetings))
    if stage.kind == "series":
        parts.append(_("Best of {games}").format(games=", ".join(map(str, stage.best_of))))
    ties = stage.kind in ("knock_out", "series")
    marks = {
        _("Two legs"): stage.kind == "knock_out" and stage.legs == 2,
        _("Drawn by lot"): ties and stage.open_draw,
        _("Match for third place"): ties and stage.third_place,
        _("By conference"): stage.by_conference,
        _("Neutral court"): stage.neutral,
    }
    return " · ".join(parts + [mark for mark, holds in marks.items() if holds])


def sources(shop: Workshop, competition: Competition) -> list[Source]:
    def name(key: str) -> str:
        return _(found.name) if (found := shop.competitions().get(key)) else key

    own = competition
    return [
        *(Source("entrants", key, name(key), places(n)) for key, n in own.entrants.items()),
        *(Source("regions", key, _(REGIONS[key]), places(n)) for key, n in own.regions.items()),
        *(Source("teams", key, shop.name(Club, key), _("Invited")) for key in own.teams),
        *(Source("not_in", key, name(key), _("Its teams are left out")) for key in own.not_in),
    ]


def source_columns() -> list[Column[Source]]:
    return [
        Column("", REST, lambda source: source.name),
        Column("", 190, lambda source: source.note, "right", colour=lambda _source: theme.MUTED),
    ]


def draw_season(canvas: Canvas, area: FRect, dates: Sequence[str], months: bool = False) -> None:
    """Its days as a stretch of the season."""
    first = in_season(f"{FIRST_MONTH}-01")

    def x(when: date) -> float:
        return area.x + area.w * (when - first).days / 365

    start, end = (x(in_season(each)) for each in dates)
    track = centred(area, REST, 8)
    canvas.box(track, theme.RAISED, 4)
    canvas.box(FRect(start, track.y, max(end - start, 8), track.h), theme.AMBER, 4)
    for month in range(1, 13) if months else ():
        when = in_season(f"{month}-01")
        place = FRect(x(when), track.bottom + 6, area.w / 12, 18)
        canvas.text(day(when, "MMM"), place, 12, theme.MUTED, align="centre")


class Competitions(Shelf[Entry]):
    kind = Entry
    sort = Sort("prestige", falling=True)

    def _find(self) -> list[Entry]:
        orders: dict[str, Callable[[Entry], Any]] = {
            "name": lambda entry: plain(entry.name),
            "kind": partial(kind_of, self.shop),
            "dates": lambda entry: in_season(entry.definition.dates[0]),
            "every": lambda entry: entry.definition.every,
            "prestige": lambda entry: entry.definition.prestige,
        }
        found = (
            entry
            for entry in (Entry(*item) for item in sorted(self.shop.competitions().items()))
            if all(plain(word) in plain(entry.name) for word in self.text.split())
            and self.filters.get("kind") in (None, kind_of(self.shop, entry))
        )
        return sorted(found, key=orders[self.sort.key], reverse=self.sort.falling)

    def found_ids(self) -> list[str]:
        return [entry.id for entry in self.rows]

    def existing_ids(self) -> list[str]:
        return list(self.shop.competitions())

    def columns(self, ui: Ui) -> list[Column[Entry]]:
        def muted(
            title: str, width: float, text: Callable[[Entry], str], key: str
        ) -> Column[Entry]:
            return Column(title, width, text, colour=lambda _entry: theme.MUTED, key=key)

        return [
            Column(_("Name"), REST, lambda entry: entry.name, key="name"),
            muted(_("Type"), 150, lambda entry: _(KINDS[kind_of(self.shop, entry)]), "kind"),
            muted(_("Held"), 150, lambda entry: how_often(entry.definition), "every"),
            muted(_("Dates"), 160, lambda entry: span(entry.definition.dates), "dates"),
            Column("", 200, paint=lambda at, entry: draw_season(ui, at, entry.definition.dates)),
            Column(
                _("Prestige"), 90, lambda e: str(e.definition.prestige), "right", key="prestige"
            ),
        ]

    def draw_filters(self, ui: Ui, area: FRect) -> None:
        kinds = {None: _("Any type")} | {key: _(label) for key, label in KINDS.items()}
        chosen, pick = self.filters.get("kind"), partial(self.set_filter, "kind")
        ink = theme.AMBER if chosen else theme.MUTED
        dropdown(ui, "filter.kind", across(area, 300, REST)[0], kinds, chosen, pick, ink=ink)


def _facts(shop: Workshop, own: Competition) -> list[tuple[str, str]]:
    rows = [
        (_("Dates"), span(own.dates)),
        (_("Held"), how_often(own)),
        (_("Prestige"), str(own.prestige)),
    ]
    if rules := shop.desk.config.rules.get(own.rules):
        rows.append((_("Rules"), _(rules.name)))
    if own.style:
        rows.append((_("Style"), style_name(own.style)))
    if own.relegates_to:
        rows.append((_("League below"), shop.name(League, own.relegates_to)))
        rows.append((_("Relegated"), places(own.relegated)))
    return rows


def draw_stage(canvas: Canvas, area: FRect, number: int, stage: Stage) -> None:
    mark, words = across(area, 30, REST)
    canvas.disc(mark.center, 14, theme.RAISED)
    canvas.text(str(number), mark, 14, theme.AMBER, True, "centre")
    name, line = down(centred(words, REST, 42), 22, 20, gap=0)
    canvas.text(stage_name(stage), name, bold=True)
    canvas.text(describe(stage), line, theme.SMALL, theme.MUTED)


def _draw_stages(canvas: Canvas, area: FRect, stages: dict[str, Stage], most: float) -> None:
    step = min(area.h / max(len(stages), 1), most)
    for index, stage in enumerate(stages.values()):
        line = FRect(area.x, area.y + index * step, area.w, step)
        if index:
            canvas.box(FRect(line.x + 14, line.centery - step + 14, 2, step - 28), theme.RAISED, 0)
        draw_stage(canvas, line, index + 1, stage)


def preview_competition(canvas: Canvas, area: FRect, shop: Workshop, entry: Entry) -> None:
    note, rows = _(KINDS[kind_of(shop, entry)]), _facts(shop, entry.definition)
    rest = draw_title(canvas, area, partial(trophy, canvas), entry.name, note)
    listed, title, stages = down(rest, 32 * len(rows), 30, REST, gap=6)
    facts(canvas, listed, rows)
    caption(canvas, _("Stages"), title)
    _draw_stages(canvas, stages, stages_of(shop, entry.definition), 56)


def draw_competition(
    ui: Ui, area: FRect, shop: Workshop, entry: Entry, follow: Callable[[type[Any], str], object]
) -> None:
    """`follow` opens the page of a team or another competition."""
    own, league = entry.definition, shop.get(League, entry.id)
    top, season, body = down(area, HEAD, 76, REST)
    notes = _(KINDS[kind_of(shop, entry)]), span(own.dates)
    head(ui, top, partial(trophy, ui), entry.name, notes, ())
    draw_season(ui, inset(panel(ui, season), 4, 0).move(0, -10), own.dates, months=True)
    stages, entrants, details = across(body, REST, REST, REST)
    _draw_stages(ui, panel(ui, stages, _("Stages")), stages_of(shop, own), 76)
    members = shop.members(league) if league else []
    rows = [Source("teams", club.id, shop.name(Club, club.id), "") for club in members]

    def press(source: Source) -> None:
        if source.field != "regions":
            follow(Club if source.field == "teams" else Entry, source.key)

    listed = Table(
        "sources", source_columns(), rows + sources(shop, own), press, empty=_("No teams.")
    )
    listed.draw(ui, panel(ui, entrants, _("Entrants")).inflate(16, 0))
    told = _facts(shop, own)
    above, below = down(details, 36 * len(told) + 56, REST)
    facts(ui, panel(ui, above, _("Details")), told)
    onward = [
        Source("entrants", key, _(other.name), places(other.entrants[entry.id]))
        for key, other in shop.competitions().items()
        if entry.id in other.entrants
    ]
    table = Table("onward", source_columns(), onward, press, empty=NONE)
    table.draw(ui, panel(ui, below, _("Sends teams to")).inflate(16, 0))

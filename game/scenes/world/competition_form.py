"""The form for a competition: its details, who takes part, and its stages."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

from pygame import FRect

from game.mods.language import _, day
from game.mods.schema.competitions import Competition, Weekday
from game.render import theme
from game.render.fields import number_field, open_picker, picker
from game.render.layout import REST, across, down
from game.render.profiles import NONE
from game.render.table import Column, Table, dropdown, open_menu
from game.render.ui import Control, Ui
from game.render.widgets import Button, button, button_row, lit, panel, segments, text_field
from game.scenes.page import footer, page
from game.scenes.stage import Scene
from game.scenes.world.competition_draft import A_MONDAY, Draft, day_picker
from game.scenes.world.competition_stages import StagesPanel
from game.scenes.world.competitions import REGIONS, Source, source_columns, sources
from game.scenes.world.conferences import ConferencesScene
from game.scenes.world.directory import by_name
from game.scenes.world.rows import labelled, leave_form, lines
from game.scenes.world.shelves import draw_team
from game.scenes.world.values import style_name
from game.scenes.world.workshop import Workshop

_MOST_PLACES = 1000


class CompetitionForm(Scene):
    holds_work = True

    def __init__(
        self,
        shop: Workshop,
        key: str,
        competition: Competition,
        show: Callable[[str], object] | None = None,
    ) -> None:
        """With no `key` it is a new one, and `show` is given its id."""
        super().__init__()
        self.shop, self.draft, self.show = shop, Draft(shop, key, competition), show
        self.stages = StagesPanel(self.draft, self.ui)
        self.ui.focus = "name"
        self.source = 0  # the line of the entrants that is in hand

    def _saved(self) -> None:
        self.close()
        if self.show:
            self.show(self.draft.key)

    def draw(self, ui: Ui) -> None:
        draft = self.draft
        title = _("Edit") if draft.key else _("New competition")
        body, checks = down(page(ui, title, _(draft.now.name)), REST, 44)
        details, entrants, stages = across(body, 480, REST, 560)
        self._draw_details(ui, panel(ui, details, _("Details")))
        self._draw_entrants(ui, panel(ui, entrants, _("Entrants")))
        self.stages.draw(ui, stages)
        ink = theme.RED if draft.problems else theme.GREEN
        ui.text(next(iter(draft.problems), _("No problems found.")), panel(ui, checks), colour=ink)
        ready = not draft.problems and (draft.unsaved or not draft.key)
        save = partial(draft.save, self.stage, self._saved) if ready else None
        footer(
            ui,
            _("New careers in this world will play it this way"),
            Button("back", _("Cancel"), lambda: leave_form(self, draft.unsaved), "escape"),
            Button("save", _("Save"), save, "ctrl+s", primary=True),
        )

    # Details

    def _draw_details(self, ui: Ui, area: FRect) -> None:
        draft, now, rows = self.draft, self.draft.now, lines(area, 46)
        config = self.shop.desk.config

        def place(label: str, field: str) -> FRect:
            return labelled(ui, next(rows), label, draft.differs(field), share=0.64)

        def setter(field: str) -> Any:
            return partial(draft.set, field)

        def figure(label: str, field: str, low: int, high: int, hint: str) -> None:
            value = getattr(now, field)
            number_field(ui, field, place(label, field), value, setter(field), low, high, hint=hint)

        name = place(_("Name"), "name")
        text_field(ui, "name", name, now.name, setter("name"), limit=80, select=True)
        if not draft.is_league:
            sides = {False: _("Clubs"), True: _("National teams")}
            segments(ui, "for", place(_("Type"), "national"), sides, now.national, draft.set_sides)
        first, last = now.dates
        dates = setter("dates")
        day_picker(ui, "first", place(_("First day"), "dates"), first, lambda d: dates((d, last)))
        day_picker(ui, "last", place(_("Last day"), "dates"), last, lambda d: dates((first, d)))
        self._draw_weekdays(ui, place(_("Match days"), "days"))
        figure(_("Seasons apart"), "every", 1, 10, _("Seasons from one edition to the next."))
        if now.every > 1:
            figure(_("Year"), "year", 0, 9999, _("A year in which one of those seasons begins."))
        figure(_("Prestige"), "prestige", 1, 100, _("What doing well in it is worth to a manager."))
        usual = {"": _("Default")}
        rules = usual | {key: _(book.name) for key, book in config.rules.items()}
        dropdown(ui, "rules", place(_("Rules"), "rules"), rules, now.rules, setter("rules"))
        styles = usual | {key: style_name(key) for key in config.styles}
        dropdown(ui, "style", place(_("Style"), "style"), styles, now.style, setter("style"))
        if draft.is_league:
            below, leagues = place(_("League below"), "relegates_to"), self.shop.leagues()
            picker(
                ui, "below", below, {"": NONE} | leagues, now.relegates_to, setter("relegates_to")
            )
            if now.relegates_to:
                figure(_("Relegated"), "relegated", 0, 20, _("How many clubs change places."))
            names = ", ".join(map(_, now.conferences)) or NONE
            spec = Button("conferences", names, lambda: self.stage.push(ConferencesScene(draft)))
            button(ui, place(_("Conferences"), "conferences"), spec, theme.RAISED)

    def _draw_weekdays(self, ui: Ui, area: FRect) -> None:
        week, chosen = get_args(Weekday), set(self.draft.now.days)
        hint = _("The days of the week that it prefers. With none, any day will do.")
        for index, cell in enumerate(across(area, *[REST] * len(week), gap=3)):
            others = tuple(name for name in week if name in chosen ^ {week[index]})
            press = partial(self.draft.set, "days", others)
            hovered = ui.add(Control(f"days/{week[index]}", cell, press, hint))
            on = week[index] in chosen
            ui.box(cell, lit(theme.CHOSEN if on else theme.BACKGROUND, hovered), 6)
            name = day(A_MONDAY.replace(day=A_MONDAY.day + index), "E")
            ui.text(name, cell, 12.5, theme.WHITE if on else theme.MUTED, on, "centre")

    # Entrants

    def _add(self, field: str, key: str) -> None:
        held = getattr(self.draft.now, field)
        more = {key: "all"} | held if isinstance(held, dict) else tuple(dict.fromkeys((*held, key)))
        self.draft.set(field, more)
        listed = [(source.field, source.key) for source in sources(self.shop, self.draft.now)]
        self.source = listed.index((field, key))
        self.ui.focus = f"sources/{self.source}"

    def _remove(self, source: Source) -> None:
        held = getattr(self.draft.now, source.field)
        keys = tuple(key for key in held if key != source.key)
        self.draft.set(source.field, {k: held[k] for k in keys} if isinstance(held, dict) else keys)

    def _ask_what_to_add(self, anchor: FRect) -> None:
        shop, now = self.shop, self.draft.now
        others = by_name(
            {
                key: _(other.name)
                for key, other in shop.competitions().items()
                if other.national == now.national and key != self.draft.key
            }
        )
        kinds = {"entrants": _("The best of a league or competition")}
        if now.national:
            kinds["regions"] = _("The strongest of a region")
        kinds["teams"] = _("One team, always invited")
        kinds["not_in"] = _("Leave out the teams of another competition")

        def ask(field: str) -> None:
            regions = {key: _(name) for key, name in REGIONS.items()}
            options = {"regions": regions, "teams": shop.teams(now.national)}.get(field, others)
            notes = shop.team_notes() if field == "teams" else None
            open_picker(self.ui, anchor, options, None, partial(self._add, field), notes)

        open_menu(self.ui, anchor, kinds, None, ask)

    def _draw_entrants(self, ui: Ui, area: FRect) -> None:
        if self.draft.is_league:
            words = _("The clubs of its league take part. Move clubs there from the Teams tab.")
            above, rows = down(area, 48, REST)
            ui.paragraph(words, above, colour=theme.MUTED)
            clubs = self.shop.members(self.shop.headings()[self.draft.key])
            Table("clubs", [Column("", REST, paint=partial(draw_team, ui))], clubs).draw(
                ui, rows.inflate(16, 0)
            )
            return
        listed = sources(self.shop, self.draft.now)
        rows, count, foot = down(area, REST, 36, 36)
        self.source = min(self.source, len(listed) - 1)
        source = listed[self.source] if listed else None
        Table(
            "sources",
            source_columns(),
            listed,
            lambda row: setattr(self, "source", listed.index(row)),
            chosen=lambda row: row == source,
            empty=_("No teams."),
        ).draw(ui, rows.inflate(16, 0))
        if source and source.field in ("entrants", "regions"):
            self._draw_places(ui, count, source)
        button_row(
            ui,
            foot,
            Button("add", _("Add"), partial(self._ask_what_to_add, foot)),
            Button("remove", _("Remove"), partial(self._remove, source) if source else None),
        )

    def _draw_places(self, ui: Ui, area: FRect, source: Source) -> None:
        held = getattr(self.draft.now, source.field)
        number_field(
            ui,
            "places",
            labelled(ui, area, source.name, share=0.45),
            0 if held[source.key] == "all" else held[source.key],
            lambda count: self.draft.set(source.field, held | {source.key: count or "all"}),
            0,
            _MOST_PLACES,
            show=lambda _count: source.note,
        )

"""A competition while it is being edited: checked at every change, and stored in the world."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import Any

from pydantic import ValidationError
from pygame import FRect

from game.career.career import FIRST_SEASON
from game.mods.language import _
from game.mods.schema.competitions import FIRST_MONTH, Competition, faults_of, in_season
from game.render.fields import picker
from game.render.ui import Action, Ui
from game.scenes.stage import Stage
from game.scenes.world.competitions import day_name
from game.scenes.world.workshop import Workshop, blank_competition
from game.world.edits import Editor
from game.world.people import League, OwnCompetition
from game.world.spelling import slug, unused

A_MONDAY = date(2024, 1, 1)


def starter() -> Competition:
    return blank_competition(_("New cup"))


def copy_of(shop: Workshop, key: str) -> Competition:
    """A league's copy is a second competition for the same clubs."""
    original = shop.competitions()[key]
    changes: dict[str, Any] = {"name": _("Copy of {name}").format(name=_(original.name))[:80]}
    if shop.get(League, key):
        changes |= {"entrants": {key: "all"}, "relegates_to": "", "conferences": {}}
    return original.model_copy(update=changes)


def remove(editor: Editor, keys: list[str]) -> None:
    """A league is left with the usual championship."""
    editor.put(*(OwnCompetition(key, None) for key in keys))


def day_picker(ui: Ui, name: str, area: FRect, chosen: str, pick: Callable[[str], object]) -> None:
    def days() -> dict[str, str]:
        first = in_season(f"{FIRST_MONTH}-01")
        keys = (f"{first + timedelta(count):%m-%d}" for count in range(365))
        return {key: day_name(key) for key in keys}

    picker(ui, name, area, days, chosen, pick, label=day_name(chosen))


class Draft:
    def __init__(self, shop: Workshop, key: str, competition: Competition) -> None:
        self.shop, self.key = shop, key
        self.saved = self.now = competition
        self.is_league = bool(shop.get(League, key))
        self.problems = list(self._problems())

    @property
    def unsaved(self) -> bool:
        return self.now != self.saved

    def differs(self, field: str) -> bool:
        return bool(getattr(self.now, field) != getattr(self.saved, field))

    def set(self, field: str, value: Any) -> None:
        changes = {field: value}
        if field == "every" and not self.now.year:
            changes["year"] = FIRST_SEASON
        self.change(**changes)

    def set_sides(self, national: bool) -> None:
        """Clubs and national teams have neither entrants nor days in common."""
        if national != self.now.national:
            window = self.shop.desk.config.competitions.calendar.windows[0]
            dates = window if national else starter().dates
            self.change(
                national=national, dates=dates, entrants={}, regions={}, teams=(), not_in=()
            )

    def change(self, **changes: Any) -> None:
        self.now = self.now.model_copy(update=changes)
        self.problems = list(self._problems())

    def _problems(self) -> Iterator[str]:
        now, shop = self.now, self.shop
        if not now.name.strip():
            yield _("It needs a name.")
        try:
            Competition.model_validate(now.model_dump())
        except ValidationError as error:
            yield from (str(e.get("ctx", {}).get("error", e["msg"])) for e in error.errors())
            return
        known = shop.desk.config.competitions.all | shop.competitions()
        yield from (
            fault.cause for fault in faults_of(now, self.key or "?", shop.desk.config, known)
        )
        if not (self.is_league or now.entrants or now.regions or len(now.teams) > 1):
            yield _("Nobody takes part yet. Add entrants.")

    def save(self, stage: Stage, then: Action) -> None:
        def put(editor: Editor) -> None:
            key = self.key or self._new_key()
            editor.put(OwnCompetition(key, self.now.model_dump(mode="json", exclude_defaults=True)))
            self.key = key

        label = _("Changed {name}") if self.key else _("Added {name}")
        self.shop.edit(stage, label.format(name=_(self.now.name)), put, then=then)

    def _new_key(self) -> str:
        shop = self.shop
        taken = {*shop.leagues(), *shop.desk.config.competitions.all, *shop.world.competitions}
        return unused(slug(self.now.name)[:60] or "cup", taken)

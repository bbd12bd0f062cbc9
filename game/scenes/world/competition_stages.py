"""The part of a competition's form that lists its stages and edits the one in hand."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

from pygame import FRect

from game.career.competitions.views import KINDS, stage_name
from game.mods.language import _
from game.mods.schema.competitions import Stage
from game.render.fields import number_field
from game.render.layout import REST, across, down
from game.render.table import Column, Table, dropdown, open_menu
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel, text_field
from game.scenes.world.competition_draft import Draft, day_picker
from game.scenes.world.competitions import describe, draw_stage, places, stages_of
from game.scenes.world.rows import labelled, lines, toggle

_MOST_STAGES = 12
_LAST_ROUNDS = 3  # whose lengths the form sets; earlier rounds are like the first of them


class StagesPanel:
    def __init__(self, draft: Draft, ui: Ui) -> None:
        self.draft, self.ui = draft, ui
        self.place = 0

    @property
    def listed(self) -> list[tuple[str, Stage]]:
        return list(stages_of(self.draft.shop, self.draft.now).items())

    def _keep(self, stages: list[tuple[str, Stage]], place: int) -> None:
        self.draft.change(stages=dict(stages), format="")
        self.place = place

    def _set(self, field: str, value: Any) -> None:
        stages = self.listed
        key, stage = stages[self.place]
        stages[self.place] = key, stage.model_copy(update={field: value})
        self._keep(stages, self.place)

    def _add(self, kind: Any) -> None:
        stages = self.listed
        key = next(name for n in count(1) if (name := f"stage-{n}") not in dict(stages))
        self._keep([*stages, (key, Stage(kind=kind, teams=8 if stages else 0))], len(stages))
        self.ui.focus = f"stages/{self.place}"

    def _remove(self) -> None:
        stages = self.listed
        del stages[self.place]
        self._keep(stages, max(self.place - 1, 0))

    def _move_up(self) -> None:
        stages = self.listed
        stages.insert(self.place - 1, stages.pop(self.place))
        self._keep(stages, self.place - 1)

    def _use_format(self, key: str) -> None:
        self.draft.change(stages={}, format=key)
        self.place = 0

    def draw(self, ui: Ui, area: FRect) -> None:
        upper, lower = down(area, 304, REST)
        rows, foot = down(panel(ui, upper, _("Stages")), REST, 36, gap=6)
        stages = [stage for _key, stage in self.listed]
        Table[int](
            "stages",
            [Column("", REST, paint=lambda at, i: draw_stage(ui, at, i + 1, stages[i]))],
            range(len(stages)),
            partial(setattr, self, "place"),
            chosen=lambda index: index == self.place,
            row_height=51,
        ).draw(ui, rows.inflate(16, 0))
        self._draw_buttons(ui, foot, len(stages))
        if stages:
            self._draw_stage(ui, panel(ui, lower), stages[self.place])

    def _draw_buttons(self, ui: Ui, area: FRect, stages: int) -> None:
        formats = self.draft.shop.desk.config.competitions.formats
        shapes = {key: " › ".join(map(_outline, each.values())) for key, each in formats.items()}
        hints = {key: " › ".join(map(describe, each.values())) for key, each in formats.items()}
        add = partial(open_menu, ui, area, _kinds(), None, self._add)
        ready = partial(open_menu, ui, area, shapes, self.draft.now.format, self._use_format, hints)
        button_row(
            ui,
            area,
            Button("stage.add", _("Add"), add if stages < _MOST_STAGES else None),
            Button("stage.remove", _("Remove"), self._remove if stages > 1 else None),
            Button("stage.up", _("Move up"), self._move_up if self.place else None),
            Button("stage.format", _("Ready-made formats"), ready),
        )

    def _draw_stage(self, ui: Ui, area: FRect, stage: Stage) -> None:
        rows = lines(area, 41)

        def figure(
            line: FRect, label: str, field: str, low: int, high: int, zero: str = ""
        ) -> None:
            place, value, change = (
                labelled(ui, line, label),
                getattr(stage, field),
                partial(self._set, field),
            )
            number_field(ui, field, place, value, change, low, high, show=lambda n: str(n or zero))

        kind, name = across(next(rows), REST, REST)
        dropdown(ui, "stage.kind", kind, _kinds(), stage.kind, partial(self._set, "kind"))
        rename = partial(self._set, "name")
        text_field(ui, "stage.name", name, stage.name, rename, _("Name"), limit=80)
        figure(next(rows), _("Teams"), "teams", 0, 1000, places("all"))
        if stage.kind in ("round_robin", "groups"):
            figure(next(rows), _("Meetings"), "meetings", 1, 8)
        if stage.kind == "round_robin":
            figure(next(rows), _("Games for each team"), "games", 0, 200, _("Default"))
        if stage.kind == "groups":
            figure(next(rows), _("Teams in a group"), "group_size", 2, 100)
        if stage.kind == "knock_out":
            figure(next(rows), _("Legs"), "legs", 1, 2)
        if stage.kind == "series":
            self._draw_lengths(ui, labelled(ui, next(rows), _("Best of")), stage)
        if stage.kind in ("knock_out", "series"):
            figure(next(rows), _("Teams left at its end"), "leaves", 1, 500)
        self._draw_switches(ui, rows, stage)

    def _draw_lengths(self, ui: Ui, area: FRect, stage: Stage) -> None:
        lengths = (stage.best_of[:1] * _LAST_ROUNDS + stage.best_of)[-_LAST_ROUNDS:]
        hint = _("Games in the early rounds, the semi-finals and the final.")
        options = {games: str(games) for games in range(1, 10, 2)}

        def change(index: int, games: int) -> None:
            self._set("best_of", (*lengths[:index], games, *lengths[index + 1 :]))

        for index, cell in enumerate(across(area, *[REST] * _LAST_ROUNDS, gap=6)):
            hints = dict.fromkeys(options, hint)
            dropdown(
                ui, f"best_of/{index}", cell, options, lengths[index], partial(change, index), hints
            )

    def _draw_switches(self, ui: Ui, rows: Iterator[FRect], stage: Stage) -> None:
        switches = {"neutral": _("Neutral court"), "by_conference": _("By conference")}
        if stage.kind in ("knock_out", "series"):
            switches |= {"open_draw": _("Drawn by lot"), "third_place": _("Match for third place")}
        cells = (cell for line in rows for cell in across(line, REST, REST, gap=28))
        for (field, label), cell in zip(switches.items(), cells, strict=False):
            on = getattr(stage, field)
            toggle(
                ui,
                field,
                labelled(ui, cell, label, share=0.22),
                on,
                partial(self._set, field, not on),
            )
        own = partial(self._set, "dates", None if stage.dates else self.draft.now.dates)
        hint = _("Without dates of its own, a stage gets its share of the competition's.")
        switch, days = across(next(rows), REST, REST, gap=28)
        toggle(
            ui,
            "dates",
            labelled(ui, switch, _("Own dates"), share=0.22),
            bool(stage.dates),
            own,
            hint,
        )
        if stage.dates:
            (first, last), (left, right) = stage.dates, across(days, REST, REST, gap=6)
            day_picker(ui, "stage.first", left, first, lambda day: self._set("dates", (day, last)))
            day_picker(ui, "stage.last", right, last, lambda day: self._set("dates", (first, day)))


def _kinds() -> dict[str, str]:
    return {kind: _(name) for kind, name in KINDS.items()}


def _outline(stage: Stage) -> str:
    """Such as "Play-offs 8 (3-3-5)"."""
    games = {"series": stage.best_of, "round_robin": (stage.games,), "knock_out": (stage.legs,)}
    lengths = "-".join(str(count) for count in games.get(stage.kind, ()) if count > 1)
    return " ".join(
        filter(None, (stage_name(stage), str(stage.teams or ""), lengths and f"({lengths})"))
    )

"""The Mods screen: which mods are on and in what order, what each changes, and what is wrong."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

import typer
from pygame import FRect

from game.mods import library
from game.mods.files import file_stem
from game.mods.language import _, ngettext
from game.mods.layers import Layer, read_layer, shipped_files, shipped_layer
from game.mods.library import Change
from game.mods.load import check_layers
from game.mods.nodes import dotted
from game.mods.problems import BadInputError, Problem
from game.mods.starter import copy_table, start_mod
from game.mods.watch import Watcher
from game.render import theme
from game.render.layout import REST, across, centred, down, inset
from game.render.table import Column, Table, open_menu
from game.render.theme import Colour
from game.render.ui import Control, Ui
from game.render.widgets import Button, button_row, panel, switch_knob
from game.scenes.desk import Desk
from game.scenes.lab import LabScene
from game.scenes.page import Message, Prompt, footer, page
from game.scenes.stage import Scene

OWN_MOD = "my-mod"

Finding = tuple[Colour, str, str]  # where, and what


class ModsScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.on: list[Path] = []
        with suppress(BadInputError):  # a damaged list is written anew by the first change
            self.on = library.enabled_mods()
        self.chosen: Path | None = None
        self.broken: set[Path] = set()
        self._read()
        self._check()

    # What is there

    def _read(self) -> None:
        self.shipped = shipped_layer()
        self.layers = {path: read_layer(path) for path in library.installed().values()}
        self.on = [path for path in self.on if path in self.layers]
        if self.chosen not in self.layers:
            self.chosen = next(iter(self._rows()), None)
        self._unchecked = [p for p in self.layers if p.parent == library.mods_folder()]
        self.watcher = Watcher([library.mods_folder(), *self.layers])

    def _is_broken(self, mod: Path) -> bool:
        """One that is on may build on those before it."""
        below = self.on[: self.on.index(mod)] if mod in self.on else []
        try:
            check_layers([self.shipped, *(self.layers[path] for path in (*below, mod))])
        except BadInputError as error:
            return not below or any(Path(p.file).is_relative_to(mod) for p in error.problems)
        return False

    def _rows(self) -> list[Path]:
        return self.on + [path for path in self.layers if path not in self.on]

    def _check(self) -> None:
        """The mods that are on, together with the one being looked at."""
        chosen = self.layers.get(self.chosen) if self.chosen else None
        layers = [self.layers[p] for p in self._rows() if p in self.on or p == self.chosen]
        self.changes = library.changes(chosen.tree, self.shipped.tree) if chosen else []
        self.findings: list[Finding] = []
        try:
            check_layers([self.shipped, *layers])
        except BadInputError as error:
            self.findings += [(theme.RED, _place(p), p.cause) for p in error.problems]
        overruled = _("Both {loser} and {winner} set this. {winner} comes later and wins.")
        for clash in library.conflicts(layers):
            words = overruled.format(loser=clash.loser.name, winner=clash.winner.name)
            self.findings.append((theme.AMBER, dotted(clash.key), words))

    def update(self, seconds: float) -> bool:
        if changed := self.watcher.saved(seconds):
            self._read()
            self._check()
        elif self._unchecked:  # one at a step, so that many mods do not hold up the screen
            mod = self._unchecked.pop(0)
            if changed := self._is_broken(mod) != (mod in self.broken):
                self.broken ^= {mod}
        return changed

    # What the user does

    def _choose(self, mod: Path) -> None:
        self.chosen = mod
        self._check()

    def _set_order(self, on: list[Path], chosen: Path) -> None:
        library.enable_mods(on)
        self.on = on
        self._choose(chosen)
        if self.ui.focus.startswith("mods/"):
            self.ui.focus = f"mods/{self._rows().index(chosen)}"

    def _toggle(self, mod: Path) -> None:
        others = [path for path in self.on if path != mod]
        self._set_order(others if mod in self.on else [*others, mod], mod)

    def _move(self, mod: Path, place: int) -> None:
        order = [path for path in self.on if path != mod]
        order.insert(place, mod)
        self._set_order(order, mod)

    def _ask_name(self) -> None:
        names = (OWN_MOD if number == 1 else f"{OWN_MOD}-{number}" for number in count(1))
        free = next(name for name in names if name not in library.installed())
        self.stage.push(Prompt(_("Name the new mod"), free, self._start))

    def _start(self, name: str) -> None:
        folder = library.mods_folder() / (file_stem(name, "-") or OWN_MOD)
        self._fill(folder, start_mod)

    def _copy(self, table: str) -> None:
        """Into the chosen mod if it is a folder of the user's, else into their first one."""
        folder = library.mods_folder() / OWN_MOD
        if self.chosen and self.chosen.parent == folder.parent and self.chosen.is_dir():
            folder = self.chosen
        self._fill(folder, partial(copy_table, table))

    def _fill(self, folder: Path, write: Callable[[Path], object]) -> None:
        write(folder)
        self._read()
        self._set_order(self.on if folder in self.on else [*self.on, folder], folder)
        self._open(folder)

    def _open(self, mod: Path) -> None:
        folder = mod.parent if mod.is_file() else mod
        folder.mkdir(parents=True, exist_ok=True)
        typer.launch(str(folder))
        self.stage.notify(_("The files are in {folder}").format(folder=folder))

    # Drawing

    def draw(self, ui: Ui) -> None:
        body = page(ui, _("Mods"), _("Laid over the shipped tables from the top down"))
        left, right = across(body, 560, REST)
        about, findings = down(right, REST, 250)
        self._draw_list(ui, left)
        if self.chosen:
            self._draw_mod(ui, about, self.layers[self.chosen])
        self._draw_findings(ui, findings)
        footer(
            ui,
            _("Space shows a mod, and again turns it on or off. Drag to change the order."),
            Button("lab", _("Measure in the lab"), self._open_lab, "l"),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _open_lab(self) -> None:
        self.stage.push(LabScene(self.desk))

    def _draw_list(self, ui: Ui, area: FRect) -> None:
        note = ngettext("{count} is on", "{count} are on", len(self.on)).format(count=len(self.on))
        rows, foot = down(panel(ui, area, _("Installed"), note), REST, 36)
        Table[Path](
            "mods",
            [
                Column("", 24, lambda m: str(self.on.index(m) + 1) if m in self.on else ""),
                Column("", REST, paint=partial(self._draw_name, ui)),
                Column("", 48, paint=partial(self._draw_switch, ui)),
            ],
            self._rows(),
            press=lambda mod: self._toggle(mod) if mod == self.chosen else self._choose(mod),
            chosen=lambda mod: mod == self.chosen,
            drag=lambda mod: (self.layers[mod].name, mod),
            drop=lambda target, mod: self._move(mod, self._rows().index(target)),
            row_height=74,
        ).draw(ui, rows.inflate(16, 0))
        tables = {str(file): str(file) for file in shipped_files()}
        button_row(
            ui,
            foot,
            Button("new", _("New mod"), self._ask_name, "n", hint=_("Starts a commented mod.")),
            Button(
                "copy",
                _("Copy a table"),
                partial(open_menu, ui, foot, tables, None, self._copy),
                "c",
                hint=_("Copies a shipped table into your mod, to edit there."),
            ),
            Button(
                "folder",
                _("Mods folder"),
                partial(self._open, library.mods_folder()),
                "f",
                hint=_("Put a mod's folder or zip there to install it."),
            ),
        )

    def _draw_name(self, ui: Ui, area: FRect, mod: Path) -> None:
        layer = self.layers[mod]
        lines = min(len(ui.lines(layer.about, area.w, theme.SMALL)), 2) if layer.about else 0
        name, about = down(centred(area, REST, 23 + 19 * lines), 23, REST, gap=0)
        ui.text(layer.name, name, 16, theme.RED if mod in self.broken else theme.TEXT, bold=True)
        ui.paragraph(layer.about, about, theme.SMALL, theme.MUTED)

    def _draw_switch(self, ui: Ui, area: FRect, mod: Path) -> None:
        name = f"switch/{mod.name}"
        hovered = ui.add(Control(name, area, partial(self._toggle, mod), focusable=False))
        switch_knob(ui, area, mod in self.on, hovered)

    def _draw_mod(self, ui: Ui, area: FRect, layer: Layer) -> None:
        mod = layer.path
        mine = mod.parent == library.mods_folder()
        inside = panel(ui, area, layer.name, mod.name if mine else _("An example"))
        about, buttons, table = down(inside, 42, 36, REST)
        ui.paragraph(layer.about or str(mod), about, colour=theme.MUTED)
        place = self.on.index(mod) if mod in self.on else -1
        earlier = partial(self._move, mod, place - 1) if place > 0 else None
        later = partial(self._move, mod, place + 1) if 0 <= place < len(self.on) - 1 else None
        label = _("Turn on") if place < 0 else _("Turn off")
        button_row(
            ui,
            buttons,
            Button("toggle", label, partial(self._toggle, mod), "e", primary=place < 0),
            Button("earlier", _("Move up"), earlier, "u"),
            Button("later", _("Move down"), later, "d", hint=_("A mod lower down wins.")),
            Button("open", _("Open folder"), partial(self._open, mod), "o"),
        )
        if not self.changes:
            ui.paragraph(_("It changes nothing yet."), table, colour=theme.MUTED)
            return
        columns = [
            Column[Change](_("Key"), REST, lambda change: dotted(change.key)),
            Column(_("Shipped"), 130, lambda c: c.was or _("new"), colour=lambda c: theme.MUTED),
            Column(_("This mod"), 280, lambda change: change.now),
        ]
        Table("changes", columns, self.changes, row_height=28).draw(ui, table.inflate(16, 0))

    def _draw_findings(self, ui: Ui, area: FRect) -> None:
        note = _("Of this mod and those that are on. Checked again at every save.")
        inside = panel(ui, area, _("Problems and conflicts"), note)
        if not self.findings:
            ui.paragraph(_("None found."), inside, colour=theme.GREEN)
            return

        def paint(place: FRect, finding: Finding) -> None:
            where, what = down(inset(place, 0, 4), 19, 21, gap=0)
            ui.text(finding[1], where, theme.SMALL, finding[0], bold=True)
            ui.text(finding[2], what, 14.5)

        Table[Finding](
            "findings",
            [Column("", REST, paint=paint)],
            self.findings,
            press=lambda finding: self.stage.push(Message(_("Problem"), "\n".join(finding[1:]))),
            row_height=48,
        ).draw(ui, inside.inflate(16, 0))


def _place(problem: Problem) -> str:
    """With the file's name cut down to its mod."""
    file = Path(problem.file)
    for folder in (library.mods_folder(), *file.parents[1:2]):
        if file.is_relative_to(folder):
            return str(replace(problem, cause="", file=str(file.relative_to(folder))))
    return str(replace(problem, cause=""))

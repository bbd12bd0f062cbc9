"""A small file chooser."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from game.mods.language import _, day, number
from game.mods.paths import user_data
from game.mods.problems import Problem
from game.render import theme
from game.render.layout import REST, across, centred, down
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button, button_row, text_field
from game.scenes.page import dialogue
from game.scenes.stage import Scene

_LONGEST_PATH = 400


@dataclass(frozen=True)
class Entry:
    path: Path
    is_folder: bool
    size: int
    changed: float


def _entries(folder: Path, suffixes: Collection[str]) -> list[Entry]:
    """Folders first. Hidden files, and broken links, are left out."""
    entries = []
    with os.scandir(folder) as listing:
        for item in listing:
            with suppress(OSError):
                path, is_folder = Path(item.path), item.is_dir()
                if item.name[0] != "." and (is_folder or path.suffix.lower() in suffixes):
                    entries.append(
                        Entry(path, is_folder, item.stat().st_size, item.stat().st_mtime)
                    )
    return sorted(entries, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))


def _places() -> dict[Path, str]:
    places = {
        platformdirs.user_downloads_path(): _("Downloads"),
        platformdirs.user_documents_path(): _("Documents"),
        platformdirs.user_desktop_path(): _("Desktop"),
        Path.home(): _("Home folder"),
        user_data(): _("The game's folder"),
    }
    return {path: label for path, label in places.items() if path.is_dir()}


def usual_folder(last: str) -> Path:
    """Where the user was last time, if that still exists."""
    return Path(last) if last and Path(last).is_dir() else next(iter(_places()), Path.cwd())


class ChooserScene(Scene):
    """Gives `pick` a file with one of the suffixes, or the folder on show."""

    overlay = True

    def __init__(
        self, title: str, folder: Path, suffixes: Collection[str], pick: Callable[[Path], object]
    ) -> None:
        super().__init__()
        self.title, self.suffixes, self.pick = title, suffixes, pick
        self.places = _places()
        self._show(folder)

    def _show(self, folder: Path) -> None:
        self.folder, self.typed, self.problem = folder, str(folder), ""
        self.entries: list[Entry] = []
        try:
            self.entries = _entries(folder, self.suffixes)
        except OSError as error:
            self.problem = Problem.from_os_error(error).cause
        self.ui.focus = "files/0" if self.entries else "up"
        Table.to_top(self.ui, "files")

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises)
            self._show(path)
        elif os.path.isfile(path) and self.suffixes:  # noqa: PTH113
            self._choose(path)
        else:
            self.stage.notify(_("There is nothing at {path}").format(path=path), problem=True)

    def _open_typed(self) -> None:
        self._open(self.folder / os.path.expanduser(self.typed.strip(" \"'")))  # noqa: PTH111

    def _choose(self, path: Path) -> None:
        self.close()
        self.pick(path)

    def draw(self, ui: Ui) -> None:
        bar, middle, foot = down(dialogue(ui, 1040, 680, self.title), 38, REST, 36, gap=14)
        up, typed = across(bar, 200, REST, gap=16)
        parent = self.folder.parent
        go_up = partial(self._show, parent) if parent != self.folder else None
        button(ui, up, Button("up", _("Folder above"), go_up), theme.RAISED)
        if go_up:
            ui.hotkey("backspace", go_up)
        retype = partial(setattr, self, "typed")
        text_field(ui, "path", typed, self.typed, retype, limit=_LONGEST_PATH)
        if ui.focus == "path":
            ui.hotkey("return", self._open_typed)
        places, files = across(middle, 200, REST, gap=16)
        Table[Path](
            "places",
            [Column("", REST, self.places.__getitem__)],
            list(self.places),
            self._show,
            chosen=lambda path: path == self.folder,
            row_height=36,
        ).draw(ui, places)
        self._draw_files(ui, files)
        this_folder = partial(self._choose, self.folder)
        spare = button_row(
            ui,
            foot,
            Button("back", _("Cancel"), self.close, "escape"),
            Button("folder", _("Choose this folder"), this_folder, primary=not self.suffixes),
            right=True,
        )
        ui.text("  ".join(self.suffixes), spare, theme.SMALL, theme.MUTED)

    def _draw_files(self, ui: Ui, area: FRect) -> None:
        def size(entry: Entry) -> str:
            kilobytes = number(max(entry.size / 1000, 1))
            return "" if entry.is_folder else _("{size} kB").format(size=kilobytes)

        def changed(entry: Entry) -> str:
            return day(date.fromtimestamp(max(entry.changed, 0)))

        columns: list[Column[Entry]] = [
            Column("", 24, paint=partial(_draw_icon, ui)),
            Column(_("Name"), REST, lambda e: e.path.name, order=lambda e: e.path.name.casefold()),
            Column(_("Size"), 100, size, "right", lambda e: e.size, lambda _e: theme.MUTED),
            Column(
                _("Changed"), 130, changed, "right", lambda e: e.changed, lambda _e: theme.MUTED
            ),
        ]
        Table(
            "files",
            columns,
            self.entries,
            lambda entry: self._open(entry.path),
            initial=lambda entry: entry.path.name,
            empty=self.problem or _("Nothing found."),
        ).draw(ui, area)


def _draw_icon(ui: Ui, area: FRect, entry: Entry) -> None:
    if entry.is_folder:
        body, colour = centred(area, 20, 14).move(0, 1), theme.mix(theme.AMBER, theme.PANEL, 0.25)
        ui.box(FRect(body.x, body.y - 3, 9, 6), colour, 2)
        ui.box(body, colour, 2)
    else:
        ui.box(centred(area, 14, 18), theme.MUTED, 3, outline=1.5)

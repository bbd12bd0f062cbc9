"""Choosing the world that matches, the Lab and new careers use, and starting others."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

import typer

from game.mods.files import file_stem
from game.mods.language import _, day, number
from game.mods.problems import BadInputError
from game.render import theme
from game.render.layout import REST, down
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import Button, button_row, panel
from game.scenes.desk import Desk
from game.scenes.page import Message, Prompt, footer, page
from game.scenes.stage import Scene
from game.scenes.world.chooser import ChooserScene, usual_folder
from game.world.edits import editing
from game.world.people import Club, League, Manager, Player
from game.world.world import SUFFIX, open_world, worlds_folder

_COUNTED = (League, Club, Player, Manager)


def free_path(name: str, folder: Path | None = None, suffix: str = SUFFIX) -> Path:
    """Among the user's worlds unless told, with a number after the name if it is taken."""
    stem = file_stem(name) or "World"
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    paths = ((folder or worlds_folder()) / f"{name}{suffix}" for name in names)
    return next(path for path in paths if not path.exists())


@dataclass(frozen=True)
class Listed:
    path: Path | None  # None: the built-in world
    counts: tuple[int, ...] = ()
    changed: datetime | None = None
    problem: str = ""

    @property
    def name(self) -> str:
        return self.path.stem if self.path else _("Built-in world")


class WorldsScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.chosen = self.in_use
        self.rows: list[Listed] = []

    @property
    def in_use(self) -> Path | None:
        return self.desk.world.path

    def enter(self) -> None:
        paths = [None, *sorted(worlds_folder().glob(f"*{SUFFIX}")), self.in_use]
        self.rows = [self._look_at(path) for path in dict.fromkeys(paths)]
        if self.chosen not in paths:
            self.chosen = self.in_use
        self.ui.focus = f"worlds/{[row.path for row in self.rows].index(self.chosen)}"

    def _look_at(self, path: Path | None) -> Listed:
        try:
            with closing(open_world(path, self.desk.config)) as world:
                counts = tuple(map(world.count, _COUNTED))
            changed = datetime.fromtimestamp(path.stat().st_mtime) if path else None
            return Listed(path, counts, changed)
        except (BadInputError, OSError) as error:
            return Listed(path, problem=str(error))

    # What the user does

    def _press(self, row: Listed) -> None:
        if row.path == self.chosen != self.in_use:
            self._use(row.path)
        self.chosen = row.path

    def _use(self, path: Path | None) -> None:
        self.desk.choose_world(path)
        self.chosen = self.in_use
        self.enter()
        words = _("Matches, the Lab and new careers now use this world: {name}")
        self.stage.notify(words.format(name=self.desk.world.name))

    def _ask(self, title: str, name: str, make: Callable[[Path], object]) -> None:
        def accept(typed: str) -> None:
            make(path := free_path(typed))
            self._use(path)

        self.stage.push(Prompt(title, free_path(name).stem, accept))

    def _copy(self, path: Path) -> None:
        with closing(open_world(self.chosen, self.desk.config)) as world:
            world.copy_to(path).close()

    def _start(self, path: Path) -> None:
        with editing(path):
            pass

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            if path == self.in_use:
                self.desk.choose_world(None)
            path.unlink(missing_ok=True)
            self.enter()

        words = _("{name} will be gone for good. Careers that began in it are kept.")
        confirm = _("Delete"), delete
        self.stage.push(Message(_("Delete this world?"), words.format(name=path.stem), confirm))

    def _find_file(self) -> None:
        folder = usual_folder(self.desk.settings.folder)
        self.stage.push(ChooserScene(_("Open a file"), folder, [SUFFIX], self._use))

    def _show_folder(self) -> None:
        worlds_folder().mkdir(parents=True, exist_ok=True)
        typer.launch(str(worlds_folder()))
        self.stage.notify(_("The files are in {folder}").format(folder=worlds_folder()))

    # Drawing

    def draw(self, ui: Ui) -> None:
        group, _slash, member = ui.focus.partition("/")
        if group == "worlds" and not ui.by_mouse and int(member) < len(self.rows):
            self.chosen = self.rows[int(member)].path
        rows, foot = down(panel(ui, page(ui, _("Worlds"), str(worlds_folder()))), REST, 36)
        Table(
            "worlds",
            self._columns(),
            self.rows,
            self._press,
            chosen=lambda row: row.path == self.chosen,
            hint=lambda row: row.problem,
            row_height=44,
            size=16,
        ).draw(ui, rows.inflate(16, 0))
        path, name = self.chosen, _("My world")
        use = partial(self._use, path) if path != self.in_use else None
        copy = partial(self._ask, _("Name the copy"), path.stem if path else name, self._copy)
        start = partial(self._ask, _("Name the new world"), name, self._start)
        delete = partial(self._ask_to_delete, path) if path else None
        empty = _("Without teams or players: import them, or make them in the editor.")
        button_row(
            ui,
            foot,
            Button("use", _("Use this world"), use, "u", primary=True),
            Button("copy", _("Copy"), copy, "c"),
            Button("new", _("New empty world"), start, "n", hint=empty),
            Button("file", _("Open a file"), self._find_file, "o"),
            Button("folder", _("Open folder"), self._show_folder, "f"),
            Button("delete", _("Delete"), delete, "delete"),
        )
        footer(
            ui,
            _("A world holds leagues, teams, people and competitions"),
            Button("back", _("Back"), self.close, "escape"),
        )

    def _columns(self) -> list[Column[Listed]]:
        def figure(index: int, row: Listed) -> str:
            return number(row.counts[index]) if row.counts else ""

        def state(row: Listed) -> str:
            return _("Damaged") if row.problem else _("In use") if row.path == self.in_use else ""

        titles = _("Leagues"), _("Teams"), _("Players"), _("Managers")
        return [
            Column(_("Name"), REST, lambda row: row.name),
            Column("", 160, state, colour=lambda row: theme.RED if row.problem else theme.GREEN),
            *(Column(title, 120, partial(figure, i), "right") for i, title in enumerate(titles)),
            Column(
                _("Changed"),
                240,
                lambda row: day(row.changed, "yMMMd") if row.changed else "",
                "right",
                colour=lambda _row: theme.MUTED,
            ),
        ]

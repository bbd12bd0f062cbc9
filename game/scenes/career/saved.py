"""The list of saved careers, to open or delete."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.career import days, start
from game.career.career import Career
from game.career.files import careers_folder, delete_career, saved_careers
from game.career.start import Heading
from game.mods.language import _, day, number
from game.mods.problems import BadInputError
from game.render import theme
from game.render.layout import REST
from game.render.table import Column, Table, open_actions
from game.render.ui import Action, Ui
from game.render.widgets import Button
from game.scenes.career import cells
from game.scenes.career.choosing import Entrant, enrol
from game.scenes.career.frame import OfficeScene
from game.scenes.career.joining import JoinScene
from game.scenes.desk import Desk
from game.scenes.page import Message, footer, page
from game.scenes.preparing import when_ready
from game.scenes.stage import Scene
from game.scenes.world.job import JobScene, Progress


class FirstManagerScene(JoinScene):
    """For a career that `sideline season` began, in which nobody plays yet."""

    holds_work = True

    def __init__(self, desk: Desk, career: Career) -> None:
        super().__init__(career, "", self._enter)
        self.desk = desk

    def _enter(self, entrant: Entrant) -> None:
        enrol(self.career, entrant)
        scene = OfficeScene(self.desk, self.career)
        self.stage.replace(self, scene)
        scene.office.save()

    def leave(self) -> None:
        if not self.career.humans:
            self.career.save.close()


def open_career(scene: Scene, desk: Desk, path: Path) -> None:
    def load(progress: Progress) -> Career:
        career = start.open_career(path)
        try:
            # Read now, so that damage is found before the office opens.
            days.waiting(career)
            progress(1)
        except BaseException:
            career.save.close()
            raise
        return career

    def enter(career: Career) -> None:
        scene.stage.push((OfficeScene if career.humans else FirstManagerScene)(desk, career))

    def begin() -> None:
        scene.stage.push(JobScene(path.stem, _("This career can't be opened"), load, enter))

    when_ready(scene, desk.compiler, begin)


@dataclass(frozen=True)
class Row:
    path: Path
    heading: Heading | None
    fault: str = ""


def _row(path: Path) -> Row:
    try:
        return Row(path, start.heading(path))
    except BadInputError as error:
        return Row(path, None, error.problems[0].cause)


class CareersScene(Scene):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.rows: list[Row] = []

    def enter(self) -> None:
        self.rows = [_row(path) for path in saved_careers()]

    def draw(self, ui: Ui) -> None:
        def about(row: Row) -> str:
            if not (heading := row.heading):
                return row.fault
            league = _(heading.league) if heading.league else _("The whole world")
            return " · ".join(filter(None, (heading.name, heading.team, league)))

        columns: list[Column[Row]] = [
            Column(_("File"), 340, lambda row: row.path.stem),
            Column(
                _("Career"), REST, about, colour=lambda row: theme.RED if row.fault else theme.TEXT
            ),
            Column(
                _("Human managers"),
                170,
                lambda r: number(r.heading.managers) if r.heading else "",
                "right",
            ),
            Column(
                _("Date"), 150, lambda row: day(row.heading.today) if row.heading else "", "right"
            ),
        ]
        body = cells.list_panel(ui, page(ui, _("Saved careers"), str(careers_folder())))
        table = Table("careers", columns, self.rows, self._offer, row_height=38, size=15)
        table.empty = _("Every career you start is kept here.")
        table.draw(ui, body)
        back = Button("back", _("Back"), self.close, "escape")
        footer(ui, _("Press a career to open or delete it"), back)

    def _offer(self, row: Row) -> None:
        actions: dict[str, Action] = {
            _("Continue"): partial(open_career, self, self.desk, row.path),
            _("Delete"): partial(self._ask_to_delete, row),
        }
        open_actions(self.ui, actions)

    def _ask_to_delete(self, row: Row) -> None:
        def delete() -> None:
            delete_career(row.path)
            self.enter()

        words = _("{file} would be gone for good.").format(file=row.path.name)
        self.stage.push(Message(_("Delete this career?"), words, (_("Delete"), delete)))

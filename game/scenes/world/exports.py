"""Writing a world, or some of its competitions, for others to edit and import."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import typer
from pygame import FRect

from game.mods.language import _
from game.render.table import open_menu
from game.render.widgets import Button
from game.scenes.desk import Desk
from game.scenes.stage import Stage
from game.scenes.world.chooser import ChooserScene, usual_folder
from game.scenes.world.job import JobScene, ReportScene
from game.scenes.world.workshop import Workshop
from game.scenes.world.worlds import free_path
from game.world.sharing import export


def choose_export(stage: Stage, desk: Desk, anchor: FRect) -> None:
    world, config = desk.world, desk.config
    forms = {".xlsx": _("One workbook (xlsx)"), "": _("A folder of CSV files")}

    def ask(suffix: str) -> None:
        _export(stage, desk, world.name, suffix, partial(export.export_world, world, config))

    open_menu(stage.top.ui, anchor, forms, None, ask)


def export_competitions(stage: Stage, shop: Workshop, ids: Sequence[str]) -> None:
    chosen = {key: shop.competitions()[key] for key in ids}
    name = ids[0] if len(ids) == 1 else "competitions"
    _export(stage, shop.desk, name, ".yaml", partial(export.write_competitions, chosen))


def _export(
    stage: Stage, desk: Desk, name: str, suffix: str, write: Callable[[Path], object]
) -> None:
    """Asks for a folder, and writes there under a name that is not taken."""

    def start(folder: Path) -> None:
        desk.settings.folder, out = str(folder), free_path(name, folder, suffix)
        show = Button("show", _("Open folder"), partial(typer.launch, str(folder)))
        said = [str(out), "", _("To read it back, drop it on the window.")]
        title = _("Exporting {name}").format(name=out.name)
        job = JobScene(
            title,
            _("Nothing was exported"),
            lambda _report: write(out),
            lambda _written: stage.push(ReportScene(_("Exported"), said, show)),
        )
        stage.push(job)

    stage.push(
        ChooserScene(_("Export to which folder?"), usual_folder(desk.settings.folder), (), start)
    )

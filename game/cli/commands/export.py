"""`sideline export`: a world as tables to edit in a spreadsheet."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.match_options import Mods, WorldFile


def export(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A folder for CSV files, or a file ending in .xlsx.")
    ],
    world: WorldFile = None,
    mod: Mods = None,
) -> None:
    """Write a world's players, teams, managers and competitions. `import` reads them back."""
    from contextlib import closing

    from game.mods.library import find_mod
    from game.mods.load import load_config
    from game.world.sharing.export import export_world
    from game.world.world import open_world

    config = load_config([find_mod(each) for each in mod or ()])
    with closing(open_world(world, config)) as opened:
        for path in export_world(opened, config, out):
            typer.echo(path)

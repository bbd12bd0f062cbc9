"""`sideline check`: every problem in the tables, at once."""

from pathlib import Path
from typing import Annotated

import typer

from game.mods.language import _


def check(
    mods: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[MOD]...", help="Folders or zips, laid on in this order."),
    ] = None,
) -> None:
    """Check the shipped tables, or a mod on top of them."""
    from game.mods.library import find_mod
    from game.mods.load import load_config

    load_config([find_mod(mod) for mod in mods or ()])
    typer.echo(_("No problems found."))

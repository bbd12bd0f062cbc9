"""`sideline mod`: start a mod, list them, and see what they do to the odds."""

from pathlib import Path
from typing import Annotated

import typer

from game.cli.match_options import MatchOptions, with_match_options
from game.mods.language import _

mod = typer.Typer(help="Start a mod, list them, or show what they do.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(metavar="DIR", help="The mod's folder.")]


@mod.command()
def new(folder: Folder) -> None:
    """Start a mod: a folder of commented examples to switch on and edit."""
    from game.mods.starter import start_mod

    start_mod(folder)
    words = _("Made {folder}. Edit {file}, then run: sideline check {folder}")
    typer.echo(words.format(folder=folder, file=folder / "states.yaml"))


@mod.command()
def copy(
    table: Annotated[str, typer.Argument(metavar="TABLE", help="Such as states or rules/nba.")],
    folder: Folder,
) -> None:
    """Copy a whole shipped table, with its explanations, into a mod."""
    from game.mods.starter import copy_table

    typer.echo(_("Wrote {file}").format(file=copy_table(table, folder)))


@mod.command()
def schemas(folder: Folder) -> None:
    """Write the JSON Schemas that give completion in editors into DIR/.schemas."""
    from game.mods.editor import FOLDER, write_schemas

    write_schemas(folder)
    typer.echo(_("Wrote {file}").format(file=folder / FOLDER))


@mod.command("list")
def list_() -> None:
    """List the installed mods and the examples."""
    from game.cli.mod_report import print_installed

    print_installed()


@mod.command()
@with_match_options
def show(
    match: MatchOptions,
    key: Annotated[
        str,
        typer.Argument(
            metavar="KEY",
            help="A state, a state.outcome, or any key of the tables, such as rules.nba.clock.",
        ),
    ],
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The home player with the ball. Default: the starters."),
    ] = None,
) -> None:
    """Show a state's final odds, and what each layer did to them."""
    from dataclasses import replace

    from game.cli.mod_report import print_key

    # The seed only picks the teams here, and the same question should get the same answer.
    print_key(replace(match, seed=match.seed or 0).resolve(), key, player)

"""The `sideline` command: finds the subcommands, and turns bad input into a message."""

import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated, Any

import typer

from game.cli import commands
from game.cli.lang_option import add_lang_option, speak
from game.cli.window import open_window
from game.mods.problems import BadInputError

OWN_FAULT, BAD_INPUT = 1, 2


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"sideline {version('sideline')}")
        raise typer.Exit


def sideline(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A basketball coaching game. With no command, opens the game."""
    if context.invoked_subcommand is None:
        speak(context)
        open_window()


def application() -> Any:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(sideline)
    for module in pkgutil.iter_modules(commands.__path__):
        name = module.name.rstrip("_")  # import_.py would be `import`
        command = getattr(
            importlib.import_module(f"{commands.__name__}.{module.name}"), module.name
        )
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    root = typer.main.get_command(app)
    add_lang_option(root)
    return root


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends in SystemExit: 0 done, 1 our own fault, 2 bad input, 130 after Ctrl+C."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console can't print every name
    try:
        application()(arguments, prog_name="sideline")
    except Exception as error:
        from game.mods.error_log import explain

        typer.echo(explain(error), err=True)
        sys.exit(BAD_INPUT if isinstance(error, BadInputError | OSError) else OWN_FAULT)

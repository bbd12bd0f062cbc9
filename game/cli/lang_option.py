"""`--lang`, which every command takes."""

from typing import Annotated, Any

import typer

from game.mods import language
from game.mods.preference import named_language, preferred_language
from game.mods.problems import BadInputError

_HELP = f"One of {', '.join(language.LANGUAGES)}. Default: the setting, else the system's."


def speak(context: typer.Context) -> None:
    """A fault in a catalogue is reported, and the command goes on in English."""
    try:
        language.use(context.meta.get("lang") or preferred_language())
    except BadInputError as error:
        typer.echo(error, err=True)


def _note(context: typer.Context, typed: str | None) -> None:
    if typed is not None:
        context.meta["lang"] = named_language(typed)
    if not hasattr(context.command, "commands"):  # a group waits: `--help` may follow it
        speak(context)


def _model(
    lang: Annotated[
        str | None, typer.Option(metavar="CODE", help=_HELP, callback=_note, expose_value=False)
    ] = None,
) -> None:
    """Typer makes options only from a function's parameters."""


def add_lang_option(root: Any) -> None:
    """To this command, and to all below it."""
    holder = typer.Typer(add_completion=False)
    holder.command()(_model)
    option, commands = typer.main.get_command(holder).params[0], [root]
    for command in commands:
        command.params.append(option)
        commands += getattr(command, "commands", {}).values()

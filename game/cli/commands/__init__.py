"""One file a command: NAME.py holds a function NAME, or a `typer.Typer` NAME for subcommands.

All of them are imported for `--help`, so each imports the game inside its function.
"""

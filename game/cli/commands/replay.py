"""`sideline replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from game.cli.window import Opening, open_window

if TYPE_CHECKING:
    from game.scenes.desk import Desk
    from game.scenes.stage import Scene


def replay(file: Annotated[Path, Argument(metavar="FILE", help="A saved match.")]) -> None:
    """Watch a saved match."""
    open_window(lambda: _opening(file))


def _opening(file: Path) -> Opening:
    from game.match.saved import load_match

    saved = load_match(file)

    def first(desk: "Desk") -> "Scene":
        from game.scenes.begin import watch_saved

        return watch_saved(desk, saved)

    return Opening(first)

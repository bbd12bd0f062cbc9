"""Opens the window for the commands that have one. It shows before the heavy imports begin."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.mods.problems import BadInputError

if TYPE_CHECKING:
    from game.cli.match_options import Setup
    from game.scenes.desk import Desk
    from game.scenes.stage import Scene


@dataclass(frozen=True)
class Opening:
    first: Callable[["Desk"], "Scene"] | None = None  # over the title, once the engine is ready
    setup: "Setup | None" = None


def open_window(read_arguments: Callable[[], Opening] = Opening) -> None:
    """Reading the arguments may mean loading tables or making a world, so the window is first."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import App
    from game.scenes.remembered import Settings, recall, store

    problems: list[str] = []
    settings = recall(Settings, problems)
    try:
        app = App(settings)
    except BadInputError:
        read_arguments()  # a fault in them is worth more to know than that there is no display
        raise
    opening = read_arguments()
    first, setup = opening.first, opening.setup

    from game.scenes.compiler import Compiler
    from game.scenes.desk import Desk
    from game.scenes.preparing import when_ready
    from game.scenes.title import TitleScene

    compiler = Compiler()
    compiler.start()
    try:
        loaded = (setup.mods, setup.config, setup.world) if setup else (None, None, None)
        desk = Desk(settings, compiler, *loaded)
        desk.problems += problems
        app.stage.push(title := TitleScene(desk))
        if first:
            when_ready(title, compiler, lambda: app.stage.push(first(desk)))
        app.run()
    finally:
        compiler.stop()
        store(settings)

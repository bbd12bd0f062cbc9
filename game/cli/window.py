"""Opens the window for the commands that have one. It shows before the heavy imports begin."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.cli.match_options import Setup
    from game.scenes.desk import Desk
    from game.scenes.stage import Scene


def open_window(
    first: Callable[["Desk"], "Scene"] | None = None,
    setup: "Setup | None" = None,
) -> None:
    """Opens on the title screen, or on `first` over it as soon as the engine is ready."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import App
    from game.scenes.remembered import Settings, recall, store

    problems: list[str] = []
    settings = recall(Settings, problems)
    app = App(settings)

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

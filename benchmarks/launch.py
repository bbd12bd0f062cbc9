"""Runs a command that opens the window, with no display, and closes it once it is ready to play.

    python -m benchmarks.launch [ARGUMENTS OF sideline]

It prints the time of day at which the window, and then each screen, first showed.
"""

import os
import sys
import time

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.app import App
from game.cli.main import main

shown = set()


def note(what):
    if what not in shown:
        shown.add(what)
        print(what, time.time(), flush=True)


def splash(app, show=App._splash):
    show(app)
    note("window")


def step(app, events, seconds, turn=App.step):
    ready = app.stage.scenes[0].desk.compiler.ready
    drawn = turn(app, events, seconds)
    note(type(app.stage.top).__name__)
    if ready:
        note("ready")
        app.stage.quit()
    return drawn


if __name__ == "__main__":
    App._splash, App.step = splash, step
    main(sys.argv[1:])

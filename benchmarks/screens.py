"""How the timeout screen keeps up, in processor time."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
sys.path.insert(0, str(Path(__file__).parent.parent))

import pygame

from game.app import App
from game.cli.main import main
from game.mods.paths import user_cache

SIZE = 1920, 1080


def say(what, seconds):
    print(f"{what:44}{1000 * seconds:8.1f} ms")


def run(app):
    from game.scenes.match import MatchScene

    while not isinstance(app.stage.top, MatchScene):
        time.sleep(0.05)
        app.stage.update(0)
    app.step([], 0)
    match, surface = app.stage.top, pygame.Surface(SIZE)
    match.viewing.skip_period()
    start = time.thread_time()
    app.stage.update(0)
    app.stage.draw(surface)
    say("Saving and opening the timeout screen", time.thread_time() - start)
    start, frames = time.process_time(), []
    app.stage.update(0)
    while not match.outlook.forecaster.comparison:
        time.sleep(0.002)
    say("Its first forecast, three periods to play", time.process_time() - start)
    for _ in range(200):
        start = time.thread_time()
        app.stage.update(0)
        app.stage.draw(surface)
        frames.append(time.thread_time() - start)
    say("One drawing of it at 1920x1080, median", statistics.median(frames))
    say("The same, worst of 200", max(frames))
    app.stage.quit()


if __name__ == "__main__":
    os.environ.setdefault("SIDELINE_CACHE", str(user_cache()))
    with tempfile.TemporaryDirectory() as home, mock.patch.object(App, "run", run):
        os.environ["SIDELINE_HOME"] = home
        main(["play", "--seed", "1"])

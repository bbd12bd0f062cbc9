"""Each screen at 1920x1080, reached by clicks. `python -m benchmarks` runs it."""

import os
import shutil
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks import inputs
from game.mods.library import mods_folder
from game.mods.load import load_config
from game.scenes.career.passing import PassingScene
from game.scenes.compiler import Compiler
from game.scenes.desk import Desk, saved_matches
from game.scenes.lab import LabScene
from game.scenes.preparing import PreparingScene
from game.scenes.remembered import Settings
from game.scenes.title import TitleScene
from game.scenes.world.job import JobScene
from game.world.edits import put_league
from game.world.world import built_in_world
from tests.screens.driver import Driver

HEADINGS = "Screen", "Small: opens in", "Redraws in", "Large: opens in", "Redraws in"
SIZE = 1920, 1080
# Each line goes on from the one before, and its last step is timed. A step is a click on the
# control named; but "^" is back to the title, "<" Escape, ":x" a key, and "!play" the days passing.
TOUR = """
    Set-up                    | new
    Match plan                | plan0
    Match                     | < start
    Orders                    | :n
    Keys                      | resume :f1
    Menu                      | < <
    Sim to the end, analysis  | to_end confirm
    Match story               | tab/story
    Line-ups                  | tab/line_ups
    Play-by-play              | tab/feed
    Title                     | ^
    Saved matches             | saved
    A saved match             | matches/0 menu/0
    Settings                  | ^ settings
    Mods                      | ^ mods
    Lab, with its figures     | lab
    The lab's states          | tab/states
    The lab's odds            | tab/odds
    World: players            | ^ world
    A player's page           | open
    Editing him               | edit
    Comparing two             | < < list/0 :space list/1 :space compare
    World: teams              | < tab/teams
    A team's page             | open
    World: competitions       | < tab/competitions
    Editing one               | edit
    Worlds                    | < worlds
    Choosing a file           | < import
    New career                | ^ career
    Founding it               | clubs/1 start
    To the first match day    | !play
    Skipping that match       | skip
    Inbox                     | go/inbox
    Squad                     | go/squad
    A player of the squad     | squad/0
    Training                  | go/training
    Market                    | go/market
    Talks                     | found/0 deal
    Offers                    | < go/offers
    Academy                   | go/academy
    Finances                  | go/money
    Calendar                  | go/calendar
    Competitions              | go/competition
    World ranking             | go/ranking
    Board and jobs            | go/board
    Assistant                 | go/assistant
    Human managers            | go/turns
    Overview                  | go/home
    Holiday                   | holiday
    Saved careers             | ^ careers
    Opening the career        | careers/0 menu/0
"""


class Tourist(Driver):
    def do(self, step):
        if step == "^":
            self.stage.remove(self.stage.scenes[1])
            self.wait(0)
        elif step == "<":
            self.press("escape")
        elif step == "!play":
            while not self.ui.find("coach"):
                self.do("continue")
        elif step.startswith(":"):
            self.press(step[1:])
        else:
            self.click(step)
        while self._is_busy():
            time.sleep(0.01)
            self.wait(0.01)

    def _is_busy(self):
        if self.showing(LabScene):
            return not (self.scene.findings or self.scene.problem)
        return self.showing(JobScene | PassingScene | PreparingScene)

    def redraw(self):
        began = time.perf_counter()
        self.ui.forget_pictures()
        self.stage.draw(self.app.window.get_surface())
        return time.perf_counter() - began

    def tour(self):
        """Gives the name of each screen, the wait for it, and the time to draw all of it again."""
        for line in TOUR.strip().splitlines():
            name, steps = line.split("|")
            for step in steps.split():
                began = time.perf_counter()
                self.do(step)
            waited = time.perf_counter() - began
            yield name.strip(), waited, median(self.redraw() for _ in range(5))
            self.stage.dismiss_notice()


def _visit(world):
    settings, compiler = Settings(world=str(world or ""), muted=True), Compiler()
    game = Tourist(settings)
    game.app.window.size = SIZE
    compiler.start()
    while not compiler.ready:
        time.sleep(0.05)
        if compiler.failure:
            sys.exit(compiler.failure)
    game.open(TitleScene(Desk(settings, compiler)))
    try:
        return list(game.tour())
    finally:
        game.stage.quit()
        game.app.window.destroy()


def rows(dice, league):
    """Small is a world of one league. Large is the whole, with 300 saved matches and 20 mods."""
    config, home = load_config(), Path("screens").absolute()
    os.environ.setdefault("SIDELINE_CACHE", str(Path(os.environ["SIDELINE_HOME"]) / "cache"))
    os.environ["SIDELINE_HOME"] = str(home)
    put_league(home / "small.world", built_in_world(config).league(league))
    small = _visit(home / "small.world")
    match = saved_matches()[0]
    for number in range(300):
        shutil.copy(match, match.with_stem(f"copy-{number}"))
    for number in range(20):
        inputs.weights_mod(mods_folder() / f"mod-{number}", dice, config, 30)
    for (name, *times), (_name, *more) in zip(small, _visit(None), strict=True):
        yield name, *(f"{1000 * seconds:,.0f} ms" for seconds in (*times, *more))

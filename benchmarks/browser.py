"""Times the World screen from a key to the finished picture, in a world and one ten times its size.

python -m benchmarks.browser [TIMES]
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from game.app import App
from game.mods.load import load_config
from game.scenes.compiler import Compiler
from game.scenes.desk import Desk
from game.scenes.remembered import Settings
from game.scenes.world.browser import BrowserScene
from game.world.people import Records
from game.world.store import Placed
from game.world.world import World, built_in_world

NAMES = ("smith", "papa", "ivan pet", "zzz", "an")


def enlarged(world: World, times: int, path: Path) -> World:
    """Every league, club, player and manager that many times over."""
    large, whole = world.copy_to(path), world.everything()
    for copy in range(1, times):

        def own(key: str, copy: int = copy) -> str:
            return key and f"{key}-copy-{copy}"

        more = Records(
            [replace(league, id=own(league.id)) for league in whole.leagues],
            [
                replace(club, id=own(club.id), league=own(club.league))
                for club in whole.clubs
                if not club.national
            ],
            [replace(p, id=own(p.id), team=own(p.team)) for p in whole.players],
            [replace(m, id=own(m.id), team=own(m.team), national_team="") for m in whole.managers],
        )
        large.store.swap([], [Placed(record) for record in more.flat()])
    return large


class Window:
    def __init__(self, world: World) -> None:
        settings = Settings()
        self.app = App(settings)
        self.app.window.size = 1920, 1080
        desk = Desk(settings, Compiler(), config=load_config(), world=world)
        gc.collect()
        gc.freeze()  # as the game does once its engine has loaded
        self.scene = BrowserScene(desk)
        self.app.stage.push(self.scene)

    def frame(self, *events: pygame.Event) -> float:
        """Milliseconds of processor time."""
        start = time.process_time()
        self.app.stage.stale = self.app.stage.stale or not events
        self.app.step(list(events), 0)
        return 1000 * (time.process_time() - start)

    def key(self, key: int) -> float:
        kinds = pygame.KEYDOWN, pygame.KEYUP
        return self.frame(*(pygame.Event(kind, key=key, mod=0, scancode=0) for kind in kinds))

    def searches(self, tab: str) -> Iterable[float]:
        self.scene.tab = tab
        self.frame()
        for name in NAMES:
            for letter in name:
                yield self.frame(pygame.Event(pygame.TEXTINPUT, text=letter))
            for _letter in name:
                yield self.key(pygame.K_BACKSPACE)

    def sorts(self) -> Iterable[float]:
        for control in list(self.scene.ui.controls):
            if control.group == "list.sort" and control.press:
                self.scene.ui.focus = control.name
                yield self.key(pygame.K_RETURN)

    def keys(self, key: int, count: int) -> Iterable[float]:
        self.scene.ui.focus = "list/0"
        self.frame()
        return [self.key(key) for _press in range(count)]

    def drags(self) -> Iterable[float]:
        """The scroll bar from top to bottom, so that every frame shows rows not seen before."""
        ui = self.scene.ui
        bar = next(ui.pixels(c.area) for c in ui.controls if c.name == "list.bar")
        self.frame(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=bar.midtop, button=1))
        for y in range(bar.top, bar.bottom, 8):
            yield self.frame(
                pygame.Event(pygame.MOUSEMOTION, pos=(bar.centerx, y), buttons=(1, 0, 0))
            )
        self.frame(pygame.Event(pygame.MOUSEBUTTONUP, pos=bar.midtop, button=1))


def measure(world: World) -> None:
    window = Window(world)
    print(f"  opening: {window.frame():.0f} ms, {len(window.scene.shelf.rows):,} players")
    trials: dict[str, Callable[[], Iterable[float]]] = {
        "a letter of a search for teams": partial(window.searches, "teams"),
        "a letter of a search for players": partial(window.searches, "players"),
        "a row down": partial(window.keys, pygame.K_DOWN, 200),
        "a page down": partial(window.keys, pygame.K_PAGEDOWN, 100),
        "dragging the bar": window.drags,
        "sorting": window.sorts,
    }
    for name, trial in trials.items():
        times = list(trial())
        print(f"  {name}: median {median(times):.1f} ms, longest {max(times):.1f} ms")
    window.app.window.destroy()


def main(times: int = 10) -> None:
    world = built_in_world()
    print("The built-in world")
    measure(world)
    with tempfile.TemporaryDirectory() as folder:
        large = enlarged(world, times, Path(folder) / "large.world")
        print(f"{times} times its size")
        measure(large)
        large.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

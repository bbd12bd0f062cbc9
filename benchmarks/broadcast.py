"""The match screen at 1920x1080: frame times, seeks, idling, memory and recording.

python -m benchmarks.broadcast [memory] [frames] [fast] [seeks] [idle] [record]

Runs the window's own loop. Set SDL_VIDEODRIVER to use a real display; memory is read from /proc.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from functools import cached_property
from itertools import count
from pathlib import Path
from time import perf_counter, process_time, sleep, thread_time

import numpy as np
import pygame

from game.app import App
from game.match.live import LiveMatch
from game.match.saved import load_match, save_match
from game.match.sheet import Fixture
from game.mods.load import load_config
from game.mods.paths import user_cache
from game.render.camera import CameraMode
from game.scenes import begin
from game.scenes.compiler import Compiler
from game.scenes.desk import Desk
from game.scenes.remembered import Settings
from game.scenes.title import TitleScene

TICK = 1 / 60


class Bench:
    def __init__(self, folder):
        compiler = Compiler()
        compiler.start()
        while not (compiler.ready or compiler.failure):
            sleep(0.1)
        self.folder = folder
        self.settings = Settings(
            window=(1920, 1080), pause_on_injury=False, pause_on_foul_out=False
        )
        self.app = App(self.settings)
        self.app.window.size = 1920, 1080
        self.desk = Desk(self.settings, compiler, config=load_config())
        league = self.desk.world.league("usa-league")
        self.fixture = Fixture(league, league.teams[:2])

    @cached_property
    def overtime(self):
        return next(live for live in map(self.played, count()) if live.events[-1].period > 4)

    def played(self, seed):
        live = LiveMatch(self.desk.config, self.fixture, seed)
        live.finish()
        return live

    def open(self, scene=None, speed=1, camera="whole"):
        self.settings.speed, self.settings.camera = speed, camera
        scene = scene or begin.new_match(self.desk, self.fixture, self.overtime.sheet.seed)
        self.app.stage.quit()
        self.app.stage.push(scene)
        self.app.step([], 0)
        return scene

    def step(self, seconds=TICK):
        """Milliseconds of the main thread's time, and on the wall clock."""
        used, now = thread_time(), perf_counter()
        self.app.step(pygame.event.get(), seconds)
        return 1000 * (thread_time() - used), 1000 * (perf_counter() - now)

    def frames(self):
        """Fifteen seconds of every period, overtime too, with each camera."""
        for camera in CameraMode:
            scene, times = self.open(camera=camera.value), []
            events = self.overtime.events
            for period in range(1, 6):
                clock = 700 if period == 1 else 200
                start = next(
                    i for i, e in enumerate(events) if e.period == period and e.clock < clock
                )
                scene.viewing.seek(start)
                self.step()
                times += [self.step() for _ in range(900)]
            report(f"1x, {camera}", times)

    def fast(self):
        scene, times = self.open(speed=16), []
        while not scene.viewing.now.over:
            times.append(self.step())
        report("16x, a whole match with overtime", times)
        print(f"  {np.mean(np.array(times)[:, 0] > 1000 * TICK):.2%} of frames over 16.7 ms")

    def seeks(self):
        """A saved match: the first seek goes to its end, which nothing has been worked out for."""
        path = self.folder / "match.sideline"
        save_match(path, self.overtime, self.desk.config)
        scene = self.open(begin.watch_saved(self.desk, load_match(path)))
        rng, times = random.Random(0), []
        for seconds in (3100, *(rng.uniform(0, 3100) for _ in range(100))):
            scene.courtside.scrub_to = seconds
            times.append(self.step())
        report("seek and draw, saved match", times)
        scene, times = self.open(), []
        scene.viewing.skip_to_closing()
        self.step()
        for _ in range(50):
            scene.courtside.scrub_to = rng.uniform(0, 2700)
            times.append(self.step())
        report("seek and draw, live match", times)

    def idle(self):
        scene = self.open()
        scene.pause(True)
        while not scene.outlook.caught_up(scene.viewing.now):
            self.step()
            sleep(0.01)
        used, now, close = process_time(), perf_counter(), self.app.stage.quit

        def measure():
            print(f"paused: {(process_time() - used) / (perf_counter() - now):.1%} of a core")
            self.app.stage.quit = close
            close()

        self.app.stage.quit = measure
        pygame.time.set_timer(pygame.QUIT, 10_000, 1)
        self.app.run()
        self.app = App(self.settings)

    def memory(self):
        """Ten matches between different clubs: a minute of each period, then the box score."""
        league, cameras, held = self.fixture.league, list(CameraMode), []
        for number in range(10):
            fixture = Fixture(league, league.teams[2 * number :][:2])
            self.watch_briefly(fixture, number, cameras[number % len(cameras)])
            held.append(megabytes("VmRSS"))
            self.app.stage.replace(self.app.stage.scenes[0], TitleScene(self.desk))
            self.step()
        print("MB after each match:", *held, "peak:", megabytes("VmHWM"))

    def watch_briefly(self, fixture, seed, camera):
        scene = self.open(begin.new_match(self.desk, fixture, seed), 16, camera.value)
        while not scene.viewing.now.over:
            for _ in range(40):
                self.step(0.1)
            scene.viewing.skip_period()
        while self.app.stage.top is scene:
            self.step(0.1)

    def record(self):
        options = "--seed", "1", "--period", "4", "--seconds", "20", "--size", "1920x1080"
        before, now = os.times(), perf_counter()
        command = sys.executable, "-m", "game", "record", *options, "--out", self.folder / "a.mp4"
        subprocess.run(command, check=True, capture_output=True)
        used = sum(os.times()[2:4]) - sum(before[2:4])
        print(f"20 s of 1080p: {perf_counter() - now:.1f} s, using {used:.1f} s of processor")


def megabytes(field):
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) // 1024 for line in lines if line.startswith(field))


def report(what, times):
    used, wall = (np.percentile(column, (50, 99, 100)) for column in np.transpose(times))
    figures = "median {:.1f}, p99 {:.1f}, most {:.0f}"
    print(f"{what}: {figures.format(*used)} ms (wall clock: {figures.format(*wall)})", flush=True)


def main():
    parts = "memory", "frames", "fast", "seeks", "idle", "record"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts)
    chosen = parser.parse_args().parts
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(driver, "dummy")
    with tempfile.TemporaryDirectory() as folder:
        # Matches are saved as they are watched: not among the user's own.
        os.environ.setdefault("SIDELINE_CACHE", str(user_cache()))
        os.environ["SIDELINE_HOME"] = folder
        bench = Bench(Path(folder))
        for part in chosen:
            getattr(bench, part)()
        bench.app.stage.quit()


if __name__ == "__main__":
    main()

"""How long a modder waits: for a save to show, for the lab, and for an oversized file's refusal.

python -m benchmarks.mods
"""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.lab.experiment import Trial
from game.match.pairings import named_fixtures
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.scenes import begin
from game.scenes.compiler import Compiler
from game.scenes.desk import Desk
from game.scenes.lab import LabScene
from game.scenes.remembered import Settings
from game.scenes.stage import Stage

FRAME = 1 / 60
SAVES = 10
THREES = "pick_score_attempt: {{outcomes: {{three: {{weight: {}}}}}}}"
OVERSIZED = {
    "alias bomb": "a0: &a0 [x, x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
    "500,000 brackets": "a: " + "[" * 500_000,
    "300,000 values": "a: [" + "1, " * 300_000 + "]",
    "50 MB": "# x\n" * 12_500_000,
}

Times = list[tuple[float, float]]


@contextmanager
def timed(times: Times) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    times.append((time.perf_counter() - wall, time.process_time() - cpu))


def report(what: str, times: Times) -> None:
    walls, cpus = zip(*times, strict=True)
    print(f"{what:44} median {median(walls):5.2f} s, worst {max(walls):5.2f} s", end="")
    print(f" (CPU {median(cpus):5.2f} s)", flush=True)


def run_until(stage: Stage, surface: pygame.Surface, done: Callable[[], object]) -> None:
    """The game's loop, to the end of the first frame that shows it."""
    finished = False
    while not finished:
        time.sleep(FRAME)
        stage.update(FRAME)
        finished = bool(done())
        if stage.stale:
            stage.draw(surface)


def saves(desk: Desk, file: Path, surface: pygame.Surface) -> None:
    stage, accepted, refused = Stage(), Times(), Times()
    scene = begin.new_match(desk, named_fixtures(desk.world, 1)[0], 1)
    stage.push(scene)
    scene.viewing.seek(500)
    live, reloading = scene.viewing.live, scene.reloading
    assert live and reloading
    for number in range(SAVES):
        with timed(refused):
            file.write_text(THREES.format(f"x{number}"))
            run_until(stage, surface, lambda: reloading.problems)
        with timed(accepted):
            file.write_text(THREES.format(number))
            run_until(stage, surface, lambda: not reloading.problems)
        assert live.config.states["pick_score_attempt"].outcomes["three"].weight == number
    stage.quit()
    report("A save is taken into a running match", accepted)
    report("A broken save shows its error", refused)


def lab(desk: Desk, file: Path, surface: pygame.Surface, preset: str | None) -> None:
    stage, first, again = Stage(), Times(), Times()
    with timed(first):
        stage.push(scene := LabScene(desk))
        scene.trial = Trial("usa-league", 1000, 1, preset)
        run_until(stage, surface, lambda: scene.findings)
    with timed(again):
        before = scene.findings
        file.write_text(THREES.format(30 if preset else 40))
        run_until(stage, surface, lambda: scene.findings and scene.findings is not before)
    stage.quit()
    report(f"Lab, 1,000 each way, {preset or 'own coaches'}", first)
    report("  again after a save", again)


def refusals(file: Path) -> None:
    for name, text in OVERSIZED.items():
        file.write_text(text)
        with timed(times := Times()), suppress(BadInputError):
            load_config([file.parent])
            raise AssertionError(f"{name} was not refused")
        report(f"Refused: {name}", times)


def main() -> None:
    pygame.init()
    compiler = Compiler()
    compiler.start()
    while not (compiler.ready or compiler.failure):
        time.sleep(0.1)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SIDELINE_HOME"] = scratch  # for the match that is saved on leaving
        (file := Path(scratch, "mod", "states.yaml")).parent.mkdir()
        file.write_text("")
        desk = Desk(Settings(muted=True), compiler, [file.parent])
        surface = pygame.Surface((1280, 720))
        saves(desk, file, surface)
        for preset in (None, "balanced"):
            lab(desk, file, surface, preset)
        refusals(file)


if __name__ == "__main__":
    main()

"""The one-off compile, for a progress screen to run in a process of its own."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

from numba.core import event

from game.engine.jit import cache_folder
from game.match.box import count_box
from game.match.circuit import Circuit, learn
from game.match.competition import Competition
from game.match.live import LiveMatch
from game.match.sheet import Fixture
from game.mods.load import load_config
from game.mods.schema.vocabulary import Rating
from game.world.people import POSITIONS, League, Manager, Player, Team

ABOUT_HOW_MANY = 260  # functions to compile
MARKER = "ready"


class _Counter(event.Listener):  # type: ignore[misc]
    def __init__(self, progress: Callable[[float], None]) -> None:
        self.progress, self.done = progress, 0

    def on_start(self, _: object) -> None:
        pass

    def on_end(self, finished: Any) -> None:
        if finished.data["name"].startswith("native_lowering"):
            self.done += 1
            self.progress(self.done / max(ABOUT_HOW_MANY, self.done + 10))


def is_compiled() -> bool:
    return (cache_folder() / MARKER).exists()


def _team(name: str) -> Team:
    """Any five will do, and the built-in world may still be in the making."""
    ratings: dict[Rating, int] = {rating: 10 for rating in Rating if rating != Rating.HEIGHT}
    five = (Player(name + place, "", place, 0, place, 200, ratings) for place in POSITIONS)
    manager = Manager(name, "", name, 10, 10)
    return Team(name, name, "", "", "", 10, 10, 10, manager=manager, players=tuple(five))


def warm_up(progress: Callable[[float], None] | None = None) -> None:
    """Goes through every compiled entry once."""
    config = load_config()
    teams = _team("home"), _team("away")
    league = League("", "", next(iter(config.rules)), next(iter(config.styles)), teams)
    with event.install_listener("numba:run_pass", _Counter(progress or (lambda _: None))):
        fixture = Fixture(league, teams)
        live = LiveMatch(config, fixture, 0)
        count_box(live.log, live.sheet.rules)
        competition = Competition(config, league)
        circuit = Circuit(competition, learn(competition, [teams[0].players]))
        circuit.play(circuit.prepare(fixture), 0)
    (cache_folder() / MARKER).touch()


def compile_apart(done: Any = None) -> BaseProcess:
    """Starts a process that fills the cache. `done` is a shared number, for its progress."""
    child = multiprocessing.get_context("spawn").Process(target=_compile, args=(done,), daemon=True)
    child.start()
    return child


def _compile(done: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent ends this one
    with suppress(Exception):  # the parent meets the same fault, and can report it
        warm_up(None if done is None else lambda share: setattr(done, "value", share))

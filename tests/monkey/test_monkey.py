"""A short outing of the monkey. `python -m benchmarks.monkey` is the long one."""

import random

import pytest

from game.render.widgets import Button
from game.scenes.page import footer
from game.scenes.stage import Scene
from tests.monkey.cage import cage
from tests.monkey.monkey import Monkey

OUTINGS = {"new": 150, "career": 150, "world": 150, "mods": 30, "settings": 60}


def let_loose(events, seed=1, start=""):
    monkey = Monkey(random.Random(seed), start)
    with cage(random.Random(seed)):
        monkey.run(events)
    return monkey.tally


@pytest.mark.parametrize(("start", "events"), OUTINGS.items())
def test_no_input_crashes_or_traps(start, events):
    tally = let_loose(events, start=start)
    assert not tally.faults and len(tally.seen) > 1


class Trap(Scene):
    def __init__(self, settings):
        super().__init__()

    def draw(self, ui):
        footer(ui, "", Button("stay", "Stay", lambda: None))


class Mine(Trap):
    def draw(self, ui):
        footer(ui, "", Button("back", "Back", lambda: 1 / 0))


@pytest.mark.parametrize(("scene", "fault"), [(Trap, "has no way out"), (Mine, "ZeroDivision")])
def test_it_notices_a_dead_end_and_a_crash(monkeypatch, scene, fault):
    monkeypatch.setattr("game.scenes.title.SettingsScene", scene)
    assert fault in "".join(let_loose(5, start="settings").faults)


def test_it_cannot_write_outside_its_home(tmp_path):
    with cage(random.Random(1)) as home:
        (home / "inside").touch()
        with pytest.raises(PermissionError):
            (tmp_path / "outside").touch()

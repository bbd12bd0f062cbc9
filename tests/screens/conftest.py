import gc
from types import SimpleNamespace
from unittest import mock

import pytest
from driver import Driver

from game.match.live import Setup
from game.match.sheet import HUMAN, Fixture
from game.scenes import begin
from game.scenes.desk import Desk
from game.scenes.remembered import Settings
from game.scenes.title import TitleScene


@pytest.fixture(autouse=True)
def rough_forecasts(monkeypatch):
    for name, matches in {"ROUND": 4, "FOR_A_WIN_CHANCE": 4, "FOR_A_COMPARISON": 40}.items():
        monkeypatch.setattr(f"game.match.forecast.{name}", matches)


@pytest.fixture
def settings():
    """Nothing that depends on the seed's luck stops play."""
    stops = {"pause_on_injury": False, "pause_on_foul_out": False}
    return Settings(window=(1024, 576), muted=True, **stops)


@pytest.fixture
def desk(settings, config, world):
    """The tests compile the engine as they first use it."""
    ready = SimpleNamespace(ready=True, compiling=False, failure="", progress=1.0)
    return Desk(settings, ready, config=config, world=world)


@pytest.fixture
def window(settings):
    gc.freeze()  # as the game does, or every change of screen would walk the whole heap
    driver = Driver(settings)
    yield driver
    with mock.patch("game.scenes.match.save_match"):
        driver.stage.quit()
    driver.app.window.destroy()
    gc.unfreeze()


@pytest.fixture
def game(window, desk):
    """On the title screen."""
    window.open(TitleScene(desk))
    return window


@pytest.fixture(scope="session")
def scouted():
    return {}


@pytest.fixture
def tip_off(game, desk, scouted):
    """Opens a match: `tip_off()` with the home side coached, `tip_off((None, None))` to watch."""

    def scout_once(config, fixture, seed, seating):
        """It is most of the cost of opening a match, and matches only read it."""
        key = id(config), id(fixture.teams[0]), fixture.coaches, seed
        if key not in scouted:
            scouted[key] = Setup(config, fixture, seed, seating)
        return scouted[key]

    def start(coaches=(HUMAN, None), seed=5, teams=None):
        league = desk.world.league("european-league")
        fixture = Fixture(league, teams or league.teams[:2], coaches)
        with mock.patch("game.match.live.Setup", scout_once):
            return game.open(begin.new_match(desk, fixture, seed))

    return start

from types import SimpleNamespace

import pytest
from driver import Driver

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
def desk(settings, config):
    """The tests compile the engine as they first use it."""
    ready = SimpleNamespace(ready=True, compiling=False, failure="", progress=1.0)
    return Desk(settings, ready, config=config)


@pytest.fixture
def window(settings):
    driver = Driver(settings)
    yield driver
    driver.stage.quit()
    driver.app.window.destroy()


@pytest.fixture
def game(window, desk):
    """On the title screen."""
    window.open(TitleScene(desk))
    return window


@pytest.fixture
def tip_off(game, desk):
    """Opens a match: `tip_off()` with the home side coached, `tip_off((None, None))` to watch."""

    def start(coaches=(HUMAN, None), seed=5, teams=None):
        league = desk.world.league("european-league")
        fixture = Fixture(league, teams or league.teams[:2], coaches)
        return game.open(begin.new_match(desk, fixture, seed))

    return start

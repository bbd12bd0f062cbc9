"""The commands that open the window, and the wait for the engine."""

import csv
from types import SimpleNamespace
from unittest import mock

import pygame

from game.app import App
from game.match.saved import load_match
from game.scenes.compiler import Compiler
from game.scenes.desk import saved_matches
from game.scenes.match import MatchScene
from game.scenes.preparing import PreparingScene


def sim_to_the_end_and_close(monkeypatch):
    """Once the match is on screen. The window's own loop runs."""
    step = App.step

    def press(app, events, seconds):
        if isinstance(app.stage.top, MatchScene):
            key = pygame.Event(pygame.KEYDOWN, key=pygame.K_e, mod=0, scancode=0)
            events = [key, pygame.Event(pygame.QUIT)]
        return step(app, events, seconds)

    monkeypatch.setattr(App, "step", press)


def test_play_shows_the_match_that_sim_gives(sideline, monkeypatch, home):
    sim_to_the_end_and_close(monkeypatch)
    monkeypatch.setattr("game.match.warm.is_compiled", lambda: False)  # through the other process
    assert sideline("play", "--watch", "--seed", 3, "--league", "european-league").status == 0
    saved = load_match(saved_matches()[0])
    assert saved.finished and (home / "settings.yaml").exists()
    out = home / "out"
    sideline("sim", "--seed", 3, "--league", "european-league", "--out", out)
    rows = csv.DictReader((out / "teams.csv").read_text("utf-8-sig").splitlines())
    assert tuple(int(row["pts"]) for row in rows) == saved.events[-1].score


def test_the_wait_shows_progress_and_then_goes_on(game, desk):
    waiting = {"ready": False, "compiling": True, "progress": 0.4, "start": lambda: None}
    desk.compiler = SimpleNamespace(failure="", **waiting)
    with mock.patch("game.scenes.desk.Competition", side_effect=AssertionError("would compile")):
        game.click("new", "start")
    assert game.showing(PreparingScene) and game.reads("This happens once")
    assert game.app.step([], 0.1)
    desk.compiler.ready = True
    game.wait(0)
    assert game.showing(MatchScene)


def test_an_engine_that_cannot_start_says_why(window, monkeypatch):
    def fail():
        raise OSError("No space left on device")

    monkeypatch.setattr("game.match.warm.is_compiled", fail)
    compiler = Compiler()
    window.open(PreparingScene(compiler, lambda: None))
    window.until_worked_out(lambda: compiler.failure)
    assert window.reads("No space left on device")

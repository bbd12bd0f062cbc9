"""An error of the game's own loses nothing, leaves a log and says so plainly."""

from unittest import mock

import pygame
import pytest

from game.app import App
from game.cli.main import main
from game.match.saved import load_match
from game.mods.problems import BadInputError
from game.scenes.desk import saved_matches
from game.scenes.page import Message
from game.scenes.stage import Scene
from game.scenes.title import TitleScene


def run_until_it_apologises(game):
    """The window's own loop. Returns the message that was drawn."""
    read = []

    def step(app, events, seconds, step=App.step):
        drawn = step(app, events, seconds)
        if game.showing(Message):
            assert [type(scene) for scene in game.stage.scenes] == [TitleScene, Message]
            read.append(game.scene.words)
            game.stage.quit()
        return drawn

    with mock.patch.object(App, "step", step):
        game.app.run()
    return read[0]


def test_a_match_is_saved_and_the_game_goes_on(game, tip_off, home):
    match = tip_off()
    match.viewing.cut_to(60)
    with mock.patch.object(match, "draw", side_effect=ZeroDivisionError("no fifth quarter")):
        words = run_until_it_apologises(game)
    assert "match is saved" in words and str(home / "errors.log") in words
    assert 0 < load_match(saved_matches()[0]).checkpoint["events"] <= 60
    log = (home / "errors.log").read_text("utf-8")
    assert "Traceback" in log and "no fifth quarter" in log


def test_so_it_does_after_an_error_on_a_thread(game, tip_off, monkeypatch):
    match = tip_off()
    monkeypatch.setattr("game.match.forecast.Futures.play", lambda *arguments: {}["future"])
    match.pause(True)
    match.viewing.cut_to(60)
    monkeypatch.setattr(match.outlook, "_asked", 0)
    assert "KeyError: 'future'" in run_until_it_apologises(game)


class Broken(Scene):
    def draw(self, ui):
        raise KeyError("drawing")

    def leave(self):
        raise BadInputError("leaving")


def test_a_screen_that_cannot_be_rescued_does_not_cost_the_one_below(game, tip_off, home):
    tip_off().viewing.cut_to(60)
    game.stage.push(Broken())
    assert "match is saved" in run_until_it_apologises(game)
    log = (home / "errors.log").read_text("utf-8")
    assert "drawing" in log and "leaving" in log


def test_nor_does_one_that_fails_as_the_window_closes(game, tip_off):
    tip_off().viewing.cut_to(60)
    game.stage.push(Broken())
    game.post(pygame.QUIT)
    assert "leaving" in run_until_it_apologises(game) and saved_matches()


def test_a_game_that_cannot_show_the_message_closes(window):
    window.stage.push(Broken())
    with pytest.raises(KeyError):
        window.app.run()


@pytest.mark.parametrize("writable", [True, False])
def test_a_command_says_it_in_two_lines(home, capsys, writable):
    if not writable:
        (home / "errors.log").mkdir()
    broken = mock.patch("game.mods.load.load_config", side_effect=IndexError("sixth man"))
    with broken, pytest.raises(SystemExit) as stop:
        main(["check"])
    said = capsys.readouterr().err
    assert stop.value.code == 1 and "IndexError: sixth man" in said
    assert "Traceback" in ((home / "errors.log").read_text("utf-8") if writable else said)
    assert not writable or len(said.splitlines()) == 2

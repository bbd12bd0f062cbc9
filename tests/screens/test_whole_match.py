"""From the title screen to the box score."""

import pytest

from game.engine.log import Kind
from game.match.live import LiveMatch
from game.scenes.analysis import AnalysisScene
from game.scenes.desk import saved_matches
from game.scenes.match import MatchScene
from game.scenes.orders import OrdersScene
from game.scenes.page import Message
from game.scenes.set_up import SetUpScene
from game.scenes.title import TitleScene


def story(events):
    return [(e.kind, e.period, e.clock, e.player, e.other, e.made, e.x, e.y) for e in events]


def check_the_match(game, match):
    live = match.viewing.live
    timeout = next(e for e in live.events if e.kind == Kind.TIMEOUT)
    change = next(
        e
        for e in live.events[live.events.index(timeout) :]
        if e.kind == Kind.ORDERS and e.side == 0
    )
    assert timeout.side == 0
    assert (change.clock, change.view.teams[0].orders.defence) == (timeout.clock, "zone_2_3")
    assert live.finished and game.showing(AnalysisScene)
    assert {"Player of the match", *map(str, live.events[-1].score)} <= set(game.words())
    assert len(saved_matches()) == 1


def test_by_keyboard_alone(game):
    game.press("return")
    assert game.showing(SetUpScene)
    game.go_to("team0")
    game.press("return")
    game.type("tampa")
    game.press("return")
    game.go_to("seed")
    game.type("5")
    game.go_to("start")
    game.press("return")
    match = game.scene
    assert match.viewing.script.sheet.teams[0].id == "tampa"
    game.press("=", "=", "=", "=")
    game.until(lambda: match.viewing.seconds > 20)
    game.press("t")
    game.until(lambda: game.showing(OrdersScene))
    game.go_to("defence/zone_2_3")
    game.press("space", "return")
    assert game.scene is match
    game.press("e", "right", "return")
    game.until(lambda: game.showing(AnalysisScene))
    check_the_match(game, match)
    game.press("return", "escape")
    assert game.showing(TitleScene)


def test_by_mouse_alone(game):
    game.click("new", "league", "menu/1", "team1", "menu/12")
    game.scene.seed = "5"
    game.click("start", "speed/16")
    match = game.scene
    assert match.viewing.script.sheet.rules.name == "FIBA"
    game.until(lambda: match.viewing.seconds > 20)
    game.click("timeout")
    game.until(lambda: game.showing(OrdersScene))
    game.click("defence/zone_2_3", "resume", "to_end", "confirm")
    game.until(lambda: game.showing(AnalysisScene))
    check_the_match(game, match)
    game.click("done", "back", "quit")
    assert not game.stage.scenes


@pytest.mark.parametrize(("speed", "pace"), [(1, "whole"), (16, "key"), (8, "text")])
def test_watching_never_changes_the_match(game, tip_off, settings, speed, pace):
    settings.speed, settings.pace = speed, pace
    match = tip_off((None, None))
    for key in ("b", "b", "b", "f3", "r", "escape", "c"):
        game.wait(0.6 if speed == 1 else 0.2)
        game.press(key)
        if not game.showing(MatchScene):
            game.press("escape")
    assert match.viewing.now.reached > 0
    live = match.viewing.live
    live.finish()
    unwatched = LiveMatch(live.config, live.sheet.fixture, live.sheet.seed)
    unwatched.finish()
    assert story(live.events) == story(unwatched.events)


def test_the_next_match_reads_the_tables_again(game, desk, make_mod):
    mod = make_mod({"rules/nba.yaml": "clock: {period_seconds: 600}"})
    desk.mods = [mod]
    game.click("new", "start")
    assert game.scene.viewing.frame.clock == 600
    game.click("menu", "leave")
    (mod / "rules" / "nba.yaml").write_text("clock:\n  period_seconds: soon\n")
    game.click("start")
    assert game.showing(Message) and game.reads("line 2")
    (mod / "rules" / "nba.yaml").write_text("clock: {period_seconds: 300}")
    game.click("back", "start")
    assert game.scene.viewing.frame.clock == 300

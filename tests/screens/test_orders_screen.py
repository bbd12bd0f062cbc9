import pytest

from game.engine.log import Kind
from game.match.sheet import HUMAN
from game.scenes.match import MatchScene
from game.scenes.orders import OrdersScene


@pytest.fixture
def match(game, tip_off, settings):
    settings.pace, settings.speed = "text", 16
    scene = tip_off()
    game.until(lambda: scene.viewing.seconds > 60)
    return scene


@pytest.fixture
def draft(game, match):
    game.press("t")
    game.until(lambda: game.showing(OrdersScene))
    return game.scene.draft


def in_force(game, match, side=0):
    """Once play has started again."""
    stopped = match.viewing.seconds
    game.until(lambda: match.viewing.seconds > stopped, step=0.01)
    return match.viewing.now.view.teams[side].orders


def test_several_changes_go_in_under_one_confirmation(game, match, draft):
    first, second, marks = draft.bench[0], draft.bench[1], draft.orders.five[2].marks
    game.drag("bench/0", onto="player2")
    game.press("5", "b", "down", "return")  # past the man who has just come off
    game.click("role0", "menu/2", "intensity1/hard", "pace/fast")
    game.press("d", "o")
    assert match.viewing.live.orders(0, match.viewing.shown) == draft.before
    game.press("return")
    orders = in_force(game, match)
    assert (orders.five[2].player, orders.five[2].marks) == (first, marks)
    assert orders.five[4].player == second
    assert (orders.five[0].role, orders.five[1].intensity) == ("three", "hard")
    assert (orders.pace, orders.defence, orders.boards) == ("fast", "zone_2_3", "crash")


def test_undo_redo_and_discard(game, match, draft):
    game.press("p", "d", "ctrl+z")
    assert (draft.orders.pace, draft.orders.defence) == ("fast", "man")
    game.click("undo")
    assert draft.orders == draft.before
    game.press("ctrl+y", "ctrl+y")
    assert draft.orders.defence == "zone_2_3"
    game.press("escape")
    assert in_force(game, match).defence == "man"


def test_orders_stay_legal(game, draft):
    game.click("leader0", "leader1", "leader2", "leader3", "leader4", "marks0", "menu/4")
    game.click("roster/opponents")
    game.drag("opponents/1", onto="player3")
    five = draft.orders.five
    assert sum(each.leader for each in five) <= 2
    assert sorted(each.marks for each in five) == [0, 1, 2, 3, 4]
    assert five[3].marks == 1


def test_a_substitute_keeps_his_own_role(game, draft):
    starter = draft.five[0]
    game.click("role0", "menu/2")
    draft.substitute(0, draft.bench[0])
    assert draft.orders.five[0].role == "any"
    draft.substitute(3, starter)
    assert draft.orders.five[3].role == "three"


def test_each_option_says_what_it_gains_and_costs(game, draft, config):
    game.point("defence/press")
    assert game.reads(config.tactics.defence["press"].about)


def test_a_play_and_a_rule_switch_reach_the_match(game, match, draft):
    game.click("page/play", "shooter/None", "menu/1", "shot/three", "timing/quick")
    game.click("page/rules", "rules/1", "resume")
    live = match.viewing.live
    play = live.orders(0, match.viewing.shown).play
    assert (play.shooter, play.shot, play.timing) == (draft.five[0], "three", "quick")
    assert live.switched_off(0) == {list(live.config.coach.rules)[1]}


def test_a_saved_preset_loads_now_and_in_the_next_match(game, desk, draft, home):
    game.press("p", "d", "ctrl+s", *["backspace"] * 12)
    game.type("Ζώνη: no / 010")
    game.press("return")
    game.press("ctrl+z", "ctrl+z", "ctrl+z")
    game.click("presets")
    game.press("end", "return")
    assert (draft.orders.pace, draft.orders.defence) == ("fast", "zone_2_3")
    *_, saved = desk.load_config().tactics.presets.values()
    assert (saved.label, saved.orders["defence"]) == ("Ζώνη: no / 010", "zone_2_3")


def test_the_assistants_plan_is_one_key(game, draft):
    game.press("f", "a")
    assert draft.orders == game.scene.advice.orders


def test_the_forecast_follows_the_draft(game, draft):
    scene = game.scene
    game.press("f")  # fouling at once, from the first period on
    game.until_worked_out(lambda: not scene.forecaster.busy)
    comparison = scene.forecaster.comparison
    assert comparison.after.margin < comparison.before.margin
    assert game.reads("If you go with these orders") and game.reads("Final margin")


def test_a_sideline_substitute_waits_for_a_dead_ball(game, match):
    live = match.viewing.live
    game.until(lambda: match.viewing.now.event.kind == Kind.PASS, step=0.003)
    game.press("s")
    reserve, asked = game.scene.draft.bench[2], match.viewing.shown
    game.scene.draft.substitute(0, reserve)
    game.press("return")
    live.finish()
    on = next(e for e in live.events[asked:] if e.kind == Kind.ON and e.player == reserve)
    assert on.step > live.events[asked].step and on.period == 1


def test_two_people_each_get_the_screen(game, tip_off, settings):
    settings.pace, settings.speed = "text", 16
    match = tip_off((HUMAN, HUMAN))
    game.until(lambda: match.viewing.seconds > 10)
    game.press("y")
    game.until(lambda: game.showing(OrdersScene))
    game.press("p", "return", "d", "return")
    assert game.showing(MatchScene)
    assert in_force(game, match, 0).pace == "fast"
    assert in_force(game, match, 1).defence == "zone_2_3"


def test_a_broken_presets_file_is_reported_and_never_overwritten(game, desk, draft, home):
    (home / "presets.yaml").write_text("presets:\n  mine: {lable: Mine}\n")
    game.press("ctrl+s", "return")
    assert game.reads("line 2")
    assert "lable" in (home / "presets.yaml").read_text()

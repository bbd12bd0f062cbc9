from dataclasses import replace

import pygame
import pytest

from game.engine.log import Detail, Kind
from game.match.saved import load_match
from game.match.sheet import HUMAN
from game.mods.files import read_file
from game.scenes import highlights
from game.scenes.analysis import AnalysisScene
from game.scenes.desk import saved_matches
from game.scenes.match import MatchScene
from game.scenes.orders import OrdersScene
from game.scenes.page import Message
from game.scenes.remembered import Plans, Settings, recall, store
from game.scenes.stops import stop_at
from game.scenes.title import TitleScene

WATCH = (None, None)


@pytest.fixture
def match(game, tip_off, settings):
    """Watched, and some way into the first period."""
    settings.speed = 16
    scene = tip_off(WATCH)
    script = scene.viewing.script
    shot = highlights.find(script, 45, lambda index: script.events[index].kind == Kind.SHOT)
    scene.viewing.seek(highlights.lead_in(script, shot, 6))
    game.until(lambda: scene.viewing.now.reached > shot)
    return scene


def test_a_paused_match_stands_still_and_is_not_drawn(game, match):
    game.press("space")
    frame = match.viewing.frame
    game.until_worked_out(lambda: match.outlook.caught_up(match.viewing.now))
    game.wait(0.1)
    assert not game.app.step([], 0.1)
    assert match.viewing.frame is frame
    game.press(".")
    assert match.viewing.frame.t == pytest.approx(frame.t + 1 / 25)


def test_a_replay_is_slow_and_leaves_the_match_where_it_was(game, match):
    viewing, live_frame = match.viewing, match.viewing.frame
    game.press("r")
    start = viewing.frame.t
    for _ in range(8):
        game.wait(0.1)
    assert viewing.frame.t - start == pytest.approx(0.4, abs=0.05)
    assert viewing.moment.reached < viewing.now.reached
    game.press("r")
    assert viewing.frame.t == start
    game.press("escape")
    assert viewing.frame is live_frame


def test_the_timeline_goes_back_but_never_ahead(game, match):
    viewing, now = match.viewing, match.viewing.now.reached
    game.press("space")
    game.click("timeline", across=0.012)
    assert viewing.replay and viewing.seconds < 30
    game.click("timeline", across=0.9)
    assert not viewing.replay and viewing.frame.reached == now


def test_key_highlights_show_every_highlight_in_a_fraction_of_the_time(game, tip_off, settings):
    settings.pace = "key"
    viewing = tip_off(WATCH).viewing
    seen, frames = set(), 0
    while viewing.seconds < 400:
        before = viewing.frame.reached
        frame = viewing.step()
        seen |= set(range(max(before, frame.reached - 3), frame.reached))
        frames += 1
    tables, events = viewing.config.viewing, viewing.script.events[: frame.reached]
    best = {i for i, event in enumerate(events) if highlights.interest(event, tables) >= tables.key}
    assert best and best <= seen
    assert frames / 25 < 400 / 3


def test_skipping_stops_at_the_break_and_at_the_last_two_minutes(game, tip_off):
    viewing = tip_off().viewing
    game.press("n")
    assert game.showing(OrdersScene) and game.reads("End of Q1")
    game.press("return", "l")
    assert viewing.frame.period == 4 and 100 < viewing.frame.clock <= 120


def test_play_can_pause_on_an_injury_and_a_foul_out(match):
    script, wanted = match.viewing.script, Settings()
    shot = next(i for i, event in enumerate(script.events) if event.kind == Kind.PASS)
    assert not stop_at(script, shot, wanted, ())
    for kind, detail, words in (
        (Kind.INJURY, Detail.NONE, "injured"),
        (Kind.OFF, Detail.FOULED_OUT, "fouled out"),
    ):
        script.events[shot] = replace(script.events[shot], kind=kind, detail=detail)
        assert words in stop_at(script, shot, wanted, ()).words
        assert not stop_at(script, shot, match.settings, ())
    script.events[shot] = replace(script.events[shot], kind=Kind.PASS, detail=Detail.NONE)


def test_play_can_pause_on_a_run(game, tip_off, settings):
    settings.pace, settings.speed, settings.pause_on_run = "text", 16, True
    match = tip_off(WATCH)
    game.until(lambda: match.paused, most=1000)
    assert game.reads("are on a run") and match.viewing.now.event.made


def test_late_in_a_close_match_play_pauses_when_a_timeout_may_be_called(
    game, tip_off, desk, settings
):
    settings.pace, settings.speed, settings.pause_late = "text", 16, True
    settings.open_at_breaks = False
    always_close = desk.config.viewing.model_copy(update={"close_margin": 200})
    desk.config = desk.config.model_copy(update={"viewing": always_close})
    match = tip_off()
    game.press("l")
    game.until(lambda: match.paused)
    paused_at = match.viewing.now.reached
    game.press("t")
    game.until(lambda: game.showing(OrdersScene))
    now = match.viewing.now
    assert now.event.kind == Kind.TIMEOUT
    assert now.event.step - now.script.events[paused_at - 1].step <= 2


def test_a_player_has_a_card(game, match):
    game.press("space")
    number = match.viewing.now.five(1)[2]
    name = match.viewing.script.sheet.players[number].name
    assert not game.reads("Ball handling")
    game.point(f"card/{number}")
    assert game.reads(name) and game.reads("Ball handling")
    game.go_to(f"card/{number}")
    game.press("return", "tab")
    assert game.reads("Ball handling")


def test_closing_the_window_loses_nothing(game, tip_off, desk, settings):
    settings.pace, settings.speed = "text", 16
    match = tip_off()
    game.press("s", "d", "return")
    game.until(lambda: match.viewing.seconds > 150)
    shown = match.viewing.script.events[: match.viewing.now.reached]
    game.post(pygame.QUIT)
    game.wait(0)
    assert not game.stage.scenes

    game.open(TitleScene(desk))
    game.press("return")
    now = game.scene.viewing.now
    assert game.scene.paused and game.scene.viewing.humans == (0,)
    assert now.view.teams[0].orders.defence == "zone_2_3"
    assert [(e.kind, e.clock) for e in now.script.events[: now.reached]] == [
        (e.kind, e.clock) for e in shown[: now.reached]
    ]
    assert not {Kind.FOUL, Kind.TIMEOUT} & {event.kind for event in shown[now.reached : -3]}
    game.click("to_end", "confirm")
    game.until(lambda: game.showing(AnalysisScene))
    assert [load_match(path).finished for path in saved_matches()] == [True]


def test_a_finished_match_can_be_watched_again_and_deleted(game, match):
    game.press("e")
    final = match.viewing.script.events[-1].score
    game.click("done", "saved", "matches/0", "menu/0")
    assert game.showing(MatchScene) and not game.scene.viewing.live
    game.click("timeline", across=0.6)
    assert game.scene.viewing.frame.period == 3
    game.press("e")
    assert game.scene.moment.event.score == final
    game.click("done", "matches/0", "menu/1", "confirm")
    assert not saved_matches()


def test_a_damaged_match_gets_a_message(game, sideline, home):
    path = home / "matches" / "cut.sideline"
    path.parent.mkdir()
    path.write_bytes(b"PK\x03\x04")
    game.click("saved", "matches/0", "menu/0")
    assert game.showing(Message) and game.reads("damaged")
    run = sideline("replay", path)
    assert run.status == 2 and "damaged" in run.err


def test_a_key_can_be_changed_and_takes_the_others_place(game, match, settings):
    game.press("f1")
    game.go_to("key/pause")
    game.press("return", "tab", "m", "escape", "m")
    assert match.paused
    assert settings.keys == {"pause": "m", "mute": "space"}


def test_hints_show_once(game, tip_off, settings):
    tip_off()
    game.until(lambda: game.wait(0) or game.ui.find("hint"), step=0.5)
    assert game.reads("T calls a timeout")
    game.click("hint")
    assert settings.hints_seen == ["timeout"] and not game.ui.find("hint")


def test_settings_are_remembered_and_a_damaged_file_is_set_aside(game, settings, home):
    game.click("settings", "speed/4", "pace/key", "pause_on_run")
    store(settings)
    problems = []
    assert recall(Settings, problems) == settings and settings.speed == 4 and not problems
    (home / "settings.yaml").write_text("volume: 0.5\nspeed: fast\n")
    assert recall(Settings, problems) == Settings()
    assert "line 2" in problems[0]
    assert "fast" in next(home.glob("settings.damaged-*.yaml")).read_text()


def test_a_match_plan_carries_over_and_is_followed(game, desk, home):
    game.click("new")
    team = game.scene.teams[0]
    game.click("orders0", "menu/4", "plan0")
    plan = game.scene.plan
    eleventh, last = plan.dressed[10], plan.dressed[-1]
    game.click(f"start/{eleventh}", "menu/0", f"dress/{last}", *[f"more/{eleventh}"] * 3, "rules/0")
    game.click("rules/0", "back")
    desk.plans = read_file(home / "plans.yaml", Plans)
    game.click("start")
    viewing = game.scene.viewing
    players = viewing.script.sheet.players
    assert (
        viewing.script.sheet.fixture.coaches[0] == HUMAN and viewing.script.sheet.teams[0] == team
    )
    assert eleventh in {players[number].id for number in viewing.now.five(0)}
    assert last not in {player.id for player in players.values()}
    assert viewing.now.view.teams[0].orders.defence == "zone_2_3"


def test_an_unfinished_match_is_replayed_and_reopens_its_break(game, tip_off):
    tip_off()
    game.press("n", "escape", "escape")
    game.click("leave", "continue")
    assert game.showing(OrdersScene) and game.reads("End of Q1")
    game.press("escape", "escape")
    game.click("leave", "saved", "matches/0", "menu/1")
    viewing = game.scene.viewing
    assert viewing.replay and viewing.frame.reached == 0 and not game.scene.paused


def test_the_coach_tab_flags_and_lists_the_other_coachs_changes(game, tip_off):
    tip_off((HUMAN, 20))
    game.press("l")
    assert game.reads("Coach •")
    game.click("tab/coach")
    latest = game.words()
    game.click("earlier")
    assert game.words() != latest and game.reads("Best plan")
    game.click("latest", "tab/feed")
    assert not game.reads("Coach •")

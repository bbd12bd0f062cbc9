"""What must hold on every screen, with the longest names in the world."""

from dataclasses import replace

from usable import check_controls

from game.engine.log import Detail
from game.match.sheet import HUMAN
from game.render.moment import Moment
from game.scenes import highlights


def with_long_names(team):
    players = (
        replace(p, first_name="Konstantinos", last_name="Papanikolaou") for p in team.players
    )
    return replace(team, city="Minneapolis", nickname="Icebreakers", players=tuple(players))


def tour(game, desk, tip_off):
    """Goes to each screen in turn, and gives its name."""
    yield "title"
    for button in ("settings", "new"):
        game.click(button)
        yield button
        game.click("keys" if button == "settings" else "plan0")
        yield f"inside {button}"
        game.click("back", "back")
    teams = desk.world.league("european-league").teams[:2]
    match = tip_off((HUMAN, None), teams=tuple(map(with_long_names, teams)))
    game.press("n", "return", "n")
    for tab in ("page/orders", "page/play", "page/rules", "roster/opponents"):
        game.click(tab)
        yield tab
    game.press("return", "space")
    for tab in ("box", "shots", "coach", "feed"):
        game.click(f"tab/{tab}")
        yield f"match {tab}"
    game.press("escape")
    yield "menu"
    game.click("to_end", "confirm")
    assert match.viewing.now.over
    for tab in ("box", "advanced", "story", "shots", "line_ups", "tactics", "feed"):
        game.click(f"tab/{tab}")
        yield f"analysis {tab}"
    game.click("done", "saved")
    yield "saved"


def test_every_control_is_in_sight_clear_of_the_others_and_within_reach(game, desk, tip_off):
    game.app.window.size = 1280, 720
    game.stage.stale = True
    game.wait(0)
    assert game.ui.surface.size == (1280, 720)
    for screen in tour(game, desk, tip_off):
        check_controls(game.ui, screen)
        if screen not in ("analysis tactics", "analysis line_ups"):  # the hint gives these in full
            assert not game.cut_short(), screen


def test_a_short_handed_mirror_match_can_be_coached_to_its_forfeit(game, desk, tip_off, make_mod):
    desk.mods = [make_mod({"rules/fiba.yaml": "fouls: {foul_out: 1}\nclock: {periods: 2}"})]
    desk.load_config()
    team = desk.world.league("european-league").teams[0]
    team = replace(team, players=team.players[:5])
    viewing = tip_off((HUMAN, HUMAN), teams=(team, team)).viewing
    game.press("a", *"1234567", "escape")  # before anything has happened
    script = viewing.script
    short = highlights.find(
        script, 0, lambda i: len(Moment(script, i).five(0) + Moment(script, i).five(1)) < 10
    )
    viewing.seek(short)
    game.press("s" if len(viewing.now.five(0)) < 5 else "d")
    assert game.reads("Playing a man short")
    game.press("1", "b", "a", "d")
    game.click(
        "presets", "menu/1", "roster/opponents", "page/play", "resume", "menu", "to_end", "confirm"
    )
    game.press(*"1234567")
    assert viewing.now.event.detail == Detail.FORFEIT and game.reads("Forfeit")

"""The Mods screen, the Lab, and saving a table while a match runs."""

from dataclasses import replace

from game.engine.log import Kind
from game.mods import library
from game.mods.schema.style import Style
from game.mods.watch import EVERY
from game.scenes import lab
from game.scenes.lab_odds import OddsTab
from game.scenes.lab_states import Selection
from game.scenes.match import MatchScene
from game.scenes.orders import OrdersScene
from game.world.people import League

THREES = "pick_score_attempt: {{outcomes: {{three: {{weight: {}}}}}}}"
NEW_DEFENCE = "defence: {diamond: {label: Diamond, marking: zone, looks: {like: zone_3_2}}}"


def install(name, on=True, **tables):
    folder = library.mods_folder() / name
    folder.mkdir(parents=True)
    for table, text in tables.items():
        (folder / f"{table}.yaml").write_text(text)
    library.enable_mods([*library.enabled_mods(), *[folder] * on])
    return folder


def save(game, file, text):
    file.write_text(text)
    for _ in range(3):
        game.wait(EVERY)


def names_on():
    return [mod.name for mod in library.enabled_mods()]


def three_weight(config):
    return config.states["pick_score_attempt"].outcomes["three"].weight


def test_mods_are_turned_on_and_ordered_by_keyboard(game, desk):
    install("a", on=False, states=THREES.format(1))
    install("b", on=False, states=THREES.format(2))
    game.go_to("mods")
    game.press("return", "space", "down", "space", "space")
    assert names_on() == ["a", "b"]
    assert game.reads("b comes later and wins")
    game.press("u")
    assert names_on() == ["b", "a"]
    assert three_weight(desk.load_config()) == 1
    game.press("e")
    assert names_on() == ["a"]


def test_mods_are_turned_on_and_ordered_by_mouse(game):
    game.click("mods", "switch/arcade", "switch/alley-oop")
    game.drag("mods/1", "mods/0")
    assert names_on() == ["alley-oop", "arcade"]


def test_a_copied_table_is_checked_at_every_save(game, opened):
    game.click("mods", "copy")
    game.press("t", "return")
    folder = library.mods_folder() / "my-mod"
    assert opened == library.enabled_mods() == [folder]
    assert (folder / "tactics.yaml").exists() and game.reads("None found")
    save(game, folder / "tactics.yaml", "\ndefense: {}")
    assert game.reads("tactics.yaml, line 2") and game.reads("Did you mean 'defence'?")


def test_a_new_mods_name_stays_inside_the_mods_folder(game, opened):
    game.click("mods", "new")
    game.type("/../x")
    game.press("return")
    assert opened == [library.mods_folder() / "my-mod-x"]


def test_the_odds_of_an_imported_league_follow_its_own_style(config):
    usual, tab = League("usual", "Usual", "nba", "usa", ()), OddsTab(Selection())
    imported = replace(usual, own_style=Style(seconds=1.5))
    tab._machine_for(config, usual)
    machine = tab._machine_for(config, imported)
    assert machine.style == imported.own_style and tab._machine_for(config, imported) is machine


def test_the_lab_measures_again_at_a_save_and_explains_the_odds(game, desk, monkeypatch):
    monkeypatch.setattr(lab, "MATCHES", (40,))
    folder = install("threes", states=THREES.format(0))
    screen = lab.LabScene(desk)
    screen.trial = lab.Trial("european-league", 40, 1, "balanced")
    game.open(screen)
    game.until_worked_out(lambda: screen.findings)
    first = screen.findings
    assert first.changes["fg3a"].value < -15 and not first.changes["fg3a"].is_noise
    assert game.reads("Three-point attempts") and game.reads("EuroLeague")

    save(game, folder / "states.yaml", THREES.format("many"))
    assert game.reads("Expected a number") and screen.findings is first
    save(game, folder / "states.yaml", THREES.format(100))
    game.until_worked_out(lambda: screen.findings)
    assert screen.findings.changes["fg3a"].value > 10
    assert screen.findings.plain is first.plain

    game.click("tab/states", "state/pick_score_attempt", "outcomes/2")
    assert game.reads("pick_score_attempt.three") and game.reads("100.00")
    game.click("attack.role")
    game.press("t", "return")
    assert game.reads("Attack: role.three")


def test_a_save_reaches_the_match_at_the_next_dead_ball(game, tip_off):
    folder = install("mine", states="")
    scene = tip_off((None, None))
    live = scene.viewing.live
    scene.viewing.seek(300)
    seen = live.events[: scene.viewing.shown]
    save(game, folder / "states.yaml", THREES.format(0))
    assert game.reads("from the next dead ball")
    save(game, folder / "states.yaml", "\t" + THREES.format(50))
    assert game.reads("line 1: The line is indented with a tab")
    game.wait(30)
    assert game.reads("last good tables") and three_weight(live.config) == 0
    live.finish()
    assert live.events[: len(seen)] == seen
    threes = [e.period for e in live.events if e.kind == Kind.SHOT and e.value == 3]
    assert threes.count(1) > 1 and sum(period > 1 for period in threes) < 4


def test_orders_come_and_go_while_the_match_runs(game, tip_off):
    folder = install("mine", tactics="")
    scene = tip_off()
    viewing = scene.viewing
    viewing.seek(100)

    def call_timeout():
        game.press("t")
        game.until(lambda: game.showing(OrdersScene), step=1)

    save(game, folder / "tactics.yaml", NEW_DEFENCE)
    call_timeout()
    game.scene.draft.set_team("defence", "diamond")
    assert game.reads("Diamond")
    game.press("return")
    game.until(lambda: viewing.now.view.teams[0].orders.defence == "diamond", step=1)

    (folder / "rules").mkdir()
    (folder / "rules/fiba.yaml").write_text("clock: {period_seconds: 60}")
    save(game, folder / "tactics.yaml", "")
    assert game.showing(MatchScene) and game.reads("rules waits for the next match")
    call_timeout()
    assert game.scene.draft.orders.defence == "man" and not game.reads("Diamond")
    assert viewing.live.config.rules["fiba"].clock.period_seconds == 600

"""Import and export from the screens, and the file chooser."""

import csv
import json

import pygame
import pytest

from game.scenes.title import TitleScene
from game.scenes.world.job import JobScene, ReportScene
from game.world.edits import editing
from game.world.people import League, Player
from game.world.world import worlds_folder


@pytest.fixture
def small(desk, world, home):
    """The chosen world is one of a single league."""
    with editing(path := home / "small.world") as editor:
        editor.put(*world.everything("maltese-league").flat())
    desk.choose_world(path)
    desk.settings.folder = str(home)
    return desk.world


def test_a_league_can_be_played_once_its_mod_is_turned_on(desk, small, make_mod):
    desk.editor.change(League, ["maltese-league"], style="street")
    desk.mods = [make_mod({"styles/street.yaml": "seconds: 0.9"})]
    desk.load_config()
    assert desk.world.league("maltese-league").style == "street"


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))
    game.wait(0)
    finish(game)


def finish(game):
    game.until_worked_out(lambda: not game.showing(JobScene))


def test_an_export_is_edited_dropped_on_the_window_and_undone(game, desk, small, home):
    game.click("world", "export", "menu/1", "folder")
    finish(game)
    assert game.reads(str(home / "small"))
    file = home / "small" / "players.csv"
    header, first, *_rest = csv.reader(file.read_text("utf-8-sig").splitlines())
    before = small.get(Player, first[0])
    first[header.index("last_name")] = "Żammit"
    with file.open("w", newline="", encoding="utf-8") as out:
        csv.writer(out).writerows([header, first])
    game.click("back")
    drop(game, file)
    game.press("return")
    finish(game)
    assert game.reads("0 added, 1 updated") and small.get(Player, before.id).last_name == "Żammit"
    game.click("back", "undo")
    assert small.get(Player, before.id) == before


def test_a_workbook_is_found_by_keyboard_and_becomes_a_world_of_its_own(game, desk, small, home):
    players = small.all(Player)
    game.click("world")
    for _twice in range(2):
        game.click("export", "menu/0", "folder")
        finish(game)
        game.press("escape")
    assert {path.name for path in home.glob("*.xlsx")} == {"small.xlsx", "small 2.xlsx"}
    game.go_to("import")
    game.press("return", "s", "return")
    finish(game)
    game.go_to("into/True")
    game.press("space", "tab", "tab", "return")
    finish(game)
    assert desk.world.path.parent == worlds_folder() and desk.world.all(Player) == players


def test_a_competition_travels_to_another_world(game, desk, world, home):
    desk.settings.folder = str(home)
    game.click("world", "tab/competitions")
    game.type("uk cup")
    game.click("copy", "save", "share", "folder")
    finish(game)
    made = desk.world.competitions
    desk.choose_world(None)
    game.press("escape")
    drop(game, home / "copy-of-uk-cup.yaml")
    game.click("start")
    finish(game)
    assert desk.world.name == "My world 2" and desk.world.competitions == made


def test_a_league_is_imported_and_replaced_only_when_asked(game, small, home, monkeypatch):
    monkeypatch.setattr("game.lab.calibration.Calibration.rounds", [(8, False)])
    teams = [{"region": town, "name": "Owls", "abbrev": town[:3]} for town in ("Oslo", "Riga")]
    (file := home / "north.json").write_text(json.dumps({"teams": teams}))
    drop(game, file)
    game.click("start")
    game.until_worked_out(lambda: game.showing(ReportScene))
    assert game.reads("What was assumed")
    game.click("play")
    assert {team.name for team in game.scene.teams} == {"Oslo Owls", "Riga Owls"}
    revision = small.revision
    drop(game, file)
    game.click("start")
    assert game.reads("Replace this league?")
    game.press("escape", "escape")
    assert small.revision == revision
    game.click("back", "world", "undo")
    assert list(small.leagues) == ["maltese-league"]


def test_a_refused_file_is_explained_and_leaves_no_world_behind(game, desk, home):
    (file := home / "players.csv").write_text("id,last_name,height\nx,Tall,999\n")
    drop(game, file)
    game.click("start")
    finish(game)
    assert game.showing(ReportScene) and game.reads("line 2") and game.reads("height")
    assert desk.world.built_in and not list(worlds_folder().iterdir())


def test_a_file_is_not_taken_over_unsaved_work(game, home):
    game.click("world", "edit")
    form = game.scene
    drop(game, home / "players.csv")
    assert game.scene is form and game.reads("Go back to a menu")


def test_a_path_that_is_not_there_is_named(game, home):
    game.click("world", "import", "path")
    game.press("ctrl+a")
    game.type(str(home / "nowhere"))
    game.press("return")
    assert game.reads("There is nothing at")


def test_a_job_is_cancelled_at_its_next_report(game):
    def work(report):
        while True:
            report(0.5)

    done = []
    job = game.open(JobScene("Working", "Refused", work, done.append))
    game.until_worked_out(lambda: job.share)
    game.press("escape")
    finish(game)
    assert game.showing(TitleScene) and game.reads("Nothing was changed") and not done

"""The World screen: finding, comparing and editing."""

import pygame
import pytest
from usable import check_controls

from game.scenes.desk import Desk
from game.scenes.remembered import Settings, read
from game.scenes.set_up import SetUpScene
from game.scenes.world.browser import BrowserScene
from game.scenes.world.competition_form import CompetitionForm
from game.scenes.world.form import FormScene
from game.scenes.world.job import JobScene
from game.scenes.world.pages import PageScene
from game.world.attributes import ATTRIBUTES
from game.world.overall import overall
from game.world.people import Club, League, Manager, Player
from game.world.world import worlds_folder


@pytest.fixture
def browser(game):
    game.click("world")
    return game.scene


def pick(game, control, words):
    game.click(control)
    game.type(words)
    game.press("return")


def fill(game, field, words):
    game.click(field)
    game.press("ctrl+a")
    game.type(words)


def test_a_search_finds_a_name_typed_without_its_accents(game, browser, world):
    wanted = next(p for p in world.all(Player, nationality="RS") if p.last_name.endswith("ić"))
    game.type(wanted.name.replace("ć", "c").upper())
    assert wanted in browser.shelf.rows and len(browser.shelf.rows) < 20
    assert game.reads(wanted.name)


def test_filters_and_headings_narrow_and_order_the_list(game, browser, world):
    pick(game, "filter.nationality", "greece")
    pick(game, "filter.position", "centre")
    pick(game, "more", "age")
    game.type("25")
    game.click("list.sort/3")
    wanted = [p for p in world.all(Player, nationality="GR", position="C") if p.age >= 25]
    assert {p.id for p in browser.shelf.rows} == {p.id for p in wanted}
    assert [p.age for p in browser.shelf.rows] == sorted((p.age for p in wanted), reverse=True)
    game.click("clear")
    assert len(browser.shelf.rows) == world.count(Player)


def test_pages_lead_on_to_one_another(game, browser):
    best, second = browser.shelf.rows[:2]
    game.press("return", "return")
    assert game.reads(best.name) and game.reads(f"{overall(best):.1f}")
    game.press("n")
    assert game.reads(second.name)
    game.click("to.team", "to.league", "to.competition")
    assert game.reads("Play-offs")
    game.press(*["escape"] * 4)
    assert game.scene is browser


def test_ticked_players_are_compared_and_others_added(game, browser):
    first, _second, third, fourth = browser.shelf.rows[:4]
    game.click("tick/0", "tick/2", "compare", "found/3", "found/0")
    assert game.scene.records == [third, fourth] and first not in game.scene.records
    assert game.reads(str(third.height))


def test_an_edit_by_keyboard_goes_into_a_copy_that_is_remembered(
    game, browser, desk, world, config
):
    player = browser.shelf.rows[0]
    game.press("down", "ctrl+e")
    game.go_to("last_name")
    game.type("Αντετοκούνμπο")
    game.go_to("height")
    game.type("211")
    game.press("ctrl+s")
    assert game.scene is browser and world.get(Player, player.id) == player
    later = Desk(read(Settings), desk.compiler, config=config).world
    edited = later.get(Player, player.id)
    assert (later.name, edited.last_name, edited.height) == ("My world", "Αντετοκούνμπο", 211)
    game.press("ctrl+z")
    assert later.get(Player, player.id) == player
    game.press("ctrl+y")
    assert later.get(Player, player.id) == edited


@pytest.mark.parametrize(
    ("tab", "kind"),
    [("players", Player), ("teams", Club), ("managers", Manager), ("leagues", League)],
)
def test_every_kind_is_made_and_deleted_by_mouse_with_a_field_for_each_attribute(
    game, browser, desk, world, tab, kind
):
    game.click(f"tab/{tab}", "new")
    assert set(ATTRIBUTES[kind]) - {"id"} <= {control.group for control in game.ui.controls}
    game.click("save")
    assert game.showing(PageScene) and desk.world.count(kind) == world.count(kind) + 1
    game.click("delete", "confirm")
    assert game.scene is browser and desk.world.ids(kind) == world.ids(kind)


def test_all_that_were_found_change_in_one_step(game, browser, desk, world):
    pick(game, "filter.nationality", "iceland")
    before = world.all(Player, nationality="IS")
    game.click("all", "edit", "last_name")
    game.type("x")
    game.press("backspace")
    game.click("new_player/True", "manner/True", "speed.more", "speed.more", "save")
    for old, new in zip(before, desk.world.all(Player, nationality="IS"), strict=True):
        assert new.ratings == old.ratings | {"speed": min(old.ratings["speed"] + 2, 20)}
        assert new.new_player and (new.age, new.name) == (old.age, old.name)
    game.click("undo")
    assert desk.world.all(Player, nationality="IS") == before


def test_ticked_players_move_and_their_shirts_do_not_clash(game, browser, desk):
    ids = [player.id for player in browser.shelf.rows[:3]]
    game.press("down", "space", "down", "space", "down", "space", "ctrl+t")
    game.type("porto rabelos")
    game.press("return")
    squad = desk.world.team("Porto Rabelos").players
    assert set(ids) <= {p.id for p in squad} and len({p.number for p in squad}) == len(squad)


def test_a_wrong_value_is_named_and_leaving_asks_first(game, browser, desk):
    game.click("tab/teams", "edit")
    fill(game, "primary_colour", "#12")
    assert not game.ui.find("save")
    game.click("primary_colour.palette", "palette/#ffffff")
    game.press("escape", "escape")
    assert game.showing(FormScene) and game.scene.changes == {"primary_colour": "#ffffff"}
    game.click("back", "confirm")
    assert game.showing(BrowserScene) and desk.world.built_in


def test_a_new_competition_is_checked_and_stored(game, browser, desk):
    game.click("tab/competitions")
    assert len(browser.shelf.rows) == 93
    game.click("new")
    game.type("Iberian Cup")
    assert game.reads("Nobody takes part") and not game.ui.find("save")
    for league in ("spanish league", "portuguese league"):
        game.click("add")
        pick(game, "menu/0", league)
        game.click("places")
        game.type("4")
    game.click("legs.more", "third_place")
    pick(game, "first", "jun 20")
    assert game.reads("Write the first day first")
    pick(game, "first", "mar 3")
    game.click("save")
    assert desk.world.competitions["iberian-cup"] == {
        "name": "Iberian Cup",
        "dates": ["03-03", "06-10"],
        "entrants": {"spanish-league": 4, "portuguese-league": 4},
        "stages": {"rounds": {"kind": "knock_out", "legs": 2, "third_place": True}},
    }


def test_a_shipped_competition_is_divided_anew_or_removed(game, browser, desk):
    game.click("tab/competitions", "search")
    game.type("usa")
    game.click("edit", "conferences")
    moved = game.scene.clubs[0].id
    game.drag("clubs/0", onto="divisions/5")
    game.click("back", "save")
    conferences = desk.world.competitions["usa-league"]["conferences"]
    assert conferences["Western Conference"]["Pacific"].endswith(moved)
    assert moved not in conferences["Eastern Conference"]["Southeast"]
    fill(game, "search", "uk cup")
    game.click("delete", "confirm")
    assert desk.world.competitions["uk-cup"] is None and not browser.shelf.rows


def test_any_two_teams_meet_under_a_chosen_leagues_rules(game):
    game.click("new")
    pick(game, "team0", "lithuania national")
    pick(game, "league", "greek league")
    pick(game, "team1", "boston")
    fixture = game.scene.fixture()
    assert [team.id for team in fixture.teams] == ["nation-lt", "boston"]
    assert fixture.league.id == "greek-league"
    game.click("start")
    assert game.scene.viewing.script.sheet.rules.name == "FIBA"


def test_an_empty_world_and_a_team_without_players_are_explained(game, browser, desk):
    game.click("worlds", "new", "save", "back")
    assert game.reads("0 players") and desk.world.name == "My world"
    for button, words in (("new", "has no teams"), ("lab", "needs a league")):
        game.click("back", button)
        assert game.reads(words)
    game.click("back", "world", "tab/teams", "new", "save", "back", "back", "new")
    assert game.showing(SetUpScene) and game.reads("fewer than five") and not game.ui.find("start")


def test_deleting_the_world_in_use_goes_back_to_the_built_in_one(game, browser, desk):
    game.click("worlds", "copy", "save")
    path = desk.world.path
    game.click("delete", "confirm")
    assert desk.world.built_in and not path.exists() and not read(Settings).world


def test_a_remembered_world_that_has_gone_does_not_stop_the_game(desk, config, home):
    later = Desk(Settings(world=str(home / "lost.world")), desk.compiler, config=config)
    assert later.world.built_in and "lost.world" in later.take_problems()


def test_a_new_team_is_filled_with_a_squad_that_can_play(game, browser, desk):
    game.click("tab/teams")
    pick(game, "filter.league", "maltese")
    game.click("new")
    fill(game, "city", "Gozo Isle")
    game.click("save", "fill")
    team = desk.world.league("maltese-league").teams[-1]
    assert (team.id, len(team.players), team.manager.team) == ("gozo-isle", 12, "gozo-isle")
    assert len({player.position for player in team.players}) == 5


def test_a_large_change_runs_under_a_progress_bar_and_so_does_its_undoing(
    game, browser, desk, world
):
    pick(game, "filter.nationality", "united states")
    gone = len(browser.shelf.rows)
    for clicks, left in ((("all", "delete", "confirm"), 0), (("undo",), gone)):
        game.click(*clicks)
        assert game.showing(JobScene)
        game.until_worked_out(lambda: game.scene is browser)
        assert len(browser.shelf.rows) == left and not browser.shelf.ticked


def test_a_first_edit_that_is_refused_makes_no_copy(game, browser, desk):
    game.click("tab/managers", "tick/0", "tick/1")
    pick(game, "move", "boston")
    assert game.reads("A team has one manager")
    assert desk.world.built_in and not list(worlds_folder().iterdir())


def test_the_key_that_asks_for_a_name_is_not_typed_into_it(game, browser):
    game.click("worlds")
    game.post(pygame.KEYDOWN, key=pygame.K_n, mod=0, scancode=0)
    game.type("n")
    assert game.scene.words == "My world"


def tour(game):
    for tab in ("players", "teams", "managers", "leagues", "competitions"):
        game.click(f"tab/{tab}")
        yield tab
        for button in filter(game.ui.find, ("open", "edit", "compare")):
            game.click(button)
            yield f"{tab} {button}"
            game.click("back")


def test_every_control_is_in_sight_clear_of_the_others_and_within_reach(game, browser):
    for screen in tour(game):
        check_controls(game.ui, screen)
        game.stage.stale = True
        if game.showing(FormScene):  # the arrows have stepped its numbers
            game.scene._reset()
        elif game.showing(CompetitionForm):
            game.scene.draft.now = game.scene.draft.saved
        game.wait(0)

"""A career played through its screens, in a world of four clubs and one national team."""

import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from datetime import date
from unittest import mock

import pytest
from usable import check_controls

from game.career import days, matchday, nations, start, underway
from game.career.boards import jobs
from game.career.career import Career
from game.career.club import draft, money, transfers
from game.career.club.records import Rights, Terms
from game.career.files import careers_folder, saved_careers
from game.career.records import Chore, Injury, TeamPlan
from game.career.save import Save
from game.engine.log import Kind
from game.match.orders import Plan
from game.mods.problems import BadInputError
from game.scenes import highlights
from game.scenes.career.frame import OfficeScene
from game.scenes.career.managers import matching
from game.scenes.career.match import CareerMatchScene
from game.scenes.career.passing import PassingScene
from game.scenes.orders import OrdersScene
from game.scenes.title import TitleScene
from game.scenes.world.job import JobScene
from game.world.edits import editing, put_league
from game.world.people import Club, Player
from game.world.world import open_world

NATION = "nation-us"


@pytest.fixture(scope="module")
def small_world(tmp_path_factory, world, config):
    path, usa = tmp_path_factory.mktemp("world") / "small.world", world.league("usa-league")
    teams = [
        replace(
            team,
            enemy_team="",
            season_budget=2 * team.season_budget,
            manager=replace(team.manager, national_team=""),
        )
        for team in usa.teams[:4]
    ]
    free = world.all(Player, team="")[:12]
    put_league(path, replace(usa, id="small", name="Small League", teams=tuple(teams)), free)
    with editing(path) as editor:
        editor.put(replace(world.get(Club, NATION), enemy_team=""))
    with closing(open_world(path, config)) as small:
        yield small


@pytest.fixture(scope="module")
def match_day(tmp_path_factory, small_world, config):
    """The file of a career on the day of Ada's second match."""
    path = tmp_path_factory.mktemp("career") / "ada.career"
    career = start.new_career(config, small_world, path, seed=3)
    club = small_world.league("small").teams[0].id
    jobs.add_human(career, "Ada", "Stone", "US", club, NATION)
    for _match in range(2):
        days.play_day(career)
        while not any(wait.game for wait in days.waiting(career)):
            days.play_day(career)
    career.save.close()
    return path


@pytest.fixture(autouse=True)
def quick_and_safe_from_the_sack(monkeypatch, settings):
    settings.pace = "text"
    monkeypatch.setattr("gc.collect", lambda generation=2: None)
    monkeypatch.setattr("game.career.boards.confidence._judge", lambda career, team, change: None)


def wait_out(game):
    game.until_worked_out(lambda: not game.showing(JobScene | PassingScene))


def continue_until(game, page, use):
    """Leaves other decisions to the assistant, and returns their pages."""
    office, met = game.scene.office, []
    for _press in range(20):
        use("continue")
        wait_out(game)
        if office.page.kind == page:
            return met
        met.append(office.page.kind)
        assert game.ui.find("delegate") or game.ui.find("settle"), (met, office.career.today)
        use("delegate" if game.ui.find("delegate") else "settle")
    raise AssertionError(met)


def reopen(game):
    game.stage.remove(game.stage.scenes[1])
    game.wait(0)
    game.click("continue")
    wait_out(game)
    return game.scene.office


@pytest.fixture
def office(game, match_day):
    careers_folder().mkdir(parents=True)
    shutil.copy(match_day, careers_folder())
    game.click("careers", "careers/0", "menu/0")
    wait_out(game)
    return game.scene.office


def by_keyboard(game):
    def press(*names):
        for name in names:
            game.go_to(name)
            game.press("return")

    return press


@pytest.mark.parametrize("hand", [by_keyboard, lambda game: game.click], ids=["keys", "mouse"])
def test_start_sign_coach_finish_the_season_and_begin_the_next(game, desk, small_world, hand):
    use, desk.world = hand(game), small_world
    use("career", "scope/league", "clubs/1")
    with mock.patch("secrets.randbelow", return_value=5):
        use("start")
        wait_out(game)
    office = game.scene.office
    career, before = office.career, office.career.squad(office.club.id)
    use("go/market", "status", "menu/1", "found/0", "deal", "confirm")
    (signed,) = (player for player in career.squad(office.club.id) if player not in before)
    assert game.reads(signed.name)
    continue_until(game, "preview", use)
    match = office.next_game
    assert match.day == career.today and game.reads("The scout says")
    use("coach")
    viewing = game.scene.viewing
    use("to_end", "confirm", "done")
    assert career.games[match.id].score == viewing.script.events[-1].score
    assert game.reads("Result")
    use("holiday", "length/season", "confirm")
    wait_out(game)
    assert career.today == date(2027, 7, 1) and game.reads("Season review")
    assert game.reads("Most valuable player")
    check_controls(game.ui, "review")
    use("continue")
    wait_out(game)
    assert career.today > date(2027, 7, 1) and office.own_waits


def test_managers_are_found_by_words_in_any_order(game, office):
    for words in ("ada stone", "stone ada", f"{office.club.city} Stone"):
        assert matching(office, office.career.managers.all(), words) == [office.manager]


def tour(game, office):
    """Goes to each page and each of its tabs."""

    def tabs(name):
        yield name
        for tab in [control.name for control in game.ui.controls if control.group == "tab"][1:]:
            game.click(tab)
            yield f"{name} {tab}"

    for section in [control.name for control in game.ui.controls if control.group == "go"]:
        game.click(section)
        yield from tabs(section)
        if not game.showing(OfficeScene):
            game.press("escape")
    for way in (
        ("go/squad", "squad/0"),
        ("go/squad", "club"),
        ("go/squad", "tab/contracts", "squad/0"),
        ("go/market", "status", "menu/2", "means", "found/0", "deal"),
        ("go/board", "record"),
        ("go/home", "games/0"),
        ("go/home", "next"),
        ("go/turns", "add"),
        ("go/turns", "add_many"),
        ("holiday",),
    ):
        game.click(*way)
        yield from tabs(" ".join(way))
        if not game.showing(OfficeScene):
            game.press("escape")
    for screen in ("career", "careers"):
        game.stage.remove(game.stage.scenes[1])
        game.wait(0)
        game.click(screen)
        yield screen


def test_every_control_of_every_page_is_in_sight_and_within_reach(game, office):
    game.app.window.size = 1280, 720
    game.stage.stale = True
    game.wait(0)
    seen = 0
    for screen in tour(game, office):
        assert not game.cut_short(), screen
        check_controls(game.ui, screen)
        seen += 1
    assert seen > 40


def seen_until(viewing, kind, start):
    return highlights.find(viewing.script, start, lambda i: viewing.script.events[i].kind == kind)


def test_leaving_a_match_undoes_nothing_that_was_seen(game, office):
    game.press("c", "c")
    viewing = game.scene.viewing
    shown = seen_until(viewing, Kind.SHOT, 150) + 1
    viewing.cut_to(shown)
    seen = [(event.kind, event.score, event.clock) for event in viewing.script.events[:shown]]
    reopen(game)
    game.press("c")
    assert not game.ui.find("watch") and game.reads("Resume")
    game.press("c")
    again = game.scene.viewing
    assert again.shown >= shown
    assert [(event.kind, event.score, event.clock) for event in again.script.events[:shown]] == seen


def test_leaving_during_the_last_play_records_the_result(game, office):
    match = office.next_game
    game.press("c", "c")
    live = game.scene.viewing.live
    live.finish()
    assert underway.stopping_place(live, len(live.events)) is None
    with mock.patch.object(underway, "stopping_place", return_value=None):
        assert reopen(game).career.games[match.id].score == live.events[-1].score


def test_a_holiday_finishes_the_match_that_was_left(game, office):
    match = office.next_game
    game.press("c", "c", "n", "escape")
    game.click("menu", "leave")
    live, _saved = underway.resume(office.career, match)
    live.finish()
    game.click("holiday", "confirm")
    wait_out(game)
    assert office.career.games[match.id].score == live.events[-1].score
    assert not underway.begun(office.career, match)


def test_the_match_plan_is_kept_in_the_career_and_followed(game, office, desk):
    game.press("c", "p")
    last = game.scene.plan.dressed[-1]
    game.click(f"start/{last}", "menu/0", "back", "skip")
    assert last in office.career.table(TeamPlan)[office.club.id].plan.starters
    boxes = office.known(("box", office.page.game.id), list)
    assert [line.starts for box in boxes for line in box if line.player == last] == [1]
    assert not desk.plans.teams


def test_the_best_left_out_dresses_for_one_who_is_injured(office):
    career, club = office.career, office.club.id
    squad = [player.id for player in matchday.team(career, club).players]
    career.table(TeamPlan).put(TeamPlan(club, Plan(dressed=tuple(squad[2:10]))))
    career.injuries.put(Injury(squad[5], "bruise", date.max))
    dressed = matchday.plan(career, matchday.team(career, club)).dressed
    assert set(dressed) == {squad[0], *squad[2:10]} - {squad[5]}


def test_two_humans_meet_and_take_turns_at_the_timeout_screen(game, office):
    match, ada = office.next_game, office.human
    (theirs,) = set(match.teams) - {office.club.id}
    game.click("go/turns", "add")
    row = [team.id for team in game.scene.teams].index(theirs)
    game.click(f"clubs/{row}", "name")
    game.type("Bo Reed")
    game.click("start")
    assert office.manager.name == "Bo Reed" and office.club.id == theirs
    game.click("continue", "rival")
    assert office.human == ada
    game.click("coach")
    game.press("n")
    for team in game.stage.scenes[-3].viewing.script.sheet.teams:
        assert game.showing(OrdersScene) and game.reads(f"{team.nickname} to decide")
        game.press("return")
    assert game.showing(CareerMatchScene)
    game.click("menu", "to_end", "confirm", "done")
    assert office.career.games[match.id].score and not office.waits


def test_many_join_pass_the_turn_delegate_and_leave(game, office):
    career, ada = office.career, office.human
    game.click("go/turns", "add_many", "confirm", "continue", "skip")
    assert len(career.humans) == 4
    continue_until(game, "preview", game.click)
    assert office.human != ada and game.reads("You play today.")
    game.click("go/turns", "text")
    game.type("ada")
    game.click("humans/0", "menu/0", "go/turns", "send_away", "confirm")
    assert office.human == ada and not office.waits
    game.click("humans/0", "menu/3", "confirm")
    assert ada not in career.humans and career.managers[ada].team and office.human != ada


def test_a_bid_stops_continue_and_can_be_accepted(game, office):
    career, club = office.career, office.club.id
    game.click("continue", "skip")
    player = min(career.squad(club), key=lambda player: player.wage)
    buyer = next(key for key, it in career.clubs.items() if key != club and not it.national)
    with mock.patch.object(transfers, "vet", return_value=Terms(1000, 1000, 1)):
        office.act(lambda: transfers.sign(career, buyer, player.id, 1))
        today, balance = career.today, money.books(career, club).balance
        game.click("continue")
        assert career.today == today and game.reads(f"$1K for {player.name}")
        game.click(next(c.name for c in game.ui.controls if c.group == "accept"))
    assert career.players[player.id].team == buyer and not office.waits
    assert money.books(career, club).balance == balance + 1000


def test_june_brings_the_draft_and_the_assistant_can_take_any_decision(game, office):
    career = office.career
    youngest = min(career.squad(office.club.id), key=lambda player: player.age)
    career.players.change(youngest.id, contract_years=1)
    for hopeful in career.squad("")[:4]:  # so small a world may breed none
        career.table(Rights).put(Rights(hopeful.id, "", draft.day(career)))
    game.click("go/assistant", "matches/assistant", "jobs/assistant")
    assert career.humans[office.human].delegated == {Chore.MATCHES, Chore.JOBS}
    assert "contracts" in continue_until(game, "draft", game.click)
    assert career.today == draft.day(career)
    best = draft.prospects(career)[0]
    game.click("prospects/0", "deal", "confirm")
    assert [pick.club for pick in draft.picks(career) if pick.player == best.id] == [office.club.id]


def test_call_ups_training_building_and_resigning(game, office):
    career, club = office.career, office.club
    best = nations.eligible(career, NATION)[0]
    game.click("go/call_ups", "eligible/0")
    assert best not in nations.called_up(career, NATION)
    game.click("go/money", "improve/academy", "confirm", "go/board", "resign/club", "confirm")
    assert career.clubs[club.id].academy == club.academy + 1
    assert not office.club and not game.ui.find("go/squad") and game.ui.find("go/call_ups")


def test_the_window_answers_while_days_pass_and_reads_no_career(game, office):
    begun, go_on, play_day = threading.Event(), threading.Event(), days.play_day

    def slow_day(career):
        begun.set()
        go_on.wait(30)
        play_day(career)

    today = office.career.today
    with mock.patch.object(days, "play_day", slow_day):
        game.click("holiday", "confirm")
        assert begun.wait(30)
        with mock.patch.object(Career, "table", side_effect=AssertionError("read")):
            game.app.window.size = 1100, 640
            game.press("escape")
            assert game.reads("On holiday")
        go_on.set()
        wait_out(game)
    assert (office.career.today - today).days == 1


def test_a_full_disk_is_told_of_and_the_save_can_be_tried_again(game, office):
    today = office.career.today
    with mock.patch.object(Save, "commit", side_effect=BadInputError("The disk is full.")):
        game.click("holiday", "confirm")
        wait_out(game)
        assert game.reads("The disk is full.")
        game.click("confirm")
        assert game.reads("The disk is full.")
        game.press("escape", "escape")
        assert game.reads("If you leave now")
        game.press("escape")
    game.click("unsaved")
    assert not game.ui.find("unsaved")
    office.shut()
    assert (start.heading(saved_careers()[0]).today - today).days == 1


def test_a_day_that_breaks_half_way_is_not_saved(game, office):
    today, match = office.career.today, office.next_game
    with mock.patch.object(nations, "end_of_day", side_effect=BadInputError("Unreadable.")):
        game.click("holiday", "confirm")
        wait_out(game)
    assert game.reads("Unreadable.")
    again = start.open_career(saved_careers()[0])
    with closing(again.save):
        assert again.today == today and again.games[match.id].score is None


@pytest.mark.parametrize("fault", ["damaged", "newer version", "another copy"])
def test_a_file_that_cant_be_opened_says_why_and_is_left_alone(game, match_day, fault):
    careers_folder().mkdir(parents=True)
    path = careers_folder() / "broken.career"
    path.write_bytes(match_day.read_bytes()[: 5000 if fault == "damaged" else None])
    if fault == "newer version":
        with closing(sqlite3.connect(path)) as file:
            file.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with closing(Save(path if fault == "another copy" else None)):
        game.click("careers")
        assert game.reads(fault)
        game.click("careers/0", "menu/0")
        wait_out(game)
        assert game.reads("This career can't be opened") and path.stat().st_size == len(before)
        game.click("back", "careers/0", "menu/1", "confirm")
        assert path.exists() == (fault == "another copy")


def test_a_career_without_a_human_asks_for_one(game, small_world, config):
    start.new_career(config, small_world, careers_folder() / "idle.career", seed=1).save.close()
    game.click("careers", "careers/0", "menu/0")
    wait_out(game)
    game.click("start", "back", "back")
    assert game.showing(TitleScene) and start.heading(saved_careers()[0]).name == "Manager 1"

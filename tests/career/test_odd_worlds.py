"""Careers in worlds as the editor can leave them."""

import shutil
from contextlib import closing

import pytest

from game.career import awards, days, start, statistics
from game.career.boards import jobs
from game.mods.problems import BadInputError
from game.world.attributes import blank, changed
from game.world.edits import Editor
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.world import open_world


@pytest.fixture
def editor(tiny_world, tmp_path):
    with closing(open_world(shutil.copy(tiny_world, tmp_path / "odd.world"))) as world:
        yield Editor(world)


def play_the_first_season(career):
    with closing(career.save):
        while career.season == career.clock.first_season:
            days.play_day(career)


def test_a_season_without_games_can_be_opened(config, editor, tmp_path):
    rare = {"name": "Tiny", "every": 2, "year": 2026, "stages": {"cup": {"kind": "knock_out"}}}
    editor.put(OwnCompetition("tiny", rare))
    play_the_first_season(start.new_career(config, editor.world, tmp_path / "rare.career", 1))
    career = start.open_career(tmp_path / "rare.career")
    with closing(career.save):
        assert career.season == 2027 and not career.games


def test_a_league_of_a_mod_that_is_off_is_refused_at_the_start(config, editor):
    editor.change(League, ["tiny"], style="street")
    with pytest.raises(BadInputError, match=r"needs styles/street\.yaml"):
        start.new_career(config, editor.world, None, 1)


def test_empty_crowded_and_stateless_clubs_play_a_season(config, editor):
    unmanaged, crowded, stateless, _ordinary = editor.world.ids(Club)
    editor.put(changed(blank(League, "alone"), name="Alone"))
    for key, league in (("empty", "tiny"), ("lonely", "alone"), ("stray", "")):
        editor.put(changed(blank(Club, key), city="{0} %s", league=league))
    editor.delete(Manager, [editor.world.team(unmanaged).manager.id])
    editor.put(*(changed(blank(Player, str(n)), last_name="X", team=crowded) for n in range(120)))
    editor.change(Club, [stateless], country="", foreigners_allowed=0, season_budget=0)
    career = start.new_career(config, editor.world, None, 1)
    jobs.add_human(career, "", "Ada", "", "empty")
    while career.season == career.clock.first_season:
        played = days.results(career)
        days.play_day(career)
    assert len({team for game in played for team in game.teams}) == 5
    assert not any(game.forfeit for game in played)


def test_a_player_a_club_and_a_league_may_have_one_id(config, editor):
    editor.put(changed(blank(League, "1"), name="One"))
    editor.put(*(changed(blank(Club, key), city=key, league="1") for key in "12"))
    editor.put(
        *(changed(blank(Player, str(n)), last_name="X", team="12"[n % 2]) for n in range(12))
    )
    career = start.new_career(config, editor.world, None, 1, league="1")
    while career.season == career.clock.first_season:
        days.play_day(career)
    assert [line.player for line in statistics.of_player(career, "1")] == ["1"]
    assert awards.of(career, player="1") == [a for a in awards.of(career) if a.player == "1"]


def test_a_league_played_alone_keeps_the_free_agents_imported_with_it(config, editor):
    for key in ("tiny.victor", "other.victor"):
        editor.put(changed(blank(Player, key), last_name="Victor", nationality="FR"))
    career = start.new_career(config, editor.world, None, 1, league="tiny")
    assert "tiny.victor" in career.players and "other.victor" not in career.players

"""Basketball GM league files."""

import gzip
import re

import pytest

from game.mods.schema.vocabulary import Rating
from game.world.overall import overall
from game.world.rosters import gm_file
from game.world.rosters.places import birth_country
from tests.rosters.made_up import GM_RATINGS, as_json, gm_league

CLEAN = as_json(gm_league())


def with_first_player(top=None, **fields):
    league = gm_league(**top or {})
    league["players"][0] |= fields
    return as_json(league)


def first(roster):
    return roster.players["test.ada-avila"]


def test_teams_and_players_are_the_files(read):
    roster = read(CLEAN, "a.json")
    assert [club.name for club in roster.clubs.values()] == ["Åbo Owls", "Brno Bears"]
    star = first(roster)
    assert (star.name, star.age, star.height, star.position) == ("Ada Ávila", 25, 188, "PG")
    assert (star.nationality, star.wage, star.contract_years) == ("FI", 900_000, 2)
    overalls = [overall(player) for player in roster.squad("test.abo-owls")]
    assert overalls == sorted(overalls, reverse=True) and overalls[0] > 12 > 9 > overalls[-1]
    assert roster.country == "FI" and len(roster.conferences) == 2


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(CLEAN.encode()),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        re.sub(r"(\n *[\]}])", r",\1", CLEAN),
        re.sub(r": (\d+)", r': "\1"', CLEAN),
    ],
    ids=["gzip", "bom", "utf-16", "trailing commas", "numbers as strings"],
)
def test_a_quirk_changes_nothing(read, content):
    assert read(content, "no extension").players == read(CLEAN).players


def test_a_comma_inside_a_name_is_no_trailing_comma(read):
    players = read(with_first_player(name='Al "B,] C')).players.values()
    assert 'Al "B,] C' in [player.name for player in players]


def test_the_old_scale_is_brought_in(read):
    old = dict.fromkeys({*GM_RATINGS, "blk", "stl"} - {"oiq", "diq"}, 100)
    new = dict.fromkeys([*GM_RATINGS, "blk", "stl"], 80) | {"hgt": 100}
    wide = first(read(with_first_player({"version": None}, ratings=[old])))
    assert wide.ratings == first(read(with_first_player(ratings=[new]))).ratings
    assert wide.ratings[Rating.FREE_THROW] == 16


@pytest.mark.parametrize(
    ("tid", "words"), [(-2, "Draft prospects"), (-5, "Draft prospects"), (77, "without a team")]
)
def test_players_of_no_team_are_free_agents(read, tid, words):
    roster = read(with_first_player(tid=tid))
    assert first(roster).team == "" and words in "".join(roster.report.assumed)


def test_the_retired_and_disabled_teams_are_skipped(read):
    teams = [*gm_league()["teams"], {"region": "Old", "name": "Timers", "disabled": True}]
    roster = read(with_first_player({"teams": teams}, tid=-3))
    assert len(roster.clubs) == 2 and "test.ada-avila" not in roster.players
    assert roster.report.skipped == [
        "Disabled teams (1): Old Timers.", "Retired players (1): Ada Ávila.",
    ]  # fmt: skip


def test_teams_without_players_get_some_with_the_files_names(read):
    names = {"frequencies": {"Spain": 1}, "countries": {"Spain": {"first": {"Alba": 1}}}}
    settings = [{"key": "quarterLength", "value": 10}, {"key": "playerBioInfo", "value": names}]
    roster = read(as_json(gm_league(players=None, gameAttributes=settings)))
    assert [len(roster.squad(club)) for club in roster.clubs] == [12, 12]
    assert {(p.first_name, p.nationality) for p in roster.players.values()} == {("Alba", "ES")}
    assert roster.rules == "fiba" and "made-up ones (2)" in "".join(roster.report.assumed)


def test_its_settings_shape_the_style(read):
    settings = {"pace": [{"start": None, "value": 90}], "threePointTendencyFactor": 0.5}
    usual, own = read(CLEAN).rates, read(as_json(gm_league(gameAttributes=settings))).rates
    assert (own["fga"], own["fg3a"]) == pytest.approx((0.9 * usual["fga"], 0.45 * usual["fg3a"]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace('"version": 50,', '"version": 50'), "line 3: column 2: The JSON breaks"),
        (CLEAN[:-500], "ends too soon"),
        (gzip.compress(CLEAN.encode())[:-40], "gzip file is damaged"),
        ('{"teams": ' + "[" * 5000, "Nested too deeply"),
        ('{"name": "a package"}', "not a Basketball GM league"),
        (as_json(gm_league(players={"a": 1})), "players: Write this as a list"),
        (with_first_player(ratings=[{"tp": "high"}]), r"players\[0\].ratings\[0\].tp: 'high'"),
        (as_json(gm_league(players=[{"tid": 0, "ratings": [{"glk": 5}]}])), "basketball ratings"),
    ],
    ids=range(8),
)
def test_a_refusal_names_place_and_cause(refusal, content, message):
    assert re.search(message, refusal(content, "a.json"))


def test_a_small_gzip_of_too_much_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(gm_file, "MOST_BYTES", 1000)
    assert "too large" in refusal(gzip.compress(b" " * 1001))


def test_birthplaces():
    places = {
        "Wayne, MI": "US", "Macon, Georgia": "US", "Tbilisi, Georgia": "GE", "Leeds, England": "GB",
        "Tampa, FL - Country: France": "FR", "Bosnia & Herzegovina": "BA", "Atlantis": "",
    }  # fmt: skip
    assert {place: birth_country(place) for place in places} == places


def test_season_and_shirt_may_be_only_in_a_players_own_rows(read):
    league = gm_league(startingSeason=None)
    for player in league["players"]:
        player["ratings"][-1]["season"] = 2025
    league["players"][0]["stats"] = [{"jerseyNumber": "8"}, {"jerseyNumber": "24"}]
    first = next(iter(read(as_json(league)).players.values()))
    assert (first.age, first.number) == (25, 24)


def test_a_league_without_the_three_point_line_aims_at_no_threes(read):
    assert read(as_json(gm_league(gameAttributes={"threePointers": False}))).rates["fg3a"] == 0

"""Formats, the calendar, qualification and promotion, with made-up scores."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from game.career.career import Career
from game.career.competitions import pairings, season, views
from game.career.competitions.records import Charter, Edition
from game.career.save import Save
from game.mods.load import load_config
from game.mods.problems import BadInputError
from tests.competitions.made_up import (
    begin,
    edition,
    favourite,
    league,
    nation,
    play_day,
    play_season,
    play_until,
)


def own(stages=None, **more):
    return {"name": "Own", **({"stages": stages} if stages else {}), **more}


def test_93_competitions_are_shipped(config):
    assert len(config.competitions.all) == 93
    assert set(config.world.leagues) == set(config.competitions.leagues)
    conferences = config.competitions.leagues["usa-league"].conferences.values()
    listed = [club for c in conferences for clubs in c.values() for club in clubs.split(", ")]
    assert sorted(listed) == sorted(config.clubs["usa-league"])


@pytest.mark.parametrize("count", [2, 3, 4, 7, 16, 19])
def test_everyone_meets_home_and_away_and_rarely_stays_put(count):
    teams = [str(n) for n in range(count)]
    rounds = pairings.rounds(teams, 2)
    games = [pair for pairs in rounds for pair in pairs]
    assert sorted(games) == sorted((a, b) for a in teams for b in teams if a != b)
    assert all(len({t for pair in pairs for t in pair}) == 2 * len(pairs) for pairs in rounds)
    for team in teams:
        courts = "".join("HA"[pair.index(team)] for pair in games if team in pair)
        assert "HHHH" not in courts and "AAAA" not in courts
        assert sum(a == b for a, b in pairwise(courts)) <= 3


@pytest.mark.parametrize(("count", "games"), [(16, 22), (15, 22), (29, 82), (40, 10), (3, 8)])
def test_a_set_number_of_games_is_the_same_for_all(count, games):
    rounds = pairings.rounds([str(n) for n in range(count)], 2, games)
    assert set(Counter(t for pairs in rounds for pair in pairs for t in pair).values()) == {games}


@pytest.fixture(scope="module")
def usa(config):
    career = begin(config, league("usa-league", 30, "nba"))
    return career, play_season(career)


def test_the_usa_league_plays_82_games_weighted_to_its_neighbours(usa):
    career, games = usa
    regular, where = (
        [g for g in games if g.stage == "regular"],
        edition(career, "usa-league").divisions,
    )
    assert set(Counter(g.home for g in regular).values()) == {41}
    assert set(Counter(g.away for g in regular).values()) == {41}
    met = Counter(tuple(sorted(game.teams)) for game in regular)
    kinds = Counter(
        (where[a][0] == where[b][0], where[a] == where[b], n) for (a, b), n in met.items()
    )
    assert kinds == {
        (False, False, 2): 225, (True, True, 4): 60, (True, False, 4): 90, (True, False, 3): 60,
    }  # fmt: skip
    days = sorted(g.day.toordinal() for g in regular if "usa-league-0" in g.teams)
    assert all(third - first > 2 for first, third in zip(days, days[2:], strict=False))
    assert max(Counter(g.day for g in regular).values()) <= 12


def test_the_play_in_and_play_offs_keep_to_the_conferences(usa):
    career, games = usa
    regular, play_in, play_offs = views.stages(career, "usa-league", 2026)
    for table in regular.tables:
        seeds = [row.team for row in table.rows]
        assert (table.through, table.play_in) == (6, 4)
        upper, lower, last = (t for r in play_in.rounds for t in r.ties if t.winner in seeds)
        assert (upper.teams, lower.teams) == (tuple(seeds[6:8]), tuple(seeds[8:10]))
        assert last.teams == (*(set(upper.teams) - {upper.winner}), lower.winner)
        seeds[6:] = upper.winner, last.winner
        first_round = [tie.teams for tie in play_offs.rounds[0].ties if tie.winner in seeds]
        assert first_round == [(seeds[n], seeds[7 - n]) for n in (0, 3, 1, 2)]
    assert [r.name for r in play_offs.rounds[1:]] == [
        "Conference semi-finals",
        "Conference finals",
        "Final",
    ]
    assert all(max(tie.score) == 4 for r in play_offs.rounds for tie in r.ties)
    (final,), where = play_offs.rounds[-1].ties, edition(career, "usa-league").divisions
    assert where[final.teams[0]][0] != where[final.teams[1]][0]
    assert [h.champion for h in views.honours(career, "usa-league")] == [final.winner]
    assert views.occasion(career, games[-1]) == f"Play-offs · Final · Game {sum(final.score)}"


def test_a_long_series_goes_2_2_1_1_1(config):
    career = begin(config, league("a", 2), {"a": own({"s": {"kind": "series", "best_of": [7]}})})
    games = play_season(career, lambda career, game: 5)
    assert "".join(game.home[-1] for game in games) == "0011010"
    assert edition(career, "a").champion == "a-0"


def test_two_legs_go_by_aggregate_and_a_third_game_if_level(config):
    stages = {"k": {"kind": "knock_out", "legs": 2}}
    margins = {"a-0": 3, "a-1": 4}
    career = begin(config, league("a", 2), {"a": own(stages)})
    assert len(play_season(career, lambda career, game: margins[game.home])) == 2
    assert edition(career, "a").champion == "a-1"
    assert len(play_season(career, lambda career, game: 3)) == 3


def test_the_european_league(config):
    career = begin(config, league("european-league", 18))
    games = play_season(career, favourite)
    assert Counter(g.stage for g in games) == {
        "regular": 306, "play-in": 3, "play-offs": 12, "final-four": 4,
    }  # fmt: skip
    assert edition(career, "european-league").order == tuple(
        f"european-league-{n}" for n in range(18)
    )
    rounds = views.stages(career, "european-league", 2026)[-1].rounds
    assert [r.name for r in rounds] == ["Semi-finals", "Final", "Third place"]
    assert all(game.neutral == (game.stage == "final-four") for game in games)


@pytest.mark.parametrize("count", [2, 3, 5, 9, 13, 21])
def test_every_format_copes_with_any_number_of_clubs(config, count):
    formats = [name for name in config.competitions.formats if count < 10 or "_" in name]
    records = [record for name in formats for record in league(name, count)]
    career = begin(config, records, {name: own(format=name) for name in formats})
    play_season(career, favourite)
    for name in formats:
        done = edition(career, name)
        assert sorted(done.order) == sorted(done.entrants)
        assert done.champion == f"{name}-0" or (name == "qualifiers" and count > 4)
        assert views.stages(career, name, 2026)


def test_dates_that_are_too_close_or_too_late_are_stretched(config):
    career = begin(config, league("a", 12), {"a": own(format="league", dates=["06-28", "06-30"])})
    assert sum(game.stage == "regular" for game in play_season(career)) == 132
    assert edition(career, "a").champion


def test_teams_of_one_group_are_kept_apart_in_the_next_round(config):
    career = begin(config, league("a", 20), {"a": own(format="tournament")})
    for year in range(2026, 2030):
        play_season(career)
        groups, bracket = edition(career, "a", year).phases
        for tie in bracket.rounds[0]:
            assert not any(set(tie.teams) <= set(teams) for teams in groups.groups.values())


def test_promotion_relegation_and_the_cup(config):
    upper, lower = "spanish-league", "spanish-second-league"
    career = begin(config, [*league(upper, 6), *league(lower, 5, level=8)])
    assert list(career.table(Charter)) == [upper, lower, "spanish-cup"]
    assert views.stages(career, upper)[0].tables[0].relegated == 2
    play_season(career, favourite)
    moved = {club.id for club in career.clubs.all() if club.id[:-2] != club.league}
    assert moved == {f"{upper}-4", f"{upper}-5", f"{lower}-0", f"{lower}-1"}
    assert views.of_team(career, f"{lower}-0") == [upper, "spanish-cup"]
    assert [(f.competition, f.place, f.of) for f in views.finishes(career, f"{upper}-0")] == [
        ("spanish-cup", 1, 11), (upper, 1, 6),
    ]  # fmt: skip


def test_qualification_by_strength_then_by_finish_and_within_a_season(config):
    knock_out = {"k": {"kind": "knock_out", "leaves": 1}}
    definitions = {
        "early": own(
            knock_out, dates=["09-21", "10-10"], entrants={"a": 2, "b": 2}, not_in=["big"]
        ),
        "big": own(format="cup", dates=["11-01", "03-01"], entrants={"a": 1, "b": 1, "early": 1}),
        "rest": own(
            format="cup",
            dates=["11-01", "03-01"],
            entrants={"a": 1, "early": "all"},
            not_in=["big", "early"],
        ),
    }
    career = begin(config, [*league("a", 4), *league("b", 4, level=10)], definitions)
    play_season(career, lambda career, game: -favourite(career, game))
    assert set(edition(career, "early").entrants) == {"a-1", "a-2", "b-1", "b-2"}
    assert set(edition(career, "big").entrants) == {"a-0", "b-0", "b-2"}
    assert set(edition(career, "rest").entrants) == {"a-1", "a-2", "a-3", "b-1"}
    assert set(career.table(Edition)["big"].entrants) == {"a-3", "b-3"}


def test_a_league_with_no_definition_follows_its_rule_book(config):
    career = begin(config, [*league("mine", 6), *league("euro", 4, "nba"), *league("lonely", 1)])
    games = Counter((game.competition, game.stage) for game in play_season(career))
    assert (games["mine", "regular"], games["euro", "regular"]) == (30, 164)
    assert {h.competition for h in views.honours(career)} == {"mine", "euro"}
    assert (
        season.rules_and_style(career, career.games.where("competition", "euro")[0]).rules == "nba"
    )


def test_a_cup_is_played_under_its_leagues_rules_and_pays_less(config, monkeypatch):
    prizes = []
    monkeypatch.setattr(season, "award_title", lambda career, *prize: prizes.append(prize))
    career = begin(config, league("spanish-league", 4, "nba"))
    assert [(c.id, c.kind, c.country) for c in views.listing(career)] == [
        ("spanish-league", "league", "ES"), ("spanish-cup", "cup", "ES"),
    ]  # fmt: skip
    assert {season.rules_and_style(career, g).rules for g in career.games.all()} == {"nba"}
    play_season(career, favourite)
    assert prizes == [("spanish-league-0", 17 / 50), ("spanish-league-0", 1)]


def test_a_worlds_definitions_lie_over_the_shipped_ones(config):
    mine = {"uk-cup": None, "uk-league": own({"only": {"kind": "round_robin", "meetings": 1}})}
    assert len(play_season(begin(config, league("uk-league", 4), mine))) == 6
    for broken, cause in ((own(format="leage"), "Did you mean 'league'"), ({}, "damaged")):
        with pytest.raises(BadInputError, match=cause):
            begin(config, league("a", 4), {"a": broken})


def test_national_teams_follow_their_cycle_on_days_that_clubs_leave_free(config):
    codes = ["ES", "FR", "DE", "IT", "US", "CA", "BR", "AR", "MX", "CU", "NG", "AO", "CN", "JP"]
    teams = [record for code in codes for record in nation(code, count=8)]
    career = begin(config, [*league("a", 4), *teams, *nation("MT", count=7)])
    held = [{game.competition for game in play_season(career)} for _year in range(4)]
    assert ["world-cup" in year for year in held] == [True, False, False, False]
    assert ["olympics" in year for year in held] == [False, False, True, False]
    assert ["euro" in year for year in held] == [False, True, False, True]
    assert not views.finishes(career, "nation-mt")


def test_a_career_reopened_every_day_plays_the_same(config, tmp_path):
    def start(path):
        records = [*league("uk-league", 5), *(r for c in ("ES", "FR", "DE") for r in nation(c))]
        return begin(config, records, path=path)

    steady, reopened = start(None), start(tmp_path / "a.career")
    for day in range(400):
        play_day(steady)
        play_day(reopened)
        if day % 9 == 0:
            reopened.commit()
            reopened.save.close()
            reopened = Career(config, Save(tmp_path / "a.career"))
    for kind in steady._registers:
        assert steady.table(kind).all() == reopened.table(kind).all()
    assert steady.history(Edition) == reopened.history(Edition) != []
    reopened.save.close()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("format: leage", "Did you mean 'league'"),
        ("entrants: {spanish-leage: 2}", "Did you mean 'spanish-league'"),
        ("entrants: {euro: 2}", "Clubs and national teams"),
        ("dates: [10-01, 02-30]", "month-day"),
        ("dates: [05-01, 10-01]", "first day first"),
        ("stages: {a: {kind: series, best_of: [4]}}", "odd number"),
        ("stages: {a: {kind: knockout}}", "Did you mean 'knock_out'"),
        ("stages: {a: {kind: groups, dates: [07-01, 08-01]}}", "within the dates"),
        ("regions: {asia: 2}", "national: true"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(make_mod, line, cause):
    with pytest.raises(BadInputError, match=rf"cups.yaml, line 2: .*{cause}"):
        load_config([make_mod({"competitions/cups.yaml": f"uk-cup:\n  {line}\n"})])


def test_the_manuals_example_is_played(make_mod):
    page = (Path(__file__).parents[2] / "docs" / "competitions.md").read_text("utf-8")
    example = re.findall(r"^```yaml\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[0]
    config = load_config([make_mod({"competitions/international.yaml": example})])
    career = begin(config, [*league("swedish-league", 4), *league("danish-league", 4)])
    play_season(career)
    assert edition(career, "nordic-cup").champion


def test_a_game_of_a_series_tells_how_it_stands_for_the_hosts(config):
    career = begin(config, list(league("a", 10)))

    def series():
        return [g for g in career.games.values() if g.play_off and g.group == "1.1"]

    def hosts_win(_career, _game):
        return 10

    play_until(career, series, hosts_win)
    assert views.state_of_tie(career, series()[0]) == ""
    play_until(career, lambda: series()[0].score, hosts_win)
    assert [views.state_of_tie(career, g) for g in series()[:2]] == ["Series 1–0", "Series 0–1"]
    play_until(career, lambda: series()[1].score, hosts_win)
    assert [views.state_of_tie(career, g) for g in series()[:2]] == ["Series 1–0", "Series 1–1"]

import hashlib
from collections import Counter
from statistics import fmean, pstdev

import pytest

from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import HABITS, Rating
from game.mods.schema.world import listed
from game.world.checks import checked
from game.world.dice import Dice
from game.world.newcomers import SKILLS, Maker
from game.world.overall import overall, team_overall
from game.world.people import POSITIONS, Club, Manager, Player
from game.world.world import built_in_world

WORLD = built_in_world()
USA, EUROPE = WORLD.league("usa-league"), WORLD.league("european-league")
PLAYERS = [player for team in USA.teams + EUROPE.teams for player in team.players]


def ratings_of(world):
    return [
        (p.id, p.position, p.height, [p.ratings[r] for r in sorted(p.ratings) if r not in HABITS])
        for league in ("usa-league", "european-league")
        for team in world.league(league).teams
        for p in team.players
    ]


def test_the_two_leagues_have_their_clubs_and_squads():
    assert (len(USA.teams), USA.rules, USA.style) == (30, "nba", "usa")
    assert (len(EUROPE.teams), EUROPE.rules, EUROPE.style) == (18, "fiba", "european")
    assert {len(team.players) for team in USA.teams} == {15}
    assert {len(team.players) for team in EUROPE.teams} == {12, 13, 14}
    assert len({player.id for player in PLAYERS}) == len(PLAYERS)


def test_a_squad_can_be_told_apart_and_covers_every_position_twice():
    for team in USA.teams + EUROPE.teams:
        assert len({p.number for p in team.players}) == len(team.players)
        assert len({p.last_name for p in team.players}) == len(team.players)
        assert sorted(p.position for p in team.players[:10]) == sorted(POSITIONS * 2)
        assert WORLD.team(team.enemy_team).enemy_team == team.id


def test_every_player_has_every_rating_in_range():
    for player in PLAYERS:
        assert set(player.ratings) == set(Rating) - {Rating.HEIGHT}
        assert all(1 <= points <= 20 for points in player.ratings.values())


@pytest.mark.parametrize(("league", "low"), [(USA, 11), (EUROPE, 10)])
def test_rotation_players_have_their_leagues_level(league, low):
    points = [p.ratings[skill] for t in league.teams for p in t.players[:9] for skill in SKILLS]
    assert low < fmean(points) < low + 1
    assert 3.1 < pstdev(points) < 3.9


def test_builds_suit_the_position():
    def by_position(measure):
        return [fmean(measure(p) for p in PLAYERS if p.position == spot) for spot in POSITIONS]

    for rising in (
        by_position(lambda p: p.height),
        by_position(lambda p: p.ratings[Rating.BLOCKING]),
        by_position(lambda p: -p.ratings[Rating.BALL_HANDLING]),
    ):
        assert rising == sorted(rising)


def test_ratings_are_the_same_in_every_release():
    """The league styles are fitted to these players: refit them when this changes."""
    assert hashlib.sha256(repr(ratings_of(WORLD)).encode()).hexdigest()[:12] == "880b08680cfa"


def test_other_names_and_fewer_leagues_leave_the_ratings_alone(config, tmp_path, monkeypatch):
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path))
    two = {key: config.world.leagues[key] for key in (USA.id, EUROPE.id)}
    changes = {
        "names": dict.fromkeys(config.names, config.names["LT"]),
        "countries": {},
        "world": config.world.model_copy(update={"leagues": two}),
    }
    world = built_in_world(config.model_copy(update=changes))
    assert world.team("boston").players[0].name != WORLD.team("boston").players[0].name
    assert ratings_of(world) == ratings_of(WORLD)


@pytest.mark.parametrize("typed", ["munich", "München Steinböcke", "MUNCHEN", "steinbocke", "mun"])
def test_a_team_is_found_as_people_type_it(typed):
    assert WORLD.team(typed).id == "munich"


def test_an_unknown_name_gets_the_nearest_valid_one():
    with pytest.raises(BadInputError, match="'seattle'"):
        WORLD.team("Seatle")
    with pytest.raises(BadInputError, match="european-league"):
        WORLD.league("european")


def test_a_name_that_clubs_share_goes_by_the_league_or_is_refused():
    assert WORLD.team("madrid").id == WORLD.team("Madrid", EUROPE.id).id == "madrid"
    assert WORLD.team("Milano").id == "milan"
    assert WORLD.team("madrid", "spanish-league").id == "es-madrid"
    with pytest.raises(BadInputError, match="au-newcastle, gb-newcastle"):
        WORLD.team("Newcastle")


@pytest.fixture(scope="module")
def everyone():
    return WORLD.everything()


def test_the_world_is_as_large_as_promised(everyone):
    assert len(everyone.players) >= 11_500
    assert sum(not club.national for club in everyone.clubs) >= 970
    assert len(everyone.managers) >= 1_300
    assert len({player.nationality for player in everyone.players}) == 196
    assert WORLD.all(Manager, team="", national_team="")
    assert all(club.national != bool(club.league) for club in everyone.clubs)
    assert len({club.name for club in everyone.clubs}) == len(everyone.clubs)


def test_every_country_can_field_its_team():
    teams = WORLD.staffed(WORLD.all(Club, national=True))
    assert len(teams) == len({team.code for team in teams}) == 196
    for team in teams:
        assert team.manager.national_team == team.id
        assert len(team.players) == 12
        assert {player.nationality for player in team.players} == {team.country}
        assert {player.position for player in team.players} == set(POSITIONS)
    assert max(teams, key=lambda team: team_overall(team.players)).name == "United States"


def test_the_built_in_records_pass_the_editors_checks(everyone):
    records = everyone.leagues + everyone.clubs + everyone.managers[::9] + everyone.players[::29]
    assert checked(WORLD, [(None, record) for record in records]) == records


def test_squads_keep_to_their_limit_on_foreigners(everyone):
    clubs = {club.id: club for club in everyone.clubs if club.foreigners_allowed is not None}
    abroad = Counter(
        p.team
        for p in everyone.players
        if p.team in clubs and p.citizenship != clubs[p.team].country
    )
    assert abroad.total() > 2_000
    assert all(count <= clubs[team].foreigners_allowed for team, count in abroad.items())


@pytest.mark.parametrize(("country", "lender"), [("JP", "JP"), ("NO", "NO"), ("CY", "GR")])
def test_names_suit_the_country(config, country, lender):
    surnames = {player.last_name for player in WORLD.all(Player, nationality=country)}
    assert len(surnames) > 40
    assert surnames <= set(listed(config.names[lender].last))


def test_leagues_differ_in_strength_money_and_style(everyone):
    ladder = [USA, EUROPE, *(WORLD.league(f"{n}-league") for n in ("spanish", "polish", "maltese"))]
    for measure in (lambda team: team_overall(team.players), lambda team: team.season_budget):
        means = [fmean(map(measure, league.teams)) for league in ladder]
        assert means == sorted(means, reverse=True)
    assert len({league.style for league in everyone.leagues}) == 6


def test_a_newcomer_has_the_level_that_was_asked_for(config):
    maker, dice = Maker(config), Dice("intake")
    intake = [maker.player(dice, str(number), "FO", 6, 17) for number in range(100)]
    assert fmean(map(overall, intake)) == pytest.approx(6, abs=0.3)
    assert all(player.potential >= overall(player) for player in intake)


def test_no_two_men_of_a_national_team_wear_one_number(world):
    for code in ("de", "es", "us", "gr", "ar"):
        numbers = [player.number for player in world.team(f"nation-{code}").players]
        assert len(set(numbers)) == len(numbers) >= 12

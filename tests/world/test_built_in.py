import hashlib
from statistics import fmean, pstdev

import pytest

from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import HABITS, Rating
from game.world.newcomers import SKILLS
from game.world.people import POSITIONS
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


def test_other_names_leave_the_ratings_alone():
    config = load_config()
    renamed = config.model_copy(update={"names": dict.fromkeys(config.names, config.names["LT"])})
    world = built_in_world(renamed)
    assert world.teams[0].players[0].name != WORLD.teams[0].players[0].name
    assert ratings_of(world) == ratings_of(WORLD)


@pytest.mark.parametrize("typed", ["munich", "München Steinböcke", "MUNCHEN", "steinbocke", "mun"])
def test_a_team_is_found_as_people_type_it(typed):
    assert WORLD.team(typed).id == "munich"


def test_an_unknown_name_gets_the_nearest_valid_one():
    with pytest.raises(BadInputError, match="'seattle'"):
        WORLD.team("Seatle")
    with pytest.raises(BadInputError, match="european-league"):
        WORLD.league("european")

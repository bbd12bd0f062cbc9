"""Who meets whom when many matches are played and the teams are left open."""

import random
from dataclasses import replace

from game.match.sheet import Fixture
from game.mods.language import _
from game.mods.problems import BadInputError
from game.world.people import League, Team
from game.world.world import World

DEFAULT_LEAGUE = "usa-league"
FEWEST_PLAYERS = 5


def pairings(
    league: League, seed: int, home: Team | None = None, away: Team | None = None
) -> list[tuple[Team, Team]]:
    """Every pairing once. Taken in order, all teams are at home and away equally often."""
    if home and away:
        return [(home, away)]
    named = home or away
    teams = [team for team in league.teams if named is None or team.id != named.id]
    random.Random(seed).shuffle(teams)
    if named:
        return [(home or other, away or other) for other in teams]
    count = len(teams)
    return [(teams[i], teams[(i + gap) % count]) for gap in range(1, count) for i in range(count)]


def named_fixtures(
    world: World,
    seed: int,
    league_id: str | None = None,
    teams: tuple[str | None, str | None] = (None, None),
    coaches: tuple[int | str | None, int | str | None] = (None, None),
    neutral: bool = False,
) -> list[Fixture]:
    """From names as users type them. With no league named, it is that of a named team."""
    league = None if league_id is None else world.league(league_id)
    within = league.id if league else None
    home, away = (None if name is None else world.team(name, within) for name in teams)
    if league is None:
        named = home or away
        league = world.league_of(named) if named else _default_league(world)
    for team in filter(None, (home, away)):
        if len(team.players) < FEWEST_PLAYERS:
            raise BadInputError(_("{team} has fewer than five players.").format(team=team.name))
    able = tuple(team for team in league.teams if len(team.players) >= FEWEST_PLAYERS)
    met = pairings(replace(league, teams=able), seed, home, away)
    if not met:
        cause = _("{league} needs two teams of five players or more.")
        raise BadInputError(cause.format(league=_(league.name)))
    return [Fixture(league, pair, coaches, neutral=neutral) for pair in met]


def _default_league(world: World) -> League:
    """In a world without the usual one, its first."""
    first = next(iter(world.leagues), DEFAULT_LEAGUE)
    return world.league(DEFAULT_LEAGUE if DEFAULT_LEAGUE in world.leagues else first)

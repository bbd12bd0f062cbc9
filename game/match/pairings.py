"""Who meets whom when many matches are played and the teams are left open."""

import random

from game.match.sheet import Fixture
from game.world.people import League, Team
from game.world.world import World

DEFAULT_LEAGUE = "usa-league"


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
    home, away = (None if name is None else world.team(name) for name in teams)
    if league_id is None and (named := home or away):
        league = world.league_of(named)
    else:
        league = world.league(DEFAULT_LEAGUE if league_id is None else league_id)
    met = pairings(league, seed, home, away)
    return [Fixture(league, pair, coaches, neutral=neutral) for pair in met]

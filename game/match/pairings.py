"""Who meets whom when many matches are played and the teams are left open."""

import random

from game.world.people import League, Team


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

from dataclasses import replace

import pytest

from game.match.live import LiveMatch
from game.match.sheet import HUMAN, Fixture


@pytest.fixture(scope="session")
def new_match(config, world):
    """A match before the tip, with any team orders given to both sides."""

    def make(seed=1, league="usa-league", tables=config, teams=None, **orders):
        played = world.league(league)
        fixture = Fixture(played, teams or played.teams[:2], (HUMAN, HUMAN))
        live = LiveMatch(tables, fixture, seed)
        for side in range(2) if orders else ():
            live.give_orders(side, replace(live.orders(side, 0), **orders), 0)
        return live

    return make

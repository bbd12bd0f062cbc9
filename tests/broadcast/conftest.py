import pytest

from game.floor.showing import Showing
from game.match.live import LiveMatch
from game.match.sheet import Fixture


@pytest.fixture(scope="session")
def new_match(config, world):
    def start(seed=3, league="usa-league", coaches=("balanced", "balanced")):
        league = world.league(league)
        return LiveMatch(config, Fixture(league, league.teams[:2], coaches), seed)

    return start


@pytest.fixture(scope="session")
def played(new_match):
    live = new_match(coaches=(20, 20))
    live.finish()
    return live


@pytest.fixture(scope="session")
def frames(played, config):
    """From the walk out to two seconds after the home side's first basket."""
    basket = next(i for i, e in enumerate(played.events) if e.score[0] and e.made and e.value > 1)
    showing = Showing(played, config)
    frames = [showing.frame]
    while frames[-1].reached <= basket:
        frames.append(showing.tick())
    return frames + [showing.tick() for _ in range(50)]

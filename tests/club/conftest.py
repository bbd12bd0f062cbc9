import pytest

from tests.club.made_up import BIG, SMALL, begin, leagues


@pytest.fixture(scope="session")
def records(config):
    return list(leagues(config, BIG, SMALL))


@pytest.fixture
def career(config, records):
    """On 1 July, with everyone's contract in its last season but one."""
    career = begin(config, records)
    for player in career.players.all():
        if player.team:
            career.players.change(player.id, contract_years=2)
    yield career
    career.save.close()

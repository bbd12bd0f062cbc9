import shutil
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from game.career import days, start
from game.world.edits import editing
from game.world.world import open_world


@pytest.fixture(scope="session")
def tiny_world(world, tmp_path_factory):
    """Four clubs of the Maltese league, under another name."""
    path = tmp_path_factory.mktemp("worlds") / "tiny.world"
    league = world.league("maltese-league")
    with editing(path) as editor:
        editor.put(replace(league, id="tiny", name="Tiny", teams=()))
        for team in league.teams[:4]:
            players = (replace(player, previous_teams=()) for player in team.players)
            editor.put(replace(team.alone(), league="tiny", enemy_team=""), team.manager, *players)
    return path


@pytest.fixture(scope="session")
def midwinter(config, tiny_world, tmp_path_factory):
    """A career's file, on 1 February."""
    path = tmp_path_factory.mktemp("careers") / "tiny.career"
    with closing(open_world(tiny_world)) as world:
        career = start.new_career(config, world, path, seed=3)
    with closing(career.save):
        while career.today < date(2027, 2, 1):
            days.play_day(career)
    return path


@pytest.fixture
def file(midwinter, tmp_path):
    return shutil.copy(midwinter, tmp_path / "mine.career")


@pytest.fixture
def career(file):
    career = start.open_career(file)
    with closing(career.save):
        yield career

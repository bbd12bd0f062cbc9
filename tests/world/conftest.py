from contextlib import closing

import pytest

from game.world.edits import Editor, editing
from game.world.people import Club, Manager, Player
from game.world.world import open_world


@pytest.fixture(scope="session")
def small_file(world, tmp_path_factory):
    """The Maltese league, and the national teams of Malta, Namibia and Norway."""
    path = tmp_path_factory.mktemp("worlds") / "small.world"
    nations = world.all(Club, national=True, country=["MT", "NA", "NO"])
    with editing(path) as editor:
        editor.put(
            *world.everything("maltese-league").flat(),
            *nations,
            *world.all(Manager, national_team=[nation.id for nation in nations]),
            *world.all(Player, team="", nationality=["NA", "NO"]),
        )
    return path


@pytest.fixture
def small(small_file, tmp_path):
    (path := tmp_path / "small.world").write_bytes(small_file.read_bytes())
    with closing(open_world(path)) as world:
        yield world


@pytest.fixture
def editor(small):
    return Editor(small)

import sqlite3
from contextlib import closing

import pytest

from game.api import Game
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.world import generate, store
from game.world.edits import editing
from game.world.people import Club, League, Player
from game.world.schema import MIGRATIONS
from game.world.world import built_in_world, open_world, worlds_folder


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("id,name\n" * 200), "not a Sideline world"),
        (lambda path: path.write_bytes(b""), "not a Sideline world"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not a Sideline world"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE leagues SET own_style = '{'"), "damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE", b"\xffABLE")),
            "damaged",
        ),
        (lambda path: run_sql(path, "ALTER TABLE players RENAME TO people"), "damaged"),
    ],
)
def test_a_bad_file_is_explained_and_left_alone(small, spoil, cause):
    small.close()
    spoil(small.path)
    before = small.path.read_bytes()
    with pytest.raises(BadInputError, match=rf"small\.world: .*{cause}"):
        open_world(small.path).everything()
    assert small.path.read_bytes() == before


def test_a_locked_world_is_explained_and_can_be_edited_afterwards(small, monkeypatch):
    monkeypatch.setattr(store.Store, "patience", 0)
    with closing(sqlite3.connect(small.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(BadInputError, match="Another program"), editing(small.path):
            pass
    with editing(small.path) as editor:
        editor.delete(League, ["maltese-league"])
    assert not small.leagues


def test_an_older_file_is_brought_up_to_date_whole_or_not_at_all(small, monkeypatch):
    before, step = small.everything(), ("ALTER TABLE players ADD wingspan INTEGER DEFAULT 200",)
    monkeypatch.setattr(store.Store, "migrations", [*MIGRATIONS, (*step, "no SQL")])
    with pytest.raises(BadInputError):
        open_world(small.path)
    monkeypatch.setattr(store.Store, "migrations", [*MIGRATIONS, step])
    for _ in range(2):
        with closing(open_world(small.path)) as newer:
            assert newer.everything() == before
            assert newer.store.value("SELECT min(wingspan) FROM players") == 200


def test_the_tables_refuse_a_player_of_no_known_team(small):
    with pytest.raises(BadInputError, match="FOREIGN KEY"):
        small.store.rows("UPDATE players SET team = 'nowhere'")


def test_a_copy_is_found_by_name_and_overwrites_nothing(small):
    small.copy_to(path := worlds_folder() / "My #1 world%.world").close()
    with closing(open_world("My #1 world%")) as found:
        assert found.everything() == small.everything()
    with pytest.raises(BadInputError, match="already"):
        small.copy_to(path)
    with pytest.raises(BadInputError, match="Did you mean 'My #1 world%'"):
        open_world("My 1 world")


@pytest.fixture
def tiny(config, tmp_path, monkeypatch):
    """Tables of one league, and an empty cache."""
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path / "cache"))
    leagues = {"maltese-league": config.world.leagues["maltese-league"]}
    plan = config.world.model_copy(update={"leagues": leagues})
    return config.model_copy(update={"world": plan, "clubs": {}, "countries": {}})


def test_the_built_in_world_is_made_once_and_again_if_damaged(tiny, tmp_path, monkeypatch):
    first = built_in_world(tiny).everything()
    (file,) = (tmp_path / "cache").rglob("*.world")
    file.write_bytes(b"lost" * 500)
    assert built_in_world(tiny).everything() == first
    monkeypatch.setattr(generate, "generate", None)
    assert built_in_world(tiny).everything() == first


def test_the_built_in_world_needs_no_cache(tiny, tmp_path):
    (tmp_path / "cache").write_text("not a folder")
    assert built_in_world(tiny).count(Club) == 14


def test_a_mod_changes_the_built_in_world(tiny, tmp_path):
    before = built_in_world(tiny).team("mt-mosta")
    (mod := tmp_path / "mod").mkdir()
    (mod / "clubs.yaml").write_text(
        "maltese-league: {mt-mosta: {city: Mosta, nickname: Domes, code: MOS, country: MT,"
        " colours: ['#000000', '#ffffff']}}"
    )
    clubs = {"maltese-league": load_config([mod]).clubs["maltese-league"]}
    world = built_in_world(tiny.model_copy(update={"clubs": clubs}))
    assert (world.team("mt-mosta").name, world.count(Club)) == ("Mosta Domes", 14)
    assert built_in_world(tiny).team("mt-mosta") == before


def test_matches_are_played_in_a_worlds_file(sideline, small, editor):
    editor.change(Club, ["mt-mosta"], nickname="Domes")
    assert "Mosta Domes" in sideline("sim", "--world", small.path, "--home", "domes").out
    match = Game(world=small.path).match("Malta", "Namibia", seed=1)
    match.play()
    assert min(match.score) > 20


def test_a_match_that_the_world_cannot_supply_is_refused(sideline, small, editor):
    def refusal(*options):
        run = sideline("sim", "--world", small.path, *options)
        assert run.status == 2
        return run.err

    editor.delete(Player, [player.id for player in small.team("mt-mosta").players[4:]])
    assert "fewer than five" in refusal("--home", "mt-mosta")
    editor.change(League, ["maltese-league"], rules="street")
    assert "needs rules/street.yaml" in refusal()

"""The cache of checked tables saves time, and never changes what is loaded."""

from unittest import mock

import pytest

from game.mods import load
from game.mods.library import find_mod
from game.mods.load import load_config
from game.mods.problems import BadInputError


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize("mods", [(), ("arcade", "one-three-one")])
def test_a_second_load_parses_nothing_and_gives_the_same(mods):
    mods = [find_mod(mod) for mod in mods]
    first = load_config(mods)
    with mock.patch.object(load, "shipped_layer", side_effect=AssertionError("parsed")):
        second = load_config(mods)
    assert first == second and repr(first) == repr(second)


def test_a_changed_file_is_read_again(make_mod):
    mod = make_mod({"rules/nba.yaml": "dressed: 11"})
    assert load_config([mod]).rules["nba"].dressed == 11
    (mod / "rules/nba.yaml").write_bytes(b"dressed: 1x")
    with pytest.raises(BadInputError, match="line 1"):
        load_config([mod])


def test_a_save_during_a_load_is_not_taken_for_what_was_there_before(make_mod):
    mod = make_mod({"rules/nba.yaml": "dressed: 11"})

    def save_first(path, read=load.read_layer):
        (mod / "rules/nba.yaml").write_bytes(b"dressed: 10")
        return read(path)

    with mock.patch.object(load, "read_layer", save_first):
        load_config([mod])
    (mod / "rules/nba.yaml").write_bytes(b"dressed: 11")
    assert load_config([mod]).rules["nba"].dressed == 11


def test_a_damaged_or_unwritable_cache_is_passed_over(cache, config):
    load_config()
    kept = cache / "tables/shipped.json"
    kept.write_bytes(kept.read_bytes()[:5000])
    assert load_config() == config
    kept.unlink()
    kept.mkdir()
    assert load_config() == config

"""Installed mods, their order and conflicts, and watching their files."""

import shutil

import pytest

from game.mods.layers import read_layer
from game.mods.library import conflicts, enable_mods, enabled_mods, find_mod, mods_folder
from game.mods.problems import BadInputError
from game.mods.watch import EVERY, Watcher


def install(*names):
    for name in names:
        (mods_folder() / name).mkdir(parents=True)
    return [mods_folder() / name for name in names]


def test_the_order_is_kept_and_a_deleted_mod_drops_out():
    assert enabled_mods() == []
    a, no, c = install("a", "NO", "2005")
    enable_mods([c, no, a])
    assert enabled_mods() == [c, no, a]
    shutil.rmtree(no)
    assert enabled_mods() == [c, a]


def test_an_installed_mod_is_found_by_name():
    (mod,) = install("long-shots")
    assert find_mod("long-shots") == mod
    with pytest.raises(BadInputError, match="Did you mean 'long-shots'"):
        find_mod("longshots")


def test_only_differing_values_conflict(make_mod):
    texts = (
        "dressed: 12\nname: A\nclock: {periods: 2}\ncourt: {arc: 7.0}",
        "dressed: 13\nclock: {shot_clock: 30}\ncourt: {arc: 7}",
        "clock: remove",
    )
    a, b, c = layers = [read_layer(make_mod({"rules/nba.yaml": text})) for text in texts]
    found = [(clash.key[2:], clash.loser, clash.winner) for clash in conflicts(layers)]
    assert found == [(("dressed",), a, b), (("clock",), a, c), (("clock",), b, c)]


def test_a_save_is_noticed_once_when_the_editor_has_finished(make_mod):
    mod = make_mod({"rules/nba.yaml": "dressed: 12"})
    watcher = Watcher([mod])

    def looks():
        return [watcher.saved(EVERY) for _ in range(3)]

    (mod / ".nba.yaml.swp").write_text("an editor's own file")
    assert looks() == [False, False, False]
    (mod / "rules/nba.yaml").write_text("")
    assert not watcher.saved(EVERY)
    (mod / "rules/nba.yaml").write_text("dressed: 9")
    assert looks() == [False, True, False]
    (mod / "world.yaml").write_text("quirks: 1")
    assert looks() == [False, True, False]
    shutil.rmtree(mod)
    assert looks() == [False, True, False]

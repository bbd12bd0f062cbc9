import json
import shutil
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.match.live import LiveMatch
from game.match.saved import MOST_BYTES, load_match, read_heading, save_match
from game.match.sheet import Fixture
from game.match.stats import box_score
from game.mods.load import load_config
from game.mods.problems import BadInputError


@pytest.fixture(scope="module")
def fixture(world):
    return Fixture(world.league("european-league"), (world.team("istanbul"), world.team("kaunas")))


@pytest.fixture(scope="module")
def live(config, fixture):
    match = LiveMatch(config, fixture, 3)
    match.finish()
    return match


@pytest.fixture(scope="module")
def original(live, config, tmp_path_factory):
    path = tmp_path_factory.mktemp("saved") / "match.sideline"
    save_match(path, live, config, chances=[(0.0, 0.6)])
    return path


def edited(original, folder, change, member="match.json"):
    with ZipFile(original) as old, ZipFile(folder / "edited.sideline", "w") as new:
        for name in old.namelist():
            document = json.loads(old.read(name))
            if name == member:
                change(document)
            new.writestr(name, json.dumps(document))
    return folder / "edited.sideline"


def story(events):
    return [replace(event, view=replace(event.view, energy=())) for event in events]


def test_a_saved_match_is_the_match(original, live, config):
    saved = load_match(original)
    assert story(saved.events) == story(live.events)
    assert saved.events[-1].view.energy == pytest.approx(live.events[-1].view.energy, abs=1e-3)
    assert saved.log.tolist() == live.log.tolist()
    assert box_score(saved) == box_score(live)
    assert (saved.sheet.players, saved.sheet.teams) == (live.sheet.players, live.sheet.teams)
    assert (saved.config, saved.finished, saved.chances) == (config, True, [(0.0, 0.6)])
    heading = read_heading(original)
    assert (heading.teams[0], heading.score) == ("İstanbul Martılar", live.events[-1].score)


def test_it_opens_after_its_mod_is_gone(fixture, make_mod, tmp_path):
    mod = make_mod(
        {
            "rules/fiba.yaml": "{clock: {period_seconds: 60}, court: {arc: 8}}",
            "tactics.yaml": "{pace: {crawl: {label: Crawl}}, defaults: {pace: crawl}}",
        }
    )
    config = load_config([mod])
    match = LiveMatch(config, replace(fixture, coaches=("balanced", "balanced")), 1)
    match.finish()
    save_match(tmp_path / "m.sideline", match, config)
    shutil.rmtree(mod)
    saved = load_match(tmp_path / "m.sideline")
    pace = saved.events[0].view.teams[0].orders.pace
    assert (saved.sheet.rules.court.arc, saved.config.tactics.pace[pace].label) == (8, "Crawl")


def test_it_opens_after_tables_gain_and_lose_keys(original, tmp_path, config):
    def as_another_release_wrote_it(match):
        tables = match["tables"]
        tables["rules"]["fiba"]["court"] |= {"arc": 6.25, "trapezoid": True}
        tables["rules"]["mine"] = tables["rules"]["fiba"]
        del tables["rules"]["fiba"]["court"]["lane_width"], tables["coach"]
        tables["retired_table"] = {}
        tables["spots"]["rim"]["distance"] = "near"

    saved = load_match(edited(original, tmp_path, as_another_release_wrote_it))
    assert (saved.sheet.rules.court.arc, saved.sheet.rules.court.lane_width) == (6.25, 4.9)
    assert (saved.config.coach, saved.config.spots) == (config.coach, config.spots)


def test_an_unfinished_match_plays_on_as_if_it_had_never_been_a_file(config, fixture, tmp_path):
    match = LiveMatch(config, fixture, 3)
    while len(match.events) < 400:
        match.look_ahead(len(match.events))
    shown = len(match.events)
    save_match(tmp_path / "m.sideline", match, config, (), match.checkpoint(shown))
    saved = load_match(tmp_path / "m.sideline")
    assert not saved.finished and not read_heading(tmp_path / "m.sideline").finished
    resumed = LiveMatch.resume(saved.config, saved, saved.checkpoint)
    from_memory = LiveMatch.resume(config, match, match.checkpoint(shown))
    resumed.finish()
    from_memory.finish()
    assert story(resumed.events) == story(from_memory.events)
    assert story(saved.events) == story(match.events[: len(saved.events)]) != []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: b"not a match",
        lambda data: data[: len(data) // 2],
        lambda data: data[:2000] + bytes(50) + data[2050:],
    ],
)
def test_a_damaged_file_gets_a_message(original, tmp_path, damage):
    (tmp_path / "bad.sideline").write_bytes(damage(original.read_bytes()))
    with pytest.raises(BadInputError, match=r"bad\.sideline: .*damaged"):
        load_match(tmp_path / "bad.sideline")


@pytest.mark.parametrize(
    "change",
    [
        {"player": 99},
        {"player": 15},
        {"kind": "dance"},
        {"view": 10**6},
        {"period": 0},
        {"x": None},
    ],
)
def test_an_impossible_event_gets_a_message(original, tmp_path, change):
    with pytest.raises(BadInputError, match="damaged"):
        load_match(edited(original, tmp_path, lambda m: m["play"]["events"][20].update(change)))


def test_a_newer_or_huge_file_is_refused(original, tmp_path):
    newer = edited(original, tmp_path, lambda h: h.update(version=2, teams=0), "heading.json")
    with pytest.raises(BadInputError, match="newer version"):
        load_match(newer)
    with ZipFile(tmp_path / "huge.sideline", "w", ZIP_DEFLATED) as archive:
        archive.writestr("heading.json", bytes(MOST_BYTES + 1))
    with pytest.raises(BadInputError, match="too large"):
        load_match(tmp_path / "huge.sideline")


def test_a_file_of_the_first_release_opens_and_plays_on():
    """Never write this file again: players have files like it."""
    saved = load_match(Path(__file__).parent / "data" / "version-1.sideline")
    assert tuple(team.pts for team in box_score(saved).teams) == (7, 3)
    resumed = LiveMatch.resume(saved.config, saved, saved.checkpoint)
    resumed.finish()
    assert resumed.events[-1].period >= 4

"""A world and a career as the first release stored them.

Never write these files again: players have files like them. For a new format, add a sample.
"""

import json
import lzma
import sqlite3
import sys
from contextlib import closing
from dataclasses import is_dataclass
from datetime import date
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

from game.career import days, inbox, start, statistics, underway
from game.career.competitions import views
from game.world.edits import Editor
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.world import open_world

CLUB, STAR = "mt-valletta", "mt-valletta-01"


def unpacked(name, folder):
    packed = Path(__file__).parent.parent / "data" / f"{name}.xz"
    (folder / name).write_bytes(lzma.decompress(packed.read_bytes()))
    return folder / name


@pytest.fixture
def old_world(config, tmp_path):
    with closing(open_world(unpacked("version-1.world", tmp_path), config)) as world:
        yield world


@pytest.fixture
def old_file(tmp_path):
    return unpacked("version-1.career", tmp_path)


def test_the_world_opens_whole_and_can_be_edited(old_world):
    kinds = League, Club, Player, Manager, OwnCompetition
    assert [len(old_world.all(kind)) for kind in kinds] == [2, 9, 97, 9, 4]
    star = old_world.get(Player, STAR)
    assert (star.name, star.minutes, star.ratings["usage"]) == ("Ġużeppi Żammit", 34, 15)
    assert star.previous_teams == (old_world.team(CLUB).enemy_team,)
    assert old_world.league("first").own_style.seconds == 1.1
    Editor(old_world).move(Player, [STAR], "")
    assert old_world.get(Player, STAR).team == ""


def test_the_world_hosts_a_career_with_its_own_competitions(config, old_world):
    career = start.new_career(config, old_world, None, 1)
    held = {listed.id for listed in views.listing(career)}
    assert {"first", "second", "cup", "isles"} <= held and "world-cup" not in held
    while not days.results(career):
        days.play_day(career)


def kind_called(name):
    modules = (module for key, module in sys.modules.items() if key.startswith("game.career."))
    (kind,) = {found for module in modules if is_dataclass(found := getattr(module, name, None))}
    return kind


def holds(read, stored):
    """A later release may add fields, but a renamed one would silently take its default."""
    if isinstance(stored, dict):
        return all(key in read and holds(read[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(holds, read, stored))
    return read == stored


def test_every_record_of_the_career_is_read_as_it_was_stored(old_file):
    stored = {}
    with closing(sqlite3.connect(old_file)) as file:
        for table, order in (("records", "place"), ("history", "rowid")):
            for kind, data in file.execute(f"SELECT kind, data FROM {table} ORDER BY {order}"):
                stored.setdefault((table, kind), []).append(json.loads(data))
    assert len(stored) > 30
    career = start.open_career(old_file)
    with closing(career.save):
        for (table, name), rows in stored.items():
            kind = kind_called(name)
            read = career.table(kind).all() if table == "records" else career.history(kind)
            assert holds(to_jsonable_python(read), rows), name


def test_the_career_resumes_its_match_and_plays_into_the_next_season(old_file):
    heading = start.heading(old_file)
    assert (heading.name, heading.season, heading.managers) == ("Ada Stone", 2027, 1)
    career = start.open_career(old_file)
    with closing(career.save):
        (wait,) = (wait for wait in days.waiting(career) if wait.game)
        assert all(all(inbox.read(letter)) for letter in inbox.letters(career, wait.human))
        for game in days.results(career):
            points = [sum(line.pts for line in side) for side in statistics.box(career, game)]
            assert tuple(points) == game.score
        assert statistics.totals(career, team=CLUB, season=2026)
        live, saved = underway.resume(career, wait.game)
        so_far = saved.events[-1]
        assert so_far.period == 3 and live.events[len(saved.events) - 1].score == so_far.score
        days.play_day(career)
        assert sum(career.games[wait.game.id].score) > sum(so_far.score) > 50
        assert not underway.begun(career, wait.game)
        while career.today < date(2028, 7, 2):
            days.play_day(career)
        assert [honour.season for honour in views.honours(career, "first")] == [2026, 2027]

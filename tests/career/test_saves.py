import csv
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from game.career import days, start
from game.career.career import Career
from game.career.records import Human
from game.cli import seasons
from game.mods.problems import BadInputError


def contents(path):
    with closing(sqlite3.connect(path)) as file:
        rows = file.execute("SELECT kind, data FROM records ORDER BY kind, place").fetchall()
        return rows + file.execute("SELECT * FROM history").fetchall()


def test_a_career_stopped_in_mid_day_again_and_again_ends_the_same(file, tmp_path, monkeypatch):
    end, stopped = date(2027, 7, 9), shutil.copy(file, tmp_path / "stopped.career")
    career = start.open_career(file)
    with closing(career.save):
        while career.today < end:
            days.play_day(career, jobs=1)
    for stop in (date(2027, 2, 20), date(2027, 5, 10), date(2027, 6, 30), date(2027, 7, 1), end):
        career = start.open_career(stopped)
        with closing(career.save), monkeypatch.context() as patch:
            while career.today < stop:
                days.play_day(career, jobs=3)
            patch.setattr(Career, "commit", lambda career: None)
            days.play_day(career)
    assert contents(stopped) == contents(file)


def test_a_full_disk_loses_nothing_and_saving_can_be_tried_again(career, file):
    today, database = career.today, career.save._db
    (pages,) = database.execute("PRAGMA page_count").fetchone()
    database.execute(f"PRAGMA max_page_count = {pages}")
    career.save.keep("large", bytes(2_000_000))
    with pytest.raises(BadInputError, match="disk is full"):
        days.play_day(career)
    assert career.save.find(type(career.clock), career.clock.id).today == today
    database.execute("PRAGMA max_page_count = 1000000")
    career.commit()
    career.save.close()
    assert start.heading(file).today == career.today > today


def test_a_second_copy_of_the_game_is_turned_away(career, file):
    with pytest.raises(BadInputError, match="another copy"):
        start.open_career(file)
    days.play_day(career)


def garble(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new))


def run(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (lambda path: path.write_text("season,date\n" * 100), "damaged"),
        (lambda path: run(path, "UPDATE records SET data = '{' WHERE kind = 'Player'"), "damaged"),
        (lambda path: run(path, "DELETE FROM files"), "damaged"),
        (lambda path: garble(path, b"CREATE TABLE", b"CREATE \xffABLE"), "damaged"),
        (lambda path: run(path, "PRAGMA user_version = 99"), "newer version"),
        (lambda path: run(path, "PRAGMA application_id = 1"), "not a Sideline career"),
    ],
)
def test_a_file_that_cannot_be_played_is_named_and_left_alone(sideline, file, spoil, cause):
    spoil(file)
    before = file.read_bytes()
    result = sideline("season", "--save", file)
    assert result.status == 2 and cause in result.err and file.name in result.err
    assert file.read_bytes() == before


def test_a_career_keeps_its_mods_when_they_are_gone(sideline, tiny_world, make_mod, tmp_path):
    mod, path = make_mod({"rules/fiba.yaml": "clock: {period_seconds: 60}"}), tmp_path / "c"
    tmp_path.joinpath("c-wal").write_bytes(b"left by a career that was killed, then deleted")
    sideline("season", "--save", path, "--world", tiny_world, "--mod", mod, "--seasons", 0)
    shutil.rmtree(mod)
    assert sideline("season", "--save", path, "--out", tmp_path).status == 0
    rows = list(csv.DictReader((tmp_path / "results.csv").read_text("utf-8").splitlines()))
    assert len(rows) >= 12 and {row["season"] for row in rows} == {"1"}
    assert all(row["home_pts"] != row["away_pts"] and int(row["home_pts"]) < 45 for row in rows)


def test_a_season_that_ended_just_before_the_kill_still_counts(sideline, file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(seasons, "_results", lambda career: (_ for _ in ()).throw(KeyboardInterrupt))
        assert sideline("season", "--save", file, "--out", file.parent).status != 0
    assert "Tiny" in sideline("season", "--save", file).out
    assert start.heading(file).today == date(2027, 7, 1)


def test_the_command_leaves_other_careers_alone(sideline, career, file):
    career.save.close()
    assert "another seed" in sideline("season", "--save", file, "--seed", 4).err
    mine = start.open_career(file)
    mine.humans.put(Human(next(iter(mine.managers))))
    mine.commit()
    mine.save.close()
    assert "human managers" in sideline("season", "--save", file).err
    assert start.heading(file).today == career.today

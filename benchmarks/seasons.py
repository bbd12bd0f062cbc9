"""Careers with the real engine.

    python -m benchmarks.seasons world     # a whole world season as a command, and its days
    python -m benchmarks.seasons humans    # the same with 512 human managers
    python -m benchmarks.seasons kills [--league ID]

`kills` kills `sideline season` at 50 random moments, and compares the end with an undisturbed run.
"""

import argparse
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.bulk import run
from game.career import days, matchday, start
from game.career.boards import jobs
from game.career.club import chores
from game.career.records import Game
from game.mods.load import load_config
from game.world.world import built_in_world

KILLS, HUMANS = 50, 512


def timed_season(career, each_morning=lambda: None):
    season, seconds = career.season, []
    while career.season == season:
        began = time.perf_counter()
        each_morning()
        days.play_day(career)
        seconds.append(time.perf_counter() - began)
    *ordinary, last = seconds
    median, most = np.percentile(ordinary, [50, 100])
    over = sum(day > 1 for day in ordinary)
    matches = len(career.history(Game, season=season))
    print(f"{matches} matches in {sum(seconds):.1f} s; 30 June {last:.1f} s")
    print(f"Other days: median {median:.2f} s, longest {most:.2f} s, {over} over 1 s")


def world(folder, _league):
    path = folder / "world.career"
    wall, processor, megabytes = run("season", "--save", path, "--out", folder)
    print(f"The command: {wall:.1f} s, {processor:.1f} s of processor time, {megabytes:.0f} MiB")
    print(f"The file: {path.stat().st_size / 1e6:.0f} MB")
    began = time.perf_counter()
    career = start.open_career(path)
    print(f"Opened in {time.perf_counter() - began:.2f} s")
    with closing(career.save):
        timed_season(career)


def humans(folder, _league):
    """Nobody delegates: each is asked for every decision and match, and skips it."""
    config, asked = load_config(), Counter()
    career = start.new_career(config, built_in_world(config), folder / "many.career", seed=1)
    clubs = [club for club in career.clubs.all() if not club.national][:HUMANS]
    for number, club in enumerate(clubs):
        jobs.add_human(career, "Manager", str(number), club.country, club.id)

    def take_turns():
        waits = days.waiting(career)
        for wait in waits:
            if wait.decision and wait.decision.id in career.decisions:
                asked[wait.decision.kind] += 1
                if wait.decision.kind == "job_offer":
                    jobs.answer(career, wait.decision.subject, accept=False)
                elif wait.decision.kind != "call_ups":
                    chores.settle(career, wait.decision, by_assistant=True)
        games = Counter(wait.game for wait in waits if wait.game)
        asked.update("human against human" if n > 1 else "match" for n in games.values())
        matchday.play(career, list(games))

    with closing(career.save):
        timed_season(career, take_turns)
    print(f"{len(career.humans)} humans were asked:", dict(asked))


def contents(path):
    with closing(sqlite3.connect(path)) as file:
        records = file.execute("SELECT kind, data FROM records ORDER BY kind, place").fetchall()
        return records, file.execute("SELECT * FROM history").fetchall()


def kills(folder, league):
    def season(name, wait=None):
        options = ["--save", folder / f"{name}.career", "--seed", "1", "--out", folder / name]
        options += ["--league", league] if league else []
        command = [sys.executable, "-m", "game", "season", *options]
        began = time.perf_counter()
        subprocess.run(command, capture_output=True, timeout=wait, check=True)  # timed out: killed
        return time.perf_counter() - began

    whole, chance, path = season("undisturbed"), random.Random(1), folder / "killed.career"
    reach, killed, dates, rounds = whole / 12, 0, set(), 1
    while True:
        try:
            season("killed", chance.uniform(0.3, 1) * reach if killed < KILLS else None)
        except subprocess.TimeoutExpired:
            killed += 1
            # The waits grow until the career moves, so that kills fall all over the season.
            before = len(dates)
            dates |= {start.heading(path).today} if path.exists() else set()
            reach *= 1.1 if len(dates) == before else 0.95
        else:
            if killed >= KILLS:
                break
            rounds += 1
    for _ in range(rounds - 1):
        season("undisturbed")
    results = [(folder / name / "results.csv").read_bytes() for name in ("undisturbed", "killed")]
    print(f"Killed {killed} times, on {len(dates)} different days of {rounds} season(s)")
    print(f"results.csv, {results[0].count(10) - 1} matches, is the same:", len(set(results)) == 1)
    print("Every record is the same:", contents(path) == contents(folder / "undisturbed.career"))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (world, humans, kills)}
    parser = argparse.ArgumentParser()
    parser.add_argument("part", choices=parts)
    parser.add_argument("--league")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        parts[options.part](Path(scratch), options.league)

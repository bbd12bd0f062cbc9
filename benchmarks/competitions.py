"""Whole-world seasons with made-up scores: the calendar, the boards, and what they cost.

python -m benchmarks.competitions [SEASONS]
"""

import sys
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import fmean
from time import process_time

from game.career.boards import jobs
from game.career.boards.records import Spell
from game.career.competitions.records import Edition
from game.mods.load import load_config
from game.world.overall import manager_overall
from game.world.world import built_in_world
from tests.competitions import made_up


def play_season(career):
    """Its games, and the processor time of each day, without the making up of scores."""
    times, games = [], None
    while games is None:
        outings = made_up.score_today(career, made_up.by_strength)
        for outing in outings:  # storing a result is the match day's cost
            career.games.unsaved.discard(outing.game.id)
        start = process_time()
        games = made_up.finish_day(career, outings)
        career.commit()
        times.append(process_time() - start)
    made_up.audit(career, games)
    return games, times


def without_rest(games):
    days = defaultdict(list)
    for game in games:
        for team in game.teams:
            days[team].append(game.day)
    return fmean((b - a).days == 1 for own in days.values() for a, b in pairwise(sorted(own)))


def mean_rating(career):
    return fmean(manager_overall(career.manager_of(team)) for team in career.clubs)


def main(seasons=20):
    config = load_config()
    world = built_in_world(config).everything()
    records = [*world.leagues, *world.clubs, *world.players, *world.managers]
    career = made_up.begin(config, records)
    rating = mean_rating(career)
    print("season  games  busiest day  no rest  sacked  managers  mean age  seconds  longest day")
    for year in range(career.season, career.season + seasons):
        games, times = play_season(career)
        busiest = max(Counter(game.day for game in games).values())
        sacked = sum(spell.ending == "sacked" for spell in career.history(Spell, season=year))
        ages = [manager.age for manager in career.managers.values()]
        print(
            f"{year:6} {len(games):6} {busiest:12} {without_rest(games):8.1%} {sacked:7}"
            f" {len(ages):9} {fmean(ages):9.1f} {sum(times):8.2f} {max(times[:-1]):12.3f}"
        )
    held = career.history(Edition)
    crowned = {edition.id for edition in held if edition.champion}
    print(f"{len(crowned)} had a champion; sent qualifiers on:", *{e.id for e in held} - crowned)
    print("never held:", *config.competitions.all.keys() - {edition.id for edition in held})
    titles = [len({e.champion for e in held if e.id == key}) for key in career.leagues]
    print(f"different champions of a league: {min(titles)} to {max(titles)}")
    print(f"managers' mean rating: {rating:.1f} at first, {mean_rating(career):.1f} now")
    start = process_time()
    for club in [club for club in career.clubs.values() if not club.national][:512]:
        jobs.add_human(career, "A", club.id, club.country, club.id)
    print(f"512 humans take their jobs in {process_time() - start:.2f} s")
    print(f"and their season takes {sum(play_season(career)[1]):.2f} s")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""How a career's world has changed since it began.

    python -m benchmarks.health FILE.career [--play SEASONS] [--league ID] [--world FILE] [--seed N]

With --play it plays so many more seasons, starting the career if the file is not there, and
reports after each. Without, it reports on the file as it stands: in summer squads are still thin.
"""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import fmean

import numpy as np

from game.career.club import squads, standards
from game.career.club.records import Books, Mould, Standard
from game.career.records import Game
from game.mods.schema.vocabulary import Rating
from game.world.overall import overall

FIGURES = ["overall", "age", *(rating.value for rating in Rating)]
LIMIT = 0.05
NATIONAL_SQUAD = 10


def portrait(players):
    """Mean and standard deviation of every figure."""
    table = np.column_stack([[(overall(p), p.age) for p in players], standards.rows(players)])
    return dict(zip(FIGURES, zip(table.mean(axis=0), table.std(axis=0), strict=True), strict=True))


def portraits(by_league):
    everyone = [player for players in by_league.values() for player in players]
    return {"all": portrait(everyone)} | {key: portrait(ps) for key, ps in by_league.items()}


def founders(career):
    moulds = career.history(Mould, season=career.clock.first_season)
    return list({mould.player.id: mould for mould in moulds}.values())


def at_the_start(career):
    by_league = defaultdict(list)
    for mould in founders(career):
        if mould.player.team:
            by_league[mould.league].append(mould.player)
    return portraits(by_league)


def today(career):
    by_league = defaultdict(list)
    for club in standards.clubs(career):
        by_league[club.league] += career.squad(club.id)
    return portraits(by_league)


def changes(start, now, league, figures, part=0):
    """Relative, by figure. Part 0 is the mean, 1 the spread."""
    was = {name: start[league][name][part] for name in figures}
    return {name: now[league][name][part] / was[name] - 1 for name in figures if was[name]}


def worst(found):
    name = max(found, key=lambda name: abs(found[name]))
    return f"{found[name]:+.1%} ({name})"


def spread_of(found):
    beyond = sum(abs(change) > LIMIT for change in found.values())
    return f"{len(found) - beyond} of {len(found)} within 5%, worst {worst(found)}"


def short_squads(career):
    """Of the clubs that play today."""
    teams = (team for game in career.games.where("day", career.today) for team in game.teams)
    return sum(not is_legal(career, team) for team in teams if not career.clubs[team].national)


def is_legal(career, club):
    fewest, team = squads.sizes(career, club)[0], career.clubs[club]
    dressed = squads.available(career, club)
    foreign = sum(squads.is_foreign(player, team) for player in dressed)
    return (
        len(career.squad(club)) >= fewest
        and len(dressed) >= squads.ON_COURT
        and not any(player.id in career.injuries for player in dressed)
        and (team.foreigners_allowed is None or foreign <= team.foreigners_allowed)
    )


def players_line(career, start, now):
    skills = [skill.value for skill in career.config.career.development.gains]
    means = changes(start, now, "all", ["overall", "age", "height"])
    spread = changes(start, now, "all", ["overall"], 1)["overall"]
    by_league = {key: changes(start, now, key, ["overall"])["overall"] for key in start}
    return (
        " ".join(f"{name} {change:+.1%}" for name, change in means.items())
        + f" spread {spread:+.1%} | skills {worst(changes(start, now, 'all', skills))}"
        + f" | leagues {worst(by_league)}"
    )


def money_line(career, season):
    usual = sum(standards.of(career, club).budget for club in standards.clubs(career))
    books = career.history(Books, season=season)
    sums = {name: sum(getattr(b, name) for b in books) for name in ("balance", "income", "wages")}
    in_debt = sum(each.balance < 0 for each in books)
    return " ".join(f"{n} {s / usual:.2f}" for n, s in sums.items()) + f" in debt {in_debt}"


def scoring(career, season):
    """Points a team and match, by league."""
    points, leagues = defaultdict(list), career.table(Standard)
    for game in career.history(Game, season=season):
        if game.competition in leagues and not game.forfeit:
            points[game.competition] += game.score
    return {league: fmean(scores) for league, scores in points.items()}


def players_in_full(career, start, now):
    skills = [skill.value for skill in career.config.career.development.gains]
    leagues = [key for key in start if key != "all"]
    print("\nPlayers under contract: mean and spread at the start, and the change in each")
    for name in FIGURES:
        (mean, spread), (new_mean, new_spread) = start["all"][name], now["all"][name]
        if spread:
            change = f"{new_mean / mean - 1:+7.1%} {new_spread / spread - 1:+7.1%}"
            print(f"  {name:22}{mean:7.2f}{spread:6.2f} {change}")
    print("League by league")
    for title, figures, part in (
        ("overall", ["overall"], 0),
        ("its spread", ["overall"], 1),
        ("age", ["age"], 0),
        ("height", ["height"], 0),
        ("each skill", skills, 0),
        ("its spread", skills, 1),
    ):
        found = {
            f"{league} {name}": change
            for league in leagues
            for name, change in changes(start, now, league, figures, part).items()
        }
        if found:
            print(f"  {title:12}{spread_of(found)}; mean {fmean(found.values()):+.1%}")
    before = Counter(mould.player.nationality for mould in founders(career))
    after = Counter(player.nationality for player in career.players.values())
    thin = [code for code, count in before.items() if after[code] < min(count, NATIONAL_SQUAD)]
    print(f"Players: {before.total()} then, {after.total()} now. Countries left short: {thin}")


def seasons_in_full(career):
    from game.career.competitions.records import Honour

    first, titles = scoring(career, career.clock.first_season), defaultdict(Counter)
    print("\nBy season; money as a share of the budgets at the start")
    for season in range(career.clock.first_season, career.season):
        points = scoring(career, season)
        found = {league: points[league] / first[league] - 1 for league in first if league in points}
        scores = f"{fmean(found.values()):+.1%}, {spread_of(found)}" if found else "none"
        print(f"  {season} {money_line(career, season)} | scoring {scores}")
        for honour in career.history(Honour, season=season):
            if honour.competition in career.table(Standard):
                titles[honour.competition][honour.champion] += 1
    if titles:
        champions = [len(won) for won in titles.values()]
        most = max(max(won.values()) for won in titles.values())
        print(f"Different champions a league: {fmean(champions):.1f}, at least {min(champions)}.")
        print(f"The most titles of one club: {most}")


def play(career, seasons, start):
    """Squads are measured on 1 December, when the summer's signings are made."""
    from game.career import days

    now = None
    for season in range(career.season, career.season + seasons):
        short, began, slowest = 0, time.perf_counter(), 0
        while career.season == season:
            short += short_squads(career)
            if (career.today.month, career.today.day) == (12, 1):
                now = today(career)
            morning = time.perf_counter()
            days.play_day(career)
            slowest = max(slowest, time.perf_counter() - morning)
        took = f"{time.perf_counter() - began:.0f} s, slowest day {slowest:.1f} s"
        line = players_line(career, start, now) if now else ""
        print(f"{season} {line} | illegal squads {short} | {took}", flush=True)
    return now


def main():
    from game.career.start import new_career, open_career
    from game.mods.load import load_config
    from game.world.world import open_world

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--play", type=int, default=0)
    parser.add_argument("--league", default="")
    parser.add_argument("--world", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if asked.play and not asked.file.exists():
        config = load_config()
        world = open_world(asked.world, config)
        career = new_career(config, world, asked.file, asked.seed, asked.league)
    else:
        career = open_career(asked.file)
    start = at_the_start(career)
    players_in_full(career, start, play(career, asked.play, start) or today(career))
    seasons_in_full(career)
    career.save.close()


if __name__ == "__main__":
    main()

"""Small careers whose matches are made up, so that seasons of club life take no engine."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import permutations
from math import exp

from game.career.career import CLOCK, Career
from game.career.club import life, squads, standards
from game.career.records import Clock, Game, Human, Outing
from game.career.save import Save
from game.world.dice import Dice
from game.world.newcomers import Maker
from game.world.people import POSITIONS, Club, League, Manager

MINUTES = (32, 30, 27, 25, 22, 19, 16, 13, 10, 6)
# id, rules, country, level, budget, foreigners allowed
BIG = ("big", "nba", "US", 12, 100_000_000, None)
SMALL = ("small", "fiba", "ES", 8, 2_000_000, 3)


def begin(config, records, seed=1, path=None):
    career = Career(config, Save(path))
    career.table(Clock).put(Clock(CLOCK, seed, date(2026, 7, 1), 2026, 2026))
    for record in records:
        career.table(type(record)).put(record)
    life.found(career)
    open_season(career)
    career.commit()
    return career


def leagues(config, *plans, clubs=4):
    """Clubs `big0`, `big1`..., each with a manager and twelve players, `big0-0` the best."""
    maker = Maker(config)
    for key, rules, country, level, budget, foreigners in plans:
        yield League(key, key, rules, "european", (), country)
        for club in (f"{key}{n}" for n in range(clubs)):
            dice, looks = Dice(club), ("#000000", "#ffffff")
            yield Club(
                club, club, "", *looks, 10, 10, 10,
                country=country, league=key, season_budget=budget, foreigners_allowed=foreigners,
            )  # fmt: skip
            yield Manager(f"{club}-coach", "Coach", club, 10, 11, team=club)
            for n in range(12):
                passport, age = "FR" if n in (2, 3) else country, 21 + (5 * n + 5) % 12
                made = maker.player(
                    dice, f"{club}-{n}", passport, level + 3 - n / 2, age, POSITIONS[n % 5]
                )
                yield replace(made, team=club, number=n, citizenship=passport, contract_years=0)


def take_charge(career, club, *delegated):
    return career.humans.put(Human(career.manager_of(club).id, frozenset(delegated)))


def open_season(career):
    for league in career.leagues:
        teams = [club.id for club in standards.members(career, league)]
        pairs = career.dice("fixtures", league).shuffled(list(permutations(teams, 2)))
        for n, (home, away) in enumerate(pairs):
            day = career.date_of(10, 1) + timedelta(n * 220 // len(pairs))
            career.games.put(Game(f"{league}{n}", day, league, "season", home, away))
    life.open_season(career)


def outing(career, game):
    dice, minutes, marks, strength = career.dice(game.id), {}, {}, []
    for team in game.teams:
        played = list(zip(squads.available(career, team), MINUTES, strict=False))
        levels = [standards.level(career, player) for player, _time in played]
        for (player, time), points in zip(played, levels, strict=True):
            minutes[player.id] = time
            luck = (dice.share() - 0.5) * 3.8 * time**0.5
            marks[player.id] = 0.3 * time * exp(0.2 * (points - levels[4])) + luck
        strength.append(sum(p * time for p, time in zip(levels, MINUTES, strict=False)) / 200)
    won = dice.bell(6 * (strength[0] - strength[1]) + 3, 12) > 0
    hurt = (dice.pick(list(minutes)),) if dice.share() < 0.2 else ()
    score = (80, 75) if won else (75, 80)
    return Outing(career.games.change(game.id, score=score), minutes, marks, hurt)


def play_day(career):
    games = career.games.where("day", career.today)
    life.after_matches(career, [outing(career, game) for game in games])
    life.end_of_day(career)
    tomorrow = career.today + timedelta(1)
    if tomorrow > career.date_of(6, 30):
        life.close_season(career)
        for game in career.games.all():
            career.games.drop(game.id)
        career.table(Clock).change(CLOCK, today=tomorrow, season=tomorrow.year)
        open_season(career)
    else:
        career.table(Clock).change(CLOCK, today=tomorrow)


def play_until(career, month, day):
    """To the morning of the next such day."""
    play_day(career)
    while (career.today.month, career.today.day) != (month, day):
        play_day(career)


def jump_to(career, month, day):
    career.table(Clock).change(CLOCK, today=career.date_of(month, day))

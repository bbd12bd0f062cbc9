"""Careers whose scores are made up, so that seasons pass without the engine, and their audit."""

from collections import Counter
from datetime import date, timedelta
from random import Random

from game.career import nations
from game.career.boards import life as boards
from game.career.boards.records import Board
from game.career.career import CLOCK, Career
from game.career.competitions import charters, season
from game.career.competitions.records import Edition
from game.career.records import Clock, Outing
from game.career.save import Save
from game.mods.schema.vocabulary import Rating
from game.world.people import POSITIONS, Club, League, Manager, Player

POINTS_PER_RATING, LUCK, AT_HOME = 6, 12, 3


def begin(config, records, own=None, seed=1, path=None):
    """`records` are leagues, clubs, players and managers, in any order."""
    career = Career(config, Save(path))
    career.table(Clock).put(Clock(CLOCK, seed, date(2026, 7, 1), 2026, 2026))
    for record in records:
        career.table(type(record)).put(record)
    charters.grant(career, own or {})
    boards.found(career)
    season.open_season(career)
    boards.open_season(career)
    career.commit()
    return career


def players(prefix, count, level, **fields):
    """Each a little worse than the one before."""
    kinds = [rating for rating in Rating if rating != Rating.HEIGHT]
    for n in range(count):
        ratings = {r: int(level - n / 4 + k / len(kinds)) for k, r in enumerate(kinds)}
        yield Player(
            f"{prefix}-p{n}", "P", f"{prefix} {n}", n, POSITIONS[n % 5], 200, ratings, **fields
        )


def league(key, clubs, rules="fiba", level=12, country="ES"):
    """Its clubs are key-0, the strongest, key-1..."""
    yield League(key, key.title(), rules, "european", (), country)
    for n in range(clubs):
        club = f"{key}-{n}"
        yield Club(club, club, "", "#000000", "#ffffff", 10, 10, 10, country=country, league=key)
        yield Manager(f"{club}-m", "M", club, 10, 10, nationality=country, team=club)
        yield from players(club, 5, level - 3 * n / clubs, team=club)


def nation(code, level=12, count=16):
    key = f"nation-{code.lower()}"
    yield Club(key, code, "", "#000000", "#ffffff", 10, 10, 10, country=code, national=True)
    yield from players(key, count, level, nationality=code)


def by_strength(career, game):
    home, away = (career.table(Board)[team].stature for team in game.teams)
    mean = POINTS_PER_RATING * (home - away) + AT_HOME * (not game.neutral)
    return round(Random(f"{career.clock.seed} {game.id}").gauss(mean, LUCK)) or 1


def favourite(career, game):
    home, away = (career.table(Board)[team].stature for team in game.teams)
    return 10 if home >= away else -10


def score_today(career, margin):
    outings = []
    for game in career.games.where("day", career.today):
        national = career.clubs[game.home].national
        squads = [nations.called_up(career, team) for team in game.teams if national]
        game = career.games.change(game.id, score=(80 + margin(career, game), 80))
        outings.append(Outing(game, {p.id: 20.0 for squad in squads for p in squad}, {}, ()))
    return outings


def finish_day(career, outings):
    """Gives the season's games on its last day."""
    season.advance(career, [outing.game for outing in outings])
    boards.after_matches(career, outings)
    nations.end_of_day(career)
    boards.end_of_day(career)
    tomorrow, games = career.today + timedelta(1), None
    if (tomorrow.month, tomorrow.day) == (7, 1):
        assert not season.running(career), "a competition did not finish"
        boards.close_season(career)
        season.close_season(career)
        games = career.games.all()
        for game in games:
            career.games.drop(game.id)
        career.table(Clock).change(CLOCK, today=tomorrow, season=tomorrow.year)
        season.open_season(career)
        boards.open_season(career)
    else:
        career.table(Clock).change(CLOCK, today=tomorrow)
    return games


def play_day(career, margin=by_strength):
    return finish_day(career, score_today(career, margin))


def play_until(career, done, margin=by_strength, days=400):
    for _day in range(days):
        if done():
            return
        play_day(career, margin)
    raise AssertionError("it never happened")


def play_season(career, margin=by_strength):
    while (games := play_day(career, margin)) is None:
        pass
    audit(career, games)
    return games


def audit(career, games):
    assert all(game.score for game in games)
    assert (
        max(Counter((t, game.day) for game in games for t in game.teams).values(), default=1) == 1
    )
    days = [
        {g.day for g in games if career.clubs[g.home].national == kind} for kind in (True, False)
    ]
    assert not days[0] & days[1], "a player could have two games on one day"
    for team, club in career.clubs.items():
        assert len(career.managers.where("national_team" if club.national else "team", team)) == 1


def edition(career, competition, year=2026):
    (found,) = career.history(Edition, competition, year)
    return found

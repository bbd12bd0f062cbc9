"""A career moves a day at a time, and each day is saved whole or not at all."""

from dataclasses import dataclass
from datetime import timedelta

from game.career import awards, inbox, matchday, nations, statistics, underway
from game.career.boards import life as boards
from game.career.career import CLOCK, FIRST_DAY, Career
from game.career.club import life as clubs
from game.career.competitions import season
from game.career.records import Chore, Clock, Decision, Game


@dataclass(frozen=True)
class Wait:
    """One or the other."""

    human: str
    game: Game | None = None
    decision: Decision | None = None


def due(career: Career) -> list[Game]:
    return [game for game in career.games.where("day", career.today) if game.score is None]


def waiting(career: Career) -> list[Wait]:
    """What Continue stops for today. `play_day` does not wait."""
    decisions = [Wait(each.to, decision=each) for each in career.decisions.values()]
    return decisions + [
        Wait(human.id, game)
        for game in due(career)
        for team in game.teams
        if (human := career.decides(team, Chore.MATCHES))
    ]


def play_day(career: Career, jobs: int | None = None) -> None:
    """If only the saving fails, `career.commit` can be tried again."""
    underway.settle(career)
    matchday.play(career, due(career), jobs)
    clubs.end_of_day(career)
    nations.end_of_day(career)
    boards.end_of_day(career)
    tomorrow = career.today + timedelta(1)
    if (tomorrow.month, tomorrow.day) == FIRST_DAY:
        _close_season(career)
        career.table(Clock).change(CLOCK, today=tomorrow, season=tomorrow.year)
        open_season(career)
    else:
        career.table(Clock).change(CLOCK, today=tomorrow)
    career.commit()


def open_season(career: Career) -> None:
    season.open_season(career)
    clubs.open_season(career)
    boards.open_season(career)


def _close_season(career: Career) -> None:
    awards.close_season(career)
    boards.close_season(career)
    season.close_season(career)
    clubs.close_season(career)
    statistics.close_season(career)
    inbox.close_season(career)
    for game in results(career):
        career.archive(game, game.home, game.away)
    career.games.empty()


def results(career: Career) -> list[Game]:
    """This season's so far, by day."""
    return sorted((game for game in career.games.values() if game.score), key=lambda g: g.day)

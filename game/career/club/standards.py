"""What is usual in each league. Wages, ambitions and the young are all measured against it."""

from collections.abc import Mapping, Sequence
from math import log
from statistics import fmean
from typing import TypeVar

import numpy as np

from game.career.career import Career
from game.career.club.records import Standard
from game.mods.schema.vocabulary import Rating
from game.world.overall import overall
from game.world.people import Club, Player

T = TypeVar("T")
AVERAGE = 10
LEAST_SCALE = 0.4
DEPARTMENTS = ("facilities", "academy", "medical_staff", "finance_staff")


def clubs(career: Career) -> list[Club]:
    return [career.clubs[club] for club in club_ids(career)]


def club_ids(career: Career) -> list[str]:
    """All but the national teams."""
    if club_ids not in career.memo:
        career.memo[club_ids] = [club.id for club in career.clubs.all() if not club.national]
    ids: list[str] = career.memo[club_ids]
    return ids


def members(career: Career, league: str) -> list[Club]:
    return [club for club in career.clubs.where("league", league) if not club.national]


def level(career: Career, player: Player) -> float:
    """His overall rating, remembered until his ratings change."""
    try:
        ratings, points = career.memo[level][player.id]
        if ratings is player.ratings:
            return points  # type: ignore[no-any-return]
    except KeyError:
        career.memo.setdefault(level, {})
    career.memo[level][player.id] = player.ratings, (fresh := overall(player))
    return fresh


def best_first(career: Career, players: Sequence[Player]) -> list[Player]:
    return sorted(players, key=lambda player: -level(career, player))


def promise(career: Career, player: Player) -> float:
    """The points he may still grow."""
    if not by_age(career.config.career.development.growth, player.age):
        return 0
    return max(0, player.potential - level(career, player))


def by_age(table: Mapping[int, T], age: float, default: T | int = 0) -> T | int:
    """The table runs from the oldest down."""
    for first, value in table.items():
        if first <= age:
            return value
    return default


def of(career: Career, club: Club) -> Standard:
    standards = career.table(Standard)
    return standards[club.league] if club.league in standards else strongest(career)


def strongest(career: Career) -> Standard:
    if strongest not in career.memo:
        best = max(career.table(Standard).all(), key=lambda standard: standard.chart[0])
        career.memo[strongest] = best.id
    return career.table(Standard)[career.memo[strongest]]


def standing(career: Career, club: Club) -> float:
    """How many points better than its league's usual players the club's budget buys."""
    share = max(club.season_budget, 1) / of(career, club).budget
    return max(-2, min(2, log(share) / career.config.career.contracts.per_point))


def rows(players: Sequence[Player]) -> list[list[int]]:
    """In the order of `Rating`, with height in centimetres."""
    usual, height = dict.fromkeys(Rating, AVERAGE), Rating.HEIGHT
    return [list({**usual, **player.ratings, height: player.height}.values()) for player in players]


def means(players: Sequence[Player]) -> dict[Rating, float]:
    return dict(zip(Rating, np.mean(rows(players), axis=0).tolist(), strict=True))


def measure(career: Career, league: str) -> Standard:
    teams = members(career, league)
    squads = [career.squad(club.id) for club in teams]
    players = [player for squad in squads for player in squad]
    places = np.linspace(0, 1, round(len(players) / len(teams)))
    charts = [sorted((level(career, p) for p in squad), reverse=True) for squad in squads]
    chart = np.mean([np.interp(places, np.linspace(0, 1, len(c)), c) for c in charts], axis=0)
    spread = float(np.std([points for each in charts for points in each]))
    return Standard(
        league,
        chart=tuple(chart.tolist()),
        level=float(chart.mean()),
        means=means(players),
        deviations=dict(zip(Rating, np.std(rows(players), axis=0).tolist(), strict=True)),
        age=fmean(player.age for player in players),
        scale=max(LEAST_SCALE, min(1, spread / career.config.career.development.spread)),
        budget=fmean(club.season_budget for club in teams),
        fans=fmean(club.fan_base for club in teams),
        cohesion=fmean(club.cohesion for club in teams),
        departments=fmean(getattr(club, name) for club in teams for name in DEPARTMENTS),
    )

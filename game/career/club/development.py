"""Growth toward potential, and decline with age. Ratings are whole, so they move by chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp, floor
from zlib import crc32

from game.career.career import Career
from game.career.club import standards, training
from game.career.club.records import Baseline, Standard
from game.career.club.standards import AVERAGE, by_age, level
from game.mods.schema.vocabulary import Rating
from game.world.dice import Dice, rating
from game.world.people import Club, Player

# Work on a skill that he has no gift for mostly goes to another.
HOPELESS, GIVEN_UP = 2, 0.7


@dataclass(frozen=True)
class Schooling:
    """What a club does for its players. The defaults are a free agent's."""

    growth: float = 1
    young_growth: float = 1
    decline: float = 1
    focus: Sequence[Rating] = ()
    league: Standard | None = None


def whole(points: float, dice: Dice) -> int:
    """Rounded up or down by chance, so that nothing is lost on average."""
    return floor(points + dice.share())


def schooling(career: Career, club: Club) -> Schooling:
    slope, manager = career.config.career.development.per_level, career.manager_of(club.id)
    coach, mentor = (manager.training, manager.youth_development) if manager else (AVERAGE, AVERAGE)
    focus, load = training.drills(career, club.id)
    growth = focus.growth * load.growth * exp(slope * (club.facilities + coach - 2 * AVERAGE))
    young = growth * exp(slope * (club.academy + mentor - 2 * AVERAGE) / 2)
    skills, league = [*focus.skills, *load.skills], standards.of(career, club)
    return Schooling(growth, young, focus.decline * load.decline * league.scale, skills, league)


def _stretched(career: Career, player: Player, school: Schooling) -> float:
    """A player learns most among his betters, and least in a league that he has outgrown."""
    if not school.league:
        return 1
    behind = (school.league.level - level(career, player)) / school.league.scale
    return exp(career.config.career.development.outgrown * behind)


def growth_due(career: Career, player: Player, school: Schooling, years: float) -> float:
    """Points on all his skills together."""
    plan = career.config.career.development
    pace = by_age(plan.growth, player.age) * years * _stretched(career, player, school)
    pace *= school.young_growth if player.age <= plan.young else school.growth
    return len(plan.gains) * min(pace, 1) * max(0, player.potential - level(career, player))


def developed(
    career: Career, player: Player, school: Schooling, years: float, dice: Dice
) -> dict[Rating, int]:
    """His ratings after so much training: the same object if nothing has changed."""
    plan = career.config.career.development
    # Where careers last longer than usual, they also fade later.
    delay = school.league.age - career.config.career.generations.mean_age if school.league else 0
    loss = (
        len(plan.gains) * by_age(plan.decline, round(player.age - delay)) * school.decline * years
    )
    gain = whole(growth_due(career, player, school, years), dice)
    ratings = grown(career, player, school, gain, dice)
    if loss and (lost := whole(loss / _stretched(career, player, school), dice)):
        ratings, turns = dict(ratings), _turns(tuple(plan.losses.items()))
        first = _turn(player, plan.gains)
        for turn in range(first, first - lost, -1):
            skill = turns[turn % len(turns)]
            ratings[skill] = rating(ratings[skill] - 1)
    return ratings


def grown(
    career: Career, player: Player, school: Schooling, points: int, dice: Dice
) -> dict[Rating, int]:
    if not points:
        return player.ratings
    plan, ratings = career.config.career, dict(player.ratings)
    turns = _turns(tuple(plan.development.gains.items()))
    first = _turn(player, plan.development.gains)
    for turn in range(first, first + points):
        focused = school.focus and dice.share() < plan.training.focus
        skill = dice.pick(school.focus) if focused else turns[turn % len(turns)]
        if ratings.get(skill, AVERAGE) <= HOPELESS and dice.share() < GIVEN_UP:
            skill = dice.pick(turns)
        ratings[skill] = rating(ratings.get(skill, AVERAGE) + 1)
    return ratings


def _turn(player: Player, skills: Mapping[Rating, int]) -> int:
    """Skills take turns, so that a shooter stays a shooter. His total says whose turn it is."""
    return crc32(player.id.encode()) + sum(map(player.ratings.__getitem__, skills))


@cache
def _turns(weights: tuple[tuple[Rating, int], ...]) -> list[Rating]:
    """Each skill as often as its weight, evenly spaced."""
    spaced = [
        ((turn + (place + 0.5) / len(weights)) / weight, skill)
        for place, (skill, weight) in enumerate(weights)
        for turn in range(weight)
    ]
    return [skill for _when, skill in sorted(spaced)]


def train(career: Career, club: Club, years: float, dice: Dice) -> None:
    """The injured don't grow."""
    school = schooling(career, club)
    laid_up = replace(school, growth=0, young_growth=0)
    for player in career.squad(club.id):
        own = laid_up if player.id in career.injuries else school
        if (ratings := developed(career, player, own, years, dice)) is not player.ratings:
            career.players.change(player.id, ratings=ratings)


def note_levels(career: Career) -> None:
    for club in standards.club_ids(career):
        levels = {player.id: round(level(career, player), 2) for player in career.squad(club)}
        career.table(Baseline).put(Baseline(club, levels))


def progress(career: Career, player: Player) -> float:
    """Points of overall rating gained this season."""
    start = career.table(Baseline).get(player.team)
    now = round(level(career, player), 2)
    return now - start.levels.get(player.id, now) if start else 0

"""Retirement, and the young who follow.

Each player who leaves the game is followed by a young one of the same country and position, cast
from the mould of a player whom the career began with. So any world, an imported one too, keeps
its numbers, its nations and its kind of basketball.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean

import numpy as np

from game.career.career import Career
from game.career.club import development, moves, prices, standards
from game.career.club.development import Schooling, whole
from game.career.club.records import Census, Farewell, Mould, Retired, Rights, Standard
from game.career.club.standards import AVERAGE, by_age, level
from game.mods.language import N_
from game.mods.schema.vocabulary import Rating
from game.world.dice import Dice, rating
from game.world.people import Player

EVERYONE = "; everyone"  # no league has a semicolon in its id
MOST_CORRECTED = 2.0
SPREAD_CORRECTED = 2.5
MOST_BEHIND = 2.0  # points below his league that hasten a player's retirement
HEIGHT_LUCK = 1.5  # centimetres
PROMISE_LUCK = 0.3
FREE_AGENTS_BELOW = 0.3  # the share of a league's best players that its free agents never match


@dataclass(frozen=True)
class Leaning:
    """How the young make up for what the world has lost since the start."""

    points: dict[Rating, float]
    stars: float = 1  # a factor on how far they stand from their league's mean


def found(career: Career) -> None:
    for player in career.players.values():
        league = career.clubs[player.team].league if player.team else None
        career.archive(Mould(player, league), player.id)
    for standard in career.table(Standard).all():
        _add_free_agents(career, standard, career.dice("free agents", standard.id))
    for census in _count(career):
        career.table(Census).put(census)


def _add_free_agents(career: Career, standard: Standard, dice: Dice) -> None:
    """A market needs more players than places."""
    teams = standards.members(career, standard.id)
    players = standards.best_first(career, [p for club in teams for p in career.squad(club.id)])
    lesser = dice.shuffled(players[int(len(players) * FREE_AGENTS_BELOW) :])
    for model in lesser[: round(len(players) * career.config.career.squads.free_agents)]:
        ratings = _varied(career, model, standard, Leaning({}), dice)
        player = _cast(career, model, ratings, model.age, dice)
        player = career.players.put(replace(player, potential=model.potential))
        career.archive(Mould(player, standard.id), player.id)


def announce(career: Career) -> list[tuple[Player, Mould]]:
    """Settles who leaves the game in the summer. Gives the young, each with his mould."""
    dice, start = career.dice("generations"), career.table(Census)[EVERYONE]
    moulds = [m for player in career.players.all() for m in _farewell(career, player, start, dice)]
    leanings = _leanings(career)
    young = [
        (_heir(career, mould, leanings.get(mould.league) or leanings[None], dice), mould)
        for mould in moulds
    ]
    for player, mould in young:
        career.archive(mould, career.players.put(player).id)
    return young


def _count(career: Career) -> list[Census]:
    groups = defaultdict(list, {EVERYONE: career.players.all()})
    for club in standards.clubs(career):
        groups[club.league] += career.squad(club.id)
    return [
        Census(
            key,
            standards.means(players),
            fmean(player.age for player in players),
            float(np.std([level(career, player) for player in players])),
        )
        for key, players in groups.items()
        if players
    ]


def _leanings(career: Career) -> dict[str | None, Leaning]:
    """By league, and under None for those outside any."""
    strength, start = career.config.career.generations.correction, career.table(Census)
    now = {census.id: census for census in _count(career) if census.id in start}
    lasting = [name for name in start[EVERYONE].means if name not in (Rating.FORM, Rating.MORALE)]
    leanings: dict[str | None, Leaning] = {}
    for key, census in now.items():
        points: dict[Rating, float] = {}
        for name in lasting:
            lost = sum(start[each].means[name] - now[each].means[name] for each in (key, EVERYONE))
            points[name] = max(-MOST_CORRECTED, min(MOST_CORRECTED, strength * lost))
        flatter = max(0.7, min(1.25, start[key].spread / max(census.spread, 0.1)))
        stars = flatter ** (SPREAD_CORRECTED * strength)
        leanings[None if key == EVERYONE else key] = Leaning(points, stars)
    return leanings


def _farewell(career: Career, player: Player, census: Census, dice: Dice) -> list[Mould]:
    """The mould that he leaves empty, if he goes and has one."""
    plan, luck = career.config.career.generations, dice.share()
    # Careers must last two years longer for a world to stay one year older.
    age = player.age - 2 * (census.age - plan.mean_age)
    if player.team:
        lead = level(career, player) - standards.of(career, career.clubs[player.team]).level
        age -= plan.staying_power * max(lead, -MOST_BEHIND)
    age += -1 if player.contract_years > 1 else 1  # most go when a contract ends
    chance = by_age(plan.retiring, round(age))
    if luck >= chance + plan.giving_up * (not player.team):
        return []
    moulds = career.history(Mould, player.id)
    # One who never had a club plays on at home, for his country.
    if luck >= chance and moulds and moulds[0].league is None:
        return []
    career.table(Farewell).put(Farewell(player.id))
    if player.team:
        career.write_to(
            career.human_at(player.team),
            N_("{name} will retire"),
            N_("{name} is retiring at the end of the season."),
            f"player:{player.id}",
            name=player.name,
        )
    return moulds


def _heir(career: Career, mould: Mould, leaning: Leaning, dice: Dice) -> Player:
    """On average over his career he is as good as his mould, so he starts well below it."""
    plan, growing = career.config.career.generations, career.config.career.development
    standard = career.table(Standard).get(mould.league) if mould.league is not None else None
    age, model = dice.weighted(plan.ages), mould.player
    scale = standard.scale if standard else 1
    promise = scale * max(0, (plan.peak - age - 1) * plan.promise * dice.bell(1, PROMISE_LUCK))
    ratings = _varied(career, model, standard, leaning, dice)
    shifts = (-plan.realised * promise, growing.gains), (scale * plan.worn, growing.losses)
    for points, weights in shifts:
        each = points * len(growing.gains) / sum(weights.values())
        for skill, weight in weights.items():
            ratings[skill] = ratings.get(skill, AVERAGE) + each * weight
    census = career.table(Census)[EVERYONE]
    usual, mean_age = (standard.means, standard.age) if standard else (census.means, census.age)
    seen = usual[Rating.EXPERIENCE] + growing.experience * (age - mean_age)
    ratings[Rating.EXPERIENCE] = dice.bell(seen, 1)
    for name in ratings:
        ratings[name] += leaning.points.get(name, 0)
    player = _cast(career, model, ratings, age, dice)
    return replace(player, potential=rating(level(career, player) + promise))


def _varied(
    career: Career, model: Player, standard: Standard | None, leaning: Leaning, dice: Dice
) -> dict[Rating, float]:
    """Like him, and as far from the league's usual player as anyone."""
    plan, skills = career.config.career.generations, career.config.career.development.gains
    if not standard:
        return {name: dice.bell(points, plan.talent_luck) for name, points in model.ratings.items()}
    lead = fmean(model.ratings[skill] - standard.means[skill] for skill in skills)
    kept = leaning.stars * (1 if standard is standards.strongest(career) else plan.talent_kept)
    talent = (kept - plan.likeness) * lead + dice.bell(0, plan.talent_luck * standard.scale)
    # Talent shows most in the skills in which the league's players differ most.
    talent /= max(fmean(standard.deviations[skill] for skill in skills), 0.1)
    # Growth and age vary his skills further. The rest must vary in full from the first day.
    skilled, other = (talent, plan.quirks), (0, sqrt(1 - plan.likeness**2))
    return {
        name: standard.means[name]
        + plan.likeness * (points - standard.means[name])
        + standard.deviations[name] * dice.bell(*(skilled if name in skills else other))
        for name, points in model.ratings.items()
    }


def _cast(
    career: Career, model: Player, ratings: Mapping[Rating, float], age: int, dice: Dice
) -> Player:
    return Player(
        career.new_id("player"),
        *career.maker.name(dice, model.nationality),
        number=model.number,
        position=model.position,
        height=round(dice.bell(model.height, HEIGHT_LUCK)),
        ratings={name: rating(points) for name, points in ratings.items()},
        nationality=model.nationality,
        citizenship=model.citizenship,
        age=age,
        contract_years=0,
    )


def retire(career: Career) -> None:
    for farewell in career.table(Farewell).all():
        player = career.players[farewell.id]
        career.archive(Retired(player, career.season), player.id, player.team)
        moves.leave(career, player)
        for register in (career.players, career.injuries, career.table(Farewell)):
            if player.id in register:
                register.drop(player.id)
        career.memo.get(level, {}).pop(player.id, None)


def grow_older(career: Career) -> None:
    """A year on everyone's age, and a year off his contract. Free agents train on their own."""
    plan, dice = career.config.career.development, career.dice("older")
    experience, alone, held = Rating.EXPERIENCE, Schooling(), career.table(Rights)
    for player in career.players.all():
        ratings, now = player.ratings, rating(level(career, player))
        if not player.team and player.id not in held:
            ratings = development.developed(career, player, alone, 1, dice)
        seen, stays = ratings[experience] + whole(plan.experience, dice), player.contract_years > 1
        career.players.change(
            player.id,
            age=player.age + 1,
            ratings={**ratings, experience: rating(seen)},
            potential=max(now, player.potential) if by_age(plan.growth, player.age + 1) else now,
            contract_years=max(0, player.contract_years - 1),
            club_fee=prices.value(career, player, seasons_on=1) if stays else 0,
            minutes=0,
        )
        if player.team and not stays:
            _run_out(career, career.players[player.id])


def _run_out(career: Career, player: Player) -> None:
    career.write_to(
        career.human_at(player.team),
        N_("{name} has left"),
        N_("The contract of {name} has run out, and he is a free agent."),
        f"player:{player.id}",
        name=player.name,
    )
    moves.leave(career, player)

"""Form, morale, settling in, cohesion, and how a club's results and following move."""

from math import exp, sqrt

from game.career.career import Career
from game.career.club import development, money, squads, standards, training
from game.career.club.development import whole
from game.career.club.money import MID_TABLE
from game.career.club.standards import AVERAGE, level
from game.career.records import Outing
from game.mods.schema.vocabulary import Rating
from game.world.dice import Dice, rating
from game.world.people import Club, Player

USUAL_PSYCHOLOGY = 11
MARK_PER_POINT = 0.2  # on the log of game score a minute, per point of overall rating
MARK_DEVIATION = 1.1  # of game score, per root of a minute
FURTHEST = 2.5  # standard deviations
RESULT_WEIGHT = 0.14  # of the result that moves a club's performance
AT_HOME = 1.5  # how much sooner a player settles in his own country
USUAL_NEWCOMERS = 1
FANS_KEPT, FANS_PER_PERFORMANCE, FANS_WHIM = 0.92, 0.5, 0.85


def after_match(career: Career, club: Club, outing: Outing, reviews: float, dice: Dice) -> None:
    """A match leaves its mark on `reviews` players, picked at random."""
    won = outing.game.winner == club.id
    if dice.share() < career.config.career.condition.performance:
        step = whole(RESULT_WEIGHT * ((20 if won else 1) - club.performance), dice)
        if step:
            career.clubs.change(club.id, performance=rating(club.performance + step))
    if outing.minutes:
        for _review in range(whole(reviews, dice)):
            _review_one(career, club, outing, career.squad(club.id), 1 / reviews, dice)


def _review_one(
    career: Career, club: Club, outing: Outing, squad: list[Player], share: float, dice: Dice
) -> None:
    plan, player = career.config.career, dice.pick(squad)
    if player.id in career.injuries:
        return
    minutes, ratings = outing.minutes.get(player.id, 0), player.ratings
    levels = [level(career, other) for other in squad]
    played = [outing.minutes.get(other.id, 0) for other in squad]
    own, usual = level(career, player), standards.of(career, club).means
    deserved = sorted(played)[sum(points < own for points in levels)]
    mood = _result(career, club, outing) + plan.condition.minutes * (minutes - deserved)
    morale = _drift(career, ratings[Rating.MORALE], _contentment(career, club), mood, dice)
    form = ratings[Rating.FORM]
    if minutes:
        loads = (m * exp(MARK_PER_POINT * (p - own)) for m, p in zip(played, levels, strict=True))
        marks = sum(outing.marks.get(other.id, 0) for other in squad)
        surprise = outing.marks[player.id] - marks * minutes / sum(loads)
        surprise = max(-FURTHEST, min(FURTHEST, surprise / MARK_DEVIATION / sqrt(minutes)))
        rest = usual[Rating.FORM] - plan.condition.new_player * player.new_player
        form = _drift(career, form, rest, plan.condition.form * surprise, dice)
    if minutes and standards.promise(career, player):
        # He stands for all who played, so that minutes count the same however few are reviewed.
        school = development.schooling(career, club)
        years = plan.development.playing * minutes * len(squad) * share
        points = whole(development.growth_due(career, player, school, years), dice)
        ratings = development.grown(career, player, school, points, dice)
    if (ratings := ratings | {Rating.FORM: form, Rating.MORALE: morale}) != player.ratings:
        career.players.change(player.id, ratings=ratings)


def _drift(career: Career, now: int, rest: float, kick: float, dice: Dice) -> int:
    return rating(whole(rest + career.config.career.condition.memory * (now - rest) + kick, dice))


def _result(career: Career, club: Club, outing: Outing) -> float:
    """A derby counts for more, and so does a match in front of a fierce home crowd."""
    plan, game = career.config.career.condition, outing.game
    points = plan.result * (plan.derby if club.enemy_team in game.teams else 1)
    if club.id == game.home and not game.neutral:
        points *= 0.5 + club.fan_aggression / (2 * AVERAGE)
    return points if game.winner == club.id else -points


def _psychology(career: Career, club: Club) -> int:
    manager = career.manager_of(club.id)
    return manager.psychology - USUAL_PSYCHOLOGY if manager else 0


def _contentment(career: Career, club: Club) -> float:
    """Where morale comes to rest."""
    plan, (focus, load) = career.config.career.condition, training.drills(career, club.id)
    rest = standards.of(career, club).means[Rating.MORALE] + focus.morale + load.morale
    rest -= plan.unpaid * (money.books(career, club.id).balance < 0)
    return rest + plan.psychology * _psychology(career, club)


def month_together(career: Career, club: Club, dice: Dice) -> None:
    """Newcomers settle in, and cohesion takes a step toward what the squad's life makes of it."""
    plan, (focus, load) = career.config.career.condition, training.drills(career, club.id)
    newcomers = [player for player in career.squad(club.id) if player.new_player]
    for player in newcomers:
        if dice.share() < plan.settling * (1 if squads.is_foreign(player, club) else AT_HOME):
            career.players.change(player.id, new_player=False)
    goal = standards.of(career, club).cohesion + focus.cohesion + load.cohesion
    goal += plan.cohesion_per_point * (_psychology(career, club) + club.performance - MID_TABLE)
    goal -= plan.cohesion_per_newcomer * (len(newcomers) - USUAL_NEWCOMERS)
    if step := whole((goal - club.cohesion) / 4, dice):
        career.clubs.change(club.id, cohesion=rating(club.cohesion + step))


def follow(career: Career, club: Club, dice: Dice) -> None:
    """Each summer, fans come to a winner and drift from a loser."""
    goal = standards.of(career, club).fans + FANS_PER_PERFORMANCE * (club.performance - MID_TABLE)
    fans = goal + FANS_KEPT * (club.fan_base - goal) + dice.bell(0, FANS_WHIM)
    career.clubs.change(club.id, fan_base=rating(fans))

"""What each attribute does in a career: the same dice, with the attribute low and then high."""

from dataclasses import replace
from statistics import fmean

import pytest

from game.career.club import (
    academy,
    building,
    condition,
    development,
    injuries,
    life,
    money,
    moves,
    prices,
    training,
)
from game.career.club.records import Books, Mould, Rights
from game.career.club.standards import level
from game.career.records import Game
from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import Rating
from game.world.dice import Dice
from tests.club.made_up import outing

CLUB, COACH, MAN = "small0", "small0-coach", "small0-5"


def growth(career):
    player = replace(career.players[MAN], age=20, potential=16)
    school = development.schooling(career, career.clubs[CLUB])
    return development.growth_due(career, player, school, 1)


def match(career, home=CLUB, away="small1", won=True):
    played = outing(career, career.games.put(Game("g", career.today, "small", "", home, away)))
    return replace(played, game=replace(played.game, score=(80, 70) if won else (70, 80)), hurt=())


def gate(career):
    before = money.books(career, CLUB).gate
    money.take_gate(career, match(career).game)
    return money.books(career, CLUB).gate - before


def month(career, line):
    before = getattr(money.books(career, CLUB), line)
    money.pay_month(career, career.clubs[CLUB])
    return getattr(money.books(career, CLUB), line) - before


def sponsors(career):
    return month(career, "sponsors")


def upkeep(career):
    return month(career, "upkeep")


def after_many(career, played, rating, who=None):
    """The mean of a rating once the same match has been gone over again and again."""
    squad, club, dice, seen = career.squad(CLUB), career.clubs[CLUB], Dice("same"), []
    for _time in range(60):
        condition.after_match(career, club, played, 4, dice)
        seen += [p.ratings[rating] for p in career.squad(CLUB) if who in (None, p.id)]
    for record in (*squad, club):
        career.table(type(record)).put(record)
    return fmean(seen)


def morale(career):
    return after_many(career, match(career), Rating.MORALE)


def cohesion(career):
    dice, club = Dice("same"), career.clubs[CLUB]
    for _month in range(12):
        condition.month_together(career, career.clubs[CLUB], dice)
    reached = career.clubs[CLUB].cohesion
    career.clubs.put(club)
    return reached


def days_fit(career):
    dice, days = Dice("same"), 0
    for _time in range(20):
        injuries.hurt(career, career.players[MAN], dice)
        days += (career.injuries[MAN].back - career.today).days
        career.injuries.drop(MAN)
    return -days


def intake(career):
    young = [(p, Mould(p, "small")) for p in career.players.values() if p.citizenship == "ES"]
    academy.take_in(career, young[:10])
    found = len(academy.prospects(career, CLUB))
    for player in list(career.table(Rights)):
        career.table(Rights).drop(player)
    return found


def training_injuries(career):
    dice, count = Dice("same"), 0
    for _month in range(200):
        injuries.in_training(career, career.clubs[CLUB], dice)
        for hurt in career.injuries.all():
            career.injuries.drop(hurt.id)
            count += 1
    return count


def asked(career):
    return prices.asking_fee(career, career.players[MAN], career.clubs["small1"])


@pytest.mark.parametrize(
    ("who", "attribute", "low", "high", "effect"),
    [
        (CLUB, "facilities", 3, 18, growth),
        (CLUB, "facilities", 3, 18, upkeep),
        (CLUB, "academy", 3, 18, growth),
        (CLUB, "academy", 1, 20, intake),
        (CLUB, "medical_staff", 3, 18, days_fit),
        (CLUB, "medical_staff", 18, 3, training_injuries),
        (CLUB, "finance_staff", 3, 18, sponsors),
        (CLUB, "fan_base", 3, 18, gate),
        (CLUB, "fan_base", 3, 18, sponsors),
        (CLUB, "fan_aggression", 1, 20, morale),
        (CLUB, "performance", 3, 18, gate),
        (CLUB, "performance", 3, 18, cohesion),
        (CLUB, "enemy_team", "", "small1", gate),
        (CLUB, "enemy_team", "", "small1", morale),
        (CLUB, "worth", 1, 10**8, lambda career: money.funds(career, CLUB)),
        (CLUB, "season_budget", 10**6, 10**7, lambda career: money.wage_limit(career, CLUB)),
        (CLUB, "financial_status", "poor", "stable", asked),
        (COACH, "training", 3, 18, growth),
        (COACH, "youth_development", 3, 18, growth),
        (COACH, "youth_development", 1, 20, intake),
        (COACH, "psychology", 3, 18, morale),
        (COACH, "psychology", 3, 18, cohesion),
        (MAN, "wage", 1, 10**6, lambda career: month(career, "wages")),
        (MAN, "age", 36, 26, lambda career: prices.value(career, career.players[MAN])),
        (MAN, "contract_years", 1, 4, lambda career: prices.value(career, career.players[MAN])),
    ],
)
def test_an_attribute_has_its_effect(career, who, attribute, low, high, effect):
    register = {CLUB: career.clubs, COACH: career.managers, MAN: career.players}[who]
    register.change(who, **{attribute: low})
    less = effect(career)
    register.change(who, **{attribute: high})
    assert effect(career) > less


def test_a_club_starts_with_its_starting_balance(career):
    money.open_books(career, replace(career.clubs[CLUB], starting_balance=123_456))
    assert money.books(career, CLUB).balance == 123_456


def test_the_fragile_and_the_hard_worked_get_hurt_in_training(career):
    usual = training_injuries(career)
    training.choose(career, CLUB, "balanced", "hard")
    hard = training_injuries(career)
    for player in career.squad(CLUB):
        career.players.change(player.id, ratings=player.ratings | {Rating.INJURY_RISK: 18})
    assert usual < hard < training_injuries(career)


def test_an_injury_from_a_match_heals_on_the_day_given(career):
    life.after_matches(career, [replace(match(career), hurt=(MAN,))])
    back = career.injuries[MAN].back
    assert injuries.label(career, career.injuries[MAN])
    while career.today < back:
        assert MAN in career.injuries
        injuries.heal(career)
        career.table(type(career.clock)).change("clock", today=career.today + back.resolution)
    assert MAN not in career.injuries


def test_form_follows_his_play_and_dips_until_he_has_settled(career):
    played = match(career)
    good, bad = (replace(played, marks=played.marks | {MAN: mark}) for mark in (15, 0))
    usual = after_many(career, good, Rating.FORM, MAN)
    assert usual > after_many(career, bad, Rating.FORM, MAN) + 3
    career.players.change(MAN, new_player=True)
    assert after_many(career, good, Rating.FORM, MAN) < usual


def test_morale_follows_results_minutes_and_pay(career):
    won, lost = match(career), match(career, won=False)
    assert after_many(career, won, Rating.MORALE) > after_many(career, lost, Rating.MORALE) + 2
    star, usual = "small0-0", morale(career)
    benched = replace(won, minutes={p: m for p, m in won.minutes.items() if p != star})
    assert after_many(career, benched, Rating.MORALE, star) < usual - 2
    career.table(Books).change(CLUB, balance=-1)
    assert morale(career) < usual


def test_newcomers_cost_cohesion_unless_they_have_been_there_before(career):
    settled = cohesion(career)
    career.players.change("small1-0", previous_teams=(CLUB,))
    for player in career.squad("small1")[:8]:
        moves.join(career, player, CLUB)
    assert not career.players["small1-0"].new_player
    condition.month_together(career, career.clubs[CLUB], Dice("first"))
    assert career.clubs[CLUB].cohesion < settled


def aged(career, age, potential, years):
    """Points gained in each rating."""
    start, dice = career.players.change(MAN, age=age, potential=potential), Dice("same")
    for _month in range(12 * years):
        development.train(career, career.clubs[CLUB], 1 / 12, dice)
    end = career.players[MAN]
    career.players.put(start)
    return {name: end.ratings[name] - points for name, points in start.ratings.items()}


def test_the_young_grow_toward_their_potential_and_the_old_fade(career):
    now = level(career, career.players[MAN])
    gained = aged(career, 20, round(now) + 4, 3)
    assert 10 < sum(gained.values()) < 4.5 * 17
    assert not any(aged(career, 20, int(now), 3).values())
    lost = aged(career, 35, 20, 3)
    assert lost[Rating.SPEED] < lost[Rating.PASSING] <= 0 == lost[Rating.CLUTCH]


def test_training_steers_growth(career):
    usual = aged(career, 20, 16, 2)
    training.choose(career, CLUB, "shooting", "normal")
    shooting = aged(career, 20, 16, 2)
    shots = career.config.career.training.focuses["shooting"].skills
    assert sum(shooting[s] for s in shots) > 1.5 * sum(usual[s] for s in shots)
    with pytest.raises(BadInputError, match="Did you mean 'shooting'"):
        training.choose(career, CLUB, "shoting", "normal")


def test_minutes_make_a_young_player_grow(career):
    career.players.change(MAN, age=20, potential=18)
    played = match(career)
    benched = replace(played, minutes={p: m for p, m in played.minutes.items() if p != MAN})
    busy = replace(played, minutes=played.minutes | {MAN: 40})
    idle, worked = (
        sum(
            after_many(career, each, skill, MAN)
            for skill in (Rating.DRIVE, Rating.INSIDE, Rating.POWER)
        )
        for each in (benched, busy)
    )
    assert worked > idle


def test_an_upgrade_costs_money_and_a_poor_club_gets_none(career):
    cost = building.quote(career, CLUB, "academy").fee
    building.upgrade(career, CLUB, "academy")
    assert (career.clubs[CLUB].academy, money.books(career, CLUB).building) == (11, cost)
    assert building.quote(career, CLUB, "academy").fee > cost
    career.clubs.change(CLUB, financial_status="poor")
    with pytest.raises(BadInputError, match="poor"):
        building.upgrade(career, CLUB, "academy")


def test_the_budget_follows_promotion_and_the_owner_covers_deep_debt(career):
    career.table(Books).change(CLUB, balance=-(10**8))
    money.close_books(career, career.clubs.change(CLUB, league="big"))
    club = career.clubs[CLUB]
    assert club.season_budget > 50_000_000 and club.financial_status == "poor"
    assert -1_000_000 < club.starting_balance < 0 < career.history(Books, CLUB)[0].owner

"""What the calendar calls. Work is spread over the days, a few clubs on each."""

from collections.abc import Iterable
from datetime import date

from game.career.career import Career
from game.career.club import (
    academy,
    building,
    chores,
    condition,
    development,
    draft,
    generations,
    injuries,
    money,
    moves,
    offers,
    prices,
    recruiting,
    seasons,
    squads,
    stand_ins,
    standards,
    training,
)
from game.career.club.market import FreeAgents
from game.career.club.money import MONTHS
from game.career.club.records import Standard
from game.career.records import Chore, Outing
from game.world.dice import Dice
from game.world.people import Club

PAY_DAYS = 28
TURNS = 7  # in a window, on every other day
QUIET_DAY = 10  # of the month: clubs look round then while the window is shut
PLANNING_MONTHS = (9, 2)
# Leagues without a human take the same steps, fewer and longer, to keep a season quick.
REVIEWS, WATCHED_REVIEWS = 0.4, 4
MONTHS_A_SESSION = 6


def found(career: Career) -> None:
    """Imported clubs may come without players, money or contracts."""
    teams = standards.clubs(career)
    for club in teams:
        dice = career.dice("amateurs", club.id)
        have = len(career.squad(club.id))
        for _place in range(have, squads.ON_COURT if have else career.config.career.squads.fewest):
            moves.join(career, stand_ins.amateur(career, club, dice), club.id)
        money.open_books(career, club)
    for league in dict.fromkeys(club.league for club in teams):
        prices.set_going_rate(career, career.table(Standard).put(standards.measure(career, league)))
    for club in teams:
        _fill_in_contracts(career, club)
    if teams:
        generations.found(career)


def _fill_in_contracts(career: Career, club: Club) -> None:
    standard, dice = standards.of(career, club), career.dice("contracts", club.id)
    for player in career.squad(club.id):
        wage, years = player.wage, max(player.contract_years, 1)
        if not wage:
            wage = max(1, prices.rounded(prices.fair_wage(career, standard, player)))
            years = max(years, recruiting.offered_years(career, player, dice))
        if not (player.wage and player.club_fee and player.contract_years):
            moves.contract(career, player.id, wage, years)


def open_season(career: Career) -> None:
    for standard in career.table(Standard).all():
        prices.set_going_rate(career, standard)
        if career.season == career.clock.first_season:
            money.set_ticket_prices(career, standard)
    for club in standards.clubs(career):
        if not career.decides(club.id, Chore.TRANSFERS):
            academy.sign_or_let_go(career, club)
            for player in career.squad(club.id):
                offers.put_up(career, player.id, listed=False)
        elif career.season > career.clock.first_season:
            chores.warn_of_small_squad(career, club.id)
    development.note_levels(career)
    _make_up_numbers(career, career.today, FreeAgents(career))


def after_matches(career: Career, outings: Iterable[Outing]) -> None:
    watched = _watched(career)
    for outing in outings:
        dice = career.dice("after", outing.game.id)
        for club in (career.clubs[team] for team in outing.game.teams):
            if not club.national:
                reviews = WATCHED_REVIEWS if club.league in watched else REVIEWS
                condition.after_match(career, club, outing, reviews, dice)
        money.take_gate(career, outing.game)
        for player in outing.hurt:
            injuries.hurt(career, career.players[player], dice)


def _watched(career: Career) -> set[str]:
    teams = (career.managers[human].team for human in career.humans)
    return {career.clubs[team].league for team in teams if team}


def end_of_day(career: Career) -> None:
    if not standards.club_ids(career):
        return
    dice, free = career.dice("clubs"), FreeAgents(career)
    chores.settle_unanswered(career)
    offers.lapse(career)
    injuries.heal(career)
    if career.today.day <= PAY_DAYS:
        watched = _watched(career)
        for key in standards.club_ids(career)[career.today.day - 1 :: PAY_DAYS]:
            club = career.clubs[key]
            _run_by_the_computer(career, club, dice)
            _month_passes(career, career.clubs[key], club.league in watched, dice)
    _keep_dates(career)
    _deal(career, free, dice)
    _make_up_numbers(career, career.today + seasons.DAY, free)


def _keep_dates(career: Career) -> None:
    """A decision is raised on the evening before its day."""
    plan = career.config.career
    if seasons.is_today(career, plan.generations.day):
        academy.take_in(career, generations.announce(career))
    if seasons.is_tomorrow(career, plan.contracts.reminder):
        chores.remind_of_contracts(career)
    if seasons.is_today(career, plan.draft.lottery):
        draft.draw_lottery(career)
    if seasons.is_tomorrow(career, plan.draft.day):
        draft.run(career)
    if seasons.is_today(career, plan.draft.day):
        draft.run(career, to_the_end=True)
    academy.lapse(career)


def _run_by_the_computer(career: Career, club: Club, dice: Dice) -> None:
    month = career.today.month
    if month in PLANNING_MONTHS and not career.decides(club.id, Chore.TRAINING):
        training.plan_for(career, club)
        building.invest(career, club, dice)
    renewing = month == career.config.career.contracts.reminder[0]
    if renewing and not career.decides(club.id, Chore.CONTRACTS):
        recruiting.renew_contracts(career, club, dice)


def _month_passes(career: Career, club: Club, watched: bool, dice: Dice) -> None:
    money.pay_month(career, club)
    condition.month_together(career, club, dice)
    injuries.in_training(career, club, dice)
    months = 1 if watched else MONTHS_A_SESSION
    if (career.today.month + career.clubs.places[club.id]) % months == 0:
        development.train(career, club, months / MONTHS, dice)


def _deal(career: Career, free: FreeAgents, dice: Dice) -> None:
    """Clubs take turns on the market, and the strongest have the first."""
    day, now = career.today.day, seasons.window(career)
    if now.open and now.until > career.today and day % 2 and day <= PAY_DAYS:
        order, turn = _strongest_first(career), day // 2 % TURNS
        visitors = order[len(order) * turn // TURNS : len(order) * (turn + 1) // TURNS]
    elif not now.open and day == QUIET_DAY and not seasons.is_late(career):
        visitors = _strongest_first(career)
    else:
        return
    recruiting.agents_call(career, free, dice)
    for club in visitors:
        if not career.decides(club.id, Chore.TRANSFERS):
            recruiting.visit(career, club, free, dice)


def _strongest_first(career: Career) -> list[Club]:
    levels = {key: standard.level for key, standard in career.table(Standard).items()}
    return sorted(
        standards.clubs(career), key=lambda c: (-levels.get(c.league, 0), -c.season_budget)
    )


def _make_up_numbers(career: Career, day: date, free: FreeAgents) -> None:
    for game in career.games.where("day", day):
        for team in game.teams:
            if not career.clubs[team].national:
                stand_ins.make_up_numbers(career, career.clubs[team], free)


def close_season(career: Career) -> None:
    dice = career.dice("summer")
    for standard in career.table(Standard).all():
        money.set_ticket_prices(career, standard)
    draft.close(career)
    generations.retire(career)
    generations.grow_older(career)
    for club in standards.club_ids(career):
        condition.follow(career, career.clubs[club], dice)
        building.wear(career, career.clubs[club], dice)
        money.close_books(career, career.clubs[club])

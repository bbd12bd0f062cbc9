"""A club's income and spending, and the budget that its owner sets from them."""

from math import exp
from statistics import fmean

from game.career.career import Career
from game.career.club import seasons, standards
from game.career.club.prices import rounded
from game.career.club.records import Books, Standard
from game.career.club.standards import DEPARTMENTS
from game.career.records import Chore, Game
from game.mods.language import N_
from game.world.people import Club, FinancialStatus

SPENDING = ("wages", "fees", "upkeep", "building")
MONTHS = 12
MID_TABLE = 10.5  # the performance of a club that wins half its matches
FEWEST_HOME_MATCHES = 3
WORTH = 12  # budgets, for a club that comes without one
CROWD_BUDGET, CROWD_GROWTH = 10_000_000, 0.45
BUDGETS = (0.5, 2.0)  # of what is usual in the league


def books(career: Career, club: str) -> Books:
    return career.table(Books)[club]


def enter(career: Career, club: str, crowd: int = 0, **sums: float) -> None:
    """The one way in which a balance changes. `sums` are named as in `Books`."""
    old = books(career, club)
    new = {name: getattr(old, name) + round(amount) for name, amount in sums.items()}
    gain = sum(round(amount) * (-1 if name in SPENDING else 1) for name, amount in sums.items())
    career.table(Books).change(club, balance=old.balance + gain, crowd=crowd or old.crowd, **new)


def wage_bill(career: Career, club: str) -> int:
    return sum(player.wage for player in career.squad(club))


def wage_limit(career: Career, club: str) -> int:
    return round(career.clubs[club].season_budget * career.config.career.money.wage_limit)


def wage_room(career: Career, club: str, next_season: bool = False) -> int:
    """What is left for new contracts. Late in a season, those that run out no longer count."""
    first = 2 if next_season or seasons.is_late(career) else 0
    bill = sum(player.wage for player in career.squad(club) if player.contract_years >= first)
    return wage_limit(career, club) - bill


def purse(career: Career, club: str, next_season: bool = False) -> int:
    """The part of that room which can be spent without running at a loss."""
    plan = career.config.career.money
    margin = career.clubs[club].season_budget * max(0, plan.wage_limit - plan.wages)
    return wage_room(career, club, next_season) - round(margin)


def funds(career: Career, club: str) -> int:
    """What it can pay at once: its balance, and what the bank lends against its worth."""
    credit = career.clubs[club].worth * career.config.career.money.credit
    return max(0, round(books(career, club).balance + credit))


def open_books(career: Career, club: Club) -> None:
    """An imported club may come without money, or with wages that its budget can't pay."""
    plan = career.config.career.money
    budget = max(club.season_budget, round(wage_bill(career, club.id) / plan.wages)) or plan.budget
    balance = club.starting_balance or round(budget * plan.reserve)
    worth = club.worth or budget * WORTH
    career.clubs.change(club.id, season_budget=budget, starting_balance=balance, worth=worth)
    career.table(Books).put(Books(club.id, career.season, balance))


def set_ticket_prices(career: Career, standard: Standard) -> None:
    """A short season has dearer tickets, so that its clubs can live on them."""
    teams = standards.members(career, standard.id)
    matches = fmean([len(career.games.where("home", club.id)) for club in teams] or [0])
    career.table(Standard).change(standard.id, home_matches=max(matches, FEWEST_HOME_MATCHES))


def _appeal(career: Career, club: Club, standard: Standard) -> float:
    plan = career.config.career.money
    fans = plan.per_fan * (club.fan_base - standard.fans)
    return exp(fans + plan.per_performance * (club.performance - MID_TABLE))


def take_gate(career: Career, game: Game) -> None:
    """The host keeps it all."""
    plan, club = career.config.career.money, career.clubs[game.home]
    if game.neutral or club.national:
        return
    standard, big = standards.of(career, club), game.play_off or club.enemy_team == game.away
    turnout = _appeal(career, club, standard) * (plan.big_match if big else 1)
    usual = plan.crowd * (standard.budget / CROWD_BUDGET) ** CROWD_GROWTH
    crowd = round(usual * min(turnout, plan.full_house))
    gate = standard.budget * plan.gate * turnout / standard.home_matches
    enter(career, club.id, crowd, gate=gate)


def _pay_for_wins(career: Career, club: Club) -> None:
    wins = sum(game.winner == club.id for game in career.games_of(club.id))
    per_win = club.season_budget / standards.of(career, club).home_matches
    enter(career, club.id, prizes=wins * per_win * career.config.career.money.per_win)


def award_title(career: Career, club: str, weight: float = 1) -> None:
    """`weight` is 1 for a domestic league. National teams play for honour."""
    if club in career.table(Books):
        usual = standards.of(career, career.clubs[club]).budget
        enter(career, club, prizes=usual * career.config.career.money.title * weight)


def _sponsors(career: Career, club: Club, standard: Standard) -> float:
    plan = career.config.career.money
    staff = exp(plan.per_finance * (club.finance_staff - standard.departments))
    return standard.budget * plan.sponsors * _appeal(career, club, standard) * staff


def pay_month(career: Career, club: Club) -> None:
    plan, standard = career.config.career.money, standards.of(career, club)
    levels = sum(getattr(club, name) for name in DEPARTMENTS) / len(DEPARTMENTS)
    upkeep = (
        club.season_budget * plan.upkeep * exp(plan.per_level * (levels - standard.departments))
    )
    enter(
        career,
        club.id,
        sponsors=_sponsors(career, club, standard) / MONTHS,
        wages=wage_bill(career, club.id) / MONTHS,
        upkeep=upkeep / MONTHS,
    )


def close_books(career: Career, club: Club) -> None:
    """The owner takes his share or pays the debts, and sets the next season's budget."""
    _pay_for_wins(career, club)
    plan, balance = career.config.career.money, books(career, club.id).balance
    spare = balance - plan.reserve * club.season_budget
    debt = -balance - plan.credit * club.worth
    enter(career, club.id, owner=max(0, debt) - plan.dividend * max(0, spare))
    past = books(career, club.id)
    career.archive(past, club.id)
    career.table(Books).put(Books(club.id, career.season + 1, past.balance, crowd=past.crowd))
    budget = _next_budget(career, club, past)
    worth = club.worth * (budget / max(club.season_budget, 1))
    career.clubs.change(
        club.id,
        season_budget=budget,
        starting_balance=past.balance,
        worth=round(worth),
        financial_status=_status(career, past.balance / budget),
    )
    career.write_to(
        career.decides(club.id, Chore.CONTRACTS),
        N_("Next season's budget"),
        N_("The owner has set a budget of {budget}, of which {limit} may go on wages."),
        "money:",
        {"budget": budget, "limit": wage_limit(career, club.id)},
    )


def _next_budget(career: Career, club: Club, past: Books) -> int:
    """By now the club is in next season's league, whose sponsors may pay quite differently."""
    plan, standard = career.config.career.money, standards.of(career, club)
    expected = _sponsors(career, club, standard) / plan.sponsors
    spare = past.balance - plan.reserve * club.season_budget
    budget = expected + plan.reinvested * spare
    if BUDGETS[0] < club.season_budget / expected < BUDGETS[1]:
        budget = (budget + club.season_budget) / 2
    return max(1, rounded(min(max(budget, BUDGETS[0] * expected), BUDGETS[1] * expected)))


def _status(career: Career, cash: float) -> FinancialStatus:
    plan = career.config.career.money
    return "poor" if cash < plan.poor else "rich" if cash > plan.rich else "stable"

"""What players earn and cost. A league's wages follow the money in it."""

from math import exp, log
from statistics import fmean

from game.career.career import Career
from game.career.club import seasons, standards
from game.career.club.records import ForSale, Standard
from game.career.club.standards import AVERAGE, level
from game.mods.schema.vocabulary import Rating
from game.world.people import Club, Player

MOST_CAPS = 100
MOST_PATIENCE = 6  # months for which a free agent's price falls
LOWEST_PAID = 1.5  # points below the end of a usual bench; nobody is paid for less
FADING = 0.15  # of his value, per year past the peak and two more


def rounded(dollars: float) -> int:
    """To three figures, as people name prices."""
    return int(float(f"{dollars:.3g}"))


def set_going_rate(career: Career, standard: Standard) -> None:
    """Such that a club with the league's mean budget can just afford the league's usual squad."""
    plan, teams = career.config.career, standards.members(career, standard.id)
    budget = fmean([club.season_budget for club in teams] or [standard.budget])
    wages = budget * plan.money.wages
    squad = sum(exp(plan.contracts.per_point * (p - standard.level)) for p in standard.chart)
    wage = wages * plan.contracts.usual_spending / squad
    career.table(Standard).change(standard.id, wage=wage, top_wage=wages * plan.contracts.top_wage)


def going_wage(career: Career, standard: Standard, points: float) -> float:
    above = max(points, standard.chart[-1] - LOWEST_PAID) - standard.level
    wage = standard.wage * exp(career.config.career.contracts.per_point * above)
    return min(wage, standard.top_wage)


def level_for(career: Career, standard: Standard, wage: float) -> float:
    """The overall rating that this wage buys."""
    slope = career.config.career.contracts.per_point
    return standard.level + log(max(wage, 1) / standard.wage) / slope


def fair_wage(career: Career, standard: Standard, player: Player) -> float:
    hopes = career.config.career.contracts.promise * standards.promise(career, player)
    return going_wage(career, standard, level(career, player) + hopes)


def asking_wage(career: Career, player: Player, club: Club, years: int) -> int:
    plan, standard = career.config.career.contracts, standards.of(career, club)
    bargain = plan.per_year * (years - 2) - plan.per_finance * (club.finance_staff - AVERAGE)
    bargain += plan.fame * min(player.national_appearances, MOST_CAPS)
    if player.team == club.id:
        bargain -= plan.per_morale * (player.ratings[Rating.MORALE] - AVERAGE)
    wage = min(fair_wage(career, standard, player) * exp(bargain), standard.top_wage)
    if not player.team and years == 1 and not seasons.is_late(career):
        wage *= plan.unemployed ** min(seasons.months_gone(career), MOST_PATIENCE)
    # Nobody gives up a contract for a smaller one.
    return max(rounded(wage), player.wage if player.team not in ("", club.id) else 1)


def value(career: Career, player: Player, seasons_on: int = 0) -> int:
    """What he is worth in his own league: more if young, less if paid above the going rate."""
    if not player.team:
        return 0
    plan = career.config.career
    wage = fair_wage(career, standards.of(career, career.clubs[player.team]), player)
    worth = max(0.25 * wage, wage - max(0, player.wage - wage) / 2)
    worth *= exp(-FADING * max(0, player.age + seasons_on - plan.generations.peak - 2))
    return rounded(worth * plan.market.fee_per_year * max(player.contract_years - seasons_on, 1))


def asking_fee(career: Career, player: Player, buyer: Club) -> int:
    """His club starts from his `club_fee`, and wants more for a key man or from a richer league."""
    plan, seller = career.config.career.market, career.clubs[player.team]
    if player.id in career.table(ForSale):
        premium = plan.must_sell
    else:
        own = level(career, player)
        better = sum(level(career, other) > own for other in career.squad(seller.id))
        premium = plan.premium[min(better, len(plan.premium) - 1)]
        premium *= plan.must_sell if seller.financial_status == "poor" else 1
    richer = max(1, standards.of(career, buyer).wage / standards.of(career, seller).wage)
    return rounded(player.club_fee * premium * richer**0.5)

"""No club goes into a match short: on its eve, the board signs whoever is needed."""

from dataclasses import replace

from game.career.career import Career
from game.career.club import moves, prices, squads, standards
from game.career.club.market import FreeAgents
from game.career.club.records import Standard
from game.mods.language import N_
from game.world.dice import Dice
from game.world.people import Club, Player

BELOW_THE_BENCH = 1.0
AGES = (21, 30)
UNMEASURED = 8.0  # the level of a stand-in before his league has been measured


def is_short(career: Career, club: Club) -> bool:
    plan, squad = career.config.career.squads, career.squad(club.id)
    fewest = squads.sizes(career, club.id)[0]
    if len(squad) < fewest:
        return True
    hurt = career.injuries
    fit = [player for player in squad if player.id not in hurt]
    needed = min(plan.fit, fewest)
    if club.foreigners_allowed is None or min(len(fit), club.foreigners_allowed) >= needed:
        return len(fit) < needed
    foreign = sum(squads.is_foreign(p, club) for p in fit if p.citizenship != club.country)
    return len(fit) - max(0, foreign - club.foreigners_allowed) < needed


def make_up_numbers(career: Career, club: Club, free: FreeAgents) -> None:
    """Whatever the wage limit says. A stand-in is no better than the end of a usual bench."""
    while is_short(career, club):
        standard = standards.of(career, club)
        bench, squad = standard.chart[-1], career.squad(club.id)
        found = free.up_to(bench, 1, club.country)
        if squads.takes_foreigner(club, squad):
            found += free.up_to(bench, 1)
        dice = career.dice("stand-in", club.id, len(squad))
        player = standards.best_first(career, found or [amateur(career, club, dice)])[0]
        wage = max(1, prices.rounded(prices.fair_wage(career, standard, player)))
        moves.join(career, player, club.id)
        moves.contract(career, player.id, wage, 1)
        career.write_to(
            career.human_at(club.id),
            N_("{name} joins {club}"),
            N_("The squad was too small to play, so the board has signed {name} for the season."),
            f"player:{player.id}",
            name=player.name,
            club=club.name,
        )


def amateur(career: Career, club: Club, dice: Dice) -> Player:
    """From the club's own town. Nobody follows him when he retires."""
    standard = career.table(Standard).get(club.league)
    points = max(1, standard.chart[-1] - BELOW_THE_BENCH) if standard else UNMEASURED
    made = career.maker.player(
        dice, career.new_id("player"), club.country, points, dice.between(*AGES)
    )
    return career.players.put(replace(made, citizenship=club.country, contract_years=0))

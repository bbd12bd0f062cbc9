"""Facilities and staff: they wear out, and money improves them."""

from math import exp

from game.career.career import Career
from game.career.club import money, standards
from game.career.club.prices import rounded
from game.career.club.records import Terms
from game.career.club.standards import AVERAGE, DEPARTMENTS
from game.mods.language import _
from game.world.dice import Dice
from game.world.people import Club

HIGHEST = 20
PER_LEVEL = 0.12  # on the log of an upgrade's cost, and of the chance of wear


def quote(career: Career, club: str, department: str) -> Terms:
    team = career.clubs[club]
    if team.national or department not in DEPARTMENTS:
        return Terms(refusal=_("There is nothing like that to improve."))
    now = getattr(team, department)
    if now >= HIGHEST:
        return Terms(refusal=_("It is already as good as it can be."))
    usual = standards.of(career, team).budget * career.config.career.money.upgrade
    cost = rounded(usual * exp(PER_LEVEL * (now - AVERAGE)))
    if team.financial_status == "poor":
        return Terms(cost, refusal=_("The owner allows no building while the club is poor."))
    if cost > money.books(career, club).balance:
        return Terms(cost, refusal=_("The club doesn't have the money."))
    return Terms(cost)


def upgrade(career: Career, club: str, department: str) -> None:
    money.enter(career, club, building=quote(career, club, department).agreed().fee)
    career.clubs.change(club, **{department: getattr(career.clubs[club], department) + 1})


def invest(career: Career, club: Club, dice: Dice) -> None:
    """The computer mends a department that lags behind what a club of its means has."""
    fitting = standards.of(career, club).departments + 2 * standards.standing(career, club)
    department = dice.pick(DEPARTMENTS)
    lags = getattr(club, department) < fitting + dice.bell(-2, 3)
    if lags and not quote(career, club.id, department).refusal:
        upgrade(career, club.id, department)


def wear(career: Career, club: Club, dice: Dice) -> None:
    usual = standards.of(career, club).departments
    for department in DEPARTMENTS:
        now = getattr(club, department)
        chance = career.config.career.money.wear * exp(PER_LEVEL * (now - usual))
        if now > 1 and dice.share() < chance:
            career.clubs.change(club.id, **{department: now - 1})

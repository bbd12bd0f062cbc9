"""What a player will sign, renewals and releases."""

from game.career.career import Career
from game.career.club import money, moves, prices, seasons, squads, standards
from game.career.club.records import Farewell, Terms
from game.mods.language import _, ngettext
from game.mods.language import money as dollars
from game.mods.schema.vocabulary import Rating
from game.world.people import Club, Player


def longest(career: Career, player: Player) -> int:
    plan = career.config.career.contracts
    return min(plan.longest, standards.by_age(plan.years_by_age, player.age, plan.longest))


def objection(career: Career, player: Player, club: Club, years: int) -> str:
    """Why he won't sign, whatever the wage."""
    if player.id in career.table(Farewell):
        return _("{name} is retiring at the end of the season.").format(name=player.name)
    if not 1 <= years <= (most := longest(career, player)):
        return ngettext(
            "{name} will sign for {count} season only.",
            "{name} will sign for 1 to {count} seasons.",
            most,
        ).format(name=player.name, count=most)
    if is_too_good(career, player, club):
        return _("{name} wants to play at a higher level.").format(name=player.name)
    return ""


def is_too_good(career: Career, player: Player, club: Club) -> bool:
    standard = standards.of(career, club)
    best = standard.chart[0] + standards.standing(career, club)
    aims_higher = standards.level(career, player) > best + career.config.career.contracts.ambition
    return aims_higher and standard is not standards.strongest(career)


def over_the_limit(wage: int, room: int) -> str:
    if wage <= room:
        return ""
    cause = _("That would take the wage bill {amount} over its limit.")
    return cause.format(amount=dollars(wage - room))


def expiring(career: Career, club: str) -> list[Player]:
    """Best first. Those who are retiring are left out."""
    leaving = career.table(Farewell)
    last = [p for p in career.squad(club) if p.contract_years <= 1 and p.id not in leaving]
    return standards.best_first(career, last)


def renewal(career: Career, player: str, years: int) -> Terms:
    """For `years` seasons after this one. The new wage starts at once."""
    man = career.players.get(player)
    if not man or not man.team:
        return Terms(refusal=_("He is no longer at the club."))
    club = career.clubs[man.team]
    wage = prices.asking_wage(career, man, club, years)
    return Terms(0, wage, years, _against_renewal(career, man, club, wage, years))


def _against_renewal(career: Career, player: Player, club: Club, wage: int, years: int) -> str:
    if player.contract_years > 1:
        cause = _("{name} will talk about a new contract in the last season of this one.")
        return cause.format(name=player.name)
    if cause := objection(career, player, club, years):
        return cause
    if player.ratings[Rating.MORALE] <= career.config.career.contracts.unhappy:
        return _("{name} is too unhappy here to stay.").format(name=player.name)
    return over_the_limit(wage, money.wage_room(career, club.id, next_season=True))


def renew(career: Career, player: str, years: int) -> None:
    moves.contract(career, player, renewal(career, player, years).agreed().wage, years + 1)


def severance(career: Career, player: str) -> Terms:
    man = career.players.get(player)
    if not man or not man.team:
        return Terms(refusal=_("He is no longer at the club."))
    left = max(man.contract_years - 1, 0) + seasons.share_left(career)
    fee = prices.rounded(man.wage * left * career.config.career.contracts.severance)
    if cause := too_few(career, man.team):
        return Terms(fee, refusal=cause)
    if fee > money.funds(career, man.team):
        return Terms(fee, refusal=_("The club doesn't have the money."))
    return Terms(fee)


def too_few(career: Career, club: str) -> str:
    """Why it can't do without one player."""
    fewest = squads.sizes(career, club)[0]
    if len(career.squad(club)) > fewest:
        return ""
    return ngettext(
        "{club} must keep at least {count} player.",
        "{club} must keep at least {count} players.",
        fewest,
    ).format(club=career.clubs[club].name, count=fewest)


def release(career: Career, player: str) -> None:
    fee = severance(career, player).agreed().fee
    money.enter(career, career.players[player].team, wages=fee)
    moves.leave(career, career.players[player])

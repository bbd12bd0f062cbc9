"""Who may be in a squad, and who may play."""

from collections.abc import Sequence

from game.career.career import Career
from game.career.club import standards
from game.world.people import Club, Player

ON_COURT = 5
MOST_AVAILABLE = 15
SPARE_PLACES = 3  # above the league's usual squad


def is_foreign(player: Player, club: Club) -> bool:
    """A player without a passport, or at a club without a country, is at home."""
    passport = player.citizenship or player.nationality
    return bool(passport and club.country) and passport != club.country


def foreigners(career: Career, club: str) -> list[Player]:
    team = career.clubs[club]
    return [player for player in career.squad(club) if is_foreign(player, team)]


def takes_foreigner(club: Club, squad: Sequence[Player]) -> bool:
    limit = club.foreigners_allowed
    return limit is None or sum(is_foreign(player, club) for player in squad) < limit


def sizes(career: Career, club: str) -> tuple[int, int]:
    """The fewest and the most players under contract."""
    plan, usual = career.config.career.squads, len(standards.of(career, career.clubs[club]).chart)
    return min(plan.fewest, usual), max(plan.most, usual + SPARE_PLACES)


def eligible(career: Career, club: str) -> list[Player]:
    """The fit, best first, less the foreigners beyond the limit."""
    team, hurt = career.clubs[club], career.injuries
    fit = standards.best_first(career, [p for p in career.squad(club) if p.id not in hurt])
    if team.foreigners_allowed is None:
        return fit
    barred = [player.id for player in fit if is_foreign(player, team)][team.foreigners_allowed :]
    return [player for player in fit if player.id not in barred] if barred else fit


def available(career: Career, club: str) -> list[Player]:
    """Stand-ins are signed on the eve of a match. Failing that, the injured have to play."""
    players = eligible(career, club)[:MOST_AVAILABLE]
    if len(players) < ON_COURT:
        others = [player for player in career.squad(club) if player not in players]
        others.sort(key=lambda player: is_foreign(player, career.clubs[club]))
        players += others[: ON_COURT - len(players)]
    return players

"""How good a team is on paper."""

from game.career.career import Career
from game.world.overall import team_overall
from game.world.people import Player


def pool(career: Career, team: str) -> list[Player]:
    """A club's squad, or everyone who may play for a national team."""
    club = career.clubs[team]
    if not club.national:
        return career.squad(team)
    return career.players.where("nationality", club.country) if club.country else []


def strength(career: Career, team: str) -> float:
    return team_overall(pool(career, team))

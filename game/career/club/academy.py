"""Where each spring's young players turn up: at an academy, in the draft, or on the market."""

from collections import defaultdict
from math import exp

from game.career.career import Career
from game.career.club import decisions, draft, recruiting, seasons, squads, standards
from game.career.club.records import Mould, Rights
from game.career.club.standards import AVERAGE
from game.career.records import Chore
from game.mods.language import N_
from game.world.dice import Dice
from game.world.people import Club, Player


def prospects(career: Career, club: str) -> list[Player]:
    """Those whom only this club may sign, its late draft picks too. The most promising first."""
    players = [career.players[rights.id] for rights in career.table(Rights).where("club", club)]
    return sorted(players, key=lambda player: -player.potential)


def take_in(career: Career, young: list[tuple[Player, Mould]]) -> None:
    """A boy from abroad has no academy in the league, and is a free agent."""
    by_league, dice = defaultdict(list), career.dice("academies")
    entered = draft.enter(career, young)
    for player, mould in young:
        if player.id not in entered and mould.league not in (None, draft.host(career)):
            by_league[mould.league].append(player)
    until = seasons.next_time(career.today, career.config.career.generations.held_until)
    for league, players in by_league.items():
        teams = standards.members(career, league or "")
        pulls = {club.id: _pull(career, club) for club in teams}
        for player in sorted(players, key=lambda player: -player.potential):
            if club := _choice(player, teams, pulls, dice):
                career.table(Rights).put(Rights(player.id, club, until))
                pulls[club] /= 3  # he would rather not be second in line
    for club in standards.club_ids(career):
        if (human := career.decides(club, Chore.TRANSFERS)) and prospects(career, club):
            decisions.ask(career, human, decisions.INTAKE, club)
            career.write_to(
                human,
                N_("The academy's intake"),
                N_("The academy has young players for you to see. They will wait until {until}."),
                "academy:",
                days={"until": until},
            )


def _pull(career: Career, club: Club) -> float:
    manager = career.manager_of(club.id)
    levels = club.academy + (manager.youth_development if manager else AVERAGE) - 2 * AVERAGE
    return exp(career.config.career.generations.academy * levels)


def _choice(player: Player, teams: list[Club], pulls: dict[str, float], dice: Dice) -> str:
    """The best choose first, so a good academy gets both more of them and better ones."""
    at_home = {club.id: pulls[club.id] for club in teams if not squads.is_foreign(player, club)}
    return dice.weighted(at_home) if at_home else ""


def sign_or_let_go(career: Career, club: Club) -> None:
    recruiting.sign_prospects(career, club, prospects(career, club.id))
    for player in prospects(career, club.id):
        career.table(Rights).drop(player.id)


def lapse(career: Career) -> None:
    for rights in career.table(Rights).where("until", career.today):
        career.table(Rights).drop(rights.id)

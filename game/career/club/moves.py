"""Joining and leaving a club. The callers have checked that it is allowed."""

from typing import Any

from game.career.career import Career
from game.career.club import decisions, prices, seasons
from game.career.club.records import Baseline, Bid, ForSale, Rights
from game.career.club.standards import level
from game.world.people import Player

SHIRTS = 100
REMEMBERED_TEAMS = 12


def contract(career: Career, player: str, wage: int, seasons_left: int) -> Player:
    signed = career.players.change(player, wage=wage, contract_years=seasons_left)
    return career.players.change(player, club_fee=prices.value(career, signed))


def sign(career: Career, player: Player, club: str, wage: int, years: int) -> None:
    join(career, player, club)
    contract(career, player.id, wage, years + seasons.is_late(career))


def join(career: Career, player: Player, club: str) -> None:
    """Someone who has played there before needs no settling in."""
    taken = {other.number for other in career.squad(club)}
    wished = ((player.number + step) % SHIRTS for step in range(SHIRTS))
    number = next((number for number in wished if number not in taken), player.number)
    _move(career, player, team=club, number=number, new_player=club not in player.previous_teams)
    if career.humans and career.human_at(club) and (start := career.table(Baseline).get(club)):
        levels = start.levels | {player.id: level(career, player)}
        career.table(Baseline).change(club, levels=levels)


def leave(career: Career, player: Player) -> None:
    _move(career, player, team="", wage=0, contract_years=0, club_fee=0, new_player=False)


def _move(career: Career, player: Player, **fields: Any) -> None:
    for kind in (ForSale, Rights):
        if player.id in career.table(kind):
            career.table(kind).drop(player.id)
    for bid in career.table(Bid).all():
        if player.id in (bid.player, bid.giving):
            drop_bid(career, bid)
    past = (*player.previous_teams, player.team) if player.team else player.previous_teams
    career.players.change(player.id, previous_teams=past[-REMEMBERED_TEAMS:], minutes=0, **fields)


def drop_bid(career: Career, bid: Bid) -> None:
    career.table(Bid).drop(bid.id)
    decisions.withdraw(career, decisions.BID, bid.id)

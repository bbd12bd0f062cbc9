"""Asking a human, and what his assistant does in his place."""

from game.career.career import Career
from game.career.club import (
    academy,
    contracts,
    decisions,
    draft,
    offers,
    prices,
    recruiting,
    standards,
)
from game.career.club.records import Bid
from game.career.records import Chore, Decision
from game.mods.language import N_


def settle(career: Career, decision: Decision, by_assistant: bool) -> None:
    """Without the assistant: a bid is declined, a pick is passed, and the rest is left as it is."""
    if decision.id not in career.decisions:
        return
    career.decisions.drop(decision.id)
    kind, subject = decision.kind, decision.subject
    if kind == decisions.BID:
        answer = offers.accept if by_assistant and _is_fair(career, subject) else offers.decline
        answer(career, subject)
    elif kind == decisions.DRAFT:
        (draft.let_assistant_pick if by_assistant else draft.pass_pick)(career, subject)
    elif by_assistant and kind == decisions.CONTRACTS:
        recruiting.renew_contracts(career, career.clubs[subject], career.dice("renew", subject))
    elif by_assistant and kind == decisions.INTAKE:
        academy.sign_or_let_go(career, career.clubs[subject])


def _is_fair(career: Career, bid: str) -> bool:
    if offers.verdict(career, bid).refusal:
        return False
    offer = career.table(Bid)[bid]
    price = prices.asking_fee(career, career.players[offer.player], career.clubs[offer.buyer])
    return offer.fee + (career.players[offer.giving].club_fee if offer.giving else 0) >= price


def settle_unanswered(career: Career) -> None:
    """Bids stand for some days, and the draft sees to itself."""
    for decision in career.decisions.all():
        if decision.kind in (decisions.CONTRACTS, decisions.INTAKE):
            settle(career, decision, by_assistant=True)


def remind_of_contracts(career: Career) -> None:
    for club in standards.club_ids(career):
        if (human := career.decides(club, Chore.CONTRACTS)) and contracts.expiring(career, club):
            decisions.ask(career, human, decisions.CONTRACTS, club)
            career.write_to(
                human,
                N_("Contracts are running out"),
                N_("Players whose contracts are not renewed by {last} will leave for nothing."),
                "contracts:",
                days={"last": career.date_of(6, 30)},
            )


def warn_of_small_squad(career: Career, club: str) -> None:
    have, usual = len(career.squad(club)), len(standards.of(career, career.clubs[club]).chart)
    if have < usual:
        career.write_to(
            career.decides(club, Chore.TRANSFERS),
            N_("The squad has empty places"),
            N_("You have {have} of the usual {usual} players. The best free agents go early."),
            "market:",
            have=have,
            usual=usual,
        )

"""The transfer list, and the offers that a human gets for his players."""

from game.career.career import Career
from game.career.club import moves, transfers
from game.career.club.records import Bid, ForSale, Rebuff, Terms
from game.career.records import Chore
from game.mods.language import N_, _
from game.mods.problems import BadInputError


def is_listed(career: Career, player: str) -> bool:
    return player in career.table(ForSale)


def put_up(career: Career, player: str, listed: bool = True) -> None:
    """A listed player is offered round in the windows, at a lower price."""
    if player not in career.players or not career.players[player].team:
        raise BadInputError(_("He is no longer at the club."))
    if listed:
        career.table(ForSale).put(ForSale(player))
    elif is_listed(career, player):
        career.table(ForSale).drop(player)


def received(career: Career, club: str) -> list[Bid]:
    return career.table(Bid).where("seller", club)


def verdict(career: Career, bid: str) -> Terms:
    """The buyer may have filled the place since, or spent the money."""
    if not (offer := career.table(Bid).get(bid)):
        return Terms(refusal=_("The offer no longer stands."))
    return transfers.vet(career, offer.buyer, offer.player, offer.years, offer.giving, offer.fee)


def accept(career: Career, bid: str) -> None:
    terms, offer = verdict(career, bid).agreed(), career.table(Bid)[bid]
    _answer(career, offer, N_("{club} has accepted your offer for {name}."))
    transfers.complete(career, offer.buyer, career.players[offer.player], terms, offer.giving)


def decline(career: Career, bid: str) -> None:
    if offer := career.table(Bid).get(bid):
        career.table(Rebuff).put(Rebuff(bid, offer.player, offer.buyer))
        _answer(career, offer, N_("{club} has turned down your offer for {name}."))


def is_in_vain(career: Career, club: str, player: str) -> bool:
    """Once an offer for him is refused, others try only if he is on the transfer list."""
    refused = [rebuff.buyer for rebuff in career.table(Rebuff).where("player", player)]
    return club in refused or (bool(refused) and not is_listed(career, player))


def lapse(career: Career) -> None:
    if career.table(Rebuff) and not transfers.window(career).open:
        career.table(Rebuff).empty()
    for bid in career.table(Bid).all():
        if bid.until <= career.today or not career.decides(bid.seller, Chore.TRANSFERS):
            decline(career, bid.id)


def _answer(career: Career, bid: Bid, body: str) -> None:
    moves.drop_bid(career, bid)
    career.write_to(
        career.decides(bid.buyer, Chore.TRANSFERS),
        N_("Your offer for {name}"),
        body,
        f"player:{bid.player}",
        name=career.players[bid.player].name,
        club=career.clubs[bid.seller].name,
    )

"""Signing a free agent, buying a player or trading for him. Every club goes through here."""

from dataclasses import replace
from datetime import timedelta

from game.career.career import Career
from game.career.club import contracts, decisions, money, moves, prices, squads, standards
from game.career.club.records import Bid, Farewell, ForSale, Rights, Terms
from game.career.club.seasons import window
from game.career.club.standards import level
from game.career.records import Chore, Human
from game.mods.language import N_, _, day, ngettext
from game.world.people import Club, Player

__all__ = ["complete", "quote", "sign", "vet", "window"]

BENCH_WAGE = 1.15  # of the going wage of a usual squad's last man; the limit can't forbid it


def quote(career: Career, club: str, player: str, years: int, giving: str = "") -> Terms:
    """`giving` is one of the club's own, in part exchange."""
    terms = vet(career, club, player, years, giving)
    if terms.refusal or not (seller := career.players[player].team):
        return terms
    if career.decides(seller, Chore.TRANSFERS):
        waiting = any(bid.player == player for bid in career.table(Bid).values())
        return replace(terms, refusal=_("An offer for him is waiting for an answer.") * waiting)
    return replace(terms, refusal=_seller_minds(career, career.clubs[club], player, giving))


def sign(career: Career, club: str, player: str, years: int, giving: str = "") -> bool:
    """False: he belongs to a human, who now has the offer."""
    terms, man = quote(career, club, player, years, giving).agreed(), career.players[player]
    if man.team and (human := career.decides(man.team, Chore.TRANSFERS)):
        _bid(career, human, career.clubs[club], man, terms, giving)
        return False
    complete(career, club, man, terms, giving)
    return True


def vet(
    career: Career, club: str, player: str, years: int, giving: str = "", fee: int | None = None
) -> Terms:
    """All but the seller's own wishes. `fee` is one that was offered earlier."""
    man, buyer, other = career.players.get(player), career.clubs[club], career.players.get(giving)
    if buyer.national:
        return Terms(refusal=_("A national team signs no players."))
    if not man:
        return Terms(refusal=_("He has left the game."))
    if man.team == club:
        return Terms(refusal=_("{name} is already at the club.").format(name=man.name))
    if giving and not (other and other.team == club and man.team):
        return Terms(refusal=_("A trade needs a player from each club."))
    if fee is None:
        fee = prices.asking_fee(career, man, buyer) if man.team else 0
        fee -= other.club_fee if other else 0
    wage = prices.asking_wage(career, man, buyer, years)
    refusal = (
        (_not_for_sale(career, man, other) if man.team else _not_free(career, man, club))
        or contracts.objection(career, man, buyer, years)
        or _no_place(career, buyer, man, wage, other)
        or (_not_in_exchange(career, man, other) if other else "")
        or _no_money(career, club if fee > 0 else man.team, abs(fee))
    )
    return Terms(fee, wage, years, refusal)


def _not_free(career: Career, player: Player, club: str) -> str:
    rights = career.table(Rights).get(player.id)
    if not rights or rights.club == club:
        return ""
    if not rights.club:
        return _("{name} is waiting for the draft.").format(name=player.name)
    return _("Only {club} may sign {name} until {day}.").format(
        club=career.clubs[rights.club].name, name=player.name, day=day(rights.until)
    )


def _not_for_sale(career: Career, player: Player, other: Player | None) -> str:
    if not (now := window(career)).open:
        return _("The transfer window is shut until {day}.").format(day=day(now.until))
    for man in (player, other):
        if man and man.new_player:
            return _("{name} has only just joined his club.").format(name=man.name)
    return "" if other else contracts.too_few(career, player.team)


def _no_place(career: Career, club: Club, player: Player, wage: int, other: Player | None) -> str:
    """`other` leaves as he comes."""
    squad = [man for man in career.squad(club.id) if man is not other]
    standard, most = standards.of(career, club), squads.sizes(career, club.id)[1]
    if len(squad) >= most:
        return ngettext(
            "{club} may have no more than {count} player.",
            "{club} may have no more than {count} players.",
            most,
        ).format(club=club.name, count=most)
    if squads.is_foreign(player, club) and not squads.takes_foreigner(club, squad):
        return _("{club} has no place left for a foreigner.").format(club=club.name)
    cheap = wage <= BENCH_WAGE * prices.going_wage(career, standard, standard.chart[-1])
    if (cheap and len(squad) < len(standard.chart)) or (other and wage <= other.wage):
        return ""
    room = money.wage_room(career, club.id) + (other.wage if other else 0)
    return contracts.over_the_limit(wage, room)


def _not_in_exchange(career: Career, player: Player, other: Player) -> str:
    seller = career.clubs[player.team]
    if contracts.is_too_good(career, other, seller):
        return _("{name} wants to play at a higher level.").format(name=other.name)
    if _no_place(career, seller, other, other.wage, player):
        cause = _("{club} can't fit {name} within its limits on wages and foreigners.")
        return cause.format(club=seller.name, name=other.name)
    return ""


def _no_money(career: Career, club: str, fee: int) -> str:
    if fee and fee > money.funds(career, club):
        return _("{club} can't pay the fee.").format(club=career.clubs[club].name)
    return ""


def _seller_minds(career: Career, buyer: Club, player: str, giving: str) -> str:
    man = career.players[player]
    seller = career.clubs[man.team]
    if seller.enemy_team == buyer.id:
        return _("{club} won't deal with its enemy.").format(club=seller.name)
    if other := career.players.get(giving):
        bench = standards.of(career, seller).chart[-1] + standards.standing(career, seller)
        unfit = giving in career.injuries or giving in career.table(Farewell)
        if unfit or level(career, other) + standards.promise(career, other) / 2 < bench:
            return _("{club} has no use for {name}.").format(club=seller.name, name=other.name)
    needs_to = seller.financial_status == "poor" or player in career.table(ForSale)
    best = standards.best_first(career, career.squad(seller.id))[0]
    if man is best and seller.league == buyer.league and not needs_to:
        return _("{club} won't sell its best player within the league.").format(club=seller.name)
    return ""


def complete(career: Career, club: str, player: Player, terms: Terms, giving: str = "") -> None:
    seller = player.team
    if terms.fee:
        payer, paid = (club, seller) if terms.fee > 0 else (seller, club)
        money.enter(career, payer, fees=abs(terms.fee))
        money.enter(career, paid, sales=abs(terms.fee))
    if giving:
        _tell(career, career.players[giving], seller, career.players[giving].wage)
        moves.join(career, career.players[giving], seller)
    _tell(career, player, club, terms.wage)
    moves.sign(career, player, club, terms.wage, terms.years)


def _tell(career: Career, player: Player, club: str, wage: int) -> None:
    """A human hears of the deals that his assistant made."""
    for team in (player.team, club):
        if team and not career.decides(team, Chore.TRANSFERS):
            career.write_to(
                career.human_at(team),
                N_("{name} joins {club}"),
                N_("Your assistant has made a deal: {name} joins {club} for {wage} a season."),
                f"player:{player.id}",
                {"wage": wage},
                name=player.name,
                club=career.clubs[club].name,
            )


def _bid(
    career: Career, human: Human, buyer: Club, player: Player, terms: Terms, giving: str
) -> None:
    until = career.today + timedelta(career.config.career.market.days_to_answer)
    until = min(until, window(career).until)
    parts = player.id, buyer.id, player.team, terms.fee, terms.years, giving, until
    bid = career.table(Bid).put(Bid(career.new_id("bid"), *parts))
    decisions.ask(career, human, decisions.BID, bid.id)
    career.write_to(
        human,
        N_("An offer for {name}"),
        N_("{club} has made an offer for {name}. It stands until {until}."),
        "offers:",
        days={"until": until},
        name=player.name,
        club=buyer.name,
    )

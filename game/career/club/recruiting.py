"""The computer's dealings, and a human's assistant's. It asks and pays as a human does."""

from collections.abc import Iterable

from game.career.career import Career
from game.career.club import contracts, money, offers, squads, standards, transfers
from game.career.club.market import FreeAgents
from game.career.club.needs import Needs
from game.career.club.records import Bid, ForSale
from game.career.club.standards import level
from game.career.records import Chore
from game.mods.language import N_
from game.world.dice import Dice
from game.world.people import Club, Player

TRIES = 4
CLUBS_ASKED = 8
STARS_A_DAY = 4


def offered_years(career: Career, player: Player, dice: Dice) -> int:
    """Longer for those who will grow."""
    years = dice.weighted(career.config.career.recruiting.years)
    years += standards.promise(career, player) > 2
    return min(years, contracts.longest(career, player))


def _keeping(career: Career, player: Player) -> float:
    return level(career, player) + standards.promise(career, player) / 3


def renew_contracts(career: Career, club: Club, dice: Dice) -> None:
    """For those who still have a place in next season's squad, and leave money for the rest."""
    plan = career.config.career.recruiting
    for player in contracts.expiring(career, club.id):
        needs = Needs(career, club, [p for p in career.squad(club.id) if p.contract_years > 1])
        if not needs.places or _keeping(career, player) < needs.places[-1] - plan.tolerance:
            continue
        is_star = level(career, player) > needs.wished[1]
        restless = dice.share() > plan.loyalty ** (0.5 if is_star else 1)
        if restless and not career.human_at(club.id):  # an assistant lets nobody go on a whim
            continue
        terms = contracts.renewal(career, player.id, years := offered_years(career, player, dice))
        spare = needs.spare(money.purse(career, club.id, next_season=True))
        if not terms.refusal and terms.wage <= spare:
            contracts.renew(career, player.id, years)
            career.write_to(
                career.human_at(club.id),
                N_("{name} stays"),
                N_("Your assistant has renewed the contract of {name}, at {wage} a season."),
                f"player:{player.id}",
                {"wage": terms.wage},
                name=player.name,
            )


def sign_prospects(career: Career, club: Club, prospects: Iterable[Player]) -> None:
    """Those who are nearly good enough for the bench, or will be much more than that."""
    for player in prospects:
        needs, years = Needs(career, club, career.squad(club.id)), contracts.longest(career, player)
        years = min(years, career.config.career.draft.years)
        worthy = _keeping(career, player) >= needs.wished[-1] + (0 if needs.places else 1)
        if worthy and not transfers.quote(career, club.id, player.id, years).refusal:
            transfers.sign(career, club.id, player.id, years)


def visit(career: Career, club: Club, free: FreeAgents, dice: Dice) -> None:
    """A club's turn on the market."""
    if career.table(Bid).where("buyer", club.id):
        return
    plan = career.config.career.recruiting
    over = len(career.squad(club.id)) - len(standards.of(career, club).chart)
    if over > 0:
        _shed(career, club, dice)
    elif over == 0 and dice.share() < plan.restless:
        plenty = money.purse(career, club.id) / max(club.season_budget, 1)
        if plenty < -plan.far_out:
            _cut_wages(career, club)
        elif dice.share() < plenty / plan.far_out:
            _strengthen(career, club, free, dice)
    for _signing in range(min(-over, plan.signings)):
        if not _fill(career, Needs(career, club, career.squad(club.id)), free, dice):
            break


def _fill(career: Career, needs: Needs, free: FreeAgents, dice: Dice, least: float = 0) -> bool:
    """Signs someone for the first empty place."""
    plan, club = career.config.career.recruiting, needs.club
    wanted = needs.affordable(money.purse(career, club.id))
    if wanted < least:
        return False
    seen = free.around(wanted, plan.tolerance, plan.shortlist, club.country)
    if squads.takes_foreigner(club, career.squad(club.id)):
        seen += free.around(wanted, plan.tolerance, plan.shortlist)
    thin = all(level(career, player) < wanted - plan.tolerance for player in seen)
    key_place = wanted >= needs.wished[: plan.rotation][-1]
    if key_place and (thin or dice.share() < plan.buying) and transfers.window(career).open:
        seen += _scout(career, club, wanted, dice)
    appeal = {
        player.id: needs.liking(player)
        - abs(level(career, player) - wanted)
        + plan.whim * dice.share()
        for player in seen
        if level(career, player) >= least
    }
    for player in sorted(appeal, key=lambda player: -appeal[player])[:TRIES]:
        if (signed := _approach(career, needs, career.players[player], dice)) is not None:
            return signed
    return False


def _scout(career: Career, club: Club, wanted: float, dice: Dice) -> list[Player]:
    """At clubs of its own league and country, and now and then anywhere."""
    plan, found = career.config.career.recruiting, []
    near = career.clubs.where("league", club.league) + career.clubs.where("country", club.country)
    for _trip in range(plan.clubs_scouted):
        other = dice.pick(near).id if dice.share() < 0.5 else dice.pick(standards.club_ids(career))
        if other != club.id and not offers.received(career, other):
            found += career.squad(other)
    return [
        player
        for player in found
        if abs(level(career, player) - wanted) < plan.tolerance
        and not (player.new_player or player.id in career.injuries)
    ]


def _approach(career: Career, needs: Needs, player: Player, dice: Dice) -> bool | None:
    """Signed, or False for an offer to a human, or None.

    A trade is tried before cash, and a dear free agent is tried with a single season.
    """
    if offers.is_in_vain(career, needs.club.id, player.id):
        return None
    club, usual = needs.club, offered_years(career, player, dice)
    cash = max(0, money.books(career, club.id).balance)
    trades = [(usual, giving) for giving in _makeweights(career, needs, player)]
    for years, giving in dict.fromkeys([*trades, (usual, ""), (usual if player.team else 1, "")]):
        terms = transfers.quote(career, club.id, player.id, years, giving)
        if not terms.refusal and terms.fee <= cash:
            return transfers.sign(career, club.id, player.id, years, giving)
    return None


def _makeweights(career: Career, needs: Needs, player: Player) -> list[str]:
    """Someone lesser, from a position that the club is fuller in than the seller."""
    if not player.team or career.clubs[player.team].league != needs.club.league:
        return []
    theirs = Needs(career, career.clubs[player.team], career.squad(player.team)).positions
    spare = [
        man
        for man in needs.squad
        if needs.positions[man.position] > theirs[man.position]
        and level(career, man) < level(career, player)
        and not man.new_player
    ]
    return [man.id for man in standards.best_first(career, spare)[:1]]


def _strengthen(career: Career, club: Club, free: FreeAgents, dice: Dice) -> None:
    """A full squad takes on someone much better than its last man, who then has to go."""
    *kept, last = standards.best_first(career, career.squad(club.id))
    needs = Needs(career, club, kept)
    least = level(career, last) + career.config.career.recruiting.upgrade
    if needs.places[0] > least:
        _fill(career, needs, free, dice, least)


def _shed(career: Career, club: Club, dice: Dice) -> None:
    """The last man is sold if anyone wants him, and otherwise paid off."""
    last = min(career.squad(club.id), key=lambda player: _keeping(career, player))
    if transfers.window(career).open and not last.new_player:
        offers.put_up(career, last.id)
        if offer_round(career, last, dice):
            return
    if not contracts.severance(career, last.id).refusal:
        contracts.release(career, last.id)
        career.write_to(
            career.human_at(club.id),
            N_("{name} is released"),
            N_("The squad was too large, so your assistant has released {name}."),
            f"player:{last.id}",
            name=last.name,
        )


def _cut_wages(career: Career, club: Club) -> None:
    """Well over its limit, as after going down, a club lists its dearest player."""
    settled = [player for player in career.squad(club.id) if not player.new_player]
    if settled and not any(offers.is_listed(career, player.id) for player in settled):
        offers.put_up(career, max(settled, key=lambda player: player.wage).id)


def offer_round(career: Career, player: Player, dice: Dice) -> bool:
    """Asks a few clubs of about his level whether they want him."""
    points = level(career, player)
    home = career.clubs[player.team].league if player.team else standards.strongest(career).id
    asked = dice.shuffled(standards.members(career, home))
    if player.team:
        far = [career.clubs[dice.pick(standards.club_ids(career))] for _ in range(CLUBS_ASKED)]
        asked = dice.shuffled(asked[:CLUBS_ASKED] + far)
    for club in asked:
        if club.id == player.team or career.decides(club.id, Chore.TRANSFERS):
            continue
        if points >= standards.of(career, club).chart[-1] - 1:
            needs = Needs(career, club, career.squad(club.id))
            if _wants(career, needs, player) and _approach(career, needs, player, dice) is not None:
                return True
    return False


def _wants(career: Career, needs: Needs, player: Player) -> bool:
    plan, points = career.config.career.recruiting, level(career, player)
    if player.id in career.injuries or len(needs.squad) > len(needs.wished):
        return False
    if points > needs.wished[1] and needs.standard is standards.strongest(career):
        return True  # whoever can pay a star
    if not needs.places:
        last = min(level(career, other) for other in needs.squad)
        short = sum(needs.wished) - sum(level(career, other) for other in needs.squad)
        return plan.upgrade / 2 < points - last < short + plan.upgrade and points < needs.wished[0]
    return any(abs(points - place) < plan.tolerance for place in needs.places)


def agents_call(career: Career, free: FreeAgents, dice: Dice) -> None:
    """Stars without a club don't wait to be asked, and nor do those on the transfer list."""
    star = standards.strongest(career).chart[1]
    for player in free.up_to(float("inf"), STARS_A_DAY):
        if level(career, player) > star:
            offer_round(career, player, dice)
    sought = {bid.player for bid in career.table(Bid).values()}
    for listed in career.table(ForSale).all():
        due = dice.share() < career.config.career.recruiting.calls and transfers.window(career).open
        if due and listed.id not in sought and listed.id in career.table(ForSale):
            offer_round(career, career.players[listed.id], dice)

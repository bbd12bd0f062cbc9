"""What a gene is worth, in points per 100 possessions: a sum of look-ups."""

from game.ai.bench import INTENSITY, Book, Outlook, Part
from game.ai.outlook import PER_HUNDRED, part_of, share_the_ball
from game.ai.rotation import misshapen
from game.ai.scouting import Summary
from game.engine.jit import compiled
from game.engine.log import SEATS
from game.engine.state import Duty, OrderSet
from game.engine.tables import Group


@compiled
def _part(book: Book, outlook: Outlook, duty: Duty) -> Part:
    return part_of(book, outlook, duty.player % SEATS, duty.role, duty.leader)


@compiled
def margin(book: Book, summary: Summary, outlook: Outlook, gene: OrderSet) -> float:
    """Our attack less theirs, less what the energy and the fouls that it burns will cost."""
    pace, boards, system = gene.team[Group.PACE], gene.team[Group.BOARDS], gene.team[Group.DEFENCE]
    defence, under, five = system - book.first[Group.DEFENCE], outlook.under, gene.five
    total = outlook.whole[pace] + outlook.whole[boards] + outlook.whole[system]
    total += outlook.whole[gene.team[Group.FOULS]]
    for slot in range(5):
        duty = five[slot]
        seat = duty.player % SEATS
        own = (
            under[pace, seat]
            + under[boards, seat]
            + (under[system, seat] + under[duty.intensity, seat])
        )
        conceded = outlook.marked[defence, duty.marks] * outlook.guarding[seat, duty.marks]
        conceded += outlook.pressure[defence, duty.marks, duty.intensity - book.first[INTENSITY]]
        total += own + _part(book, outlook, duty).worth - conceded
    total += share_the_ball(
        summary,
        _part(book, outlook, five[0]).touches,
        _part(book, outlook, five[1]).touches,
        _part(book, outlook, five[2]).touches,
        _part(book, outlook, five[3]).touches,
        _part(book, outlook, five[4]).touches,
    )
    # More possessions suit the better team, and the one that is behind.
    total += outlook.quicker[pace] * (total - book.judgement.urgency * outlook.lead) * 0.5
    return PER_HUNDRED * float(total)


@compiled
def fitness(book: Book, summary: Summary, outlook: Outlook, gene: OrderSet) -> float:
    """The margin, and what the five does to the rotation."""
    total, size = margin(book, summary, outlook, gene), 0.0
    for slot in range(5):
        total += outlook.rotation[gene.five[slot].player % SEATS]
        size += outlook.statures[gene.five[slot].player % SEATS]
    return total - book.judgement.per_minute_owed * misshapen(book, size) * (1 / 60)

"""What a gene is worth, in points per 100 possessions: a sum of look-ups."""

from game.ai.bench import INTENSITY, ROLE, Book, Outlook
from game.ai.outlook import PER_HUNDRED, Reports, claim, share_the_ball
from game.ai.rotation import misshapen
from game.ai.scouting import Summary
from game.engine.jit import compiled
from game.engine.log import SEATS
from game.engine.state import OrderSet
from game.engine.tables import NO_OPTION, Group, Tables


@compiled
def margin(
    t: Tables, book: Book, ours: Reports, summary: Summary, outlook: Outlook, gene: OrderSet
) -> float:
    """Our attack less theirs, less what the energy and the fouls that it burns will cost."""
    pace, boards = gene.team[Group.PACE], gene.team[Group.BOARDS]
    system = gene.team[Group.DEFENCE]
    defence = system - book.first[Group.DEFENCE]
    team_effort = t.options[pace].effort + t.options[boards].effort + t.options[system].effort
    total = summary.par - outlook.conceded[defence] - outlook.team_orders[gene.team[Group.FOULS]]
    total -= outlook.team_orders[pace] + outlook.team_orders[boards]
    for slot in range(5):
        duty = gene.five[slot]
        seat, role = duty.player & (SEATS - 1), duty.role - book.first[ROLE]
        mark = t.leader if duty.leader else NO_OPTION
        claim(outlook.five[slot], outlook.touches[role * SEATS + seat], summary, mark)
        report = ours[seat, role, outlook.their_defence]
        attack = outlook.direct[seat, role] + report.attacking[pace] + report.attacking[boards]
        conceded = outlook.in_zone[defence, seat]
        conceded += outlook.marked[defence, duty.marks] * outlook.guarding[seat, duty.marks]
        conceded += outlook.pressure[defence, duty.marks, duty.intensity - book.first[INTENSITY]]
        effort = t.options[duty.role].effort + t.options[duty.intensity].effort
        later = outlook.wear[seat] * (team_effort + effort + t.options[mark].effort)
        later += outlook.trouble[seat] * (summary.fouling[duty.intensity] + summary.fouling[system])
        total += attack + outlook.personal[seat] - conceded - later
    total += share_the_ball(outlook, summary)
    # More possessions suit the better team, and the one that is behind.
    quicker = 2 / (1 + t.options[pace].seconds) - 1
    return PER_HUNDRED * float(
        total + quicker * (total - book.judgement.urgency * outlook.lead) / 2
    )


@compiled
def fitness(
    t: Tables, book: Book, ours: Reports, summary: Summary, outlook: Outlook, gene: OrderSet
) -> float:
    """The margin, and what the five does to the rotation."""
    total, size = margin(t, book, ours, summary, outlook, gene), 0.0
    for slot in range(5):
        total += outlook.rotation[gene.five[slot].player & (SEATS - 1)]
        size += t.players[gene.five[slot].player].stature
    return total - book.judgement.per_minute_owed * misshapen(book, size) / 60

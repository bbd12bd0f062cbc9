"""Making genes: at random, by crossover and by mutation. Each stays a legal set of orders."""

from game.ai.bench import INTENSITY, ROLE, Book, Outlook
from game.engine.chance import Dice, below, bits, roll
from game.engine.jit import compiled
from game.engine.line_ups import bring_on, limit_leaders
from game.engine.log import NOBODY
from game.engine.matchups import slot_of
from game.engine.state import Match, OrderSet
from game.engine.tables import Group
from game.mods.schema.tactics import MOST_LEADERS

TEAM_PARTS = int(Group.FOULS) + 1  # pace, boards, defence and fouls


@compiled
def _any_option(book: Book, dice: Dice, group: int) -> int:
    return int(book.first[group] + below(dice, book.count[group]))


@compiled
def swap_with_bench(m: Match, outlook: Outlook, dice: Dice, gene: OrderSet, slot: int) -> None:
    """If anyone is left there."""
    start = below(dice, outlook.eligible_count)
    for k in range(outlook.eligible_count):
        player = outlook.eligible[(start + k) % outlook.eligible_count]
        if slot_of(gene, player) == NOBODY:
            bring_on(m, gene.five[slot], player)
            return


@compiled
def _swap_marks(gene: OrderSet, slot: int, other: int) -> None:
    gene.five[slot].marks, gene.five[other].marks = gene.five[other].marks, gene.five[slot].marks


@compiled
def _change_leaders(dice: Dice, gene: OrderSet) -> None:
    """One player gains or loses the mark; a third leader takes it from another."""
    slot = below(dice, 5)
    gene.five[slot].leader = 1 - gene.five[slot].leader
    leaders, start = gene.five[slot].leader, below(dice, 5)
    for k in range(5):
        duty = gene.five[(start + k) % 5]
        if (start + k) % 5 != slot:
            duty.leader = duty.leader != 0 and leaders < MOST_LEADERS
            leaders += duty.leader


@compiled
def scramble(book: Book, m: Match, outlook: Outlook, dice: Dice, gene: OrderSet) -> None:
    """Turns a legal gene into a random one."""
    for group in range(TEAM_PARTS):
        gene.team[group] = _any_option(book, dice, group)
    for slot in range(5):
        if below(dice, outlook.eligible_count) >= 1:
            swap_with_bench(m, outlook, dice, gene, slot)
        gene.five[slot].role = _any_option(book, dice, ROLE)
        gene.five[slot].intensity = _any_option(book, dice, INTENSITY)
        _swap_marks(gene, slot, below(dice, slot + 1))
        _change_leaders(dice, gene)


@compiled
def _free_one(taken: int, wanted: int, other: int) -> int:
    """The value wanted, or else the other parent's; NOBODY if both are taken."""
    if (taken >> wanted) & 1 == 0:
        return wanted
    return other if (taken >> other) & 1 == 0 else NOBODY


@compiled
def cross(dice: Dice, a: OrderSet, b: OrderSet, from_a: float, child: OrderSet) -> None:
    """Takes each property from `a` with chance `from_a`. `child` starts as a copy of `a`."""
    line = int(from_a * 4096)  # each property is drawn from twelve bits
    draws = bits(dice)
    for group in range(TEAM_PARTS):
        child.team[group] = a.team[group] if (draws >> 12 * group) & 4095 < line else b.team[group]
    players = marks = 0
    for slot in range(5):
        draws = bits(dice)
        duty, x, y = child.five[slot], a.five[slot], b.five[slot]
        duty.role = x.role if draws & 4095 < line else y.role
        duty.intensity = x.intensity if (draws >> 12) & 4095 < line else y.intensity
        duty.leader = x.leader if (draws >> 24) & 4095 < line else y.leader
        player = x.player if (draws >> 36) & 4095 < line else y.player
        mark = x.marks if (draws >> 48) & 4095 < line else y.marks
        player = _free_one(players, player, x.player + y.player - player)
        mark = _free_one(marks, mark, x.marks + y.marks - mark)
        for other in range(5 * (player == NOBODY or mark == NOBODY)):
            if player == NOBODY and (players >> a.five[other].player) & 1 == 0:
                player = a.five[other].player
            if mark == NOBODY and (marks >> other) & 1 == 0:
                mark = other
        duty.player, duty.marks = player, mark
        players |= 1 << player
        marks |= 1 << mark


@compiled
def mutate(book: Book, m: Match, outlook: Outlook, dice: Dice, gene: OrderSet) -> None:
    rates = book.mutation
    if roll(dice) < rates.player:
        swap_with_bench(m, outlook, dice, gene, below(dice, 5))
    if roll(dice) < rates.role:
        gene.five[below(dice, 5)].role = _any_option(book, dice, ROLE)
    if roll(dice) < rates.intensity:
        gene.five[below(dice, 5)].intensity = _any_option(book, dice, INTENSITY)
    if roll(dice) < rates.match_ups:
        _swap_marks(gene, below(dice, 5), below(dice, 5))
    if roll(dice) < rates.leaders:
        _change_leaders(dice, gene)
    for group, rate in enumerate((rates.pace, rates.boards, rates.defence, rates.fouls)):
        if roll(dice) < rate:
            gene.team[group] = _any_option(book, dice, group)
    limit_leaders(gene)

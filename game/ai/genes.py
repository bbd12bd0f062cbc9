"""Making genes: at random, by crossover and by mutation. Each stays a legal set of orders."""

from game.ai.bench import INTENSITY, ROLE, Book, Outlook
from game.engine.chance import Dice, below, bits
from game.engine.jit import compiled
from game.engine.line_ups import bring_on, limit_leaders
from game.engine.log import NOBODY
from game.engine.matchups import slot_of
from game.engine.state import Match, OrderSet
from game.engine.tables import Group
from game.mods.schema.tactics import MOST_LEADERS

TEAM_PARTS = int(Group.FOULS) + 1  # pace, boards, defence and fouls
FINE = 1 << 12


@compiled
def _any_option(book: Book, dice: Dice, group: int) -> int:
    return int(book.first[group] + below(dice, book.count[group]))


@compiled
def _another_option(book: Book, dice: Dice, group: int, present: int) -> int:
    option = book.first[group] + below(dice, book.count[group] - 1)
    return int(option + (option >= present and book.count[group] > 1))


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
def _field(draws: int, index: int) -> int:
    """One of five draws from 0 to FINE that a single random number holds."""
    return (draws >> (12 * index)) & (FINE - 1)


@compiled
def _either(a: int, b: int, draw: int, line: int) -> int:
    """`a` if the draw is under the line. A branch here would be guessed wrong half the time."""
    return b ^ ((a ^ b) & ((draw - line) >> 63))


@compiled
def _mend(child: OrderSet, a: OrderSet) -> None:
    """Replaces a player, or a man to mark, who appears twice with one of `a`'s who is missing."""
    players = marks = 0
    for slot in range(5):
        players |= 1 << child.five[slot].player
        marks |= 1 << child.five[slot].marks
    seen_players = seen_marks = 0
    for slot in range(5):
        duty = child.five[slot]
        for other in range(5):
            player, mark = a.five[other].player, a.five[other].marks
            if (seen_players >> duty.player) & 1 and not (players >> player) & 1:
                duty.player, players = player, players | 1 << player
            if (seen_marks >> duty.marks) & 1 and not (marks >> mark) & 1:
                duty.marks, marks = mark, marks | 1 << mark
        seen_players |= 1 << duty.player
        seen_marks |= 1 << duty.marks


@compiled
def cross(dice: Dice, a: OrderSet, b: OrderSet, from_a: float, child: OrderSet) -> None:
    """Takes each property from `a` with chance `from_a`. `child` starts as a copy of `a`."""
    line, draws = int(from_a * FINE), bits(dice)
    for group in range(TEAM_PARTS):
        child.team[group] = _either(a.team[group], b.team[group], _field(draws, group), line)
    players = marks = twice = 0
    for slot in range(5):
        draws = bits(dice)
        duty, x, y = child.five[slot], a.five[slot], b.five[slot]
        duty.player = _either(x.player, y.player, _field(draws, 0), line)
        duty.role = _either(x.role, y.role, _field(draws, 1), line)
        duty.marks = _either(x.marks, y.marks, _field(draws, 2), line)
        duty.leader = _either(x.leader, y.leader, _field(draws, 3), line)
        duty.intensity = _either(x.intensity, y.intensity, _field(draws, 4), line)
        twice |= (players >> duty.player | marks >> duty.marks) & 1
        players |= 1 << duty.player
        marks |= 1 << duty.marks
    if twice:
        _mend(child, a)


@compiled
def mutate(book: Book, m: Match, outlook: Outlook, dice: Dice, gene: OrderSet) -> None:
    rates, draws = book.mutation, bits(dice)
    if _field(draws, 0) < FINE * rates.player:
        swap_with_bench(m, outlook, dice, gene, below(dice, 5))
    if _field(draws, 1) < FINE * rates.role:
        duty = gene.five[below(dice, 5)]
        duty.role = _another_option(book, dice, ROLE, duty.role)
    if _field(draws, 2) < FINE * rates.intensity:
        duty = gene.five[below(dice, 5)]
        duty.intensity = _another_option(book, dice, INTENSITY, duty.intensity)
    if _field(draws, 3) < FINE * rates.match_ups:
        slot = below(dice, 5)
        _swap_marks(gene, slot, (slot + 1 + below(dice, 4)) % 5)
    if _field(draws, 4) < FINE * rates.leaders:
        _change_leaders(dice, gene)
    team_rates, draws = (rates.pace, rates.boards, rates.defence, rates.fouls), bits(dice)
    for group in range(TEAM_PARTS):
        if _field(draws, group) < FINE * team_rates[group]:
            gene.team[group] = _another_option(book, dice, group, gene.team[group])
    limit_leaders(gene)

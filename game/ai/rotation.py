"""Who should be on court: whoever is owed the most playing time, in a five of sensible size."""

from math import inf

from game.ai.bench import Bench, Book, Do
from game.engine.jit import compiled
from game.engine.line_ups import (
    bring_on,
    free_throw_shooter,
    is_eligible,
    keep_slots,
    limit_leaders,
)
from game.engine.log import NOBODY, SEATS
from game.engine.matchups import size_rank
from game.engine.odds import foul_trouble
from game.engine.scorer import regulation
from game.engine.state import Match, OrderSet, Stage
from game.engine.tables import EMPTY_SEAT, Tables

USUAL_SIZE = 10.0  # one of each position
FIXED = 1e6  # owed to a player who may not, or must not, be taken off
STARTERS = 5


@compiled
def does(bench: Bench, deed: int) -> bool:
    return (bench.deeds >> deed) & 1 == 1


@compiled
def _seats(orders: OrderSet) -> int:
    """A bit for each seat in the five."""
    seats = 0
    for slot in range(5):
        seats |= 1 << (orders.five[slot].player % SEATS)
    return seats


@compiled
def reckon_owed(t: Tables, book: Book, m: Match, bench: Bench, side: int) -> None:
    rule = book.rotation
    rotates, protects = does(bench, Do.ROTATE), does(bench, Do.SIT_FOUL_TROUBLE)
    closing, rout = does(bench, Do.PLAY_THE_BEST), does(bench, Do.REST_STARTERS)
    clock = t.rules.clock
    # Until the clock runs again, so that a review just after the break keeps the starters on.
    half_time = abs(m.now - (clock.periods + 1) // 2 * clock.period_seconds) < 0.05
    horizon = min(m.now + rule.look_ahead, max(regulation(t), m.now))
    playing, at_the_line = _seats(bench.chosen), free_throw_shooter(m)
    holding = bench.held_in >= m.period + (m.stage == Stage.BREAK)
    for seat in range(SEATS):
        player, on = side * SEATS + seat, (playing >> seat) & 1
        owed = rule.stay * on - seat
        if rotates:
            owed += bench.shares[seat] * horizon - m.played[player]
            owed -= rule.tired * (1 - m.energy[player]) + rule.unplanned * (bench.shares[seat] == 0)
            owed += rule.second_half_start * (half_time and seat < STARTERS)
        settling = (m.now - m.swapped_at[player] < rule.shortest_stint) & (m.stage != Stage.BREAK)
        fixed = (holding & (bench.held[seat] != 0)) | (player == at_the_line)
        owed += (rule.stay * settling + FIXED * fixed) * (2 * on - 1)
        owed += (rule.closing * closing - 2 * rule.sit * rout) * bench.shares[seat]
        owed -= rule.sit * (protects & (foul_trouble(m, player) > 0))
        bench.owed[seat] = owed if is_eligible(t, m, player) else -inf


@compiled
def total_size(t: Tables, orders: OrderSet) -> float:
    total = 0.0
    for slot in range(5):
        total += t.players[orders.five[slot].player].stature
    return total


@compiled
def misshapen(book: Book, size: float) -> float:
    return book.rotation.misfit * (size - USUAL_SIZE) ** 2


@compiled
def _best_swap(t: Tables, book: Book, bench: Bench, side: int, forced: bool) -> tuple[int, int]:
    """The slot and the player of the substitution that gains most, if any gains."""
    five, size = bench.chosen.five, total_size(t, bench.chosen)
    at_stake = misshapen(book, size)
    on_court, least = _seats(bench.chosen), inf
    for slot in range(5):
        least = min(least, bench.owed[five[slot].player % SEATS])
    best, best_slot, best_player = 0.0, NOBODY, NOBODY
    if forced and least > -inf:
        return best_slot, best_player
    for seat in range(SEATS):
        if (on_court >> seat) & 1 or bench.owed[seat] + at_stake <= least:
            continue
        player = side * SEATS + seat
        for slot in range(5):
            leaving = five[slot].player
            gain = bench.owed[seat] - max(bench.owed[leaving % SEATS], -100 * FIXED) + at_stake
            gain -= misshapen(book, size + t.players[player].stature - t.players[leaving].stature)
            if gain > best:
                best, best_slot, best_player = gain, slot, player
    return best_slot, best_player


@compiled
def _pair_off(t: Tables, m: Match, orders: OrderSet, now: OrderSet) -> None:
    """The smallest substitute replaces the smallest man, so that match-ups stay sensible."""
    for a in range(5):
        for b in range(a + 1, 5):
            first, second = orders.five[a].player, orders.five[b].player
            if first == now.five[a].player or second == now.five[b].player:
                continue
            coming = t.players[first].stature - t.players[second].stature
            going = t.players[now.five[a].player].stature - t.players[now.five[b].player].stature
            if coming * going < 0:
                bring_on(m, orders.five[a], second)
                bring_on(m, orders.five[b], first)


@compiled
def substitute(t: Tables, book: Book, m: Match, bench: Bench, side: int, forced: bool) -> None:
    """With `forced`, only for players who may not stay on."""
    bench.before = bench.chosen
    swaps = 0
    while swaps < 5:
        slot, player = _best_swap(t, book, bench, side, forced)
        if slot == NOBODY:
            break
        bring_on(m, bench.chosen.five[slot], player)
        bench.changed, swaps = True, swaps + 1
    if swaps > 0:
        _pair_off(t, m, bench.chosen, bench.before)
        keep_slots(bench.chosen, m.sides[side].orders, bench.before)
    for slot in range(5):
        duty = bench.chosen.five[slot]
        if duty.player % SEATS != EMPTY_SEAT and not is_eligible(t, m, duty.player):
            duty.player = side * SEATS + EMPTY_SEAT
            bench.changed = True
    limit_leaders(bench.chosen)


@compiled
def arrange(t: Tables, m: Match, bench: Bench, side: int) -> None:
    """A preset's five: like marks like, roles go by size, and the best attackers lead."""
    ours, theirs = bench.chosen, m.sides[1 - side].orders
    for slot in range(5):
        bench.by_size[size_rank(t, theirs, slot)] = slot
    for slot in range(5):
        duty, rank = ours.five[slot], size_rank(t, ours, slot)
        duty.role, duty.intensity = bench.roles[rank], bench.intensities[rank]
        duty.marks, better = bench.by_size[rank], 0
        for other in range(5):
            better += t.players[ours.five[other].player].threat > t.players[duty.player].threat
        duty.leader = better < bench.leaders
    limit_leaders(ours)
    bench.changed = True

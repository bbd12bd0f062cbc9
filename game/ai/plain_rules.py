"""The rules of coach.yaml that override a coach's own orders."""

from math import inf

from game.ai.bench import EITHER, INTENSITY, ROLE, Bench, Book, Case, Do
from game.ai.rotation import does
from game.engine.fouls import in_penalty
from game.engine.jit import compiled
from game.engine.log import NOBODY
from game.engine.matchups import main_threat
from game.engine.odds import best_at
from game.engine.scorer import lead, seconds_left
from game.engine.state import Match, OrderSet, Stage
from game.engine.tables import AVERAGE, GROUPS, Group, Tables
from game.engine.timeouts import may_advance, may_call_timeout, timeouts_left
from game.mods.schema.vocabulary import Rating

FREE_THROW = list(Rating).index(Rating.FREE_THROW)
ANY_RATING = 99


@compiled
def _worst_free_thrower(t: Tables, orders: OrderSet) -> int:
    worst, lowest = NOBODY, inf
    for slot in range(5):
        player = orders.five[slot].player
        if t.players[player].dressed and t.players[player].ratings[FREE_THROW] < lowest:
            worst, lowest = player, t.players[player].ratings[FREE_THROW]
    return worst


@compiled
def _holds(t: Tables, m: Match, side: int, case: Case) -> bool:
    """The conditions other than time and margin. One that is EITHER equals neither truth value."""
    ours = m.attack == side
    if (
        case.run_against > (0 if m.run_side == side else m.run_points)
        or case.ball == (not ours)
        or case.shot_clock_off == (m.clock > m.shot_clock)
        or case.last_free_throw == (not ours or m.free_throws != 1)
        or (case.in_penalty != EITHER and case.in_penalty != in_penalty(t, m, side))
        or (case.spare_timeouts > 0 and case.spare_timeouts > timeouts_left(t, m, side))
    ):
        return False
    if case.their_worst_free_throw == ANY_RATING:
        return True
    worst = t.players[_worst_free_thrower(t, m.sides[1 - side].orders)]
    return bool(worst.ratings[FREE_THROW] + AVERAGE <= case.their_worst_free_throw + 0.5)


@compiled
def _find_timely_cases(t: Tables, book: Book, m: Match, bench: Bench) -> None:
    """Most cases are for the last minutes: they need no look until their time comes."""
    left, wait = seconds_left(t, m), m.clock
    bench.timely_count = 0
    for index in range(book.case_count):
        case = book.cases[index]
        early = max(left - case.seconds_left[1], m.clock - case.clock[1])
        if early > 0:
            wait = min(wait, early)
        elif left >= case.seconds_left[0] and m.clock >= case.clock[0]:
            wait = min(wait, min(left - case.seconds_left[0], m.clock - case.clock[0]))
            bench.timely[bench.timely_count] = index
            bench.timely_count += 1
    bench.timely_until = m.now + wait - 0.05


@compiled
def read_rules(t: Tables, book: Book, m: Match, bench: Bench, side: int) -> None:
    """Works out which rules apply now."""
    if m.now >= bench.timely_until:
        _find_timely_cases(t, book, m, bench)
    active, margin = 0, lead(m, side)
    for index in range(bench.timely_count):
        case = book.cases[bench.timely[index]]
        if case.margin[1] >= margin >= case.margin[0] and _holds(t, m, side, case):
            active |= 1 << case.rule
    active &= ~bench.switched_off
    if active != bench.active:
        bench.active, bench.deeds = active, 0
        for rule in range(book.rule_count):
            if (active >> rule) & 1:
                bench.deeds |= book.rules[rule].deeds
        bench.changed = True


@compiled
def _is_free(bench: Bench, group: int) -> bool:
    return (bench.pinned >> group) & 1 == 0


@compiled
def overrule(t: Tables, book: Book, m: Match, bench: Bench, side: int, orders: OrderSet) -> None:
    """Lays the active rules over a copy of the coach's orders, where no explicit order stands."""
    for index in range(book.rule_count):
        if (bench.active >> index) & 1 == 0:
            continue
        says = book.rules[index].orders
        for group in range(GROUPS):
            if says[group] != EITHER and _is_free(bench, group):
                orders.team[group] = says[group]
        for slot in range(5):
            if says[ROLE] != EITHER and _is_free(bench, ROLE):
                orders.five[slot].role = says[ROLE]
            if says[INTENSITY] != EITHER and _is_free(bench, INTENSITY):
                orders.five[slot].intensity = says[INTENSITY]
    orders.miss |= does(bench, Do.MISS_FREE_THROW)
    orders.careful = does(bench, Do.DEFEND_WITH_CARE)
    no_play = _is_free(bench, Group.TIMING) and _is_free(bench, Group.SHOT)
    orders.run_out = does(bench, Do.RUN_OUT_THE_CLOCK) and no_play and orders.shooter == NOBODY
    if does(bench, Do.NAME_THE_SHOOTER) and orders.shooter == NOBODY and no_play:
        orders.shooter = orders.five[main_threat(t, orders)].player
    if (
        does(bench, Do.FOUL_WORST_FREE_THROWER)
        and orders.foul == NOBODY
        and _is_free(bench, Group.FOULS)
    ):
        orders.foul = _worst_free_thrower(t, m.sides[1 - side].orders)
    if does(bench, Do.TARGET_BEST_FREE_THROWER) and _is_free(bench, Group.ATTENTION):
        best = best_at(t, m, 1 - side, t.duties.free_throw_shooter)
        orders.target = m.sides[1 - side].orders.five[best].player


@compiled
def consider_timeout(t: Tables, m: Match, bench: Bench, side: int) -> None:
    advance = does(bench, Do.ADVANCE_THE_BALL) and may_advance(t, m, side)
    wanted = advance or (does(bench, Do.CALL_TIMEOUT) and m.stage == Stage.DEAD)
    if wanted and may_call_timeout(t, m, side):
        m.sides[side].wants_timeout = True
        m.sides[side].advance = advance

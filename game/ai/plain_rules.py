"""The rules of coach.yaml that override a coach's own orders."""

from game.ai.bench import EITHER, INTENSITY, ROLE, Bench, Book, Case, Do
from game.ai.rotation import does
from game.engine.fouls import in_penalty
from game.engine.jit import compiled
from game.engine.log import NOBODY
from game.engine.odds import best_at
from game.engine.scorer import lead, seconds_left
from game.engine.state import Match, OrderSet, Stage
from game.engine.tables import GROUPS, Group, Tables
from game.engine.timeouts import may_advance, may_call_timeout, timeouts_left


@compiled
def _agrees(wanted: int, fact: bool) -> bool:
    return wanted != (not fact)


@compiled
def _holds(t: Tables, m: Match, side: int, case: Case) -> bool:
    """The conditions other than time and margin."""
    ours = m.attack == side
    return (
        _agrees(case.ball, ours)
        and _agrees(case.shot_clock_off, m.clock <= m.shot_clock)
        and _agrees(case.last_free_throw, ours and m.free_throws == 1)
        and _agrees(case.in_penalty, in_penalty(t, m, side))
        and case.run_against <= (0 if m.run_side == side else m.run_points)
        and case.spare_timeouts <= timeouts_left(t, m, side)
    )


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

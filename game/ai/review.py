"""Putting the best gene to use: only the parts that are worth a change, plus a set and a target."""

from game.ai.bench import Bench, Book, Population
from game.ai.fitness import fitness, margin
from game.ai.genes import TEAM_PARTS
from game.ai.outlook import PER_HUNDRED, Benches, Reports, report_on, their_attack
from game.ai.search import UNIT
from game.engine.jit import compiled
from game.engine.line_ups import keep_slots, limit_leaders
from game.engine.log import SEATS, Changed
from game.engine.matchups import target_of
from game.engine.state import Match, OrderSet
from game.engine.tables import Group, Tables


@compiled
def _take_back(m: Match, old: OrderSet, gene: OrderSet, part: int) -> None:
    """Gives one part of a gene the value it has in the orders so far."""
    if part < TEAM_PARTS:
        gene.team[part] = old.team[part]
    for slot in range(5):
        duty, own = gene.five[slot], m.own[gene.five[slot].player]
        duty.role = own.role if part == Changed.ROLES else duty.role
        duty.leader = own.leader if part == Changed.LEADERS else duty.leader
        duty.intensity = own.intensity if part == Changed.INTENSITY else duty.intensity
        duty.marks = old.five[slot].marks if part == Changed.MATCH_UPS else duty.marks
    limit_leaders(gene)


@compiled
def _call_a_set(book: Book, reports: Reports, bench: Bench, pool: Population) -> None:
    orders, first = bench.chosen, book.first[Group.SET]
    running = orders.team[Group.SET]
    for option in range(first, first + book.count[Group.SET]):
        gain = 0.0
        for slot in range(5):
            effects = report_on(
                book, reports, bench, orders.five[slot], pool.outlook.their_defence
            ).attacking
            gain += PER_HUNDRED * (effects[option] - effects[running])
        if gain > max(book.search.worth_changing, bench.gains[Changed.SET]):
            orders.team[Group.SET], bench.gains[Changed.SET] = option, gain


@compiled
def _name_a_target(
    t: Tables, book: Book, reports: Reports, m: Match, benches: Benches, side: int, pool: Population
) -> None:
    bench = benches[side]
    orders, them, outlook = bench.chosen, m.sides[1 - side].orders, pool.outlook
    defence = orders.team[Group.DEFENCE] - book.first[Group.DEFENCE]
    first, count = book.first[Group.ATTENTION], book.count[Group.ATTENTION]
    wear = so_far = 0.0
    for slot in range(5):
        wear += outlook.wear[orders.five[slot].player % SEATS]
    for choice in range(-1, 5 * count):
        option, target = first + choice // 5, choice % 5
        if choice < 0:  # the orders so far, to measure the others against
            option, target = orders.team[Group.ATTENTION], target_of(t, orders, them)
        cost = their_attack(t, book, reports, m, benches, side, outlook, defence, option, target)
        cost = PER_HUNDRED * (cost + wear * t.options[option].effort)
        if choice < 0:
            so_far = cost
        elif so_far - cost > max(book.search.worth_changing, bench.gains[Changed.ATTENTION]):
            orders.team[Group.ATTENTION], orders.target = option, them.five[target].player
            bench.gains[Changed.ATTENTION] = so_far - cost


@compiled
def review(
    t: Tables, book: Book, reports: Reports, m: Match, benches: Benches, side: int, pool: Population
) -> None:
    """Makes the best gene the coach's orders; `bench.gains` says what each part is worth."""
    bench = benches[side]
    outlook, summary, plan = pool.outlook, bench.summary, m.seated
    m.seated = pool.genes[pool.best]
    keep_slots(plan, bench.chosen, pool.child)
    best = fitness(book, summary, outlook, plan)
    for part in range(len(bench.gains)):
        bench.gains[part] = 0.0
        if part in (Changed.SET, Changed.ATTENTION, Changed.PLAY):
            continue
        pool.child = plan
        _take_back(m, bench.chosen, pool.child, part)
        without = fitness(book, summary, outlook, pool.child)
        bench.gains[part] = best - without
        if best - without < book.search.worth_changing:
            m.seated = pool.child
            best, bench.gains[part] = without, 0.0
    for group in range(TEAM_PARTS):
        bench.chosen.team[group] = plan.team[group]
    for slot in range(5):
        bench.chosen.five[slot] = plan.five[slot]
    _call_a_set(book, reports, bench, pool)
    _name_a_target(t, book, reports, m, benches, side, pool)
    bench.best = margin(book, summary, outlook, plan)
    shortfall = 0.0
    for index in range(book.search.genes):
        shortfall += UNIT * (pool.fitness[pool.best] - pool.fitness[index]) / book.search.genes
    bench.average = bench.best - shortfall
    bench.reviews += 1
    bench.follows_preset = False
    bench.changed = True

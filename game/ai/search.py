"""The steady-state population: a few children at each step, each replacing the worst gene."""

import numpy as np

from game.ai.bench import Bench, Book, Population
from game.ai.fitness import fitness
from game.ai.genes import cross, mutate, scramble, share_of, swap_with_bench
from game.engine.chance import bits
from game.engine.jit import compiled
from game.engine.line_ups import is_eligible, limit_leaders
from game.engine.state import Match, OrderSet
from game.engine.tables import Tables

UNIT = 1e-4  # the population keeps fitness in whole numbers of these, which are quick to scan
SHIFT = 5000  # the worst gene's fitness, once all are shifted to be positive


@compiled
def _score(book: Book, bench: Bench, pool: Population, gene: OrderSet) -> int:
    worth = fitness(book, bench.summary, pool.outlook, gene)
    return int(min(max(worth, -1e5), 1e5) * (1 / UNIT))


@compiled
def _find_worst(book: Book, pool: Population) -> None:
    least = pool.fitness[0]
    for index in range(book.search.genes):
        least = min(least, pool.fitness[index])
    worst = 0
    while pool.fitness[worst] != least:
        worst += 1
    pool.worst = worst


@compiled
def rescore(t: Tables, book: Book, m: Match, bench: Bench, pool: Population) -> None:
    """After `size_up`. The orders in force take the worst gene's place, so none is ever lost."""
    fewer = pool.eligible_count != pool.outlook.eligible_count
    pool.eligible_count = pool.outlook.eligible_count
    for index in range(book.search.genes):
        if not bench.seeded or index == pool.worst:
            pool.genes[index] = bench.chosen
        gene = pool.genes[index]
        if not bench.seeded and index > 0:
            scramble(book, m, pool.outlook, pool.dice, gene)
        for slot in range(5 * (fewer or index == pool.worst or not bench.seeded)):
            if not is_eligible(t, m, gene.five[slot].player):
                swap_with_bench(m, pool.outlook, pool.dice, gene, slot)
                limit_leaders(gene)
        pool.fitness[index] = _score(book, bench, pool, gene)
        if index == 0 or pool.fitness[index] > pool.fitness[pool.best]:
            pool.best = index
    bench.seeded = True
    _find_worst(book, pool)
    pool.idle, pool.mark = 0, pool.fitness[pool.best]


@compiled
def _parent(book: Book, pool: Population) -> int:
    """The fitter of two drawn at random."""
    draws = bits(pool.dice)
    one, other = share_of(draws, 0, book.search.genes), share_of(draws, 2, book.search.genes)
    return one if pool.fitness[one] > pool.fitness[other] else other


@compiled
def _admit(book: Book, pool: Population, score: int) -> None:
    """Puts the child in the worst gene's place, unless the population has its twin."""
    twin, own = False, np.int32(score)
    for index in range(book.search.genes):
        twin |= pool.fitness[index] == own
    if twin:
        return
    pool.genes[pool.worst], pool.fitness[pool.worst] = pool.child, score
    if score > pool.fitness[pool.best]:
        pool.best = pool.worst
    _find_worst(book, pool)


@compiled
def breed(book: Book, m: Match, bench: Bench, pool: Population) -> None:
    for child in range(book.search.children):
        # Half the children have the best gene for a parent, which finds small gains quickly.
        a, b = pool.best if child % 2 else _parent(book, pool), _parent(book, pool)
        floor = pool.fitness[pool.worst] - SHIFT
        first, second = pool.fitness[a] - floor, pool.fitness[b] - floor
        pool.child = pool.genes[a]
        cross(pool.dice, pool.genes[a], pool.genes[b], first / (first + second), pool.child)
        mutate(book, m, pool.outlook, pool.dice, pool.child)
        score = _score(book, bench, pool, pool.child)
        if score > pool.fitness[pool.worst]:
            _admit(book, pool, score)
    pool.generations += 1
    pool.idle += 1
    if pool.fitness[pool.best] > pool.mark + book.search.progress / UNIT:
        pool.idle, pool.mark = 0, pool.fitness[pool.best]

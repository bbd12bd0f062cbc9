"""The steady-state population: a few children at each step, each replacing the worst gene."""

import numpy as np

from game.ai.bench import Bench, Book, Population
from game.ai.fitness import fitness
from game.ai.genes import cross, mutate, scramble, swap_with_bench
from game.engine.chance import below, roll
from game.engine.jit import compiled
from game.engine.line_ups import bring_on, is_eligible, limit_leaders
from game.engine.log import NOBODY
from game.engine.matchups import slot_of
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
def _bring_up_to_date(t: Tables, m: Match, bench: Bench, pool: Population, gene: OrderSet) -> None:
    """Makes in a gene the substitutions made since it was scored, and any that it now needs."""
    for slot in range(5):
        player = bench.chosen.five[slot].player
        if player != pool.standing.five[slot].player and slot_of(gene, player) == NOBODY:
            bring_on(m, gene.five[slot], player)
        if not is_eligible(t, m, gene.five[slot].player):
            swap_with_bench(m, pool.outlook, pool.dice, gene, slot)
    limit_leaders(gene)


@compiled
def rescore(t: Tables, book: Book, m: Match, bench: Bench, pool: Population) -> None:
    """After `size_up`. The orders in force take the worst gene's place, so none is ever lost."""
    for index in range(book.search.genes):
        if not bench.seeded or index == pool.worst:
            pool.genes[index] = bench.chosen
        gene = pool.genes[index]
        _bring_up_to_date(t, m, bench, pool, gene)
        if not bench.seeded and index > 0:
            scramble(book, m, pool.outlook, pool.dice, gene)
        pool.fitness[index] = _score(book, bench, pool, gene)
        if index == 0 or pool.fitness[index] > pool.fitness[pool.best]:
            pool.best = index
    bench.seeded = True
    pool.standing = bench.chosen
    _find_worst(book, pool)
    pool.idle, pool.mark = 0, pool.fitness[pool.best]


@compiled
def _parent(book: Book, pool: Population) -> int:
    """The best gene, or else the fittest of a few drawn at random."""
    if roll(pool.dice) < book.search.best_as_parent:
        return pool.best
    parent = below(pool.dice, book.search.genes)
    for _ in range(book.search.tournament - 1):
        rival = below(pool.dice, book.search.genes)
        parent = rival if pool.fitness[rival] > pool.fitness[parent] else parent
    return parent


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
    for _ in range(book.search.children):
        a, b = _parent(book, pool), _parent(book, pool)
        floor = pool.fitness[pool.worst] - SHIFT
        first, second = pool.fitness[a] - floor, pool.fitness[b] - floor
        pool.child = pool.genes[a]
        if a != b:
            cross(pool.dice, pool.genes[a], pool.genes[b], first / (first + second), pool.child)
        mutate(book, m, pool.outlook, pool.dice, pool.child)
        score = _score(book, bench, pool, pool.child)
        if score > pool.fitness[pool.worst]:
            _admit(book, pool, score)
    pool.idle += 1
    if pool.fitness[pool.best] > pool.mark + book.search.progress / UNIT:
        pool.idle, pool.mark = 0, pool.fitness[pool.best]

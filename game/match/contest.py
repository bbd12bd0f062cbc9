"""The engine and two coaches, stepped together. Live, bulk and forecast play all come through here.

It has a single compiled entry, because each one would compile the whole engine again.
"""

from enum import IntEnum
from typing import Annotated, Any

from numpy.typing import NDArray

from game.ai.bench import Bench, Book, Population
from game.ai.coach import (
    give_orders,
    is_due,
    is_watching,
    name_starters,
    read_the_match,
    send_orders,
    think,
)
from game.ai.rotation import arrange
from game.engine.fouls import in_penalty
from game.engine.jit import compiled, entry
from game.engine.log import AWAY, HOME, SEATS
from game.engine.records import Bytes, Flags, Floats, Ints, Record
from game.engine.state import MOST_EVENTS, PLAYERS, Match, OrderSet, Stage
from game.engine.step import begin, draw_conditions, step
from game.engine.tables import CHANGING, Situation, Squad, Tables
from game.engine.timeouts import timeouts_left
from game.match.box import tally

Array = NDArray[Any]


class Task(IntEnum):
    START = 0  # seat the two clubs and get ready for the tip
    PLAY = 1  # the same, then play the match
    REPLAY = 2  # play on from `origin` with fresh luck
    CONTINUE = 3  # take up to `steps` steps, stopping when the ball changes hands or goes dead
    ADVISE = 4  # breed for `steps` generations for side `home`, then review


class Club(Record):
    squad: Squad
    bench: Bench


class Job(Record):
    task: int
    home: int
    away: int
    neutral: bool
    seed: int
    steps: int  # afterwards, how many were taken
    events: int  # afterwards, where its log ends
    score: Annotated[Ints, 2]
    attacks: Annotated[Ints, 2]


class Position(Record):
    match: Match
    benches: Annotated[list[Bench], 2]


class Contest(Record):
    """The whole state of a match. A copy of it plays on exactly as the original would."""

    position: Position
    populations: Annotated[list[Population], 2]


class Glance(Record):
    """What a spectator can see after a step."""

    events: int
    state: int
    orders: Annotated[list[OrderSet], 2]
    target: Annotated[Ints, 2]
    team_fouls: Annotated[Ints, 2]
    in_penalty: Annotated[Flags, 2]
    timeouts: Annotated[Ints, 2]
    rules: Annotated[Ints, 2]
    energy: Annotated[Floats, PLAYERS]
    fouls: Annotated[Bytes, PLAYERS]
    out: Annotated[Bytes, PLAYERS]


@compiled
def _seat(t: Tables, position: Position, home: Club, away: Club, neutral: bool) -> None:
    for seat in range(SEATS):
        t.players[seat], t.players[SEATS + seat] = (
            home.squad.players[seat],
            away.squad.players[seat],
        )
    t.edge[Situation.HOME - CHANGING] = 0.0 if neutral else home.squad.crowd
    t.edge[Situation.COHESION - CHANGING] = home.squad.cohesion - away.squad.cohesion
    t.edge[Situation.PSYCHOLOGY - CHANGING] = home.squad.psychology - away.squad.psychology
    position.benches[HOME], position.benches[AWAY] = home.bench, away.bench


@compiled
def _start(t: Tables, book: Book, contest: Contest, seed: int) -> None:
    m, benches = contest.position.match, contest.position.benches
    begin(t, m, seed)
    for side in range(2):
        name_starters(t, m, benches[side], side, contest.populations[side])
    for side in range(2):
        arrange(t, m, benches[side], side)
        send_orders(t, book, m, benches[side], side)
        m.sides[side].orders = benches[side].chosen


@compiled
def _glance(t: Tables, position: Position, glance: Glance, events: int) -> None:
    m = position.match
    glance.events, glance.state = events, m.state
    for side in range(2):
        team, other = m.sides[side], m.sides[1 - side]
        glance.orders[side] = team.orders
        glance.target[side] = other.orders.five[other.target_slot].player
        glance.team_fouls[side], glance.in_penalty[side] = team.team_fouls, in_penalty(t, m, side)
        glance.timeouts[side] = timeouts_left(t, m, side)
        glance.rules[side] = position.benches[side].active
    for p in range(PLAYERS):
        glance.energy[p], glance.fouls[p], glance.out[p] = m.energy[p], m.fouls[p], m.out[p]


@compiled
def _play(
    t: Tables,
    book: Book,
    reports: Array,
    contest: Contest,
    job: Job,
    log: Array,
    count: int,
    glances: Array,
    visits: Ints,
) -> int:
    m, benches = contest.position.match, contest.position.benches
    watched = job.task == Task.CONTINUE
    taken = 0
    while m.stage != Stage.OVER and not (watched and (taken == job.steps or (taken and m.news))):
        watching = is_watching(t, m)
        for side in range(2):
            bench = benches[side]
            if watching:
                read_the_match(t, book, m, bench, side)
            restless = not book.search.rests and bench.interval > 0 and m.period > 0
            if restless or is_due(book, m, bench, side):
                think(t, book, reports, m, benches, side, contest.populations[side], False)
            if watching:
                give_orders(t, book, m, bench, side)
        step(t, m)
        for index in range(m.event_count):
            log[count + index] = m.events[index]
        count += m.event_count
        visits[m.outcome] += 1  # the last place counts the steps that drew nothing
        if watched:
            _glance(t, contest.position, glances[taken], count)
        taken += 1
    job.steps = taken
    return count


@entry
def run(
    t: Tables,
    book: Book,
    clubs: Array,
    reports: Array,
    jobs: Array,
    origin: Position,
    contest: Contest,
    log: Array,
    keep_logs: bool,
    boxes: Array,
    glances: Array,
    visits: Ints,
) -> int:
    """Does the jobs in order, for as long as the log has room, and says how many are done."""
    position, count = contest.position, 0
    for index in range(len(jobs)):
        job = jobs[index]
        first = count if keep_logs else 0
        if job.task <= Task.REPLAY and len(log) - first < MOST_EVENTS:
            return index
        if job.task <= Task.REPLAY:
            contest.position = origin
        if job.task <= Task.PLAY:
            _seat(t, position, clubs[job.home], clubs[job.away], job.neutral)
            _start(t, book, contest, job.seed)
        if job.task == Task.REPLAY:
            draw_conditions(t, position.match, job.seed)
        if Task.PLAY <= job.task <= Task.CONTINUE:
            count = _play(t, book, reports, contest, job, log, first, glances, visits)
        if job.task == Task.PLAY:
            tally(log[first:], count - first, boxes[index])
        if job.task == Task.ADVISE:
            m, pool = position.match, contest.populations[job.home]
            for left in range(job.steps, 0, -1):
                think(t, book, reports, m, position.benches, job.home, pool, left == 1)
        job.events = count
        for side in range(2):
            job.score[side] = position.match.sides[side].score
            job.attacks[side] = position.match.sides[side].attacks
    return len(jobs)

"""A coach's settings and what he carries through a match, as compiled code reads them."""

from typing import Annotated, Any, get_args

import numpy as np

from game.ai.scouting import Summary, Touches
from game.engine.build import Machine
from game.engine.chance import Dice
from game.engine.log import SEATS, Changed
from game.engine.records import (
    Doubles,
    Flags,
    Floats,
    Ints,
    Record,
    Smalls,
    Wholes,
    as_fields,
    numbered,
)
from game.engine.state import OrderSet
from game.engine.tables import GROUPS, RATINGS
from game.mods.schema import coach, tactics
from game.mods.schema.coach import MOST_CASES, MOST_GENES, MOST_RULES
from game.mods.schema.tactics import MOST_IN_A_GROUP, MOST_OPTIONS

Do = numbered("Do", get_args(coach.Deed))
ROLE, INTENSITY = GROUPS, GROUPS + 1  # the players' groups follow the team's
EITHER = -1


class Case(Record):
    rule: int
    margin: Annotated[Doubles, 2]
    seconds_left: Annotated[Doubles, 2]
    clock: Annotated[Doubles, 2]
    shot_clock_off: int  # 1, 0 or EITHER
    ball: int
    in_penalty: int
    last_free_throw: int
    run_against: int
    their_worst_free_throw: int
    spare_timeouts: int


class Rule(Record):
    orders: Annotated[Ints, GROUPS + 2]  # EITHER where it has no say
    deeds: int  # a bit for each Do


class Book(Record):
    """coach.yaml, and where each group of orders lies in the engine's table."""

    search: coach.Search
    mutation: coach.Mutation
    judgement: coach.Judgement
    rotation: coach.Rotation
    first: Annotated[Ints, GROUPS + 2]
    count: Annotated[Ints, GROUPS + 2]
    efforts: Annotated[Doubles, MOST_OPTIONS]
    case_count: int
    cases: Annotated[list[Case], MOST_CASES]
    rule_count: int
    rules: Annotated[list[Rule], MOST_RULES]


class Bench(Record):
    chosen: OrderSet  # the coach's own orders, before the plain rules
    before: OrderSet  # room to work in
    changed: bool
    summary: Summary
    reports: int  # his team's row in the array of scouting reports
    shares: Annotated[Doubles, SEATS]  # of the match, as planned
    owed: Annotated[Doubles, SEATS]
    seen_line_ups: int
    # A preset hands out match-ups, roles and leaders anew whenever a line-up changes.
    follows_preset: bool
    roles: Annotated[Ints, 5]
    intensities: Annotated[Ints, 5]
    leaders: int
    by_size: Annotated[Ints, 5]  # the other side's slots
    # The plain rules
    timely: Annotated[Smalls, MOST_CASES]  # the cases whose time has come
    timely_count: int
    timely_until: float
    active: int  # a bit for each rule
    deeds: int
    switched_off: int
    pinned: int  # a bit for each group in which an explicit order wins
    held: Annotated[Flags, SEATS]  # put on or taken off by an explicit order
    held_in: int  # for this period
    attacks: int  # the counts at which the play drawn up is over
    defences: int
    trips: int
    # The genetic coach
    interval: float  # between reviews; 0 for a preset or a human
    next_review: float
    reviewed_for: int
    seeded: bool
    reviews: int
    best: float  # fitness at the last review
    average: float
    gains: Annotated[Doubles, len(Changed)]  # what each part of the last review was worth


class Part(Record):
    """One player in one role, as a leader or not."""

    touches: Touches
    worth: Annotated[float, np.float32]  # all else that goes with that


class Outlook(Record):
    """The situation as look-ups, in points a possession."""

    parts: Annotated[list[Part], 2 * MOST_IN_A_GROUP * SEATS]  # see outlook.part_of
    under: Annotated[Floats, MOST_OPTIONS, SEATS]  # what an order adds through each player
    whole: Annotated[Doubles, MOST_OPTIONS]  # and through the five as a whole
    # By defence, counted from the first, and the slot marked.
    marked: Annotated[Floats, MOST_IN_A_GROUP, 5]  # 1 if that man has a marker of his own
    pressure: Annotated[Floats, MOST_IN_A_GROUP, 5, MOST_IN_A_GROUP]  # and by intensity
    guarding: Annotated[Floats, SEATS, 5]  # what a player concedes as each one's marker
    wear: Annotated[Doubles, SEATS]  # per unit of effort
    rotation: Annotated[Doubles, SEATS]  # already in fitness
    statures: Annotated[Doubles, SEATS]
    quicker: Annotated[Doubles, MOST_OPTIONS]  # the share of extra possessions at each pace
    their_defence: int
    lead: float  # per possession left
    eligible: Annotated[Smalls, SEATS]
    eligible_count: int
    gap: Annotated[Floats, RATINGS]
    five: Annotated[list[Touches], 5]


class Population(Record):
    dice: Dice
    genes: Annotated[list[OrderSet], MOST_GENES]
    fitness: Annotated[Wholes, MOST_GENES]  # in search.UNIT
    best: int
    worst: int
    idle: int  # steps without progress
    mark: int  # the best fitness when it last made progress
    scored_for: int
    scored_at: float
    child: OrderSet
    standing: OrderSet  # the coach's orders when the genes were last scored
    outlook: Outlook


def open_book(machine: Machine) -> Book:
    settings, book = machine.config.coach, Book.blank()
    book.search, book.judgement = as_fields(settings.search), as_fields(settings.judgement)
    book.mutation = as_fields(settings.mutations[settings.mutation])
    book.rotation = as_fields(settings.rotation)
    for index, group in enumerate(tactics.GROUPS):
        names = machine.config.tactics.group(group)
        book.first[index] = machine.options[f"{group}.{next(iter(names))}"]
        book.count[index] = len(names)
    book.efforts[:] = np.asarray(machine.tables.options)["effort"][:MOST_OPTIONS]
    cases = []
    for index, rule in enumerate(settings.rules.values()):
        book.rules[index].orders[:] = [
            machine.options[f"{group}.{rule.orders[group]}"] if group in rule.orders else EITHER
            for group in tactics.GROUPS
        ]
        book.rules[index].deeds = sum({1 << Do[deed.upper()] for deed in rule.do})
        cases += [_case(index, case) for case in rule.when]
    book.rule_count, book.case_count = len(settings.rules), len(cases)
    np.asarray(book.cases)[: len(cases)] = np.array(cases, Case.LAYOUT)
    return book


def _case(rule: int, case: coach.Case) -> tuple[Any, ...]:
    fields = dict(case, rule=rule, ball=case.ball and case.ball == "ours")
    return tuple(EITHER if fields[n] is None else fields[n] for n in Case.LAYOUT.names or ())

"""The size and shape that a stage takes with any number of teams.

A bracket is a row of slots. A tie's winner takes the better of its two slots and the loser the
other, so the row ends as the order of finish.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from game.career.competitions.pairings import (
    by_conference,
    by_turns,
    count_rounds,
    snake_turns,
)
from game.career.competitions.records import Divisions
from game.mods.schema.competitions import Competition, Stage

Slots = tuple[int, int]
PLAY_IN_TEAMS, PLAY_IN_PLACES = 4, 2


@dataclass(frozen=True)
class Shape:
    id: str
    stage: Stage
    teams: int
    left: int  # when it is over
    conferences: int = 1
    go_on: int = 0  # the teams of the next stage, if there is one

    @property
    def is_table(self) -> bool:
        return self.stage.kind in ("round_robin", "groups")

    @property
    def groups(self) -> int:
        """Each has two teams or more, and its winner goes on."""
        wanted = ceil(self.teams / self.stage.group_size) if self.stage.kind == "groups" else 1
        return min(wanted, self.teams // 2, self.go_on or wanted)

    @property
    def fields(self) -> list[int]:
        """How many teams are left before each round of a knock-out, and after the last."""
        fields = [self.left]
        while fields[0] < self.teams:
            fields.insert(0, min(2 * fields[0], self.teams))
        return fields

    @property
    def lengths(self) -> list[int]:
        """The most games of a tie in each round, a decider left aside."""
        if self.stage.kind == "play_in":
            return [1, 1]
        rounds, best_of = len(self.fields) - 1, self.stage.best_of
        if self.stage.kind == "series":
            return [*[best_of[0]] * rounds, *best_of][-rounds:]
        return [self.stage.legs] * rounds

    @property
    def match_days(self) -> int:
        if self.is_table:
            return count_rounds(ceil(self.teams / self.groups), self.stage.meetings, self.games)
        return sum(self.lengths)

    @property
    def games(self) -> int:
        return self.stage.games if self.stage.kind == "round_robin" else 0

    @property
    def crowns(self) -> bool:
        """Whether, as the last stage, it gives a champion."""
        return self.groups == 1 if self.is_table else self.left == 1


def shapes(competition: Competition, entrants: int, divisions: Divisions) -> list[Shape]:
    """A stage that too few teams are left for is passed over."""
    found: list[Shape] = []
    left, conferences = entrants, len({place[0] for place in divisions.values()})
    for key, stage in competition.stages.items():
        parts = max(conferences, 1) if stage.by_conference else 1
        teams = stage.teams or left
        if stage.kind == "play_in":
            teams -= teams % parts
            if not PLAY_IN_TEAMS * parts <= teams <= left:
                continue
            after = teams - (PLAY_IN_TEAMS - PLAY_IN_PLACES) * parts
        elif stage.kind in ("round_robin", "groups"):
            teams = after = min(teams, left)
        else:
            # Play-offs for 8 in a league of 6 are for 4, rather than for everybody.
            while teams > left and teams >= 4 and found and found[-1].is_table:
                teams //= 2
            teams, after = min(teams, left), stage.leaves
            if teams <= after:
                continue
        if teams >= 2:
            if found:
                found[-1] = replace(found[-1], go_on=teams)
            found.append(Shape(key, stage, teams, after, parts))
            left = after
    return found


def admitted(shape: Shape, order: Sequence[str], divisions: Divisions) -> list[str]:
    """Those who take part, best first."""
    if shape.conferences == 1:
        return list(order[: shape.teams])
    chosen = set(by_turns(by_conference(order, divisions).values())[: shape.teams])
    return [team for team in order if team in chosen]


def first_slots(shape: Shape, seeds: Sequence[str], divisions: Divisions) -> list[str]:
    """Dealing the conferences forth and back keeps them apart until each has one team left."""
    if shape.conferences == 1 or shape.stage.kind == "play_in":
        return list(seeds)
    queues = [members[::-1] for members in by_conference(seeds, divisions).values()]
    slots: list[str] = []
    turns = snake_turns(len(queues))
    while len(slots) < len(seeds):
        if queue := queues[next(turns)]:
            slots.append(queue.pop())
    return slots


def meetings(shape: Shape, number: int, seeds: Sequence[str], divisions: Divisions) -> list[Slots]:
    """The slots that meet in a round, counted from 0. The best seeds have the byes."""
    if shape.stage.kind == "play_in":
        pools = by_conference(seeds, divisions if shape.conferences > 1 else {}).values()
        lasts = [[seeds.index(team) for team in pool[-PLAY_IN_TEAMS:]] for pool in pools]
        pairs = [(1, 2)] if number else [(0, 1), (2, 3)]
        return [(last[a], last[b]) for last in lasts if len(last) > 3 for a, b in pairs]
    before, after = shape.fields[number : number + 2]
    ties = [(slot, 2 * after - 1 - slot) for slot in range(2 * after - before, after)]
    if shape.stage.third_place and after == 1 and shape.teams >= 4:
        ties.append((2, 3))
    return sorted(ties, key=lambda tie: _height(tie[0], after, shape.left))


def _height(slot: int, field: int, left: int) -> tuple[int, ...]:
    """Where a slot is drawn, so that ties whose winners meet are neighbours."""
    if field <= left:
        return (slot,)
    lower = slot >= field // 2
    return (*_height(field - 1 - slot if lower else slot, field // 2, left), lower)

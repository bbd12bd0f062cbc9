"""Gets teams and coaches ready for the compiled engine, under one league's rules and style."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from math import inf
from typing import Any

import numpy as np

from game.ai.almanac import Estimate
from game.ai.bench import Bench, open_book
from game.ai.chain import Chain
from game.ai.scouting import Scout
from game.engine.build import COLUMN, Machine
from game.engine.log import NOBODY, SEATS, Entry
from game.engine.state import MOST_EVENTS
from game.engine.tables import AVERAGE, Tables
from game.match.box import blank_boxes
from game.match.contest import Array, Club, Contest, Glance, Job, Position, run
from game.match.orders import Plan
from game.match.sheet import HUMAN, Fixture, Sheet
from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError, suggest
from game.mods.schema.states import MOST_OUTCOMES
from game.mods.schema.tactics import TEAM_GROUPS, Preset
from game.mods.schema.vocabulary import Rating
from game.world.people import POSITIONS, League, Player, Team

BEST_COACH = 20
OUT_OF_POSITION = 0.015  # points a possession that a player must gain to play a place away
A_MINUTE = 0.005  # in the same points: what a planned minute counts for in the depth chart
MUST_START = 1000.0
MOST_STEPS_OF_A_PASSAGE = 64
_MISFITS = [
    [(slot, OUT_OF_POSITION * abs(place - slot)) for slot in range(4, -1, -1)] for place in range(5)
]


@dataclass
class Entrant:
    """A team under one coach and plan."""

    players: list[Player]  # those dressed: in the order of `_depth_chart`
    club: Club
    scout: Scout
    rows: list[int]  # where each of `players` is in the scout's tables
    genetic: bool

    @cached_property
    def reports(self) -> Array:
        return self.scout.reports(self.rows)


@dataclass
class Venue:
    """The arguments of `contest.run`. Each thread needs one of its own."""

    tables: Tables
    book: Any
    clubs: Array
    reports: Array
    log: Array
    boxes: Array
    origin: Position = field(default_factory=Position.blank)
    contest: Contest = field(default_factory=Contest.blank)
    glances: Array = field(default_factory=lambda: Glance.array(MOST_STEPS_OF_A_PASSAGE))
    visits: Array = field(default_factory=lambda: np.zeros(MOST_OUTCOMES + 1, np.int64))

    def run(self, jobs: Array, keep_logs: bool = False) -> int:
        return run(
            self.tables, self.book, self.clubs, self.reports, jobs, self.origin, self.contest,
            self.log, keep_logs, self.boxes, self.glances, self.visits,
        )  # fmt: skip

    def do(self, task: int, **fields: int) -> Job:
        jobs = Job.array(1)
        for name, value in {"task": task, **fields}.items():
            jobs[name] = value
        self.run(jobs)
        job: Job = jobs[0]
        return job


class Competition:
    def __init__(self, config: Config, league: League) -> None:
        for kind, name, known in (
            (_("rule book"), league.rules, config.rules), (_("style"), league.style, config.styles),
        ):  # fmt: skip
            if name not in known:
                cause = _("There is no {kind} called '{name}'.").format(kind=kind, name=name)
                raise BadInputError(f"{cause} {suggest(name, known)}")
        self.config = config
        self.machine = Machine(config, league.rules, league.own_style or league.style)
        self.book, self.chain = open_book(self.machine), Chain(self.machine)
        self.entrants: list[Entrant] = []
        self._bench = cache(self._instruct)
        self._entered: dict[tuple[Any, ...], tuple[int, Team]] = {}

    def enter(self, fixture: Fixture, side: int, seating: Sequence[str] = ()) -> int:
        """The place in `entrants` of one side of a fixture. A match under way has a `seating`."""
        team = fixture.teams[side]
        key = id(team), fixture.coaches[side], repr(fixture.plans[side]), fixture.play_off, *seating
        if key not in self._entered:
            self._entered[key] = len(self.entrants), team  # keeping the team keeps its id unique
            self.entrants.append(self._entrant(fixture, side, seating))
        return self._entered[key][0]

    def sheet(self, fixture: Fixture, seed: int, places: Sequence[int]) -> Sheet:
        players = {
            side * SEATS + seat: player
            for side, place in enumerate(places)
            for seat, player in enumerate(self.entrants[place].players)
        }
        return Sheet(fixture, self.machine.rules, seed, players)

    def line_up(self, scouted: bool) -> tuple[Array, Array]:
        """The entrants' clubs and scouting reports. Only a genetic coach reads the reports."""
        clubs = Club.array(len(self.entrants))
        for index, entrant in enumerate(self.entrants):
            clubs[index] = entrant.club
        read = self.entrants if scouted else self.entrants[:1]
        clubs["bench"]["reports"][: len(read)] = range(len(read))
        return clubs, np.stack([entrant.reports for entrant in read])

    def venue(self, clubs: Array, reports: Array, events: int = 0) -> Venue:
        tables, log = Tables.clone(self.machine.tables), Entry.array(MOST_EVENTS + events)
        return Venue(tables, self.book, clubs, reports, log, blank_boxes(self.machine.rules, 0))

    def _entrant(self, fixture: Fixture, side: int, seating: Sequence[str]) -> Entrant:
        team, coach = fixture.teams[side], fixture.coaches[side]
        scout = Scout(self.chain, self.ratings(team))
        club = Club.blank()
        rows = self.prepare(club, fixture, side, scout, seating)
        genetic = coach is None or isinstance(coach, int)
        return Entrant([team.players[row] for row in rows], club, scout, rows, genetic)

    def ratings(self, team: Team) -> Array:
        if len(team.players) < 5:
            raise BadInputError(_("{team} have fewer than five players.").format(team=team.name))
        return self.machine.ratings((player.ratings, player.height) for player in team.players)

    def prepare(
        self,
        club: Club,
        fixture: Fixture,
        side: int,
        scout: Scout | Estimate,
        seating: Sequence[str] = (),
    ) -> list[int]:
        """Fills in a blank `club`, and gives the rows of the roster that dress, by seat."""
        team, coach, plan = fixture.teams[side], fixture.coaches[side], fixture.plans[side]
        ratings, squad, bench = scout.ratings, club.squad, club.bench
        coach = team.manager.coaching if coach is None else coach
        club.bench = self._bench(coach, plan.preset, plan.switched_off)
        places = [POSITIONS.index(player.position) for player in team.players]
        rows = [[player.id for player in team.players].index(seated) for seated in seating]
        habitual = _habitual_minutes(team, scout.quality)
        merit = scout.quality if habitual is None else A_MINUTE * habitual
        rows = rows or _depth_chart(team, plan, merit, places)[: self.machine.rules.dressed]
        sizes = places + 0.01 * ratings[:, COLUMN[Rating.HEIGHT]]
        self.machine.seat(squad, ratings[rows], sizes[rows], scout.threat[rows])
        squad.cohesion, squad.psychology = team.cohesion, team.manager.psychology
        support = team.fan_base + team.fan_aggression - 2 * AVERAGE
        squad.crowd = max(1 + self.config.match.minds.crowd * support, 0)
        bench.summary = scout.summary(rows)
        players = [team.players[row] for row in rows]
        usual = self._by_rank(merit[rows]) if habitual is None else self._filled(habitual[rows])
        bench.shares[: len(rows)] = self._shares(players, usual, plan, fixture.play_off)
        return rows

    def _instruct(self, coach: int | str, preset: str, switched_off: frozenset[str]) -> Bench:
        bench = Bench.blank()
        search, presets = self.config.coach.search, self.config.tactics.presets
        if isinstance(coach, int):
            ability = (min(max(coach, 1), BEST_COACH) - 1) / (BEST_COACH - 1)
            quickest = search.fastest_review / search.slowest_review
            bench.interval = round(search.slowest_review * quickest**ability, 1)
        elif coach != HUMAN and coach not in presets:
            cause = _("There is no preset called '{name}'.").format(name=coach)
            raise BadInputError(f"{cause} {suggest(coach, presets)}")
        name = coach if isinstance(coach, str) and coach != HUMAN else preset
        self.adopt(bench, presets.get(name, presets["balanced"]))
        bench.follows_preset = True
        rules = enumerate(self.config.coach.rules)
        bench.switched_off = sum(1 << index for index, rule in rules if rule in switched_off)
        return bench

    def adopt(self, bench: Bench, preset: Preset) -> None:
        """Gives a bench the preset's team orders, and what `arrange` needs for the five."""
        orders = self.config.tactics.defaults | preset.orders
        bench.chosen.team[:] = [self.machine.option(group, orders[group]) for group in TEAM_GROUPS]
        bench.chosen.target = bench.chosen.shooter = bench.chosen.foul = NOBODY
        for group, names, row in (
            ("role", preset.roles, bench.roles),
            ("intensity", preset.intensities, bench.intensities),
        ):  # fmt: skip
            five = [*names, *[orders[group]] * 5][:5]
            row[:] = [self.machine.option(group, name) for name in five]
        bench.leaders = preset.leaders

    def _by_rank(self, quality: Array) -> Array:
        """Minutes shared out in the league's way."""
        order = np.lexsort((-quality.round(7), np.arange(len(quality)) // 5))
        usual = np.zeros(len(quality))
        usual[order] = [*self.machine.style.minutes, *[0] * SEATS][: len(quality)]
        if np.count_nonzero(usual) < 5:
            usual[:5] = 1
        return usual

    def _filled(self, minutes: Array) -> Array:
        """What the absent would have played goes mostly to those with time to spare."""
        clock = self.machine.rules.clock
        length = clock.periods * clock.period_seconds / 60
        room = np.sqrt(minutes) * np.maximum(length - minutes, 1)
        return np.asarray(minutes + max(5 * length - minutes.sum(), 0) * room / room.sum())

    def _shares(self, players: list[Player], usual: Array, plan: Plan, play_off: bool) -> Array:
        """The part of the match that each is to play: the plan's minutes, else the usual."""
        usual **= self.config.coach.rotation.play_off if play_off else 1
        if not plan.minutes:
            return np.asarray((usual * 5 / usual.sum()).round(6))
        clock = self.machine.rules.clock
        minutes = np.array([plan.minutes.get(player.id, np.nan) for player in players], float)
        shares = np.clip(minutes * 60 / (clock.periods * clock.period_seconds), 0, 1)
        free = np.isnan(shares)
        shares[free] = usual[free] * max(5 - np.nansum(shares), 0) / max(usual[free].sum(), 1e-9)
        return np.asarray(shares.round(6))


def _habitual_minutes(team: Team, quality: Array) -> Array | None:
    """For a squad with a rotation of its own. A newcomer gets the minutes of his equal in it."""
    planned = [player.minutes for player in team.players]
    if len(planned) - planned.count(0) < 5:
        return None
    minutes = np.array(planned, float)
    new = minutes == 0
    better = (quality[~new] > quality[new, None]).sum(axis=1)
    minutes[new] = np.append(np.sort(minutes[~new])[::-1], 1)[better]
    return minutes


def _depth_chart(team: Team, plan: Plan, quality: Array, places: list[int]) -> list[int]:
    """Rows of the roster: the starters from smallest to biggest, a second five, then the rest."""
    ids = [player.id for player in team.players]
    ranked = np.argsort(-quality.round(7), kind="stable").tolist()
    named = [ids.index(player) for player in dict.fromkeys(plan.starters) if player in ids][:5]
    dressed = [row for row in ranked if ids[row] in plan.dressed or row in named]
    pool = dressed if plan.dressed and len(dressed) >= 5 else ranked
    starters = _best_five(named, pool, quality, places)
    bench = [row for row in pool if row not in starters]
    second = _best_five([], bench, quality, places)
    starters.sort(key=lambda row: (places[row], team.players[row].height))
    return starters + sorted(bench, key=lambda row: row not in second)


def _best_five(named: list[int], pool: list[int], quality: Array, places: list[int]) -> list[int]:
    """Weighs each man's quality against how far he would play from his position."""
    candidates, worth = [*named, *(row for row in pool if row not in named)], quality.tolist()
    # The best way to fill the first so many slots, going through them from small to big.
    totals, fives = [0.0] + [-inf] * 5, [0] * 6  # a five is a bit for each row
    for row in sorted(candidates, key=places.__getitem__):
        own = worth[row] + MUST_START * (row in named)
        for slot, misfit in _MISFITS[places[row]]:
            if (total := totals[slot] + own - misfit) > totals[slot + 1]:
                totals[slot + 1], fives[slot + 1] = total, fives[slot] | 1 << row
    five = fives[min(len(candidates), 5)]
    return [row for row in candidates if five >> row & 1]

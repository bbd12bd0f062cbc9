"""A match that is watched: played a little ahead of the picture, and rewound for each command.

`shown` is how many events the picture has begun. A command keeps those and the rest of their
step, drops the others, and takes effect at the first legal moment from there.
"""

import zlib
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from game.ai.coach import send_orders
from game.ai.rotation import arrange
from game.engine.checker import violations
from game.engine.log import SEATS, Entry
from game.engine.odds import weigh
from game.engine.state import MOST_EVENTS, Stage
from game.engine.timeouts import may_call_timeout, timeouts_left
from game.match.bulk import match_seeds
from game.match.checkpoint import Checkpoint, restore, write_checkpoint
from game.match.competition import MOST_STEPS_OF_A_PASSAGE, Competition, Venue
from game.match.contest import Array, Contest, Task
from game.match.events import Event, Script
from game.match.instructions import instruct, read_orders
from game.match.orders import Orders, Plan
from game.match.sheet import Fixture
from game.match.transcript import Viewer, read_event
from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError
from game.mods.schema.tactics import Preset

RECENT = 10  # passages that a command is likely to go back to


class Setup:
    """One version of the tables, with the two teams seated and `venue.contest` before the tip."""

    def __init__(
        self, config: Config, fixture: Fixture, seed: int, seating: Sequence[Sequence[str]]
    ) -> None:
        self.competition = competition = Competition(config, fixture.league)
        self.machine, self.viewer = competition.machine, Viewer(competition.machine)
        home, away = (competition.enter(fixture, side, seating[side]) for side in range(2))
        self.places = home, away
        self.sheet = competition.sheet(fixture, seed, self.places)
        self.venue = competition.venue(*competition.line_up(scouted=True))
        first = int(match_seeds(seed, 0, 1)[0])
        self.venue.do(Task.START, home=home, away=away, neutral=fixture.neutral, seed=first)

    def at(self, contest: Contest) -> Venue:
        """A venue that plays on from a copy of `contest`."""
        return replace(self.venue, contest=Contest.clone(contest))


@dataclass(frozen=True)
class Review:
    """The genetic coach has put his best gene to use."""

    side: int
    seconds: float
    best: float
    mean: float
    gains: list[float]  # by log.Changed


@dataclass
class Passage:
    """Play from one change of possession, dead ball or command to the next."""

    step: int
    event: int
    setup: Setup
    kept: Contest | bytes
    reviews: list[Review] = field(default_factory=list)  # made at its first step

    @property
    def start(self) -> Contest:
        if isinstance(self.kept, bytes):
            contest: Contest = np.frombuffer(bytearray(zlib.decompress(self.kept)), Contest.DTYPE)[
                0
            ]
            return contest
        return self.kept

    def checkpoint(self) -> Checkpoint:
        saved = write_checkpoint(self.setup.machine, self.start)
        return saved | {"events": self.event, "step": self.step}

    def shelve(self) -> None:
        """Hundreds of these make a match, and old ones are seldom read."""
        if not isinstance(self.kept, bytes):
            self.kept = zlib.compress(np.asarray(self.kept).tobytes(), 1)


class LiveMatch:
    def __init__(
        self,
        config: Config,
        fixture: Fixture,
        seed: int,
        seating: Sequence[Sequence[str]] = ((), ()),
    ) -> None:
        self._latest = Setup(config, fixture, seed, seating)
        self.sheet = self._latest.sheet
        self.events: list[Event] = []
        self.rules_in_force: list[list[int]] = []  # for each event and side, a bit for each rule
        self.revision = 0  # counts commands
        self.passages = [Passage(0, 0, self._latest, self._latest.venue.contest)]
        self._log = Entry.array(MOST_EVENTS)
        self._moment: tuple[tuple[int, int], Setup, Contest] | None = None
        self.look_ahead(0)

    @property
    def config(self) -> Config:
        return self._latest.machine.config

    @property
    def log(self) -> Array:
        return self._log[: len(self.events)]

    @property
    def finished(self) -> bool:
        return bool(self.passages[-1].start.position.match.stage == Stage.OVER)

    def look_ahead(self, index: int) -> None:
        """Plays on to the change of possession or dead ball after event `index`."""
        while len(self.events) <= index + 1 and not self.finished:
            while self._play_passage():
                pass

    def finish(self) -> None:
        self.look_ahead(MOST_EVENTS)

    def _play_passage(self) -> bool:
        """The last passage is always the one still to play. True: the same attack goes on."""
        passage = self.passages[-1]
        before = passage.start.position.match
        if passage.setup is not self._latest and before.stage in (Stage.DEAD, Stage.BREAK):
            self._carry_over(passage)
        venue = passage.setup.at(passage.start)
        steps = int(venue.do(Task.CONTINUE, steps=MOST_STEPS_OF_A_PASSAGE).steps)
        self._transcribe(passage, venue, steps)
        after = venue.contest.position
        passage.reviews = [
            Review(side, float(before.now), float(new.best), float(new.average), new.gains.tolist())
            for side, (old, new) in enumerate(
                zip(passage.start.position.benches, after.benches, strict=True)
            )
            if new.reviews != old.reviews
        ]
        self.passages.append(
            Passage(passage.step + steps, len(self.events), passage.setup, venue.contest)
        )
        if len(self.passages) > RECENT:
            self.passages[-RECENT].shelve()
        return bool(after.match.stage == Stage.LIVE and after.match.attack == before.attack)

    def _transcribe(self, passage: Passage, venue: Venue, steps: int) -> None:
        ends, rules = (venue.glances[name][:steps].tolist() for name in ("events", "rules"))
        entries = venue.log[: ends[-1]]
        self._log[passage.event : passage.event + len(entries)] = entries
        rows = entries.tolist()
        for index, (first, end) in enumerate(zip([0, *ends], ends, strict=False)):
            if end > first:
                view = passage.setup.viewer.view(venue.glances, index)
                for row in rows[first:end]:
                    before = self.events[-1] if self.events else None
                    self.events.append(read_event(row, before, passage.step + index, view))
                    self.rules_in_force.append(rules[index])

    def _carry_over(self, passage: Passage) -> None:
        venue = self._latest.at(self._latest.venue.contest)
        saved = write_checkpoint(passage.setup.machine, passage.start)
        restore(self._latest.machine, venue.tables, venue.contest, saved, passage.start)
        passage.setup, passage.kept = self._latest, venue.contest

    def _steps_kept(self, shown: int) -> int:
        shown = min(shown, len(self.events))
        return max(self.events[shown - 1].step + 1 if shown else 0, self.passages[0].step)

    def _passage_at(self, step: int) -> int:
        return bisect_right(self.passages, step, key=lambda passage: passage.step) - 1

    def moment(self, shown: int) -> tuple[Setup, Contest]:
        """The state that a command would start from. It is shared: copy it to change it."""
        step = self._steps_kept(shown)
        if self._moment is None or self._moment[0] != (step, self.revision):
            passage = self.passages[self._passage_at(step)]
            venue = passage.setup.at(passage.start)
            venue.do(Task.CONTINUE, steps=step - passage.step)
            self._moment = (step, self.revision), passage.setup, venue.contest
        return self._moment[1:]

    def _branch(self, shown: int, setup: Setup, contest: Contest) -> None:
        """Makes `contest`, changed from the moment at `shown`, the future."""
        step = self._steps_kept(shown)
        kept = bisect_right(self.events, step - 1, key=lambda event: event.step)
        del self.events[kept:], self.rules_in_force[kept:]
        self.passages = [passage for passage in self.passages if passage.step < step]
        self.passages.append(Passage(step, kept, setup, contest))
        self.revision += 1
        self.look_ahead(kept - 1 if kept else 0)

    def with_orders(self, side: int, orders: Orders, shown: int) -> tuple[Setup, Contest]:
        """The state that `give_orders` would lead to."""
        setup, contest = self.moment(shown)
        contest = Contest.clone(contest)
        position, venue = contest.position, setup.venue
        instruct(setup.machine, position, side, orders)
        send_orders(venue.tables, venue.book, position.match, position.benches[side], side)
        return setup, contest

    def give_orders(self, side: int, orders: Orders, shown: int) -> None:
        """Substitutions wait for a legal dead ball; the rest applies from the next step."""
        self._branch(shown, *self.with_orders(side, orders, shown))

    def call_timeout(self, side: int, shown: int, advance: bool = True) -> bool:
        """False: the team has none left. It is granted at the first legal moment."""
        setup, contest = self.moment(shown)
        if timeouts_left(setup.venue.tables, contest.position.match, side) <= 0:
            return False
        contest = Contest.clone(contest)
        team = contest.position.match.sides[side]
        team.wants_timeout, team.advance = True, advance
        self._branch(shown, setup, contest)
        return True

    def switch_rule(self, side: int, name: str, on: bool, shown: int) -> None:
        setup, contest = self.moment(shown)
        contest, rules = Contest.clone(contest), list(setup.machine.config.coach.rules)
        if name in rules:
            bench, bit = contest.position.benches[side], 1 << rules.index(name)
            bench.switched_off = bench.switched_off & ~bit if on else bench.switched_off | bit
            contest.position.match.news = True
            self._branch(shown, setup, contest)

    def reload(self, config: Config, shown: int) -> None:
        """New tables from the next dead ball. The rule book stays as it is for this match."""
        fixture = self.sheet.fixture
        rules = {**config.rules, fixture.league.rules: self.sheet.rules}
        config = config.model_copy(update={"rules": rules})
        self._latest = Setup(config, fixture, self.sheet.seed, _seating(self))
        self._branch(shown, *self.moment(shown))

    def orders(self, side: int, shown: int) -> Orders:
        """Those in force, with any substitutions that are waiting."""
        setup, contest = self.moment(shown)
        position = contest.position
        orders = read_orders(setup.machine, position.match.sides[side].wanted)
        if position.match.stage == Stage.BREAK:  # what a rule called for the buzzer is over
            own = read_orders(setup.machine, position.benches[side].chosen)
            return replace(orders, play=own.play)
        return orders

    def preset(self, side: int, preset: Preset, shown: int, base: Orders | None = None) -> Orders:
        """A preset's orders for the five as they stand, or for the five of `base`."""
        setup, contest = self.with_orders(side, base or self.orders(side, shown), shown)
        bench = contest.position.benches[side]
        setup.competition.adopt(bench, preset)
        arrange(setup.venue.tables, contest.position.match, bench, side)
        return read_orders(setup.machine, bench.chosen)

    def plan(self, side: int) -> Plan:
        """The side's plan with its blanks filled in."""
        entrant = self._latest.competition.entrants[self._latest.places[side]]
        ids, clock = tuple(player.id for player in entrant.players), self.sheet.rules.clock
        minutes = entrant.club.bench.shares * clock.periods * clock.period_seconds / 60
        planned = dict(zip(ids, minutes.tolist(), strict=False))
        return replace(
            self.sheet.fixture.plans[side], dressed=ids, starters=ids[:5], minutes=planned
        )

    def may_call_timeout(self, side: int, shown: int) -> bool:
        """Whether it would be granted at once."""
        setup, contest = self.moment(shown)
        return bool(may_call_timeout(setup.venue.tables, contest.position.match, side))

    def switched_off(self, side: int) -> frozenset[str]:
        passage = self.passages[-1]
        off = int(passage.start.position.benches[side].switched_off)
        rules = enumerate(passage.setup.machine.config.coach.rules)
        return frozenset(name for bit, name in rules if off >> bit & 1)

    def odds(self, shown: int) -> list[tuple[str, float]]:
        """The chance of each outcome of the next state; nothing while the ball is dead."""
        setup, contest = self.moment(shown)
        m = Contest.clone(contest).position.match
        if m.stage != Stage.LIVE:
            return []
        weigh(setup.venue.tables, m)
        names = list(setup.machine.config.states.values())[m.state].outcomes
        weights = np.diff(m.odds[: len(names)], prepend=0)
        return list(zip(names, (weights / weights.sum()).tolist(), strict=True))

    def checkpoint(self, shown: int) -> Checkpoint:
        """The last dead ball. Its `events` says how many of the events lead up to it."""
        earlier = self.passages[: self._passage_at(self._steps_kept(shown)) + 1]
        dead = (p for p in reversed(earlier) if p.start.position.match.stage != Stage.LIVE)
        return next(dead).checkpoint()

    def next_checkpoint(self, shown: int) -> Checkpoint | None:
        """The dead ball that play will come to if nobody steps in. None: the final buzzer."""
        index = self._passage_at(self._steps_kept(shown)) + 1
        while index < len(self.passages) or not self.finished:
            if index == len(self.passages):
                self.look_ahead(len(self.events))
            passage, index = self.passages[index], index + 1
            if passage.start.position.match.stage not in (Stage.LIVE, Stage.OVER):
                return passage.checkpoint()
        return None

    @classmethod
    def resume(cls, config: Config, script: Script, checkpoint: Checkpoint) -> Self:
        """Goes on from a checkpoint of the match that `script` holds the start of."""
        sheet = script.sheet
        rules = {**config.rules, sheet.fixture.league.rules: sheet.rules}
        live = cls(
            config.model_copy(update={"rules": rules}), sheet.fixture, sheet.seed, _seating(script)
        )
        venue = live._latest.at(live._latest.venue.contest)
        try:
            restore(live._latest.machine, venue.tables, venue.contest, checkpoint)
            kept, step = int(checkpoint["events"]), int(checkpoint["step"])
            live._log[:kept] = script.log[:kept]
            # Compiled code checks no bounds, so it must never be given an impossible state.
            if broken := violations(venue.tables, venue.contest.position.match):
                raise ValueError(broken)
        except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
            raise BadInputError(_("This match is damaged and cannot be resumed.")) from error
        live.events[:] = script.events[:kept]
        live.rules_in_force[:] = [[0, 0]] * kept
        live.passages = [Passage(step, kept, live._latest, venue.contest)]
        live.revision += 1
        live.look_ahead(kept)
        return live


def _seating(script: Script) -> list[list[str]]:
    players = sorted(script.sheet.players.items())
    return [[player.id for n, player in players if n // SEATS == side] for side in range(2)]

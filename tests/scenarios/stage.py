"""Stages one situation from a scenario file on the real engine. README.md has the format."""

from dataclasses import replace

import numpy as np

from game.engine.checker import violations
from game.engine.fouls import in_penalty
from game.engine.log import SEATS, Detail, Kind
from game.engine.odds import weigh
from game.engine.state import Restart, Stage
from game.engine.tables import EMPTY_SEAT, Tables
from game.engine.timeouts import may_call_timeout, timeouts_left
from game.match.contest import Task
from game.match.instructions import instruct, read_orders
from game.match.stats import seconds_played
from game.mods.schema.vocabulary import Rating, Shown

SIDES = ("home", "away")
LONG_AGO = -1000.0
# Metres from the basket, for a live ball and for a dead one.
LIVE = {"rim": 0.8, "elbow": 4.5, "frontcourt": 8.5, "backcourt": 22.0}
DEAD = {"front_sideline": 7.0, "back_sideline": 20.0, "baseline": 25.0, "line": 4.5}
KEPT = ("clock", "shot_clock", "now", "ball_u", "ball_v")


def number(label):
    return "ha".index(label[0]) * SEATS + int(label[1:]) - 1


def label(player):
    return None if player < 0 else f"{'ha'[player // SEATS]}{player % SEATS + 1}"


def agrees(found, wanted):
    if isinstance(wanted, dict) and wanted.keys() <= {"least", "most"}:
        return wanted.get("least", -np.inf) <= found <= wanted.get("most", np.inf)
    if isinstance(wanted, dict) and "any" in wanted:
        return any(agrees(found, option) for option in wanted["any"])
    if isinstance(wanted, dict):
        return all(agrees(found[key], value) for key, value in wanted.items())
    return found == wanted


class Scene:
    def __init__(self, setup, seed, coached):
        self.setup, self.machine = setup, setup.machine
        self.venue = replace(setup.at(setup.venue.contest), tables=Tables.clone(setup.venue.tables))
        self.t, self.position = self.venue.tables, self.venue.contest.position
        self.m, self.events, self.odds = self.position.match, [], None
        self.m.seed = self.m.dice.counter = seed
        for bench in self.position.benches:
            bench.switched_off = 0 if coached else 2 ** len(self.machine.config.coach.rules) - 1

    def step(self):
        count = self.venue.do(Task.CONTINUE, steps=1).events
        assert not violations(self.t, self.m)
        new = [
            {
                "kind": Kind(e.kind).name.lower(),
                "detail": Detail(e.detail).name.lower(),
                "shown": list(Shown)[e.shown].value,
                "side": SIDES[e.side] if e.side >= 0 else None,
                "player": label(int(e.player)),
                "other": label(int(e.other)),
                "value": int(e.value),
                "made": bool(e.made),
                "period": int(e.period),
                "clock": int(e.clock) / 10,
            }
            for e in self.venue.log[:count]
        ]
        self.events += new
        return new

    def _reach(self, *stages):
        while self.m.stage not in (*stages, Stage.OVER):
            self.step()

    # ---- The verbs of a scenario

    def given(self, facts):
        m, facts = self.m, dict(facts)
        if m.period == 0:
            self._reach(Stage.LIVE)
            self.events.clear()
            facts = {"period": 1, "clock": 500, "ball": "home", "at": "frontcourt"} | facts
            facts = {"period_timeouts": [1, 1], "shot_clock": 24} | facts
        for key in ("period", "clock", "shot_clock", "free_throws"):
            setattr(m, key, facts.pop(key, getattr(m, key)))
        for key in ("fouls", "energy", "load"):
            for player, value in facts.pop(key, {}).items():
                m[key][number(player)] = value
        for why in ("injured", "ejected", "fouled_out"):
            for player in facts.pop(why, ()):
                m.out[number(player)] = Detail[why.upper()]
        for side, positions in enumerate(facts.pop("injured_positions", ())):
            for n, player in self.setup.sheet.players.items():
                if n // SEATS == side and player.position in positions:
                    m.out[n] = Detail.INJURED
        if "arrow" in facts:
            m.arrow = SIDES.index(facts.pop("arrow"))
        if "ball" in facts:
            self._place_ball(SIDES.index(facts.pop("ball")), facts.pop("at"))
        m.handler = facts.pop("handler", m.handler + 1) - 1
        for key, pair in facts.items():
            assert key in m.sides.dtype.names, f"unknown fact {key}"
            m.sides[key] = pair
        self._catch_up()

    def _place_ball(self, side, place):
        m = self.m
        m.attack, m.handler, m.passer, m.backcourt = side, 0, -1, 0
        m.ball_u, m.ball_v = (LIVE | DEAD)[place], 0
        m.u[:], m.v[:], m.placed_at[:] = m.ball_u, 0, LONG_AGO
        m.stage, m.clock_runs = Stage.LIVE if place in LIVE else Stage.DEAD, False
        m.restart = Restart.BASELINE if place == "baseline" else Restart.SPOT
        m.sides["may_substitute"] = place in DEAD and place != "baseline"
        m.sides["had_timeout"] = False
        m.state = self.t.restarts.backcourt if place == "backcourt" else self.t.restarts.frontcourt

    def _catch_up(self):
        """As if the match had got here by itself, with everyone having had his minutes."""
        m = self.m
        m.now = m.tired_at = seconds_played(self.machine.rules.clock, int(m.period), float(m.clock))
        shares = np.minimum(self.position.benches["shares"].ravel(), 1)
        m.played[:], m.swapped_at[:] = shares * m.now, LONG_AGO
        m.news = m.stale = True

    def force(self, key, by=None):
        """Makes `state.outcome` the next thing to be drawn, and `by` the player it picks."""
        m, t, state = self.m, self.t, key.partition(".")[0]
        self._reach(Stage.LIVE, Stage.FREE_THROWS)
        m.state = self.machine.states[state]
        weights, picks = t.weight.copy(), t.players["picks"].copy()
        for index, other in enumerate(self.machine.keys):
            if other.startswith(f"{state}.") and other != key:
                t.weight[index] = 0
        if by:
            t.players["picks"][number(by)] *= 1e12
        m.stale = True
        self.step()
        assert self.machine.keys[m.outcome] == key and m.outcome >= 0, f"{key} was not drawn"
        t.weight[:], t.players["picks"], m.stale = weights, picks, True

    def until(self, pattern):
        while self.m.stage != Stage.OVER:
            if any(agrees(event, pattern) for event in self.step()):
                return

    def call_timeout(self, side, advance=True):
        team = self.m.sides[SIDES.index(side)]
        team.wants_timeout, team.advance = True, advance

    def switch_off(self, rule):
        bit = 1 << list(self.machine.config.coach.rules).index(rule)
        self.position.benches["switched_off"] |= bit

    def order(self, side, swap=None, foul=None, switch=(), **team):
        orders = read_orders(self.machine, self.m.sides[SIDES.index(side)].wanted)
        swaps = {number(off): number(on) for off, on in (swap or {}).items()}
        five = tuple(replace(d, player=swaps.get(d.player, d.player)) for d in orders.five)
        marks = {a - 1: b - 1 for a, b in (switch, switch[::-1])} if switch else {}
        five = tuple(replace(d, marks=marks.get(d.marks, d.marks)) for d in five)
        play = replace(orders.play, foul=foul and number(foul))
        new = replace(orders, five=five, play=play, **team)
        instruct(self.machine, self.position, SIDES.index(side), new)

    def chance(self, key, now=None):
        """Takes an outcome's chance; `now` says how it compares with the last one taken."""
        m, t, (state, _, outcome) = self.m, self.t, key.partition(".")
        self._reach(Stage.LIVE)
        for _ in range(2):  # orders reach the court a step after they are given
            m.state, m.news = t.restarts.frontcourt, True
            kept = {name: m[name].copy() for name in KEPT}
            self.force("half_court.read")
            for name, value in kept.items():
                m[name] = value
        m.state = self.machine.states[state]
        weigh(t, m)
        names = list(self.machine.config.states[state].outcomes)
        weights = np.diff(m.odds[: len(names)], prepend=0)
        before, self.odds = self.odds, weights[names.index(outcome)] / weights.sum()
        if now:
            found = "higher" if self.odds > 1.02 * before else "same"
            assert now == ("lower" if self.odds < 0.98 * before else found), (before, self.odds)

    def facts(self):
        m, t = self.m, self.t
        both = [self._team_facts(side) for side in range(2)]
        return {
            "ball": SIDES[m.attack],
            "in_front_court": bool(m.ball_u < t.hoop_x),
            "arrow_is_with_the_defence": bool(m.arrow != m.attack),
            "over": bool(m.stage == Stage.OVER),
            "period": int(m.period),
            **{key: round(float(m[key]), 1) for key in ("clock", "shot_clock", "clock_runs")},
            **{key: [team[key] for team in both] for key in both[0]},
            **dict(zip(SIDES, both, strict=True)),
        }

    def _team_facts(self, side):
        m, t, team = self.m, self.t, self.m.sides[side]
        numbers = [int(p) for p in team.orders.five["player"] if p % SEATS != EMPTY_SEAT]
        five = [self.setup.sheet.players[n] for n in numbers]
        orders, holder = read_orders(self.machine, team.orders), team.orders.five[m.handler].player
        handling = {n: p.ratings[Rating.BALL_HANDLING] for n, p in zip(numbers, five, strict=True)}
        return {
            "team_fouls": int(team.team_fouls),
            "in_penalty": bool(in_penalty(t, m, side)),
            "timeouts": int(timeouts_left(t, m, side)),
            "may_call_timeout": bool(may_call_timeout(t, m, side)),
            "may_substitute": bool(team.may_substitute and m.stage == Stage.DEAD),
            "on_court": len(five),
            "starters": sum(n % SEATS < 5 for n in numbers),
            "centres": sum(player.position == "C" for player in five),
            "best_handler_has_it": handling.get(holder) == max(handling.values(), default=0),
            "careful": bool(team.orders.careful),
            **{group: getattr(orders, group) for group in ("fouls", "attention")},
        }

    def expect(self, wanted):
        facts = self.facts()
        assert agrees(facts, wanted), f"expected {wanted}, found { {k: facts[k] for k in wanted} }"

    def saw(self, patterns):
        rest = iter(self.events)
        for pattern in patterns:
            assert any(agrees(event, pattern) for event in rest), f"no {pattern} in {self.story()}"

    def never(self, pattern):
        assert not any(agrees(e, pattern) for e in self.events), f"{pattern} in {self.story()}"

    def story(self):
        keys = ("clock", "kind", "side", "player", "detail", "value")
        return "; ".join(" ".join(str(event[key]) for key in keys) for event in self.events[-40:])

    def act(self, line):
        (verb, argument), *more = line.items()
        getattr(self, verb)(argument, **dict(more))

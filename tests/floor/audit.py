"""Checks a picture against its events, from the frames alone."""

import random
from collections import Counter, defaultdict, deque
from dataclasses import replace
from math import dist, hypot

from game.engine.log import SEATS, Detail, Kind, attack_sign
from game.floor.agenda import is_shot
from game.floor.frame import FRAMES_PER_SECOND
from game.floor.showing import Showing

FASTEST_PLAYER, FASTEST_BALL = 9.5, 22
ON_THE_SPOT, WITHIN_REACH = 0.5, 1.5
STUCK_SECONDS, STALLED_SECONDS = 15, 25
STEPPING_IN = 1.5  # seconds that an inbounder has to get on court


def random_orders(live, side, shown, dice):
    tactics, orders = live.config.tactics, live.orders(side, shown)
    groups = ("pace", "boards", "defence", "set", "attention")
    marks = dice.sample(range(5), 5)
    five = tuple(
        replace(
            player,
            marks=slot,
            role=dice.choice(list(tactics.role)),
            intensity=dice.choice(list(tactics.intensity)),
        )
        for player, slot in zip(orders.five, marks, strict=True)
    )
    fouls = "at_once" if dice.random() < 0.05 else "none"
    chosen = {group: dice.choice(list(getattr(tactics, group))) for group in groups}
    return replace(orders, five=five, fouls=fouls, **chosen)


def watch(live, config, seconds=None, meddle=False, start=0):
    """The frames of a match. A meddler gives orders or calls a timeout every half minute or so."""
    showing, dice = Showing(live, config), random.Random(live.sheet.seed)
    if start:
        showing.seek(start)
    while not showing.over and (seconds is None or showing.frame.t < seconds):
        if meddle and dice.random() < 1 / (30 * FRAMES_PER_SECOND):
            side = dice.randrange(2)
            if dice.random() < 0.1:
                live.call_timeout(side, showing.begun)
            else:
                live.give_orders(
                    side, random_orders(live, side, showing.begun, dice), showing.begun
                )
            showing.replan()
        yield showing.tick()


class Audit:
    def __init__(self):
        self.checked, self.faults = Counter(), defaultdict(list)
        self.most = defaultdict(float)
        self.seconds = Counter()
        self.waits = Counter()  # seconds that the clock stood with the ball in play, by event

    def read(self, script, frames):
        self.script, self.court = script, script.sheet.rules.court
        self.recent = deque(maxlen=5 * FRAMES_PER_SECOND)
        self.anchors, self.over_half, self.live_since, self.progress = {}, None, 0, None
        for frame in frames:
            self.frame = frame
            self.at = {f.player: (f.x, f.y) for f in (*frame.players, *frame.others)}
            del self.at[None]
            self.recent.append((frame, self.at))
            if len(self.recent) > 1:
                self._step(*self.recent[-2])
        return self

    def check(self, what, fine, note=""):
        self.checked[what] += 1
        if not fine:
            frame = self.frame
            where = f"seed {self.script.sheet.seed} t {frame.t:.2f} event {frame.reached}"
            self.faults[what].append(f"{where} {note}")

    def _step(self, last, was):
        frame, step = self.frame, 1 / FRAMES_PER_SECOND
        running = frame.clock < last.clock
        self.seconds["picture"] += step
        self.seconds["clock"] += step * running
        if frame.live and not running and frame.reached < len(self.script.events):
            event = self.script.events[frame.reached]
            self.waits[f"{event.kind.name.lower()} {event.shown}"] += step
        player = max([dist(place, was[number]) for number, place in self.at.items()]) / step
        ball = dist(frame.ball, last.ball) / step
        self.most["player speed"] = max(self.most["player speed"], player)
        self.most["ball speed"] = max(self.most["ball speed"], ball)
        self.check("player speed", player <= FASTEST_PLAYER, round(player, 1))
        self.check("ball speed", ball <= FASTEST_BALL, round(ball, 1))
        if self.progress is None or frame.reached > last.reached:
            self.progress = frame.t
        self.most["between events"] = max(self.most["between events"], frame.t - self.progress)
        self.check("stalled", frame.t - self.progress < STALLED_SECONDS)
        self._lines()
        for event in self.script.events[last.reached : frame.reached]:
            self._event(event)

    def _lines(self):
        frame, court = self.frame, self.court
        if not frame.live:
            self.anchors, self.over_half, self.live_since = {}, None, frame.t
            return
        x, y = court.length / 2, court.width / 2
        outside = [f.player for f in frame.players if abs(f.x) > x or abs(f.y) > y]
        self.check("ball handler out of bounds", frame.holder not in outside)
        if frame.t - self.live_since > STEPPING_IN:
            self.check("player out of bounds", not outside, outside)
        for figure in frame.players if round(frame.t * FRAMES_PER_SECOND) % 10 == 0 else ():
            place = (figure.x, figure.y)
            anchor, since = self.anchors.setdefault(figure.player, (place, frame.t))
            if dist(anchor, place) > 0.5:
                self.anchors[figure.player] = (place, frame.t)
            self.check("stuck", frame.t - since < STUCK_SECONDS, figure.player)
        if frame.holder is not None:
            side = frame.holder // SEATS
            end = attack_sign(side, frame.period, self.script.sheet.rules.clock.periods)
            depth = self.at[frame.holder][0] * end
            self.check("back over half court", depth > 0 or self.over_half != side)
            if min(depth, frame.ball[0] * end) > 0.2:
                self.over_half = side
            elif self.over_half != side:
                self.over_half = None

    def _closest(self, one, other, seconds):
        moments = list(self.recent)[-round(seconds * FRAMES_PER_SECOND) :]
        return min(dist(at[one], at[other]) for _, at in moments)

    def _event(self, event):
        spot, holder = (event.x, event.y), self.frame.holder
        if is_shot(event):
            self._shot(event)
        elif event.kind is Kind.PASS:
            threw = any(frame.holder == event.player for frame, _ in self.recent)
            gap = dist(self.at[event.other], spot)
            self.check(
                "pass", threw and holder == event.other and gap < WITHIN_REACH, round(gap, 2)
            )
        elif event.kind is Kind.REBOUND and event.player is not None:
            gap = dist(self.at[event.player], spot)
            self.check("rebound", holder == event.player and gap < WITHIN_REACH, round(gap, 2))
        elif event.kind is Kind.TURNOVER and event.other is not None:
            gap = dist(self.at[event.other], spot)
            if event.detail is not Detail.BAD_PASS:
                gap = self._closest(event.player, event.other, 2)
            self.check("steal", holder == event.other and gap < WITHIN_REACH, round(gap, 2))
        elif event.kind is Kind.FOUL and event.other is not None:
            gap = self._closest(
                event.player, event.other, 3 if event.detail is Detail.SHOOTING else 0.2
            )
            self.check("foul", gap < WITHIN_REACH, round(gap, 2))

    def _shot(self, event):
        shooter = event.player if event.kind is Kind.SHOT else event.other
        held = [(frame, at) for frame, at in self.recent if frame.holder is not None]
        frame, at = held[-1]
        gap = max(dist(place, (event.x, event.y)) for place in (at[shooter], frame.ball[:2]))
        end = attack_sign(shooter // SEATS, event.period, self.script.sheet.rules.clock.periods)
        x, y = at[shooter]
        beyond = (
            hypot(x - end * self.court.hoop_x, y) > self.court.arc or abs(y) > self.court.corner
        )
        fine = frame.holder == shooter and gap <= ON_THE_SPOT and beyond == (event.value > 2)
        self.check("shot", fine, f"{event.shown} {gap:.2f}")
        if event.kind is Kind.SHOT and not event.made and event.other is not None:
            gap = dist(at[shooter], at[event.other])
            self.check("block", gap < WITHIN_REACH, round(gap, 2))

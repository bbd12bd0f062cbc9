"""Takes the events in turn, runs the clock, and picks the act that shows each."""

from collections.abc import Callable

from game.engine.log import Kind
from game.floor.acts import dead_balls, passing, shooting
from game.floor.acts.common import Act, on_time, pause, whistle
from game.floor.agenda import BREAKS, breaking_side, coming, is_shot, next_play, read_cues
from game.floor.geometry import DT
from game.floor.lineups import take_stock
from game.floor.state import Floor, Phase
from game.floor.tasks.places import ThrowIn
from game.match.events import Event
from game.mods.schema.vocabulary import Shown

_Actor = Callable[[Floor, Event], Act]

_BY_KIND: dict[Kind, _Actor] = {
    Kind.ACTION: passing.dribble,
    Kind.PASS: passing.make_pass,
    Kind.TURNOVER: passing.turnover,
    Kind.FREE_THROW: shooting.free_throw,
    Kind.REBOUND: shooting.rebound,
    Kind.FOUL: dead_balls.foul,
    Kind.JUMP_BALL: dead_balls.jump_ball,
    Kind.INJURY: dead_balls.injury,
    Kind.ON: dead_balls.substitute,
    Kind.OFF: dead_balls.substitute,
    Kind.TIMEOUT: dead_balls.timeout,
    Kind.PERIOD_END: dead_balls.period_end,
}
_BY_SHOWN: dict[Shown, _Actor] = {
    Shown.TAKE_OUT: dead_balls.take_out,
    Shown.DEFLECTION: passing.deflection,
    Shown.LOOSE_BALL: passing.loose_ball,
}


class Director:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._act: Act | None = None
        self._interlude: Act | None = None  # dead time that belongs to no event

    @property
    def begun(self) -> int:
        """An event is begun once clock has been spent on it, or it has visibly started."""
        floor, event = self.floor, self.floor.event
        if self._act is None:
            return floor.index
        before = floor.script.events[max(floor.index - 1, 0)]
        # Until the ball is picked out of the net there is still time to stop play.
        spent = floor.clock < before.clock - DT / 2 and event.shown is not Shown.TAKE_OUT
        return floor.index + (floor.committed or spent)

    @property
    def over(self) -> bool:
        return next(coming(self.floor.script, self.floor.index), None) is None

    def replan(self) -> None:
        floor = self.floor
        if self._act and self.begun > floor.index:
            # Only what follows has changed; the cues that the act has used up stay gone.
            fresh = read_cues(floor)
            kept = floor.cues
            floor.cues = {
                w: cue for w, cue in fresh.items() if w in kept or cue.index > floor.index
            }
            after = next_play(floor.script, floor.index + 1)
            if after and floor.runs_to < floor.event.clock:
                floor.runs_to = after.clock
        elif self._act:
            self._act = None
            floor.errands = {w: job for w, job in floor.errands.items() if job.task is ThrowIn}
            floor.runs_to = floor.clock
        floor.changed = True

    def run_clock(self) -> None:
        floor = self.floor
        if floor.clock > floor.runs_to + DT / 4:
            floor.clock = max(floor.clock - DT, floor.runs_to - DT / 2, 0.0)
            if floor.clock <= DT / 2:
                floor.clock = 0.0
                floor.sounds.append("buzzer")
        else:
            floor.delay = max(floor.delay - DT, 0.0)

    def rest(self) -> bool:
        """Carry on with dead time, if there is any."""
        if self._interlude and next(self._interlude, True):
            self._interlude = None
        return self._interlude is not None

    def direct(self, stop_at: int = -1) -> None:
        """One frame's worth. Events that take no time share a frame, but a break has its own."""
        floor = self.floor
        while floor.index != stop_at and not self.rest() and not self.over:
            if self._act is None:
                self._act = self.begin()
            was_dead = floor.ball_is_dead
            if not next(self._act, True):
                return
            self._act, floor.committed = None, False
            floor.index += 1
            if floor.ball_is_dead:
                floor.clock = floor.runs_to = floor.event.clock
            if floor.event.kind in BREAKS:
                floor.errands.clear()
                self._interlude = dead_balls.huddle(floor)
                return
            if floor.ball_is_dead and not was_dead:
                self._interlude = pause(floor.plan.dead_balls.whistle)

    def begin(self) -> Act:
        floor = self.floor
        event = floor.event = floor.script.events[floor.index]
        if event.period != floor.period:
            floor.period, floor.clock = event.period, event.clock
        floor.runs_to = event.clock
        floor.delay *= event.shown is Shown.THROW_IN
        self._prepare(next_play(floor.script, floor.index))
        take_stock(floor)
        floor.cues, floor.breaking = read_cues(floor), breaking_side(floor)
        floor.changed = True
        if is_shot(event):
            return shooting.shoot(floor, event)
        actor = _BY_SHOWN.get(event.shown) or _BY_KIND.get(event.kind, on_time)
        return actor(floor, event)

    def _prepare(self, play: Event | None) -> None:
        """Look past the paperwork, so that people head for the restart meanwhile."""
        floor = self.floor
        if play is None or play.shown is Shown.THROW_IN:
            return
        floor.restart = None
        if play.shown is Shown.TAKE_OUT or play.kind is Kind.FREE_THROW:
            taker = floor.person(play.player)
            if floor.phase is Phase.LIVE or play.kind is Kind.FREE_THROW:
                whistle(floor)
            floor.errands = {w: j for w, j in floor.errands.items() if j.task is not ThrowIn}
            floor.restart = play
            floor.give_ball_to(taker.side)
            floor.enter(Phase.FREE_THROW if play.kind is Kind.FREE_THROW else Phase.THROW_IN)
            floor.over_half = play.x * floor.end > 0
            floor.delay = 2.0 * floor.ball_is_dead
        elif play.kind in (Kind.ACTION, Kind.PASS) or is_shot(play):
            floor.ball_is_dead = False
            floor.give_ball_to(play.attack)
            floor.enter(Phase.LIVE)

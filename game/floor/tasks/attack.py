"""Tasks of attackers without the ball."""

from cmath import phase, rect

from game.floor.geometry import clamp, cross, dot, limit, ramp, side_of, toward, unit
from game.floor.machine import Message, Task
from game.floor.state import Phase

_NO_RANGE = 0.46
_POST_RANGE = 5.0  # metres from the ring within which a spot is played as a post


def round_the_arc(hoop: complex, start: complex, goal: complex) -> complex:
    """Where to aim so as to go round the defence, unless the goal is right across the floor."""
    here, there = start - hoop, goal - hoop
    angle = phase(there / here) if here else 0.0
    if min(abs(here), abs(there)) < _POST_RANGE or not 0.4 < abs(angle) < 1.8:
        return goal
    return hoop + unit(here) * rect(abs(there), 0.4 * side_of(angle))


class Space(Task):
    """Fills a spot: gets there, stands, and now and then relocates into the passer's sight."""

    spreads_out = True

    def start(self) -> None:
        random = self.floor.random
        self._shift = rect(random.uniform(0, 0.5), random.uniform(0, 6.3))
        self._keen = random.triangular(0.72, 1.33) * self.me.legs
        self._stroll = self.paces.walk
        self.stance("run")
        self.enter(self.travel)

    def hears(self, message: Message) -> bool:
        near = self.state in (self.stand, self.relocate)
        if near and message is Message.RESTLESS:
            self._relocate(self.paces.walk * self.floor.random.uniform(0.6, 1.3))
        elif near and message is Message.DRIVE and abs(self.me.pos - self.floor.ball.pos) < 9:
            self._relocate(self.paces.jog * 0.8)
        else:
            return False
        return True

    @property
    def _goal(self) -> complex:
        """He leans a little round the arc toward the ball."""
        floor, spot = self.floor, self.job.spot
        along = unit(spot - floor.hoop) * 1j
        lean = clamp(dot(floor.ball.pos - spot, along) * 0.1, -0.6, 0.6)
        goal = spot + self._shift + along * lean
        if floor.lines.beyond_arc(spot, floor.end) > 0:
            # A poor shooter is no threat out there, and drifts in a step.
            short = 0.25 - floor.lines.beyond_arc(goal, floor.end)
            if self.me.shooter < _NO_RANGE and not floor.cues.get(self.me):
                return floor.lines.inside(toward(goal, floor.hoop, 1.3 - short))
            goal = toward(goal, floor.hoop, -max(short, 0))
        return floor.lines.inside(goal)

    def travel(self) -> None:
        floor, me, paces = self.floor, self.me, self.paces
        goal = self._goal
        way = goal - me.pos
        distance = abs(way)
        if distance < 0.8:
            self.enter(self.stand)
            return
        pace = paces.walk + (paces.jog - paces.walk) * ramp(distance, 2, 4.5)
        pace += (self._running_pace() - paces.jog) * ramp(distance, 3, 8)
        if abs(way.real) > 8:
            # Out to his lane first, then along it.
            goal = complex(me.pos.real + limit(way * 0.45, 6.5).real, goal.imag)
        else:
            goal = round_the_arc(floor.hoop, me.pos, goal)
        self.go(goal, min(pace * self._keen, paces.sprint * 1.2), 0.5 if pace < 4.5 else 0.6)
        me.look = floor.ball.pos if distance < 3 else None

    def _running_pace(self) -> float:
        """He ambles while the ball is far behind him, and runs as it comes up."""
        floor, full = self.floor, self.job.pace or self.paces.run
        lead = (self.me.pos.real - floor.ball.pos.real) * floor.end
        coming = ramp(floor.ball.vel.real * floor.end, 0, 2) if floor.phase is Phase.LIVE else 0
        if floor.breaking == self.me.side:
            return full * 0.6 + full * 0.4 * ramp(lead, 12, 6)
        if floor.over_half:
            return full * (0.85 + 0.3 * ramp(lead, 2, -4))
        return full * (0.5 + 0.72 * max(coming * ramp(lead, 17, 8), 0.3 * ramp(lead, 7, 0)))

    def stand(self) -> None:
        floor, me = self.floor, self.me
        if self.elapsed == 0:
            cornered = 0.3 + 0.7 * ramp(abs(me.pos.imag), 5.5, 6.7)
            patience = floor.between(floor.plan.attack.stand) * (
                0.5 + 2.4 * me.shooter**2 * cornered
            )
            self.after(patience, Message.RESTLESS)
        self.go(self._goal, self.paces.walk, 0.3)
        me.look = floor.ball.pos
        posting = abs(me.pos - floor.hoop) < _POST_RANGE and abs(me.pos - floor.ball.pos) < 6
        self.stance("call_for_ball" if posting and floor.phase is Phase.LIVE else "run")
        if abs(self._goal - me.pos) > 3:
            self.enter(self.travel)

    def _relocate(self, pace: float) -> None:
        floor, spot = self.floor, self.job.spot
        along = unit(spot - floor.hoop) * 1j
        # Away from his nearest team-mate, unless he has strayed that way already.
        mates = [mate.pos for mate in floor.teams[self.me.side] if mate is not self.me]
        nearest = min(mates, key=lambda pos: abs(pos - spot), default=floor.hoop)
        strayed = dot(self._shift, along)
        way = -side_of(strayed if abs(strayed) > 0.5 else dot(nearest - spot, along))
        turn = floor.random.gauss(0, 0.9 if abs(spot - floor.hoop) < _POST_RANGE else 0.35)
        step = along * rect(way * floor.between(floor.plan.attack.relocate), turn)
        self._shift, self._stroll = limit(self._shift + step, 1.7), pace
        guarded = any(abs(man.pos - self.me.pos) < 2 for man in floor.teams[1 - self.me.side])
        self.enter(self.jab if guarded and floor.random.random() < 0.6 else self.relocate)

    def jab(self) -> None:
        """Two hard steps at the ring, to move his man before he comes back out."""
        self.go(toward(self.me.pos, self.floor.hoop, 1.5), self.paces.jog * 0.85, 0.55)
        if self.elapsed > 0.5:
            self.enter(self.relocate)

    def relocate(self) -> None:
        self.go(self._goal, self._stroll, 0.45)
        self.me.look = self.floor.ball.pos
        if abs(self.me.goal - self.me.pos) < 0.4 or self.elapsed > 3:
            self.enter(self.stand)


class Cut(Task):
    """Runs a route to a spot; if `man` is coming to screen for him, sets his defender up first."""

    spreads_out = True

    def start(self) -> None:
        self._route = [*self.job.route, self.job.spot]
        self._pace = self.job.pace * self.me.legs
        # A step the wrong way.
        self._feint = toward(self.me.pos, self._route[0], -0.9)
        self.stance("run")
        self.enter(self.set_up if self.job.man else self.cut)

    def hears(self, message: Message) -> bool:
        if message is Message.SCREEN_SET and self.state == self.set_up:
            screener, way = self.man.goal, self._route[0] - self.me.pos
            side = side_of(cross(way, screener - self.floor.hoop))
            self._route.insert(0, screener + unit(way) * 0.75j * side)
            self.enter(self.cut)
            return True
        return False

    def set_up(self) -> None:
        self.go(toward(self._feint, self.floor.hoop, 0.8), self.paces.walk * 0.8)
        self.me.look = self.floor.ball.pos
        if self.elapsed > 3:
            self.enter(self.cut)

    def cut(self) -> None:
        me, route = self.me, self._route
        if len(route) > 1 and abs(route[0] - me.pos) < 1.3:
            route.pop(0)
            self.send(self.job.man, Message.SCREEN_USED)
        if len(route) > 1:
            self.go(toward(route[0], me.pos, -1.5), self._pace, 0.85)
        else:
            # The cut is over once he is past the ring: he eases out to his spot.
            easing = self.job.route and not self.job.man
            self.go(route[0], self._pace * (0.75 if easing else 1), 0.55)
        me.look = None
        self.done = (abs(route[-1] - me.pos) < 1.2 and len(route) == 1) or self.elapsed > 6


class Screen(Task):
    """Stands in the way of `man`'s defender: at a cue's time, or as soon as he can get there."""

    def start(self) -> None:
        self.stance("run")
        self.enter(self.approach)

    def hears(self, message: Message) -> bool:
        if message is Message.SCREEN_USED and self.state == self.hold:
            self.after(0.5, Message.RESTLESS)
        elif message is Message.RESTLESS:
            self.done = True
        else:
            return False
        return True

    def approach(self) -> None:
        me, job = self.me, self.job
        if job.cue:
            me.meet(job.spot, self.floor.due(job.cue))
        else:
            self.go(job.spot, self.paces.jog * 1.1 * me.legs, 0.5)
        distance = abs(job.spot - me.pos)
        me.look = self.man.pos if distance < 2 else None
        if distance < (0.35 if job.cue else 0.9) or (self.elapsed > 3 and not job.cue):
            self.enter(self.hold)

    def hold(self) -> None:
        me = self.me
        if self.elapsed == 0:
            me.braced = me.unseen = True
            me.go(self.job.spot, self.paces.walk, 0.8)
            me.look = toward(self.man.pos, self.floor.hoop, 1.0)
            self.stance("screen")
            self.send(self.man, Message.SCREEN_SET)
        self.done |= self.elapsed > 2 and not self.job.cue


class Crash(Task):
    """Goes for the offensive rebound, round whoever is boxing him out."""

    def start(self) -> None:
        hoop, random = self.floor.hoop, self.floor.random
        out = unit(self.me.pos - hoop) * rect(random.uniform(1.2, 2.2), random.gauss(0, 0.4))
        self._spot = self.floor.lines.inside(hoop + out, 1.2)
        self.enter(self.go_in)

    def go_in(self) -> None:
        me = self.me
        self.go(self._spot, self.paces.run * 0.9, 0.6)
        me.look = self.floor.ball.pos
        me.leaning_on = min(
            self.floor.teams[1 - me.side], key=lambda man: abs(man.pos - me.pos), default=None
        )
        self.stance("hands_up" if abs(self._spot - me.pos) < 1.5 else "run")

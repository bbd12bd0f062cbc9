"""Tasks of the man with the ball, and of those about to have it."""

from cmath import rect

from game.engine.log import Kind
from game.floor.agenda import OFF_THE_SCREEN, Cue, Role, is_shot
from game.floor.geometry import cross, dot, limit, ramp, side_of, toward, unit
from game.floor.machine import Message, Task
from game.floor.state import Floor, Phase
from game.mods.schema.vocabulary import Shown

_GETTING_GOING = 0.55  # seconds


def approach_seconds(floor: Floor, cue: Cue) -> float:
    """How long before his cue a player sets off."""
    speeds = floor.plan.attack.approach
    pace = speeds.get(cue.shown) or speeds.get(Shown.PLAIN, 2.0)
    if cue.role in (Role.COLLECT, Role.CHALLENGE):
        pace = floor.plan.paces.jog
    who = cue.who
    if cue.via is not None:
        return who.seconds_to(cue.via, pace) + OFF_THE_SCREEN + _GETTING_GOING
    spot = _meeting_place(floor, cue)[0] if cue.role is Role.CHALLENGE else cue.spot
    return who.seconds_to(spot, pace) + _GETTING_GOING


def _meeting_place(floor: Floor, cue: Cue) -> tuple[complex, complex]:
    """Where the man to be challenged will be, and how he will be moving."""
    man, due = cue.other, max(floor.due(cue), 0.0)
    assert man
    his = floor.cues.get(man)
    while his and his.then and his.then.index <= cue.index:
        his = his.then
    if his and his.index <= cue.index and his.role is not Role.PASS and his.clock >= cue.clock:
        return his.spot, his.onward if his.index == cue.index else 0j
    return man.pos + man.vel * min(due, 0.6), man.vel * 0.7


class _Cued(Task):
    """Gets a player to his cue on time, by way of a screen if there is one."""

    def keep_cue(self, swerve: complex = 0j) -> None:
        cue, me = self.cue, self.me
        due = self.floor.due(cue)
        spare = due - OFF_THE_SCREEN
        if cue.via is not None and spare > 0.15:
            # As much of the way to the set-up place as there is time for.
            near = me.pos + limit(cue.via - me.pos, spare * self.paces.jog)
            me.meet(near, spare, unit(cue.spot - cue.via) * 0.8)
        else:
            aim = cue.spot + swerve * ramp(due, 0.7, 2.2)
            me.meet(self.floor.lines.inside(aim, 0.3), due, cue.onward)


class Handle(_Cued):
    """Has the ball: holds it, probes with it, or takes it where the next event needs it."""

    def start(self) -> None:
        me, random = self.me, self.floor.random
        self._home = me.pos + limit(me.vel * 0.35, 1.2)
        self._probe = self._home
        self._swerve = 0j
        self._dribbling = "dribble" in me.limbs.stance.name
        self._restless = random.random() < 0.7
        self.after(random.uniform(0, 0.3), Message.RESTLESS)
        self.enter(self.survey)

    def hears(self, message: Message) -> bool:
        if message is not Message.RESTLESS:
            return message is Message.SHOT
        random, cue = self.floor.random, self.job.cue
        if self.state == self.survey and (not cue or self.floor.due(cue) > 0.8):
            reach = random.uniform(0.8, 1.8) if self._restless else 0.55  # a dribble, or a jab step
            across = unit(self.floor.hoop - self._home) * 1j
            back = -side_of(dot(across, self.me.pos - self._home) or random.random() - 0.5)
            self._probe = self._home + across * rect(back * reach, random.gauss(0, 0.6))
        self.after(random.uniform(0.6, 1.3), Message.RESTLESS)
        return True

    def survey(self) -> None:
        floor, me, cue = self.floor, self.me, self.job.cue
        if cue and cue.role is Role.CARRY and floor.due(cue) <= approach_seconds(floor, cue):
            self._set_off(cue)
            return
        goal = self._probe
        if cue and cue.shown is Shown.HAND_OFF and floor.due(cue) < 1.4:
            goal = toward(cue.spot, self._home, 0.9)
        elif cue and cue.role is Role.PASS and floor.due(cue) < 1.1:
            goal = toward(goal, cue.spot, 0.45)  # he steps into it
        if floor.over_half and goal.real * floor.end < 1.2:
            goal = complex(1.2 * floor.end, goal.imag)
        self.go(goal, max(self.paces.jog * 0.8, abs(me.vel)), 0.7)
        passing = cue and cue.role is Role.PASS and floor.due(cue) < 1.5
        me.look = cue.spot if cue and passing else floor.hoop
        me.squared = bool(passing)
        self._dribble()

    def _set_off(self, cue: Cue) -> None:
        floor, me = self.floor, self.me
        way = cue.spot - me.pos
        side = floor.random.choice((-1, 1))
        if rivals := floor.teams[1 - me.side]:
            rival = min(rivals, key=lambda man: abs(man.pos - me.pos - way / 3))
            side = -int(side_of(cross(way, rival.pos - me.pos)))
        if cue.via is None and cue.shown is not Shown.POST_UP:
            self._swerve = limit(way * 0.3, floor.random.uniform(1.2, 3.0)) * 1j * side
        me.braced = True
        if cue.shown is Shown.DRIVE:
            floor.tell(Message.DRIVE)
        self.enter(self.back_down if cue.shown is Shown.POST_UP else self.carry)

    def carry(self) -> None:
        floor, me, cue = self.floor, self.me, self.cue
        self.keep_cue(self._swerve)
        me.squared = is_shot(cue.event) and floor.due(cue) < 0.7
        easy = abs(me.vel) < 1.8 or cue.shown is Shown.RETREAT
        me.look = floor.hoop if me.squared or easy else None
        self._dribble()

    def back_down(self) -> None:
        floor, me, cue = self.floor, self.me, self.cue
        self.keep_cue()
        turning = is_shot(cue.event) and floor.due(cue) < 0.6
        close = abs(me.pos - floor.hoop) < 5.5
        me.squared = turning
        me.look = floor.hoop if turning or not close else toward(me.pos, floor.hoop, -3)
        me.leaning_on = min(
            floor.teams[1 - me.side], key=lambda m: abs(m.pos - me.pos), default=None
        )
        self._dribble()

    def _dribble(self) -> None:
        """Once he has put it on the floor he keeps it there, in the hand away from his man."""
        me, floor = self.me, self.floor
        speed, cue = abs(me.vel), self.job.cue
        gathering = cue and (cue.role is Role.PASS or is_shot(cue.event)) and floor.due(cue) < 1
        self._dribbling |= speed > 1.0 and not gathering
        if not self._dribbling:
            self.stance("hold")
            return
        rival = min(floor.teams[1 - me.side], key=lambda m: abs(m.pos - me.pos), default=me)
        gap = rival.pos - me.pos
        pressed = abs(gap) < 1.3
        self.stance("speed_dribble" if speed > 3.3 else "low_dribble" if pressed else "dribble")
        aside = cross(me.heading, gap)
        if not me.limbs.gesture and floor.ball.z < 0.75 and abs(gap) < 3 and abs(aside) > 0.45:
            me.limbs.left_handed = aside < 0


class Receive(_Cued):
    """Gets to where a pass, a rebound or an interception will be."""

    def start(self) -> None:
        way = self.cue.spot - self.me.pos
        # Round the outside of the play rather than through it.
        outward = side_of(cross(way, self.me.pos - self.floor.hoop))
        self._swerve = 0j if self.cue.onward else limit(way * 0.2, 2.0) * 1j * outward
        self.enter(self.get_there)

    def hears(self, message: Message) -> bool:
        return message is Message.SHOT

    def get_there(self) -> None:
        self.keep_cue(self._swerve)
        self.me.look = self.floor.ball.pos
        self.stance("run")
        if self.floor.due(self.cue) < 1.0:
            self.enter(self.show_hands)

    def show_hands(self) -> None:
        me = self.me
        self.keep_cue(self._swerve)
        me.braced, me.squared, me.look = True, abs(me.vel) < 4, self.floor.ball.pos
        self.stance("box_out" if self.cue.event.kind is Kind.REBOUND else "call_for_ball")


class Challenge(Task):
    """Closes on an opponent in time to block, strip or foul him."""

    def start(self) -> None:
        self.me.leaning_on = self.cue.other
        self.enter(self.close_in)

    def hears(self, message: Message) -> bool:
        return message is Message.SHOT

    def close_in(self) -> None:
        floor, me, cue = self.floor, self.me, self.cue
        man, due = cue.other, max(floor.due(cue), 0.0)
        assert man
        there, moving = _meeting_place(floor, cue)
        # From his own side of the man, though as nearly in front as he can get.
        front = unit(floor.hoop - there) if abs(floor.hoop - there) > 1 else 0j
        spot = there + unit(unit(me.pos - there) + front * 0.8) * 0.62
        me.meet(floor.lines.inside(spot, 0.3), due - 0.1, moving * 0.7)
        me.look = man.pos
        self.stance("guard" if abs(me.vel) < 3 else "run")


class Fetch(Task):
    """Runs down a loose ball."""

    def start(self) -> None:
        self.enter(self.chase)

    def hears(self, message: Message) -> bool:
        return True

    def chase(self) -> None:
        floor, me, ball = self.floor, self.me, self.floor.ball
        ahead = ball.pos + ball.vel * min(abs(ball.pos - me.pos) / 5, 0.5)
        goal = ball.bound_for if ball.legs else ahead
        live = floor.phase in (Phase.LIVE, Phase.SHOT)
        goal = floor.lines.inside(goal, 0.35 if live else -1.4)
        me.go(goal, self.paces.sprint if live else self.paces.run, 0.9 if live else 0.6)
        me.look = ball.pos
        self.stance("call_for_ball" if abs(ball.pos - me.pos) < 2 else "run")

"""Tasks of defenders."""

from itertools import pairwise

from game.floor.agenda import is_shot
from game.floor.geometry import DT, cross, dot, limit, ramp, side_of, toward, unit
from game.floor.machine import THINKS_EVERY, Message, Task
from game.floor.state import Floor, Phase
from game.floor.tasks.attack import Cut
from game.mods.schema.floor import Look
from game.mods.schema.vocabulary import Shown


def cushion(floor: Floor, distance: float) -> float:
    """The room given to a ball handler who is `distance` from the ring."""
    table = floor.plan.defence.cushion
    for (near, low), (far, high) in pairwise(table):
        if near < far and distance < far:
            return low + (high - low) * ramp(distance, near, far)
    return table[-1][1]


class _Defend(Task):
    """Follows a moving place, a moment late, at whatever pace the danger calls for."""

    _seen: complex | None = None  # the velocity that he has read so far

    @property
    def look(self) -> Look:
        assert self.job.look
        return self.job.look

    def shadow(self, goal: complex, moving: complex, urgency: float = 0.0) -> None:
        floor, me, paces = self.floor, self.me, self.paces
        if self._seen is None:
            self._seen = me.vel
        self._seen += (moving - self._seen) * (
            min(THINKS_EVERY * DT / floor.plan.defence.reaction, 1)
        )
        distance = abs(goal - me.pos)
        pace = paces.walk * ramp(distance + urgency, 0, 1)
        pace += (paces.jog - paces.walk) * ramp(distance, 1, 5 - 3.5 * urgency)
        pace += (paces.run - paces.jog) * ramp(distance, 5 - 3.5 * urgency, 10 - 7 * urgency)
        pace = max(pace * me.legs, abs(self._seen) * 1.1 + 0.4 * min(distance, 2))
        if floor.phase is Phase.LIVE and distance > 3:
            # With the ball level or past him he runs for his life.
            behind = abs(me.pos - floor.hoop) - abs(floor.ball.pos - floor.hoop)
            coming = dot(floor.ball.vel, unit(floor.hoop - floor.ball.pos)) + 1
            pace = max(pace, min(coming, paces.sprint) * me.legs * ramp(behind, -12, -1))
        self.go(goal, min(pace, paces.sprint * 1.15), 0.42 + 0.55 * urgency, self._seen)

    def ready(self, stance: str) -> None:
        self.stance(stance if abs(self.me.vel) < 3 and self.floor.phase is Phase.LIVE else "run")


class GuardBall(_Defend):
    """Stays between the ball handler and the ring."""

    def start(self) -> None:
        far = abs(self.man.pos - self.me.pos) > 2.6
        near_ring = abs(self.man.pos - self.floor.hoop) < 9.5
        self.enter(self.react if far and near_ring else self.contain)

    def hears(self, message: Message) -> bool:
        return message is Message.SWITCH

    def _spot(self) -> tuple[complex, complex]:
        floor, man = self.floor, self.man
        pos, vel = (man.pos, man.vel) if floor.ball.holder is man else (man.goal, 0j)
        distance = abs(pos - floor.hoop)
        room = cushion(floor, distance) * self.look.cushion
        cue = floor.cues.get(man)
        if cue and cue.shown is Shown.POST_UP and distance < 5.5:
            room = 0.3  # chest to back
        elif self.look.pick_up > 20:
            room = min(room, 1.5)
        elif cue and cue.via is not None and floor.due(cue) < 2.5:
            room = min(room, 1.0)  # into the ball, to get over the screen
        out = min(max(distance - room, distance * 0.35), self.look.pick_up)
        goal = toward(floor.hoop, pos, out)
        if out == self.look.pick_up:
            vel = 0j
        if self.job.leash and abs(goal - self.job.spot) > self.job.leash:
            return toward(self.job.spot, goal, self.job.leash), 0j
        pressed = ramp(abs(pos - self.me.pos), 1.6, 0.8) * ramp(distance, 4, 8)
        return goal, vel * max(0.4 + 0.5 * out / (distance + 0.01), 1.1 * pressed)

    def react(self) -> None:
        self.me.look = self.man.pos
        if self.elapsed > self.floor.plan.defence.reaction:
            self.enter(self.close_out)

    def close_out(self) -> None:
        goal, moving = self._spot()
        self.shadow(goal, moving, 0.65)
        self.me.look = self.man.pos
        self.ready("hands_up")
        if abs(goal - self.me.pos) < 0.7 or abs(self.man.vel) > 2.5:
            self.enter(self.contain)

    def contain(self) -> None:
        floor, me, man = self.floor, self.me, self.man
        goal, moving = self._spot()
        close = abs(man.pos - me.pos) < 3.5
        self.shadow(goal, moving, 0.7 if close else 0.3)
        me.look, me.leaning_on = man.pos, man
        self.ready("guard")
        _contest(self)
        if close and dot(me.pos - man.pos, unit(floor.hoop - man.pos)) < -0.1:
            self.enter(self.recover)

    def recover(self) -> None:
        """Beaten, he runs at the handler's hip until he is in front again."""
        floor, me, man = self.floor, self.me, self.man
        way = unit(floor.hoop - man.pos)
        hip = way * 0.6j * side_of(cross(way, me.pos - man.pos))
        self.shadow(man.pos + hip + way * 0.7, man.vel, 1.0)
        me.look = man.pos
        self.ready("run")
        _contest(self)
        if dot(me.pos - man.pos, way) > 0.3 or self.elapsed > 2:
            self.enter(self.contain)


def _contest(task: Task) -> None:
    """Go up with a shooter who has started to rise."""
    me, man = task.me, task.man
    cue = task.floor.cues.get(man)
    rising = cue and is_shot(cue.event) and man.limbs.gesture and 0 < man.limbs.to_mark < 0.25
    if rising and not me.limbs.gesture and abs(man.pos - me.pos) < 2.4:
        task.floor.gesture(me, "contest")


class Mark(_Defend):
    """Guards a man without the ball, the farther off him the farther he is from it."""

    spreads_out = True

    def start(self) -> None:
        self._stunt = 0.0
        self._jump = 0.0
        self._read()
        self.enter(self.deny if self.look.deny else self.sag)

    def hears(self, message: Message) -> bool:
        if message is Message.DRIVE:
            self._stunt = self.floor.t + self.floor.random.uniform(0.8, 1.4)
        elif message is Message.PASS:
            self._jump = self.floor.t + 0.9  # he moves while the ball is in the air
            self._read()
        elif message is Message.RESTLESS:
            self._read()
        return message not in (Message.WHISTLE, Message.SHOT)

    def _read(self) -> None:
        """He glances from man to ball, and takes a step up or back, to one side or the other."""
        random = self.floor.random
        self._habit, self._shade = random.gauss(0, 0.06), random.gauss(0, 0.4)
        self.after(random.uniform(0.9, 2.2), Message.RESTLESS)

    def sag(self) -> None:
        floor, me, man, tuning = self.floor, self.me, self.man, self.floor.plan.defence
        ball = floor.ball.bound_for
        to_man, to_ball = man.pos - floor.hoop, limit(ball - floor.hoop, 9)
        coming = 0.0 if self.look.pick_up > 20 else ramp(abs(to_man), 9, 14)
        # Of a man still coming up the floor, he guards the place that he is heading for.
        to_man += (limit(man.goal - floor.hoop, 11) - to_man) * coming
        near, far = tuning.toward_man
        share = near + (far - near) * ramp(abs(man.pos - ball), 3, 11)
        share += self._habit + 0.16 * (man.shooter - 0.5) + 0.08 * ramp(abs(to_man), 5, 2)
        # He does not leave the corner on the ball's side.
        share += 0.1 * ramp(abs(to_man.imag), 5, 6.8) * ramp(abs(man.pos - ball), 12, 8)
        share -= 0.14 * ramp(me.size, 0.5, 1)  # a big man stays near the ring
        share = max(1 - (1 - share) * self.look.sag, 0.2)
        if trailing := self._screen_coming():
            share = max(share, 1 - 0.9 * self.look.sag / max(abs(to_man), 2))
        pull = tuning.toward_ball * (2.2 if floor.t < self._stunt else 1)
        offset = to_man * share + to_ball * pull + unit(to_man) * 1j * self._shade
        moving = man.vel * share + (floor.ball.vel * pull if floor.ball.holder else 0j)
        urgency = 0.6 if trailing or floor.t < self._jump else 0.15 + 0.3 * ramp(abs(to_man), 6, 3)
        self.shadow(floor.hoop + offset, moving * 0.8 * (1 - coming), urgency)
        me.look = (man.pos + ball) / 2
        me.leaning_on = man if abs(to_man) < 5 else None
        self.ready("guard" if abs(man.pos - ball) < 7 else "hands_up")
        if self.look.deny:
            self.enter(self.deny)

    def _screen_coming(self) -> bool:
        """If so he locks on to his man, to follow him over it."""
        job = self.man.task.job if self.man.task else None
        return bool(job and (job.cue.via is not None if job.cue else job.task is Cut and job.man))

    def deny(self) -> None:
        floor, me, man = self.floor, self.me, self.man
        lane = unit(floor.ball.pos - man.pos)
        goal = man.pos + unit(lane + unit(floor.hoop - man.pos) * 0.8) * 0.85
        reach = max(self.look.pick_up, 11)
        waiting = abs(goal - floor.hoop) > reach
        goal = floor.hoop + limit(goal - floor.hoop, reach)
        self.shadow(goal, 0j if waiting else man.vel, 0.7)
        me.look, me.leaning_on = man.pos, man
        me.limbs.left_handed = cross(me.heading, lane) > 0
        self.ready("deny")
        if not self.look.deny:
            self.enter(self.sag)


class Cover(_Defend):
    """Holds a place that the manager moves with the ball: a zone's post, or a helper's."""

    spreads_out = True

    def start(self) -> None:
        self.enter(self.cover)

    def cover(self) -> None:
        self.shadow(self.job.spot, 0j, self.job.urgency)
        self.me.look = self.floor.ball.pos
        self.ready("hands_up")
        if self.job.man:
            _contest(self)


class Trap(_Defend):
    """Joins the man on the ball, to shut the way to the middle."""

    def start(self) -> None:
        way = self.floor.hoop - self.man.pos
        self._side = side_of(cross(way, self.me.pos - self.man.pos))
        self.enter(self.squeeze)

    def squeeze(self) -> None:
        man = self.man
        way = unit(self.floor.hoop - man.pos)
        cut_off = man.pos + man.vel * min(abs(man.pos - self.me.pos) / 5, 0.7)
        self.shadow(cut_off + way * complex(0.55, 0.95 * self._side), man.vel, 1.0)
        self.me.look, self.me.leaning_on = man.pos, man
        self.ready("hands_up")
        _contest(self)


class ChaseBack(Task):
    """Caught up the floor by a break, he turns and sprints after it."""

    spreads_out = True

    def start(self) -> None:
        self._lag = self.floor.random.uniform(1.5, 5)
        self._lane = self.me.pos.imag * 0.5 + self.floor.random.uniform(-1, 1)
        self.stance("run")
        self.enter(self.turn)

    def turn(self) -> None:
        floor, me = self.floor, self.me
        self.go(me.pos + floor.end * 3, self.paces.walk)
        me.look = floor.ball.pos
        if (floor.ball.pos.real + floor.ball.vel.real * 0.4 - me.pos.real) * floor.end > 0:
            self.enter(self.sprint)

    def sprint(self) -> None:
        floor, me = self.floor, self.me
        behind = (floor.ball.pos.real - me.pos.real) * floor.end
        pace = self.paces.sprint * me.legs * (0.7 + 0.4 * ramp(behind, 0, self._lag))
        self.go(floor.lines.place((1 + self._lag * 0.7, self._lane), floor.end), pace, 0.65)
        me.look = floor.ball.pos


class BoxOut(_Defend):
    """Finds his man, and keeps him on his back."""

    def start(self) -> None:
        self.enter(self.find_man)

    def _spot(self, reach: float) -> complex:
        hoop = self.floor.hoop
        return toward(hoop, self.man.pos, min(max(abs(self.man.pos - hoop) - 0.3, 0.6), reach))

    def find_man(self) -> None:
        me, man = self.me, self.man
        here = abs(me.pos - self.floor.hoop)
        self.shadow(self._spot(min(max(here, 2.6), 3.6)), man.vel * 0.3, 0.2)
        me.look, me.leaning_on = self.floor.ball.pos, man
        self.stance("run")
        if abs(man.pos - me.pos) < 1.0:
            self.enter(self.seal)

    def seal(self) -> None:
        self.shadow(self._spot(4.0), 0j, 0.5)
        self.me.look = self.floor.hoop
        self.stance("box_out")
        if abs(self.man.pos - self.me.pos) > 1.6:
            self.enter(self.find_man)

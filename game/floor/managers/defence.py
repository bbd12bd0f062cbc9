"""The defence's list: stop the ball, protect the rim, then each man or each post of the zone."""

from game.floor.agenda import Role
from game.floor.geometry import dot, limit, toward, unit
from game.floor.machine import Job, Message
from game.floor.managers.manager import Roster, holds
from game.floor.person import Person
from game.floor.state import FIVE, Floor, Phase
from game.floor.tasks.defence import ChaseBack, Cover, GuardBall, Mark, Trap
from game.mods.schema.floor import Look

_BALL = "guard the ball"
_HELP = "protect the rim"


class Defence:
    """One possession's worth of memory: the switches made so far."""

    def __init__(self, floor: Floor, side: int) -> None:
        self.floor, self.side = floor, side
        self._switched: dict[Person, Person] = {}  # attacker: his new marker
        self._screen_read = -1
        self._on_ball = ""  # the post of the zone that has the ball

    def hand_out(self, roster: Roster) -> None:
        floor = self.floor
        orders = floor.orders(self.side)
        team = floor.looks.of(defence=orders.defence, fouls=orders.fouls)
        self._target = None if orders.target is None else floor.people.get(orders.target)
        self._markers = self._match_ups()
        if floor.breaking == floor.attack and floor.handler and floor.phase is Phase.LIVE:
            self._against_the_break(roster, floor.handler)
        elif team.zone and not team.deny:
            self._zone(roster, team)
        else:
            self._man_to_man(roster, team)
        while roster.free:
            roster.give(
                Job(f"spare {len(roster.free)}", Cover, toward(floor.hoop, floor.ball.pos, 3))
            )

    def _match_ups(self) -> dict[Person, Person]:
        floor = self.floor
        playing, theirs = floor.playing, floor.orders(1 - self.side).five
        markers = {}
        for orders in floor.orders(self.side).five:
            marker = floor.people.get(orders.player)
            man = floor.people.get(theirs[orders.marks].player)
            if marker and man and marker in playing and man in playing:
                markers[man] = marker
        if any(who not in playing for pair in self._switched.items() for who in pair):
            self._switched.clear()
        return markers | self._switched

    def _look(self, marker: Person | None, man: Person) -> Look:
        orders = self.floor.orders(self.side)
        own = next((o for o in orders.five if marker and o.player == marker.number), orders.five[0])
        return self.floor.looks.of(
            defence=orders.defence,
            fouls=orders.fouls,
            intensity=own.intensity,
            attention=orders.attention if man is self._target else "",
        )

    def _against_the_break(self, roster: Roster, handler: Person) -> None:
        """The last two back make a tandem. The others are beaten, and chase the play."""
        floor = self.floor
        out = abs(handler.pos - floor.hoop)
        back = sorted(
            roster.free,
            key=lambda who: (
                abs(who.pos - floor.hoop) - 2 * (holds(who, _HELP) or holds(who, _BALL))
            ),
        )[:2]
        rim = toward(floor.hoop, handler.pos, min(out * 0.4, 2.5))
        if len(back) > 1:
            back.remove(
                roster.give(Job(_HELP, Cover, rim, man=handler, urgency=0.7), back) or back[0]
            )
        waiting = {"pick_up": floor.plan.defence.stop_break_at}
        look = self._look(None, handler).model_copy(update=waiting)
        roster.give(Job(_BALL, GuardBall, handler.pos, man=handler, look=look), back)
        for who in list(roster.free):
            roster.give(Job("chase back", ChaseBack, who=who))

    def _man_to_man(self, roster: Roster, team: Look) -> None:
        floor, handler = self.floor, self.floor.handler
        pressing = team.trap and floor.ball.pos.real * floor.end < 0.5
        if handler and floor.phase is Phase.LIVE:
            self._read_screen(roster, handler)
            self._stop_the_ball(roster, handler)
            self._second_man(roster, handler, pressing)
        else:
            handler = None
        if pressing:
            deep = toward(floor.hoop, floor.ball.pos, max(abs(floor.ball.pos - floor.hoop) - 14, 4))
            roster.give(Job("safety", Cover, deep, size=1))
        self._mark_the_rest(roster, handler, pressing)

    def _stop_the_ball(self, roster: Roster, handler: Person) -> None:
        floor, marker = self.floor, self._markers.get(handler)
        if marker and marker not in roster.free and abs(marker.pos - handler.pos) < 3:
            return
        out = abs(handler.pos - floor.hoop)
        trailing = marker and abs(marker.pos - floor.hoop) > out + 2 and out > 6
        if (trailing and floor.over_half) or marker not in roster.free:
            marker = None
        spot = toward(handler.pos, floor.hoop, min(out / 2, 4))
        roster.give(Job(_BALL, GuardBall, spot, marker, handler, look=self._look(marker, handler)))

    def _read_screen(self, roster: Roster, handler: Person) -> None:
        """The screener's man drops to meet the ball, and may swap men with its defender."""
        floor, cue = self.floor, self.floor.cues.get(handler)
        if not (cue and cue.role is Role.CARRY and cue.other and floor.due(cue) < 2.2):
            return
        first, second = self._markers.get(handler), self._markers.get(cue.other)
        if not (first and second):
            return
        if floor.due(cue) < 0.9 and self._screen_read != cue.index:
            self._screen_read = cue.index
            if (
                abs(first.size - second.size) < 0.55
                and floor.random.random() < floor.plan.defence.switch
            ):
                self._switched |= {handler: second, cue.other: first}
                self._markers |= self._switched
                for who in (first, second):
                    if who.task:
                        who.task.receive(Message.SWITCH)
        if handler not in self._switched:
            depth = 1.4 + 1.2 * second.size
            roster.give(
                Job(
                    "show on the screen",
                    Cover,
                    toward(cue.spot, floor.hoop, depth),
                    second,
                    urgency=0.5,
                )
            )

    def _doubles(self, handler: Person, nearer: float = 0) -> bool:
        reach = self.floor.plan.defence.double_within - nearer
        return self._look(None, handler).double and abs(handler.pos - self.floor.hoop) < reach

    def _second_man(self, roster: Roster, handler: Person, pressing: bool) -> None:
        floor = self.floor
        out = abs(handler.pos - floor.hoop)
        if pressing or self._doubles(handler):
            roster.give(Job("trap" if pressing else "double", Trap, handler.pos, man=handler))
            return
        driving = dot(handler.vel, unit(floor.hoop - handler.pos)) > 1.8
        helping = any(holds(who, _HELP) for who in roster.free)
        if out < floor.plan.defence.help_within and (driving or (helping and out < 3.5)):
            spot = toward(floor.hoop, handler.pos, min(out * 0.45, 1.7))
            roster.give(Job(_HELP, Cover, spot, man=handler, urgency=0.8, size=0.8))

    def _mark_the_rest(self, roster: Roster, handler: Person | None, pressing: bool) -> None:
        """Most dangerous first, so that a helper leaves the least dangerous man open."""
        floor, ball = self.floor, self.floor.ball.bound_for
        men = [man for man in floor.teams[1 - self.side] if man is not handler]
        weight = 0.2 if pressing else 1.5
        men.sort(key=lambda man: abs(man.pos - floor.hoop) * weight + abs(man.pos - ball))
        open_men = []
        for man in men:
            marker = self._markers.get(man)
            if pressing or marker not in roster.free:
                open_men.append(man)
            else:
                roster.give(self._marking(man, marker, pressing))
        roster.share([self._marking(man, None, pressing) for man in open_men])

    def _marking(self, man: Person, marker: Person | None, pressing: bool) -> Job:
        look = self._look(marker, man)
        if pressing and abs(man.pos - self.floor.ball.pos) < 11:
            look = look.model_copy(update={"deny": True})
        key = f"mark {man.name}"
        return Job(key, Mark, man.pos, marker, man, look=look)

    def _zone(self, roster: Roster, team: Look) -> None:
        floor, lines = self.floor, self.floor.lines
        handler = floor.handler if floor.phase is Phase.LIVE else None
        chased = self._target if len(team.zone) < FIVE else None
        if chased and (chaser := self._markers.get(chased)):
            look = self._look(chaser, chased).model_copy(update={"deny": True})
            task = GuardBall if chased is handler else Mark
            roster.give(Job("chase", task, chased.pos, chaser, chased, look=look))
        ball = floor.hoop + limit(
            (handler.goal if handler and floor.ball.legs else floor.ball.pos) - floor.hoop, 9
        )
        homes = {name: lines.place(post.at, floor.end) for name, post in team.zone.items()}
        self._on_ball = min(homes, key=lambda n: abs(homes[n] - ball) - 0.8 * (n == self._on_ball))
        jobs = []
        for name, post in team.zone.items():
            home, key = homes[name], name.replace("_", " ")
            if handler and handler is not chased and name == self._on_ball and floor.over_half:
                look = self._look(None, handler)
                jobs.append(
                    Job(
                        key,
                        GuardBall,
                        home,
                        None,
                        handler,
                        size=post.size,
                        leash=post.leash,
                        look=look,
                    )
                )
            else:
                spot = self._shaded(home + (ball - home) * post.shift, handler)
                jobs.append(Job(key, Cover, spot, man=handler, urgency=0.45, size=post.size))
        if handler and self._doubles(handler, nearer=1):
            covers = [job for job in jobs if job.task is Cover]
            if covers:
                min(covers, key=lambda job: abs(job.spot - ball)).task = Trap
        # A man called away leaves his own post empty; the others keep theirs.
        away = [who for who in floor.teams[self.side] if who not in roster.free]
        for who in away:
            if len(jobs) > len(roster.free) and not holds(who, "chase"):
                jobs.remove(min(jobs, key=lambda job: abs(job.spot - who.pos)))
        roster.share(jobs)

    def _shaded(self, spot: complex, handler: Person | None) -> complex:
        """Toward the attacker in his area, by as much as the orders about that man say."""
        men = [man for man in self.floor.teams[1 - self.side] if man is not handler]
        man = min(men, key=lambda man: abs(man.pos - spot), default=None)
        if man is None or abs(man.pos - spot) > 4:
            return spot
        look = self._look(None, man)
        return spot + limit((man.pos - spot) * 0.6, 1.8 if look.deny else 0.7 / look.sag**2)

"""Everyone who is not playing: three referees, and two benches."""

from cmath import rect
from math import pi

from game.engine.log import SEATS, Kind
from game.floor.agenda import coming, place
from game.floor.geometry import clamp, side_of
from game.floor.machine import Job
from game.floor.managers.manager import Roster
from game.floor.person import Person
from game.floor.state import Floor, Phase
from game.floor.tasks.ball import Fetch
from game.floor.tasks.places import Patrol, Stand

ADMINISTER = "administer"


class Sidelines:
    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._seats: dict[Person, int] = {}
        self.afoot: list[Person] = []  # substitutes who are not sitting still

    def review(self) -> None:
        self._place_referees()
        self._place_benches()

    def _place_referees(self) -> None:
        floor = self.floor
        roster, pace = Roster(floor, floor.referees), floor.plan.paces.run * 1.2
        if floor.restart and floor.ball_is_dead and floor.phase is not Phase.HUDDLE:
            holder = floor.ball.holder if floor.ball.holder in roster.free else None
            busy = any(
                job.task is Fetch for who, job in floor.errands.items() if who in floor.referees
            )
            if not busy:
                roster.give(Job(ADMINISTER, Stand, self._administering(), holder, pace=pace))
        for number, who in enumerate(floor.referees):
            if floor.phase is Phase.HUDDLE:
                roster.give(Job("confer", Stand, complex(number * 1.3 - 1.3, 1 + number % 2), who))
            else:
                roster.give(Job("officiate", Patrol, self._post(number), who, pace=pace))

    def _post(self, number: int) -> complex:
        """One keeps the far side. The other two have an end each: lead there, trail elsewhere."""
        floor, lines = self.floor, self.floor.lines
        end, ball, out = floor.end, floor.ball.pos, lines.half_width + 0.45
        depth = ball.real * end
        if number == 0:
            return complex(end * clamp(depth + 2, -5, lines.hoop_x - 4.4), out)
        if (number == 1) == (end > 0):
            return complex(end * (lines.half_length + 0.6), clamp(ball.imag * 0.4, -1.5, 1.5) - 4.5)
        return complex(end * clamp(depth - 3, -lines.half_length + 2, 4.5), -out)

    def _administering(self) -> complex:
        floor, lines = self.floor, self.floor.lines
        assert floor.restart
        spot = place(floor.restart)
        if floor.phase is Phase.FREE_THROW:
            return complex(floor.end * (lines.hoop_x + 0.9), -1.5)
        if floor.phase is Phase.JUMP_BALL:
            return spot + 0.75j
        if abs(spot.real) > lines.half_length:
            return spot - 2j * side_of(spot.imag)
        return spot - 2 * floor.end

    def _place_benches(self) -> None:
        floor, lines = self.floor, self.floor.lines
        playing = floor.playing
        self._seats = {who: seat for who, seat in self._seats.items() if who not in playing}
        benched = [who for who in floor.people.values() if who not in playing]
        waiting = [
            floor.person(event.player)
            for _, event in coming(floor.script, floor.index)
            if event.kind is Kind.ON and floor.left(event) < 12
        ]
        moving = []
        for who in benched:
            if who not in self._seats:
                taken = {seat for other, seat in self._seats.items() if other.side == who.side}
                self._seats[who] = min(set(range(SEATS)) - taken)
            spot = lines.seat(who.side, self._seats[who])
            if who in waiting:
                mates = [other for other in waiting if other.side == who.side]
                spot = lines.table(who.side) + (2 * who.side - 1) * 0.8 * mates.index(who)
                if floor.phase is Phase.HUDDLE:
                    spot = lines.huddle(who.side) + rect(1.75, pi - 0.6 * mates.index(who))
            if who.still and who not in floor.errands and abs(spot - who.pos) < 0.2:
                continue
            moving.append(
                Job("bench", Stand, spot, who, pace=floor.plan.paces.jog, facing=spot + 9j)
            )
        self.afoot = [job.who for job in moving if job.who]
        roster = Roster(floor, self.afoot)
        for job in moving:
            roster.give(job)
        for who, job in zip(self.afoot, moving, strict=True):
            seated = (
                abs(job.spot - who.pos) < 0.1 and abs(who.vel) < 0.1 and who.heading.imag > 0.99
            )
            idle = not (who.limbs.gesture or who in floor.errands or who is floor.ball.holder)
            who.still = who.limbs.figure(who.number) if seated and idle else None

"""Everyone who is not playing: three referees, and two benches."""

from game.engine.log import SEATS, Kind
from game.floor.agenda import coming, place
from game.floor.geometry import clamp, side_of
from game.floor.machine import Job
from game.floor.managers.manager import Roster
from game.floor.person import Person
from game.floor.state import Floor, Phase
from game.floor.tasks.places import Stand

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
        floor, lines = self.floor, self.floor.lines
        roster = Roster(floor, floor.referees)
        end, ball, out = floor.end, floor.ball.pos, lines.half_width + 0.45
        depth = ball.real * end
        spots = {
            "lead": complex(
                end * (lines.half_length + 0.6), -3.4 + clamp(ball.imag * 0.3, -1.5, 0.8)
            ),
            "trail": complex(end * clamp(depth - 3, -lines.half_length + 2, 4.5), -out),
            "slot": complex(end * clamp(depth + 2, -5, lines.hoop_x - 4.4), out),
        }
        if floor.phase is Phase.HUDDLE:
            spots = {name: complex(n * 1.3 - 1.3, 1 + n % 2) for n, name in enumerate(spots)}
        elif floor.restart and floor.phase is not Phase.LIVE and floor.ball_is_dead:
            spot = self._administering()
            del spots[min(spots, key=lambda name: abs(spots[name] - spot))]
            holder = floor.ball.holder if floor.ball.holder in roster.free else None
            roster.give(Job(ADMINISTER, Stand, spot, holder, pace=floor.plan.paces.run * 1.15))
        # The lead and the trail swap as play turns, so that neither crosses the floor.
        roster.share(
            [
                Job(name, Stand, spot, pace=floor.plan.paces.run * 1.2)
                for name, spot in spots.items()
            ]
        )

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
            if who.still and who not in floor.errands and abs(spot - who.pos) < 0.2:
                continue
            moving.append(
                Job("bench", Stand, spot, who, pace=floor.plan.paces.jog, facing=spot + 9j)
            )
        self.afoot = [job.who for job in moving if job.who]
        roster = Roster(floor, self.afoot)
        for job in moving:
            roster.give(job)
        for who in self.afoot:
            seated = (
                abs(who.goal - who.pos) < 0.1 and abs(who.vel) < 0.1 and who.heading.imag > 0.99
            )
            idle = not (who.limbs.gesture or who in floor.errands or who is floor.ball.holder)
            who.still = who.limbs.figure(who.number) if seated and idle else None

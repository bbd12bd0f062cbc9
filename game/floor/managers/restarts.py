"""Where a team lines up for a free throw, a jump ball or a huddle."""

from cmath import rect
from math import pi

from game.engine.log import Detail, attack_sign
from game.floor.agenda import place
from game.floor.geometry import Lines
from game.floor.machine import Job
from game.floor.managers.manager import Roster
from game.floor.state import FIVE, Floor, Phase
from game.floor.tasks.places import Stand
from game.match.events import Event

# Defence, then attack: metres out from the ring, and the side of the lane or metres across.
_LANE = (((0.75, 1), (0.75, -1), (2.7, 1)), ((1.72, 1), (1.72, -1)))
_BEHIND = (((7.4, -3.2), (7.6, 2.6)), ((8.6, -1.4), (11.2, 1.8), (9.5, 4.5)))
# Radians round the circle from the basket that the team attacks, and metres outside it.
_AROUND = ((0.75, 0.5), (-0.95, 0.5), (1.75, 0.5), (3.45, 3.2))


def line_up(roster: Roster, side: int) -> None:
    floor, event = roster.floor, roster.floor.restart
    if floor.phase is Phase.HUDDLE or event is None:
        jobs = _huddle(floor.lines, side)
    elif floor.phase is Phase.FREE_THROW:
        jobs = _free_throw(floor, event, side)
    else:
        jobs = _jump_ball(floor, event, side)
    roster.share(jobs)


def _huddle(lines: Lines, side: int) -> list[Job]:
    centre = lines.huddle(side)
    return [
        Job(
            f"huddle {n + 1}", Stand, centre + rect(0.95, pi / 2 + 2 * pi * n / FIVE), facing=centre
        )
        for n in range(FIVE)
    ]


def _free_throw(floor: Floor, event: Event, side: int) -> list[Job]:
    lines, end, shooting = floor.lines, floor.end, side == floor.attack
    if event.detail is Detail.TECHNICAL:
        spots = [
            lines.place((9.0 + 1.3 * shooting, 2.4 * n - 5.4 + shooting), end) for n in range(FIVE)
        ]
        return [Job(f"wait {n + 1}", Stand, spot) for n, spot in enumerate(spots)]
    edge = lines.court.lane_width / 2 + 0.35
    jobs = []
    for n, (out, flank) in enumerate(_LANE[shooting]):
        spot = complex(end * (lines.hoop_x - out), flank * edge)
        jobs.append(
            Job(f"lane space {n + 1}", Stand, spot, size=1 - out / 6, facing=complex(spot.real, 0))
        )
    for n, at in enumerate(_BEHIND[shooting]):
        jobs.append(Job(f"behind the arc {n + 1}", Stand, lines.place(at, end), size=0.1))
    return jobs


def _jump_ball(floor: Floor, event: Event, side: int) -> list[Job]:
    end = attack_sign(side, event.period, floor.rules.clock.periods)
    radius, centre = floor.lines.court.circle_radius, place(event)
    spots = [centre + rect(radius + out, angle) * end for angle, out in (*_AROUND, (0, 3.5))]
    return [
        Job(f"circle {n + 1}", Stand, floor.lines.inside(spot), facing=centre)
        for n, spot in enumerate(spots)
    ]

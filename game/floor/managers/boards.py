"""The lists while a shot is in the air."""

from game.floor.geometry import toward
from game.floor.machine import Job
from game.floor.managers.manager import Roster, holds
from game.floor.tasks.attack import Crash
from game.floor.tasks.defence import BoxOut, Cover
from game.floor.tasks.places import Stand

_CRASH = "crash the boards"


def attack(roster: Roster, side: int) -> None:
    floor = roster.floor
    crashers = floor.looks.of(boards=floor.orders(side).boards).crashers
    roster.free.sort(key=lambda who: abs(who.pos - floor.hoop) - 3 * holds(who, _CRASH))
    for rank, who in enumerate(list(roster.free)):
        out = abs(who.pos - floor.hoop)
        crashing = rank < crashers and out < floor.plan.attack.crash_within
        if crashing or (out < 2.5 and not holds(who, "get back")):
            roster.give(Job(_CRASH, Crash, who=who))
        else:
            # The farther out he is, the sooner he is on his way.
            pace = floor.plan.paces.jog * (0.55 if crashers > 2 else 0.95) * min(out / 7.5, 1.25)
            if floor.breaking == 1 - side and rank < len(floor.teams[side]) - 1:
                roster.give(
                    Job(
                        "watch the shot",
                        Stand,
                        toward(floor.hoop, who.pos, min(out, 6)),
                        who,
                        pace=1,
                    )
                )
                continue
            spot = complex(-floor.end * 3, who.pos.imag * 0.5)
            roster.give(Job("get back", Stand, spot, who, pace=max(pace, 1.0)))


def defend(roster: Roster, side: int) -> None:
    floor = roster.floor
    men = sorted(floor.teams[1 - side], key=lambda man: abs(man.pos - floor.hoop))
    for man in men:
        if abs(man.pos - floor.hoop) < floor.plan.defence.box_out_within or holds(man, _CRASH):
            roster.give(Job(f"box out {man.name}", BoxOut, toward(man.pos, floor.hoop, 1), man=man))
    for who in list(roster.free):
        if not holds(who, "long rebound"):
            spot = toward(floor.hoop, who.pos, min(abs(who.pos - floor.hoop) * 0.72, 4.8))
        else:
            assert who.task
            spot = who.task.job.spot
        roster.give(Job("long rebound", Cover, spot, who))

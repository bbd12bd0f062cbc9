"""A team's invisible manager: first what the coming events demand, then the shape of the play."""

from game.engine.log import Kind
from game.floor.agenda import Cue, Role
from game.floor.machine import Job
from game.floor.managers import boards, restarts
from game.floor.managers.attack import Attack
from game.floor.managers.defence import Defence
from game.floor.managers.manager import Roster, holds
from game.floor.state import Floor, Phase
from game.floor.tasks.attack import Screen
from game.floor.tasks.ball import Challenge, Handle, Receive, approach_seconds

_TASKS = {
    Role.CATCH: Receive,
    Role.COLLECT: Receive,
    Role.SCREEN: Screen,
    Role.CHALLENGE: Challenge,
}
_SCREEN_HELD = 0.75  # seconds after the ball handler sets off


class TeamManager:
    def __init__(self, floor: Floor, side: int) -> None:
        self.floor, self.side = floor, side
        self._possession = -1

    def review(self) -> None:
        floor, side = self.floor, self.side
        if floor.possessions != self._possession:
            self._possession = floor.possessions
            self._attack, self._defence = Attack(floor, side), Defence(floor, side)
        roster = Roster(floor, floor.teams[side])
        if floor.phase in (Phase.LIVE, Phase.SHOT, Phase.THROW_IN):
            self._follow_cues(roster)
        if floor.phase in (Phase.LIVE, Phase.THROW_IN):
            (self._attack if floor.attack == side else self._defence).hand_out(roster)
        elif floor.phase is Phase.SHOT:
            (boards.attack if floor.attack == side else boards.defend)(roster, side)
        elif floor.phase is not Phase.STOPPED:
            restarts.line_up(roster, side)

    def _follow_cues(self, roster: Roster) -> None:
        floor = self.floor
        for who in list(roster.free):
            cue = floor.cues.get(who)
            if who is floor.ball.holder and floor.phase is not Phase.THROW_IN:
                own = cue if cue and cue.role in (Role.CARRY, Role.PASS) else None
                roster.give(Job(_key(own) if own else "hold", Handle, who=who, cue=own))
            elif cue and (job := self._job_for(cue)):
                roster.give(job)

    def _job_for(self, cue: Cue) -> Job | None:
        floor = self.floor
        # A screener who is wanted elsewhere slips it.
        slips = cue.then and floor.due(cue.then) < cue.who.seconds_to(cue.then.spot) + 0.45
        if cue.role is Role.SCREEN and (floor.due(cue) < -_SCREEN_HELD or slips):
            self._attack.roll(cue.who)
            if not cue.then:
                del floor.cues[cue.who]
                return None
            cue = floor.cues[cue.who] = cue.then
        if cue.role not in _TASKS:
            return None
        if cue.event.kind is Kind.REBOUND and floor.phase is Phase.THROW_IN:
            return None
        key = _key(cue)
        if not holds(cue.who, key) and floor.due(cue) > approach_seconds(floor, cue) + 0.3:
            return None
        return Job(key, _TASKS[cue.role], cue.spot, cue.who, cue.other, cue=cue)


def _key(cue: Cue) -> str:
    what = cue.shown if cue.role in (Role.CARRY, Role.CATCH) else cue.event.kind.name.lower()
    return f"{cue.role}: {what} #{cue.index}".replace("_", " ")

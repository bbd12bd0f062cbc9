"""The attack's list: screens for the coming pass, lanes on the break, the set's moves and spots."""

from collections.abc import Iterator

from game.floor.agenda import Cue, Role
from game.floor.geometry import side_of, toward
from game.floor.machine import Job
from game.floor.managers.manager import Roster
from game.floor.person import Person
from game.floor.state import FIVE, Floor, Phase
from game.floor.tasks.attack import Cut, Screen, Space
from game.mods.schema.sets import Move, SetPlay
from game.mods.schema.vocabulary import Shown

_RANK = 0.25  # seconds of walking that one place higher in a set's list is worth
_EAGER = 0.35  # the chance, at each look, of starting a move of weight 1 that is on
_SPARE = 0.9  # and the handicap of those after the first five
_FAR = 2.5
_FORESIGHT = 3.5  # seconds
_WIDE = 7.0  # metres from the nearest team-mate beyond which a spot is no better
_STANDING = (Shown.SWING, Shown.KICK_OUT, Shown.POST_ENTRY)
_SHOWS_ITS_SHAPE = 2.5  # seconds after the ball crosses half court
_MOVE_TAKES = 3.0  # seconds


class Attack:
    """One possession's worth of memory: which way the set is turned, and the moves under way."""

    def __init__(self, floor: Floor, side: int) -> None:
        self.floor, self.side = floor, side
        self._flank = 0.0
        self._moves: dict[Person, Job] = {}
        self._next_move = 0.0
        self._last_move = ""

    def hand_out(self, roster: Roster) -> None:
        floor = self.floor
        orders = floor.orders(self.side)
        play, tempo = floor.looks.set_play(orders), floor.looks.of(pace=orders.pace).tempo
        taken = self._claimed(roster)
        self._flank = self._flank or side_of(self._destination().imag)
        self._screen_for_shooter(roster)
        if floor.breaking == self.side and floor.phase is Phase.LIVE:
            self._fill_lanes(roster, taken)
            return
        if not floor.over_half:
            self._next_move = floor.t + _SHOWS_ITS_SHAPE / tempo
        elif floor.t >= self._next_move and self._start_move(roster, play, taken):
            self._next_move = floor.t + floor.between(floor.plan.attack.between_moves) / tempo
        taken += self._continue_moves(roster)
        taken += self._spot_up(roster, floor.plan.paces.run * tempo)
        self._help_against_press(roster)
        self._fill_spots(roster, play, taken, floor.plan.paces.run * tempo)

    def roll(self, screener: Person) -> None:
        """After a ball screen a shooter pops to the arc, and anyone else rolls to the ring."""
        floor = self.floor
        if floor.random.random() < screener.shooter - 0.35:
            out = (screener.pos - floor.hoop) * (
                0.85 - 0.5j * side_of(floor.ball.vel.imag * -floor.end)
            )
            spot = floor.lines.inside(
                toward(floor.hoop, floor.hoop + out, floor.lines.court.arc + 0.6)
            )
            self._moves[screener] = Job("pop", Cut, spot, screener, pace=floor.plan.paces.jog)
        else:
            flank = side_of(screener.pos.imag - floor.ball.pos.imag)
            route = (floor.lines.place((2.2, 0.9), floor.end, flank),)
            spot = floor.lines.place((0.3, 2.7), floor.end, flank)
            pace = floor.plan.paces.run * 0.9
            self._moves[screener] = Job("roll", Cut, spot, screener, pace=pace, route=route)

    def _destination(self) -> complex:
        """Where the ball will first be in the front court, as far as is known."""
        floor = self.floor
        ahead = [
            cue
            for cue in self._cues()
            if cue.role in (Role.CARRY, Role.CATCH) and cue.spot.real * floor.end > 0
        ]
        return min(ahead, key=lambda cue: cue.index).spot if ahead else floor.ball.pos

    def _claimed(self, roster: Roster) -> list[complex]:
        """Where the ball will be in the next few seconds, and team-mates with jobs are heading."""
        floor = self.floor
        busy = [who for who in floor.teams[self.side] if who not in roster.free]
        places = [who.goal for who in busy if who not in floor.cues or who is floor.handler]
        places += [
            cue.spot
            for cue in self._cues()
            if cue.role is not Role.PASS and floor.due(cue) < _FORESIGHT
            if cue.who in busy or cue.role is Role.CARRY
        ]
        places += [cue.via for cue in self._cues() if cue.via and floor.due(cue) < _FORESIGHT + 1]
        return places if floor.over_half else [*places, self._destination()]

    def _cues(self) -> Iterator[Cue]:
        for who in self.floor.teams[self.side]:
            cue = self.floor.cues.get(who)
            while cue:
                yield cue
                cue = cue.then

    def _screen_for_shooter(self, roster: Roster) -> None:
        floor = self.floor
        for cue in floor.cues.values():
            if cue.role is Role.CATCH and cue.via is not None and 0.4 < floor.due(cue) < 3.8:
                spot = toward((cue.via + cue.spot) / 2, floor.ball.pos, 0.65)
                able = [who for who in roster.free if self._is_idle(who, floor.due(cue) + 0.5)]
                roster.give(Job(f"pin down #{cue.index}", Screen, spot, man=cue.who, size=1), able)

    def _fill_lanes(self, roster: Roster, taken: list[complex]) -> None:
        floor, paces = self.floor, self.floor.plan.paces
        jobs = [
            Job(name.replace("_", " "), Space, floor.lines.place(lane.at, floor.end),
                size=lane.size, pace=paces.sprint if lane.at[0] < 5 else paces.run)
            for name, lane in floor.plan.attack.lanes.items()
        ]  # fmt: skip
        roster.share(self._roomiest(roster, jobs, taken))

    def _is_idle(self, who: Person, seconds: float) -> bool:
        cue = self.floor.cues.get(who)
        return cue is None or self.floor.due(cue) > seconds

    def _start_move(self, roster: Roster, play: SetPlay, taken: list[complex]) -> bool:
        floor = self.floor
        at = {
            who.task.job.key: who
            for who in roster.free
            if who.task and abs(who.task.job.spot - who.pos) < 2.5 and who not in self._moves
            if self._is_idle(who, _MOVE_TAKES + 1) and abs(who.vel) < 1.5
        }
        taken = taken + [job.spot for job in self._moves.values()]
        # The lane is left clear for a drive or a cut that is coming.
        crowded = any(
            abs(cue.spot - floor.hoop) < 4.5 and floor.due(cue) < _MOVE_TAKES + 1
            for cue in self._cues()
        )
        ready = [
            (name, move)
            for name, move in play.moves.items()
            if move.cutter in at and (move.screener is None or move.screener in at)
            if not (crowded and move.through)
            if move.screener != move.cutter and self._has_room(self._spot(play, move.to), taken)
        ]
        if not ready or floor.phase is not Phase.LIVE:
            return False
        ((name, move),) = floor.random.choices(ready, [move.weight for _, move in ready])
        if name == self._last_move or floor.random.random() > move.weight * _EAGER:
            return False
        self._last_move = name
        self._begin(name.replace("_", " "), move, play, at)
        return True

    def _begin(self, name: str, move: Move, play: SetPlay, at: dict[str, Person]) -> None:
        floor, cutter = self.floor, at[move.cutter]
        screener = at[move.screener] if move.screener else None
        spot = self._spot(play, move.to)
        route = tuple(floor.lines.place(point, floor.end, self._flank) for point in move.through)
        pace = floor.plan.paces.run * floor.random.uniform(0.85, 1.25)
        self._moves[cutter] = Job(name, Cut, spot, cutter, screener, pace, route=route)
        if screener:
            post = toward(toward(cutter.pos, (*route, spot)[0], 1.5), floor.hoop, 1.2)
            self._moves[screener] = Job(f"screen: {name}", Screen, post, screener, cutter)

    def _continue_moves(self, roster: Roster) -> list[complex]:
        for who, job in list(self._moves.items()):
            finished = who.task and who.task.job is job and who.task.done
            if finished or not roster.give(job):
                del self._moves[who]
        return [job.spot for job in self._moves.values() if job.task is Cut]

    def _spot_up(self, roster: Roster, pace: float) -> list[complex]:
        """A man who will catch it standing goes there early, and the others space round him."""
        floor = self.floor
        spots: list[complex] = []
        for who in list(roster.free):
            cue = floor.cues.get(who)
            if cue and cue.role is Role.CATCH and cue.shown in _STANDING:
                earlier = [
                    c.spot for c in self._cues() if c.index < cue.index and c.role is Role.CATCH
                ]
                clear = self._has_room(cue.spot, [*spots, *earlier, self._destination()])
                if clear and cue.spot.real * floor.end > 0:
                    roster.give(
                        Job(
                            "post up" if cue.shown is Shown.POST_ENTRY else "spot up",
                            Space,
                            cue.spot,
                            who,
                            pace=pace,
                        )
                    )
                    spots.append(cue.spot)
        return spots

    def _help_against_press(self, roster: Roster) -> None:
        floor = self.floor
        pressed = floor.looks.of(defence=floor.orders(1 - self.side).defence).trap
        ball = floor.ball.pos
        if pressed and ball.real * floor.end < -1:
            flank = side_of(ball.imag)
            for name, ahead, across in (("come back", 1.5, -4.0), ("flash middle", 7.0, -0.5)):
                spot = complex(max(ball.real * floor.end + ahead, -10) * floor.end, across * flank)
                roster.give(Job(name, Space, spot, size=0.3))

    def _fill_spots(self, roster: Roster, play: SetPlay, taken: list[complex], pace: float) -> None:
        jobs = [
            Job(name, Space, self._spot(play, name), pace=pace, size=station.size)
            for name, station in play.spots.items()
        ]
        roster.share(self._roomiest(roster, jobs, taken))

    def _spot(self, play: SetPlay, name: str) -> complex:
        return self.floor.lines.place(play.spots[name].at, self.floor.end, self._flank)

    def _has_room(self, spot: complex, taken: list[complex]) -> bool:
        room = self.floor.plan.attack.room
        return all(abs(spot - other) >= room for other in taken)

    def _roomiest(self, roster: Roster, jobs: list[Job], taken: list[complex]) -> list[Job]:
        """A spot for each free man: early in the list, near someone, and not crowded."""
        room = self.floor.plan.attack.room
        held = {who.task.job.key for who in roster.free if who.task}
        arrived = [who for who in roster.free if abs(who.pos - self.floor.hoop) < 10]
        appeal = {
            job.key: rank * _RANK
            + _SPARE * (rank >= FIVE)
            + min([_FAR, *(roster.cost(who, job) for who in arrived)]) / 2
            for rank, job in enumerate(jobs)
        }

        space = {job.key: min([_WIDE, *(abs(job.spot - at) for at in taken)]) for job in jobs}

        def drawback(job: Job) -> float:
            nearest = space[job.key]
            crowding = 2 * max(room - nearest, 0) + 0.35 * (_WIDE - nearest)
            crowding *= 0.6 if abs(job.spot - self.floor.hoop) < 4 else 1  # a post needs less room
            return appeal[job.key] + crowding - 1.3 * (job.key in held)

        chosen = []
        for _ in range(min(len(roster.free), len(jobs))):
            chosen.append(min(jobs, key=drawback))
            jobs.remove(chosen[-1])
            for job in jobs:
                space[job.key] = min(space[job.key], abs(job.spot - chosen[-1].spot))
        return chosen

"""A match, shown: the one door into the floor."""

from pathlib import Path

from game.floor.agenda import BREAKS
from game.floor.contact import Contact
from game.floor.director import Director
from game.floor.frame import Frame
from game.floor.geometry import DT, cross
from game.floor.inspection import Inspection
from game.floor.machine import THINKS_EVERY
from game.floor.managers.sidelines import Sidelines
from game.floor.managers.team import TeamManager
from game.floor.staging import set_scene, starting_point
from game.floor.state import Floor, Phase
from game.match.events import Script
from game.mods.config import Config
from game.mods.schema.vocabulary import Shown

# In frames. People think far less often than they move, and not all in the same frame.
_REVIEW, _SIDELINES = 10, 15
_TOES = 0.25  # metres that a player keeps inside a line
_SQUEAKS = 11.0  # speed times sideways acceleration


class Showing:
    """Turns a script's events into frames. It reads the script and never changes it."""

    def __init__(self, script: Script, config: Config) -> None:
        script.look_ahead(0)
        self.floor = Floor(script, config)
        self._count = 0
        self.seek(0)

    @property
    def begun(self) -> int:
        """How many events can no longer be dropped without the picture showing it."""
        return self._director.begun

    @property
    def over(self) -> bool:
        return self._director.over

    def tick(self) -> Frame:
        self._advance()
        return self._take_picture()

    def idle(self) -> Frame:
        """During a break, let the teams go to their huddles without beginning anything."""
        floor = self.floor
        if floor.event.kind in BREAKS and self.begun == floor.index:
            self._director.rest()
            self._move()
            self._take_picture()
        return self.frame

    def replan(self) -> None:
        """The events after the first `begun` have been replaced."""
        if self.floor.index == 0:
            self.seek(0)
        else:
            self._director.replan()

    def seek(self, index: int) -> None:
        """Cut to the moment at which `index` events have been shown."""
        floor, script = self.floor, self.floor.script
        index = min(max(index, 0), len(script.events))
        floor.clear()
        self._count = 0
        self._shot_reading = script.events[max(index - 1, 0)].shot_clock
        self._director = Director(floor)
        self._managers = (TeamManager(floor, 0), TeamManager(floor, 1))
        self._sidelines = Sidelines(floor)
        set_scene(self._director, starting_point(script, index), self._review)
        self._contact = Contact(floor.slots, floor.plan.bodies)
        while floor.index < index:
            self._advance(stop_at=index)
        floor.sounds.clear()
        self._take_picture()

    def inspect(self) -> Inspection:
        floor, event = self.floor, self.floor.event
        act = event.kind.name.lower() if event.shown is Shown.PLAIN else event.shown
        players = tuple(map(floor.trace.insight, floor.slots))
        return Inspection(floor.phase.replace("_", " "), act.replace("_", " "), players)

    def write_trace(self, path: Path) -> None:
        self.floor.trace.write(path)

    def _advance(self, stop_at: int = -1) -> None:
        self._director.run_clock()
        self._move()
        self._director.direct(stop_at)

    def _review(self) -> None:
        self.floor.changed = False
        for manager in self._managers:
            manager.review()
        self._sidelines.review()

    def _move(self) -> None:
        floor = self.floor
        floor.t += DT
        count = self._count = self._count + 1
        if floor.changed:
            self._review()
        else:
            if count % (_REVIEW // 2) == 0:
                self._managers[count % _REVIEW == 0].review()
            if count % _SIDELINES == 1:
                self._sidelines.review()
        slots = floor.slots
        extras = floor.referees + [who for who in self._sidelines.afoot if who not in slots]
        for turn, who in enumerate(slots + extras, count):
            if turn % THINKS_EVERY == 0 and who.task:
                who.task.think()
                who.avoid(slots)
            who.steer()
        if floor.phase in (Phase.LIVE, Phase.SHOT, Phase.THROW_IN):
            self._mind_the_lines()
        self._contact.step()
        for who in extras:
            who.glide()
        for who in slots + extras:
            who.limbs.advance()
        floor.ball.step()
        holder = floor.ball.holder
        if holder and floor.phase is Phase.LIVE and holder.pos.real * floor.end > 0.1:
            floor.over_half = True
        squeaker = slots[count % len(slots)]
        if abs(cross(squeaker.vel, squeaker.push)) > _SQUEAKS:
            floor.sounds.append("squeak")

    def _mind_the_lines(self) -> None:
        floor, holder = self.floor, self.floor.ball.holder
        corner = complex(floor.lines.half_length - _TOES, floor.lines.half_width - _TOES)
        for who in floor.playing:
            if floor.phase is not Phase.THROW_IN or who not in floor.errands:
                who.keep_within(-corner, corner)
        if holder and floor.over_half and floor.phase is Phase.LIVE and holder.side == floor.attack:
            half = complex(_TOES * floor.end, -corner.imag * floor.end)
            holder.keep_within(*((half, corner) if floor.end > 0 else (-corner, half)))

    def _take_picture(self) -> Frame:
        floor, ball, slots = self.floor, self.floor.ball, self.floor.slots
        others = floor.referees + [who for who in floor.people.values() if who not in slots]
        live = floor.phase in (Phase.LIVE, Phase.SHOT)
        running_set = floor.phase is Phase.LIVE and floor.over_half and floor.breaking is None
        self.frame = Frame(
            t=floor.t,
            period=floor.period,
            clock=floor.clock,
            shot_clock=self._shot_clock(),
            live=live,
            reached=floor.index,
            players=tuple([who.figure() for who in slots]),
            others=tuple([who.figure() for who in others]),
            ball=(ball.pos.real, ball.pos.imag, ball.z),
            holder=ball.holder.number if ball.holder else None,
            attack=floor.attack,
            play=floor.looks.set_label(floor.orders(floor.attack)) if running_set else "",
            cues=tuple(floor.sounds),
        )
        floor.sounds.clear()
        return self.frame

    def _shot_clock(self) -> float:
        """It runs only while a team has the ball."""
        floor = self.floor
        if floor.phase in (Phase.LIVE, Phase.THROW_IN):
            to_run = floor.left(floor.event) if floor.phase is Phase.LIVE else 0.0
            reading = max(floor.event.shot_clock + to_run, 0.0)
            self._shot_reading = min(reading, floor.rules.clock.shot_clock)
        return self._shot_reading

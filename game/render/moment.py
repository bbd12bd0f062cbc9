"""The match as it stands on screen. Panels read this, so none can run ahead of the picture."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

from game.engine.log import NOBODY, SEATS, Kind
from game.match.events import Event, Script, View
from game.match.stats import BoxScore, box_score, seconds_played
from game.mods import language
from game.mods.language import _
from game.mods.schema.rules import Clock
from game.render.charts import Pair, Span
from game.render.kits import Kit, kits

SIDES = (0, 1)
_UNCOUNTED = (Kind.ACTION, Kind.PASS)


def period_name(rules: Clock, period: int) -> str:
    if period > rules.periods:
        extra = period - rules.periods
        return _("OT{number}").format(number=extra) if extra > 1 else _("OT")
    names = {4: _("Q{number}"), 2: _("H{number}")}
    return names.get(rules.periods, _("P{number}")).format(number=period)


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def clock_reading(seconds: float) -> str:
    """Tenths show in the last minute, as on a real scoreboard."""
    return (
        minutes_and_seconds(ceil(seconds - 0.01))
        if seconds > 59.9
        else language.figure(seconds, ".1f")
    )


@dataclass(frozen=True)
class Moment:
    script: Script
    reached: int  # how many events have been shown

    @property
    def event(self) -> Event:
        return self.script.events[max(self.reached - 1, 0)]

    @property
    def over(self) -> bool:
        return self.event.ends_match

    @cached_property
    def view(self) -> View:
        """That of the last engine step to be shown to its end."""
        events, index = self.script.events, self.reached
        step = events[index].step if index < len(events) else None
        while index > 0 and events[index - 1].step == step:
            index -= 1
        return events[max(index - 1, 0)].view

    @cached_property
    def counted(self) -> int:
        """Like `reached`, but stands still over dribbles and passes: for keying cached panels."""
        index = self.reached
        while index and self.script.events[index - 1].kind in _UNCOUNTED:
            index -= 1
        return index

    @cached_property
    def box(self) -> BoxScore:
        return box_score(self.script, self.reached)

    @cached_property
    def kits(self) -> tuple[Kit, Kit]:
        return kits(*self.script.sheet.teams)

    @property
    def colours(self) -> Pair:
        return self.kits[0].accent, self.kits[1].accent

    @property
    def seconds(self) -> float:
        return self.time_of(self.event)

    def time_of(self, event: Event) -> float:
        return seconds_played(self.script.sheet.rules.clock, event.period, event.clock)

    def when(self, period: int, clock: float) -> str:
        name = period_name(self.script.sheet.rules.clock, period)
        return f"{name} {minutes_and_seconds(ceil(clock))}"

    @property
    def periods(self) -> list[Span]:
        rules = self.script.sheet.rules.clock
        numbers = range(1, max(rules.periods, self.event.period) + 1)
        return [
            (period_name(rules, n), seconds_played(rules, n - 1, 0), seconds_played(rules, n, 0))
            for n in numbers
        ]

    def five(self, side: int) -> list[int]:
        return [each.player for each in self.view.teams[side].orders.five if each.player != NOBODY]

    def squad(self, side: int) -> list[int]:
        return [number for number in self.script.sheet.players if number // SEATS == side]

    def tag(self, number: int) -> str:
        """A player's shirt number and surname."""
        player = self.script.sheet.players.get(number)
        return f"{player.number} {player.last_name}" if player else _("Nobody")

    def shots(self, side: int) -> list[Event]:
        kinds = self.script.log[: self.reached]["kind"]
        taken = (self.script.events[index] for index in (kinds == Kind.SHOT).nonzero()[0].tolist())
        return [shot for shot in taken if shot.side == side]

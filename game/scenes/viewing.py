"""One match being watched: which frame is on screen, how fast they come, and what is skipped.

The floor moves in fixed steps of its own. Real time only decides how many of them are owed, so
no speed, pace or replay can change what happens.
"""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from game.engine.log import Detail, Kind
from game.floor.frame import FRAMES_PER_SECOND, Frame
from game.floor.showing import Showing
from game.match.events import Script
from game.match.live import LiveMatch
from game.match.sheet import HUMAN
from game.match.stats import seconds_played
from game.mods.config import Config
from game.mods.language import _
from game.render.moment import SIDES, Moment
from game.scenes import highlights
from game.scenes.remembered import Settings
from game.scenes.stops import Stop, stop_at
from game.scenes.ticker import Ticker

_KEPT_SECONDS = 24  # of frames, for instant replays
_REPLAYED = (Kind.SHOT, Kind.TURNOVER, Kind.FOUL)


class Viewing:
    def __init__(self, script: Script, config: Config, settings: Settings | None = None) -> None:
        self.script, self.config = script, config
        self.settings = settings or Settings(
            dead_time=1, pause_on_injury=False, pause_on_foul_out=False
        )
        self.live = script if isinstance(script, LiveMatch) else None
        coaches = script.sheet.fixture.coaches
        self.humans = tuple(side for side in SIDES if self.live and coaches[side] == HUMAN)
        self.showing = self._new_showing()
        self.frame = self.showing.frame  # on screen; in a replay, an earlier one than the showing's
        self.moment = self.now = Moment(script, self.frame.reached)  # the same pair, for panels
        self.blend = 1.0  # how far the picture is from the frame before to this one
        self.stop: Stop | None = None  # nothing moves until the screen has dealt with it
        self.replay: Iterator[Frame] | None = None
        self.replay_speed = 1.0
        self.waiting: set[int] = set()  # sides that have asked for a timeout
        self._recent: deque[Frame] = deque(maxlen=_KEPT_SECONDS * FRAMES_PER_SECOND)
        self._owed = 0.0  # frames, at 1x
        self._highlight = -1  # the event being led up to
        self._lingered = 0
        self._could_call = False
        self._replayed: int | None = None  # the event that the replay is leading up to

    def _new_showing(self) -> Showing | Ticker:
        if self.settings.pace == "text":
            return Ticker(self.script, self.config.viewing.text_speed)
        return Showing(self.script, self.config)

    @property
    def shown(self) -> int:
        """Where a command takes effect from."""
        return self.showing.begun

    @property
    def ended(self) -> bool:
        """The final buzzer has had time to sink in."""
        return self.now.over and self._lingered > self._frames(self.config.viewing.linger)

    @property
    def seconds(self) -> float:
        """Of play, in the frame on screen."""
        return seconds_played(self.script.sheet.rules.clock, self.frame.period, self.frame.clock)

    def _frames(self, seconds: float) -> int:
        return round(seconds * FRAMES_PER_SECOND)

    # Playing

    @property
    def speed(self) -> float:
        if self.replay:
            return self.replay_speed
        dead = not (self.frame.live or self.now.over)
        return max(self.settings.speed, self.settings.dead_time if dead else 1)

    def advance(self, seconds: float) -> Iterator[Frame]:
        self._owed += seconds * FRAMES_PER_SECOND
        while self._owed >= 1 / self.speed and not self.stop:
            self._owed -= 1 / self.speed
            yield self.step()
        self._owed = min(self._owed, 1 / self.speed)
        self.blend = self._owed * self.speed

    def step(self) -> Frame:
        if self.replay and (frame := next(self.replay, None)):
            return self._show(frame)
        self.replay = None
        self._skip_dull_play()
        before = self.now.reached
        self._show(self.showing.tick())
        self._recent.append(self.frame)
        self._lingered += self.now.over or self.now.reached > self._highlight
        if self.now.reached > before:
            self._look_for_stops(before)
        return self.frame

    def _show(self, frame: Frame) -> Frame:
        if self.now.reached != self.showing.frame.reached:
            self._lingered *= not (now := Moment(self.script, self.showing.frame.reached)).over
            self.now = now
        if not self.replay:
            self.moment = self.now
        elif self.moment.reached != frame.reached:
            self.moment = Moment(self.script, frame.reached)
        self.frame = frame
        return frame

    def _stop_at(self, index: int) -> Stop | None:
        return stop_at(self.script, index, self.settings, self.humans) if self.live else None

    def _look_for_stops(self, start: int) -> None:
        for index in range(start, self.now.reached):
            self.stop = self._stop_at(index) or self.stop
            event = self.script.events[index]
            unasked = event.side in set(self.humans) - self.waiting and event.detail == Detail.NONE
            if self.stop and event.kind == Kind.TIMEOUT and unasked:
                self.stop = Stop(_("Timeout, by your automatic rules"), self.stop.huddle)
            if event.kind in (Kind.TIMEOUT, Kind.PERIOD_END):
                self.waiting.clear()
        if self.live and self.settings.pause_late and self._is_clutch(self.now.reached - 1):
            may = any(self.live.may_call_timeout(side, self.shown) for side in self.humans)
            if may and not (self._could_call or self.stop or self.waiting or self.now.over):
                self.stop = Stop(_("You may call a timeout"))
            self._could_call = may

    def _is_clutch(self, index: int) -> bool:
        return highlights.is_clutch(self.script, self.script.events[index], self.config.viewing)

    def follow_pace(self) -> None:
        """Call after the setting may have changed."""
        if (self.settings.pace == "text") != isinstance(self.showing, Ticker):
            shown, self.showing = self.shown, self._new_showing()
            self._jump(shown)

    def _skip_dull_play(self) -> None:
        tables, pace, reached = self.config.viewing, self.settings.pace, self.now.reached
        if pace not in ("extended", "key") or self._lingered < self._frames(tables.linger):
            return
        least = tables.key if pace == "key" else tables.extended

        def worth_seeing(index: int) -> object:
            worthy = highlights.interest(self.script.events[index], tables) >= least
            return worthy or self._is_clutch(index) or self._stop_at(index)

        if not self.now.over:
            highlight = highlights.find(self.script, reached, worth_seeing)
            start = highlights.lead_in(self.script, highlight, tables.lead_in)
            if start > self.shown + 1:
                self._jump(start)
            self._highlight, self._lingered = highlight, 0

    # Moving about

    def _jump(self, index: int) -> None:
        self.showing.seek(index)
        self.replay, self._highlight, self._lingered = None, -1, 0
        self._recent.clear()
        self._show(self.showing.frame)

    def seek(self, index: int) -> None:
        """Shows the match after `index` events. In a live one, going back starts a replay."""
        if self.live and index < self.shown:
            self._replayed = None
            self.start_replay(self._again(index, self.now.reached), 1)
        else:
            self._jump(
                highlights.find(self.script, index - 1, lambda _index: True) + 1 if index else 0
            )

    def scrub(self, seconds: float) -> None:
        """To a time on the timeline. Nobody may look ahead in a live match."""
        index = highlights.index_at(self.script, seconds)
        if self.live and index >= self.now.reached:
            self.end_replay()
        else:
            self.seek(index)

    def cut_to(self, index: int) -> None:
        """Skips ahead, and stops there if play would have."""
        self._jump(index)
        self.waiting.clear()
        self.stop = self._stop_at(index - 1) if index else None

    def _skip_past(self, wanted: Callable[[int], object]) -> None:
        self.cut_to(max(highlights.find(self.script, self.now.reached, wanted) + 1, self.shown))

    def skip_period(self) -> None:
        self._skip_past(lambda index: self.script.events[index].kind == Kind.PERIOD_END)

    def skip_to_closing(self) -> None:
        self._skip_past(lambda index: highlights.is_closing(self.script, self.script.events[index]))

    def skip_to_end(self) -> None:
        self._skip_past(lambda _index: False)
        self._lingered = self._frames(self.config.viewing.linger) + 1

    # Replays

    def _again(self, start: int, end: int) -> Iterator[Frame]:
        """Acted out afresh by a second floor, until just after event `end` - 1."""
        showing = Showing(self.script, self.config)
        showing.seek(start)
        frame = showing.frame
        while frame.reached < end:
            yield frame
            frame = showing.tick()
        for _frame in range(self._frames(self.config.viewing.linger)):
            if frame.reached > self.now.reached:
                return
            yield frame
            frame = showing.tick()

    def last_play(self) -> list[Frame]:
        """The latest shot, turnover or foul on screen: the very frames shown, if they are kept."""
        events, tables = self.script.events, self.config.viewing
        plays = (i for i in reversed(range(self.moment.reached)) if events[i].kind in _REPLAYED)
        index = self._replayed if self.replay and self._replayed is not None else next(plays, None)
        if index is None:
            return []
        self._replayed = index
        kept = [frame for frame in self._recent if frame.players]
        at = next((i for i, frame in enumerate(kept) if frame.reached > index), 0)
        if at > self._frames(tables.lead_in / 2):
            return kept[
                max(at - self._frames(tables.lead_in), 0) : at + self._frames(tables.linger)
            ]
        again = self._again(highlights.lead_in(self.script, index, tables.lead_in), index + 1)
        return list(islice(again, self._recent.maxlen))

    def watch_again(self, index: int) -> None:
        start = highlights.lead_in(self.script, index, self.config.viewing.lead_in)
        self._replayed = index
        self.start_replay(self._again(start, index + 1), 1)

    def start_replay(self, frames: Iterator[Frame], speed: float) -> None:
        if first := next(frames, None):
            self.replay, self.replay_speed = frames, speed
            self._show(first)

    def end_replay(self) -> None:
        self.replay = None
        self._show(self.showing.frame)

    # Commands

    def replan(self) -> None:
        """Call after any command to the live match: the events not yet shown are new."""
        self.showing.replan()
        self._highlight = -1

    def call_timeout(self, side: int) -> bool:
        """False if the side has none left."""
        if not (self.live and self.live.call_timeout(side, self.shown, self.settings.advance_ball)):
            return False
        self.waiting.add(side)
        self.replan()
        return True

    def use(self, config: Config) -> None:
        """Reloaded tables are now in force. The picture cuts only if it would look different."""
        before, self.config = _looks(self.config), config
        if _looks(config) != before:
            shown, self.showing = self.shown, self._new_showing()
            self._jump(shown)


def _looks(config: Config) -> tuple[object, ...]:
    options = {name: (o.label, o.looks) for name, o in config.tactics.options().items()}
    return config.floor, config.sets, config.clips, options

"""The match with no floor, for text only: just a clock that runs from one event to the next."""

from game.floor.frame import FRAMES_PER_SECOND, Frame
from game.match.events import Script

_DEAD_BALL_SECONDS = 1.5  # for each event while the clock is stopped


class Ticker:
    """Stands in for a Showing."""

    def __init__(self, script: Script, speed: float) -> None:
        self.script, self._step = script, speed / FRAMES_PER_SECOND
        self.seek(0)

    def seek(self, index: int) -> None:
        self.begun, self._waited = index, 0.0
        self.replan()
        self._show()

    def replan(self) -> None:
        self.script.look_ahead(self.begun)

    def tick(self) -> Frame:
        events = self.script.events
        if self.begun and events[self.begun - 1].ends_match:
            return self.frame
        self._waited += self._step
        if self._waited >= (self._gap() or _DEAD_BALL_SECONDS):
            self.seek(self.begun + 1)
        self._show()
        return self.frame

    def _gap(self) -> float:
        """Seconds of game clock between the last event and the next."""
        pair = self.script.events[max(self.begun - 1, 0) : self.begun + 1]
        return max(pair[0].clock - pair[-1].clock, 0)

    def _show(self) -> None:
        event, run = self.script.events[max(self.begun - 1, 0)], min(self._waited, self._gap())
        self.frame = Frame(
            0.0, event.period, event.clock - run, max(event.shot_clock - run, 0), True, self.begun,
            (), (), (0, 0, 0), None, event.attack, "", (),
        )  # fmt: skip

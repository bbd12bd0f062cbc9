"""The win-chance graph of a match being watched. It catches up by itself after a skip."""

from bisect import bisect_right
from collections.abc import Sequence

from game.match.forecast import Forecaster
from game.match.live import LiveMatch
from game.render.canvas import Point
from game.render.moment import Moment

_STALE_SECONDS = 120  # of play, after which an estimate says nothing
_STRIDE = 30  # events between two estimates while catching up


class Outlook:
    def __init__(
        self, live: LiveMatch | None, known: Sequence[Point] = (), start: int = -1
    ) -> None:
        """`known` are the chances up to event `start`, from a saved match."""
        self.forecaster = Forecaster(live) if live else None
        self._known, self._asked = list(known), start
        self.chances: list[Point] = self._known  # seconds played, and the home team's chance

    def follow(self, now: Moment) -> bool:
        """Returns whether the graph has grown."""
        if not self.forecaster:
            return False
        if now.counted > self._asked and not self.forecaster.busy:
            self._asked = min(now.reached, self._asked + _STRIDE)
            self.forecaster.win_chance(self._asked)
        grown = len(self._known) + len(self.forecaster.history) != len(self.chances)
        if grown:
            self.chances = [*self._known, *self.forecaster.history]
        return grown

    def caught_up(self, now: Moment) -> bool:
        return not self.forecaster or (now.counted <= self._asked and not self.forecaster.busy)

    def chance(self, moment: Moment) -> float | None:
        known = bisect_right(self.chances, moment.seconds, key=lambda point: point[0])
        seconds, chance = self.chances[known - 1] if known else (0, None)
        return chance if moment.seconds - seconds < _STALE_SECONDS else None

    def close(self) -> None:
        if self.forecaster:
            self.forecaster.close()

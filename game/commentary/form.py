"""Who is hot and who is cold."""

from game.engine.log import Kind
from game.match.events import Event

HOT = 3  # baskets in a row
COOLS = 180  # seconds of the game clock after the last of them, or at the end of the period


class Form:
    def __init__(self) -> None:
        self._streaks: dict[int, int] = {}
        self._last_shots: dict[int, Event] = {}
        self._now = 0, 0.0  # period and clock

    def witness(self, event: Event) -> None:
        self._now = event.period, event.clock
        if event.kind is Kind.SHOT and event.player is not None:
            self._last_shots[event.player] = event
            streak = self.streak(event.player)
            self._streaks[event.player] = max(streak, 0) + 1 if event.made else min(streak, 0) - 1

    def streak(self, player: int) -> int:
        """Field goals made in a row; negative for misses."""
        return self._streaks.get(player, 0)

    def is_hot(self, player: int) -> bool:
        if self.streak(player) < HOT:
            return False
        shot, (period, clock) = self._last_shots[player], self._now
        return shot.period == period and shot.clock - clock <= COOLS

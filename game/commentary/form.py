"""Who is hot and who is cold."""

from game.engine.log import Kind
from game.match.events import Event

HOT = 3  # baskets in a row


class Form:
    def __init__(self) -> None:
        self._streaks: dict[int, int] = {}

    def witness(self, event: Event) -> None:
        if event.kind is Kind.SHOT and event.player is not None:
            streak = self.streak(event.player)
            self._streaks[event.player] = max(streak, 0) + 1 if event.made else min(streak, 0) - 1

    def streak(self, player: int) -> int:
        """Field goals made in a row; negative for misses."""
        return self._streaks.get(player, 0)

    def is_hot(self, player: int) -> bool:
        return self.streak(player) >= HOT

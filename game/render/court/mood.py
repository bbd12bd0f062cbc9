"""How the crowd feels. The stands show it and the speakers play it."""

from math import exp

from game.engine.log import AWAY, HOME, Detail, Kind
from game.match.events import Event
from game.match.sheet import Sheet
from game.mods.schema.vocabulary import Shown

SETTLING_SECONDS = 2.6
CLOSE_MARGIN = 14  # points; a wider gap leaves no tension


def _thrill(event: Event) -> tuple[int, float]:
    """Whose fans an event lifts, and how far."""
    side = event.side or HOME
    match event.kind:
        case Kind.SHOT if event.made:
            return side, 0.85 if event.shown is Shown.DUNK else 0.7 if event.value > 2 else 0.45
        case Kind.SHOT | Kind.TURNOVER if event.other is not None:
            return 1 - side, 0.55  # a block or a steal
        case Kind.TURNOVER:
            return 1 - side, 0.3
        case Kind.FREE_THROW:
            return side if event.made else 1 - side, 0.2
        case Kind.REBOUND if event.detail is Detail.OFFENSIVE:
            return side, 0.18
        case Kind.JUMP_BALL | Kind.PERIOD_START:
            return HOME, 0.35
        case Kind.PERIOD_END if event.detail is Detail.FINAL:
            return HOME if event.score[HOME] > event.score[AWAY] else AWAY, 3.0
    return side, 0.0


class Mood:
    def __init__(self, sheet: Sheet) -> None:
        self._clock = sheet.rules.clock
        self.home_share = 0.5 if sheet.fixture.neutral else 0.9  # of the fans
        self.joy = [0.0, 0.0]  # of each side's fans; at 1 they are all on their feet
        self.tension = 0.0  # 0 to 1: late and close
        self.dismay = 0.0  # 0 to 1: the home fans' groan at a miss or a call

    def witness(self, event: Event) -> None:
        periods = self._clock.periods
        played = event.period - event.clock / self._clock.period_seconds
        closeness = max(0.0, 1 - abs(event.score[HOME] - event.score[AWAY]) / CLOSE_MARGIN)
        self.tension = closeness * min(1.0, played / periods) ** 6
        side, thrill = _thrill(event)
        if thrill:
            self.joy[side] = max(self.joy[side], thrill * (1 + 0.8 * self.tension))
        missed = event.kind in (Kind.SHOT, Kind.FREE_THROW) and not event.made
        if event.side == HOME and (missed or event.kind in (Kind.FOUL, Kind.TURNOVER)):
            self.dismay = 0.45 + 0.55 * self.tension

    def settle(self, seconds: float) -> None:
        left = exp(-seconds / SETTLING_SECONDS)
        self.joy = [joy * left for joy in self.joy]
        self.dismay *= left**3

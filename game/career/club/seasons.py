"""The fixed days of a club's year."""

from dataclasses import dataclass
from datetime import date, timedelta

from game.career.career import FIRST_DAY, Career

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Window:
    open: bool
    until: date  # its last day, or the day the next one opens


def is_today(career: Career, when: tuple[int, int]) -> bool:
    return (career.today.month, career.today.day) == when


def is_tomorrow(career: Career, when: tuple[int, int]) -> bool:
    return next_time(career.today + DAY, when) == career.today + DAY


def next_time(since: date, when: tuple[int, int]) -> date:
    """That day itself counts."""
    return date(since.year + (when < (since.month, since.day)), *when)


def window(career: Career) -> Window:
    today, openings = career.today, []
    for first, last in career.config.career.market.windows:
        opens, shuts = next_time(today, first), next_time(today, last)
        if opens == today or shuts < opens:
            return Window(True, shuts)
        openings.append(opens)
    return Window(False, min(openings))


def months_gone(career: Career) -> int:
    return (career.today.month - FIRST_DAY[0]) % 12


def is_late(career: Career) -> bool:
    """So late that a new contract is one for next season."""
    return career.today >= career.date_of(*career.config.career.contracts.next_season_from)


def share_left(career: Career) -> float:
    return (career.date_of(6, 30) - career.today).days / 365

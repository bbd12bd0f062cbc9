"""The one calendar: which days are open to whom, and the day of each game.

Days are ordinals here, because a season has tens of thousands of them to weigh.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from typing import get_args

from game.career.career import Career
from game.career.competitions.records import Charter
from game.career.competitions.shapes import Shape
from game.mods.schema.competitions import Competition, Weekday, in_season

WEEK = 7
WEEKDAYS = get_args(Weekday)
SPACING = 2  # days per game that a competition is stretched to, if its dates are too close
LONGEST_STRETCH = 90
TOURNAMENT_SPACING, SERIES_SPACING = 3, 4  # at most
QUICK = 0.45  # the time between the games of a series, against that between a league's
# What counts against a day, beside up to 1 for the share of its round that is played on it.
NOT_PREFERRED, NO_REST, NO_REST_WHEN_TIGHT = 1.5, 2.0, 0.3


def open_days(career: Career, national: bool) -> Sequence[int]:
    """Clubs and national teams share no day, so no player has two games on one."""
    nations = any(charter.definition.national for charter in career.table(Charter).all())
    windows = career.config.competitions.calendar.windows if nations else ()
    return _open_days(career.season, windows, national)


@cache
def _open_days(season: int, windows: tuple[tuple[str, str], ...], national: bool) -> list[int]:
    kept = {day for window in windows for day in _span(window, season)}
    return [day for day in _span(("07-01", "06-30"), season) if (day in kept) == national]


def _span(dates: tuple[str, str], season: int) -> range:
    first, last = (in_season(day, season).toordinal() for day in dates)
    return range(first, last + 1)


def _between(days: Sequence[int], first: int, last: int) -> Sequence[int]:
    return days[bisect_left(days, first) : bisect_right(days, last)]


def spans(days: Sequence[int], rounds: int) -> list[Sequence[int]]:
    """The days on which each round may be played, evenly from the first to the last."""
    width = min(WEEK, -(-len(days) // rounds))
    starts = (number * (len(days) - width) // max(rounds - 1, 1) for number in range(rounds))
    return [days[start : start + width] for start in starts]


class Diary:
    """Finds days for one competition's games, around those that its teams have already."""

    def __init__(self, career: Career, competition: Competition) -> None:
        self.career, self.competition = career, competition
        self.tomorrow = career.today.toordinal() + 1
        self.open = open_days(career, competition.national)
        self.preferred = {WEEKDAYS.index(day) for day in competition.days}
        self._booked: dict[str, set[int]] = {}
        self._crowd: Counter[int] = Counter()

    def between(self, first: date, last: date) -> Sequence[int]:
        return _between(self.open, first.toordinal(), last.toordinal())

    def days_for(self, ahead: Sequence[Shape]) -> Sequence[int]:
        """The days of the first of the stages that are left."""
        shape, season = ahead[0], self.career.season
        dates = _span(shape.stage.dates or self.competition.dates, season)
        last, sharing = dates[-1], [shape]
        for later in () if shape.stage.dates else ahead[1:]:
            if later.stage.dates:
                last = _span(later.stage.dates, season)[0] - 1
                break
            sharing.append(later)
        needed = sum(part.match_days for part in sharing)
        days = self._stretched(dates[0], last, min(SPACING * needed - 1, LONGEST_STRETCH))
        share = 1 - _weight(shape) / sum(map(_weight, sharing))
        at_least = min(SPACING * (needed - shape.match_days), len(days) // 3)
        days = days[: max(len(days) - max(round(share * len(days)), at_least), 1)]
        spacing = TOURNAMENT_SPACING if shape.stage.neutral else SERIES_SPACING
        return days[-spacing * shape.match_days :] if _is_quick(shape) else days

    def _stretched(self, first: int, last: int, fewest: int) -> Sequence[int]:
        ahead = self.open[bisect_right(self.open, self.tomorrow) :]  # a day's rest after a draw
        start = min(bisect_left(ahead, first), max(len(ahead) - fewest, 0))
        return ahead[start : max(bisect_right(ahead, last), start + fewest)]

    def book(
        self,
        teams: tuple[str, str],
        span: Sequence[int],
        of: int = 1,
        after: date | None = None,
        tight: bool = False,
    ) -> date | None:
        """The best day in the span for one `of` a round's games, else the nearest that is free.

        In a `tight` season, games on successive days are usual. None: the season has no day left.
        """
        home, away = self._days_of(teams[0]), self._days_of(teams[1])
        earliest = max(self.tomorrow, after.toordinal() + 1 if after else 0)
        no_rest, preferred, crowd = (
            NO_REST_WHEN_TIGHT if tight else NO_REST,
            self.preferred,
            self._crowd,
        )
        for days in self._choices(span, earliest):
            best, least = 0, float("inf")
            for day in days:
                if day < earliest or day in home or day in away:
                    continue
                cost = crowd[day] / of
                if preferred and (day - 1) % WEEK not in preferred:
                    cost += NOT_PREFERRED
                if cost < least:
                    cost += no_rest * (_strain(home, day) + _strain(away, day))
                    if cost < least:
                        best, least = day, cost
            if best:
                home.add(best)
                away.add(best)
                crowd[best] += 1
                return date.fromordinal(best)
        return None

    def _choices(self, span: Sequence[int], earliest: int) -> Iterator[Sequence[int]]:
        # A series that has fallen behind its plan still gets its rest.
        yield span if span and span[-1] > earliest else _between(self.open, earliest, earliest + 1)
        middle = max(span[len(span) // 2] if span else 0, earliest)
        ahead = self.open[bisect_left(self.open, earliest) :]
        nearest = sorted(ahead, key=lambda day: abs(day - middle))
        yield from (nearest[start : start + 3] for start in range(0, len(nearest), 3))

    def _days_of(self, team: str) -> set[int]:
        if team not in self._booked:
            self._booked[team] = {game.day.toordinal() for game in self.career.games_of(team)}
        return self._booked[team]


def _strain(booked: set[int], day: int) -> int:
    """1 for games on two days running, and much more for three."""
    before, after = day - 1 in booked, day + 1 in booked
    if not before and not after:
        return 0
    third = (before and after) or (before and day - 2 in booked) or (after and day + 2 in booked)
    return 10 if third else 1


def _is_quick(shape: Shape) -> bool:
    return shape.stage.neutral or shape.stage.kind in ("series", "play_in")


def _weight(shape: Shape) -> float:
    return shape.match_days * (QUICK if _is_quick(shape) else 1)

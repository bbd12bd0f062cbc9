"""Players' lines: by match for this season, and by season for good.

A day's box scores are one array in the save. The season's totals are added up from those when
someone asks, so playing a match rewrites nothing.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.career.career import FIRST_DAY, Career
from game.career.records import Game
from game.engine.log import SEATS, TICKS
from game.match import stats
from game.match.circuit import Played, boxes_of

# Stored in this order, so only add to the end.
COLUMNS = (
    "games", "starts", "seconds", "pts", "fgm", "fga", "fg3m", "fg3a", "ftm", "fta", "orb", "drb",
    "ast", "stl", "blk", "tov", "pf", "fouls_drawn", "shots_blocked", "technicals", "plus_minus",
)  # fmt: skip
_ROW = np.dtype([("game", "<i4"), ("entry", "<i4"), *((name, "<i2") for name in COLUMNS)])
_ATTEMPTS = {"fg_pct": "fga", "fg3_pct": "fg3a", "ft_pct": "fta", "efg_pct": "fga", "ts_pct": "fga"}


@dataclass(frozen=True)
class Line(stats.Line):
    games: int
    starts: int
    player: str
    name: str
    team: str
    competition: str
    season: int

    def per_game(self, figure: str) -> float:
        """A percentage is given as it is."""
        value: float = getattr(self, figure)
        return value if figure.endswith("_pct") else stats.ratio(value, self.games)


@dataclass(frozen=True)
class Entry:
    """A player has appeared for a team in a competition this season."""

    id: str
    player: str
    name: str
    team: str
    competition: str


@dataclass(frozen=True)
class PlayerSeason:
    player: str
    name: str
    season: int
    team: str
    lines: list[tuple[str, list[int]]]  # competition and COLUMNS


@dataclass
class _Totals:
    """By an entry's place, over the days before `until`."""

    until: date
    sums: NDArray[np.int64] = field(default_factory=lambda: np.zeros((0, len(COLUMNS)), np.int64))


def _rows(career: Career, day: date) -> NDArray[Any]:
    data = career.save.fetch(f"boxes {day}")
    try:
        return np.load(io.BytesIO(data)) if data else np.zeros(0, _ROW)
    except (ValueError, EOFError, SyntaxError, TokenError):
        raise career.save.damaged() from None


def note(career: Career, games: Sequence[Game], played: Sequence[Played]) -> None:
    """Keeps the box scores of games played today."""
    entries, lines = career.table(Entry), boxes_of(played)["players"]
    which, numbers = np.nonzero(lines["played"])
    rows, lines, places = np.zeros(len(which), _ROW), lines[which, numbers], []
    for index, number in zip(which.tolist(), numbers.tolist(), strict=True):
        game, player = games[index], played[index].players[number]
        team = game.home if number < SEATS else game.away
        key = f"{player.id};{team};{game.competition}"
        if key not in entries.places:
            entries.put(Entry(key, player.id, player.name, team, game.competition))
        places.append(entries.places[key])
    rows["game"] = np.array([career.games.places[game.id] for game in games])[which]
    rows["entry"], rows["games"], rows["starts"] = places, 1, lines["starter"]
    rows["seconds"] = np.rint(lines["ticks"] / TICKS)
    for name in stats.COUNTS:
        rows[name] = lines[name]
    data = io.BytesIO()
    np.save(data, np.concatenate([_rows(career, career.today), rows]))
    career.save.keep(f"boxes {career.today}", data.getvalue())


def _added(sums: NDArray[np.int64], rows: NDArray[Any], size: int) -> NDArray[np.int64]:
    more = np.column_stack([np.bincount(rows["entry"], rows[name], size) for name in COLUMNS])
    more[: len(sums)] += sums
    return more.astype(np.int64)


def _days(first: date, until: date) -> list[date]:
    return [first + timedelta(n) for n in range((until - first).days)]


def _sums(career: Career) -> NDArray[np.int64]:
    places = career.table(Entry).places
    size, today = len(places) + 1, _rows(career, career.today)
    kept: _Totals = career.memo.setdefault(_Totals, _Totals(career.date_of(*FIRST_DAY)))
    if days := _days(kept.until, career.today):
        rows = np.concatenate([_rows(career, day) for day in days])
        kept.sums, kept.until = _added(kept.sums, rows, size), career.today
    return _added(kept.sums, today, size) if len(today) or len(kept.sums) < size else kept.sums


def _line(counts: Sequence[int], who: Entry | Line, season: int) -> Line:
    figures: dict[str, Any] = dict(zip(COLUMNS, counts, strict=True))
    figures |= {"player": who.player, "name": who.name, "team": who.team}
    return Line(**figures, competition=who.competition, season=season)


def _past(years: Sequence[PlayerSeason]) -> list[Line]:
    return [
        _line(counts, Entry("", year.player, year.name, year.team, competition), year.season)
        for year in years
        for competition, counts in year.lines
    ]


def _lines(career: Career, entries: Sequence[Entry]) -> list[Line]:
    places, season = career.table(Entry).places, career.season
    sums = _sums(career)[[places[entry.id] for entry in entries]].tolist()
    return [_line(counts, entry, season) for counts, entry in zip(sums, entries, strict=True)]


def box(career: Career, game: Game) -> list[list[Line]]:
    """Home and away, starters first. Those of past seasons are not kept."""
    if game.id not in career.games or career.games[game.id].day != game.day:
        return [[], []]
    entries, rows = career.table(Entry), _rows(career, game.day)
    at = {entries.places[e.id]: e for team in game.teams for e in entries.where("team", team)}
    own = rows[rows["game"] == career.games.places[game.id]].tolist()
    lines = [_line(counts, at[place], career.season) for _game, place, *counts in own]
    lines.sort(key=lambda line: (-line.starts, 0 if line.starts else -line.seconds))
    return [[line for line in lines if line.team == team] for team in game.teams]


def totals(
    career: Career,
    competition: str | None = None,
    team: str | None = None,
    season: int | None = None,
) -> list[Line]:
    """A line for each player, team and competition. Default: this season."""
    if season not in (None, career.season):
        lines = _past(career.history(PlayerSeason, team, season))
        return [x for x in lines if competition in (None, x.competition) and team in (None, x.team)]
    entries = career.table(Entry)
    if team is not None:
        found = [e for e in entries.where("team", team) if competition in (None, e.competition)]
    else:
        found = entries.all() if competition is None else entries.where("competition", competition)
    return _lines(career, found)


def summed(lines: Sequence[Line]) -> Line:
    """Under the last one's names."""
    counts = [sum(getattr(line, name) for line in lines) for name in COLUMNS]
    return _line(counts, lines[-1], lines[-1].season)


def by_player(lines: Sequence[Line]) -> list[Line]:
    """One line each, for a man who has moved or plays in several competitions."""
    own: dict[str, list[Line]] = {}
    for line in lines:
        own.setdefault(line.player, []).append(line)
    return [parts[0] if len(parts) == 1 else summed(parts) for parts in own.values()]


def of_player(career: Career, player: str) -> list[Line]:
    """Oldest first."""
    past = _past([year for year in career.history(PlayerSeason, player) if year.player == player])
    return past + _lines(career, career.table(Entry).where("player", player))


def regulars(career: Career, competition: str, season: int | None = None) -> list[Line]:
    """Those who have played enough of a competition to be ranked in it."""
    lines = by_player(totals(career, competition, season=season))
    most = max((line.games for line in lines), default=0)
    return [line for line in lines if line.games >= career.config.career.awards.regular * most]


def leaders(
    career: Career, competition: str, figure: str, count: int = 10, season: int | None = None
) -> list[Line]:
    """By the figure per game. A percentage takes at least the regulars' mean number of attempts."""
    lines = regulars(career, competition, season)
    if lines and (attempts := _ATTEMPTS.get(figure)):
        usual = sum(getattr(line, attempts) for line in lines) / len(lines)
        lines = [line for line in lines if getattr(line, attempts) >= usual]
    return sorted(lines, key=lambda line: -line.per_game(figure))[:count]


def close_season(career: Career) -> None:
    entries, sums = career.table(Entry), _sums(career).tolist()
    years: dict[tuple[str, str], PlayerSeason] = {}
    for entry in entries.values():
        blank = PlayerSeason(entry.player, entry.name, career.season, entry.team, [])
        year = years.setdefault((entry.player, entry.team), blank)
        year.lines.append((entry.competition, sums[entries.places[entry.id]]))
    for year in years.values():
        career.archive(year, year.player, year.team)
    entries.empty()
    for day in _days(career.date_of(*FIRST_DAY), career.today + timedelta(1)):
        career.save.keep(f"boxes {day}", None)
    del career.memo[_Totals]

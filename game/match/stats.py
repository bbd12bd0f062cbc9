"""The box score as people read it, and every formula built on it.

Shares are fractions, and 0 where there is nothing to divide by.
"""

from dataclasses import dataclass, fields
from typing import Any

from numpy.typing import NDArray

from game.engine.log import AWAY, HOME, SEATS, TICKS
from game.match.box import PERIODS, Zone, count_box
from game.match.events import Script
from game.mods.schema.rules import Clock, Rules

BOX = ("pts", "fgm", "fga", "fg3m", "fg3a", "ftm", "fta",
       "orb", "drb", "ast", "stl", "blk", "tov", "pf")  # fmt: skip
COUNTS = (*BOX, "fouls_drawn", "shots_blocked", "technicals", "plus_minus")
TRIP = 0.44  # the share of free throws that end a possession


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def seconds_played(rules: Clock, period: int, clock: float) -> float:
    """From the tip to this reading of the clock."""
    regular = min(period, rules.periods)
    return regular * rules.period_seconds + (period - regular) * rules.overtime_seconds - clock


@dataclass(frozen=True)
class Line:
    """A player's counts, or a team's summed over its players."""

    pts: int
    fgm: int
    fga: int
    fg3m: int
    fg3a: int
    ftm: int
    fta: int
    orb: int
    drb: int
    ast: int
    stl: int
    blk: int
    tov: int
    pf: int
    fouls_drawn: int
    shots_blocked: int
    technicals: int
    plus_minus: int
    seconds: float

    @property
    def reb(self) -> int:
        return self.orb + self.drb

    @property
    def fg_pct(self) -> float:
        return ratio(self.fgm, self.fga)

    @property
    def fg2_pct(self) -> float:
        return ratio(self.fgm - self.fg3m, self.fga - self.fg3a)

    @property
    def fg3_pct(self) -> float:
        return ratio(self.fg3m, self.fg3a)

    @property
    def ft_pct(self) -> float:
        return ratio(self.ftm, self.fta)

    @property
    def efg_pct(self) -> float:
        """Goes by points, so that a four-point line is weighed fairly."""
        return ratio(self.pts - self.ftm, 2 * self.fga)

    @property
    def attempts(self) -> float:
        return self.fga + TRIP * self.fta

    @property
    def ts_pct(self) -> float:
        return ratio(self.pts, 2 * self.attempts)

    @property
    def plays(self) -> float:
        return self.attempts + self.tov

    @property
    def estimated_possessions(self) -> float:
        return self.plays - self.orb

    @property
    def pir(self) -> int:
        """The EuroLeague's performance index rating."""
        good = self.pts + self.reb + self.ast + self.stl + self.blk + self.fouls_drawn
        missed = self.fga - self.fgm + self.fta - self.ftm
        return good - missed - self.tov - self.shots_blocked - self.pf

    @property
    def game_score(self) -> float:
        """John Hollinger's."""
        scoring = self.pts + 0.4 * self.fgm - 0.7 * self.fga - 0.4 * (self.fta - self.ftm)
        helping = 0.7 * (self.orb + self.ast + self.blk) + 0.3 * self.drb + self.stl
        return scoring + helping - 0.4 * self.pf - self.tov


@dataclass(frozen=True)
class PlayerLine(Line):
    starter: bool
    played: bool
    on_court: bool


@dataclass(frozen=True)
class TeamLine(Line):
    team_orb: int  # credited to no player, and not in `orb`
    team_drb: int
    team_tov: int
    possessions: int  # counted, not estimated
    paint_pts: int
    turnover_pts: int  # off the other side's turnovers
    break_pts: int
    second_chance_pts: int
    bench_pts: int
    passes: int
    substitutions: int
    timeouts: int
    largest_lead: int
    best_run: int  # unanswered points
    period_pts: tuple[int, ...]
    zones: dict[Zone, tuple[int, int]]  # made, attempted


@dataclass(frozen=True)
class FourFactors:
    shooting: float  # eFG%
    turnovers: float  # a share of plays
    rebounding: float  # offensive rebounds, a share of those there were to get
    free_throws: float  # made, for each field goal attempt


def rating(points: float, possessions: float) -> float:
    return 100 * ratio(points, possessions)


def offensive_rebound_share(team: Line, opponent: Line) -> float:
    return ratio(team.orb, team.orb + opponent.drb)


@dataclass(frozen=True)
class BoxScore:
    teams: tuple[TeamLine, TeamLine]
    players: dict[int, PlayerLine]  # everyone dressed, by his number in the match
    periods: int  # begun so far
    seconds: float  # played so far
    regulation_seconds: float
    lead_changes: int
    ties: int

    def squad(self, side: int) -> dict[int, PlayerLine]:
        """Starters first, then by time played."""
        own = {n: line for n, line in self.players.items() if n // SEATS == side}
        bench = sorted((n for n in own if not own[n].starter), key=lambda n: -own[n].seconds)
        return {n: own[n] for n in [n for n in own if own[n].starter] + bench}

    @property
    def pace(self) -> float:
        """A team's possessions in a match of regulation length."""
        possessions = sum(team.possessions for team in self.teams) / 2
        return self.regulation_seconds * ratio(possessions, self.seconds)

    def offensive_rating(self, side: int) -> float:
        return rating(self.teams[side].pts, self.teams[side].possessions)

    def defensive_rating(self, side: int) -> float:
        return self.offensive_rating(1 - side)

    def four_factors(self, side: int) -> FourFactors:
        team = self.teams[side]
        return FourFactors(
            team.efg_pct,
            ratio(team.tov + team.team_tov, team.plays + team.team_tov),
            offensive_rebound_share(team, self.teams[1 - side]),
            ratio(team.ftm, team.fga),
        )

    def usage(self, player: int) -> float:
        """The share of his team's plays that he ended, for the time he was on court."""
        line, team = self.players[player], self.teams[player // SEATS]
        return ratio(line.plays * self.seconds, line.seconds * team.plays)

    @property
    def player_of_the_match(self) -> int:
        """The best game score, with a quarter more for being on the winning side."""

        def worth(player: int) -> float:
            side = player // SEATS
            won = self.teams[side].pts > self.teams[1 - side].pts
            return self.players[player].game_score * (1.25 if won else 1)

        return max(self.players, key=lambda player: (self.players[player].played, worth(player)))


_TEAM_COUNTS = [field.name for field in fields(TeamLine)[len(fields(Line)) : -2]]


def box_score(script: Script, reached: int | None = None, clock: float | None = None) -> BoxScore:
    """After the first `reached` events (default: all). `clock` runs minutes on past the last."""
    box = count_box(script.log[:reached], script.sheet.rules)
    ahead = 0.0 if clock is None else max(0.0, int(box["place"]["clock"][0]) / TICKS - clock)
    return read_box(box[0], script.sheet.rules, sorted(script.sheet.players), ahead)


def read_box(box: Any, rules: Rules, dressed: list[int], ahead: float = 0.0) -> BoxScore:
    """`ahead` is seconds that have passed since the box's last event."""
    rows, players = box["players"].tolist(), {}
    for number in dressed:
        *counts, ticks, starter, played, on_court = rows[number]
        values = [*counts, ticks / TICKS + ahead * on_court, starter, played, on_court]
        players[number] = PlayerLine(*values)
    periods = max(1, int(box["periods"]))
    home, away = (
        _team_line(box["teams"][side], rows[side * SEATS :][:SEATS], periods, ahead)
        for side in (HOME, AWAY)
    )
    return BoxScore(
        (home, away),
        players,
        periods,
        int(box["ticks"]) / TICKS + ahead,
        seconds_played(rules.clock, rules.clock.periods, 0),
        int(box["lead_changes"]),
        int(box["ties"]),
    )


def _team_line(team: NDArray[Any], rows: list[Any], periods: int, ahead: float) -> TeamLine:
    *counts, ticks, _starters, _played, on_court = map(sum, zip(*rows, strict=True))
    shots = zip(team["zone_fgm"].tolist(), team["zone_fga"].tolist(), strict=True)
    values: list[Any] = [
        *counts,
        ticks / TICKS + ahead * on_court,
        *(int(team[name]) for name in _TEAM_COUNTS),
        tuple(team["period_pts"][: min(periods, PERIODS)].tolist()),
        dict(zip(Zone, shots, strict=True)),
    ]
    return TeamLine(*values)

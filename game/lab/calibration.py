"""Plays an imported league, and corrects it until it plays like its table.

Each round, three things move toward what the table says: the style by the league's totals, each
player's ratings by his own rates, and each team's defence by its points over its opponents'.
Unlike `fit.Fitter` it knows what each knob does beforehand, so it needs a third of the matches.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

import numpy as np
from numpy.typing import NDArray

from game.engine.log import SEATS, TICKS
from game.lab.fit import turned
from game.lab.sample import Progress
from game.match.bulk import Series
from game.match.sheet import Fixture
from game.mods.config import Config
from game.mods.schema.imports import MEASURES
from game.mods.schema.style import Style
from game.mods.schema.vocabulary import Rating
from game.world.newcomers import ORDINARY
from game.world.people import League, Team
from game.world.rosters.measures import Rate, of_league, of_players
from game.world.rosters.roster import Roster
from game.world.rosters.totals import COUNTED, Column, Totals

COLUMNS = {name: column for column, name in enumerate(ORDINARY)}
SEED = 1
FULL_SIZE = 18  # teams. Fewer need fewer matches, down to what the style alone needs:
LEAST_EFFORT = 0.4
MOST_SCOUTED = 32  # teams that play, where only the style is fitted
LONGEST_MOVE, FARTHEST = 4, 14  # notches: enough for the years before the three-point line
DRIFT = 0.1  # the share of a correction, as a variance, that may itself be wrong
UNSETTLED = 0.4  # of the first distance: what comes back when the teams' own coaches take over
RESTLESS = 0.07  # of the same: what the other dials' moves undo in every round
WHIM = 0.2  # and how far a coach's change of mind can seem to turn one
SCATTER = 1.5  # the variance of a player's count, over its mean
LUCK = 0.125  # how far one match strays, on the log of a team's points over its opponents'


class Dials:
    """Settings corrected by noisy readings. Each moves by as much as its reading can be trusted."""

    def __init__(self, count: int, distance: float) -> None:
        """`distance` is how far each may be, at first, from where it should be."""
        self.distance = distance
        self.doubt = np.full(count, distance**2)  # as a variance

    def unsettle(self, share: float) -> None:
        self.doubt += (share * self.distance) ** 2

    def whim(self, slope: float | Column) -> float | Column:
        """As noise in a reading."""
        return (WHIM * self.distance * slope) ** 2

    def move(self, miss: Column, noise: Column, slope: float | Column) -> Column:
        """`noise` is the variance of `miss`."""
        trust = self.doubt * slope**2 / (self.doubt * slope**2 + noise)
        step = np.divide(trust * miss, slope, out=np.zeros_like(miss), where=trust > 0)
        self.doubt = self.doubt * (1 - trust) + DRIFT * (step**2 + np.mean(step**2))
        return np.asarray(step)


@dataclass(frozen=True)
class Round:
    players: Totals  # a row for each
    scored: Column  # by team
    conceded: Column
    games: Column
    coached: bool


class Calibration:
    def __init__(self, config: Config, roster: Roster, league: League) -> None:
        self.config, self.plan, self.roster, self.start = config, config.imports, roster, league
        players = [player for team in league.teams for player in team.players]
        self.rows = {player.id: row for row, player in enumerate(players)}
        self.places = {team.id: place for place, team in enumerate(league.teams)}
        self.team_of = np.array([self.places[player.team] for player in players])
        self.ratings = np.array([[p.ratings[name] for name in COLUMNS] for p in players], float)
        # Fixed offsets, so that rounding moves a squad's defence a few players at a time.
        shared = [name in self.plan.defence.turns for name in COLUMNS]
        self.dither = shared * np.random.default_rng(SEED).uniform(-0.5, 0.5, self.ratings.shape)
        self.real = np.array([player.id in roster.measures for player in players])
        self.knobs = [name for name in self.plan.knobs if name in config.lab.knobs]
        self.turns = np.zeros(len(self.knobs))
        self.style_dials = Dials(len(self.knobs), 2.0)
        self.team_dials = Dials(len(league.teams), 2.5)
        self.player_dials = {name: Dials(self.real.sum(), 2.2) for name in MEASURES}

    @property
    def rounds(self) -> list[tuple[int, bool]]:
        """The matches of each, and whether the teams' own coaches play them."""
        rounds = [(count, False) for count in self.plan.quick_rounds]
        rounds += [(count, True) for count in self.plan.rounds]
        teams = len(self.start.teams) if self.real.any() else 0
        effort = min(max(teams / FULL_SIZE, LEAST_EFFORT), 1)
        return [(ceil(effort * count), coached) for count, coached in rounds]

    def run(self, jobs: int, progress: Progress) -> tuple[League, Totals]:
        """The league as corrected, and the totals of the last round, before its correction."""
        for number, (matches, coached) in enumerate(self.rounds):
            for dials in (self.style_dials, self.team_dials, *self.player_dials.values()):
                dials.unsettle(UNSETTLED if number == len(self.plan.quick_rounds) else RESTLESS)
            played = self._play(number, matches, coached, jobs, progress)
            self._correct_style(played)
            self._correct_teams(played)
            if self.real.any() and number < len(self.rounds) - 1:
                self._correct_players(played)
        return self.league(), self._summed(played)

    def league(self) -> League:
        whole = (self.ratings + self.dither).round().clip(1, 20).astype(int).tolist()
        rated = {key: dict(zip(COLUMNS, whole[row], strict=True)) for key, row in self.rows.items()}
        teams = tuple(
            replace(team, players=tuple(replace(p, ratings=rated[p.id]) for p in team.players))
            for team in self.start.teams
        )
        return replace(self.start, teams=teams, own_style=self._style())

    def _style(self) -> Style:
        known, turns = self.config.lab.knobs, dict(zip(self.knobs, self.turns, strict=True))
        notches: dict[str, float] = {str(name): turn for name, turn in turns.items()}
        for name, leaders in self.plan.follows.items():
            led = sum(share * turns.get(leader, 0) for leader, share in leaders.items())
            notches |= {name: min(led, self.config.lab.notches / 2)} if name in known else {}
        start, knobs = self.config.styles[self.start.style], [known[name] for name in notches]
        return turned(self.config, start, knobs, np.array(list(notches.values())))

    def _play(
        self, number: int, matches: int, coached: bool, jobs: int, progress: Progress
    ) -> Round:
        league, coach = self.league(), None if coached else "balanced"
        stride = 1 if self.real.any() else ceil(len(league.teams) / MOST_SCOUTED)
        pairs = _pairings(league.teams[::stride], matches, number)
        fixtures = [Fixture(league, pair, (coach, coach)) for pair in pairs]
        series = Series(self.config, fixtures, SEED + number, False)
        batches = []
        for batch in series.batches(matches, jobs):
            batches.append(batch.boxes)
            progress(len(batch.boxes))
        seats = np.full((len(pairs), 2 * SEATS), len(self.rows))  # an empty seat's row is dropped
        for rows, sheet in zip(seats, series.sheets, strict=True):
            rows[list(sheet.players)] = [self.rows[player.id] for player in sheet.players.values()]
        sides = np.array([[self.places[team.id] for team in pair] for pair in pairs])
        which, boxes = np.arange(matches) % len(pairs), np.concatenate(batches)
        lines, scores = boxes["players"], boxes["teams"]["pts"]
        players = {name: _sums(seats[which], lines[name], len(self.rows)) for name in COUNTED}
        players["minutes"] = _sums(seats[which], lines["ticks"], len(self.rows)) / TICKS / 60
        by_team = scores, scores[:, ::-1], np.ones_like(scores)
        scored, conceded, games = (_sums(sides[which], v, len(league.teams)) for v in by_team)
        return Round(players, scored, conceded, games, coached)

    def _summed(self, played: Round) -> Totals:
        """Of the table's players alone, if it has any: made-up ones are not in its totals."""
        counted = self.real if self.real.any() else ~self.real
        return {name: column[counted].sum(keepdims=True) for name, column in played.players.items()}

    def _correct_style(self, played: Round) -> None:
        sums = self._summed(played)
        rates = self.roster.rates | {"minutes": 1}
        wanted = of_league({name: rate * sums["minutes"] for name, rate in rates.items()})
        found = of_league(sums)
        miss = np.concatenate([_log(wanted[name]) - _log(found[name]) for name in self.knobs])
        noise = np.concatenate([_noise(found[name], name == "pace") for name in self.knobs])
        slopes = np.array([self.plan.knobs[name] for name in self.knobs])
        noise += self.style_dials.whim(slopes) / len(self.start.teams) * played.coached
        step = self.style_dials.move(miss, noise, slopes).clip(-LONGEST_MOVE, LONGEST_MOVE)
        self.turns = (self.turns + step).clip(-FARTHEST, FARTHEST)

    def _correct_teams(self, played: Round) -> None:
        wanted = np.array([self.roster.edges.get(team.id, np.nan) for team in self.start.teams])
        known = ~np.isnan(wanted) & (played.games > 0)
        if known.sum() < 2:
            return
        miss = np.where(known, wanted - _log((played.scored, played.conceded)), 0)
        miss -= known * miss[known].mean()
        noise = np.where(known, LUCK**2 / np.maximum(played.games, 1), np.inf)
        step = self.team_dials.move(miss, noise, self.plan.defence.slope)
        self._shift(self.plan.defence.turns, np.full(len(self.rows), True), step[self.team_of])

    def _correct_players(self, played: Round) -> None:
        """Against each other: what they all miss alike is the style's to mend."""
        aims = [self.roster.measures[key] for key in self.rows if key in self.roster.measures]
        own = {name: column[self.real] for name, column in played.players.items()}
        for name, (count, base) in of_players(own).items():
            evidence, wanted = self.plan.measures[name], np.exp([aim[name] for aim in aims])
            # Going by what he was expected to do, so that good and bad luck count alike.
            expected = base * wanted
            if base is not own["minutes"]:
                expected = (count + base) * wanted / (1 + wanted) ** 2
            # A team's shots are only shared out among its players, however eager they all are.
            groups = self.team_of[self.real] * (name == "shots")
            miss = _centred(np.log((base * wanted + 0.5) / (count + 0.5)), expected, groups)
            dials = self.player_dials[name]
            noise = SCATTER / (expected + 1e-9) + 2 * dials.whim(evidence.slope) * played.coached
            step = dials.move(miss, noise, evidence.slope)
            self._shift(evidence.turns, self.real, _centred(step, own["minutes"], groups))

    def _shift(self, turns: Mapping[Rating, float], rows: NDArray[np.bool_], step: Column) -> None:
        points = np.array([turns.get(name, 0) for name in COLUMNS])
        self.ratings[rows] = (self.ratings[rows] + step[:, None] * points).clip(0.5, 20.5)


def _pairings(teams: Sequence[Team], most: int, turn: int) -> list[tuple[Team, Team]]:
    """In whole rounds, so that every team is at home as often as away."""
    count = len(teams)
    gaps = np.random.default_rng(turn).permutation(range(1, count))[: -(-most // count)]
    return [(teams[home], teams[(home + gap) % count]) for gap in gaps for home in range(count)]


def _sums(rows: NDArray[np.int64], values: NDArray[np.int64], size: int) -> Column:
    return np.bincount(rows.ravel(), values.ravel(), size + 1)[:size].astype(float)


def _centred(values: Column, weights: Column, groups: NDArray[np.int64]) -> Column:
    means = np.bincount(groups, values * weights) / (np.bincount(groups, weights) + 1e-9)
    return np.asarray(values - means[groups])


def _log(rate: Rate) -> Column:
    return np.log((rate[0] + 0.5) / (rate[1] + 0.5))


def _noise(rate: Rate, steady: bool) -> Column:
    """A count varies by about its root, but the clock keeps possessions much steadier."""
    return np.asarray((1 / (rate[0] + 0.5) + 1 / (rate[1] + 0.5)) * (0.2 if steady else 1))

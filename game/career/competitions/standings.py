"""Tables, and the tie-breaks that a rule book names."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from game.career.competitions.pairings import by_conference
from game.career.competitions.records import Divisions, Row
from game.career.records import Game
from game.mods.schema.rules import Standings, TieBreak

FORM = 5


class Result(NamedTuple):
    opponent: str
    scored: int
    conceded: int


def _share(results: Sequence[Result]) -> float:
    """With no games it is a half: better than losing, worse than winning."""
    return sum(r.scored > r.conceded for r in results) / len(results) if results else 0.5


class Tally:
    """`teams` come by seed, which parts those whom nothing else does.

    `play_off_places` is how many of each conference play on.
    """

    def __init__(
        self,
        teams: Sequence[str],
        games: Iterable[Game],
        rules: Standings,
        divisions: Divisions | None = None,
        play_off_places: int = 0,
    ) -> None:
        self.teams, self.rules = teams, rules
        self.divisions, self.play_off_places = divisions or {}, play_off_places
        self.results: dict[str, list[Result]] = {team: [] for team in teams}
        forfeits = dict.fromkeys(teams, 0)
        for game in sorted(games, key=attrgetter("day")):
            if game.score:
                home, away = game.score
                self.results[game.home].append(Result(game.away, home, away))
                self.results[game.away].append(Result(game.home, away, home))
                if game.forfeit:
                    forfeits[game.loser] += 1
        self.rows = {team: self._row(team, forfeits[team]) for team in teams}

    def _row(self, team: str, forfeits: int) -> Row:
        results, (win, loss, forfeit) = self.results[team], self.rules.points
        form = "".join(["W" if scored > conceded else "L" for _opp, scored, conceded in results])
        won, lost = form.count("W"), form.count("L")
        scored, conceded = sum([r[1] for r in results]), sum([r[2] for r in results])
        points = won * win + (lost - forfeits) * loss + forfeits * forfeit
        division = self.divisions[team][1] if self.divisions else ""
        return Row(team, won, lost, scored, conceded, points, form[-FORM:], division)

    def table(self, teams: Iterable[str]) -> tuple[Row, ...]:
        return tuple(self.rows[team] for team in self.order(teams))

    def order(self, teams: Iterable[str], skip: TieBreak | None = None) -> list[str]:
        return [team for tied in _split(teams, self._standing) for team in self._part(tied, skip)]

    def _standing(self, team: str) -> float:
        row = self.rows[team]
        if self.rules.order == "points":
            return row.points
        return row.share if row.played else 0.5

    def _part(self, tied: list[str], skip: TieBreak | None) -> list[str]:
        if len(tied) > 1:
            first = self.rules.first_among_three if len(tied) > 2 else []
            for name in (*first, *self.rules.tie_breaks):
                if name != skip and len(parts := _split(tied, self._measure(name, tied))) > 1:
                    return [team for part in parts for team in self._part(part, skip)]
        return tied

    def _measure(self, name: TieBreak, tied: list[str]) -> Callable[[str], float]:
        among = set(tied)
        match name:
            case "head_to_head" | "record_among_tied":
                return lambda team: _share(self._against(team, among))
            case "difference_among_tied":
                return lambda team: sum(r.scored - r.conceded for r in self._against(team, among))
            case "points_among_tied":
                return lambda team: sum(r.scored for r in self._against(team, among))
            case "division_leader":
                return lambda team: team in self._division_leaders
            case "division_record":
                division = self._neighbours(tied[0], depth=2)
                return lambda team: among <= division and _share(self._against(team, division))
            case "conference_record":
                return lambda team: _share(self._against(team, self._neighbours(team, depth=1)))
            case "record_against_play_off_teams":
                return lambda team: _share(
                    self._against(team, self._play_off_teams & self._neighbours(team, depth=1))
                )
            case "point_difference":
                return lambda team: self.rows[team].difference
            case "points_scored":
                return lambda team: self.rows[team].scored

    def _against(self, team: str, others: Collection[str]) -> list[Result]:
        return [result for result in self.results[team] if result.opponent in others]

    def _neighbours(self, team: str, depth: int) -> set[str]:
        """Its conference, or at depth 2 its division."""
        if not self.divisions:
            return set(self.teams)
        own = self.divisions[team][:depth]
        return {other for other in self.teams if self.divisions[other][:depth] == own}

    @cached_property
    def _division_leaders(self) -> set[str]:
        members: dict[tuple[str, str], list[str]] = {}
        for team in self.teams if self.divisions else ():
            members.setdefault(self.divisions[team], []).append(team)
        return {self.order(teams, skip="division_leader")[0] for teams in members.values()}

    @cached_property
    def _play_off_teams(self) -> set[str]:
        """With those who are level for the last place."""
        found = set()
        for members in by_conference(self.teams, self.divisions).values():
            if best := sorted(map(self._standing, members), reverse=True)[: self.play_off_places]:
                found |= {team for team in members if self._standing(team) >= best[-1]}
        return found


def _split(teams: Iterable[str], measure: Callable[[str], float]) -> list[list[str]]:
    """Best first, with those who measure the same together."""
    values = {team: measure(team) for team in teams}
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return [list(level) for _value, level in groupby(ranked, key=values.__getitem__)]

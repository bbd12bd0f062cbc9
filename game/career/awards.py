"""The best players of each competition, named when the season closes."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.career import statistics
from game.career.career import Career
from game.career.competitions import charters
from game.career.statistics import Line
from game.mods.language import N_, _

LABELS = {
    "mvp": N_("Most valuable player"),
    "scorer": N_("Top scorer"),
    "rebounder": N_("Top rebounder"),
    "passer": N_("Most assists"),
    "defender": N_("Defender of the year"),
    "young": N_("Young player of the year"),
    "five": N_("Team of the season"),
}


@dataclass(frozen=True)
class Award:
    kind: str  # a key of LABELS
    competition: str
    season: int
    player: str
    name: str
    team: str
    value: float  # a match: points, rebounds, assists, steals and blocks, or else game score

    @property
    def label(self) -> str:
        return _(LABELS[self.kind])


def of(
    career: Career,
    competition: str | None = None,
    season: int | None = None,
    player: str | None = None,
) -> list[Award]:
    found = career.history(Award, player or competition, season)
    return [a for a in found if competition in (None, a.competition) and player in (None, a.player)]


def _winners(career: Career, competition: str) -> Iterator[tuple[str, Line, float]]:
    lines = statistics.regulars(career, competition)
    games = [game for game in career.games.where("competition", competition) if game.score]
    won, lost = Counter(game.winner for game in games), Counter(game.loser for game in games)

    def valued(figure: Callable[[Line], float]) -> list[tuple[Line, float]]:
        """Voters favour winners: a perfect record doubles what a winless one is worth."""

        def worth(line: Line) -> float:
            return figure(line) * (1 + won[line.team] / (won[line.team] + lost[line.team]))

        return [(line, figure(line)) for line in sorted(lines, key=worth, reverse=True)]

    best = valued(lambda line: line.per_game("game_score"))
    oldest = career.config.career.awards.young
    young = [
        (line, value)
        for line, value in best
        if line.player in career.players and career.players[line.player].age <= oldest
    ]
    yield from (("mvp", *winner) for winner in best[:1])
    for kind, figure in (("scorer", "pts"), ("rebounder", "reb"), ("passer", "ast")):
        for line in sorted(lines, key=lambda line: -line.per_game(figure))[:1]:
            yield kind, line, line.per_game(figure)
    stoppers = valued(lambda line: (line.stl + line.blk) / line.games)
    yield from (("defender", *winner) for winner in stoppers[:1])
    yield from (("young", *winner) for winner in young[:1])
    yield from (("five", *winner) for winner in best[:5])


def close_season(career: Career) -> None:
    for competition in dict.fromkeys(game.competition for game in career.games.values()):
        for kind, line, value in _winners(career, competition):
            who = line.player, line.name, line.team
            career.archive(
                Award(kind, competition, career.season, *who, round(value, 1)),
                competition,
                line.player,
            )
            career.write_to(
                career.human_at(line.team),
                N_("An award for {player}"),
                N_("{player} has been honoured. {competition}: {award}."),
                f"player:{line.player}",
                player=line.name,
                competition=charters.definition(career, competition).name,
                award=LABELS[kind],
            )

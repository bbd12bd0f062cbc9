"""What anyone who has followed the season could know about the next opponent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from game.career import matchday, statistics
from game.career.career import Career
from game.career.records import Game
from game.career.statistics import Line
from game.match.competition import Competition
from game.match.sheet import Fixture
from game.match.stats import ratio
from game.mods.language import N_, _, number
from game.mods.schema.vocabulary import Rating
from game.world.overall import overall
from game.world.people import Club, Player

RECENT = 5
STANDS_OUT = 1.0  # standard deviations from the other teams
SHARP, POOR = 15, 6  # ratings worth a remark
QUICK_COACH, SLOW_COACH = 15, 8
MOST_NOTES = 6


@dataclass(frozen=True)
class _Figure:
    label: str
    of: Callable[[Line, int], float]  # a team's summed line, and its matches
    high: str = ""
    low: str = ""


_FIGURES = (
    _Figure(N_("Points"), lambda line, games: line.pts / games),
    _Figure(N_("Points allowed"), lambda line, games: (line.pts - line.plus_minus / 5) / games),
    _Figure(
        N_("Possessions"),
        lambda line, games: line.estimated_possessions / games,
        N_("They like to run. Get back on defence."),
        N_("They walk the ball up, so every possession counts."),
    ),
    _Figure(
        N_("Threes taken"),
        lambda line, games: line.fg3a / games,
        N_("They live on the three. Don't sag off their shooters."),
        N_("They seldom shoot threes. A zone can pack the paint."),
    ),
    _Figure(N_("Field goal %"), lambda line, _games: 100 * line.fg_pct),
    _Figure(N_("Three-point %"), lambda line, _games: 100 * line.fg3_pct),
    _Figure(
        N_("Offensive rebounds"),
        lambda line, games: line.orb / games,
        N_("They crash the boards. Keep your big men on."),
    ),
    _Figure(N_("Assists"), lambda line, games: line.ast / games),
    _Figure(
        N_("Turnovers"),
        lambda line, games: line.tov / games,
        N_("They are careless with the ball. A press could pay."),
        N_("They look after the ball, so a press is a risk."),
    ),
    _Figure(
        N_("Fouls"),
        lambda line, games: line.pf / games,
        N_("They foul a lot. Take the ball to the rim."),
    ),
)


@dataclass(frozen=True)
class OpponentReport:
    team: Club
    form: list[Game]  # the latest last
    meetings: list[Game]
    five: list[Player]  # likely to start, from smallest to biggest
    lines: list[Line]  # this season's, best scorer first
    injured: list[Player]
    figures: list[tuple[str, float, float]]  # label, theirs and the mean of the competition
    notes: list[str]


def scout(career: Career, game: Game, team: str) -> OpponentReport:
    """For `team`, on its opponent in `game`."""
    them = game.home if team == game.away else game.away
    played = sorted((g for g in career.games_of(them) if g.score), key=lambda g: g.day)
    earlier = career.history(Game, them, career.season - 1)
    lines = statistics.by_player(statistics.totals(career, team=them))
    five = _likely_five(career, game, them)
    figures, habits = _figures(career, game, them, played)
    return OpponentReport(
        career.clubs[them],
        played[-RECENT:],
        [g for g in (*earlier, *played) if team in g.teams][-RECENT:],
        five,
        sorted(lines, key=lambda line: -line.per_game("pts")),
        [player for player in career.squad(them) if player.id in career.injuries],
        figures,
        [*_on_people(career, them, five, lines), *habits][:MOST_NOTES],
    )


def _likely_five(career: Career, game: Game, them: str) -> list[Player]:
    """The best five on paper: a human opponent's plan is his own."""
    side = matchday.team(career, them)
    if len(side.players) < 5:
        return list(side.players)
    fixture = Fixture(matchday.fixture(career, game).league, (side, side))
    competition = Competition(career.config, fixture.league)
    return competition.entrants[competition.enter(fixture, 0)].players[:5]


def _figures(
    career: Career, game: Game, them: str, played: Sequence[Game]
) -> tuple[list[tuple[str, float, float]], list[str]]:
    """In this competition, or else the last in which they played."""
    contested = [g.competition for g in played if not g.forfeit]
    if not contested:
        return [], []
    competition = game.competition if game.competition in contested else contested[-1]
    squads: dict[str, list[Line]] = {}
    for line in statistics.totals(career, competition):
        squads.setdefault(line.team, []).append(line)
    teams = {key: statistics.summed(lines) for key, lines in squads.items()}
    figures, notes = [], []
    for figure in _FIGURES:
        values = {key: figure.of(line, max(line.starts // 5, 1)) for key, line in teams.items()}
        mean = fmean(values.values())
        figures.append((_(figure.label), values[them], mean))
        gap = ratio(values[them] - mean, pstdev(values.values()))
        if abs(gap) > STANDS_OUT and (note := figure.high if gap > 0 else figure.low):
            notes.append((abs(gap), _(note)))
    return figures, [note for _gap, note in sorted(notes, reverse=True)]


def _on_people(career: Career, them: str, five: list[Player], lines: list[Line]) -> list[str]:
    notes, starting = [], {player.id for player in five}
    if scorers := [line for line in lines if line.player in starting]:
        star = max(scorers, key=lambda line: line.per_game("pts"))
        words = _("{player} leads them with {points} points a match.")
        notes.append(words.format(player=star.name, points=number(star.per_game("pts"), 1)))
    elif five:
        notes.append(_("{player} is their best player.").format(player=max(five, key=overall).name))
    for rating, sign, limit, words in (
        (Rating.THREE_POINT, 1, SHARP, _("Never leave {player} open behind the line.")),
        (Rating.MARKING, -1, POOR, _("{player} is the weak link in their defence.")),
        (Rating.FREE_THROW, -1, POOR, _("If you have to foul, foul {player}.")),
    ):
        found = [player for player in five if sign * (player.ratings[rating] - limit) >= 0]
        found.sort(key=lambda player: -sign * player.ratings[rating])
        notes += [words.format(player=player.name) for player in found[:1]]
    manager = career.manager_of(them)
    if manager and not career.human_at(them) and not SLOW_COACH < manager.coaching < QUICK_COACH:
        quick = _("{manager} answers a change of tactics within minutes.")
        slow = _("{manager} is slow to change his plan.")
        notes.append(
            (quick if manager.coaching > SLOW_COACH else slow).format(manager=manager.name)
        )
    return notes

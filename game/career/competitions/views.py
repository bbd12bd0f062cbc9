"""Competitions as screens show them. Every name here is translated."""

from dataclasses import dataclass

from game.career.career import Career
from game.career.competitions import charters, season, tables, ties
from game.career.competitions.records import Charter, Edition, Finish, Honour, Phase, Row, Tie
from game.career.competitions.shapes import PLAY_IN_TEAMS, Shape
from game.career.records import Game
from game.mods.language import N_, _
from game.mods.schema.competitions import Stage, season_of

KINDS = {
    "round_robin": N_("Regular season"),
    "groups": N_("Group stage"),
    "knock_out": N_("Knock-out"),
    "series": N_("Play-offs"),
    "play_in": N_("Play-in"),
}
LAST_ROUNDS = {1: N_("Final"), 2: N_("Semi-finals"), 4: N_("Quarter-finals")}  # by teams left


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    kind: charters.Kind
    country: str
    prestige: int
    held: bool  # this season


@dataclass(frozen=True)
class Standings:
    name: str  # of the group or conference
    rows: list[Row]
    by_points: bool
    through: int  # the top places that go on
    play_in: int  # the next places, which get another chance
    relegated: int


@dataclass(frozen=True)
class TieView:
    teams: tuple[str, str]
    score: tuple[int, int] | None  # games won in a series, and otherwise points
    winner: str
    games: list[Game]  # empty for a past season


@dataclass(frozen=True)
class Round:
    name: str
    ties: list[TieView]  # neighbours meet in the next round, unless it is drawn by lot


@dataclass(frozen=True)
class StageView:
    id: str
    name: str
    tables: list[Standings]
    rounds: list[Round]


def name(career: Career, competition: str) -> str:
    return _(charters.definition(career, competition).name)


def stage_name(stage: Stage) -> str:
    return _(stage.name or KINDS[stage.kind])


def listing(career: Career) -> list[Listing]:
    """The most prestigious first."""
    found = [_listed(career, charter) for charter in career.table(Charter).all()]
    return sorted(found, key=lambda listed: -listed.prestige)


def _listed(career: Career, charter: Charter) -> Listing:
    key, own = charter.id, charter.definition
    host, edition = charters.host(career, key), career.table(Edition).get(key)
    kind, held = (
        charters.kind_of(key, own, career.leagues),
        edition and edition.season == career.season,
    )
    return Listing(key, _(own.name), kind, host.country, own.prestige, bool(held))


def of_team(career: Career, team: str) -> list[str]:
    """This season's competitions, its league first."""
    editions = career.table(Edition).where("season", career.season)
    found = [edition.id for edition in editions if team in edition.entrants]
    return sorted(found, key=lambda key: key not in career.leagues)


def honours(
    career: Career, competition: str | None = None, team: str | None = None
) -> list[Honour]:
    """Oldest first."""
    found = career.history(Honour, competition or team)
    return [h for h in found if competition in (None, h.competition) and team in (None, h.champion)]


def finishes(career: Career, team: str) -> list[Finish]:
    return career.history(Finish, team)


def edition_of(career: Career, competition: str, year: int | None = None) -> Edition | None:
    """That of the season that began in `year`, or else the latest."""
    latest = career.table(Edition).get(competition)
    if year is None or (latest and latest.season == year):
        return latest
    return next(iter(career.history(Edition, competition, year)), None)


def stages(career: Career, competition: str, season: int | None = None) -> list[StageView]:
    """Those that have been drawn."""
    edition = edition_of(career, competition, season)
    if not edition:
        return []
    return [
        StageView(
            shape.id,
            stage_name(shape.stage),
            _standings(career, edition, phase) if shape.is_table else [],
            [] if shape.is_table else _rounds(career, edition, shape, phase),
        )
        for shape, phase in zip(charters.shapes_of(career, edition), edition.phases, strict=False)
    ]


def _tables(career: Career, edition: Edition, phase: Phase) -> dict[str, tuple[Row, ...]]:
    return phase.tables or tables.standing(career, edition, phase)[0]


def _standings(career: Career, edition: Edition, phase: Phase) -> list[Standings]:
    found, grouped = _tables(career, edition, phase), len(phase.groups) > 1
    by_points = charters.table_rules(career, edition.id).order == "points"
    following = next(iter(tables.shapes_after(career, edition, phase)), None)
    through, chance = divmod(
        following.teams if following else _sent_on(career, edition), len(found)
    )
    if following and following.stage.kind == "play_in":
        through, chance = max(through - PLAY_IN_TEAMS, 0), PLAY_IN_TEAMS
    elif chance:  # the best of the teams in the next place go on too
        chance = 1
    down = season.relegation_places(career, edition.id)
    down = down if len(found) == 1 and len(phase.teams) == len(edition.entrants) else 0
    return [
        Standings(_heading(key, grouped), list(rows), by_points, through, chance, down)
        for key, rows in found.items()
    ]


def _heading(key: str, grouped: bool) -> str:
    return _("Group {letter}").format(letter=key) if grouped else key and _(key)


def _sent_on(career: Career, edition: Edition) -> int:
    """The places that other competitions keep for it."""
    wanted = (c.definition.entrants.get(edition.id) for c in career.table(Charter).all())
    return max((places for places in wanted if isinstance(places, int)), default=0)


def _rounds(career: Career, edition: Edition, shape: Shape, phase: Phase) -> list[Round]:
    games = ties.games_by_tie(career, edition, phase) if edition.season == career.season else {}
    rounds: dict[tuple[int, str], list[TieView]] = {}
    for number, drawn in enumerate(phase.rounds):
        for tie in drawn:
            own = games.get(tie.id, [])
            score = tie.score or ties.score(shape, number, tie, own)
            view = TieView(
                tie.teams, score, tie.winner or ties.winner(shape, number, tie, own), own
            )
            title = _round_name(career, edition, shape, number, tie.slots[0])
            rounds.setdefault((number, title), []).append(view)
    return [Round(title, views) for (_number, title), views in rounds.items()]


def _round_name(career: Career, edition: Edition, shape: Shape, number: int, slot: int) -> str:
    if shape.stage.kind != "play_in":
        left, shapes = shape.fields[number + 1], charters.shapes_of(career, edition)
        if slot >= left:
            return _("Third place")
        ends_in_ties = not any(later.is_table for later in shapes[shapes.index(shape) :])
        if ends_in_ties and shapes[-1].crowns and left in LAST_ROUNDS:
            if 1 < left == shape.conferences:
                return _("Conference finals")
            if 2 < left == 2 * shape.conferences:
                return _("Conference semi-finals")
            return _(LAST_ROUNDS[left])
    return _("Round {number}").format(number=number + 1)


def _tie_of(career: Career, edition: Edition, game: Game) -> tuple[Shape, Phase, Tie]:
    shape = next(s for s in charters.shapes_of(career, edition) if s.id == game.stage)
    phase = next(phase for phase in edition.phases if phase.stage == game.stage)
    return shape, phase, next(tie for tie in phase.rounds[game.round - 1] if tie.id == game.group)


def state_of_tie(career: Career, game: Game) -> str:
    """Such as "Series 2–1", with the game's hosts first. It counts once it has been played."""
    edition = career.table(Edition).get(game.competition)
    if not (game.play_off and edition and game.id in career.games):
        return ""
    shape, phase, tie = _tie_of(career, edition, game)
    so_far = [g for g in ties.games_by_tie(career, edition, phase)[tie.id] if g.day <= game.day]
    score = ties.score(shape, game.round - 1, tie, so_far)
    if not score or shape.lengths[game.round - 1] == 1:
        return ""
    words = _("Series {score}") if shape.stage.kind == "series" else _("Aggregate {score}")
    return words.format(score="{}–{}".format(*score[:: 1 if game.home == tie.teams[0] else -1]))


def occasion(career: Career, game: Game) -> str:
    """Such as "Play-offs · Semi-finals · Game 3"."""
    stage = charters.definition(career, game.competition).stages[game.stage]
    parts = [stage_name(stage)]
    if not game.play_off:
        parts += [_heading(game.group, grouped=True)] if game.group else []
        parts.append(_("Round {number}").format(number=game.round))
    elif edition := edition_of(career, game.competition, season_of(game.day)):
        shape, _phase, tie = _tie_of(career, edition, game)
        parts.append(_round_name(career, edition, shape, game.round - 1, tie.slots[0]))
        if shape.lengths[game.round - 1] > 1:
            parts.append(_("Game {number}").format(number=game.id.rpartition(".")[2]))
    return " · ".join(parts)

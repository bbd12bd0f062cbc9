"""What a board expects, and what it makes of the results."""

from statistics import fmean

from game.career.boards import posts, scores
from game.career.boards.records import Board, Ending, Vacancy
from game.career.career import Career
from game.career.competitions import season, tables, views
from game.career.competitions.charters import definition
from game.career.competitions.records import Edition
from game.career.strength import strength
from game.mods.language import N_, _, team_name
from game.mods.schema.competitions import in_season

WIN = N_("The board expects {team} to win the {competition}.")
TOP = N_("The board expects {team} to finish in the top {place} of the {competition}.")
RECORD = N_(
    "The board expects {team} to have one of the {place} best records in the {competition}."
)
SURVIVE = N_("The board knows that the {competition} will be hard, and asks {team} not to be last.")
NOTHING = N_("The board has set no aim, as {team} have nothing to play for just now.")
MOODS = N_("Worried"), N_("Doubtful"), N_("Satisfied"), N_("Pleased"), N_("Delighted")
DELIGHTED = 85


def board(career: Career, team: str) -> Board:
    return career.table(Board)[team]


def mood(career: Career, team: str) -> str:
    settings, confidence = career.config.boards.confidence, board(career, team).confidence
    steps = (
        settings.warning,
        (settings.warning + settings.start) / 2,
        settings.start + 10,
        DELIGHTED,
    )
    return _(MOODS[sum(confidence >= step for step in steps)])


def expectation(career: Career, team: str) -> str:
    sentence, competition, place = _aim(career, team)
    name = competition and views.name(career, competition)
    return _(sentence).format(team=team_name(career.clubs[team]), competition=name, place=place)


def _aim(career: Career, team: str) -> tuple[str, str, int]:
    """A club's is in its league. A national team's is its seed in the competition that it is in."""
    club, place = career.clubs[team], board(career, team).place
    edition = career.table(Edition).get(club.league)
    if club.national:
        own = (one for one in season.running(career) if team in one.entrants)
        edition = min(own, key=lambda e: in_season(definition(career, e.id).dates[0]), default=None)
        place = edition.entrants.index(team) + 1 if edition else 0
    if not edition or not place:
        return NOTHING, "", 0
    if place == 1:
        return WIN, edition.id, place
    if place >= len(edition.entrants) - 1:
        return SURVIVE, edition.id, place
    return RECORD if edition.divisions else TOP, edition.id, place


def write_aim(career: Career, team: str, subject: str) -> None:
    if human := career.human_at(team):
        sentence, key, place = _aim(career, team)
        name, competition = career.clubs[team].name, key and definition(career, key).name
        about = f"board:{team}"
        career.write_to(
            human, subject, sentence, about, team=name, competition=competition, place=place
        )


def set_aims(career: Career, league: Edition) -> list[str]:
    """Each club is to finish where its squad ranks. Returns those whose aim has changed."""
    statures = {team: round(strength(career, team), 2) for team in league.entrants}
    ranked, changed = sorted(statures, key=statures.__getitem__, reverse=True), []
    for place, team in enumerate(ranked, 1):
        if board(career, team).place != place:
            changed.append(team)
        career.table(Board).change(team, place=place, stature=statures[team])
    return changed


def allow_for_the_past(career: Career, team: str) -> None:
    """A new manager is asked to make up only half of the ground that was lost before him."""
    league, own = career.table(Edition).get(career.clubs[team].league), board(career, team)
    if league and own.place and _table_counts(career, league):
        place = season.standing(career, league).index(team) + 1
        career.table(Board).change(team, place=max(own.place, (own.place + place + 1) // 2))


def _table_counts(career: Career, league: Edition) -> bool:
    if league.ended or len(league.phases) != 1 or not league.phases[0].groups:
        return False
    played = sum(game.score is not None for game in career.games.where("competition", league.id))
    return 2 * played >= career.config.boards.confidence.fewest_games * len(league.entrants)


def review(career: Career, league: Edition) -> None:
    """The boards of a league look at the table."""
    if _table_counts(career, league):
        settings = career.config.boards.confidence
        groups, order = tables.standing(career, league, league.phases[0])
        share = {row.team: row.share for rows in groups.values() for row in rows}
        records = sorted(share.values(), reverse=True)
        games = career.games.where("competition", league.id)
        # A slow start is not yet a bad season: the table counts in full from half-way.
        weight = settings.review * min(2 * fmean(game.score is not None for game in games), 1)
        for place, team in enumerate(order, 1):
            scores.count_games(career, team)
            aim = min(board(career, team).place, len(order))
            # In a bunched table, many places are only a few wins.
            by_wins = (share[team] - records[aim - 1]) / settings.spread
            lead = max((aim - place) / len(league.entrants), min(by_wins, 0))
            _judge(career, team, weight * (lead + settings.slack))


def weigh_finish(career: Career, edition: Edition) -> None:
    """Scores, reputations and confidence, when a competition has ended."""
    settings, own = career.config.boards, definition(career, edition.id)
    feelings, is_league = settings.confidence, edition.id in career.leagues
    weight = feelings.finish if is_league or own.national else feelings.cup
    down = season.going_down(career, edition.id)
    for place, team in enumerate(edition.order, 1):
        scores.count_games(career, team)
        aim = board(career, team).place if is_league else edition.entrants.index(team) + 1
        lead = (aim - place) / len(edition.order)
        points = settings.score.finish / place + settings.score.above_aim * max(lead, 0)
        scores.credit(career, team, round(own.prestige * points))
        change = weight * (lead + feelings.slack) - feelings.relegation * (team in down)
        if team == edition.champion and (manager := career.manager_of(team)):
            change += feelings.title
            posts.adjust_reputation(career, manager.id, settings.reputation.title)
        _judge(career, team, change)


def _judge(career: Career, team: str, change: float) -> None:
    settings, before = career.config.boards.confidence, board(career, team)
    if team in career.table(Vacancy):
        return
    if change < 0:
        change *= 1 + settings.fans * (career.clubs[team].fan_aggression - posts.AVERAGE)
        change *= settings.first_season if _is_new(career, team) else 1
    safe = (career.today - before.since).days < settings.grace_days
    # Nobody is sacked unwarned, however bad one result is.
    floor = settings.sack if safe or before.confidence >= settings.warning else 0
    now = min(max(round(before.confidence + change), min(floor, before.confidence)), 100)
    if now != before.confidence:
        career.table(Board).change(team, confidence=now)
    if now < settings.sack and change < 0 and not safe:
        _sack(career, team)
    elif now < settings.warning <= before.confidence:
        body = N_("The board of {team} is losing patience. Results must improve, or you will go.")
        _write(career, team, N_("A warning from the board"), body)
    elif before.confidence < DELIGHTED <= now:
        body = N_("The board of {team} is delighted with your work.")
        _write(career, team, N_("Praise from the board"), body)


def _is_new(career: Career, team: str) -> bool:
    """Whether its manager has yet to see a season end there."""
    manager = career.manager_of(team)
    if not manager:
        return False
    national = career.clubs[team].national
    return not (manager.seasons_with_national_team if national else manager.seasons_at_club)


def _sack(career: Career, team: str) -> None:
    body = N_("The board of {team} has lost confidence in you, and has let you go.")
    _write(career, team, N_("You have been sacked"), body, "jobs:")
    if manager := career.manager_of(team):
        posts.adjust_reputation(career, manager.id, -career.config.boards.reputation.sacked)
    posts.vacate(career, team, Ending.SACKED)


def _write(career: Career, team: str, subject: str, body: str, about: str = "") -> None:
    name = career.clubs[team].name
    career.write_to(career.human_at(team), subject, body, about or f"board:{team}", team=name)

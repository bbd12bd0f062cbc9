"""What boards and managers do as the days and the seasons pass."""

from collections.abc import Sequence
from datetime import timedelta
from math import ceil
from zlib import crc32

from game.career import nations
from game.career.boards import confidence, jobs, posts, scores
from game.career.boards.records import Board, Ending, Reputation
from game.career.career import Career
from game.career.competitions import season
from game.career.competitions.charters import definition
from game.career.competitions.records import Charter, Edition
from game.career.records import Outing
from game.career.strength import strength
from game.mods.language import N_
from game.world.overall import manager_overall
from game.world.people import Manager

USUAL_WINS = 18  # in a season, for the ranking points that managers start with


def found(career: Career) -> None:
    """Gives every team a board and exactly one manager, and every manager a reputation."""
    boards, start = career.table(Board), career.config.boards.confidence.start
    hired = career.today - timedelta(career.config.boards.confidence.grace_days)
    for team in career.clubs:
        boards.put(Board(team, start, round(strength(career, team), 2), hired, hired))
    for manager in career.managers.all():
        _keep_real_posts(career, manager)
    # One without a team is thought fit for one that ranks as he does among managers.
    statures = sorted(board.stature for board in boards.all()) or [posts.AVERAGE]
    managers = sorted(career.managers.all(), key=manager_overall)
    for number, manager in enumerate(managers):
        own = [boards[team].stature for team in scores.teams_of(manager)]
        level = own[0] if own else statures[number * len(statures) // len(managers)]
        career.table(Reputation).put(Reputation(manager.id, level, career.today))
    for team, club in career.clubs.items():
        if not career.manager_of(team):
            new = posts.newcomer(career, club.country, posts.AVERAGE, boards[team].stature)
            posts.appoint(career, new.id, team)
    _first_ranking_points(career)


def _keep_real_posts(career: Career, manager: Manager) -> None:
    """A career in one league lacks the other teams."""
    fields: dict[str, object] = {"season_score": 0}
    for post, team in (("team", manager.team), ("national_team", manager.national_team)):
        holder = career.manager_of(team) if team in career.clubs else None
        if not holder or holder.id != manager.id:
            fields[post] = ""
    career.managers.change(manager.id, **fields)


def _first_ranking_points(career: Career) -> None:
    """About what past seasons would have given, handed out in the order of the world's ranks."""
    score, usual = career.config.boards.score, {}
    for manager in career.managers.all():
        league = career.clubs[manager.team].league if manager.team else ""
        prestige = definition(career, league).prestige if league in career.table(Charter) else 0
        usual[manager.id] = round(prestige * USUAL_WINS * score.win * (1 + score.kept))
    ranked = sorted(
        career.managers.all(), key=lambda m: (not m.world_rank, m.world_rank, -usual[m.id])
    )
    for manager, points in zip(ranked, sorted(usual.values(), reverse=True), strict=True):
        career.table(Reputation).change(manager.id, points=points)


def open_season(career: Career) -> None:
    boards, leagues = career.table(Board), _leagues(career)
    for edition in leagues:
        confidence.set_aims(career, edition)
    with_aims = {team for edition in leagues for team in edition.entrants}
    for team in career.clubs:
        if team not in with_aims:
            boards.change(team, place=0, stature=round(strength(career, team), 2))
    _keep_some_spare(career)
    scores.rank(career)
    for human in career.humans:
        for team in scores.teams_of(career.managers[human]):
            confidence.write_aim(career, team, N_("The board's aim"))


def _leagues(career: Career) -> list[Edition]:
    return [edition for edition in season.running(career) if edition.id in career.leagues]


def _keep_some_spare(career: Career) -> None:
    dice, teams = career.dice("spare managers"), career.table(Board).all()
    wanted = ceil(career.config.boards.jobs.spare * len(teams))
    for _number in range(wanted - len(posts.out_of_work(career))):
        like = dice.pick(teams)
        model = career.manager_of(like.id)
        rating = manager_overall(model) if model else posts.AVERAGE
        posts.newcomer(career, career.clubs[like.id].country, rating, like.stature)


def after_matches(career: Career, outings: Sequence[Outing]) -> None:
    """A human sees his score at once. The computer's managers' are counted at reviews."""
    nations.after_matches(career, outings)
    for team in (team for outing in outings for team in outing.game.teams) if career.humans else ():
        if career.human_at(team):
            scores.count_games(career, team)


def end_of_day(career: Career) -> None:
    today, interval = career.today, career.config.boards.confidence.review_days
    for edition in career.table(Edition).where("ended", today):
        if edition.phases:
            confidence.weigh_finish(career, edition)
    for league in _leagues(career):
        if league.phases and league.phases[0].dates[0] == today + timedelta(1):
            for team in confidence.set_aims(career, league):  # the summer's signings count
                confidence.write_aim(career, team, N_("The board's aim"))
        elif (today.toordinal() + crc32(league.id.encode())) % interval == 0:
            confidence.review(career, league)
    jobs.end_of_day(career)
    if today.day == 1:
        scores.rank(career)


def close_season(career: Career) -> None:
    for team in career.clubs:
        scores.count_games(career, team)
    scores.rank(career)
    for manager in career.managers.all():
        _sum_up(career, manager)
    settings = career.config.boards.confidence
    for board in career.table(Board).all():
        forgotten = round(settings.forgetting * (settings.start - board.confidence))
        career.table(Board).change(board.id, confidence=board.confidence + forgotten)
    dice, (young, old) = career.dice("retirements"), career.config.boards.ages.retire
    for manager in career.managers.all():
        if (
            dice.share() * (old - young + 1) < manager.age - young
            and manager.id not in career.humans
        ):
            _retire(career, career.managers[manager.id])


def _sum_up(career: Career, manager: Manager) -> None:
    settings, own = career.config.boards, career.table(Reputation)[manager.id]
    level = own.level - settings.reputation.sacked  # a year out of work costs as much
    if teams := scores.teams_of(manager):
        board = career.table(Board)[teams[0]]
        esteem = settings.reputation.confidence * (board.confidence - settings.confidence.start)
        level = own.level + settings.reputation.pull * (board.stature + esteem - own.level)
    points = round(settings.score.kept * scores.ranking_points(career, manager))
    career.table(Reputation).change(manager.id, level=round(max(level, 1), 2), points=points)
    career.write_to(
        career.humans.get(manager.id),
        N_("Your season"),
        N_("Your season score is {season}, your career score {total} and your world rank {rank}."),
        season=manager.season_score,
        total=manager.career_score,
        rank=manager.world_rank,
    )
    career.managers.change(
        manager.id,
        age=manager.age + 1,
        season_score=0,
        seasons_at_club=manager.seasons_at_club + bool(manager.team),
        seasons_with_national_team=manager.seasons_with_national_team + bool(manager.national_team),
    )


def _retire(career: Career, manager: Manager) -> None:
    """A young compatriot of the same ability takes up the trade."""
    level = career.table(Reputation)[manager.id].level - career.config.boards.reputation.sacked
    posts.newcomer(career, manager.nationality, manager_overall(manager), level)
    for team in scores.teams_of(manager):
        posts.vacate(career, team, Ending.RETIRED)
    career.managers.drop(manager.id)
    career.table(Reputation).drop(manager.id)

"""Putting a manager in a post and taking him out, so that no team is ever without one."""

from dataclasses import replace
from datetime import timedelta

from game.career.boards import scores
from game.career.boards.records import Board, Ending, JobOffer, Reputation, Vacancy
from game.career.career import Career
from game.career.records import Chore, TeamPlan
from game.world.people import Manager

AVERAGE = 10


def post_of(career: Career, manager: Manager, team: str) -> str:
    """The team of the same kind, club or national, that he has now."""
    return manager.national_team if career.clubs[team].national else manager.team


def out_of_work(career: Career) -> list[Manager]:
    """The computer's managers with no team of either kind."""
    free = career.managers.where("team", "")
    return [m for m in free if not m.national_team and m.id not in career.humans]


def newcomer(career: Career, country: str, rating: float, reputation: float) -> Manager:
    key = career.new_id("manager")
    dice = career.dice("manager", key)
    if country not in career.config.countries:
        country = dice.pick(list(career.config.countries))
    manager = career.maker.manager(dice, key, country, rating)
    career.table(Reputation).put(Reputation(key, round(reputation, 2), career.today))
    age = dice.between(*career.config.boards.ages.new)
    return career.managers.put(replace(manager, age=age, career_score=0, world_rank=0))


def adjust_reputation(career: Career, manager: str, change: float) -> None:
    level = career.table(Reputation)[manager].level + change
    career.table(Reputation).change(manager, level=round(level, 2))


def _assign(career: Career, manager: str, team: str, there: bool) -> None:
    if career.clubs[team].national:
        post = {"national_team": team if there else "", "seasons_with_national_team": 0}
    else:
        post = {"team": team if there else "", "seasons_at_club": 0}
    career.managers.change(manager, **post)
    career.table(Reputation).change(manager, approached=career.today)


def _remove(career: Career, team: str, ending: Ending) -> Manager | None:
    scores.count_games(career, team)
    if manager := career.manager_of(team):
        spell = replace(scores.spell(career, manager, team), end=career.today, ending=ending)
        if spell.won + spell.lost or ending == Ending.SACKED:
            career.archive(spell, manager.id, team)
        _assign(career, manager.id, team, there=False)
        if manager.id in career.humans:
            _forget_human(career, manager.id, team)
    return manager


def _forget_human(career: Career, human: str, team: str) -> None:
    """What he had to decide for the team, and his plan for it, leave with him."""
    national = career.clubs[team].national
    for decision in career.decisions.where("to", human):
        if decision.chore != Chore.JOBS and (decision.chore == Chore.CALL_UPS) == national:
            career.decisions.drop(decision.id)
    if team in career.table(TeamPlan):
        career.table(TeamPlan).drop(team)


def _seat(career: Career, manager: str, team: str) -> None:
    _assign(career, manager, team, there=True)
    start = career.config.boards.confidence.start
    career.table(Board).change(team, confidence=start, since=career.today, won=0, lost=0)


def appoint(career: Career, manager: str, team: str) -> None:
    """Whoever had the post loses it, and the post that the new man leaves falls vacant."""
    old = post_of(career, career.managers[manager], team)
    if old != team:
        if old:
            vacate(career, old, Ending.MOVED)
        _remove(career, team, Ending.REPLACED)
        _seat(career, manager, team)
    if team in career.table(Vacancy):
        career.table(Vacancy).drop(team)
    for offer in career.table(JobOffer).where("team", team):
        withdraw(career, offer)


def withdraw(career: Career, offer: JobOffer) -> None:
    career.table(JobOffer).drop(offer.id)
    if offer.id in career.decisions:
        career.decisions.drop(offer.id)


def vacate(career: Career, team: str, ending: Ending) -> None:
    """A caretaker stands in while the board looks around."""
    caretaker = stand_in(career, team)
    left = _remove(career, team, ending)
    _seat(career, caretaker.id, team)
    if team not in career.table(Vacancy):
        until = career.today + timedelta(career.config.boards.jobs.open_days)
        career.table(Vacancy).put(
            Vacancy(team, career.today, until, (), (left.id,) if left else ())
        )


def stand_in(career: Career, team: str) -> Manager:
    """Someone out of work, from the team's country if there is one, who is nearly good enough."""
    country, reputations = career.clubs[team].country, career.table(Reputation)
    wanted = career.table(Board)[team].stature - career.config.boards.jobs.step_up
    if free := out_of_work(career):
        home = career.config.boards.jobs.compatriot
        return min(
            free,
            key=lambda m: abs(reputations[m.id].level - wanted) - home * (m.nationality == country),
        )
    return newcomer(career, country, AVERAGE, wanted)

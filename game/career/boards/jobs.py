"""The job market. Human and computer managers are judged by the same `chance`."""

from dataclasses import replace
from datetime import timedelta
from math import exp

from game.career.boards import confidence, posts, scores
from game.career.boards.records import Board, Ending, JobOffer, Reputation, Vacancy
from game.career.career import Career
from game.career.records import Chore, Decision, Human
from game.mods.language import N_, _
from game.mods.problems import BadInputError
from game.world.overall import manager_overall
from game.world.people import Manager

DECISION = "job_offer"
LONGEST_NAME = 60
SHORTLIST = 20  # managers from abroad who have a club, beside all others, that a board looks at
NEAREST = 5  # teams of about his standing, of which the unhappiest calls a human without work


def add_human(
    career: Career,
    first: str,
    last: str,
    nationality: str,
    team: str = "",
    national_team: str = "",
    age: int = 40,
) -> Manager:
    """A new human manager, who takes the teams named from the computer's managers."""
    first, last, teams = first.strip(), last.strip(), [key for key in (team, national_team) if key]
    if not 0 < max(len(first), len(last)) <= LONGEST_NAME:
        raise BadInputError(_("Give a name of up to {limit} letters.").format(limit=LONGEST_NAME))
    for key, national in ((team, False), (national_team, True)):
        if key and (key not in career.clubs or career.clubs[key].national != national):
            raise BadInputError(_("Nothing is called '{name}'.").format(name=key))
        if key:
            _refuse_if_taken(career, key)
    boards, rating = career.table(Board), career.config.boards.human_rating
    statures = [boards[key].stature for key in teams] or sorted(b.stature for b in boards.all())
    level = statures[len(statures) // 4]  # his club's, or with no team a modest one's
    key = career.new_id("human")
    career.managers.put(Manager(key, first, last, rating, rating, rating, rating, nationality, age))
    career.humans.put(Human(key))
    career.table(Reputation).put(Reputation(key, level, career.today))
    for post in teams:
        take(career, key, post)
    return career.managers[key]


def drop_human(career: Career, human: str) -> None:
    """He stays in his posts, as one of the computer's managers."""
    for offer in offers(career, human):
        posts.withdraw(career, offer)
    for vacancy in vacancies(career):
        if human in vacancy.applicants:
            _strike(career, vacancy, [human])
    career.humans.drop(human)


def _refuse_if_taken(career: Career, team: str) -> None:
    if human := career.human_at(team):
        cause = _("{manager} already manages {team}.")
        names = {"manager": career.managers[human.id].name, "team": career.clubs[team].name}
        raise BadInputError(cause.format(**names))


def take(career: Career, manager: str, team: str) -> None:
    """He keeps a national team when he changes clubs, and a club when he changes national teams."""
    _refuse_if_taken(career, team)
    posts.appoint(career, manager, team)
    confidence.allow_for_the_past(career, team)
    confidence.write_aim(career, team, N_("Welcome to {team}"))
    for vacancy in vacancies(career) if manager in career.humans else ():
        if manager in vacancy.applicants and _same_kind(career, vacancy.id, team):
            _strike(career, vacancy, [manager])


def _same_kind(career: Career, team: str, other: str) -> bool:
    return career.clubs[team].national == career.clubs[other].national


def resign(career: Career, manager: str, team: str) -> None:
    if team not in scores.teams_of(career.managers[manager]):
        raise BadInputError(_("You don't manage this team."))
    posts.vacate(career, team, Ending.RESIGNED)


def vacancies(career: Career) -> list[Vacancy]:
    """The biggest teams first."""
    boards = career.table(Board)
    return sorted(career.table(Vacancy).all(), key=lambda vacancy: -boards[vacancy.id].stature)


def chance(career: Career, manager_id: str, team: str) -> float:
    """That the board would want him, from 0 to 1."""
    vacancy = career.table(Vacancy).get(team)
    if vacancy and manager_id in vacancy.ruled_out:
        return 0.0
    settings, manager = career.config.boards.jobs, career.managers[manager_id]
    lead = career.table(Reputation)[manager_id].level - career.table(Board)[team].stature
    lead += settings.benefit + settings.ability * (manager_overall(manager) - posts.AVERAGE)
    lead += settings.compatriot * (manager.nationality == career.clubs[team].country)
    return 1 / (1 + exp(min(-lead / settings.spread, 50)))


def apply(career: Career, manager: str, team: str) -> None:
    """The board answers on the day that the vacancy closes."""
    vacancy = career.table(Vacancy).get(team)
    if not vacancy:
        raise BadInputError(_("This job is not open."))
    if manager in vacancy.ruled_out:
        raise BadInputError(_("This board will not consider you."))
    if manager not in vacancy.applicants:
        career.table(Vacancy).change(team, applicants=(*vacancy.applicants, manager))


def offers(career: Career, manager: str) -> list[JobOffer]:
    return career.table(JobOffer).where("manager", manager)


def answer(career: Career, offer_id: str, accept: bool) -> None:
    offer = career.table(JobOffer).get(offer_id)
    if not offer:
        raise BadInputError(_("This job is not open."))
    if accept:
        take(career, offer.manager, offer.team)
    else:
        posts.withdraw(career, offer)


def _strike(career: Career, vacancy: Vacancy, managers: list[str]) -> Vacancy:
    applicants = tuple(key for key in vacancy.applicants if key not in managers)
    ruled_out = (*vacancy.ruled_out, *managers)
    return career.table(Vacancy).put(replace(vacancy, applicants=applicants, ruled_out=ruled_out))


def end_of_day(career: Career) -> None:
    offered = career.table(JobOffer)
    for offer in offered.all():
        if offer.until <= career.today:
            posts.withdraw(career, offer)
    for team in list(career.table(Vacancy)):
        vacancy = career.table(Vacancy).get(team)
        if vacancy and vacancy.until <= career.today and not offered.where("team", team):
            _fill(career, vacancy)
    for human in career.humans.all():
        idle = not scores.teams_of(career.managers[human.id])
        waited = _left_alone(career, human.id, career.config.boards.jobs.idle_days)
        if idle and waited and (team := _last_resort(career, human.id)):
            _offer(career, human.id, team)


def _left_alone(career: Career, manager: str, days: int) -> bool:
    quiet = (career.today - career.table(Reputation)[manager].approached).days >= days
    return quiet and not offers(career, manager)


def _fill(career: Career, vacancy: Vacancy) -> None:
    team = vacancy.id
    if human := _chosen_applicant(career, vacancy) or _wanted_human(career, vacancy):
        _strike(career, career.table(Vacancy)[team], [human])
        _offer(career, human, team)
        return
    dice, settings = career.dice("vacancy", team), career.config.boards.jobs
    caretaker, country = career.manager_of(team), career.clubs[team].country
    everyone = career.managers.all()
    looked_at = [*posts.out_of_work(career), *career.managers.where("nationality", country)]
    looked_at += [dice.pick(everyone) for _number in range(SHORTLIST)]
    weights = (
        {caretaker.id: settings.local * chance(career, caretaker.id, team)} if caretaker else {}
    )
    for manager in looked_at:
        if manager.id not in career.humans and _is_tempted(career, manager, team):
            weight = settings.loyalty if scores.teams_of(manager) else 1
            weight *= settings.local if manager.nationality == country else 1
            weights[manager.id] = weight * chance(career, manager.id, team)
    take(career, dice.weighted(weights), team)


def _is_tempted(career: Career, manager: Manager, team: str) -> bool:
    settings, boards = career.config.boards, career.table(Board)
    if own := posts.post_of(career, manager, team):
        settled = (career.today - boards[own].since).days >= settings.confidence.grace_days
        return settled and boards[team].stature >= boards[own].stature + settings.jobs.step_up
    return boards[team].stature >= career.table(Reputation)[manager.id].level - settings.jobs.stoop


def _chosen_applicant(career: Career, vacancy: Vacancy) -> str:
    """Those who fail are told so. The runners-up wait, in case he declines."""
    team = vacancy.id
    chances = {key: chance(career, key, team) for key in vacancy.applicants}
    failed = [key for key in chances if career.dice("interview", team, key).share() >= chances[key]]
    for key in failed:
        subject, body = N_("Your application"), N_("The board of {team} has turned you down.")
        career.write_to(
            career.humans.get(key), subject, body, "jobs:", team=career.clubs[team].name
        )
    return max(_strike(career, vacancy, failed).applicants, key=chances.__getitem__, default="")


def _wanted_human(career: Career, vacancy: Vacancy) -> str:
    """A board makes one such approach at most. A foreign federation leaves a club's man alone."""
    settings, club = career.config.boards.jobs, career.clubs[vacancy.id]
    if career.today > vacancy.until:
        return ""
    chances = {}
    for human in career.humans.all():
        manager = career.managers[human.id]
        stranger = club.national and manager.nationality != club.country
        if scores.teams_of(manager) and (stranger or Chore.JOBS in human.delegated):
            continue
        if _is_tempted(career, manager, club.id) and _left_alone(
            career, human.id, settings.quiet_days
        ):
            chances[human.id] = chance(career, human.id, club.id)
    best = max(chances, key=chances.__getitem__, default="")
    return best if best and chances[best] >= settings.approach else ""


def _last_resort(career: Career, human: str) -> str:
    """A team of about his standing that would have him: a club that has games, if one is free."""
    level, clubs = career.table(Reputation)[human].level, career.clubs
    taken = {offer.team for offer in career.table(JobOffer).all()}
    taken |= {team for key in career.humans for team in scores.teams_of(career.managers[key])}
    free = [board for board in career.table(Board).all() if board.id not in taken]
    free = [board for board in free if board.place] or [b for b in free if clubs[b.id].national]
    nearest = sorted(free, key=lambda board: (board.stature > level, abs(board.stature - level)))
    vacant = career.table(Vacancy)
    wanting = [b for b in nearest if b.id in vacant and _would_talk(career, human, b.id)]
    unhappy = sorted(nearest[:NEAREST], key=lambda board: (board.id in vacant, board.confidence))
    return next((board.id for board in (*wanting, *unhappy)), "")


def _would_talk(career: Career, human: str, team: str) -> bool:
    likely = chance(career, human, team) >= career.config.boards.jobs.approach
    return likely and _is_tempted(career, career.managers[human], team)


def _offer(career: Career, human: str, team: str) -> None:
    manager = career.managers[human]
    if Chore.JOBS in career.humans[human].delegated and not scores.teams_of(manager):
        take(career, human, team)
        return
    until = career.today + timedelta(career.config.boards.jobs.offer_days)
    offer = career.table(JobOffer).put(JobOffer(career.new_id("job"), human, team, until))
    career.table(Reputation).change(human, approached=career.today)
    career.decisions.put(Decision(offer.id, human, Chore.JOBS, DECISION, offer.id))
    career.write_to(
        career.humans[human],
        N_("A job offer"),
        N_("{team} would like you as their manager. Please answer by {day}."),
        about="jobs:",
        days={"day": until},
        team=career.clubs[team].name,
    )

"""Letters to human managers about draws, titles and changes of league."""

from game.career.career import Career
from game.career.competitions.charters import definition
from game.career.competitions.records import Edition
from game.career.competitions.shapes import Shape
from game.mods.language import N_


def _write(
    career: Career, team: str, competition: str, subject: str, body: str, **values: str
) -> None:
    if human := career.human_at(team):
        values |= {"team": career.clubs[team].name}
        values |= {"competition": definition(career, competition).name}
        career.write_to(human, subject, body, f"competition:{competition}", None, None, **values)


def drawn(career: Career, edition: Edition, shape: Shape) -> None:
    if not career.humans:
        return
    phase, subject = edition.phases[-1], N_("{competition}: the draw")
    if not shape.is_table:
        body = N_("{team} will play {opponent} next in the {competition}.")
        for tie in phase.rounds[-1]:
            for team, other in (tie.teams, tie.teams[::-1]):
                _write(career, team, edition.id, subject, body, opponent=career.clubs[other].name)
    elif shape.groups > 1:
        body = N_("{team} are in group {group} of the {competition}, with {opponents}.")
        for group, teams in phase.groups.items():
            for team in teams:
                others = ", ".join(career.clubs[other].name for other in teams if other != team)
                _write(career, team, edition.id, subject, body, group=group, opponents=others)
    elif edition.id not in career.leagues:
        body = N_("{team} will play in the {competition} this season.")
        for team in phase.teams:
            _write(career, team, edition.id, subject, body)


def crowned(career: Career, edition: Edition) -> None:
    won = N_("Champions!"), N_("{team} have won the {competition}. Congratulations!")
    lost = N_("{competition}: the champions"), N_("{champion} have won the {competition}.")
    name = career.clubs[edition.champion].name
    for team in edition.order:
        subject, body = won if team == edition.champion else lost
        _write(career, team, edition.id, subject, body, champion=name)


def moved(career: Career, club: str, league: str, promoted: bool) -> None:
    up = N_("Promoted"), N_("{team} go up, and will play in the {competition} next season.")
    down = N_("Relegated"), N_("{team} go down, and will play in the {competition} next season.")
    _write(career, club, league, *(up if promoted else down))

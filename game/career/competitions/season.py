"""Runs every competition from its draw to its champion."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from game.career.career import Career
from game.career.club.money import award_title
from game.career.competitions import charters, news, tables, ties
from game.career.competitions.diary import Diary
from game.career.competitions.entries import Entries, divide
from game.career.competitions.records import Charter, Edition, Finish, Honour, Phase
from game.career.competitions.shapes import Shape, admitted
from game.career.records import Game
from game.world.people import League
from game.world.world import World

BIGGEST_PRIZE = 2  # times that for a club's own league


def found(career: Career, world: World) -> None:
    charters.grant(career, world.competitions, str(world.path or ""))


def rules_and_style(career: Career, game: Game) -> League:
    return charters.host(career, game.competition)


def open_season(career: Career) -> None:
    editions, entries = career.table(Edition), Entries(career)
    for key, charter in career.table(Charter).items():
        if charter.definition.is_held(career.season):
            editions.put(entries.direct(key))
    # Those that cross leagues have the fewest days to choose from, so they choose first.
    for edition in sorted(running(career), key=lambda edition: edition.id in career.leagues):
        if not edition.awaits and editions[edition.id] is edition:
            _start(career, edition)


def running(career: Career) -> list[Edition]:
    return career.table(Edition).where("ended", None)


def advance(career: Career, played: Iterable[Game]) -> None:
    """Takes the competitions of those games as far as their results allow."""
    concerned = {game.competition for game in played}
    for edition in running(career):
        if edition.id in concerned:
            _carry_on(career, edition)


def close_season(career: Career) -> None:
    for edition in running(career):
        if career.table(Edition)[edition.id] is edition:
            _end(career, replace(edition, order=tuple(standing(career, edition))))
    moved: set[str] = set()
    for league in career.table(Charter):
        _swap_clubs(career, league, moved)


def standing(career: Career, edition: Edition) -> list[str]:
    """Every entrant, in the order of today's table or else of the last stage that finished."""
    phase = edition.phases[-1] if edition.phases else None
    if not phase or not phase.groups or phase.tables:
        return list(edition.order or edition.entrants)
    return list(_reordered(edition, tables.standing(career, edition, phase)[1]))


def relegation_places(career: Career, league: str) -> int:
    own, editions = charters.definition(career, league), career.table(Edition)
    both = league, own.relegates_to
    if league == own.relegates_to or not all(k in career.leagues and k in editions for k in both):
        return 0
    return min(own.relegated, *(len(editions[key].entrants) // 2 for key in both))


def going_down(career: Career, league: str) -> tuple[str, ...]:
    """Once it has ended."""
    places = relegation_places(career, league)
    return career.table(Edition)[league].order[::-1][:places]


def _swap_clubs(career: Career, upper: str, moved: set[str]) -> None:
    """One goes up for each that goes down, and none moves twice, however the leagues are linked."""
    editions, lower = career.table(Edition), charters.definition(career, upper).relegates_to
    if relegation_places(career, upper) and editions[upper].season == career.season:
        falling = [club for club in going_down(career, upper) if club not in moved]
        rising = [
            c for c in editions[lower].order if c not in moved and career.clubs[c].league == lower
        ]
        for down, up in zip(falling, rising, strict=False):
            moved |= {down, up}
            for club, league in ((down, lower), (up, upper)):
                career.clubs.change(club, league=league)
                news.moved(career, club, league, promoted=club == up)


def _start(career: Career, edition: Edition) -> None:
    teams = edition.entrants
    divisions = divide(charters.definition(career, edition.id), teams)
    _next_stage(career, replace(edition, order=teams, left=len(teams), divisions=divisions))


def _next_stage(career: Career, edition: Edition) -> None:
    ahead = charters.shapes_of(career, edition)[len(edition.phases) :]
    diary = Diary(career, charters.definition(career, edition.id))
    if not ahead or not (days := diary.days_for(ahead)):
        _end(career, edition)
        return
    shape = ahead[0]
    teams = admitted(shape, edition.order[: edition.left], edition.divisions)
    phase = Phase(shape.id, tuple(teams), (date.fromordinal(days[0]), date.fromordinal(days[-1])))
    phase = (tables if shape.is_table else ties).begin(career, edition, shape, phase, diary)
    edition = replace(edition, order=_reordered(edition, teams), phases=(*edition.phases, phase))
    _drawn(career, edition, shape)


def _drawn(career: Career, edition: Edition, shape: Shape) -> None:
    career.table(Edition).put(edition)
    news.drawn(career, edition, shape)
    _carry_on(career, edition)  # a round for which no day was left is over at once


def _carry_on(career: Career, edition: Edition) -> None:
    phase = edition.phases[-1]
    if phase.groups and not tables.is_over(career, edition, phase):
        return
    shape = charters.shapes_of(career, edition)[len(edition.phases) - 1]
    if shape.is_table:
        final, order = tables.standing(career, edition, phase)
        phase = replace(phase, tables=final)
    else:
        diary = Diary(career, charters.definition(career, edition.id))
        if not (settled := ties.carry_on(career, edition, shape, phase, diary)):
            return
        phase, order = settled, list(settled.slots)
        if len(phase.rounds) < len(shape.lengths):
            phase = ties.draw(career, edition, shape, phase, diary)
            _drawn(career, replace(edition, phases=(*edition.phases[:-1], phase)), shape)
            return
        if shape.stage.kind == "play_in":
            order = admitted(replace(shape, teams=shape.left), order, edition.divisions)
    phases = (*edition.phases[:-1], phase)
    order_now = _reordered(edition, order, phase.slots)
    _next_stage(career, replace(edition, order=order_now, left=shape.left, phases=phases))


def _reordered(edition: Edition, *ahead: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(team for teams in (*ahead, edition.order) for team in teams))


def _end(career: Career, edition: Edition) -> None:
    shapes, order = charters.shapes_of(career, edition), edition.order
    champion = order[0] if edition.phases and shapes[-1].crowns else ""
    edition = career.table(Edition).put(replace(edition, ended=career.today, champion=champion))
    if edition.phases:
        career.archive(edition, edition.id)
        for place, team in enumerate(order, 1):
            career.archive(Finish(edition.id, edition.season, team, place, len(order)), team)
    if champion:
        manager = career.manager_of(champion)
        who = (manager.id, manager.name) if manager else ("", "")
        honour = Honour(edition.id, edition.season, champion, order[1], *who)
        career.archive(honour, edition.id, champion)
        news.crowned(career, edition)
        award_title(career, champion, _prize_weight(career, edition))
    _send_on(career, edition.id)


def _prize_weight(career: Career, edition: Edition) -> float:
    """Against the title of the champion's own league."""
    league = career.table(Charter).get(career.clubs[edition.champion].league)
    prestige = charters.definition(career, edition.id).prestige
    return min(prestige / league.definition.prestige, BIGGEST_PRIZE) if league else 1


def _send_on(career: Career, source: str) -> None:
    editions, entries = career.table(Edition), Entries(career)
    for key in career.table(Charter):
        edition = editions.get(key)
        if edition and not edition.ended and source in edition.awaits:
            teams = entries.joined(charters.definition(career, key), edition.entrants, [source])
            awaits = tuple(other for other in edition.awaits if other != source)
            edition = editions.put(replace(edition, entrants=tuple(teams), awaits=awaits))
            if not awaits:
                _start(career, edition)

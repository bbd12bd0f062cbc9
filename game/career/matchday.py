"""From a game on the calendar to a match, and from its box score back into the career."""

import io
import os
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from typing import Any

import numpy as np

from game.ai.almanac import Almanac
from game.ai.scouting import Report, Summary
from game.career import nations, statistics
from game.career.boards import life as boards
from game.career.career import Career
from game.career.club import life as clubs
from game.career.club.squads import ON_COURT, available
from game.career.competitions import season
from game.career.records import Game, Outing, TeamPlan
from game.engine.log import TICKS
from game.match import stats
from game.match.box import count_box, wins
from game.match.circuit import Circuit, Played, boxes_of, learn
from game.match.competition import Competition
from game.match.events import Script
from game.match.orders import Plan
from game.match.sheet import HUMAN, Fixture
from game.mods.schema.vocabulary import Rating
from game.world.people import League, Manager, Team

SAMPLES, SAMPLE_SIZE = 48, 9  # the squads that an almanac learns from
WALKOVER = 20  # the score against a team that can't field five
BY_DEFAULT = 2  # and against one that runs out of players while not behind
NO_PLAN = Plan()
CARETAKER = Manager("", "", "", coaching=5, psychology=10)


def team(career: Career, team_id: str) -> Team:
    """With those who can play today."""
    club = career.clubs[team_id]
    players = nations.called_up(career, team_id) if club.national else available(career, team_id)
    return club.staffed(career.manager_of(team_id) or CARETAKER, tuple(players))


def plan(career: Career, side: Team) -> Plan:
    """A human's own. The best of those left out dress in place of any who can't play."""
    kept = career.table(TeamPlan).get(side.id)
    if not (kept and career.human_at(side.id)):
        return NO_PLAN
    wanted = kept.plan.dressed
    fit = sorted((player.id for player in side.players), key=lambda key: key not in wanted)
    return replace(kept.plan, dressed=tuple(fit[: len(wanted)]))


def fixture(career: Career, game: Game, coached: Collection[str] = ()) -> Fixture:
    """`coached` are the teams that a person will coach. A human's plan holds either way."""
    home, away = team(career, game.home), team(career, game.away)
    return Fixture(
        season.rules_and_style(career, game),
        (home, away),
        (HUMAN if game.home in coached else None, HUMAN if game.away in coached else None),
        (plan(career, home), plan(career, away)),
        game.neutral,
        game.play_off,
    )


def seed(career: Career, game: Game) -> int:
    return career.dice("match", game.home, game.away).between(0, 2**52)


def play(career: Career, games: Sequence[Game], jobs: int | None = None) -> None:
    """The results don't depend on `jobs`, the number of threads."""
    pool, started, walkovers = _pool(career, jobs), {}, []
    for game in games:
        match = fixture(career, game)
        home, away = (len(side.players) for side in match.teams)
        if min(home, away) >= ON_COURT:
            circuit = _circuit(career, match.league)
            started[game] = pool.submit(circuit.play, circuit.prepare(match), seed(career, game))
        else:
            score = (0, WALKOVER) if away > home else (WALKOVER, 0)
            walkovers.append(career.games.change(game.id, score=score, forfeit=True))
    played = [match.result() for match in started.values()]
    outings = _results(career, list(started), played) if played else []
    _pass_on(career, outings + [Outing(game, {}, {}, ()) for game in walkovers])


def record(career: Career, game: Game, match: Script) -> Game:
    """For a match that was coached or watched to its end."""
    if career.games[game.id].score is None:
        played = Played(match.sheet.players, count_box(match.log, match.sheet.rules))
        _pass_on(career, _results(career, [game], [played]))
    return career.games[game.id]


def _pass_on(career: Career, outings: list[Outing]) -> None:
    if outings:
        season.advance(career, [outing.game for outing in outings])
        clubs.after_matches(career, outings)
        boards.after_matches(career, outings)


def _results(career: Career, games: Sequence[Game], played: Sequence[Played]) -> list[Outing]:
    statistics.note(career, games, played)
    boxes = boxes_of(played)
    lines: Any = boxes["players"]
    minutes = lines["ticks"] / (60 * TICKS)
    marks: Any = stats.Line(**{name: lines[name] for name in stats.COUNTS}, seconds=0).game_score
    overtimes = np.maximum(boxes["periods"] - boxes["markings"]["periods"], 0).tolist()
    points, won = boxes["teams"]["pts"].tolist(), wins(boxes).tolist()
    forfeits, hurt, outings = boxes["forfeits"].tolist(), boxes["hurt"].tolist(), []
    for n, (game, match) in enumerate(zip(games, played, strict=True)):
        score, forfeit = _decided(career, game, points[n], won[n]), any(forfeits[n])
        game = career.games.change(game.id, score=score, overtimes=overtimes[n], forfeit=forfeit)
        numbers = np.flatnonzero(lines["played"][n]).tolist()
        ids = [match.players[number].id for number in numbers]
        on_court = dict(zip(ids, minutes[n, numbers].tolist(), strict=True))
        marked = dict(zip(ids, marks[n, numbers].tolist(), strict=True))
        injured = tuple(player.id for number, player in match.players.items() if hurt[n][number])
        outings.append(Outing(game, on_court, marked, injured))
    return outings


def _decided(career: Career, game: Game, points: list[int], won: list[bool]) -> tuple[int, int]:
    home, away = points
    if not any(won):  # still level when the engine runs out of overtimes: drawn by lot
        return (home + 1, away) if career.dice("lot", game.home).share() < 0.5 else (home, away + 1)
    if won != [home > away, away > home]:
        return BY_DEFAULT * won[0], BY_DEFAULT * won[1]
    return home, away


def _pool(career: Career, jobs: int | None) -> ThreadPoolExecutor:
    """Kept, because each of its threads has a megabyte of tables for each style."""
    key = ThreadPoolExecutor, jobs
    if key not in career.memo:
        career.memo[key] = ThreadPoolExecutor(jobs or os.cpu_count())
    pool: ThreadPoolExecutor = career.memo[key]
    return pool


def _circuit(career: Career, league: League) -> Circuit:
    name = f"almanac {league.rules} {league.style} {league.id if league.own_style else ''}"
    if name not in career.memo:
        competition = Competition(career.config, replace(league, teams=()))
        career.memo[name] = Circuit(competition, _almanac(career, name, competition))
    circuit: Circuit = career.memo[name]
    return circuit


def _almanac(career: Career, name: str, competition: Competition) -> Almanac:
    """It is saved, since one learnt on another day would play the matches differently."""
    chain, machine = competition.chain, competition.machine
    shapes = Report.LAYOUT, Summary.LAYOUT, *Rating, *machine.picks, chain.roles, chain.defences
    engine = " ".join(map(str, shapes))  # a later release may lay it out differently
    if data := career.save.fetch(name):
        with np.load(io.BytesIO(data)) as kept:
            if kept["engine"] == engine:
                return Almanac(*(kept[field.name] for field in fields(Almanac)))
    dice = career.dice(name)
    squads = [squad for club in career.clubs if len(squad := career.squad(club)) >= ON_COURT]
    squads = squads or [career.players.all()]
    samples = (dice.shuffled(dice.pick(squads))[:SAMPLE_SIZE] for _ in range(SAMPLES))
    almanac, packed = learn(competition, samples), io.BytesIO()
    np.savez(packed, engine=engine, **vars(almanac))
    career.save.keep(name, packed.getvalue())
    return almanac

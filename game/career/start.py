"""Starting a career, and opening one."""

import json
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from game.career import days
from game.career.boards import life as boards
from game.career.career import CLOCK, FIRST_DAY, FIRST_SEASON, Career
from game.career.club import life as clubs
from game.career.competitions import season
from game.career.files import journal
from game.career.records import Clock, Game, Human
from game.career.save import Save
from game.mods.config import Config
from game.mods.files import draft_of, is_taken
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.mods.stored import stored_config
from game.world.people import Club, League, Manager
from game.world.world import World, lacking

TABLES = "tables"


@dataclass(frozen=True)
class Heading:
    today: date
    season: int
    league: str  # its name; empty for the whole world
    managers: int  # humans
    name: str  # the first one's
    team: str


def new_career(
    config: Config, world: World, path: Path | None, seed: int, league: str = ""
) -> Career:
    """With no path it is kept in memory. The file appears whole, and holds the tables and mods."""
    _refuse_if_taken(path)
    league = league and world.league(league).id
    career, records = Career(config, Save()), world.everything(league)
    first_day = date(FIRST_SEASON, *FIRST_DAY)
    career.table(Clock).put(Clock(CLOCK, seed, first_day, FIRST_SEASON, FIRST_SEASON, league))
    for each in records.leagues:
        if cause := lacking(each, config):
            raise BadInputError(Problem(cause, str(world.path or "")))
        career.leagues.put(replace(each, teams=()))
    for club in records.clubs:
        career.clubs.put(club)
    for player in records.players:
        career.players.put(player)
    for manager in records.managers:
        career.managers.put(manager)
    season.found(career, world)
    clubs.found(career)
    boards.found(career)
    days.open_season(career)
    if not career.games:
        raise BadInputError(_("A career needs a league of at least two clubs."))
    career.save.keep(TABLES, config.model_dump_json(by_alias=True).encode())
    career.commit()
    if path:
        with draft_of(path) as draft, closing(career.save):
            career.save.back_up(draft)
            _refuse_if_taken(path)
            journal(path).unlink(missing_ok=True)  # a deleted career's would be read into this one
        career.save = Save(path)
    return career


def _refuse_if_taken(path: Path | None) -> None:
    if path and is_taken(path):
        raise BadInputError(Problem(_("There is already a file of this name."), str(path)))


def _open(path: Path) -> Save:
    if not is_taken(path):
        raise BadInputError(Problem(_("There is no such career."), str(path)))
    return Save(path)


def open_career(path: Path) -> Career:
    """Under the tables it was started with. Close `career.save` to let go of the file."""
    save = _open(path)
    try:
        career = Career(stored_config(json.loads(save.fetch(TABLES) or "")), save)
        if not (career.clock and career.clubs and career.players):
            raise save.damaged()
        career.table(Game)  # read now, to find damage; a season may well have none
    except BaseException as error:
        save.close()
        if isinstance(error, ValueError | LookupError):
            raise save.damaged() from None
        raise
    return career


def heading(path: Path) -> Heading:
    with closing(_open(path)) as save:
        if not (clock := save.find(Clock, CLOCK)):
            raise save.damaged()
        humans = save.read(Human)
        first = save.find(Manager, humans[0][1].id) if humans else None
        club = first and save.find(Club, first.team or first.national_team)
        league = save.find(League, clock.league)
    names = (record.name if record else "" for record in (league, first, club))
    return Heading(clock.today, clock.season, next(names), len(humans), *names)

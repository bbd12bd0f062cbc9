"""A roster file into a world: read, filled in, fitted, and only then written."""

import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from game.lab.calibration import Calibration
from game.lab.figures import headline_errors
from game.mods.config import Config
from game.mods.files import is_taken
from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.mods.schema.competitions import Competition
from game.world.edits import Counts, Editor, editing, put_league_in
from game.world.people import Club, League, OwnCompetition, Player
from game.world.rosters.filling import free_agents, playable, under_contract
from game.world.rosters.gm_file import is_league_file
from game.world.rosters.gm_league import read_gm_league
from game.world.rosters.measures import points
from game.world.rosters.report import Report
from game.world.rosters.roster import OVERTIME, Request, Roster, match_minutes
from game.world.rosters.season_table import read_season_table
from game.world.rosters.totals import Totals
from game.world.spelling import slug
from game.world.world import World, find_world, is_imported, open_world

LONGEST_ID = 36
SAME_LEAGUE = 0.5  # the share of a league's players that a file must have to be an update of it
MOST_CONFERENCES = 8


class AlreadyThere(BadInputError):
    """The id is another league's. Ask, and store again with `replace`."""


@dataclass(frozen=True)
class Imported:
    league: League
    free_agents: list[Player]
    competition: Competition | None  # if the file has conferences
    report: Report


def suggested_id(file: Path) -> str:
    words = re.sub(r"[\W_]+", " ", file.name.removesuffix(".gz").rsplit(".", 1)[0])
    return slug(words)[:LONGEST_ID].strip("-") or "league"


def read(
    config: Config,
    file: Path,
    league_id: str,
    rules: str | None = None,
    season: str = "",
    name: str = "",
    code_page: str = "",
) -> tuple[Roster, League]:
    """Quick, and finds every fault of the file. The league can play, but is not yet fitted."""
    if not re.fullmatch(rf"[\w-]{{1,{LONGEST_ID}}}", league_id) or not slug(league_id):
        cause = _("A league's id is up to {limit} letters, digits and hyphens, such as {example}.")
        raise BadInputError(cause.format(limit=LONGEST_ID, example=suggested_id(file)))
    reader = read_gm_league if is_league_file(file) else read_season_table
    request = Request(league_id, name.strip() or _named(league_id), rules or "", season, code_page)
    roster = reader(config, file, request)
    return roster, playable(config, roster)


def _named(league_id: str) -> str:
    """nba-2024 is NBA 2024."""
    words = league_id.replace("_", " ").replace("-", " ").split()
    return " ".join(w.upper() if w in ("nba", "wnba") else w[0].upper() + w[1:] for w in words)


def fit(
    config: Config,
    roster: Roster,
    league: League,
    progress: Callable[[float], None] = lambda share: None,
    jobs: int = 1,
) -> Imported:
    """`progress` is told the share that is done. To stop early, raise from it."""
    calibration, done = Calibration(config, roster, league), 0
    total = sum(matches for matches, _coached in calibration.rounds)

    def advance(matches: int) -> None:
        nonlocal done
        done += matches
        progress(done / total)

    league, last_round = calibration.run(jobs, advance)
    _note_fit(config, roster, last_round)
    league = under_contract(config, roster, league)
    return Imported(league, free_agents(roster), _competition(config, roster), roster.report)


def _note_fit(config: Config, roster: Roster, played: Totals) -> None:
    minutes = 5 * OVERTIME * match_minutes(config, roster.rules)

    def averages(sums: Totals) -> dict[str, float]:
        figures = {name: minutes * sums[name] / sums["minutes"] for name in sums}
        figures["pts"] = points(figures)
        return {name: float(value[0]) for name, value in figures.items()}

    wanted = {name: rate * played["minutes"] for name, rate in roster.rates.items()}
    ours, theirs = averages(played), averages(played | wanted)
    errors = headline_errors(ours, theirs)
    line = _("A team scores {ours:.1f} points a match, where the aim was {theirs:.1f}.")
    roster.report.fitted.append(line.format(ours=ours["pts"], theirs=theirs["pts"]))
    line = _("The league's averages are off by {error:.1%} in the mean.")
    roster.report.fitted.append(line.format(error=sum(errors.values()) / len(errors)))


def _competition(config: Config, roster: Roster) -> Competition | None:
    if not 2 <= len(roster.conferences) <= MOST_CONFERENCES:
        return None
    conferences = {
        name: {division: ", ".join(clubs) for division, clubs in divisions.items()}
        for name, divisions in roster.conferences.items()
    }
    pattern = config.competitions.calendar.championship(roster.rules)
    return pattern.model_copy(update={"name": roster.request.name, "conferences": conferences})


def check_place(league: League, world_path: Path, replacing: bool = False) -> None:
    """Raises now what `store` would raise after the fit."""
    path = find_world(world_path)
    if is_taken(path):
        with closing(open_world(path)) as world:
            _is_update(league, world, replacing)


def _is_update(league: League, world: World, replacing: bool) -> bool:
    clubs = [club.id for club in world.all(Club, league=league.id)]
    if replacing or not clubs:
        return False
    coming = {player.id for team in league.teams for player in team.players}
    there = world.all(Player, team=clubs)
    if sum(player.id in coming for player in there) < SAME_LEAGUE * max(len(there), 1):
        cause = _("This world has a league '{name}' already, with other players.")
        raise AlreadyThere(Problem(cause.format(name=league.id), str(world.path)))
    return True


def store(imported: Imported, world_path: Path, replace: bool = False) -> Counts:
    """All or nothing. Makes the world if it is missing."""
    with editing(world_path) as editor:
        return store_in(editor, imported, replace)


def store_in(editor: Editor, imported: Imported, replace: bool = False) -> Counts:
    """One step to undo. An update keeps the names, colours and managers that the clubs have."""
    league, world = imported.league, editor.world
    if _is_update(league, world, replace):
        league = _as_edited(league, world)
    coming = {player.id for team in league.teams for player in team.players}
    coming |= {player.id for player in imported.free_agents}
    unsigned = {player.id for player in world.all(Player, team=[""])}
    gone = sorted(key for key in unsigned - coming if is_imported(key, league.id))
    with editor.action(_("Imported {name}").format(name=league.name)):
        counts = put_league_in(editor, league, imported.free_agents)
        editor.delete(Player, gone)
        if replace:
            editor.delete(OwnCompetition, [league.id])
        if imported.competition and league.id not in world.competitions:
            definition = imported.competition.model_dump(mode="json", exclude_defaults=True)
            editor.put(OwnCompetition(league.id, definition))
    return Counts(counts.added, counts.updated, counts.unchanged, counts.removed + len(gone))


def _as_edited(league: League, world: World) -> League:
    before = world.leagues[league.id]
    known = {team.id: team for team in before.teams}
    teams = tuple(
        replace(known[team.id], players=team.players, season_budget=team.season_budget)
        if team.id in known
        else team
        for team in league.teams
    )
    return replace(league, name=before.name, country=before.country, teams=teams)

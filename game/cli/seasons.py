"""What `sideline season` does."""

import secrets
from collections.abc import Iterator
from pathlib import Path

from typer import echo

from game.career import days, start
from game.career.career import FIRST_DAY, Career
from game.career.competitions import views
from game.career.records import Game
from game.cli.printing import console, match_progress, table
from game.match.files import text_cells
from game.mods.files import draft_of, is_taken
from game.mods.language import _, team_name
from game.mods.library import find_mod
from game.mods.load import load_config
from game.world.spelling import plain
from game.world.world import open_world

# The season that the last run was to stop at, kept until that run has reported.
GOAL = "goal"
SHOWN = 12  # champions


def find_career(
    path: Path, seed: int | None, world: Path | None, league: str | None, mods: list[Path]
) -> Career:
    if not is_taken(path):
        config = load_config([find_mod(mod) for mod in mods])
        if seed is None:
            seed = secrets.randbelow(1_000_000)
            echo(_("Seed {seed}").format(seed=seed), err=True)
        return start.new_career(config, open_world(world, config), path, seed, league or "")
    career = start.open_career(path)
    if cause := _mismatch(career, seed, league):
        career.save.close()
        raise career.save.refusal(cause)
    if world or mods:
        echo(_("The career goes on with the world and mods that it was started with."), err=True)
    return career


def _mismatch(career: Career, seed: int | None, league: str | None) -> str:
    if career.humans:
        return _("This career has human managers. Continue it in the game's window.")
    host = career.leagues.get(career.clock.league)
    names = [plain(host.id), plain(host.name)] if host else []
    if seed not in (None, career.clock.seed) or (league and plain(league) not in names):
        return _("This career was started with another seed or league. Choose a new file.")
    return ""


def play_seasons(career: Career, seasons: int, jobs: int, out: Path | None) -> None:
    if out:
        out.mkdir(parents=True, exist_ok=True)  # fail now, not after the last season
    if career.save.fetch(GOAL) == b"%d" % career.season and seasons:
        seasons -= 1
        _print_champions(career, career.season - 1)
    goal = career.season + seasons
    try:
        while career.season < goal:
            career.save.keep(GOAL, b"%d" % goal)
            _play_season(career, jobs)
            _print_champions(career, career.season - 1)
    except KeyboardInterrupt:
        echo(_("Stopped. Run the same command to go on from the last whole day."), err=True)
        raise
    if out:
        with draft_of(out / "results.csv") as draft, draft.open("wb") as file:
            file.writelines(line.encode() for line in _results(career))
    career.save.keep(GOAL, None)
    career.commit()


def _play_season(career: Career, jobs: int) -> None:
    first, season = career.date_of(*FIRST_DAY), career.season
    length = (first.replace(year=season + 1) - first).days
    with match_progress(length, _("Day {done} of {total}")) as advance:
        advance((career.today - first).days)
        while career.season == season:
            days.play_day(career, jobs)
            advance(1)


def _results(career: Career) -> Iterator[str]:
    yield "season,date,competition,stage,home,away,home_pts,away_pts,year,round,overtimes\n"
    first = career.clock.first_season
    for year in range(first, career.season + 1):
        for game in (
            days.results(career) if year == career.season else career.history(Game, None, year)
        ):
            names = ",".join(map(text_cells, (game.competition, game.stage, *game.teams)))
            cells = year - first + 1, game.day, names, *(game.score or ()), year
            yield ",".join(map(str, (*cells, game.round, game.overtimes))) + "\n"


def _print_champions(career: Career, season: int) -> None:
    prestige = {each.id: each.prestige for each in views.listing(career)}
    honours = [honour for honour in views.honours(career) if honour.season == season]
    honours.sort(key=lambda honour: -prestige.get(honour.competition, 0))
    made = table(f"{season}-{(season + 1) % 100:02}", _("Champion"), _("Runner-up"), words=3)
    for honour in honours[:SHOWN]:
        teams = (career.clubs[team] for team in (honour.champion, honour.runner_up))
        made.add_row(views.name(career, honour.competition), *map(team_name, teams))
    console().print(made, "")

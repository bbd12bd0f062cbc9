"""`sideline import`: real rosters, or a world's exported tables, into a world."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.match_options import ALL_CORES, Jobs, Mods
from game.mods.language import _
from game.mods.problems import BadInputError

if TYPE_CHECKING:
    from game.mods.config import Config
    from game.world.people import League
    from game.world.rosters.roster import Roster


def import_(
    source: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="A season table, a Basketball GM league file, or what `sideline export` wrote.",
        ),
    ],
    world: Annotated[
        Path, typer.Option(metavar="FILE", help="The world to read it into. Made if missing.")
    ],
    league: Annotated[
        str | None,
        typer.Option(metavar="ID", help="The league to make or update. Default: the file's name."),
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(metavar="nba|fiba", help="Default: judged by the length of its matches."),
    ] = None,
    season: Annotated[
        str, typer.Option(metavar="NAME", help="Which one, if it has several. Default: the latest.")
    ] = "",
    encoding: Annotated[
        str, typer.Option(metavar="NAME", help="A table's code page, such as cp1250.")
    ] = "",
    replace: Annotated[
        bool, typer.Option("--replace", help="Let it take the place of a different league.")
    ] = False,
    mod: Mods = None,
    jobs: Jobs = ALL_CORES,
) -> None:
    """Read real rosters, or exported tables, into a world."""
    from game.mods.library import find_mod
    from game.mods.load import load_config
    from game.world.sharing.reading import import_export, is_export

    config = load_config([find_mod(each) for each in mod or ()])
    if is_export(source):
        lines = import_export(source, world, config, encoding.lower()).lines()
        if league or rules or season:
            lines.append(_("Exported tables name their own leagues, so only --world was used."))
    else:
        from game.lab.importing import read, suggested_id

        key, rules = suggested_id(source) if league is None else league, rules and rules.lower()
        roster, unfitted = read(config, source, key, rules, season, code_page=encoding.lower())
        lines = _fit_and_store(config, roster, unfitted, world, replace, jobs)
    typer.echo("\n".join(lines))


def _fit_and_store(
    config: "Config", roster: "Roster", league: "League", world: Path, replace: bool, jobs: int
) -> list[str]:
    from subprocess import list2cmdline  # quotes a path with spaces, as any shell takes it

    from game.cli.printing import match_progress
    from game.lab import importing

    try:
        importing.check_place(league, world, replace)
    except importing.AlreadyThere as error:
        advice = _("Choose another --league, or add --replace to put this one in its place.")
        raise BadInputError(*error.problems, advice) from None
    with match_progress(100, _("Fitting the league: {done}%")) as advance:
        shown = 0

        def progress(share: float) -> None:
            nonlocal shown
            advance(round(100 * share) - shown)
            shown = round(100 * share)

        imported = importing.fit(config, roster, league, progress, jobs)
    counts = importing.store(imported, world, replace)
    written = _("Records added: {added}. Updated: {updated}. Removed: {removed}.")
    command = list2cmdline(["sideline", "play", "--world", world, "--league", league.id])
    return [
        *imported.report.lines(),
        written.format(added=counts.added, updated=counts.updated, removed=counts.removed),
        _("Play it with: {command}").format(command=command),
    ]

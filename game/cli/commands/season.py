"""`sideline season`: a career with no window and no human manager."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from game.cli.match_options import ALL_CORES, Jobs, Mods, Seed, WorldFile


def season(
    save: Annotated[
        Path, typer.Option(metavar="FILE", help="The career to continue, or to start there.")
    ],
    seasons: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=1000, help="How many. An interrupted one counts."),
    ] = 1,
    seed: Seed = None,
    world: WorldFile = None,
    league: Annotated[
        str | None, typer.Option(metavar="ID", help="Play this league alone, not the whole world.")
    ] = None,
    mod: Mods = None,
    jobs: Jobs = ALL_CORES,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the whole career's results.csv here.")
    ] = None,
) -> None:
    """Start or continue a career with no human manager, and play whole seasons."""
    from game.cli.seasons import find_career, play_seasons

    career = find_career(save, seed, world, league, mod or [])
    with closing(career.save):
        play_seasons(career, seasons, jobs, out)

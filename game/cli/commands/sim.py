"""`sideline sim`: matches with no window."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from game.cli.match_options import ALL_CORES, Jobs, MatchOptions, with_match_options
from game.mods.language import _
from game.mods.problems import BadInputError


@with_match_options
def sim(
    match: MatchOptions,
    matches: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**9, help="How many to play.")
    ] = 1,
    jobs: Jobs = ALL_CORES,
    events: Annotated[bool, typer.Option("--events", help="Also write events.csv.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write teams.csv and players.csv here.")
    ] = None,
) -> None:
    """Play matches with no window, and print a box score or a summary."""
    if events and out is None:
        raise BadInputError(_("--events writes a file: name its folder with --out."))
    setup = match.resolve()

    from game.cli.printing import match_progress
    from game.cli.results import print_box_score, print_summary
    from game.lab.sample import Sample
    from game.match.bulk import play_many
    from game.match.files import MatchFiles
    from game.match.stats import read_box

    fixtures = setup.fixtures[:matches]
    sample = Sample(fixtures)
    try:
        with ExitStack() as stack:
            files = stack.enter_context(MatchFiles(out, events)) if out else None
            advance = stack.enter_context(match_progress(matches))
            for batch in play_many(setup.config, fixtures, setup.seed, matches, jobs, events):
                if files:
                    files.add(batch.first, batch.sheets, batch.boxes, batch.logs)
                sample.add(batch)
                advance(len(batch.boxes))
    except KeyboardInterrupt:
        kept = out and sample.matches
        stopped = _("Stopped. The files hold the matches played so far.") if kept else _("Stopped.")
        typer.echo(stopped, err=True)
        raise
    if matches == 1:
        sheet = batch.sheets[0]
        print_box_score(sheet, read_box(batch.boxes[0], sheet.rules, sorted(sheet.players)))
    else:
        print_summary(sample)
    if out and not events and (old := out / "events.csv").exists():
        typer.echo(_("{file} is left from an earlier run.").format(file=old), err=True)

"""`sideline track`: one match with movement, and no window."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.cli.match_options import MatchOptions, with_match_options
from game.mods.language import _

if TYPE_CHECKING:
    from game.floor.frame import Frame


@with_match_options
def track(
    match: MatchOptions,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Write the four files here.")],
) -> None:
    """Play one match with movement, and write tracking.csv beside the files of `sim --events`."""
    setup = match.resolve()
    out.mkdir(parents=True, exist_ok=True)

    from game.cli.printing import match_progress
    from game.cli.results import print_box_score
    from game.floor.tracking import frames, write_tracking
    from game.match.files import write_match
    from game.match.live import LiveMatch
    from game.match.stats import box_score

    with match_progress(1):
        live = LiveMatch(setup.config, setup.fixtures[0], setup.seed)
        live.finish()
    write_tracking(out / "tracking.csv", live, _with_progress(frames(live, setup.config)))
    write_match(out, live)
    print_box_score(live.sheet, box_score(live))


def _with_progress(shown: Iterator["Frame"]) -> Iterator["Frame"]:
    period = 0
    for frame in shown:
        if frame.period != period:
            period = frame.period
            typer.echo(_("Tracking period {period}").format(period=period), err=True)
        yield frame

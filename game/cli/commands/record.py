"""`sideline record`: the match screen as a picture or a video, with no window."""

import os
import re
from contextlib import closing
from pathlib import Path
from typing import Annotated, Literal

from typer import Option, echo

from game.cli.match_options import MatchOptions, with_match_options
from game.mods.language import _
from game.mods.problems import BadInputError, Problem

SIZES = {".png": "1920x1080", ".mp4": "1920x1080", ".gif": "1280x720"}  # each format's default
SMALLEST, LARGEST = (640, 360), (7680, 4320)
MOST_SECONDS = 4 * 3600


@with_match_options
def record(
    match: MatchOptions,
    out: Annotated[Path, Option(metavar="FILE", help="A .png, .gif or .mp4 file to write.")],
    period: Annotated[int, Option(metavar="P", min=1, help="The period to start in.")] = 1,
    clock: Annotated[
        str | None, Option(metavar="M:SS", help="The game clock to start at. Default: its start.")
    ] = None,
    seconds: Annotated[float, Option(metavar="S", help="How long a video runs.")] = 10,
    size: Annotated[
        str | None, Option(metavar="WxH", help="In pixels. Default: 1920x1080; 1280x720 for a GIF.")
    ] = None,
    camera: Annotated[
        Literal["whole", "broadcast", "half", "player"],
        Option(help="The view of the court; player follows whoever has the ball."),
    ] = "whole",
) -> None:
    """Save the match screen as a picture or a video, with no window."""
    kind = out.suffix.lower()
    if kind not in SIZES:
        raise BadInputError(Problem(_("The name must end in .png, .gif or .mp4."), str(out)))
    if not 0 < seconds <= MOST_SECONDS:
        cause = _("--seconds must be above 0 and at most {most}.")
        raise BadInputError(cause.format(most=MOST_SECONDS))
    pixels = _pixels(SIZES[kind] if size is None else size)
    reading = None if clock is None else _reading(clock)
    setup = match.resolve()

    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.cli.printing import match_progress
    from game.floor.frame import FRAMES_PER_SECOND
    from game.match.live import LiveMatch
    from game.render.camera import CameraMode
    from game.scenes.recording import Recording

    frames = 1 if kind == ".png" else max(round(seconds * FRAMES_PER_SECOND), 1)
    with match_progress(frames, _("{done:,} of {total:,} frames")) as advance:
        live = LiveMatch(setup.config, setup.fixtures[0], setup.seed)
        with closing(Recording(live, pixels, CameraMode(camera))) as recording:
            recording.wind_to(period, reading)
            if kind == ".png":
                recording.save_picture(out)
            else:
                recording.save_video(out, frames, advance)
    echo(_("Wrote {file}").format(file=out))


def _pixels(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", size)
    if not found:
        raise BadInputError(_("--size: write '{size}' like 1920x1080.").format(size=size))
    width, height = map(int, found.groups())
    if not (SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]):
        least, most = ("{}x{}".format(*limit) for limit in (SMALLEST, LARGEST))
        raise BadInputError(_("--size runs from {least} to {most}.").format(least=least, most=most))
    return width, height


def _reading(clock: str) -> float:
    found = re.fullmatch(r"\s*(\d{1,3}):([0-5]\d(?:\.\d+)?)\s*", clock)
    if not found:
        cause = _("--clock: write '{clock}' as minutes and seconds, like 4:05.")
        raise BadInputError(cause.format(clock=clock))
    return 60 * int(found[1]) + float(found[2])

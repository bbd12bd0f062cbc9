"""tracking.csv: a whole match, one row a frame."""

from collections.abc import Iterator
from pathlib import Path

from game.floor.frame import Frame
from game.floor.showing import Showing
from game.match.events import Script
from game.match.files import text_cells
from game.mods.config import Config
from game.mods.files import write_atomically

_SLOTS = [f"{team}{slot}" for team in "ha" for slot in range(1, 6)]
COLUMNS = (
    *("t", "period", "clock", "ball_x", "ball_y", "ball_z"),
    *(f"{slot}_{axis}" for slot in _SLOTS for axis in "xy"),
    *(f"{slot}_id" for slot in _SLOTS),
    *("seq", "shot_clock", "live", "holder"),
)


def frames(script: Script, config: Config) -> Iterator[Frame]:
    showing = Showing(script, config)
    while not showing.over:
        yield showing.tick()


def write_tracking(path: Path, script: Script, shown: Iterator[Frame]) -> None:
    names: dict[int | None, str] = {n: text_cells(p.id) for n, p in script.sheet.players.items()}
    names[None] = ""
    rows = [",".join(COLUMNS)]
    for frame in shown:
        x, y, z = frame.ball
        places = ",".join([f"{figure.x:.3f},{figure.y:.3f}" for figure in frame.players])
        who = ",".join([names[figure.player] for figure in frame.players])
        seq = script.events[frame.reached - 1].seq if frame.reached else 0
        rows.append(
            f"{frame.t:.2f},{frame.period},{frame.clock:.2f},{x:.3f},{y:.3f},{z:.3f},{places},"
            f"{who},{seq},{frame.shot_clock:.1f},{frame.live:d},{names[frame.holder]}"
        )
    write_atomically(path, "\n".join([*rows, ""]).encode())

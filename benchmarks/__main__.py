"""Times start-up, every command and every screen, and prints the tables of docs/measurements.md.

    python -m benchmarks [start] [commands] [screens] [--seed S]

It works in a scratch home with an empty cache, on inputs drawn from a fresh seed.
"""

import argparse
import os
import random
import secrets
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from benchmarks.bulk import yardstick

PARTS = ("start", "commands", "screens")


def print_table(headings, *parts):
    for rows in ([headings, ["---"] * len(headings)], *parts):
        for row in rows:
            print("|" + "".join(f" {cell} |" if cell else " |" for cell in row), flush=True)
    print()


def measure(parts, seed):
    # Only now, for the engine settles on its cache folder as it is imported.
    from benchmarks import every_command, every_screen
    from game.mods.load import load_config
    from game.world.people import League
    from game.world.world import built_in_world

    dice = random.Random(seed)
    starts = list(every_command.first_start())
    config = load_config()
    world = built_in_world(config)
    league = dice.choice([each.id for each in world.all(League) if each.rules == "fiba"])
    world.close()
    options = every_command.prepare(dice, config, league)
    print(f"Seed {seed}, which draws `{league}`. The reference loop took {yardstick():.2f} s.\n")
    if "start" in parts:
        headings = "From launch to", "The window", "The title screen", "Ready to play, or the tip"
        print_table(headings, starts, every_command.into_a_match(config, options))
    if "commands" in parts:
        print_table(("Command", "Small", "", "Large", ""), every_command.rows(options))
    if "screens" in parts:
        print_table(every_screen.HEADINGS, every_screen.rows(dice, league))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    parts = options.parts or PARTS
    if set(parts) - set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    os.environ["PYTHONPATH"] = str(Path(__file__).resolve().parent.parent)
    sys.path.insert(0, os.environ["PYTHONPATH"])  # the current folder is about to change
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"], os.environ["LANGUAGE"] = "1", "en"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
    if "start" in parts:
        for name in ("SIDELINE_CACHE", "NUMBA_BOUNDSCHECK"):
            os.environ.pop(name, None)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch, chdir(scratch):
        os.environ["SIDELINE_HOME"] = str(Path(scratch) / "home")
        measure(parts, options.seed)


if __name__ == "__main__":
    main()

"""Each command as a process of its own, timed by the wall clock. `python -m benchmarks` runs it."""

import shlex
import subprocess
import sys
import time
from pathlib import Path

from benchmarks import inputs

# A command, then a small and a large input: what each is, and its arguments. Order matters.
COMMANDS = [
    ("--help", ("", ""), None),
    ("mod new", ("", "fresh"), None),
    ("mod copy", ("`spots`", "spots fresh"), ("`states`", "states fresh")),
    ("mod schemas", ("", "fresh"), None),
    ("mod list", ("", ""), None),
    ("check", ("3 weights", "few"), ("every weight, and a copied table", "fresh all")),
    (
        "mod show",
        ("one key", "match --mod few"),
        ("a state, two mods", "drive --mod few --mod all"),
    ),
    ("sim", ("a box score", "{small}"), ("2,000 matches, with events", "{large} {many}")),
    ("track", ("one period", "{small} --mod short --out out"), ("a match", "{large} --out out")),
    ("record", ("a picture", "{small} --out a.png"), ("5 s at 1080p", "{large} {video}")),
    ("lab", ("100 matches", "{small} --matches 100"), ("1,000 each way", "{large} --mod all")),
    ("lab --fit", None, ("a real season", "nba_2004_05 {large} --out fit")),
    (
        "import",
        ("48 players", "4.csv --world w.world --league four"),
        ("480 players", "40.csv --world w.world --league forty"),
    ),
    (
        "export",
        ("those leagues as CSV", "--world w.world --out tables"),
        ("the whole world as a workbook", "--out all.xlsx"),
    ),
    (
        "import",
        ("that CSV", "tables --world again.world"),
        ("that workbook", "all.xlsx --world all.world"),
    ),
    (
        "season",
        ("one league", "{small} --save small.career --out out"),
        ("the whole world", "--seed {seed} --save large.career --out out"),
    ),
]


def _run(module, arguments):
    """Returns when it began, and what it printed."""
    command = [sys.executable, "-m", module, *shlex.split(arguments)]
    began = time.time()
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        sys.exit(f"sideline {arguments}\n{done.stderr}")
    return began, done.stdout


def _seconds(arguments):
    began, _printed = _run("game", arguments)
    return time.time() - began


def _launch(arguments):
    began, printed = _run("benchmarks.launch", arguments)
    return {what: float(when) - began for what, when in map(str.split, printed.splitlines())}


def first_start():
    """Call it first, while the cache is empty."""
    for words, shown in (("The first start", _launch("")), ("Later starts", _launch(""))):
        yield words, *(f"{shown[what]:.2f} s" for what in ("window", "TitleScene", "ready"))


def into_a_match(config, options):
    inputs.saved_match(Path("whole.sideline"), config, options["seed"])
    for command, arguments in (("play", options["large"]), ("replay", "whole.sideline")):
        shown = _launch(f"{command} {arguments}")
        yield f"`{command}`", f"{shown['window']:.2f} s", "", f"{shown['MatchScene']:.2f} s"


def prepare(dice, config, league):
    """Writes the inputs in the current folder, and returns the options that stand for them."""
    inputs.weights_mod(Path("few"), dice, config, 3)
    inputs.weights_mod(Path("all"), dice, config)
    inputs.short_match_mod(Path("short"))
    for teams in (4, 40):
        inputs.season_table(Path(f"{teams}.csv"), dice, teams)
    seed = dice.randrange(10**6)
    return {
        "seed": seed,
        "small": f"--league {league} --seed {seed}",
        "large": f"--league usa-league --seed {seed}",
        "many": "--matches 2000 --events --out out",
        "video": "--period 4 --seconds 5 --out a.mp4",
    }


def rows(options):
    for command, *cases in COMMANDS:
        cells = [f"`{command}`"]
        for words, arguments in (case or ("", None) for case in cases):
            if arguments is None:
                cells += "", ""
            else:
                cells += words, f"{_seconds(f'{command} {arguments.format(**options)}'):.2f} s"
        yield cells

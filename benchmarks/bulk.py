"""Speed and memory of `sideline sim` and `sideline lab`, timed as whole commands.

    python benchmarks/bulk.py [MATCHES]

Needs two idle cores and a Unix, for the memory figure.
"""

import os
import subprocess
import sys
import tempfile
import time

PRESETS = ["--home-coach", "balanced", "--away-coach", "balanced"]
FEW = 900  # enough to meet every pairing, so that all of the start-up is in it


def run(*arguments):
    """Seconds, seconds of processor time, and peak megabytes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "game", *map(str, arguments), "--seed", "1"]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, used = os.wait4(child.pid, 0)
    assert status == 0, command
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes


def yardstick():
    start, total = time.process_time(), 0
    for i in range(20_000_000):
        total += i * i % 7
    return time.process_time() - start


def speed(name, matches, *options):
    few, many = (run("sim", "--matches", count, *options) for count in (FEW, FEW + matches))
    wall, processor = (matches / (many[part] - few[part]) for part in (0, 1))
    print(f"{name}: {wall:.0f} matches/s ({processor:.0f} per processor second), {many[2]:.0f} MB")


def main(matches=100_000):
    print(f"Python yardstick: {yardstick():.3f} s")
    run("sim", *PRESETS)  # compiles, if need be
    with tempfile.TemporaryDirectory() as folder:
        speed("balanced, 1 job", matches // 5, "--jobs", 1, *PRESETS)
        speed("balanced, 2 jobs", matches // 5, "--jobs", 2, *PRESETS)
        speed("balanced, 2 jobs, files", matches, "--jobs", 2, "--out", folder, *PRESETS)
        speed("own coaches, 1 job", matches // 25, "--jobs", 1)
        for name, options in (
            ("lab, 1,000 each way", ("--mod", "alley-oop")),
            ("fit to nba_2004_05", ("--fit", "nba_2004_05", "--out", folder)),
        ):
            print(
                "{}: {:.1f} s ({:.1f} s of processor), {:.0f} MB".format(
                    name, *run("lab", *options)
                )
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Random keys, text, clicks, drags, wheel turns and resizes through every scene.

    python -m benchmarks.monkey [--events N] [--seed S] [--monkeys M] [--start CONTROL]

Each monkey has a process and a scratch home. It exits with 1 after a crash or a dead end.
"""

import argparse
import os
import random
import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.match.warm import warm_up
from tests.monkey.cage import cage
from tests.monkey.monkey import Monkey, Tally, all_scenes


def let_loose(events, start, seed):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    monkey = Monkey(random.Random(seed), start)
    with suppress(KeyboardInterrupt), cage(random.Random(seed)):
        monkey.run(events)
    return monkey.tally, time.process_time()


def listed(counts):
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())


def report(tally, seconds):
    scenes = all_scenes()
    missed = sorted(kind.__name__ for kind in scenes - tally.reached)
    print(f"{tally.sent.total():,} events, {seconds:.0f} s of processor time: {listed(tally.sent)}")
    print(f"Scenes: {listed(tally.seen)}")
    print(f"Never reached, of {len(scenes)}: {', '.join(missed) or 'none'}")
    print(f"Languages: {', '.join(sorted(tally.languages))}")
    for deed in sorted(tally.slowest, key=tally.slowest.get, reverse=True)[:12]:
        print(f"{tally.slowest[deed]:5.1f} s  {deed}")
    print(f"Crashes and dead ends: {len(tally.faults)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000, help="in all")
    parser.add_argument("--seed", type=int, default=1, help="of the first; the next has one more")
    parser.add_argument("--monkeys", type=int, default=2)
    parser.add_argument("--start", default="", help="keep to one entry of the title screen")
    options = parser.parse_args()
    warm_up()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the monkeys stop, and say how far they got
    each = partial(let_loose, -(-options.events // options.monkeys), options.start)
    with ProcessPoolExecutor(options.monkeys, get_context("spawn")) as pool:
        results = list(pool.map(each, range(options.seed, options.seed + options.monkeys)))
    tally = Tally()
    for part, _seconds in results:
        tally.add(part)
    report(tally, sum(seconds for _part, seconds in results))
    return bool(tally.faults)


if __name__ == "__main__":
    sys.exit(main())

"""Random keys, text, clicks, drags, wheel turns and resizes through every scene.

    python -m benchmarks.monkey [--events N] [--seed S] [--start CONTROL]

It plays in a scratch home, and exits with 1 after a crash or a dead end.
"""

import argparse
import os
import random
import sys
import time

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from tests.monkey.cage import cage
from tests.monkey.monkey import Monkey, all_scenes


def listed(counts):
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", default="", help="keep to one entry of the title screen")
    options = parser.parse_args()
    scenes, monkey = all_scenes(), Monkey(random.Random(options.seed), options.start)
    with cage(random.Random(options.seed)):
        try:
            monkey.run(options.events)
        except KeyboardInterrupt:
            print("Stopped.")
    print(*monkey.faults.values(), sep="\n")
    print(f"{monkey.sent.total():,} events in {time.process_time():.0f} s: {listed(monkey.sent)}")
    print(f"Scenes: {listed(monkey.seen)}")
    missed = sorted(kind.__name__ for kind in scenes - monkey.reached)
    print(f"Never reached, of {len(scenes)}: {', '.join(missed) or 'none'}")
    print(f"Languages: {', '.join(sorted(monkey.languages))}")
    for deed in sorted(monkey.slowest, key=monkey.slowest.get, reverse=True)[:12]:
        print(f"{monkey.slowest[deed]:5.1f} s  {deed}")
    print(f"Crashes and dead ends: {len(monkey.faults)}")
    return bool(monkey.faults)


if __name__ == "__main__":
    sys.exit(main())

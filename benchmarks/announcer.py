"""Whether all that the announcer says is true, and how often he repeats himself.

python -m benchmarks.announcer [--matches N] [--seed S]
"""

import argparse
from collections import Counter
from time import process_time

from game.commentary.announcer import Announcer
from game.engine.log import Kind
from game.match.live import LiveMatch
from game.match.pairings import pairings
from game.match.sheet import Fixture
from game.mods.load import load_config
from game.world.world import built_in_world
from tests.broadcast.fact_check import FactCheck


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    config = load_config()
    leagues = list(map(built_in_world(config).league, ("usa-league", "european-league")))
    check, seconds, happened, told = FactCheck(config), 0.0, Counter(), Counter()
    for number in range(options.matches):
        league = leagues[number % len(leagues)]
        fixture = Fixture(league, pairings(league, options.seed)[number])
        live = LiveMatch(config, fixture, options.seed + number)
        live.finish()
        start = process_time()
        lines = Announcer(live, config).lines(len(live.events))
        seconds += process_time() - start
        check.read(live, lines)
        happened.update(event.kind for event in live.events)
        told.update(live.events[i].kind for line in lines for i in {line.index, line.detail_index})
    print(f"{check.lines} lines, {check.checked} names and numbers")
    print(f"{len(check.faults)} wrong", *check.faults[:30], sep="\n  ")
    print(f"{len(check.repeats)} repeated within ten lines", *check.repeats[:10], sep="\n  ")
    print(f"{len(check.used)} of {len(check.templates)} templates heard")
    kinds = Kind.SHOT, Kind.FOUL, Kind.TIMEOUT, Kind.ORDERS, Kind.REBOUND, Kind.PERIOD_END
    print("told:", *(f"{kind.name.lower()} {told[kind]}/{happened[kind]}" for kind in kinds))
    print(f"{1000 * seconds / options.matches:.0f} ms a match")


if __name__ == "__main__":
    main()

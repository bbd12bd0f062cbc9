"""The floor's speed, and how faithfully it shows the events.

python -m benchmarks.floor [--matches N] [--seed S] [--seconds S] [--league ID]
"""

import argparse
import random
from time import process_time

from game.floor.showing import Showing
from game.match.live import LiveMatch
from game.match.pairings import pairings
from game.match.sheet import HUMAN, Fixture
from game.mods.load import load_config
from game.world.world import built_in_world
from tests.floor.audit import Audit, watch


def time_it(live, config):
    live.finish()
    showing, start = Showing(live, config), process_time()
    while not showing.over and showing.frame.t < 600:
        showing.tick()
    print(f"{showing.frame.t / (process_time() - start):.0f}x real time")
    seeks = []
    for index in random.Random(0).sample(range(len(live.events)), 100):
        start = process_time()
        showing.seek(index)
        seeks.append(process_time() - start)
    print(f"seek: median {sorted(seeks)[50] * 1000:.0f} ms, longest {max(seeks) * 1000:.0f} ms")


def report(audit):
    for what, count in sorted(audit.checked.items()):
        faults = audit.faults[what]
        print(
            f"{what}: {len(faults)} wrong of {count}", *faults[:: len(faults) // 3 + 1], sep=" | "
        )
    print("most:", {what: round(value, 1) for what, value in audit.most.items()})
    print("seconds:", {what: round(value) for what, value in audit.seconds.items()})
    waits = {what: round(value, 1) for what, value in audit.waits.most_common(12)}
    print(f"the clock waited {audit.waits.total():.0f} s with the ball in play:", waits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1, help="played with random orders")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, help="of each match")
    parser.add_argument("--league", default="usa-league")
    options = parser.parse_args()
    config = load_config()
    league = built_in_world(config).league(options.league)
    audit = Audit()
    for seed in range(options.seed, options.seed + options.matches):
        teams = pairings(league, seed)[0]
        live = LiveMatch(config, Fixture(league, teams, (HUMAN, HUMAN)), seed)
        audit.read(live, watch(live, config, options.seconds, meddle=True))
    report(audit)
    time_it(live, config)


if __name__ == "__main__":
    main()

"""The genetic coach and the forecast, measured by self-play.

python -m benchmarks.coach [strength rests classic ranking search answers counter calibration]
"""

import argparse
import random
from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np

from game.ai.bench import Book
from game.ai.fitness import fitness, margin
from game.ai.genes import scramble
from game.ai.search import UNIT
from game.career.matchday import SAMPLE_SIZE, SAMPLES
from game.engine.state import OrderSet, Stage
from game.match.bulk import Series, match_seeds
from game.match.circuit import Circuit, learn
from game.match.competition import Competition
from game.match.contest import Task
from game.match.forecast import Futures
from game.match.instructions import read_orders
from game.match.live import LiveMatch
from game.match.orders import Plan
from game.match.pairings import pairings
from game.match.sheet import HUMAN, Fixture
from game.mods.load import load_config
from game.world.world import built_in_world


def changed(table, path, value):
    """A copy of a table with the value at a dotted path replaced."""
    key, _, rest = path.partition(".")
    if isinstance(table, dict):
        return {**table, key: changed(table[key], rest, value) if rest else value}
    inner = changed(getattr(table, key), rest, value) if rest else value
    return table.model_copy(update={key: inner})


def duel(config, league, ours, theirs, matches, seed=1):
    """Mirror matches on a neutral court, every team of the league, sides swapped: our margins."""
    sides = [(ours, theirs), (theirs, ours)]
    fixtures = [Fixture(league, (t, t), c, neutral=True) for t in league.teams for c in sides]
    series = Series(config, fixtures, seed, False)
    points = np.concatenate([b.boxes["teams"]["pts"] for b in series.batches(matches, 1)])
    return (points[:, 0] - points[:, 1]) * np.where(np.arange(matches) % 2, -1, 1)


def show(name, margins):
    error = 1.96 * 50 / np.sqrt(len(margins))
    print(
        f"{name:34} wins {100 * (margins > 0).mean():.1f}% ±{error:.1f}, by {margins.mean():+.1f}"
    )


def strength(config, league, matches):
    for ability in (1, 5, 10, 15, 20):
        show(f"{ability} against balanced", duel(config, league, ability, "balanced", matches))
    show("20 against 1", duel(config, league, 20, 1, matches))
    for preset in [name for name in config.tactics.presets if name != "balanced"]:
        show(f"{preset} against balanced", duel(config, league, preset, "balanced", matches))
        show(f"20 against {preset}", duel(config, league, 20, preset, matches))


def rests(config, league, matches):
    for on in (True, False):
        margins = duel(changed(config, "coach.search.rests", on), league, 20, "balanced", matches)
        show(f"20 against balanced, rests: {on}", margins)


def classic(config, league, matches):
    for name in config.coach.mutations:
        margins = duel(changed(config, "coach.mutation", name), league, 20, "balanced", matches)
        show(f"20 against balanced, {name}", margins)


def almanac(config, league, matches):
    """Coach 20 as a season has him, with an almanac learnt from other leagues' squads."""
    dice, competition = random.Random(1), Competition(config, league)
    others = [team for team in built_in_world(config).teams if team.league != league.id]
    squads = [dice.sample(team.players, SAMPLE_SIZE) for team in dice.sample(others, SAMPLES)]
    circuit = Circuit(competition, learn(competition, squads))
    fixtures = [Fixture(league, (t, t), (20, "balanced"), neutral=True) for t in league.teams]
    ready = (circuit.prepare(fixtures[n % len(fixtures)]) for n in range(matches))
    boxes = [circuit.play(each, seed).box for seed, each in enumerate(ready)]
    ours, theirs = np.concatenate(boxes)["teams"]["pts"].astype(int).T
    show("coach 20 with an almanac v balanced", ours - theirs)


def think(venue, side, generations):
    """Breeds on a venue's own copy of a match, which also brings the outlook up to date."""
    book = Book.clone(venue.book)
    book.search.rests = False
    replace(venue, book=book).do(Task.ADVISE, home=side, steps=generations)


def margin_of(venue, side, gene):
    summary = venue.contest.position.benches[side].summary
    return margin(venue.book, summary, venue.contest.populations[side].outlook, gene)


def random_gene(venue, side, orders):
    gene, pool = OrderSet.clone(orders), venue.contest.populations[side]
    with np.errstate(over="ignore"):
        scramble(venue.book, venue.contest.position.match, pool.outlook, pool.dice, gene)
    gene.team[3] = orders.team[3]  # fouling all match is no test of judgement
    return gene


def ranks(values):
    return np.argsort(np.argsort(values))


def rank_genes(config, league, team, same_five, genes, matches):
    """Spearman's correlation of fitness with play: one period, unchanged, against `balanced`."""
    config = changed(config, f"rules.{league.rules}.clock.periods", 1)
    fixed = Plan(switched_off=frozenset(config.coach.rules))
    fixture = Fixture(league, (team, team), (HUMAN, "balanced"), (fixed, fixed), neutral=True)
    live = LiveMatch(config, fixture, 1)
    setup, contest = live.moment(12)  # just after the tip
    venue, opening = setup.at(contest), contest.position.benches[0].chosen
    think(venue, 0, 1)
    expected, played = [], []
    for _ in range(genes):
        gene = random_gene(venue, 0, opening)
        if same_five:
            gene.five["player"] = opening.five["player"]
        futures = Futures(*live.with_orders(0, read_orders(setup.machine, gene), 0))
        futures.play(matches)
        expected.append(margin_of(venue, 0, gene))
        played.append(futures.margins(0).mean())
    return np.corrcoef(ranks(expected), ranks(played))[0, 1]


def ranking(config, league, matches):
    for team, same_five in product(league.teams[:3], (False, True)):
        spearman = rank_genes(config, league, team, same_five, 40, matches)
        print(f"{team.name:26} {'the starters' if same_five else 'any five':13} {spearman:.2f}")


def reviews(config, league, count):
    """(setup, the match just before a review by coach 20 at home)"""
    for seed, teams in enumerate(pairings(league, 1)[:count]):
        live = LiveMatch(config, Fixture(league, teams, (20, None)), seed)
        live.finish()
        for passage in live.passages:
            if any(review.side == 0 for review in passage.reviews):
                yield passage.setup, passage.start


def search(config, league, matches):
    """The best gene at real reviews, beside 3,000 more generations on the same look-ups."""
    gaps = []
    for setup, contest in list(reviews(config, league, 8))[::3]:
        venue = setup.at(contest)
        venue.do(Task.CONTINUE, steps=1)
        longer = setup.at(contest)
        m = longer.contest.position.match
        longer.contest.populations[0] = venue.contest.populations[0]
        pool = longer.contest.populations[0]
        pool.scored_for, pool.scored_at = m.sides[1].changes + m.sides[0].line_ups, m.now
        found, summary = pool.fitness[pool.best] * UNIT, contest.position.benches[0].summary
        genes = [random_gene(longer, 0, pool.standing) for _ in range(20)]
        usual = np.mean([fitness(longer.book, summary, pool.outlook, gene) for gene in genes])
        book = Book.clone(longer.book)
        book.search.rests, book.search.patience = False, 10_000
        replace(longer, book=book).do(Task.ADVISE, home=0, steps=3000)
        best = pool.fitness[pool.best] * UNIT
        gaps.append(((best - found) / (best - usual), best - found))
    share, points = np.transpose(gaps)
    print(f"{len(gaps)} reviews: short by {100 * share.mean():.2f}% of the range", end="")
    print(
        f" ({points.mean():.2f} per 100) on average, {100 * np.percentile(share, 90):.2f}% at p90"
    )


def answers(config, league, matches):
    """How much of the time each order is in force under the teams' own managers."""
    counts = Counter()
    for seed, teams in enumerate(pairings(league, 1)[:60]):
        live = LiveMatch(config, Fixture(league, teams), seed)
        live.finish()
        for event in live.events[::20]:
            for orders in (team.orders for team in event.view.teams):
                for group in ("pace", "boards", "defence", "fouls", "set", "attention"):
                    counts[group, getattr(orders, group)] += 5
                counts.update(("role", duty.role) for duty in orders.five)
                counts.update(("intensity", duty.intensity) for duty in orders.five)
                counts["all", ""] += 5
    for group in ("pace", "boards", "defence", "fouls", "set", "attention", "role", "intensity"):
        shares = {
            n: 100 * counts[group, n] / counts["all", ""] for n in config.tactics.group(group)
        }
        print(f"{group:10}", ", ".join(f"{name} {share:.1f}%" for name, share in shares.items()))


def counter(config, league, matches):
    """At 18:00 the user turns to all threes or all inside. When does the defence answer?"""
    for (role, answer), ability in product(
        (("three", "zone_3_2"), ("inside", "zone_2_3")), (20, 5)
    ):
        waits = []
        for seed, team in enumerate(league.teams):
            live = LiveMatch(
                config, Fixture(league, (team, team), (HUMAN, ability), neutral=True), seed
            )
            live.finish()
            shown = next(i for i, e in enumerate(live.events) if e.period == 2 and e.clock < 360)
            if live.events[shown].view.teams[1].orders.defence == answer:
                continue
            start = live.moment(shown)[1].position.match.now
            preset = config.tactics.presets["balanced"].model_copy(
                update={"orders": {"role": role}}
            )
            live.give_orders(0, live.preset(0, preset, shown), shown)
            setup, contest = live.moment(shown)
            venue, chances = setup.at(contest), 0
            m, bench = venue.contest.position.match, venue.contest.position.benches
            bench[0].follows_preset = True
            setup.competition.adopt(bench[0], preset)
            wanted = setup.machine.option("defence", answer)
            while m.stage != Stage.OVER and bench[1].chosen.team[2] != wanted:
                chances += bool(m.stage == Stage.DEAD and m.sides[1].may_substitute)
                venue.do(Task.CONTINUE, steps=64)
            waits.append((m.stage != Stage.OVER, chances, m.now - start))
        answered, chances, seconds = np.transpose(waits)
        print(
            f"all {role:6} coach {ability:2}: {answer} in {answered.sum():.0f} of {len(waits)},",
            end="",
        )
        print(f" median {np.median(chances):.0f} dead balls and {np.median(seconds):.0f} s later")


def calibration(config, league, matches, positions=20_000):
    """One position from each match, under the teams' own coaches, against how that match ended."""
    rng, pairs = np.random.default_rng(1), pairings(league, 1)
    chances, wins = [], []
    for first, teams in enumerate(pairs[:200]):
        live = LiveMatch(config, Fixture(league, teams), first)
        setup, _ = live.moment(0)
        venue = setup.at(setup.venue.contest)
        for seed in match_seeds(first, 0, positions // min(len(pairs), 200)):
            venue.do(Task.START, home=setup.places[0], away=setup.places[1], seed=seed)
            m, clock = venue.contest.position.match, live.sheet.rules.clock
            moment = rng.uniform(0, clock.periods * clock.period_seconds - 15)
            while m.now < moment:
                venue.do(Task.CONTINUE, steps=64)
            futures = Futures(setup, venue.contest)
            futures.play(100, venue.log)  # fewer than the game plays, so noisier
            chances.append(futures.wins(0).mean())
            while m.stage != Stage.OVER:
                venue.do(Task.CONTINUE, steps=64)
            wins.append(m.sides[0].score > m.sides[1].score)
    chances, wins = np.array(chances), np.array(wins)
    deciles = np.minimum((chances * 10).astype(int), 9)
    for decile in range(10):
        within = deciles == decile
        said, was = 100 * chances[within].mean(), 100 * wins[within].mean()
        print(
            f"{within.sum():5} positions: forecast {said:.1f}%, won {was:.1f}%, {was - said:+.1f}"
        )


def main():
    parts = (strength, almanac, rests, classic, ranking, search, answers, counter, calibration)
    names = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=names)
    parser.add_argument("--league", default="usa-league")
    parser.add_argument("--matches", type=int, default=3000)
    options = parser.parse_args()
    config = load_config()
    league = built_in_world(config).league(options.league)
    for name in options.parts or names:
        print(f"-- {name}")
        names[name](config, league, options.matches)


if __name__ == "__main__":
    main()

"""How fast the world is, and how its leagues and ratings play.

python -m benchmarks.world [opening] [search] [sharing] [leagues] [overall]

Times are CPU seconds.
"""

import argparse
import os
import tempfile
from dataclasses import replace
from pathlib import Path
from time import process_time
from unittest.mock import patch

import numpy as np

from game.ai.scouting import Scout
from game.lab.figures import estimates
from game.lab.sample import measure
from game.match.competition import Competition
from game.match.pairings import named_fixtures
from game.mods.load import load_config
from game.world.attributes import ATTRIBUTES
from game.world.overall import WEIGHTS, overall, team_overall
from game.world.people import Player, Records
from game.world.search import Finder
from game.world.sharing.export import export_world
from game.world.sharing.reading import import_export
from game.world.store import Placed, Store
from game.world.world import built_in_world, open_world

LEAGUES = ("spanish", "greek", "german", "russian", "australian", "icelandic", "maltese")
FIGURES = ("pts", "fga", "fg3a", "fta", "orb", "tov")
FILTERS = (
    {"position": "C"},
    {"nationality": "US"},
    {"age": (20, 30)},
    {"overall": (8, 20)},
    {"league": "spanish-league"},
    {"team": ""},
)


def timed(work, *arguments, **options):
    start = process_time()
    work(*arguments, **options)
    return process_time() - start


def opening(config, folder):
    for label in ("First use", "After that"):
        with patch.dict(os.environ, SIDELINE_CACHE=str(folder)):
            seconds = timed(lambda: built_in_world(config).league("usa-league"))
        print(f"{label}, with one league loaded: {seconds:.3f} s")
    print(f"Every record: {timed(built_in_world(config).everything):.3f} s")


def enlarged(world, times, path):
    one, many = world.everything(), Records()
    for copy in range(times):

        def own(key, copy=copy):
            return f"{key}~{copy}" if key and copy else key

        many.leagues += [replace(each, id=own(each.id)) for each in one.leagues]
        many.players += [replace(p, id=own(p.id), team=own(p.team)) for p in one.players]
        clubs = [club for club in one.clubs if not club.national]
        many.clubs += [replace(c, id=own(c.id), league=own(c.league)) for c in clubs]
    store = Store()
    store.swap([], [Placed(record) for record in many.flat()])
    store.copy_to(path)
    return open_world(path)


def search(config, folder):
    """Each question is new to the finder, and the first page of its answer is read."""
    for times in (1, 10):
        world = enlarged(built_in_world(config), times, folder / f"{times}.world")
        finder = Finder(world)

        def ask(text="", sort="overall", finder=finder, **filters):
            return 1000 * timed(lambda: finder.find(Player, text, sort, True, **filters)[:30])

        print(f"{world.count(Player):,} players. The first list: {ask():.0f} ms")
        words = ("garcia", "ovic mil", "a", "zzz")
        for label, spans in {
            "A letter typed": [ask(word[:n]) for word in words for n in range(1, len(word) + 1)],
            "A filter set": [ask("a", **one) for one in FILTERS],
            "Another order": [ask("a", sort) for sort in ATTRIBUTES[Player]],
        }.items():
            print(f"  {label}: median {np.median(spans):.1f} ms, worst {max(spans):.1f} ms")


def sharing(config, folder):
    for name in ("tables", "book.xlsx"):
        first, second, path = folder / "1" / name, folder / "2" / name, folder / f"{name}.world"
        out = timed(export_world, built_in_world(config), config, first)
        back = timed(import_export, first, path, config)
        files = export_world(open_world(path), config, second)
        alike = all(
            f.read_bytes() == (folder / "1" / f.relative_to(folder / "2")).read_bytes()
            for f in files
        )
        print(f"{name}: export {out:.1f} s, import {back:.1f} s, the same files again: {alike}")


def leagues(config, folder):
    world = built_in_world(config)
    for name in LEAGUES:
        league = world.league(f"{name}-league")
        figures = estimates(measure(config, named_fixtures(world, 1, league.id), 1, 200, 1))
        level = np.mean([team_overall(team.players) for team in league.teams])
        shown = ", ".join(f"{key} {figures[key].value:.1f}" for key in FIGURES)
        print(f"{league.name} ({league.style}, overall {level:.1f}): {shown}")


def overall_against_engine(config, folder):
    """What the coach takes a player to add, beside his team-mates."""
    world = built_in_world(config)
    for name in ("usa-league", "european-league", "polish-league"):
        league = world.league(name)
        played = Competition(config, league)
        rows = []
        for team in league.teams:
            quality = Scout(played.chain, played.ratings(team)).quality
            own = [
                [q, overall(p), *map(p.ratings.get, WEIGHTS)]
                for p, q in zip(team.players, quality, strict=True)
            ]
            rows += list(np.array(own) - np.mean(own, axis=0))
        table = np.array(rows)
        fit = np.linalg.lstsq(table[:, 2:], table[:, 0], rcond=None)[0]
        print(
            f"{name}: correlation {np.corrcoef(table[:, 0], table[:, 1])[0, 1]:.2f}; best weights"
        )
        print(
            "  "
            + ", ".join(f"{r} {w:.0f}" for r, w in zip(WEIGHTS, 100 * fit / fit.sum(), strict=True))
        )


PARTS = {
    "opening": opening,
    "search": search,
    "sharing": sharing,
    "leagues": leagues,
    "overall": overall_against_engine,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    config = load_config()
    for part in parser.parse_args().parts:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            PARTS[part](config, Path(folder))


if __name__ == "__main__":
    main()

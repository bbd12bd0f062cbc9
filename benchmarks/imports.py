"""How closely an imported season plays like its table and its standings.

    python -m benchmarks.imports TABLE [STANDINGS.csv] [--matches N]

The standings have the columns `team` and `net_per_game`. The importer never sees them.
"""

import argparse
import csv
import time
from itertools import permutations
from pathlib import Path
from statistics import fmean

import numpy as np

from game.engine.log import TICKS
from game.lab import importing
from game.lab.figures import figures, headline_errors
from game.lab.sample import Sample
from game.match.bulk import play_many
from game.match.sheet import Fixture
from game.mods.config import Config
from game.mods.load import load_config
from game.world.people import League
from game.world.rosters.listing import season_entries
from game.world.rosters.measures import points
from game.world.rosters.report import Report
from game.world.rosters.roster import OVERTIME, Roster, match_minutes, usual_rates
from game.world.rosters.stints import people, summed
from game.world.rosters.totals import COUNTED, Totals, season_totals
from game.world.tables import read_sheets

REGULAR = 0.25  # of the minutes that a player who never sat would have


def real_totals(config: Config, table: Path) -> Totals:
    """A row for each player, in the order of `Roster.measures`."""
    report = Report()
    entries = season_entries(read_sheets(table), "", report)
    rows = season_totals(entries, usual_rates(config, "nba")[1], report)
    found = people(entries, [entry.team for entry in entries], rows, report)
    return summed(rows, [person.counted for person in found])


def play(config: Config, league: League, ids: list[str], matches: int) -> tuple[Sample, Totals]:
    fixtures = [Fixture(league, pair) for pair in permutations(league.teams, 2)]
    sample, rows = Sample(fixtures), {key: row for row, key in enumerate(ids)}
    totals = {name: np.zeros(len(ids) + 1) for name in (*COUNTED, "ticks")}
    for batch in play_many(config, fixtures, 2024, matches, jobs=2):
        sample.add(batch)
        for sheet, lines in zip(batch.sheets, batch.boxes["players"], strict=True):
            places = [rows.get(player.id, -1) for player in sheet.players.values()]
            for name, column in totals.items():
                column[places] += lines[name][list(sheet.players)]
    totals["minutes"] = totals["ticks"] / TICKS / 60
    return sample, {name: column[:-1] for name, column in totals.items()}


def print_averages(config: Config, roster: Roster, sample: Sample) -> None:
    minutes = 5 * OVERTIME * match_minutes(config, roster.rules)
    real = {name: rate * minutes for name, rate in roster.rates.items()}
    real["pts"] = 2 * real["fgm"] + real["fg3m"] + real["ftm"]
    real |= {f"{shot}_pct": real[f"{shot}m"] / real[f"{shot}a"] for shot in ("fg", "fg3", "ft")}
    ours = figures(sample.sums())
    errors = headline_errors(ours, real)
    print(f"averages: mean error {fmean(errors.values()):.2%}")
    print("  " + ", ".join(f"{name} {ours[name]:.4g}/{real[name]:.4g}" for name in errors))


def print_players(real: Totals, ours: Totals, length: float) -> None:
    regular = real["minutes"] > REGULAR * length * real["games"].max()
    seen = regular & (ours["minutes"] > 0)
    print(f"regulars: {regular.sum()}, of whom {seen.sum()} played")
    for totals in (real, ours):
        totals["pts"], totals["reb"] = points(totals), totals["orb"] + totals["drb"]
    rates = {
        name: np.corrcoef(*(t[name][seen] / t["minutes"][seen] for t in (real, ours)))[0, 1]
        for name in ("pts", "reb", "ast", "fg3a", "fta", "stl", "blk", "tov", "pf")
    }
    print("  a minute: " + ", ".join(f"{name} {value:.3f}" for name, value in rates.items()))


def print_teams(roster: Roster, sample: Sample, standings: Path) -> None:
    with standings.open(encoding="utf-8") as file:
        nets = {row["team"]: float(row["net_per_game"]) for row in csv.DictReader(file)}
    sums = sample.sums()
    ours = np.subtract(sums["scored_by_team"], sums["conceded_by_team"]) / sums["played_by_team"]
    real = [nets[team.name] for team in sample.teams.values()]
    aimed = [roster.edges[team] for team in sample.teams]
    print(f"point differences: correlation {np.corrcoef(ours, real)[0, 1]:.3f}", end="")
    print(f" (the table's own estimate {np.corrcoef(aimed, real)[0, 1]:.3f})", end="")
    print(f", deviation {np.std(ours):.1f} against {np.std(real):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("standings", type=Path, nargs="?")
    parser.add_argument("--matches", type=int, default=3480)
    arguments, config = parser.parse_args(), load_config()
    wall, processor = time.perf_counter(), time.process_time()
    roster, league = importing.read(config, arguments.table, "league")
    league = importing.fit(config, roster, league, jobs=2).league
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    print(f"read and fitted in {wall:.1f} s ({processor:.1f} s of processor)")
    sample, ours = play(config, league, list(roster.measures), arguments.matches)
    print_averages(config, roster, sample)
    print_players(real_totals(config, arguments.table), ours, match_minutes(config, roster.rules))
    if arguments.standings:
        print_teams(roster, sample, arguments.standings)


if __name__ == "__main__":
    main()

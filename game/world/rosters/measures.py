"""What ratings and styles are judged by. Each measure is a count and the base it is a rate of."""

from collections.abc import Mapping

import numpy as np

from game.mods.schema.imports import LeagueMeasure, Measure
from game.world.rosters.totals import TRIP, Column, possessions

Rate = tuple[Column, Column]
Figures = Mapping[str, Column]

FOULS_A_FREE_THROW = 0.45
STRAY_THREES = 0.02  # of a player's twos: heaves, which keep a rate of threes above nothing
FEWEST_TEAM_REBOUNDS = 0.03  # of misses
TRUSTED = 0.9  # of a margin that is only reckoned: the rest of its spread is error


def points(t: Figures) -> Column:
    return 2 * t["fgm"] + t["fg3m"] + t["ftm"]


def of_players(t: Figures) -> dict[Measure, Rate]:
    """Accuracy is makes over misses, on whose log a rating acts evenly."""
    twos, twos_made, minutes = t["fga"] - t["fg3a"], t["fgm"] - t["fg3m"], t["minutes"]
    return {
        "shots": (t["fga"] + TRIP * t["fta"], minutes),
        "threes": (t["fg3a"] + STRAY_THREES * twos, twos),
        "free_throws": (t["fta"], t["fga"]),
        "three_pct": (t["fg3m"], t["fg3a"] - t["fg3m"]),
        "two_pct": (np.maximum(twos_made, 0), np.maximum(twos - twos_made, 0)),
        "free_throw_pct": (t["ftm"], t["fta"] - t["ftm"]),
        "assists": (t["ast"], minutes),
        "turnovers": (t["tov"], minutes),
        "offensive_rebounds": (t["orb"], minutes),
        "defensive_rebounds": (t["drb"], minutes),
        "steals": (t["stl"], minutes),
        "blocks": (t["blk"], minutes),
        "fouls": (t["pf"], minutes),
    }


def of_league(t: Figures) -> dict[LeagueMeasure, Rate]:
    """One for each knob of a style, chosen so that the other knobs hardly move it."""
    own, turns = of_players(t), possessions(t)
    misses = t["fga"] - t["fgm"] + TRIP * (t["fta"] - t["ftm"])
    unclaimed = np.maximum(misses - t["orb"] - t["drb"], FEWEST_TEAM_REBOUNDS * misses)
    return {
        "pace": (turns, t["minutes"]),
        "threes": own["threes"],
        "three_point_shooting": own["three_pct"],
        "two_point_shooting": own["two_pct"],
        "free_throw_shooting": own["free_throw_pct"],
        "shooting_fouls": own["free_throws"],
        "other_fouls": (np.maximum(t["pf"] - FOULS_A_FREE_THROW * t["fta"], t["pf"] / 5), turns),
        "steals": (t["stl"], turns),
        "other_turnovers": (np.maximum(t["tov"] - t["stl"], t["tov"] / 5), turns),
        "blocks": (t["blk"], t["fga"]),
        "offensive_rebounds": (t["orb"], t["drb"]),
        "team_rebounds": (unclaimed, t["orb"] + t["drb"]),
        "assists": (t["ast"], t["fgm"]),
    }


def edges(teams: Figures) -> Column:
    """For each team, the log of its points over its opponents', from its own totals alone.

    Plus-minus says so outright. Without it: the opponents had as many possessions, and scored on
    those that did not end in a defensive rebound, a steal or a share that no player is given.
    """
    scored = np.maximum(points(teams), 1)
    if not np.isnan(teams["plus_minus"]).any() and teams["plus_minus"].any():
        return np.asarray(-np.log(np.clip(1 - teams["plus_minus"] / 5 / scored, 0.5, 2)))
    turns = possessions(teams)
    unforced = (teams["tov"] - teams["stl"]).sum() / max(turns.sum(), 1)
    let_in = np.maximum(turns * (1 - unforced) - teams["drb"] - teams["stl"], 1)
    return np.asarray(TRUSTED * np.log(scored / (let_in * scored.sum() / let_in.sum())))

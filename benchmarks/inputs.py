"""Inputs made up from a seed, so that nothing can have been tuned to them."""

import csv
from itertools import product
from string import ascii_uppercase

from game.match.live import LiveMatch
from game.match.pairings import named_fixtures
from game.match.saved import save_match
from game.mods.files import write_file
from game.world.people import POSITIONS
from game.world.world import built_in_world

MINUTES = (34, 32, 30, 28, 26, 22, 19, 16, 13, 10, 6, 4)
COLUMNS = "Player,Age,Team,Pos,G,GS,MP,FG,FGA,3P,3PA,FT,FTA,ORB,DRB,AST,STL,BLK,TOV,PF,PTS"
SYLLABLES = ("ba", "ko", "ri", "len", "mar", "to", "vic", "an", "del", "su")


def _name(dice):
    return " ".join("".join(dice.choices(SYLLABLES, k=count)).title() for count in (2, 4))


def _season_line(dice, size, minutes):
    """Per game, from FG to PTS. `size` runs from 0 for a point guard to 1 for a centre."""

    def some(in_36_minutes):
        return in_36_minutes * minutes / 36 * dice.uniform(0.65, 1.35)

    twos, threes, throws = some(7 + 3 * size), some(7 - 5 * size), some(3.3)
    made = twos * dice.gauss(0.53, 0.04), threes * dice.gauss(0.35, 0.03)
    free = throws * dice.uniform(0.65, 0.88)
    shooting = sum(made), twos + threes, made[1], threes, free, throws
    others = 0.6 + 2.2 * size, 3.2 + 3.5 * size, 6 - 4.2 * size, 1.1, 0.3 + size, 2, 2.9
    return *shooting, *map(some, others), 2 * made[0] + 3 * made[1] + free


def season_table(path, dice, teams):
    codes = dice.sample(["Z" + "".join(pair) for pair in product(ascii_uppercase, repeat=2)], teams)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(COLUMNS.split(","))
        for code, (rank, minutes) in product(codes, enumerate(MINUTES)):
            line = (f"{value:.1f}" for value in _season_line(dice, rank % 5 / 4, minutes))
            person = _name(dice), dice.randint(19, 37), code, POSITIONS[rank % 5]
            table.writerow([*person, 82, 82 * (rank < 5), minutes, *line])


def weights_mod(folder, dice, config, outcomes=None):
    """Changes the weights of that many outcomes, or of all."""
    keys = [(state, name) for state in config.states for name in config.states[state].outcomes]
    states = {}
    for state, name in dice.sample(keys, outcomes or len(keys)):
        weight = config.states[state].outcomes[name].weight * dice.uniform(0.8, 1.25)
        states.setdefault(state, {"outcomes": {}})["outcomes"][name] = {"weight": round(weight, 3)}
    write_file(folder / "states.yaml", states)


def saved_match(path, config, seed):
    live = LiveMatch(config, named_fixtures(built_in_world(config), seed)[0], seed)
    live.finish()
    save_match(path, live, config)


def short_match_mod(folder):
    for rules in ("nba", "fiba"):
        write_file(folder / "rules" / f"{rules}.yaml", {"clock": {"periods": 1}})

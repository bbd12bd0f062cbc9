"""Energy, minutes and foul trouble, updated whenever the ball changes hands or goes dead."""

import numpy as np

from game.engine.jit import compiled
from game.engine.odds import FAIR_LOAD
from game.engine.scorer import attacker, regulation
from game.engine.state import PLAYERS, Match
from game.engine.tables import Tables

NONE, ALL = np.float32(0), np.float32(1)


@compiled
def bearable_fouls(t: Tables, seconds_played: float) -> float:
    first, last = t.minds.trouble_at_tip, t.rules.fouls.foul_out - t.minds.trouble_at_end
    return first + (last - first) * min(seconds_played / regulation(t), 1.0)


@compiled
def tire(t: Tables, m: Match) -> None:
    seconds = np.float32(m.now - m.tired_at)
    wear = np.float32(t.legs.wear)
    m.tired_at = m.now
    m.bearable_fouls = bearable_fouls(t, m.now)
    for p in range(PLAYERS):
        burnt = m.drain[p] * seconds
        m.ceiling[p] = max(m.ceiling[p] - wear * burnt, NONE)
        regained = (m.ceiling[p] - m.energy[p]) * min(m.recovery[p] * seconds, ALL)
        m.energy[p] = max(m.energy[p] + regained - burnt, NONE)
        m.played[p] += m.on[p] * seconds


@compiled
def rest(t: Tables, m: Match, seconds: float) -> None:
    """Everyone recovers as on the bench."""
    share = 1 - 1 / (1 + t.legs.recovery * seconds)
    for p in range(PLAYERS):
        m.energy[p] += (m.ceiling[p] - m.energy[p]) * share


@compiled
def use_up_play(t: Tables, m: Match) -> None:
    """The ball handler has finished a play, with a shot or a turnover."""
    for slot in range(5):
        player = attacker(m, slot)
        m.load[player] += t.minds.load_memory * ((slot == m.handler) - m.load[player])


@compiled
def start_fresh(m: Match) -> None:
    for p in range(PLAYERS):
        m.energy[p] = m.ceiling[p] = 1
        m.load[p] = FAIR_LOAD

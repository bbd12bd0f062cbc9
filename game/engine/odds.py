"""Weighs a state's outcomes, and chooses among players."""

import numpy as np

from game.engine.chance import choose, lift
from game.engine.court import span, station
from game.engine.jit import compiled
from game.engine.log import NOBODY
from game.engine.scorer import attacker, defender, lead, regulation, seconds_left
from game.engine.state import Match
from game.engine.tables import NO_OPTION, Group, Phase, Situation, Tables
from game.mods.schema.states import MOST_OUTCOMES_OF_A_STATE

FAIR_LOAD = 0.2
TINY = np.float32(1e-30)  # keeps a state drawable when orders have zeroed every weight


@compiled
def foul_trouble(m: Match, player: int) -> float:
    """His fouls beyond what a coach can live with at this point of the match."""
    return float(m.fouls[player] - m.bearable_fouls)


@compiled
def time_to_shoot(t: Tables, m: Match) -> float:
    held = t.states[m.state].phase == Phase.HELD
    return min(m.clock, m.shot_clock) if held else regulation(t)


@compiled
def _read_situation(t: Tables, m: Match, left: float) -> None:
    us, them = m.sides[m.attack], m.sides[1 - m.attack]
    player, guard = attacker(m, m.handler), defender(m, us.marker[m.handler])
    margin = lead(m, m.attack)
    tight = seconds_left(t, m) <= t.minds.clutch_seconds and abs(margin) <= t.minds.clutch_margin
    depth = span(m.ball_u, m.ball_v) - t.rules.court.arc - t.spacing.usual_three
    m.situation[Situation.OPEN] = m.open
    m.situation[Situation.RUSHED] = max(1 - left / t.timing.rushed_from, 0.0)
    m.situation[Situation.TIRED] = 1 - m.energy[player]
    m.situation[Situation.DEFENDER_TIRED] = 1 - m.energy[guard]
    m.situation[Situation.OVERUSE] = 10 * (m.load[player] - FAIR_LOAD)
    m.situation[Situation.CLUTCH] = t.players[player].clutch if tight else 0.0
    m.situation[Situation.CAREFUL] = them.orders.careful or foul_trouble(m, guard) > 0
    m.situation[Situation.LEAD] = (
        min(max(margin, -t.minds.biggest_lead), t.minds.biggest_lead) * 0.1
    )
    m.situation[Situation.DEPTH] = max(depth, -1.0)


@compiled
def weigh(t: Tables, m: Match) -> None:
    """Fills `m.odds` with running totals of the current state's weights."""
    state = t.states[m.state]
    us, them = m.sides[m.attack], m.sides[1 - m.attack]
    left = time_to_shoot(t, m)
    _read_situation(t, m, left)
    duty = us.orders.five[m.handler]
    skill, role = t.players[duty.player].attack, t.options[duty.role].attack
    guard_push, guard_weight = them.zone_push, them.zone_weight
    if us.marked[m.handler]:
        guard = them.orders.five[us.marker[m.handler]]
        guard_push = t.players[guard.player].defence
        guard_weight = t.options[guard.intensity].defence
    attention = t.options[them.orders.team[Group.ATTENTION]]
    watched = attention.defence if m.handler == us.target_slot else attention.attack
    part = t.shooter if m.handler == us.shooter_slot else t.decoy
    play = t.options[NO_OPTION if us.shooter_slot == NOBODY else part].attack
    in_time = max(left, state.needs)
    for k in range(MOST_OUTCOMES_OF_A_STATE):
        m.pushes[k] = 0
    for index in range(state.first_term, state.last_term):
        term = t.terms[index]
        m.pushes[term.outcome] += term.push * m.situation[term.situation]
    total, too_late = 0.0, np.float32(t.timing.too_late)
    for k in range(state.count):
        o = state.first + k
        weight = us.weight[o] * role[o] * (guard_weight[o] * watched[o] * play[o])
        if t.outcomes[o].needs > in_time:
            weight *= too_late
        push = us.push[o] + skill[o] + guard_push[o] + m.pushes[k]
        total += float(weight * lift(push) + TINY * t.weight[o])
        m.odds[k] = total


@compiled
def draw(t: Tables, m: Match) -> int:
    weigh(t, m)
    m.outcome = t.states[m.state].first + choose(m.dice, m.odds, t.states[m.state].count)
    return m.outcome


@compiled
def pick_attacker(t: Tables, m: Match, pick: int, but: int) -> int:
    """A slot other than `but`."""
    total = 0.0
    for slot in range(5):
        weight = 0.0 if slot == but else m.sides[m.attack].picks[slot, pick]
        if t.picks[pick].nearby:
            u, v = station(t, m, slot)
            square = (u - m.ball_u) ** 2 + (v - m.ball_v) ** 2 + 0.01
            far = square / t.spacing.pass_longest**2
            weight *= square / ((square + t.spacing.pass_shortest**2) * (1 + far * far))
        total += weight
        m.odds[slot] = total
    return choose(m.dice, m.odds, 5)


@compiled
def pick_defender(t: Tables, m: Match, pick: int) -> int:
    marker = m.sides[m.attack].marker[m.handler]
    total = 0.0
    for slot in range(5):
        weight = m.sides[1 - m.attack].picks[slot, pick]
        if foul_trouble(m, defender(m, slot)) > -1:
            weight *= t.picks[pick].in_trouble
        total += weight * t.picks[pick].marker if slot == marker else weight
        m.odds[slot] = total
    return choose(m.dice, m.odds, 5)


@compiled
def best_at(t: Tables, m: Match, side: int, pick: int) -> int:
    """The slot of the player on court whom a pick favours most."""
    five = m.sides[side].orders.five
    best = 0
    for slot in range(1, 5):
        if t.players[five[slot].player].picks[pick] > t.players[five[best].player].picks[pick]:
            best = slot
    return best

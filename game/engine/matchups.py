"""Turns the two line-ups and their orders into the sums that every step then only looks up."""

from math import inf

import numpy as np

from game.engine.jit import compiled
from game.engine.legs import tire
from game.engine.log import HOME, NOBODY, SEATS
from game.engine.records import Floats
from game.engine.scorer import is_empty
from game.engine.state import Match, OrderSet
from game.engine.tables import (
    CHANGING,
    GROUPS,
    LASTING,
    NO_OPTION,
    Group,
    Marking,
    Situation,
    Tables,
)

FIFTH = np.float32(0.2)
ONE = np.float32(1)
LEAST_PICK = np.float32(1e-12)  # whatever the orders, someone has to be chosen


@compiled
def _add(total: Floats, row: Floats, factor: np.float32, count: int) -> None:
    for o in range(count):
        total[o] += factor * row[o]


@compiled
def _scale(total: Floats, row: Floats, count: int) -> None:
    for o in range(count):
        total[o] *= row[o]


@compiled
def slot_of(orders: OrderSet, player: int) -> int:
    for slot in range(5):
        if orders.five[slot].player == player:
            return slot
    return NOBODY


@compiled
def main_threat(t: Tables, orders: OrderSet) -> int:
    """The slot of the best attacker among the leaders or, with no leader, among the five."""
    best, most = 0, -inf
    for slot in range(5):
        duty = orders.five[slot]
        threat = t.players[duty.player].threat + 1e6 * duty.leader
        if threat > most:
            best, most = slot, threat
    return best


@compiled
def target_of(t: Tables, defence: OrderSet, attack: OrderSet) -> int:
    """The attacker's slot that the defence's attention is on."""
    slot = slot_of(attack, defence.target)
    return main_threat(t, attack) if slot == NOBODY else slot


@compiled
def size_rank(t: Tables, orders: OrderSet, slot: int) -> int:
    """0 for the smallest of the five."""
    own = t.players[orders.five[slot].player].stature + 1e-9 * slot  # no two alike
    rank = 0
    for other in range(5):
        rank += t.players[orders.five[other].player].stature + 1e-9 * other < own
    return rank


@compiled
def _sum_outcomes(t: Tables, m: Match, side: int) -> None:
    us, them, count = m.sides[side], m.sides[1 - side], t.outcome_count
    for o in range(count):
        us.weight[o] = t.weight[o]
        us.push[o] = us.lasting_push[o]
    for group in range(GROUPS):
        ours, theirs = t.options[us.orders.team[group]], t.options[them.orders.team[group]]
        if group != Group.ATTENTION and ours.changes_attack:
            _scale(us.weight, ours.attack, count)
        if group != Group.ATTENTION and theirs.changes_defence:
            _scale(us.weight, theirs.defence, count)
    for slot in range(5):
        _add(us.push, t.players[us.orders.five[slot].player].attack_five, ONE, count)
        _add(us.push, t.players[them.orders.five[slot].player].defence_five, ONE, count)
    if t.options[us.orders.team[Group.DEFENCE]].marking != Marking.MAN:
        for o in range(count):
            us.zone_push[o] = us.zone_weight[o] = 0
        for slot in range(5):
            duty = us.orders.five[slot]
            _add(us.zone_push, t.players[duty.player].defence, FIFTH, count)
            _add(us.zone_weight, t.options[duty.intensity].defence, FIFTH, count)


@compiled
def _match_up(t: Tables, m: Match, side: int) -> None:
    us, them = m.sides[side], m.sides[1 - side]
    marking = t.options[them.orders.team[Group.DEFENCE]].marking
    us.target_slot = target_of(t, them.orders, us.orders)
    us.seconds = t.seconds * (1 - t.timing.tempo * m.lasting[Situation.TEMPO - CHANGING])
    us.hold_until = 0.0
    us.fouling = us.orders.foul != NOBODY
    for group in range(GROUPS):
        option = t.options[us.orders.team[group]]
        us.seconds *= option.seconds
        us.hold_until = max(us.hold_until, option.hold_until)
        us.fouling |= option.foul_at_once
    us.shooter_slot = slot_of(us.orders, us.orders.shooter)
    for slot in range(5):
        us.marker[them.orders.five[slot].marks] = slot
        us.marked[slot] = marking == Marking.MAN or (
            marking == Marking.TARGET and slot == us.target_slot
        )
        us.size_rank[slot] = size_rank(t, us.orders, slot)


@compiled
def _weigh_picks(t: Tables, m: Match, side: int, slot: int) -> None:
    us, them = m.sides[side], m.sides[1 - side]
    duty = us.orders.five[slot]
    watched = slot == us.target_slot
    own = t.players[duty.player].picks
    role, intensity = t.options[duty.role].picks, t.options[duty.intensity].picks
    leader = t.options[t.leader if duty.leader else NO_OPTION].picks
    shooter = t.options[t.shooter if slot == us.shooter_slot else NO_OPTION].picks
    attention = t.options[them.orders.team[Group.ATTENTION] if watched else NO_OPTION].picks
    system = t.options[them.orders.team[Group.DEFENCE] if watched else NO_OPTION].picks
    for k in range(t.pick_count):
        factor = role[k] * intensity[k] * leader[k] * shooter[k] * attention[k] * system[k]
        us.picks[slot, k] = own[k] * max(factor, LEAST_PICK)


@compiled
def effort(t: Tables, orders: OrderSet, slot: int) -> float:
    """The extra share of energy that the orders make this player burn."""
    duty = orders.five[slot]
    total = t.options[duty.role].effort + t.options[duty.intensity].effort
    total += duty.leader * t.options[t.leader].effort
    for group in range(GROUPS):
        total += t.options[orders.team[group]].effort
    return max(total, -0.9)


@compiled
def refresh(t: Tables, m: Match) -> None:
    tire(t, m)
    m.stale = False
    for player in range(2 * SEATS):
        m.drain[player] = m.on[player] = 0
        m.recovery[player] = t.legs.recovery
    for side in range(2):
        orders = m.sides[side].orders
        _sum_outcomes(t, m, side)
        _match_up(t, m, side)
        for slot in range(5):
            _weigh_picks(t, m, side, slot)
            player = orders.five[slot].player
            m.on[player] = not is_empty(player)
            m.drain[player] = t.players[player].drain * (1 + effort(t, orders, slot))
            m.recovery[player] = t.legs.recovery_on_court


@compiled
def settle_conditions(t: Tables, m: Match) -> None:
    """Sums what lasts the whole match: crowd, cohesion, psychology, tempo and referees."""
    for side in range(2):
        push = m.sides[side].lasting_push
        for o in range(t.outcome_count):
            push[o] = 0
        for k in range(LASTING):
            amount = m.lasting[k] + (t.edge[k] if side == HOME else -t.edge[k])
            for o in range(t.outcome_count):
                push[o] += amount * t.lasting[k, o]
    m.stale = True

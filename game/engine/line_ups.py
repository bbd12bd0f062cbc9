"""Puts a coach's orders into force, substitutions included, as far as the rules allow."""

from game.engine.jit import compiled
from game.engine.log import NOBODY, SEATS, Changed, Detail, Kind
from game.engine.matchups import slot_of
from game.engine.scorer import attacker, is_empty, note, note_team
from game.engine.state import Duty, Match, OrderSet
from game.engine.tables import EMPTY_SEAT, GROUPS, Group, Tables
from game.mods.schema.tactics import MOST_LEADERS


@compiled
def is_eligible(t: Tables, m: Match, player: int) -> bool:
    """The one test of who may be on court."""
    return t.players[player].dressed and m.out[player] == Detail.NONE


@compiled
def eligible_count(t: Tables, m: Match, side: int) -> int:
    count = 0
    for player in range(side * SEATS, (side + 1) * SEATS):
        count += is_eligible(t, m, player)
    return count


@compiled
def free_throw_shooter(m: Match) -> int:
    return attacker(m, m.handler) if m.free_throws > 0 else NOBODY


@compiled
def bring_on(m: Match, duty: Duty, player: int) -> None:
    """A substitute inherits the match-up and keeps his own orders."""
    marks = duty.marks
    own = m.own[player]
    duty.player, duty.role, duty.intensity = player, own.role, own.intensity
    duty.leader, duty.marks = own.leader, marks


@compiled
def limit_leaders(orders: OrderSet) -> None:
    count = 0
    for slot in range(5):
        duty = orders.five[slot]
        duty.leader &= (count < MOST_LEADERS) & (not is_empty(duty.player))
        count += duty.leader


@compiled
def keep_slots(orders: OrderSet, now: OrderSet, spare: OrderSet) -> None:
    """Reorders the five so that those who stay on keep their slots, and so their markers."""
    for slot in range(5):
        for _ in range(4):
            player = orders.five[slot].player
            home = NOBODY if is_empty(player) else slot_of(now, player)
            if home in (NOBODY, slot) or orders.five[home].player == player:
                break
            spare.five[0] = orders.five[home]
            orders.five[home] = orders.five[slot]
            orders.five[slot] = spare.five[0]


@compiled
def _seat(t: Tables, m: Match, side: int, substitute: bool) -> None:
    """Fills `m.seated` with the wanted orders, less the substitutions that have to wait."""
    team, seated = m.sides[side], m.seated
    keep_slots(team.wanted, team.orders, seated)
    m.seated = team.wanted
    team.subs_waiting = False
    for slot in range(5):
        duty, present = seated.five[slot], team.orders.five[slot].player
        if duty.player != present and (not substitute or present == free_throw_shooter(m)):
            bring_on(m, duty, present)
            team.subs_waiting = True
        if substitute and not is_eligible(t, m, duty.player):
            duty.player = side * SEATS + EMPTY_SEAT
    limit_leaders(seated)


@compiled
def differences(old: OrderSet, new: OrderSet) -> int:
    """A bit for each Changed. What comes with a substitution, or ends a play, is no change."""
    changed = 0
    for group in range(Group.SHOT):
        changed |= (old.team[group] != new.team[group]) << group
    changed |= (old.target != new.target) << Changed.ATTENTION
    for slot in range(5):
        was, now = old.five[slot], new.five[slot]
        changed |= (was.marks != now.marks) << Changed.MATCH_UPS
        if was.player == now.player:
            changed |= (was.role != now.role) << Changed.ROLES
            changed |= (was.leader != now.leader) << Changed.LEADERS
            changed |= (was.intensity != now.intensity) << Changed.INTENSITY
    return changed


@compiled
def _new_play(t: Tables, old: OrderSet, new: OrderSet) -> bool:
    drawn = NOBODY != new.shooter != old.shooter or NOBODY != new.foul != old.foul
    for group in range(Group.SHOT, GROUPS):
        drawn |= t.defaults[group] != new.team[group] != old.team[group]
    return drawn or (new.miss and not old.miss)


@compiled
def note_on(t: Tables, m: Match, side: int, slot: int, player: int, replaced: int) -> None:
    if not is_empty(player):
        note(t, m, Kind.ON, side, player, NOBODY if is_empty(replaced) else replaced).value = slot


@compiled
def apply_orders(t: Tables, m: Match, side: int, substitute: bool) -> None:
    team = m.sides[side]
    _seat(t, m, side, substitute)
    changed = differences(team.orders, m.seated)
    changed |= _new_play(t, team.orders, m.seated) << Changed.PLAY
    swaps = 0
    for slot in range(5):
        leaving, coming = team.orders.five[slot].player, m.seated.five[slot].player
        if leaving != coming and m.period > 0:
            swaps += 1
            m.swapped_at[leaving] = m.swapped_at[coming] = m.now
            if not is_empty(leaving):
                event = note(t, m, Kind.OFF, side, leaving, NOBODY if is_empty(coming) else coming)
                event.value, event.detail = slot, m.out[leaving]
            note_on(t, m, side, slot, coming, leaving)
    if changed and team.announce and m.period > 0:
        note_team(t, m, Kind.ORDERS, side).value = changed
    team.orders = m.seated
    team.line_ups += swaps > 0
    team.changes += swaps > 0 or changed != 0
    team.unread = team.announce = False
    m.stale = True
    m.news |= swaps > 0


@compiled
def must_substitute(t: Tables, m: Match, side: int) -> bool:
    for slot in range(5):
        if m.out[m.sides[side].orders.five[slot].player] != Detail.NONE:
            return True
    return m.sides[side].subs_waiting

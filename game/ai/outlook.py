"""Reads the other side from the floor, and turns the scouting reports into look-ups for fitness.

It uses only what both benches can see: who is on, their ratings, orders, energy and fouls.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.bench import INTENSITY, ROLE, Bench, Book, Outlook, Part
from game.ai.rotation import FIXED
from game.ai.scouting import POOLS, Report, Summary, Touches
from game.engine.jit import compiled
from game.engine.line_ups import is_eligible
from game.engine.log import SEATS
from game.engine.matchups import target_of
from game.engine.odds import FAIR_LOAD, foul_trouble
from game.engine.records import Floats
from game.engine.scorer import lead, seconds_left
from game.engine.state import Duty, Match
from game.engine.tables import NO_OPTION, RATINGS, Group, Marking, Tables

Reports = NDArray[Any]  # of Report, by team, seat, role and defence
Benches = list[Bench]  # by side. Of the other's, a coach reads only the scouting
PER_HUNDRED = 100.0
SECONDS_A_TURN = 30.0  # one possession each


@compiled
def _dot(a: Floats, b: Floats) -> float:
    first = second = third = np.float32(0)  # three sums at once are quicker than one
    for r in range(0, RATINGS, 3):
        first += a[r] * b[r]
        second += a[r + 1] * b[r + 1]
        third += a[r + 2] * b[r + 2]
    return float(first + second + third)


@compiled
def claim(into: Touches, touches: Touches, summary: Summary, option: int) -> None:
    """Copies a player's touches, under an order that changes how often he is picked."""
    for pool in range(POOLS):
        factor = summary.claims[option, pool]
        into.claim[pool] = touches.claim[pool] * factor + np.float32(1e-9)
        into.gain[pool] = touches.gain[pool] * factor
        into.finishes[pool] = touches.finishes[pool] * factor


@compiled
def share_the_ball(
    summary: Summary, a: Touches, b: Touches, c: Touches, d: Touches, e: Touches
) -> float:
    """What a five gains on the team's usual possession. Written out: this is the hottest code."""
    gain = by_a = by_b = by_c = by_d = by_e = np.float32(0)
    for k in range(POOLS):
        share = np.float32(1) / (a.claim[k] + b.claim[k] + (c.claim[k] + d.claim[k] + e.claim[k]))
        gain += share * (a.gain[k] + b.gain[k] + (c.gain[k] + d.gain[k] + e.gain[k]))
        by_a += share * a.finishes[k]
        by_b += share * b.finishes[k]
        by_c += share * c.finishes[k]
        by_d += share * d.finishes[k]
        by_e += share * e.finishes[k]
    per_play = 1 / (1e-3 + float(by_a + by_b + (by_c + by_d + by_e)))
    squares = float(by_a * by_a + by_b * by_b + (by_c * by_c + by_d * by_d + by_e * by_e))
    overuse = 10 * (squares * per_play * per_play - FAIR_LOAD)
    # Those who pass more make the same possession out of more touches.
    return float(gain) * summary.plays * per_play + summary.overuse * overuse


@compiled
def part_of(book: Book, outlook: Outlook, seat: int, role: int, leader: int) -> Part:
    row: int = 2 * (role - book.first[ROLE]) + leader
    return outlook.parts[row * SEATS + seat]


@compiled
def report_on(book: Book, reports: Reports, bench: Bench, duty: Duty, defence: int) -> Report:
    role = duty.role - book.first[ROLE]
    report: Report = reports[bench.reports, duty.player % SEATS, role, defence]
    return report


@compiled
def tiredness(book: Book, m: Match, player: int) -> float:
    return float(1 - m.energy[player] - book.judgement.usual_tiredness)


@compiled
def their_attack(
    t: Tables,
    book: Book,
    reports: Reports,
    m: Match,
    benches: Benches,
    side: int,
    outlook: Outlook,
    defence: int,
    attention: int,
    target: int,
) -> float:
    """Their points a possession against a defence of ours, its five left aside."""
    orders, rival = m.sides[1 - side].orders, benches[1 - side]
    summary, total = rival.summary, rival.summary.par
    for slot in range(5):
        duty, touches = orders.five[slot], outlook.five[slot]
        report = report_on(book, reports, rival, duty, defence)
        claim(touches, report.touches, summary, t.leader if duty.leader else NO_OPTION)
        if slot == target:
            claim(touches, touches, summary, attention)
            claim(touches, touches, summary, book.first[Group.DEFENCE] + defence)
        total += report.defending[attention] if slot == target else report.attacking[attention]
        total += report.attacking[orders.team[Group.PACE]]
        total += report.attacking[orders.team[Group.BOARDS]]
        total += report.tired * tiredness(book, m, duty.player) + summary.helps[duty.player % SEATS]
    five = outlook.five
    return total + share_the_ball(summary, five[0], five[1], five[2], five[3], five[4])


@compiled
def _size_up_defenders(
    t: Tables, book: Book, reports: Reports, m: Match, benches: Benches, side: int, outlook: Outlook
) -> None:
    """What each of our players concedes to each of theirs, and what playing him costs later."""
    bench, rival = benches[side], benches[1 - side]
    them, judgement = m.sides[1 - side].orders, book.judgement
    defence = bench.chosen.team[Group.DEFENCE] - book.first[Group.DEFENCE]
    horizon = min(judgement.fatigue_horizon, seconds_left(t, m) / 2)
    for k in range(outlook.eligible_count):
        player = outlook.eligible[k]
        seat, helping = player % SEATS, 0.0
        for r in range(RATINGS):
            outlook.gap[r] = t.players[player].ratings[r] - rival.summary.average[r]
        for slot in range(5):
            report = report_on(book, reports, rival, them.five[slot], defence)
            marking = _dot(report.versus_marker, outlook.gap)
            helping += (_dot(report.versus_all, outlook.gap) - marking) / 5
            outlook.guarding[seat, slot] = marking + report.marker_tired * tiredness(
                book, m, player
            )
        outlook.wear[seat] = bench.summary.tiring[seat] * t.players[player].drain * horizon
        worry = min(max(foul_trouble(m, player) + 1.5, 0.0), 2.0) / 1.5
        trouble = judgement.trouble_cost * worry / PER_HUNDRED
        for option in range(t.leader + 1):
            outlook.under[option, seat] = -outlook.wear[seat] * book.efforts[option]
            outlook.under[option, seat] -= trouble * bench.summary.fouling[option]
        for role in range(book.first[ROLE], book.first[ROLE] + book.count[ROLE]):
            outlook.under[role, seat] += bench.summary.helps[seat] - helping
        owed = min(max(bench.owed[seat], -FIXED / 100), FIXED / 100)
        paid = judgement.planned_quality * bench.summary.quality[seat] * PER_HUNDRED
        outlook.rotation[seat] = judgement.per_minute_owed * owed / 60 - paid
        outlook.statures[seat] = t.players[player].stature


@compiled
def _size_up_attack(
    t: Tables, book: Book, reports: Reports, m: Match, benches: Benches, side: int, outlook: Outlook
) -> None:
    """Each of our players in each role, against their five taken as one defender."""
    them, summary = m.sides[1 - side].orders, benches[side].summary
    ours = reports[benches[side].reports]
    defence = outlook.their_defence = them.team[Group.DEFENCE] - book.first[Group.DEFENCE]
    attention = them.team[Group.ATTENTION]
    watched = m.sides[side].orders.five[m.sides[side].target_slot].player
    tired = 0.0
    for r in range(RATINGS):
        outlook.gap[r] = -summary.average[r]
    for slot in range(5):
        tired += tiredness(book, m, them.five[slot].player) / 5
        for r in range(RATINGS):
            outlook.gap[r] += t.players[them.five[slot].player].ratings[r] * np.float32(0.2)
    for k in range(outlook.eligible_count):
        player = outlook.eligible[k]
        seat = player % SEATS
        usual = ours[seat, m.own[player].role - book.first[ROLE], defence]
        for option in range(book.first[Group.DEFENCE]):  # pace and boards
            outlook.under[option, seat] += usual.attacking[option]
        for role in range(book.first[ROLE], book.first[ROLE] + book.count[ROLE]):
            report = ours[seat, role - book.first[ROLE], defence]
            part, leading = (
                part_of(book, outlook, seat, role, 0),
                part_of(book, outlook, seat, role, 1),
            )
            claim(
                part.touches, report.touches, summary, attention if player == watched else NO_OPTION
            )
            worth = outlook.under[role, seat] + _dot(report.versus_all, outlook.gap)
            worth += report.tired * tiredness(book, m, player) + report.marker_tired * tired
            worth += report.defending[them.team[Group.BOARDS]]
            if player == watched:
                claim(part.touches, part.touches, summary, them.team[Group.DEFENCE])
                worth += report.defending[attention]
            else:
                worth += report.attacking[attention]
            for slot in range(5):
                worth += report.defending[them.five[slot].intensity] * 0.2
            claim(leading.touches, part.touches, summary, t.leader)
            part.worth, leading.worth = worth, worth + outlook.under[t.leader, seat]


@compiled
def _size_up_defences(
    t: Tables, book: Book, reports: Reports, m: Match, benches: Benches, side: int, outlook: Outlook
) -> None:
    bench, rival = benches[side], benches[1 - side]
    them, attention = m.sides[1 - side].orders, bench.chosen.team[Group.ATTENTION]
    target = target_of(t, bench.chosen, them)
    defence = bench.chosen.team[Group.DEFENCE] - book.first[Group.DEFENCE]
    for option in range(book.first[Group.SET]):
        outlook.whole[option] = 0.0
        outlook.quicker[option] = 2 / (1 + t.options[option].seconds) - 1
        for slot in range(5):
            outlook.whole[option] -= report_on(
                book, reports, rival, them.five[slot], defence
            ).defending[option]
        if t.options[option].foul_at_once:
            outlook.whole[option] -= rival.summary.fouled_at_once + book.judgement.fouling_cost
    for d in range(book.count[Group.DEFENCE]):
        system = book.first[Group.DEFENCE] + d
        conceded = their_attack(t, book, reports, m, benches, side, outlook, d, attention, target)
        outlook.whole[system] = bench.summary.par - conceded
        marking = t.options[system].marking
        for slot in range(5):
            marked = marking == Marking.MAN or (marking == Marking.TARGET and slot == target)
            outlook.marked[d, slot] = marked
            for seat in range(SEATS * (not marked)):
                outlook.under[system, seat] -= outlook.guarding[seat, slot] * np.float32(0.2)
        for i in range(book.count[INTENSITY]):
            in_zone = 0.0
            for slot in range(5):
                report = report_on(book, reports, rival, them.five[slot], d)
                effect = report.defending[book.first[INTENSITY] + i]
                outlook.pressure[d, slot, i] = effect * outlook.marked[d, slot]
                in_zone += (effect - outlook.pressure[d, slot, i]) * 0.2
            for slot in range(5):
                outlook.pressure[d, slot, i] += in_zone


@compiled
def size_up(
    t: Tables, book: Book, reports: Reports, m: Match, benches: Benches, side: int, outlook: Outlook
) -> None:
    outlook.eligible_count = 0
    for player in range(side * SEATS, (side + 1) * SEATS):
        if is_eligible(t, m, player):
            outlook.eligible[outlook.eligible_count] = player
            outlook.eligible_count += 1
    outlook.lead = lead(m, side) / max(seconds_left(t, m) / SECONDS_A_TURN, 5.0)
    _size_up_defenders(t, book, reports, m, benches, side, outlook)
    _size_up_attack(t, book, reports, m, benches, side, outlook)
    _size_up_defences(t, book, reports, m, benches, side, outlook)

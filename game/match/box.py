"""The one place that counts a box score from events: in bulk, live and saved matches alike."""

from enum import IntEnum
from math import sqrt
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from game.engine.jit import compiled, entry
from game.engine.log import AWAY, HOME, NOBODY, SEATS, TICKS, Detail, Entry, Kind, attack_sign
from game.engine.records import Flags, Ints, Record
from game.mods.schema.rules import Rules

Count = Annotated[int, np.int16]
Ticks = Annotated[int, np.int32]

PERIODS = 16  # any later overtime is added to the last of these
LAST_GASP = 2 * TICKS  # a possession that starts this late counts only if it scores


class Zone(IntEnum):
    RESTRICTED_AREA = 0
    OTHER_PAINT = 1
    MID_RANGE = 2
    CORNER_3 = 3
    ABOVE_BREAK_3 = 4
    BACKCOURT = 5


class Markings(Record):
    """What it takes to tell the zones apart. `along` is from the ring toward centre court."""

    periods: int
    hoop_x: float
    restricted_radius: float
    lane_half_width: float
    lane_along: float
    corner_along: float


class PlayerBox(Record):
    pts: Count
    fgm: Count
    fga: Count
    fg3m: Count
    fg3a: Count
    ftm: Count
    fta: Count
    orb: Count
    drb: Count
    ast: Count
    stl: Count
    blk: Count
    tov: Count
    pf: Count
    fouls_drawn: Count
    shots_blocked: Count  # his own
    technicals: Count
    plus_minus: Count
    ticks: Ticks
    starter: bool
    played: bool
    on_court: bool


class TeamBox(Record):
    """What the players' lines do not add up to."""

    pts: Count
    team_orb: Count
    team_drb: Count
    team_tov: Count
    possessions: Count
    paint_pts: Count
    turnover_pts: Count
    break_pts: Count
    second_chance_pts: Count
    bench_pts: Count
    assisted_threes: Count
    and_ones: Count
    passes: Count
    substitutions: Count
    timeouts: Count
    order_changes: Count
    injuries: Count
    foul_outs: Count
    largest_lead: Count
    best_run: Count  # unanswered points
    period_pts: Annotated[Ints, PERIODS]
    zone_fga: Annotated[Ints, len(Zone)]
    zone_fgm: Annotated[Ints, len(Zone)]
    fouls: Annotated[Ints, len(Detail)]
    turnovers: Annotated[Ints, len(Detail)]


class Place(Record):
    """Where the count has got to."""

    events: int
    clock: int
    settled_ticks: int  # the time and the margin that the players on court have been given
    settled_margin: int
    holder: int
    leader: int  # who led last, even if it is level now
    scorer: int
    run: int
    tipped: bool
    counted: bool  # whether this possession is in `possessions` yet
    turned_over: bool  # the next possession comes off a turnover
    off_turnover: bool
    second_chance: bool
    just_scored: bool


class Box(Record):
    players: Annotated[list[PlayerBox], 2 * SEATS]
    teams: Annotated[list[TeamBox], 2]
    periods: Count
    lead_changes: Count
    ties: Count
    forfeits: Annotated[Flags, 2]
    hurt: Annotated[Flags, 2 * SEATS]
    ticks: Ticks
    markings: Markings
    place: Place


def blank_boxes(rules: Rules, length: int) -> NDArray[Any]:
    """An array of `Box`, ready for `tally`."""
    court, boxes = rules.court, Box.array(length)
    boxes["markings"] = (
        rules.clock.periods,
        court.hoop_x,
        court.restricted_radius,
        court.lane_width / 2,
        court.free_throw_from_baseline - court.hoop_from_baseline,
        sqrt(max(0, court.arc**2 - court.corner**2)),
    )
    for field in ("holder", "leader", "scorer"):
        boxes["place"][field] = NOBODY
    return boxes


@compiled
def zone_of(shot: Entry, markings: Markings) -> Zone:
    x = shot.x * attack_sign(shot.side, shot.period, markings.periods)
    along, across = markings.hoop_x - x, abs(shot.y)
    if shot.value >= 3:
        if x < 0:
            return Zone.BACKCOURT
        return Zone.CORNER_3 if along <= markings.corner_along else Zone.ABOVE_BREAK_3
    if along**2 + across**2 <= markings.restricted_radius**2:
        return Zone.RESTRICTED_AREA
    if along <= markings.lane_along and across <= markings.lane_half_width:
        return Zone.OTHER_PAINT
    return Zone.MID_RANGE


@compiled
def _settle(box: Box) -> None:
    """Gives those on court the time and the margin since the last call."""
    margin = box.teams[HOME].pts - box.teams[AWAY].pts
    ticks, gain = box.ticks - box.place.settled_ticks, margin - box.place.settled_margin
    if ticks == 0 and gain == 0:
        return
    for number in range(2 * SEATS):
        line = box.players[number]
        if line.on_court:
            line.ticks += ticks
            line.plus_minus += gain if number < SEATS else -gain
    box.place.settled_ticks, box.place.settled_margin = box.ticks, margin


@compiled
def _count_possession(box: Box) -> None:
    if not box.place.counted:
        box.place.counted = True
        box.teams[box.place.holder].possessions += 1


@compiled
def _take_ball(box: Box, event: Entry) -> None:
    place = box.place
    place.holder, place.counted, place.second_chance = event.side, False, False
    place.off_turnover, place.turned_over = place.turned_over, False
    if event.clock > LAST_GASP:
        _count_possession(box)


@compiled
def _follow_lead(box: Box, side: int, points: int) -> None:
    place, team = box.place, box.teams[side]
    place.run = points + (place.run if place.scorer == side else 0)
    place.scorer = side
    team.best_run = max(team.best_run, place.run)
    lead = team.pts - box.teams[1 - side].pts
    team.largest_lead = max(team.largest_lead, lead)
    box.ties += lead == 0
    if lead > 0:
        box.lead_changes += place.leader == 1 - side
        place.leader = side


@compiled
def _score(box: Box, event: Entry, points: int) -> None:
    team, line = box.teams[event.side], box.players[event.player]
    line.pts += points
    team.pts += points
    team.period_pts[min(event.period, PERIODS) - 1] += points
    team.bench_pts += 0 if line.starter else points
    if event.side == box.place.holder and event.detail != Detail.TECHNICAL:
        _count_possession(box)
        team.turnover_pts += points * box.place.off_turnover
        team.second_chance_pts += points * box.place.second_chance
        team.break_pts += points * event.on_break
    _follow_lead(box, event.side, points)


@compiled
def _shot(box: Box, event: Entry) -> None:
    team, line = box.teams[event.side], box.players[event.player]
    zone, three = zone_of(event, box.markings), event.value >= 3
    line.fga += 1
    line.fg3a += three
    team.zone_fga[zone.value] += 1
    if event.made:
        line.fgm += 1
        line.fg3m += three
        team.zone_fgm[zone.value] += 1
        if zone == Zone.RESTRICTED_AREA or zone == Zone.OTHER_PAINT:
            team.paint_pts += event.value
        if event.other != NOBODY:
            box.players[event.other].ast += 1
            team.assisted_threes += three
        _score(box, event, event.value)
    elif event.other != NOBODY:
        box.players[event.other].blk += 1
        line.shots_blocked += 1


@compiled
def _free_throw(box: Box, event: Entry) -> None:
    box.players[event.player].fta += 1
    if event.made:
        box.players[event.player].ftm += 1
        _score(box, event, 1)


@compiled
def _rebound(box: Box, event: Entry) -> None:
    offensive = event.detail == Detail.OFFENSIVE
    box.place.second_chance = offensive
    if event.player == NOBODY:
        box.teams[event.side].team_orb += offensive
        box.teams[event.side].team_drb += not offensive
    else:
        box.players[event.player].orb += offensive
        box.players[event.player].drb += not offensive


@compiled
def _turnover(box: Box, event: Entry) -> None:
    box.teams[event.side].turnovers[event.detail] += 1
    box.place.turned_over = True
    if event.player == NOBODY:
        box.teams[event.side].team_tov += 1
    else:
        box.players[event.player].tov += 1
    if event.other != NOBODY:
        box.players[event.other].stl += 1


@compiled
def _foul(box: Box, event: Entry) -> None:
    technical = event.detail == Detail.TECHNICAL
    box.teams[event.side].fouls[event.detail] += 1
    if event.detail == Detail.SHOOTING and box.place.just_scored:
        box.teams[1 - event.side].and_ones += 1
    if event.player != NOBODY:
        box.players[event.player].technicals += technical
        box.players[event.player].pf += not technical
    if event.other != NOBODY:
        box.players[event.other].fouls_drawn += not technical


@compiled
def _change(box: Box, event: Entry) -> None:
    _settle(box)
    team, line = box.teams[event.side], box.players[event.player]
    line.on_court = event.kind == Kind.ON
    if box.place.tipped:
        line.played = True
        team.substitutions += line.on_court
        team.foul_outs += not line.on_court and event.detail == Detail.FOULED_OUT
    else:
        line.starter = line.played = line.on_court


@compiled
def _has_ball(event: Entry) -> bool:
    kind = event.kind
    if kind == Kind.FREE_THROW:
        return event.detail != Detail.TECHNICAL
    played = kind == Kind.ACTION or kind == Kind.PASS or kind == Kind.SHOT
    return played or kind == Kind.REBOUND or kind == Kind.TURNOVER


@compiled
def _run_clock(box: Box, event: Entry) -> None:
    place = box.place
    if event.period != box.periods or event.kind == Kind.PERIOD_START:
        box.periods, place.holder, place.turned_over = event.period, NOBODY, False
    elif event.clock < place.clock:
        box.ticks += place.clock - event.clock
        place.tipped = True
    place.clock = event.clock


@compiled
def tally(log: NDArray[Any], count: int, box: Box) -> None:
    """Adds the first `count` entries to a box from `blank_boxes`, but for those already in it."""
    place = box.place
    for index in range(place.events, count):
        event: Entry = log[index]
        kind = event.kind
        _run_clock(box, event)
        if event.side != place.holder and _has_ball(event):
            _take_ball(box, event)
        if kind == Kind.PASS:
            box.teams[event.side].passes += 1
        elif kind == Kind.SHOT:
            _shot(box, event)
        elif kind == Kind.REBOUND:
            _rebound(box, event)
        elif kind == Kind.ON or kind == Kind.OFF:
            _change(box, event)
        elif kind == Kind.FREE_THROW:
            _free_throw(box, event)
        elif kind == Kind.FOUL:
            _foul(box, event)
        elif kind == Kind.TURNOVER:
            _turnover(box, event)
        elif kind == Kind.TIMEOUT:
            box.teams[event.side].timeouts += 1
        elif kind == Kind.ORDERS:
            box.teams[event.side].order_changes += place.tipped
        elif kind == Kind.INJURY:
            box.teams[event.side].injuries += 1
            box.hurt[event.player] = True
        elif kind == Kind.PERIOD_END and event.detail == Detail.FORFEIT:
            box.forfeits[event.side] = True
        elif kind == Kind.JUMP_BALL:
            place.tipped = True
        place.just_scored = kind == Kind.SHOT and event.made == 1
    place.events = max(place.events, count)
    _settle(box)


@entry
def _tally(log: NDArray[Any], count: int, boxes: NDArray[Any]) -> None:
    tally(log, count, boxes[0])


def wins(boxes: NDArray[Any]) -> NDArray[np.bool_]:
    """By match and side. A side that forfeits loses, whatever the score."""
    points, forfeits = boxes["teams"]["pts"], boxes["forfeits"].astype(bool)
    return np.asarray(((points > points[..., ::-1]) | forfeits[..., ::-1]) & ~forfeits)


def count_box(log: NDArray[Any], rules: Rules) -> NDArray[Any]:
    """An array of one `Box`, for a log or the start of one."""
    boxes = blank_boxes(rules, 1)
    # One array type, however the log was stored, so that this is compiled once.
    _tally(np.require(log, Entry.DTYPE, ["C", "A", "W"]), len(log), boxes)
    return boxes

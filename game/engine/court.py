"""Where the attackers are, and how long it takes to get there."""

from math import sqrt

from game.engine.chance import roll
from game.engine.jit import compiled
from game.engine.state import Match
from game.engine.tables import BALL, NOWHERE, OWN_SPOT, POINT, Group, Origin, Tables

HAND_OFF_GAP = 1.0
HALF_COURT_GAP = 1.0  # once over half court, the ball keeps this far from the line
BEHIND_THE_RING = -0.06  # the cosine of the widest angle from which anyone shoots


@compiled
def span(u: float, v: float) -> float:
    return sqrt(u * u + v * v)


@compiled
def flank_of(v: float) -> float:
    return 1.0 if v >= 0 else -1.0


@compiled
def in_backcourt(t: Tables, m: Match) -> bool:
    return m.ball_u > t.hoop_x


@compiled
def shot_value(t: Tables, u: float, v: float) -> int:
    court = t.rules.court
    distance = span(u, v)
    if 0 < court.four_point_arc < distance:
        return 4
    return 3 if distance > court.arc or abs(v) > court.corner else 2


@compiled
def _arc_at(t: Tables, across: float) -> float:
    """How far out the three-point line is, in a direction with this sine."""
    return min(t.rules.court.arc, t.rules.court.corner / max(abs(across), 0.01))


@compiled
def in_bounds(t: Tables, m: Match, u: float, v: float) -> tuple[float, float]:
    court = t.rules.court
    baseline = t.spacing.margin - court.hoop_from_baseline
    sideline = court.width / 2 - t.spacing.margin
    back = 2 * t.hoop_x - baseline if in_backcourt(t, m) else t.hoop_x - HALF_COURT_GAP
    if abs(u - t.hoop_x) < HALF_COURT_GAP:
        u = t.hoop_x + HALF_COURT_GAP * flank_of(u - t.hoop_x)
    return min(max(u, baseline), back), min(max(v, -sideline), sideline)


@compiled
def find_spot(
    t: Tables, m: Match, index: int, from_u: float, from_v: float, flank: float
) -> tuple[float, float]:
    """A point in a spot of spots.yaml, for someone coming from the given place."""
    spot = t.spots[index]
    mirrored = spot.origin == Origin.OWN_BASKET
    u = 2 * t.hoop_x - from_u if mirrored else from_u
    distance = span(u, from_v)
    along, across = (u / distance, from_v / distance) if distance > 0.01 else (1.0, 0.0)
    if spot.stay:
        from_arc = spot.origin == Origin.ARC
        beyond = distance - _arc_at(t, across) if from_arc else distance
        if beyond <= spot.far and (beyond >= spot.near or not from_arc):
            return from_u, from_v
    turn = roll(m.dice)
    if spot.angled:
        along = spot.edges[0, 0] + turn * (spot.edges[1, 0] - spot.edges[0, 0])
        across = flank * (spot.edges[0, 1] + turn * (spot.edges[1, 1] - spot.edges[0, 1]))
    else:
        turn = spot.veer * (2 * turn - 1)
        along, across = along - turn * across, across + turn * along
        if along < BEHIND_THE_RING:
            along, across = BEHIND_THE_RING, flank_of(across)
    scale = 1 / span(along, across)
    reach = spot.near + (spot.far - spot.near) * roll(m.dice)
    if spot.origin == Origin.ARC:
        reach += _arc_at(t, across * scale)
    u = along * scale * reach
    return in_bounds(t, m, 2 * t.hoop_x - u if mirrored else u, across * scale * reach)


@compiled
def formation_spot(t: Tables, m: Match, slot: int) -> tuple[int, float]:
    """The spot that the set gives this attacker, and its side of the court."""
    called = t.options[m.sides[m.attack].orders.team[Group.SET]]
    return called.formation[m.spot[slot]], called.flanks[m.spot[slot]] * m.flank


@compiled
def station(t: Tables, m: Match, slot: int) -> tuple[float, float]:
    """Roughly where an attacker without the ball is."""
    if in_backcourt(t, m):
        return m.ball_u - 4.0, m.ball_v - 4.0 * flank_of(m.ball_v)
    index, flank = formation_spot(t, m, slot)
    return t.spots[index].u, t.spots[index].v * flank


@compiled
def trade_spots(m: Match, slot: int, other: int) -> None:
    m.spot[slot], m.spot[other] = m.spot[other], m.spot[slot]


@compiled
def destination(t: Tables, m: Match, to: int, slot: int) -> tuple[float, float]:
    """Where an outcome's `to` puts the attacker in `slot`."""
    has_ball = slot == m.handler
    u, v = (m.ball_u, m.ball_v) if has_ball else station(t, m, slot)
    if to == NOWHERE or (to == BALL and has_ball):
        return (u, v) if has_ball else in_bounds(t, m, u, v)
    if to == BALL:
        trade_spots(m, slot, m.handler)
        step = HAND_OFF_GAP / max(span(m.ball_u, m.ball_v), 0.01)
        return in_bounds(t, m, m.ball_u + step * m.ball_u, m.ball_v + step * m.ball_v)
    flank = flank_of(v)
    if to == POINT:
        for other in range(5):
            if m.spot[other] == 0:
                trade_spots(m, slot, other)
    if to in (POINT, OWN_SPOT):
        to, flank = formation_spot(t, m, slot)
    return find_spot(t, m, to, u, v, flank)


@compiled
def dribble_time(t: Tables, m: Match, u: float, v: float, speed: float) -> float:
    distance = span(u - m.ball_u, v - m.ball_v)
    if distance == 0:
        return 0.0
    return distance / speed + (0.0 if m.moving else t.timing.first_step)


@compiled
def run_time(t: Tables, m: Match, slot: int, u: float, v: float) -> float:
    """How much longer an attacker needs, having set off when he was last placed."""
    needed = t.timing.first_step + span(u - m.u[slot], v - m.v[slot]) / t.timing.run_speed
    return float(needed - (m.now - m.placed_at[slot]))


@compiled
def pass_time(t: Tables, m: Match, u: float, v: float) -> float:
    return t.timing.pass_release + span(u - m.ball_u, v - m.ball_v) / t.timing.pass_speed


@compiled
def hand_to(m: Match, slot: int, u: float, v: float) -> None:
    """The attacker in `slot` has the ball at this place."""
    m.handler = slot
    m.ball_u = m.u[slot] = u
    m.ball_v = m.v[slot] = v
    m.placed_at[slot] = m.now

"""The scorer's table: writes events and keeps the score and the clocks."""

from game.engine.jit import compiled
from game.engine.log import NOBODY, SEATS, TICKS, Entry, Kind, attack_sign
from game.engine.state import Match
from game.engine.tables import EMPTY_SEAT, Tables


@compiled
def is_empty(player: int) -> bool:
    return player % SEATS == EMPTY_SEAT


@compiled
def attacker(m: Match, slot: int) -> int:
    return m.sides[m.attack].orders.five[slot].player


@compiled
def defender(m: Match, slot: int) -> int:
    return m.sides[1 - m.attack].orders.five[slot].player


@compiled
def tenths(seconds: float) -> float:
    return int(seconds * TICKS + 0.5) / TICKS


@compiled
def note(t: Tables, m: Match, kind: Kind, side: int, player: int, other: int) -> Entry:
    """Adds an event at the ball, for the caller to fill in further."""
    event = m.events[m.event_count]
    m.event_count += 1
    sign = attack_sign(m.attack, m.period, t.rules.clock.periods)
    event.kind = kind
    event.side = side
    event.player = player
    event.other = other
    event.detail = event.shown = event.made = event.value = 0
    event.period = m.period
    event.attack = m.attack
    event.on_break = m.on_break
    event.clock = int(m.clock * TICKS + 0.5)
    event.shot_clock = int(m.shot_clock * TICKS + 0.5)
    event.x = sign * (t.hoop_x - m.ball_u)
    event.y = sign * m.ball_v
    return event


@compiled
def note_action(t: Tables, m: Match, shown: int, other: int) -> None:
    note(t, m, Kind.ACTION, m.attack, attacker(m, m.handler), other).shown = shown


@compiled
def note_team(t: Tables, m: Match, kind: Kind, side: int) -> Entry:
    return note(t, m, kind, side, NOBODY, NOBODY)


@compiled
def add_points(m: Match, side: int, points: int) -> None:
    m.sides[side].score += points
    m.run_points = points + (m.run_points if m.run_side == side else 0)
    m.run_side = side


@compiled
def run_clock(m: Match, seconds: float) -> None:
    """The game clock alone, as when the ball is in the air."""
    left = tenths(max(m.clock - seconds, 0.0))
    m.now += m.clock - left
    m.clock = left


@compiled
def run_both_clocks(m: Match, seconds: float) -> None:
    run_clock(m, seconds)
    m.shot_clock = tenths(max(m.shot_clock - seconds, 0.0))


@compiled
def lead(m: Match, side: int) -> int:
    return m.sides[side].score - m.sides[1 - side].score


@compiled
def seconds_left(t: Tables, m: Match) -> float:
    """In the match, or in this overtime."""
    return m.clock + max(t.rules.clock.periods - m.period, 0) * t.rules.clock.period_seconds


@compiled
def regulation(t: Tables) -> float:
    return t.rules.clock.periods * t.rules.clock.period_seconds


@compiled
def is_closing(t: Tables, m: Match) -> bool:
    """The last two minutes of the last period or of an overtime."""
    return m.period >= t.rules.clock.periods and m.clock <= t.rules.clock.closing_seconds

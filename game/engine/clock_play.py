"""Playing the clock: holding the ball, beating the buzzer, and running out of time."""

from game.engine.chance import roll
from game.engine.court import (
    destination,
    dribble_time,
    hand_to,
    in_backcourt,
    in_bounds,
    pass_time,
    shot_value,
    span,
)
from game.engine.fouls import cynical_foul
from game.engine.jit import compiled
from game.engine.log import NOBODY, Detail, Kind
from game.engine.matchups import main_threat, slot_of
from game.engine.odds import pick_defender
from game.engine.possession import end_period, forget_play
from game.engine.scorer import (
    attacker,
    defender,
    is_closing,
    is_empty,
    lead,
    note,
    note_action,
    run_both_clocks,
    tenths,
)
from game.engine.state import Match
from game.engine.stoppages import turn_over
from game.engine.tables import OWN_SPOT, POINT, Shown, Tables

RELEASE = 0.2  # a shot at the buzzer leaves his hands with this much to spare
ONE_SHOT = 3  # a deficit that a last heave could make up
NEAR_THE_RIM = 1.5


@compiled
def catch(t: Tables, m: Match, slot: int, u: float, v: float, shown: int) -> None:
    """A pass arrives."""
    m.passer, m.caught_at = m.handler, m.now
    m.placed_at[m.handler] = m.now
    m.partner_pick = NOBODY
    m.moving = False
    hand_to(m, slot, u, v)
    note(t, m, Kind.PASS, m.attack, attacker(m, m.passer), attacker(m, slot)).shown = shown


@compiled
def _beat_the_buzzer(t: Tables, m: Match) -> bool:
    """He gets as near as he can, to shoot at the last moment; from far out he may not bother."""
    seconds = tenths(max(m.clock - RELEASE, 0.0))
    distance = span(m.ball_u, m.ball_v)
    gained = max(seconds - t.timing.first_step, 0.0) * t.timing.dribble_speed
    reached = max(distance - gained, min(distance, NEAR_THE_RIM))
    needed = m.period >= t.rules.clock.periods and -ONE_SHOT <= lead(m, m.attack) <= 0
    if reached > t.spacing.heave_from and not needed and roll(m.dice) > t.spacing.heave_chance:
        return False
    if needed and lead(m, m.attack) == -ONE_SHOT:
        reached = max(reached, min(distance, t.rules.court.arc + t.spacing.usual_three))
    share = reached / max(distance, 0.01)
    u, v = in_bounds(t, m, m.ball_u * share, m.ball_v * share)
    if seconds > 0:
        run_both_clocks(m, seconds)
        hand_to(m, m.handler, u, v)
        note_action(t, m, Shown.PUSH, NOBODY)
    m.state = t.restarts.heave
    return True


@compiled
def run_out_of_time(t: Tables, m: Match) -> None:
    """What the ball handler set out to do would take longer than there is."""
    if m.shot_clock < m.clock:
        run_both_clocks(m, m.shot_clock)
        turn_over(t, m, NOBODY, Detail.SHOT_CLOCK)
        return
    no_shot = m.state == t.restarts.heave or m.sides[m.attack].orders.run_out
    if no_shot or not _beat_the_buzzer(t, m):
        end_period(t, m)


@compiled
def hold_the_ball(t: Tables, m: Match) -> bool:
    """Takes it to the top, gives it to the man for the last shot, and waits. False: time to go."""
    us = m.sides[m.attack]
    left = min(m.clock, m.shot_clock)
    spare = left + 1 if us.orders.run_out else tenths(left - us.hold_until)
    if spare < t.timing.first_step:
        return False
    closer = us.shooter_slot
    if closer == NOBODY:
        closer = main_threat(t, us.orders)
        closer = closer if us.orders.five[closer].leader else m.handler
    slot, u, v, shown = m.handler, m.ball_u, m.ball_v, Shown.SIZE_UP
    seconds = min(t.timing.dribble_out, spare)
    if in_backcourt(t, m) or shot_value(t, u, v) == 2:
        u, v = destination(t, m, POINT, slot)
        shown = Shown.WALK_UP if in_backcourt(t, m) else Shown.RETREAT
        seconds = dribble_time(t, m, u, v, t.timing.dribble_speed)
    elif closer != m.handler and not us.orders.run_out:
        slot = closer
        u, v = destination(t, m, OWN_SPOT, slot)
        seconds = max(seconds, pass_time(t, m, u, v))
    seconds = tenths(seconds)
    if seconds > spare and not us.orders.run_out:
        return False
    if seconds >= left:
        run_out_of_time(t, m)
        return True
    run_both_clocks(m, seconds)
    forget_play(m)
    if slot == m.handler:
        hand_to(m, slot, u, v)
        note_action(t, m, shown, NOBODY)
    else:
        catch(t, m, slot, u, v, Shown.SWING)
    m.state = t.restarts.frontcourt
    return True


@compiled
def foul_away_from_the_ball(t: Tables, m: Match) -> bool:
    """Fouls the man that the defence has named, unless he has the ball or is not on court."""
    us, them = m.sides[m.attack], m.sides[1 - m.attack]
    victim = slot_of(us.orders, them.orders.foul)
    seconds = tenths(t.timing.throw_in)
    off_the_ball = NOBODY != victim != m.handler
    if not off_the_ball or seconds >= min(m.clock, m.shot_clock):
        return False
    run_both_clocks(m, seconds)
    fouler = defender(m, us.marker[victim])
    if is_empty(fouler):
        fouler = defender(m, pick_defender(t, m, t.duties.opponent))
    shots = t.rules.fouls.away_from_play_shots if is_closing(t, m) else 0
    cynical_foul(t, m, fouler, victim, shots, True)
    return True

"""One step of live play: draw an outcome, find its place and time, and carry it out."""

from game.engine.chance import below, roll
from game.engine.clock_play import (
    catch,
    foul_away_from_the_ball,
    hold_the_ball,
    run_out_of_time,
)
from game.engine.court import (
    destination,
    dribble_time,
    formation_spot,
    hand_to,
    in_backcourt,
    pass_time,
    run_time,
    span,
    trade_spots,
)
from game.engine.jit import compiled
from game.engine.log import NOBODY, Detail
from game.engine.odds import draw, pick_attacker, pick_defender
from game.engine.rebounds import rebound
from game.engine.scorer import attacker, defender, note_action, run_both_clocks, tenths
from game.engine.shots import shoot
from game.engine.state import Match
from game.engine.stoppages import interrupt, is_stray_pass, stray_pass, turn_over
from game.engine.tables import OWN_SPOT, Effect, Origin, Outcome, Phase, Shown, Tables

A_STRIDE = 2.0  # after a move this long he is already running
TO_SPARE = 0.2


@compiled
def _duration(t: Tables, m: Match, outcome: Outcome, needed: float, u: float) -> float:
    """Drawn, then cut to leave time for a shot and to cross half court, but never below need."""
    seconds = outcome.least + (outcome.most - outcome.least) * roll(m.dice)
    seconds *= m.sides[m.attack].seconds
    if outcome.next >= 0:
        left = min(m.clock, m.shot_clock) - t.states[outcome.next].needs - TO_SPARE
        seconds = min(seconds, max(left, outcome.least))
    if in_backcourt(t, m):
        allowed = t.rules.clock.backcourt_seconds - m.backcourt
        if outcome.detail == Detail.BACKCOURT:
            seconds = allowed
        elif u < t.hoop_x:
            before_the_line = (m.ball_u - t.hoop_x) / (m.ball_u - u)
            seconds = min(seconds, (allowed - TO_SPARE) / before_the_line)
    return tenths(max(seconds, needed))


@compiled
def _pass_and_move(t: Tables, m: Match) -> None:
    """The passer sometimes cuts through to a team-mate's spot on the arc."""
    other = below(m.dice, 5)
    if other != m.handler and roll(m.dice) < t.spacing.exchange:
        ours, theirs = formation_spot(t, m, m.passer)[0], formation_spot(t, m, other)[0]
        if t.spots[ours].origin == Origin.ARC and t.spots[theirs].origin == Origin.ARC:
            trade_spots(m, m.passer, other)


@compiled
def _move(t: Tables, m: Match, outcome: Outcome, u: float, v: float, seconds: float) -> None:
    other = NOBODY
    if outcome.effect == Effect.SCREEN:
        m.partner, m.partner_pick = pick_attacker(t, m, outcome.who, m.handler), outcome.who
        m.u[m.partner], m.v[m.partner], m.placed_at[m.partner] = u, v, m.now - 1
        other = attacker(m, m.partner)
    elif outcome.effect == Effect.LOOSE_BALL:
        other, m.passer = defender(m, pick_defender(t, m, outcome.who)), NOBODY
    if seconds > 0:
        m.moving = span(u - m.ball_u, v - m.ball_v) > A_STRIDE
        hand_to(m, m.handler, u, v)
        shown = outcome.shown if outcome.shown != Shown.PLAIN else Shown.SIZE_UP
        note_action(t, m, shown, other)


@compiled
def _act(t: Tables, m: Match, outcome: Outcome) -> None:
    effect, slot = outcome.effect, m.handler
    if effect == Effect.PASS:
        same_man = outcome.who == m.partner_pick
        slot = m.partner if same_man else pick_attacker(t, m, outcome.who, m.handler)
    u, v = stray_pass(t, m) if is_stray_pass(outcome) else destination(t, m, outcome.to, slot)
    if effect == Effect.PASS:
        needed = max(pass_time(t, m, u, v), run_time(t, m, slot, u, v))
    elif outcome.detail == Detail.BAD_PASS or effect == Effect.DEFLECTION:
        needed = pass_time(t, m, u, v)
    else:
        needed = dribble_time(t, m, u, v, outcome.speed)
    seconds = _duration(t, m, outcome, needed, u)
    if seconds >= min(m.clock, m.shot_clock):
        run_out_of_time(t, m)
        return
    m.backcourt += seconds * in_backcourt(t, m)
    run_both_clocks(m, seconds)
    if effect > Effect.LOOSE_BALL:
        if effect <= Effect.SHOOTING_FOUL:
            hand_to(m, slot, u, v)
            shoot(t, m, outcome)
        else:
            m.ball_u, m.ball_v = u, v
            interrupt(t, m, outcome)
        return
    m.on_break = outcome.on_break or (m.on_break and not t.states[outcome.next].settled)
    if effect == Effect.PASS:
        catch(t, m, slot, u, v, outcome.shown)
        if outcome.to == OWN_SPOT:
            _pass_and_move(t, m)
    else:
        _move(t, m, outcome, u, v, seconds)
    m.state = outcome.next
    if outcome.open >= 0:
        m.open = outcome.open


@compiled
def _manage_the_clock(t: Tables, m: Match) -> bool:
    """In a settled state, what the coaches want done about the clock comes first."""
    us = m.sides[m.attack]
    if m.sides[1 - m.attack].fouling:
        m.state = t.restarts.deliberate_foul
        return foul_away_from_the_ball(t, m)
    return (us.hold_until > 0 or us.orders.run_out) and hold_the_ball(t, m)


@compiled
def play(t: Tables, m: Match) -> None:
    if t.states[m.state].phase == Phase.LOOSE:
        rebound(t, m, t.outcomes[draw(t, m)])
    elif m.backcourt >= t.rules.clock.backcourt_seconds and in_backcourt(t, m):
        turn_over(t, m, NOBODY, Detail.BACKCOURT)
    elif not (t.states[m.state].settled and _manage_the_clock(t, m)):
        _act(t, m, t.outcomes[draw(t, m)])

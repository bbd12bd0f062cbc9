"""The ball is loose after a miss."""

from game.engine.chance import roll
from game.engine.court import find_spot, flank_of, hand_to, run_time
from game.engine.fouls import common_foul
from game.engine.jit import compiled
from game.engine.log import NOBODY, Detail, Kind
from game.engine.odds import pick_attacker, pick_defender
from game.engine.possession import change_possession, end_period, whistle
from game.engine.scorer import attacker, defender, note, run_clock, tenths
from game.engine.state import Match
from game.engine.tables import Effect, Outcome, Tables


@compiled
def rebound(t: Tables, m: Match, outcome: Outcome) -> None:
    effect = outcome.effect
    u, v = 1.0, 0.0
    if outcome.to >= 0:
        u, v = find_spot(t, m, outcome.to, m.ball_u, m.ball_v, flank_of(roll(m.dice) - 0.5))
    seconds = outcome.least + (outcome.most - outcome.least) * roll(m.dice)
    slot = NOBODY
    if effect in (Effect.OFFENSIVE_REBOUND, Effect.REBOUND_FOUL_ON_ATTACK):
        slot = pick_attacker(t, m, outcome.who, NOBODY)
        seconds = max(seconds, run_time(t, m, slot, u, v))
    elif effect in (Effect.DEFENSIVE_REBOUND, Effect.REBOUND_FOUL_ON_DEFENCE):
        slot = pick_defender(t, m, outcome.who)
    if m.clock_runs:  # after a free throw it waits for the first touch
        run_clock(m, tenths(seconds))
    m.ball_u, m.ball_v = u, v
    if m.clock <= 0:
        end_period(t, m)
        return
    kept = effect in (
        Effect.OFFENSIVE_REBOUND, Effect.OUT_OFF_DEFENCE, Effect.REBOUND_FOUL_ON_DEFENCE,
    )  # fmt: skip
    secured = effect in (Effect.OFFENSIVE_REBOUND, Effect.DEFENSIVE_REBOUND)
    player = NOBODY
    if slot != NOBODY:
        player = attacker(m, slot) if kept == secured else defender(m, slot)
    if kept and m.hit_rim:
        m.shot_clock = min(t.rules.clock.shot_clock_reset, t.rules.clock.shot_clock)
    side = m.attack if kept else 1 - m.attack
    event = note(t, m, Kind.REBOUND, side, player if secured else NOBODY, NOBODY)
    event.detail = Detail.OFFENSIVE if kept else Detail.DEFENSIVE
    m.backcourt = 0.0
    if not kept:
        change_possession(t, m)
    if secured:
        hand_to(m, slot, m.ball_u, m.ball_v)
        m.state, m.open, m.on_break = outcome.next, max(outcome.open, 0.0), outcome.on_break
    elif slot == NOBODY:
        whistle(t, m)
    else:
        victim = pick_attacker(t, m, outcome.who, NOBODY)
        common_foul(t, m, player, victim, Detail.LOOSE_BALL)

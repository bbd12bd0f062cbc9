"""The ways a player with the ball loses it, or has play stopped around him."""

from game.engine.court import flank_of, hand_to, in_bounds, station
from game.engine.fouls import (
    PENALTY_SHOTS,
    award_technical,
    charge,
    common_foul,
    cynical_foul,
    defensive_foul,
    technical_foul,
    top_up_shot_clock,
)
from game.engine.jit import compiled
from game.engine.legs import use_up_play
from game.engine.log import NOBODY, SEATS, Detail, Kind
from game.engine.odds import pick_attacker, pick_defender
from game.engine.possession import change_possession, dead_ball, whistle
from game.engine.scorer import attacker, defender, is_empty, note, note_action
from game.engine.state import Match, Restart
from game.engine.tables import NOWHERE, Effect, Outcome, Shown, Tables

CUT_OFF_AT = 0.7  # how far along its way a pass is intercepted


@compiled
def turn_over(t: Tables, m: Match, player: int, detail: int) -> None:
    """A dead-ball turnover, by a player or by the team."""
    note(t, m, Kind.TURNOVER, m.attack, player, NOBODY).detail = detail
    change_possession(t, m)
    whistle(t, m)


@compiled
def stray_pass(t: Tables, m: Match) -> tuple[float, float]:
    """Where a pass to some team-mate is cut off."""
    u, v = station(t, m, pick_attacker(t, m, t.duties.teammate, m.handler))
    return in_bounds(
        t, m, m.ball_u + CUT_OFF_AT * (u - m.ball_u), m.ball_v + CUT_OFF_AT * (v - m.ball_v)
    )


@compiled
def is_stray_pass(outcome: Outcome) -> bool:
    astray = outcome.detail == Detail.BAD_PASS or outcome.effect == Effect.DEFLECTION
    return astray and outcome.to == NOWHERE


@compiled
def _to_the_nearest_line(t: Tables, m: Match) -> None:
    court = t.rules.court
    if m.ball_u + court.hoop_from_baseline < court.width / 2 - abs(m.ball_v):
        m.ball_u = -court.hoop_from_baseline
    else:
        m.ball_v = flank_of(m.ball_v) * court.width / 2


@compiled
def _steal(t: Tables, m: Match, outcome: Outcome, slot: int) -> None:
    use_up_play(t, m)
    event = note(t, m, Kind.TURNOVER, m.attack, attacker(m, m.handler), defender(m, slot))
    event.detail = outcome.detail
    change_possession(t, m)
    hand_to(m, slot, m.ball_u, m.ball_v)
    m.state, m.open, m.on_break = outcome.next, max(outcome.open, 0.0), outcome.on_break


@compiled
def _offensive_foul(t: Tables, m: Match, outcome: Outcome) -> None:
    """By the ball handler, unless `who` picks a team-mate."""
    slot = m.handler if outcome.who < 0 else pick_attacker(t, m, outcome.who, m.handler)
    victim = defender(m, m.sides[m.attack].marker[m.handler])
    if is_empty(victim):
        victim = defender(m, pick_defender(t, m, t.duties.opponent))
    charge(t, m, attacker(m, slot), victim, Detail.OFFENSIVE, 0)
    turn_over(t, m, attacker(m, slot), Detail.OFFENSIVE_FOUL)


@compiled
def _held_ball(t: Tables, m: Match, slot: int) -> None:
    note_action(t, m, Shown.SIZE_UP, defender(m, slot))
    if not t.rules.possession_arrow:
        m.tied_with = slot
        dead_ball(m, Restart.JUMP, True)
        return
    favoured, m.arrow = m.arrow, 1 - m.arrow
    if favoured == m.attack:
        whistle(t, m)
    else:
        turn_over(t, m, attacker(m, m.handler), Detail.HELD_BALL)


@compiled
def _injure(t: Tables, m: Match, player: int) -> None:
    note(t, m, Kind.INJURY, player // SEATS, player, NOBODY)
    m.out[player] = Detail.INJURED
    whistle(t, m)


@compiled
def _by_a_defender(t: Tables, m: Match, outcome: Outcome) -> None:
    effect, rules = outcome.effect, t.rules.fouls
    slot = pick_defender(t, m, outcome.who)
    player = defender(m, slot)
    if effect == Effect.STEAL:
        _steal(t, m, outcome, slot)
    elif effect == Effect.FOUL:
        common_foul(t, m, player, m.handler, Detail.PERSONAL)
    elif effect == Effect.DEFLECTION:
        _to_the_nearest_line(t, m)
        note_action(t, m, Shown.DEFLECTION, player)
        whistle(t, m)
    elif effect in (Effect.DELIBERATE_FOUL, Effect.TAKE_FOUL):
        shots = rules.take_foul_shots if effect == Effect.TAKE_FOUL else 0
        cynical_foul(t, m, player, m.handler, shots, rules.take_foul_any_shooter)
    elif effect == Effect.CLEAR_PATH_FOUL:
        cynical_foul(t, m, player, m.handler, PENALTY_SHOTS, False)
    elif effect in (Effect.FLAGRANT_FOUL, Effect.DISQUALIFYING_FOUL):
        if effect == Effect.DISQUALIFYING_FOUL:
            m.out[player] = Detail.EJECTED
        defensive_foul(t, m, player, m.handler, Detail.FLAGRANT, PENALTY_SHOTS, True)
    elif effect == Effect.TECHNICAL_ON_DEFENCE:
        top_up_shot_clock(t, m)
        technical_foul(t, m, player)
    elif effect == Effect.DEFENSIVE_THREE_SECONDS:
        award_technical(t, m, player)
        top_up_shot_clock(t, m)
        whistle(t, m)
    elif effect == Effect.HELD_BALL:
        _held_ball(t, m, slot)
    else:
        _injure(t, m, player)


@compiled
def interrupt(t: Tables, m: Match, outcome: Outcome) -> None:
    """Carries out any effect on a held ball that is not a move, a pass or a shot."""
    effect = outcome.effect
    if effect == Effect.TURNOVER:
        if outcome.detail in (Detail.BAD_PASS, Detail.OUT_OF_BOUNDS):
            _to_the_nearest_line(t, m)
        use_up_play(t, m)
        turn_over(t, m, attacker(m, m.handler), outcome.detail)
    elif effect == Effect.OFFENSIVE_FOUL:
        _offensive_foul(t, m, outcome)
    elif effect == Effect.TECHNICAL_ON_ATTACK:
        technical_foul(t, m, attacker(m, pick_attacker(t, m, outcome.who, NOBODY)))
    elif effect == Effect.INJURY_ON_ATTACK:
        _injure(t, m, attacker(m, pick_attacker(t, m, outcome.who, NOBODY)))
    else:
        _by_a_defender(t, m, outcome)

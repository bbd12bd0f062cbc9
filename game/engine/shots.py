"""Field goals and free throws."""

from game.engine.chance import roll
from game.engine.court import hand_to, shot_value, span
from game.engine.fouls import defensive_foul
from game.engine.jit import compiled
from game.engine.legs import use_up_play
from game.engine.log import NOBODY, Detail, Kind
from game.engine.odds import best_at, draw, pick_defender
from game.engine.possession import (
    LONG_AGO,
    change_possession,
    dead_ball,
    end_period,
    forget_play,
    take_places,
)
from game.engine.scorer import add_points, attacker, defender, is_closing, note, run_clock, tenths
from game.engine.state import Match, Restart, Stage
from game.engine.tables import Effect, Outcome, Shown, Tables

BEHIND_THE_LINE = 0.3


@compiled
def _assist(t: Tables, m: Match) -> int:
    """The longer the scorer had the ball, the less likely the passer is credited."""
    chance = t.timing.assist_chance - (m.now - m.caught_at) / t.timing.assist_window
    return attacker(m, m.passer) if m.passer != NOBODY and roll(m.dice) < chance else NOBODY


@compiled
def _after_basket(t: Tables, m: Match) -> None:
    clock = t.rules.clock
    m.ball_u = m.ball_v = 0.0
    change_possession(t, m)
    dead_ball(m, Restart.BASELINE, False)
    last = m.period >= clock.periods
    m.clock_runs = m.clock > (clock.basket_stops_late if last else clock.basket_stops_early)
    m.sides[m.attack].may_substitute = t.rules.substitute_after_late_basket and is_closing(t, m)


@compiled
def _ball_is_loose(m: Match, state: int, hit_rim: bool) -> None:
    forget_play(m)
    m.stage, m.state, m.hit_rim = Stage.LIVE, state, hit_rim


@compiled
def shoot(t: Tables, m: Match, outcome: Outcome) -> None:
    effect = outcome.effect
    points, distance = shot_value(t, m.ball_u, m.ball_v), span(m.ball_u, m.ball_v)
    shown = outcome.shown
    if shown == Shown.HEAVE and distance < t.spacing.heave_from:
        shown = Shown.JUMP_SHOT
    made = effect in (Effect.SCORE, Effect.AND_ONE)
    fouled = effect in (Effect.AND_ONE, Effect.SHOOTING_FOUL)
    opponent = NOBODY
    if fouled or effect == Effect.BLOCK:
        opponent = defender(m, pick_defender(t, m, outcome.who))
    use_up_play(t, m)
    if effect != Effect.SHOOTING_FOUL:
        other = _assist(t, m) if made else opponent
        event = note(t, m, Kind.SHOT, m.attack, attacker(m, m.handler), other)
        event.value, event.made, event.shown = points, made, shown
    if made:
        add_points(m, m.attack, points)
    if fouled:
        shots = 1 if made else points
        defensive_foul(t, m, opponent, m.handler, Detail.SHOOTING, shots, False).shown = shown
        return
    blocked = effect == Effect.BLOCK
    run_clock(m, tenths(t.timing.flight + (not blocked) * t.timing.flight_per_metre * distance))
    if m.clock <= 0:
        end_period(t, m)
    elif made:
        _after_basket(t, m)
    else:
        m.clock_runs = True
        _ball_is_loose(m, outcome.next, not blocked)


@compiled
def _free_throw_line(t: Tables) -> float:
    court = t.rules.court
    return court.free_throw_from_baseline - court.hoop_from_baseline + BEHIND_THE_LINE


@compiled
def free_throw(t: Tables, m: Match) -> None:
    """Takes the next one: those for technical fouls first, then the trip."""
    attack, handler = m.attack, m.handler
    side = attack if m.sides[1 - attack].technical_shots == 0 else 1 - attack
    team = m.sides[side]
    technical = team.technical_shots > 0
    if technical:
        team.technical_shots -= 1
        m.attack, m.handler = side, best_at(t, m, side, t.duties.free_throw_shooter)
    else:
        m.free_throws -= 1
    lined_up = not (technical or m.keeps_ball)
    last = lined_up and m.free_throws == 0
    team.free_throw_trips += last
    m.state = t.restarts.deliberate_miss if last and team.orders.miss else t.restarts.free_throw
    outcome = t.outcomes[draw(t, m)]
    made = outcome.effect == Effect.FREE_THROW_MADE
    ball_u, ball_v = m.ball_u, m.ball_v
    m.ball_u, m.ball_v = _free_throw_line(t), 0.0
    event = note(t, m, Kind.FREE_THROW, side, attacker(m, m.handler), NOBODY)
    event.made, event.value, event.attack = made, 0 if technical else m.free_throws, attack
    event.detail = Detail.NONE if lined_up else Detail.TECHNICAL
    if made:
        add_points(m, side, 1)
    m.attack, m.handler, m.ball_u, m.ball_v = attack, handler, ball_u, ball_v
    m.news = True
    if last and made:
        _after_basket(t, m)
        dead_ball(m, Restart.BASELINE, t.rules.substitute_after_free_throw)
    elif last:
        take_places(m, LONG_AGO)
        hand_to(m, handler, _free_throw_line(t), 0.0)
        _ball_is_loose(m, outcome.next, True)
    elif m.free_throws + m.sides[0].technical_shots + m.sides[1].technical_shots == 0:
        m.stage = Stage.DEAD

"""Getting the ball back into play: periods, throw-ins and jump balls."""

from game.engine.chance import roll
from game.engine.clock_play import catch
from game.engine.court import find_spot, flank_of, hand_to, in_backcourt, in_bounds
from game.engine.jit import compiled
from game.engine.legs import rest
from game.engine.line_ups import note_on
from game.engine.log import NOBODY, SEATS, Detail, Kind
from game.engine.odds import best_at, pick_attacker
from game.engine.possession import (
    LONG_AGO,
    change_possession,
    dead_ball,
    end_period,
    give_ball,
    take_places,
)
from game.engine.scorer import (
    attacker,
    defender,
    note,
    note_action,
    note_team,
    run_both_clocks,
    run_clock,
    tenths,
)
from game.engine.state import Match, Restart, Stage
from game.engine.tables import EMPTY_SEAT, Shown, Tables
from game.engine.timeouts import allot_timeouts

OUTSIDE = 0.3  # the inbounder stands this far over the line
BESIDE_THE_BOARD = 2.2
TIPPED = 4.0  # how far a jump ball is tapped back


@compiled
def _resume(t: Tables, m: Match) -> None:
    m.stage = Stage.LIVE
    m.state = t.restarts.backcourt if in_backcourt(t, m) else t.restarts.frontcourt
    m.keeps_ball = False
    m.sides[0].may_substitute = m.sides[1].may_substitute = False


@compiled
def _throw_in_spot(t: Tables, m: Match) -> tuple[float, float]:
    court = t.rules.court
    baseline = -court.hoop_from_baseline - OUTSIDE
    flank = flank_of(m.ball_v if m.restart == Restart.SPOT else roll(m.dice) - 0.5)
    beside_board = flank * max(min(abs(m.ball_v), court.width / 2 - 1), BESIDE_THE_BOARD)
    if m.restart == Restart.BASELINE or m.ball_u > 2 * t.hoop_x - BESIDE_THE_BOARD:
        return 2 * t.hoop_x - baseline, beside_board
    if m.ball_u < BESIDE_THE_BOARD and abs(m.ball_v) < court.corner:
        return baseline, beside_board
    return m.ball_u, flank * (court.width / 2 + OUTSIDE)


@compiled
def throw_in(t: Tables, m: Match) -> None:
    hurry = min(m.sides[m.attack].seconds, 1.0) if m.clock_runs else 0.0
    fetching = tenths(t.timing.take_out * hurry * (0.8 + 0.4 * roll(m.dice)))
    throwing = tenths(t.timing.throw_in * hurry)
    if fetching + throwing >= m.clock:
        end_period(t, m)
        return
    m.ball_u, m.ball_v = _throw_in_spot(t, m)
    take_places(m, m.now if in_backcourt(t, m) else LONG_AGO)
    run_clock(m, fetching)
    pressed = m.sides[1 - m.attack].fouling
    receiver = pick_attacker(t, m, t.duties.safe_hands if pressed else t.duties.receiver, NOBODY)
    hand_to(m, pick_attacker(t, m, t.duties.inbounder, receiver), m.ball_u, m.ball_v)
    note_action(t, m, Shown.TAKE_OUT, NOBODY)
    flank = flank_of(m.ball_v)
    if m.ball_u > 2 * t.hoop_x:
        u, v = find_spot(t, m, t.catches.baseline, m.ball_u, m.ball_v, flank)
    elif in_backcourt(t, m):
        u, v = in_bounds(t, m, m.ball_u + 1, m.ball_v - TIPPED * flank)
    else:  # aimed a little up the court, so that he does not catch it on the inbounder's toes
        u, v = find_spot(t, m, t.catches.frontcourt, m.ball_u + TIPPED, m.ball_v / 2, flank)
    run_clock(m, throwing)
    catch(t, m, receiver, u, v, Shown.THROW_IN)
    _resume(t, m)


@compiled
def jump_ball(t: Tables, m: Match) -> None:
    """Between the best jumpers to start a period, or between the two who tied the ball up."""
    pick, opening = t.duties.jumper, m.restart == Restart.TIP_OFF
    ours = best_at(t, m, m.attack, pick) if opening else m.handler
    theirs = best_at(t, m, 1 - m.attack, pick) if opening else m.tied_with
    player, opponent = attacker(m, ours), defender(m, theirs)
    court = t.rules.court
    circle = court.free_throw_from_baseline - court.hoop_from_baseline
    at_centre = opening or m.ball_u > (circle + t.hoop_x) / 2
    m.ball_u, m.ball_v = t.hoop_x if at_centre else circle, 0.0
    reach, other_reach = t.players[player].picks[pick], t.players[opponent].picks[pick]
    won = roll(m.dice) * (reach + other_reach) < reach
    winner, loser = (player, opponent) if won else (opponent, player)
    event = note(t, m, Kind.JUMP_BALL, winner // SEATS, winner, loser)
    if opening:
        give_ball(t, m, winner // SEATS)
    elif won:
        m.shot_clock = max(
            m.shot_clock, min(t.rules.clock.held_ball_reset, t.rules.clock.shot_clock)
        )
        m.backcourt = 0.0
    else:
        note(t, m, Kind.TURNOVER, m.attack, player, NOBODY).detail = Detail.HELD_BALL
        change_possession(t, m)
    if opening and m.period == 1:
        m.arrow = 1 - m.attack
    collector = pick_attacker(t, m, t.duties.receiver, ours if won else theirs)
    event.value = attacker(m, collector)
    u, m.ball_u = m.ball_u + TIPPED, m.ball_u + 0.1  # the centre circle counts as the back court
    u, v = in_bounds(t, m, u, TIPPED * (roll(m.dice) - 0.5))
    run_both_clocks(m, tenths(min(t.timing.tip, m.clock / 2, m.shot_clock / 2)))
    hand_to(m, collector, u, v)
    _resume(t, m)


@compiled
def _first_ball(t: Tables, m: Match) -> None:
    rules = t.rules
    overtime = m.period > rules.clock.periods
    if m.period == 1 or (overtime and not rules.possession_arrow):
        give_ball(t, m, m.attack)
        m.ball_u, m.ball_v = t.hoop_x, 0.0
        dead_ball(m, Restart.TIP_OFF, m.period > 1)
    elif rules.possession_arrow:
        give_ball(t, m, m.arrow)
        m.arrow = 1 - m.arrow
        m.ball_u, m.ball_v = t.hoop_x + 0.1, 0.0
        dead_ball(m, Restart.SPOT, True)
    else:  # the tip's loser starts the periods in between, and its winner the last
        give_ball(t, m, 1 - m.arrow if m.period == rules.clock.periods > 2 else m.arrow)
        m.ball_u, m.ball_v = 2 * t.hoop_x, 0.0
        dead_ball(m, Restart.BASELINE, True)


@compiled
def start_period(t: Tables, m: Match) -> None:
    clock = t.rules.clock
    half_time = m.period == (clock.periods + 1) // 2
    rest(t, m, t.legs.half_time_rest if half_time else t.legs.break_rest)
    m.period += 1
    m.work = 0
    overtime = m.period > clock.periods
    m.clock = tenths(clock.overtime_seconds if overtime else clock.period_seconds)
    _first_ball(t, m)
    note_team(t, m, Kind.PERIOD_START, NOBODY)
    for side in range(2):
        team = m.sides[side]
        allot_timeouts(t, m, side)
        team.closing_fouls = 0
        if not (overtime and t.rules.fouls.overtime_carries_on):
            team.team_fouls = 0
        if m.period == 1:
            for slot in range(5):
                note_on(t, m, side, slot, team.orders.five[slot].player, EMPTY_SEAT)

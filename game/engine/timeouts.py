"""Who may call a timeout and when, and what it does."""

from game.engine.court import flank_of, in_backcourt
from game.engine.jit import compiled
from game.engine.legs import rest
from game.engine.log import AWAY, HOME, Detail, Kind
from game.engine.possession import whistle
from game.engine.scorer import is_closing, note_team
from game.engine.state import Match, Restart, Stage
from game.engine.tables import Phase, Tables

ADVANCED_TO = 6.9  # the throw-in mark, from the basket


@compiled
def _is_late(t: Tables, m: Match) -> bool:
    return m.period == t.rules.clock.periods and m.clock <= t.rules.timeouts.late_seconds


@compiled
def timeouts_left(t: Tables, m: Match, side: int) -> int:
    team = m.sides[side]
    if _is_late(t, m):
        return min(team.timeouts, t.rules.timeouts.late_limit - team.late_timeouts)
    return team.timeouts


@compiled
def may_call_timeout(t: Tables, m: Match, side: int) -> bool:
    if timeouts_left(t, m, side) <= 0:
        return False
    if m.stage == Stage.DEAD:
        open_to_both = m.sides[side].may_substitute and m.restart != Restart.TIP_OFF
        conceded = m.restart == Restart.BASELINE and side == m.attack
        return (open_to_both or conceded) and not m.sides[side].had_timeout
    state = t.states[m.state]
    in_control = side == m.attack and state.phase == Phase.HELD and not state.shooting
    return m.stage == Stage.LIVE and t.rules.timeouts.with_live_ball and in_control


@compiled
def may_advance(t: Tables, m: Match, side: int) -> bool:
    """Only a team that has just got the ball in its back court, late in the match."""
    fresh = in_backcourt(t, m) and m.backcourt == 0 and m.free_throws == 0
    return side == m.attack and fresh and is_closing(t, m)


@compiled
def _take_timeout(t: Tables, m: Match, side: int, detail: Detail) -> None:
    team = m.sides[side]
    if m.stage == Stage.LIVE:
        whistle(t, m)
    if timeouts_left(t, m, side) > 0:
        team.timeouts -= 1
        team.late_timeouts += _is_late(t, m)
    team.period_timeouts += 1
    team.had_timeout = True
    note_team(t, m, Kind.TIMEOUT, side).detail = detail
    if team.wants_timeout and team.advance and may_advance(t, m, side):
        m.restart, m.ball_u, m.ball_v = Restart.SPOT, ADVANCED_TO, flank_of(m.ball_v)
        if t.rules.timeouts.advance_caps_shot_clock:
            m.shot_clock = min(m.shot_clock, t.rules.clock.shot_clock_reset)
    for each in range(2):  # the other coach gets his break without paying for one
        m.sides[each].wants_timeout = False
        m.sides[each].may_substitute = True
    m.clock_runs = False
    m.run_points = 0
    m.news = True
    rest(t, m, t.legs.timeout_rest)


@compiled
def _owes_timeout(t: Tables, m: Match) -> bool:
    home, away = m.sides[HOME], m.sides[AWAY]
    stopped = m.stage == Stage.DEAD and home.may_substitute and away.may_substitute
    if not stopped or home.had_timeout or away.had_timeout or m.period > t.rules.clock.periods:
        return False
    return bool(m.clock <= t.mandatory_at[min(home.period_timeouts + away.period_timeouts, 4)])


@compiled
def grant_timeout(t: Tables, m: Match) -> bool:
    """Calls one that has been asked for or is mandatory, if the moment allows."""
    for side in range(2):
        if m.sides[side].wants_timeout and may_call_timeout(t, m, side):
            _take_timeout(t, m, side, Detail.NONE)
            return True
    if _owes_timeout(t, m):
        charged = AWAY if m.sides[HOME].period_timeouts > m.sides[AWAY].period_timeouts else HOME
        _take_timeout(t, m, charged, Detail.MANDATORY)
        return True
    return False


@compiled
def allot_timeouts(t: Tables, m: Match, side: int) -> None:
    """At the start of a period."""
    team, rules, periods = m.sides[side], t.rules.timeouts, t.rules.clock.periods
    team.period_timeouts = 0
    team.wants_timeout = False
    if m.period > periods:
        team.timeouts = rules.overtime
    elif m.period == (periods + 1) // 2 + 1:
        team.timeouts = rules.second_half + (team.timeouts if rules.carry_over else 0)
    if m.period == periods:
        team.timeouts = min(team.timeouts, rules.last_period_limit)

"""The engine's two doors: start a match, and take its next step."""

from game.engine.chance import Stream, bell, branch
from game.engine.jit import compiled
from game.engine.legs import start_fresh
from game.engine.line_ups import apply_orders, eligible_count, must_substitute
from game.engine.live_ball import play
from game.engine.log import NOBODY, Detail
from game.engine.matchups import refresh, settle_conditions
from game.engine.possession import end_match, end_period
from game.engine.restarts import jump_ball, start_period, throw_in
from game.engine.shots import free_throw
from game.engine.state import MOST_IN_A_PERIOD, Match, Restart, Stage
from game.engine.tables import CHANGING, Situation, Tables
from game.engine.timeouts import grant_timeout

FEWEST_PLAYERS = 2


@compiled
def draw_conditions(t: Tables, m: Match, seed: int) -> None:
    """Takes a seed for what is still to come, and with it the night's tempo and referees."""
    m.seed = seed
    m.dice.counter = branch(seed, Stream.CONDITIONS, 0)
    m.lasting[Situation.TEMPO - CHANGING] = bell(m.dice)
    m.lasting[Situation.WHISTLE - CHANGING] = bell(m.dice)
    settle_conditions(t, m)


@compiled
def begin(t: Tables, m: Match, seed: int) -> None:
    """`m` is blank but for each side's opening orders."""
    start_fresh(m)
    draw_conditions(t, m, seed)
    m.clock, m.shot_clock = t.rules.clock.period_seconds, t.rules.clock.shot_clock
    m.news = True
    for side in range(2):
        m.sides[side].timeouts = t.rules.timeouts.first_half


@compiled
def _take_orders(t: Tables, m: Match) -> None:
    for side in range(2):
        team = m.sides[side]
        substitute = (m.stage == Stage.DEAD and team.may_substitute) or m.period == 0
        if team.unread or (substitute and must_substitute(t, m, side)):
            apply_orders(t, m, side, substitute)
    if m.stale:
        refresh(t, m)


@compiled
def _restart(t: Tables, m: Match) -> None:
    for side in range(2):
        if m.sides[side].may_substitute and eligible_count(t, m, side) < FEWEST_PLAYERS:
            end_match(t, m, Detail.FORFEIT, side)
            return
    if m.free_throws + m.sides[0].technical_shots + m.sides[1].technical_shots > 0:
        m.stage = Stage.FREE_THROWS
    elif m.restart >= Restart.TIP_OFF:
        jump_ball(t, m)
    else:
        throw_in(t, m)


@compiled
def step(t: Tables, m: Match) -> None:
    """Leaves what happened in `m.events`."""
    m.event_count = 0
    m.outcome = NOBODY
    m.news = False
    asked = m.sides[0].wants_timeout or m.sides[1].wants_timeout
    if (asked or m.stage == Stage.DEAD) and grant_timeout(t, m):
        return
    if m.stage != Stage.LIVE or m.stale or m.sides[0].unread or m.sides[1].unread:
        _take_orders(t, m)
    if m.stage == Stage.BREAK:
        start_period(t, m)
    elif m.stage == Stage.FREE_THROWS:
        free_throw(t, m)
    elif m.stage == Stage.DEAD:
        _restart(t, m)
    elif m.work > MOST_IN_A_PERIOD:
        end_period(t, m)
    else:
        play(t, m)
    m.work += 1 + m.event_count

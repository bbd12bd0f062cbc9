"""The ball changes hands, play stops, a period ends."""

from game.engine.chance import Stream, branch
from game.engine.court import flank_of
from game.engine.jit import compiled
from game.engine.legs import tire
from game.engine.log import NOBODY, Detail, Kind
from game.engine.scorer import lead, note_team
from game.engine.state import MOST_OVERTIMES, Match, Restart, Stage
from game.engine.tables import Tables

LONG_AGO = -1000.0


@compiled
def forget_play(m: Match) -> None:
    """Whatever the attack had going is over."""
    m.passer = m.partner = m.partner_pick = NOBODY
    m.open = 0.0
    m.on_break = m.moving = False


@compiled
def take_places(m: Match, since: float) -> None:
    """The attackers set off for their spots from around the ball."""
    m.flank = flank_of(m.ball_v)
    for slot in range(5):
        m.spot[slot] = m.sides[m.attack].size_rank[slot]
        m.u[slot], m.v[slot], m.placed_at[slot] = m.ball_u, m.ball_v, since


@compiled
def give_ball(t: Tables, m: Match, side: int) -> None:
    if side != m.attack:
        m.ball_u, m.ball_v = 2 * t.hoop_x - m.ball_u, -m.ball_v
    m.attack = side
    m.shot_clock = t.rules.clock.shot_clock
    m.backcourt = 0.0
    m.news = True
    # Dice by possession keep two forecasts in step even after they have played one differently.
    m.dice.counter = branch(m.seed, Stream.POSSESSIONS, 2 * m.sides[side].attacks + side)
    forget_play(m)
    take_places(m, m.now)
    tire(t, m)


@compiled
def change_possession(t: Tables, m: Match) -> None:
    m.sides[m.attack].attacks += 1
    give_ball(t, m, 1 - m.attack)


@compiled
def dead_ball(m: Match, restart: Restart, substitutions: bool) -> None:
    m.stage, m.restart = Stage.DEAD, restart
    m.news = True
    m.clock_runs = False
    forget_play(m)
    for side in range(2):
        m.sides[side].may_substitute = substitutions
        m.sides[side].had_timeout = False


@compiled
def whistle(t: Tables, m: Match) -> None:
    """Play resumes with a throw-in for the attackers, after any free throws."""
    dead_ball(m, Restart.SPOT, True)
    tire(t, m)


@compiled
def end_match(t: Tables, m: Match, detail: Detail, side: int) -> None:
    note_team(t, m, Kind.PERIOD_END, side).detail = detail
    m.stage = Stage.OVER


@compiled
def end_period(t: Tables, m: Match) -> None:
    m.now += m.clock
    m.clock = 0.0
    m.free_throws = 0
    m.sides[m.attack].attacks += 1
    whistle(t, m)
    overtimes = m.period - t.rules.clock.periods
    if overtimes >= MOST_OVERTIMES or (overtimes >= 0 and lead(m, 0) != 0):
        end_match(t, m, Detail.FINAL, NOBODY)
    else:
        note_team(t, m, Kind.PERIOD_END, NOBODY)
        m.stage = Stage.BREAK

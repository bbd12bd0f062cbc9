"""What must be true of a match after every step. For tests, and for a match read from a file."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from game.engine.log import SEATS, Detail
from game.engine.state import Match, Stage
from game.engine.tables import EMPTY_SEAT, Phase, Tables
from game.mods.schema.tactics import MOST_LEADERS


def violations(t: Tables, m: Match) -> list[str]:
    checks = (*_clocks(t, m), *_ball(t, m), *_team(t, m, 0), *_team(t, m, 1), *_players(t, m))
    return [rule for rule, holds in checks if not holds]


def _clocks(t: Tables, m: Match) -> Iterator[tuple[str, Any]]:
    clock = t.rules.clock
    overtimes = max(m.period - clock.periods, 0)
    length = clock.overtime_seconds if overtimes else clock.period_seconds
    yield "the game clock is within its period", 0 <= m.clock <= length + 0.05
    yield "the shot clock is within its limit", 0 <= m.shot_clock <= clock.shot_clock + 0.05
    so_far = (m.period - overtimes) * clock.period_seconds + overtimes * clock.overtime_seconds
    yield (
        "the time played adds up",
        m.period == 0 or abs(so_far - m.clock - m.now) < 0.06 * m.period,
    )


def _ball(t: Tables, m: Match) -> Iterator[tuple[str, Any]]:
    if m.stage != Stage.LIVE:
        return
    court, state = t.rules.court, t.states[m.state]
    inside = abs(m.ball_u - t.hoop_x) <= court.length / 2 and abs(m.ball_v) <= court.width / 2
    yield "a live ball is in bounds", inside
    yield "the state is one of live play", state.count > 0 and state.phase != Phase.FREE_THROW
    holder = m.sides[m.attack].orders.five[m.handler].player
    yield "a player has the ball", holder % SEATS != EMPTY_SEAT
    yield "no free throw is owed", m.free_throws + sum(s.technical_shots for s in m.sides) == 0
    yield "each attacker has a spot of his own", sorted(m.spot) == list(range(5))


def _team(t: Tables, m: Match, side: int) -> Iterator[tuple[str, Any]]:
    team = m.sides[side]
    five: Any = team.orders.five
    players = [int(player) for player in five["player"] if player % SEATS != EMPTY_SEAT]
    dressed: Any = np.asarray(t.players)["dressed"]
    yield "the five are different", len(set(players)) == len(players)
    yield (
        "the five are dressed for this team",
        all(p // SEATS == side and dressed[p] for p in players),
    )
    yield "each opponent is marked once", sorted(five["marks"]) == list(range(5))
    yield "there are at most two leaders", five["leader"].sum() <= MOST_LEADERS
    yield "timeouts and fouls are not negative", min(team.timeouts, team.team_fouls) >= 0
    if m.stage in (Stage.LIVE, Stage.FREE_THROWS):
        ours = slice(side * SEATS, (side + 1) * SEATS)
        eligible = np.count_nonzero(dressed[ours] & (m.out[ours] == Detail.NONE))
        yield "nobody on court is hurt, ejected or fouled out", not m.out[players].any()
        yield "a team plays short only when it must", len(players) == min(eligible, 5)


def _players(t: Tables, m: Match) -> Iterator[tuple[str, Any]]:
    yield "energy is from 0 to 1", ((m.energy >= 0) & (m.energy <= 1)).all()
    yield "nobody has played longer than the match", (m.played <= m.now + 0.5).all()
    over = (m.fouls >= t.rules.fouls.foul_out) & (m.out == Detail.NONE)
    yield "too many fouls put a player out", t.rules.fouls.fouled_out_may_stay or not over.any()

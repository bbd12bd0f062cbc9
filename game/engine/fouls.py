"""Fouls: who is charged, who has to leave, and what the other team gets."""

from game.engine.court import in_backcourt
from game.engine.jit import compiled
from game.engine.line_ups import eligible_count
from game.engine.log import NOBODY, SEATS, Detail, Entry, Kind
from game.engine.odds import best_at
from game.engine.possession import whistle
from game.engine.scorer import attacker, note
from game.engine.state import Match
from game.engine.tables import Tables

PENALTY_SHOTS = 2


@compiled
def in_penalty(t: Tables, m: Match, side: int) -> bool:
    """Whether the team's next common foul gives free throws."""
    rules, team = t.rules.fouls, m.sides[side]
    limit = rules.overtime_limit if m.period > t.rules.clock.periods else rules.team_limit
    return team.team_fouls >= limit or team.closing_fouls >= rules.closing_limit


@compiled
def award_technical(t: Tables, m: Match, offender: int) -> None:
    """One shot for the other team; possession does not change."""
    side = offender // SEATS
    event = note(t, m, Kind.FOUL, side, offender, NOBODY)
    event.detail, event.value = Detail.TECHNICAL, 1
    m.sides[1 - side].technical_shots += 1


@compiled
def _count_foul(t: Tables, m: Match, fouler: int, team_foul: bool) -> None:
    side = fouler // SEATS
    m.fouls[fouler] += 1
    m.sides[side].team_fouls += team_foul
    m.sides[side].closing_fouls += team_foul and m.clock <= t.rules.clock.closing_seconds
    if m.fouls[fouler] >= t.rules.fouls.foul_out and m.out[fouler] == Detail.NONE:
        if t.rules.fouls.fouled_out_may_stay and eligible_count(t, m, side) <= 5:
            award_technical(t, m, fouler)
        else:
            m.out[fouler] = Detail.FOULED_OUT


@compiled
def charge(t: Tables, m: Match, fouler: int, victim: int, detail: int, shots: int) -> Entry:
    event = note(t, m, Kind.FOUL, fouler // SEATS, fouler, victim)
    event.detail, event.value = detail, shots
    if detail == Detail.FLAGRANT:
        m.flagrants[fouler] += 1
        if m.flagrants[fouler] >= t.rules.fouls.flagrants_to_eject:
            m.out[fouler] = Detail.EJECTED
    _count_foul(t, m, fouler, detail != Detail.OFFENSIVE or t.rules.fouls.offensive_is_team_foul)
    return event


@compiled
def technical_foul(t: Tables, m: Match, offender: int) -> None:
    award_technical(t, m, offender)
    m.technicals[offender] += 1
    if m.technicals[offender] >= t.rules.fouls.technicals_to_eject:
        m.out[offender] = Detail.EJECTED
    if t.rules.fouls.technicals_count:
        _count_foul(t, m, offender, True)
    whistle(t, m)


@compiled
def top_up_shot_clock(t: Tables, m: Match) -> None:
    clock = t.rules.clock
    least = clock.shot_clock if in_backcourt(t, m) else clock.shot_clock_reset
    m.shot_clock = min(max(m.shot_clock, least), clock.shot_clock)
    m.backcourt = 0.0


@compiled
def defensive_foul(
    t: Tables, m: Match, fouler: int, victim: int, detail: int, shots: int, keeps_ball: bool
) -> Entry:
    """The attacker in slot `victim` takes any shots."""
    event = charge(t, m, fouler, attacker(m, victim), detail, shots)
    m.handler, m.free_throws, m.keeps_ball = victim, shots, keeps_ball
    top_up_shot_clock(t, m)
    whistle(t, m)
    return event


@compiled
def common_foul(t: Tables, m: Match, fouler: int, victim: int, detail: int) -> None:
    shots = PENALTY_SHOTS if in_penalty(t, m, 1 - m.attack) else 0
    defensive_foul(t, m, fouler, victim, detail, shots, False)


@compiled
def cynical_foul(
    t: Tables, m: Match, fouler: int, victim: int, shots: int, any_shooter: bool
) -> None:
    """A deliberate foul that the rule book punishes with shots and the ball, if it does."""
    m.sides[1 - m.attack].deliberate_fouls += 1
    if shots == 0:
        common_foul(t, m, fouler, victim, Detail.INTENTIONAL)
        return
    defensive_foul(t, m, fouler, victim, Detail.INTENTIONAL, shots, True)
    if any_shooter:
        m.handler = best_at(t, m, m.attack, t.duties.free_throw_shooter)

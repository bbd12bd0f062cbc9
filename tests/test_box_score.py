"""The statistics, on a short match written out by hand."""

from types import SimpleNamespace

import pytest

from game.engine.log import NOBODY, SEATS, Changed, Detail, Entry, Kind
from game.match import analysis
from game.match.box import Zone
from game.match.stats import Line, box_score, seconds_played

RIM, ELBOW, CORNER, TOP = (12.5, 0.3), (8.6, 3.0), (12.5, 6.9), (4.5, 0.0)


def row(seconds, kind, player=NOBODY, other=NOBODY, at=(0, 0), **more):
    side = more.pop("side", player // SEATS)
    sign = 1 if side == 0 else -1
    place = {"x": sign * at[0], "y": sign * at[1]}
    who = {"side": side, "player": player, "other": other}
    return {"kind": kind, "period": 1, "clock": 7200 - 10 * seconds} | who | place | more


PLAY = [
    row(0, Kind.PERIOD_START),
    *(row(0, Kind.ON, player) for player in (0, 1, 2, 3, 4, 16, 17, 18, 19, 20)),
    row(0, Kind.JUMP_BALL, 4, 20),
    row(5, Kind.PASS, 0, 1),
    row(10, Kind.SHOT, 1, 0, CORNER, value=3, made=1),  # 3-0
    row(20, Kind.SHOT, 16, 4, RIM, value=2),
    row(21, Kind.REBOUND, 20, detail=Detail.OFFENSIVE),
    row(22, Kind.SHOT, 20, at=RIM, value=2, made=1),  # 3-2
    row(22, Kind.FOUL, 4, 20, detail=Detail.SHOOTING, value=1),
    row(22, Kind.FREE_THROW, 20, made=1),  # 3-3
    row(22, Kind.OFF, 4),
    row(22, Kind.ON, 5, 4),
    row(22, Kind.ORDERS, side=0, value=1 << Changed.DEFENCE),
    row(30, Kind.TURNOVER, 0, 17, detail=Detail.BAD_PASS),
    row(33, Kind.SHOT, 17, at=RIM, value=2, made=1, on_break=1),  # 3-5
    row(40, Kind.SHOT, 5, at=ELBOW, value=2),
    row(41, Kind.REBOUND, side=1, detail=Detail.DEFENSIVE),
    row(41, Kind.FOUL, 16, detail=Detail.TECHNICAL, value=1),
    row(41, Kind.FREE_THROW, 1, made=1, detail=Detail.TECHNICAL),  # 4-5
    row(65, Kind.TURNOVER, side=1, detail=Detail.SHOT_CLOCK),
    row(70, Kind.SHOT, 5, at=TOP, value=3, made=1),  # 7-5
]


def script_of(rows, config):
    log, events, score = Entry.array(len(rows)), [], [0, 0]
    for entry, fields in zip(log, rows, strict=True):
        for name, value in fields.items():
            entry[name] = value
        if entry.made:
            score[entry.side] += max(1, int(entry.value))
        plain = dict(zip(log.dtype.names, entry.tolist(), strict=True))
        events.append(SimpleNamespace(**plain | {"clock": entry.clock / 10, "score": tuple(score)}))
    players = dict.fromkeys([*range(7), *range(16, 23)])
    sheet = SimpleNamespace(rules=config.rules["nba"], players=players)
    return SimpleNamespace(log=log, events=events, sheet=sheet)


@pytest.fixture
def script(config):
    return script_of(PLAY, config)


def test_player_lines(script):
    lines = box_score(script).players
    assert (lines[1].pts, lines[1].fg3m, lines[1].ftm) == (4, 1, 1)
    assert (lines[0].ast, lines[0].tov, lines[17].stl) == (1, 1, 1)
    assert (lines[4].blk, lines[4].pf, lines[4].seconds, lines[4].plus_minus) == (1, 1, 22, 0)
    assert (lines[5].starter, lines[5].seconds, lines[5].plus_minus) == (False, 48, 2)
    assert (lines[16].pf, lines[16].technicals, lines[16].shots_blocked) == (0, 1, 1)
    assert (lines[20].orb, lines[20].fouls_drawn, lines[6].played) == (1, 1, False)


def test_team_lines(script):
    score = box_score(script)
    home, away = score.teams
    assert (home.pts, away.pts, home.possessions, away.possessions) == (7, 5, 4, 3)
    assert (away.paint_pts, away.second_chance_pts, away.break_pts) == (4, 3, 2)
    assert (home.turnover_pts, away.turnover_pts, home.bench_pts) == (3, 2, 3)
    assert (away.team_drb, away.drb, away.team_tov, away.tov) == (1, 0, 1, 0)
    assert (score.lead_changes, score.ties, home.largest_lead, away.best_run) == (2, 1, 3, 5)
    assert (home.seconds, home.plus_minus, home.substitutions) == (350, 10, 1)
    assert home.zones[Zone.CORNER_3] == home.zones[Zone.ABOVE_BREAK_3] == (1, 1)
    assert home.zones[Zone.MID_RANGE] == (0, 1)


def test_rates(script):
    score = box_score(script)
    assert score.offensive_rating(0) == score.defensive_rating(1) == 175
    assert score.pace == pytest.approx(3.5 * 2880 / 70)
    assert score.usage(5) == pytest.approx(2 / 4.44 * 70 / 48)
    factors = score.four_factors(1)
    assert list(vars(factors).values()) == pytest.approx([2 / 3, 1 / 4.44, 1, 1 / 3])
    assert score.player_of_the_match == 1


def test_formulas():
    line = Line(30, 10, 20, 4, 9, 6, 8, 2, 7, 5, 1, 2, 3, 4, 6, 1, 0, 0, 2100)
    assert (line.efg_pct, line.pir) == (0.6, 33)
    assert line.ts_pct == pytest.approx(0.6378, abs=1e-4)
    assert line.game_score == pytest.approx(24.0)
    assert Line(*[0] * 19).ts_pct == 0


def test_minutes_run_on_between_events(script):
    score = box_score(script, reached=14, clock=705)
    assert (score.teams[0].pts, score.players[0].seconds, score.players[5].seconds) == (3, 15, 0)
    assert box_score(script, reached=0, clock=720).seconds == 0


def test_a_last_gasp_is_a_possession_only_if_it_scores(config):
    for made in (0, 1):
        heave = row(719, Kind.SHOT, 16, at=(-3, 0), value=3, made=made)
        away = box_score(script_of([*PLAY, heave], config)).teams[1]
        assert (away.possessions, away.zones[Zone.BACKCOURT]) == (3 + made, (made, 1))


def test_time_counts_overtime(config):
    assert seconds_played(config.rules["fiba"].clock, 6, 100) == 2400 + 500


def test_flow_line_ups_and_changes(script):
    assert analysis.score_flow(script)[-3:] == [(33, -2), (41, -1), (70, 2)]
    first, second = analysis.Spell(22, 3, 3, 1, 1), analysis.Spell(48, 4, 2, 3, 2)
    assert analysis.line_ups(script, 0) == {(0, 1, 2, 3, 5): second, (0, 1, 2, 3, 4): first}
    (change,) = analysis.tactical_changes(script, 0)
    assert (change.changed, change.before, change.after) == ((Changed.DEFENCE,), first, second)


def test_a_run_survives_one_answer(config):
    scorers = [16, 16, 0, 0, 16, 0, 0, 0, 16]
    shots = [row(80 + i, Kind.SHOT, n, at=RIM, value=2, made=1) for i, n in enumerate(scorers)]
    script = script_of(PLAY + shots, config)
    run = analysis.Run(0, 10, 2, len(PLAY) + 2, len(PLAY) + 7)
    assert analysis.runs(script) == [run]
    assert analysis.current_run(script, len(script.log) - 1) == run
    assert analysis.current_run(script) is None

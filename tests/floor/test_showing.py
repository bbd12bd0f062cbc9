"""The picture agrees with the events, from any moment and under any command."""

import csv
from dataclasses import replace
from itertools import pairwise
from math import cos, dist, sin

import numpy as np
import pytest

from game.engine.log import Detail, Kind
from game.floor.showing import Showing
from tests.floor.audit import Audit, watch


def faults(live, frames):
    audit = Audit().read(live, frames)
    assert audit.checked["pass"] > 3
    return {what: found[:3] for what, found in audit.faults.items() if found}


def play_until(showing, wanted):
    while not wanted(showing.tick()):
        assert showing.frame.t < 900


@pytest.fixture(scope="module")
def finished(new_match):
    live = new_match(2)
    live.finish()
    return live


@pytest.fixture(scope="module")
def frames(finished, config):
    return list(watch(finished, config, 300))


def test_players_are_where_the_events_need_them(finished, frames):
    assert not faults(finished, frames)


def test_the_audit_notices_a_picture_that_is_wrong(finished, frames):
    def astray(frame):
        return replace(frame, players=tuple(replace(f, y=f.y + 1.6) for f in frame.players))

    found = faults(finished, map(astray, frames[:2000]))
    assert {"shot", "pass", "player out of bounds"} <= set(found)


@pytest.mark.parametrize("league", ["usa-league", "european-league"])
def test_random_orders_and_timeouts_make_nothing_jump(new_match, config, league):
    live = new_match(3, league)
    assert not faults(live, watch(live, config, 180, meddle=True))
    assert live.revision > 3


def test_five_centres_can_play(new_match, config, world):
    league = world.league("usa-league")
    centres = [player for team in league.teams for player in team.players if player.position == "C"]
    teams = tuple(
        replace(team, players=tuple(centres[n * 8 : n * 8 + 8]))
        for n, team in enumerate(league.teams[:2])
    )
    live = new_match(teams=teams)
    assert not faults(live, watch(live, config, 100))


def test_movement_is_like_real_tracking(frames):
    """The bounds are those of NBA tracking, with room for so short a sample."""
    sampled = frames[::5]
    places = np.array([[(f.x, f.y) for f in frame.players] for frame in sampled])
    running = np.diff([frame.clock for frame in sampled]) < -0.1
    speeds = np.linalg.norm(np.diff(places, axis=0), axis=2)[running] / 0.2
    pushes = np.linalg.norm(np.diff(places, 2, axis=0), axis=2)[running[1:]] / 0.04
    assert 1.6 < speeds.mean() < 2.2
    assert 0.09 < (speeds < 0.5).mean() < 0.18
    assert 4.7 < np.percentile(speeds, 99) < 6.6
    assert 1.15 < np.median(pushes) < 1.8


def test_a_planted_foot_does_not_slide_and_nobody_spins(frames):
    def feet(figure):
        c, s = cos(figure.facing), sin(figure.facing)
        return [(figure.x + a * c - b * s, figure.y + a * s + b * c) for a, b in figure.feet]

    walking = planted = 0
    for before, after in pairwise(frames[:2500]):
        for was, now in zip(before.players, after.players, strict=True):
            if was.player == now.player:
                assert cos(now.facing - was.facing) > 0.9
                assert max(dist(foot, (0, 0)) for foot in now.feet) < 1.0
                if not now.z and 0.02 < dist((was.x, was.y), (now.x, now.y)) < 0.06:
                    walking += 1
                    planted += min(map(dist, feet(was), feet(now))) < 1e-6
    assert planted > 0.97 * walking > 1000


def test_watching_changes_no_event_and_repeats_exactly(new_match, finished, frames, config):
    live = new_match(2)
    assert list(watch(live, config, 41))[:1000] == frames[:1000]
    live.finish()
    assert np.array_equal(live.log, finished.log)


def test_seek_opens_on_the_event_and_plays_on(finished, config):
    showing, events = Showing(finished, config), finished.events
    firsts = {(event.kind, event.detail): at for at, event in enumerate(events)}
    for index in (*firsts.values(), len(events), 0):
        showing.seek(index)
        assert showing.frame.reached == showing.begun == index
        if 0 < index < len(events) and events[index - 1].period == events[index].period:
            assert events[index].clock - 0.1 < showing.frame.clock < events[index - 1].clock + 0.7
    assert not faults(finished, watch(finished, config, 60, start=len(events) // 2))


def test_the_match_ends(finished, config):
    *earlier, last = watch(finished, config, start=len(finished.events) - 12)
    assert (last.reached, last.clock) == (len(finished.events), 0)
    assert [frame.clock for frame in (*earlier, last) if "buzzer" in frame.cues] == [0]


def test_a_timeout_counts_from_the_moment_on_screen(new_match, config):
    live = new_match()
    showing = Showing(live, config)
    play_until(showing, lambda frame: frame.play and frame.holder is not None)
    called = showing.frame
    assert showing.begun <= called.reached + 1
    live.call_timeout(called.attack, showing.begun)
    showing.replan()
    play_until(showing, lambda frame: live.events[frame.reached - 1].kind is Kind.TIMEOUT)
    stopped = showing.frame
    assert stopped.reached == showing.begun <= called.reached + 2
    for _ in range(250):
        huddled = showing.idle()
    assert (huddled.reached, huddled.clock) == (stopped.reached, stopped.clock)
    assert all(figure.y < -5 for figure in huddled.players)


def test_a_substitute_walks_on_from_the_bench(finished, config):
    index = next(at for at, e in enumerate(finished.events) if e.kind is Kind.ON and at > 20)
    event = finished.events[index]
    shown = list(watch(finished, config, 45, start=index - 10))
    assert event.player in [figure.player for figure in shown[0].others]
    assert event.player in [figure.player for figure in shown[-1].players]
    assert not faults(finished, shown)


def test_a_free_throw_is_lined_up(finished, config):
    index = next(
        at
        for at, event in enumerate(finished.events)
        if event.kind is Kind.FREE_THROW and event.value and event.detail is Detail.NONE
    )
    showing = Showing(finished, config)
    showing.seek(index - 2)
    play_until(showing, lambda frame: frame.reached > index)
    lane = [f.player // 16 for f in showing.frame.players if abs(f.x) > 9 and 2.4 < abs(f.y) < 3.3]
    side = finished.events[index].side
    assert (lane.count(side), lane.count(1 - side)) == (2, 3)


def test_the_inspector_and_the_trace(finished, config, tmp_path):
    showing = Showing(finished, config)
    play_until(showing, lambda frame: frame.t > 30 and frame.play and frame.holder is not None)
    showing.tick()
    seen = showing.inspect()
    assert [insight.player for insight in seen.players] == [f.player for f in showing.frame.players]
    assert all(insight.task and insight.state for insight in seen.players)
    assert any("pass" in insight.messages for insight in seen.players)
    showing.write_trace(tmp_path / "trace.csv")
    with (tmp_path / "trace.csv").open(encoding="utf-8") as file:
        assert {row["kind"] for row in csv.DictReader(file)} == {"task", "state", "message"}


def test_track_writes_the_match_that_sim_plays(sideline, make_mod, tmp_path):
    short = make_mod({"rules/nba.yaml": "clock: {periods: 2, period_seconds: 40}"})
    match = ("--seed", 4, "--mod", short, "--home-coach", "balanced", "--away-coach", "balanced")
    assert sideline("track", *match, "--out", tmp_path / "track").status == 0
    assert sideline("sim", *match, "--events", "--out", tmp_path / "sim").status == 0
    for name in ("teams.csv", "players.csv", "events.csv"):
        assert (tmp_path / "track" / name).read_bytes() == (tmp_path / "sim" / name).read_bytes()
    rows, events = (
        list(csv.DictReader((tmp_path / "track" / name).read_text("utf-8").splitlines()))
        for name in ("tracking.csv", "events.csv")
    )
    assert rows[-1]["seq"] == events[-1]["seq"]
    assert float(rows[25]["t"]) - float(rows[0]["t"]) == pytest.approx(1)
    for event in (event for event in events if event["kind"] == "pass"):
        row = next(row for row in rows if int(row["seq"]) >= int(event["seq"]))
        assert row["holder"] == event["other"]
        assert event["other"] in [row[f"{team}{n}_id"] for team in "ha" for n in range(1, 6)]

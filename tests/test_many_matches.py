"""What must hold over a run of ordinary matches, and the bench signature."""

import hashlib

import numpy as np
import pytest

from game.engine.log import SEATS, TICKS, Entry, Kind
from game.match.bulk import play_many
from game.match.pairings import pairings
from game.match.sheet import Fixture
from game.match.stats import seconds_played
from game.mods.schema.states import outcome_keys

# A commit keeps this, or says in its message why play has changed.
SIGNATURE = "fae7b76677066900"
MATCHES = 450


@pytest.fixture(scope="module", params=["usa-league", "european-league"])
def league(request, world):
    return world.league(request.param)


@pytest.fixture(scope="module")
def boxes(config, league):
    fixtures = [Fixture(league, teams, ("balanced", "balanced")) for teams in pairings(league, 1)]
    return np.concatenate([batch.boxes for batch in play_many(config, fixtures, 1, MATCHES)])


def test_the_box_score_adds_up(config, league, boxes):
    lines, points = boxes["players"].reshape(-1, 2, SEATS), boxes["teams"]["pts"]
    total = {name: lines[name].sum(axis=2) for name in lines.dtype.names}
    clock = config.rules[league.rules].clock
    lengths = np.array([seconds_played(clock, periods, 0) for periods in boxes["periods"].tolist()])
    assert (total["ticks"] == 5 * TICKS * lengths[:, None]).all()
    assert (points == 2 * total["fgm"] + total["fg3m"] + total["ftm"]).all()
    assert (total["plus_minus"] == 5 * (points - points[:, ::-1])).all()
    assert (total["starter"] == 5).all() and (points[:, 0] != points[:, 1]).all()
    assert (np.ptp(boxes["teams"]["possessions"], axis=1) <= 2 * boxes["periods"]).all()


def test_the_rule_book_sets_the_squad_and_defensive_three_seconds(config, league):
    fixture = Fixture(league, league.teams[:2], ("pack_the_paint", "pack_the_paint"))
    (batch,) = play_many(config, [fixture], 1, 100)
    called = batch.visits[outcome_keys(config.states).index("incident.camps_in_the_lane")]
    dressed = {"nba": 30, "fiba": 24}[league.rules]
    assert (called > 0, len(batch.sheets[0].players)) == (league.rules == "nba", dressed)


def test_a_shot_counts_by_the_rule_books_line(config, league):
    length, arc, corner = {"nba": (28.65, 7.24, 6.71), "fiba": (28, 6.75, 6.6)}[league.rules]
    court = config.rules[league.rules].court
    fixture = Fixture(league, league.teams[:2], ("balanced", "balanced"))
    log = np.concatenate(next(play_many(config, [fixture], 1, 20, keep_events=True)).logs)
    shots = log[log["kind"] == Kind.SHOT]
    toward = np.where((shots["side"] == 0) == (shots["period"] <= 2), 1, -1)
    along = length / 2 - court.hoop_from_baseline - toward * shots["x"]
    beyond = (np.hypot(along, shots["y"]) > arc) | (abs(shots["y"]) > corner)
    assert (shots["value"] == 2 + beyond).all()
    assert (abs(shots["x"]) < length / 2).all() and (abs(shots["y"]) < court.width / 2).all()


def test_the_spread_of_scores_is_lifelike(config, league, boxes):
    """The ranges are widened by the luck of so few matches."""
    ranges = next(s.ranges for s in config.real.values() if s.style == league.style)
    points = boxes["teams"]["pts"].astype(int)
    for name, values in (("pts_sd", points), ("margin_sd", points[:, 0] - points[:, 1])):
        luck = 3 * values.std() / np.sqrt(2 * MATCHES)
        assert ranges[name][0] - luck < values.std() < ranges[name][1] + luck


def test_bench_signature(config, world):
    digest = hashlib.sha256()
    for league in map(world.league, ("usa-league", "european-league")):
        fixture = Fixture(league, league.teams[:2], (20, "balanced"))
        for batch in play_many(config, [fixture], 1, 10, keep_events=True):
            log = np.concatenate(batch.logs)
            for name in Entry.LAYOUT.names:  # places to the decimetre: machines round differently
                scale = 10 if name in "xy" else 1
                digest.update(np.rint(log[name] * scale).astype("<i4").tobytes())
    assert digest.hexdigest()[:16] == SIGNATURE

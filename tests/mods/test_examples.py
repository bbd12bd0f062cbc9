"""Each example does what it says, in played matches."""

from collections import Counter
from itertools import pairwise
from statistics import fmean

import pytest

from game.api import Game, Kind
from game.lab.figures import estimates, headline_errors
from game.lab.sample import measure
from game.match.pairings import named_fixtures
from game.mods.layers import read_layer
from game.mods.library import conflicts, installed
from game.mods.load import load_config
from game.mods.schema.states import outcome_keys

BALANCED = ("balanced", "balanced")


def played(game, coaches=BALANCED, matches=60):
    """The league's figures, and how often each outcome came up in a match."""
    fixtures = named_fixtures(game.world, 1, teams=("boston", "denver"), coaches=coaches)
    sample = measure(game.config, fixtures, 1, matches)
    figures = {name: estimate.value for name, estimate in estimates(sample).items()}
    return figures, dict(
        zip(outcome_keys(game.config.states), sample.visits / matches, strict=True)
    )


@pytest.fixture(scope="module")
def usual():
    return played(Game())[0]


def test_all_the_examples_work_together():
    layers = [read_layer(path) for path in installed().values()]
    assert all(layer.about for layer in layers)
    assert conflicts(layers) == []
    load_config([layer.path for layer in layers])


def test_a_weight_of_0_all_but_removes_threes(make_mod, usual):
    mod = make_mod({"states.yaml": "pick_score_attempt: {outcomes: {three: {weight: 0}}}"})
    assert played(Game([mod]))[0]["fg3a"] < 0.05 * usual["fg3a"]


def test_alley_oop():
    game = Game(["alley-oop"])
    visits = played(game)[1]
    assert 2 < visits["alley_oop.slam"] < 8
    assert visits["alley_oop.slam"] > 2 * visits["alley_oop.off_the_rim"]
    plays = [e for e in game.match(seed=1) if e.kind in (Kind.PASS, Kind.SHOT)]
    after_lobs = Counter(b.shown for a, b in pairwise(plays) if a.shown == "lob")
    assert after_lobs.most_common(1)[0][0] == "dunk"


@pytest.mark.parametrize("league", ["usa-league", "european-league"])
def test_four_point_line(league):
    game = Game(["four-point-line"])
    match = game.match(seed=3, league=league).play()
    hoop = game.config.rules[game.world.league(league).rules].court.hoop_x
    shots = [e for e in match.events if e.kind == Kind.SHOT and e.shown != "heave"]
    fours = [shot for shot in shots if shot.value == 4]
    assert len(fours) >= 3
    assert fours == [shot for shot in shots if abs(complex(abs(shot.x) - hoop, shot.y)) > 8.8]
    assert match.score == tuple(team.pts for team in match.box_score().teams)


def test_a_new_defence_trades_steals_for_threes(usual):
    figures = played(Game(["one-three-one"]), ("trap_the_wings", "trap_the_wings"))[0]
    assert figures["stl"] > 1.2 * usual["stl"]
    assert figures["fg3_pct"] > usual["fg3_pct"]


def test_the_genetic_coach_takes_up_a_new_defence(make_mod):
    better = "defence: {zone_1_3_1: {defence: {'*.intercepted': 4}}}"
    match = Game(["one-three-one", make_mod({"tactics.yaml": better})]).match(seed=1, home_coach=20)
    defences = Counter(event.view.teams[0].orders.defence for event in match)
    assert defences.most_common(1)[0][0] == "zone_1_3_1"


def test_arcade(usual):
    figures, visits = played(Game(["arcade"]))
    assert figures["pts"] > 1.4 * usual["pts"] / 4
    assert figures["pf"] < usual["pf"] / 4
    assert visits["lay_up.dunk"] > 3 * visits["lay_up.make"]


def test_the_2004_05_nba():
    game = Game(["nba-2004-05"])
    ours = {name: estimate.value for name, estimate in game.measure(300, seed=2).items()}
    errors = headline_errors(ours, game.config.real["nba_2004_05"].figures)
    assert len(errors) == 14
    assert fmean(errors.values()) < 0.02

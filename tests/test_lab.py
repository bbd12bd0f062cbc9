from statistics import fmean, stdev

import numpy as np
import pytest

from game.lab.figures import estimates, figures
from game.lab.labels import labels
from game.lab.sample import measure
from game.match.bulk import play_many
from game.match.sheet import Fixture
from game.mods.load import load_config
from game.mods.schema.states import matching, outcome_keys

MATCH = ("--home", "madrid", "--away", "athens", "--seed", 1,
         "--home-coach", "balanced", "--away-coach", "balanced")  # fmt: skip
QUICK_FIT = {
    "lab.yaml": "{probes: [40], quick_rounds: [50, 100, 200, 500], rounds: [], check: 100}"
}


@pytest.fixture(scope="module")
def fixtures(world):
    teams = world.team("madrid"), world.team("athens")
    return [Fixture(world.league("european-league"), teams, ("balanced", "balanced"))]


def row(out, name):
    """The cells after a figure's name."""
    cells = next(line.split() for line in out.splitlines() if name in line.split())
    return cells[cells.index(name) + 1 :]


def test_figures_and_errors_agree_with_the_matches_one_by_one(config, fixtures):
    points = np.concatenate([b.boxes["teams"]["pts"] for b in play_many(config, fixtures, 5, 400)])
    home, away = points.T.astype(float)
    found = estimates(measure(config, fixtures, 5, 400))
    assert found.keys() == labels().keys()
    assert found["pts"].value == pytest.approx(points.mean())
    assert found["pts_sd"].value == pytest.approx(points.std())
    assert found["margin_sd"].value == pytest.approx((home - away).std())
    assert found["score_correlation"].value == pytest.approx(np.corrcoef(home, away)[0, 1])
    assert found["margin_4_to_6"].value == pytest.approx(
        np.isin(abs(home - away), (4, 5, 6)).mean()
    )
    assert found["home_margin"].error == pytest.approx(stdev(home - away) / 20, rel=0.3)


def test_the_lab_sets_the_league_beside_the_real_one(sideline):
    run = sideline("lab", "--matches", 40, *MATCH)
    assert row(run.out, "pts")[2] == "81.6" and "EuroLeague 2023-24" in run.out


def test_the_lab_marks_an_effect_and_not_noise(sideline, make_mod):
    def compare(weight):
        mod = make_mod({"states.yaml": f"free_throw: {{outcomes: {{make: {{weight: {weight}}}}}}}"})
        return sideline("lab", "--mod", mod, "--matches", 150, *MATCH).out

    out = compare(20)
    assert row(out, "ft_pct")[-1] == "*" and row(out, "blk")[-1] != "*"
    usual = load_config().states["free_throw"].outcomes["make"].weight
    assert "No change stands out" in compare(usual * 1.01)


def test_every_knob_has_something_to_turn(config):
    keys = outcome_keys(config.states)
    assert all(matching(p, keys) for knob in config.lab.knobs.values() for p in knob.weights)


def test_a_fit_writes_a_mod_that_reaches_the_targets(sideline, make_mod, tmp_path, fixtures):
    wanted = {"pts": 70, "fg3a": 14, "fta": 24, "ft_pct": 0.68, "orb": 12}
    (tmp_path / "t.yaml").write_text(str(wanted))
    options = ("--mod", make_mod(QUICK_FIT), *MATCH)
    run = sideline("lab", "--fit", tmp_path / "t.yaml", "--out", tmp_path / "mod", *options)
    assert run.status == 0 and "can't be reached" not in run.out
    reached = figures(measure(load_config([tmp_path / "mod"]), fixtures, 99, 400).sums())
    assert fmean(abs(reached[name] / wanted[name] - 1) for name in wanted) < 0.03


def test_a_fit_says_what_is_out_of_reach(sideline, make_mod, tmp_path):
    (tmp_path / "t.yaml").write_text("{ast: 200, ft_pct: 0.6, ties: 3}")
    options = ("--mod", make_mod(QUICK_FIT), *MATCH)
    out = sideline("lab", "--fit", tmp_path / "t.yaml", "--out", tmp_path / "mod", *options).out
    assert "together with the others: ast." in out
    assert row(out, "ties")[-3:] == ["not", "aimed", "at"]

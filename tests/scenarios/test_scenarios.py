from functools import cache
from pathlib import Path

import pytest
import yaml
from stage import Scene

from game.match.live import Setup
from game.match.sheet import Fixture

LEAGUES = {"nba": "usa-league", "fiba": "european-league"}
SCENARIOS = [
    pytest.param(rules, scenario, id=f"{path.stem}: {name} ({rules})")
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for name, scenario in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items()
    for rules in scenario.get("rules", LEAGUES)
]


@pytest.fixture(scope="module")
def setups(config, world):
    @cache
    def setup(rules, coach):
        league = world.league(LEAGUES[rules])
        return Setup(config, Fixture(league, league.teams[:2], (coach, coach)), 0, ((), ()))

    return setup


@pytest.mark.parametrize(("rules", "scenario"), SCENARIOS)
def test_scenario(setups, rules, scenario):
    coached, needed = scenario.get("coached", False), scenario.get("usually", 1)
    runs, failures = 20 if needed < 1 else 4 if coached else 2, []
    for seed in range(runs):
        scene = Scene(setups(rules, 20 if coached and seed % 2 else "balanced"), seed, coached)
        try:
            for line in scenario["play"]:
                scene.act(line)
        except AssertionError as failure:
            failures.append(f"seed {seed}: {failure}")
    assert runs - len(failures) >= needed * runs, f"{len(failures)} of {runs}. {failures[0]}"

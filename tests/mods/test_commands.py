"""The command frame, the match options and `sideline mod`."""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import jsonschema
import pytest
import yaml

from game.cli.match_options import MatchOptions
from game.mods.editor import schema_for
from game.mods.layers import shipped_files
from game.mods.load import load_config
from game.mods.paths import shipped
from game.mods.problems import BadInputError

MORE_THREES = "pick_score_attempt:\n  outcomes:\n    three: {weight: 100}\n"


def test_help_imports_nothing_heavy():
    script = (
        "import sys, game.cli.main as m\n"
        "try: m.main(['--help'])\n"
        "finally: print(sorted({'numpy', 'pydantic', 'pygame', 'yaml'} & set(sys.modules)))"
    )
    root = Path(__file__).parents[2]
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=root)
    assert run.returncode == 0
    assert "check" in run.stdout and run.stdout.endswith("[]\n")


def test_ctrl_c_ends_quietly(sideline, monkeypatch):
    def interrupt(mods):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.mods.load.load_config", interrupt)
    run = sideline("check")
    assert (run.status, run.err.strip()) == (130, "")


def test_with_no_teams_named_every_pairing_comes_up_evenly():
    fixtures = MatchOptions(league="european-league", seed=1).resolve().fixtures
    pairs = [tuple(team.id for team in fixture.teams) for fixture in fixtures]
    assert len(set(pairs)) == len(pairs) == 18 * 17
    assert all(home != away for home, away in pairs)
    for side in zip(*pairs[: 3 * 18], strict=True):
        assert set(Counter(side).values()) == {3}


def test_a_named_team_brings_its_league_and_meets_all_the_others(world):
    team = world.leagues["european-league"].teams[0]
    fixtures = MatchOptions(away=team.name, home_coach="7", seed=1).resolve().fixtures
    assert len({fixture.teams[0].id for fixture in fixtures} - {team.id}) == 17
    assert {(f.league.id, f.teams[1].id, f.coaches) for f in fixtures} == {
        ("european-league", team.id, (7, None))
    }


@pytest.mark.parametrize(("typed", "words"), [("21", "1 to 20"), ("balance", "'balanced'")])
def test_an_unknown_coach_is_refused(typed, words):
    with pytest.raises(BadInputError, match=words):
        MatchOptions(away_coach=typed).resolve()


def test_a_new_mod_changes_nothing_until_its_examples_are_switched_on(sideline, tmp_path, config):
    mod = tmp_path / "mine"
    assert sideline("mod", "new", mod).status == 0
    assert load_config([mod]) == config
    for file in (mod / "states.yaml", mod / "tactics.yaml"):
        head, mark, rest = file.read_text("utf-8").partition("\n## ")
        file.write_text(head + mark + re.sub(r"(?m)^# ", "", rest), "utf-8")
    modded = load_config([mod])
    assert "fade_away" in modded.states and "frantic" in modded.tactics.pace
    assert sideline("mod", "new", mod).status == 2
    assert sideline("mod", "copy", "states", mod).status == 2
    assert load_config([mod]) == modded


def test_copied_tables_change_nothing_and_point_to_their_schemas(sideline, tmp_path, config):
    mod = tmp_path / "mine"
    sideline("mod", "new", mod)
    for table in ("states", "rules/nba.yaml"):
        assert sideline("mod", "copy", table, mod).status == 0
    assert load_config([mod]) == config
    link = (mod / "rules/nba.yaml").read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert "court" in json.loads((mod / "rules" / link).read_text("utf-8"))["properties"]


def test_the_schemas_accept_the_examples_and_refuse_mistakes():
    checkers = {str(f): jsonschema.Draft202012Validator(schema_for(f)) for f in shipped_files()}
    for example in shipped("examples").iterdir():
        for name, checker in checkers.items():
            if (example / name).exists():
                checker.validate(yaml.safe_load((example / name).read_text("utf-8")))
    for outcome in ({"wieght": 1}, {"weight": -1}, {"effect": "jump"}, {"attacker": {"luck": 1}}):
        assert not checkers["states.yaml"].is_valid({"pass": {"outcomes": {"swing": outcome}}})


def test_show_prints_the_odds_layer_by_layer(sideline, make_mod, config):
    mod = make_mod({"states.yaml": MORE_THREES})
    out = sideline("mod", "show", "pick_score_attempt", "--mod", mod).out
    outcomes = config.states["pick_score_attempt"].outcomes
    weights = {name: outcome.weight for name, outcome in outcomes.items()}
    rows = {
        line.split()[0]: re.findall(r"([\d.]+)%", line) for line in out.splitlines() if "%" in line
    }
    total, three = sum(weights.values()), weights["three"]
    expected = [100 * three / total, 100 * 100 / (total - three + 100)]
    assert list(map(float, rows["three"][:2])) == pytest.approx(expected, abs=0.05)
    assert sum(float(cells[-1]) for cells in rows.values()) == pytest.approx(100, abs=0.3)
    assert re.search(rf"{mod.name} +pick_score_attempt.outcomes.three.weight +[\d.]+ +100", out)


def test_show_explains_an_outcome_and_any_other_key(sideline, world):
    player = world.team("boston").players[7]
    run = sideline("mod", "show", "free_throw.make", "--home", "boston", "--player", player.name)
    assert f"{player.last_name}: free_throw" in run.out
    out = sideline("mod", "show", "rules.nba.clock", "--mod", "arcade").out
    assert re.search(r"period_seconds +180 +Arcade", out) and re.search(r"periods +4 +shipped", out)
    run = sideline("mod", "show", "half_cort")
    assert run.status == 2 and "Did you mean 'half_court'?" in run.err

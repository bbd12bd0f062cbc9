"""The modding and Python pages work as written."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from game.api import Game
from game.mods import limits
from game.mods.layers import shipped_files
from game.mods.library import installed
from game.mods.schema import states, tactics
from game.mods.schema.vocabulary import Effect, Rating

DOCS = Path(__file__).parents[2] / "docs"
MODDING = (DOCS / "modding.md").read_text("utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


def test_the_first_mod(sideline, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new, *commands = re.findall(r"^sideline (.*)", MODDING, re.MULTILINE)
    assert sideline(*new.split()).status == 0
    Path("fade-away/states.yaml").write_text(blocks(MODDING, "yaml")[0], "utf-8")
    for command in commands + re.findall(r"\| `sideline (mod show .*?)`", MODDING):
        if not command.startswith("play"):
            fewer = (
                ["--matches", 20, "--home", "boston", "--away", "denver"]
                if command.startswith("lab")
                else []
            )
            assert sideline(*shlex.split(command), *fewer).status == 0, command
    match = Game(["fade-away"]).match(seed=1, home_coach="inside_out", away_coach="inside_out")
    assert sum(event.view.state == "fade_away" for event in match) > 5


def test_the_page_lists_every_table_effect_rating_example_and_limit():
    tables = {file.parts[0] for file in shipped_files()}
    for word in (*tables, *Effect, *Rating, *installed()):
        assert re.search(rf"`{word}[`/]", MODDING), word
    for name in ("FILE_BYTES", "MOD_BYTES", "ZIP_BYTES", "MOD_ENTRIES", "DEPTH", "VALUES", "TEXT"):
        assert f" {getattr(limits, name):,} " in MODDING, name
    assert (
        f"{states.MOST_STATES} states, {states.MOST_OUTCOMES} outcomes, "
        f"{states.MOST_OUTCOMES_OF_A_STATE} in one state, {tactics.MOST_OPTIONS} orders, "
        f"{states.MOST_PICKS} picks, {states.MOST_SPOTS} spots"
    ) in MODDING


@pytest.mark.parametrize("number", range(3))
def test_the_python_examples_run(tmp_path, capsys, number):
    script = tmp_path / "example.py"
    script.write_text(blocks((DOCS / "python.md").read_text("utf-8"), "python")[number], "utf-8")
    runpy.run_path(str(script))
    assert re.search(r"\(\d+, \d+\)|\d ± \d", capsys.readouterr().out)

import re
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from fact_check import FactCheck

from game.commentary.announcer import Announcer
from game.commentary.facts import Facts
from game.commentary.form import Form
from game.engine.log import Detail, Kind
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.mods.schema.commentary import CHOICES, FACTS, FLAGS, NAMES, NUMBERS, Moment


def told(script, config):
    return Announcer(script, config).lines(len(script.events))


@pytest.fixture(scope="module")
def lines(played, config):
    return told(played, config)


def test_all_that_is_said_is_true_and_fresh(new_match, played, lines, config):
    european = new_match(8, "european-league")
    european.finish()
    check = FactCheck(config)
    check.read(played, lines)
    check.read(european, told(european, config))
    assert check.faults == check.repeats == []
    assert check.checked > 1000
    assert len(check.templates) >= 300


@pytest.mark.parametrize("lie", ["number", "name", "score", "three", "repeat"])
def test_the_fact_check_catches_a_lie(played, lines, config, lie):
    line = next(
        one for one in lines if one.moment == "basket" and played.events[one.index].value == 2
    )
    scorer = played.events[line.index].player
    name, mate = (played.sheet.players[n].name for n in (scorer, scorer ^ 1))
    honest = replace(line, headline=f"{name} adds 2.", detail="")
    script = {
        "number": [replace(honest, headline=f"{name} adds 3.")],
        "name": [replace(honest, headline=f"{mate} adds 2.")],
        "score": [replace(honest, detail="99–98")],
        "three": [replace(honest, headline=f"{name} buries the three.")],
        "repeat": [honest, honest],
    }[lie]
    check = FactCheck(config)
    check.read(played, [honest])
    assert check.faults == check.repeats == []
    check.read(played, script)
    assert len(check.faults + check.repeats) == 1


def test_every_shot_foul_and_timeout_has_a_line(played, lines):
    wanted = (Kind.SHOT, Kind.FOUL, Kind.TIMEOUT, Kind.PERIOD_END)
    events = {index for index, event in enumerate(played.events) if event.kind in wanted}
    assert events <= {line.index for line in lines}


def test_a_second_line_does_not_credit_the_passer_again(played, lines):
    baskets = [(line, played.events[line.index]) for line in lines if line.moment == "basket"]
    passes = [(line, played.sheet.players[e.other].last_name) for line, e in baskets if e.other]
    again = [line.detail for line, passer in passes if passer in line.headline]
    assert again and not any(re.search("(Assist|Set up|Fed) by|with the pass", d) for d in again)


def test_he_is_never_ahead_and_the_same_at_any_speed(played, lines, config):
    """A script that ends where the picture is leaves him nothing to look ahead at."""
    shown = SimpleNamespace(sheet=played.sheet, events=[], log=played.log[:0])
    slow, seeking = Announcer(shown, config), Announcer(played, config)
    assert seeking.lines(len(played.events)) == lines
    for reached, event in enumerate(played.events, 1):
        shown.events.append(event)
        shown.log = played.log[:reached]
        assert slow.lines(reached) == seeking.lines(reached)
    assert slow.lines(len(played.events)) == lines


@pytest.mark.parametrize("side", [0, 1])
def test_a_change_of_defence_is_announced(new_match, config, side):
    live = new_match(coaches=("human", "human"))
    while len(live.events) < 60:
        live.look_ahead(len(live.events))
    live.give_orders(side, replace(live.orders(side, 50), defence="zone_2_3"), 50)
    live.finish()
    line = next(line for line in told(live, config) if line.tactical and line.side == side)
    assert "2-3" in line.headline


def test_every_fact_that_a_mod_may_name_can_be_asked_at_any_event(played, config):
    names = dict.fromkeys(played.sheet.players, "Somebody")
    sorts = {(event.kind, event.detail, event.shown): i for i, event in enumerate(played.events)}
    for index in (0, 1, *sorts.values()):
        facts = Facts(played, config, index, names, Form())
        assert all(isinstance(facts[name], int | None) for name in (*NUMBERS, *FLAGS))
        assert all(isinstance(facts[name], str | None) for name in (*NAMES, *CHOICES))
    assert set(CHOICES["detail"]) <= {detail.name.lower() for detail in Detail}


def test_a_mod_adds_lines_and_names_stay_text(played, make_mod):
    group = "mine: {at: basket, when: {value: 3}, weight: 1e6, say: ['{player} has {threes}!']}"
    config = load_config([make_mod({"commentary/lines/mine.yaml": group})])
    odd = {n: replace(p, last_name=f"{{team}}\\1 {n}") for n, p in played.sheet.players.items()}
    script = SimpleNamespace(
        sheet=replace(played.sheet, players=odd), events=played.events, log=played.log
    )
    headlines = [line.headline for line in told(script, config)]
    assert any(re.fullmatch(r"\{team\}\\1 \d+ has \d+!", headline) for headline in headlines)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("say: ['{plyer} scores']", "Did you mean 'player'"),
        ("say: ['{player.__class__}']", "Braces must hold one name"),
        ("when: {pionts: 3}", "Did you mean 'points'"),
        ("when: {points: lots}", "Write a number"),
        ("when: {clutch: 3}", "true or false"),
        ("when: {place: cornr}", "Did you mean 'corner'"),
    ],
)
def test_a_faulty_line_is_refused_with_its_place(make_mod, text, cause):
    mod = make_mod({"commentary/lines/mine.yaml": f"mine:\n  at: basket\n  {text}\n"})
    with pytest.raises(BadInputError) as refusal:
        load_config([mod])
    assert "mine.yaml, line 3" in str(refusal.value)
    assert cause in str(refusal.value)


def test_the_manual_names_every_fact_and_its_example_loads(make_mod):
    manual = (Path(__file__).parents[2] / "docs" / "broadcast.md").read_text("utf-8")
    assert [name for name in (*FACTS, *Moment) if f"`{name}`" not in manual] == []
    example = manual.split("```yaml")[1].split("```")[0]
    config = load_config([make_mod({"commentary/lines/mine.yaml": example})])
    assert config.commentary.lines["mine"]["downtown"].big

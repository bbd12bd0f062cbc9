"""`sideline check` on the state machine and on names across files."""

import pytest

from game.mods.load import load_config


def leading_to(state):
    return f"pass: {{outcomes: {{new: {{weight: 1, seconds: [1, 2], next: {state}}}}}}}\n"


def test_the_shipped_tables_pass(sideline):
    run = sideline("check")
    assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (leading_to("half_cort"), 1, "Did you mean 'half_court'?"),
        ("\nisland: {outcomes: {a: {weight: 1, effect: score}}}", 2, "never reaches"),
        ("heave:\n  outcomes: {make: {weight: 0}, miss: {weight: 0}}", 2, "every weight is 0"),
        (
            leading_to("trap") + "trap: {outcomes: {a: {weight: 1, seconds: [1, 2], next: trap}}}",
            2,
            "only goes round trap",
        ),
        ("pass:\n  outcomes:\n    dither: {weight: 1, next: pass}", 3, "takes no time (pass)"),
        (
            "bring_up:\n  outcomes:\n    replace: true\n    out: {weight: 1, effect: turnover}",
            4,
            "takes no time",
        ),
        ("pass: {outcomes: {swing: {attacker: {pasing: 0.1}}}}", 1, "Did you mean 'passing'?"),
        ("pass: {outcomes: {swing: {effect: pas}}}", 1, "Did you mean 'pass'?"),
        ("pick_score_atempt: {outcomes: {two: {weight: 0}}}", 1, "mean 'pick_score_attempt'?"),
        ("pick_score_attempt: {outcomes: {thre: {weight: 0}}}", 1, "Did you mean 'three'?"),
        ("pick_score_attempt:\n  three: {weight: 0}", 2, "belongs under `outcomes:`"),
        ("pick_score_attempt.outcomes.three.weight: 0", 1, "dotted key"),
        ("pick_score_attempt: {outcomes: {three: 0}}", 1, "such as `weight: ...`"),
        ("pick_score_attempt: {outcomes: {three: null}}", 1, "write `remove`"),
        ("heave: {outcomes: {make: {weight: remove}}}", 1, "needs 'weight'"),
        ("remove", 1, "needs 'states'"),
        ("\ndead_end: {outcomes: {}}", 2, "no way out"),
        ("pass: {outcomes: {swing: {shown_as: dunk}}}", 1, "Choose from: swing, hand_off"),
        ("pass: {outcomes: {swing: {orders: {role.tree: 2}}}}", 1, "Did you mean 'role.three'?"),
        ("pass:\n  outcomes:\n    a:\n      wieght: 1\n      effect: turnover", 4, "'weight'?"),
    ],
)
def test_one_mistake_gives_one_placed_message(sideline, make_mod, text, line, words):
    mod = make_mod({"states.yaml": text})
    run = sideline("check", mod)
    (message,) = run.err.splitlines()
    assert run.status == 2
    assert message.startswith(f"{mod / 'states.yaml'}, line {line}: ")
    assert words in message


def test_mistakes_of_type_do_not_hide_those_of_the_graph(sideline, make_mod):
    text = """\
pick_score_attempt:
  outcomes:
    three: {weight: -1}
    two: {wieght: 3}
    wait: {weight: lots, next: pick_score_attempt}
    lob: {weight: 1, seconds: [1, 2], next: nowhere}
island:
  outcomes: {a: {weight: 1, effect: score}}
"""
    lines = sideline("check", make_mod({"states.yaml": text})).err
    for words in ("negative", "Unknown key", "Expected a number", "'nowhere'", "never reaches"):
        assert words in lines


def test_a_broken_outcome_does_not_make_its_state_seem_unreachable(sideline, make_mod):
    text = (
        "pass: {outcomes: {a: {weight: 1, nxt: b}}}\nb: {outcomes: {c: {weight: 1, effect: score}}}"
    )
    (message,) = sideline("check", make_mod({"states.yaml": text})).err.splitlines()
    assert "Did you mean 'next'?" in message


def test_factors_on_what_is_removed_go_with_it(make_mod):
    mod = make_mod(
        {
            "states.yaml": "drive: {outcomes: {charge: remove}}",
            "tactics.yaml": "role: {two: remove}",
        }
    )
    config = load_config([mod])
    assert "drive.charge" not in config.tactics.role["drive"].attack
    assert "role.two" not in config.states["pick_score_attempt"].outcomes["two"].orders


def test_what_is_removed_but_still_needed_points_to_the_removal(sideline, make_mod):
    mod = make_mod({"states.yaml": "\nfloater: remove"})
    assert f"{mod / 'states.yaml'} removes it on line 2" in sideline("check", mod).err


def test_a_later_mod_may_scale_what_an_earlier_one_removed(sideline, make_mod):
    first = make_mod({"states.yaml": "drive: {outcomes: {charge: remove}}"})
    second = make_mod({"styles/usa.yaml": "weights: {drive.charge: 2, drive.chrage: 2}"})
    (message,) = sideline("check", first, second).err.splitlines()
    assert "'drive.chrage'" in message

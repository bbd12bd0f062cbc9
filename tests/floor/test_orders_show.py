"""Every order can be seen on the court, and mods can change what is seen."""

from dataclasses import replace
from itertools import pairwise
from statistics import mean

import pytest

from game.floor.clips import make_reels
from game.floor.geometry import dot, unit
from game.floor.showing import Showing
from game.floor.state import Phase
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.mods.schema.clips import Clip


def sample(live, measure, seconds=90):
    """The mean of `measure(floor)` over the moments at which it has something to say."""
    showing, values = Showing(live, live.config), []
    while showing.tick().t < seconds:
        if (value := measure(showing.floor)) is not None:
            values.append(value)
    assert len(values) > 25
    return mean(values)


def settled(floor):
    near = all(abs(who.pos - floor.hoop) < 10.5 for who in floor.playing)
    return near and floor.phase is Phase.LIVE and floor.ball.holder and floor.breaking is None


def defenders(floor):
    return floor.teams[1 - floor.attack]


def gaps(floor, man):
    return sorted(abs(who.pos - man.pos) for who in defenders(floor))


def target(floor):
    return floor.people[floor.orders(1 - floor.attack).target]


def with_each_player(live, **orders):
    for side in range(2):
        given = live.orders(side, 0)
        five = tuple(replace(player, **orders) for player in given.five)
        live.give_orders(side, replace(given, five=five), 0)
    return live


def high_defenders(floor):
    if settled(floor):
        return sum(floor.lines.hoop_x - abs(who.pos.real) > 3.8 for who in defenders(floor))
    return None


@pytest.mark.parametrize(("zone", "high"), [("zone_2_3", 2), ("zone_3_2", 3)])
def test_a_zone_keeps_its_shape(new_match, zone, high):
    assert sample(new_match(defence=zone), high_defenders) == pytest.approx(high, abs=0.45)


def test_a_zone_shifts_with_the_ball(new_match):
    def toward_the_ball(floor):
        if settled(floor) and abs(across := floor.ball.pos.imag) > 4:
            return mean(who.pos.imag for who in defenders(floor)) * across / abs(across)
        return None

    assert sample(new_match(defence="zone_2_3"), toward_the_ball) > 0.6


def test_the_target_is_denied_chased_or_left(new_match):
    def room(floor):
        man = target(floor)
        away = man is not floor.ball.holder and abs(man.pos - floor.hoop) > 6
        return gaps(floor, man)[0] if settled(floor) and away else None

    usual = sample(new_match(), room)
    assert sample(new_match(attention="sag"), room) > usual + 0.4
    assert sample(new_match(attention="deny"), room) < min(1.4, usual - 0.5)
    assert sample(new_match(defence="box_and_one"), room) < 1.4


def test_a_double_brings_a_second_man(new_match):
    def second(floor):
        man = floor.ball.holder
        return gaps(floor, man)[1] if settled(floor) and man is target(floor) else None

    assert sample(new_match(attention="double"), second) < sample(new_match(), second) - 0.7


def test_the_press_traps_in_the_back_court(new_match):
    def second(floor):
        man = floor.ball.holder
        coming = man and floor.phase is Phase.LIVE and -8 < man.pos.real * floor.end < 0
        return gaps(floor, man)[1] if coming and floor.breaking is None else None

    assert sample(new_match(defence="press"), second) < 2.5 < sample(new_match(), second) - 1


def test_on_a_shot_they_go_to_the_ring_or_get_back(new_match):
    def inward(floor):
        if floor.phase is Phase.SHOT and floor.breaking is None:
            team = floor.teams[floor.attack]
            return mean(dot(who.vel, unit(floor.hoop - who.pos)) for who in team)
        return None

    crash, back = (sample(new_match(boards=order), inward) for order in ("crash", "get_back"))
    assert crash > max(back + 0.8, 0.5)


def test_intensity_sets_the_cushion(new_match):
    def cushion(floor):
        man = floor.ball.holder
        return gaps(floor, man)[0] if settled(floor) and abs(man.pos - floor.hoop) > 7 else None

    hard, low = (with_each_player(new_match(), intensity=name) for name in ("hard", "low"))
    assert sample(hard, cushion) < sample(low, cushion) - 0.5


def test_pace_shows_in_how_they_run_the_floor(new_match):
    def speed(floor):
        coming = floor.phase is Phase.LIVE and not floor.over_half and floor.breaking is None
        return mean(abs(who.vel) for who in floor.teams[floor.attack]) if coming else None

    assert sample(new_match(pace="fast"), speed) > sample(new_match(pace="slow"), speed) + 0.3


def test_markers_follow_the_ordered_match_ups_without_flicker(new_match, config):
    live = new_match()
    orders = live.orders(0, 0)
    crossed = tuple(replace(player, marks=4 - slot) for slot, player in enumerate(orders.five))
    live.give_orders(0, replace(orders, five=crossed), 0)
    showing, right, tasks = Showing(live, config), [], []
    while showing.tick().t < 90:
        floor = showing.floor
        tasks.append([who.task.job.key for who in floor.slots])
        if settled(floor) and floor.attack == 1:
            right += [
                who.task.job.man is floor.slots[9 - n] for n, who in enumerate(floor.slots[:5])
            ]
    assert mean(right) > 0.7
    for history in zip(*tasks, strict=True):
        changes = [(at, a, b) for at, (a, b) in enumerate(pairwise(history)) if a != b]
        undone = sum(b[0] - a[0] < 10 and a[1] == b[2] for a, b in pairwise(changes))
        assert undone <= 2


def test_a_mod_adds_a_set(new_match, make_mod):
    spots = ", ".join(f"s{n}: {{at: [{n * 1.5}, 6.5]}}" for n in range(5))
    formation = "[top, wing, corner, elbow, block]"
    mod = make_mod(
        {
            "sets.yaml": f"one_side: {{spots: {{{spots}}}}}",
            "tactics.yaml": f"set: {{one_side: {{label: One side, formation: {formation}}}}}",
        }
    )

    def lopsided(floor):
        return abs(mean(w.pos.imag for w in floor.teams[floor.attack])) if settled(floor) else None

    assert sample(new_match(tables=load_config([mod]), set="one_side"), lopsided, 70) > 2.5


def test_clips_are_cut_sped_up_chained_and_blended():
    reach = {
        "keys": [{"at": 0, "right": [0, -0.2]}, {"at": 0.8, "right": [0.8, -0.2]}],
        "mark": 0.4,
    }
    clips = {
        "reach": reach,
        "still": {"keys": [{"at": 0, "right": [0, -0.2]}]},
        "late": {"chain": ["reach"], "cut": [0.2, 0.6]},
        "quick": {"chain": ["reach"], "speed": 2},
        "both": {"chain": ["still", "reach"], "mirror": True},
        "half": {"blend": {"reach": 1, "still": 1}},
    }
    reels = make_reels({name: Clip.model_validate(clip) for name, clip in clips.items()})
    sizes = {name: (len(reels[name].poses), reels[name].mark) for name in ("late", "quick", "both")}
    assert sizes == {"late": (11, 5), "quick": (11, 5), "both": (22, 11)}
    assert reels["late"].poses[0].right == pytest.approx(0.2 - 0.2j)
    assert reels["both"].poses[-1].left == pytest.approx(0.8 + 0.2j)
    assert reels["half"].poses[-1].right == pytest.approx(0.4 - 0.2j)


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("clips.yaml", "gather: {replace: true, chain: [jump_shot]}", "made from itself"),
        ("clips.yaml", "celebration: {chain: [fist_pimp]}", "fist_pump"),
        ("clips.yaml", "fall: remove", "fall"),
        ("sets.yaml", "horns: {moves: {flex: {to: conrer}}}", "'corner'"),
        ("tactics.yaml", "defence: {press: {looks: {like: zone_23}}}", "zone_2_3"),
    ],
)
def test_a_mistake_in_a_mod_is_named(make_mod, file, text, said):
    with pytest.raises(BadInputError, match=said):
        load_config([make_mod({file: text})])

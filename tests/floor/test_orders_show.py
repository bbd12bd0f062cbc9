"""Every order can be seen on the court, and mods can change what is seen."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import mean
from types import SimpleNamespace

import pytest

from game.engine.log import SEATS, Kind
from game.floor.clips import make_reels
from game.floor.geometry import dot, unit
from game.floor.showing import Showing
from game.floor.state import Phase
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.mods.schema.clips import Clip


@pytest.fixture(scope="module")
def under(new_match, config):
    """The same few possessions shown under other orders, so that only the floor differs."""
    live = new_match()
    live.look_ahead(0)
    while live.events[-1].clock > 620:
        live.look_ahead(len(live.events) - 1)
    events = [event for event in live.events if event.period == 1 and event.clock > 620]
    busiest = Counter(event.player for event in events if event.kind is Kind.ACTION)
    targets = [next(n for n, _ in busiest.most_common() if n // SEATS != side) for side in range(2)]

    def ordered(team, side, each, orders):
        five = tuple(replace(p, **each(slot)) for slot, p in enumerate(team.orders.five))
        return replace(team, orders=replace(team.orders, five=five, target=targets[side], **orders))

    def script(tables=config, each=lambda slot: {}, **orders):
        changed = []
        for event in events:
            teams = tuple(ordered(t, side, each, orders) for side, t in enumerate(event.view.teams))
            changed.append(replace(event, view=replace(event.view, teams=teams)))
        return SimpleNamespace(sheet=live.sheet, events=changed, look_ahead=id, config=tables)

    return script


def moments(script):
    showing = Showing(script, script.config)
    while not showing.over:
        showing.tick()
        yield showing.floor


def sample(script, measure):
    """The mean of `measure(floor)` over the moments at which it has something to say."""
    values = [value for floor in moments(script) if (value := measure(floor)) is not None]
    assert len(values) > 10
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


def high_defenders(floor):
    if settled(floor):
        return sum(floor.lines.hoop_x - abs(who.pos.real) > 3.8 for who in defenders(floor))
    return None


@pytest.mark.parametrize(("zone", "high"), [("zone_2_3", 2), ("zone_3_2", 3)])
def test_a_zone_keeps_its_shape(under, zone, high):
    assert sample(under(defence=zone), high_defenders) == pytest.approx(high, abs=0.45)


def test_a_zone_shifts_with_the_ball(under):
    def toward_the_ball(floor):
        if settled(floor) and abs(across := floor.ball.pos.imag) > 4:
            return mean(who.pos.imag for who in defenders(floor)) * across / abs(across)
        return None

    assert sample(under(defence="zone_2_3"), toward_the_ball) > 0.6


def test_the_target_is_denied_chased_or_left(under):
    def room(floor):
        man = target(floor)
        away = man is not floor.ball.holder and abs(man.pos - floor.hoop) > 6
        marker = [who for who in defenders(floor) if who.task.job.man is man]
        return abs(marker[0].pos - man.pos) if settled(floor) and away and marker else None

    usual = sample(under(), room)
    assert sample(under(attention="sag"), room) > usual + 0.4
    assert sample(under(attention="deny"), room) < usual - 0.5
    assert sample(under(defence="box_and_one"), room) < usual - 0.5


def test_a_double_brings_a_second_man(under):
    def second(floor):
        man = floor.ball.holder
        return gaps(floor, man)[1] if settled(floor) and man is target(floor) else None

    assert sample(under(attention="double"), second) < sample(under(), second) - 0.7


def test_the_press_traps_in_the_back_court(under):
    def second(floor):
        man = floor.ball.holder
        coming = man and floor.phase is Phase.LIVE and -8 < man.pos.real * floor.end < 0
        return gaps(floor, man)[1] if coming and floor.breaking is None else None

    assert sample(under(defence="press"), second) < 2.5 < sample(under(), second) - 1


def test_on_a_shot_they_go_to_the_ring_or_get_back(under):
    def inward(floor):
        if floor.phase is Phase.SHOT and floor.breaking is None:
            team = floor.teams[floor.attack]
            return mean(dot(who.vel, unit(floor.hoop - who.pos)) for who in team)
        return None

    crash, back = (sample(under(boards=order), inward) for order in ("crash", "get_back"))
    assert crash > max(back + 0.8, 0.5)


def test_intensity_sets_the_cushion(under):
    def cushion(floor):
        man = floor.ball.holder
        return gaps(floor, man)[0] if settled(floor) and abs(man.pos - floor.hoop) > 7 else None

    hard, low = (under(each=lambda _, n=name: {"intensity": n}) for name in ("hard", "low"))
    assert sample(hard, cushion) < sample(low, cushion) - 0.5


def test_pace_shows_in_how_they_run_the_floor(under):
    def speed(floor):
        coming = floor.phase is Phase.LIVE and not floor.over_half and floor.breaking is None
        wings = [who for who in floor.teams[floor.attack] if abs(who.goal - who.pos) > 6]
        speeds = [abs(who.vel) for who in wings if who.task.job.cue is None]
        return mean(speeds) if coming and speeds else None

    assert sample(under(pace="fast"), speed) > sample(under(pace="slow"), speed) + 0.3


def test_markers_follow_the_ordered_match_ups_without_flicker(under):
    right, tasks = [], []
    for floor in moments(under(each=lambda slot: {"marks": 4 - slot})):
        tasks.append([who.task.job.key for who in floor.slots])
        if settled(floor):
            ours = [(n, who) for n, who in enumerate(floor.slots) if who.side != floor.attack]
            right += [who.task.job.man is floor.slots[9 - n] for n, who in ours]
    assert mean(right) > 0.65  # the rest is help and switches; chance would give 0.2
    for history in zip(*tasks, strict=True):
        changes = [(at, a, b) for at, (a, b) in enumerate(pairwise(history)) if a != b]
        undone = sum(b[0] - a[0] < 10 and a[1] == b[2] for a, b in pairwise(changes))
        assert undone <= 2


def test_a_mod_adds_a_set(under, make_mod):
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

    assert sample(under(tables=load_config([mod]), set="one_side"), lopsided) > 2.5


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

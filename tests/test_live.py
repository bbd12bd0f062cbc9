"""A watched match is the simulated one, and a command counts from the moment on screen."""

import json
from dataclasses import replace

import numpy as np
import pytest

from game.engine.log import AWAY, HOME, SEATS, Changed, Detail, Kind
from game.match.bulk import play_many
from game.match.live import LiveMatch
from game.match.orders import Plan, Play
from game.match.sheet import HUMAN, Fixture
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import Shown


@pytest.fixture
def fixture(world):
    league = world.league("usa-league")
    return Fixture(league, league.teams[:2], (HUMAN, 15))


@pytest.fixture
def live(config, fixture):
    live = LiveMatch(config, fixture, 4)
    live.finish()
    return live


def first(live, start, **fields):
    """The index of the first event from `start` with these fields."""
    return next(
        index
        for index, event in enumerate(live.events)
        if index >= start and all(getattr(event, name) == value for name, value in fields.items())
    )


def with_substitute(orders, slot, player):
    five = list(orders.five)
    five[slot] = replace(five[slot], player=player)
    return replace(orders, five=tuple(five))


def test_live_and_bulk_play_the_same_match_on_any_number_of_threads(config, fixture, live):
    alone, together = (
        [log for batch in play_many(config, [fixture], 4, 4, jobs, True) for log in batch.logs]
        for jobs in (1, 3)
    )
    assert alone[0].tolist() == live.log.tolist()
    assert [log.tolist() for log in alone] == [log.tolist() for log in together]
    assert alone[1].tolist() != alone[0].tolist()


def test_looking_and_repeating_the_standing_orders_change_nothing(live):
    before = live.log.tolist()
    for shown in (0, 150, 901):
        live.look_ahead(shown)
        live.odds(shown)
        live.may_call_timeout(HOME, shown)
        live.give_orders(HOME, live.orders(HOME, shown), shown)
    live.finish()
    assert live.log.tolist() == before


def test_orders_keep_what_was_shown_and_apply_from_the_next_step(live):
    shown = first(live, 200, shown=Shown.WALK_UP) + 1
    seen, future = live.events[:shown], live.log[shown:].tolist()
    live.give_orders(HOME, replace(live.orders(HOME, shown), defence="zone_2_3"), shown)
    assert live.events[:shown] == seen
    event = live.events[shown]
    assert (event.kind, event.side, event.value) == (Kind.ORDERS, HOME, 1 << Changed.DEFENCE)
    assert event.view.teams[HOME].orders.defence == "zone_2_3"
    live.finish()
    assert live.log[shown + 1 :].tolist() != future


def test_a_substitution_waits_for_a_dead_ball_and_then_stands(live):
    shown = first(live, 20, shown=Shown.WALK_UP) + 1
    before = live.orders(HOME, shown)
    live.give_orders(HOME, with_substitute(before, 0, 14), shown)
    assert live.orders(HOME, shown).five[0].player == 14
    live.finish()
    on = first(live, shown, kind=Kind.ON, player=14)
    assert live.events[on].clock < live.events[shown - 1].clock
    assert live.events[on].view.teams[HOME].orders.five[0].marks == before.five[0].marks
    assert live.events[first(live, on, kind=Kind.OFF, player=14)].period > 1


def test_a_timeout_is_granted_at_once_only_to_the_team_with_the_ball(live):
    shown = first(live, 60, shown=Shown.WALK_UP, side=HOME) + 1
    assert live.may_call_timeout(HOME, shown) and not live.may_call_timeout(AWAY, shown)
    assert live.call_timeout(HOME, shown)
    last, timeout = live.events[shown - 1 : shown + 1]
    assert (timeout.kind, timeout.side, timeout.clock) == (Kind.TIMEOUT, HOME, last.clock)
    assert timeout.view.teams[HOME].timeouts == last.view.teams[HOME].timeouts - 1
    live.give_orders(HOME, with_substitute(live.orders(HOME, shown + 1), 2, 12), shown + 1)
    assert live.events[first(live, shown, kind=Kind.ON, player=12)].clock == last.clock


def test_a_play_lasts_one_possession(live):
    shown = first(live, 300, shown=Shown.WALK_UP, side=HOME) + 1
    orders = live.orders(HOME, shown)
    play = Play(shooter=orders.five[1].player, shot="three", timing="quick")
    live.give_orders(HOME, replace(orders, play=play), shown)
    live.finish()
    assert live.events[shown].view.teams[HOME].orders.play == play
    next_attack = first(live, first(live, shown, attack=AWAY), attack=HOME, kind=Kind.ACTION)
    assert live.events[next_attack].view.teams[HOME].orders.play == Play()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda o: replace(o, defence="zone23"), "zone_2_3"),
        (lambda o: with_substitute(o, 0, o.five[1].player), "five different"),
        (lambda o: with_substitute(o, 0, SEATS + 3), "not in that team"),
        (lambda o: replace(o, five=tuple(replace(d, marks=0) for d in o.five)), "marked once"),
        (lambda o: replace(o, five=tuple(replace(d, leader=True) for d in o.five)), "two leaders"),
    ],
)
def test_illegal_orders_are_refused(config, fixture, change, message):
    live = LiveMatch(config, fixture, 4)
    with pytest.raises(BadInputError, match=message):
        live.give_orders(HOME, change(live.orders(HOME, 5)), 5)
    assert live.revision == 0


def test_the_plan_sets_starters_minutes_and_opening_orders(config, fixture):
    ids = [player.id for player in fixture.teams[HOME].players]
    plan = Plan(starters=tuple(ids[5:10]), minutes={ids[0]: 8, ids[12]: 30}, preset="inside_out")
    fixture = replace(fixture, coaches=(HUMAN, "balanced"), plans=(plan, Plan()))
    (batch,) = play_many(config, [fixture], 1, 20)
    number = {player.id: n for n, player in batch.sheets[0].players.items() if n < SEATS}
    lines = batch.boxes["players"]
    assert {i for i, n in number.items() if lines["starter"][0, n]} == set(plan.starters)
    for player, minutes in plan.minutes.items():
        assert lines["ticks"][:, number[player]].mean() / 600 == pytest.approx(minutes, abs=4)
    assert LiveMatch(config, fixture, 1).orders(HOME, 0).pace == "slow"


def test_with_the_rotation_switched_off_the_starters_stay_on(live):
    for rule in ("rotation", "foul_trouble"):
        live.switch_rule(HOME, rule, False, 0)
    live.finish()
    assert live.switched_off(HOME) == {"rotation", "foul_trouble"}
    left = [e for e in live.events if e.kind == Kind.OFF and e.period <= 3]
    assert all(e.detail != Detail.NONE for e in left if e.side == HOME)
    assert sum(e.side == AWAY for e in left) > 8


def test_new_tables_keep_orders_by_name_and_replace_those_that_are_gone(live, make_mod):
    shown = first(live, 200, shown=Shown.WALK_UP) + 1
    live.give_orders(HOME, replace(live.orders(HOME, shown), pace="fast", set="horns"), shown)
    mod = {
        "tactics.yaml": "pace: {crawl: {label: Crawl, seconds: 2}}\nset: {horns: remove}",
        "sets.yaml": "horns: remove",
        "states.yaml": "pick_score_attempt: {outcomes: {three: {weight: 0}}}",
    }
    live.reload(load_config([make_mod(mod)]), shown)
    live.finish()
    later = [event for event in live.events if event.period == 3]
    orders = later[0].view.teams[HOME].orders
    assert (orders.pace, orders.set) == ("fast", "motion")
    assert sum(e.kind == Kind.SHOT and e.value == 3 for e in later) <= 1


def test_a_checkpoint_resumes_with_the_score_fouls_and_energy_it_had(config, live):
    checkpoint = json.loads(json.dumps(live.checkpoint(1100)))
    checkpoint["position"]["match"]["from_a_later_release"] = 1
    kept = checkpoint["events"]
    resumed = LiveMatch.resume(config, live, checkpoint)
    was, now = live.events[kept], resumed.events[kept]
    assert 1050 < kept <= 1110 and resumed.events[:kept] == live.events[:kept]
    assert (now.period, now.score, now.view.fouls) == (was.period, was.score, was.view.fouls)
    assert np.allclose(now.view.energy, was.view.energy, atol=0.02)
    resumed.finish()
    assert resumed.events[-1].detail == Detail.FINAL


def test_an_impossible_checkpoint_is_refused(config, live):
    checkpoint = live.checkpoint(1100)
    checkpoint["position"]["match"]["sides"]["orders"]["five"]["marks"][HOME][0] = 77
    with pytest.raises(BadInputError, match="damaged"):
        LiveMatch.resume(config, live, checkpoint)

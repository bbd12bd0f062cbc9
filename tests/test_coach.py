"""The genetic coach: legal genes, sound judgement, and answers to what the other side does."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.coach import changed, duel, rank_genes
from game.engine.log import AWAY, HOME, SEATS, Detail, Kind
from game.match.advice import advise, coach_report
from game.match.live import LiveMatch
from game.match.sheet import HUMAN, Fixture
from game.mods.schema.tactics import Preset


@pytest.fixture(scope="module")
def league(world):
    league = world.league("usa-league")
    return replace(league, teams=league.teams[:3])


def played(config, league, coaches, seed=1):
    live = LiveMatch(config, Fixture(league, league.teams[:2], coaches), seed)
    live.finish()
    return live


def orders_of(live, side):
    return [event.view.teams[side].orders for event in live.events if event.period > 1]


@pytest.mark.parametrize("mutation", ["modern", "classic"])
def test_every_gene_is_legal(config, league, mutation):
    config = changed(config, "coach.mutation", mutation)
    live = played(changed(config, "rules.nba.fouls.foul_out", 3), league, (20, 20))
    reviewed = [(p, after) for p, after in pairwise(live.passages) if p.reviews]
    assert len(reviewed) > 20 and any(e.detail == Detail.FOULED_OUT for e in live.events)
    for passage, after in reviewed:
        side = passage.reviews[0].side
        five = after.start.populations[side].genes["five"][: config.coach.search.genes]
        assert (np.diff(np.sort(five["player"]).astype(int)) > 0).all()
        assert (five["player"] // SEATS == side).all()
        assert not passage.start.position.match.out[five["player"]].any()
        assert (np.sort(five["marks"]) == np.arange(5)).all()
        assert five["leader"].sum(axis=1).max() <= 2


def test_a_better_coach_reviews_more_often(config, league):
    live = played(config, league, (3, 18))
    weak, strong = (len(coach_report(live, side, len(live.events)).fitness) for side in range(2))
    assert 1 <= weak < strong / 4


def test_the_best_coach_beats_the_balanced_preset(config, league):
    assert duel(config, league, 20, "balanced", 300).mean() > 2


def test_fitness_ranks_genes_as_playing_them_does(config, league):
    assert rank_genes(config, league, league.teams[0], False, genes=12, matches=250) > 0.7


@pytest.mark.parametrize(("role", "answer"), [("three", "zone_3_2"), ("inside", "zone_2_3")])
def test_a_one_sided_attack_meets_the_defence_that_stops_it(config, league, role, answer):
    presets = {**config.tactics.presets, "one_sided": Preset(label="", orders={"role": role})}
    config = changed(config, "tactics.presets", presets)

    def share(attack):
        defences = [o.defence for o in orders_of(played(config, league, (attack, 20)), AWAY)]
        return defences.count(answer) / len(defences)

    assert share("one_sided") > share("balanced") + 0.3


def test_he_stops_calling_for_threes_when_a_mod_makes_them_worthless(config, league):
    def threes(config):
        live = played(config, league, (20, 20))
        fives = [orders.five for side in range(2) for orders in orders_of(live, side)]
        return np.mean([duty.role == "three" for five in fives for duty in five])

    worthless = changed(config, "states.three_point_shot.outcomes.make.weight", 1)
    assert threes(worthless) < 0.02 < 0.1 < threes(config)


def test_the_assistant_gives_reasons_and_leaves_the_match_alone(config, league):
    live = played(config, league, (HUMAN, "pack_the_paint"))
    before = live.log.tolist()
    advice = advise(live, HOME, 600)
    assert advice.orders != live.orders(HOME, 600)
    assert any("per 100 possessions" in reason for reason in advice.reasons)
    assert live.log.tolist() == before
    live.give_orders(HOME, advice.orders, 600)
    assert live.orders(HOME, 600).defence == advice.orders.defence


def test_the_report_explains_only_changes_already_shown(config, league):
    live = played(config, league, (HUMAN, 20))
    changes = coach_report(live, AWAY, 900).changes
    assert {event.kind for event, _, _ in changes} == {Kind.ORDERS, Kind.OFF}
    assert all(event in live.events[:900] and what for event, what, _ in changes)
    assert np.mean([bool(why) for _, _, why in changes]) > 0.9

"""The lab's factors multiply to the odds that the engine draws by."""

import pytest

from game.engine.log import SEATS
from game.engine.odds import weigh
from game.engine.state import Stage
from game.engine.tables import CHANGING
from game.lab.odds import Five, Moment, Odds, conditions
from game.match.contest import Contest
from game.match.live import LiveMatch
from game.match.pairings import named_fixtures
from game.mods.load import load_config
from game.mods.schema.tactics import TEAM_GROUPS
from game.mods.schema.vocabulary import Situation

PRESETS = """
presets:
  chase: {label: a, orders: {defence: box_and_one, attention: double, intensity: hard, role: drive}}
  dare: {label: b, orders: {attention: sag, pace: fast, boards: crash, set: horns, role: three}}
"""


def moment_of(live, machine, m):
    sides = []
    for side in (m.attack, 1 - m.attack):
        record = m.sides[side].orders
        duty = record.five[m.handler]
        options = [*record.team[: len(TEAM_GROUPS)], duty.role, duty.intensity]
        orders = dict(list(machine.options)[option].split(".") for option in options)
        sides.append(Five([live.sheet.players[duty.player] for duty in record.five], orders))
    names, us = list(Situation), m.sides[m.attack]
    situation = dict(zip(names[:CHANGING], m.situation, strict=True))
    situation |= dict(zip(names[CHANGING:], m.lasting, strict=True))
    situation |= conditions(*(live.sheet.teams[side] for side in (m.attack, 1 - m.attack)))
    assert us.orders.five[0].player // SEATS == m.attack
    return Moment(*sides, m.handler, us.marker[m.handler], us.target_slot, situation)


@pytest.mark.parametrize(
    ("league", "coaches"),
    [("usa-league", ("chase", "dare")), ("european-league", ("pack_the_paint", "full_court"))],
)
def test_factors_multiply_to_the_engines_odds(make_mod, world, league, coaches):
    config = load_config([make_mod({"tactics.yaml": PRESETS})])
    live = LiveMatch(config, named_fixtures(world, 1, league, coaches=coaches, neutral=True)[0], 1)
    live.look_ahead(300)
    compared = set()
    for shown in range(20, 300, 2):
        setup, contest = live.moment(shown)
        m = Contest.clone(contest).position.match
        if m.stage == Stage.LIVE and min(m.shot_clock, m.clock) > 10 and not m.stale:
            weigh(setup.venue.tables, m)
            state = list(config.states)[m.state]
            chances = Odds(setup.machine, moment_of(live, setup.machine, m)).chances(state)
            assert chances == pytest.approx(dict(live.odds(shown)), rel=0.01)
            compared.add(state)
    assert len(compared) > 8

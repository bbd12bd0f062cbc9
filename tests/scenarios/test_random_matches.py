"""Random rosters, rule books, tables and commands, with the state checked after every step.

SIDELINE_SOAK=500 plays that many instead of a few.
"""

import os
from dataclasses import replace
from random import Random

import pytest
from stage import SIDES, Scene, number

from game.engine.log import SEATS, Entry
from game.engine.state import Stage
from game.match.box import count_box
from game.match.instructions import instruct
from game.match.live import Setup
from game.match.orders import Orders, Play, PlayerOrders
from game.match.sheet import HUMAN, Fixture
from game.mods.config import Config
from game.mods.load import faults_in
from game.world.people import POSITIONS


def random_tables(config, chance, rules):
    tables = config.model_dump()
    wildness = chance.choice([0.3, 1, 2.5])
    for state in tables["states"].values():
        for outcome in state["outcomes"].values():
            outcome["weight"] = min(outcome["weight"] * chance.lognormvariate(0, wildness), 1e6)
            scale = chance.lognormvariate(0, wildness / 3)
            outcome["seconds"] = [min(scale * seconds, 60) for seconds in outcome["seconds"]]
    book = tables["rules"][rules]
    book["clock"] |= {
        "periods": chance.randint(1, 4),
        "period_seconds": chance.choice([30, 75.5, 150]),
        "overtime_seconds": 30,
        "shot_clock": chance.choice([10, 24, 35]),
    }
    book["fouls"] |= {"foul_out": chance.choice([1, 2, 6]), "team_limit": chance.choice([0, 4])}
    tables["states"]["half_court"]["outcomes"]["incident"]["weight"] *= chance.choice([1, 40])
    changed = Config.model_validate(tables)
    assert not faults_in(changed)
    return changed


def random_team(team, chance):
    def player(p):
        ratings = {name: chance.choice([1, 20, chance.randint(1, 20)]) for name in p.ratings}
        height = chance.randint(150, 240)
        return replace(p, ratings=ratings, height=height, position=chance.choice(POSITIONS))

    return replace(team, players=tuple(map(player, team.players[: chance.choice([5, 6, 8, 15])])))


def random_orders(scene, chance, side):
    def option(group):
        return chance.choice(list(scene.machine.config.tactics.group(group)))

    def anyone(players):
        return chance.choice([None, None, chance.choice(players)])

    ours, theirs = (
        [n for n in scene.setup.sheet.players if n // SEATS == team] for team in (side, 1 - side)
    )
    leaders, marks = chance.randint(0, 2), chance.sample(range(5), 5)
    five = tuple(
        PlayerOrders(player, option("role"), marks[slot], slot < leaders, option("intensity"))
        for slot, player in enumerate(chance.sample(ours, 5))
    )
    play = Play(
        anyone(ours), option("shot"), option("timing"), anyone(theirs), chance.random() < 0.3
    )
    groups = ("pace", "boards", "defence", "fouls", "set", "attention")
    return Orders(*map(option, groups), anyone(theirs), five, play)


def check_story(events):
    """Only those on court take part, the clock never goes back, and those sent off stay off."""
    court, gone, moment = set(), set(), (0, 0)
    for event in events:
        assert (event["period"], -event["clock"]) >= moment, event
        moment, kind, player = (event["period"], -event["clock"]), event["kind"], event["player"]
        if kind == "on":
            assert player not in court | gone, event
            court.add(player)
        elif kind == "off":
            court.remove(player)
            gone |= {player} if event["detail"] in ("injured", "ejected") else set()
        else:
            assert {player, event["other"]} - {None} <= court, event
            assert player is None or player != event["other"], event
            assert player is None or SIDES[number(player) // SEATS] == event["side"], event


@pytest.mark.parametrize("seed", range(int(os.environ.get("SIDELINE_SOAK", 5))))
def test_any_match_is_legal_to_the_end(config, world, seed):
    chance = Random(seed)
    league = chance.choice(list(world.leagues.values()))
    teams = tuple(random_team(team, chance) for team in league.teams[:2])
    coaches = tuple(chance.choice([HUMAN, 1, 20, *config.tactics.presets]) for _ in teams)
    tables = random_tables(config, chance, league.rules)
    scene = Scene(Setup(tables, Fixture(league, teams, coaches), seed, ((), ())), seed, True)
    log, meddling = Entry.array(200_000), chance.choice([0, 0.03, 0.3])
    while scene.m.stage != Stage.OVER:
        side = chance.randrange(2)
        if chance.random() < meddling:
            instruct(scene.machine, scene.position, side, random_orders(scene, chance, side))
        if chance.random() < meddling / 4:
            scene.call_timeout(SIDES[side], chance.random() < 0.5)
        count = len(scene.step())
        log[len(scene.events) - count : len(scene.events)] = scene.venue.log[:count]
    check_story(scene.events)
    box = count_box(log[: len(scene.events)], scene.machine.rules)[0]
    assert box["teams"]["pts"].tolist() == scene.m.sides["score"].tolist()
    assert box["ticks"] / 10 == pytest.approx(scene.m.now, abs=0.5)

"""Forecasts: paired, honest about noise, and blind to the real future."""

from dataclasses import replace
from time import sleep

import pytest

from game.engine.log import HOME
from game.match import forecast
from game.match.contest import Contest
from game.match.forecast import Forecaster, Futures, compare
from game.match.live import LiveMatch
from game.match.sheet import HUMAN, Fixture


@pytest.fixture(scope="module")
def live(config, world):
    league = world.league("european-league")
    live = LiveMatch(config, Fixture(league, league.teams[:2], (HUMAN, 15)), 2)
    live.finish()
    return live


def futures(moment, matches=200):
    ends = Futures(*moment)
    ends.play(matches)
    return ends


def test_the_same_orders_are_noise_and_ruinous_ones_are_not(live):
    orders, before = live.orders(HOME, 900), futures(live.moment(900))
    same = compare(before, futures(live.with_orders(HOME, orders, 900)), HOME, 200)
    assert same.is_noise and same.before == same.after
    nobody_shoots = replace(orders, five=tuple(replace(d, role="none") for d in orders.five))
    worse = compare(before, futures(live.with_orders(HOME, nobody_shoots, 900)), HOME, 200)
    assert not worse.is_noise and worse.after.attack < worse.before.attack - 5


def test_a_forecast_does_not_depend_on_the_matchs_own_luck(live):
    setup, contest = live.moment(900)
    other = Contest.clone(contest)
    m = other.position.match
    m.seed, m.dice.counter, m.lasting[-2:] = 1, 2, 3  # the last two: tempo, referees
    assert (futures((setup, contest)).margins(HOME) == futures((setup, other)).margins(HOME)).all()


def test_the_forecaster_works_in_the_background_and_leaves_the_match_alone(live, monkeypatch):
    monkeypatch.setattr(forecast, "FOR_A_COMPARISON", 200)
    before, forecaster = live.log.tolist(), Forecaster(live)
    forecaster.win_chance(len(live.events))
    forecaster.win_chance(1000)
    forecaster.compare(HOME, replace(live.orders(HOME, 1000), pace="fast"), 1000)
    while forecaster.busy:
        sleep(0.01)
    forecaster.close()
    home, away = live.events[-1].score
    (earlier, _), (end, result) = forecaster.history
    assert earlier < end and result == (home > away)
    assert forecaster.comparison.matches == 200
    assert live.log.tolist() == before

"""The Python API."""

from dataclasses import replace

import pytest

from game.api import HOME, BadInputError, Detail, Game, Kind
from game.match.live import LiveMatch
from game.match.pairings import named_fixtures


@pytest.fixture(scope="module")
def game():
    return Game()


def test_stepping_gives_the_match_that_is_watched(game):
    live = LiveMatch(game.config, named_fixtures(game.world, 4)[0], 4)
    live.finish()
    match = game.match(seed=4)
    first = match.step()
    assert match.events == first == live.events[: len(first)]
    assert first + list(match) == live.events
    assert match.over and match.step() == []
    assert match.score == tuple(team.pts for team in match.box_score().teams)


def test_a_coach_of_ones_own_sees_only_the_past_and_is_obeyed(game):
    seen = []

    def coach(bench):
        events = bench.match.events
        seen.append(events)
        if events and events[-1].period == 2 and bench.orders.defence != "press":
            bench.give(replace(bench.orders, defence="press"))
            assert bench.call_timeout()

    match = game.match("boston", "denver", seed=2, home_coach=coach).play()
    assert all(events == match.events[: len(events)] for events in seen[::25])
    defences = {(e.period, e.view.teams[HOME].orders.defence) for e in match.events}
    assert (1, "press") not in defences and (3, "man") not in defences
    called = [e for e in match.events if e.kind == Kind.TIMEOUT and e.detail != Detail.MANDATORY]
    assert (2, HOME) in [(event.period, event.side) for event in called]


def test_bad_names_get_the_nearest(game):
    with pytest.raises(BadInputError, match="Did you mean 'balanced'"):
        game.match(seed=1, home_coach="balance")
    with pytest.raises(BadInputError, match="Did you mean 'arcade'"):
        Game(["arcad"])

"""The draft, the academy, and a small world over many seasons."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest

from benchmarks import health
from game.career.career import Career
from game.career.club import (
    academy,
    chores,
    contracts,
    draft,
    generations,
    money,
    standards,
    transfers,
)
from game.career.club.records import Books, Farewell, Pick, Retired
from game.career.records import Chore, Letter
from game.career.save import Save
from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import Rating
from game.world.people import Club, Player
from tests.club.made_up import (
    BIG,
    SMALL,
    begin,
    jump_to,
    leagues,
    play_day,
    play_until,
    take_charge,
)


@pytest.fixture
def spring(career):
    """The eve of the intake, with many about to retire. `big0` has lost every match."""
    for player in career.players.all():
        if player.number % 3 == 1:
            career.players.change(player.id, age=50)
    for game in career.games.all():
        career.games.change(game.id, score=(70, 80) if game.home < game.away else (80, 70))
    jump_to(career, 4, 15)
    return career


def test_a_manager_is_told_who_has_left(career):
    take_charge(career, "big0")
    leaving = [career.players.change(p.id, contract_years=1).name for p in career.squad("big0")[:2]]
    generations.grow_older(career)
    told = [each.values["name"] for each in career.table(Letter).all() if "left" in each.subject]
    assert sorted(told) == sorted(leaving)


def test_each_who_retires_is_followed_by_a_young_player_of_his_kind(spring):
    career, before = spring, spring.players.all()
    play_day(career)
    leaving = [career.players[key] for key in career.table(Farewell)]
    young = career.players.all()[len(before) :]
    kinds = [Counter((p.nationality, p.position) for p in side) for side in (leaving, young)]
    assert kinds[0] == kinds[1] and len(young) > 30
    assert all(p.age <= 23 and p.potential >= standards.level(career, p) - 0.5 for p in young)
    jump_to(career, 6, 30)
    play_day(career)
    assert len(career.players) == len(before)
    assert career.history(Retired, "big0-1")[0].player.team == "big0"


def test_only_his_own_club_may_sign_a_prospect(spring):
    career = spring
    for n in range(4):
        take_charge(career, f"small{n}")
    play_day(career)
    club = career.decisions.all()[0].subject
    prospect = academy.prospects(career, club)[0]
    assert "Only" in transfers.quote(career, "big0", prospect.id, 2).refusal
    career.clubs.change(club, season_budget=10**7)
    transfers.sign(career, club, prospect.id, 2)
    assert prospect not in academy.prospects(career, club)
    assert career.players[prospect.id].contract_years == 3  # the rest of this season is free


def to_the_draft(career):
    play_day(career)
    jump_to(career, 6, 22)
    play_until(career, 6, 25)


def test_a_human_picks_in_the_draft(spring):
    career = spring
    take_charge(career, "big2")
    to_the_draft(career)
    assert [pick.club for pick in draft.picks(career)[4:]] == ["big0", "big1", "big2", "big3"]
    assert [each.kind for each in career.decisions.values()] == ["draft"]
    first, second = draft.prospects(career)[-2:]
    assert "draft" in transfers.quote(career, "big2", first.id, 2).refusal
    with pytest.raises(BadInputError, match="not your turn"):
        draft.choose(career, "big1", first.id)
    with pytest.raises(BadInputError, match="not in the draft"):
        draft.choose(career, "big2", "big1-0")
    draft.choose(career, "big2", first.id)
    draft.choose(career, "big2", second.id)
    assert career.players[first.id].team == "big2"
    assert academy.prospects(career, "big2") == [second]
    assert not career.decisions and all(pick.player for pick in draft.picks(career))


def test_the_assistant_picks_for_a_human_who_is_away(spring):
    take_charge(spring, "big2")
    to_the_draft(spring)
    play_until(spring, 7, 1)
    assert not spring.decisions and not draft.prospects(spring)
    assert [bool(pick.player) for pick in spring.history(Pick, "big2")] == [True, True]


def test_the_lottery_favours_the_worst_without_promising_anything(spring):
    play_day(spring)
    firsts = Counter()
    for seed in range(40):
        spring.table(type(spring.clock)).change("clock", seed=seed)
        draft.draw_lottery(spring)
        firsts[draft.picks(spring)[0].club] += 1
    assert 5 < firsts["big0"] < 35 and not firsts["big3"]


@pytest.mark.parametrize("by_assistant", [True, False])
def test_a_human_is_asked_once_about_his_contracts(career, by_assistant):
    take_charge(career, "small0")
    for player in career.squad("small0"):
        career.players.change(player.id, contract_years=1)
    jump_to(career, 5, 31)
    play_day(career)
    (decision,) = career.decisions.values()
    chores.settle(career, decision, by_assistant)
    play_until(career, 6, 30)
    assert (len(contracts.expiring(career, "small0")) < 12) == by_assistant


@pytest.mark.parametrize("delegated", [(), tuple(Chore)])
def test_an_idle_human_always_has_a_legal_squad(career, delegated):
    take_charge(career, "small0", *delegated)
    while career.season < 2030:
        assert not health.short_squads(career)
        assert not (delegated and career.decisions)
        play_day(career)
    for letter in career.table(Letter).values():
        (letter.subject + letter.body).format(**letter.values, **letter.sums, **letter.days)


def test_a_reopened_career_goes_on_exactly_as_an_undisturbed_one(config, records, tmp_path):
    steady, shaken = begin(config, records), begin(config, records, path=tmp_path / "a.career")
    for day in range(420):
        play_day(steady)
        play_day(shaken)
        if day % 11 == 0:
            shaken.commit()
            shaken.save.close()
            shaken = Career(config, Save(tmp_path / "a.career"))
    for kind in (Player, Club, Books):
        assert shaken.table(kind).all() == steady.table(kind).all()
    shaken.save.close()


def test_a_bare_imported_league_is_given_players_money_and_contracts(config):
    def bare(record):
        if isinstance(record, Club):
            return replace(record, country="", season_budget=0)
        if isinstance(record, Player):
            habits = record.ratings | {Rating.USAGE: 15}
            return replace(record, nationality="", citizenship="", minutes=20, ratings=habits)
        return record

    records = [bare(r) for r in leagues(config, BIG) if getattr(r, "team", "") != "big3"]
    career = begin(config, records)
    assert len(career.squad("big3")) == 10
    assert all(money.wage_bill(career, club) > 0 for club in career.clubs)
    assert len({player.contract_years for player in career.squad("big0")}) > 1
    play_until(career, 7, 1)
    old = [career.players[r.id] for r in records if r.id in career.players]
    assert {(p.minutes, p.ratings[Rating.USAGE]) for p in old} == {(0, 15)}


def test_the_world_stays_as_it_was_for_a_generation(config):
    career = begin(config, leagues(config, BIG, SMALL, clubs=8))
    start, count = health.at_the_start(career), len(career.players)
    while career.season < 2042:
        play_day(career)
    play_until(career, 12, 1)
    now = health.today(career)
    assert sum(player.id.startswith("player~") for player in career.players.values()) > 0.9 * count
    for league in ("big", "small"):
        changes = health.changes(start, now, league, ["overall", "age", "height"])
        assert max(map(abs, changes.values())) < 0.05, changes
    assert count <= len(career.players) < 1.02 * count
    cash = fmean(c.starting_balance / c.season_budget for c in standards.clubs(career))
    assert 0.03 < cash < 0.4
    books = career.history(Books, season=2041)
    assert all(each.wages and each.gate for each in books) and any(each.fees for each in books)

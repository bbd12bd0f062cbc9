"""Contracts, transfers and offers."""

from dataclasses import replace
from datetime import timedelta

import pytest

from game.career.club import chores, contracts, market, money, offers, prices, squads, transfers
from game.career.club.records import Books, Farewell
from game.career.club.standards import level
from game.career.records import Chore, Injury, Letter
from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import Rating
from tests.club.made_up import jump_to, play_day, play_until, take_charge


def enrich(career, club, times=5):
    budget = career.clubs[club].season_budget * times
    career.clubs.change(club, season_budget=budget)
    career.table(Books).change(club, balance=budget)


def free_agent(career, like, **fields):
    model = career.players[like]
    fresh = replace(model, id=f"free-{like}", team="", wage=0, club_fee=0, contract_years=0)
    return career.players.put(replace(fresh, **fields)).id


def all_the_money(career):
    return sum(books.balance for books in career.table(Books).values())


def test_a_free_agent_signs_on_the_quoted_terms_and_takes_a_free_shirt(career):
    enrich(career, "small0")
    player = free_agent(career, "small1-5", minutes=30)
    terms = transfers.quote(career, "small0", player, 3)
    assert transfers.sign(career, "small0", player, 3)
    signed = career.players[player]
    assert (signed.team, signed.wage, signed.contract_years) == ("small0", terms.wage, 3)
    assert signed.new_player and signed.club_fee > 0 == signed.minutes == terms.fee
    assert len({p.number for p in career.squad("small0")}) == 13


def test_a_fee_goes_from_buyer_to_seller_and_follows_the_club_fee(career):
    enrich(career, "small0")
    cheap = transfers.quote(career, "small0", "small1-5", 2).fee
    career.players.change("small1-5", club_fee=2 * career.players["small1-5"].club_fee)
    fee, before = transfers.quote(career, "small0", "small1-5", 2).fee, all_the_money(career)
    assert fee == pytest.approx(2 * cheap, rel=0.02)
    transfers.sign(career, "small0", "small1-5", 2)
    assert money.books(career, "small1").sales == money.books(career, "small0").fees == fee
    assert all_the_money(career) == before
    assert career.players["small1-5"].previous_teams[-1] == "small1"


def test_a_trade_swaps_two_players_and_lowers_the_fee(career):
    enrich(career, "big0")
    enrich(career, "big1")
    cash = transfers.quote(career, "big0", "big1-4", 2).fee
    other = career.players["big0-6"]
    assert transfers.quote(career, "big0", "big1-4", 2, other.id).fee == cash - other.club_fee
    transfers.sign(career, "big0", "big1-4", 2, other.id)
    moved = career.players[other.id]
    assert (career.players["big1-4"].team, moved.team, moved.wage) == ("big0", "big1", other.wage)


def shut_window(career):
    jump_to(career, 11, 1)


def no_cash(career):
    career.table(Books).change("small0", balance=-(10**9))


def enemies(career):
    career.clubs.change("small1", enemy_team="small0")


def no_budget(career):
    career.clubs.change("small0", season_budget=1_000_000)


def full_of_foreigners(career):
    career.clubs.change("small0", foreigners_allowed=2)
    career.players.change("small1-5", citizenship="US")


def seller_at_the_least(career):
    for n in (10, 11):
        contracts.release(career, f"small1-{n}")


def full_squad(career):
    for n in range(6):
        free_agent(career, f"small2-{n + 4}", team="small0")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (shut_window, "shut until Jan 1, 2027"),
        (no_cash, "can't pay"),
        (enemies, "enemy"),
        (no_budget, "over its limit"),
        (full_of_foreigners, "foreigner"),
        (seller_at_the_least, "at least 10 players"),
        (full_squad, "no more than 18"),
        (lambda career: career.players.change("small1-1", new_player=True), "just joined"),
        (lambda career: career.players.change("small1-1", age=36), "1 season only"),
        (lambda career: career.table(Farewell).put(Farewell("small1-1")), "retiring"),
        (lambda career: career.players.drop("small1-1"), "left the game"),
    ],
)
def test_a_refused_transfer_says_why_and_changes_nothing(career, spoil, words):
    enrich(career, "small0")
    career.players.change("small1-1", citizenship="US")
    assert not transfers.quote(career, "small0", "small1-1", 2).refusal
    spoil(career)
    career.commit()
    assert words in transfers.quote(career, "small0", "small1-1", 2).refusal
    with pytest.raises(BadInputError, match=words):
        transfers.sign(career, "small0", "small1-1", 2)
    assert not career.players.unsaved and not career.table(Books).unsaved


def test_the_limit_on_foreigners_goes_by_citizenship(career):
    enrich(career, "small0")
    career.clubs.change("small0", foreigners_allowed=1)
    player = free_agent(career, "small1-5", nationality="US", citizenship="ES")
    assert not transfers.quote(career, "small0", player, 2).refusal
    dressed = [p.id for p in squads.available(career, "small0")]
    assert len(dressed) == 11 and ("small0-2" in dressed) != ("small0-3" in dressed)


def test_a_star_will_not_go_to_a_small_league_for_any_money(career):
    enrich(career, "small0", 2)
    assert (
        "higher level" in transfers.quote(career, "small0", free_agent(career, "big0-0"), 2).refusal
    )


def test_what_moves_the_wage_he_asks(career):
    player, club = career.players["small1-5"], career.clubs["small1"]
    usual = prices.asking_wage(career, player, club, 2)
    sulky = replace(player, ratings=player.ratings | {Rating.MORALE: 1})
    assert prices.asking_wage(career, sulky, club, 2) > usual
    assert prices.asking_wage(career, replace(player, national_appearances=80), club, 2) > usual
    assert prices.asking_wage(career, replace(player, age=20, potential=20), club, 2) > usual
    assert prices.asking_wage(career, player, club, 4) > usual
    assert prices.asking_wage(career, player, replace(club, finance_staff=20), 2) < usual


def test_a_contract_runs_out_unless_it_is_renewed(career):
    take_charge(career, "small0")
    enrich(career, "small0")
    assert "last season" in contracts.renewal(career, "small0-4", 2).refusal
    for n in (4, 5, 6):
        career.players.change(f"small0-{n}", contract_years=1)
    sulky = career.players["small0-6"].ratings | {Rating.MORALE: 3}
    career.players.change("small0-6", ratings=sulky)
    assert "unhappy" in contracts.renewal(career, "small0-6", 2).refusal
    contracts.renew(career, "small0-4", 2)
    jump_to(career, 6, 30)
    play_day(career)
    kept, gone = career.players["small0-4"], career.players["small0-5"]
    assert (kept.team, kept.contract_years, gone.team, gone.wage) == ("small0", 2, "", 0)


def test_releasing_costs_half_of_what_is_left(career):
    wage = career.players["small0-9"].wage
    assert contracts.severance(career, "small0-9").fee == pytest.approx(wage, rel=0.02)
    contracts.release(career, "small0-9")
    assert money.books(career, "small0").wages == pytest.approx(wage, rel=0.02)
    contracts.release(career, "small0-10")
    with pytest.raises(BadInputError, match="at least 10"):
        contracts.release(career, "small0-11")


@pytest.fixture
def bid(career):
    enrich(career, "small0")
    take_charge(career, "small0")
    take_charge(career, "small1")
    assert not transfers.sign(career, "small0", "small1-5", 2)
    return offers.received(career, "small1")[0]


def test_one_human_buys_from_another(career, bid):
    assert [decision.to for decision in career.decisions.values()] == ["small1-coach"]
    assert "waiting" in transfers.quote(career, "small0", bid.player, 2).refusal
    offers.accept(career, bid.id)
    assert career.players[bid.player].team == "small0" and not career.decisions
    assert money.books(career, "small1").sales == bid.fee
    assert "accepted" in career.table(Letter).where("to", "small0-coach")[-1].body


def test_an_unanswered_offer_lapses(career, bid):
    play_until(career, 7, 5)
    assert bid.id not in [each.id for each in offers.received(career, "small1")]
    assert career.players[bid.player].team == "small1"


@pytest.mark.parametrize("can_pay", [True, False])
def test_the_assistant_answers_an_offer(career, bid, can_pay):
    if not can_pay:
        no_cash(career)
    chores.settle(career, career.decisions.all()[0], by_assistant=True)
    assert (career.players[bid.player].team == "small0") == can_pay and not career.decisions


def test_a_listed_player_draws_an_offer(career):
    take_charge(career, "small0")
    for club in ("small1", "small2", "small3"):
        enrich(career, club, 2)
    offers.put_up(career, "small0-1")
    for _day in range(40):
        play_day(career)
        if any(bid.player == "small0-1" for bid in offers.received(career, "small0")):
            return
    pytest.fail("nobody asked")


def test_a_club_that_was_turned_down_does_not_ask_again_in_that_window(career):
    take_charge(career, "small0")
    for club in ("small1", "small2", "small3"):
        enrich(career, club, 2)
    offers.put_up(career, "small0-1")
    asked = []
    while career.today.month < 10:
        for bid in offers.received(career, "small0"):
            asked.append((bid.buyer, bid.player))
            offers.decline(career, bid.id)
        play_day(career)
    assert asked and len(set(asked)) == len(asked)


def test_the_computer_replaces_a_lost_centre_with_one_as_good(career):
    lost = career.players["small0-4"]
    centre = free_agent(career, lost.id)
    guard = career.players.put(replace(career.players[centre], id="guard", position="PG")).id
    for club in career.clubs:
        take_charge(career, club, *[Chore.TRANSFERS] * (club == "small0"))
    career.players.drop(lost.id)
    career.players.change(centre, potential=1)
    career.players.change(guard, potential=1)
    play_until(career, 7, 15)
    assert (career.players[centre].team, career.players[guard].team) == ("small0", "")


def test_the_board_signs_stand_ins_on_the_eve_of_a_match(career):
    take_charge(career, "small0")
    game = min(career.games.where("home", "small0"), key=lambda game: game.day)
    for player in career.players.all():
        if not player.team:
            career.players.drop(player.id)
        elif player.team == "small0" and player.number > 1:
            career.injuries.put(Injury(player.id, "knee", career.date_of(6, 1)))
    assert len(squads.available(career, "small0")) == 5
    jump_to(career, *(game.day - timedelta(1)).timetuple()[1:3])
    play_day(career)
    dressed = squads.available(career, "small0")
    assert len(dressed) >= 7 and not any(player.id in career.injuries for player in dressed)


def test_searching_the_market(career):
    career.players.change("big1-4", first_name="José", last_name="Šarić-Quux")
    assert [p.id for p in market.search(career, "small0", "saric jose")] == ["big1-4"]
    found = market.search(career, "small0", position="C", free=False, age=(20, 29))
    assert found and all(p.position == "C" and p.team and p.age < 30 for p in found)
    assert found == sorted(found, key=lambda player: -level(career, player))
    enrich(career, "small0", 2)
    everyone = market.search(career, "small0", limit=1000)
    signable = [p for p in everyone if not transfers.quote(career, "small0", p.id, 2).refusal]
    assert [] != market.search(career, "small0", within_means=True) == signable != everyone

"""Boards, jobs, scores and call-ups, with made-up scores."""

from dataclasses import replace
from datetime import date

import pytest

from game.career import nations
from game.career.boards import confidence, jobs, posts, scores
from game.career.boards.records import Board, Ending, Reputation
from game.career.competitions import views
from game.career.competitions.records import Edition
from game.career.records import Chore, Injury, Letter
from game.mods.problems import BadInputError
from tests.competitions.made_up import (
    begin,
    favourite,
    league,
    nation,
    play_day,
    play_season,
    play_until,
)

SPAIN = "nation-es"


@pytest.fixture
def career(config):
    teams = [record for n, c in enumerate(("ES", "FR", "DE")) for record in nation(c, 12 - n)]
    return begin(config, [*league("a", 10), *teams])


def human(career, team="", national_team=""):
    return jobs.add_human(career, "Ada", "Lane", "ES", team, national_team).id


def subjects(career):
    return [letter.subject for letter in career.table(Letter).all()]


def rigged(team, margin):
    def decide(career, game):
        if team not in game.teams:
            return favourite(career, game)
        return margin if game.home == team else -margin

    return decide


def test_a_human_takes_a_club_and_a_country_and_is_told_the_aims(career):
    me = human(career, "a-2", SPAIN)
    assert career.manager_of("a-2").id == career.manager_of(SPAIN).id == me
    assert not career.managers["a-2-m"].team
    assert "top 3 of the A" in confidence.expectation(career, "a-2")
    assert "win the World Cup" in confidence.expectation(career, SPAIN)
    assert subjects(career) == ["Welcome to {team}"] * 2
    for teams, cause in ((["a-2"], "already manages"), ([SPAIN], "Nothing is called")):
        with pytest.raises(BadInputError, match=cause):
            human(career, *teams)
    assert list(career.humans) == [me]


def test_losing_brings_a_warning_then_the_sack_then_another_offer(career):
    me = human(career, "a-0")
    play_until(career, lambda: not career.managers[me].team, rigged("a-0", -10))
    assert subjects(career)[-2:] == ["A warning from the board", "You have been sacked"]
    (spell,) = scores.spells(career, me)
    assert (spell.ending, spell.won) == (Ending.SACKED, 0) and spell.lost >= 6
    assert career.manager_of("a-0") and jobs.chance(career, me, "a-0") == 0
    play_until(career, lambda: jobs.offers(career, me), days=16)
    (decision,) = career.decisions.all()
    jobs.answer(career, decision.subject, accept=True)
    assert career.managers[me].team and not career.decisions


def _review_after(career, beaten):
    """The change in a-0's confidence. Each club wins at home, but a-0 loses `beaten` there."""
    for game in career.games.where("competition", "a"):
        career.games.change(game.id, score=(70, 80) if game.home == "a-0" else (80, 70))
    for game in career.games.where("home", "a-0")[beaten:]:
        career.games.change(game.id, score=(80, 70))
    career.table(Board).change("a-0", confidence=90)
    confidence.review(career, career.table(Edition)["a"])
    return confidence.board(career, "a-0").confidence - 90


def test_a_board_counts_wins_in_a_bunched_table_and_is_patient_at_first(career):
    career.managers.change("a-0-m", seasons_at_club=2)
    last_by_a_win, last_by_far = _review_after(career, 1), _review_after(career, 9)
    assert -6 < last_by_a_win < 0 and last_by_far < -20
    career.managers.change("a-0-m", seasons_at_club=0)
    assert _review_after(career, 9) == pytest.approx(0.6 * last_by_far, abs=1)


def test_winning_brings_confidence_score_rank_and_reputation(career):
    me = human(career, "a-9")
    before = career.table(Reputation)[me].level
    play_until(career, lambda: career.today == date(2027, 6, 30), rigged("a-9", 10))
    manager, (spell,) = career.managers[me], scores.spells(career, me)
    assert confidence.mood(career, "a-9") == "Delighted"
    assert manager.season_score == manager.career_score == 3 * spell.won + round(30 * (3 + 2 * 0.9))
    assert "Champions!" in subjects(career) and views.honours(career, "a")[0].manager == me
    play_day(career)
    after = career.managers[me]
    assert (after.season_score, after.career_score) == (0, manager.career_score)
    assert (after.age, after.seasons_at_club) == (41, 1)
    assert next(m for m in scores.ranking(career) if m.team) == after
    assert career.table(Reputation)[me].level > before


def test_those_who_do_as_expected_keep_their_jobs(career):
    play_season(career, favourite)
    assert all(career.manager_of(f"a-{n}").id == f"a-{n}-m" for n in range(10))


def test_offers_keep_coming_to_a_human_who_declines_or_ignores_them(career):
    me = human(career)
    for decline in (True, False, True):
        play_until(career, lambda: jobs.offers(career, me), days=16)
        if decline:
            jobs.answer(career, jobs.offers(career, me)[0].id, accept=False)
        play_until(career, lambda: not career.decisions, days=7)
    career.humans.change(me, delegated=frozenset({Chore.JOBS}))
    play_until(career, lambda: career.managers[me].team, days=16)


def test_an_application_is_judged_by_reputation(career):
    star, novice = human(career, "a-0", SPAIN), human(career, "a-9")
    career.table(Reputation).change(novice, level=1.0)
    posts.vacate(career, "a-7", Ending.SACKED)
    assert jobs.chance(career, star, "a-7") > 0.95 > 0.05 > jobs.chance(career, novice, "a-7")
    for manager in (star, novice):
        jobs.apply(career, manager, "a-7")
    assert [job.id for job in jobs.vacancies(career) if star in job.applicants] == ["a-7"]
    play_until(career, lambda: jobs.offers(career, star), days=10)
    assert "Your application" in subjects(career) and not jobs.offers(career, novice)
    jobs.answer(career, jobs.offers(career, star)[0].id, accept=True)
    assert scores.teams_of(career.managers[star]) == ["a-7", SPAIN]
    assert [vacancy.id for vacancy in jobs.vacancies(career)] == ["a-0"]
    with pytest.raises(BadInputError, match="not open"):
        jobs.apply(career, novice, "a-7")


def test_resigning_one_job_keeps_the_other(career):
    me = human(career, "a-3", SPAIN)
    jobs.resign(career, me, "a-3")
    assert scores.teams_of(career.managers[me]) == [SPAIN] and career.manager_of("a-3")
    with pytest.raises(BadInputError, match="don't manage"):
        jobs.resign(career, me, "a-3")
    play_until(career, lambda: not jobs.vacancies(career), days=40)


def test_with_every_club_in_human_hands_the_sacked_one_gets_back_in(config):
    career = begin(config, league("a", 4))
    me, *_others = (human(career, f"a-{n}") for n in range(4))
    posts.vacate(career, "a-0", Ending.SACKED)
    play_until(career, lambda: jobs.offers(career, me), days=16)


def test_old_managers_retire_and_young_ones_come(config):
    records = [replace(r, age=80) if hasattr(r, "coaching") else r for r in league("a", 4)]
    career = begin(config, records)
    count = len(career.managers)
    play_season(career, favourite)
    assert len(career.managers) == count and max(m.age for m in career.managers.all()) < 50
    assert scores.spells(career, "a-0-m")[0].ending == Ending.RETIRED


def test_the_computer_calls_up_fit_compatriots_for_every_position(career):
    career.injuries.put(Injury(f"{SPAIN}-p0", "ankle", date(2030, 1, 1)))
    squad = nations.called_up(career, SPAIN)
    assert len(squad) == 12 and {player.nationality for player in squad} == {"ES"}
    assert all(sum(p.position == q.position for p in squad) >= 2 for q in squad)
    games = [game for game in play_season(career) if SPAIN in game.teams]
    caps = [career.players[f"{SPAIN}-p{n}"].national_appearances for n in (0, 1, 15)]
    assert caps == [0, len(games), 0] and games


def test_a_human_names_the_squad_and_an_injured_man_is_replaced(career):
    human(career, national_team=SPAIN)
    play_until(career, lambda: career.decisions)
    assert career.decisions.all()[0].chore == Chore.CALL_UPS
    worst = [player.id for player in nations.eligible(career, SPAIN)[-10:]]
    for wrong, cause in (([*worst, "nation-fr-p0"], "nationality"), (worst[:4], "from 8 to 12")):
        with pytest.raises(BadInputError, match=cause):
            nations.call_up(career, SPAIN, wrong)
    nations.call_up(career, SPAIN, worst)
    assert not career.decisions and {p.id for p in nations.called_up(career, SPAIN)} == set(worst)
    career.injuries.put(Injury(worst[0], "ankle", date(2030, 1, 1)))
    play_until(career, lambda: "A change to the squad" in subjects(career), days=6)
    squad = {player.id for player in nations.called_up(career, SPAIN)}
    assert len(squad) == 10 and set(worst) - squad == {worst[0]}


def test_call_ups_that_are_delegated_or_ignored_stop_nobody(career):
    me = human(career, national_team=SPAIN)
    play_until(career, lambda: career.decisions)
    play_until(career, lambda: not career.decisions, days=6)
    career.humans.change(me, delegated=frozenset(Chore))
    play_until(career, lambda: subjects(career).count("Call-ups") == 2)
    assert not career.decisions

from dataclasses import replace

import numpy as np
import pytest

from game.ai.almanac import WIDTH, Estimate
from game.ai.scouting import Scout
from game.career import awards, days, inbox, matchday, report, statistics
from game.career.records import Game, Human
from game.match.box import blank_boxes, wins
from game.match.circuit import learn
from game.match.competition import Competition
from game.match.live import LiveMatch
from game.match.stats import box_score
from game.mods import language


def next_game(career):
    while not days.due(career):
        days.play_day(career)
    return days.due(career)[0]


def test_box_scores_add_up_to_the_results_and_to_the_totals(career):
    games = days.results(career)
    assert len(games) >= 4
    for game in games:
        sides = statistics.box(career, game)
        assert tuple(sum(line.pts for line in side) for side in sides) == game.score
        for side in sides:
            assert [line.starts for line in side[:6]] == [1, 1, 1, 1, 1, 0]
            length = 2400 + 300 * game.overtimes
            assert sum(line.seconds for line in side) == pytest.approx(5 * length, abs=8)
    everyone = statistics.summed(statistics.totals(career))
    assert everyone.pts == sum(sum(game.score) for game in games)
    assert everyone.starts == 10 * len(games)
    best = [line.per_game("pts") for line in statistics.leaders(career, "tiny", "pts")]
    assert best == sorted(best, reverse=True) and best[0] > 10


def test_a_watched_match_counts_once_with_its_own_box_score(career):
    game = next_game(career)
    fixture = matchday.fixture(career, game, [game.home])
    live = LiveMatch(career.config, fixture, matchday.seed(career, game))
    live.finish()
    for _ in range(2):
        game = matchday.record(career, game, live)
    days.play_day(career)
    seen = box_score(live)
    assert career.games[game.id].score == live.events[-1].score
    assert sum(line.ast for line in statistics.box(career, game)[1]) == seen.teams[1].ast


def test_the_past_season_goes_to_history_with_its_awards(career):
    club = days.results(career)[0].home
    career.humans.put(Human(career.manager_of(club).id))
    while career.season == 2026:
        top = statistics.leaders(career, "tiny", "pts", 1)[0] if career.today.month == 6 else None
        days.play_day(career)
    (scorer,) = (award for award in awards.of(career, "tiny") if award.kind == "scorer")
    assert (scorer.player, scorer.value) == (top.player, round(top.per_game("pts"), 1))
    assert statistics.summed(statistics.of_player(career, top.player)) == top
    assert not statistics.totals(career) and not days.results(career)
    past = career.history(Game, club, 2026)
    scored = sum(game.score[game.teams.index(club)] for game in past)
    assert statistics.summed(statistics.totals(career, team=club, season=2026)).pts == scored


def test_a_team_that_cannot_field_five_loses_by_a_walkover(career, monkeypatch):
    game, fit = next_game(career), matchday.available
    monkeypatch.setattr(
        matchday, "available", lambda c, club: fit(c, club)[: 4 if club == game.home else None]
    )
    days.play_day(career)
    assert career.games[game.id] == replace(game, score=(0, 20), forfeit=True)


def test_a_side_that_forfeits_while_ahead_has_lost(config):
    boxes = blank_boxes(config.rules["fiba"], 3)
    boxes["teams"]["pts"] = (60, 50), (60, 50), (50, 50)
    boxes["forfeits"][1] = 1, 0
    assert wins(boxes).tolist() == [[True, False], [False, True], [False, False]]


def test_the_scouting_report_is_about_the_other_team(career):
    game = next_game(career)
    found = report.scout(career, game, game.home)
    assert {player.team for player in found.five} == {game.away} and len(found.five) == 5
    theirs = [g for g in days.results(career) if game.away in g.teams]
    figures = {label: value for label, value, _mean in found.figures}
    for label, side in (("Points", 0), ("Points allowed", 1)):
        points = [g.score[g.teams.index(game.away) - side] for g in theirs]
        assert figures[label] == pytest.approx(np.mean(points))


def test_a_letter_is_filled_in_as_text_and_in_the_readers_language(career):
    human = career.humans.put(Human(next(iter(career.managers))))
    club = career.clubs.all()[0]
    career.clubs.put(replace(club, id="n", city="Greece", nickname="", country="GR", national=True))
    career.write_to(human, "{team}", "{player} {x.__class__}", team="Greece", player="{team}")
    language.use("de")
    try:
        words = inbox.read(inbox.letters(career, human.id)[0])
    finally:
        language.use("en")
    assert words == ("Griechenland", "{team} {x.__class__}")


def test_the_almanac_agrees_with_the_scout_on_squads_it_has_not_seen(config, world):
    league = world.league("spanish-league")
    competition = Competition(config, league)
    others = world.league("french-league").teams + world.league("greek-league").teams
    almanac = learn(competition, [team.players[:9] for team in others])
    pairs = {"quality": [], "attacking": [], "versus_all": []}
    for team in league.teams[:4]:
        ratings, seats = competition.ratings(team), list(range(10))
        exact = Scout(competition.chain, ratings)
        quick = Estimate(competition.chain, ratings, almanac)
        reports = exact.reports(seats)
        written = np.zeros_like(reports)
        quick.notes(seats).write(written.view(np.float32).reshape(*written.shape, WIDTH))
        pairs["quality"].append([exact.quality, quick.quality])
        for name in ("attacking", "versus_all"):  # what sets one player apart from the next
            both = (each[name][seats] for each in (reports, written))
            pairs[name].append([(each - each.mean(axis=0)).ravel() for each in both])
    for name, figures in pairs.items():
        assert np.corrcoef(np.hstack(figures))[0, 1] > 0.85, name

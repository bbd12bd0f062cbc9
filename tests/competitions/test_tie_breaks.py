"""Each tie-break decides a table that the ones before it leave level.

Teams are seeded against the right answer, and the later tie-breaks point the other way.
"""

from datetime import date, timedelta

from game.career.competitions.standings import Tally
from game.career.records import Game

EAST = {"A": ("East", "1"), "B": ("East", "1"), "L": ("East", "1"), "M": ("East", "1")}
LEAGUE = EAST | {"C": ("East", "2"), "D": ("East", "2"), "W": ("West", "3"), "X": ("West", "3")}


def tally(config, rules, results, divisions=None, places=0):
    """`results` reads "AB5 CA1": A beat B 75-70, and C beat A 71-70. "AB5:90" is 95-90."""
    games = []
    for number, result in enumerate(results.split()):
        margin, _, base = result[2:].rstrip("!").partition(":")
        score = int(base or 70) + int(margin), int(base or 70)
        day = date(2026, 10, 1) + timedelta(number)
        games.append(Game("", day, "", "", *result[:2], score=score, forfeit="!" in result))
    teams = sorted(divisions or {team for game in games for team in game.teams}, reverse=True)
    return Tally(teams, games, config.rules[rules].standings, divisions, places)


def order(config, rules, results, among, *more):
    table = tally(config, rules, results, *more)
    assert len({(table.rows[team].won, table.rows[team].lost) for team in among}) == 1
    return "".join(table.order(sorted(among, reverse=True)))


def test_fiba_gives_two_for_a_win_one_for_a_loss_and_none_for_a_forfeit(config):
    table = tally(config, "fiba", "AB20! AC30 BC1 CB1")
    assert [(row.team, row.points) for row in table.table("ABC")] == [("A", 4), ("C", 4), ("B", 3)]
    assert table.rows["B"].form == "LWL"


def test_the_nba_goes_by_share_of_wins_where_fiba_goes_by_points(config):
    results = "AC1 BC1 BC1 CB1"
    assert tally(config, "nba", results).order("BA") == ["A", "B"]
    assert tally(config, "fiba", results).order("AB") == ["B", "A"]


def test_fiba_record_among_the_tied(config):
    assert order(config, "fiba", "AB1 AB1 BA30 BC30 CA1", "AB") == "AB"


def test_fiba_difference_among_the_tied(config):
    assert order(config, "fiba", "AB10:50 BC5:90 CA1:60 AD1 BD40 CD20", "ABC") == "ACB"


def test_fiba_points_among_the_tied(config):
    assert order(config, "fiba", "AB5:90 BC5:60 CA5:80 AD1 BD20 CD30", "ABC") == "ABC"


def test_fiba_overall_difference(config):
    assert order(config, "fiba", "AB5 BA5 AC9:50 BC8:90", "AB") == "AB"


def test_fiba_overall_points(config):
    assert order(config, "fiba", "AB5 BA5 AC8:90 BC8:50", "AB") == "AB"


def test_fiba_starts_again_when_a_team_separates(config):
    # A is clear on difference. C has scored more among the three, but B beat C.
    assert order(config, "fiba", "AB10:50 BC7:70 CA4:90", "ABC") == "ABC"


def test_the_seed_parts_teams_that_nothing_else_does(config):
    assert order(config, "fiba", "AB5 BA5", "AB") == "BA"


def test_nba_head_to_head_comes_before_leading_a_division(config):
    assert order(config, "nba", "AC1 WA30 CW30 LM1 WD1", "AC", LEAGUE) == "AC"


def test_nba_three_tied_go_by_leading_a_division_first(config):
    # C lost to both the others, but L heads their division.
    results = "AC1 BC1 AB1 BA1 CW1 CW1 WA1 WB1 LM1 WD1"
    assert order(config, "nba", results, "ABC", LEAGUE)[0] == "C"


def test_nba_division_leader(config):
    assert order(config, "nba", "CW1 DC1 WD1 LM1 MD30", "CM", LEAGUE) == "CM"


def test_nba_division_record(config):
    assert order(config, "nba", "AM1 CA9 CA9 AW1 BC9 BC9 MB1 WB1 LW1", "AB", LEAGUE) == "AB"


def test_nba_division_record_is_only_for_teams_of_one_division(config):
    # D has the better record in its own division, and A in the conference.
    results = "DC1 CD1 MD1 DW30 AC1 AC1 MA1 WA1 CW1 CW1 CW1 CW1 CW1"
    assert order(config, "nba", results, "AD", LEAGUE) == "AD"


def test_nba_conference_record(config):
    assert order(config, "nba", "AC1 WA9 CB1 BW9 LX1", "AB", LEAGUE) == "AB"


def test_nba_record_against_play_off_teams(config):
    results = "AC1 DA9 CB1 BD9 CW1 CW1 CW1 WD1 WD1 LX1"
    assert order(config, "nba", results, "AB", LEAGUE, 2) == "AB"
    assert order(config, "nba", results, "AB", LEAGUE, 6) == "BA"


def test_nba_point_difference(config):
    assert order(config, "nba", "AW9 BW8 LX1 LX20", "AB", LEAGUE) == "AB"

"""Season tables as their sources write them and as spreadsheets leave them."""

import re
from datetime import time

import pytest
from openpyxl import Workbook

from game.mods.schema.vocabulary import Rating
from game.world.rosters.cells import first_year, to_height, to_minutes, to_name, to_positions
from tests.rosters.made_up import HEADER, cells, per_game, season, text

ROWS = season()
TABLE = cells(ROWS)
CLEAN = text(TABLE)
NBA_COM = "# PLAYER AGE TEAM POS GP GS MIN FGM FGA FG% 3PM 3PA 3P% FTM FTA FT% OREB DREB REB AST STL BLK TOV PF PTS"  # noqa: E501


def changed(row, **values):
    """The clean table with other values in one row, which is on line `row` + 2."""
    return text(cells([*ROWS[:row], ROWS[row] | values, *ROWS[row + 1 :]]))


def without(*names):
    return text(cells(ROWS, " ".join(name for name in HEADER.split() if name not in names)))


def each(name, change):
    return text(cells([row | {name: change(row[name])} for row in ROWS]))


def said(roster):
    return "\n".join(roster.report.lines())


def named(roster, name):
    return [player for player in roster.players.values() if player.name == name]


PLAY_OFFS = [row | {"G": 4, "MP": 90, "AST": 0} for row in ROWS[:14]]
SAME = {
    "semicolons and decimal commas": text(TABLE, delimiter=";").replace(".", ",").encode("cp1252"),
    "titles and blank lines": "2023-24 totals\n\n" + CLEAN.replace("\n", "\n\n") + "Source: us\n",
    "other headings": text([NBA_COM.split(), *TABLE[1:]]),
    "3P taken for a time": CLEAN.replace(",3P,", ",3:00 PM,"),
    "a line break in a heading": CLEAN.replace("Rk,Player,", 'Rk,"Player\nName",'),
    "a repeated header": text([*TABLE[:9], TABLE[0], *TABLE[9:]]),
    "averages and totals": CLEAN + ",League Average,,,,,,,,,.45\n,Team Totals,,,,82,82,19780\n",
    "35.0 for 35": each("G", float),
    "thousands": each("MP", "{:,}".format),
    "minutes and seconds": each("MP", "{}:00".format),
    "percent signs": each("FG%", lambda share: f"{float(share):.1%}"),
    "stars": each("Player", "{}*".format),
    "LAST, FIRST": each("Player", lambda name: ", ".join(name.split()[::-1])),
    "names read in the wrong encoding": each("Player", lambda name: name.encode().decode("latin1")),
    "two positions": each("Pos", "{}-SF".format),
    "a team spelt two ways": changed(3, Team="Ant."),
    "play-offs below": CLEAN + text(cells(PLAY_OFFS)),
    "play-offs marked": text(
        cells([r | {"Type": "Playoffs"} for r in PLAY_OFFS] + ROWS, f"{HEADER} Type")
    ),
    "an earlier season": text(
        cells(
            [r | {"Season": "2012-13"} for r in ROWS]
            + [r | {"Season": "Dec-11"} for r in PLAY_OFFS],
            f"{HEADER} Season",
        )
    ),
}


@pytest.mark.parametrize("quirk", SAME)
def test_a_quirk_changes_nothing(read, quirk):
    clean, quirky = read(CLEAN), read(SAME[quirk])
    assert (quirky.players, quirky.clubs) == (clean.players, clean.clubs)
    assert quirky.rates == pytest.approx(clean.rates)


def test_a_code_page_is_asked_about_and_can_be_named(read, refusal):
    content = changed(0, Player="Luko Dančić").encode("cp1250", "replace")
    assert "--encoding: Luko" in said(read(content)) and "--encoding" not in said(read(CLEAN))
    assert named(read(content, code_page="cp1250"), "Luko Dančić")
    assert "cp1250" in refusal(content, code_page="1250")


def test_a_workbook_is_read_like_the_csv(read, tmp_path):
    book = Workbook()
    book.active.title = "Notes"
    book.active.append(["From our own sheets"])
    sheet = book.create_sheet("Players")
    for row in TABLE:
        sheet.append([time(15) if cell == "3P" else cell for cell in row])
    book.save(tmp_path / "book.xlsx")
    assert read((tmp_path / "book.xlsx").read_bytes(), "a.xlsx").players == read(CLEAN).players


def test_names_teams_and_rotation_are_the_tables(read):
    roster = read(CLEAN)
    assert [club.name for club in roster.clubs.values()] == ["ANT", "BEE"]
    assert [player.name for player in roster.players.values()] == [row["Player"] for row in ROWS]
    planned = [player.minutes for player in roster.squad("test.ant")]
    assert planned == pytest.approx([row["MP"] / row["G"] for row in ROWS[:11]], abs=1)
    assert roster.rules == "nba"


def test_per_game_figures_give_the_same_league(read):
    roster = read(text(cells(per_game(ROWS))))
    assert "per game" in said(roster)
    assert roster.rates == pytest.approx(read(CLEAN).rates, rel=0.02)


def test_the_euroleagues_columns_and_forty_minutes(read):
    renamed = {"Team": "team_id", "G": "games_played", "FT": "free_throws_made", "AST": "assists"}
    rows = [
        {renamed.get(name, name): value for name, value in row.items()}
        | {"minutes": row["MP"] * 5 / 6, "two_points_made": row["FG"] - row["3P"]}
        | {"two_points_attempted": row["FGA"] - row["3PA"], "assists_per_game": 1}
        | {"plus_minus": 200 if row["Team"] == "ANT" else -200}
        for row in ROWS
    ]
    header = "Player assists_per_game minutes two_points_made two_points_attempted 3P 3PA FTA TRB"
    roster = read(text(cells(rows, f"{header} plus_minus {' '.join(renamed.values())}")))
    assert roster.rules == "fiba"
    for name in ("fga", "fgm", "ast"):
        assert roster.rates[name] == pytest.approx(read(CLEAN).rates[name] * 6 / 5)
    assert roster.edges["test.ant"] > 0.05 > -0.05 > roster.edges["test.bee"]


@pytest.mark.parametrize("total", ["TOT", "2TM", None])
def test_a_traded_player_is_one_man_at_his_last_team(read, total):
    whole = ROWS[0] | {"Player": "Wanda Rer", "Team": total}
    half = {key: value // 2 if isinstance(value, int) else value for key, value in whole.items()}
    stints = [half | {"Age": whole["Age"], "Team": team} for team in ("BEE", "ANT")]
    roster = read(text(cells([*ROWS, *[whole] * bool(total), *stints])))
    (player,) = named(roster, "Wanda Rer")
    assert (player.team, player.previous_teams) == ("test.ant", ("test.bee",))
    assert roster.rates["fga"] == pytest.approx(
        read(text(cells([*ROWS, whole]))).rates["fga"], 1e-3
    )


@pytest.mark.parametrize("age", [21, 33])
def test_two_players_with_one_name_stay_two(read, age):
    roster = read(changed(15, Player=ROWS[0]["Player"], Age=age))
    assert {player.team for player in named(roster, ROWS[0]["Player"])} == set(roster.clubs)


def test_a_small_sample_is_pulled_to_the_mean(read):
    def shooting(made, taken):
        row = {"FG": made, "FGA": taken, "3P": made, "3PA": taken, "FG%": "", "3P%": ""}
        return named(read(changed(1, **row)), ROWS[1]["Player"])[0].ratings[Rating.THREE_POINT]

    assert shooting(60, 300) < shooting(0, 3) <= shooting(3, 3) < shooting(150, 300)


def test_ratings_and_habits_follow_the_numbers(read):
    roster = read(CLEAN)
    guard, centre = (named(roster, ROWS[place]["Player"])[0].ratings for place in (0, 4))
    for name in (Rating.PASSING, Rating.PLAYMAKING, Rating.THREE_POINT_HABIT):
        assert guard[name] >= centre[name] + 3
    for name in (Rating.BLOCKING, Rating.OFFENSIVE_REBOUNDING):
        assert centre[name] > guard[name] + 3


def test_missing_columns_are_filled_in_and_reported(read):
    roster = read(without("Pos", "Age", "STL", "ORB", "DRB"))
    guard, centre = (named(roster, ROWS[place]["Player"])[0] for place in (0, 4))
    assert guard.position in ("PG", "SG") and centre.position in ("PF", "C")
    assert centre.height > guard.height and 18 < guard.age < 36 and roster.rates["stl"] > 0.02
    for words in ("position follows", "age is made up: 22", "ORB, DRB, STL"):
        assert words in said(roster)


def test_a_lone_team_gets_a_name_and_an_opponent(read):
    roster = read(text(cells(ROWS[:11], HEADER.replace(" Team", ""))))
    assert [club.name for club in roster.clubs.values()] == ["Test", "Challengers"]
    assert [len(roster.squad(club)) for club in roster.clubs] == [11, 11]
    assert "no team column" in said(roster) and "Made-up opponents" in said(roster)


def test_a_league_without_teams_is_dealt_out_and_a_short_squad_is_filled(read):
    rows = season(("ANT", "BEE", "COW", "DOG"))
    dealt = read(text(cells(rows, HEADER.replace(" Team", ""))))
    assert sorted(len(dealt.squad(club)) for club in dealt.clubs) == [14, 15, 15]
    short = read(text(cells(rows[:25])))
    assert len(short.squad("test.cow")) == 10 and "made-up ones (1): COW" in said(short)


def test_a_season_can_be_asked_for(read, refusal):
    content = SAME["an earlier season"].replace(",4,", ",60,").replace(",90,", ",2000,")
    assert "Players: 14." in said(read(content, season="2011-12"))
    assert "no season '1999'" in refusal(content, season="1999")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (changed(2, AST="many"), "line 4: column AST: 'many' is not a number"),
        (changed(2, AST="04. Mrz"), "line 4: column AST: .* into a date"),
        (changed(3, STL=-4), "line 5: column STL: -4 is below zero"),
        (changed(0, FT=900, FTA=10), "line 2: column FT: 900 is more than the 10 in column FTA"),
        (changed(1, MP=90000), "line 3: column MP: 90000 is too many"),
        (changed(1, BLK=10**12), "line 3: column BLK: .* too many"),
        (changed(1, Age=250), "line 3: column Age"),
        (changed(1, Player=""), "line 3: column Player: The player has no name"),
        (changed(1, Player="X" * 99), "line 3: column Player: The name is too long"),
        (CLEAN[:-30], "line 23: column .*: The row ends too soon"),
        (without("FGA"), "line 1: .* FG and FGA"),
        (without("Player"), "line 1: .* names"),
        (text(TABLE[:1]), "No players were found"),
        (text(cells(ROWS * 4)), "a row for each match"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_row_column_and_cause(refusal, content, message):
    assert re.search(message, refusal(content))


def test_cells():
    names = {
        "MCKAY IV, TJ": ("TJ", "McKay IV"), "O'NEIL-DÜR, P.J.": ("P.J.", "O'Neil-Dür"),
        "Al Bell, Jr.": ("Al", "Bell, Jr."), "Nenê*": ("", "Nenê"), "=A1 b": ("=A1", "b"),
    }  # fmt: skip
    assert {written: to_name(written) for written in names} == names
    heights = "6-9", "6'9\"", "9-Jun", "Jun-09", "2024-06-09", "6/9/2024", "81", "2,06", "206 cm"
    assert set(map(to_height, heights)) == {206} and to_height("tall") is None
    clocks = "23:45", "23:45:00", "11:45 PM"
    assert {to_minutes(clock, with_hours=False) for clock in clocks} == {23.75}
    assert {first_year(label) for label in ("2004-05", "May-04", "E2004", "22004")} == {2004}
    assert [to_positions(words) for words in ("Point Guard", "F-C", "Guard")] == [
        ("PG",), ("PF", "C"), ("PG", "SG"),
    ]  # fmt: skip

"""Tables of other eras, sites and code pages than the usual ones."""

import pytest
from made_up import HEADER, cells, per_game, season, text
from openpyxl import Workbook

from game.world.rosters.totals import possessions

ROWS = season()
CLEAN = text(cells(ROWS))
COUNTS = [name for name in HEADER.split()[8:] if "%" not in name]
NO_THREES = HEADER.replace(" 3P 3PA 3P%", "")


def with_names(names):
    return [
        row | {"Player": names[at] if at < len(names) else f"Al Lee{at}"}
        for at, row in enumerate(ROWS)
    ]


def names_in(roster):
    return [player.name for player in roster.players.values()]


@pytest.mark.parametrize(
    ("code_page", "names"),
    [
        ("cp1252", "Dario Šari?, Jonas Žukas, Álex Quiñones, Nuno Simão, Théo Lefèvre"),
        ("cp1250", "Luko Dančić, Niko Jakić, Théo Müller"),
        ("cp1250", "Michał Wójcik, Paweł Dąbrowski"),
        ("cp1254", "Barış Yılmaz, Oğuz Şahin, Théo Müller"),
        ("cp1257", "Jānis Bērziņš, Šarūnas Petkevičius"),
        ("cp1251", "Алексей Иванов, Сергей Петров"),
        ("cp1253", "Κώστας Παππάς, Νίκος Γεωργίου"),
        ("gb18030", "王伟, 李强, 张建国, 赵明"),
    ],
)
def test_a_few_names_tell_the_code_page(read, code_page, names):
    names = names.split(", ")
    roster = read(text(cells(with_names(names))).encode(code_page))
    assert names_in(roster)[: len(names)] == names


def test_names_that_every_likely_code_page_spells_alike_are_not_doubted(read):
    roster = read(text(cells(with_names(["José Šak"]))).encode("cp1252"))
    assert names_in(roster)[0] == "José Šak"
    assert not any("--encoding" in line for line in roster.report.assumed)


@pytest.mark.parametrize("code_page", ["cp1252", "cp1250", "mac-roman"])
def test_unicode_that_a_spreadsheet_opened_as_a_code_page_is_put_right(read, code_page):
    names = ["Luko Dančić", "Dāvis Ozols", "Nuno Simão", "Manu Ginó", "Toni Kokoč"]

    def shown(name):  # LibreOffice has a private character for each byte without a letter
        return "".join(
            bytes([byte]).decode(code_page, "ignore") or chr(0xF100 + byte)
            for byte in name.encode()
        )

    assert names_in(read(text(cells(with_names(list(map(shown, names)))))))[:5] == names


def test_capitals_are_not_changed_after_a_lost_letter_or_in_a_formula(read):
    roster = read(text(cells(with_names(["GONZ?LEZ, HUGO", "=SUM(1)"]))))
    assert names_in(roster)[:2] == ["Hugo Gonz?lez", "=SUM(1)"]


@pytest.mark.parametrize("form", [list, per_game])
def test_a_season_before_the_three_point_line_has_no_threes(read, form):
    rates = read(text(cells(form(season(threes=0)), NO_THREES))).rates
    assert rates["fg3a"] == rates["fg3m"] == 0


def test_threes_without_a_column_follow_from_the_points(read):
    assert read(text(cells(ROWS, NO_THREES))).rates["fg3m"] == read(CLEAN).rates["fg3m"]


@pytest.mark.parametrize(("minutes", "said"), [(36, "36 minutes"), (48.5, "100 possessions")])
def test_rates_are_not_taken_for_one_another(read, minutes, said):
    rows = [row | {n: f"{row[n] * minutes / row['MP']:.1f}" for n in COUNTS} for row in ROWS]
    roster = read(text(cells(rows)))
    assert said in roster.report.read[1]
    assert roster.rates["fga"] == pytest.approx(read(CLEAN).rates["fga"], rel=0.03)


def test_a_page_of_top_scorers_is_per_game_and_does_not_set_the_pace(read):
    shots = ("FG", "FGA", "3P", "3PA", "FT", "FTA", "PTS")
    stars = [row | {name: 1.5 * row[name] for name in shots} for row in ROWS if row["MP"] > 1900]
    roster = read(text(cells(per_game(stars))), rules="nba")
    assert "per game" in roster.report.read[1]
    assert 95 < 240 * possessions(roster.rates) < 105


def test_made_and_attempted_may_share_a_cell(read):
    rows = [
        row | {"FGM-A": "{FG}-{FGA}".format(**row), "3P": "{3P}/{3PA}".format_map(row)}
        for row in ROWS
    ]
    header = HEADER.replace("FG FGA", "FGM-A").replace("3P 3PA", "3P")
    assert read(text(cells(rows, header))).players == read(CLEAN).players


def test_percentages_that_a_decimal_comma_made_thousands_of(read):
    rows = per_game(ROWS)
    bent = [row | {name: row[name].lstrip(".") for name in ("FG%", "3P%", "FT%")} for row in rows]
    assert read(text(cells(bent))).rates == pytest.approx(read(text(cells(rows))).rates)


def page(*tables):
    def row(values):
        return "<tr>" + "".join(f"<td><a href='#'>{value}</a></td>" for value in values) + "</tr>"

    return "<html>" + "".join(f"<table>{''.join(map(row, table))}</table>" for table in tables)


def test_a_web_page_is_read_like_the_csv(read, refusal):
    content = page(cells(ROWS)).replace("Á", "&Aacute;")
    assert read(content, "download.xls").players == read(CLEAN).players
    assert "not a table" in refusal("<html><p>Too many requests</p></html>")


def test_the_table_with_players_and_shots_is_found_among_others(read, tmp_path):
    book = Workbook()
    for header in ("Team G FG FGA", "Player Team Pos Age G", HEADER):
        sheet = book.create_sheet()
        for row in cells(ROWS, header):
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert read((tmp_path / "book.xlsx").read_bytes(), "a.xlsx").players == read(CLEAN).players

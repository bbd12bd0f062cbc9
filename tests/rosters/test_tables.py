"""The one reader of CSV files and workbooks."""

import pytest
from openpyxl import Workbook

from game.mods.problems import BadInputError
from game.world import tables
from game.world.tables import read_sheets, to_number

ROWS = [("name", "age", "note"), ("Théo Müller", "31", "a; b")]


@pytest.mark.parametrize(
    "content",
    [
        "name,age,note\nThéo Müller,31,a; b\n",
        '\ufeffname;age;note\r\n\r\n;;\r\nThéo Müller;31;"a; b"\r\n',
        'sep=;\nname;age;note\nThéo Müller;31;"a; b"',
        "name\tage\tnote\nThéo Müller\t31\ta; b\n".encode("utf-16"),
        "name, age, note\rThéo Müller , 31,a; b\r".encode("cp1252"),
        '"name,age,note"\n"The\u0301o Müller,31,a; b"\n',
    ],
)
def test_however_it_was_saved(write, content):
    assert [row.cells for row in read_sheets(write(content))[0].rows] == ROWS


def test_rows_keep_their_line_numbers_and_titles_are_passed(write):
    sheet = read_sheets(write('Our squad\n\n"full\nname",age\nAl,3\n'))[0]
    header, rows = sheet.headed({"full\nname", "age"}.__contains__)
    assert (header.line, rows[0].line, rows[0].at(7)) == (3, 5, "")
    assert sheet.headed({"height"}.__contains__) is None


def test_a_workbook_gives_each_sheet_as_text(tmp_path):
    book = Workbook()
    book.active["B3"], book.active["C3"], book.active["D3"] = 35.0, 0.456, True
    book.create_sheet("Empty")
    book.save(tmp_path / "book.xlsx")
    (sheet,) = read_sheets(tmp_path / "book.xlsx")
    assert sheet.rows == [(3, ("", "35", "0.456", "true"))]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ('a,b\n1,"2\n3,4\n', "line 2: A quotation mark"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a table"),
        (b"PK\x03\x04 and no more", "cannot be opened"),
    ],
)
def test_what_is_no_table_is_refused(write, content, cause):
    with pytest.raises(BadInputError, match=cause):
        read_sheets(write(content))


def test_a_far_off_cell_is_refused_before_it_fills_the_memory(tmp_path):
    book = Workbook()
    book.active["A1"] = book.active["ZZ900000"] = 1
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(BadInputError, match="too large"):
        read_sheets(tmp_path / "book.xlsx")


def test_a_file_past_the_limit_is_refused(write):
    with pytest.raises(BadInputError, match="limit is 9 bytes"):
        tables.read_limited(write("0123456789"), 9)


def test_numbers():
    texts = ".456", "0,456", "45.6%", "1 234,5", "1,234.5", "1.234.567", "\u22123", "1.2E+07"
    assert list(map(to_number, texts)) == [0.456, 0.456, 45.6, 1234.5, 1234.5, 1234567, -3, 1.2e7]
    assert (to_number("2,416"), to_number("2,416", whole=True)) == (2.416, 2416)
    assert {to_number(text) for text in ("", "nan", "inf", "1e999", "1_0", "6-7")} == {None}

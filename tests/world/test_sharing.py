import csv
import io
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from game.mods.problems import BadInputError
from game.mods.schema.style import Style
from game.world.edits import Counts
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.sharing.export import export_world, write_competitions
from game.world.sharing.reading import import_export, is_export, read_into
from game.world.world import open_world

HOME, STAR = "mt-valletta", "mt-valletta-01"
ODD_NAMES = ["=1+1", "'=1+1", "@home", "-", "'t Hart", 'A, "B"; C', "007", "TRUE", "王", "NA"]
CUP = {"name": "Kupa ta' Għawdex", "format": "cup", "entrants": {"maltese-league": "all"}}


def table(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8"))))


def save(path, rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], **dialect)
    writer.writeheader()
    writer.writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding, errors="replace"))
    return path


@pytest.fixture
def out(small, config, tmp_path):
    export_world(small, config, tmp_path / "out")
    return tmp_path / "out"


@pytest.fixture
def hand_in(editor, config, tmp_path):
    def read(text, name="handed in.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return read_into(editor, tmp_path / name, config)

    return read


@pytest.mark.parametrize("name", ["tables", "book.xlsx"])
def test_export_import_export_gives_the_same_files(small, editor, config, tmp_path, name):
    for key, odd in zip(small.ids(Player), ODD_NAMES, strict=False):
        editor.change(Player, [key], last_name=odd, previous_teams=(odd.split(";")[0], HOME))
    editor.change(Club, [HOME], city="", nickname="=Club", starting_balance=-5)
    fitted = Style(weights={"*.travel": 1 / 3, "*.dunk": 1e-5})
    editor.put(replace(small.all(League)[0], own_style=fitted))
    cup = CUP | {"format": next(iter(config.competitions.formats))}
    editor.put(OwnCompetition("abl", None), OwnCompetition("gozo", cup))
    first = export_world(small, config, tmp_path / "1" / name)
    import_export(tmp_path / "1" / name, tmp_path / "new.world", config)
    with closing(open_world(tmp_path / "new.world")) as new:
        second = export_world(new, config, tmp_path / "2" / name)
        assert (new.everything(), new.competitions) == (small.everything(), small.competitions)
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]
    again = read_into(editor, tmp_path / "1" / name, config)
    assert {(count.added, count.updated) for count in again.counts.values()} == {(0, 0)}
    assert not again.assumed + again.skipped


def test_a_name_that_looks_like_a_formula_stays_text(small, editor, config, tmp_path):
    editor.change(Player, [STAR], last_name="=1+1")
    export_world(small, config, tmp_path)
    assert table(tmp_path / "players.csv")[0]["last_name"] == "'=1+1"
    export_world(small, config, tmp_path / "book.xlsx")
    with zipfile.ZipFile(tmp_path / "book.xlsx") as book:
        assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")


def test_one_country_handed_in_changes_only_its_own_records(small, editor, config, out):
    before = small.all(Player)
    rows = [
        row | {"passing": "20"} for row in table(out / "players.csv") if row["nationality"] == "NA"
    ]
    rows.append(dict.fromkeys(rows[0], "") | {"last_name": "Newcomer", "nationality": "NA"})
    file = save(out.parent / "namibia.csv", rows)
    assert is_export(file)
    assert read_into(editor, file, config).counts == {Player: Counts(1, len(rows) - 1)}
    assert read_into(editor, file, config).counts == {Player: Counts(unchanged=len(rows))}
    assert {p.nationality for p in small.all(Player) if p not in before} == {"NA"}
    editor.undo()
    assert small.all(Player) == before


@pytest.mark.parametrize(
    ("encoding", "dialect"),
    [
        ("utf-8-sig", {"quoting": csv.QUOTE_ALL}),
        ("cp1252", {"delimiter": ";"}),  # has no Maltese letters
        ("utf-16", {"delimiter": "\t"}),
    ],
)
def test_files_saved_again_by_a_spreadsheet_change_nothing(
    small, editor, config, out, encoding, dialect
):
    before = small.everything()
    for file in out.glob("*.csv"):
        rows = [{key.upper(): cell for key, cell in reversed(row.items())} for row in table(file)]
        save(file, rows, encoding, **dialect)
    (out / "~$players.xlsx").write_bytes(b"lock")
    read_into(editor, out, config)
    assert small.everything() == before


def test_names_garbled_by_the_wrong_code_page_are_kept_and_reported(small, editor, hand_in):
    editor.change(Player, [STAR], last_name="Åberg-Sæther")
    report = hand_in(f"id,last_name,age\n{STAR},?berg-S?ther,33")
    assert (small.get(Player, STAR).last_name, small.get(Player, STAR).age) == ("Åberg-Sæther", 33)
    assert "1 name lost" in report.assumed[0]
    for meant in ("Åberg-Säther", "Åberg Säther", "ÅbergSäther", "Aberg-Saether"):
        hand_in(f"id,last_name\n{STAR},{meant}")
        assert small.get(Player, STAR).last_name == meant
    assert "question mark" in hand_in("id,last_name\nnew,?ukasik").assumed[-1]


def test_empty_cells_may_be_missing_at_the_end_of_a_row(small, hand_in):
    hand_in(f"id,age,team\n{STAR},33")
    assert (small.get(Player, STAR).age, small.get(Player, STAR).team) == (33, HOME)


def test_a_few_columns_are_enough_and_teams_may_go_by_name(small, hand_in):
    name = small.get(Club, "mt-mosta").name
    report = hand_in(f"ID,Team,Three-point shot,Age,stealng\n{STAR},{name.upper()},19,,3")
    player = small.get(Player, STAR)
    assert (player.team, player.ratings["three_point"]) == ("mt-mosta", 19)
    assert "empty cells" in report.assumed[0]
    assert "Did you mean 'stealing'" in report.skipped[0]


def test_a_team_is_renamed_by_its_name_or_its_city(small, hand_in):
    for cells, name in (
        ("Valletta Saints,Valletta", "Valletta Saints"),
        ("Valletta Saints,Gozo", "Gozo Saints"),
        ("Real Malta,Gozo", "Real Malta"),
    ):
        hand_in(f"id,name,city\n{HOME},{cells}")
        assert small.get(Club, HOME).name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,passing\nmt-mosta-01,5\n\nmt-mosta-02,21", "line 4: column passing: 21 is not"),
        ("id,Wage\nmt-mosta-01,lots", "line 2: column Wage: 'lots' is not a number"),
        ("id,team,age\nmt-mosta-01,mt-mosta,30\nmt-mosta-02,mt-most,30", "line 3: column team: "),
        ("id,age\nmt-mosta-01,30\nmt-mosta-01,31", "line 3: column id: .* also on line 2"),
        ("id,height\nnobody,200", "line 2: column last_name: It can't be left empty"),
        ("id,age,age\nmt-mosta-01,30,31", "line 1: column age: The column is there twice"),
        ("id,last_name,age\nmt-mosta-01,Borg, Jr,30", "line 2: .*more cells"),
        ("id,last_name,age\nmt-mosta-01,Bo", "line 2: .*cut short"),
        ("id,rules\nmaltese-league,nbaa", "line 2: column rules: .*'nba'"),
        ("id,own_style\nmaltese-league,{seconds: 99}", "line 2: column own_style: seconds"),
        ('id,definition\nabl,"{name: A, format: none}"', "line 2: column definition: format"),
        ("id,team,coaching\nmt-mosta-manager,mt-paola,9\nmt-qormi-manager,mt-paola,9", "line 3"),
        ("id,age", "no rows"),
    ],
)
def test_a_refusal_names_row_column_and_cause_and_changes_nothing(small, hand_in, text, message):
    before = small.path.read_bytes()
    with pytest.raises(BadInputError, match=f"handed in.csv.*{message}"):
        hand_in(text)
    assert small.path.read_bytes() == before


def test_the_three_tables_alone_make_a_world(small, config, out, tmp_path):
    (out / "leagues.csv").unlink()
    (out / "competitions.yaml").unlink()
    import_export(out, tmp_path / "new.world", config)
    with closing(open_world(tmp_path / "new.world")) as new:
        assert new.everything() == small.everything()


def test_a_refused_import_makes_no_world(config, out, tmp_path):
    with pytest.raises(BadInputError, match=r"players.csv, line 2: column team"):
        import_export(out / "players.csv", tmp_path / "new.world", config)
    assert not (tmp_path / "new.world").exists()


def test_a_competition_travels_alone_and_is_dropped_when_as_shipped(
    small, editor, config, tmp_path
):
    shipped, file = config.competitions.all["abl"], tmp_path / "abl.yaml"
    write_competitions({"abl": shipped.model_copy(update={"prestige": 99})}, file)
    assert is_export(file)
    read_into(editor, file, config)
    assert small.competitions["abl"]["prestige"] == 99
    write_competitions({"abl": shipped}, file)
    read_into(editor, file, config)
    assert not small.competitions


def test_a_seasons_statistics_are_not_taken_for_an_export(tmp_path):
    (file := tmp_path / "players.csv").write_text(
        "id,first_name,last_name,team,age,gp,minutes,pts,reb,ast,fga,fgm\n1,A,B,BOS,25,9,9,9,9,9,9,9"
    )
    assert not is_export(file)


def test_the_command_writes_the_tables(sideline, small, tmp_path):
    run = sideline("export", "--world", small.path, "--out", tmp_path / "out")
    assert run.status == 0
    for name, kind in (("players", Player), ("teams", Club), ("managers", Manager)):
        assert [row["id"] for row in table(tmp_path / "out" / f"{name}.csv")] == small.ids(kind)


def test_new_names_in_a_code_page_are_listed_unless_it_is_named(config, tmp_path):
    (file := tmp_path / "players.csv").write_bytes("id,last_name\nx,Şahin".encode("cp1254"))
    guessed = import_export(file, tmp_path / "a.world", config)
    named = import_export(file, tmp_path / "b.world", config, "cp1252")
    assert "--encoding" in guessed.assumed[-1] and "--encoding" not in named.assumed[-1]
    with closing(open_world(tmp_path / "b.world")) as world:
        assert world.get(Player, "x").last_name == "Þahin"


def test_a_new_name_that_excel_misread_is_put_right(small, hand_in):
    hand_in(f"id,last_name\nnew,{'Åberg-Sæther'.encode().decode('cp1252')}")
    assert small.get(Player, "new").last_name == "Åberg-Sæther"

"""One YAML file, as people really write and save it."""

import pytest

from game.mods import limits
from game.mods.files import file_stem, read_file, write_atomically, write_file
from game.mods.problems import BadInputError
from game.mods.schema.base import Span, Table, Weight


class Sample(Table):
    name: str = ""
    weight: Weight = 1
    count: int = 0
    on: bool = False
    seconds: Span = (0, 0)
    pushes: dict[str, float] = {}
    hints: dict[str, float | str] = {}
    lines: list[str] = []


@pytest.fixture
def read(tmp_path):
    def run(text):
        path = tmp_path / "sample.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_file(path, Sample)

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name: NO", {"name": "NO"}),
        ("name: 010", {"name": "010"}),
        ("name: 1.10", {"name": "1.10"}),
        ("name: true", {"name": "true"}),
        ("name: 2004-05-01", {"name": "2004-05-01"}),
        ("count: 010", {"count": 10}),
        ("count: 35.0", {"count": 35}),
        ("count: 1_000", {"count": 1000}),
        ("weight: 1e-3", {"weight": 0.001}),
        ("weight: .5", {"weight": 0.5}),
        ("weight: +5.", {"weight": 5}),
        ('weight: "18"', {"weight": 18}),
        ("pushes: {no: −0.03}", {"pushes": {"no": -0.03}}),
        ("on: Yes", {"on": True}),
        ("hints: {a: 2, b: deep, c: '3'}", {"hints": {"a": 2, "b": "deep", "c": "3"}}),
        ("pushes: &p {a: 1, b: 2}\nhints: {<<: *p, b: 3}", {"hints": {"a": 1, "b": 3}}),
        ("---\ncount: 2\n---\n", {"count": 2}),
        ("# only a comment", {"count": 0}),
        ("", {"count": 0}),
    ],
)
def test_values_load_as_meant(read, text, expected):
    assert read(text).model_dump(include=set(expected)) == expected


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "Défense 区域"),
        ("utf-8-sig", "Défense"),
        ("utf-16", "Ζώνη άμυνας"),
        ("cp1252", "Défense à côté, très serrée"),
        ("cp1251", "Зонная защита"),
    ],
)
def test_usual_encodings_load(read, encoding, name, newline):
    sample = read(f"name: {name}{newline}count: 3{newline}".encode(encoding))
    assert (sample.name, sample.count) == (name, 3)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("count: 1\nwieght: 2", 2, "Did you mean 'weight'?"),
        ("count: 1\nname: a\ncount: 2", 3, "also on line 1"),
        ("weight: 0,35", 1, "as in 0.35"),
        ("pushes: {a: 0,35}", 1, "as in 0.35"),
        ("seconds: [0,8, 2,0]", 1, "point, not a comma"),
        ("weight: 35%", 1, "percent sign"),
        ("weight: 1:30", 1, "number of seconds"),
        ("weight: -1", 1, "negative"),
        ("weight: .nan", 1, "not finite"),
        ("weight: inf", 1, "not finite"),
        ("weight: 1e999", 1, "not finite"),
        ("weight: true", 1, "Expected a number"),
        ("weight: 0x10", 1, "Expected a number"),
        ("count: 2.5", 1, "whole number"),
        ("name: #fff", 1, "no value"),
        ("seconds: [2, 1]", 1, "smaller number first"),
        ("seconds: 2", 1, "Expected a list"),
        ("lines:\n  - fine\n  - a: b", 3, "Expected text"),
        ("pushes:\n\ta: 1", 2, "tab"),
        ("pushes:\n  a: 1\n\tb: 2", 3, "tab"),
        ("pushes:\n\xa0\xa0a: 1", 2, "special space"),
        ("count: 1\nweight:\xa018", 2, "special space"),
        ("```yaml\ncount: 1\n```", 1, "backticks"),
        ("weight:18\ncount: 1", 1, "a space after"),
        ("count: 1\nweight = 18\nname: a", 2, "a colon"),
        ("name: Zone: deep", 1, "needs quotes"),
        ("pushes:\n    a: 1\n  b: 2", 3, "indentation"),
        ("name: 'open\ncount: 1", 1, "not closed"),
        ("pushes: {a: 1\ncount: 1", 1, "not closed"),
        ("count: 1\n---\ncount: 2", 3, "second document"),
        ("name: !!python/name:os.getcwd", 1, "Tags are not allowed"),
        ("pushes: &a {b: *a}", 1, "No anchor"),
        ('name: "a\\0"', 1, "control character"),
        ("count: 1\nname: \x07", 2, "not text"),
        ("- a\n- b", 1, "key: value"),
    ],
)
def test_mistakes_are_placed_and_explained(read, text, line, words):
    with pytest.raises(BadInputError) as refusal:
        read(text)
    (problem,) = refusal.value.problems
    assert problem.file.endswith("sample.yaml")
    assert problem.line == line
    assert words in problem.cause


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)
ALIAS_LADDER = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(400))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ALIAS_BOMB, "Too many values"),
        (ALIAS_LADDER, "Nested too deeply"),
        ("lines: " + "[" * 100_000, "Nested too deeply"),
        ("#" * (limits.FILE_BYTES + 1), "too large"),
        ("count: " + "9" * 20_000, "too long"),
    ],
    ids=["bomb", "ladder", "brackets", "bytes", "digits"],
)
def test_limits(read, text, words):
    with pytest.raises(BadInputError, match=words):
        read(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInputError, match=r"nowhere\.yaml"):
        read_file(tmp_path / "nowhere.yaml", Sample)


def test_what_is_written_reads_back(tmp_path):
    awkward = ["NO", "1e3", "null", "", "a: b # c", "Ζώνη", "remove", "−1"]
    sample = Sample(weight=1e-7, lines=awkward, hints=dict(zip("abcdefgh", awkward, strict=True)))
    write_file(tmp_path / "new" / "sample.yaml", sample, comment="Two\nlines")
    assert read_file(tmp_path / "new" / "sample.yaml", Sample) == sample


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(BadInputError, match="could not be written"):
        write_atomically(tmp_path / "taken", b"data")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize(
    ("typed", "stem"),
    [
        ("Νίκος: a/b?", "Νίκος a b"),
        ("CON", "CON_"),
        ("lpt1.", "lpt1_"),
        ("..", ""),
        ("cone", "cone"),
    ],
)
def test_a_typed_name_makes_a_file_name_for_any_system(typed, stem):
    assert file_stem(typed) == stem

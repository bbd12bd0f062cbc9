"""Folders and zips laid over the shipped tables."""

import zipfile

import pytest

from game.mods import limits
from game.mods.load import load_config
from game.mods.problems import BadInputError

SHORT_GAME = {"rules/nba.yaml": "clock: {periods: 2}"}


def refusal(*mods):
    with pytest.raises(BadInputError) as refused:
        load_config(mods)
    return refused.value.problems


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


def test_a_mod_changes_only_its_keys(make_mod, config):
    modded = load_config([make_mod(SHORT_GAME)])
    assert modded.rules["nba"].clock.periods == 2
    expected = config.model_dump()
    expected["rules"]["nba"]["clock"]["periods"] = 2
    assert modded.model_dump() == expected
    assert load_config() == config


def test_the_last_mod_wins(make_mod):
    first = make_mod({"rules/nba.yaml": "dressed: 9\nname: First"})
    second = make_mod({"rules/nba.yaml": "name: Second"})
    rules = load_config([first, second]).rules["nba"]
    assert (rules.dressed, rules.name) == (9, "Second")


def test_remove_replace_add_and_null(make_mod, config):
    mod = make_mod(
        {
            "rules/nba.yaml": "timeouts: {mandatory_at: {add: [60]}}",
            "clubs.yaml": "usa-league: {boston: remove}",
            "world.yaml": "talent: {replace: true, passing: 1}\n"
            "leagues: {european-league: {foreigners_allowed: null}}",
        }
    )
    limit = make_mod({"world.yaml": "leagues: {european-league: {foreigners_allowed: 3}}"})
    modded = load_config([limit, mod])
    assert modded.world.leagues["european-league"].foreigners_allowed is None
    assert modded.rules["nba"].timeouts.mandatory_at == [419, 179, 60]
    assert set(config.clubs["usa-league"]) - set(modded.clubs["usa-league"]) == {"boston"}
    assert modded.world.talent == {"passing": 1}


def test_commented_out_lines_change_nothing(make_mod, config):
    mod = make_mod({"rules/nba.yaml": "clock:\n#  periods: 2\n", "rules/fiba.yaml": "# later"})
    assert load_config([mod]) == config


@pytest.mark.parametrize("folder", ["", "my mod/", "my mod\\"])
def test_a_zip_is_the_same_as_its_folder(make_mod, tmp_path, folder):
    files = {folder + name: text for name, text in SHORT_GAME.items()}
    files |= {"__MACOSX/rules/._nba.yaml": "\0\5", folder + "README.txt": "Two halves."}
    assert load_config([zipped(tmp_path / "a.zip", files)]) == load_config([make_mod(SHORT_GAME)])


@pytest.mark.parametrize("name", ["rules/nba.yml", "Rules/nba.YAML", "inner/rules/nba.yaml"])
def test_file_names_as_people_make_them(make_mod, name):
    assert load_config([make_mod({name: "dressed: 9"})]).rules["nba"].dressed == 9


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"rule.yaml": "nba: {}"}, "Did you mean 'rules'?"),
        ({"rules/nba.yaml.txt": "dressed: 9"}, "added .txt"),
        ({"notes.md": "later"}, "no .yaml file"),
        ({"world.yaml": "{}", "world.yml": "{}"}, "same table"),
        ({"clubs.yaml": "usa-league: {bostn: remove}"}, "Did you mean 'boston'?"),
        ({"mod.yaml": "title: Mine"}, "Unknown key 'title'"),
        ({f"{n}.yaml": "#" * 900_000 for n in range(5)}, "too large"),
        ({f"{n}.txt": "" for n in range(limits.MOD_ENTRIES + 1)}, "Too many files"),
    ],
)
def test_a_folder_is_refused(make_mod, files, words):
    mod = make_mod(files)
    (problem,) = refusal(mod)
    assert words in problem.cause
    assert problem.file.startswith(str(mod))


@pytest.mark.parametrize(
    "name", ["../a.yaml", "/a.yaml", "b/../../a.yaml", "..\\a.yaml", "C:a.yaml"]
)
def test_a_zip_path_may_not_leave_the_folder(tmp_path, name):
    (problem,) = refusal(zipped(tmp_path / "a.zip", {name: ""}))
    assert "leaves the mod's folder" in problem.cause


def test_a_zip_that_swells_or_is_damaged_is_refused(tmp_path):
    swelling = zipped(tmp_path / "a.zip", {"world.yaml": " " * 5 * limits.MOD_BYTES})
    assert "too large" in refusal(swelling)[0].cause
    (tmp_path / "b.zip").write_bytes(swelling.read_bytes()[:200])
    assert "can't be read" in refusal(tmp_path / "b.zip")[0].cause


def test_problems_of_every_file_come_at_once_and_in_order(make_mod):
    mod = make_mod(
        {
            "rules/fiba.yaml": "court:\n\tarc: 7",
            "rules/nba.yaml": "dressed: lots\nclock:\n  period: 2\n  shot_clock: -1\ndressed: 9",
        }
    )
    places = [(problem.file, problem.line, problem.key) for problem in refusal(mod)]
    fiba, nba = (str(mod / "rules" / name) for name in ("fiba.yaml", "nba.yaml"))
    assert places == [
        (fiba, 2, ""),
        (nba, 1, "dressed"),
        (nba, 3, "clock.period"),
        (nba, 4, "clock.shot_clock"),
        (nba, 5, "dressed"),
    ]


def test_a_flood_of_problems_is_cut_short(make_mod):
    problems = refusal(make_mod({"rules/nba.yaml": "".join(f"k{n}: 1\n" for n in range(3000))}))
    assert len(problems) == limits.PROBLEMS + 1

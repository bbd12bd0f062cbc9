"""The catalogues, and how numbers, dates and capitals are written."""

from dataclasses import replace
from datetime import date
from gettext import c2py

import pytest

from game.mods import language
from game.mods.catalogues import corrections_file, forms, mismatch, read_catalogue, shipped_file
from game.mods.language import LANGUAGES, _, ngettext
from game.mods.paths import user_cache
from game.mods.preference import preferred_language
from game.mods.problems import BadInputError
from game.render import text
from tools.languages import TRANSLATED, extract


@pytest.fixture(scope="module")
def catalogues():
    return {code: read_catalogue(shipped_file(code), code) for code in TRANSLATED}


def without_glyphs(words):
    return {
        letter
        for bold in (False, True)
        for face, piece in text.runs("".join(set(words) - {"\n"}), 16, bold)
        for letter in piece
        if _is_blank_box(face, letter)
    }


def _is_blank_box(face, letter):
    picture, box = (face.render(each, True, "white") for each in (letter, "\ue000"))
    return picture.size == box.size and picture.get_buffer().raw == box.get_buffer().raw


def test_every_message_is_translated_into_every_language(config, catalogues):
    wanted = [message for message in extract(config) if message.id]
    assert {"Crash the boards", "Settings", "{player} scores."} <= {m.id for m in wanted}

    def is_translated(message, catalogue):
        found = catalogue.get(message.id, message.context)
        same = found and forms(found.id) == forms(message.id)
        return same and not found.fuzzy and all(forms(found.string))

    missing = {
        code: [message.id for message in wanted if not is_translated(message, catalogue)]
        for code, catalogue in catalogues.items()
    }
    summary = {code: (len(left), left[0]) for code, left in missing.items() if left}
    assert not summary, "run python -m tools.languages"


def test_every_translation_has_the_fields_of_its_original(catalogues):
    for code, catalogue in catalogues.items():
        assert not [(code, m.id) for m in catalogue if m.id and mismatch(m)]


def test_the_fonts_have_every_letter_of_every_language(catalogues):
    assert without_glyphs("aж姚ก𠀀") == {"ก", "𠀀"}
    words = [*LANGUAGES.values(), "姚明 林書豪 八村塁 Dončić Şengün"]
    for code, catalogue in catalogues.items():
        language.use(code)
        words += [form for m in catalogue if m.id for form in forms(m.id) + forms(m.string)]
        words += [language.day(date(2030, n, n), "yMMMMEEEEd") for n in range(1, 13)]
        words += [language.money(10**power) for power in range(11)]
        words += [language.country_name(c) for c in catalogue.locale.territories]
    everything = "".join(words)
    assert not without_glyphs(everything + language.upper(everything))


@pytest.mark.parametrize(
    ("code", "number", "share", "money", "day", "country"),
    [
        ("en", "1,234.5", "45.6%", "$1.25M", "Mar 9, 2031", "Germany"),
        ("de", "1.234,5", "45,6 %", "1,25 Mio. $", "9. März 2031", "Deutschland"),
        ("tr", "1.234,5", "%45,6", "$1,25 Mn", "9 Mar 2031", "Almanya"),
        ("zh", "1,234.5", "45.6%", "$125万", "2031年3月9日", "德国"),
    ],
)
def test_numbers_and_dates_are_written_as_the_language_does(
    code, number, share, money, day, country
):
    language.use(code)
    written = (
        language.number(1234.5, 1),
        _("{share:.1%}").format(share=0.456),
        language.money(1_250_000),
        language.day(date(2031, 3, 9)),
        language.country_name("DE"),
    )
    assert [w.replace("\xa0", " ") for w in written] == [number, share, money, day, country]


def test_only_a_national_team_has_its_name_translated(world):
    club = world.league("european-league").teams[0]
    nation = replace(club, city="Greece", nickname="", country="GR", national=True)
    language.use("de")
    assert [language.team_name(team) for team in (club, nation)] == [club.name, "Griechenland"]
    for team in (club, nation):
        assert language.stored_team_name(team.name) == language.team_name(team)


@pytest.mark.parametrize(
    ("code", "words", "capitals"),
    [
        ("tr", "ikinci yarı", "İKİNCİ YARI"),
        ("en", "minutes é", "MINUTES É"),
        ("el", "Επίθεση, τάιμ άουτ, καΐκι", "ΕΠΙΘΕΣΗ, ΤΑΪΜ ΑΟΥΤ, ΚΑΪΚΙ"),
        ("ru", "мой счёт", "МОЙ СЧЁТ"),
    ],
)
def test_capitals(code, words, capitals):
    language.use(code)
    assert language.upper(words) == capitals


def test_chinese_breaks_between_characters_but_not_before_a_stop_or_inside_a_name():
    words = "暂停之后，Papadopoulos命中三分（压哨）。比赛结束！"
    for width in range(120, 260, 7):
        lines = text.wrapped(words, 16, False, width)
        assert "".join(lines) == words
        assert any("Papadopoulos" in line for line in lines)
        assert not any(line[0] in "，。）！" or line[-1] == "（" for line in lines)
        assert all(text.width_of(line, 16) <= width for line in lines)


def correct(code, entries, encoding="utf-8"):
    corrections_file(code).parent.mkdir(exist_ok=True)
    corrections_file(code).write_bytes(entries.encode(encoding))


def test_corrections_lie_over_the_shipped_catalogue_and_take_its_plurals():
    entries = 'msgid "a"\nmsgid_plural "{n} as"\n' + "".join(
        f'msgstr[{n}] "{{n}} {form}"\n' for n, form in enumerate(("очко", "очка", "очков"))
    )
    header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=1; plural=0;\\n"\n\n'
    correct("ru", (header + entries).replace("\n", "\r\n"), "utf-8-sig")
    language.use("ru")
    said = [ngettext("a", "{n} as", n).format(n=n) for n in (1, 3, 11, 21)]
    assert said == ["1 очко", "3 очка", "11 очков", "21 очко"]
    assert (_("Settings"), _("")) == ("Настройки", "")


def test_the_plural_forms_fall_on_the_numbers_that_the_locale_data_says(catalogues):
    for code, catalogue in catalogues.items():
        form = c2py(catalogue.plural_expr)
        pairs = {(form(n), catalogue.locale.plural_form(n)) for n in range(1, 250)}
        assert len(pairs) == catalogue.num_plurals or code == "tr", code  # no plural after a number


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ('msgid "Seed {seed}"\nmsgstr "Saat {saat}"', 2, "{seed}"),
        ('msgid "Seed {seed}"\nmsgstr "{seed} {seed.real}"', 2, "{seed}"),
        ('msgid "Seed {seed}"\nmsgstr "{seed} {"', 2, "{seed}"),
        ('msgid "Back"\nmsgtsr "Retour"', 3, "msgstr"),
    ],
)
def test_a_faulty_correction_is_refused_with_its_line(entry, line, cause):
    correct("de", f"# mine\n{entry}\n")
    with pytest.raises(BadInputError) as refusal:
        language.use("de")
    (problem,) = refusal.value.problems
    assert (problem.file, problem.line) == (str(corrections_file("de")), line)
    assert cause in problem.cause and language.current() == "en"


def test_a_damaged_or_unwritable_cache_costs_only_time(monkeypatch, tmp_path):
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path))
    language.use("de")
    (kept,) = (user_cache() / "languages").iterdir()
    kept.write_bytes(kept.read_bytes()[:100])
    language.use("de")
    assert _("Settings") == "Einstellungen"
    monkeypatch.setenv("SIDELINE_CACHE", str(kept))  # a file, where a folder should be
    language.use("de")
    assert _("Settings") == "Einstellungen"


def test_the_option_comes_before_the_setting_and_the_setting_before_the_system(
    monkeypatch, home, sideline
):
    monkeypatch.setenv("LANGUAGE", "sv_SE:el_GR.UTF-8")
    assert preferred_language() == "el"
    (home / "settings.yaml").write_text("volume: 0.5\nlanguage: zh\n")
    assert preferred_language() == "zh"
    assert "Keine Probleme" in sideline("check", "--lang", "de-AT").out
    assert "Was er" in sideline("--lang", "de", "mod", "list").out
    refused = sideline("check", "--lang", "klingon")
    assert refused.status == 2 and "en, de, es" in refused.err


def test_files_for_scripts_are_the_same_in_every_language(sideline, tmp_path):
    printed, written = [], []
    for code in ("en", "de"):
        out = tmp_path / code
        printed.append(sideline("sim", "--seed", 3, "--events", "--out", out, "--lang", code).out)
        written.append({path.name: path.read_bytes() for path in out.iterdir()})
    assert written[0] == written[1] and len(written[0]) == 3
    assert "Spieler des Spiels" in printed[1]

import pytest

from game.mods import language
from game.mods.language import country_name
from game.world.attributes import ATTRIBUTES
from game.world.overall import overall
from game.world.people import POSITIONS, Club, League, Manager, Player
from game.world.search import Finder
from game.world.spelling import plain


@pytest.mark.parametrize("typed", ["lukasz", "ODEGARD-ISIK łuk", "Isık  Ødegård", "'ukasz"])
def test_a_name_is_found_without_its_accents_and_in_any_order(small, editor, typed):
    finder = Finder(small)
    assert not finder.find(Player, typed)
    editor.change(Player, ["mt-mosta-03"], first_name="Łukasz", last_name="Ødegård-Işık")
    assert finder.find(Player, typed).ids() == ["mt-mosta-03"]


@pytest.mark.parametrize(
    ("kind", "typed", "wanted"),
    [(League, "maltesische", "maltese-league"), (Club, "norwegen", "nation-no")],
)
def test_leagues_and_nations_are_found_by_their_translated_names(small, kind, typed, wanted):
    finder = Finder(small)
    assert not finder.find(kind, typed)
    language.use("de")
    assert finder.find(kind, typed).ids() == [wanted]


def test_filters_all_hold_at_once(small):
    found = Finder(small).find(
        Player, "a", league="maltese-league", position="C", age=(22, 29), overall=(3.5, 20)
    )
    expected = [
        p
        for p in small.all(Player)
        if p.team and p.position == "C" and 22 <= p.age <= 29 and overall(p) >= 3.5
        if "a" in plain(p.name)
    ]
    assert len(expected) > 3
    assert list(found) == sorted(expected, key=lambda p: (plain(p.last_name), plain(p.first_name)))
    assert set(Finder(small).find(Player, team="").ids()) == {
        p.id for p in small.all(Player) if not p.team
    }


@pytest.mark.parametrize("descending", [False, True])
def test_lists_sort_by_what_is_shown(small, descending):
    finder, names = Finder(small), {club.id: plain(club.name) for club in small.all(Club)}
    for sort, shown in {
        "overall": overall,
        "wage": lambda p: p.wage,
        "passing": ATTRIBUTES[Player]["passing"].of,
        "position": lambda p: POSITIONS.index(p.position),
        "nationality": lambda p: plain(country_name(p.nationality)),
        "team": lambda p: (not p.team, names.get(p.team)),
    }.items():
        values = [shown(p) for p in finder.find(Player, "", sort, descending)]
        assert values == sorted(values, reverse=descending), sort


def test_every_attribute_sorts_also_in_an_empty_list(small, editor):
    finder = Finder(small)
    for kind, attributes in ATTRIBUTES.items():
        for sort in ("name", "overall", *attributes):
            assert sorted(finder.find(kind, sort=sort).ids()) == sorted(small.ids(kind))
    assert len(finder.find(Manager, sort="league")) == small.count(Manager)
    editor.delete(Manager, small.ids(Manager))
    assert finder.find(Manager, "x", "age", team="")[:10] == []


def test_a_listing_gives_any_page_and_the_place_of_a_record(small):
    found = Finder(small).find(Player, sort="height")
    assert [p.id for p in found[60:140]] == found.ids()[60:140]
    assert found[found.index("mt-mosta-03")].id == "mt-mosta-03"
    assert found[-1].height == max(p.height for p in small.all(Player))

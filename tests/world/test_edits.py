from contextlib import closing
from dataclasses import replace

import pytest

from game.mods.problems import BadInputError
from game.mods.schema.style import Style
from game.world.attributes import ATTRIBUTES, blank, changed
from game.world.edits import Counts, Editor, put_league
from game.world.overall import team_overall
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.search import Finder
from game.world.world import open_world

HOME, AWAY, LEAGUE = "mt-valletta", "mt-sliema", "maltese-league"
STAR = f"{HOME}-01"


def test_every_kind_of_edit_is_undone_and_redone_exactly(small, editor):
    edits = [
        lambda: editor.change(Player, small.ids(Player)[:30], three_point=20, age=19),
        lambda: editor.put(changed(blank(Player, "new"), last_name="Nový", team=HOME)),
        lambda: editor.move(Player, [STAR, "new"], AWAY),
        lambda: editor.move(Manager, [f"{HOME}-manager"], AWAY),
        lambda: editor.delete(Player, small.ids(Player)[5::3]),
        lambda: editor.delete(Club, [AWAY, "nation-no"]),
        lambda: editor.put(OwnCompetition("cup", {"name": "Cup"}), OwnCompetition("abl", None)),
        lambda: editor.delete(League, [LEAGUE]),
    ]
    states = [(small.everything(), small.competitions)]
    for number, edit in enumerate(edits):
        with editor.action(str(number)):
            edit()
        states.append((small.everything(), small.competitions))
        assert states[-1] != states[-2]
    for number in reversed(range(len(edits))):
        assert editor.undo() == str(number)
        assert (small.everything(), small.competitions) == states[number]
    assert not editor.can_undo
    for state in states[1:]:
        editor.redo()
        assert (small.everything(), small.competitions) == state
    assert not editor.can_redo


def test_an_edit_is_in_the_file_at_once_and_in_the_next_match(small, editor):
    assert small.league(LEAGUE).teams[0].players[0].age != 44
    editor.change(Player, [STAR], age=44, marking=20)
    assert small.league(LEAGUE).teams[0].players[0].age == 44
    assert Finder(small).overall(Club, HOME) == team_overall(small.team(HOME).players)
    with closing(open_world(small.path)) as again:
        assert again.get(Player, STAR).age == 44


@pytest.mark.parametrize(
    ("kind", "key", "values", "cause"),
    [
        (Player, STAR, {"passing": 21}, "Passing: 21 is not a whole number from 1 to 20"),
        (Player, STAR, {"team": "mt-valeta"}, "Did you mean 'mt-valletta'"),
        (Player, STAR, {"team": "nation-mt"}, "a club is needed"),
        (Player, STAR, {"first_name": "", "last_name": " "}, "can't be left empty"),
        (Player, STAR, {"last_name": "a\nb"}, "line break"),
        (Player, STAR, {"nationality": "QQ"}, "not a country"),
        (Club, HOME, {"enemy_team": HOME}, "own enemy"),
        (Club, HOME, {"national": True, "league": "", "country": "FO"}, "away first"),
        (Club, HOME, {"primary_colour": "red"}, "not a colour"),
        (Club, "nation-no", {"country": "NA"}, "already: 'nation-na'"),
        (Club, "nation-no", {"league": LEAGUE}, "can't play in a league"),
        (Manager, f"{HOME}-manager", {"national_team": AWAY}, "a national team is needed"),
    ],
)
def test_a_bad_edit_names_its_cause_and_takes_the_whole_action_back(
    small, editor, kind, key, values, cause
):
    before = small.everything()
    with pytest.raises(BadInputError, match=cause), editor.action("both"):
        editor.delete(Player, [f"{AWAY}-02"])
        editor.change(kind, [key], **values)
    assert small.everything() == before
    assert not editor.can_undo


def test_the_limits_of_the_attributes_are_those_of_the_tables(small, editor):
    for kind, attributes in ATTRIBUTES.items():
        key = small.ids(kind)[0]
        numbers = [one for one in attributes.values() if one.sort in ("number", "money")]
        for limit in ("low", "high"):
            editor.change(kind, [key], **{one.name: getattr(one, limit) for one in numbers})
        for one in numbers:
            table = {Player: "players", Club: "teams", Manager: "managers"}[kind]
            for value in (one.low - 1, one.high + 1):
                with pytest.raises(BadInputError, match="CHECK"):
                    small.store.rows(f"UPDATE {table} SET {one.name} = ?", value)


def test_players_who_move_get_free_numbers(small, editor):
    editor.move(Player, [player.id for player in small.team(HOME).players], AWAY)
    numbers = [player.number for player in small.team(AWAY).players]
    assert len(set(numbers)) == len(numbers) > 20


def test_a_team_has_one_manager(small, editor):
    editor.move(Manager, [f"{HOME}-manager"], AWAY)
    assert small.get(Manager, f"{AWAY}-manager").team == ""
    assert small.team(HOME).manager.last_name == "Caretaker"
    with pytest.raises(BadInputError, match="one manager"):
        editor.move(Manager, small.ids(Manager)[:2], HOME)


def test_a_deleted_club_leaves_its_people_free_and_its_name_in_their_past(small, editor):
    name = small.get(Club, HOME).name
    editor.delete(Club, [HOME])
    assert small.get(Player, STAR).team == small.get(Club, AWAY).enemy_team == ""
    pasts = {team for player in small.all(Player) for team in player.previous_teams}
    assert name in pasts
    assert HOME not in pasts


def test_undo_does_not_reach_past_a_change_from_elsewhere(small, editor):
    editor.change(Player, [STAR], age=40)
    with closing(open_world(small.path)) as other:
        Editor(other).change(Player, [STAR], age=41)
    assert not editor.can_undo
    assert editor.undo() == ""
    assert small.get(Player, STAR).age == 41


def test_the_built_in_world_is_never_edited(world):
    with pytest.raises(BadInputError, match="copy"):
        Editor(world).delete(Player, ["boston-01"])


def as_imported(team):
    key = team.id.replace("mt-", "mt.")
    people = (team.manager, *team.players)
    manager, *players = (replace(p, id=p.id.replace("mt-", "mt."), team=key) for p in people)
    return replace(team, id=key, league="mt", enemy_team="").staffed(manager, tuple(players))


def test_a_league_put_again_is_updated_and_the_users_own_players_are_kept(small, tmp_path):
    path, first = tmp_path / "new.world", small.league(LEAGUE)
    teams = tuple(map(as_imported, first.teams[:3]))
    league = replace(first, id="mt", teams=teams, own_style=Style(seconds=1.5))
    size = 1 + sum(2 + len(team.players) for team in teams)
    assert put_league(path, league) == Counts(added=size)
    assert put_league(path, league) == Counts(unchanged=size)
    with closing(open_world(path)) as made:
        assert made.league("mt") == league
        Editor(made).put(changed(blank(Player, "mtume"), last_name="Mtume", team=teams[2].id))
        counts = put_league(path, replace(league, name="Two", teams=teams[:2]))
        assert (counts.updated, counts.removed) == (1, 2 + len(teams[2].players))
        assert made.all(Club) == [team.alone() for team in teams[:2]]
        assert made.get(Player, "mtume").team == ""


def test_a_league_put_again_stores_no_caretaker(small, editor):
    editor.delete(Manager, [small.team(HOME).manager.id])
    managers = small.all(Manager)
    put_league(small.path, small.league(LEAGUE))
    assert small.all(Manager) == managers


def test_a_refused_league_makes_no_world(small, tmp_path):
    with pytest.raises(BadInputError, match="Name"):
        put_league(tmp_path / "new.world", replace(small.league(LEAGUE), name=""))
    assert not (tmp_path / "new.world").exists()


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("wage", "$1,250,000", 1_250_000),
        ("wage", "1.250.000", 1_250_000),
        ("wage", "1,25E+06", 1_250_000),
        ("age", "35.0", 35),
        ("number", "00", 0),
        ("position", "pg", "PG"),
        ("nationality", "na", "NA"),
        ("nationality", "Côte d'Ivoire", "CI"),
        ("new_player", "WAHR", True),
        ("previous_teams", "boston; Old Town", ("boston", "Old Town")),
    ],
)
def test_values_are_read_as_people_type_them(name, typed, value):
    assert ATTRIBUTES[Player][name].read(typed) == value

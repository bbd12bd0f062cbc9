"""The fit, and the command that puts its league into a world."""

from contextlib import closing
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest

from game.engine.log import TICKS
from game.lab import importing
from game.lab.figures import figures
from game.lab.sample import Sample
from game.match.bulk import play_many
from game.match.competition import Competition
from game.match.sheet import Fixture
from game.world.edits import editing
from game.world.people import Club, Player
from game.world.world import open_world
from tests.rosters.made_up import as_json, cells, gm_league, season, text

ROWS = season(("ANT", "BEE", "COW", "DOG", "EEL", "FOX", "GNU", "HEN"), threes=0.2, step=0.02)
QUICK = {"imports.yaml": "quick_rounds: []\nrounds: [10]"}


@pytest.fixture(scope="module")
def fitted(config, tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "season.csv"
    path.write_text(text(cells(ROWS)), "utf-8")
    roster, league = importing.read(config, path, "old")
    return roster, importing.fit(config, roster, league)


@pytest.fixture(scope="module")
def played(config, fitted):
    """The sample, and each player's points, rebounds, assists and minutes."""
    league = fitted[1].league
    fixtures = [Fixture(league, pair) for pair in permutations(league.teams, 2)]
    sample, lines = Sample(fixtures), {row["Player"]: np.zeros(4) for row in ROWS}
    for batch in play_many(config, fixtures, 99, 448):
        sample.add(batch)
        for sheet, box in zip(batch.sheets, batch.boxes["players"], strict=True):
            for seat, player in sheet.players.items():
                own = box[seat]
                minutes = own["ticks"] / TICKS / 60
                lines[player.name] += own["pts"], own["orb"] + own["drb"], own["ast"], minutes
    return sample, lines


def test_the_league_plays_like_its_table(fitted, played):
    ours = figures(played[0].sums())
    errors = [abs(ours[name] / (241.4 * rate) - 1) for name, rate in fitted[0].rates.items()]
    assert np.mean(errors) < 0.03
    assert ours["fg3a"] < 21  # the style it started from takes 35


def test_regulars_play_like_themselves(played):
    regulars = [row for row in ROWS if row["MP"] >= 1000]
    real = np.array([[row[name] / row["MP"] for name in ("PTS", "TRB", "AST")] for row in regulars])
    ours = np.array([played[1][row["Player"]] for row in regulars])
    for column in range(3):
        assert np.corrcoef(real[:, column], ours[:, column] / ours[:, 3])[0, 1] > 0.9
    assert ours[:, 3] / 112 == pytest.approx([row["MP"] / row["G"] for row in regulars], abs=4)


def test_teams_are_as_strong_as_their_totals_say(fitted, played):
    sums = played[0].sums()
    ours = np.log(np.divide(sums["scored_by_team"], sums["conceded_by_team"]))
    wanted = np.array([fitted[0].edges[team] for team in played[0].teams])
    assert np.ptp(wanted) > 0.1
    assert ours - ours.mean() == pytest.approx(wanted - wanted.mean(), abs=0.04)


def test_clubs_are_ready_for_a_career(fitted):
    for team in fitted[1].league.teams:
        assert 0 < sum(player.wage for player in team.players) < team.season_budget
        assert all(player.contract_years and player.potential for player in team.players)
        assert len({player.number for player in team.players}) == len(team.players)


def test_planned_minutes_outlast_injuries_and_transfers(config, fitted):
    league = fitted[1].league
    team, competition = league.teams[0], Competition(config, league)

    def minutes(players):
        fixture = Fixture(league, (replace(team, players=tuple(players)), team))
        entrant = competition.entrants[competition.enter(fixture, 0)]
        return dict(
            zip((p.id for p in entrant.players), 48 * entrant.club.bench.shares, strict=False)
        )

    usual, thinned = minutes(team.players), minutes(team.players[3:])
    assert usual == pytest.approx({p.id: p.minutes for p in team.players}, abs=1)
    assert sum(thinned.values()) == pytest.approx(240, abs=0.1) and max(thinned.values()) < 43
    star = replace(team.players[0], id="new", minutes=0)
    star = replace(star, ratings={name: max(17, v) for name, v in star.ratings.items()})
    assert minutes([*team.players, star])["new"] > 28


def test_importing_again_updates_and_keeps_the_users_names(fitted, tmp_path):
    path, imported = tmp_path / "a.world", fitted[1]
    assert importing.store(imported, path).added == 1 + 8 + 8 + len(ROWS)
    with editing(path) as editor:
        editor.change(Club, ["old.ant"], city="Antwerp")
    again = importing.store(imported, path)
    assert (again.added, again.updated, again.removed) == (0, 0, 0)
    with closing(open_world(path)) as world:
        assert world.get(Club, "old.ant").name == "Antwerp"
        assert world.league("old").own_style == imported.league.own_style


def test_the_command_never_overwrites_unasked(sideline, write, make_mod, tmp_path):
    path, mod = tmp_path / "a.world", make_mod(QUICK)
    table, gm = write(text(cells(season()))), write(as_json(gm_league()), "gm.json")

    def run(file, *more, world=path):
        return sideline("import", file, "--world", world, "--league", "mine", "--mod", mod, *more)

    broken = write(text(cells([*ROWS, ROWS[0] | {"FGA": "x"}])), "broken.csv")
    assert run(broken).status == 2 and not path.exists()
    assert "Players: 22. Teams: 2." in run(table, "--rules", "fiba").out
    assert "Final" in sideline("sim", "--world", path, "--home", "ANT", "--away", "BEE").out
    before = path.read_bytes(), table.read_bytes()
    assert "--replace" in run(gm).err
    assert [run(broken).status, run(gm, world=table).status, run(gm, "--rules", "x").status] == [
        2
    ] * 3
    assert (path.read_bytes(), table.read_bytes()) == before
    assert run(gm, "--replace").status == 0
    with closing(open_world(path)) as world:
        assert (world.count(Club), world.count(Player)) == (2, 20)
        assert "Eastern Conference" in world.competitions["mine"]["conferences"]


def test_an_imported_world_survives_export_and_import(sideline, fitted, tmp_path):
    importing.store(fitted[1], tmp_path / "a.world")
    sideline("export", "--world", tmp_path / "a.world", "--out", tmp_path / "tables")
    assert sideline("import", tmp_path / "tables", "--world", tmp_path / "b.world").status == 0
    with closing(open_world(tmp_path / "b.world")) as world:
        assert world.league("old") == fitted[1].league

"""`sideline sim`, read back as an analyst would: with the csv module and none of our code."""

import csv
from collections import Counter, defaultdict
from itertools import groupby

import pytest

BOX = ("pts", "fgm", "fga", "fg3m", "fg3a", "ftm", "fta",
       "orb", "drb", "ast", "stl", "blk", "tov", "pf")  # fmt: skip
QUICK = ("--home", "madrid", "--away", "athens", "--home-coach", "balanced",
         "--away-coach", "balanced", "--seed", 1)  # fmt: skip
OTHER = {"home": "away", "away": "home"}


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def credit(event, line, mate, rival):
    """Adds one event to the lines of its player, a team-mate and an opponent; returns points."""
    kind, made, points = event["kind"], event["made"] == "1", 0
    if kind == "shot":
        points, three = int(event["value"]) * made, int(event["value"]) >= 3
        line.update(fga=1, fgm=made, fg3a=three, fg3m=made and three)
        (mate if made else rival)["ast" if made else "blk"] += 1
    elif kind == "free_throw":
        points = int(made)
        line.update(fta=1, ftm=made)
    elif kind == "rebound":
        line[{"offensive": "orb", "defensive": "drb"}[event["detail"]]] += 1
    elif kind == "turnover":
        line["tov"] += 1
        rival["stl"] += 1
    elif kind == "foul":
        line["pf"] += event["detail"] != "technical"
    line["pts"] += points
    return points


def rebuild(events):
    """Lines by (side, player); those with no player are the team's."""
    lines, court, clock, tipped = defaultdict(Counter), set(), 0, False
    for event in events:
        kind, side, tenths = event["kind"], event["side"], round(10 * float(event["clock"]))
        for who in court:
            lines[who]["tenths"] += 0 if kind == "period_start" else clock - tenths
        clock, who, tipped = tenths, (side, event["player"]), tipped or kind == "jump_ball"
        if kind == "on":
            court.add(who)
            lines[who].update(appeared=1, starter=not tipped)
        elif kind == "off":
            court.remove(who)
        elif side:
            others = lines[side, event["other"]], lines[OTHER[side], event["other"]]
            points = credit(event, lines[who], *others)
            for each in court:
                lines[each]["plus_minus"] += points if each[0] == side else -points
    return lines


@pytest.mark.parametrize(
    "options", [("--home", "madrid", "--away", "paris"), ("--home", "boston", "--away", "boston")]
)
def test_the_events_add_up_to_the_box_scores(sideline, tmp_path, options):
    run = sideline("sim", "--matches", 12, "--seed", 4, "--events", "--out", tmp_path, *options)
    assert run.status == 0 and "Averages of 12 matches" in run.out
    by_match = groupby(read(tmp_path / "events.csv"), lambda event: event["match"])
    rebuilt = {match: rebuild(events) for match, events in by_match}
    players, teams = read(tmp_path / "players.csv"), read(tmp_path / "teams.csv")
    assert list(rebuilt) == [str(number) for number in range(1, 13)]
    assert {(row["match"], row["side"], row["player"]) for row in players} == {
        (match, *who) for match, lines in rebuilt.items() for who in lines if lines[who]["appeared"]
    }
    columns = (*BOX, "starter", "plus_minus")
    for row in players:
        line = rebuilt[row["match"]][row["side"], row["player"]]
        assert [int(row[name]) for name in columns] == [line[name] for name in columns]
        assert float(row["seconds"]) == line["tenths"] / 10
    assert len(teams) == 24
    for team in teams:
        own = [p for p in players if (p["match"], p["side"]) == (team["match"], team["side"])]
        assert all(int(team[name]) == sum(int(p[name]) for p in own) for name in BOX)
        nobody = rebuilt[team["match"]][team["side"], ""]
        assert all(int(team[f"team_{name}"]) == nobody[name] for name in ("orb", "drb", "tov"))


def test_the_files_do_not_depend_on_the_number_of_cores(sideline, tmp_path):
    for jobs in (1, 3):
        sideline("sim", "--matches", 120, *QUICK, "--jobs", jobs, "--out", tmp_path / str(jobs))
    for name in ("teams.csv", "players.csv"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "3" / name).read_bytes()


def test_names_stay_text(sideline, make_mod, tmp_path):
    club = """usa-league: {boston: {city: '=1+1, "Ünï"', nickname: "[bold] :ok:"}}"""
    mod = make_mod({"clubs.yaml": club})
    run = sideline("sim", "--home", "boston", "--mod", mod, "--seed", 1, "--out", tmp_path)
    assert '=1+1, "Ünï" [bold] :ok:' in run.out and "Player of the match" in run.out
    assert read(tmp_path / "teams.csv")[0]["name"] == '\'=1+1, "Ünï" [bold] :ok:'


def test_ctrl_c_leaves_whole_matches(sideline, tmp_path, monkeypatch):
    from game.match import files

    calls, player_rows = [], files._player_rows

    def interrupted_between_the_files(*arguments):
        calls.append(len(arguments[0]))
        if len(calls) == 2:
            raise KeyboardInterrupt
        return player_rows(*arguments)

    monkeypatch.setattr(files, "_player_rows", interrupted_between_the_files)
    run = sideline("sim", "--matches", 100_000, *QUICK, "--out", tmp_path)
    assert run.status == 130
    assert sorted(path.name for path in tmp_path.iterdir()) == ["players.csv", "teams.csv"]
    assert {read(path)[-1]["match"] for path in tmp_path.iterdir()} == {str(calls[0])}


def test_a_folder_that_cannot_be_used_is_named(sideline, tmp_path):
    (tmp_path / "taken").write_text("mine")
    run = sideline("sim", "--out", tmp_path / "taken")
    assert (run.status, (tmp_path / "taken").read_text()) == (2, "mine") and "taken" in run.err
    assert "--out" in sideline("sim", "--events").err

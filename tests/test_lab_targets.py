from pathlib import Path

import pytest

from game.lab.labels import labels
from game.lab.targets import find_targets, read_targets
from game.mods.problems import BadInputError

PUBLISHED = """\
old_days:
  source: [{repo: somewhere}]
  n_games: 306
  per_team_game:
    pts: {mean: 80.5, sd: 10.5}
    orb: {mean: 10.5, sd: 3.5}
    fga: 62
  fg_pct: 0.47
  home_margin: {mean: -0.5, sd: 12.5}
  abs_margin_share: {1_to_3: 0.17}
  team_credited_per_team_game: {orb: 1.5, pf: 0.0}
  players: {minutes_by_rank: [30.5, 28]}
  shots: {by_zone: {corner_3: {share: 0.1, fg_pct: 0.39}}}
"""


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, season=None, encoding="utf-8"):
        (tmp_path / "targets.yaml").write_bytes(text.encode(encoding))
        return read_targets(tmp_path / "targets.yaml", season)

    return write_and_read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("share", ["0.456", ".456", "45.6", "45.6%", "'45.6 %'"])
def test_plain_lines_as_people_type_them(read, share, encoding):
    figures = read(f"PTS: 97\r\n3PA: 15.5\r\nFG%: {share}\r\n", encoding=encoding).figures
    assert figures == pytest.approx({"pts": 97, "fg3a": 15.5, "fg_pct": 0.456})


def test_a_season_as_published(read):
    targets = read(PUBLISHED)
    assert targets.passed_over == ["source", "n_games"]
    assert targets.figures == {
        "pts": 80.5, "pts_sd": 10.5, "orb": 9, "fga": 62, "fg_pct": 0.47, "home_margin": -0.5,
        "margin_sd": 12.5, "margin_1_to_3": 0.17, "minutes_1": 30.5, "minutes_2": 28,
        "share_corner_3": 0.1, "pct_corner_3": 0.39,
    }  # fmt: skip


def test_several_seasons_need_a_choice(read):
    both = PUBLISHED + "today: {pts: 114}\n"
    with pytest.raises(BadInputError, match="--season: old_days, today"):
        read(both)
    with pytest.raises(BadInputError, match="Did you mean 'today'"):
        read(both, "todai")
    assert read(both, "today").figures == {"pts": 114}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ptss: 90", "Did you mean 'pts'"),
        ("pts: 97,2", "comma"),
        ("pts: lots", "Expected a number"),
        ("pts: .nan", "Expected a number"),
        ("pts: [1, 2]", "Expected one number"),
        ("pts: -4", "from 0"),
        ("ft_pct: 780", "to 100"),
        ("fga: 70", "fga"),
    ],
)
def test_a_mistake_is_placed(read, line, cause):
    with pytest.raises(BadInputError, match=f"targets.yaml, line 2.*{cause}"):
        read(f"fga: 80\n{line}\n")


def test_an_empty_file_is_refused(read):
    with pytest.raises(BadInputError, match="names no league average"):
        read("# nothing yet\n")


def test_shipped_seasons_are_found_by_name_and_use_known_figures(config):
    assert find_targets(config, Path("nba_2004_05")).figures["pts"] == 97.2
    with pytest.raises(BadInputError, match="nba_2004_05"):
        find_targets(config, Path("nba_2004"))
    for season in config.real.values():
        assert {*season.figures, *season.ranges, *config.lab.tolerances} <= labels().keys()

"""A team plays its own twin, with one thing changed: the statistic it governs must follow."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from game.engine.log import AWAY, HOME, SEATS
from game.match.bulk import Series
from game.match.live import LiveMatch
from game.match.sheet import Fixture
from game.match.stats import COUNTS
from game.mods.schema.tactics import Preset
from game.mods.schema.vocabulary import Rating

BATCH, MOST_MATCHES = 50, 3000
CLEAR = 3.5  # standard errors
HIGH, LOW = 19, 2

# What must be higher for the side that has more of it; a minus sign: lower.
RATINGS = {
    Rating.BLOCKING: "blk",
    Rating.DEFENSIVE_REBOUNDING: "drb_share",
    Rating.MARKING: "-conceded_fg_pct",
    Rating.STEALING: "stl",
    Rating.BALL_HANDLING: "-tov",
    Rating.DRIVE: "paint_pts",
    Rating.OFFENSIVE_REBOUNDING: "orb",
    Rating.PASSING: "ast -tov",
    Rating.FREE_THROW: "ft_pct",
    Rating.TWO_POINT: "mid_range_made",
    Rating.INSIDE: "paint_pts",
    Rating.THREE_POINT: "fg3a fg3_pct",
    Rating.JUMP: "reb",
    Rating.SPEED: "break_pts",
    Rating.QUICKNESS: "paint_pts",
    Rating.POWER: "reb fta",
    Rating.STAMINA: "pts",
    Rating.INJURY_RISK: "injuries",
    Rating.FORM: "pts",
    Rating.EXPERIENCE: "-tov",
    Rating.MORALE: "pts",
    Rating.TEMPERAMENT: "-pf",
    Rating.HEIGHT: "reb blk",
    Rating.USAGE: "-ast",
    Rating.PLAYMAKING: "ast",
    Rating.THREE_POINT_HABIT: "fg3a",
    Rating.DRAWING_FOULS: "fta",
}
PRICES = {
    ("defence", "zone_2_3"): "-conceded_paint_pts conceded_fg3m conceded_orb",
    ("defence", "zone_3_2"): "conceded_paint_pts -conceded_fg3m conceded_orb",
    ("defence", "press"): "stl conceded_break_pts",
    ("intensity", "hard"): "-conceded_fg_pct pf",
    ("intensity", "low"): "conceded_fg_pct -pf",
    ("boards", "crash"): "orb conceded_break_pts",
    ("pace", "fast"): "break_pts tov",
    ("pace", "slow"): "-break_pts",
}


def statistics(boxes):
    """By name, a column for each side."""
    lines, teams = boxes["players"].reshape(-1, 2, SEATS), boxes["teams"]
    s = {name: lines[name].sum(axis=2) for name in COUNTS}
    s |= {name: teams[name].astype(int) for name in ("paint_pts", "break_pts", "injuries")}
    for name in ("fg", "fg3", "ft"):
        s[f"{name}_pct"] = s[f"{name}m"] / np.maximum(s[f"{name}a"], 1)
    s["reb"], s["mid_range_made"] = s["orb"] + s["drb"], teams["zone_fgm"][:, :, 2]
    s["drb_share"] = s["drb"] / (s["drb"] + s["orb"][:, ::-1])
    return s | {f"conceded_{name}": values[:, ::-1] for name, values in s.items()}


def effects(config, fixture, wanted, most=MOST_MATCHES, control=None):
    """Standard errors by which each statistic goes the wanted way, played until all are clear.

    The home side is compared with its opponent, or with the home side of the `control` series.
    """
    series, gaps = Series(config, [fixture], 1, False), []
    for first in range(0, most, BATCH):
        found = statistics(series.play(first, BATCH).boxes)
        other, side = (control(first), HOME) if control else (found, AWAY)
        gaps.append(
            [found[n][:, HOME] - other[n][:, side] for n in wanted.replace("-", "").split()]
        )
        gap = np.hstack(gaps) * [[-1 if "-" in name else 1] for name in wanted.split()]
        clarity = gap.mean(axis=1) / (gap.std(axis=1) + 1e-9) * np.sqrt(gap.shape[1])
        if min(clarity) > CLEAR:
            break
    return clarity


@pytest.fixture(scope="module")
def twins(world):
    league = world.league("usa-league")

    def fixture(change=lambda team, level: team, home="balanced", neutral=True):
        teams = tuple(change(world.team("chicago"), level) for level in (HIGH, LOW))
        return Fixture(league, teams, (home, "balanced"), neutral=neutral)

    return fixture


@pytest.fixture(scope="module")
def control(config, twins):
    series = Series(config, [twins()], 1, False)
    return cache(lambda first: statistics(series.play(first, BATCH).boxes))


def rated(rating):
    def player(p, level):
        if rating == Rating.HEIGHT:
            return replace(p, height=p.height + level - 10)
        return replace(p, ratings=p.ratings | {rating: level})

    return lambda team, level: replace(team, players=tuple(player(p, level) for p in team.players))


def with_preset(config, group, option):
    presets = config.tactics.presets | {"trial": Preset(label="Trial", orders={group: option})}
    tactics = config.tactics.model_copy(update={"presets": presets})
    return config.model_copy(update={"tactics": tactics})


def test_every_rating_is_tried():
    assert {*RATINGS, Rating.CLUTCH} == set(Rating)


def test_twins_show_no_effect(config, twins):
    assert max(map(abs, effects(config, twins(), "pts reb tov pf", most=400))) < CLEAR


@pytest.mark.parametrize(("rating", "wanted"), RATINGS.items())
def test_a_rating_pushes_its_statistic(config, twins, rating, wanted):
    assert min(effects(config, twins(rated(rating)), wanted)) > CLEAR


def test_clutch_counts_late_and_close_and_only_then(config, twins):
    def window(seconds, margin):
        edges = {"clutch_seconds": seconds, "clutch_margin": margin}
        match = config.match.model_copy(
            update={"minds": config.match.minds.model_copy(update=edges)}
        )
        return config.model_copy(update={"match": match})

    fixture = twins(rated(Rating.CLUTCH))
    assert min(effects(window(3000, 99), fixture, "fg_pct ft_pct")) > CLEAR
    assert max(effects(window(0, 99), fixture, "fg_pct ft_pct", most=200)) < CLEAR


def test_cohesion_saves_turnovers(config, twins):
    assert min(effects(config, twins(lambda t, level: replace(t, cohesion=level)), "-tov")) > CLEAR


def test_the_managers_psychology_lifts_his_shooters(config, twins):
    fixture = twins(lambda t, level: replace(t, manager=replace(t.manager, psychology=level)))
    assert min(effects(config, fixture, "fg_pct")) > CLEAR


def test_a_loud_crowd_is_worth_points(config, twins):
    fixture = twins(lambda t, level: replace(t, fan_base=20, fan_aggression=20), neutral=False)
    assert min(effects(config, fixture, "pts")) > CLEAR


def test_stars_carry_more_of_the_load(config, twins):
    usual = twins()
    teams = usual.league.teams
    fixtures = [replace(usual, teams=teams[first : first + 2]) for first in (0, 2, 4)]
    batch = Series(config, fixtures, 1, False).play(0, BATCH)
    shots, ticks = np.zeros(15), np.zeros(15)
    for sheet, lines in zip(batch.sheets, batch.boxes["players"], strict=True):
        for number, player in sheet.players.items():
            place = sheet.teams[number // SEATS].players.index(player)
            shots[place] += lines["fga"][number]
            ticks[place] += lines["ticks"][number]
    assert shots[:2].sum() / ticks[:2].sum() > 1.2 * shots[3:].sum() / ticks[3:].sum()


@pytest.mark.parametrize(("order", "wanted"), PRICES.items())
def test_an_order_has_its_gain_and_its_price(config, twins, control, order, wanted):
    tables = with_preset(config, *order)
    assert min(effects(tables, twins(home="trial"), wanted, control=control)) > CLEAR


@pytest.mark.parametrize("order", [("intensity", "hard"), ("pace", "fast")])
def test_hard_work_costs_energy(config, twins, order):
    live = LiveMatch(with_preset(config, *order), twins(home="trial"), 1)
    live.look_ahead(120)
    energy = live.events[120].view.energy
    assert sum(energy[:SEATS]) < sum(energy[SEATS:])


def test_play_off_rotations_are_shorter(config, twins):
    def starters_share(play_off):
        series = Series(config, [replace(twins(), play_off=play_off)], 1, False)
        lines = series.play(0, BATCH).boxes["players"]
        return lines["ticks"][lines["starter"]].sum() / lines["ticks"].sum()

    assert starters_share(True) > starters_share(False) + 0.03

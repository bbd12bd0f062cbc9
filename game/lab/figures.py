"""A league's figures, by the names that targets and real seasons use, with their errors."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean, variance

from game.engine.log import TICKS
from game.lab.sample import MARGINS, Sample, Sums
from game.match.box import Zone
from game.match.stats import BOX, COUNTS, Line, offensive_rebound_share, rating, ratio

HEADLINE = ("pts", "fga", "fg3a", "fta", "orb", "drb", "ast", "stl", "blk", "tov", "pf",
            "fg_pct", "fg3_pct", "ft_pct")  # fmt: skip
PER_TEAM = (
    *BOX, "team_orb", "team_drb", "team_tov", "paint_pts", "turnover_pts", "break_pts",
    "second_chance_pts", "bench_pts", "and_ones", "technicals", "shooting_fouls",
    "offensive_fouls", "substitutions", "timeouts", "order_changes", "injuries", "players_used",
    "top_scorer_pts",
)  # fmt: skip
CONFIDENCE = 2.0  # standard errors in a margin of error: right about 19 times in 20
# Some eighty figures are compared at once, so a lower bar would find an effect in every run.
CLEAR_EFFECT = 3.5


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float  # one standard error

    @property
    def margin(self) -> float:
        return CONFIDENCE * self.error

    @property
    def is_noise(self) -> bool:
        """For a difference: whether chance alone could have made it."""
        return abs(self.value) <= CLEAR_EFFECT * self.error


def figures(sums: Sums) -> dict[str, float]:
    return _box(sums) | _results(sums) | _shots(sums) | _play(sums)


def estimates(sample: Sample) -> dict[str, Estimate]:
    others = [figures(sums) for sums in sample.sums_less_each_pile()]
    return _jackknife(figures(sample.sums()), others)


def differences(before: Sample, after: Sample) -> dict[str, Estimate]:
    """For samples of the same size. What equal seeds and pairings share drops out of the error."""

    def change(old: Sums, new: Sums) -> dict[str, float]:
        base = figures(old)
        return {name: value - base[name] for name, value in figures(new).items()}

    others = map(change, before.sums_less_each_pile(), after.sums_less_each_pile())
    return _jackknife(change(before.sums(), after.sums()), list(others))


def headline_errors(ours: Mapping[str, float], real: Mapping[str, float]) -> dict[str, float]:
    """How far off each headline figure is, as a share of the real one."""
    return {name: abs(ours[name] / real[name] - 1) for name in HEADLINE if real.get(name)}


def margin_gap(ours: Mapping[str, float], real: Mapping[str, float]) -> float | None:
    """Half the summed gap between the shares of each final margin."""
    names = [f"margin_{bucket}" for bucket in MARGINS]
    if not all(name in real for name in names):
        return None
    return sum(abs(ours[name] - real[name]) for name in names) / 2


def _jackknife(whole: dict[str, float], others: list[dict[str, float]]) -> dict[str, Estimate]:
    def error(name: str) -> float:
        mean = fmean(values := [other[name] for other in others])
        squares = sum((value - mean) ** 2 for value in values)
        return sqrt(squares * (len(values) - 1) / len(values)) if len(values) > 1 else inf

    return {name: Estimate(value, error(name)) for name, value in whole.items()}


def _box(sums: Sums) -> dict[str, float]:
    line, sides = Line(**{name: sums[name] for name in COUNTS}, seconds=0), 2 * sums["matches"]
    shares = ("fg_pct", "fg2_pct", "fg3_pct", "ft_pct", "efg_pct", "ts_pct")
    return {
        **{name: ratio(sums[name], sides) for name in PER_TEAM},
        **{name: getattr(line, name) for name in shares},
        "possessions": ratio(line.estimated_possessions, sides),
        "counted_possessions": ratio(sums["possessions"], sides),
        "pts_per_100_possessions": rating(line.pts, line.estimated_possessions),
        "orb_share": offensive_rebound_share(line, line),
    }


def _results(sums: Sums) -> dict[str, float]:
    def mean(name: str) -> float:
        return ratio(sums[name], sums["matches"])

    home, away = mean("home_pts"), mean("away_pts")
    home_variance, away_variance = mean("home_squares") - home**2, mean("away_squares") - away**2
    shared = mean("products") - home * away
    return {
        "pts_sd": _root((home_variance + away_variance) / 2 + ((home - away) / 2) ** 2),
        "margin_sd": _root(home_variance + away_variance - 2 * shared),
        "score_correlation": ratio(shared, _root(home_variance * away_variance)),
        "home_margin": home - away,
        "home_win_pct": mean("home_wins"),
        "overtime_rate": mean("overtimes"),
        "strength_sd": _strength_deviation(sums),
        **{name: mean(name) for name in ("lead_changes", "ties", "largest_lead", "foul_outs")},
        **{
            f"margin_{bucket}": ratio(count, sums["matches"])
            for bucket, count in zip(MARGINS, sums["margins"], strict=True)
        },
    }


def _strength_deviation(sums: Sums) -> float:
    """The spread of teams' mean margins, less what luck adds and never meeting oneself adds."""
    columns = (
        sums[f"{name}_by_team"] for name in ("played", "scored", "conceded", "margin_squares")
    )
    teams = [
        (n, (own - other) / n, squares / n)
        for n, own, other, squares in zip(*columns, strict=True)
        if n > 1
    ]
    if len(teams) < 2:
        return 0.0
    luck = fmean((square - mean**2) / (played - 1) for played, mean, square in teams)
    return _root(variance(mean for _, mean, _ in teams) - luck) * (1 - 1 / len(teams))


def _shots(sums: Sums) -> dict[str, float]:
    zones = [(zone.name.lower(), sums["zone_fgm"][zone], sums["zone_fga"][zone]) for zone in Zone]
    threes = sums["assisted_threes"]
    return {
        **{f"share_{zone}": ratio(taken, sums["fga"]) for zone, _, taken in zones},
        **{f"pct_{zone}": ratio(made, taken) for zone, made, taken in zones},
        "assisted_share_2": ratio(sums["ast"] - threes, sums["fgm"] - sums["fg3m"]),
        "assisted_share_3": ratio(threes, sums["fg3m"]),
    }


def _play(sums: Sums) -> dict[str, float]:
    minute = 60 * TICKS
    return {
        "passes_per_minute": ratio(sums["passes"] * minute, sums["ticks"]),
        **{
            f"minutes_{rank}": ratio(ticks / minute, 2 * sums["matches"])
            for rank, ticks in enumerate(sums["ticks_by_rank"], start=1)
        },
    }


def _root(square: float) -> float:
    return sqrt(max(0.0, square))

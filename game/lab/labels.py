"""What each figure is called, how it is written, and the order in which they are shown."""

from dataclasses import dataclass

from game.lab.sample import MARGINS, RANKS
from game.mods.language import _, figure


@dataclass(frozen=True)
class Label:
    words: str
    group: str
    share: bool  # a fraction, written as a percentage
    decimals: int = 1

    def number(self, value: float, signed: bool = False) -> str:
        return figure(value * (100 if self.share else 1), f"{'+' * signed}.{self.decimals}f")

    def write(self, value: float) -> str:
        return figure(value, f".{self.decimals}%") if self.share else self.number(value)


def labels() -> dict[str, Label]:
    groups = {
        _("Box score, a team"): _box(),
        _("Results"): _results(),
        _("Final margins"): {
            f"margin_{name}": _("Won by {range}").format(range=_span(name)) for name in MARGINS
        },
        _("Shots"): _shots(),
        _("Minutes"): {
            f"minutes_{rank}": _("Minutes of man {rank}").format(rank=rank)
            for rank in range(1, RANKS + 1)
        },
        _("Play, a team"): _play(),
    }
    return {
        name: Label(words, group, _is_share(name), 2 if name in _FINE else 1)
        for group, members in groups.items()
        for name, words in members.items()
    }


_FINE = ("score_correlation", "technicals", "injuries", "foul_outs", "team_tov", "stl", "blk")


def _is_share(name: str) -> bool:
    buckets = name.removeprefix("margin_") in MARGINS
    return buckets or bool({"pct", "share", "rate"} & set(name.split("_")))


def _span(bucket: str) -> str:
    return bucket.replace("_to_", "-").replace("_plus", "+")


def _box() -> dict[str, str]:
    return {
        "pts": _("Points"),
        "fgm": _("Field goals"),
        "fga": _("Field goal attempts"),
        "fg3m": _("Threes"),
        "fg3a": _("Three-point attempts"),
        "ftm": _("Free throws"),
        "fta": _("Free-throw attempts"),
        "orb": _("Offensive rebounds"),
        "drb": _("Defensive rebounds"),
        "ast": _("Assists"),
        "stl": _("Steals"),
        "blk": _("Blocks"),
        "tov": _("Turnovers"),
        "pf": _("Fouls"),
        "fg_pct": _("FG%"),
        "fg2_pct": _("2P%"),
        "fg3_pct": _("3P%"),
        "ft_pct": _("FT%"),
        "efg_pct": _("eFG%"),
        "ts_pct": _("TS%"),
        "orb_share": _("Offensive rebound share"),
        "possessions": _("Possessions, estimated"),
        "pts_per_100_possessions": _("Points per 100"),
    }


def _results() -> dict[str, str]:
    return {
        "pts_sd": _("Sd of a team's points"),
        "margin_sd": _("Sd of the margin"),
        "score_correlation": _("Correlation of the scores"),
        "home_win_pct": _("Home wins"),
        "home_margin": _("Home margin"),
        "overtime_rate": _("Overtime"),
        "strength_sd": _("Sd of team strength"),
        "lead_changes": _("Lead changes"),
        "ties": _("Ties"),
        "largest_lead": _("Largest lead"),
        "foul_outs": _("Players fouled out"),
        "passes_per_minute": _("Passes a minute"),
    }


def _shots() -> dict[str, str]:
    zones = {
        "restricted_area": _("Restricted area"),
        "other_paint": _("Rest of the paint"),
        "mid_range": _("Mid-range"),
        "corner_3": _("Corner three"),
        "above_break_3": _("Other three"),
        "backcourt": _("Back court"),
    }
    return {
        **{f"share_{key}": _("{zone}, share").format(zone=zone) for key, zone in zones.items()},
        **{f"pct_{key}": _("{zone}, FG%").format(zone=zone) for key, zone in zones.items()},
        "assisted_share_2": _("Twos assisted"),
        "assisted_share_3": _("Threes assisted"),
    }


def _play() -> dict[str, str]:
    return {
        "counted_possessions": _("Possessions, counted"),
        "paint_pts": _("Points in the paint"),
        "turnover_pts": _("Points off turnovers"),
        "break_pts": _("Points on the break"),
        "second_chance_pts": _("Second-chance points"),
        "bench_pts": _("Bench points"),
        "top_scorer_pts": _("Top scorer's points"),
        "team_orb": _("Team offensive rebounds"),
        "team_drb": _("Team defensive rebounds"),
        "team_tov": _("Team turnovers"),
        "and_ones": _("And-ones"),
        "shooting_fouls": _("Shooting fouls"),
        "offensive_fouls": _("Offensive fouls"),
        "technicals": _("Technical fouls"),
        "injuries": _("Injuries"),
        "players_used": _("Players used"),
        "substitutions": _("Substitutions"),
        "timeouts": _("Timeouts"),
        "order_changes": _("Changes of orders"),
    }

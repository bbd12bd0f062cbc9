"""League averages to aim at: a shipped real season, or a user's file."""

from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path

from game.lab.labels import labels
from game.mods.config import Config
from game.mods.files import read_bytes
from game.mods.language import _
from game.mods.nodes import Node
from game.mods.parse import decimal_comma, parse
from game.mods.problems import BadInputError, Key, Problem, suggest
from game.mods.schema.lab import Season
from game.mods.shapes import as_number

BOX_SCORE, TEAM_CREDITED = "per_team_game", "team_credited_per_team_game"
SPELLINGS = {
    "3pa": "fg3a", "3p": "fg3m", "3pm": "fg3m", "fg": "fgm", "ft": "ftm", "oreb": "orb",
    "dreb": "drb", "fg%": "fg_pct", "2p%": "fg2_pct", "3p%": "fg3_pct", "ft%": "ft_pct",
    "points": "pts",
}  # fmt: skip
MOST = 10_000
SIGNED = {"home_margin": (-MOST, MOST), "score_correlation": (-1, 1)}


@dataclass
class Targets:
    figures: dict[str, float] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)  # keys that name no figure of ours


def real_season(config: Config, style: str) -> Season | None:
    return next((season for season in config.real.values() if season.style == style), None)


def find_targets(config: Config, typed: Path, season: str | None = None) -> Targets:
    """`typed` is a file, or the name of a season in real.yaml."""
    if typed.exists() or typed.suffix:
        return read_targets(typed, season)
    if (real := config.real.get(str(typed))) is None:
        cause = _("There is no such file, and no shipped season of that name.")
        raise BadInputError(Problem(f"{cause} {suggest(typed, config.real)}", str(typed)))
    aims = dict(real.figures)
    # A season at the edge of the usual range owes some of that to luck: keep to its middle third.
    for name, (low, high) in real.ranges.items():
        third = (high - low) / 3
        aims[name] = min(max(aims.get(name, low), low + third), high - third)
    return Targets(aims)


def read_targets(path: Path, season: str | None = None) -> Targets:
    """Reads `pts: 97.2` lines, or a season laid out under `per_team_game`, alone or named."""
    parsed = parse(read_bytes(path), str(path))
    reader = _Reader(parsed.root, list(parsed.problems))
    reader.read(_find_season(parsed.root, season, path))
    if reader.problems:
        raise BadInputError(*reader.problems)
    if not reader.targets.figures:
        cause = _("The file names no league average. Write lines such as `pts: 97.2`.")
        raise BadInputError(Problem(cause, str(path)))
    return reader.targets


def _find_season(root: Node, wanted: str | None, path: Path) -> Key:
    known = {BOX_SCORE, *labels()}
    if not wanted and known & set(map(_figure_name, root.entries)):
        return ()
    seasons = [
        name for name, node in root.entries.items() if known & set(map(_figure_name, node.entries))
    ]
    if wanted in seasons or (not wanted and len(seasons) < 2):
        return (wanted,) if wanted else tuple(seasons)
    if wanted:
        cause = _("The file has no season called '{name}'.").format(name=wanted)
        raise BadInputError(Problem(f"{cause} {suggest(wanted, seasons)}".strip(), str(path)))
    cause = _("The file holds several seasons. Choose one with --season: {names}.")
    raise BadInputError(Problem(cause.format(names=", ".join(seasons[:30])), str(path)))


def _figure_name(key: str) -> str:
    return SPELLINGS.get(key.lower(), key.lower())


class _Reader:
    def __init__(self, root: Node, problems: list[Problem]) -> None:
        self.root, self.problems = root, problems
        self.targets, self.labels = Targets(), labels()

    def read(self, top: Key) -> None:
        keys = self._entries(top)
        for key in keys:
            path = (*top, key)
            if key == BOX_SCORE:
                for name in self._entries(path):
                    self._figure(name, (*path, name))
            elif key == "abs_margin_share":
                for bucket in self._entries(path):
                    self._figure(f"margin_{bucket}", (*path, bucket))
            elif key == "shots":
                self._zones((*path, "by_zone"))
            elif key == "players":
                self._minutes((*path, "minutes_by_rank"))
            elif _figure_name(key) in self.labels:
                self._figure(key, path)
            elif BOX_SCORE in keys or key in ("name", "source", "note"):
                # A season as statisticians publish it holds much that is no target.
                self.targets.passed_over += [key] * (key != TEAM_CREDITED)
            else:
                self._figure(key, path)
        self._take_off_team_credits((*top, TEAM_CREDITED))

    def _entries(self, path: Key) -> dict[str, Node]:
        return node.entries if (node := self.root.at(path)) else {}

    def _zones(self, path: Key) -> None:
        for zone, node in self._entries(path).items():
            for key, prefix in (("share", "share"), ("fg_pct", "pct")):
                if key in node.entries:
                    self._figure(f"{prefix}_{zone}", (*path, zone, key))

    def _minutes(self, path: Key) -> None:
        for rank in range(15):
            if self.root.at((*path, rank)) and f"minutes_{rank + 1}" in self.labels:
                self._figure(f"minutes_{rank + 1}", (*path, rank))

    def _take_off_team_credits(self, path: Key) -> None:
        """Our rebounds and turnovers are the players' own."""
        for name in self._entries(path):
            credited = self._number(name, (*path, name)) if name in self.targets.figures else None
            if credited is not None:
                self.targets.figures[name] = max(0.0, self.targets.figures[name] - credited)

    def _figure(self, key: str, path: Key) -> None:
        name, parts = _figure_name(key), self._entries(path)
        if name not in self.labels:
            cause = _("There is no figure called '{name}'.").format(name=key[:60])
            self._refuse(path, f"{cause} {suggest(key, self.labels)}")
            return
        if (value := self._number(name, (*path, "mean") if "mean" in parts else path)) is not None:
            self.targets.figures[name] = value
        if "sd" in parts and (spread := {"pts": "pts_sd", "home_margin": "margin_sd"}.get(name)):
            self._figure(spread, (*path, "sd"))

    def _number(self, name: str, path: Key) -> float | None:
        """A share may be written 0.456, 45.6 or 45.6%."""
        text, share = self.root.follow(path)[1].value, self.labels[name].share
        if not isinstance(text, str):
            return self._refuse(path, _("Expected one number, or a `mean` that is one."))
        value = as_number(text.removesuffix("%").strip() if share else text)
        if value is None or not isfinite(value):
            cause = _("Expected a number, such as 18 or 0.35, not {value}.")
            words = decimal_comma(text) if "," in text else cause.format(value=repr(text[:40]))
            return self._refuse(path, words)
        least, most = SIGNED.get(name, (0, 100 if share else MOST))
        if not least <= value <= most:
            cause = _("Write a number from {least} to {most}.")
            return self._refuse(path, cause.format(least=least, most=most))
        return value / 100 if share and (value > 1 or text.endswith("%")) else value

    def _refuse(self, path: Key, cause: str) -> float | None:
        self.problems.append(self.root.problem(path, cause))
        return None

"""Finds the style under which a league reaches given averages.

Trials that nudge all the knobs at once, in a balanced pattern, tell what each does to every
figure. Damped least squares then says how far to turn them, again and again on larger samples.
"""

from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from fnmatch import filter as named_like
from math import exp
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.lab.figures import Estimate, estimates
from game.lab.labels import labels
from game.lab.sample import Progress, measure, sample_of
from game.match.bulk import Series
from game.match.sheet import Fixture
from game.mods.config import Config
from game.mods.files import write_file
from game.mods.language import _
from game.mods.problems import BadInputError
from game.mods.schema.lab import Knob
from game.mods.schema.states import matching, outcome_keys
from game.mods.schema.style import Style

Vector = NDArray[np.float64]

LONGEST_MOVE = 2.5  # notches in one correction
HOPELESS = 12.0  # tolerances beyond the knobs' reach at which a figure is set aside
LAST_PULL = 4.0  # the most notches that it may then still turn the knobs by
MISSED = 3.0  # tolerances by which a figure must be off, beyond its noise, to be out of reach
FLOOR = 1.01  # added before taking logs, so that 0 and a negative correlation have one
EDGE = 0.005  # shares are kept this far from 0 and 1
NUDGE = 0.8  # notches either way in a trial
BELIEVED = 2.0  # standard errors
MINUTES_GAIN = 0.8
MINUTES_MISSED = 2.0
SCALES = {"seconds": (0.2, 5), "assists": (0.2, 5)}
PUSHES = {"home": (0, 10), "easing": (0, 10), "tempo": (0, 4)}  # these act on logs already


@dataclass(frozen=True)
class Fit:
    name: str  # of the style
    style: Style
    reached: dict[str, Estimate]  # over fresh matches
    aimed: list[str]  # the targets that knobs can move
    missed: list[str]  # those of them that are out of reach


class Fitter:
    def __init__(
        self, config: Config, fixtures: Sequence[Fixture], targets: Mapping[str, float], seed: int
    ) -> None:
        self.config, self.fixtures, self.targets, self.seed = config, fixtures, targets, seed
        self.name = fixtures[0].league.style
        self.start, self.plan = config.styles[self.name], config.lab
        named = labels()
        self.aimed = [name for name in named if name in targets and name in self.plan.tolerances]
        if not self.aimed:
            cause = _("None of these figures can be fitted. Give some of: {names}.")
            raise BadInputError(cause.format(names=", ".join(self.plan.tolerances)))
        self.knobs = [k for k in self.plan.knobs.values() if named_like(self.aimed, k.needs)]
        self.minutes = list(self.start.minutes)
        self._nudges = NUDGE * _balanced_signs(len(self.knobs))
        self._shares = np.array([named[name].share for name in self.aimed])
        self._tolerances = np.array([self.plan.tolerances[name] for name in self.aimed])
        self._wanted = np.array([targets[name] for name in self.aimed])

    def matches(self, effort: int = 1) -> int:
        """How many `run` plays."""
        plan = self.plan
        quick = sum(probe * len(self._nudges) + sum(plan.quick_rounds) for probe in plan.probes)
        return effort * (quick + sum(plan.rounds) + plan.check)

    def run(self, jobs: int = 1, progress: Progress = lambda done: None, effort: int = 1) -> Fit:
        """`effort` multiplies the size of every sample."""
        # What a knob does hardly depends on the coaches, and a preset plays several times faster.
        presets = [replace(fixture, coaches=("balanced", "balanced")) for fixture in self.fixtures]
        quick, turns = Series(self.config, presets, self.seed, False), np.zeros(len(self.knobs))

        def play_quickly(turns: Vector, matches: int) -> dict[str, Estimate]:
            quick.retune(self._tables(turns))
            return estimates(sample_of(quick, effort * matches, jobs, progress))

        def play(turns: Vector, matches: int) -> dict[str, Estimate]:
            quick.seed += 1
            tables = self._tables(turns)
            return estimates(
                measure(tables, self.fixtures, quick.seed, effort * matches, jobs, progress)
            )

        for probe in self.plan.probes:
            slopes = self._slopes([play_quickly(turns + nudge, probe) for nudge in self._nudges])
            for matches in self.plan.quick_rounds:
                quick.seed += 1
                turns = self._corrected(turns, slopes, play_quickly(turns, matches))
        for matches in self.plan.rounds:
            found = play(turns, matches)
            turns = self._corrected(turns, slopes, found)
            self._share_minutes(found)
        found = play(turns, self.plan.check)
        misses, noise = self._misses(found)
        out = (abs(misses) > MISSED + 2 * noise).tolist()
        missed = [name for name, far in zip(self.aimed, out, strict=True) if far]
        minutes = list(self._minute_targets())
        missed += [
            name for name in minutes if abs(found[name].value - self.targets[name]) > MINUTES_MISSED
        ]
        return Fit(self.name, self._style(turns), found, self.aimed + minutes, missed)

    def _straightened(self, values: Vector) -> Vector:
        """On the scale where knobs act about linearly: log odds for shares, else logs."""
        shares = np.clip(values, EDGE, 1 - EDGE)
        return np.where(self._shares, np.log(shares / (1 - shares)), np.log(values + FLOOR))

    def _misses(self, found: Mapping[str, Estimate]) -> tuple[Vector, Vector]:
        """Each figure's miss and its noise, in tolerances."""
        values, errors = np.array([astuple(found[name]) for name in self.aimed]).T
        units = self._tolerances / np.where(self._shares, 1 - np.minimum(self._wanted, 0.9), 1)
        wanted, reached, further = map(self._straightened, (self._wanted, values, values + errors))
        return (reached - wanted) / units, (further - reached) / units

    def _slopes(self, trials: list[dict[str, Estimate]]) -> Vector:
        """What a notch of each knob does to each figure. Likely noise is taken as no effect."""
        misses, noise = np.array([self._misses(trial) for trial in trials]).transpose(1, 2, 0)
        leverage = (self._nudges**2).sum(axis=0)
        slopes = misses @ self._nudges / leverage
        errors = np.sqrt((noise**2).mean(axis=1)[:, None] / leverage)
        own = [[name == knob.needs for knob in self.knobs] for name in self.aimed]
        believed = (abs(slopes) > BELIEVED * errors) | np.array(own, bool)
        return np.where(believed, slopes, 0.0)

    def _corrected(self, turns: Vector, slopes: Vector, found: Mapping[str, Estimate]) -> Vector:
        """Figures out of reach are set aside, the most troublesome first, to save the others."""
        misses, noise = self._misses(found)
        misses *= misses**2 / (misses**2 + noise**2 / 2 + 1e-12)  # chase no miss that may be luck
        at_zero, damping = misses - slopes @ turns, self.plan.stiffness**2

        def solve(weights: Vector) -> Vector:
            rows = slopes.T * weights
            curve = rows @ slopes + damping * np.eye(len(turns))
            return np.asarray(np.linalg.solve(curve, -rows @ at_zero), float)

        def strains(weights: Vector) -> Vector:
            """Above 1, a knob would have to pass its limit or a figure stays far off."""
            new = solve(weights)
            left = weights * (at_zero + slopes @ new)
            return np.concatenate([new / self.plan.notches, left / HOPELESS]) ** 2

        kept = np.ones(len(misses))
        while strains(kept).max() > 1:
            choices = (kept - one for one in np.eye(len(kept))[kept > 0])
            kept = min(choices, key=lambda choice: float(strains(choice).sum()))
        reach = np.maximum(np.linalg.norm(slopes, axis=1) * abs(misses), 1)
        new = solve(np.where(kept > 0, 1, LAST_PULL * damping / reach))
        move = np.clip(new, -self.plan.notches, self.plan.notches) - turns
        return np.asarray(turns + move / max(1, abs(move).max(initial=0) / LONGEST_MOVE))

    def _minute_targets(self) -> dict[str, int]:
        ranks = {f"minutes_{rank + 1}": rank for rank in range(len(self.minutes))}
        return {name: rank for name, rank in ranks.items() if name in self.targets}

    def _share_minutes(self, found: Mapping[str, Estimate]) -> None:
        for name, rank in self._minute_targets().items():
            miss = self.targets[name] - found[name].value
            self.minutes[rank] = min(100, max(1, self.minutes[rank] + MINUTES_GAIN * miss))
        self.minutes.sort(reverse=True)

    def _tables(self, turns: Vector) -> Config:
        styles = self.config.styles | {self.name: self._style(turns)}
        return self.config.model_copy(update={"styles": styles})

    def _style(self, turns: Vector) -> Style:
        style = turned(self.config, self.start, self.knobs, turns)
        return style.model_copy(update={"minutes": [round(m, 1) for m in self.minutes]})


def turned(config: Config, style: Style, knobs: Sequence[Knob], turns: Vector) -> Style:
    """The style with each knob turned by so many notches."""
    values: dict[str, Any] = style.model_dump()
    weights, keys = values["weights"], outcome_keys(config.states)
    for knob, turn in zip(knobs, turns.tolist(), strict=True):
        for pattern, share in knob.weights.items():
            if matching(pattern, keys):
                weights[pattern] = weights.get(pattern, 1) * exp(turn * knob.step * share)
        if knob.setting in PUSHES:
            values[knob.setting] += turn * knob.step
        elif knob.setting:
            values[knob.setting] *= exp(turn * knob.step)
    values["weights"] = {key: _rounded(factor, 0, 1000) for key, factor in weights.items()}
    values |= {key: _rounded(values[key], *span) for key, span in (SCALES | PUSHES).items()}
    return Style.model_validate(values)


def _balanced_signs(columns: int) -> Vector:
    """Rows of 1 and -1 in which any two columns agree as often as they differ (Hadamard's)."""
    signs: Any = np.ones((1, 1))
    while len(signs) <= columns:
        signs = np.kron([[1, 1], [1, -1]], signs)
    # Mirroring some columns keeps any one row from turning all the knobs the same way.
    return np.array(signs[:, 1 : columns + 1] * (-1) ** (np.arange(columns) % 3), float)


def _rounded(factor: float, least: float, most: float) -> float:
    return float(f"{min(most, max(least, factor)):.4g}")


def write_fit(folder: Path, fit: Fit, source: str) -> Path:
    """Makes `folder` a mod that sets the style."""
    path = folder / "styles" / f"{fit.name}.yaml"
    comment = (
        f"Fitted to {source} by `sideline lab --fit`.\n"
        "weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;\n"
        "assists: on how freely they are given; home: on the crowd's push; easing: on what a lead\n"
        "does to both teams; tempo: on how much the pace varies between matches; minutes: how\n"
        "coaches share out playing time, best player first."
    )
    write_file(path, fit.style, comment)
    return path

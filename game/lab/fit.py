"""Finds the style under which a league reaches given averages.

Each knob is turned a notch to learn what it does to every figure. Damped least squares then says
how far to turn them all, and is repeated on larger and larger samples as the misses shrink.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import filter as named_like
from math import exp, log
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.lab.figures import Estimate, estimates
from game.lab.labels import labels
from game.lab.sample import Progress, measure
from game.match.sheet import Fixture
from game.mods.config import Config
from game.mods.files import write_file
from game.mods.language import _
from game.mods.problems import BadInputError
from game.mods.schema.states import matching, outcome_keys
from game.mods.schema.style import Style

Vector = NDArray[np.float64]

LONGEST_MOVE = 2.5  # notches in one correction
MISSED = 3.0  # tolerances by which a figure must be off, beyond its noise, to be out of reach
MINUTES_GAIN = 0.7
LIMITS = {"seconds": (0.2, 5), "assists": (0.2, 5), "home": (0, 10), "easing": (0, 10)}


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
        self.start = config.styles[self.name]
        self.aimed = [
            name for name in labels() if name in targets and name in config.lab.tolerances
        ]
        if not self.aimed:
            cause = _("None of these figures can be fitted. Give some of: {names}.")
            raise BadInputError(cause.format(names=", ".join(config.lab.tolerances)))
        self.knobs = [k for k in config.lab.knobs.values() if named_like(self.aimed, k.needs)]
        self.minutes = list(self.start.minutes)
        self._keys = outcome_keys(config.states)

    def matches(self, effort: int = 1) -> int:
        """How many `run` plays."""
        plan = self.config.lab
        return effort * ((len(self.knobs) + 3) * plan.probe + sum(plan.rounds) + plan.check)

    def run(self, jobs: int = 1, progress: Progress = lambda done: None, effort: int = 1) -> Fit:
        """`effort` multiplies the size of every sample."""
        plan = self.config.lab

        def play(turns: Vector, matches: int, fixtures: Sequence[Fixture]) -> dict[str, Estimate]:
            styles = self.config.styles | {self.name: self._style(turns)}
            config = self.config.model_copy(update={"styles": styles})
            self.seed = (self.seed + 1) % 2**63
            return estimates(measure(config, fixtures, self.seed, effort * matches, jobs, progress))

        # What a knob does hardly depends on the coaches, and a preset plays several times faster.
        quick = [replace(f, coaches=("balanced", "balanced")) for f in self.fixtures[: plan.probe]]
        turns = np.zeros(len(self.knobs))
        base = play(turns, 3 * plan.probe, quick)
        probes = [play(notch, plan.probe, quick) for notch in np.eye(len(self.knobs))]
        slopes = np.array([self._slope(base, probe) for probe in probes]).T
        slopes = slopes.reshape(len(self.aimed), len(self.knobs))
        for matches in plan.rounds:
            found = play(turns, matches, self.fixtures)
            turns = self._corrected(turns, slopes, self._misses(found)[0])
            self._share_minutes(found)
        found = play(turns, plan.check, self.fixtures)
        misses, noise = self._misses(found)
        out = (abs(misses) > MISSED + 2 * noise).tolist()
        missed = [name for name, far in zip(self.aimed, out, strict=True) if far]
        return Fit(self.name, self._style(turns), found, self.aimed, missed)

    def _misses(self, found: Mapping[str, Estimate]) -> tuple[Vector, Vector]:
        """Each figure's miss and its noise, in tolerances. On logs, where knobs act linearly."""
        misses, noise, named = [], [], labels()
        for name in self.aimed:
            floor = 0.01 if named[name].share else 0.5  # so that a target of 0 has a log
            value, tolerance = found[name].value + floor, self.config.lab.tolerances[name]
            misses.append(log(value / (self.targets[name] + floor)) / tolerance)
            noise.append(found[name].error / value / tolerance)
        return np.array(misses), np.array(noise)

    def _slope(self, base: Mapping[str, Estimate], probe: Mapping[str, Estimate]) -> Vector:
        """What is likely to be noise is taken as no effect."""
        (before, noise_before), (after, noise_after) = self._misses(base), self._misses(probe)
        change = after - before
        return np.where(abs(change) > 2 * np.hypot(noise_before, noise_after), change, 0.0)

    def _corrected(self, turns: Vector, slopes: Vector, misses: Vector) -> Vector:
        plan = self.config.lab
        low = np.maximum(-plan.notches, turns - LONGEST_MOVE)
        high = np.minimum(plan.notches, turns + LONGEST_MOVE)
        # A figure that is out of reach must not drag all the others after it.
        weights = np.ones(len(misses))
        new = turns.copy()
        for _pass in range(6):
            rows = slopes * weights[:, None]
            curve = rows.T @ slopes + plan.stiffness**2 * np.eye(len(turns))
            pull = rows.T @ (slopes @ turns - misses)
            for _sweep in range(60):
                for knob, row in enumerate(curve):
                    best = new[knob] + (pull[knob] - row @ new) / row[knob]
                    new[knob] = min(high[knob], max(low[knob], best))
            weights = 1 / (1 + ((misses + slopes @ (new - turns)) / (3 * MISSED)) ** 2)
        return new

    def _share_minutes(self, found: Mapping[str, Estimate]) -> None:
        for rank, planned in enumerate(self.minutes):
            if (name := f"minutes_{rank + 1}") in self.targets:
                miss = self.targets[name] - found[name].value
                self.minutes[rank] = min(100, max(1, planned + MINUTES_GAIN * miss))
        self.minutes.sort(reverse=True)

    def _style(self, turns: Vector) -> Style:
        values: dict[str, Any] = self.start.model_dump()
        weights = values["weights"]
        for knob, turn in zip(self.knobs, turns.tolist(), strict=True):
            for pattern, share in knob.weights.items():
                if matching(pattern, self._keys):
                    weights[pattern] = weights.get(pattern, 1) * exp(turn * knob.step * share)
            if knob.setting:
                values[knob.setting] *= exp(turn * knob.step)
        values["weights"] = {key: _rounded(factor, 0, 1000) for key, factor in weights.items()}
        values |= {key: _rounded(values[key], *span) for key, span in LIMITS.items()}
        return Style.model_validate(values | {"minutes": [round(m, 1) for m in self.minutes]})


def _rounded(factor: float, least: float, most: float) -> float:
    return float(f"{min(most, max(least, factor)):.4g}")


def write_fit(folder: Path, fit: Fit, source: str) -> Path:
    """Makes `folder` a mod that sets the style."""
    path = folder / "styles" / f"{fit.name}.yaml"
    comment = (
        f"Fitted to {source} by `sideline lab --fit`.\n"
        "weights: factors on `state.outcome` of states.yaml; seconds: on how long actions take;\n"
        "assists: on how freely they are given; home: on the crowd's push; easing: on what a lead\n"
        "does to both teams; minutes: how coaches share out playing time, best player first."
    )
    write_file(path, fit.style, comment)
    return path

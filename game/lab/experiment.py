"""The same matches with and without the mods, played on a thread while a screen stays live."""

import os
import threading
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from game.lab.figures import Estimate, differences, estimates
from game.lab.sample import Sample, measure
from game.match.pairings import named_fixtures
from game.mods.config import Config
from game.mods.error_log import explain
from game.mods.schema.states import outcome_keys
from game.world.world import open_world


@dataclass(frozen=True)
class Trial:
    league: str
    matches: int
    seed: int
    preset: str | None = None  # for both sides; None: each team's own manager
    world: Path | None = None  # None: the built-in one


@dataclass(frozen=True)
class Measured:
    config: Config
    trial: Trial
    sample: Sample
    figures: dict[str, Estimate]
    visits: dict[str, float]  # a match, by `state.outcome`


@dataclass(frozen=True)
class Findings:
    plain: Measured | None  # None: only the mods have this league or preset
    modded: Measured | None  # None: the mods change nothing
    changes: dict[str, Estimate]  # empty without both


class _StoppedError(Exception):
    pass


class Experiment:
    def __init__(
        self, plain: Config, modded: Config, trial: Trial, known: Measured | None = None
    ) -> None:
        """`known` is an earlier result for the shipped tables, used again if it still holds."""
        self.trial = trial
        self.findings: Findings | None = None
        self.failure = ""
        self._known = known if known and (known.config, known.trial) == (plain, trial) else None
        playable = trial.world is not None or trial.league in plain.world.leagues
        playable &= trial.preset is None or trial.preset in plain.tactics.presets
        self._plain = plain if playable and not self._known else None
        self._modded = modded if modded != plain else None
        self._played = 0
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="lab")
        self._thread.start()

    @property
    def progress(self) -> float:
        ways = sum(config is not None for config in (self._plain, self._modded))
        return self._played / max(ways * self.trial.matches, 1)

    def stop(self) -> None:
        self._stopping = True
        self._thread.join()

    def _run(self) -> None:
        try:
            plain, modded = self._known or self._play(self._plain), self._play(self._modded)
            changes = differences(plain.sample, modded.sample) if plain and modded else {}
            self.findings = Findings(plain, modded, changes)
        except _StoppedError:
            pass
        except Exception as error:  # a thread has no caller to tell: the screen shows it
            self.failure = explain(error)

    def _play(self, config: Config | None) -> Measured | None:
        if config is None:
            return None
        trial, cores = self.trial, os.cpu_count() or 1
        coaches = trial.preset, trial.preset
        with closing(open_world(trial.world, config)) as world:
            fixtures = named_fixtures(world, trial.seed, trial.league, coaches=coaches)
        sample = measure(config, fixtures, trial.seed, trial.matches, cores, self._count)
        visits = (sample.visits / sample.matches).tolist()
        by_key = dict(zip(outcome_keys(config.states), visits, strict=True))
        return Measured(config, trial, sample, estimates(sample), by_key)

    def _count(self, matches: int) -> None:
        self._played += matches
        if self._stopping:
            raise _StoppedError

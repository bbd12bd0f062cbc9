"""Sideline from Python: load the world and mods, play or step a match, coach it, read its events.

docs/python.md describes it. What this module exports is kept stable; the other packages are not.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from game.engine.log import AWAY, HOME, Detail, Kind
from game.lab.figures import Estimate, estimates
from game.lab.sample import measure
from game.match.events import Event
from game.match.live import LiveMatch
from game.match.orders import Orders, Play, PlayerOrders
from game.match.pairings import named_fixtures
from game.match.sheet import HUMAN
from game.match.stats import BoxScore, box_score
from game.mods.library import find_mod
from game.mods.load import load_config
from game.mods.problems import BadInputError
from game.world.world import open_world

__all__ = [
    "AWAY", "HOME", "BadInputError", "Bench", "BoxScore", "Coach", "Detail", "Estimate", "Event",
    "Game", "Kind", "Match", "Orders", "Play", "PlayerOrders",
]  # fmt: skip

# A coaching ability, a preset's name, a function of your own, or None for the team's manager.
Coach = int | str | Callable[["Bench"], object] | None


class Match:
    """Played as far as it has been stepped. Made by `Game.match`."""

    def __init__(self, live: LiveMatch, coaches: tuple[Coach, Coach]) -> None:
        self._live, self._coaches = live, coaches
        self._shown = 0  # the engine runs a little ahead, which no coach may see
        self.teams, self.players = live.sheet.teams, live.sheet.players

    @property
    def events(self) -> list[Event]:
        return self._live.events[: self._shown]

    @property
    def score(self) -> tuple[int, int]:
        return self._live.events[self._shown - 1].score if self._shown else (0, 0)

    @property
    def over(self) -> bool:
        return self._live.finished and self._shown == len(self._live.events)

    def box_score(self) -> BoxScore:
        return box_score(self._live, self._shown)

    def step(self) -> list[Event]:
        """Asks your coaches, then plays to the next change of possession or dead ball."""
        if self.over:
            return []
        for side, coach in enumerate(self._coaches):
            if callable(coach):
                coach(Bench(self, side))
        first = self._shown
        self._live.look_ahead(first)
        ends = (passage.event for passage in reversed(self._live.passages))
        self._shown = min((end for end in ends if end > first), default=first)
        return self._live.events[first : self._shown]

    def __iter__(self) -> Iterator[Event]:
        while not self.over:
            yield from self.step()

    def play(self) -> "Match":
        """To the end."""
        while not self.over:
            self.step()
        return self


@dataclass(frozen=True)
class Bench:
    """What a coach of your own is given before each step."""

    match: Match
    side: int

    @property
    def lead(self) -> int:
        return self.match.score[self.side] - self.match.score[1 - self.side]

    @property
    def orders(self) -> Orders:
        return self.match._live.orders(self.side, self.match._shown)

    def give(self, orders: Orders) -> None:
        """Substitutions wait for a legal dead ball; the rest applies at once."""
        if orders != self.orders:
            self.match._live.give_orders(self.side, orders, self.match._shown)

    def call_timeout(self) -> bool:
        """False: there is none left. It is granted at the first legal moment."""
        return self.match._live.call_timeout(self.side, self.match._shown)


class Game:
    """The tables with these mods laid over them, and a world: by default the built-in one."""

    def __init__(self, mods: Iterable[Path | str] = (), world: Path | str | None = None) -> None:
        paths = [mods] if isinstance(mods, Path | str) else mods
        self.config = load_config([find_mod(mod) for mod in paths])
        self.world = open_world(world, self.config)

    def match(
        self,
        home: str | None = None,
        away: str | None = None,
        *,
        seed: int,
        league: str | None = None,
        home_coach: Coach = None,
        away_coach: Coach = None,
        neutral: bool = False,
    ) -> Match:
        """With no coach of your own, it is the match that `sideline sim` gives."""
        first, second = (HUMAN if callable(coach) else coach for coach in (home_coach, away_coach))
        fixtures = named_fixtures(self.world, seed, league, (home, away), (first, second), neutral)
        return Match(LiveMatch(self.config, fixtures[0], seed), (home_coach, away_coach))

    def measure(self, matches: int, *, seed: int, league: str | None = None) -> dict[str, Estimate]:
        """The league's figures over many matches, on all cores, as `sideline lab` prints them."""
        if matches < 1:
            raise ValueError("matches must be 1 or more")
        fixtures = named_fixtures(self.world, seed, league)
        return estimates(measure(self.config, fixtures, seed, matches, os.cpu_count() or 1))

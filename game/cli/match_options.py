"""The options that name a match, shared by every command that plays one."""

import functools
import inspect
import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from game.mods.language import _
from game.mods.problems import BadInputError, Problem, suggest

if TYPE_CHECKING:
    from game.match.sheet import Fixture
    from game.mods.config import Config
    from game.world.world import World

ABILITIES = range(1, 21)
COACH_HELP = "A coaching ability from 1 to 20, or a preset's name. Default: the team's manager."
ALL_CORES = min(64, os.cpu_count() or 1)
Jobs = Annotated[
    int, Option(metavar="J", min=1, max=64, help="Cores to use. The results are the same.")
]
Seed = Annotated[
    int | None,
    Option(metavar="S", min=0, max=2**63 - 1, help="Left out, a fresh one is drawn and shown."),
]
Mods = Annotated[
    list[Path] | None,
    Option(metavar="PATH", help="A mod's folder, zip or name. Repeat it for more; the last wins."),
]
WorldFile = Annotated[
    Path | None,
    Option(metavar="FILE", help="A world's file or name. Default: the built-in world."),
]


@dataclass(frozen=True)
class Setup:
    """What the options come to. Match i plays `fixtures[i % len(fixtures)]`."""

    config: "Config"
    world: "World"
    fixtures: list["Fixture"]
    seed: int
    mods: list[Path]


@dataclass(frozen=True)
class MatchOptions:
    league: Annotated[
        str | None,
        Option(
            metavar="ID",
            help="Teams, rules and style. Default: that of a named team, else usa-league.",
        ),
    ] = None
    home: Annotated[str | None, Option(metavar="TEAM", help="The home team's id or name.")] = None
    away: Annotated[str | None, Option(metavar="TEAM", help="The away team's id or name.")] = None
    home_coach: Annotated[str | None, Option(metavar="COACH", help=COACH_HELP)] = None
    away_coach: Annotated[str | None, Option(metavar="COACH", help=COACH_HELP)] = None
    neutral: Annotated[bool, Option("--neutral", help="No home advantage.")] = False
    seed: Seed = None
    world: WorldFile = None
    mod: Mods = None

    def resolve(self, show_seed: bool = True) -> Setup:
        """Loads the tables and finds the teams. A drawn seed is shown on standard error."""
        from typer import echo

        from game.mods.library import find_mod
        from game.mods.load import load_config
        from game.world.world import open_world

        mods = [find_mod(mod) for mod in self.mod or ()]
        config = load_config(mods)
        world = open_world(self.world, config)
        seed = secrets.randbelow(1_000_000) if self.seed is None else self.seed
        fixtures = self._fixtures(config, world, seed)
        if self.seed is None and show_seed:
            echo(_("Seed {seed}").format(seed=seed), err=True)
        return Setup(config, world, fixtures, seed, mods)

    def _fixtures(self, config: "Config", world: "World", seed: int) -> list["Fixture"]:
        from game.match.pairings import named_fixtures

        coaches = (
            _coach(self.home_coach, "--home-coach", config),
            _coach(self.away_coach, "--away-coach", config),
        )
        teams = self.home, self.away
        return named_fixtures(world, seed, self.league, teams, coaches, self.neutral)


def _coach(typed: str | None, option: str, config: "Config") -> int | str | None:
    if typed is None or typed in config.tactics.presets:
        return typed
    if typed in map(str, ABILITIES):
        return int(typed)
    cause = _("'{name}' is neither a coaching ability from 1 to 20 nor a preset.")
    hint = suggest(typed, config.tactics.presets)
    raise BadInputError(Problem(f"{cause.format(name=typed)} {hint}", key=option))


def with_match_options(command: Callable[..., None]) -> Callable[..., None]:
    """Spreads a command's parameter `match: MatchOptions` into the options themselves."""
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "match"]
    shared = list(inspect.signature(MatchOptions).parameters.values())
    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in own + shared]

    @functools.wraps(command)
    def spread(**values: Any) -> None:
        options = {field.name: values.pop(field.name) for field in fields(MatchOptions)}
        command(match=MatchOptions(**options), **values)

    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {p.name: p.annotation for p in parameters}
    return spread

"""A world to read from. Records are loaded when they are asked for."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from game.mods.config import Config
from game.mods.language import N_, _
from game.mods.load import load_config
from game.mods.paths import user_data
from game.mods.problems import BadInputError, Problem, suggest
from game.world.built_in import open_built_in
from game.world.overall import NATIONAL_SQUAD, national_squad
from game.world.people import (
    POSITIONS,
    Club,
    League,
    Manager,
    OwnCompetition,
    Player,
    Record,
    Records,
    Team,
)
from game.world.rows import LAYOUTS, LINKS
from game.world.spelling import plain
from game.world.store import AMONG, Store, among

R = TypeVar("R", bound=Record)

SUFFIX = ".world"
# A name that several clubs answer to means the one in these leagues, if there is one.
FOREMOST = ("usa-league", "european-league")
FRIENDLY = League("friendly", N_("Friendly"), "fiba", "european", ())


class World:
    def __init__(
        self, opener: Callable[[], Store], path: Path | None = None, config: Config | None = None
    ) -> None:
        """`path` is None for the built-in world, which can't be edited.

        With `config`, a league whose rules or style those tables lack is refused when asked for.
        """
        self._opener, self.path, self.config = opener, path, config
        self.leagues: Mapping[str, League] = _Leagues(self)

    @cached_property
    def store(self) -> Store:
        return self._opener()

    @property
    def built_in(self) -> bool:
        return self.path is None

    @property
    def name(self) -> str:
        return self.path.stem if self.path else _("Built-in world")

    @property
    def revision(self) -> int:
        return self.store.revision

    def get(self, kind: type[R], id: str) -> R | None:
        return next(iter(self.all(kind, id=id)), None)

    def all(self, kind: type[R], **equal: object) -> list[R]:
        """In the world's own order. A list as a value stands for any of its items."""
        tests, values = ["1"], []
        for column, value in equal.items():
            if column not in LAYOUTS[kind].columns:
                raise KeyError(column)
            tests.append(f"{column} {AMONG}" if isinstance(value, list) else f"{column} IS ?")
            blank = None if column in LINKS and value == "" else value
            values.append(among(value) if isinstance(value, list) else blank)
        return list(self.store.read(kind, " AND ".join(tests), *values).values())

    def ids(self, kind: type[Record]) -> list[str]:
        rows = self.store.rows(f"SELECT id FROM {LAYOUTS[kind].table} ORDER BY place")
        return [row[0] for row in rows]

    def count(self, kind: type[Record]) -> int:
        return int(self.store.value(f"SELECT count(*) FROM {LAYOUTS[kind].table}"))

    @property
    def competitions(self) -> dict[str, dict[str, Any] | None]:
        return {own.id: own.definition for own in self.all(OwnCompetition)}

    def everything(self, league: str = "") -> Records:
        """For one league: its clubs and their people, and those out of work in its countries.

        Free agents who were imported with it come too, wherever they are from.
        """
        if not league:
            return Records(self.all(League), self.all(Club), self.all(Player), self.all(Manager))
        heading = self._heading(league)
        clubs = self.all(Club, league=heading.id)
        ids, countries = [club.id for club in clubs], ["", *{club.country for club in clubs}]
        players = self.all(Player, team=ids) + [
            player
            for player in self.all(Player, team="")
            if player.nationality in countries or is_imported(player.id, heading.id)
        ]
        managers = [replace(each, national_team="") for each in self.all(Manager, team=ids)]
        managers += self.all(Manager, team="", national_team="", nationality=countries)
        clubs = [c if c.enemy_team in ("", *ids) else replace(c, enemy_team="") for c in clubs]
        return Records([heading], clubs, players, managers)

    @property
    def teams(self) -> list[Team]:
        """Those of every league. It loads them all."""
        return [team for league in self.leagues.values() for team in league.teams]

    def league(self, id_or_name: str) -> League:
        return self._playable(self.leagues[self._heading(id_or_name).id])

    def _playable(self, league: League) -> League:
        if self.config and (cause := lacking(league, self.config)):
            raise BadInputError(Problem(cause, str(self.path or "")))
        return league

    def _heading(self, typed: str) -> League:
        leagues = self.all(League)
        alike = (each for each in leagues if plain(typed) in (plain(each.id), plain(each.name)))
        if found := self.get(League, typed) or next(alike, None):
            return found
        cause = _("There is no league called '{name}'.").format(name=typed)
        raise BadInputError(f"{cause} {suggest(typed, [each.id for each in leagues])}".strip())

    def team(self, id_or_name: str, league: str | None = None) -> Team:
        """Also by city, nickname or code, in any case and with or without accents.

        Where several answer to the name, one in `league` comes first.
        """
        clubs = self.all(Club, league=league) if league else []
        exact = self.get(Club, id_or_name)
        # Another league's id gives way, so that "madrid" is the league's own club of that city.
        found = [exact] if exact and exact.league == league else _answering(clubs, id_or_name)
        found = found or ([exact] if exact else [])
        found = found or _answering(self.all(Club, league=list(FOREMOST)), id_or_name)
        found = found or _answering(clubs := self.all(Club), id_or_name)
        if len(found) == 1:
            return self.staffed(found)[0]
        if found:
            cause = _("Several teams are called '{name}'. Use one of these ids: {ids}.")
            raise BadInputError(cause.format(name=id_or_name, ids=", ".join(c.id for c in found)))
        cause = _("There is no team called '{name}'.").format(name=id_or_name)
        labels = [label for club in clubs for label in (club.id, club.name, club.nickname) if label]
        raise BadInputError(f"{cause} {suggest(id_or_name, labels)}".strip())

    def staffed(self, clubs: list[Club]) -> list[Team]:
        """With their players and managers. A national team gets its country's best."""
        ids = [club.id for club in clubs]
        squads: dict[str, list[Player]] = {club.id: [] for club in clubs}
        for player in self.all(Player, team=ids):
            squads[player.team].append(player)
        for club in clubs:
            if club.national:
                squads[club.id] = list(national_squad(self._candidates(club.country)))
        managers = {each.team: each for each in self.all(Manager, team=ids)}
        managers |= {each.national_team: each for each in self.all(Manager, national_team=ids)}
        return [
            club.staffed(managers.get(club.id) or caretaker(club), tuple(squads[club.id]))
            for club in clubs
        ]

    def _candidates(self, country: str) -> list[Player]:
        """The best at each position: a large country has thousands who need not be read."""
        best = "SELECT place FROM players WHERE nationality = ? AND position = ?"
        where = f"place IN ({best} ORDER BY overall DESC, place LIMIT {NATIONAL_SQUAD})"
        found: dict[int, Player] = {}
        for position in POSITIONS:
            found |= self.store.read(Player, where, country, position)
        return [found[place] for place in sorted(found)]

    def league_of(self, team: Club) -> League:
        """A team outside the leagues plays friendlies, against others of its kind."""
        if team.league in self.leagues:
            return self._playable(self.leagues[team.league])
        others = self.all(Club, league="", national=team.national)
        return replace(FRIENDLY, teams=tuple(self.staffed(others)))

    def copy_to(self, path: Path) -> "World":
        if os.path.lexists(path):
            raise BadInputError(Problem(_("There is already a file of this name."), str(path)))
        self.store.copy_to(path)
        return open_world(path)

    def close(self) -> None:
        """It opens again if it is read."""
        if store := vars(self).pop("store", None):
            store.close()
            self.leagues = _Leagues(self)


class _Leagues(Mapping[str, League]):
    def __init__(self, world: World) -> None:
        self._world, self._revision = world, -1
        self._loaded: dict[str, League] = {}

    def __getitem__(self, id: str) -> League:
        world = self._world
        if self._revision != world.revision:
            self._revision, self._loaded = world.revision, {}
        if id not in self._loaded:
            if not (league := world.get(League, id)):
                raise KeyError(id)
            teams = world.staffed(world.all(Club, league=id))
            self._loaded[id] = replace(league, teams=tuple(teams))
        return self._loaded[id]

    def __contains__(self, id: object) -> bool:
        return isinstance(id, str) and self._world.get(League, id) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._world.ids(League))

    def __len__(self) -> int:
        return self._world.count(League)


def _answering(clubs: list[Club], typed: str) -> list[Club]:
    wanted = plain(typed)
    for field in ("id", "name", "city", "nickname", "code") if wanted else ():
        if found := [club for club in clubs if plain(getattr(club, field)) == wanted]:
            return found
    return []


def is_imported(id: str, league: str) -> bool:
    """An import gives its clubs and people ids such as `LEAGUE.name`."""
    return id.startswith(f"{league}.")


def lacking(league: League, config: Config) -> str:
    """Why it can't be played with these tables; empty if it can."""
    if league.rules not in config.rules:
        missing = f"rules/{league.rules}.yaml"
    elif league.style not in config.styles:
        missing = f"styles/{league.style}.yaml"
    else:
        return ""
    cause = _("{league} needs {file}. Use the mod that has it, or change the league in the editor.")
    return cause.format(league=league.name, file=missing)


def caretaker(club: Club) -> Manager:
    """Sits on the bench of a team with no manager. He is not stored."""
    return Manager(f"{club.id}-caretaker", "", _("Caretaker"), coaching=10, psychology=10)


def worlds_folder() -> Path:
    return user_data() / "worlds"


def built_in_world(config: Config | None = None) -> World:
    """Pass the loaded tables to have mods count, and to save reading them again."""
    return World(lambda: open_built_in(config or load_config()))


def find_world(path_or_name: Path | str) -> Path:
    """The path as given, unless it is only the name of a world in the user's folder."""
    path = Path(path_or_name)
    own = [worlds_folder() / name for name in (path.name, path.name + SUFFIX)]
    options = [path, *own] if len(path.parts) == 1 else [path]
    return next(filter(os.path.isfile, options), path)


def open_world(path_or_name: Path | str | None, config: Config | None = None) -> World:
    """None is the built-in world."""
    if path_or_name is None:
        return built_in_world(config)
    path = find_world(path_or_name)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        known = [file.stem for file in sorted(worlds_folder().glob(f"*{SUFFIX}"))]
        cause = _("There is no world's file here. `sideline import` makes one.")
        raise BadInputError(Problem(f"{cause} {suggest(path.stem, known)}".strip(), str(path)))
    world = World(lambda: Store(path), path, config)
    world.count(League)  # a bad file is refused now
    return world

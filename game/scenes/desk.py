"""What the screens share: the user's settings and plans, the tables, and the world."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.competition import Competition
from game.match.saved import SUFFIX
from game.mods.config import Config
from game.mods.language import _
from game.mods.library import enabled_mods
from game.mods.load import load_config
from game.mods.paths import user_data
from game.mods.problems import BadInputError
from game.mods.watch import Watcher
from game.scenes.compiler import Compiler
from game.scenes.presets import with_own_presets
from game.scenes.remembered import Plans, Settings, recall, store
from game.world.built_in import tables_of
from game.world.people import League, Team
from game.world.world import World, built_in_world, open_world

if TYPE_CHECKING:
    from game.world.edits import Editor


class Desk:
    def __init__(
        self,
        settings: Settings,
        compiler: Compiler,
        mods: Sequence[Path] | None = None,
        config: Config | None = None,
        world: World | None = None,
    ) -> None:
        """`mods` from the command line stand in for those enabled on the Mods screen.

        A caller that has loaded them already passes its `config` and `world`.
        """
        self.settings, self.compiler, self.mods = settings, compiler, mods
        self.problems: list[str] = []  # met on the way, and not yet shown
        self.plans = recall(Plans, self.problems)
        try:
            config = config or load_config(self.layers())
        except BadInputError as error:  # the game must open, or the mod could not be turned off
            self.problems.append(str(error))
            config = load_config()
        self.config = config
        self.world = world or self._remembered_world()
        self._editor: Editor | None = None
        self._use(config)

    def _remembered_world(self) -> World:
        try:
            return open_world(self.settings.world or None, self.config)
        except BadInputError as error:  # it stays in the settings: its drive may come back
            self.problems += [str(error), _("The built-in world is in use instead.")]
            return built_in_world(self.config)

    def choose_world(self, path: Path | None) -> None:
        """None is the built-in one. It is remembered for the next start."""
        self._take(open_world(path, self.config), None)

    def adopt(self, editor: "Editor") -> None:
        """Chooses its world, and keeps its steps to undo."""
        self._take(editor.world, editor)

    def _take(self, world: World, editor: "Editor | None") -> None:
        self.world.close()
        self.world, self._editor = world, editor
        self.settings.world = str(world.path.absolute()) if world.path else ""
        store(self.settings)

    @property
    def editor(self) -> "Editor":
        """It keeps the world's steps to undo for as long as the world is the chosen one."""
        from game.world.edits import Editor

        self._editor = self._editor or Editor(self.world)
        return self._editor

    def _use(self, config: Config) -> None:
        if self.world.built_in and tables_of(config) != tables_of(self.config):
            self.world, self._editor = built_in_world(config), None
        self.config = self.world.config = config
        try:
            self.config = with_own_presets(config)
        except BadInputError as error:  # the file is left for its author to mend
            self.problems[:] = dict.fromkeys([*self.problems, str(error)])
        self._competitions: dict[tuple[str, str], Competition] = {}

    def competition(self, league: League) -> Competition:
        key = league.rules, repr(league.own_style or league.style)
        if key not in self._competitions:
            self._competitions[key] = Competition(self.config, league)
        return self._competitions[key]

    def layers(self) -> list[Path]:
        return enabled_mods() if self.mods is None else list(self.mods)

    def watcher(self) -> Watcher:
        """Of the tables and the mods that are on."""
        with suppress(BadInputError):  # loading says what is wrong with the list
            return Watcher(self.layers())
        return Watcher([])

    def load_config(self) -> Config:
        """Reads the tables again, as every new match does."""
        self._use(load_config(self.layers()))
        return self.config

    def take_problems(self) -> str:
        told, self.problems[:] = "\n".join(self.problems), []
        return told


def saved_matches() -> list[Path]:
    """Newest first."""
    paths = (user_data() / "matches").glob(f"*{SUFFIX}")
    return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def new_file(folder: str, teams: tuple[Team, Team], suffix: str) -> Path:
    """A name that is not taken, in one of the user's folders."""
    codes = ("".join(filter(str.isalnum, team.short_name))[:8] for team in teams)
    stem = "-".join((f"{datetime.now():%Y-%m-%d-%H%M%S}", *codes))
    path = user_data() / folder / f"{stem}{suffix}"
    while path.exists():
        path = path.with_stem(f"{path.stem}+")
    return path

"""Where the monkey plays: a scratch home it cannot leave, and a game that skimps on slow work."""

import errno
import os
import sys
import tempfile
from contextlib import ExitStack, chdir, contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from unittest import mock

from benchmarks.inputs import season_table
from game.mods.paths import PACKAGE, user_cache
from game.render import clip
from game.render.ui import Ui
from game.world.edits import editing
from game.world.people import Club, Player, Records
from game.world.world import SUFFIX, built_in_world, worlds_folder

QUICKER = {
    "game.match.forecast.ROUND": 4,
    "game.match.forecast.FOR_A_WIN_CHANCE": 2,
    "game.match.forecast.FOR_A_COMPARISON": 8,
    "game.scenes.lab.MATCHES": (4, 8, 16),
}
_NUMBERS = count(1)
WRITING = os.O_WRONLY | os.O_RDWR
LOOKS = ("open", "os.scandir", "os.listdir")
CHANGES = ("os.mkdir", "os.remove", "os.rmdir", "os.rename", "shutil.rmtree", "sqlite3.connect")


class Fence:
    """The file choosers could otherwise wander over the whole disk, and export onto it."""

    def __init__(self):
        self.scratch = None
        sys.addaudithook(self._audit)

    @contextmanager
    def around(self, scratch):
        self.writable = scratch, user_cache().resolve()
        self.readable = *self.writable, PACKAGE.parent, *(Path(p).resolve() for p in sys.path)
        self.scratch = scratch
        try:
            yield
        finally:
            self.scratch = None

    def _audit(self, event, arguments):
        if not self.scratch or event not in LOOKS + CHANGES or isinstance(arguments[0], int):
            return
        name = os.fsdecode(arguments[0] or ".")
        if name == os.devnull or name.startswith("file:") or "__pycache__" in name:
            return
        changes = event in CHANGES or (event == "open" and arguments[2] & WRITING)
        if event == "open" and not changes:  # libraries read time zones and the like
            return
        path = Path(os.path.normpath(Path.cwd() / name))
        if not any(map(path.is_relative_to, self.writable if changes else self.readable)):
            raise PermissionError(errno.EACCES, "Outside the monkey's cage", name)


FENCE = Fence()


def _short_clip(path, script, config, frames, mode):
    return clip.clip_steps(path, script, config, frames[:2], mode)


def _nothing(*arguments, **options):
    pass


def _place_of_text(ui, words, area, size=15, colour=None, bold=False, align="left"):
    return area.move_to(w=min(area.w, ui.measure(words, size, bold)))


@contextmanager
def unpainted(surface):
    """Screens are laid out in full, in half the time, but nothing lands on the surface."""
    shapes = dict.fromkeys(("box", "disc", "line", "polygon"), _nothing)
    surface.set_clip((0, 0, 0, 0))
    try:
        with (
            mock.patch.multiple(Ui, text=_place_of_text, **shapes),
            mock.patch("gc.collect", _nothing),
        ):
            yield
    finally:
        surface.set_clip(None)


def small_world(config):
    """Writes two leagues of six clubs and four national teams, in place of the last such world."""
    whole, path = built_in_world(config), worlds_folder() / f"small-{next(_NUMBERS)}{SUFFIX}"
    for old in worlds_folder().glob("small-*"):
        with suppress(OSError):  # on Windows, the one that is open
            old.unlink()
    records = Records()
    for league in map(whole.league, ("usa-league", "spanish-league")):
        records.leagues.append(replace(league, teams=()))
        for team in league.teams[:6]:
            manager = replace(team.manager, national_team="")
            records.add(replace(team, enemy_team="", manager=manager))
    for country in ("US", "ES", "FR", "EC"):
        (nation,) = whole.all(Club, national=True, country=country)
        records.clubs.append(replace(nation, enemy_team=""))
        people = whole.all(Player, nationality=country)[-10:]
        records.players.extend(replace(player, team="") for player in people)
    with editing(path) as editor:
        editor.put(*records.flat())
    whole.close()
    return path


def _fill(downloads, dice):
    downloads.mkdir(parents=True)
    season_table(downloads / "season.csv", dice, teams=2)
    for suffix in (".csv", ".json", ".xlsx", ".world"):
        (downloads / f"junk{suffix}").write_bytes(dice.randbytes(500))


@contextmanager
def cage(dice):
    """Gives the folder that stands for the user's home. The game draws its seeds from `dice`."""
    with ExitStack() as stack:
        enter = stack.enter_context
        made = tempfile.TemporaryDirectory(prefix="monkey-", ignore_cleanup_errors=True)
        scratch = Path(enter(made)).resolve()
        home = scratch / "Νίκος Γκάλης"
        _fill(home / "Downloads", dice)
        places = dict.fromkeys(("HOME", "USERPROFILE", "XDG_CONFIG_HOME"), str(home))
        places |= {"SIDELINE_HOME": str(home / "Sideline"), "SIDELINE_CACHE": str(user_cache())}
        enter(mock.patch.dict(os.environ, places))
        enter(mock.patch("tempfile.tempdir", str(scratch)))
        enter(mock.patch("typer.launch"))
        enter(mock.patch("secrets.randbelow", dice.randrange))
        enter(mock.patch("game.scenes.match.clip_steps", _short_clip))
        for name, value in QUICKER.items():
            enter(mock.patch(name, value))
        enter(mock.patch("os.fsync", _nothing))
        enter(chdir(home))
        enter(FENCE.around(scratch))
        yield home

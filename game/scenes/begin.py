"""The ways into the match screen: a new match, or a saved one."""

from pathlib import Path

from game.match.live import LiveMatch
from game.match.saved import SavedMatch
from game.match.sheet import Fixture
from game.mods.language import _
from game.mods.problems import BadInputError
from game.scenes.desk import Desk
from game.scenes.match import MatchScene
from game.scenes.outlook import Outlook
from game.scenes.viewing import Viewing


def new_match(desk: Desk, fixture: Fixture, seed: int) -> MatchScene:
    live = LiveMatch(desk.config, fixture, seed)
    return MatchScene(Viewing(live, desk.config, desk.settings), desk)


def watch_saved(desk: Desk, saved: SavedMatch, path: Path | None = None) -> MatchScene:
    """An unfinished one is replayed as far as it got, and then goes on, saved to `path`."""
    if not saved.finished:
        scene = resume(desk, saved, path)
        scene.viewing.stop = None
        scene.viewing.seek(0)
        return scene
    return MatchScene(
        Viewing(saved, saved.config, desk.settings), desk, Outlook(None, saved.chances)
    )


def resume(desk: Desk, saved: SavedMatch, path: Path | None) -> MatchScene:
    """Under the tables it was saved with, and paused until the user is ready."""
    if not saved.checkpoint:
        raise BadInputError(_("This match was saved unfinished, with no way to carry on."))
    live = LiveMatch.resume(saved.config, saved, saved.checkpoint)
    viewing = Viewing(live, saved.config, desk.settings)
    shown = saved.checkpoint["events"]
    viewing.cut_to(shown)
    scene = MatchScene(viewing, desk, Outlook(live, saved.chances, shown), path)
    scene.pause(viewing.stop is None)
    return scene

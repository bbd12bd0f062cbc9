"""The ways into the match screen: a new match, or a saved one."""

from pathlib import Path

from game.match.live import LiveMatch
from game.match.saved import SavedMatch
from game.match.sheet import Fixture
from game.scenes.desk import Desk
from game.scenes.match import MatchScene
from game.scenes.outlook import Outlook
from game.scenes.viewing import Viewing


def new_match(desk: Desk, fixture: Fixture, seed: int) -> MatchScene:
    live = LiveMatch(desk.config, fixture, seed)
    return MatchScene(Viewing(live, desk.config, desk.settings), desk)


def watch_saved(desk: Desk, saved: SavedMatch) -> MatchScene:
    return MatchScene(
        Viewing(saved, saved.config, desk.settings), desk, Outlook(None, saved.chances)
    )


def resume(desk: Desk, saved: SavedMatch, path: Path) -> MatchScene:
    """Under the tables it was saved with, and paused until the user is ready."""
    assert saved.checkpoint
    shown = len(saved.events)
    live = LiveMatch.resume(saved.config, saved, saved.checkpoint)
    viewing = Viewing(live, saved.config, desk.settings)
    viewing.seek(shown)
    scene = MatchScene(viewing, desk, Outlook(live, saved.chances, shown), path)
    scene.pause(True)
    return scene

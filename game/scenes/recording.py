"""The match screen with no window: a picture of one moment, or a video from it on."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from pygame import Surface

from game.floor.frame import FRAMES_PER_SECOND
from game.match.live import LiveMatch
from game.match.stats import seconds_played
from game.mods.files import draft_of
from game.mods.language import _
from game.mods.problems import BadInputError
from game.render.camera import CameraMode
from game.render.moment import minutes_and_seconds
from game.render.sound import Soundtrack
from game.render.video import write_video
from game.scenes import highlights
from game.scenes.match import MatchScene
from game.scenes.stage import Stage
from game.scenes.viewing import Viewing

RUN_UP = 8.0  # seconds acted out unseen, so that everyone is on the move when the picture starts


class Recording:
    def __init__(self, live: LiveMatch, size: tuple[int, int], camera: CameraMode) -> None:
        self._live = live
        self._viewing = Viewing(live, live.config)
        self._viewing.settings.camera = camera.value
        self._scene = MatchScene(self._viewing)
        Stage().push(self._scene)
        self._surface = Surface(size, depth=32)

    def close(self) -> None:
        self._scene.close()

    def wind_to(self, period: int, clock: float | None) -> None:
        """To where the clock first shows this reading; with none, to where it starts to run."""
        live, rules = self._live, self._live.sheet.rules.clock
        full = rules.period_seconds if period <= rules.periods else rules.overtime_seconds
        if clock is not None and clock > full:
            cause = _("--clock: period {period} starts at {clock}.")
            raise BadInputError(cause.format(period=period, clock=minutes_and_seconds(full)))
        wanted = period, -min(full if clock is None else clock, full - 0.01)

        def has_come(index: int) -> bool:
            return (live.events[index].period, -live.events[index].clock) >= wanted

        index = highlights.find(live, 0, has_come)
        if not has_come(index):
            cause = _("The match is over by then: it ends in period {period}.")
            raise BadInputError(cause.format(period=live.events[index].period))
        start = seconds_played(rules, period, min(RUN_UP - wanted[1], full))
        self._viewing.seek(highlights.index_at(live, start))
        while (self._viewing.frame.period, -self._viewing.frame.clock) < wanted:
            self._step()

    def save_picture(self, path: Path) -> None:
        with draft_of(path) as draft, draft.open("wb") as file:
            pygame.image.save(self._picture(), file, "png")

    def save_video(self, path: Path, frames: int, advance: Callable[[int], None]) -> None:
        """It stops early if the match does."""
        sound = Soundtrack()

        def pictures() -> Iterator[Surface]:
            for _frame in range(frames):
                sound.hear(self._viewing.frame, self._scene.courtside.arena.mood)
                yield self._picture()
                advance(1)
                if self._viewing.ended:
                    return
                self._step()

        for _step in write_video(path, pictures(), self._surface.size, FRAMES_PER_SECOND, sound):
            pass

    def _step(self) -> None:
        self._viewing.step()
        self._scene.courtside.feed()

    def _picture(self) -> Surface:
        """Waits for the win chance, so that the result does not depend on the computer's speed."""
        outlook, now = self._scene.outlook, self._viewing.now
        while not outlook.caught_up(now):
            outlook.follow(now)
            time.sleep(0.002)
        outlook.follow(now)
        self._scene.render(self._surface, show_focus=False)
        return self._surface

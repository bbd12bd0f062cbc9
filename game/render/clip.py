"""One play as a video to share: the court, with the score and the announcer's line over it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pygame import FRect, Surface

from game.commentary.announcer import Announcer
from game.floor.frame import FRAMES_PER_SECOND, Frame
from game.match.events import Script
from game.mods.config import Config
from game.mods.language import nickname
from game.render import theme
from game.render.arena import Arena
from game.render.camera import CameraMode
from game.render.canvas import Canvas
from game.render.moment import clock_reading, period_name
from game.render.sound import Soundtrack
from game.render.video import write_video

SIZE = 1280, 720
STRIP = 64  # units, under the court


def clip_steps(
    path: Path, script: Script, config: Config, frames: Sequence[Frame], mode: CameraMode
) -> Iterator[float]:
    """Writes the clip a little at each step, so that play can go on. Yields the share done."""
    sound = Soundtrack()
    pictures = _pictures(script, config, frames, mode, sound)
    for step, _none in enumerate(write_video(path, pictures, SIZE, FRAMES_PER_SECOND, sound)):
        yield min(step / len(frames), 1)


def _pictures(
    script: Script, config: Config, frames: Sequence[Frame], mode: CameraMode, sound: Soundtrack
) -> Iterator[Surface]:
    arena, announcer = Arena(script, config), Announcer(script, config)
    arena.camera.mode = mode
    canvas = Canvas(Surface(SIZE, depth=32))
    width, height = canvas.area.size
    for frame in frames:
        arena.feed(frame)
        sound.hear(frame, arena.mood)
        canvas.surface.fill(theme.BACKGROUND)
        arena.draw(canvas.surface, canvas.pixels(FRect(0, 0, width, height - STRIP)))
        lines = announcer.lines(frame.reached)
        told = lines[-1].headline if lines and lines[-1].index >= frames[0].reached else ""
        _draw_strip(canvas, FRect(0, height - STRIP, width, STRIP), script, frame, arena, told)
        yield canvas.surface


def _draw_strip(
    canvas: Canvas, area: FRect, script: Script, frame: Frame, arena: Arena, words: str
) -> None:
    score = script.events[frame.reached - 1].score if frame.reached else (0, 0)
    x = area.x + theme.PAD
    for team, kit, points in zip(script.sheet.teams, arena.kits, score, strict=True):
        canvas.box(FRect(x, area.y + 14, 6, area.h - 28), kit.accent, 3)
        name = canvas.text(nickname(team), FRect(x + 16, area.y, 200, area.h), 22, bold=True)
        canvas.text(str(points), FRect(name.right + 12, area.y, 64, area.h), 30, bold=True)
        x = name.right + 88
    period = period_name(script.sheet.rules.clock, frame.period)
    clock = f"{period}  {clock_reading(frame.clock)}"
    canvas.text(clock, FRect(x, area.y, 150, area.h), 22, theme.MUTED, bold=True)
    rest = FRect(x + 160, area.y, area.right - theme.PAD - x - 160, area.h)
    canvas.text(words, rest, 24, theme.AMBER, True, "right")

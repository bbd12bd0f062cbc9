"""The hall's sound: through the speakers as it happens, or mixed down for a video."""

import wave
from functools import cache
from math import exp
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import mixer

from game.floor.frame import FRAMES_PER_SECOND, Frame
from game.render import synth
from game.render.court.mood import Mood

# The fastest play at which a cue is still more than clatter; the others are always heard.
_HEARD_UP_TO = {"squeak": 2, "bounce": 2, "board": 4, "rim": 4, "whistle": 4, "swish": 8}
_LOOPS = 3
_SWELL_SECONDS = 0.2


class _Ear:
    """What to play for each frame."""

    def __init__(self) -> None:
        self.levels = [0.0] * _LOOPS  # of synth.crowd()
        self._count = 0

    def hear(self, frame: Frame, mood: Mood, speed: float) -> list[tuple[str, int]]:
        """Follows the crowd, and returns the cues to start, each with its take."""
        cheers = mood.home_share * mood.joy[0] + (1.15 - mood.home_share) * mood.joy[1]
        wanted = 0.22 + 0.25 * mood.tension, cheers + 0.22 * mood.tension, mood.dismay * 0.7
        pull = 1 - exp(-1 / (FRAMES_PER_SECOND * speed * _SWELL_SECONDS))
        self.levels = [
            now + (min(to, 1) - now) * pull for now, to in zip(self.levels, wanted, strict=True)
        ]
        takes, self._count = synth.cues(), self._count + 1
        heard = (cue for cue in frame.cues if speed <= _HEARD_UP_TO.get(cue, speed))
        return [(cue, self._count % len(takes[cue])) for cue in heard if cue in takes]


def _pan(frame: Frame) -> tuple[float, float]:
    """Left and right: sounds come from the ball's end."""
    lean = min(max(frame.ball[0] / 35, -0.4), 0.4)
    return min(1 - lean, 1), min(1 + lean, 1)


def _samples(sound: NDArray[np.floating]) -> NDArray[np.int16]:
    return np.array(np.tanh(sound) * 32767, np.int16)


@cache
def _open_device() -> bool:
    """Tried once, since a missing device can take long to say so."""
    try:
        mixer.quit()
        mixer.init(synth.RATE, -16, 2, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    mixer.set_num_channels(16)
    mixer.set_reserved(_LOOPS)
    return True


def _playable(sound: synth.Take) -> mixer.Sound:
    return mixer.Sound(buffer=_samples(sound).repeat(2).tobytes())


class Speaker:
    """Silent where there is no sound device."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._ear = _Ear()
        self._cues: dict[str, list[mixer.Sound]] = {}
        self._crowd: list[tuple[mixer.Channel, mixer.Sound]] = []
        if _open_device() and mixer.get_init():
            self._cues = {name: list(map(_playable, takes)) for name, takes in synth.cues().items()}
            self._crowd = [(mixer.Channel(n), _playable(w)) for n, w in enumerate(synth.crowd())]
        self._hushed = True

    def hear(self, frame: Frame, mood: Mood, speed: float = 1) -> None:
        """Call for every frame shown, `speed` being how fast they come."""
        if not self._crowd or not self.volume:
            self.hush()
            return
        for cue, take in self._ear.hear(frame, mood, speed):
            if channel := self._cues[cue][take].play():
                channel.set_volume(*(self.volume * side for side in _pan(frame)))
        for (channel, loop), level in zip(self._crowd, self._ear.levels, strict=True):
            if self._hushed:
                channel.stop()
                channel.play(loop, loops=-1)
            channel.set_volume(level * self.volume)
        self._hushed = False

    def hush(self) -> None:
        """Let the crowd die away, until the next frame."""
        if not self._hushed:
            self._hushed, self._ear = True, _Ear()
            for channel, _loop in self._crowd:
                channel.fadeout(250)


class Soundtrack:
    """Hears frames at normal speed, and writes what the speakers would have played."""

    def __init__(self) -> None:
        self._ear = _Ear()
        self._levels: list[list[float]] = []
        self._cues: list[tuple[int, synth.Take, tuple[float, float]]] = []

    def hear(self, frame: Frame, mood: Mood) -> None:
        start = len(self._levels) * synth.RATE // FRAMES_PER_SECOND
        for cue, take in self._ear.hear(frame, mood, 1):
            self._cues.append((start, synth.cues()[cue][take], _pan(frame)))
        self._levels.append(self._ear.levels)

    def write(self, path: Path) -> None:
        """As a WAV file, a loop's length at a time."""
        step = synth.RATE // FRAMES_PER_SECOND
        length, block = (len(self._levels) + 1) * step, synth.LOOP_SECONDS * synth.RATE
        levels = np.array([[0.0] * _LOOPS, *self._levels]).T
        with path.open("wb") as file, wave.open(file, "wb") as out:
            out.setparams((2, 2, synth.RATE, length, "NONE", ""))
            for start in range(0, length, block):
                at = np.arange(start, min(start + block, length)) / step
                mix = np.zeros((len(at), 2))
                for loop, level in zip(synth.crowd(), levels, strict=True):
                    mix += (loop[: len(at)] * np.interp(at, np.arange(len(level)), level))[:, None]
                for begins, sound, pan in self._cues:
                    if start - len(sound) < begins < start + len(mix):
                        part = sound[max(start - begins, 0) : start + len(mix) - begins]
                        mix[max(begins - start, 0) :][: len(part)] += np.outer(part, pan)
                out.writeframes(_samples(mix).tobytes())

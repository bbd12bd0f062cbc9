"""Every sound of the hall, made from sine waves and filtered noise."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

RATE = 32_000  # samples a second
LOOP_SECONDS = 6
ECHO_SECONDS = 0.7

Wave = NDArray[np.float64]
Take = NDArray[np.float32]  # a finished sound


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _noise(rng: np.random.Generator, seconds: float, *peaks: tuple[float, float, float]) -> Wave:
    """Noise with peaks of (hertz, octaves wide, height). Its end joins its start, so it loops."""
    length = round(seconds * RATE)
    octave = np.log2(np.fft.rfftfreq(length, 1 / RATE) + 1e-3)
    shape = sum(high * np.exp(-(((octave - np.log2(at)) / wide) ** 2)) for at, wide, high in peaks)
    wave = np.fft.irfft(shape * np.exp(2j * np.pi * rng.random(len(octave))), length)
    wave /= wave.std()
    return wave


def _tone(hertz: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def _struck(t: Wave, *modes: tuple[float, float, float]) -> Wave:
    """Something hit, ringing in modes of (hertz, seconds to fade, height)."""
    wave = np.zeros_like(t)
    for hertz, fade, height in modes:
        wave += height * np.sin(2 * np.pi * hertz * t) * np.exp(-t / fade)
    return wave


def _held(t: Wave, rise: float, fall: float) -> Wave:
    return np.interp(t, (0, rise, t[-1] - fall, t[-1]), (0, 1, 1, 0))


def _in_hall(rng: np.random.Generator, wave: Wave, peak: float) -> Take:
    echo = _noise(rng, ECHO_SECONDS, (700, 2.4, 1)) * np.exp(-_time(ECHO_SECONDS) / 0.13) * 0.004
    echo[0] = 1
    length = len(wave) + len(echo)
    heard = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(echo, length), length)
    heard *= peak / np.abs(heard).max()
    return heard.astype(np.float32)


def _bounce(rng: np.random.Generator) -> Wave:
    """A thump from the floor, and the ping of the air in the ball."""
    t = _time(0.25)
    thump = _tone(85 + 110 * np.exp(-t / 0.018)) * np.exp(-t / 0.04)
    slap = 0.3 * _noise(rng, 0.25, (900, 1.5, 1)) * np.exp(-t / 0.007)
    return thump + slap + _struck(t, (980, 0.05, 0.1), (1560, 0.035, 0.05))


def _squeak(rng: np.random.Generator) -> Wave:
    t = _time(rng.choice((0.08, 0.1, 0.14)))
    hertz = rng.uniform(2100, 3100) * (1 + 0.22 * np.sin(t / t[-1] * 2.4) + 0.01 * np.sin(700 * t))
    return (_tone(hertz) + 0.35 * _tone(2 * hertz)) * _held(t, 0.012, 0.035)


def _swish(rng: np.random.Generator) -> Wave:
    t = _time(0.32)
    return _noise(rng, 0.32, (4200, 1.1, 1), (900, 1, 0.5)) * t**1.5 * np.exp(-t / 0.04)


def _rim(rng: np.random.Generator) -> Wave:
    t = _time(0.5)
    iron = _struck(t, (233, 0.09, 0.8), (412, 0.11, 1), (877, 0.07, 0.6), (1490, 0.04, 0.35))
    rattle = 1 + 0.4 * np.sin(2 * np.pi * rng.uniform(24, 32) * t)
    return iron * rattle + 0.5 * _noise(rng, 0.5, (1500, 1.5, 1)) * np.exp(-t / 0.008)


def _board(rng: np.random.Generator) -> Wave:
    t = _time(0.3)
    glass = _struck(t, (96, 0.07, 1), (171, 0.05, 0.8), (318, 0.035, 0.5))
    return glass + 0.4 * _noise(rng, 0.3, (700, 1.2, 1)) * np.exp(-t / 0.012)


def _whistle(rng: np.random.Generator) -> Wave:
    """Two chambers a little out of tune, which is what makes it shrill."""
    t = _time(rng.choice((0.3, 0.36, 0.44)))
    blown = 1 - 0.07 * np.exp(-t / 0.02)
    breath = 0.12 * _noise(rng, len(t) / RATE, (3200, 0.5, 1))
    return (_tone(3050 * blown) + 0.7 * _tone(3135 * blown) + breath) * _held(t, 0.015, 0.06)


def _buzzer(_rng: np.random.Generator) -> Wave:
    t = _time(1.1)
    reeds = [(pitch * n, 1e3, n**-0.8) for pitch in (220, 262) for n in range(1, 9)]
    return _struck(t, *reeds) * _held(t, 0.01, 0.05)


# How to make each of the floor's cues, its loudest sample, and how many takes to vary between.
_CUES = {
    "bounce": (_bounce, 0.4, 2),
    "squeak": (_squeak, 0.06, 4),
    "swish": (_swish, 0.4, 1),
    "rim": (_rim, 0.42, 2),
    "board": (_board, 0.42, 1),
    "whistle": (_whistle, 0.22, 2),
    "buzzer": (_buzzer, 0.32, 1),
}


@cache
def cues() -> dict[str, list[Take]]:
    rng = np.random.default_rng(0)
    return {
        name: [_in_hall(rng, make(rng), peak) for _take in range(takes)]
        for name, (make, peak, takes) in _CUES.items()
    }


@cache
def crowd() -> list[Take]:
    """Loops of talk, of cheers with applause, and of a groan."""
    rng = np.random.default_rng(1)

    def voices(pace: float, depth: float, *formants: tuple[float, float, float]) -> Wave:
        swell = 1 + depth * _noise(rng, LOOP_SECONDS, (pace, 1.5, 1))
        return _noise(rng, LOOP_SECONDS, *formants) * swell

    talk = voices(4, 0.25, (240, 0.7, 1), (520, 0.5, 0.7)) + 0.4 * voices(6, 0.35, (1300, 0.8, 1))
    cheers = voices(2, 0.1, (420, 0.7, 0.7), (820, 0.35, 1), (1280, 0.3, 0.7), (2700, 0.5, 0.16))
    hands = rng.random(len(talk)) * (rng.random(len(talk)) < 110 / RATE)
    clap = _noise(rng, 0.03, (1700, 1.1, 1)) * np.exp(-_time(0.03) / 0.005)
    applause = np.fft.irfft(np.fft.rfft(hands) * np.fft.rfft(clap, len(hands)))
    groan = voices(3, 0.08, (190, 0.4, 0.7), (420, 0.25, 1), (780, 0.2, 0.35))
    return [(0.1 * loop).astype(np.float32) for loop in (talk, cheers + 1.5 * applause, groan)]

"""One picture of the floor. Metres from centre court, radians from the +x axis.

Read-only, though not frozen: freezing would make each five times slower to build.
"""

from dataclasses import dataclass

FRAMES_PER_SECOND = 25


@dataclass(slots=True)
class Figure:
    player: int | None  # his number in the match; None for a referee
    x: float
    y: float
    z: float  # how high his feet are
    facing: float
    # Each (forward, to his left) from the body's centre.
    hands: tuple[tuple[float, float], tuple[float, float]]
    feet: tuple[tuple[float, float], tuple[float, float]]
    fallen: float = 0.0  # 0 upright to 1 on the floor


@dataclass(slots=True)
class Frame:
    t: float  # seconds of picture so far, dead balls included
    period: int
    clock: float
    shot_clock: float
    live: bool  # the ball is in play
    reached: int  # how many of the script's events have been shown
    players: tuple[Figure, ...]  # home slots 0 to 4, then away
    others: tuple[Figure, ...]  # both benches and the referees
    ball: tuple[float, float, float]
    holder: int | None
    attack: int  # the side in possession
    play: str  # the name of the set being run, or ""
    cues: tuple[str, ...]  # heard: bounce catch squeak swish rim board dunk block whistle buzzer

"""Places on the floor are complex numbers, x + yj in metres, because Python adds them fast."""

from math import copysign

from game.floor.frame import FRAMES_PER_SECOND
from game.mods.schema.rules import Court

DT = 1 / FRAMES_PER_SECOND
RIM_HEIGHT = 3.05
RIM_RADIUS = 0.23
APRON = 1.6  # how far outside the lines anyone or anything goes
DRAWN_FOR_ARC = 7.24  # sets and zones are drawn for this three-point line, and scaled to others


def unit(vector: complex) -> complex:
    length = abs(vector)
    return vector / length if length > 1e-9 else 1 + 0j


def limit(vector: complex, most: float) -> complex:
    length = abs(vector)
    return vector * (most / length) if length > most else vector


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def cross(a: complex, b: complex) -> float:
    """Positive if `b` points to the left of `a`."""
    return a.real * b.imag - a.imag * b.real


def toward(start: complex, end: complex, metres: float) -> complex:
    return start + unit(end - start) * metres


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def ramp(value: float, start: float, end: float) -> float:
    """0 at `start`, 1 at `end`, and level beyond them."""
    return clamp((value - start) / (end - start), 0.0, 1.0)


def side_of(value: float) -> float:
    return copysign(1.0, value)


class Lines:
    """The markings of one court. `end` is +1 or -1: the sign of x at the basket meant."""

    def __init__(self, court: Court) -> None:
        self.court = court
        self.half_length, self.half_width = court.length / 2, court.width / 2
        self.hoop_x = court.hoop_x
        self.scale = court.arc / DRAWN_FOR_ARC

    def hoop(self, end: float) -> complex:
        return complex(end * self.hoop_x, 0)

    def place(self, at: tuple[float, float], end: float, flank: float = 1) -> complex:
        """A place given as metres out from the ring and across toward `flank`."""
        out, across = at[0] * self.scale, at[1] * self.scale
        return self.inside(complex(end * (self.hoop_x - out), across * flank))

    def inside(self, spot: complex, margin: float = 0.5) -> complex:
        x, y = self.half_length - margin, self.half_width - margin
        if -x <= spot.real <= x and -y <= spot.imag <= y:
            return spot
        return complex(clamp(spot.real, -x, x), clamp(spot.imag, -y, y))

    def is_inside(self, spot: complex, margin: float = 0.0) -> bool:
        return self.inside(spot, margin) == spot

    def over_nearest_line(self, spot: complex, metres: float) -> complex:
        if self.half_length - abs(spot.real) < self.half_width - abs(spot.imag):
            return complex(side_of(spot.real) * (self.half_length + metres), spot.imag)
        return complex(spot.real, side_of(spot.imag) * (self.half_width + metres))

    def beyond_arc(self, spot: complex, end: float) -> float:
        """Metres outside the three-point line; negative inside it."""
        return max(abs(spot - self.hoop(end)) - self.court.arc, abs(spot.imag) - self.court.corner)

    def free_throw_line(self, end: float) -> complex:
        return complex(end * (self.half_length - self.court.free_throw_from_baseline), 0)

    def seat(self, side: int, number: int) -> complex:
        return complex((2 * side - 1) * (3.2 + 0.8 * number), -self.half_width - 1.35)

    def table(self, side: int) -> complex:
        """Where a team's substitutes wait."""
        return complex((2 * side - 1) * 1.2, -self.half_width - 0.5)

    def huddle(self, side: int) -> complex:
        return complex((2 * side - 1) * 6.4, -self.half_width + 0.9)

"""pymunk moves the players on court and settles their contact."""

from array import array
from cmath import phase
from collections.abc import Sequence
from math import inf

import pymunk
from pymunk import batch

from game.floor.body import Body
from game.floor.geometry import DT, limit
from game.mods.schema.floor import Bodies

_READ = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY
_EASY_STEP = 2 * DT
_WRITE = _READ | batch.BodyFields.ANGLE | batch.BodyFields.FORCE


class Contact:
    """A torso is a capsule, wider than it is deep, so a screen is broad and a box-out close."""

    def __init__(self, bodies: Sequence[Body], tuning: Bodies) -> None:
        self._bodies = bodies
        self._braced = tuning.braced
        self._space = pymunk.Space()
        self._space.collision_slop = 0.04
        self._space.collision_bias = 0.05
        self._solids = [pymunk.Body(body.mass, inf) for body in bodies]
        self._masses = [body.mass for body in bodies]
        self._in, self._out = batch.Buffer(), batch.Buffer()
        radius = tuning.chest / 2
        half = max(tuning.shoulders / 2 - radius, 0.01)
        for solid in self._solids:
            self._space.add(solid, pymunk.Segment(solid, (0, -half), (0, half), radius))

    def step(self) -> None:
        values: list[float] = []
        for index, body in enumerate(self._bodies):
            mass = body.mass * self._braced if body.braced else body.mass
            if mass != self._masses[index]:
                self._solids[index].mass = self._masses[index] = mass
            pos, vel, force = body.pos, body.vel, body.push * mass
            angle = phase(body.heading)
            # In the order of BodyFields.
            values += (angle, pos.real, pos.imag, vel.real, vel.imag, force.real, force.imag)
        self._in.set_float_buf(array("d", values))
        batch.set_space_bodies(self._space, _WRITE, self._in)
        self._space.step(DT)
        self._out.clear()
        batch.get_space_bodies(self._space, _READ, self._out)
        moved = iter(memoryview(self._out.float_buf()).cast("d").tolist())
        for body, x, y, vx, vy in zip(self._bodies, moved, moved, moved, moved, strict=False):
            # Not even a shove moves a man faster than he can run.
            step = complex(x, y) - body.pos
            body.pos += step if abs(step) < _EASY_STEP else limit(step, body.top_speed * DT)
            body.vel = complex(vx, vy)

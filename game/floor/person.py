"""A player or a referee: a body with limbs and a task."""

from typing import TYPE_CHECKING

from game.engine.log import SEATS
from game.floor.body import Body
from game.floor.clips import Reel
from game.floor.frame import Figure
from game.floor.geometry import ramp
from game.floor.limbs import Limbs
from game.mods.schema.floor import Bodies
from game.mods.schema.vocabulary import Rating
from game.world.people import Player

if TYPE_CHECKING:
    from game.floor.machine import Task

REFEREES = 2  # their `side`


class Person(Body):
    def __init__(self, tuning: Bodies, stance: Reel, number: int | None, player: Player | None):
        super().__init__(tuning, 0j)
        self.number = number
        self.side = REFEREES if number is None else number // SEATS
        self.name = player.name if player else "referee"
        self._ratings = player.ratings if player else {}
        self.height = player.height / 100 if player else 1.85
        self.mass = self.height**2 * self._rated(Rating.POWER, tuning.build)
        self.size = 0.5  # 0 for the smallest of his five, 1 for the biggest
        self.shooter = self._rated(Rating.THREE_POINT, (0, 1))
        self.limbs = Limbs(self, stance, self._rated(Rating.JUMP, (0.8, 1.2)))
        self.task: Task | None = None
        self.still: Figure | None = None  # his picture while he sits
        self.tire(1.0)

    def _rated(self, rating: Rating, span: tuple[float, float]) -> float:
        return span[0] + (span[1] - span[0]) * ramp(self._ratings.get(rating, 10), 1, 20)

    def tire(self, energy: float) -> None:
        fresh = 1 - self.tuning.fatigue * (1 - energy)
        self.top_speed = self._rated(Rating.SPEED, self.tuning.top_speed) * fresh
        self.top_push = self._rated(Rating.QUICKNESS, self.tuning.acceleration) * fresh
        self.legs = self._rated(Rating.SPEED, (0.92, 1.08)) * fresh  # scales his easy paces

    def figure(self) -> Figure:
        return self.still or self.limbs.figure(self.number)

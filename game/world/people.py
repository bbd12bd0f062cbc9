"""Players, teams and managers. Ratings run from 1 to 20."""

from dataclasses import dataclass
from typing import Literal

from game.mods.schema.vocabulary import Rating

Position = Literal["PG", "SG", "SF", "PF", "C"]
POSITIONS: tuple[Position, ...] = ("PG", "SG", "SF", "PF", "C")


@dataclass(frozen=True)
class Player:
    id: str
    first_name: str
    last_name: str
    number: int
    position: Position
    height: int  # centimetres
    ratings: dict[Rating, int]  # all but height

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


@dataclass(frozen=True)
class Manager:
    id: str
    first_name: str
    last_name: str
    coaching: int
    psychology: int

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


@dataclass(frozen=True)
class Team:
    id: str
    city: str
    nickname: str
    primary_colour: str  # "#rrggbb"
    secondary_colour: str
    cohesion: int
    fan_base: int
    fan_aggression: int
    manager: Manager
    players: tuple[Player, ...]

    @property
    def name(self) -> str:
        return f"{self.city} {self.nickname}".strip()


@dataclass(frozen=True)
class League:
    id: str
    name: str
    rules: str  # a file in config/rules/
    style: str  # a file in config/styles/
    teams: tuple[Team, ...]

"""What a career keeps about its clubs. A new field needs a default."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from game.mods.problems import BadInputError
from game.mods.schema.vocabulary import Rating
from game.world.people import Player


@dataclass(frozen=True)
class Terms:
    """What an action would cost, and whether it would go through. It is not stored."""

    fee: int = 0  # paid at once; below 0, received
    wage: int = 0  # a season
    years: int = 0
    refusal: str = ""

    def agreed(self) -> Self:
        if self.refusal:
            raise BadInputError(self.refusal)
        return self


@dataclass(frozen=True)
class Standard:
    """What is usual in a league, as measured when the career began."""

    id: str  # the league's
    chart: tuple[float, ...]  # overall ratings, from an average club's best player down
    level: float  # the mean of those
    means: dict[Rating, float]  # height in centimetres
    deviations: dict[Rating, float]
    age: float
    scale: float  # up to 1: how far age moves ratings here
    budget: float
    fans: float
    cohesion: float
    departments: float
    # These follow the league from season to season.
    wage: float = 0  # of a player of `level`
    top_wage: float = 0
    home_matches: float = 1


@dataclass(frozen=True)
class Census:
    """The players of a league, or of the whole career, when it began."""

    id: str
    means: dict[Rating, float]
    age: float
    spread: float  # of overall ratings


@dataclass(frozen=True)
class Books:
    """A club's money in one season."""

    id: str  # the club's
    season: int
    balance: int
    gate: int = 0
    sponsors: int = 0
    prizes: int = 0
    sales: int = 0
    wages: int = 0
    fees: int = 0
    upkeep: int = 0
    building: int = 0
    owner: int = 0  # put in; below 0, taken out
    crowd: int = 0  # at the last home match

    @property
    def income(self) -> int:
        return self.gate + self.sponsors + self.prizes + self.sales

    @property
    def spending(self) -> int:
        return self.wages + self.fees + self.upkeep + self.building


@dataclass(frozen=True)
class Regime:
    id: str  # the club's
    focus: str = "balanced"
    load: str = "normal"


@dataclass(frozen=True)
class Baseline:
    id: str  # the club's
    levels: dict[str, float]  # each player's overall rating when the season began, or he joined


@dataclass(frozen=True)
class Bid:
    """An offer for a human's player."""

    id: str
    player: str
    buyer: str
    seller: str
    fee: int
    years: int
    giving: str  # the buyer's player who would come in exchange
    until: date


@dataclass(frozen=True)
class Rebuff:
    """An offer that was turned down. The computer doesn't pester a human within one window."""

    id: str  # the bid's
    player: str
    buyer: str


@dataclass(frozen=True)
class ForSale:
    id: str  # the player's


@dataclass(frozen=True)
class Rights:
    """Only `club` may sign this young player. With no club, he waits for the draft."""

    id: str
    club: str
    until: date


@dataclass(frozen=True)
class Farewell:
    id: str  # a player who leaves the game when the season ends


@dataclass(frozen=True)
class Mould:
    """A player as he was when the career began. Archived under whoever now follows him."""

    player: Player
    league: str | None  # None for one who had no club


@dataclass(frozen=True)
class Retired:
    """Archived under his id and his last club's."""

    player: Player
    season: int


@dataclass(frozen=True)
class Pick:
    id: str
    number: int
    round: int
    club: str
    player: str = ""
    name: str = ""
    made: bool = False  # or passed

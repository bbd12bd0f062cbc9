"""A match as everything above the engine sees it: events, each with the state it left behind."""

from dataclasses import dataclass
from typing import Any, Protocol

from numpy.typing import NDArray

from game.engine.log import Detail, Kind
from game.match.orders import Orders
from game.match.sheet import Sheet
from game.mods.schema.vocabulary import Shown


@dataclass(frozen=True, slots=True)
class TeamView:
    orders: Orders  # in force; `target` is resolved to a player
    team_fouls: int
    in_penalty: bool  # its next foul gives shots
    timeouts: int


@dataclass(frozen=True, slots=True)
class View:
    """The match after one step of the engine. The tuples go by player number."""

    teams: tuple[TeamView, TeamView]
    energy: tuple[float, ...]  # 0 to 1
    fouls: tuple[int, ...]  # those that count toward fouling out
    out: tuple[Detail, ...]  # NONE, or why he may not come on
    state: str  # the state of states.yaml that comes next


@dataclass(frozen=True, slots=True)
class Event:
    """Happens when the game clock reads `clock`; its lead-up starts at the event before it."""

    seq: int  # its row in events.csv; an action repeats the one before it
    step: int  # events of one engine step are kept or dropped together
    kind: Kind
    detail: Detail
    shown: Shown
    period: int
    clock: float
    shot_clock: float
    side: int | None
    attack: int  # the side whose possession it was
    on_break: bool
    player: int | None
    other: int | None
    value: int
    made: bool
    x: float
    y: float
    score: tuple[int, int]  # with this event counted
    view: View

    @property
    def ends_match(self) -> bool:
        return self.detail in (Detail.FINAL, Detail.FORFEIT)


class Script(Protocol):
    """Where a picture gets its events from: a live match or a saved one."""

    sheet: Sheet
    events: list[Event]

    @property
    def log(self) -> NDArray[Any]:
        """The same events as `log.Entry` records."""

    def look_ahead(self, index: int) -> None:
        """Make `events` reach the change of possession or dead ball after event `index`."""

"""What a saved match holds. Everything is stored by name, so that later releases can read it.

A new field needs a default. Raise VERSION only for a change that older releases would misread,
and keep reading the earlier versions.
"""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated, Any, Literal

from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from game.engine.log import NOBODY, SEATS, TICKS, Detail, Entry, Kind
from game.match.events import Event, TeamView, View
from game.match.sheet import Fixture
from game.mods.schema.vocabulary import Shown

VERSION = 1

Number = Annotated[int, Field(ge=0, lt=2 * SEATS)]
Position = Annotated[int, Field(ge=0)]
Side = Literal[0, 1]
Reading = Annotated[float, Field(ge=-10, le=3000)]
Metres = Annotated[float, Field(ge=-50, le=50)]
EVERYONE = Field(min_length=2 * SEATS, max_length=2 * SEATS)


class Stored(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Stamp(Stored):
    version: int


class Heading(Stamp):
    teams: tuple[str, str]
    score: tuple[int, int]
    league: str
    saved: datetime
    finished: bool
    period: int
    clock: float


class StoredEvent(Stored):
    seq: int
    step: int
    kind: str
    detail: str
    shown: Shown
    period: Annotated[int, Field(ge=1, le=127)]
    clock: Reading
    shot_clock: Reading
    side: Side | None
    attack: Annotated[int, Field(ge=NOBODY, le=1)]
    on_break: bool
    player: Number | None
    other: Number | None
    value: Annotated[int, Field(ge=NOBODY, lt=2**11)]
    made: bool
    x: Metres
    y: Metres
    score: tuple[int, int]
    view: Position


class StoredView(Stored):
    teams: tuple[Position, Position]
    energy: Annotated[tuple[int, ...], EVERYONE]  # thousandths
    fouls: Annotated[tuple[int, ...], EVERYONE]
    out: dict[Number, str]
    state: str


class Play(Stored):
    """Many events share a view, and many views a team's orders: each is stored once."""

    events: Annotated[list[StoredEvent], Field(min_length=1)]
    views: list[StoredView]
    teams: list[TeamView]


class Body(Stored):
    fixture: Fixture
    seed: int
    dressed: dict[Number, str]
    play: Play
    tables: dict[str, Any]
    chances: list[tuple[float, float]]
    checkpoint: dict[str, Any] | None


_PLAIN = [name for name in StoredEvent.model_fields if name not in ("kind", "detail", "view")]


def pack(events: list[Event]) -> Play:
    views = {id(event.view): event.view for event in events}
    teams = dict.fromkeys(team for view in views.values() for team in view.teams)
    view_at = {key: position for position, key in enumerate(views)}
    team_at = {team: position for position, team in enumerate(teams)}
    return Play(
        events=[
            StoredEvent(
                **{name: getattr(event, name) for name in _PLAIN},
                kind=event.kind.name.lower(),
                detail=event.detail.name.lower(),
                view=view_at[id(event.view)],
            )
            for event in events
        ],
        views=[
            StoredView(
                teams=(team_at[view.teams[0]], team_at[view.teams[1]]),
                energy=tuple(round(1000 * energy) for energy in view.energy),
                fouls=view.fouls,
                out={number: why.name.lower() for number, why in enumerate(view.out) if why},
                state=view.state,
            )
            for view in views.values()
        ],
        teams=list(teams),
    )


def unpack(play: Play, dressed: Collection[int]) -> list[Event]:
    """Raises ValueError or LookupError if the parts do not fit together."""
    named = {number for event in play.events for number in (event.player, event.other)}
    named |= {slot.player for team in play.teams for slot in team.orders.five}
    if strangers := named - {None, NOBODY, *dressed}:
        raise ValueError(f"player {strangers.pop()} is not on the team sheet")
    views = [
        View(
            (play.teams[view.teams[0]], play.teams[view.teams[1]]),
            tuple(energy / 1000 for energy in view.energy),
            view.fouls,
            tuple(
                Detail[view.out[n].upper()] if n in view.out else Detail.NONE
                for n in range(2 * SEATS)
            ),
            view.state,
        )
        for view in play.views
    ]
    return [
        Event(
            **{name: getattr(event, name) for name in _PLAIN},
            kind=Kind[event.kind.upper()],
            detail=Detail[event.detail.upper()],
            view=views[event.view],
        )
        for event in play.events
    ]


def log_of(events: list[Event]) -> NDArray[Any]:
    log, shown = Entry.array(len(events)), {name: code for code, name in enumerate(Shown)}
    for name in Entry.LAYOUT.names or ():
        values = [getattr(event, name) for event in events]
        if name == "shown":
            log[name] = [shown[value] for value in values]
        elif name in ("clock", "shot_clock"):
            log[name] = [round(value * TICKS) for value in values]
        else:
            log[name] = [NOBODY if value is None else value for value in values]
    return log

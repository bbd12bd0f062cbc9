"""config/floor.yaml: how bodies and the ball move, and what each order looks like."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field

from game.mods.problems import Fault, unknown
from game.mods.schema.base import Share, Span, Table
from game.mods.schema.vocabulary import Shown

if TYPE_CHECKING:
    from game.mods.config import Config

Place = tuple[Annotated[float, Field(ge=-1.5, le=12)], Annotated[float, Field(ge=-9, le=9)]]
Speed = Annotated[float, Field(ge=0.5, le=9)]
TopSpeed = Annotated[float, Field(ge=5, le=9)]
Acceleration = Annotated[float, Field(ge=4, le=15)]
Build = Annotated[float, Field(ge=10, le=50)]
Gap = Annotated[float, Field(ge=0, le=30)]
Scale = Annotated[float, Field(ge=0.1, le=5)]
Pause = Annotated[float, Field(ge=0, le=20)]
Group = Literal["pace", "boards", "defence", "fouls", "attention", "role", "intensity"]


class Bodies(Table):
    """A pair is for a rating of 1 and of 20."""

    top_speed: tuple[TopSpeed, TopSpeed]
    """Metres a second, by speed."""
    acceleration: tuple[Acceleration, Acceleration]
    """Metres a second each second, by quickness."""
    build: tuple[Build, Build]
    """Kilograms per square metre of height, by power."""
    fatigue: Annotated[float, Field(ge=0, le=0.5)]
    """The share of speed and acceleration that a spent player has lost."""
    response: Annotated[float, Field(ge=0.15, le=1)]
    """Seconds over which he corrects his course."""
    turn: Annotated[float, Field(ge=3, le=20)]
    """Radians a second."""
    shoulders: Annotated[float, Field(ge=0.2, le=0.8)]
    chest: Annotated[float, Field(ge=0.15, le=0.6)]
    braced: Annotated[float, Field(ge=1, le=20)]
    """How many times heavier a man is to shift when he sets a screen or drives."""


class Paces(Table):
    """Metres a second."""

    walk: Speed
    jog: Speed
    run: Speed
    sprint: Speed


class BallPlay(Table):
    pass_speed: Annotated[float, Field(ge=3, le=14)]
    pass_speed_per_metre: Annotated[float, Field(ge=0, le=2)]
    fastest_pass: Annotated[float, Field(ge=8, le=18)]
    reach: Annotated[float, Field(ge=0.8, le=2)]
    """How far from a player a pass can be caught."""
    bounce: Annotated[float, Field(ge=0, le=0.9)]


class Station(Table):
    at: Place
    """Metres out from the ring, and across: in a set, toward the side that the ball comes up."""
    size: Share = 0.5
    """0 suits the smallest of the five, 1 the biggest."""


class Attack(Table):
    stand: Span
    """Seconds that a man without the ball stands before he relocates."""
    relocate: Span
    """Metres."""
    between_moves: Span
    """Seconds from one cut or screen away from the ball to the next."""
    room: Annotated[float, Field(ge=0, le=6)]
    """A spot this near the ball or a team-mate's destination is left empty."""
    crash_within: Gap
    """Metres from the ring beyond which nobody goes for the offensive rebound."""
    lanes: Annotated[dict[str, Station], Field(min_length=5, max_length=8)]
    """Where the break runs to, the most wanted first."""
    approach: dict[Shown, Speed]
    """The least speed at which a move is made: with time to spare he waits, then goes."""


class Defence(Table):
    cushion: Annotated[list[tuple[Gap, Gap]], Field(min_length=1, max_length=12)]
    """Pairs of the ball handler's distance from the ring and the room he is given there."""
    toward_man: tuple[Share, Share]
    """How far from the ring to his man a marker stands: next to the ball, and far from it."""
    toward_ball: Share
    reaction: Annotated[float, Field(ge=0.12, le=1)]
    """Seconds to read a change of direction."""
    help_within: Gap
    """A drive this near the ring draws a second defender."""
    double_within: Gap
    """Of the ring, for the man who is to be doubled. A zone waits until he is a metre nearer."""
    box_out_within: Gap
    """Attackers this near the ring are boxed out, as are all who crash."""
    stop_break_at: Gap
    """How far from the ring the last two back meet the ball."""
    switch: Share
    """The chance that two defenders of like size switch on a ball screen."""


class DeadBalls(Table):
    """Seconds."""

    whistle: Pause
    huddle: Pause
    """Once everyone is there."""
    longest_wait: Pause
    """For stragglers, before play goes on without them."""


class Post(Station):
    """One defender's place in a zone."""

    shift: Share = 0.25
    """The share of the way to the ball that he moves."""
    leash: Gap = 4
    """How far from his place he goes to guard the ball."""


class Look(Table):
    """Factors multiply across a team's and a player's orders."""

    tempo: Scale = 1
    """Factor on running up the floor, and on how often men cut and screen."""
    crashers: Annotated[int, Field(ge=0, le=5)] = 0
    """How many go for the offensive rebound; the rest get back."""
    inside: Annotated[float, Field(ge=-1, le=1)] = 0
    """Added to a player's size when spots are shared out."""
    cushion: Scale = 1
    """Factor on the room given to the ball handler."""
    sag: Scale = 1
    """Factor on how far a marker leaves a man without the ball."""
    pick_up: Gap = 0
    """The ball is met this far from the ring; the largest in force counts."""
    deny: bool = False
    double: bool = False
    trap: bool = False
    """Guard the whole floor, and send two at the ball in the back court."""
    zone: Annotated[dict[str, Post], Field(max_length=5)] = {}
    """With fewer than five posts, one man chases the target."""


class FloorPlan(Table):
    bodies: Bodies
    paces: Paces
    ball: BallPlay
    attack: Attack
    defence: Defence
    dead_balls: DeadBalls
    orders: dict[Group, dict[str, Look]]
    """By the names in tactics.yaml."""


def faults(config: "Config") -> Iterator[Fault]:
    drawn = {str(group): set(looks) for group, looks in config.floor.orders.items()}
    for group, known in (drawn | {"set": set(config.sets)}).items():
        for name, option in getattr(config.tactics, group).items():
            if "like" in option.looks:
                path = ("tactics", group, name, "looks", "like")
                yield from unknown(path, str(option.looks["like"]), sorted(known))

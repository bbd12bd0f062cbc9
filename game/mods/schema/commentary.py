"""config/commentary/: what the announcer may say, and when. docs/broadcast.md lists the facts."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from game.mods.language import _
from game.mods.problems import Fault, Key, unknown
from game.mods.schema.base import Table, Weight
from game.mods.schema.vocabulary import Shown

if TYPE_CHECKING:
    from game.mods.config import Config

PLACEHOLDER = re.compile(r"\{(\w+)\}")
ORDINAL = "_th"  # {points_th} is "tenth" where {points} is "10"

# fmt: off
NAMES = ("player", "other", "marker", "others", "team", "opponent", "coach", "option")
NUMBERS = (
    "value", "distance", "shots", "hits", "period", "overtime", "seconds", "shot_clock",
    "points", "made", "attempts", "threes", "rebounds", "assists", "turnovers", "fouls",
    "fouls_left", "streak", "drought", "milestone", "doubles", "height_edge",
    "other_points", "other_assists", "other_steals", "other_blocks", "other_fouls",
    "other_fouls_left", "other_energy",
    "lead", "lead_before", "margin", "deficit", "lead_changes", "run_for", "run_against",
    "team_points", "opponent_points", "team_threes", "team_turnovers", "timeouts", "changes",
)
FLAGS = (
    "home", "clutch", "last_period", "half_time", "on_break", "put_back", "off_turnover",
    "and_one", "penalty", "biggest_lead", "own_run", "starter", "has_player", "has_other",
    "named_player", "named_other",
)
CHOICES: dict[str, tuple[str, ...]] = {
    "shown": tuple(Shown),
    "set_up": tuple(Shown),
    "place": ("rim", "paint", "baseline", "elbow", "mid_range", "corner", "wing", "top", "deep",
              "backcourt"),
    "detail": ("none", "offensive", "defensive", "shooting", "personal", "loose_ball",
               "intentional", "flagrant", "technical", "bad_pass", "lost_ball", "travel",
               "out_of_bounds", "three_seconds", "backcourt", "shot_clock", "held_ball",
               "fouled_out", "ejected", "injured", "mandatory", "final", "forfeit"),
    "change": ("defence", "fouls", "attention", "play", "set", "pace", "boards", "match_ups",
               "leaders", "roles", "intensity"),
    # Options of tactics.yaml. Any name will do, so that a mod may remove an option.
    "order": (),
    "defence": (),
}
# fmt: on
FACTS = frozenset((*NAMES, *NUMBERS, *FLAGS, *CHOICES))


class Moment(StrEnum):
    PERIOD_START = auto()
    PERIOD_END = auto()
    FINAL = auto()
    JUMP_BALL = auto()
    BASKET = auto()
    MISS = auto()
    BLOCK = auto()
    REBOUND = auto()
    STEAL = auto()
    TURNOVER = auto()
    FOUL = auto()
    FREE_THROWS = auto()
    TIMEOUT = auto()
    SUBSTITUTION = auto()
    DISMISSAL = auto()
    INJURY = auto()
    ORDERS = auto()


class Range(Table):
    min: float = -1e9
    max: float = 1e9


Test = bool | float | str | list[str] | Range
Template = Annotated[str, Field(min_length=1, max_length=200)]


class Group(Table):
    """Ways of saying one thing."""

    at: Moment
    when: dict[str, Test] = {}
    """Facts that must all hold: a value, a list of values, or {min: , max: }."""
    weight: Weight = 1
    """Its chance against the other groups that hold."""
    big: bool = False
    """Whether the headline is set in bold."""
    say: list[Template] = []
    """Headlines. One that names a fact which is missing at the time is passed over."""
    note: list[Template] = []
    """Second lines."""


class Words(Table):
    ordinals: list[Template]
    """From "first" upward. A line that needs a higher one is passed over."""
    captions: dict[Shown, Template]
    """Over the court, for each move of the ball; {player} and {other} only."""


class Commentary(Table):
    words: Words
    lines: dict[str, dict[str, Group]]


def _test_faults(path: Key, fact: str, test: Test) -> Iterator[Fault]:
    if fact in NUMBERS:
        if isinstance(test, bool) or not isinstance(test, float | Range):
            yield Fault(path, _("Write a number, or a range such as {min: 2, max: 5}."))
    elif fact in FLAGS:
        if not isinstance(test, bool):
            yield Fault(path, _("Write true or false."))
    elif fact not in CHOICES:
        yield from unknown(path, fact, (*NUMBERS, *FLAGS, *CHOICES))
    elif not isinstance(test, str | list):
        yield Fault(path, _("Write a name, or a list of names."))
    elif CHOICES[fact]:
        for name in [test] if isinstance(test, str) else test:
            yield from unknown(path, name, CHOICES[fact])


def _template_faults(path: Key, template: str, known: tuple[str, ...]) -> Iterator[Fault]:
    for name in PLACEHOLDER.findall(template):
        yield from unknown(path, name, known)
    if set(PLACEHOLDER.sub("", template)) & {"{", "}"}:
        yield Fault(path, _("Braces must hold one name and nothing else, as in {player}."))


def faults(config: "Config") -> Iterator[Fault]:
    sayable = (*NAMES, *NUMBERS, *(number + ORDINAL for number in NUMBERS))
    for shown, caption in config.commentary.words.captions.items():
        where = ("commentary", "words", "captions", shown.value)
        yield from _template_faults(where, caption, ("player", "other"))
    for file, groups in config.commentary.lines.items():
        for name, group in groups.items():
            path = ("commentary", "lines", file, name)
            for fact, test in group.when.items():
                yield from _test_faults((*path, "when", fact), fact, test)
            for part, templates in (("say", group.say), ("note", group.note)):
                for place, template in enumerate(templates):
                    yield from _template_faults((*path, part, place), template, sayable)

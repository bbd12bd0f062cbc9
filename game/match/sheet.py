"""The team sheet: everything about a match that is known before the tip."""

from dataclasses import dataclass, field
from typing import Literal

from game.match.orders import Plan
from game.mods.schema.rules import Rules
from game.world.people import League, Player, Team

HUMAN: Literal["human"] = "human"


@dataclass(frozen=True)
class Fixture:
    league: League
    teams: tuple[Team, Team]
    # A coaching ability, a preset's name, HUMAN, or None for the team's own manager.
    coaches: tuple[int | str | None, int | str | None] = (None, None)
    plans: tuple[Plan, Plan] = field(default_factory=lambda: (Plan(), Plan()))
    neutral: bool = False
    play_off: bool = False


@dataclass(frozen=True)
class Sheet:
    fixture: Fixture
    rules: Rules
    seed: int
    players: dict[int, Player]  # those dressed, by their number in the match (see log.SEATS)

    @property
    def teams(self) -> tuple[Team, Team]:
        return self.fixture.teams

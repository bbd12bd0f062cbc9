"""config/tactics.yaml: the orders a coach can give, what they do, and named presets."""

from typing import Annotated, Literal

from pydantic import Field

from game.mods.schema.base import Factor, Seconds, Table

MOST_OPTIONS = 64  # over all groups
MOST_IN_A_GROUP = 12
TEAM_GROUPS = ("pace", "boards", "defence", "fouls", "set", "attention", "shot", "timing")
GROUPS = (*TEAM_GROUPS, "role", "intensity")
MARKS = ("leader", "shooter", "decoy")
MOST_LEADERS = 2


class Option(Table):
    label: str
    about: str = ""
    """What it gains and costs, for the timeout screen."""
    attack: dict[str, Factor] = {}
    """Factors on the weight of `state.outcome` while this team, or player, has the ball."""
    defence: dict[str, Factor] = {}
    """The same while the other team has it; for attention, while the target has it."""
    others: dict[str, Factor] = {}
    """For attention: the same while one of the target's team-mates has it."""
    picks: dict[str, Factor] = {}
    """Factors on the chance that a rule of picks.yaml chooses the player, or the target."""
    seconds: Annotated[float, Field(ge=0.2, le=5)] = 1
    """A factor on how long the team's actions take."""
    effort: Annotated[float, Field(ge=-0.5, le=5)] = 0
    """The extra share of energy it burns."""
    marking: Literal["man", "zone", "target"] = "man"
    """For a defence: who has a marker of his own. `target`: only the man named."""
    foul_at_once: bool = False
    hold_until: Seconds = 0
    """The team dribbles until this little is left on the shot clock or the period."""
    formation: Annotated[list[str], Field(max_length=5)] = []
    """For a set: five names from spots.yaml, smallest player first. `-name` is on the far side."""
    looks: dict[str, float | str] = {}
    """Hints for the floor."""


Group = Annotated[dict[str, Option], Field(min_length=1, max_length=MOST_IN_A_GROUP)]


class Preset(Table):
    """An order left out is the one in `defaults`."""

    label: str
    about: str = ""
    orders: dict[str, str] = {}
    """Group to option, such as `pace: fast`. A role or an intensity here goes for all five."""
    roles: Annotated[list[str], Field(max_length=5)] = []
    """One each instead, from the smallest player to the biggest."""
    intensities: Annotated[list[str], Field(max_length=5)] = []
    leaders: Annotated[int, Field(ge=0, le=MOST_LEADERS)] = MOST_LEADERS
    """This many of the best attackers on court lead."""


class Tactics(Table):
    defaults: dict[str, str]
    """The option of each group that holds until a coach says otherwise."""
    pace: Group
    boards: Group
    defence: Group
    fouls: Group
    set: Group
    attention: Group
    shot: Group
    timing: Group
    role: Group
    intensity: Group
    leader: Option
    shooter: Option
    """For the man a play is drawn up for."""
    decoy: Option
    """For his four team-mates."""
    presets: dict[str, Preset]

    def group(self, name: str) -> dict[str, Option]:
        options: dict[str, Option] = getattr(self, name)
        return options

    def options(self) -> dict[str, Option]:
        """Every option as `group.name`, and the three marks, in the order of the engine's table."""
        named = {f"{g}.{name}": option for g in GROUPS for name, option in self.group(g).items()}
        return named | {mark: getattr(self, mark) for mark in MARKS}

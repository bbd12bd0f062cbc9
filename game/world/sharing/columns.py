"""The tables and columns of an export."""

from functools import cache

from game.world.attributes import ATTRIBUTES
from game.world.people import Club, League, Manager, OwnCompetition, Player
from game.world.spelling import plain

TABLES: dict[type, str] = {
    League: "leagues",
    Club: "teams",
    Player: "players",
    Manager: "managers",
    OwnCompetition: "competitions",
}
# Where a column is not simply called after its attribute. Either name is read.
HEADINGS = {
    "number": "shirt_number",
    "national_appearances": "national_team_appearances",
    "contract_years": "contract_duration",
    "minutes": "planned_minutes",
    "drive": "drive_scoring",
    "free_throw": "free_throws",
    "two_point": "two_point_shot",
    "inside": "inside_shot",
    "three_point": "three_point_shot",
    "established": "year_established",
}


def columns(kind: type) -> list[str]:
    """A team has its whole `name` in place of a nickname."""
    if kind is OwnCompetition:
        return ["id", "definition"]
    own = [name for name in ATTRIBUTES[kind] if name != "nickname"]
    return ["id", *(["name"] if kind is Club else []), *own, *(["own_style"] * (kind is League))]


def heading(column: str) -> str:
    return HEADINGS.get(column, column)


@cache
def _spellings(kind: type) -> dict[str, str]:
    attributes = ATTRIBUTES.get(kind, {})
    known = {attribute.label: name for name, attribute in attributes.items()}
    known |= {spelt: name for name in columns(kind) for spelt in (name, heading(name))}
    return {plain(spelt): name for spelt, name in known.items()}


def column_called(kind: type, typed: str) -> str | None:
    return _spellings(kind).get(plain(typed).replace("color", "colour"))

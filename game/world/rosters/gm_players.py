"""A Basketball GM player as one of ours."""

from dataclasses import dataclass, field
from math import ceil
from statistics import fmean
from typing import get_args

from game.mods.config import Config
from game.mods.language import _
from game.mods.schema.imports import GmRating
from game.mods.schema.vocabulary import Rating
from game.world.dice import rating
from game.world.newcomers import PEAK_AGE
from game.world.overall import weighed
from game.world.people import Player
from game.world.rosters.cells import (
    AGES,
    INCH,
    LONGEST_NAME,
    Name,
    to_height,
    to_name,
    to_positions,
)
from game.world.rosters.gm_file import Part, latest
from game.world.rosters.places import birth_country
from game.world.rosters.rating import rated
from game.world.rosters.roster import NO_NUMBER

RATINGS: tuple[GmRating, ...] = get_args(GmRating)
MIDDLE = 50
LAST_WIDE_VERSION = 26
SHORTEST, TALLEST = 66, 93  # inches, rated 0 and 100
LONGEST_CONTRACT = 10
TOP_WAGE = 10**9
A_POINT = 5  # of its scale, in ours


@dataclass
class Converter:
    config: Config
    season: int  # 0 if the file does not say
    version: float
    rescaled: int = 0  # how many players were on the old scale
    incomplete: list[str] = field(default_factory=list)  # who lacked a rating

    def player(self, part: Part) -> Player | None:
        """Without id or team. None if he has no basketball ratings."""
        if not part["ratings"]:
            return None
        row = latest(part["ratings"])
        given = {key: v for key in RATINGS if (v := row[key].needed_number()) is not None}
        if len(given) < len(RATINGS) / 2:
            return None
        name, age = _name(part), self._age(part)
        old = self.version <= LAST_WIDE_VERSION and not ("diq" in given and "oiq" in given)
        self.rescaled += old
        if any(key not in given for key in RATINGS if key not in ("diq", "oiq", "blk", "stl")):
            self.incomplete.append(str(name) or part.path)
        own = _completed({key: _scaled(v, old and key != "hgt") for key, v in given.items()})
        ratings = rated(self.config.imports.from_gm, {k: (v - MIDDLE) / 10 for k, v in own.items()})
        ratings[Rating.EXPERIENCE] = rating(10.5 + 0.85 * ((age or PEAK_AGE) - PEAK_AGE))
        height = to_height(part["hgt"].text)
        height = height or round(INCH * (SHORTEST + (TALLEST - SHORTEST) * own["hgt"] / 100))
        builds = self.config.world.positions
        allowed = to_positions(part["pos"].text or row["pos"].text)
        best = row["pot"].number
        room = (_scaled(best, old) - fmean(own.values())) / A_POINT if best else 0
        number, contract = _shirt(part), part["contract"]
        ends = contract["exp"].number
        return Player(
            "",
            *name,
            number=NO_NUMBER if number is None else int(number),
            position=min(allowed, key=lambda spot: abs(builds[spot].height - height)),
            height=height,
            ratings=ratings,
            nationality=birth_country(part["born"]["loc"].text),
            age=age,
            potential=ceil(weighed(ratings) + max(room, 0) * (age < PEAK_AGE)) if best else 0,
            contract_years=int(min(max(ends - self.season + 1, 1), LONGEST_CONTRACT))
            if ends and self.season
            else 0,
            wage=int(min(max(1000 * (contract["amount"].number or 0), 0), TOP_WAGE)),
        )

    def _age(self, part: Part) -> int:
        """0 if it is unknown or beyond belief."""
        born = part["born"]["year"].number
        age = self.season - born if born else part["age"].number or 0
        return int(age) if int(age) in AGES else 0


def _name(part: Part) -> Name:
    name = Name(part["firstName"].label, part["lastName"].label)
    if not str(name):
        first, _space, last = part["name"].text.partition(" ")
        name = Name(first, last) if last and "," not in first else to_name(part["name"].text)
    if max(map(len, name)) > LONGEST_NAME:
        cause = _("The name is too long: the limit is {limit} characters.")
        raise part["name"].refusal(cause.format(limit=LONGEST_NAME))
    return name if name.last else Name("", name.first)


def _shirt(part: Part) -> float | None:
    """Once he has played, the game keeps it with each season's statistics."""
    worn = latest(part["stats"]) if isinstance(part["stats"].value, list) else part
    numbers = (row["jerseyNumber"].number for row in (worn, part))
    return next((number for number in numbers if number is not None), None)


def _scaled(points: float, old: bool) -> float:
    points = min(max(points, 0), 100)
    return 20 + 0.6 * points if old else points


def _completed(given: dict[GmRating, float]) -> dict[GmRating, float]:
    """Old files have blocks and steals, and new ones the two kinds of IQ."""
    own = dict.fromkeys(RATINGS, float(MIDDLE)) | given
    own["diq"] = given.get("diq", (own["blk"] + own["stl"]) / 2)
    own["oiq"] = given.get("oiq", (own["drb"] + own["pss"] + own["tp"] + own["ins"]) / 4)
    own["blk"] = given.get("blk", own["hgt"] + 0.3 * own["jmp"] + 0.4 * own["diq"] - 0.7 * MIDDLE)
    own["stl"] = given.get("stl", 0.7 * own["diq"] + 0.5 * own["spd"] - 0.2 * own["hgt"])
    return own

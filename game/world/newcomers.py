"""One new person at a time: for the built-in world, an academy's intake or a gap in an import."""

from collections.abc import Container
from math import ceil, exp, fsum

from game.mods.config import Config
from game.mods.schema.vocabulary import Rating
from game.mods.schema.world import listed
from game.world.dice import Dice, rating
from game.world.overall import weighed
from game.world.people import POSITIONS, Manager, Player, Position

HEIGHT_DEVIATION = 3.2
PEAK_AGE = 27
NUMBERS = (*range(36), 40, 41, 42, 44, 45, 50, 55, 77)
NAME_TRIES = 30
# A player's ratings are drawn in this order, which the leagues' calibration depends on.
SKILLS = (
    Rating.BLOCKING, Rating.DEFENSIVE_REBOUNDING, Rating.MARKING, Rating.STEALING,
    Rating.BALL_HANDLING, Rating.DRIVE, Rating.OFFENSIVE_REBOUNDING, Rating.PASSING,
    Rating.FREE_THROW, Rating.TWO_POINT, Rating.INSIDE, Rating.THREE_POINT, Rating.JUMP,
    Rating.SPEED, Rating.QUICKNESS, Rating.POWER, Rating.STAMINA,
)  # fmt: skip
# Mean and deviation of the ratings that owe nothing to position or type.
CHARACTER = {
    Rating.FORM: (10.5, 2.0),
    Rating.MORALE: (11.0, 2.2),
    Rating.CLUTCH: (10.0, 3.0),
    Rating.TEMPERAMENT: (10.5, 3.5),
    Rating.INJURY_RISK: (10.0, 3.5),
}
ORDINARY: dict[Rating, int] = {name: 10 for name in Rating if name != Rating.HEIGHT}


class Maker:
    def __init__(self, config: Config) -> None:
        self.config, self.plan = config, config.world
        self._pools: dict[str, tuple[list[str], list[str]]] = {}
        self._odds = {
            (position, star): {
                name: kind.star if star else kind.other
                for name, kind in self.plan.archetypes.items()
                if position in kind.positions
            }
            for position in POSITIONS
            for star in (False, True)
        }
        # For each rating: how much talent shows in it, and what position and archetype add.
        self._shapes = {
            (position, name): [
                (r, self.plan.talent.get(r, 0), build.ratings.get(r, 0), kind.ratings.get(r, 0))
                for r in (*SKILLS, *CHARACTER)
            ]
            for position, build in self.plan.positions.items()
            for name, kind in self.plan.archetypes.items()
            if position in kind.positions
        }

    def player(
        self,
        dice: Dice,
        id: str,
        country: str,
        level: float,
        age: int,
        position: Position | None = None,
    ) -> Player:
        """A free agent whose overall rating is about `level`."""
        position = position or dice.pick(POSITIONS)
        height, ratings = self.build(dice, position, level, 0, age)
        return Player(
            id,
            *self.name(dice, country),
            number=dice.pick(NUMBERS),
            position=position,
            height=height,
            ratings=ratings,
            nationality=country,
            citizenship=country,
            age=age,
            potential=potential(ratings, age, dice),
            contract_years=0,
        )

    def manager(self, dice: Dice, id: str, country: str, level: float) -> Manager:
        """Out of work, with abilities around `level`."""
        coaching, psychology, training, youth = (dice.level(level, 2.5) for _ in range(4))
        age = dice.between(36, 66)
        return Manager(
            id,
            *self.name(dice, country),
            coaching=coaching,
            psychology=psychology,
            training=training,
            youth_development=youth,
            nationality=country,
            age=age,
        )

    def build(
        self,
        dice: Dice,
        position: Position,
        level: float,
        talent: float,
        age: int,
        star: bool = False,
    ) -> tuple[int, dict[Rating, int]]:
        """Height and ratings. `level` lifts all skills alike, `talent` most those on the ball."""
        plan, bell = self.plan, dice.bell
        kind = dice.weighted(self._odds[position, star])
        usual_height = plan.positions[position].height + plan.archetypes[kind].height
        height = min(250, max(140, round(bell(usual_height, HEIGHT_DEVIATION))))
        quirks = [bell(0, plan.quirks) for _ in SKILLS]
        # Quirks cancel out, so that the depth chart and the club's strength mean what they say.
        level -= fsum(quirks) / len(quirks)
        own = [level + quirk for quirk in quirks] + [bell(*shape) for shape in CHARACTER.values()]
        ratings = ORDINARY | {
            name: rating(points + talent * shown + of_position + of_kind)
            for points, (name, shown, of_position, of_kind) in zip(
                own, self._shapes[position, kind], strict=True
            )
        }
        ratings[Rating.EXPERIENCE] = dice.level(10.5 + 0.85 * (age - 26.5), 1.2)
        return height, ratings

    def name(self, dice: Dice, country: str, taken: Container[object] = ()) -> tuple[str, str]:
        """It tries to avoid the surnames, and the pairs of first name and surname, in `taken`."""
        for _ in range(NAME_TRIES):
            firsts, lasts = self._pool(dice.pick(self.lenders(country)))
            name = dice.pick(firsts), dice.pick(lasts)
            if name[1] not in taken and name not in taken and name[0] != name[1]:
                break
        return name

    def lenders(self, country: str) -> list[str]:
        """The keys of names.yaml that suit the country: any, for one that the tables don't know."""
        if country in self.config.names:
            return [country]
        known = self.config.countries.get(country)
        return known.names.split() if known else list(self.config.names)

    def _pool(self, lender: str) -> tuple[list[str], list[str]]:
        if lender not in self._pools:
            names = self.config.names[lender]
            self._pools[lender] = listed(names.first), listed(names.last)
        return self._pools[lender]


def potential(ratings: dict[Rating, int], age: int, dice: Dice) -> int:
    """The overall rating that he may reach: never below the one he has."""
    return rating(ceil(weighed(ratings) + max(0, PEAK_AGE - age) * dice.bell(0.42, 0.16)))


def career_score(manager: Manager, level: float, dice: Dice) -> int:
    """What his years so far have earned him, at clubs of that level."""
    years = max(0, manager.age - 35)
    return round(years * manager.coaching * dice.bell(10, 2) * exp(0.3 * (level - 11)))

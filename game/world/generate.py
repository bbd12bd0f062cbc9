"""A club's people, drawn from its id.

What matters in a match has a seed of its own for each person, so new names, clubs or career
details never change how a league plays.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import exp
from statistics import fmean

from game.mods.schema.vocabulary import HABITS, Rating
from game.mods.schema.world import Club, LeaguePlan, WorldPlan
from game.world.dice import Dice, rating
from game.world.people import POSITIONS, Manager, Player, Position, Team

STARS = 2
HEIGHT_DEVIATION = 3.2
WAGE_SHARE = 0.8  # of the budget
NUMBERS = (*range(36), 40, 41, 42, 44, 45, 50, 55, 77)
# Mean and deviation of the ratings that owe nothing to position or type.
CHARACTER = {
    Rating.FORM: (10.5, 2.0),
    Rating.MORALE: (11.0, 2.2),
    Rating.CLUTCH: (10.0, 3.0),
    Rating.TEMPERAMENT: (10.5, 3.5),
    Rating.INJURY_RISK: (10.0, 3.5),
}
SKILLS = [r for r in Rating if r not in (*CHARACTER, *HABITS, Rating.EXPERIENCE, Rating.HEIGHT)]


@dataclass(frozen=True)
class NamePool:
    first: list[str]
    last: list[str]


class ClubMaker:
    def __init__(
        self,
        club_id: str,
        clubs: Mapping[str, Club],
        league: LeaguePlan,
        world: WorldPlan,
        names: Mapping[str, NamePool],
    ) -> None:
        self.id, self.club, self.league, self.world = club_id, clubs[club_id], league, world
        self.names = names
        self.other_clubs = [other for other in clubs if other != club_id]
        self.budget = league.budget * exp(0.15 * self.club.strength)
        self.life = Dice(f"{club_id} life")
        self.naming = Dice(f"{club_id} names")
        self.surnames: set[str] = set()

    def team(self) -> Team:
        club, life, dice = self.club, self.life, Dice(f"{self.id} club")
        players = self._squad(dice)
        means = 11 + 1.5 * club.strength
        return Team(
            id=self.id,
            city=club.city,
            nickname=club.nickname,
            primary_colour=club.colours[0],
            secondary_colour=club.colours[1],
            cohesion=dice.level(10.5 + 0.5 * club.strength, 2.2),
            fan_base=dice.level(self.league.fans + club.strength, 2.5),
            fan_aggression=dice.level(self.league.fans, 3),
            manager=self._manager(),
            players=players,
            code=club.code,
            country=club.country,
            stadium=f"{self._name(club.country)[1]} Arena",
            enemy_team=club.enemy,
            owner=" ".join(self._name(club.country)),
            established=life.between(1926, 2004),
            worth=_money(self.budget * life.bell(12, 2)),
            season_budget=_money(self.budget),
            starting_balance=_money(self.budget * (cash := life.bell(0.15, 0.055))),
            financial_status="poor" if cash < 0.1 else "rich" if cash > 0.2 else "stable",
            performance=life.level(10.5 + 3 * club.strength, 1.5),
            foreigners_allowed=self.league.foreigners_allowed,
            facilities=life.level(means, 2.5),
            academy=life.level(means, 3.5),
            medical_staff=life.level(means, 2.5),
            finance_staff=life.level(means, 3),
        )

    def _squad(self, dice: Dice) -> tuple[Player, ...]:
        """Best first. Each five of the depth chart holds every position once."""
        size = dice.between(*sorted(self.league.squad))
        positions = [position for _ in range(4) for position in dice.shuffled(POSITIONS)]
        chart = self.league.depth
        depth = [chart[min(place, len(chart) - 1)] for place in range(size)]
        # One club leans on a single star, the next on two or three equals.
        lean = dice.bell(0, 0.6)
        depth[:3] = depth[0] + lean, depth[1] - lean / 2, depth[2] - lean / 2
        pay = [exp(0.42 * points) for points in depth]
        wages = [self.budget * WAGE_SHARE * part / sum(pay) for part in pay]
        numbers = self.life.shuffled(NUMBERS)
        return tuple(
            self._player(place, positions[place], depth[place], numbers[place], wages[place])
            for place in range(size)
        )

    def _player(
        self, place: int, position: Position, depth: float, number: int, wage: float
    ) -> Player:
        player_id = f"{self.id}-{place + 1:02}"
        dice, life = Dice(player_id), self.life
        talent = depth + self.league.spread * self.club.strength
        age = max(19, round(dice.bell(26.5 + 0.35 * depth, 3.8)))
        height, ratings = self._build(dice, position, talent, star=place < STARS)
        ratings[Rating.EXPERIENCE] = dice.level(10.5 + 0.85 * (age - 26.5), 1.2)
        country = self._country(self.league.home_grown)
        years = life.between(1, 4)
        moves = life.shuffled(self.other_clubs)[: life.between(0, (age - 19) // 3)]
        return Player(
            player_id,
            *self._name(country),
            number=number,
            position=position,
            height=height,
            ratings=ratings,
            team=self.id,
            nationality=country,
            citizenship=self.club.country if life.share() < 0.1 else country,
            age=age,
            potential=rating(self.league.level + talent + max(0, 27 - age) * life.bell(0.6, 0.2)),
            previous_teams=tuple(moves),
            national_appearances=round(max(0, depth + 1) * (age - 19) * 2 * life.share()),
            new_player=bool(moves) and life.share() < 0.25,
            contract_years=years,
            club_fee=_money(wage * years / 2),
            wage=_money(wage),
        )

    def _build(
        self, dice: Dice, position: Position, talent: float, star: bool
    ) -> tuple[int, dict[Rating, int]]:
        world, build = self.world, self.world.positions[position]
        kinds = {
            name: kind.star if star else kind.other
            for name, kind in world.archetypes.items()
            if position in kind.positions
        }
        kind = world.archetypes[dice.weighted(kinds)]
        height = round(dice.bell(build.height + kind.height, HEIGHT_DEVIATION))
        quirks = [dice.bell(0, world.quirks) for _ in SKILLS]
        # Quirks cancel out, so that the depth chart and the club's strength mean what they say.
        level = self.league.level - fmean(quirks)
        own = {skill: level + quirk for skill, quirk in zip(SKILLS, quirks, strict=True)}
        own |= {trait: dice.bell(*shape) for trait, shape in CHARACTER.items()}
        return height, {
            name: rating(
                points
                + talent * world.talent.get(name, 0)
                + build.ratings.get(name, 0)
                + kind.ratings.get(name, 0)
            )
            for name, points in own.items()
        }

    def _manager(self) -> Manager:
        dice, life = Dice(f"{self.id} manager"), self.life
        coaching, psychology = dice.between(6, 18), dice.level(11, 3)
        country, age = self._country(0.85), life.between(37, 68)
        return Manager(
            f"{self.id}-manager",
            *self._name(country),
            coaching=coaching,
            psychology=psychology,
            training=life.level(12, 3),
            youth_development=life.level(11, 3.5),
            nationality=country,
            age=age,
            team=self.id,
            seasons_at_club=life.between(0, (age - 35) // 4),
            career_score=round((age - 35) * coaching * life.bell(10, 2)),
        )

    def _country(self, home_share: float) -> str:
        at_home = self.naming.share() < home_share
        return self.club.country if at_home else self.naming.weighted(self.league.imports)

    def _name(self, country: str) -> tuple[str, str]:
        """The announcer goes by surnames, so a club repeats none while there are others."""
        pool = self.names[country]
        last = self.naming.pick([n for n in pool.last if n not in self.surnames] or pool.last)
        self.surnames.add(last)
        return self.naming.pick(pool.first), last


def _money(dollars: float) -> int:
    return int(round(dollars, -3))

"""A club and its people, drawn from its id.

What matters in a match has a seed of its own for each person, so new names, clubs or career
details never change how a league plays.
"""

from dataclasses import replace
from math import exp

from game.mods.schema.world import REGIONS, Club
from game.world.dice import Dice
from game.world.newcomers import NUMBERS, Maker, career_score, potential
from game.world.people import POSITIONS, Manager, Player, Position, Team

STARS = 2
WAGE_SHARE = 0.8  # of the budget
NATURALISED = 0.1  # the share of foreigners with a passport of their club's country
TOP_LEVEL = 10.4  # leagues below it have weaker managers and staff


class LeagueMaker:
    """What the clubs of one league share."""

    def __init__(self, maker: Maker, league_id: str, clubs: dict[str, Club]) -> None:
        self.maker, self.id, self.clubs = maker, league_id, clubs
        self.plan = maker.plan.leagues[league_id]
        self.habits = self.plan.habits(maker.plan.usual)
        self.shortfall = max(0, TOP_LEVEL - self.plan.level)
        self.origins = self._origins()
        self.names: set[object] = set()
        self.stadiums: set[str] = set()

    def teams(self) -> list[Team]:
        return [ClubMaker(self, club_id).team() for club_id in self.clubs]

    def _origins(self) -> dict[str, float]:
        """A region's weight goes mostly to its countries that are up to this league."""
        countries, origins = self.maker.config.countries, dict[str, float]()
        for origin, weight in self.habits.imports.items():
            shares = {
                code: exp(0.9 * min(country.level, self.plan.level + 1))
                for code, country in countries.items()
                if country.region == origin
            }
            total = sum(shares.values()) or 1
            for code, share in (shares or ({} if origin in REGIONS else {origin: 1})).items():
                origins[code] = origins.get(code, 0) + weight * share / total
        return origins


class ClubMaker:
    def __init__(self, league: LeagueMaker, club_id: str) -> None:
        self.league, self.id, self.club = league, club_id, league.clubs[club_id]
        self.other_clubs = [other for other in league.clubs if other != club_id]
        self.budget = league.plan.budget * exp(0.15 * self.club.strength)
        self.life = Dice(f"{club_id} life")
        self.naming = Dice(f"{club_id} names")
        self.surnames: set[str] = set()
        self.foreigners = 0

    def team(self) -> Team:
        club, plan, life, dice = self.club, self.league.plan, self.life, Dice(f"{self.id} club")
        players = self._squad(dice)
        means = 11 + 1.5 * club.strength - self.league.shortfall
        team = Team(
            id=self.id,
            city=club.city,
            nickname=club.nickname,
            primary_colour=club.colours[0],
            secondary_colour=club.colours[1],
            cohesion=dice.level(10.5 + 0.5 * club.strength, 2.2),
            fan_base=dice.level(plan.fans + club.strength, 2.5),
            fan_aggression=dice.level(plan.fans, 3),
            manager=self._manager(),
            players=players,
            code=club.code,
            country=club.country,
            stadium=self._stadium(),
            enemy_team=club.enemy,
            owner=" ".join(self._name(club.country)),
            established=life.between(1926, 2004),
            worth=_money(self.budget * life.bell(12, 2)),
            season_budget=_money(self.budget),
            starting_balance=_money(self.budget * (cash := life.bell(0.15, 0.055))),
            financial_status="poor" if cash < 0.1 else "rich" if cash > 0.2 else "stable",
            performance=life.level(10.5 + 3 * club.strength, 1.5),
            foreigners_allowed=plan.foreigners_allowed,
            facilities=life.level(means, 2.5),
            academy=life.level(means, 3.5),
            medical_staff=life.level(means, 2.5),
            finance_staff=life.level(means, 3),
            league=self.league.id,
        )
        self.league.names -= self.surnames
        return team

    def _stadium(self) -> str:
        """Named after a person, or after the town if another club's has his name."""
        name = self._name(self.club.country)[1]
        name = self.club.city if name in self.league.stadiums else name
        self.league.stadiums.add(name)
        return f"{name} Arena"

    def _squad(self, dice: Dice) -> tuple[Player, ...]:
        """Best first. Each five of the depth chart holds every position once."""
        size = dice.between(*sorted(self.league.habits.squad))
        positions = [position for _ in range(4) for position in dice.shuffled(POSITIONS)]
        chart = self.league.habits.depth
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
        player_id, league = f"{self.id}-{place + 1:02}", self.league
        dice, life = Dice(player_id), self.life
        talent = depth + league.habits.spread * self.club.strength
        age = max(19, round(dice.bell(26.5 + 0.35 * depth, 3.8)))
        height, ratings = league.maker.build(
            dice, position, league.plan.level, talent, age, star=place < STARS
        )
        country, passport = self._origin(depth)
        years = life.between(1, 4)
        spells = life.between(0, (age - 19) // 3) if self.other_clubs else 0
        moves = tuple(dict.fromkeys(life.pick(self.other_clubs) for _ in range(spells)))
        return Player(
            player_id,
            *self._name(country),
            number=number,
            position=position,
            height=height,
            ratings=ratings,
            team=self.id,
            nationality=country,
            citizenship=passport,
            age=age,
            potential=potential(ratings, age, life),
            previous_teams=moves,
            new_player=bool(moves) and life.share() < 0.25,
            contract_years=years,
            club_fee=_money(wage * years / 2),
            wage=_money(wage),
        )

    def _origin(self, depth: float) -> tuple[str, str]:
        """Nationality and citizenship. Where they are limited, foreigners are there to play."""
        home, limit = self.club.country, self.league.plan.foreigners_allowed
        abroad = 1 - self.league.habits.home_grown
        if limit is not None:
            abroad *= 1.1 + 0.3 * depth if self.foreigners < limit else 0
        country = self._country(abroad)
        passport = home if self.life.share() < NATURALISED else country
        self.foreigners += passport != home
        return country, passport

    def _manager(self) -> Manager:
        dice, life, short = Dice(f"{self.id} manager"), self.life, self.league.shortfall
        coaching = max(1, dice.between(6, 18) - round(0.7 * short))
        psychology = dice.level(11 - short / 2, 3)
        country, age = self._country(0.15), life.between(37, 68)
        manager = Manager(
            f"{self.id}-manager",
            *self._name(country),
            coaching=coaching,
            psychology=psychology,
            training=life.level(12 - short / 2, 3),
            youth_development=life.level(11, 3.5),
            nationality=country,
            age=age,
            team=self.id,
            seasons_at_club=life.between(0, (age - 35) // 4),
        )
        return replace(manager, career_score=career_score(manager, self.league.plan.level, life))

    def _country(self, abroad: float) -> str:
        origins = self.league.origins
        foreign = self.naming.share() < abroad and origins
        return self.naming.weighted(origins) if foreign else self.club.country

    def _name(self, country: str) -> tuple[str, str]:
        """The announcer goes by surnames, so a club repeats none, and a league no whole name."""
        name = self.league.maker.name(self.naming, country, self.league.names)
        self.surnames.add(name[1])
        self.league.names |= {name, name[1]}
        return name


def _money(dollars: float) -> int:
    return min(10**12, int(round(dollars, -3 if dollars > 10_000 else -2)))

"""The built-in world, made from the tables: leagues first, then the countries and their teams."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from game.mods.config import Config
from game.world.dice import Dice
from game.world.newcomers import Maker, career_score
from game.world.overall import national_squad
from game.world.people import POSITIONS, Club, League, Manager, Player, Records
from game.world.squads import LeagueMaker
from game.world.towns import clubs_by_league


def generate(config: Config) -> Records:
    maker, world = Maker(config), Records()
    for key, clubs in clubs_by_league(maker).items():
        _add_league(world, LeagueMaker(maker, key, clubs))
    citizens = defaultdict(list)
    for player in world.players:
        citizens[player.nationality].append(player)
    for code in config.countries:
        at_home = list(_home_players(maker, code, citizens[code]))
        citizens[code] += at_home
        world.players += at_home
        _add_national_team(world, maker, code)
    caps = dict(cap for players in citizens.values() for cap in _caps(players))
    world.players = [
        replace(player, national_appearances=caps[player.id]) if player.id in caps else player
        for player in world.players
    ]
    # A mod may have taken away a club's enemy.
    ids = {club.id for club in world.clubs}
    world.clubs = [
        club if club.enemy_team in ids or not club.enemy_team else replace(club, enemy_team="")
        for club in world.clubs
    ]
    world.managers = _ranked(world.managers)
    return world


def _add_league(world: Records, league: LeagueMaker) -> None:
    maker, plan, habits = league.maker, league.plan, league.habits
    world.leagues.append(League(league.id, plan.name, habits.rules, habits.style, (), plan.country))
    for team in league.teams():
        world.add(team)
    dice = Dice(f"{league.id} out of work")
    countries = [club.country for club in league.clubs.values()] or [plan.country]
    for number in range(1, maker.plan.free_agents + 1):
        level, age = dice.bell(plan.level - 2.2, 0.8), dice.between(21, 34)
        player_id = f"{league.id}-free-{number:02}"
        world.players.append(maker.player(dice, player_id, dice.pick(countries), level, age))
    for number in range(1, maker.plan.unemployed_managers + 1):
        manager_id = f"{league.id}-coach-{number:02}"
        manager = maker.manager(dice, manager_id, dice.pick(countries), plan.level)
        world.managers.append(
            replace(manager, career_score=career_score(manager, plan.level, dice))
        )


def _home_players(maker: Maker, code: str, abroad: list[Player]) -> Iterator[Player]:
    """The free agents that a country needs for a squad with every position covered twice."""
    dice, size = Dice(f"{code} players"), maker.plan.national_squad
    held = Counter(player.position for player in abroad)
    surnames = {player.last_name for player in abroad[:size]}
    while held.total() < size or min(held[spot] for spot in POSITIONS) < min(2, size // 5):
        position, place = min(dice.shuffled(POSITIONS), key=held.__getitem__), held.total()
        level = dice.bell(maker.config.countries[code].level - 0.2 * min(place, size), 0.5)
        player_id = f"{code.lower()}-free-{place - len(abroad) + 1:02}"
        player = maker.player(dice, player_id, code, level, dice.between(19, 33), position)
        if player.last_name in surnames:
            first, last = maker.name(dice, code, surnames)
            player = replace(player, first_name=first, last_name=last)
        surnames.add(player.last_name)
        held[position] += 1
        yield player


def _add_national_team(world: Records, maker: Maker, code: str) -> None:
    from babel import Locale

    country, team_id = maker.config.countries[code], f"nation-{code.lower()}"
    dice, (letters, shirt, trim) = Dice(team_id), country.kit.split()
    club = Club(
        team_id,
        city=Locale("en").territories.get(code, code),
        nickname="",
        primary_colour=maker.plan.colours[shirt],
        secondary_colour=maker.plan.colours[trim],
        cohesion=dice.level(10, 2),
        fan_base=dice.level(1.4 * country.level, 2),
        fan_aggression=dice.level(10, 3),
        code=letters,
        country=code,
        stadium="National Arena",
        established=dice.between(1932, 1992),
        national=True,
    )
    manager = maker.manager(dice, f"{team_id}-manager", code, 3 + country.level)
    manager = replace(
        manager,
        national_team=team_id,
        seasons_with_national_team=dice.between(0, (manager.age - 35) // 4),
        career_score=career_score(manager, country.level, dice),
    )
    world.clubs.append(club)
    world.managers.append(manager)


def _caps(citizens: list[Player]) -> Iterator[tuple[str, int]]:
    """The squad of today has played for its country, the best and the oldest the most."""
    for place, player in enumerate(national_squad(citizens)):
        yield player.id, round(max(0, player.age - 20) * (7 - 0.5 * place))


def _ranked(managers: list[Manager]) -> list[Manager]:
    best_first = sorted(managers, key=lambda manager: -manager.career_score)
    ranks = {manager.id: rank for rank, manager in enumerate(best_first, 1)}
    return [replace(manager, world_rank=ranks[manager.id]) for manager in managers]

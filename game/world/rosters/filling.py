"""Makes up what a file lacks: first what matches need, and after the fit what a career does."""

from dataclasses import replace
from math import ceil, exp
from statistics import fmean

from game.mods.config import Config
from game.mods.language import _
from game.world.dice import Dice, rating
from game.world.newcomers import NUMBERS, Maker, potential
from game.world.overall import overall
from game.world.people import POSITIONS, Club, League, Player, Team
from game.world.rosters.report import note
from game.world.rosters.roster import Roster, standard

SMALLEST_SQUAD = 10
MANAGER = 11  # every made-up manager's abilities, so that the players decide who is best
WAGE_SHARE = 0.8  # of a budget
PAY_A_POINT = 0.42  # of overall rating, on the log of the wage
LEAST_BUDGET = 0.75  # of the average club's
WORTH, BALANCE = 12, 0.15  # in budgets
SHIRTS = (
    "#1d428a", "#c8102e", "#007a33", "#552583", "#e56020", "#00788c", "#6f263d", "#1a1a1a",
    "#0077c0", "#0c2340", "#b4975a",
)  # fmt: skip
TRIMS = ("#ffffff", "#fdb927", "#c4ced4")


def playable(config: Config, roster: Roster) -> League:
    """Leaves the roster with at least two clubs, each with a whole squad."""
    maker, report = Maker(config), roster.report
    _settle_details(maker, roster)
    _add_opponents(maker, roster)
    short = [club for club in roster.clubs.values() if len(roster.squad(club.id)) < SMALLEST_SQUAD]
    level = _level(config, roster)
    for club in short:
        _fill_squad(maker, roster, club, level)
    cause = _("Teams with too few players were given made-up ones ({count}): {list}.")
    note(report.assumed, cause, (club.name for club in short))
    teams = tuple(_team(maker, roster, *numbered) for numbered in enumerate(roster.clubs.values()))
    style = standard(config, roster.rules).style
    return League(
        roster.request.league, roster.request.name, roster.rules, style, teams, roster.country
    )


def _add_opponents(maker: Maker, roster: Roster) -> None:
    """A lone team meets its own likeness under other names, which keeps the league's averages."""
    models = [player for player in roster.players.values() if player.team]
    names = [_("Challengers"), _("Contenders")][: max(2 - len(roster.clubs), 0)]
    note(roster.report.assumed, _("Made-up opponents ({count}): {list}."), names)
    for name in names:
        club, dice = roster.add_club(name), Dice(f"{roster.request.league} opponents")
        for place, model in enumerate(models, start=1):
            key = roster.new_id(f"{name} {place}", roster.players)
            first, last = maker.name(dice, model.nationality or roster.country)
            roster.players[key] = replace(
                model, id=key, first_name=first, last_name=last, team=club.id, previous_teams=()
            )
            if model.id in roster.measures:
                roster.measures[key] = roster.measures[model.id]


def _settle_details(maker: Maker, roster: Roster) -> None:
    config, players = maker.config, list(roster.players.values())
    for cause, count in (
        (_("Players whose name is made up: {count}."), sum(not p.name for p in players)),
        (_("Players whose age is made up: {count}."), sum(not p.age for p in players)),
        (
            _("Players whose nationality is left open: {count}."),
            sum(player.nationality not in config.countries for player in players),
        ),
    ):
        if count:
            roster.report.assumed.append(cause.format(count=count))
    for player in players:
        country = player.nationality if player.nationality in config.countries else ""
        dice, name = Dice(player.id), (player.first_name, player.last_name)
        first, last = name if player.name else maker.name(dice, country or roster.country)
        roster.players[player.id] = replace(
            player,
            first_name=first,
            last_name=last,
            age=player.age or round(dice.bell(27, 3.2)),
            nationality=country,
            citizenship=country or roster.country,
        )


def _level(config: Config, roster: Roster) -> float:
    """Made-up players are of the standard of the file's own."""
    squads = (sorted(map(overall, roster.squad(club)), reverse=True) for club in roster.clubs)
    regulars = [points for squad in squads for points in squad[:8]]
    return fmean(regulars) if regulars else standard(config, roster.rules).level


def _fill_squad(maker: Maker, roster: Roster, club: Club, level: float) -> None:
    dice, depth, squad = Dice(club.id), maker.config.imports.depth, roster.squad(club.id)
    for points in depth[len(squad) : SMALLEST_SQUAD if squad else None]:
        filled = [player.position for player in squad]
        position = min(dice.shuffled(POSITIONS), key=filled.count)
        shares = {country: pool.share for country, pool in roster.names.items()}
        country = dice.weighted(shares) if shares else roster.country
        key = roster.new_id(f"{club.name[:24]} {len(squad) + 1}", roster.players)
        player = maker.player(dice, key, country, level + points, dice.between(21, 33), position)
        if pool := roster.names.get(country):
            first, last = pool.first or [player.first_name], pool.last or [player.last_name]
            player = replace(player, first_name=dice.pick(first), last_name=dice.pick(last))
        roster.players[key] = replace(player, team=club.id, height=player.height - roster.shorter)
        squad.append(player)


def _team(maker: Maker, roster: Roster, place: int, club: Club) -> Team:
    dice = Dice(f"{club.id} manager")
    manager = replace(
        maker.manager(dice, f"{club.id}-manager", roster.country, MANAGER),
        coaching=MANAGER,
        psychology=MANAGER,
        team=club.id,
    )
    club = replace(
        club,
        country=roster.country,
        primary_colour=club.primary_colour or SHIRTS[place % len(SHIRTS)],
        secondary_colour=club.secondary_colour or TRIMS[place % len(TRIMS)],
    )
    return club.staffed(manager, _numbered(roster.squad(club.id), dice))


def _numbered(squad: list[Player], dice: Dice) -> tuple[Player, ...]:
    wearers = {player.number: player.id for player in reversed(squad) if 0 <= player.number <= 99}
    free = (number for number in dice.shuffled(NUMBERS) if number not in wearers)
    return tuple(
        player if wearers.get(player.number) == player.id else replace(player, number=next(free))
        for player in squad
    )


def under_contract(config: Config, roster: Roster, league: League) -> League:
    """Wages, contracts, potential and the clubs' money, in keeping with the players' ratings."""
    players = [player for team in league.teams for player in team.players]
    paid = [player for player in players if player.wage]
    if len(paid) > len(players) / 2:
        rate = sum(player.wage for player in paid) / sum(map(_pay, paid))
        roster.report.assumed.append(_("Managers and the clubs' money are made up."))
    else:
        budget = roster.budget or standard(config, roster.rules).budget
        rate = WAGE_SHARE * budget * len(league.teams) / sum(map(_pay, players))
        roster.report.assumed.append(_("Managers, contracts and the clubs' money are made up."))
    squads = [tuple(_signed(player, rate) for player in team.players) for team in league.teams]
    needs = [sum(player.wage for player in squad) / WAGE_SHARE for squad in squads]
    least = LEAST_BUDGET * fmean(needs)
    teams = (
        replace(
            team,
            players=squad,
            season_budget=_money(spent := max(need, least)),
            worth=_money(WORTH * spent),
            starting_balance=_money(BALANCE * spent),
        )
        for team, squad, need in zip(league.teams, squads, needs, strict=True)
    )
    return replace(league, teams=tuple(teams))


def free_agents(roster: Roster) -> list[Player]:
    alone = (_numbered([player], Dice(player.id))[0] for player in roster.squad(""))
    return [replace(_promising(player), wage=0, contract_years=0) for player in alone]


def _pay(player: Player) -> float:
    return exp(PAY_A_POINT * overall(player))


def _signed(player: Player, rate: float) -> Player:
    years = player.contract_years or Dice(f"{player.id} contract").between(1, 4)
    wage = player.wage or _money(rate * _pay(player))
    fee = _money(rate * _pay(player) * years / 2)
    return replace(_promising(player), wage=wage, contract_years=years, club_fee=fee)


def _promising(player: Player) -> Player:
    best = player.potential or potential(player.ratings, player.age, Dice(f"{player.id} future"))
    return replace(player, potential=rating(max(best, ceil(overall(player)))))


def _money(dollars: float) -> int:
    return max(1000, int(round(dollars, -3)))

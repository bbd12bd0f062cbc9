"""A season table from Basketball-Reference, NBA.com or the EuroLeague, as clubs and players."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.mods.config import Config
from game.mods.language import _
from game.mods.problems import BadInputError
from game.world.letters import encodings_for
from game.world.people import POSITIONS, Player
from game.world.rosters.cells import AGES, LONGEST_NAME, first_year, to_height, to_positions
from game.world.rosters.listing import Entry, season_entries
from game.world.rosters.measures import edges
from game.world.rosters.places import country_in
from game.world.rosters.rating import Scouted, claims, rotation, scout
from game.world.rosters.report import Report, note, note_doubtful
from game.world.rosters.roster import (
    LARGEST_SQUAD,
    LONG_MATCH,
    MOST_CLUBS,
    NO_NUMBER,
    Request,
    Roster,
    match_minutes,
    standard,
    usual_rates,
)
from game.world.rosters.stints import Person, name_in, people, summed
from game.world.rosters.totals import COUNTED, Column, Totals, possessions, season_totals
from game.world.spelling import plain
from game.world.tables import read_sheets, to_number

USUAL_AGE = 26
MOST_IN_ONE_TEAM = 35  # in a season, counting all who come and go
DEALT_SQUAD = 16
LONG_OUTING = 36  # minutes a match, which hardly anyone averages under FIBA's clock
COVERED = 0.6  # of the usual team's minutes: with fewer, a team's totals say too little
HURRIED = 1.08  # times the usual pace
WITH_THE_BALL = ("fgm", "fga", "fg3m", "fg3a", "ftm", "fta", "ast", "tov")


def read_season_table(config: Config, path: Path, request: Request) -> Roster:
    roster = Roster(request, report := Report())
    sheets = read_sheets(path, encodings_for(request.code_page))
    entries = season_entries(sheets, request.season, report)
    year = first_year(entries[0]["season"]) or 9999
    rows = season_totals(entries, usual_rates(config, "nba", year)[1], report)
    teams = _teams(entries, rows, request, report)
    found = people(entries, teams, rows, report)
    members: dict[str, list[int]] = {}
    for person in found:
        for team, at in person.stints.items():
            members.setdefault(team, []).append(at)
    members.pop("", None)
    roster.choose_rules(config, _likely_rules(rows, list(members.values())))
    roster.country = standard(config, roster.rules).country
    clubs = _add_clubs(roster, {team: entries[members[team][0]] for team in sorted(members)})
    totals = summed(rows, [person.counted for person in found])
    _add_players(config, roster, entries, found, totals, _histories(found, entries, rows, clubs))
    _plan_minutes(roster, claims(totals), match_minutes(config, roster.rules))
    roster.rates = {name: totals[name].sum() / totals["minutes"].sum() for name in COUNTED}
    _mend_pace(config, roster, totals, year)
    roster.edges = _edges(summed(rows, [members[team] for team in clubs]), list(clubs.values()))
    roster.note_size()
    if sheets[0].code_page and not request.code_page:
        names = [*(player.name for player in roster.players.values()), *clubs]
        note_doubtful(report.assumed, names)
    return roster


def _teams(entries: list[Entry], rows: Totals, request: Request, report: Report) -> list[str]:
    """Each row's team. Of `MAD;BAR`, the EuroLeague's way with a transfer, it is the last."""
    named = [entry.team.split(";")[-1].strip() for entry in entries]
    if any(named):  # DAL, Dal and DAL. are one team, spelt as most rows have it
        spellings = {plain(name): name for name, _rows in reversed(Counter(named).most_common())}
        return [spellings[plain(name)] for name in named]
    return _made_up_teams(entries, rows, request, report)


def _made_up_teams(
    entries: list[Entry], rows: Totals, request: Request, report: Report
) -> list[str]:
    tables = list(dict.fromkeys(entry.table for entry in entries))
    if len(tables) > 1:
        sheets = Counter(table.sheet.name for table in tables)
        report.assumed.append(_("There is no team column, so each table is one team."))
        names = {
            table: table.sheet.name + f" {place}" * (sheets[table.sheet.name] > 1)
            for place, table in enumerate(tables, start=1)
        }
        return [names[entry.table] for entry in entries]
    if len(entries) <= MOST_IN_ONE_TEAM:
        cause = _("There is no team column, so everyone plays for one team, {name}.")
        report.assumed.append(cause.format(name=request.name))
        return [request.name] * len(entries)
    report.assumed.append(_("There is no team column, so the players were dealt into even teams."))
    busiest = dict.fromkeys(
        name_in(entries[at]) for at in np.argsort(-rows["minutes"], stable=True)
    )
    count = -(-len(busiest) // DEALT_SQUAD)
    turns = [*range(1, count + 1), *range(count, 0, -1)]
    dealt = {name: turns[place % len(turns)] for place, name in enumerate(busiest)}
    return [f"{request.name} {dealt[name_in(entry)]}" for entry in entries]


def _likely_rules(rows: Totals, teams: list[list[int]]) -> str:
    games = np.array([max(rows["games"][team].max(), 1) for team in teams] or [1])
    sums = summed(rows, teams or [[0]])
    length = np.median(sums["minutes"] / games) / 5
    everyone_listed = np.median(sums["starts"] / games) > 4.8
    regulars = rows["games"] >= rows["games"].max() / 2
    longest = (rows["minutes"] / np.maximum(rows["games"], 1))[regulars].max()
    return (
        "nba" if length > LONG_MATCH or (longest > LONG_OUTING and not everyone_listed) else "fiba"
    )


def _add_clubs(roster: Roster, teams: dict[str, Entry]) -> dict[str, str]:
    """Gives their ids by their names."""
    for count, (name, entry) in enumerate(teams.items(), start=1):
        column = "team" if entry["team"] else "code"
        if len(name) > LONGEST_NAME:
            cause = _("The name is too long: the limit is {limit} characters.")
            raise BadInputError(entry.problem(column, cause.format(limit=LONGEST_NAME)))
        if count > MOST_CLUBS:
            cause = _("There are too many teams: the limit is {limit}.").format(limit=MOST_CLUBS)
            raise BadInputError(entry.problem(column, cause))
    codes = {name: entry["code"].split(";")[-1] or name for name, entry in teams.items()}
    return {name: roster.add_club(name, code=code.upper()).id for name, code in codes.items()}


def _histories(
    found: list[Person], entries: list[Entry], rows: Totals, clubs: dict[str, str]
) -> Iterator[list[str]]:
    """Each player's clubs, ending with his present one."""
    in_order = bool(entries[0].heading("rank")) or any(p.total is not None for p in found)
    for person in found:
        teams = [team for team in person.stints if team]
        if not in_order:  # only Basketball-Reference lists a player's teams as he joined them
            teams.sort(key=lambda team: rows["minutes"][person.stints[team]])
        yield [clubs[team] for team in teams]


def _add_players(
    config: Config,
    roster: Roster,
    entries: list[Entry],
    found: list[Person],
    totals: Totals,
    histories: Iterator[list[str]],
) -> None:
    own = [entries[person.counted[-1]] for person in found]
    ages = [_age(entry) for entry in own]
    scouted = _scouted(config, roster, own, totals, ages)
    for at, (person, entry, clubs) in enumerate(zip(found, own, histories, strict=True)):
        key, country = roster.new_id(str(person.name), roster.players), country_in(entry["country"])
        number = to_number(entry["number"])
        roster.measures[key] = {name: values[at] for name, values in scouted.measures.items()}
        roster.players[key] = Player(
            key,
            *person.name,
            number=NO_NUMBER if number is None else int(number),
            position=scouted.positions[at],
            height=scouted.heights[at],
            ratings=scouted.ratings[at],
            team=clubs[-1] if clubs else "",
            nationality=country,
            age=ages[at] or 0,
            potential=0,
            previous_teams=tuple(clubs[:-1]),
            contract_years=0,
        )
    _note_players(roster)


def _age(entry: Entry) -> int | None:
    age = to_number(entry["age"])
    if age and int(age) not in AGES:
        cause = _("{text} is no player's age.").format(text=entry["age"][:40])
        raise BadInputError(entry.problem("age", cause))
    return int(age) if age else None


def _scouted(
    config: Config, roster: Roster, own: list[Entry], totals: Totals, ages: list[int | None]
) -> Scouted:
    allowed = [to_positions(entry["position"]) for entry in own]
    heights = [to_height(entry["height"]) for entry in own]
    for cause, count in (
        (_("Players whose position follows from their play: {count}."), allowed.count(POSITIONS)),
        (_("Players whose height follows from position and play: {count}."), heights.count(None)),
    ):
        if count:
            roster.report.assumed.append(cause.format(count=count))
    level = standard(config, roster.rules).level
    return scout(config, totals, level, [age or USUAL_AGE for age in ages], allowed, heights)


def _note_players(roster: Roster) -> None:
    players, assumed = roster.players.values(), roster.report.assumed
    names = Counter(player.name for player in players)
    for cause, cases in (
        (
            _("Players of several teams are rated on all their games ({count}): {list}."),
            [player.name for player in players if player.previous_teams],
        ),
        (
            _("Players without a team are free agents ({count}): {list}."),
            [player.name for player in players if not player.team],
        ),
        (
            _("Names that belong to more than one player ({count}): {list}."),
            [name for name, count in names.items() if count > 1],
        ),
        (
            _("Names that had lost letters in the file are kept as they are ({count}): {list}."),
            [name for name in names if "?" in name or "\ufffd" in name],
        ),
    ):
        note(assumed, cause, cases)


def _plan_minutes(roster: Roster, claimed: Column, length: float) -> None:
    claim, released = dict(zip(roster.players, claimed.tolist(), strict=True)), []
    for club in roster.clubs:
        squad = sorted(roster.squad(club), key=lambda player: -claim[player.id])
        kept, spare = squad[:LARGEST_SQUAD], squad[LARGEST_SQUAD:]
        planned = rotation(np.array([claim[p.id] for p in kept]), length) if kept else []
        for player, minutes in zip(kept, planned, strict=True):
            roster.players[player.id] = replace(player, minutes=minutes)
        released += spare
    roster.release(released)


def _mend_pace(config: Config, roster: Roster, totals: Totals, year: int) -> None:
    """A list of top scorers is no league: five of them could not all shoot so often at once."""
    season, usual = usual_rates(config, roster.rules, year)
    whole = 5 * match_minutes(config, roster.rules) * totals["games"].max() * len(roster.clubs)
    own, normal = possessions(roster.rates), possessions(usual)
    if totals["minutes"].sum() < COVERED * whole and own > HURRIED * normal:
        roster.rates |= {name: roster.rates[name] * normal / own for name in WITH_THE_BALL}
        cause = _("The table has only a few of each team's players: the pace is that of {season}.")
        roster.report.assumed.append(cause.format(season=season))


def _edges(teams: Totals, clubs: list[str]) -> dict[str, float]:
    if len(clubs) < 2:
        return {}
    covered = teams["minutes"] > COVERED * np.median(teams["minutes"])
    found = edges({name: column[covered] for name, column in teams.items()})
    return dict(zip(np.array(clubs)[covered].tolist(), found.tolist(), strict=True))

"""A Basketball GM league file, as clubs and players."""

import re
from dataclasses import replace
from math import log2
from pathlib import Path

from game.mods.config import Config
from game.mods.language import _
from game.world.dice import rating
from game.world.overall import overall
from game.world.rosters.gm_file import Part, latest, read_json
from game.world.rosters.gm_players import Converter
from game.world.rosters.places import country_in
from game.world.rosters.report import Report, note
from game.world.rosters.roster import (
    LARGEST_SQUAD,
    LONG_MATCH,
    MOST_CLUBS,
    NamePool,
    Request,
    Roster,
    standard,
    usual_rates,
)

FREE_AGENT, RETIRED, PROSPECTS = -1, -3, (-2, -4, -5)
MOST_PLAYERS = 10_000  # who have not retired
WOMEN_SHORTER = 15  # centimetres
CAP_TO_BUDGET = 1250  # the salary cap is in thousands, and a budget pays for more than wages
USUAL_PACE = 100
# Which of our figures each of its settings scales.
FACTORS = {
    "stealFactor": ("stl",), "blockFactor": ("blk",), "turnoverFactor": ("tov",),
    "orbFactor": ("orb",), "assistFactor": ("ast",), "foulRateFactor": ("pf",),
}  # fmt: skip
# What it calls them when a file does not.
CONFERENCES = ("Eastern Conference", "Western Conference")
DIVISIONS = ("Atlantic", "Central", "Southeast", "Southwest", "Northwest", "Pacific")


def read_gm_league(config: Config, path: Path, request: Request) -> Roster:
    top, roster = read_json(path), Roster(request, Report())
    if not isinstance(top.value, dict) or not (top["teams"] or top["players"]):
        raise top.refusal(_("This is not a Basketball GM league: it has no teams and no players."))
    settings = _settings(top["gameAttributes"])
    length = (settings["quarterLength"].number or 12) * (settings["numPeriods"].number or 4)
    roster.choose_rules(config, "nba" if length > LONG_MATCH else "fiba")
    season = _season(top, settings)
    clubs = _add_clubs(roster, top, settings)
    _add_players(roster, top, clubs, Converter(config, season, top["version"].number or 0))
    _trim_squads(roster)
    roster.names = _name_pools(config, settings["playerBioInfo"])
    roster.country = _home_country(config, roster)
    roster.shorter = WOMEN_SHORTER * (settings["gender"].text == "female")
    roster.budget = int(min(max(CAP_TO_BUDGET * (settings["salaryCap"].number or 0), 0), 10**10))
    roster.rates = _rates(config, roster, settings, season)
    roster.note_size()
    return roster


def _settings(part: Part) -> Part:
    """From an object or from a list of `key` and `value`; of a setting with a history, the last."""
    if isinstance(part.value, list):
        part = replace(part, value={entry["key"].text: entry["value"].value for entry in part})
    values = dict(part.value) if isinstance(part.value, dict) else {}
    for key, value in values.items():
        if value and isinstance(value, list) and isinstance(last := value[-1], dict):
            values[key] = last.get("value", value)
    return replace(part, value=values)


def _season(top: Part, settings: Part) -> int:
    """A file of players alone may tell it only in their ratings. 0 if nothing does."""
    stated = settings["season"], top["startingSeason"], settings["startingSeason"]
    if season := next((part.number for part in stated if part.number), None):
        return int(season)
    playing = (part for part in top["players"] if (part["tid"].number or 0) >= 0)
    return int(max((latest(part["ratings"])["season"].number or 0 for part in playing), default=0))


def _add_clubs(roster: Roster, top: Part, settings: Part) -> dict[float, str]:
    """Gives their ids by `tid`."""
    teams, clubs, disabled = list(top["teams"]), {}, []
    if not teams:
        numbers = sorted({tid for p in top["players"] if (tid := p["tid"].number) is not None})
        teams = [replace(top, value={"tid": tid}) for tid in numbers if tid >= 0]
        if teams:
            roster.report.assumed.append(_("The file names no teams, so they are numbered."))
    if len(teams) > MOST_CLUBS:
        cause = _("There are too many teams: the limit is {limit}.").format(limit=MOST_CLUBS)
        raise top["teams"].refusal(cause)
    for index, team in enumerate(teams):
        tid = index if (given := team["tid"].needed_number()) is None else given
        city, nickname, code = team["region"].label, team["name"].label, team["abbrev"].label
        if team["disabled"]:
            disabled.append(f"{city} {nickname}".strip())
            continue
        if tid in clubs:
            raise team["tid"].refusal(_("An earlier team has the same number."))
        if not city:
            city, nickname = nickname or code or f"{roster.request.name} {index + 1}", ""
        club = roster.add_club(city, nickname, code)
        first, second = _colours(team["colors"])
        fans = rating(9 + 1.2 * log2(max(team["pop"].number or 2, 0.01)))
        roster.clubs[club.id] = replace(
            club, primary_colour=first, secondary_colour=second, fan_base=fans
        )
        clubs[tid] = club.id
        conference = _group(settings["confs"], "cid", team, CONFERENCES)
        division = _group(settings["divs"], "did", team, DIVISIONS) or conference
        if conference:
            roster.conferences.setdefault(conference, {}).setdefault(division, []).append(club.id)
    note(roster.report.skipped, _("Disabled teams ({count}): {list}."), disabled)
    return clubs


def _group(groups: Part, key: str, team: Part, usual: tuple[str, ...]) -> str:
    names: dict[float | None, str] = dict(enumerate(usual))
    if groups:
        names = {group[key].number: group["name"].label for group in groups}
    return names.get(team[key].number, "")


def _colours(part: Part) -> tuple[str, str]:
    texts = [colour.text.lower() for colour in part] if isinstance(part.value, list) else []
    texts = [re.sub(r"^#(\w)(\w)(\w)$", r"#\1\1\2\2\3\3", text) for text in texts]
    valid = dict.fromkeys(text for text in texts if re.fullmatch("#[0-9a-f]{6}", text))
    first, second = [*valid, "", ""][:2]
    return first, second


def _add_players(roster: Roster, top: Part, clubs: dict[float, str], converter: Converter) -> None:
    report, parts = roster.report, list(top["players"])
    retired = [part for part in parts if part["tid"].needed_number() == RETIRED]
    if len(parts) - len(retired) > MOST_PLAYERS:
        cause = _("There are too many players: the limit is {limit:,}.").format(limit=MOST_PLAYERS)
        raise top["players"].refusal(cause)
    unrated, prospects, strays, hurt = [], [], [], []
    for part in parts:
        if (tid := part["tid"].number) == RETIRED:
            continue
        if not (player := converter.player(part)):
            unrated.append(_called(part))
            continue
        key = roster.new_id(player.name or part.path, roster.players)
        team = "" if tid is None else clubs.get(tid, "")
        roster.players[key] = replace(player, id=key, team=team)
        if tid in PROSPECTS:
            prospects.append(_called(part))
        elif not team and tid != FREE_AGENT:
            strays.append(_called(part))
        if isinstance(part["injury"].value, dict) and part["injury"]["gamesRemaining"].number:
            hurt.append(_called(part))
    if unrated and not roster.players:
        raise top["players"].refusal(_("None of the players has basketball ratings."))
    if converter.rescaled:
        cause = _("Players whose ratings were brought in from the old, wider scale: {count}.")
        report.assumed.append(cause.format(count=converter.rescaled))
    for notes, cause, cases in (
        (report.assumed, _("Missing ratings are average ({count}): {list}."), converter.incomplete),
        (report.assumed, _("Draft prospects are free agents ({count}): {list}."), prospects),
        (report.assumed, _("Players without a team are free agents ({count}): {list}."), strays),
        (report.skipped, _("Retired players ({count}): {list}."), list(map(_called, retired))),
        (report.skipped, _("Players without ratings ({count}): {list}."), unrated),
        (report.skipped, _("Injuries, as everyone starts fit ({count}): {list}."), hurt),
    ):
        note(notes, cause, cases)


def _called(part: Part) -> str:
    name = f"{part['firstName'].text} {part['lastName'].text}".strip()
    return name or part["name"].text or part.path


def _trim_squads(roster: Roster) -> None:
    squads = (sorted(roster.squad(club), key=overall, reverse=True) for club in roster.clubs)
    roster.release([player for squad in squads for player in squad[LARGEST_SQUAD:]])


def _name_pools(config: Config, info: Part) -> dict[str, NamePool]:
    def keys(part: Part) -> list[str]:
        return list(part.value) if isinstance(part.value, dict) else []

    def names(part: Part) -> list[str]:
        return [name for key in keys(part) if (name := replace(part, value=key).label)]

    pools = {}
    for name in keys(info["frequencies"]):
        country, share = country_in(name), info["frequencies"][name].number or 0
        own, fallback = info["countries"][name], info["default"]
        first, last = (names(own[part]) or names(fallback[part]) for part in ("first", "last"))
        if country in config.countries and share > 0:
            pools[country] = NamePool(min(share, 1e9), first, last)
    return pools


def _home_country(config: Config, roster: Roster) -> str:
    """The one that most of the league comes from."""
    countries = [
        p.nationality for p in roster.players.values() if p.nationality in config.countries
    ]
    if countries:
        return max(dict.fromkeys(countries), key=countries.count)
    usual = standard(config, roster.rules).country
    return max(roster.names, key=lambda country: roster.names[country].share, default=usual)


def _rates(config: Config, roster: Roster, settings: Part, season: int) -> dict[str, float]:
    """Its settings are factors on today's NBA. Without them, the nearest real season serves."""
    pace = settings["pace"].number
    label, rates = (
        usual_rates(config, "nba") if pace else usual_rates(config, roster.rules, season or 9999)
    )
    cause = _("The file has no statistics: the league plays like {season}, with its own settings.")
    roster.report.assumed.append(cause.format(season=label))

    def factor(setting: str) -> float:
        given = settings[setting].number
        return 1 if given is None else min(max(given, 0), 1.8)

    for setting, names in FACTORS.items():
        rates |= {name: rates[name] * max(factor(setting), 0.3) for name in names}
    has_line = settings["threePointers"].value is not False
    more = has_line * factor("threePointTendencyFactor") - 1
    two_pct = (rates["fgm"] - rates["fg3m"]) / (rates["fga"] - rates["fg3a"])
    rates["fgm"] += more * (rates["fg3m"] - two_pct * rates["fg3a"])
    rates |= {name: rates[name] * (1 + more) for name in ("fg3a", "fg3m")}
    tempo = min(max((pace or USUAL_PACE) / USUAL_PACE, 0.6), 1.4)
    return {name: rate * tempo for name, rate in rates.items()}

"""The numbers in a season table's rows, checked, completed and turned into season totals."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.mods.language import _
from game.mods.problems import BadInputError, Problem
from game.world.rosters.cells import has_seconds, to_minutes
from game.world.rosters.listing import Entry
from game.world.rosters.report import Report, note
from game.world.tables import THOUSANDS, to_number

Column = NDArray[np.float64]
Totals = dict[str, Column]
Amount = TypeVar("Amount", float, Column)

SHOTS = ("fg", "fg2", "fg3", "ft")
COUNTED = (
    "fgm", "fga", "fg3m", "fg3a", "ftm", "fta", "orb", "drb", "ast", "stl", "blk", "tov", "pf",
)  # fmt: skip
TRIP = 0.44  # the share of free throws that end a possession
MOST_PROBLEMS = 10
MOST_GAMES = 200
LONGEST_MATCH = 70  # minutes
MOST_A_MINUTE = 3  # of anything, beyond what a hot few seconds can bring
HOT_SPELL = 10
ROUNDING = 0.11  # what figures given to one decimal can be off by
STARS_MINUTES = 20  # a match: if hardly anyone has fewer, the table is of the best alone
NO_THREES = 0.01  # of baskets: points beyond two each that are only rounding
GUESSED_GAMES, GUESSED_MINUTES = 40, 34  # a season, and a match of the busiest player

_SUMMED = (*COUNTED, "fg2m", "fg2a", "reb", "pts", "plus_minus")
_NUMBERS = (*_SUMMED, "games", "starts", "minutes", *(f"{shot}_pct" for shot in SHOTS))
_NOTHING = re.compile(r"[-\u2013\u2014]*|n/?a|nan|null|none|#n/a|#div/0!", re.IGNORECASE)
_ABSENT = re.compile(r"did not|dnp|inactive|not with", re.IGNORECASE)
_MADE_OF_TAKEN = re.compile(r"(\d[\d.,]*)\s*[-/\u2013]\s*(\d[\d.,]*)")
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+.*|\d+\W+[^\W\d]{3,4}\.?|[^\W\d]{3,4}\W+\d+")


def season_totals(entries: list[Entry], usual: Mapping[str, float], report: Report) -> Totals:
    """`usual` has each figure's rate a minute in some real league, for columns that are missing."""
    problems: list[Problem] = []
    given = {name: np.array(list(_column(entries, name, problems))) for name in _NUMBERS}
    _refuse(problems)
    _derive(given)
    if np.isnan(given["fga"]).all() or np.isnan(given["fgm"]).all():
        cause = _("The table needs shots made and attempted: columns FG and FGA, or 2P and 2PA.")
        table = entries[0].table
        raise BadInputError(table.sheet.problem(table.header, "", cause))
    _refuse(list(_impossible_shots(entries, given)))
    _note_holes(entries, given, report)
    in_all = _time_played(given, usual, report)
    _refuse(list(_impossible_time(entries, given)))
    scale = _scale(entries[0], given, _readings(given, usual, in_all), usual, report)
    _sharpen(given)
    totals = given | {name: given[name] * scale for name in _SUMMED}
    _refuse(list(_impossible_counts(entries, totals)))
    _check_points(entries, given, report)
    _fill_gaps(totals, usual, report)
    return {name: totals[name] for name in (*COUNTED, "games", "starts", "minutes", "plus_minus")}


def possessions(t: Mapping[str, Amount]) -> Amount:
    return t["fga"] + TRIP * t["fta"] + t["tov"] - t["orb"]


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise BadInputError(*sorted(problems, key=lambda problem: problem.line)[:MOST_PROBLEMS])


def _column(entries: list[Entry], name: str, problems: list[Problem]) -> Iterator[float]:
    """NaN where the table says nothing."""
    texts = [_text(entry, name) for entry in entries]
    with_hours = name == "minutes" and any(map(has_seconds, texts))
    # 2,416 among whole numbers is no fraction.
    plain = [text for text in texts if not THOUSANDS.fullmatch(text)]
    whole = any(plain) and not any(re.search("[.,]", text) for text in plain) and "pct" not in name
    for entry, text in zip(entries, texts, strict=True):
        value = to_number(text, whole)
        if value is None and name == "minutes":
            value = to_minutes(text, with_hours)
        if value is None:
            if cause := _fault(entry, name, text):
                problems.append(entry.problem(name, cause.format(text=text[:40])))
        elif value < 0 and name != "plus_minus":
            problems.append(entry.problem(name, _("{text} is below zero.").format(text=text)))
        yield np.nan if value is None else float(np.clip(value, -1e9, 1e9))


def _text(entry: Entry, name: str) -> str:
    """Shots may be written 45/80 or 4.5-8.0, made and attempted in one cell."""
    text, shot = entry[name].lstrip("'"), name[:-1]
    if shot in SHOTS and (both := _MADE_OF_TAKEN.fullmatch(entry[f"{shot}m"].lstrip("'"))):
        return both[1] if name.endswith("m") else text or both[2]
    return text


def _fault(entry: Entry, name: str, text: str) -> str:
    """Why a cell without a number is wrong, if it is."""
    columns, width = entry.table.columns, len(entry.row.cells)
    if name not in columns or name.endswith("pct") or any(map(_ABSENT.match, entry.row.cells)):
        return ""
    if columns[name] >= width and entry["games"]:
        cut = [columns[n] for n in _SUMMED if columns.get(n, -1) >= width]
        return _("The row ends too soon.") if columns[name] == min(cut, default=0) else ""
    if _NOTHING.fullmatch(text):
        return ""
    if _DATE.fullmatch(text):
        return _(
            "A spreadsheet has turned this number into a date, '{text}'. "
            "Import the file as it was before the spreadsheet opened it."
        )
    return _("'{text}' is not a number.")


def _complete(given: Totals, name: str, derived: Column) -> None:
    given[name] = np.where(np.isnan(given[name]), np.maximum(derived, 0), given[name])


def _derive(given: Totals) -> None:
    """What follows from other columns."""
    for shot in SHOTS:
        shares = given[f"{shot}_pct"]
        if (shares > 100).any():  # a spreadsheet with a decimal comma reads 0.456 as 456
            shares[shares > 1.5] /= 1000
        shares /= 100 if (shares > 1.5).any() else 1
        _complete(given, f"{shot}m", shares * given[f"{shot}a"])
    for part in "ma":
        _complete(given, f"fg{part}", given[f"fg2{part}"] + np.nan_to_num(given[f"fg3{part}"]))
        _complete(given, f"fg3{part}", given[f"fg{part}"] - given[f"fg2{part}"])
    _complete(given, "fgm", (given["pts"] - given["ftm"] - given["fg3m"]) / 2)
    if np.isnan(given["fg3m"]).all():
        _threes_from_points(given)
    _complete(given, "orb", given["reb"] - given["drb"])
    _complete(given, "drb", given["reb"] - given["orb"])


def _threes_from_points(given: Totals) -> None:
    """A table from before the three-point line has no column for it, and no points to spare."""
    spare = given["pts"] - 2 * given["fgm"] - given["ftm"]
    if np.isfinite(spare).any() and np.nansum(spare) < NO_THREES * np.nansum(given["fgm"]):
        spare = np.zeros(len(spare))
        _complete(given, "fg3a", spare)
    _complete(given, "fg3m", np.minimum(spare, given["fgm"]))


def _sharpen(given: Totals) -> None:
    """0.1 of 0.3 says less than the percentage beside it."""
    for shot in ("fg", "fg3", "ft"):
        made, exact = given[f"{shot}m"], given[f"{shot}_pct"] * given[f"{shot}a"]
        if (np.nan_to_num(made) % 1).any():
            given[f"{shot}m"] = np.where(abs(exact - made) < ROUNDING, exact, made)


def _impossible_shots(entries: list[Entry], given: Totals) -> Iterator[Problem]:
    pairs = [(f"{shot}m", f"{shot}a") for shot in SHOTS] + [("fg3a", "fga"), ("fg3m", "fgm")]
    for part, whole in pairs:
        for at in np.flatnonzero(given[part] > given[whole] + ROUNDING):
            entry = entries[at]
            if entry.heading(part) and entry.heading(whole):
                cause = _("{text} is more than the {other} in column {name}.")
                cause = cause.format(
                    text=entry[part], other=entry[whole], name=entry.heading(whole)
                )
                yield entry.problem(part, cause)


def _activity(figures: Mapping[str, Column]) -> Column:
    """Shots and rebounds: together they come at much the same rate for every kind of player."""
    rebounds = np.where(np.isnan(figures["reb"]), figures["orb"] + figures["drb"], figures["reb"])
    return np.nan_to_num(
        figures["fga"] + np.where(np.isnan(rebounds), figures["fga"] / 2, rebounds)
    )


def _time_played(given: Totals, usual: Mapping[str, float], report: Report) -> bool:
    """Leaves games and the season's minutes for every row. True if the table gave them so."""
    minutes, games = given["minutes"], given["games"]
    if np.isnan(minutes).all():
        report.assumed.append(_("The table has no minutes: they follow from shots and rebounds."))
    _complete(given, "minutes", _activity(given) / (usual["fga"] + usual["orb"] + usual["drb"]))
    minutes = given["minutes"]
    in_all = np.quantile(minutes, 0.75) > LONGEST_MATCH * 2 / 3
    if np.isnan(games).all():
        report.assumed.append(_("The table has no games played: everyone has played them all."))
    most = minutes.max() / GUESSED_MINUTES if in_all else GUESSED_GAMES
    usual_games = np.nanmedian(games) if np.isfinite(games).any() and not in_all else np.ceil(most)
    _complete(given, "games", np.where(minutes > 0, usual_games, 0))
    if not in_all:
        given["minutes"] = minutes * given["games"]
    return bool(in_all)


def _impossible_time(entries: list[Entry], given: Totals) -> Iterator[Problem]:
    games = given["games"]
    for name, wrong in (
        ("games", games > MOST_GAMES),
        ("minutes", given["minutes"] > LONGEST_MATCH * games),
    ):
        yield from _too_many(entries, name, wrong)


def _impossible_counts(entries: list[Entry], totals: Totals) -> Iterator[Problem]:
    most = MOST_A_MINUTE * totals["minutes"] + HOT_SPELL * np.maximum(totals["games"] / 10, 1)
    for name in _SUMMED:
        if entries[0].heading(name):
            yield from _too_many(
                entries, name, abs(totals[name]) > most * (1 + (name not in COUNTED))
            )


def _too_many(entries: list[Entry], name: str, wrong: NDArray[np.bool_]) -> Iterator[Problem]:
    for at in np.flatnonzero(wrong):
        cause = _("{text} is too many for the games and minutes in this row.")
        if name == "games":
            cause = _("{text} is too many games for one season.")
        yield entries[at].problem(name, cause.format(text=entries[at][name][:40]))


def _readings(given: Totals, usual: Mapping[str, float], in_all: bool) -> Totals:
    """What the figures may be, and what would then turn each row's into totals."""
    minutes = given["minutes"]
    readings = {
        _("The figures are season totals."): np.ones(len(minutes)),
        _("The figures are per game."): given["games"],
    }
    # The best players' figures per game would pass for ordinary ones per 36 minutes.
    if in_all or np.quantile(minutes / np.maximum(given["games"], 1), 0.1) < STARS_MINUTES:
        readings[_("The figures are per 36 minutes.")] = minutes / 36
    # Before turnovers were counted, 36 minutes could hold as much as 100 possessions do now.
    if in_all and np.isfinite(given["tov"]).any():
        played = 5 * minutes * possessions(usual)
        readings[_("The figures are per 100 possessions, at the usual pace.")] = played / 100
    return readings


def _scale(
    entry: Entry, given: Totals, readings: Totals, usual: Mapping[str, float], report: Report
) -> Column:
    """That of the reading under which the rates are lifelike."""
    minutes, activity = given["minutes"], _activity(given)
    played = (minutes > 0) & (activity > 0)
    if not played.any():
        raise BadInputError(Problem(_("Nobody in the table has played."), entry.table.sheet.file))
    expected = minutes[played] * (usual["fga"] + usual["orb"] + usual["drb"])

    def strangeness(reading: str) -> float:
        ratios = (activity * readings[reading])[played] / expected
        return float(np.average(abs(np.log(ratios)), weights=np.sqrt(expected)))

    reading = min(readings, key=strangeness)
    if strangeness(reading) > 1:
        cause = _("The figures fit the minutes neither as totals nor per game.")
        raise BadInputError(entry.problem("minutes", cause))
    report.read.append(reading)
    return readings[reading]


def _check_points(entries: list[Entry], given: Totals, report: Report) -> None:
    scored = 2 * given["fgm"] + given["fg3m"] + given["ftm"]
    odd = abs(scored - given["pts"]) > 5 * ROUNDING + 0.02 * scored
    cause = _("Where points and shots disagree, the shots count. Lines ({count}): {list}.")
    note(report.assumed, cause, (entries[at].row.line for at in np.flatnonzero(odd)))


def _note_holes(entries: list[Entry], given: Totals, report: Report) -> None:
    empty = np.isnan([given[name] for name in (*COUNTED, "games", "minutes")])
    holes = empty[~empty.all(axis=1)].any(axis=0) & (_activity(given) > 0)
    cause = _("Empty cells were filled with likely figures. Lines ({count}): {list}.")
    note(report.assumed, cause, (entries[at].row.line for at in np.flatnonzero(holes)))


def _fill_gaps(totals: Totals, usual: Mapping[str, float], report: Report) -> None:
    minutes = totals["minutes"]
    absent = [name for name in COUNTED if np.isnan(totals[name]).all()]
    cause = _("Figures that the table lacks are an average player's ({count}): {list}.")
    note(report.assumed, cause, (name.upper() for name in absent))
    rates = dict(usual)
    for name in set(COUNTED) - set(absent):
        known = ~np.isnan(totals[name])
        rates[name] = totals[name][known].sum() / max(minutes[known].sum(), 1)
    for name in ("orb", "drb"):
        _complete(totals, name, totals["reb"] * usual[name] / (usual["orb"] + usual["drb"]))
    for shot in ("fg", "fg3", "ft"):
        made, taken = f"{shot}m", f"{shot}a"
        basis = rates if made not in absent and taken not in absent else usual
        accuracy = max(basis[made] / max(basis[taken], 1e-9), 0.01)
        _complete(totals, taken, totals[made] / accuracy)
        _complete(totals, made, totals[taken] * accuracy)
    for name in COUNTED:
        _complete(totals, name, minutes * rates[name])
    for part, whole in (("fg3a", "fga"), ("fg3m", "fg3a"), ("fgm", "fga"), ("ftm", "fta")):
        totals[part] = np.minimum(totals[part], totals[whole])

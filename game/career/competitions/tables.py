"""Stages that end in a table: a round robin, or groups."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from string import ascii_uppercase

from game.career.career import Career
from game.career.competitions import charters, pairings
from game.career.competitions.diary import Diary, spans
from game.career.competitions.records import Edition, Phase, Row
from game.career.competitions.shapes import Shape
from game.career.competitions.standings import Tally
from game.career.records import Game

TIGHT = 2.5  # days a round
MOST_DAYS_RUNNING = 10  # a longer stage leaves every third day free


def begin(career: Career, edition: Edition, shape: Shape, phase: Phase, diary: Diary) -> Phase:
    """Draws the groups and puts every game on the calendar."""
    dice, days = career.dice("draw", edition.id, shape.id), diary.between(*phase.dates)
    count = shape.groups
    pots = (phase.teams[start : start + count] for start in range(0, shape.teams, count))
    dealt = pairings.snake([team for pot in pots for team in dice.shuffled(pot)], count)
    groups = {_letter(n) if count > 1 else "": tuple(teams) for n, teams in enumerate(dealt)}
    room = max(2 * len(days) // 3, min(len(days), MOST_DAYS_RUNNING))
    games = room if shape.match_days > room else shape.games
    divisions = edition.divisions if count == 1 else {}
    rounds: dict[int, list[tuple[str, pairings.Pair]]] = {}
    for name, teams in groups.items():
        own = pairings.rounds(dice.shuffled(teams), shape.stage.meetings, games, divisions)
        for number, pairs in enumerate(own):
            rounds.setdefault(number, []).extend((name, pair) for pair in pairs)
    last = _book(career, edition, shape, list(rounds.values()), days, diary)
    return replace(phase, groups=groups, dates=(phase.dates[0], last))


def _book(
    career: Career,
    edition: Edition,
    shape: Shape,
    rounds: list[list[tuple[str, pairings.Pair]]],
    days: Sequence[int],
    diary: Diary,
) -> date:
    """Returns the day of the last game."""
    tight = len(days) < TIGHT * len(rounds) and len(rounds) > MOST_DAYS_RUNNING
    last, neutral = career.today, shape.stage.neutral
    for number, (games, span) in enumerate(zip(rounds, spans(days, len(rounds)), strict=True), 1):
        for index, (group, teams) in enumerate(games, 1):
            if day := diary.book(teams, span, len(games), tight=tight):
                key = f"{edition.season}.{edition.id}.{shape.id}.{number}.{index}"
                career.games.put(
                    Game(key, day, edition.id, shape.id, *teams, number, group, neutral)
                )
                last = max(last, day)
    return last


def _letter(number: int) -> str:
    lap, letter = divmod(number, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(lap + 1) if lap else "")


def games_in(career: Career, edition: Edition, phase: Phase) -> list[Game]:
    return [g for g in career.games.where("competition", edition.id) if g.stage == phase.stage]


def is_over(career: Career, edition: Edition, phase: Phase) -> bool:
    return career.today >= phase.dates[1] and all(g.score for g in games_in(career, edition, phase))


def standing(
    career: Career, edition: Edition, phase: Phase
) -> tuple[dict[str, tuple[Row, ...]], list[str]]:
    """The table of each group or conference as it is today, and all the teams in one order."""
    divisions = edition.divisions if len(phase.groups) == 1 else {}
    following = next(iter(shapes_after(career, edition, phase)), None)
    places = following.teams // following.conferences if following else 0
    rules = charters.table_rules(career, edition.id)
    tally = Tally(phase.teams, games_in(career, edition, phase), rules, divisions, places)
    if len(phase.groups) > 1:
        tables = {
            name: tally.table(sorted(teams, key=phase.teams.index))
            for name, teams in phase.groups.items()
        }
        return tables, _across_groups(list(tables.values()))
    members = pairings.by_conference(phase.teams, divisions)
    tables = {name: tally.table(members[name]) for name in sorted(members)}
    if not divisions:
        return tables, [row.team for row in tables[""]]
    # A tie across conferences may be parted in another way than within one, whose table holds.
    queues = {name: iter(rows) for name, rows in tables.items()}
    return tables, [next(queues[divisions[team][0]]).team for team in tally.order(phase.teams)]


def _across_groups(tables: list[tuple[Row, ...]]) -> list[str]:
    """The winners, then the seconds... Groups may differ in size, so it goes by the game."""

    def merit(row: Row) -> tuple[float, ...]:
        return row.share, row.difference / max(row.played, 1), row.scored / max(row.played, 1)

    tiers = ([row for row in tier if row] for tier in zip_longest(*tables))
    return [row.team for tier in tiers for row in sorted(tier, key=merit, reverse=True)]


def shapes_after(career: Career, edition: Edition, phase: Phase) -> list[Shape]:
    shapes = charters.shapes_of(career, edition)
    return shapes[[shape.id for shape in shapes].index(phase.stage) + 1 :]

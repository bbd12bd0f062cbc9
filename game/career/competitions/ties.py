"""Stages of ties: a knock-out, series, or a play-in."""

from collections.abc import Sequence
from dataclasses import replace

from game.career.career import Career
from game.career.competitions.diary import Diary, spans
from game.career.competitions.records import Edition, Phase, Tie
from game.career.competitions.shapes import Shape, Slots, first_slots, meetings
from game.career.records import Game


def begin(career: Career, edition: Edition, shape: Shape, phase: Phase, diary: Diary) -> Phase:
    phase = replace(phase, slots=tuple(first_slots(shape, phase.teams, edition.divisions)))
    return draw(career, edition, shape, phase, diary)


def draw(career: Career, edition: Edition, shape: Shape, phase: Phase, diary: Diary) -> Phase:
    """Makes the next round's ties, and puts the games that they must have on the calendar."""
    number, slots = len(phase.rounds), list(phase.slots)
    pairs = meetings(shape, number, phase.teams, edition.divisions)
    by_lot = shape.stage.open_draw and shape.stage.kind != "play_in"
    if by_lot:
        before, after = shape.fields[number : number + 2]
        drum = slice(2 * after - before, before)
        slots[drum] = career.dice("draw", edition.id, shape.id, number).shuffled(slots[drum])
    elif not number and edition.phases and len(edition.phases[-1].groups) > 1:
        _keep_apart(slots, pairs, edition.phases[-1])
    ties = []
    for index, (upper, lower) in enumerate(pairs, 1):
        teams = slots[upper], slots[lower]
        if not by_lot and phase.teams.index(teams[0]) > phase.teams.index(teams[1]):
            teams = teams[1], teams[0]
        ties.append(Tie(f"{number + 1}.{index}", teams, (upper, lower)))
    phase = replace(phase, slots=tuple(slots), rounds=(*phase.rounds, tuple(ties)))
    for tie in ties:
        _extend(career, edition, shape, phase, tie, [], diary)
    return phase


def _keep_apart(slots: list[str], pairs: list[Slots], groups: Phase) -> None:
    """Two teams from one group don't meet again at once, if a swap of lower seeds avoids it."""
    group = {team: name for name, teams in groups.groups.items() for team in teams}

    def apart(upper: int, lower: int) -> bool:
        return group[slots[upper]] != group[slots[lower]]

    for upper, lower in pairs:
        swaps = [other for top, other in pairs if apart(upper, other) and apart(top, lower)]
        if swaps and not apart(upper, lower):
            _gap, other = min((abs(other - lower), other) for other in swaps)
            slots[lower], slots[other] = slots[other], slots[lower]


def games_by_tie(career: Career, edition: Edition, phase: Phase) -> dict[str, list[Game]]:
    found: dict[str, list[Game]] = {tie.id: [] for ties in phase.rounds for tie in ties}
    for game in career.games.where("competition", edition.id):
        if game.stage == phase.stage:
            found[game.group].append(game)
    return found


def score(shape: Shape, number: int, tie: Tie, games: Sequence[Game]) -> tuple[int, int] | None:
    """Games won in a series, and otherwise points."""
    first, played = tie.teams[0], [game for game in games if game.score]
    if not played:
        return None
    if shape.stage.kind == "series" and shape.lengths[number] > 1:
        wins = sum(game.winner == first for game in played)
        return wins, len(played) - wins
    scores = [game.score[:: 1 if game.home == first else -1] for game in played if game.score]
    return sum(points[0] for points in scores), sum(points[1] for points in scores)


def _games_to_come(shape: Shape, number: int, tie: Tie, games: Sequence[Game]) -> int:
    """The fewest that could decide it."""
    length, standing = shape.lengths[number], score(shape, number, tie, games)
    played = sum(game.score is not None for game in games)
    if shape.stage.kind == "series" and length > 1:
        return length // 2 + 1 - max(standing or (0,))
    level = standing is not None and standing[0] == standing[1]
    return max(length - played, int(level))


def winner(shape: Shape, number: int, tie: Tie, games: Sequence[Game]) -> str:
    """Empty until it is decided."""
    return "" if _games_to_come(shape, number, tie, games) else _leader(shape, number, tie, games)


def _leader(shape: Shape, number: int, tie: Tie, games: Sequence[Game]) -> str:
    first, second = score(shape, number, tie, games) or (0, 0)
    return tie.teams[second > first]


def _extend(
    career: Career,
    edition: Edition,
    shape: Shape,
    phase: Phase,
    tie: Tie,
    games: list[Game],
    diary: Diary,
) -> None:
    """Books the games that the tie is now sure to need, and adds them to `games`."""
    number, lengths = len(phase.rounds) - 1, shape.lengths
    needed = sum(game.score is not None for game in games)
    needed += _games_to_come(shape, number, tie, games)
    for index in range(len(games), needed):
        plan = spans(diary.between(*phase.dates), sum(lengths))
        span = plan[sum(lengths[:number]) + min(index, lengths[number] - 1)]
        home, away = tie.teams[:: 1 if _hosts(index, lengths[number]) else -1]
        after = games[-1].day if games else None
        if not (day := diary.book((home, away), span, len(phase.rounds[-1]), after)):
            return
        key = f"{edition.season}.{edition.id}.{shape.id}.{tie.id}.{index + 1}"
        where = edition.id, shape.id, home, away, number + 1, tie.id, shape.stage.neutral
        games.append(career.games.put(Game(key, day, *where, play_off=True)))


def _hosts(index: int, length: int) -> bool:
    """Whether the side with the advantage is at home: the second leg, 1-1-1, or 2-2-1-1-1."""
    if length == 2:
        return index > 0
    return index < 2 if length >= 5 and index < 4 else index % 2 == 0


def carry_on(
    career: Career, edition: Edition, shape: Shape, phase: Phase, diary: Diary
) -> Phase | None:
    """Books further games. Once the round has none left, returns the phase with it settled."""
    games, number = games_by_tie(career, edition, phase), len(phase.rounds) - 1
    for tie in phase.rounds[-1]:
        _extend(career, edition, shape, phase, tie, games[tie.id], diary)
    if not all(game.score for tie in phase.rounds[-1] for game in games[tie.id]):
        return None
    slots, settled = list(phase.slots), []
    for tie in phase.rounds[-1]:
        # If the season had no day left for a game, whoever is ahead goes through.
        through = _leader(shape, number, tie, games[tie.id])
        slots[tie.slots[0]], slots[tie.slots[1]] = tie.teams[
            :: 1 if through == tie.teams[0] else -1
        ]
        settled.append(replace(tie, score=score(shape, number, tie, games[tie.id]), winner=through))
    if shape.stage.kind != "play_in":
        before, after = shape.fields[number : number + 2]
        slots[after:before] = sorted(slots[after:before], key=phase.teams.index)
    return replace(phase, slots=tuple(slots), rounds=(*phase.rounds[:-1], tuple(settled)))

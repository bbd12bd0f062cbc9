"""Managers' scores, their world rank, and the record of their spells."""

from game.career.boards.records import Board, Reputation, Spell
from game.career.career import Career
from game.career.competitions.charters import definition
from game.career.records import Game
from game.world.people import Manager


def teams_of(manager: Manager) -> list[str]:
    return [team for team in (manager.team, manager.national_team) if team]


def credit(career: Career, team: str, points: int) -> None:
    if points and (manager := career.manager_of(team)):
        season, total = manager.season_score + points, manager.career_score + points
        career.managers.change(manager.id, season_score=season, career_score=total)


def _uncounted(career: Career, board: Board) -> list[Game]:
    return [game for game in career.games_of(board.id) if game.score and game.day > board.counted]


def count_games(career: Career, team: str) -> None:
    """Brings the manager's record and score up to date. How often it is done changes neither."""
    board, worth = career.table(Board)[team], career.config.boards.score.win
    if games := _uncounted(career, board):
        wins = [game.competition for game in games if game.winner == team]
        credit(
            career, team, sum(max(round(worth * definition(career, c).prestige), 1) for c in wins)
        )
        won, lost = board.won + len(wins), board.lost + len(games) - len(wins)
        career.table(Board).change(team, won=won, lost=lost, counted=max(g.day for g in games))


def spell(career: Career, manager: Manager, team: str) -> Spell:
    """The one that he is in."""
    board = career.table(Board)[team]
    wins = [game.winner == team for game in _uncounted(career, board)]
    won, lost = board.won + sum(wins), board.lost + len(wins) - sum(wins)
    return Spell(manager.id, manager.name, team, board.since, won, lost)


def spells(career: Career, manager_id: str) -> list[Spell]:
    """Those that have ended, oldest first, and then those that he is in."""
    manager = career.managers.get(manager_id)
    current = [spell(career, manager, team) for team in teams_of(manager)] if manager else []
    return [s for s in career.history(Spell, manager_id) if s.manager == manager_id] + current


def ranking_points(career: Career, manager: Manager) -> int:
    return career.table(Reputation)[manager.id].points + manager.season_score


def ranking(career: Career) -> list[Manager]:
    """By world rank, with those who have none yet last."""
    return sorted(career.managers.all(), key=lambda m: (not m.world_rank, m.world_rank))


def rank(career: Career) -> None:
    ranked = sorted(career.managers.all(), key=lambda manager: -ranking_points(career, manager))
    for place, manager in enumerate(ranked, 1):
        if manager.world_rank != place:
            career.managers.change(manager.id, world_rank=place)

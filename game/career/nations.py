"""National squads: who is called up, and for how long."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from game.career.career import Career
from game.career.club.squads import ON_COURT
from game.career.records import Chore, Decision, Outing
from game.career.strength import pool
from game.mods.language import N_, _
from game.mods.problems import BadInputError
from game.mods.schema.competitions import in_season
from game.world.overall import NATIONAL_SQUAD, national_squad, overall
from game.world.people import Player

DECISION = "call_ups"


@dataclass(frozen=True)
class CallUp:
    id: str  # the team's
    players: tuple[str, ...]
    until: date  # the end of the window that it is for


def limits(career: Career) -> tuple[int, int]:
    """The fewest and the most in a squad."""
    return career.config.boards.squads.fewest, NATIONAL_SQUAD


def eligible(career: Career, team: str) -> list[Player]:
    """Best first, with the injured."""
    return sorted(pool(career, team), key=overall, reverse=True)


def suggested(career: Career, team: str) -> list[Player]:
    """The computer's choice. The injured play only if there would not be five without them."""
    players = eligible(career, team)
    squad = national_squad(player for player in players if player.id not in career.injuries)
    hurt = [player for player in players if player.id in career.injuries]
    return [*squad, *hurt[: max(ON_COURT - len(squad), 0)]]


def called_up(career: Career, team: str) -> list[Player]:
    """The squad as named. For one who can't play comes the best at his position, or else any."""
    call = career.table(CallUp).get(team)
    if not call or call.until < career.today:
        return suggested(career, team)
    named = [career.players.get(key) for key in call.players]
    squad = [player for player in named if player and player.id not in career.injuries]
    if missing := [p and p.position for p in named if not p or p.id in career.injuries]:
        others = [p for p in eligible(career, team) if p.id not in call.players]
        others = [player for player in others if player.id not in career.injuries]
        for position in missing[: len(others)]:
            squad.append(next((p for p in others if p.position == position), others[0]))
            others.remove(squad[-1])
    return squad if len(squad) >= ON_COURT else suggested(career, team)


def call_up(career: Career, team: str, players: Iterable[str]) -> None:
    """Names the squad for this window, or else the next. It can be changed between games."""
    chosen, allowed = tuple(dict.fromkeys(players)), {p.id: p for p in pool(career, team)}
    fewest, most = limits(career)
    usual = {player.id for player in suggested(career, team)}
    if not career.clubs[team].national or any(key not in allowed for key in chosen):
        raise BadInputError(_("Only players of the team's own nationality can be called up."))
    for key in chosen:
        if key in career.injuries and key not in usual:
            raise BadInputError(_("{player} is injured.").format(player=allowed[key].name))
    if not min(fewest, len(usual)) <= len(chosen) <= most:
        cause = _("Call up from {fewest} to {most} players.")
        raise BadInputError(cause.format(fewest=min(fewest, len(usual)), most=most))
    career.table(CallUp).put(CallUp(team, chosen, _window_end(career, career.today)))
    _withdraw_decision(career, team)


def _window_end(career: Career, day: date) -> date:
    """That of the window that the day is in, or of the next."""
    windows = career.config.competitions.calendar.windows
    ends = (in_season(last, career.season + later) for _first, last in windows for later in (0, 1))
    return min(end for end in ends if end >= day)


def _withdraw_decision(career: Career, team: str) -> None:
    for decision in career.decisions.where("subject", team):
        if decision.kind == DECISION:
            career.decisions.drop(decision.id)


def after_matches(career: Career, outings: Sequence[Outing]) -> None:
    for outing in outings:
        if career.clubs[outing.game.home].national:
            for key in outing.minutes:
                caps = career.players[key].national_appearances
                career.players.change(key, national_appearances=caps + 1)


def end_of_day(career: Career) -> None:
    """Squads are named some days before a team's first game, and mended on the eve of each."""
    for ahead in range(1, career.config.boards.squads.notice_days + 1):
        day = career.today + timedelta(ahead)
        games = career.games.where("day", day)
        if not games or not career.clubs[games[0].home].national:  # a day has one kind of game
            continue
        for team in (team for game in games for team in game.teams):
            call = career.table(CallUp).get(team)
            if not call or call.until < day:
                _name_squad(career, team, day)
            elif ahead == 1:
                _withdraw_decision(career, team)
                _replace_injured(career, call)


def _name_squad(career: Career, team: str, first_game: date) -> None:
    squad = tuple(player.id for player in suggested(career, team))
    career.table(CallUp).put(CallUp(team, squad, _window_end(career, first_game)))
    if human := career.decides(team, Chore.CALL_UPS):
        career.decisions.put(
            Decision(f"{DECISION}:{team}", human.id, Chore.CALL_UPS, DECISION, team)
        )
    career.write_to(
        career.human_at(team),
        N_("Call-ups"),
        N_("{team} play on {day}. Your assistant has drawn up a squad, which you may change."),
        about=f"call_ups:{team}",
        days={"day": first_game},
        team=career.clubs[team].name,
    )


def _replace_injured(career: Career, call: CallUp) -> None:
    squad = called_up(career, call.id)
    newcomers = [player.name for player in squad if player.id not in call.players]
    if newcomers:
        career.table(CallUp).change(call.id, players=tuple(player.id for player in squad))
        career.write_to(
            career.human_at(call.id),
            N_("A change to the squad"),
            N_("Called up to {team} in place of those who can't play: {players}."),
            about=f"call_ups:{call.id}",
            team=career.clubs[call.id].name,
            players=", ".join(newcomers),
        )

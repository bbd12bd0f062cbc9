"""The moments at which the picture stops by itself."""

from dataclasses import dataclass

from game.engine.log import Detail, Kind
from game.match.analysis import current_run
from game.match.events import Script
from game.mods.language import _, nickname
from game.render.moment import period_name
from game.scenes.remembered import Settings


@dataclass(frozen=True)
class Stop:
    words: str
    huddle: tuple[int, ...] = ()  # the sides whose orders open; with none, play only pauses


def stop_at(script: Script, index: int, settings: Settings, humans: tuple[int, ...]) -> Stop | None:
    event, sheet = script.events[index], script.sheet
    team = sheet.teams[event.side or 0]
    if event.kind == Kind.TIMEOUT:
        huddle = tuple(side for side in humans if settings.open_at_breaks or side == event.side)
        mandatory = event.detail == Detail.MANDATORY
        words = _("Mandatory timeout") if mandatory else _("Timeout, {team}")
        return Stop(words.format(team=nickname(team)), huddle) if huddle else None
    if (
        event.kind == Kind.PERIOD_END
        and humans
        and settings.open_at_breaks
        and not event.ends_match
    ):
        half = 2 * event.period == sheet.rules.clock.periods
        words = _("Half-time") if half else _("End of {period}")
        return Stop(words.format(period=period_name(sheet.rules.clock, event.period)), humans)
    if event.player is None:
        return None
    names = {"player": sheet.players[event.player].name, "team": nickname(team)}
    if event.kind == Kind.INJURY and settings.pause_on_injury:
        return Stop(_("{player} ({team}) is injured").format(**names))
    if event.kind == Kind.OFF and event.detail == Detail.FOULED_OUT and settings.pause_on_foul_out:
        return Stop(_("{player} ({team}) has fouled out").format(**names))
    if event.made and settings.pause_on_run:
        run, before = current_run(script, index + 1), current_run(script, index)
        if run and not (before and before.side == run.side):
            words = _("{team} are on a run: {scored}–{conceded}")
            return Stop(words.format(scored=run.scored, conceded=run.conceded, **names))
    return None

"""Names that the world's leagues and clubs take from other tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.mods.language import _
from game.mods.problems import Fault, unknown

if TYPE_CHECKING:
    from game.mods.config import Config

FEWEST_CLUBS = 2


def faults(config: "Config") -> Iterator[Fault]:
    for key, league in config.world.leagues.items():
        path = ("world", "leagues", key)
        yield from unknown((*path, "rules"), league.rules, config.rules)
        yield from unknown((*path, "style"), league.style, config.styles)
        for country in league.imports:
            yield from unknown((*path, "imports", country), country, config.names)
        if len(config.clubs.get(key, ())) < FEWEST_CLUBS:
            cause = _("A league needs two clubs or more. List them under `{league}` in clubs.yaml.")
            yield Fault(("clubs", key) if key in config.clubs else path, cause.format(league=key))
    for key, clubs in config.clubs.items():
        yield from unknown(("clubs", key), key, config.world.leagues)
        for name, club in clubs.items():
            yield from unknown(("clubs", key, name, "country"), club.country, config.names)

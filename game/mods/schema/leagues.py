"""Names that the world's leagues, clubs and countries take from other tables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.mods.language import _
from game.mods.problems import Fault, Key, unknown
from game.mods.schema.world import REGIONS, Habits, LeaguePlan, listed

if TYPE_CHECKING:
    from game.mods.config import Config

FEWEST_CLUBS = 2


def faults(config: "Config") -> Iterator[Fault]:
    countries = {**config.countries, **config.names}.keys()
    origins = [*countries, *REGIONS]
    yield from _habits(("world", "usual"), config.world.usual, config, origins)
    for key, league in config.world.leagues.items():
        path = ("world", "leagues", key)
        yield from _habits(path, league, config, origins)
        if league.country:
            yield from unknown((*path, "country"), league.country, countries)
        elif league.towns:
            yield Fault((*path, "towns"), _("A league with `towns` needs a `country`."))
        if len(config.clubs.get(key, ())) + len(listed(league.towns)) < FEWEST_CLUBS:
            cause = _("A league needs two clubs or more. List them under `{league}` in clubs.yaml.")
            yield Fault(("clubs", key) if key in config.clubs else path, cause.format(league=key))
    yield from _clubs(config, list(countries))
    for code, country in config.countries.items():
        for colour in country.kit.split()[1:]:
            yield from unknown(("countries", code, "kit"), colour, config.world.colours)
        if code not in config.names:
            for lender in country.names.split() or [code]:
                yield from unknown(("countries", code, "names"), lender, config.names)


def _habits(
    path: Key, habits: Habits | LeaguePlan, config: "Config", origins: list[str]
) -> Iterator[Fault]:
    if habits.rules is not None:
        yield from unknown((*path, "rules"), habits.rules, config.rules)
    if habits.style is not None:
        yield from unknown((*path, "style"), habits.style, config.styles)
    for origin in habits.imports or ():
        yield from unknown((*path, "imports", origin), origin, origins)


def _clubs(config: "Config", countries: list[str]) -> Iterator[Fault]:
    homes: dict[str, str] = {}
    for key, clubs in config.clubs.items():
        yield from unknown(("clubs", key), key, config.world.leagues)
        for name, club in clubs.items():
            yield from unknown(("clubs", key, name, "country"), club.country, countries)
            if homes.setdefault(name, key) != key:
                cause = _("A club in {league} has this id too.").format(league=homes[name])
                yield Fault(("clubs", key, name), cause)

"""The clubs of each league: those written out in clubs.yaml, and one for each of its `towns`."""

from collections.abc import Iterator
from itertools import cycle
from statistics import NormalDist

from game.mods.schema.world import Club, listed
from game.world.dice import Dice
from game.world.newcomers import Maker
from game.world.spelling import plain, slug, unused

UPSETS = 3  # places by which a club's strength may stray from its town's place in the list
CONTRAST = 70  # between a club's two colours, in brightness from 0 to 255


def clubs_by_league(maker: Maker) -> dict[str, dict[str, Club]]:
    config = maker.config
    written = {club for clubs in config.clubs.values() for club in clubs}
    nicknames: dict[str, Iterator[str]] = {}
    made: set[str] = set()
    leagues = {}
    for key, league in config.world.leagues.items():
        towns = {}
        for town in listed(league.towns):
            club_id = unused(slug(f"{league.country} {town}"), made)
            made.add(club_id)
            towns[club_id] = town
        if towns and league.country not in nicknames:
            nicknames[league.country] = _nicknames(maker, league.country)
        clubs = _town_clubs(maker, key, towns, nicknames[league.country]) if towns else {}
        own = config.clubs.get(key, {})
        leagues[key] = {k: club for k, club in clubs.items() if k not in written} | own
    return leagues


def _nicknames(maker: Maker, country: str) -> Iterator[str]:
    """Shared by a country's leagues, so that none is used twice while there are others."""
    lenders = dict.fromkeys(maker.lenders(country))
    names = [name for key in lenders for name in listed(maker.config.names[key].clubs)]
    return cycle(Dice(f"{country} nicknames").shuffled(names) or ["Basket"])


def _town_clubs(
    maker: Maker, league: str, towns: dict[str, str], nicknames: Iterator[str]
) -> dict[str, Club]:
    dice, ids = Dice(f"{league} towns"), list(towns)
    ranked = sorted(ids, key=lambda club: dice.bell(ids.index(club), UPSETS))
    enemies = dict(zip(ids[::2], ids[1::2], strict=False))
    enemies |= {second: first for first, second in enemies.items()}
    kits = cycle(dice.shuffled(_kits(list(maker.plan.colours.values()))))
    codes: set[str] = set()
    return {
        club: Club.model_construct(
            city=town,
            nickname=next(nicknames),
            code=_code(town, codes),
            country=maker.plan.leagues[league].country,
            colours=next(kits),
            strength=-NormalDist().inv_cdf((ranked.index(club) + 0.5) / len(ids)),
            enemy=enemies.get(club, ""),
        )
        for club, town in towns.items()
    }


def _kits(colours: list[str]) -> list[tuple[str, str]]:
    """The pairs in which a number can be read on the shirt."""
    light = {c: sum(b * w for b, w in zip(bytes.fromhex(c[1:]), (0.3, 0.59, 0.11), strict=True))
             for c in colours}  # fmt: skip
    pairs = [(a, b) for a in colours for b in colours if abs(light[a] - light[b]) >= CONTRAST]
    return pairs or [(colours[0], colours[1])]


def _code(town: str, taken: set[str]) -> str:
    """Three letters that no other club of the league has, if the town's name allows."""
    words = slug(town).upper().split("-")
    letters = plain(town).upper()
    options = [words[0][:1] + words[-1][:2]] if len(words) > 1 else []
    options += [letters[:2] + letter for letter in letters[2:]]
    code = next((code for code in options if code not in taken), letters[:3])
    taken.add(code)
    return code

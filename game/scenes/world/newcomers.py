"""What a new record starts as: filled in, so that it is usable before anything is typed."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Any

from game.mods.language import _
from game.scenes.world.directory import Record
from game.scenes.world.workshop import Workshop
from game.world.attributes import ATTRIBUTES, blank, changed
from game.world.dice import Dice
from game.world.edits import Editor
from game.world.newcomers import Maker
from game.world.overall import overall
from game.world.people import POSITIONS, Club, League, Manager, Player

_DRAFT = "new"  # its id until it is saved
_LEVEL, _AGE = 10, 24
_SPREAD, _AGES = 1.2, (20, 33)  # of a made-up squad
FULL_SQUAD = 12


def newcomer(shop: Workshop, kind: type[Any], values: Mapping[str, Any]) -> Record:
    """`values` are those it should have, such as the browser's filters. Others are ignored."""
    own = {name: value for name, value in values.items() if name in ATTRIBUTES[kind]}
    if kind is League:
        return changed(blank(League, _DRAFT), name=_("New league"), **own)
    if kind is Club:
        return changed(blank(Club, _DRAFT), city=_("New team"), **own)
    club = shop.get(Club, own.get("team", ""))
    country = own.pop("nationality", "") or _home(shop, club)
    maker, dice = Maker(shop.desk.config), Dice(secrets.token_hex())
    if kind is Manager:
        return changed(maker.manager(dice, _DRAFT, country, _LEVEL), **own)
    player = maker.player(dice, _DRAFT, country, _level(shop, club), _AGE, own.get("position"))
    return changed(player, **own)


def _home(shop: Workshop, club: Club | None) -> str:
    known = shop.desk.config.countries
    return (
        club.country if club and club.country in known else max(known, key=lambda c: known[c].level)
    )


def _level(shop: Workshop, club: Club | None) -> float:
    """That of its players, or else of its league."""
    squad = shop.squad(club) if club else []
    league = shop.get(League, club.league) if club else None
    rivals = [
        rating for rating in map(shop.overall, shop.members(league) if league else ()) if rating
    ]
    return fmean(list(map(overall, squad)) or rivals or [_LEVEL])


def fill_squad(shop: Workshop, club: Club, editor: Editor) -> None:
    """Makes up players for the thinnest positions, and a manager if it has none."""
    maker, dice = Maker(shop.desk.config), Dice(secrets.token_hex())
    country, level = _home(shop, club), _level(shop, club)
    positions = [player.position for player in shop.squad(club)]
    people: list[Player | Manager] = []
    while len(positions) < FULL_SQUAD:
        positions.append(min(POSITIONS, key=positions.count))
        ability, age = dice.bell(level, _SPREAD), dice.between(*_AGES)
        people.append(maker.player(dice, _DRAFT, country, ability, age, positions[-1]))
    if not shop.manager(club):
        people.append(maker.manager(dice, _DRAFT, country, level))
    for person in people:
        key = editor.new_id(type(person), person.name)
        editor.put(replace(person, id=key))
        editor.move(type(person), [key], club.id)

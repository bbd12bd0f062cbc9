"""What a new record starts as: filled in, so that it is usable before anything is typed."""

import secrets
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from game.mods.language import _
from game.scenes.world.directory import Record
from game.scenes.world.workshop import Workshop
from game.world.attributes import ATTRIBUTES, blank, changed
from game.world.dice import Dice
from game.world.newcomers import Maker
from game.world.overall import overall
from game.world.people import Club, League, Manager, Player

_DRAFT = "new"  # its id until it is saved
_LEVEL, _AGE = 10, 24


def newcomer(shop: Workshop, kind: type[Any], values: Mapping[str, Any]) -> Record:
    """`values` are those it should have, such as the browser's filters. Others are ignored."""
    own = {name: value for name, value in values.items() if name in ATTRIBUTES[kind]}
    if kind is League:
        return changed(blank(League, _DRAFT), name=_("New league"), **own)
    if kind is Club:
        return changed(blank(Club, _DRAFT), city=_("New team"), **own)
    club, config = shop.get(Club, own.get("team", "")), shop.desk.config
    country = own.pop("nationality", "") or (club and club.country) or next(iter(config.countries))
    maker, dice = Maker(config), Dice(secrets.token_hex())
    if kind is Manager:
        return changed(maker.manager(dice, _DRAFT, country, _LEVEL), **own)
    level = fmean([overall(player) for player in shop.squad(club)] or [_LEVEL]) if club else _LEVEL
    player: Player = maker.player(dice, _DRAFT, country, level, _AGE, own.get("position"))
    return changed(player, **own)

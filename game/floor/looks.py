"""From a coach's orders to what they look like."""

from functools import reduce
from typing import cast

from game.match.orders import Orders
from game.mods.config import Config
from game.mods.schema.floor import Group, Look
from game.mods.schema.sets import SetPlay

_PLAIN = Look()


class Looks:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._known: dict[tuple[tuple[str, str], ...], Look] = {}

    def of(self, **options: str) -> Look:
        """The look of several orders at once, each given as group=option."""
        key = tuple(options.items())
        if key not in self._known:
            self._known[key] = reduce(_both, (self._one(*pair) for pair in key), _PLAIN)
        return self._known[key]

    def set_play(self, orders: Orders) -> SetPlay:
        sets = self._config.sets
        found = sets.get(orders.set) or sets.get(self._like("set", orders.set))
        return found or next(iter(sets.values()))

    def set_label(self, orders: Orders) -> str:
        option = self._config.tactics.set.get(orders.set)
        return option.label if option else ""

    def _one(self, group: str, name: str) -> Look:
        looks = self._config.floor.orders.get(cast(Group, group), {})
        return looks.get(name) or looks.get(self._like(group, name), _PLAIN)

    def _like(self, group: str, name: str) -> str:
        option = getattr(self._config.tactics, group).get(name)
        return str(option.looks.get("like", "")) if option else ""


def _both(a: Look, b: Look) -> Look:
    return Look.model_construct(
        tempo=a.tempo * b.tempo,
        crashers=max(a.crashers, b.crashers),
        inside=a.inside + b.inside,
        cushion=a.cushion * b.cushion,
        sag=a.sag * b.sag,
        pick_up=max(a.pick_up, b.pick_up),
        deny=a.deny or b.deny,
        double=a.double or b.double,
        trap=a.trap or b.trap,
        zone=a.zone or b.zone,
    )

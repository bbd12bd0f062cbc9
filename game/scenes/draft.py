"""A coach's changes while he makes them. Nothing reaches the match until he confirms."""

from dataclasses import dataclass, replace
from typing import Any

from game.engine.log import NOBODY, SEATS, Detail
from game.match.orders import Orders, PlayerOrders
from game.mods.schema.tactics import MOST_LEADERS, Tactics
from game.render.moment import Moment


@dataclass(frozen=True)
class Version:
    orders: Orders
    switched_off: frozenset[str]  # automatic rules
    preset: str = ""  # the one last loaded
    edited: bool = False  # since then


class Draft:
    def __init__(self, moment: Moment, side: int, tactics: Tactics, start: Version) -> None:
        self.moment, self.side, self.tactics = moment, side, tactics
        self.before = start.orders
        self.versions = [start]
        self.undone: list[Version] = []

    @property
    def latest(self) -> Version:
        return self.versions[-1]

    @property
    def orders(self) -> Orders:
        return self.latest.orders

    @property
    def five(self) -> list[int]:
        return [each.player for each in self.orders.five]

    @property
    def bench(self) -> list[int]:
        """Those about to come off are first, and those who may not play last."""
        playing = self.moment.five(self.side)
        off = (number for number in self.moment.squad(self.side) if number not in self.five)
        return sorted(off, key=lambda number: (not self.may_play(number), number not in playing))

    def replaces(self, number: int) -> int | None:
        """Whom he is to come on for, if he is not on court yet."""
        playing = self.moment.five(self.side)
        coming = [each for each in self.five if each not in playing]
        going = [each for each in playing if each not in self.five]
        return dict(zip(coming, going, strict=False)).get(number)

    def may_play(self, number: int) -> bool:
        return number // SEATS == self.side and self.moment.view.out[number] == Detail.NONE

    def _add(self, version: Version) -> None:
        if version != self.latest:
            self.versions.append(version)
            self.undone.clear()

    def undo(self) -> None:
        if len(self.versions) > 1:
            self.undone.append(self.versions.pop())

    def redo(self) -> None:
        if self.undone:
            self.versions.append(self.undone.pop())

    def adopt(self, orders: Orders, preset: str = "") -> None:
        self._add(replace(self.latest, orders=orders, preset=preset, edited=False))

    def change(self, **changes: Any) -> None:
        orders = replace(self.orders, **changes)
        if orders.play.shooter not in (None, *(each.player for each in orders.five)):
            orders = replace(orders, play=replace(orders.play, shooter=None))
        if orders != self.orders:
            self._add(replace(self.latest, orders=orders, edited=True))

    def set_team(self, group: str, option: object) -> None:
        self.change(**{group: option})

    def set_play(self, part: str, value: Any) -> None:
        self.change(play=replace(self.orders.play, **{part: value}))

    def switch_rule(self, name: str, on: bool) -> None:
        off = self.latest.switched_off
        self._add(replace(self.latest, switched_off=off - {name} if on else off | {name}))

    def _change_slots(self, changes: dict[int, dict[str, Any]]) -> None:
        five = (
            replace(each, **changes.get(slot, {})) for slot, each in enumerate(self.orders.five)
        )
        self.change(five=tuple(five))

    def set_player(self, slot: int, group: str, option: str) -> None:
        self._change_slots({slot: {group: option}})

    def mark(self, slot: int, opponent: int) -> None:
        """Whoever had that opponent takes this player's man, so each is marked once."""
        five = self.orders.five
        swapped = {
            s: {"marks": five[slot].marks} for s, each in enumerate(five) if each.marks == opponent
        }
        self._change_slots(swapped | {slot: {"marks": opponent}})

    def toggle_leader(self, slot: int) -> None:
        leaders = [s for s, each in enumerate(self.orders.five) if each.leader]
        leaders = [s for s in leaders if s != slot] if slot in leaders else [*leaders, slot]
        kept = leaders[-MOST_LEADERS:]
        self._change_slots({s: {"leader": s in kept} for s in range(len(self.orders.five))})

    def substitute(self, slot: int, number: int) -> None:
        """He inherits the match-up and keeps his own role."""
        if number not in self.five and self.may_play(number):
            own = self._own_orders(number)
            leader = (
                own.leader
                and sum(e.leader for s, e in enumerate(self.orders.five) if s != slot)
                < MOST_LEADERS
            )
            changes = {
                "player": number,
                "role": own.role,
                "intensity": own.intensity,
                "leader": leader,
            }
            self._change_slots({slot: changes})

    def _own_orders(self, number: int) -> PlayerOrders:
        """The last he was given, here or earlier in the match."""
        played = self.moment.script.events[: self.moment.reached]
        history = [event.view.teams[self.side].orders for event in played]
        history += [version.orders for version in self.versions]
        theirs = (
            each for orders in reversed(history) for each in orders.five if each.player == number
        )
        usual = self.tactics.defaults
        plain = PlayerOrders(NOBODY, usual["role"], 0, False, usual["intensity"])
        own = next(theirs, plain)
        known = own.role in self.tactics.role and own.intensity in self.tactics.intensity
        return own if known else plain  # a reloaded mod may have taken an option away

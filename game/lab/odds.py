"""An outcome's odds, taken apart into the factors that the engine multiplies."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from math import prod

import numpy as np

from game.engine.build import Machine
from game.engine.chance import lift
from game.engine.records import Doubles
from game.engine.tables import AVERAGE
from game.mods import language
from game.mods.language import _
from game.mods.schema.tactics import TEAM_GROUPS, Preset
from game.mods.schema.vocabulary import Rating, Situation
from game.world.people import POSITIONS, Player, Team

RATINGS, SITUATIONS = list(Rating), list(Situation)


class Source(IntEnum):
    LEAGUE = 0
    PLAYERS = 1
    ORDERS = 2
    SITUATION = 3


@dataclass(frozen=True)
class Factor:
    source: Source
    words: str
    value: float


@dataclass(frozen=True)
class Five:
    players: Sequence[Player]
    orders: Mapping[str, str] = field(default_factory=dict)  # group to option; else the default


@dataclass(frozen=True)
class Moment:
    """A role is the ball handler's own. An intensity goes for all five defenders."""

    attack: Five
    defence: Five
    handler: int = 0  # these three are slots
    marker: int = 0
    target: int = 0  # the attacker whom the defence's attention is on
    situation: Mapping[Situation, float] = field(default_factory=dict)


def line_up(team: Team, first: Player) -> list[Player]:
    """The best five, with `first` in the first slot: in place of the starter at his position."""
    five = list(team.players[:5])
    rivals = [player for player in five if player.position == first.position]
    five.remove(first if first in five else (rivals or five)[-1])
    return [first, *five]


def preset_orders(preset: Preset, player: Player) -> dict[str, str]:
    """Roles and intensities are listed from the smallest player up, so positions stand for size."""
    place, orders = POSITIONS.index(player.position), dict(preset.orders)
    for group, names in (("role", preset.roles), ("intensity", preset.intensities)):
        if place < len(names):
            orders[group] = names[place]
    return orders


def conditions(attack: Team, defence: Team) -> dict[Situation, float]:
    """On a neutral court."""
    return {
        Situation.COHESION: attack.cohesion - defence.cohesion,
        Situation.PSYCHOLOGY: attack.manager.psychology - defence.manager.psychology,
    }


def _factor(push: float) -> float:
    return float(lift(np.float32(push)))


class Odds:
    """With time enough to shoot, and no play drawn up."""

    def __init__(self, machine: Machine, moment: Moment) -> None:
        self.machine, self.moment = machine, moment
        self._tactics = machine.config.tactics

    def weights(self, state: str, up_to: Source = Source.SITUATION) -> dict[str, float]:
        """Of each outcome, counting the factors of `up_to` and the sources before it."""
        return {
            name: outcome.weight
            * prod(f.value for f in self.factors(state, name) if f.source <= up_to)
            for name, outcome in self.machine.config.states[state].outcomes.items()
        }

    def chances(self, state: str, up_to: Source = Source.SITUATION) -> dict[str, float]:
        weights = self.weights(state, up_to)
        total = sum(weights.values())
        return {name: weight / total if total else 0.0 for name, weight in weights.items()}

    def factors(self, state: str, outcome: str) -> list[Factor]:
        index = self.machine.keys.index(f"{state}.{outcome}")
        parts = (self._league, self._players, self._orders, self._situation)
        return [factor for part in parts for factor in part(index)]

    def _league(self, index: int) -> Iterator[Factor]:
        weight = self.machine.outcomes[index].weight
        scale = float(self.machine.tables.weight[index]) / weight if weight else 1
        if abs(scale - 1) > 1e-6:
            yield Factor(Source.LEAGUE, _("The league's style and rules"), scale)

    @cached_property
    def _involved(self) -> dict[str, tuple[str, Doubles]]:
        """By the key of states.yaml that speaks of them: who, and their ratings above 10."""
        moment = self.moment
        ours, theirs = (
            self.machine.ratings((player.ratings, player.height) for player in five.players)
            for five in (moment.attack, moment.defence)
        )
        marking = self._tactics.defence[self._order(moment.defence, "defence")].marking
        marked = marking == "man" or (marking == "target" and moment.handler == moment.target)
        marker = moment.defence.players[moment.marker].last_name, theirs[moment.marker]
        return {
            "attacker": (moment.attack.players[moment.handler].last_name, ours[moment.handler]),
            "defender": marker if marked else (_("The zone"), theirs.mean(axis=0)),
            "attackers": (_("The attacking five"), ours.mean(axis=0)),
            "defenders": (_("The defending five"), theirs.mean(axis=0)),
        }

    def _players(self, index: int) -> Iterator[Factor]:
        for key, (who, above) in self._involved.items():
            for rating, push in getattr(self.machine.outcomes[index], key).items():
                points = above[RATINGS.index(rating)]
                words = f"{who}: {rating} {language.figure(AVERAGE + points, '.1f')}"
                yield Factor(Source.PLAYERS, words, _factor(push * points))

    def _order(self, five: Five, group: str) -> str:
        return five.orders.get(group) or self._tactics.defaults[group]

    def _orders(self, index: int) -> Iterator[Factor]:
        moment, groups = self.moment, [group for group in TEAM_GROUPS if group != "attention"]
        attack, defence = _("Attack: {order}"), _("Defence: {order}")
        # The engine keeps attention's `others` in its `attack` row.
        watched = "defence" if moment.handler == moment.target else "attack"
        for five, words, group, row in (
            *((moment.attack, attack, group, "attack") for group in (*groups, "role")),
            *((moment.defence, defence, group, "defence") for group in (*groups, "intensity")),
            (moment.defence, defence, "attention", watched),
        ):
            order = f"{group}.{self._order(five, group)}"
            option = self.machine.tables.options[self.machine.options[order]]
            if (value := float(getattr(option, row)[index])) != 1:
                yield Factor(Source.ORDERS, words.format(order=order), value)

    def _situation(self, index: int) -> Iterator[Factor]:
        pushes = self.machine.situations[index]
        for situation, amount in self.moment.situation.items():
            if push := float(pushes[SITUATIONS.index(situation)] * amount):
                words = _("Situation: {name} {amount:.2g}").format(name=situation, amount=amount)
                yield Factor(Source.SITUATION, words, _factor(push))

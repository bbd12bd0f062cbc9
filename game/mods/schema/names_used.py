"""Checks that every name the match tables use is defined, and that they fit the engine."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from game.mods.language import _
from game.mods.problems import Fault, Key, unknown
from game.mods.schema.coach import MOST_CASES
from game.mods.schema.states import (
    BUILT_IN_PLACES,
    MOST_OUTCOMES,
    MOST_PICKS,
    MOST_SPOTS,
    MOST_STATES,
    matching,
    outcome_keys,
)
from game.mods.schema.tactics import GROUPS, MOST_OPTIONS, Tactics
from game.mods.schema.vocabulary import Phase

if TYPE_CHECKING:
    from game.mods.config import Config


def faults(config: "Config") -> Iterator[Fault]:
    keys = outcome_keys(config.states)
    yield from _sizes(config, keys)
    yield from _in_states(config)
    yield from _in_match(config)
    yield from _in_tactics(config, keys)
    yield from unknown(("coach", "mutation"), config.coach.mutation, config.coach.mutations)
    for name, rule in config.coach.rules.items():
        yield from _orders(("coach", "rules", name, "orders"), rule.orders, config.tactics)
    for name, style in config.styles.items():
        yield from _patterns(("styles", name, "weights"), style.weights, keys)


def _sizes(config: "Config", keys: list[str]) -> Iterator[Fault]:
    cases = sum(len(rule.when) for rule in config.coach.rules.values())
    for path, what, count, most in (
        (("states",), _("states"), len(config.states), MOST_STATES),
        (("states",), _("outcomes"), len(keys), MOST_OUTCOMES),
        (("picks",), _("picks"), len(config.picks), MOST_PICKS),
        (("spots",), _("spots"), len(config.spots), MOST_SPOTS),
        (("tactics",), _("orders"), len(config.tactics.options()), MOST_OPTIONS),
        (("coach", "rules"), _("conditions"), cases, MOST_CASES),
    ):
        if count > most:
            cause = _("There are {count} {what}; the engine holds {most}.")
            yield Fault(path, cause.format(count=count, what=what, most=most))


def _in_states(config: "Config") -> Iterator[Fault]:
    orders = config.tactics.options().keys() - {"leader"}
    for state_name, state in config.states.items():
        for name, outcome in state.outcomes.items():
            path = ("states", state_name, "outcomes", name)
            if outcome.to is not None:
                yield from unknown((*path, "to"), outcome.to, [*config.spots, *BUILT_IN_PLACES])
            if outcome.who is not None:
                yield from unknown((*path, "who"), outcome.who, config.picks)
            if outcome.next is not None and (phase := outcome.effect.leads_to):
                yield from _state((*path, "next"), outcome.next, phase, config)
            for order in outcome.orders:
                yield from unknown((*path, "orders", order), order, orders)


def _state(path: Key, name: str, phase: Phase, config: "Config") -> Iterator[Fault]:
    yield from unknown(path, name, config.states)
    if name in config.states and config.states[name].phase != phase:
        cause = {
            Phase.HELD: _("A player has the ball here, which does not fit the state '{name}'."),
            Phase.LOOSE: _("A rebound must follow, and '{name}' is not a state of rebounds."),
            Phase.FREE_THROW: _("'{name}' is not a state of free throws."),
        }[phase]
        yield Fault(path, cause.format(name=name))


def _in_match(config: "Config") -> Iterator[Fault]:
    for key, name in config.match.restarts:
        phase = Phase.FREE_THROW if key in ("free_throw", "deliberate_miss") else Phase.HELD
        yield from _state(("match", "restarts", key), name, phase, config)
    for key, name in config.match.duties:
        yield from unknown(("match", "duties", key), name, config.picks)
    for key, name in config.match.catches:
        yield from unknown(("match", "catches", key), name, config.spots)


def _in_tactics(config: "Config", keys: list[str]) -> Iterator[Fault]:
    tactics = config.tactics
    yield from _orders(("tactics", "defaults"), tactics.defaults, tactics)
    if missing := [group for group in GROUPS if group not in tactics.defaults]:
        cause = _("Name a default for {groups}.").format(groups=", ".join(missing))
        yield Fault(("tactics", "defaults"), cause)
    if "balanced" not in tactics.presets:
        yield Fault(("tactics", "presets"), _("The preset 'balanced' must exist."))
    for key, option in tactics.options().items():
        path = ("tactics", *key.split(".", 1))
        for part in ("attack", "defence", "others"):
            yield from _patterns((*path, part), getattr(option, part), keys)
        for pick in option.picks:
            yield from unknown((*path, "picks", pick), pick, config.picks)
        for index, spot in enumerate(option.formation):
            yield from unknown((*path, "formation", index), spot.removeprefix("-"), config.spots)
        if key.startswith("set.") and len(option.formation) != 5:
            yield Fault(path, _("A set needs a `formation` of five spots."))
    for name, preset in tactics.presets.items():
        path = ("tactics", "presets", name)
        yield from _orders((*path, "orders"), preset.orders, tactics)
        for index, role in enumerate(preset.roles):
            yield from unknown((*path, "roles", index), role, tactics.role)
        for index, intensity in enumerate(preset.intensities):
            yield from unknown((*path, "intensities", index), intensity, tactics.intensity)


def _orders(path: Key, orders: dict[str, str], tactics: Tactics) -> Iterator[Fault]:
    for group, name in orders.items():
        yield from unknown((*path, group), group, GROUPS)
        if group in GROUPS:
            yield from unknown((*path, group), name, tactics.group(group))


def _patterns(path: Key, patterns: Collection[str], keys: list[str]) -> Iterator[Fault]:
    for pattern in patterns:
        if not matching(pattern, keys):
            yield from unknown((*path, pattern), pattern, keys)

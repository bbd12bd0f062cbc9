"""A match at a dead ball, by name: to resume it later, or to carry it over to new tables.

Fields that a checkpoint lacks keep their value from before the tip, and unknown ones are ignored,
so one written by an earlier release still opens. Its enums' numbers must never change.
"""

from typing import Any

import numpy as np

from game.engine.build import Machine
from game.engine.matchups import settle_conditions
from game.engine.tables import Tables
from game.match.contest import Contest

Checkpoint = dict[str, Any]

# Worked out again from the tables, or only room to work in.
_LEFT_OUT = frozenset({
    "reports", "summary", "shares", "owed", "interval", "active", "deeds", "seeded", "state",
    "weight", "push", "lasting_push", "zone_push", "zone_weight", "picks", "situation", "pushes",
    "timely", "timely_count", "timely_until", "before", "odds", "seated", "events", "event_count",
    "outcome", "partner_pick",
})  # fmt: skip


def _plain(value: Any) -> Any:
    if value.dtype.names is None:
        return value.tolist()
    return {name: _plain(value[name]) for name in value.dtype.names if name not in _LEFT_OUT}


def _fill(record: Any, values: Checkpoint) -> None:
    for name in values.keys() & set(record.dtype.names) - _LEFT_OUT:
        if isinstance(values[name], dict):
            _fill(record[name], values[name])
        else:
            record[name] = values[name]


def write_checkpoint(machine: Machine, contest: Contest) -> Checkpoint:
    return {
        "options": list(machine.options),
        "rules": list(machine.config.coach.rules),
        "position": _plain(contest.position),
    }


def restore(
    machine: Machine, t: Tables, contest: Contest, saved: Checkpoint, earlier: Contest | None = None
) -> None:
    """Onto a contest that is ready for the tip. Orders that no longer exist become the defaults."""
    position: Any = contest.position
    _fill(position, saved["position"])
    m, benches = position["match"], position["benches"]
    orders = [m["sides"]["orders"], m["sides"]["wanted"], benches["chosen"]]
    if earlier is not None:
        pools: Any = contest.populations
        pools[:] = earlier.populations
        orders.append(pools["genes"])
        for bench, old, pool in zip(benches, earlier.position.benches, pools, strict=True):
            size = machine.config.coach.search.genes
            # Every gene of a population that has run has a fitness.
            bench["seeded"] = old.seeded and pool["fitness"][size - 1] != 0
            pool["worst"], pool["scored_for"] = 0, -1
    defaults = machine.config.tactics.defaults
    groups = [key.partition(".")[0] for key in saved["options"]]
    renamed = np.array([
        machine.options.get(key, machine.options.get(f"{group}.{defaults.get(group)}", 0))
        for key, group in zip(saved["options"], groups, strict=True)
    ])  # fmt: skip
    duties = [m["own"], *(order["five"] for order in orders)]
    options = [order["team"] for order in orders] + [benches["roles"], benches["intensities"]]
    for column in options + [duty[name] for duty in duties for name in ("role", "intensity")]:
        column[...] = renamed[column]
    for bench in contest.position.benches:
        off = {name for bit, name in enumerate(saved["rules"]) if bench.switched_off >> bit & 1}
        rules = enumerate(machine.config.coach.rules)
        bench.switched_off = sum(1 << bit for bit, name in rules if name in off)
        bench.changed = True
    contest.position.match.state = t.restarts.frontcourt
    contest.position.match.news = True
    settle_conditions(t, contest.position.match)

"""The state machine as a graph to draw: rows of states, and how often play took each way."""

from collections.abc import Mapping
from statistics import fmean

from game.mods.schema.graph import CHANGES_HANDS, States, reached

Link = tuple[str, str]  # from one state to another
STEPS = 60  # of play, enough to tell the busy links from the rare
SWEEPS = 6
WIDEST_ROW = 8


def traffic(states: States, counts: Mapping[str, float]) -> dict[Link, float]:
    """`counts` goes by `state.outcome`."""
    links: dict[Link, float] = {}
    for name, state in states.items():
        for key, outcome in state.outcomes.items():
            if outcome.next:
                link = name, outcome.next
                links[link] = links.get(link, 0) + counts.get(f"{name}.{key}", 0)
    return links


def rows(states: States, start: str) -> list[list[str]]:
    """A possession runs from the top row down. Drawn from the weights, so it holds still."""
    down = _downward_links(states, start)
    level = dict.fromkeys(states, 0)
    for _pass in states:
        for upper, lower in down:
            level[lower] = max(level[lower], level[upper] + 1)
    for name in states:  # one that nothing leads down to sits just above where it goes
        below = [level[lower] for upper, lower in down if upper == name]
        if below and all(lower != name for _upper, lower in down):
            level[name] = min(below) - 1
    levels = [[name for name in states if level[name] == k] for k in sorted({*level.values()})]
    _untangle(levels, down)
    return [row[at : at + WIDEST_ROW] for row in levels for at in range(0, len(row), WIDEST_ROW)]


def _downward_links(states: States, start: str) -> list[Link]:
    """The busiest links that make no loop. A change of hands always starts again at the top."""
    busy = {
        (name, outcome.next): 0.0
        for name, state in states.items()
        for outcome in state.outcomes.values()
        if outcome.next and outcome.effect not in CHANGES_HANDS
    }
    here = {start: 1.0}
    for _step in range(STEPS):
        before, here = here, dict.fromkeys(states, 0.0)
        for name, share in before.items():
            outcomes = states[name].outcomes.values()
            total = sum(outcome.weight for outcome in outcomes)
            for outcome in outcomes:
                here[outcome.next or start] += share * outcome.weight / total
                if (link := (name, outcome.next or "")) in busy:
                    busy[link] += share * outcome.weight / total
    kept: list[Link] = []
    for upper, lower in sorted(busy, key=lambda link: -busy[link]):
        if upper not in reached([lower], lambda name: (b for a, b in kept if a == name)):
            kept.append((upper, lower))
    return kept


def _untangle(levels: list[list[str]], links: list[Link]) -> None:
    """Moves each state toward the middle of its neighbours."""
    for _sweep in range(SWEEPS):
        for row in levels:
            x = {name: i - len(other) / 2 for other in levels for i, name in enumerate(other)}
            pull = {
                name: fmean([x[name], *(x[a] + x[b] - x[name] for a, b in links if name in (a, b))])
                for name in row
            }
            row.sort(key=pull.__getitem__)

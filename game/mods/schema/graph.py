"""The state machine as a graph: play must reach every state, leave it, and use up the clock."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from game.mods.language import _
from game.mods.problems import Fault
from game.mods.schema.states import Outcome, State
from game.mods.schema.vocabulary import SHOTS, Effect, Phase

if TYPE_CHECKING:
    from game.mods.config import Config

TICK = 0.1  # seconds; the engine rounds anything shorter to nothing
CHANGES_HANDS = (Effect.STEAL, Effect.DEFENSIVE_REBOUND)

States = dict[str, State]


def faults(config: "Config") -> Iterator[Fault]:
    restarts = config.match.restarts
    yield from _unreachable(config.states, restarts.model_dump().values())
    yield from _no_way_out(config.states)
    yield from _timeless(config.states, (restarts.backcourt, restarts.frontcourt))


def reached(starts: Iterable[str], onward: Callable[[str], Iterable[str]]) -> list[str]:
    """Nearest first, the starts included."""
    found = list(dict.fromkeys(starts))
    for name in found:
        found += [state for state in dict.fromkeys(onward(name)) if state not in found]
    return found


def _drawn(state: State) -> dict[str, Outcome]:
    return {name: outcome for name, outcome in state.outcomes.items() if outcome.weight > 0}


def _nexts(states: States, outcomes: Iterable[Outcome]) -> list[str]:
    return [outcome.next for outcome in outcomes if outcome.next and outcome.next in states]


def _unreachable(states: States, starts: Iterable[str]) -> Iterator[Fault]:
    """A weight of 0 still counts as a way in, so that an outcome can be switched off."""
    known = [start for start in starts if start in states]
    found = reached(known, lambda name: _nexts(states, states[name].outcomes.values()))
    cause = _(
        "Play never reaches this state. Give another state an outcome with `next: {name}`, "
        "or write `{name}: remove`."
    )
    for name in states:
        if name not in found:
            yield Fault(("states", name), cause.format(name=name))


def _no_way_out(states: States) -> Iterator[Fault]:
    def onward(name: str) -> list[str]:
        return _nexts(states, _drawn(states[name]).values())

    def ends(name: str) -> bool:
        drawn = _drawn(states[name]).values()
        return any(o.next not in states or o.effect in CHANGES_HANDS for o in drawn)

    beyond = {name: reached([name], onward) for name in states}
    for name, state in states.items():
        if not _drawn(state):
            cause = _("There is no way out of this state: every weight is 0. Raise one.")
            yield Fault(("states", name, "outcomes"), cause)
        # The states that merely lead into a trap are not to blame for it.
        elif all(name in beyond[other] and not ends(other) for other in beyond[name]):
            cause = _(
                "There is no way out of this state: play only goes round {names}. Add an outcome "
                "that scores, loses the ball or has another `next`."
            )
            yield Fault(("states", name), cause.format(names=", ".join(beyond[name])))


def _is_instant(outcome: Outcome) -> bool:
    """A ball in the air takes time whatever `seconds` says."""
    return outcome.seconds[1] < TICK and outcome.effect not in (Effect.PASS, *SHOTS)


def _timeless(states: States, throw_ins: tuple[str, str]) -> Iterator[Fault]:
    def onward(name: str) -> list[str]:
        return _nexts(states, filter(_is_instant, _drawn(states[name]).values()))

    cause = _(
        "This outcome is part of a loop that takes no time ({names}). Give it `seconds`, such as "
        "[0.5, 1.5]."
    )
    beyond = {name: reached([name], onward) for name in states}
    for name, state in states.items():
        for key, outcome in _drawn(state).items():
            if _is_instant(outcome) and name in beyond.get(outcome.next or "", ()):
                loop = ", ".join(other for other in beyond[name] if name in beyond[other])
                yield Fault(("states", name, "outcomes", key), cause.format(names=loop))
    # Or through the whistle: throw-in, instant dead ball, throw-in.
    for start in throw_ins:
        between = [states[name] for name in beyond.get(start, ())]
        drawn = [outcome for state in between for outcome in _drawn(state).values()]
        if drawn and all(map(_is_instant, drawn)) and states[start].phase is Phase.HELD:
            key = next(iter(_drawn(states[start])))
            yield Fault(("states", start, "outcomes", key), cause.format(names=start))

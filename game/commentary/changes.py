"""What is new in a team's orders, the most telling change first."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.log import Changed
from game.match.orders import Orders
from game.mods.config import Config
from game.mods.language import _

# The groups of tactics.yaml that the orders name directly.
_TEAM_ORDERS = {
    Changed.DEFENCE: "defence",
    Changed.FOULS: "fouls",
    Changed.ATTENTION: "attention",
    Changed.SET: "set",
    Changed.PACE: "pace",
    Changed.BOARDS: "boards",
}


@dataclass(frozen=True)
class Change:
    kind: Changed
    order: str | None = None  # the option now in force
    label: str | None = None
    player: int | None = None  # whom the order is for
    other: int | None = None  # the opponent it is about


def changes(old: Orders, new: Orders, against: Orders, bits: int, config: Config) -> list[Change]:
    """`bits` is the event's value. Every bit that is set gives at least one change."""
    found = [
        change for change in _differences(old, new, against, config) if bits >> change.kind & 1
    ]
    told = {change.kind for change in found}
    return found + [Change(kind) for kind in Changed if bits >> kind & 1 and kind not in told]


def _option(config: Config, group: str, name: str) -> tuple[str, str]:
    option = getattr(config.tactics, group).get(name)
    return name, _(option.label) if option else name


def _differences(old: Orders, new: Orders, against: Orders, config: Config) -> Iterator[Change]:
    for kind, group in _TEAM_ORDERS.items():
        yield Change(kind, *_option(config, group, getattr(new, group)), other=new.target)
    play = new.play
    if play.miss:
        yield Change(Changed.PLAY, "miss")
    elif play.foul is not None:
        yield Change(Changed.PLAY, "foul", other=play.foul)
    else:
        call = play.shot if play.shot != "any" else play.timing
        yield Change(Changed.PLAY, call, player=play.shooter)
    was = {orders.player: orders for orders in old.five}
    for now in new.five:
        before = was.get(now.player)
        if now.leader and not (before and before.leader):
            yield Change(Changed.LEADERS, player=now.player)
        if before and now.role != before.role:
            yield Change(Changed.ROLES, *_option(config, "role", now.role), now.player)
        if before and now.intensity != before.intensity:
            intensity = _option(config, "intensity", now.intensity)
            yield Change(Changed.INTENSITY, *intensity, now.player)
        if before and now.marks != before.marks:
            yield Change(Changed.MATCH_UPS, None, None, now.player, against.five[now.marks].player)

"""Orders between the names that people use and the records that the engine reads."""

from dataclasses import replace

from game.ai.bench import INTENSITY, ROLE, Bench
from game.engine.build import Machine
from game.engine.line_ups import keep_slots
from game.engine.log import NOBODY, SEATS
from game.engine.scorer import is_empty
from game.engine.state import OrderSet, Stage
from game.engine.tables import EMPTY_SEAT, Group
from game.match.contest import Position
from game.match.orders import Orders, Play, PlayerOrders
from game.mods.language import _
from game.mods.problems import BadInputError
from game.mods.schema.tactics import MOST_LEADERS, TEAM_GROUPS


def _someone(player: int) -> int | None:
    return None if player == NOBODY else int(player)


def read_orders(machine: Machine, record: OrderSet) -> Orders:
    names = [key.partition(".")[2] for key in machine.options]
    team = {group: names[option] for group, option in zip(TEAM_GROUPS, record.team, strict=True)}
    five = tuple(
        PlayerOrders(
            NOBODY if is_empty(duty.player) else int(duty.player),
            names[duty.role],
            int(duty.marks),
            bool(duty.leader),
            names[duty.intensity],
        )
        for duty in record.five
    )
    shot, timing = team.pop("shot"), team.pop("timing")
    play = Play(_someone(record.shooter), shot, timing, _someone(record.foul), bool(record.miss))
    return Orders(**team, target=_someone(record.target), five=five, play=play)


def _check(orders: Orders, side: int) -> None:
    players = [duty.player for duty in orders.five if duty.player != NOBODY]
    ours = [*players, orders.play.shooter]
    theirs = [orders.target, orders.play.foul]
    if len(orders.five) != 5 or len(set(players)) != len(players):
        raise BadInputError(_("Orders need five different players."))
    for named, team in ((ours, side), (theirs, 1 - side)):
        if any(n is not None and (n // SEATS != team or is_empty(n)) for n in named):
            raise BadInputError(_("The orders name a player who is not in that team."))
    if sorted(duty.marks for duty in orders.five) != list(range(5)):
        raise BadInputError(_("Each opponent must be marked once."))
    if sum(duty.leader for duty in orders.five) > MOST_LEADERS:
        raise BadInputError(_("A team has at most two leaders."))


def write_orders(machine: Machine, orders: Orders, side: int) -> OrderSet:
    _check(orders, side)
    record, play = OrderSet.blank(), orders.play
    names = vars(orders) | {"shot": play.shot, "timing": play.timing}
    record.team[:] = [machine.option(group, names[group]) for group in TEAM_GROUPS]
    record.target, record.shooter, record.foul = (
        NOBODY if player is None else player for player in (orders.target, play.shooter, play.foul)
    )
    record.miss = play.miss
    for duty, given in zip(record.five, orders.five, strict=True):
        duty.player = side * SEATS + EMPTY_SEAT if given.player == NOBODY else given.player
        duty.role = machine.option("role", given.role)
        duty.intensity = machine.option("intensity", given.intensity)
        duty.marks, duty.leader = given.marks, given.leader
    return record


def _pin(bench: Bench, group: int, explicit: bool) -> None:
    bench.pinned = bench.pinned & ~(1 << group) | explicit << group


def instruct(machine: Machine, position: Position, side: int, orders: Orders) -> None:
    """What differs from the standing orders becomes the coach's own, and beats the plain rules."""
    t, m, bench = machine.tables, position.match, position.benches[side]
    us, them, chosen = m.sides[side], m.sides[1 - side], bench.chosen
    new, old = write_orders(machine, orders, side), us.wanted
    if m.period > 0:
        keep_slots(new, us.orders, OrderSet.blank())
    for group, (now, was) in enumerate(zip(new.team, old.team, strict=True)):
        if now != was:
            overruled = bool(was != chosen.team[group])
            _pin(bench, group, overruled or bool(now != t.defaults[group]))
            chosen.team[group] = now
    for name in ("target", "shooter", "foul", "miss"):
        if getattr(new, name) != getattr(old, name):
            setattr(chosen, name, getattr(new, name))
    drawn_up = bench.pinned >> Group.SHOT & 3 or chosen.shooter != NOBODY
    bench.attacks = us.attacks + 1 if drawn_up else 0
    bench.defences = them.attacks + us.deliberate_fouls + 1 if chosen.foul != NOBODY else 0
    bench.trips = us.free_throw_trips + 1 if chosen.miss else 0
    _instruct_five(position, side, new)
    bench.changed = us.announce = m.news = True


def _instruct_five(position: Position, side: int, new: OrderSet) -> None:
    m, bench = position.match, position.benches[side]
    old = m.sides[side].wanted
    moved = {int(duty.player) for duty in new.five} ^ {int(duty.player) for duty in old.five}
    period = m.period + (m.stage == Stage.BREAK)
    if bench.held_in < period:
        bench.held[:], bench.held_in = False, period
    if m.period > 0:
        bench.held[[player % SEATS for player in moved]] = True
    for duty, now, was in zip(bench.chosen.five, new.five, old.five, strict=True):
        bench.follows_preset &= bool(now == was)
        for group, name in ((ROLE, "role"), (INTENSITY, "intensity")):
            if now.player != was.player or getattr(now, name) != getattr(was, name):
                if now.player == was.player and getattr(duty, name) != getattr(was, name):
                    _pin(bench, group, True)
                setattr(duty, name, getattr(now, name))
        duty.player, duty.marks, duty.leader = now.player, now.marks, now.leader


def with_target(orders: Orders, target: int) -> Orders:
    return replace(orders, target=None if is_empty(target) else target)

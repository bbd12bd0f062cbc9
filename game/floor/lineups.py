"""Who is on the floor."""

from game.engine.log import NOBODY, Kind
from game.floor.state import FIVE, Floor
from game.match.events import Event


def line_up(floor: Floor, index: int) -> None:
    """As things stand before event `index`; the starters count as on from the beginning."""
    events = floor.script.events
    slots: dict[int, int | None] = {}
    off: set[int | None] = set()
    for at, event in enumerate(events):
        if event.kind is Kind.ON and event.side is not None:
            slot = event.side * FIVE + event.value
            if at < index or slot not in slots:
                slots[slot] = event.player
                off.discard(event.player)
        elif event.kind is Kind.OFF and at < index:
            off.add(event.player)
        elif at >= index and len(slots) == 2 * FIVE:
            break
    floor.slots[:] = [floor.person(slots[slot]) for slot in range(2 * FIVE)]
    for side, team in enumerate(floor.teams):
        team[:] = [who for who in floor.slots if who.side == side and who.number not in off]
    take_stock(floor)


def change(floor: Floor, event: Event) -> None:
    who = floor.person(event.player)
    team = floor.teams[who.side]
    if event.kind is Kind.OFF and who in team:
        team.remove(who)
    elif event.kind is Kind.ON and who not in team:
        slot = who.side * FIVE + event.value
        if floor.slots[slot] in team:
            team.remove(floor.slots[slot])
        if who in floor.slots:
            # Back in another slot than the one that still remembers him.
            floor.slots[floor.slots.index(who)] = floor.slots[slot]
        floor.slots[slot], who.still = who, None
        team.append(who)
    floor.changed = True


def take_stock(floor: Floor) -> None:
    """How tired each player is, and how big he plays among this five with this role."""
    for side, team in enumerate(floor.teams):
        roles = {o.player: o.role for o in floor.orders(side).five if o.player != NOBODY}
        for rank, who in enumerate(sorted(team, key=lambda who: who.height)):
            assert who.number is not None
            inside = floor.looks.of(role=roles.get(who.number, "")).inside
            who.size = rank / (FIVE - 1) + (inside if side == floor.attack else 0)
            who.tire(floor.event.view.energy[who.number])

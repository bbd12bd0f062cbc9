"""The genetic coach in words: his advice to the user, and the opponent's reasons."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.ai.bench import Book
from game.engine.legs import bearable_fouls
from game.engine.log import NOBODY, Changed, Detail, Kind
from game.engine.odds import foul_trouble
from game.match.contest import Task
from game.match.events import Event
from game.match.instructions import read_orders
from game.match.live import LiveMatch
from game.match.orders import Orders, PlayerOrders
from game.match.stats import seconds_played
from game.mods.language import _, ngettext
from game.mods.schema.tactics import Tactics
from game.world.people import Player

GENERATIONS = 400
TIRED = 0.7
_TEAM_PARTS = (Changed.PACE, Changed.BOARDS, Changed.DEFENCE, Changed.FOULS, Changed.SET)


@dataclass(frozen=True)
class Advice:
    orders: Orders
    reasons: list[str]  # the substitutions, whom the rest may name, and then the weightiest first


@dataclass(frozen=True)
class Report:
    changes: list[tuple[Event, str, str]]  # what, and why
    fitness: list[tuple[float, float, float]]  # seconds played, the best gene, the mean


class Wording:
    """Says how one set of orders differs from another."""

    def __init__(self, tactics: Tactics, players: dict[int, Player], theirs: Orders) -> None:
        self.tactics, self.players, self.theirs = tactics, players, theirs

    def name(self, player: int | None) -> str:
        known = self.players.get(NOBODY if player is None else player)
        return known.last_name if known else _("nobody")

    def _label(self, group: str, name: str) -> str:
        option = self.tactics.group(group).get(name)
        return _(option.label) if option else name

    def about(self, part: Changed, new: Orders) -> str:
        group = part.name.lower()
        if part not in (*_TEAM_PARTS, Changed.ATTENTION):
            return ""
        option = self.tactics.group(group).get(getattr(new, group))
        return _(option.about) if option and option.about else ""

    def what(self, part: Changed, old: Orders, new: Orders) -> str:
        group = part.name.lower()
        if part in _TEAM_PARTS:
            headings = (_("Pace: {order}"), _("After a shot: {order}"), _("Defence: {order}"),
                        _("Foul orders: {order}"), _("Set: {order}"))  # fmt: skip
            return headings[part].format(order=self._label(group, getattr(new, group)))
        if part == Changed.ATTENTION:
            if new.attention != self.tactics.defaults[group]:
                order = self._label(group, new.attention)
                return _("{order}: {name}").format(order=order, name=self.name(new.target))
            if old.attention != new.attention:
                return _("No special attention")
            return _("Key on {name}").format(name=self.name(new.target))
        if part == Changed.LEADERS:
            names = ", ".join(self.name(duty.player) for duty in new.five if duty.leader)
            return _("Leaders: {names}").format(names=names or _("nobody"))
        if part == Changed.PLAY:
            return self._play(new)
        pairs = list(zip(old.five, new.five, strict=True))
        if part == Changed.MATCH_UPS:
            return ", ".join(self._match_up(now) for was, now in pairs if was.marks != now.marks)
        if part == Changed.ROLES:
            return self._duties(_("Scoring roles: {orders}"), "role", pairs)
        if part == Changed.INTENSITY:
            return self._duties(_("Effort on defence: {orders}"), "intensity", pairs)
        return ""

    def _play(self, new: Orders) -> str:
        calls = [
            self._label(group, name)
            for group, name in (("timing", new.play.timing), ("shot", new.play.shot))
            if name != self.tactics.defaults[group]
        ]
        calls += [self.name(new.play.shooter)] * (new.play.shooter is not None)
        calls += [_("foul {name}").format(name=self.name(new.play.foul))] * (
            new.play.foul is not None
        )
        calls += [_("miss the free throw")] * new.play.miss
        return _("Play: {calls}").format(calls=", ".join(calls))

    def _match_up(self, duty: PlayerOrders) -> str:
        man = self.name(self.theirs.five[duty.marks].player)
        return _("{name} marks {man}").format(name=self.name(duty.player), man=man)

    def _duties(
        self, heading: str, group: str, pairs: list[tuple[PlayerOrders, PlayerOrders]]
    ) -> str:
        """Each new order once, followed by those who are given it."""
        given: dict[str, list[str]] = {}
        for was, now in pairs:
            if was.player == now.player and (order := getattr(now, group)) != getattr(was, group):
                given.setdefault(self._label(group, order), []).append(self.name(now.player))
        orders = ", ".join(f"{label} ({', '.join(names)})" for label, names in given.items())
        return orders and heading.format(orders=orders)


def _worth(gain: float) -> str:
    return _("Worth {gain:+.1f} per 100 possessions.").format(gain=gain)


def _why_off(name: str, out: Detail, fouls: int, in_trouble: bool, energy: float) -> str:
    if out != Detail.NONE:
        return _("{name} cannot go on.").format(name=name)
    if in_trouble:
        return ngettext("{name} has {count} foul.", "{name} has {count} fouls.", fouls).format(
            name=name, count=fouls
        )
    if energy < TIRED:
        return _("{name} is tired.").format(name=name)
    return _("{name} is due a rest.").format(name=name)


def advise(live: LiveMatch, side: int, shown: int) -> Advice:
    """The genetic coach's plan for this side, from a long search on a copy of the match."""
    setup, contest = live.moment(shown)
    book = Book.clone(setup.venue.book)
    book.search.rests = False
    venue = replace(setup.at(contest), book=book)
    venue.do(Task.ADVISE, home=side, steps=GENERATIONS)
    m, bench = contest.position.match, venue.contest.position.benches[side]
    old = read_orders(setup.machine, contest.position.benches[side].chosen)
    standing = live.orders(side, shown)
    new = read_orders(setup.machine, bench.chosen)
    words = Wording(setup.machine.config.tactics, live.sheet.players, live.orders(1 - side, shown))
    reasons = []
    for was, now in zip(old.five, new.five, strict=True):
        if was.player not in (now.player, NOBODY):
            p = was.player
            trouble = foul_trouble(m, p) > 0
            why = _why_off(words.name(p), Detail(m.out[p]), m.fouls[p], trouble, m.energy[p])
            swap = _("Bring on {name}.").format(name=words.name(now.player))
            reasons.append(f"{why} {swap}")
    for part in sorted(Changed, key=lambda part: -bench.gains[part]):
        if bench.gains[part] > 0 and (what := words.what(part, old, new)):
            reasons.append(f"{what}. {_worth(bench.gains[part])}")
    # Where he has nothing to say, what a plain rule has ordered stays in force.
    kept = {
        group: getattr(standing, group)
        for group in ("pace", "boards", "defence", "fouls", "set", "attention", "target", "play")
        if getattr(new, group) == getattr(old, group)
    }
    return Advice(replace(new, **kept), reasons or [_("Leave things as they are.")])


def coach_report(live: LiveMatch, side: int, shown: int) -> Report:
    """A side's changes among the first `shown` events, and its population's fitness."""
    reviews = {
        passage.step: review
        for passage in live.passages
        for review in passage.reviews
        if review.side == side and passage.event < shown
    }
    changes = []
    orders = earlier = live.events[0].view.teams[side].orders
    step = latest = 0
    gains: Sequence[float] = ()
    for index, event in enumerate(live.events[:shown]):
        if event.step != step:
            earlier, orders, step = orders, event.view.teams[side].orders, event.step
            # A timeout can come between a review and the orders that it leads to.
            fresh = [reviews[s].gains for s in range(latest + 1, step + 1) if s in reviews]
            gains, latest = fresh[-1] if fresh else gains, step
        if event.side == side and event.kind in (Kind.ORDERS, Kind.OFF):
            rules = live.rules_in_force[index][side]
            changes += [(event, *said) for said in _explain(live, event, earlier, gains, rules)]
            gains = () if event.kind == Kind.ORDERS else gains
    return Report(changes, [(r.seconds, r.best, r.mean) for r in reviews.values()])


def _explain(
    live: LiveMatch, event: Event, old: Orders, gains: Sequence[float], rules: int
) -> Iterator[tuple[str, str]]:
    side, view, settings = event.side or 0, event.view, live.config.coach
    new = view.teams[side].orders
    words = Wording(live.config.tactics, live.sheet.players, view.teams[1 - side].orders)
    active = [rule for bit, rule in enumerate(settings.rules.values()) if rules >> bit & 1]
    if event.kind == Kind.OFF:
        p = event.player or 0
        what = _("{name} for {other}").format(name=words.name(event.other), other=words.name(p))
        late = [rule for rule in active if {"rest_starters", "play_the_best"} & set(rule.do)]
        seconds = seconds_played(live.sheet.rules.clock, event.period, event.clock)
        trouble = view.fouls[p] > bearable_fouls(live.passages[-1].setup.venue.tables, seconds)
        why = _why_off(words.name(p), event.detail, view.fouls[p], trouble, view.energy[p])
        yield what, f"{_(late[-1].label)}." if late and event.detail == Detail.NONE else why
        return
    for part in Changed:
        if event.value >> part & 1 and (what := words.what(part, old, new)):
            groups = {"shot", "timing"} if part == Changed.PLAY else {part.name.lower()}
            ruled = [f"{_(rule.label)}." for rule in active if groups & rule.orders.keys()]
            gain = [_worth(gains[part])] if gains and gains[part] > 0 else []
            yield what, " ".join(filter(None, ruled or [*gain, words.about(part, new)]))

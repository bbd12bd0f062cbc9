"""One coach between two steps of the match: a human's assistant, a preset or the genetic coach."""

from game.ai.bench import Bench, Book, Do, Population
from game.ai.outlook import Benches, Reports, size_up
from game.ai.plain_rules import consider_timeout, overrule, read_rules
from game.ai.review import review
from game.ai.rotation import arrange, reckon_owed, substitute
from game.ai.search import breed, rescore
from game.engine.chance import Stream, branch
from game.engine.jit import compiled
from game.engine.line_ups import eligible_count
from game.engine.log import NOBODY, SEATS, Detail
from game.engine.scorer import seconds_left
from game.engine.state import Match, Stage
from game.engine.tables import Group, Tables

WATCH_CLOSELY = 60.0  # this late in the match the rules are read at every step
_ROTATING = sum(
    1 << deed for deed in (Do.ROTATE, Do.SIT_FOUL_TROUBLE, Do.REST_STARTERS, Do.PLAY_THE_BEST)
)


@compiled
def name_starters(t: Tables, m: Match, bench: Bench, side: int, pool: Population) -> None:
    for seat in range(SEATS):
        own = m.own[side * SEATS + seat]
        own.role, own.intensity = t.default_role, t.default_intensity
    for slot in range(5):
        duty = bench.chosen.five[slot]
        duty.player = side * SEATS + (slot if t.players[side * SEATS + slot].dressed else SEATS - 1)
    m.sides[side].orders = bench.chosen
    bench.next_review, bench.reviewed_for = bench.interval, -1
    pool.dice.counter = branch(m.seed, Stream.COACHES, side)
    pool.worst = 0


@compiled
def _end_plays(t: Tables, m: Match, bench: Bench, side: int) -> None:
    """A play that was drawn up lasts one possession."""
    orders, us, them = bench.chosen, m.sides[side], m.sides[1 - side]
    if 0 < bench.attacks <= us.attacks:
        orders.team[Group.SHOT] = t.defaults[Group.SHOT]
        orders.team[Group.TIMING] = t.defaults[Group.TIMING]
        orders.shooter, bench.attacks = NOBODY, 0
        bench.pinned &= ~(1 << Group.SHOT | 1 << Group.TIMING)
        bench.changed = True
    if 0 < bench.defences <= them.attacks + us.deliberate_fouls:
        orders.foul, bench.defences, bench.changed = NOBODY, 0, True
    if 0 < bench.trips <= us.free_throw_trips:
        orders.miss, bench.trips, bench.changed = False, 0, True


@compiled
def send_orders(t: Tables, book: Book, m: Match, bench: Bench, side: int) -> None:
    """Hands the engine the coach's orders, with the plain rules laid over them."""
    team = m.sides[side]
    for slot in range(5):
        m.own[bench.chosen.five[slot].player] = bench.chosen.five[slot]
    m.seated = bench.chosen
    overrule(t, book, m, bench, side, m.seated)
    new, old = m.seated, team.wanted
    same = new.target == old.target and new.shooter == old.shooter and new.foul == old.foul
    same &= new.miss == old.miss and new.careful == old.careful and new.run_out == old.run_out
    for group in range(len(new.team)):
        same &= new.team[group] == old.team[group]
    for slot in range(5):
        a, b = new.five[slot], old.five[slot]
        same &= a.player == b.player and a.role == b.role and a.intensity == b.intensity
        same &= a.marks == b.marks and a.leader == b.leader
    if not same:
        team.wanted, team.unread = new, True
    team.announce &= team.unread
    bench.changed = False


@compiled
def _situation(m: Match, side: int) -> int:
    """Changes whenever the other side changes anything, or our own five changes."""
    return m.sides[1 - side].changes + m.sides[side].line_ups


@compiled
def is_due(book: Book, m: Match, bench: Bench, side: int) -> bool:
    """Whether the genetic coach is ready to look at his orders again, and has reason to."""
    if bench.interval == 0 or m.now < bench.next_review:
        return False
    routine = m.now >= bench.next_review + book.search.routine
    return routine or bench.reviewed_for != _situation(m, side)


@compiled
def think(
    t: Tables,
    book: Book,
    reports: Reports,
    m: Match,
    benches: Benches,
    side: int,
    pool: Population,
    now: bool,
) -> None:
    """One generation. A review that is due follows once the search has settled, or `now`."""
    eligible = eligible_count(t, m, side)
    if eligible < 5:
        return
    bench = benches[side]
    old = m.now - pool.scored_at > book.search.routine or eligible != pool.outlook.eligible_count
    if old or not bench.seeded or pool.scored_for != _situation(m, side):
        reckon_owed(t, book, m, bench, side)
        size_up(t, book, reports, m, benches, side, pool.outlook)
        rescore(t, book, m, bench, pool)
        pool.scored_for, pool.scored_at = _situation(m, side), m.now
    if pool.idle < book.search.patience or not book.search.rests:
        breed(book, m, bench, pool)
    if now or (m.news and pool.idle >= book.search.patience and is_due(book, m, bench, side)):
        review(t, book, reports, m, benches, side, pool)
        bench.next_review, bench.reviewed_for = m.now + bench.interval, pool.scored_for
        pool.scored_for = -1
        m.sides[side].announce = True


@compiled
def is_watching(t: Tables, m: Match) -> bool:
    return m.news or seconds_left(t, m) <= WATCH_CLOSELY


@compiled
def read_the_match(t: Tables, book: Book, m: Match, bench: Bench, side: int) -> None:
    active = bench.active
    _end_plays(t, m, bench, side)
    read_rules(t, book, m, bench, side)
    m.sides[side].announce |= bench.active != active
    consider_timeout(t, m, bench, side)


@compiled
def _rotate(t: Tables, book: Book, m: Match, bench: Bench, side: int) -> None:
    forced = False
    for slot in range(5):
        forced |= m.out[bench.chosen.five[slot].player] != Detail.NONE
    if forced or bench.deeds & _ROTATING:
        reckon_owed(t, book, m, bench, side)
        substitute(t, book, m, bench, side, bench.deeds & _ROTATING == 0)


@compiled
def give_orders(t: Tables, book: Book, m: Match, bench: Bench, side: int) -> None:
    if m.news and m.sides[side].may_substitute and m.stage != Stage.FREE_THROWS:
        _rotate(t, book, m, bench, side)
    line_ups = m.sides[0].line_ups + m.sides[1].line_ups
    if line_ups != bench.seen_line_ups or (bench.changed and m.sides[side].may_substitute):
        bench.seen_line_ups = line_ups
        bench.changed = True  # a rule may name a player
        if bench.follows_preset:
            arrange(t, m, bench, side)
    if bench.changed:
        send_orders(t, book, m, bench, side)

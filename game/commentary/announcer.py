"""The play-by-play: a headline and a second line for whatever is worth saying."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from game.commentary.changes import Change, changes
from game.commentary.facts import Facts
from game.commentary.form import Form
from game.commentary.phrases import Phrasebook, fill
from game.engine.log import Changed, Detail, Kind
from game.match.events import Event, Script
from game.match.sheet import Sheet
from game.mods import language
from game.mods.catalogues import ANNOUNCER
from game.mods.config import Config
from game.mods.language import _, pgettext
from game.mods.schema.commentary import PLACEHOLDER, Moment

_PLAIN = {
    Kind.PERIOD_START: Moment.PERIOD_START,
    Kind.JUMP_BALL: Moment.JUMP_BALL,
    Kind.INJURY: Moment.INJURY,
    Kind.REBOUND: Moment.REBOUND,
    Kind.FOUL: Moment.FOUL,
    Kind.TIMEOUT: Moment.TIMEOUT,
    Kind.ORDERS: Moment.ORDERS,
    Kind.ON: Moment.SUBSTITUTION,
}
_WITH_SCORE = (Moment.BASKET, Moment.FREE_THROWS, Moment.PERIOD_END, Moment.FINAL)
# With no headline of its own, each of these is told under the line of the event that led to it.
_FOLLOWS = {
    Moment.REBOUND: (Moment.MISS, Moment.BLOCK),
    Moment.FREE_THROWS: (Moment.FOUL,),
}


@dataclass(frozen=True)
class Line:
    index: int  # of the event it tells
    period: int
    clock: float
    side: int | None  # whose doing it was
    moment: Moment
    headline: str
    detail: str
    big: bool
    detail_index: int  # of the event that the second line tells

    @property
    def tactical(self) -> bool:
        return self.moment is Moment.ORDERS


def short_names(sheet: Sheet) -> dict[int, str]:
    """Surnames, or whole names for those who share one."""
    people = {player.id: player for player in sheet.players.values()}  # a club may play itself
    surnames = Counter(player.last_name for player in people.values())
    unique = {surname for surname, count in surnames.items() if surname and count == 1}
    return {n: p.last_name if p.last_name in unique else p.name for n, p in sheet.players.items()}


def _moment(event: Event) -> Moment | None:
    match event.kind:
        case Kind.SHOT if event.made:
            return Moment.BASKET
        case Kind.SHOT:
            return Moment.MISS if event.other is None else Moment.BLOCK
        case Kind.TURNOVER if event.detail is not Detail.OFFENSIVE_FOUL:
            return Moment.TURNOVER if event.other is None else Moment.STEAL
        case Kind.FREE_THROW if event.value == 0:
            return Moment.FREE_THROWS
        case Kind.OFF if event.detail in (Detail.FOULED_OUT, Detail.EJECTED):
            return Moment.DISMISSAL
        case Kind.PERIOD_END:
            return Moment.FINAL if event.ends_match else Moment.PERIOD_END
    return _PLAIN.get(event.kind)


class Announcer:
    """Says the same of a match however it is watched, and never reads past `reached`."""

    def __init__(self, script: Script, config: Config) -> None:
        self._script, self._config = script, config
        self._names = short_names(script.sheet)
        self._begin()

    def _begin(self) -> None:
        self._language = language.current()
        self._book = Phrasebook(self._config.commentary)
        self._form = Form()
        self._read = 0  # how many events
        self._tipped = False
        self._drafts: list[list[Line]] = []  # each line, as it stood after each amendment
        self._answer: tuple[int, list[Line]] = (0, [])
        self._plays: dict[int | None, tuple[int, Change]] = {}  # by side: period, last call
        self._substitutes: dict[int | None, tuple[int, list[str]]] = {}  # by side: line, names

    def reload(self, config: Config) -> None:
        """Use these templates from now on."""
        self._config = config
        self._book.read(config.commentary)

    def lines(self, reached: int) -> list[Line]:
        """All that had been said when `reached` events had been shown, oldest first."""
        if self._language != language.current():
            self._begin()  # he picks the same lines again, and says them in the new language
        if reached != self._answer[0]:
            while self._read < reached:
                self._witness(self._read)
                self._read += 1
            lines = [
                drafts[-1] if drafts[-1].detail_index < reached else _as_it_stood(drafts, reached)
                for drafts in self._drafts
                if drafts[0].index < reached
            ]
            self._answer = reached, lines
        return self._answer[1]

    def caption(self, reached: int, play: str = "") -> str:
        """The set being run, and the last move in it."""
        event = self._script.events[reached - 1] if reached else None
        if event is None or event.kind not in (Kind.ACTION, Kind.PASS):
            return ""
        people = (("player", event.player), ("other", event.other))
        names = {role: self._names[number] for role, number in people if number is not None}
        move = self._config.commentary.words.captions.get(event.shown, "")
        sayable = move and set(PLACEHOLDER.findall(move)) <= set(names)
        parts = _(play), fill(pgettext(ANNOUNCER, move), names) if sayable else ""
        return " · ".join(filter(None, parts))

    def _witness(self, index: int) -> None:
        event = self._script.events[index]
        self._form.witness(event)
        self._tipped |= event.kind is Kind.JUMP_BALL
        moment = _moment(event)
        if moment is None or not (self._tipped or moment is Moment.PERIOD_START):
            return
        rng = Random(f"commentary {self._script.sheet.seed} {index}")
        if moment is Moment.ORDERS:
            self._tell_orders(index, rng)
        elif moment is Moment.SUBSTITUTION:
            self._tell_substitution(index, rng)
        else:
            facts = self._facts(index)
            if not self._open(index, moment, facts, facts, rng):
                self._follow_up(index, moment, facts, rng)

    def _facts(self, index: int) -> Facts:
        return Facts(self._script, self._config, index, self._names, self._form)

    def _open(
        self, index: int, moment: Moment, facts: Facts, more: Facts | None, rng: Random
    ) -> bool:
        """Start a line, if there is a headline for it. Its second line speaks of `more`."""
        number, event = len(self._drafts), facts.event
        headline = self._book.choose(moment, facts, number, rng, headline=True)
        if headline is None:
            return False
        named = PLACEHOLDER.findall(headline.template)
        facts.known.update(named_player="player" in named, named_other="other" in named)
        detail = self._detail(moment, more, number, rng) if more else ""
        defending = moment in (Moment.BLOCK, Moment.STEAL)
        when = index, event.period, event.clock, 1 - facts.side if defending else event.side
        self._drafts.append([Line(*when, moment, headline.text, detail, headline.big, index)])
        return True

    def _detail(self, moment: Moment, facts: Facts, number: int, rng: Random) -> str:
        note = self._book.choose(moment, facts, number, rng, headline=False)
        score = "{}–{}".format(*facts.event.score) if moment in _WITH_SCORE else ""
        return " · ".join(filter(None, (score, note.text if note else "")))

    def _amend(self, number: int, index: int, moment: Moment, facts: Facts, rng: Random) -> None:
        if detail := self._detail(moment, facts, number, rng):
            drafts = self._drafts[number]
            drafts.append(replace(drafts[0], detail=detail, detail_index=index))

    def _follow_up(self, index: int, moment: Moment, facts: Facts, rng: Random) -> None:
        for number in reversed(range(len(self._drafts))):
            drafts = self._drafts[number]
            if drafts[0].moment in _FOLLOWS.get(moment, ()):
                if len(drafts) == 1:
                    self._amend(number, index, moment, facts, rng)
                return
            # Only the comings and goings of a stoppage may lie between the two.
            if moment is Moment.REBOUND or drafts[0].clock != facts.event.clock:
                return

    def _tell_substitution(self, index: int, rng: Random) -> None:
        """A side's changes in one stoppage share a line."""
        facts = self._facts(index)
        event = facts.event
        number, others = self._substitutes.get(event.side, (-1, []))
        first = self._drafts[number][0] if number >= 0 else None
        if first and (first.period, first.clock) == (event.period, event.clock):
            others.append(str(facts["player"]))
            facts.known.update(changes=len(others) + 1, others=", ".join(others))
            self._amend(number, index, Moment.SUBSTITUTION, facts, rng)
        else:
            facts.known.update(changes=1)
            if self._open(index, Moment.SUBSTITUTION, facts, facts, rng):
                self._substitutes[event.side] = len(self._drafts) - 1, []

    def _tell_orders(self, index: int, rng: Random) -> None:
        """The biggest change makes the headline and the next the second line."""
        events, event = self._script.events, self._script.events[index]
        side = event.side or 0
        before = next((e for e in reversed(events[:index]) if e.step != event.step), event)
        old, new = before.view.teams[side].orders, event.view.teams[side].orders
        found = changes(old, new, event.view.teams[1 - side].orders, event.value, self._config)
        # Late on, a coach calls the same play trip after trip; once a period is news enough.
        news = [c for c in found if c.kind is not Changed.PLAY or self._is_new_play(event, c)]
        told = [self._facts_of(index, change, len(news)) for change in news[:2]]
        if told:
            self._open(index, Moment.ORDERS, told[0], told[1] if told[1:] else None, rng)

    def _is_new_play(self, event: Event, play: Change) -> bool:
        last, self._plays[event.side] = self._plays.get(event.side), (event.period, play)
        return (
            play != Change(Changed.PLAY, "any") and last != (event.period, play) and event.clock > 0
        )

    def _facts_of(self, index: int, change: Change, count: int) -> Facts:
        facts = self._facts(index)
        facts.people = {"player": change.player, "other": change.other}
        kind = change.kind.name.lower()
        facts.known.update(change=kind, order=change.order, option=change.label, changes=count)
        return facts


def _as_it_stood(drafts: list[Line], reached: int) -> Line:
    return next(draft for draft in reversed(drafts) if draft.detail_index < reached)

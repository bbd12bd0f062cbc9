"""Changing a world. Each action is one transaction, and one step to undo."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.mods.files import is_taken
from game.mods.language import _
from game.mods.problems import BadInputError
from game.world.attributes import ID_LENGTH, changed
from game.world.checks import POSTS, checked
from game.world.newcomers import NUMBERS
from game.world.people import Club, League, Manager, Player, Record, Records, Team
from game.world.rows import LAYOUTS, SEPARATOR
from game.world.spelling import slug, unused
from game.world.store import AMONG, Placed, Store, among
from game.world.world import World, find_world, is_imported, open_world

STEPS = 200  # that can be undone


@dataclass(frozen=True)
class Counts:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0


@dataclass
class Step:
    label: str
    swaps: list[tuple[list[Placed], list[Placed]]] = field(default_factory=list)  # old, new

    @property
    def size(self) -> int:
        return sum(max(len(old), len(new)) for old, new in self.swaps)

    def counts(self, kind: type | None = None) -> Counts:
        """How many records it added, updated and removed."""
        first: dict[tuple[type, str], bool] = {}  # whether each was there
        last: dict[tuple[type, str], bool] = {}
        for swap in self.swaps:
            for is_new, placed in enumerate(swap):
                for key in ((type(record), record.id) for record, _place in placed):
                    if kind in (None, key[0]):
                        first.setdefault(key, not is_new)
                        last[key] = bool(is_new)
        fates = [(first[key], last[key]) for key in first]
        added, updated = fates.count((False, True)), fates.count((True, True))
        return Counts(added, updated, 0, fates.count((True, False)))


class Editor:
    """Every method raises BadInputError on a fault, and then has changed nothing."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._done: deque[Step] = deque(maxlen=STEPS)
        self._undone: deque[Step] = deque()
        self._step: Step | None = None
        self._seen = -1  # the world's revision after our last change

    @contextmanager
    def action(self, label: str = "") -> Iterator[Step]:
        """One inside another is a part of it."""
        if self._step:
            yield self._step
            return
        self._step = step = Step(label)
        try:
            with self._transaction():
                yield step
        finally:
            self._step = None
        if step.swaps:
            self._done.append(step)
            self._undone.clear()

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        if self.world.built_in:
            raise BadInputError(_("The built-in world can't be changed. Edit a copy of it."))
        self._keep_up()
        try:
            with self.world.store.transaction():
                yield
        finally:
            self._seen = self.world.revision

    def _keep_up(self) -> None:
        """After a change from elsewhere, undoing ours could destroy that one."""
        if self._seen != self.world.revision:
            self._done.clear()
            self._undone.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._done) and self._seen == self.world.revision

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and self._seen == self.world.revision

    @property
    def undo_size(self) -> int:
        """How many records the step writes."""
        return self._done[-1].size if self._done else 0

    @property
    def redo_size(self) -> int:
        return self._undone[-1].size if self._undone else 0

    def undo(self) -> str:
        """The step's label; empty if there was none."""
        return self._replay(self._done, self._undone)

    def redo(self) -> str:
        return self._replay(self._undone, self._done)

    def _replay(self, source: deque[Step], target: deque[Step]) -> str:
        with self._transaction():
            if not source:
                return ""
            step = Step(source[-1].label, [(new, old) for old, new in reversed(source[-1].swaps)])
            for old, new in step.swaps:
                self.world.store.swap(old, new)
        source.pop()
        target.append(step)
        return step.label

    def put(self, *records: Record) -> None:
        """Adds them, or replaces those with their ids. A manager displaces the one before."""
        given = {(type(r), r.id): r for r in (r.alone() if type(r) is Team else r for r in records)}
        with self.action():
            given = {(Manager, m.id): m for m in self._displaced(given)} | given
            stored = self._stored(given)
            pairs = [(stored[key].record if key in stored else None, r) for key, r in given.items()]
            fresh = checked(self.world, [(old, new) for old, new in pairs if old != new])
            self._write(stored, fresh)

    def _stored(self, keys: Iterable[tuple[type, str]]) -> dict[tuple[type, str], Placed]:
        ids = defaultdict(list)
        for kind, key in keys:
            ids[kind].append(key)
        return {
            (kind, record.id): Placed(record, place)
            for kind in ids
            for place, record in self.world.store.read(
                kind, f"id {AMONG}", among(ids[kind])
            ).items()
        }

    def _displaced(self, given: dict[tuple[Any, str], Any]) -> list[Manager]:
        coming = [record for record in given.values() if isinstance(record, Manager)]
        going: dict[str, Any] = {}
        for post in POSTS if coming else ():
            for holder in self.world.all(Manager, **{post: [getattr(m, post) for m in coming]}):
                if (Manager, holder.id) not in given:
                    going[holder.id] = _appointed(going.get(holder.id, holder), post, "")
        return list(going.values())

    def _write(self, stored: dict[tuple[type, str], Placed], records: list[Record]) -> None:
        last = "SELECT ifnull(max(place), 0) FROM "
        ends = {kind: self.world.store.value(last + LAYOUTS[kind].table) for kind in LAYOUTS}
        old, new = [], []
        for record in records:
            kind, before = type(record), stored.get((type(record), record.id))
            if before is None:
                ends[kind] += 1
                new.append(Placed(record, ends[kind]))
            elif not LAYOUTS[kind].same(before.record, record):
                old.append(before)
                new.append(Placed(record, before.place))
        self._swap(old, new)

    def _swap(self, old: list[Placed], new: list[Placed]) -> None:
        if old or new:
            with self.action() as step:
                self.world.store.swap(old, new)
                step.swaps.append((old, new))

    def change(self, kind: type[Any], ids: Iterable[str], /, **values: Any) -> None:
        with self.action():
            self.put(*(changed(record, **values) for record in self.world.all(kind, id=list(ids))))

    def move(self, kind: type[Any], ids: Iterable[str], to: str) -> None:
        """People to a team, or clubs to a league. To "" sets them free."""
        with self.action():
            records = self.world.all(kind, id=list(ids))
            if kind is Club:
                self.put(*(replace(club, league=to) for club in records))
            elif kind is Manager:
                team = self.world.get(Club, to)
                post = "national_team" if team and team.national else "team"
                self.put(*(_appointed(manager, post, to) for manager in records))
            else:
                worn = {player.number for player in self.world.all(Player, team=[to])}
                self.put(*(_signed(player, to, worn) for player in records if player.team != to))

    def delete(self, kind: type[Any], ids: Iterable[str]) -> None:
        """A team's people are set free, and a league's clubs are left without one."""
        with self.action():
            stored = self._stored((kind, key) for key in ids)
            doomed = [key for _kind, key in stored]
            if kind is League:
                self.move(Club, [club.id for club in self.world.all(Club, league=doomed)], "")
            if kind is Club:
                self._untie(self.world.all(Club, id=doomed))
            self._swap(list(self._stored(stored).values() if kind is Club else stored.values()), [])

    def _untie(self, clubs: list[Club]) -> None:
        world, names = self.world, {club.id: club.name for club in clubs}
        self.move(Player, [player.id for player in world.all(Player, team=list(names))], "")
        for post in POSTS:
            self.put(*(_appointed(m, post, "") for m in world.all(Manager, **{post: list(names)})))
        self.put(*(replace(c, enemy_team="") for c in world.all(Club, enemy_team=list(names))))
        # Those who once played there remember it by name.
        pasts = world.store.rows(
            "SELECT id, previous_teams FROM players WHERE previous_teams != ''"
        )
        alumni = [key for key, past in pasts if not names.keys().isdisjoint(past.split(SEPARATOR))]
        told = {key: name.replace(SEPARATOR, ",")[:ID_LENGTH] for key, name in names.items()}
        self.put(*(
            replace(p, previous_teams=tuple(told.get(team, team) for team in p.previous_teams))
            for p in world.all(Player, id=alumni)
        ))  # fmt: skip

    def new_id(self, kind: type[Any], name: str) -> str:
        wanted = slug(name)[:60] or LAYOUTS[kind].table.removesuffix("s")
        return unused(wanted, set(self.world.ids(kind)))


def _appointed(manager: Manager, post: str, team: str) -> Manager:
    if getattr(manager, post) == team:
        return manager
    seasons = "seasons_at_club" if post == "team" else "seasons_with_national_team"
    return changed(manager, **{post: team, seasons: 0})


def _signed(player: Player, team: str, worn: set[int]) -> Player:
    """He keeps his number if it is free. `worn` gains the one he gets."""
    options = (player.number, *NUMBERS, *range(100)) if team else ()
    number = next((number for number in options if number not in worn), player.number)
    worn.add(number)
    years = max(1, player.contract_years) if team else 0
    return replace(player, team=team, number=number, contract_years=years, minutes=0)


@contextmanager
def editing(path_or_name: Path | str) -> Iterator[Editor]:
    """One action on a world's file. A missing one is made, if the action succeeds."""
    path = find_world(path_or_name)
    missing = not (is_taken(path) or path.is_symlink())
    with closing(World(Store, path) if missing else open_world(path)) as world:
        editor = Editor(world)
        with editor.action():
            yield editor
        if missing:
            world.store.copy_to(path)


def put_league(path: Path, league: League, free_agents: Sequence[Player] = ()) -> Counts:
    with editing(path) as editor:
        return put_league_in(editor, league, free_agents)


def put_league_in(editor: Editor, league: League, free_agents: Sequence[Player] = ()) -> Counts:
    """Clubs and players that `league` no longer has are removed if an import made them.

    Others are the user's, and only leave the league or the club.
    """
    new = Records([replace(league, teams=())], players=list(free_agents))
    for team in league.teams:
        new.add(replace(team, league=league.id))
    with editor.action() as step:
        editor.put(*new.flat())
        counts, kept = step.counts(), {(type(record), record.id) for record in new.flat()}

        def drop(kind: type[Any], records: list[Any]) -> None:
            left = [record.id for record in records if (kind, record.id) not in kept]
            editor.delete(kind, [key for key in left if is_imported(key, league.id)])
            editor.move(kind, left, "")

        clubs = editor.world.all(Club, league=league.id)
        ours = [c.id for c in clubs if (Club, c.id) in kept or is_imported(c.id, league.id)]
        drop(Player, editor.world.all(Player, team=ours))
        drop(Manager, editor.world.all(Manager, team=ours))
        drop(Club, clubs)
        unchanged = max(0, len(kept) - counts.added - counts.updated)
        return replace(counts, unchanged=unchanged, removed=step.counts().removed)

"""Looking things up in the chosen world, quickly enough to do at every drawing."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar, cast

from game.mods.language import _, country_name, current, ngettext, number, team_name
from game.scenes.desk import Desk
from game.world.overall import manager_overall, overall
from game.world.people import Club, League, Manager, Player
from game.world.search import Finder
from game.world.spelling import plain
from game.world.world import FOREMOST, World

T = TypeVar("T")
R = TypeVar("R", Player, Club, Manager, League)
Record = Player | Club | Manager | League


def name_of(record: Record) -> str:
    if isinstance(record, League):
        return _(record.name)
    return team_name(record) if isinstance(record, Club) else record.name


def by_name(names: dict[str, str]) -> dict[str, str]:
    return dict(sorted(names.items(), key=lambda item: plain(item[1])))


def counted(kind: type[Any], count: int) -> str:
    words = {
        Player: ngettext("{count} player", "{count} players", count),
        Club: ngettext("{count} team", "{count} teams", count),
        Manager: ngettext("{count} manager", "{count} managers", count),
        League: ngettext("{count} league", "{count} leagues", count),
    }
    otherwise = ngettext("{count} competition", "{count} competitions", count)
    return words.get(kind, otherwise).format(count=number(count))


class Directory:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._known: dict[object, Any] = {}
        self._known_of: Hashable = None

    @property
    def world(self) -> World:
        return self.desk.world

    @property
    def state(self) -> Hashable:
        """Changes whenever anything read from the world may be out of date."""
        return self.world, self.world.revision, current()

    def known(self, key: object, work_out: Callable[[], T]) -> T:
        """Kept until the world changes."""
        if self._known_of != self.state:
            self._known, self._known_of = {}, self.state
        if key not in self._known:
            self._known[key] = work_out()
        return cast(T, self._known[key])

    @property
    def finder(self) -> Finder:
        return self.known(Finder, partial(Finder, self.world))

    # One record

    def get(self, kind: type[R], key: str) -> R | None:
        return self.known((kind, key), partial(self.world.get, kind, key)) if key else None

    def name(self, kind: type[R], key: str) -> str:
        record = self.get(kind, key)
        return name_of(record) if record else key

    def overall(self, record: Record) -> float:
        """0 for a team or a league with no players."""
        if isinstance(record, Player):
            return overall(record)
        if isinstance(record, Manager):
            return manager_overall(record)
        key = type(record), record.id
        return self.known(("overall", key), partial(self.finder.overall, *key))

    def squad(self, club: Club) -> list[Player]:
        """The best first. A national team's is the best of its country."""

        def read() -> list[Player]:
            return sorted(self.world.staffed([club])[0].players, key=overall, reverse=True)

        return self.known(("squad", club.id), read)

    def manager(self, club: Club) -> Manager | None:
        post = {"national_team" if club.national else "team": club.id}
        found = self.known(("manager", club.id), lambda: self.world.all(Manager, **post))
        return next(iter(found), None)

    def members(self, league: League) -> list[Club]:
        """The strongest first."""
        find = partial(self.finder.find, Club, "", "overall", True, league=league.id)
        return self.known(("members", league.id), lambda: find()[:])

    # Names to pick from

    def headings(self) -> dict[str, League]:
        """The leagues, without their teams."""
        return self.known("headings", lambda: {each.id: each for each in self.world.all(League)})

    def leagues(self) -> dict[str, str]:
        def read() -> dict[str, str]:
            names = by_name({key: name_of(league) for key, league in self.headings().items()})
            return {key: names[key] for key in FOREMOST if key in names} | names

        return self.known("leagues", read)

    def countries(self) -> dict[str, str]:
        codes = self.desk.config.countries
        return self.known("countries", lambda: by_name({c: country_name(c) for c in codes}))

    def clubs(self) -> list[Club]:
        return self.known("clubs", partial(self.world.all, Club))

    def teams(self, national: bool | None = None) -> dict[str, str]:
        def read() -> dict[str, str]:
            clubs = (club for club in self.clubs() if national in (None, club.national))
            return by_name({club.id: team_name(club) for club in clubs})

        return self.known(("teams", national), read)

    def team_notes(self) -> dict[str, str]:
        """Where each team plays."""

        def read() -> dict[str, str]:
            leagues, nation = self.leagues(), _("National team")
            return {c.id: nation if c.national else leagues.get(c.league, "") for c in self.clubs()}

        return self.known("team notes", read)

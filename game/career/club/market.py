"""Finding players: by a human's filters, or by the level that a club is after."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice

from game.career.career import Career
from game.career.club import contracts, money, prices, squads, standards, transfers
from game.career.club.records import Farewell, Rights
from game.career.club.standards import level
from game.world.people import Club, Player, Position
from game.world.spelling import plain

USUAL_YEARS = 2
Shelf = list[tuple[float, str]]  # (overall rating, id), worst first


def search(
    career: Career,
    club: str,
    text: str = "",
    position: Position | None = None,
    free: bool | None = None,
    age: tuple[int, int] | None = None,
    within_means: bool = False,
    home_grown: bool = False,
    limit: int = 200,
) -> list[Player]:
    """Best first. `within_means` keeps those whom the club could sign today."""
    team, words = career.clubs[club], [plain(word) for word in text.split()]
    found = [
        player
        for player in (career.squad("") if free else career.players.all())
        if player.team != club
        and (free is not False or player.team)
        and position in (None, player.position)
        and (age is None or age[0] <= player.age <= age[1])
        and not (home_grown and squads.is_foreign(player, team))
    ]
    for word in words:
        names = career.memo.setdefault(search, {})
        names |= {player.id: plain(player.name) for player in found if player.id not in names}
        found = [player for player in found if word in names[player.id]]
    ranked = standards.best_first(career, found)
    return list(islice(_signable(career, team, ranked) if within_means else ranked, limit))


def _signable(career: Career, club: Club, players: list[Player]) -> Iterator[Player]:
    """The quick tests spare most players the full one."""
    standard, room = standards.of(career, club), money.wage_room(career, club.id)
    in_reach = max(standard.chart[-1], prices.level_for(career, standard, room)) + 2
    is_open, no_ceiling = transfers.window(career).open, room >= standard.top_wage / 2
    for player in players:
        if (no_ceiling or level(career, player) <= in_reach) and (is_open or not player.team):
            years = min(USUAL_YEARS, contracts.longest(career, player))
            if not transfers.quote(career, club.id, player.id, years).refusal:
                yield player


class FreeAgents:
    """Those whom anyone may sign, as of first use. Make one a day."""

    def __init__(self, career: Career) -> None:
        self.career = career

    @cached_property
    def _all(self) -> Shelf:
        career = self.career
        barred = {*career.table(Rights), *career.table(Farewell), *career.injuries}
        return sorted((level(career, p), p.id) for p in career.squad("") if p.id not in barred)

    @cached_property
    def _by_passport(self) -> dict[str, Shelf]:
        shelves, players = defaultdict(list), self.career.players
        for entry in self._all:
            player = players[entry[1]]
            shelves[player.citizenship or player.nationality].append(entry)
        return shelves

    def up_to(self, points: float, count: int, passport: str | None = None) -> list[Player]:
        """The best who are no better than `points`."""
        shelf = self._shelf(passport)
        return self._unsigned(shelf, reversed(range(bisect(shelf, (points, "")))), count)

    def around(
        self, points: float, above: float, count: int, passport: str | None = None
    ) -> list[Player]:
        """The nearest on either side, none more than `above` better."""
        shelf = self._shelf(passport)
        better = range(bisect(shelf, (points, "")), bisect(shelf, (points + above, "")))
        found = self._unsigned(shelf, better, count // 3)
        return found + self.up_to(points, count - len(found), passport)

    def _shelf(self, passport: str | None) -> Shelf:
        return self._all if passport is None else self._by_passport[passport]

    def _unsigned(self, shelf: Shelf, places: Iterable[int], count: int) -> list[Player]:
        players = map(self.career.players.__getitem__, (shelf[at][1] for at in places))
        return list(islice((player for player in players if not player.team), count))

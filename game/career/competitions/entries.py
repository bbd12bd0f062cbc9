"""Who takes part: by last season's finish, by this season's qualifying, or else by strength."""

from collections.abc import Iterable, Sequence

from game.career.career import Career
from game.career.competitions.charters import definition
from game.career.competitions.records import Charter, Divisions, Edition
from game.career.strength import strength
from game.mods.schema.competitions import Competition, Places, in_season


class Entries:
    """Make it before the new editions replace the last ones."""

    def __init__(self, career: Career) -> None:
        self.career = career
        self._orders = {e.id: e.order for e in career.table(Edition).all() if e.ended and e.order}
        self._strengths: dict[str, float] = {}

    def direct(self, key: str) -> Edition:
        """A new edition, with those who needn't qualify this season."""
        career, one = self.career, definition(self.career, key)
        if key in career.leagues:
            return Edition(key, career.season, self._ranked(key))
        awaits = tuple(source for source in one.entrants if self._comes_first(source, one))
        field = [team for team in dict.fromkeys(one.teams) if team in career.clubs]
        field = self._eligible(one, field, [])
        for region, places in one.regions.items():
            field += _first(
                places, self._eligible(one, self._strongest(self._nations(region)), field)
            )
        field = self.joined(one, field, [key for key in one.entrants if key not in awaits])
        return Edition(key, career.season, tuple(field), awaits)

    def joined(self, one: Competition, field: Sequence[str], sources: Iterable[str]) -> list[str]:
        """The field with the best of each source added, by seed."""
        field = list(field)
        for source in sources:
            eligible = self._eligible(one, self._ranked(source), field, source)
            field += _first(one.entrants[source], eligible)
        return self._strongest(field)

    def _comes_first(self, source: str, one: Competition) -> bool:
        charter = self.career.table(Charter).get(source)
        if not charter or not charter.definition.is_held(self.career.season):
            return False
        return in_season(charter.definition.dates[1]) < in_season(one.dates[0])

    def _eligible(
        self, one: Competition, teams: Sequence[str], field: list[str], source: str = ""
    ) -> list[str]:
        """Being in the `source` itself rules nobody out."""
        career, taken = self.career, set(field)
        for other in map(career.table(Edition).get, one.not_in):
            if other and other.season == career.season and other.id != source:
                taken.update(other.entrants)
        teams = [t for t in teams if t not in taken and career.clubs[t].national == one.national]
        return [team for team in teams if self._can_play(team)] if one.national else teams

    def _can_play(self, team: str) -> bool:
        """Two teams of one country would share their players."""
        career, country = self.career, self.career.clubs[team].country
        first = next(club for club in career.clubs.where("country", country) if club.national)
        players = len(career.players.where("nationality", country)) if country else 0
        return first.id == team and players >= career.config.competitions.calendar.fewest_players

    def _ranked(self, source: str) -> tuple[str, ...]:
        last = self._orders.get(source, ())
        if source not in self.career.leagues:
            return last or tuple(self._strongest(self._reach(source, set())))
        members = [club.id for club in self.career.clubs.where("league", source)]
        stayed = [team for team in last if team in members]
        return (*stayed, *self._strongest(team for team in members if team not in stayed))

    def _reach(self, source: str, seen: set[str]) -> list[str]:
        """Every team that could come through a competition."""
        career = self.career
        if source in seen or source not in career.table(Charter):
            return []
        seen.add(source)
        one = definition(career, source)
        return [
            *(club.id for club in career.clubs.where("league", source)),
            *(team for team in one.teams if team in career.clubs),
            *(team for region in one.regions for team in self._nations(region)),
            *(team for other in one.entrants for team in self._reach(other, seen)),
        ]

    def _nations(self, region: str) -> list[str]:
        countries = self.career.config.countries
        return [
            team.id
            for team in self.career.clubs.where("national", True)
            if team.country in countries and countries[team.country].region == region
        ]

    def _strongest(self, teams: Iterable[str]) -> list[str]:
        return sorted(dict.fromkeys(teams), key=self._strength, reverse=True)

    def _strength(self, team: str) -> float:
        if team not in self._strengths:
            self._strengths[team] = strength(self.career, team)
        return self._strengths[team]


def _first(places: Places, teams: list[str]) -> list[str]:
    return teams if places == "all" else teams[:places]


def divide(one: Competition, teams: Sequence[str]) -> Divisions:
    """Teams that no division lists fill the smallest. Without two to a conference there is none."""
    members: dict[tuple[str, str], list[str]] = {}
    unplaced = dict.fromkeys(sorted(teams))  # by id, so that they stay put from year to year
    for conference, divisions in one.conferences.items():
        for division, listed in (divisions or {"": ""}).items():
            named = dict.fromkeys(name.strip() for name in listed.split(","))
            members[conference, division] = [team for team in named if team in unplaced]
            unplaced = {team: None for team in unplaced if team not in named}

    def size(conference: str) -> int:
        return sum(len(teams) for place, teams in members.items() if place[0] == conference)

    for team in unplaced if members else ():
        members[min(members, key=lambda place: (size(place[0]), len(members[place])))].append(team)
    if any(size(conference) == 1 for conference in one.conferences):
        return {}
    return {team: place for place, teams in members.items() for team in teams}

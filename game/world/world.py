"""The leagues that a match can be set up from."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from game.mods.config import Config
from game.mods.language import _
from game.mods.load import load_config
from game.mods.problems import BadInputError, suggest
from game.world.generate import ClubMaker, NamePool
from game.world.people import League, Team


@dataclass(frozen=True)
class World:
    leagues: dict[str, League]

    @property
    def teams(self) -> list[Team]:
        return [team for league in self.leagues.values() for team in league.teams]

    def league(self, league_id: str) -> League:
        for league in self.leagues.values():
            if _plain(league_id) in (_plain(league.id), _plain(league.name)):
                return league
        cause = _("There is no league called '{name}'.").format(name=league_id)
        raise BadInputError(f"{cause} {suggest(league_id, self.leagues)}")

    def team(self, id_or_name: str) -> Team:
        """Also by city, nickname or code, in any case and with or without accents."""
        for field in ("id", "name", "city", "nickname", "code"):
            found = [t for t in self.teams if _plain(getattr(t, field)) == _plain(id_or_name)]
            if len(found) == 1:
                return found[0]
        cause = _("There is no team called '{name}'.").format(name=id_or_name)
        labels = [label for team in self.teams for label in (team.id, team.name, team.nickname)]
        raise BadInputError(f"{cause} {suggest(id_or_name, labels)}")

    def league_of(self, team: Team) -> League:
        return next(league for league in self.leagues.values() if team in league.teams)


def built_in_world(config: Config | None = None) -> World:
    """Pass the loaded tables to have mods count, and to save reading them again."""
    config = config or load_config()
    names = {
        country: NamePool(_split(pool.first), _split(pool.last))
        for country, pool in config.names.items()
    }
    teams = {
        league_id: [ClubMaker(club, clubs, plan, config.world, names).team() for club in clubs]
        for league_id, plan in config.world.leagues.items()
        if (clubs := config.clubs.get(league_id))
    }
    scores = sorted((t.manager.career_score for ts in teams.values() for t in ts), reverse=True)
    return World(
        {
            key: League(key, plan.name, plan.rules, plan.style, tuple(_ranked(teams[key], scores)))
            for key, plan in config.world.leagues.items()
            if key in teams
        }
    )


def _ranked(teams: Iterable[Team], scores: list[int]) -> Iterator[Team]:
    for team in teams:
        rank = scores.index(team.manager.career_score) + 1
        yield replace(team, manager=replace(team.manager, world_rank=rank))


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum())

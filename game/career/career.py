"""Everything that a career knows. Nothing else holds state, so a save of this is the whole."""

from datetime import date
from functools import cached_property
from typing import Any, TypeVar

from game.career.records import Chore, Clock, Decision, Game, Human, Injury, Letter
from game.career.register import R, Register
from game.career.save import Save
from game.mods.config import Config
from game.mods.schema.competitions import FIRST_MONTH
from game.world.dice import Dice
from game.world.newcomers import Maker
from game.world.people import Club, League, Manager, Player

T = TypeVar("T")
CLOCK = "clock"
FIRST_DAY = (FIRST_MONTH, 1)  # of a season
FIRST_SEASON = 2026


class Career:
    def __init__(self, config: Config, save: Save) -> None:
        self.config, self.save = config, save
        self._registers: dict[type, Register[Any]] = {}
        # For what can be worked out again from the records. Results must not depend on it.
        self.memo: dict[Any, Any] = {}

    def table(self, kind: type[R]) -> Register[R]:
        """The records of any frozen dataclass with an `id`. They are saved with the day."""
        if kind not in self._registers:
            self._registers[kind] = Register(self.save.read(kind))
        return self._registers[kind]

    @property
    def players(self) -> Register[Player]:
        return self.table(Player)

    @property
    def clubs(self) -> Register[Club]:
        """National teams too."""
        return self.table(Club)

    @property
    def managers(self) -> Register[Manager]:
        return self.table(Manager)

    @property
    def leagues(self) -> Register[League]:
        """Their `teams` are empty: see `Club.league`."""
        return self.table(League)

    @property
    def games(self) -> Register[Game]:
        """This season's."""
        return self.table(Game)

    @property
    def injuries(self) -> Register[Injury]:
        return self.table(Injury)

    @property
    def humans(self) -> Register[Human]:
        return self.table(Human)

    @property
    def decisions(self) -> Register[Decision]:
        return self.table(Decision)

    @property
    def clock(self) -> Clock:
        return self.table(Clock)[CLOCK]

    @property
    def today(self) -> date:
        return self.clock.today

    @property
    def season(self) -> int:
        return self.clock.season

    def date_of(self, month: int, day: int) -> date:
        """In this season."""
        return date(self.season + ((month, day) < FIRST_DAY), month, day)

    def dice(self, *purpose: object) -> Dice:
        """The only source of chance: the same for the same career, day and purpose."""
        return Dice(" ".join(map(str, (self.clock.seed, self.today, *purpose))))

    def new_id(self, prefix: str) -> str:
        serial = self.table(Clock).change(CLOCK, serial=self.clock.serial + 1).serial
        return f"{prefix}~{serial}"

    @cached_property
    def maker(self) -> Maker:
        """Of new players and managers."""
        return Maker(self.config)

    def games_of(self, team: str) -> list[Game]:
        """This season's: those at home, then those away."""
        return self.games.where("home", team) + self.games.where("away", team)

    def squad(self, club: str) -> list[Player]:
        """Those under contract. A national team has none: see `nations.called_up`."""
        return self.players.where("team", club)

    def manager_of(self, team: str) -> Manager | None:
        post = "national_team" if self.clubs[team].national else "team"
        return next(iter(self.managers.where(post, team)), None)

    def human_at(self, team: str) -> Human | None:
        manager = self.manager_of(team) if self.humans else None
        return self.humans.get(manager.id) if manager else None

    def decides(self, team: str, chore: Chore) -> Human | None:
        """The human who does this chore for the team. None: the computer does."""
        human = self.human_at(team)
        return human if human and chore not in human.delegated else None

    def write_to(
        self,
        human: Human | None,
        subject: str,
        body: str,
        about: str = "",
        sums: dict[str, int] | None = None,
        days: dict[str, date] | None = None,
        **values: str | int,
    ) -> None:
        """Mark `subject` and `body` with `N_`. To None it writes nothing."""
        if human:
            named = ((key, self.clubs.where("city", name)) for key, name in values.items())
            nations = {key: club.country for key, clubs in named for club in clubs if club.national}
            parts = subject, body, values, sums or {}, days or {}, about, False, nations
            self.table(Letter).put(Letter(self.new_id("letter"), human.id, self.today, *parts))

    def archive(self, record: object, subject: str, other: str = "") -> None:
        """Adds a dataclass to the history, which stays on disk and so never slows a season."""
        self.save.archive(record, self.season, subject, other)

    def history(
        self, kind: type[T], subject: str | None = None, season: int | None = None
    ) -> list[T]:
        """Oldest first. `subject` finds what was archived with it as `subject` or `other`.

        A player, a team and a league may have the same id, so check which it was.
        """
        return self.save.history(kind, subject, season)

    def commit(self) -> None:
        """Saves every change since the last one, or none. After a failure it can be tried again."""
        self.save.commit(self._registers)

"""What the game remembers for its user: settings, the last set-up and each team's plan."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from game.match.orders import Plan
from game.mods.files import read_file, write_file
from game.mods.language import _
from game.mods.paths import user_data
from game.mods.problems import BadInputError

Speed = Literal[1, 2, 4, 8, 16]
Pace = Literal["whole", "extended", "key", "text"]
Pixels = Annotated[int, Field(ge=320, le=16384)]


class Stored(BaseModel):
    """Unknown keys are kept, so that a file survives a visit from an older release."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)


class LastSetUp(Stored):
    league: str = "usa-league"
    teams: list[str] = []
    coaches: list[str] = ["human", "manager"]
    neutral: bool = False


class Settings(Stored):
    version: int = 1
    language: str = ""  # none: the system's
    window: tuple[Pixels, Pixels] | None = None
    full_screen: bool = False
    volume: Annotated[float, Field(ge=0, le=1)] = 0.6
    muted: bool = False
    speed: Speed = 1
    dead_time: Speed = 2  # the least speed while the ball is dead
    pace: Pace = "whole"
    camera: str = "whole"
    labels: Literal["none", "attack", "all"] = "attack"
    trails: bool = True
    open_at_breaks: bool = True
    pause_on_injury: bool = True
    pause_on_foul_out: bool = True
    pause_on_run: bool = False
    pause_late: bool = False
    advance_ball: bool = True
    hints_seen: list[str] = []
    keys: dict[str, str] = {}  # only those that were changed
    set_up: LastSetUp = LastSetUp()
    world: str = ""  # its file; none: the built-in one
    folder: str = ""  # of the last import or export


class StoredPlan(Stored):
    dressed: list[str] = []
    starters: list[str] = []
    minutes: dict[str, Annotated[float, Field(ge=0, le=240)]] = {}
    preset: str = "balanced"
    switched_off: list[str] = []

    def plan(self) -> Plan:
        dressed, starters = tuple(self.dressed), tuple(self.starters)
        return Plan(
            dressed, starters, dict(self.minutes), self.preset, frozenset(self.switched_off)
        )


class Plans(Stored):
    version: int = 1
    teams: dict[str, StoredPlan] = {}


S = TypeVar("S", bound=BaseModel)


def _path(model: type[BaseModel]) -> Path:
    return user_data() / f"{model.__name__.lower()}.yaml"


def read(model: type[S]) -> S:
    return read_file(_path(model), model) if _path(model).exists() else model()


def recall(model: type[S], problems: list[str]) -> S:
    """A damaged file gives the defaults, and is set aside so that they don't overwrite it."""
    path = _path(model)
    try:
        return read(model)
    except BadInputError as error:
        problems.append(str(error.problems[0]))
        with suppress(OSError):
            kept = path.replace(path.with_suffix(f".damaged-{datetime.now():%Y%m%d-%H%M%S}.yaml"))
            problems.append(
                _("The defaults are in use. Your file is now {file}.").format(file=kept)
            )
        return model()


def store(record: BaseModel, comment: str = "") -> None:
    write_file(_path(type(record)), record, comment)

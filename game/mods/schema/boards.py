"""config/boards.yaml: boards, jobs, managers' scores and national squads."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.mods.language import _
from game.mods.schema.base import Factor, Push, Share, Table


def _younger_first(ages: tuple[int, int]) -> tuple[int, int]:
    return min(ages), max(ages)


Days = Annotated[int, Field(ge=1, le=365)]
Points = Annotated[int, Field(ge=0, le=100)]
Age = Annotated[int, Field(ge=18, le=99)]
Ages = Annotated[tuple[Age, Age], AfterValidator(_younger_first)]


class Confidence(Table):
    start: Points
    review_days: Days
    fewest_games: Annotated[int, Field(ge=1, le=200)]
    slack: Share
    review: Factor
    finish: Factor
    cup: Factor
    title: Points
    relegation: Points
    fans: Annotated[float, Field(ge=0, le=0.1)]
    forgetting: Share
    warning: Points
    sack: Points
    """A manager is sacked below this. 0: never."""
    grace_days: Days


class JobMarket(Table):
    open_days: Days
    offer_days: Days
    benefit: Push
    spread: Annotated[float, Field(ge=0.1, le=10)]
    compatriot: Push
    ability: Annotated[float, Field(ge=0, le=1)]
    stoop: Factor
    step_up: Factor
    loyalty: Share
    local: Factor
    approach: Share
    quiet_days: Days
    idle_days: Days
    spare: Share


class Renown(Table):
    pull: Share
    confidence: Annotated[float, Field(ge=0, le=0.1)]
    title: Share
    sacked: Share


class Score(Table):
    win: Factor
    finish: Factor
    above_aim: Factor
    kept: Share


class WorkingLife(Table):
    new: Ages
    retire: Ages


class NationalSquads(Table):
    size: Annotated[int, Field(ge=5, le=15)]
    fewest: Annotated[int, Field(ge=5, le=15)]
    """That a human may name."""
    notice_days: Annotated[int, Field(ge=1, le=30)]
    per_position: Annotated[int, Field(ge=0, le=3)]
    """The computer takes so many of each position before the best of the rest."""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.fewest > self.size:
            raise ValueError(_("`fewest` can't be more than `size`."))
        return self


class Boards(Table):
    confidence: Confidence
    jobs: JobMarket
    reputation: Renown
    score: Score
    ages: WorkingLife
    human_rating: Annotated[int, Field(ge=1, le=20)]
    squads: NationalSquads

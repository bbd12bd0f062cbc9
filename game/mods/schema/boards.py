"""config/boards.yaml: boards, jobs, managers' scores and national squads."""

from typing import Annotated

from pydantic import AfterValidator, Field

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
    spread: Annotated[float, Field(ge=0.1, le=10)] = 0.8
    first_season: Annotated[float, Field(ge=0, le=1)] = 0.6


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
    fewest: Annotated[int, Field(ge=5, le=12)]
    """That a human may name."""
    notice_days: Annotated[int, Field(ge=1, le=30)]


class Boards(Table):
    confidence: Confidence
    jobs: JobMarket
    reputation: Renown
    score: Score
    ages: WorkingLife
    human_rating: Annotated[int, Field(ge=1, le=20)]
    squads: NationalSquads

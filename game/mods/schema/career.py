"""config/career.yaml: clubs and players over the years. Points are those of the ratings."""

from datetime import date
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from game.mods.schema.base import Share, Table
from game.mods.schema.vocabulary import HABITS, Rating

T = TypeVar("T")


def _in_every_year(when: tuple[int, int]) -> tuple[int, int]:
    date(2001, *when)
    return when


def _rated(rating: Rating) -> Rating:
    if rating is Rating.HEIGHT or rating in HABITS:
        raise ValueError("height and habits do not change")
    return rating


def _oldest_first(table: dict[int, T]) -> dict[int, T]:
    return dict(sorted(table.items(), reverse=True))


Month = Annotated[int, Field(ge=1, le=12)]
Day = Annotated[tuple[Month, Annotated[int, Field(ge=1, le=31)]], AfterValidator(_in_every_year)]
Age = Annotated[int, Field(ge=0, le=100)]
ByAge = Annotated[dict[Age, T], AfterValidator(_oldest_first)]
Count = Annotated[int, Field(ge=1, le=30)]
Years = Annotated[int, Field(ge=1, le=9)]
Days = Annotated[int, Field(ge=1, le=1000)]
Amount = Annotated[float, Field(ge=0, le=20)]
Positive = Annotated[float, Field(gt=0, le=1000)]
Shift = Annotated[float, Field(ge=-20, le=20)]
Slope = Annotated[float, Field(ge=0, le=0.2)]
Part = Annotated[float, Field(ge=0.01, le=1)]
Skill = Annotated[Rating, AfterValidator(_rated)]
Skills = Annotated[dict[Skill, Count], Field(min_length=2)]
Label = Annotated[str, Field(min_length=1, max_length=40)]


class Squads(Table):
    fewest: Annotated[int, Field(ge=5, le=20)]
    """Under contract. Fewer in a league that began with smaller squads."""
    most: Annotated[int, Field(ge=5, le=40)]
    """Under contract. More in a league that began with larger squads."""
    fit: Annotated[int, Field(ge=5, le=12)]
    """With fewer fit to play on the eve of a match, the club signs a stand-in."""
    free_agents: Share
    """Added to each league at the start of a career, as a share of its players."""


class Contracts(Table):
    longest: Years
    reminder: Day
    """When a manager is asked about the contracts that run out."""
    next_season_from: Day
    """From this day on, what is left of the season does not count in a new contract."""
    per_point: Annotated[float, Field(ge=0.05, le=1)]
    """On the log of a wage, per point of overall rating."""
    usual_spending: Part
    """The share of its money for wages that an average club needs for an average squad."""
    top_wage: Part
    """The most anyone asks, as a share of an average club's money for wages."""
    promise: Share
    """The share of the way to his potential that a player wants to be paid for."""
    per_year: Slope
    """On the log of a wage, per further year."""
    per_morale: Slope
    """Off the log of a renewal's wage, per point of morale."""
    per_finance: Slope
    """Off the log of a wage, per level of finance staff."""
    fame: Annotated[float, Field(ge=0, le=0.01)]
    """On the log of a wage, per national team appearance up to 100."""
    unemployed: Part
    """The factor on a free agent's wage for one season, per month since July, for six months."""
    ambition: Amount
    """He refuses a club whose usual star is this far below him, if there is a better league."""
    unhappy: Amount
    """With no more morale than this he won't renew."""
    severance: Share
    """The share of the wages left in a contract that releasing him costs."""
    years_by_age: ByAge[Years]
    """The longest contract he signs."""


class Market(Table):
    windows: Annotated[list[tuple[Day, Day]], Field(min_length=1, max_length=12)]
    """The first and last day of each."""
    fee_per_year: Amount
    """A player's value, in wages, per year of contract left."""
    premium: Annotated[list[Positive], Field(min_length=1)]
    """What a club asks, in values, from its best player down."""
    must_sell: Positive
    """What it asks for a player on the transfer list, and the factor for a poor club."""
    days_to_answer: Count


class Recruiting(Table):
    """How the computer runs a squad. Likes and dislikes are in points of overall rating."""

    loyalty: Share
    """The chance of offering a new contract to a player who still fits."""
    buying: Share
    """The chance of looking at other clubs though a free agent would do."""
    clubs_scouted: Count
    shortlist: Count
    """Free agents looked at from home, and as many again from anywhere."""
    tolerance: Amount
    """How far from the wanted level still fills a place."""
    upgrade: Amount
    """How much better than the worst of a full squad a newcomer must be."""
    position: Amount
    """Per player that the squad lacks in his position."""
    fit: Amount
    """For being good at what the squad is bad at."""
    age: Amount
    """For being young in an old squad, or old in a young one."""
    promise: Amount
    """Per point that he may still grow."""
    home_grown: Amount
    whim: Amount
    top_heavy: Annotated[float, Field(ge=0.5, le=2)]
    """Above 1 it wants better stars and a cheaper bench than is usual. Growth evens that out."""
    signings: Count
    """The most on one turn on the market."""
    rotation: Count
    """It pays fees only for the first so many places."""
    restless: Share
    """The chance that a club with a full squad looks at its wages on its turn."""
    far_out: Part
    """The share of a budget, left over or overspent on wages, that calls for action."""
    calls: Share
    """The chance that a listed player is offered round on a market day."""
    years: Annotated[dict[Years, Positive], Field(min_length=1)]
    """Of the contracts it offers, by weight."""


class Money(Table):
    """Shares are of a season's budget."""

    budget: Annotated[int, Field(ge=1000, le=10**12)]
    """In dollars, for a club that comes with neither a budget nor wages."""
    wages: Part
    """What the computer plans to spend on them. A club that spends more runs at a loss."""
    wage_limit: Part
    gate: Share
    sponsors: Part
    upkeep: Share
    """Of the arena, facilities and staff."""
    title: Share
    """The prize for winning a domestic league."""
    per_win: Share
    """The prize for winning as many matches as an average club plays at home."""
    per_fan: Slope
    """On the log of crowds and sponsors' money, per point of fan base."""
    per_performance: Slope
    """The same per point of performance."""
    per_finance: Slope
    """On the log of sponsors' money, per level of finance staff."""
    per_level: Slope
    """On the log of upkeep, per level of all four departments."""
    crowd: Annotated[int, Field(ge=1, le=10**5)]
    """At an average club of a league whose budgets are $10M."""
    full_house: Positive = 1.25
    """The most that a hall holds, in such crowds. Beyond it, tickets cost more instead."""
    big_match: Positive
    """The crowd of a derby or a play-off, in ordinary crowds."""
    reserve: Share
    """The balance that an owner likes to see."""
    poor: Share
    """A club is poor with a balance below this."""
    rich: Share
    reinvested: Annotated[float, Field(ge=0, le=0.5)]
    """The share of the balance above or below the reserve that goes into the next budget."""
    dividend: Share
    """The share of the balance above the reserve that the owner takes each summer."""
    credit: Share
    """The share of its worth that a club may owe. The owner pays any more each summer."""
    upgrade: Share
    """The cost of raising a department from level 10."""
    wear: Share
    """The chance, each summer, that a department at the league's usual level loses one."""


class Drill(Table):
    label: Label
    note: Annotated[str, Field(max_length=200)] = ""
    skills: list[Skill] = []
    growth: Amount = 1
    decline: Amount = 1
    injuries: Amount = 1
    morale: Shift = 0
    cohesion: Shift = 0


class Training(Table):
    focus: Share
    """The share of a player's growth that goes to the skills in focus."""
    injuries: Amount
    """A player's injuries in training, a year."""
    focuses: dict[str, Drill]
    loads: dict[str, Drill]

    @model_validator(mode="after")
    def _has_the_usual(self) -> Self:
        if "balanced" not in self.focuses or "normal" not in self.loads:
            raise ValueError("the focus 'balanced' and the load 'normal' must stay")
        return self


class Development(Table):
    growth: ByAge[Share]
    """The share of the way to his potential that a year's training takes a player."""
    decline: ByAge[Amount]
    """Points of overall rating lost a year."""
    playing: Annotated[float, Field(ge=0, le=0.01)]
    """Years of training that a minute on court is worth."""
    per_level: Slope
    """On the log of growth, per level of facilities and of the manager's training."""
    outgrown: Slope
    """Off the log of growth and on that of decline, per point above his league's mean."""
    spread: Positive
    """Where a league's overall ratings deviate less than this, so do its young and its old."""
    young: Age
    """Up to this age the academy and the manager's youth development count too."""
    experience: Amount
    """Points gained a year."""
    gains: Skills
    """How growth is shared out."""
    losses: Skills
    """How decline is shared out."""


class Generations(Table):
    day: Day
    """When players say that they will retire, and the young ones arrive."""
    held_until: Day
    """Till then only his own club can sign a prospect."""
    ages: Annotated[dict[Annotated[int, Field(ge=14, le=30)], Positive], Field(min_length=1)]
    """Of the young, by weight."""
    retiring: ByAge[Share]
    """The chance a year."""
    staying_power: Amount
    """The years that he stays on, per point above his league's mean."""
    mean_age: Annotated[float, Field(ge=18, le=40)]
    """What those two tables come to. In a world that began older or younger, careers follow."""
    giving_up: Share
    """The chance a year that a professional without a club leaves the game."""
    peak: Age
    promise: Amount
    """A newcomer's potential above his rating, per year short of the peak."""
    realised: Share
    """The share of that which he has, on average over a career."""
    worn: Amount
    """The points that age has taken, on average over a career."""
    likeness: Share
    """How closely a newcomer's strengths and weaknesses follow his forerunner's."""
    quirks: Share
    """His own, as a share of how much his league's players differ in each skill."""
    talent_luck: Amount
    """The standard deviation of his talent around his forerunner's."""
    talent_kept: Annotated[float, Field(ge=0, le=2)]
    """A factor on his forerunner's lead, in a league that loses its best to stronger ones."""
    correction: Annotated[float, Field(ge=0, le=3)]
    """Points that newcomers gain in a rating, per point that their league or the world lost."""
    academy: Slope
    """On the log of the chance of a prospect, per level of academy and youth development."""


class Draft(Table):
    rules: str
    """The strongest league that plays by this rule book holds the draft."""
    lottery: Day
    day: Day
    rounds: Annotated[int, Field(ge=0, le=10)]
    undrafted: Annotated[int, Field(ge=0, le=100)]
    """How much larger the class is than the number of picks."""
    drawn: Annotated[int, Field(ge=0, le=30)]
    """The picks that the lottery decides."""
    years: Years
    """Of a first-round pick's contract."""
    odds: list[Positive]
    """From the worst record up."""


class Condition(Table):
    memory: Annotated[float, Field(ge=0, le=0.99)]
    """The share of a high or a low in form and morale that outlasts a match that moves them."""
    form: Amount
    """Points of form per standard deviation by which he outplays what was expected."""
    result: Amount
    """Points of morale for a win."""
    derby: Amount
    """How many matches one against the enemy counts for."""
    minutes: Amount
    """Points of morale per minute more than he thinks he deserves."""
    psychology: Amount
    """Points of lasting morale per point of the manager's psychology."""
    unpaid: Amount
    """Points of lasting morale lost at a club in debt."""
    new_player: Amount
    """Points of form lost until he has settled in."""
    settling: Share
    """The chance a month. Half as much again in his own country."""
    cohesion_per_newcomer: Amount
    cohesion_per_point: Amount
    """Of the manager's psychology, and of performance."""
    performance: Share
    """The chance that a result moves a club's performance."""


class Awards(Table):
    young: Age
    """The oldest that the young player of the year can be."""
    regular: Share
    """A winner or a leader has played this share of the matches that the busiest player has."""


class InjuryKind(Table):
    label: Label
    weight: Positive
    days: tuple[Days, Days]
    costs: list[Skill] = []
    """He loses a point of each for good."""


class Injuries(Table):
    per_medical: Slope
    """Off the log of the days out, and of the risk in training, per level of medical staff."""
    per_risk: Slope
    """On the log of the risk in training, per point of injury risk."""
    kinds: Annotated[dict[str, InjuryKind], Field(min_length=1)]


class ClubLife(Table):
    squads: Squads
    contracts: Contracts
    market: Market
    recruiting: Recruiting
    money: Money
    training: Training
    development: Development
    generations: Generations
    draft: Draft
    condition: Condition
    awards: Awards
    injuries: Injuries

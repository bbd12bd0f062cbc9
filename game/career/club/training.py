"""What a club works on, and how hard."""

from statistics import fmean

from game.career.career import Career
from game.career.club import standards
from game.career.club.records import Regime
from game.mods.language import _
from game.mods.problems import BadInputError, suggest
from game.mods.schema.career import Drill
from game.world.people import Club

WEAKNESS = 0.5  # points short of the rest of its game, before the computer trains for it
YOUNG, OLD = -1.5, 1.5  # years from the league's mean age


def regime(career: Career, club: str) -> Regime:
    return career.table(Regime).get(club) or Regime(club)


def drills(career: Career, club: str) -> tuple[Drill, Drill]:
    """Its focus and its load."""
    plan, chosen = career.config.career.training, regime(career, club)
    return plan.focuses[chosen.focus], plan.loads[chosen.load]


def choose(career: Career, club: str, focus: str, load: str) -> None:
    plan = career.config.career.training
    for name, valid in ((focus, plan.focuses), (load, plan.loads)):
        if name not in valid:
            cause = _("Nothing is called '{name}'.").format(name=name)
            raise BadInputError(f"{cause} {suggest(name, valid)}")
    if regime(career, club) != Regime(club, focus, load):
        career.table(Regime).put(Regime(club, focus, load))


def plan_for(career: Career, club: Club) -> None:
    """The computer works on the squad's weakness, and works a young squad harder."""
    plan, standard = career.config.career.training, standards.of(career, club)
    if not (squad := career.squad(club.id)):
        return
    short = {
        skill: usual - sum(player.ratings.get(skill, usual) for player in squad) / len(squad)
        for skill, usual in standard.means.items()
    }
    all_round = fmean(short[skill] for skill in career.config.career.development.gains)
    gains = {"balanced": WEAKNESS}
    for name, drill in plan.focuses.items():
        if drill.skills:
            gains[name] = fmean(short[skill] for skill in drill.skills) - all_round
        elif drill.cohesion > 0:
            gains[name] = (standard.cohesion - club.cohesion) / 2 / drill.cohesion
    years = fmean(player.age for player in squad) - standard.age
    loads = sorted(plan.loads, key=lambda name: plan.loads[name].growth)
    load = loads[-1] if years < YOUNG else loads[0] if years > OLD else "normal"
    choose(career, club.id, max(gains, key=gains.__getitem__), load)

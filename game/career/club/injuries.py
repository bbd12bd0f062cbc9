"""Getting hurt, in a match or in training, and getting better."""

from datetime import timedelta
from math import exp

from game.career.career import Career
from game.career.club import training
from game.career.club.money import MONTHS
from game.career.club.standards import AVERAGE
from game.career.records import Injury
from game.mods.language import N_, _
from game.mods.schema.vocabulary import Rating
from game.world.dice import Dice, rating
from game.world.people import Club, Player

WORTH_A_LETTER = 4  # days


def label(career: Career, injury: Injury) -> str:
    return _(career.config.career.injuries.kinds[injury.kind].label)


def _care(career: Career, player: Player) -> float:
    staff = career.clubs[player.team].medical_staff if player.team else AVERAGE
    return exp(-career.config.career.injuries.per_medical * (staff - AVERAGE))


def hurt(career: Career, player: Player, dice: Dice) -> None:
    if player.id in career.injuries:
        return
    kinds = career.config.career.injuries.kinds
    name = dice.weighted({name: kind.weight for name, kind in kinds.items()})
    days = max(1, round(dice.between(*sorted(kinds[name].days)) * _care(career, player)))
    injury = career.injuries.put(Injury(player.id, name, career.today + timedelta(days + 1)))
    if lost := {s: rating(player.ratings.get(s, AVERAGE) - 1) for s in kinds[name].costs}:
        career.players.change(player.id, ratings=player.ratings | lost)
    if player.team and days >= WORTH_A_LETTER:
        career.write_to(
            career.human_at(player.team),
            N_("{name} is injured"),
            N_("{injury}. {name} is out until {back}."),
            f"player:{player.id}",
            days={"back": injury.back},
            name=player.name,
            injury=kinds[name].label,
        )


def in_training(career: Career, club: Club, dice: Dice) -> None:
    """A month's risk for the whole squad, borne by one player picked at random."""
    if not (squad := career.squad(club.id)):
        return
    plan, player = career.config.career, dice.pick(squad)
    focus, load = training.drills(career, club.id)
    frailty = exp(plan.injuries.per_risk * (player.ratings[Rating.INJURY_RISK] - AVERAGE))
    risk = plan.training.injuries / MONTHS * focus.injuries * load.injuries
    if dice.share() < len(squad) * risk * frailty * _care(career, player):
        hurt(career, player, dice)


def heal(career: Career) -> None:
    """Those who are back tomorrow."""
    for injury in career.injuries.where("back", career.today + timedelta(1)):
        career.injuries.drop(injury.id)

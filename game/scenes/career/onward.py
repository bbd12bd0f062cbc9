"""The Continue button. It leads to the next decision or match, whoever's it is."""

from functools import partial

from game.career import underway
from game.mods.language import _
from game.scenes.career import decisions, match
from game.scenes.career.office import Office
from game.scenes.career.passing import pass_days


def wording(office: Office) -> tuple[str, str]:
    """Its label and its hint."""
    here = decisions.on_this_page(office)
    if here and here.game:
        begun = underway.begun(office.career, here.game)
        return _("Resume") if begun else _("Tip off"), ""
    if own := office.own_waits:
        return _("Continue"), "" if here else decisions.matter(own[0]).words
    if office.waits:
        name = office.career.managers[office.waits[0].human].name
        return _("Pass the turn"), _("It is {manager}'s turn.").format(manager=name)
    return _("Continue"), ""


def press(office: Office) -> None:
    here = decisions.on_this_page(office)
    office.scene.ui.focus = "continue"
    if here and here.game:
        match.coach(office, here.game)
    elif here and here.decision:
        settle = partial(decisions.settle, office, here.decision, True)
        verb = _("Decline") if here.decision.kind == "job_offer" else _("Leave it to the assistant")
        office.ask(_("This is still to be decided"), decisions.matter(here).words, verb, settle)
    elif office.waits:
        show_next(office)
    else:
        pass_days(office, partial(show_next, office))


def show_next(office: Office) -> None:
    if office.waits and not office.own_waits:
        office.hand_over(office.waits[0].human)
    own = office.own_waits
    office.turn_to(decisions.matter(own[0]).link if own else "home:")

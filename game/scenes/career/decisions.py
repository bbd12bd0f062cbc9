"""What Continue stops for: the page where each is settled, and the strip across that page."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.career import nations, underway
from game.career.boards import jobs
from game.career.club import chores
from game.career.days import Wait
from game.career.records import Decision, Game
from game.mods.language import _
from game.render import theme
from game.render.layout import REST, across, inset
from game.render.ui import Ui
from game.render.widgets import Button, button_row
from game.scenes.career import match
from game.scenes.career.office import Office


@dataclass(frozen=True)
class Matter:
    link: str
    words: str
    done: str  # the label of the button that closes it with nothing more changed


def matter(wait: Wait) -> Matter:
    if not wait.decision:
        return Matter(f"preview:{wait.game.id if wait.game else ''}", _("You play today."), "")
    matters = {
        "bid": Matter("offers:", _("A club has bid for one of your players."), _("Decline")),
        "contracts": Matter("contracts:", _("Contracts are running out."), _("Done")),
        "intake": Matter("academy:", _("The academy has new prospects."), _("Done")),
        "draft": Matter("draft:", _("It is your pick in the draft."), _("Give up the pick")),
        "call_ups": Matter("call_ups:", _("Name your national squad."), _("Name this squad")),
        "job_offer": Matter("jobs:", _("You have been offered a job."), _("Decline")),
    }
    return matters[wait.decision.kind]


def on_this_page(office: Office) -> Wait | None:
    page = office.page
    links = f"{page.kind}:", f"{page.kind}:{page.subject}"
    return next((wait for wait in office.own_waits if matter(wait).link in links), None)


def settle(office: Office, decision: Decision, by_assistant: bool) -> None:
    career = office.career
    if decision.id not in career.decisions:
        return
    if decision.kind == "job_offer":
        jobs.answer(career, decision.subject, False)
    elif decision.kind == "call_ups":
        squad = (nations.suggested if by_assistant else nations.called_up)(career, decision.subject)
        nations.call_up(career, decision.subject, [player.id for player in squad])
    else:
        chores.settle(career, decision, by_assistant)


def answers(office: Office, wait: Wait) -> list[Button]:
    if not (decision := wait.decision):
        return match.ways_to_play(office, wait.game) if wait.game else []

    def answer(by_assistant: bool) -> None:
        office.act(partial(settle, office, decision, by_assistant))
        office.scene.ui.focus = "continue"

    done = Button("settle", matter(wait).done, partial(answer, False))
    helped = Button("delegate", _("Leave it to the assistant"), partial(answer, True))
    return [done] if decision.kind == "job_offer" else [helped, done]


def draw_banner(ui: Ui, area: FRect, office: Office, wait: Wait) -> None:
    ui.box(area, theme.mix(theme.PANEL, theme.AMBER, 0.14), 10)
    ui.box(area, theme.mix(theme.PANEL, theme.AMBER, 0.6), 10, outline=1)
    spare = button_row(ui, inset(area, 10), *answers(office, wait), right=True)
    spare = inset(spare, 10, 0)
    used = ui.text(matter(wait).words, spare, 16, theme.AMBER, bold=True).w
    if wait.game and spare.w - used > 200:
        ui.text(_before_the_match(office, wait.game), across(spare, used, REST)[1], 14)


def _before_the_match(office: Office, game: Game) -> str:
    career = office.career
    if underway.begun(career, game):
        return _("The match is under way.")
    squad = (p for team in game.teams if team in office.teams for p in career.squad(team))
    hurt = ", ".join(player.last_name for player in squad if player.id in career.injuries)
    return hurt and _("Injured: {players}").format(players=hurt)

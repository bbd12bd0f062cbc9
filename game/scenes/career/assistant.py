"""The chores that the assistant can take over."""

from collections.abc import Collection
from functools import partial

from pygame import FRect

from game.career.records import Chore
from game.mods.language import _, pgettext
from game.render import theme
from game.render.layout import REST, across, centred, down, inset
from game.render.ui import Ui
from game.render.widgets import Button, panel, segments
from game.scenes.career import decisions
from game.scenes.career.office import Office, Page


def _chores() -> dict[Chore, tuple[str, str]]:
    return {
        Chore.MATCHES: (_("Matches"), _("He coaches them, and follows your match plan.")),
        Chore.CONTRACTS: (
            _("Contracts"),
            _("He renews those worth keeping."),
        ),
        Chore.TRANSFERS: (
            _("Transfers"),
            _("He signs and sells players, answers bids and picks from the academy."),
        ),
        Chore.TRAINING: (
            _("Training"),
            _("He chooses what to work on, and improves facilities and staff."),
        ),
        Chore.DRAFT: (pgettext("of players", "Draft"), _("He makes your picks.")),
        Chore.CALL_UPS: (_("Call-ups"), _("He names the national squad.")),
        Chore.JOBS: (_("Jobs"), _("He turns offers away, and takes one if you are out of work.")),
    }


def delegate(office: Office, human: str, chores: Collection[Chore]) -> None:
    """What was waiting for the manager and is now the assistant's, the assistant does."""
    office.career.humans.change(human, delegated=frozenset(chores))
    for decision in office.career.decisions.where("to", human):
        if decision.chore in chores:
            decisions.settle(office, decision, by_assistant=True)


class AssistantPage(Page):
    def title(self) -> str:
        return _("Assistant")

    def note(self) -> str:
        return _("He works as the computer's managers do")

    def advice(self) -> str:
        return _("Continue stops only for what you keep for yourself.")

    def _set(self, chores: Collection[Chore]) -> None:
        self.office.act(partial(delegate, self.office, self.office.human, chores))

    def buttons(self) -> list[Button]:
        return [
            Button("keep_all", _("Do everything yourself"), partial(self._set, ())),
            Button("give_all", _("Leave everything to him"), partial(self._set, list(Chore))),
        ]

    def draw(self, ui: Ui, area: FRect) -> None:
        chores, given = _chores(), self.career.humans[self.office.human].delegated

        def turn(chore: Chore, to: str) -> None:
            self._set(given | {chore} if to == "assistant" else given - {chore})

        rows = down(area, *[min(area.h / len(chores) - 8, 96)] * len(chores), gap=8)
        for row, (chore, (label, about)) in zip(rows, chores.items(), strict=True):
            words, choice = across(inset(panel(ui, row), 8, 0), REST, 340)
            title, note = down(centred(words, REST, 50), 28, 22, gap=0)
            ui.text(label, title, theme.HEADING, bold=True)
            ui.text(about, note, 14, theme.MUTED)
            options = {"you": _("You"), "assistant": _("Assistant")}
            chosen = "assistant" if chore in given else "you"
            segments(ui, chore, centred(choice, REST, 40), options, chosen, partial(turn, chore))

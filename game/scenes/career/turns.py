"""The people who share this career, and take turns at the computer."""

from datetime import timedelta
from functools import partial

from pygame import FRect

from game.career.boards import jobs
from game.career.records import Chore
from game.mods.language import _, ngettext
from game.mods.problems import BadInputError
from game.render import theme
from game.render.fields import search_field
from game.render.layout import REST, across, down
from game.render.table import Column, Table, open_actions
from game.render.ui import Action, Ui
from game.render.widgets import Button, button_row
from game.scenes.career import cells, joining
from game.scenes.career.assistant import delegate
from game.scenes.career.choosing import split_name
from game.scenes.career.managers import matching, team_columns
from game.scenes.career.office import Office, Page
from game.scenes.career.onward import show_next
from game.scenes.career.passing import pass_days
from game.scenes.page import Message, Prompt
from game.world.people import Manager


class TurnsPage(Page):
    focus = "humans/0"

    def __init__(self, office: Office, subject: str) -> None:
        super().__init__(office, subject)
        self.words = ""

    def title(self) -> str:
        return _("Human managers")

    def note(self) -> str:
        count = len(self.career.humans)
        words = ngettext("{count} at this computer", "{count} taking turns at this computer", count)
        return words.format(count=count)

    def advice(self) -> str:
        return _("Continue passes the turn to whoever has a match or a decision today")

    def buttons(self) -> list[Button]:
        office = self.office
        others = [key for key in self.career.humans if key != office.human]
        if not others:
            return []
        about = _("The assistants see to whatever is still waiting today.")

        def confirmed(name: str, label: str, action: Action) -> Button:
            question = Message(label, about, (_("Continue"), action))
            return Button(name, label, partial(office.stage.push, question))

        tomorrow = self.career.today + timedelta(1)
        end_day = partial(pass_days, office, partial(show_next, office), tomorrow)
        send_away = partial(self._delegate, others, True)
        return [
            Button("call_back", _("Nobody else delegates"), partial(self._delegate, others, False)),
            confirmed("send_away", _("Everyone else delegates"), send_away),
            confirmed("end_day", _("End the day for all"), end_day),
        ]

    def _delegate(self, humans: list[str], everything: bool) -> None:
        def hand_over() -> None:
            for human in humans:
                delegate(self.office, human, list(Chore) if everything else ())

        self.office.act(hand_over)

    def _state(self, manager: Manager) -> tuple[str, theme.Colour]:
        waited_for = self.office.known("waited for", lambda: {w.human for w in self.office.waits})
        if manager.id == self.office.human:
            return _("At the desk"), theme.GREEN
        if manager.id in waited_for:
            return _("Has a turn today"), theme.AMBER
        away = len(self.career.humans[manager.id].delegated) == len(Chore)
        return _("Delegates everything") if away else _("Nothing to do today"), theme.MUTED

    def draw(self, ui: Ui, area: FRect) -> None:
        office = self.office
        head, body = down(cells.list_panel(ui, area), 36, REST, gap=8)
        field, rest = across(head, 340, REST)
        search_field(ui, "text", field, self.words, self.setter("words"))
        button_row(
            ui,
            rest,
            Button("add", _("Add a manager"), partial(joining.add_one, office)),
            Button("add_many", _("Add many"), partial(joining.add_many, office)),
            right=True,
            ground=theme.RAISED,
        )
        columns: list[Column[Manager]] = [
            Column(_("Manager"), REST, lambda m: m.name, order=lambda manager: manager.name),
            *team_columns(ui, office),
            cells.count(_("Season score"), 120, lambda manager: manager.season_score),
            cells.spacer(20),
            Column(
                _("Today"),
                200,
                lambda m: self._state(m)[0],
                order=self._state,
                colour=lambda m: self._state(m)[1],
            ),
        ]
        humans = [self.career.managers[key] for key in self.career.humans]
        rows = office.known(("humans", self.words), partial(matching, office, humans, self.words))
        table = Table("humans", columns, rows, partial(self._offer, ui), row_height=36)
        table.chosen, table.empty = lambda m: m.id == office.human, _("Nothing found.")
        table.draw(ui, body)

    def _offer(self, ui: Ui, manager: Manager) -> None:
        office = self.office
        away = len(self.career.humans[manager.id].delegated) == len(Chore)
        rename = Prompt(_("Rename"), manager.name, partial(self._rename, manager.id))
        actions: dict[str, Action] = {
            _("Take the turn"): partial(office.hand_over, manager.id),
            _("Do everything yourself") if away else _("Delegate everything"): partial(
                self._delegate, [manager.id], not away
            ),
            _("Rename"): partial(office.stage.push, rename),
            _("Leave the career"): partial(self._ask_to_leave, manager),
        }
        open_actions(ui, actions)

    def _rename(self, human: str, name: str) -> None:
        first, last = split_name(name)
        self.office.act(
            partial(self.career.managers.change, human, first_name=first, last_name=last)
        )

    def _ask_to_leave(self, manager: Manager) -> None:
        office, career = self.office, self.career
        if len(career.humans) == 1:
            raise BadInputError(_("A career needs one human manager. Add another first."))

        def leave() -> None:
            delegate(office, manager.id, list(Chore))
            jobs.drop_human(career, manager.id)
            if office.human == manager.id:
                office.hand_over(next(iter(career.humans)))

        words = _("The computer takes over {manager}, for good.").format(manager=manager.name)
        office.ask(_("Leave the career"), words, _("Leave"), leave)

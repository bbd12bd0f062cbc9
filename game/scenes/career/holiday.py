"""Going on holiday: the days pass without stopping, and the assistant sees to everything."""

from datetime import date, timedelta
from functools import partial

from game.career.career import FIRST_DAY
from game.mods.language import _, day
from game.render import theme
from game.render.fields import number_field
from game.render.layout import REST, across, down
from game.render.ui import Ui
from game.render.widgets import Button, button, button_row, caption
from game.scenes.career.office import Office
from game.scenes.career.passing import pass_days
from game.scenes.page import dialogue
from game.scenes.stage import Scene


class HolidayScene(Scene):
    overlay = True

    def __init__(self, office: Office, until: date | None = None) -> None:
        super().__init__()
        self.office, self.today = office, office.career.today
        self.most = (date(office.career.season + 1, *FIRST_DAY) - self.today).days
        self.days = min((until - self.today).days if until else 7, self.most)
        self.ui.focus = "confirm"

    def _after(self, days: int) -> date:
        return self.today + timedelta(days)

    def _go(self) -> None:
        self.close()
        pass_days(self.office, partial(self.office.turn_to, "home:"), self._after(self.days))

    def draw(self, ui: Ui) -> None:
        body = dialogue(ui, 720, 340, _("Holiday"))
        about, lengths, label, field, _gap, foot = down(body, 52, 40, 16, 40, REST, 36, gap=10)
        words = _("Until you are back, the assistant coaches and sees to whatever can't wait.")
        if len(self.office.career.humans) > 1:
            words = _("Every human manager goes, and leaves it all to his assistant.")
        ui.paragraph(words, about, colour=theme.MUTED)
        offered = {
            "week": (_("A week"), 7),
            "month": (_("A month"), 30),
            "season": (_("To the end of the season"), self.most),
        }
        places = across(lengths, REST, REST, lengths.w * 0.46, gap=8)
        for place, (name, (title, days)) in zip(places, offered.items(), strict=True):
            press = partial(setattr, self, "days", min(days, self.most))
            ground = theme.CHOSEN if days == self.days else theme.RAISED
            button(ui, place, Button(f"length/{name}", title, press), ground)
        caption(ui, _("Back on"), label)
        number_field(
            ui,
            "days",
            field,
            self.days,
            partial(setattr, self, "days"),
            1,
            self.most,
            show=lambda days: day(self._after(days), "yMMMMEEEEd"),
        )
        cancel = Button("back", _("Cancel"), self.close, "escape")
        go = Button("confirm", _("Go on holiday"), self._go, primary=True)
        button_row(ui, foot, cancel, go, right=True)

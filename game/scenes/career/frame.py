"""The office: the menu down the side, Continue at the top, and a page between them."""

from functools import partial

from pygame import FRect

from game.career.career import Career
from game.mods.language import _, day, ngettext, team_name
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, centred, down, inset
from game.render.profiles import portrait
from game.render.ui import Control, Ui
from game.render.widgets import Button, button, button_row, key_cap, lit
from game.scenes.career import decisions, onward
from game.scenes.career.holiday import HolidayScene
from game.scenes.career.office import Office
from game.scenes.career.routes import BELONGS_TO, ROUTES, Section, sections
from game.scenes.desk import Desk
from game.scenes.page import FOOT, Message, footer, heading
from game.scenes.stage import Scene

_MENU, _TOP, _BANNER = 232, 72, 56
_ENTRY, _BETWEEN = 40, 14


class OfficeScene(Scene):
    holds_work = True

    def __init__(self, desk: Desk, career: Career) -> None:
        """It has the career, which needs a human manager, until it leaves."""
        super().__init__()
        self.office = Office(self, desk, career, ROUTES)
        self.office.turn_to("home:")
        self.ui.focus = "continue"

    def leave(self) -> None:
        if not self.office.closed:
            self.office.try_to_save()
            self.office.shut()

    def rescue(self) -> str:
        self.office.shut()
        return _("The career is safe as it was last saved.")

    def _ask_to_leave(self) -> None:
        if self.office.try_to_save():
            self.close()
        else:
            words = _("If you leave now, what has happened since it was last saved is lost.")
            title, both = _("The career could not be saved"), f"{self.office.failure}\n\n{words}"
            self.stage.push(Message(title, both, (_("Leave"), self.close)))

    def draw(self, ui: Ui) -> None:
        office, page = self.office, self.office.page
        ui.box(ui.area, theme.BACKGROUND, 0)
        menu, main = across(down(ui.area, REST, FOOT, gap=0)[0], _MENU, REST, gap=0)
        top, body, _gap = down(inset(main, theme.MARGIN, 0), _TOP, REST, theme.GAP, gap=0)
        self._draw_top(ui, top)
        self._draw_menu(ui, menu)
        if wait := decisions.on_this_page(office):
            banner, body = down(body, _BANNER, REST)
            decisions.draw_banner(ui, banner, office, wait)
        page.draw(ui, body)
        back = Button("back", _("Back"), office.back, "escape")
        if len(office.trail) == 1:
            hint = _("Back to the title screen. The career saves itself.")
            back = Button("back", _("Leave"), self._ask_to_leave, "escape", hint=hint)
        footer(ui, page.advice(), *page.buttons(), back)
        if office.arriving and not ui.find(ui.focus):
            ui.focus = "back"  # not on Continue, where Enter would let days go by
        office.arriving = False

    def _draw_top(self, ui: Ui, area: FRect) -> None:
        office = self.office
        label, hint = onward.wording(office)
        width = max(ui.measure(label, bold=True) + 76, 168)
        words, today, holiday, go = across(area, REST, 190, ui.measure(_("Holiday")) + 56, width)
        spec = Button("continue", label, partial(onward.press, office), "c", True, hint)
        button(ui, centred(go, REST, 44), spec)
        hint = _("The assistant takes over until a day of your choosing.")
        spec = Button("holiday", _("Holiday"), self._offer_holiday, "v", hint=hint)
        button(ui, centred(holiday, REST, 44), spec, theme.PANEL)
        upper, lower = down(centred(today, REST, 44), 24, 20, gap=0)
        ui.text(day(office.career.today, "yMMMEd"), upper, 16, bold=True, align="right")
        ui.text(self._whats_next(), lower, theme.SMALL, theme.MUTED, align="right")
        if office.failure:
            unsaved = Button("unsaved", _("Not saved: try again"), office.save, hint=office.failure)
            red = theme.mix(theme.BACKGROUND, theme.RED, 0.55)
            words = button_row(ui, centred(words, REST, 44), unsaved, right=True, ground=red)
        heading(ui, words, office.page.title(), office.page.note())

    def _offer_holiday(self) -> None:
        self.stage.push(HolidayScene(self.office))

    def _whats_next(self) -> str:
        if not (game := self.office.next_game):
            return _("No match to come")
        if not (left := (game.day - self.office.career.today).days):
            return _("Match day")
        words = ngettext("Next match in {count} day", "Next match in {count} days", left)
        return words.format(count=left)

    def _draw_menu(self, ui: Ui, area: FRect) -> None:
        office = self.office
        ui.box(area, theme.PANEL, 0)
        ui.box(FRect(area.x, area.bottom - 1.3, area.w, 1.3), theme.ROW, 0)
        picture, words = across(FRect(area.x + 14, area.y + 14, area.w - 24, 52), 52, REST, gap=10)
        if team := office.club or office.nation:
            crest(ui, picture, team)
        else:
            portrait(ui, picture, office.manager)
        name, job = down(centred(words, REST, 42), 22, 20, gap=0)
        ui.text(office.manager.name, name, bold=True)
        ui.text(team_name(team) if team else _("Out of work"), job, theme.SMALL, theme.MUTED)
        groups = office.known("sections", lambda: sections(office))
        names = {section.name for group in groups for section in group}
        kinds = (BELONGS_TO.get(page.kind, page.kind) for page in reversed(office.trail))
        current = next(kind for kind in kinds if kind in names)
        line = FRect(area.x + 10, area.y + 72, area.w - 20, _ENTRY)
        for group in groups:
            ui.box(FRect(line.x + 8, line.y + _BETWEEN / 2, line.w - 16, 1.3), theme.ROW, 0)
            line = line.move(0, _BETWEEN)
            for section in group:
                self._draw_entry(ui, inset(line, 0, 2), section, section.name == current)
                line = line.move(0, _ENTRY)

    def _draw_entry(self, ui: Ui, area: FRect, section: Section, current: bool) -> None:
        press = section.press or partial(self.office.turn_to, f"{section.name}:")
        hovered = ui.add(Control(f"go/{section.name}", area, press))
        ui.hotkey(section.key, section.press or partial(self._jump, section.name))
        if current or hovered:
            ui.box(area, lit(theme.ROW if current else theme.PANEL, hovered))
        if current:
            ui.box(FRect(area.x, area.y + 8, 3, area.h - 16), theme.AMBER, 1)
        key_cap(ui, section.key, (area.x + 12, area.centery))
        _cap, words, count = across(area, 38, REST, 34 if section.count else 1, gap=6)
        ui.text(section.label, words, colour=theme.TEXT, bold=current)
        if section.count:
            pill = centred(count, 30, 20).move(-4, 0)
            ui.box(pill, theme.AMBER, 10)
            figure = str(section.count) if section.count < 100 else "99+"
            ui.text(figure, pill, 12, theme.BACKGROUND, True, "centre")

    def _jump(self, name: str) -> None:
        """By its key, which also takes the focus into the page."""
        self.office.turn_to(f"{name}:")
        self.office.arrive(f"go/{name}")

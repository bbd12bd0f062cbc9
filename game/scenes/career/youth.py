"""Where young players come from: the club's academy, and the draft."""

from pygame import FRect

from game.career.club import academy, draft
from game.career.club.records import Pick
from game.career.club.seasons import next_time
from game.mods.language import _, day, pgettext
from game.render import players, theme
from game.render.layout import REST, across, down
from game.render.table import Column, Table
from game.render.ui import Ui
from game.render.widgets import panel
from game.scenes.career import cells
from game.scenes.career.office import Office, TeamsPage
from game.world.people import Player


def _prospects(ui: Ui, office: Office, prospects: list[Player], wide: bool) -> Table[Player]:
    skills = players.MAIN_SKILLS + players.MORE_SKILLS * wide
    columns = [
        *cells.who(office.career, nationality=wide),
        cells.count(_("CM"), 40, lambda player: player.height, _("Height")),
        *(players.rating_column(skill, lambda player: player, 38) for skill in skills),
        cells.spacer(4),
        cells.rating(ui),
        cells.potential(),
    ]
    return Table(
        "prospects", columns, prospects, lambda p: office.visit_player(p.id), row_height=36
    )


class AcademyPage(TeamsPage):
    focus = "prospects/0"

    def title(self) -> str:
        return _("Academy")

    def advice(self) -> str:
        return _("The academy's level and your youth development decide how good they are.")

    def draw(self, ui: Ui, area: FRect) -> None:
        career, share = self.career, _("{count} of {limit}")
        top, body = down(area, 76, REST)
        intake = next_time(career.today, career.config.career.generations.day)
        levels = career.clubs[self.team].academy, self.office.manager.youth_development
        figures = [
            (_("Academy"), share.format(count=levels[0], limit=20), theme.TEXT),
            (_("Youth development"), share.format(count=levels[1], limit=20), theme.TEXT),
            (_("Next intake"), day(intake), theme.TEXT),
        ]
        cells.draw_figures(ui, top, figures)
        if prospects := academy.prospects(career, self.team):
            note = _("Press a player to see him and offer him a contract")
            inside = cells.list_panel(ui, body, _("Prospects"), note)
            _prospects(ui, self.office, prospects, wide=True).draw(ui, inside)
        else:
            words = _("No prospect is waiting. You will hear when the next intake arrives.")
            cells.draw_nothing(ui, panel(ui, body), words)


class DraftPage(TeamsPage):
    focus = "prospects/0"

    def title(self) -> str:
        return pgettext("of players", "Draft")

    def note(self) -> str:
        return day(when) if (when := draft.day(self.career)) else ""

    def advice(self) -> str:
        return _("The worst teams have the best chance of picking first.")

    def draw(self, ui: Ui, area: FRect) -> None:
        career = self.career
        left, right = across(area, REST, 520)
        prospects = self.office.known("prospects", lambda: draft.prospects(career))
        table = _prospects(ui, self.office, prospects, wide=False)
        table.empty = _("This year's prospects are not known yet.")
        table.draw(ui, cells.list_panel(ui, left, _("Prospects")))
        now, picks = draft.on_the_clock(career), draft.picks(career)

        def chosen(pick: Pick) -> str:
            return _("On the clock") if pick == now else pick.name or ("–" if pick.made else "")

        columns: list[Column[Pick]] = [
            Column(
                "", 26, lambda pick: str(pick.number), "right", colour=lambda _pick: theme.MUTED
            ),
            cells.team_column(ui, career, lambda pick: pick.club, title=""),
            Column("", 190, chosen, colour=lambda pick: theme.AMBER if pick == now else theme.TEXT),
        ]
        order = Table("picks", columns, picks, self._visit, lambda pick: pick.club == self.team)
        order.empty = _("The order is not drawn yet.")
        self.scroll_once(ui, "picks", picks.index(now) - 8 if now in picks else 0, now)
        order.draw(ui, cells.list_panel(ui, right, _("Order of picks")))

    def _visit(self, pick: Pick) -> None:
        self.office.visit_player(pick.player) if pick.player else self.office.visit_team(pick.club)

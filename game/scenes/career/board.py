"""What the manager's boards think of him, and the other jobs that he might have."""

from functools import partial

from pygame import FRect

from game.career.boards import confidence, jobs
from game.career.boards.records import JobOffer, Vacancy
from game.career.career import Career
from game.mods.language import _, day, figure, team_name
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, centred, down, inset
from game.render.ratings import overall_chip
from game.render.table import Column, Table
from game.render.ui import Action, Ui
from game.render.widgets import Button, button_row, meter, panel
from game.scenes.career import cells
from game.scenes.career.office import Page
from game.world.people import Club

_OFFER = 64


def draw_confidence(ui: Ui, area: FRect, career: Career, team: str) -> None:
    now, limits = confidence.board(career, team).confidence, career.config.boards.confidence
    colour = (
        theme.RED
        if now < limits.warning
        else theme.AMBER
        if now < limits.start - 10
        else theme.GREEN
    )
    words, bar = down(area, 32, 14, gap=4)
    ui.text(confidence.mood(career, team), words, 22, colour, bold=True)
    share = _("Confidence {share:.0%}").format(share=now / 100)
    ui.text(share, words, 14, theme.MUTED, align="right")
    meter(ui, bar, now / 100, colour)
    ui.box(FRect(bar.x + bar.w * limits.sack / 100 - 1, bar.y, 2, bar.h), theme.RED, 0)


def level_of(career: Career, club: Club) -> str:
    """Its league, or that it is a national team."""
    league = career.leagues.get(club.league)
    return _("National team") if club.national else _(league.name) if league else ""


class BoardPage(Page):
    def title(self) -> str:
        return _("Board and jobs")

    def advice(self) -> str:
        return _("If a board's confidence falls below the red mark, you are sacked.")

    def buttons(self) -> list[Button]:
        own = partial(self.office.visit, f"manager:{self.office.human}")
        return [Button("record", _("Your record"), own)]

    def draw(self, ui: Ui, area: FRect) -> None:
        for offer in jobs.offers(self.career, self.office.human)[:3]:
            place, area = down(area, _OFFER, REST)
            self._draw_offer(ui, place, offer)
        if teams := self.office.teams:
            top, area = down(area, 196, REST)
            for place, team in zip(across(top, *[REST] * len(teams)), teams, strict=True):
                self._draw_post(ui, inset(panel(ui, place), 0, 6), self.career.clubs[team])
        self._draw_vacancies(
            ui, cells.list_panel(ui, area, _("Open jobs"), _("Press one to apply"))
        )

    def _change_job(self, change: Action) -> None:
        change()
        self.office.turn_to("board:")

    def _draw_post(self, ui: Ui, area: FRect, club: Club) -> None:
        picture, rest = across(area, 96, REST, gap=20)
        crest(ui, picture.move_to(h=96), club)
        head, mood, aim = down(rest, 36, 50, REST)
        ask = partial(
            self.office.ask,
            _("Resign?"),
            _("You would leave {team} at once.").format(team=team_name(club)),
            _("Resign"),
            partial(
                self._change_job, partial(jobs.resign, self.career, self.office.human, club.id)
            ),
        )
        spec = Button(f"resign/{'nation' if club.national else 'club'}", _("Resign"), ask)
        ui.text(team_name(club), button_row(ui, head, spec, right=True), 20, bold=True)
        draw_confidence(ui, mood, self.career, club.id)
        ui.paragraph(confidence.expectation(self.career, club.id), aim, colour=theme.MUTED)

    def _draw_offer(self, ui: Ui, area: FRect, offer: JobOffer) -> None:
        office, club = self.office, self.career.clubs[offer.team]
        picture, rest = across(panel(ui, area), 40, REST)
        crest(ui, picture, club)
        accept = partial(self._change_job, partial(jobs.answer, self.career, offer.id, True))
        decline = partial(jobs.answer, self.career, offer.id, False)
        welcome = _("Welcome to {team}").format(team=team_name(club))
        if now := office.nation if club.national else office.club:
            words = _("You would leave {team} at once.").format(team=team_name(now))
            take = partial(office.ask, _("Take the job?"), words, _("Accept"), accept, welcome)
        else:
            take = partial(office.act, accept, welcome)
        spare = button_row(
            ui,
            centred(rest, REST, 36),
            Button(f"look/{offer.id}", _("Take a look"), partial(office.visit_team, club.id)),
            Button(f"decline/{offer.id}", _("Decline"), partial(office.act, decline)),
            Button(f"accept/{offer.id}", _("Accept"), take, primary=True),
            right=True,
        )
        words = _("{team} would like you as their manager.").format(team=team_name(club))
        used = ui.text(words, spare, 16, bold=True).w
        ui.text(level_of(self.career, club), across(spare, used, REST)[1], 14, theme.MUTED)

    def _draw_vacancies(self, ui: Ui, area: FRect) -> None:
        career, human = self.career, self.office.human

        def chance(vacancy: Vacancy) -> float:
            return jobs.chance(career, human, vacancy.id)

        def rating(vacancy: Vacancy) -> float:
            return confidence.board(career, vacancy.id).stature

        def apply(vacancy: Vacancy) -> None:
            words = _("The board will answer by {day}.").format(day=day(vacancy.until))
            self.office.act(partial(jobs.apply, career, human, vacancy.id), words)

        columns: list[Column[Vacancy]] = [
            cells.team_column(ui, career, lambda vacancy: vacancy.id),
            cells.muted(_("League"), 280, lambda it: level_of(career, career.clubs[it.id])),
            Column(
                _("OVR"),
                60,
                None,
                "centre",
                rating,
                paint=lambda c, v: overall_chip(ui, c, rating(v)),
            ),
            Column(_("Your chance"), 130, lambda it: figure(chance(it), ".0%"), "right", chance),
            Column(
                _("Closes"), 110, lambda it: day(it.until, "MMMd"), "right", lambda it: it.until
            ),
            Column(
                "",
                130,
                lambda vacancy: _("Applied") if human in vacancy.applicants else "",
                "right",
                colour=lambda _vacancy: theme.GREEN,
            ),
        ]
        vacancies = self.office.known("vacancies", partial(jobs.vacancies, career))
        empty = _("No job is open just now.")
        Table("vacancies", columns, vacancies, apply, row_height=34, empty=empty).draw(ui, area)

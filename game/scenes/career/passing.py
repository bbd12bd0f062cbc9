"""Days going by on a thread of their own, with the manager's results as they come in.

The office behind is a still picture: nothing may read the career while the thread changes it.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import date, timedelta

import pygame
from pygame import FRect, Surface

from game.career import days
from game.career.career import FIRST_DAY
from game.career.records import Chore, Game
from game.mods.language import _, day
from game.mods.problems import BadInputError
from game.render import theme
from game.render.crests import crest
from game.render.layout import REST, across, centred, down, inset
from game.render.ui import Action, Ui
from game.render.widgets import Button, button_row, meter
from game.scenes.career import cells
from game.scenes.career.office import Office
from game.scenes.page import Message, dialogue
from game.scenes.stage import Scene
from game.world.people import Club

_BEHIND, _AHEAD = 3, 3  # days in view
_FRAME_SECONDS = 1 / 20  # leaves the cores to the matches


@dataclass(frozen=True)
class Glimpse:
    """All that the screen may read while the career is changing."""

    today: date
    games: dict[date, tuple[Game, str, Club]]  # the manager's: with his team, and their opponent
    record: tuple[int, int]  # since the days began to pass
    counts: dict[date, int]  # of everybody's games, on the days in view


class PassingScene(Scene):
    def __init__(self, office: Office, then: Action, until: date | None = None) -> None:
        """Given `until` it is a holiday, which waits for nobody."""
        super().__init__()
        self.office, self.then, self.until = office, then, until
        career, game = office.career, office.next_game
        self.first, self.season, self.teams = career.today, career.season, office.teams
        self.new_season = date(career.season + 1, *FIRST_DAY)
        ours = game and any(career.decides(team, Chore.MATCHES) for team in self.teams)
        self.goal = until or (game.day if game and ours else self.new_season)
        self.glimpse = self._glimpse()
        self._whole = True  # no day is half played
        self._picture = self._backdrop = _still(office.scene)
        self._drawn, self._undrawn_for = self.glimpse, 0.0
        self._stopping, self._pool = threading.Event(), ThreadPoolExecutor(1, "days")
        self._outcome = self._pool.submit(self._play)

    def _glimpse(self) -> Glimpse:
        career = self.office.career
        games = {
            game.day: (game, team, career.clubs[cells.opponent(game, team)])
            for team in self.teams
            for game in career.games_of(team)
        }
        played = [(g, team) for g, team, _them in games.values() if g.score and g.day >= self.first]
        won = sum(game.winner == team for game, team in played)
        week = (career.today + timedelta(offset) for offset in range(-_BEHIND, _AHEAD + 1))
        counts = {when: len(career.games.where("day", when)) for when in week}
        return Glimpse(career.today, games, (won, len(played) - won), counts)

    def _play(self) -> None:
        career = self.office.career
        while not self._stopping.is_set():
            today, self._whole = career.today, False
            try:
                days.play_day(career)
            except BadInputError:
                self._whole = career.today != today  # then only the saving failed
                raise
            self._whole = True
            if career.season != self.season:
                return
            self.glimpse = self._glimpse()
            waited_for = career.today >= self.until if self.until else days.waiting(career)
            if waited_for or self.office.teams != self.teams:
                return

    def update(self, seconds: float) -> bool:
        if self._outcome.done():
            try:
                self._outcome.result()
            except BadInputError as error:
                self._finish(error)
            else:
                self._finish(None)
        self._undrawn_for += seconds
        return self._undrawn_for > _FRAME_SECONDS and self._drawn is not self.glimpse

    def leave(self) -> None:
        self._stopping.set()
        self._pool.shutdown()
        self.office.changed()
        if not self._whole:
            self.office.shut()

    def rescue(self) -> str:
        self.leave()
        return ""

    def _finish(self, error: BadInputError | None) -> None:
        office = self.office
        self.close()
        if office.closed:
            office.scene.close()
            self.stage.push(Message(_("The day could not be played"), str(error)))
            return
        office.scene.ui.focus = "continue"
        if office.career.season != self.season:
            office.turn_to(f"review:{self.season}")
        elif office.teams != self.teams:
            office.turn_to("inbox:")
        else:
            self.then()
        office.failure = str(error or "")
        if error:
            office.offer_to_save()

    def draw(self, ui: Ui) -> None:
        if self._backdrop.size != ui.surface.size:
            self._backdrop = pygame.transform.smoothscale(self._picture, ui.surface.size)
        ui.surface.blit(self._backdrop)
        self._drawn = glimpse = self.glimpse
        self._undrawn_for = 0
        body = dialogue(ui, 940, 336, day(glimpse.today, "yMMMMEEEEd"))
        week, bar, foot = down(body, REST, 16, 38, gap=14)
        places = across(week, *[REST] * len(glimpse.counts), gap=8)
        for place, when in zip(places, glimpse.counts, strict=True):
            _draw_day(ui, place, glimpse, when)
        share = (glimpse.today - self.first).days / max((self.goal - self.first).days, 1)
        meter(ui, bar, share, theme.AMBER)
        stop = None if self._stopping.is_set() else self._stopping.set
        spare = button_row(ui, foot, Button("back", _("Stop"), stop, "escape"), right=True)
        words = _("On to your next match or decision.")
        if self.until:
            words = _("On holiday until {day}. Won {won}, lost {lost}.").format(
                day=day(self.until), won=glimpse.record[0], lost=glimpse.record[1]
            )
        ui.text(words, spare, 14, theme.MUTED)


def _still(scene: Scene) -> Surface:
    picture = Surface(scene.ui.surface.size)
    scene.render(picture, show_focus=False)
    scene.ui.box(scene.ui.area, theme.SHADE, 0)
    return picture


def _draw_day(ui: Ui, area: FRect, glimpse: Glimpse, when: date) -> None:
    today = when == glimpse.today
    ui.box(area, theme.RAISED if today else theme.ROW)
    if today:
        ui.box(area, theme.AMBER, outline=1.5)
    name, picture, words = down(inset(area, 6, 10), 22, REST, 24, gap=8)
    ui.text(day(when, "MMMEd"), name, 13.5, theme.TEXT if today else theme.MUTED, today, "centre")
    if when in glimpse.games:
        game, team, opponent = glimpse.games[when]
        crest(ui, centred(picture, 64, 64), opponent)
        line = cells.score_for(game, team) or cells.venue(game, team)
        ui.text(line, words, 15, cells.result_colour(game, team), bool(game.score), "centre")
    elif count := glimpse.counts[when]:
        ui.text(cells.matches(count), words, theme.SMALL, theme.MUTED, align="centre")


def pass_days(office: Office, then: Action, until: date | None = None) -> None:
    if not office.failure or office.save():
        office.stage.push(PassingScene(office, then, until))

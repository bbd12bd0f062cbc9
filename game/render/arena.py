"""The court view: the floor's frames, drawn through a camera."""

from collections import deque
from functools import lru_cache
from itertools import product
from math import dist, sin
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.commentary.form import Form
from game.engine.log import HOME, SEATS, Kind, attack_sign
from game.floor.frame import Frame
from game.floor.geometry import RIM_HEIGHT
from game.floor.inspection import Inspection
from game.match.events import Event, Script
from game.mods.config import Config
from game.render import theme
from game.render.camera import Camera
from game.render.court import trails
from game.render.court.ball import Ball
from game.render.court.between import between
from game.render.court.figures import Body, Figures, spread
from game.render.court.hall import Hall
from game.render.court.hoops import Hoop
from game.render.court.labels import Labels, pill
from game.render.court.mood import Mood
from game.render.court.stamps import Point, glow, ring
from game.render.inspector import draw_targets
from game.render.kits import kits
from game.render.markings import Lens

BODY_RADIUS = 0.41  # metres, with the whole court in view; nearer life size close up
TIRED = 0.45  # energy
CUT_SECONDS = 0.5  # frames further apart than this are not one movement
HEAT = (255, 96, 20)
COURT_UNITS = 1155, 647  # the view's usual size in the screen's layout


class Arena:
    def __init__(self, script: Script, config: Config) -> None:
        sheet = script.sheet
        self.camera = Camera(sheet.rules)
        self.kits = kits(*sheet.teams)
        self.mood = Mood(sheet)
        self.selected: int | None = None
        self.labels: Literal["attack", "all", "none"] = "attack"
        self.trails = True
        self.caption = ""
        self.inspection: Inspection | None = None  # shows tasks and targets in place of names
        self._script = script
        self._hall = Hall(sheet, self.kits, self.mood.home_share)
        self._figures = Figures(sheet, self.kits)
        self._hoops = {sign: Hoop(sheet.rules.court, sign) for sign in (-1, 1)}
        self._ball, self._labels, self._form = Ball(), Labels(), Form()
        self._trails = trails.Trails(self.kits)
        self._frames: deque[Frame] = deque(maxlen=trails.FRAMES)
        self._bodies: list[Body] = []
        self._rect = Rect()
        self._named = HOME  # the side whose names are shown

    def feed(self, frame: Frame) -> None:
        """Take every frame, drawn or not. One that does not follow the last is a cut."""
        last = self._frames[-1] if self._frames else None
        if frame is last:
            return
        if last and _follows(frame, last):
            self.mood.settle(frame.t - last.t)
            for event in self._script.events[last.reached : frame.reached]:
                self._witness(event, frame.t)
        else:
            self._cut(frame)
        if frame.cues:
            for hoop in self._hoops.values():
                hoop.hear(frame)
        # The scorers keep their names until the ball is back in play.
        if frame.live or not self._frames or self._at_the_line(frame):
            self._named = frame.attack
        self._frames.append(frame)

    def _at_the_line(self, frame: Frame) -> bool:
        return frame.reached > 0 and self._script.events[frame.reached - 1].kind is Kind.FOUL

    def _witness(self, event: Event, t: float) -> None:
        self.mood.witness(event)
        self._form.witness(event)
        if event.made and event.kind in (Kind.SHOT, Kind.FREE_THROW) and event.side is not None:
            sign = attack_sign(event.side, event.period, self._script.sheet.rules.clock.periods)
            points = event.value if event.kind is Kind.SHOT else 1
            self._hoops[sign].flash(t, points, self.kits[event.side].accent)

    def _cut(self, frame: Frame) -> None:
        self._frames.clear()
        self.camera.cut()
        for hoop in self._hoops.values():
            hoop.cut()
        self._ball, self._labels = Ball(), Labels()
        self._form = Form()
        for event in self._script.events[: frame.reached]:
            self._form.witness(event)
        self.mood.settle(60)
        if frame.reached:
            self.mood.witness(self._script.events[frame.reached - 1])

    def player_at(self, position: Point) -> int | None:
        """Who was drawn at this pixel of the surface."""
        if not self._rect.collidepoint(position):
            return None
        near = [
            (gap, body.figure.player)
            for body in self._bodies
            if body.figure.player is not None
            and (gap := dist(position, (body.x, body.y))) <= 1.35 * body.radius
        ]
        return min(near)[1] if near else None

    def place_of(self, player: int) -> Point | None:
        return next(((b.x, b.y) for b in self._bodies if b.figure.player == player), None)

    def draw(self, surface: Surface, rect: Rect, blend: float = 1.0) -> None:
        """`blend` runs from 0 at the last frame but one to 1 at the last."""
        if not self._frames:
            return
        frame = between(self._frames[-min(len(self._frames), 2)], self._frames[-1], blend)
        lens = self.camera.lens(frame, rect)
        unit = min(rect.width / COURT_UNITS[0], rect.height / COURT_UNITS[1])
        clip, self._rect = surface.get_clip(), rect
        surface.set_clip(rect.clip(clip))
        self._hall.draw(surface, lens)
        self._hall.crowd.draw_risen(surface, lens, self.mood, frame.t)
        self._draw_play(surface, frame, lens, unit)
        for hoop in self._hoops.values():
            hoop.draw_flash(surface, lens, frame.t, unit)
        if self.caption:
            caption = pill(self.caption, round(15 * unit), round(rect.width * 0.7), "", 1.9)
            surface.blit(caption, (rect.left + 14 * unit, rect.top + 12 * unit))
        _round_corners(surface, rect, round(theme.RADIUS * unit))
        surface.set_clip(clip)

    def _place_bodies(self, frame: Frame, lens: Lens, radius: float) -> list[Body]:
        """Those in view, lowest first."""
        players, others = (
            [self._figures.place(figure, lens, radius) for figure in figures]
            for figures in (frame.players, frame.others)
        )
        spread(players)
        holder = next((body for body in players if body.figure.player == frame.holder), None)
        self._ball.follow(frame, lens, holder)
        near = self._rect.inflate(2 * lens.scale, 2 * lens.scale)
        bodies = [body for body in (*others, *players) if near.collidepoint(body.x, body.y)]
        return sorted(bodies, key=lambda b: (round(b.figure.z - b.figure.fallen, 1), b is holder))

    def _draw_play(self, surface: Surface, frame: Frame, lens: Lens, unit: float) -> None:
        """From the floor upward."""
        metres = BODY_RADIUS / self.camera.zoom**0.27
        bodies = self._bodies = self._place_bodies(frame, lens, metres)
        radius, ball = metres * lens.scale, self._ball
        if self.trails:
            past = list(self._frames)[-2::-1]
            self._trails.draw(surface, past, frame, lens, radius, self.selected)
        for body in bodies:
            if not body.seated:
                self._figures.draw_shadow(surface, body, lens)
            self._draw_marks(surface, body, frame, radius)
        ball.draw_shadow(surface, lens, radius)
        if self.inspection:
            draw_targets(surface, self.inspection, bodies, lens, self.kits)
        for body in bodies:
            self._figures.draw(surface, body, lens)
        kept_clear = [hoop.outline(lens) for hoop in self._hoops.values()]
        if frame.holder is not None:
            kept_clear.append(Rect(ball.place, (0, 0)).inflate(radius / 2, radius / 2))
        tags = self._tags(frame, unit)
        surface.fblits(self._labels.place(tags, bodies, kept_clear, self._rect, frame.t))
        if ball.height < RIM_HEIGHT:
            ball.draw(surface, radius)
        for hoop in self._hoops.values():
            hoop.draw(surface, lens, frame.t)
        if ball.height >= RIM_HEIGHT:
            ball.draw(surface, radius)

    def _draw_marks(self, surface: Surface, body: Body, frame: Frame, radius: float) -> None:
        player = body.figure.player
        if player is None:
            return
        if self._form.is_hot(player) and not body.seated:
            pulse = round(sin(5 * frame.t) * 3) / 3
            glow(round(radius * (2.1 + 0.12 * pulse)), HEAT, 190).put(surface, body.x, body.y)
        if player == self.selected:
            ring(round(radius * 1.7), theme.WHITE, 255, 0.08).put(surface, body.x, body.y)
        elif player == frame.holder:
            ring(round(radius * 1.7), theme.AMBER, 235, 0.07).put(surface, body.x, body.y)

    def _tags(self, frame: Frame, unit: float) -> dict[int, Surface]:
        """Name tags, the most wanted first."""
        size, room = max(round(13 * unit), 9), round(110 * unit)
        if self.inspection:
            doing = self.inspection.players
            return {one.player: pill(one.task, size, 12 * size) for one in doing if one.task}
        players = self._script.sheet.players
        energy = self._script.events[frame.reached - 1].view.energy if frame.reached else None
        on_court = [figure.player for figure in frame.players]
        tags = {}
        for player in (self.selected, *on_court):
            if player is None or player in tags:
                continue
            tired = energy is not None and energy[player] < TIRED
            icon = "hot" if self._form.is_hot(player) else "tired" if tired else ""
            named = self.labels == "all" or (
                self.labels == "attack" and (player // SEATS == self._named or icon)
            )
            if named or player == self.selected:
                name = players[player].last_name or players[player].name
                tags[player] = pill(name, size, room, icon)
        return tags


def _follows(frame: Frame, last: Frame) -> bool:
    soon = 0 < frame.t - last.t <= CUT_SECONDS and abs(frame.clock - last.clock) <= CUT_SECONDS
    return soon and frame.reached >= last.reached


@lru_cache(maxsize=2)
def _corners(radius: int) -> Surface:
    """The screen's background, with a round hole in it."""
    mask = Surface((8 * radius, 8 * radius), pygame.SRCALPHA)
    mask.fill(theme.BACKGROUND)
    pygame.draw.circle(mask, theme.faded(theme.BACKGROUND, 0), mask.get_rect().center, 4 * radius)
    return pygame.transform.smoothscale_by(mask, 0.25)


def _round_corners(surface: Surface, rect: Rect, radius: int) -> None:
    for right, low in product((0, 1), repeat=2):
        place = rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius)
        surface.blit(_corners(radius), place, (right * radius, low * radius, radius, radius))

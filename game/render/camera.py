"""Which part of the hall is in the picture."""

from enum import StrEnum, auto
from math import exp

from pygame import Rect, Vector2

from game.floor.frame import Frame
from game.mods.language import _
from game.mods.schema.rules import Rules
from game.render.court.hall import apron
from game.render.markings import Lens

STANDS_SHOWN = 1.35  # metres of crowd around the whole court
ZOOM_STEP = 1.15
MOST_ZOOM = 4.0  # times the whole court's scale
LAG = 0.38  # seconds; the aim is smoothed twice, so that pans start and stop gently


class CameraMode(StrEnum):
    WHOLE = auto()
    BROADCAST = auto()
    HALF = auto()
    PLAYER = auto()

    @property
    def label(self) -> str:
        labels = _("Whole court"), _("Broadcast"), _("Half court"), _("Follow a player")
        return labels[list(CameraMode).index(self)]


_ZOOMS = {
    CameraMode.WHOLE: 1.0,
    CameraMode.BROADCAST: 1.4,
    CameraMode.HALF: 1.38,
    CameraMode.PLAYER: 2.1,
}


class Camera:
    """Pans in the picture's own time, so it keeps up at any speed. A change of view is a cut."""

    def __init__(self, rules: Rules) -> None:
        self.mode = CameraMode.WHOLE
        self.followed: int | None = None  # None: whoever has the ball
        self._end = rules.court.length / 2
        left, bottom, right, top = apron(rules.court)
        self._low = Vector2(left - STANDS_SHOWN, bottom)
        self._high = Vector2(right + STANDS_SHOWN, top + STANDS_SHOWN * 0.85)
        self._wheel = dict.fromkeys(CameraMode, 1.0)
        self._shot: object = None
        self._t = 0.0
        self._aim, self._centre = Vector2(), Vector2()

    @property
    def zoom(self) -> float:
        return _ZOOMS[self.mode] * self._wheel[self.mode]

    def next_mode(self) -> None:
        modes = list(CameraMode)
        self.mode = modes[(modes.index(self.mode) + 1) % len(modes)]

    def zoom_by(self, steps: float) -> None:
        zoom = self.zoom * ZOOM_STEP ** min(max(steps, -20), 20)
        self._wheel[self.mode] = min(max(zoom, 1), MOST_ZOOM) / _ZOOMS[self.mode]

    def cut(self) -> None:
        self._shot = None

    def lens(self, frame: Frame, rect: Rect) -> Lens:
        span = self._high - self._low
        scale = max(min(rect.width / span.x, rect.height / span.y), 1) * self.zoom
        turned = self.mode is CameraMode.HALF
        reach = Vector2(rect.size[::-1] if turned else rect.size) / scale / 2
        target = self._kept_inside(self._subject(frame, reach), reach)
        shot = self.mode, scale, rect.size
        pull = 1 - exp(-max(frame.t - self._t, 0) / LAG) if shot == self._shot else 1
        self._shot, self._t = shot, frame.t
        self._aim = self._aim.lerp(target, pull)
        self._centre = self._centre.lerp(self._aim, pull)
        if self.mode is not CameraMode.PLAYER:
            # A long pass must not outrun the pan.
            held = _within(self._centre, Vector2(frame.ball[:2]), reach * 0.95)
            self._centre = self._kept_inside(held, reach)
        x, y = Lens(scale, (0, 0), turned).point(*self._centre)
        return Lens(scale, (round(rect.centerx - x), round(rect.centery - y)), turned)

    def _subject(self, frame: Frame, reach: Vector2) -> Vector2:
        ball = Vector2(frame.ball[:2])
        if self.mode is CameraMode.PLAYER:
            player = frame.holder if self.followed is None else self.followed
            figures = () if player is None else (*frame.players, *frame.others)
            return next((Vector2(f.x, f.y) for f in figures if f.player == player), ball)
        pack = sum((Vector2(f.x, f.y) for f in frame.players), ball) / (len(frame.players) + 1)
        if self.mode is CameraMode.HALF:
            # Rests on the end where the players are, and travels only when they do.
            end = self._end + 1.5 - reach.x
            return _within(Vector2(min(max(pack.x * 1.8, -end), end), 0), ball, reach * 0.9)
        return _within(Vector2(pack.lerp(ball, 0.5).x, ball.y * 0.25), ball, reach * 0.7)

    def _kept_inside(self, centre: Vector2, reach: Vector2) -> Vector2:
        slack = (self._high - self._low) / 2 - reach
        middle = (self._low + self._high) / 2
        return _within(centre, middle, Vector2(max(slack.x, 0), max(slack.y, 0)))


def _within(point: Vector2, around: Vector2, reach: Vector2) -> Vector2:
    """The nearest place to `point` that is no further from `around` than `reach`, on each axis."""
    return Vector2([min(max(point[i], around[i] - reach[i]), around[i] + reach[i]) for i in (0, 1)])

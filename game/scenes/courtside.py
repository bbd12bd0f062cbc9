"""The middle of the match screen: the court, the timeline, and a card for each of the ten."""

from functools import partial

from pygame import FRect

from game.commentary.announcer import Announcer
from game.engine.log import SEATS
from game.floor.inspection import Inspection
from game.floor.showing import Showing
from game.mods.language import _
from game.render import inspector, match_panels, players, theme, timeline
from game.render.arena import Arena
from game.render.camera import CameraMode
from game.render.canvas import Point
from game.render.layout import REST, across, inset
from game.render.moment import SIDES, Moment
from game.render.ui import Control, Ui
from game.render.widgets import lit, panel
from game.scenes.viewing import Viewing

_SCRUB_KEYS = {"left": -15, "right": 15, "pageup": -120, "pagedown": 120, "home": -1e6, "end": 1e6}


class Courtside:
    def __init__(self, viewing: Viewing, announcer: Announcer) -> None:
        self.viewing, self.announcer = viewing, announcer
        self.arena = Arena(viewing.script, viewing.config)
        self.pinned: int | None = None  # the player whose card stays up
        self.pointed: int | None = None
        self.inspecting = False
        self.scrub_to: float | None = None  # seconds; a drag asks for many, and the last is enough
        self._fed: object = None

    def feed(self) -> None:
        """Gives the arena the frame on screen, unless it has it."""
        frame = self.viewing.frame
        if frame is not self._fed and frame.players:
            self._fed = frame
            self.arena.feed(frame)

    def under_pointer(self, ui: Ui) -> int | None:
        group, _slash, member = ui.hover.partition("/")
        if not ui.by_mouse or group not in ("court", "card"):
            return None
        if group == "card":
            return int(member)
        pixel = ui.px(ui.pointer[0]), ui.px(ui.pointer[1])
        return self.arena.player_at(pixel) if self.viewing.frame.players else None

    def pin(self, number: int | None) -> None:
        self.pinned = None if number == self.pinned else number
        self.arena.camera.followed = self.arena.camera.followed if number is None else number

    def draw_court(self, ui: Ui, area: FRect) -> None:
        viewing, arena = self.viewing, self.arena
        frame, settings = viewing.frame, viewing.settings
        if not frame.players:
            lines = self.announcer.lines(frame.reached)
            ui.box(area, theme.BACKGROUND, 0)
            ui.cached(
                "text",
                area,
                tuple(lines[-4:]),
                lambda: match_panels.draw_feed(
                    ui, inset(panel(ui, area), 16), viewing.moment, lines, 21
                ),
            )
            return
        self.feed()
        self.pointed = self.under_pointer(ui)
        arena.selected = self.pinned if self.pointed is None else self.pointed
        arena.labels, arena.trails = settings.labels, settings.trails
        arena.camera.mode = (
            CameraMode(settings.camera) if settings.camera in list(CameraMode) else CameraMode.WHOLE
        )
        arena.caption = self.announcer.caption(frame.reached, frame.play)
        arena.inspection = self.inspection()
        arena.draw(ui.surface, ui.pixels(area), viewing.blend)
        click = lambda: self.pin(self.under_pointer(ui))  # noqa: E731
        ui.add(Control("court", area, click, wheel=arena.camera.zoom_by, focusable=False))

    def inspection(self) -> Inspection | None:
        showing = self.viewing.showing
        if self.inspecting and isinstance(showing, Showing) and not self.viewing.replay:
            return showing.inspect()
        return None

    def draw_inspector(self, ui: Ui, area: FRect, inspection: Inspection) -> None:
        viewing, live, (tasks, odds) = self.viewing, self.viewing.live, inspector.split(area)
        doing = [(one.player, one.task, one.state, one.messages) for one in inspection.players]
        ui.box(area, theme.BACKGROUND, 0)
        draw = partial(inspector.draw_tasks, ui, tasks, inspection, viewing.moment)
        ui.cached("tasks", tasks, (inspection.phase, inspection.act, *doing), draw)
        shown = viewing.shown
        state = viewing.script.events[max(shown - 1, 0)].view.state
        ui.cached(
            "odds",
            odds,
            (shown, live and live.revision),
            lambda: inspector.draw_odds(ui, odds, state, live.odds(shown) if live else []),
        )

    def draw_full_card(self, ui: Ui, court: FRect) -> None:
        """In the corner away from the pointer, so that it never hides the man it describes."""
        pointed = self.under_pointer(ui)
        if (number := self.pinned if pointed is None else pointed) is None:
            return
        room, moment = inset(court, 12), self.viewing.moment
        card = FRect((0, 0), players.CARD_SIZE).move_to(bottomleft=room.bottomleft)
        if pointed is not None and ui.pointer[0] < court.centerx:
            card.right = room.right
        ui.box(card, theme.PANEL, 10)
        ui.box(card, moment.colours[number // SEATS], 10, outline=1.5)
        inside = inset(card, 18, 16)
        draw = partial(players.full_card, ui, inside, moment, number)
        ui.cached("full card", inside, (number, moment.reached), draw)

    def draw_cards(self, ui: Ui, area: FRect) -> None:
        moment = self.viewing.moment
        for side, half in zip(SIDES, across(area, REST, REST, gap=20), strict=True):
            five = moment.five(side)
            for slot, place in enumerate(across(half, *[REST] * 5, gap=6)):
                if slot < len(five):
                    n, view = five[slot], moment.view
                    state: object = (
                        n,
                        moment.box.players[n].pts,
                        view.fouls[n],
                        round(view.energy[n] * 40),
                    )
                    ui.cached(
                        f"card{side}{slot}",
                        place,
                        state,
                        partial(self._draw_card, ui, place, moment, n),
                    )
                else:
                    ui.box(place, theme.BACKGROUND, 0)

    def _draw_card(self, ui: Ui, area: FRect, moment: Moment, number: int) -> None:
        hovered = ui.add(Control(f"card/{number}", area, partial(self.pin, number)))
        players.small_card(
            ui,
            area,
            moment,
            number,
            lit(theme.RAISED if number == self.pinned else theme.PANEL, hovered),
        )

    def draw_timeline(self, ui: Ui, area: FRect) -> None:
        viewing = self.viewing
        played = viewing.now if viewing.live else Moment(viewing.script, len(viewing.script.events))
        track, seconds = inset(area, 8, 0), viewing.seconds

        def point(place: Point) -> None:
            self.scrub_to = timeline.seconds_at(track, played, place[0])

        def keys(key: str) -> bool:
            if key in _SCRUB_KEYS:
                self.scrub_to = seconds + _SCRUB_KEYS[key]
            return key in _SCRUB_KEYS

        state = (
            played.event.score,
            played.event.period,
            *(team.timeouts for team in played.view.teams),
        )
        ui.cached("timeline", area, state, lambda: timeline.draw_marks(ui, track, played))
        ui.add(Control("timeline", area, keys=keys, point=point, hint=_("Go back to any moment.")))
        if viewing.replay:
            ui.disc((timeline.x_of(track, played, viewing.now.seconds), area.centery), 4, theme.RED)
        ui.disc((timeline.x_of(track, played, seconds), area.centery), 6, theme.TEXT)

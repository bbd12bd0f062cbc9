"""The match screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.commentary.announcer import Announcer
from game.floor.frame import Frame
from game.floor.showing import Showing
from game.match.saved import SUFFIX, save_match
from game.mods.language import _
from game.render import theme
from game.render.clip import clip_steps
from game.render.layout import REST, across, down, inset
from game.render.moment import Moment
from game.render.scoreboard import HEIGHT, draw_scoreboard
from game.render.sound import Speaker
from game.render.ui import Action, Ui
from game.render.widgets import Button
from game.scenes import keys, match_bar
from game.scenes.analysis import AnalysisScene
from game.scenes.courtside import Courtside
from game.scenes.desk import Desk, new_file
from game.scenes.help import HelpScene
from game.scenes.hints import Hints
from game.scenes.orders import OrdersScene
from game.scenes.outlook import Outlook
from game.scenes.page import FOOT, Message
from game.scenes.pause import PauseScene
from game.scenes.reloading import Reloading
from game.scenes.settings import SPEEDS, SettingsScene, paces
from game.scenes.sidebar import Sidebar
from game.scenes.stage import Scene
from game.scenes.viewing import Viewing

T = TypeVar("T")
SLOW_MOTION = 0.5


class MatchScene(Scene):
    holds_work = True

    def __init__(
        self,
        viewing: Viewing,
        desk: Desk | None = None,
        outlook: Outlook | None = None,
        path: Path | None = None,
    ) -> None:
        """With no `desk` it is only a picture: silent, with no hints, and nothing is saved."""
        super().__init__()
        self.viewing, self.desk, self.settings = viewing, desk, viewing.settings
        self.outlook = outlook or Outlook(viewing.live)
        self.path = path or new_file("matches", viewing.script.sheet.teams, SUFFIX)
        self.announcer = Announcer(viewing.script, viewing.config)
        self.courtside = Courtside(viewing, self.announcer)
        self.sidebar = Sidebar(viewing, self.announcer, self.outlook)
        self.speaker = Speaker() if desk else None
        self.hints = Hints(self.settings, bool(viewing.humans)) if desk else None
        self.reloading = Reloading(desk, viewing, self.announcer) if desk and viewing.live else None
        self.paused = False
        self.reason = ""  # why it paused by itself
        self._summed_up = False  # the final box score has opened once
        self._saved: object = None  # what the file holds
        self._clip: Iterator[float] | None = None
        self.actions = self._actions()
        self.ui.focus = "pause"

    # Time passing

    def tend(self, seconds: float) -> None:
        self._write_clip()
        if self.reloading:
            self.reloading.look(seconds, self.stage, covered=self.stage.top is not self)

    def update(self, seconds: float) -> bool:
        viewing, courtside = self.viewing, self.courtside
        viewing.follow_pace()
        changed = self.outlook.follow(viewing.now)
        if courtside.scrub_to is not None:
            viewing.scrub(courtside.scrub_to)
            courtside.scrub_to, changed = None, True
        if not self.paused:
            self._play(seconds)
            changed = True
        if self.reloading:
            self.reloading.apply()
        if viewing.stop:
            self._stop()
        elif viewing.ended and not viewing.replay and self.desk and not self.paused:
            self._sum_up()
        return changed or courtside.under_pointer(self.ui) != courtside.pointed

    def _play(self, seconds: float) -> None:
        if self.speaker:
            self.speaker.volume = 0 if self.settings.muted else self.settings.volume
        for frame in self.viewing.advance(seconds):
            self.courtside.feed()
            if self.speaker:
                self.speaker.hear(frame, self.courtside.arena.mood, self.viewing.speed)
        if self.hints:
            self.hints.update(seconds)

    def _stop(self) -> None:
        stop, self.viewing.stop = self.viewing.stop, None
        assert stop
        if not stop.huddle:
            self.pause(True, stop.words)
        for side in reversed(stop.huddle):
            self._open(OrdersScene(self.viewing, self.outlook, side, stop.words))
        self.save()

    def _sum_up(self) -> None:
        self.pause(True)
        if not self._summed_up:
            self._summed_up = True
            self._analyse()
            self.save()

    def save(self) -> None:
        """An unfinished match is kept up to its last dead ball."""
        if self.desk and (live := self.viewing.live):
            checkpoint = None if self.viewing.now.over else live.checkpoint(self.viewing.shown)
            if kept := checkpoint["events"] if checkpoint else len(live.events):
                until = Moment(live, kept).seconds
                chances = [point for point in self.outlook.chances if point[0] <= until]
                if (state := (kept, len(chances), live.revision)) != self._saved:
                    save_match(self.path, live, live.config, chances, checkpoint)
                    self._saved = state

    def _write_clip(self) -> None:
        """A frame at a time, so that the match goes on meanwhile."""
        clip, self._clip = self._clip, None  # dropped if it fails
        if clip and next(clip, None) is not None:
            self._clip = clip

    def enter(self) -> None:
        if self.viewing.replay:
            self.pause(False)

    def leave(self) -> None:
        self._hush()
        self.outlook.close()
        self.save()
        for _progress in self._clip or ():
            pass

    def rescue(self) -> str:
        self._clip = None
        self.leave()
        return _("The match is saved as far as its last dead ball.") if self._saved else ""

    # What the user can do

    def _actions(self) -> dict[str, Action]:
        viewing, camera = self.viewing, self.courtside.arena.camera
        actions: dict[str, Action] = {
            "pause": lambda: self.pause(not self.paused),
            "slower": partial(self._change_speed, -1),
            "faster": partial(self._change_speed, 1),
            "pace": self._next_pace,
            "next_period": viewing.skip_period,
            "closing": viewing.skip_to_closing,
            "to_end": self._ask_to_end,
            "replay": self._replay,
            "clip": self._start_clip,
            "camera": self._next_camera,
            "zoom_in": partial(camera.zoom_by, 1),
            "zoom_out": partial(camera.zoom_by, -1),
            "panel": self.sidebar.next_tab,
            "analysis": self._analyse,
            "mute": lambda: setattr(self.settings, "muted", not self.settings.muted),
            "help": lambda: self._open(HelpScene(self.settings, self.available())),
            "inspector": lambda: setattr(
                self.courtside, "inspecting", not self.courtside.inspecting
            ),
            "step": self._step,
            "trace": self._write_trace,
        }
        for prefix, side in zip(("", "second_"), viewing.humans, strict=False):
            actions[f"{prefix}timeout"] = partial(self._call_timeout, side)
            actions[f"{prefix}orders"] = partial(self._give_orders, side)
        if viewing.humans:
            actions["foul"] = self._foul
        return actions

    def available(self) -> dict[str, Action]:
        if not self.viewing.now.over:
            return self.actions
        done = ("timeout", "orders", "foul", "next_period", "closing", "to_end")
        return {name: action for name, action in self.actions.items() if not name.endswith(done)}

    def _hush(self) -> None:
        if self.speaker:
            self.speaker.hush()

    def _open(self, scene: Scene) -> None:
        self._hush()
        self.stage.push(scene)

    def pause(self, paused: bool, reason: str = "") -> None:
        self.paused, self.reason = paused, reason
        if paused:
            self._hush()

    def _step(self) -> None:
        self.pause(True)
        self.viewing.step()
        self.viewing.blend = 1

    def _change_speed(self, steps: int) -> None:
        if self.viewing.replay:
            self.viewing.replay_speed = _along(
                list(match_bar.REPLAY_SPEEDS), self.viewing.replay_speed, steps
            )
        else:
            self.settings.speed = _along(list(SPEEDS), self.settings.speed, steps)

    def _next_pace(self) -> None:
        names = list(paces())
        self.settings.pace = names[(names.index(self.settings.pace) + 1) % len(names)]

    def _next_camera(self) -> None:
        self.courtside.arena.camera.next_mode()
        self.settings.camera = self.courtside.arena.camera.mode.value

    def _call_timeout(self, side: int) -> None:
        self.viewing.end_replay()
        if side in self.viewing.waiting or self.viewing.call_timeout(side):
            self.pause(False)
        else:
            self.stage.notify(
                _("You have no timeout left. Orders from the sideline need none."), True
            )

    def _give_orders(self, side: int) -> None:
        self.viewing.end_replay()
        self._open(OrdersScene(self.viewing, self.outlook, side))

    def _foul(self) -> None:
        """With two coaches, it is the one who is defending."""
        viewing, tactics = self.viewing, self.viewing.config.tactics
        side = min(viewing.humans, key=lambda human: human == viewing.showing.frame.attack)
        assert viewing.live
        orders = viewing.live.orders(side, viewing.shown)
        fouling = tactics.fouls[orders.fouls].foul_at_once
        if other := next(
            (n for n, option in tactics.fouls.items() if option.foul_at_once != fouling), None
        ):
            viewing.live.give_orders(side, replace(orders, fouls=other), viewing.shown)
            viewing.replan()
            self.stage.notify(_("Foul orders: {order}").format(order=_(tactics.fouls[other].label)))

    def _last_play(self) -> list[Frame]:
        if not (frames := self.viewing.last_play()):
            self.stage.notify(_("There is nothing to show again yet."))
        return frames

    def _replay(self) -> None:
        if frames := self._last_play():
            self.viewing.start_replay(iter(frames), SLOW_MOTION)
            self.pause(False)

    def _start_clip(self) -> None:
        if not self._clip and (frames := self._last_play()):
            self._clip = self._clip_steps(frames)
            self.stage.notify(_("Saving the last play as a clip…"))

    def _clip_steps(self, frames: list[Frame]) -> Iterator[float]:
        script, mode = self.viewing.script, self.courtside.arena.camera.mode
        path = new_file("clips", script.sheet.teams, ".mp4")
        yield from clip_steps(path, script, self.viewing.config, frames, mode)
        self.stage.notify(_("The clip is in {file}").format(file=path))

    def _write_trace(self) -> None:
        if isinstance(self.viewing.showing, Showing):
            path = new_file("traces", self.viewing.script.sheet.teams, ".csv")
            self.viewing.showing.write_trace(path)
            self.stage.notify(_("The trace is in {file}").format(file=path))

    def _ask_to_end(self) -> None:
        if self.viewing.humans:
            words = _(
                "Your orders, your match plan and the automatic rules will coach the rest of it."
            )
            self._open(Message(_("Sim to the end?"), words, (_("Sim to end"), self._to_end)))
        else:
            self._to_end()

    def _to_end(self) -> None:
        self.viewing.skip_to_end()
        self._summed_up = False
        self.pause(False)

    def _analyse(self) -> None:
        done = Button("done", _("Done"), self.close, primary=True)
        ways_on = [done] if self.viewing.now.over else []
        self._open(AnalysisScene(self.viewing, self.announcer, self.outlook, ways_on))

    def open_menu(self) -> None:
        labels, available = keys.labels(), self.available()
        names = "analysis", "next_period", "closing", "to_end", "clip", "help"
        entries = [
            Button(n, labels[n], available.get(n), keys.key_for(self.settings, n)) for n in names
        ]
        entries.append(
            Button("settings", _("Settings"), lambda: self.stage.push(SettingsScene(self.settings)))
        )
        unfinished = self.viewing.live and not self.viewing.now.over
        entries.append(
            Button("leave", _("Save and leave") if unfinished else _("Leave"), self.close)
        )
        self._open(PauseScene(entries))

    # Drawing

    def draw(self, ui: Ui) -> None:
        viewing, frame = self.viewing, self.viewing.frame
        _board, body, foot = down(ui.area, HEIGHT, REST, FOOT, gap=0)
        upper, cards = down(inset(body, theme.MARGIN, theme.GAP), REST, 82, gap=10)
        main, aside = across(upper, REST, 400)
        court, strip = down(main, REST, 22, gap=6)
        ui.fill_around(body, court, theme.BACKGROUND)
        side = next(iter(viewing.humans), 0)
        reading = frame.period, frame.clock, frame.shot_clock
        draw_scoreboard(ui, viewing.moment, self.outlook.chance(viewing.moment), side, reading)
        self.courtside.draw_court(ui, court)
        self.courtside.draw_timeline(ui, strip)
        if inspection := self.courtside.inspection():
            self.courtside.draw_inspector(ui, aside, inspection)
        else:
            self.sidebar.draw(ui, aside)
        self.courtside.draw_cards(ui, cards)
        self.courtside.draw_full_card(ui, court)
        for name, action in self.available().items():
            ui.hotkey(keys.key_for(self.settings, name), action)
        match_bar.draw(ui, foot, self)
        match_bar.draw_banner(ui, court, self)
        if self.reloading and self.reloading.problems:
            self.reloading.draw(ui, court)
        elif self.hints and not (self.paused or viewing.replay or viewing.waiting):
            self.hints.draw(ui, court)


def _along(values: list[T], value: T, steps: int) -> T:
    return values[min(max(values.index(value) + steps, 0), len(values) - 1)]

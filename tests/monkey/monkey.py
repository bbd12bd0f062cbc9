"""Sends random input to the real window, and notes every crash and dead end."""

import importlib
import pkgutil
import threading
import time
import traceback
from collections import Counter, deque
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field
from unittest import mock

import pygame

import game.scenes
from game.app import SMALLEST, App
from game.career.days import play_day
from game.career.files import careers_folder
from game.career.save import SUFFIX
from game.career.start import new_career
from game.mods import language
from game.mods.problems import BadInputError
from game.scenes.career.office import Page
from game.scenes.compiler import Compiler
from game.scenes.desk import Desk
from game.scenes.remembered import LastSetUp, Settings
from game.scenes.stage import Scene
from game.scenes.title import TitleScene
from tests.monkey.cage import small_world, unpainted
from tests.monkey.curiosity import Curiosity, kinds_on, name_of, parts_of

COMMON_KEYS = "up,down,left,right,tab,tab,return,return,space,page up,page down,home,end,backspace"
OTHER_KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789-=,./[]", "escape", "delete", "f1", "f3", "f11"]
MODIFIERS = [0] * 8 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LALT]
TEXTS = [
    *("a", "e", "ma", "son", "0", "1", "7", "20", "-1", "1,5", "99999999999999999999", "1e999"),
    *(" ", "nan", "Νίκος", "姚明", "İı", "🏀", "W" * 90, "%s {0} {name}", "<b>", "=1+1", "';--"),
    *("/", "\\", "..", "con", "a:b*?", "\t", "\u202e", "²", "02-30", "#", "[x]", '"'),
]
SIZES = [SMALLEST, SMALLEST, SMALLEST, (1280, 720), (1025, 1001), (1920, 577)]
WAYS_OUT = ("confirm", "leave", "done", "back")
MOST_STEPS_OUT = 60
LONGEST_WAIT = 180  # seconds, on a screen that takes no input
PATIENCE = 0, 0, 1, 10  # seconds, with work that it could cancel
WHOLE_WORLD, COLD_ENGINE = 0.03, 0.03  # shares of the outings
PAINTED = 0.1  # of the steps; the others only lay the screen out
# Where an outing begins; "" is the title screen itself. Mods and the lab are slow, and small.
STARTS = {"world": 13, "new": 8, "career": 10, "continue": 7, "careers": 6, "": 2}
STARTS |= {"settings": 2, "saved": 1, "mods": 0.5, "lab": 0.5}
OUTINGS = 60, 150, 500  # events between two looks for the way out


def all_scenes():
    """With the pages of a career's office."""
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)
    kinds = [Scene, Page]
    for kind in kinds:
        kinds += [sub for sub in kind.__subclasses__() if sub.__module__.startswith("game.")]
    return set(kinds[2:])


@dataclass
class Tally:
    sent: Counter = field(default_factory=Counter)  # events, by kind
    seen: Counter = field(default_factory=Counter)  # events, by scene
    reached: set = field(default_factory=set)  # classes, with those of scenes that only passed by
    languages: set = field(default_factory=set)
    faults: dict = field(default_factory=dict)  # the first report of each, by where it arose
    slowest: dict = field(default_factory=dict)  # seconds of processor time, by scene and deed

    def add(self, other):
        for name, part in vars(self).items():
            part.update(getattr(other, name))


class Monkey:
    def __init__(self, dice, start=""):
        """Each outing begins with the title screen's control called `start`, if one is named."""
        self.dice, self.start = dice, start
        self.curiosity = Curiosity()
        self.tally = Tally()
        self._first_compiler = Compiler()  # outside the cage, as it takes shared memory
        self._recent = deque(maxlen=12)

    @property
    def scene(self):
        return self.app.stage.top

    def run(self, events):
        settings, spoken = Settings(window=SMALLEST, speed=4), language.current()
        self.app = App(settings)
        self._desk = Desk(settings, self._first_compiler)
        self._desk.compiler.start()
        on_threads = mock.patch.object(threading, "excepthook", lambda e: self._crash(e.exc_value))
        try:
            with on_threads:
                while self.tally.sent.total() < events:
                    self._outing(min(self.tally.sent.total() + self.dice.choice(OUTINGS), events))
        finally:
            self.app.stage.quit()
            self._desk.compiler.stop()
            self.app.window.destroy()
            language.use(spoken)

    def _outing(self, until):
        self._desk.settings.set_up, self._desk.settings.keys = LastSetUp(), {}
        self._choose_world()
        language.use(self.dice.choice(list(language.LANGUAGES)))
        if self.tally.sent and self.dice.random() < COLD_ENGINE:
            self._desk.compiler.stop()
            self._desk.compiler = Compiler()  # the first screen to need it shows the wait
        self._step([])
        start = self.start or self.dice.choices(list(STARTS), list(STARTS.values()))[0]
        if entry := self.scene.ui.find(start):
            self._step(self._click(entry)[2])
        else:
            until = min(until, self.tally.sent.total() + OUTINGS[0])
        while self.tally.sent.total() < until and not (entry and len(self.app.stage.scenes) == 1):
            self._wait()
            self._act()
        self._find_way_out()

    def _choose_world(self):
        """Mostly a small one, whose seasons pass quickly, with the edits of a few outings in it."""
        roll = self.dice.random()
        if roll < WHOLE_WORLD and self.tally.sent:
            self._desk.choose_world(None)
        elif roll < 0.3 or self._desk.world.built_in:
            self._desk.choose_world(small_world(self._desk.config))
        if 0.3 < roll < 0.33 or (self.start == "careers" and not self.tally.sent):
            self._leave_a_career()

    def _leave_a_career(self):
        """With no human in it, and a day from the season's end, which no holiday would reach."""
        path = careers_folder() / f"unmanned-{self.tally.sent.total()}{SUFFIX}"
        with suppress(BadInputError):  # the monkey's edits may have left nobody to play
            career = new_career(self._desk.config, self._desk.world, path, seed=1)
            with closing(career.save):
                while career.today < career.date_of(6, 30):
                    play_day(career)

    # Deeds. Each gives its kind, a word for the report, and its events

    def _act(self):
        deeds = {self._key: 22, self._text: 2, self._drag: 5, self._wheel: 4, self._stray: 4}
        deeds |= {self._resize: 0.3, None: 55}
        label = None
        if self._typing():
            deeds[self._text] = 50
        if deed := self.dice.choices(list(deeds), list(deeds.values()))[0]:
            kind, word, events = deed()
        else:
            target, label = self.curiosity.choose(self.dice, self.scene)
            kind, word, events = self._key(target) if type(target) is str else self._click(target)
        name = name_of(self.scene)
        self.tally.sent[kind] += 1
        self.tally.seen[name] += 1
        self.tally.languages.add(language.current())
        self._recent.append(f"{name}: {kind} {word}")
        start = time.process_time()
        self._step(events)
        self._wait(self.dice.choice(PATIENCE))
        seconds = time.process_time() - start
        if seconds > self.tally.slowest.get(self._recent[-1], 0.5):
            self.tally.slowest[self._recent[-1]] = seconds
        if label:
            self.curiosity.learn(label, self.scene, seconds)

    def _typing(self):
        focused = self.scene.ui.find(self.scene.ui.focus)
        return focused and focused.typed

    def _key(self, hotkey=""):
        dice = self.dice
        if hotkey:
            held, name = ("", hotkey) if len(hotkey) == 1 else hotkey.rpartition("+")[::2]
            mod = {"ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}.get(held, 0)
            name = name.replace("page", "page ")
        else:
            name = dice.choice(COMMON_KEYS.split(",") if dice.random() < 0.7 else OTHER_KEYS)
            mod = dice.choice(MODIFIERS)
        fields = {"key": pygame.key.key_code(name), "mod": mod, "scancode": 0}
        events = [pygame.Event(pygame.KEYDOWN, fields), pygame.Event(pygame.KEYUP, fields)]
        if len(name) == 1 and not mod and self._typing():
            events.insert(1, pygame.Event(pygame.TEXTINPUT, text=name))
        return "key", f"{name} {mod or ''}", events

    def _text(self):
        text = self.dice.choice(TEXTS)
        return "text", ascii(text), [pygame.Event(pygame.TEXTINPUT, text=text)]

    def _click(self, control):
        place = self._within(control.area)
        return "click", control.name, _stroke(place, place)

    def _stray(self):
        """Anywhere, with any button, and sometimes twice before the screen can answer."""
        place = self._within(self.scene.ui.area.inflate(40, 40))
        events = [e for _ in range(self.dice.choice((1, 2))) for e in _stroke(place, place)]
        for event in events if self.dice.random() < 0.2 else ():
            event.button = pygame.BUTTON_RIGHT
        return "click", place, events

    def _drag(self):
        """Some are left hanging, so that other input arrives in mid-drag."""
        start, end = self._some(lambda c: c.drag or c.point), self._some(lambda c: c.drop)
        events = _stroke(self._within(start.area), self._within(end.area))
        return "drag", f"{start.name} to {end.name}", events[: self.dice.choice((2, 3, 3, 3))]

    def _wheel(self):
        control, turns = self._some(lambda c: c.wheel), self.dice.choice((-40, -3, -1, 1, 3, 40))
        motion = pygame.Event(pygame.MOUSEMOTION, pos=self._within(control.area), buttons=(0, 0, 0))
        return "wheel", control.name, [motion, pygame.Event(pygame.MOUSEWHEEL, x=0, y=turns)]

    def _resize(self):
        self.app.window.size = size = self.dice.choice(SIZES)
        return "resize", size, [pygame.Event(pygame.WINDOWSIZECHANGED)]

    def _some(self, wanted):
        controls = self.scene.ui.controls or [mock.Mock(area=self.scene.ui.area)]
        return self.dice.choice(list(filter(wanted, controls)) or controls)

    def _within(self, area):
        across, down = self.dice.uniform(0.05, 0.95), self.dice.uniform(0.05, 0.95)
        return self.scene.ui.px(area.x + across * area.w), self.scene.ui.px(area.y + down * area.h)

    # The window

    def _step(self, events):
        """Returns whether it drew. Quitting, or a crash, starts the game again."""
        stage, drawn = self.app.stage, False
        pygame.event.clear()
        # Waiting takes a varying number of steps, which must leave the dice alone.
        painted = events and self.dice.random() < PAINTED
        seconds = self.dice.choice((0, 1 / 60, 0.1)) if events else 0.1
        try:
            with nullcontext() if painted else unpainted(self.app.window.get_surface()):
                drawn = self.app.step(events, seconds)
        except Exception as error:
            self._crash(error)
            stage.rescue(0)
        if not stage.scenes:
            stage.push(TitleScene(self._desk))
            self.app.step([], 0)
        self.tally.reached.update(
            kind for part in parts_of(self.scene) for kind in type(part).__mro__
        )
        return drawn

    def _wait(self, patience=0):
        """For a screen to take input, and for that many seconds if it only shows its progress."""
        began = time.monotonic()
        while len(self.scene.ui.controls) < 2:
            waited, deaf = time.monotonic() - began, not kinds_on(self.scene.ui)
            if deaf and waited > LONGEST_WAIT:
                self._dead_end("takes no input")
            elif not (deaf or waited < patience) or not (self._step([]) or deaf):
                return
            time.sleep(0.02)

    def _find_way_out(self):
        """Back to the title, by Escape and the buttons that anyone would try."""
        for _ in range(MOST_STEPS_OUT):
            self._wait()
            if len(self.app.stage.scenes) == 1:
                return
            button = next(filter(None, map(self.scene.ui.find, WAYS_OUT)), None)
            self._recent.append(f"{type(self.scene).__name__}: out by {button and button.name}")
            self._step((self._click(button) if button else self._key("escape"))[2])
            time.sleep(0.01)
        self._dead_end("has no way out")

    def _crash(self, error):
        where = traceback.extract_tb(error.__traceback__)[-1]
        report = "".join(traceback.format_exception(error))
        self._note(f"{type(error).__name__} in {where.name}, line {where.lineno}", report)

    def _dead_end(self, cause):
        self._note(f"{type(self.scene).__name__} {cause}", "")
        self.app.stage.rescue(0)
        self._step([])

    def _note(self, fault, report):
        after = "\n  ".join([f"At event {self.tally.sent.total()}, after", *self._recent])
        if fault not in self.tally.faults:
            self.tally.faults[fault] = f"{fault}\n{after}\n{report}"
            print(self.tally.faults[fault], flush=True)


def _stroke(start, end):
    return [
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
    ]

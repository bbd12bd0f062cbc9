"""Works the game as a user does: by posting keys and clicks to a real, unseen window."""

import time
from unittest import mock

import pygame

from game.app import App
from game.render.text import fitted


class Driver:
    def __init__(self, settings):
        self.app = App(settings)
        self.stage = self.app.stage

    @property
    def scene(self):
        return self.stage.top

    @property
    def ui(self):
        return self.scene.ui

    def showing(self, kind):
        return isinstance(self.scene, kind)

    def open(self, scene):
        self.stage.push(scene)
        self.wait(0)
        return scene

    def wait(self, seconds):
        self.app.step(pygame.event.get(), seconds)

    def until(self, happened, step=0.1, most=600):
        """Time passes undrawn, which is several times quicker."""
        for _ in range(most):
            if happened():
                return self.wait(0)
            self.stage.update(step)
        raise AssertionError(f"still waiting, on {self.scene}")

    def until_worked_out(self, happened):
        """For what a thread is working on."""
        self.until(lambda: time.sleep(0.01) or happened(), step=0, most=6000)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def press(self, *keys):
        for key in keys:
            held, _, name = key.rpartition("+")
            mod = {"": 0, "ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}[held]
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=pygame.key.key_code(name), mod=mod, scancode=0)
            self.wait(0)

    def type(self, words):
        self.post(pygame.TEXTINPUT, text=words)
        self.wait(0)

    def go_to(self, name):
        """With Tab to its group, and then along the group with the arrows."""
        wanted = self.ui.find(name)
        assert wanted, f"no {name} among {[control.name for control in self.ui.controls]}"
        for _ in self.ui.controls:
            here = self.ui.find(self.ui.focus)
            if here.name == name:
                return
            if here.group != wanted.group:
                self.press("tab")
            elif here.area.y == wanted.area.y:
                self.press("right" if here.area.x < wanted.area.x else "left")
            else:
                self.press("down" if here.area.y < wanted.area.y else "up")
        raise AssertionError(f"the keyboard does not reach {name}")

    def place(self, name, across=0.5):
        control = self.ui.find(name)
        assert control, f"no {name} among {[control.name for control in self.ui.controls]}"
        area = control.area
        return self.ui.px(area.x + across * area.w), self.ui.px(area.centery)

    def point(self, name):
        self.post(pygame.MOUSEMOTION, pos=self.place(name), buttons=(0, 0, 0))
        self.wait(0)

    def click(self, *names, across=0.5):
        for name in names:
            self._stroke(self.place(name, across), self.place(name, across))

    def drag(self, name, onto):
        self._stroke(self.place(name), self.place(onto))

    def _stroke(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.wait(0)

    def words(self):
        """Every line of text on the screen, as it was fitted."""
        return [shown for _whole, shown in self._lines()]

    def cut_short(self):
        return [shown for whole, shown in self._lines() if shown != whole]

    def _lines(self):
        seen = []

        def noting(*arguments):
            seen.append((arguments[0], fitted(*arguments)[0]))
            return fitted(*arguments)

        with mock.patch("game.render.canvas.fitted", noting):
            self.ui.forget_pictures()
            self.stage.draw(self.app.window.get_surface())
        return seen

    def reads(self, words):
        """Also across the end of a line, whose place may depend on the length of a path."""
        return words in " ".join(self.words())

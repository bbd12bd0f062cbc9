"""Chance alone seldom gets past the third screen, so the monkey prefers what it has not tried."""

import re
from collections import Counter, defaultdict

from game.scenes.career.frame import OfficeScene

LONG_LIST = 14  # more rows than this count as one control
FORESIGHT = 0.85  # how much of the next screen's novelty counts for the control that leads there
DEAR = 0.05  # seconds of processor time that count as one more try
ONWARD = {"start", "continue", "coach", "confirm", "save", "deal", "length/season", "conferences"}
PURPOSE = 0.06  # the share of choices that take one of those, as a player would


def parts_of(scene):
    """A career's office is one scene with many pages."""
    return [scene, scene.office.page] if isinstance(scene, OfficeScene) else [scene]


def name_of(scene):
    return type(parts_of(scene)[-1]).__name__


def screen_of(scene):
    """The tabs and pages of one scene are told apart by the kinds of control that they have."""
    groups = {re.sub(r"\d+", "", control.group) for control in scene.ui.controls}
    return name_of(scene), frozenset(groups)


def kinds_on(ui):
    """Controls and hotkeys, sorted into those that are much the same."""
    sizes = Counter(control.group for control in ui.controls)
    kinds = defaultdict(list)
    for control in ui.controls:
        kinds[control.group if sizes[control.group] > LONG_LIST else control.name].append(control)
    return kinds | {f"key {key}": [key] for key in ui.hotkeys}


class Curiosity:
    def __init__(self):
        self.tries = Counter()
        self.seconds = Counter()
        self.leads_to = {}  # the appeal of the best control on the screen that a try led to

    def appeal(self, screen, kind):
        novelty = 1 / (1 + self.tries[screen[0], kind] + self.seconds[screen[0], kind] / DEAR)
        return max(novelty, self.leads_to.get((screen, kind), 0))

    def choose(self, dice, scene):
        """A control or a hotkey, and the label to `learn` about it by."""
        screen, kinds = screen_of(scene), kinds_on(scene.ui)
        weights = [self.appeal(screen, kind) ** 2 for kind in kinds]
        if dice.random() < PURPOSE and kinds.keys() & ONWARD:
            weights = [kind in ONWARD for kind in kinds]
        kind = dice.choices(list(kinds), weights)[0]
        return dice.choice(kinds[kind]), (screen, kind)

    def learn(self, label, scene, seconds):
        """`scene` is what the try led to."""
        (name, _groups), kind = label
        self.tries[name, kind] += 1
        self.seconds[name, kind] += seconds
        screen = screen_of(scene)
        best = max((self.appeal(screen, other) for other in kinds_on(scene.ui)), default=1)
        self.leads_to[label] = FORESIGHT * best * (screen != label[0])

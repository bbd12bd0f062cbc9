"""Chance alone seldom gets past the third screen, so the monkey prefers what it has not tried."""

import re
from collections import Counter, defaultdict

LONG_LIST = 14  # more rows than this count as one control
FORESIGHT = 0.85  # how much of the next screen's novelty counts for the control that leads there
DEAR = 0.1  # seconds of processor time that halve a control's chance


def screen_of(scene):
    """The tabs and pages of one scene are told apart by the kinds of control that they have."""
    groups = {re.sub(r"\d+", "", control.group) for control in scene.ui.controls}
    return type(scene).__name__, frozenset(groups)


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
        return max(1 / (1 + self.tries[screen[0], kind]), self.leads_to.get((screen, kind), 0))

    def choose(self, dice, scene):
        """A control or a hotkey, and the label to `learn` about it by."""
        screen, kinds = screen_of(scene), kinds_on(scene.ui)
        weights = [
            self.appeal(screen, kind) ** 2 / (1 + self.seconds[screen[0], kind] / DEAR)
            for kind in kinds
        ]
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

"""Keys and clicks at random: nothing a user presses may close the window or lose the focus."""

import os
import random

import pygame
import pytest

from game.match.sheet import HUMAN
from game.scenes import keys

ROUNDS = int(os.environ.get("SIDELINE_TEST_ROUNDS", "1"))
MOVES = ["up", "down", "left", "right", "tab", "return", "escape", "ctrl+z", "1", "3", "p", "o"]
# Clips take seconds to write, and the Mods and Lab screens have tests of their own.
AVOIDED = {"v", "clip", "do/clip", "quit", "mods", "lab"}


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_no_input_breaks_a_match(game, tip_off, settings, seed):
    dice = random.Random(seed)
    settings.speed = 8
    choices = sorted({*keys.DEFAULTS.values(), *MOVES} - AVOIDED - {"e", "f1"})
    for _ in range(80):
        if len(game.stage.scenes) == 1:
            tip_off(dice.choice([(HUMAN, None), (HUMAN, HUMAN), (None, HUMAN)]), seed)
        names = [control.name for control in game.ui.controls if control.name not in AVOIDED]
        roll = dice.random()
        if roll < 0.5 and game.ui.focus not in AVOIDED:
            game.press(dice.choice(choices))
        elif roll < 0.8:
            game.click(dice.choice(names), across=dice.uniform(0.1, 0.9))
        elif roll < 0.9:
            game.drag(dice.choice(names), onto=dice.choice(names))
        else:
            game.post(pygame.MOUSEWHEEL, y=dice.choice((-1, 1)))
        game.wait(0.1)
        assert game.ui.find(game.ui.focus)

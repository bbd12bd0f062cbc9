"""Contact sheets, for judging the floor by eye.

python -m benchmarks.contact_sheets DIR [NAME ...] [--seed S] [--real tracking.csv]
"""

import argparse
import csv
from dataclasses import replace
from itertools import islice
from math import atan2
from pathlib import Path

import pygame

from game.engine.log import AWAY, HOME, Kind
from game.floor.frame import FRAMES_PER_SECOND
from game.floor.showing import Showing
from game.match.live import LiveMatch
from game.match.pairings import pairings
from game.match.sheet import HUMAN, Fixture
from game.mods.load import load_config
from game.mods.schema.vocabulary import Shown
from game.render.arena import Arena
from game.render.camera import CameraMode
from game.world.world import built_in_world

HALF, WHOLE = (CameraMode.HALF, (480, 400), 4), (CameraMode.WHOLE, (640, 380), 3)
PICTURES = 12
FROM_THE_BASELINE = (Shown.TAKE_OUT, Shown.THROW_IN, Shown.WALK_UP)


def shown_as(*moves):
    return lambda events: all(e.shown is move for e, move in zip(events, moves, strict=False))


def long_attack(events):
    passes = sum(event.kind is Kind.PASS for event in events[:6])
    settled = all(event.kind in (Kind.PASS, Kind.ACTION) for event in events[:6])
    return events[0].shown is Shown.WALK_UP and settled and passes >= 3


def fast_break(events):
    return events[0].kind is Kind.REBOUND and events[2].on_break and events[4].kind is Kind.SHOT


# The orders for both teams, the events to look for, seconds to skip and between pictures, the view.
SHEETS = {
    "pick_and_roll": ({}, shown_as(Shown.BALL_SCREEN, Shown.ROLL), 0.4, 0.48, HALF),
    "fast_break": ({}, fast_break, 0.8, 0.6, WHOLE),
    "free_throw": ({}, lambda events: events[0].kind is Kind.FREE_THROW, 1, 0.8, HALF),
    "man": ({}, long_attack, 4.5, 0.8, HALF),
    "zone_2_3": ({"defence": "zone_2_3"}, long_attack, 4.5, 0.8, HALF),
    "zone_3_2": ({"defence": "zone_3_2"}, long_attack, 4.5, 0.8, HALF),
    "box_and_one": ({"defence": "box_and_one"}, long_attack, 4.5, 0.8, HALF),
    "press": ({"defence": "press"}, shown_as(*FROM_THE_BASELINE), 2, 0.6, WHOLE),
    "horns": ({"set": "horns"}, long_attack, 4.5, 0.8, HALF),
    "double": ({"attention": "double"}, long_attack, 4.5, 0.8, HALF),
}


def draw_sheet(path, script, config, frames, every, view):
    mode, (width, height), across = view
    arena, step = Arena(script, config), round(every * FRAMES_PER_SECOND)
    arena.camera.mode, arena.labels = mode, "none"
    arena.camera.zoom_by(2 * (mode is CameraMode.HALF))
    sheet = pygame.Surface((width * across, height * PICTURES // across))
    for count, frame in enumerate(islice(frames, step * PICTURES), 1):
        arena.feed(frame)
        if count % step == 0:
            row, column = divmod(count // step - 1, across)
            arena.draw(sheet, pygame.Rect(column * width, row * height, width - 4, height - 4))
    pygame.image.save(sheet, path)


def staged(live, config, orders, wanted, skip):
    for side in (HOME, AWAY):
        live.give_orders(side, replace(live.orders(side, 0), **orders), 0)
    live.finish()
    index = next(at for at in range(40, len(live.events) - 6) if wanted(live.events[at : at + 6]))
    showing = Showing(live, config)
    showing.seek(index - 6)
    while showing.frame.reached < index:
        showing.tick()
    return islice(iter(showing.tick, None), round(skip * FRAMES_PER_SECOND), None)


def recorded(path, model):
    """The rows of any tracking.csv as frames. It has no limbs, so everyone faces the ball."""
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            ball = tuple(float(row[f"ball_{axis}"]) for axis in "xyz")
            players = []
            for slot, figure in enumerate(model.players):
                x, y = (float(row[f"{'ha'[slot // 5]}{slot % 5 + 1}_{axis}"]) for axis in "xy")
                players.append(replace(figure, x=x, y=y, facing=atan2(ball[1] - y, ball[0] - x)))
            yield replace(model, t=float(row["t"]), players=tuple(players), ball=ball, holder=None)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", default=list(SHEETS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--real", type=Path, help="also draw this file, to compare")
    parser.add_argument("--skip", type=float, default=0, help="seconds of that file")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    config = load_config()
    league = built_in_world(config).league("usa-league")
    fixture = Fixture(league, pairings(league, options.seed)[0], (HUMAN, HUMAN))
    for name in options.names:
        orders, wanted, skip, every, view = SHEETS[name]
        live = LiveMatch(config, fixture, options.seed)
        frames = staged(live, config, orders, wanted, skip)
        draw_sheet(options.out / f"{name}.png", live, config, frames, every, view)
    if options.real:
        frames = recorded(options.real, Showing(live, config).frame)
        frames = islice(frames, round(options.skip * FRAMES_PER_SECOND), None)
        draw_sheet(options.out / "real.png", live, config, frames, 0.8, HALF)


if __name__ == "__main__":
    main()
